/** One sheet, on a page or in a dialog: its counters, its editor, and what the rules say about it. */

import { conceal, hasSecrets, isHidden, watchHide } from "../turn/secrets.js";
import { ask } from "../python/python.js";
import { distinctNames, same, SHARED } from "../state/records.js";
import { fieldsOf, operate, readField, showValue, writeField } from "../ui/controls.js";
import { all, around, button, el, one, showDialog } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { sheetButtons } from "./buttons.js";
import { drawFolds, operateFolds } from "./folds.js";
import { accepted, markRefusals, noteNumbers } from "./refusals.js";

/** @import {Notes} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Sheet} from "../state/types.js" */

/**
 * Show one sheet, whole and live, in a dialog. It closes if the sheet goes.
 * @param {ParentNode} root Holds the cards' templates.
 * @param {Table} table
 * @param {string} id
 * @param {object} how
 * @param {boolean} how.veiled Its secrets stay off it until they are asked for.
 * @param {(action: string, sheet: string) => unknown} how.count Runs the rule that a + stands for.
 */
export function openSheet(root, table, id, { veiled, count }) {
  const kind = id === SHARED ? SHARED : table.state.sheets.get(id)?.kind;
  const card = new Card(one(root, `template[data-card="${kind}"]`, HTMLTemplateElement), table, id);
  const whole = card.element.querySelector("details");
  whole?.replaceWith(...all(whole, ":scope > :not(summary)"));
  const dialog = showDialog("", card.element);
  dialog.classList.add("whole-sheet");
  card.veiled = veiled && [...card.fields.values()].some((field) => "secret" in field.dataset);
  const unveil = button("Show secrets", () => {
    card.veiled = false;
    draw();
    one(dialog, ".dialog-top button").focus();
  });
  const draw = () => {
    const name = distinctNames(table.state.sheets.values()).get(id);
    if (!dialog.open || (!name && id !== SHARED)) return dialog.close();
    card.draw(name ?? "");
    unveil.hidden = !card.veiled || isHidden(table.game);
    dialog.ariaLabel = one(dialog, "h2").textContent = card.name;
    void drawNotes(dialog, table, [card]);
  };
  const copy = async (/** @type {Sheet} */ { kind, values }) => {
    const { entry } = await table.send({ do: "add", kind, values, unseated: true });
    if (!entry) return;
    dialog.close();
    openSheet(root, table, entry.id, { veiled: card.veiled, count });
  };
  const remove = async () => {
    dialog.dataset.waiting = "";
    const { entry, error } = await table.send({ do: "remove", sheet: id });
    delete dialog.dataset.waiting;
    card.complain(error);
    return Boolean(entry);
  };
  const buttons =
    id === SHARED ? el("div", { class: "toolbar tool" }) : sheetButtons(card, copy, remove);
  if (card.veiled) buttons.prepend(unveil);
  if (buttons.firstChild) card.element.append(buttons);
  const shown = new AbortController();
  dialog.addEventListener("close", () => shown.abort());
  pageSignal().addEventListener("abort", () => dialog.close(), { signal: shown.signal });
  table.watch((before) => before.sheets === table.state.sheets || draw(), shown.signal);
  watchHide(table.game, draw, shown.signal);
  card.onPlus = (action) => {
    dialog.close();
    count(action, id);
  };
  draw();
  return dialog;
}

/**
 * Ask the rules what they say about these sheets, and put it on their cards.
 * @param {HTMLElement} holder Is marked while it waits.
 * @param {Table} table
 * @param {Card[]} cards
 */
export async function drawNotes(holder, table, cards) {
  const { game, text } = table;
  if (!cards.length) return;
  holder.dataset.updating = "";
  const request = { game, ids: cards.map(({ id }) => id), seat: table.state.head.seat };
  const answer = await ask("play.notes", request, text);
  if (text !== table.text) return;
  if (!answer.error) cards.forEach((card, at) => card.showNotes(answer.notes[at]));
  delete holder.dataset.updating;
}

