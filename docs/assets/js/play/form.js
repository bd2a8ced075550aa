/** A form that follows the rules as it is filled in: its choices, its hidden fields and its odds. */

import {
  fieldsOf,
  listSheets,
  operate,
  readField,
  readFields,
  writeField,
} from "../ui/controls.js";
import { all, el, fromTree, one } from "../ui/dom.js";
import { choosePlayer, WHO } from "./drafts.js";
import { ask } from "../python/python.js";
import { conceal, inTableView } from "./table-view.js";

/** @import {Shelf} from "../state/store.js" */
/** @import {Values} from "../state/types.js" */

export class Form {
  /** Called after the player changes a field. @type {(name: string) => void} */
  onEdit = () => undefined;
  /** @type {Promise<unknown>} Settles when the form has caught up with its inputs. */
  settled = Promise.resolve();
  #asked = 0;

  /**
   * @param {HTMLElement} element Holds `.fields`, `.odds` and `.problem`.
   * @param {Shelf} shelf
   * @param {string} action
   * @param {object} [offer] For the form of an offer.
   * @param {Values} [offer.given] Inputs that are already decided.
   * @param {string[]} [offer.draw] Fields that Python must draw.
   * @param {() => string} [offer.replay] For a replay: the sheets as they were before the roll.
   */
  constructor(element, shelf, action, { given = {}, draw = [], replay } = {}) {
    this.element = element;
    this.shelf = shelf;
    this.action = action;
    this.given = given;
    this.draw = draw;
    this.replay = replay;
    this.fields = fieldsOf(element);
    this.odds = one(element, ".odds");
    this.problem = one(element, ".problem");
    this.realDice = element.querySelector("[data-real-dice] input");
    operate(element, shelf, (field) => {
      this.onEdit(field.dataset.field ?? "");
      this.refresh();
    });
    this.listSheets();
  }

  get inputs() {
    return { ...this.given, ...readFields(this.fields) };
  }

  /** The faces typed in as real dice. */
  get typed() {
    return this.realDice instanceof HTMLInputElement ? this.realDice.value.trim() : "";
  }

  listSheets() {
    for (const field of this.fields.values()) listSheets(field, this.shelf);
  }

  concealSecrets() {
    const concealed = inTableView(this.shelf.game);
    for (const field of this.fields.values())
      if ("secret" in field.dataset) conceal(field, concealed);
    conceal(this.odds, concealed);
    if (concealed) this.complain(null);
  }

  /** Ask Python how the form should look now. Only the answer to the latest question is drawn. */
  refresh() {
    const asked = ++this.#asked;
    const draw = this.draw.filter((name) => !this.fields.has(name));
    const { shelf, action, inputs, replay } = this;
    const request = {
      op: "play.preview",
      game: shelf.game,
      action,
      inputs,
      draw,
      replay: Boolean(replay),
    };
    this.element.dataset.updating = "";
    this.settled = ask(request, replay?.() ?? shelf.text).then((answer) => {
      if (asked !== this.#asked) return this.settled;
      this.#show(answer);
      if (asked === this.#asked) delete this.element.dataset.updating;
      return asked === this.#asked || this.settled;
    });
  }

  /**
   * Say what is wrong, and mark the field at fault.
   * @param {{message: string, field?: string} | null} error
   */
  complain(error) {
    const secret = error && error.field !== "dice" && inTableView(this.shelf.game);
    const words = secret
      ? "Something needs fixing. Leave the table view to see what."
      : error?.message;
    if (this.problem.textContent !== (words ?? "")) this.problem.textContent = words ?? "";
    for (const box of all(this.element, "[aria-invalid]")) box.ariaInvalid = null;
    const field =
      error?.field === "dice" ? this.realDice?.parentElement : this.fields.get(error?.field ?? "");
    field?.querySelector("[name]")?.setAttribute("aria-invalid", "true");
    field?.closest("details")?.setAttribute("open", "");
  }

  /** @param {any} answer */
  #show({ error, warning, controls = {}, filled = [], odds = [] }) {
    this.complain(error ?? (warning ? { message: warning } : null));
    this.odds.replaceChildren(...odds.map(chance));
    if (error) return;
    const before = JSON.stringify(this.inputs);
    for (const name of new Set([...this.draw, ...Object.keys(controls)])) {
      if (controls[name]) this.#place(name, fromTree(controls[name]));
    }
    for (const [name, field] of this.fields)
      field.toggleAttribute("data-filled", filled.includes(name));
    this.concealSecrets();
    // A list of sheets that was just drawn may have settled on one that Python has not seen.
    if (this.draw.length && before !== JSON.stringify(this.inputs) && this.#asked === 1)
      this.refresh();
  }

  /**
   * @param {string} name
   * @param {HTMLElement} fresh
   */
  #place(name, fresh) {
    const old = this.fields.get(name);
    if (!old && !this.draw.includes(name)) return;
    if (old && choicesIn(old) === choicesIn(fresh)) {
      writeField(old, readField(fresh), this.shelf);
      return;
    }
    if (old) {
      conceal(old, false);
      old.replaceWith(fresh);
    } else {
      one(this.element, ".fields").insertBefore(
        fresh,
        this.element.querySelector("[data-real-dice]"),
      );
      listSheets(fresh, this.shelf);
      const chosenByRules = ["pick", "picks"].includes(fresh.dataset.kind ?? "");
      if (name in this.given && !chosenByRules) writeField(fresh, this.given[name], this.shelf);
      else if (name === WHO) choosePlayer(fresh, this.shelf);
    }
    this.fields.set(name, fresh);
  }
}

/** @param {HTMLElement} field */
function choicesIn(field) {
  return JSON.stringify([
    field.textContent,
    all(field, "[value]").map((each) => each.getAttribute("value")),
  ]);
}

/** @param {{id: string, label: string, tone: string, percent: string, fraction: string}} outcome */
function chance({ id, label, tone, percent, fraction }) {
  const parts = [el("b", {}, percent), ` ${label} `, el("small", {}, fraction)];
  return el("li", { "data-tone": tone, "data-chance": id }, ...parts);
}
