/** One sheet on the page: its counters, its editor, and what the rules say about it. */

import {
  fieldsOf,
  listSheets,
  numberProblem,
  operate,
  readField,
  showValue,
  writeField,
} from "../ui/controls.js";
import { same } from "../saves/database.js";
import { all, around, el, one } from "../ui/dom.js";
import { edit } from "../state/history.js";
import { TABLE } from "../state/store.js";
import { conceal, inTableView } from "../play/table-view.js";

/** @import {Shelf} from "../state/store.js" */

export class Card {
  name = "";
  /** @type {Map<string, unknown>} What each field shows, so that a redraw spares the one in use. */
  #shown = new Map();
  /** @type {unknown} */
  #beforeTyping;

  /**
   * @param {HTMLTemplateElement} template
   * @param {Shelf} shelf
   * @param {string} id
   */
  constructor(template, shelf, id) {
    this.shelf = shelf;
    this.id = id;
    this.element = one(document.importNode(template.content, true), ".card");
    this.element.dataset.sheet = id;
    this.fields = fieldsOf(this.element);
    this.defaults = new Map([...this.fields].map(([name, field]) => [name, readField(field)]));
    this.notes = one(this.element, ".notes");
    this.problem = one(this.element, ".problem");
    this.secrets = Boolean(document.querySelector("[data-table-view]"));
    operate(this.element, shelf, (field, typed) => this.#save(field, typed));
    this.element.addEventListener("focusin", (event) => {
      this.#beforeTyping = this.#shown.get(around(event, "[data-field]")?.dataset.field ?? "");
    });
  }

  /** @param {string} name The sheet's name, made distinct from the others. */
  draw(name) {
    const values = this.shelf.sheets.get(this.id)?.values ?? {};
    const concealed = inTableView(this.shelf.game);
    this.name = this.id === TABLE ? one(this.element, ".card-title small").textContent : name;
    one(this.element, ".card-title strong").textContent = this.name;
    this.element.ariaLabel = this.name;
    for (const [key, field] of this.fields) {
      const value = Object.hasOwn(values, key) ? values[key] : this.defaults.get(key);
      listSheets(field, this.shelf);
      if (!this.#shown.has(key) || !same(value, this.#shown.get(key)))
        writeField(field, value, this.shelf);
      this.#shown.set(key, value);
      if (field.dataset.kind === "number") this.#nameOwner(field);
      if ("secret" in field.dataset) conceal(field, concealed);
    }
    conceal(this.notes, concealed);
  }

  /** @param {{lines: string[], warnings: string[]}} notes */
  drawNotes({ lines, warnings }) {
    this.notes.replaceChildren(
      ...lines.map((line) => el("li", {}, line)),
      ...warnings.map((line) => el("li", { class: "warning" }, el("b", {}, "Check: "), line)),
    );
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
    edit(this.shelf, { sheet: this.id, key, after, shown }, { typed, secrets: this.secrets });
  }
}
