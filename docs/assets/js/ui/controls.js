/** Reading and writing each kind of field, and the buttons that belong to a field. */

import { all, around, el, one } from "./dom.js";

/** @import {Shelf} from "../state/store.js" */
/** @import {Sheet, Values} from "../state/types.js" */

/** @type {WeakMap<Element, Values>} A row as it was stored, with the columns that are not drawn. */
const storedRows = new WeakMap();

/**
 * The fields of a form, card or row, by name, without those inside its own rows.
 * @param {HTMLElement} root
 */
export function fieldsOf(root) {
  const outer = root.closest("[data-field]");
  const own = all(root, "[data-field]").filter(
    (each) => each.parentElement?.closest("[data-field]") === outer,
  );
  return new Map(own.map((field) => [field.dataset.field ?? "", field]));
}

/**
 * @param {HTMLElement} field
 * @returns {any} A number that cannot be read comes back as it was typed.
 */
export function readField(field) {
  switch (field.dataset.kind) {
    case "number":
      return numberIn(boxOf(field).value);
    case "switch":
      return boxOf(field).checked;
    case "picks":
      return boxes(field).flatMap((box) => (box.checked ? [box.value] : []));
    case "rows":
      return rowsOf(field).map((row) => ({ ...storedRows.get(row), ...readFields(fieldsOf(row)) }));
    default:
      return boxOf(field).value;
  }
}

/** @param {Map<string, HTMLElement>} fields */
export function readFields(fields) {
  return Object.fromEntries([...fields].map(([name, field]) => [name, readField(field)]));
}

/**
 * @param {HTMLElement} field
 * @param {any} value
 * @param {Shelf} shelf
 */
export function writeField(field, value, shelf) {
  const { kind } = field.dataset;
  const list = Array.isArray(value) ? value : [];
  if (kind === "switch") boxOf(field).checked = value === true;
  else if (kind === "picks") for (const box of boxes(field)) box.checked = list.includes(box.value);
  else if (kind === "rows")
    one(field, "ol").replaceChildren(...list.map((row) => newRow(field, row, shelf)));
  else if (kind === "text" || kind === "number") boxOf(field).value = String(value ?? "");
  else if (offers(field, value)) boxOf(field).value = value;
  if (kind === "number") showName(field);
}

/**
 * Whether a list has this choice.
 * @param {HTMLElement} field
 * @param {string} value
 */
export function offers(field, value) {
  return [...field.querySelectorAll("option")].some((option) => option.value === value);
}

/**
 * A value as the log tells it.
 * @param {HTMLElement} field
 * @param {any} value
 * @returns {string | number}
 */
export function showValue(field, value) {
  if (Array.isArray(value)) return value.length;
  if (typeof value === "boolean") return value ? "yes" : "no";
  const option = [...field.querySelectorAll("select[name] option")].find(
    (each) => each.getAttribute("value") === value,
  );
  return option?.textContent ?? value ?? "";
}

/**
 * Why a number in this field cannot be saved, or "". Marks the boxes at fault.
 * @param {HTMLElement} field
 */
export function numberProblem(field) {
  let problem = "";
  for (const box of boxes(field).filter((each) => each.dataset.low)) {
    const [value, low, high] = [
      numberIn(box.value),
      Number(box.dataset.low),
      Number(box.dataset.high),
    ];
    const fits =
      typeof value === "number"
        ? low <= value && value <= high
        : value === null && "optional" in box.dataset;
    box.ariaInvalid = fits ? null : "true";
    if (!fits) problem ||= `${box.ariaLabel} takes a whole number from ${low} to ${high}.`;
  }
  return problem;
}

/**
 * Put the saved sheets on every list of sheets in `root`, ahead of the examples.
 * @param {HTMLElement} root
 * @param {Shelf} shelf
 */
export function listSheets(root, shelf) {
  for (const select of root.querySelectorAll("select")) {
    const kinds = select.dataset.kinds?.split(" ");
    if (!kinds) continue;
    const sheets = [...shelf.sheets.values()].filter((sheet) => kinds.includes(sheet.kind));
    const names = distinctNames(sheets);
    const listed = JSON.stringify([...names]);
    if (listed === (select.dataset.listed ?? "[]")) continue;
    const chosen = select.value;
    const built = builtOptions(select).filter((option) => !names.has(option.value));
    const saved = [...names].map(([id, name]) => el("option", { value: id }, name));
    const examples = built.filter((option) => option.value);
    const group = examples.length ? [el("optgroup", { label: "Examples" }, ...examples)] : [];
    select.replaceChildren(...built.filter((option) => !option.value), ...saved, ...group);
    select.dataset.listed = listed;
    select.value = chosen;
    if (select.selectedIndex < 0) select.selectedIndex = 0;
  }
}

