/** Reading and writing each kind of field, and the buttons that belong to a field. */

import { randomId } from "../state/records.js";
import { all, around, one } from "./dom.js";
import { numberIn, stepped } from "./numbers.js";

/** @import {Values} from "../state/types.js" */

const ROW_ID = "row-id";
/** @type {WeakMap<Element, Values>} A row as it was stored, with the columns that are not drawn. */
const storedRows = new WeakMap();
let groups = 0;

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
 * @param {(box: HTMLInputElement) => unknown} [readNumber]
 * @returns {any} A number that cannot be read comes back as it was typed.
 */
export function readField(field, readNumber = numberIn) {
  switch (field.dataset.kind) {
    case "number":
      return readNumber(boxOf(field));
    case "switch":
      return boxOf(field).checked;
    case "picks":
      return boxes(field).flatMap((box) => (box.checked ? [box.value] : []));
    case "rows":
      return rowsOf(field).map((row, at) => readRow(row, at, readNumber));
    default:
      if ("chips" in field.dataset) return boxes(field).find((box) => box.checked)?.value ?? "";
      return boxOf(field).value;
  }
}

/**
 * @param {Map<string, HTMLElement>} fields
 * @param {(box: HTMLInputElement) => unknown} [readNumber]
 */
export function readFields(fields, readNumber) {
  return Object.fromEntries(
    [...fields].map(([name, field]) => [name, readField(field, readNumber)]),
  );
}

/**
 * @param {HTMLElement} field
 * @param {any} value
 */
export function writeField(field, value) {
  const { kind } = field.dataset;
  const list = Array.isArray(value) ? value : [];
  if (kind === "switch") boxOf(field).checked = value === true;
  else if (kind === "picks") for (const box of boxes(field)) box.checked = list.includes(box.value);
  else if (kind === "rows")
    one(field, "ol").replaceChildren(
      ...list.map((row, at) => newRow(field, { [ROW_ID]: String(at + 1), ...row })),
    );
  else if (kind === "text" || kind === "number") boxOf(field).value = String(value ?? "");
  else if (choicesOf(field).has(value)) choose(field, value);
  if (kind === "number") showName(field);
}

/**
 * The labels of a field's options or chips, by their values.
 * @param {HTMLElement} field
 */
function choicesOf(field) {
  return new Map(
    all(field, "option, .toggle").map((each) => [
      (each.querySelector("input") ?? each).getAttribute("value"),
      each.textContent,
    ]),
  );
}

/**
 * @param {HTMLElement} field
 * @param {string} value
 */
function choose(field, value) {
  const select = field.querySelector("select");
  if (select) select.value = value;
  for (const box of boxes(field)) if (box.type === "radio") box.checked = box.value === value;
}

/**
 * Radios of one name are one group across a page, so each set of chips gets a name of its own.
 * @param {HTMLElement} root
 */
function groupChips(root) {
  for (const group of all(root, "fieldset:has(> .toggle > [type=radio]:not([name]))")) {
    groups += 1;
    for (const box of boxes(group)) box.name = `chips-${groups}`;
  }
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
  return choicesOf(field).get(value) ?? value ?? "";
}

/**
 * Make plus, minus, named numbers and row buttons work inside `root`.
 * @param {HTMLElement} root
 * @param {(field: HTMLElement, typed: boolean) => void} changed Gets the outermost field.
 */
export function operate(root, changed) {
  const tell = (/** @type {HTMLElement} */ field, /** @type {boolean} */ typed) => {
    const outer = field.parentElement?.closest("[data-field]");
    changed(outer instanceof HTMLElement ? outer : field, typed);
  };
  const ownField = (/** @type {Event} */ event) =>
    around(event, "[data-operated]") === root ? around(event, "[data-field]") : null;
  root.dataset.operated = "";
  groupChips(root);
  new MutationObserver(() => groupChips(root)).observe(root, { childList: true, subtree: true });
  root.addEventListener("input", (event) => {
    const [field, names] = [ownField(event), around(event, "[data-names]")];
    const { value } = /** @type {HTMLInputElement} */ (event.target);
    if (!field) return;
    if (names && value) boxOf(field).value = value;
    else if (field.dataset.kind === "number" && !names) showName(field);
    tell(field, Boolean(around(event, "input[type=text], textarea")));
  });
  root.addEventListener("click", (event) => {
    const [field, pressed] = [
      ownField(event),
      around(event, "[data-step], [data-add-row], [data-remove-row]"),
    ];
    if (field && pressed && press(field, pressed)) tell(field, false);
  });
}

/**
 * @param {HTMLElement} field
 * @param {HTMLElement} pressed
 * @returns {boolean} Whether the value changed.
 */
function press(field, pressed) {
  if (pressed.dataset.step) {
    const [now, next] = [readField(field), stepped(boxOf(field), Number(pressed.dataset.step))];
    writeField(field, next);
    return next !== now;
  }
  if ("removeRow" in pressed.dataset) {
    pressed.closest("li")?.remove();
    one(field, "[data-add-row]").focus();
    return true;
  }
  if (rowsOf(field).length >= Number(one(field, "fieldset").dataset.most)) return false;
  const row = newRow(field, { [ROW_ID]: randomId() });
  one(field, "ol").append(row);
  one(row, "input, select, textarea").focus();
  return true;
}

/**
 * @param {HTMLElement} field
 * @param {Values} values
 */
function newRow(field, values) {
  const row = one(
    document.importNode(one(field, "template", HTMLTemplateElement).content, true),
    "li",
  );
  storedRows.set(row, values);
  for (const [name, cell] of fieldsOf(row))
    if (values?.[name] !== undefined) writeField(cell, values[name]);
  return row;
}

/**
 * As in `rollers/fields.py`, a row that still stands where it started needs no id written down.
 * @param {HTMLElement} row
 * @param {number} at
 * @param {(box: HTMLInputElement) => unknown} readNumber
 */
function readRow(row, at, readNumber) {
  const values = { ...storedRows.get(row), ...readFields(fieldsOf(row), readNumber) };
  if (values[ROW_ID] === String(at + 1)) delete values[ROW_ID];
  return values;
}

/** @param {HTMLElement} field */
function showName(field) {
  const value = String(readField(field));
  choose(field, choicesOf(field).has(value) ? value : "");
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
