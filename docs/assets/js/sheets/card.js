/** One sheet on the page: its counters, its editor, and what the rules say about it. */

import { conceal, hasSecrets, inTableView } from "../play/table-view.js";
import { distinctNames, same, TABLE } from "../state/records.js";
import {
  fieldsOf,
  numberProblem,
  operate,
  readField,
  showValue,
  writeField,
} from "../ui/controls.js";
import { all, around, el, one, showDialog } from "../ui/dom.js";

/** @import {Notes} from "../messages.js" */
/** @import {Table} from "../state/table.js" */

/**
 * Show one sheet, whole and live, in a dialog.
 * @param {ParentNode} root Holds the cards' templates.
 * @param {Table} table
 * @param {string} id
 */
export function openSheet(root, table, id) {
  const kind = table.state.sheets.get(id)?.kind ?? TABLE;
  const card = new Card(one(root, `template[data-card="${kind}"]`, HTMLTemplateElement), table, id);
  card.draw(distinctNames(table.state.sheets.values()).get(id) ?? "");
  return showDialog(card.name, card.element);
}

export class Card {
  name = "";
  /** @type {Map<string, unknown>} What each field shows, so that a redraw spares the one in use. */
  #shown = new Map();
  /** @type {unknown} */
  #beforeTyping;

  /**
   * @param {HTMLTemplateElement} template
   * @param {Table} table
   * @param {string} id
   */
  constructor(template, table, id) {
    this.table = table;
    this.id = id;
    this.element = one(document.importNode(template.content, true), ".card");
    this.element.dataset.sheet = id;
    this.fields = fieldsOf(this.element);
    this.defaults = new Map([...this.fields].map(([name, field]) => [name, readField(field)]));
    this.notes = one(this.element, ".notes");
    this.problem = one(this.element, ".problem");
    operate(this.element, (field, typed) => this.#save(field, typed));
    this.element.addEventListener("focusin", (event) => {
      this.#beforeTyping = this.#shown.get(around(event, "[data-field]")?.dataset.field ?? "");
    });
  }

  /** @param {string} name The sheet's name, made distinct from the others. */
  draw(name) {
    const values = this.table.state.sheets.get(this.id)?.values ?? {};
    const concealed = inTableView(this.table.game);
    this.name = this.id === TABLE ? one(this.element, ".card-title small").textContent : name;
    one(this.element, ".card-title strong").textContent = this.name;
    this.element.ariaLabel = this.name;
    this.#listSheets(this.element);
    for (const [key, field] of this.fields) {
      const value = Object.hasOwn(values, key) ? values[key] : this.defaults.get(key);
      if (!this.#shown.has(key) || !same(value, this.#shown.get(key))) writeField(field, value);
      this.#shown.set(key, value);
      if (field.dataset.kind === "number") this.#nameOwner(field);
      if ("secret" in field.dataset) conceal(field, concealed);
    }
    conceal(this.notes, concealed);
  }

  /** @param {Notes} notes */
  drawNotes({ lines, warnings }) {
    this.notes.replaceChildren(
      ...lines.map((line) => el("li", {}, line)),
      ...warnings.map((line) => el("li", { class: "warning" }, el("b", {}, "Check: "), line)),
    );
  }

  /**
   * A box that names another sheet lists them itself, since typing must not wait for Python.
   * @param {ParentNode} root
   */
  #listSheets(root) {
    const { sheets } = this.table.state;
    for (const { content } of root.querySelectorAll("template")) this.#listSheets(content);
    for (const select of root.querySelectorAll("select")) {
      const [kinds, chosen] = [select.dataset.kinds?.split(" "), select.value];
      if (!kinds) continue;
      const names = [...distinctNames(sheets.values())];
      const fitting = names.filter(([id]) => kinds.includes(sheets.get(id)?.kind ?? ""));
      const nobody = [...select.options].filter(({ value }) => !value);
      select.replaceChildren(
        ...nobody,
        ...fitting.map(([value, name]) => el("option", { value }, name)),
      );
      select.value = chosen;
    }
  }

  /** @param {HTMLElement} field */
  #nameOwner(field) {
    for (const part of all(field, "[aria-label]")) {
      part.dataset.label ??= part.ariaLabel ?? "";
      part.ariaLabel = `${this.name}: ${part.dataset.label}`;
    }
  }

  /**
   * @param {HTMLElement} field
   * @param {boolean} typed
   */
  #save(field, typed) {
    const key = field.dataset.field ?? "";
    const problem = numberProblem(field);
    this.problem.textContent = problem && `${problem} It was not saved.`;
    if (problem && field.dataset.kind !== "number") return;
    // On the way to a refused 12 the box held a 1, which must not stay saved.
    const after = problem ? this.#beforeTyping : readField(field);
    const before = this.#shown.get(key);
    if (!typed) this.#beforeTyping = after;
    if (after === undefined || same(after, before)) return;
    this.#shown.set(key, after);
    const shown = {
      sheet: key === "name" ? String(after).trim() || this.name : this.name,
      field: field.dataset.label ?? key,
      before: showValue(field, before),
      after: showValue(field, after),
      secret: "secret" in field.dataset,
    };
    const secrets = hasSecrets();
    void this.table.send({ do: "edit", sheet: this.id, key, after, shown, typed, secrets });
  }
}