/**
 * Each sheet's name by its id. A second Gravel becomes "Gravel (2)".
 * @param {Iterable<Sheet>} sheets
 */
export function distinctNames(sheets) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return new Map(
    [...sheets].map(({ id, values }) => {
      const name = String(values.name ?? "").trim() || "Unnamed";
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return [id, count > 1 ? `${name} (${count})` : name];
    }),
  );
}

/**
 * Make plus, minus, named numbers and row buttons work inside `root`.
 * @param {HTMLElement} root
 * @param {Shelf} shelf
 * @param {(field: HTMLElement, typed: boolean) => void} changed Gets the outermost field.
 */
export function operate(root, shelf, changed) {
  const tell = (/** @type {HTMLElement} */ field, /** @type {boolean} */ typed) => {
    const outer = field.parentElement?.closest("[data-field]");
    changed(outer instanceof HTMLElement ? outer : field, typed);
  };
  const ownField = (/** @type {Event} */ event) =>
    around(event, "[data-operated]") === root ? around(event, "[data-field]") : null;
  root.dataset.operated = "";
  root.addEventListener("input", (event) => {
    const [field, names] = [ownField(event), around(event, "[data-names]")];
    if (!field) return;
    if (names instanceof HTMLSelectElement && names.value) boxOf(field).value = names.value;
    else if (field.dataset.kind === "number" && !names) showName(field);
    tell(field, Boolean(around(event, "input[type=text], textarea")));
  });
  root.addEventListener("click", (event) => {
    const [field, pressed] = [ownField(event), around(event, "button")];
    if (field && pressed && press(field, pressed, shelf)) tell(field, false);
  });
}

/**
 * @param {HTMLElement} field
 * @param {HTMLElement} pressed
 * @param {Shelf} shelf
 * @returns {boolean} Whether the value changed.
 */
function press(field, pressed, shelf) {
  if (pressed.dataset.step) {
    const box = boxOf(field);
    const [now, low, high] = [
      numberIn(box.value),
      Number(box.dataset.low),
      Number(box.dataset.high),
    ];
    const stepped = (typeof now === "number" ? now : 0) + Number(pressed.dataset.step);
    const next =
      "optional" in box.dataset && stepped < low ? null : Math.max(low, Math.min(high, stepped));
    writeField(field, next, shelf);
    return next !== now;
  }
  if ("removeRow" in pressed.dataset) {
    pressed.closest("li")?.remove();
    one(field, "[data-add-row]").focus();
    return true;
  }
  if (rowsOf(field).length >= Number(one(field, "fieldset").dataset.most)) return false;
  const row = newRow(field, {}, shelf);
  one(field, "ol").append(row);
  one(row, "input, select, textarea").focus();
  return true;
}

/**
 * @param {HTMLElement} field
 * @param {Values} values
 * @param {Shelf} shelf
 */
function newRow(field, values, shelf) {
  const row = one(
    document.importNode(one(field, "template", HTMLTemplateElement).content, true),
    "li",
  );
  storedRows.set(row, values);
  listSheets(row, shelf);
  for (const [name, cell] of fieldsOf(row))
    if (values?.[name] !== undefined) writeField(cell, values[name], shelf);
  return row;
}

/** @type {WeakMap<HTMLSelectElement, HTMLOptionElement[]>} */
const optionsAsBuilt = new WeakMap();

/** @param {HTMLSelectElement} select */
function builtOptions(select) {
  const options = optionsAsBuilt.get(select) ?? [...select.options];
  optionsAsBuilt.set(select, options);
  return options;
}

/** @param {HTMLElement} field */
function showName(field) {
  const names = field.querySelector("select");
  const value = String(readField(field));
  if (names) names.value = offers(field, value) ? value : "";
}

/** @param {string} typed */
function numberIn(typed) {
  const text = typed.normalize("NFKC").replace(/[−–—]/, "-").trim();
  if (!text) return null;
  return /^[+-]?\d{1,15}$/.test(text) ? Number(text) : typed;
}

/** @param {HTMLElement} field */
function boxOf(field) {
  return /** @type {HTMLInputElement} */ (one(field, "[name]"));
}

/** @param {HTMLElement} field */
function boxes(field) {
  return [...field.querySelectorAll("input")];
}

/** @param {HTMLElement} field */
function rowsOf(field) {
  return all(one(field, "ol"), ":scope > li");
}