export class Card {
  name = "";
  /** A + that stands for a rule runs it. Typing the number, or −, only corrects the sheet. */
  onPlus = (/** @type {string} */ action) => void action;
  /** Its secrets are off it, even with Hide off. */
  veiled = false;
  /** @type {HTMLElement[]} Whatever would give its secrets away, besides their own fields. */
  telling = [];
  /** @type {Map<string, unknown>} What each field shows, so that a redraw spares the one in use. */
  #shown = new Map();
  /** @type {Map<string, unknown>} The sheets that each field lists. */
  #listed = new Map();

  /**
   * @param {HTMLTemplateElement} template
   * @param {Table} table
   * @param {string} id
   */
  constructor(template, table, id) {
    this.table = table;
    this.id = id;
    this.kind = template.dataset.card;
    this.element = one(document.importNode(template.content, true), ".card");
    this.element.dataset.sheet = id;
    this.fields = fieldsOf(this.element);
    this.defaults = new Map([...this.fields].map(([name, field]) => [name, readField(field)]));
    this.notes = one(this.element, ".notes");
    this.telling.push(this.notes);
    this.problem = one(this.element, ".problem");
    operate(this.element, (field, typed) => this.#save(field, typed));
    operateFolds(this.element);
    const count = (/** @type {Event} */ event) => {
      const action = around(event, "[data-plus]")?.dataset.plus;
      if (!action) return;
      event.stopPropagation();
      this.onPlus(action);
    };
    this.element.addEventListener("click", count, true);
    this.element.addEventListener("focusin", (event) => {
      const field = around(event, "[data-field]");
      if (field) noteNumbers(field);
    });
  }

  get #concealed() {
    return this.veiled || isHidden(this.table.game);
  }

  /** @param {string} name The sheet's name, made distinct from the others. */
  draw(name) {
    const values = this.table.state.sheets.get(this.id)?.values ?? {};
    const concealed = this.#concealed;
    this.name = this.id === SHARED ? one(this.element, ".card-title small").textContent : name;
    one(this.element, ".card-title strong").textContent = this.name;
    this.element.ariaLabel = this.name;
    for (const [key, field] of this.fields) {
      const value = Object.hasOwn(values, key) ? values[key] : this.defaults.get(key);
      const relisted = "open" in field.dataset && this.#listSheets(key, field);
      if (relisted || !this.#shown.has(key) || !same(value, this.#shown.get(key))) {
        writeField(field, value);
        noteNumbers(field);
        markRefusals(field);
        drawFolds(field);
      }
      this.#shown.set(key, value);
      if (field.dataset.kind === "number") this.#nameOwner(field);
      if ("secret" in field.dataset) conceal(field, concealed);
    }
    for (const part of this.telling) conceal(part, concealed);
    if (concealed) this.complain();
  }

  /** @param {Notes} notes */
  showNotes({ lines, warnings }) {
    this.notes.replaceChildren(
      ...lines.map((line) => el("li", {}, line)),
      ...warnings.map((line) => el("li", { class: "warning" }, el("b", {}, "Check: "), line)),
    );
  }

  /** @param {{message: string}} [error] Why a rule refused. It may hold a secret. */
  complain(error) {
    this.problem.textContent = error && !this.#concealed ? error.message : "";
    if (error) this.problem.scrollIntoView({ block: "nearest" });
  }

  /**
   * A field that names another sheet lists them itself, since typing must not wait for Python.
   * @param {string} key
   * @param {HTMLElement} field
   * @returns {boolean} Whether its choices changed.
   */
  #listSheets(key, field) {
    const { sheets } = this.table.state;
    const names = [...distinctNames(sheets.values())];
    if (same(names, this.#listed.get(key))) return false;
    this.#listed.set(key, names);
    for (const group of all(field.querySelector("template")?.content ?? field, "[data-kinds]")) {
      const kinds = group.dataset.kinds?.split(" ") ?? [];
      for (const chip of all(group, ".toggle:not(:has([value='']))")) chip.remove();
      for (const [value, name] of names) {
        if (!kinds.includes(sheets.get(value)?.kind ?? "")) continue;
        const parts = [el("input", { type: "radio", value }), el("span", { dir: "auto" }, name)];
        group.append(el("label", { class: "toggle" }, ...parts));
      }
    }
    return true;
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
    if (!typed) noteNumbers(field);
    markRefusals(field);
    drawFolds(field);
    this.complain();
    const [before, after] = [this.#shown.get(key), readField(field, accepted)];
    if (same(after, before)) return;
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
