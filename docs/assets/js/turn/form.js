/** A form that follows the table as it is filled in: its choices, its hidden fields and its odds. */

import { ask } from "../python/python.js";
import { atTable } from "../state/commands.js";
import { same } from "../state/records.js";
import { fieldsOf, operate, readField, readFields, writeField } from "../ui/controls.js";
import { all, el, fromTree, one } from "../ui/dom.js";
import { conceal, isHidden } from "./secrets.js";

/** @import {Chance, Preview, PreviewRequest} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Answer, Values} from "../state/types.js" */

export class Form {
  /** Called after the player changes a field. @type {(field: HTMLElement) => void} */
  onEdit = () => undefined;
  /** Whether to keep quiet about why it is blocked. */
  hushed = () => false;
  /** @type {Promise<unknown>} Settles when the form has caught up with its inputs. */
  settled = Promise.resolve();
  /** Why the rules would refuse it as it stands, or "". */
  blocked = "";
  /** @type {Values} What the player has set. The table decides every other field. */
  set = {};
  #asked = 0;

  /**
   * @param {HTMLElement} element Holds `.fields`, `.odds` and `.problem`.
   * @param {Table} table
   * @param {string} action
   * @param {object} [how]
   * @param {Values} [how.given] Inputs that an offer has decided.
   * @param {string[]} [how.draw] Fields that Python must draw.
   * @param {PreviewRequest["purpose"]} [how.purpose]
   * @param {boolean} [how.chips] It has no drop-down.
   * @param {Pick<PreviewRequest, "offer" | "step" | "seat">} [how.from] What opened it.
   */
  constructor(
    element,
    table,
    action,
    { given = {}, draw = [], purpose = "roll", chips = false, from = {} } = {},
  ) {
    this.element = element;
    this.table = table;
    this.action = action;
    this.given = given;
    this.draw = draw;
    this.purpose = purpose;
    this.chips = chips;
    this.from = from;
    this.fields = fieldsOf(element);
    this.odds = one(element, ".odds");
    this.problem = one(element, ".problem");
    this.button = element.querySelector(":scope > .primary");
    this.blocked = this.problem.textContent;
    this.realDice = element.querySelector("[data-real-dice] input");
    operate(element, (field) => {
      this.#note(field);
      this.onEdit(field);
      this.refresh();
    });
  }

  /** What it shows, which is all that a roll is made from. */
  get inputs() {
    return readFields(this.fields);
  }

  /** The faces typed in as real dice. Those that are folded away do not count, even a page's own. */
  get typed() {
    const box = this.realDice;
    const inView = box instanceof HTMLInputElement && !box.closest("details:not([open])");
    return inView ? box.value.trim() : "";
  }

  /**
   * Set fields as if the player had.
   * @param {Values} values
   */
  fill(values) {
    for (const [name, field] of this.fields) {
      if (!Object.hasOwn(values, name)) continue;
      this.set[name] = values[name];
      writeField(field, values[name]);
    }
  }

  concealSecrets() {
    const concealed = isHidden(this.table.game);
    for (const field of this.fields.values())
      if ("secret" in field.dataset) conceal(field, concealed);
    conceal(this.odds, concealed);
    if (concealed) this.complain(null);
  }

  /** Ask Python how the form should look now. Only the answer to the latest question is drawn. */
  refresh() {
    const asked = ++this.#asked;
    const { table, action, purpose, chips } = this;
    const draw = this.draw.filter((name) => !this.fields.has(name));
    const inputs = { ...this.given, ...this.set };
    const real = Boolean(this.realDice);
    const request = {
      ...atTable(table.state),
      ...this.from,
      action,
      inputs,
      draw,
      purpose,
      chips,
      real,
    };
    this.element.dataset.updating = "";
    this.settled = ask("play.preview", request, table.text).then((answer) => {
      if (asked !== this.#asked) return this.settled;
      this.#show(answer);
      delete this.element.dataset.updating;
      return undefined;
    });
  }

  /**
   * Say what is wrong, and mark the field at fault.
   * @param {{message: string, field?: string} | null} error
   * @param {boolean} quietly Nothing was refused: it only says what the form is waiting for.
   */
  complain(error, quietly = false) {
    const secret = error && error.field !== "dice" && isHidden(this.table.game);
    const words = secret ? "Something needs fixing. Turn Hide off to see what." : error?.message;
    if (this.problem.textContent !== (words ?? "")) this.problem.textContent = words ?? "";
    this.problem.classList.toggle("waits", quietly);
    for (const box of all(this.element, "[aria-invalid]")) box.ariaInvalid = null;
    const field =
      error?.field === "dice" ? this.realDice?.parentElement : this.fields.get(error?.field ?? "");
    field?.querySelector("[name]")?.setAttribute("aria-invalid", "true");
    field?.closest("details")?.setAttribute("open", "");
  }

  /** @param {HTMLElement} edited */
  #note(edited) {
    let follows = false;
    for (const [name, field] of this.fields) {
      const [{ kind, open }, value] = [field.dataset, readField(field)];
      // Ticks belong to whoever was chosen above them.
      if (follows && kind === "picks" && open !== undefined) delete this.set[name];
      // Once begun, a form stays with its sheets, whoever takes the seat meanwhile.
      else if (field === edited || (kind === "who" && value)) this.set[name] = value;
      follows ||= field === edited && kind === "who";
    }
  }

  /** @param {Answer<Preview>} answer */
  #show(answer) {
    this.blocked = answer.error ? "" : answer.blocked;
    // Otherwise it is left alone, as it may be resting after a tap.
    if (this.button && this.button.hasAttribute("data-blocked") !== Boolean(this.blocked))
      this.button.ariaDisabled = this.button.toggleAttribute("data-blocked") ? "true" : null;
    this.odds.replaceChildren(...(answer.error ? [] : answer.odds.map(chance)));
    if (answer.error) return this.complain(answer.error);
    const { controls, values, filled, blocked } = answer;
    const hint = this.realDice?.closest("[data-real-dice]")?.querySelector("small");
    if (hint && hint.textContent !== answer.hint) hint.textContent = answer.hint;
    const names = [...new Set([...this.draw, ...Object.keys(controls)])];
    const redrawn = new Set(
      names.filter((name) => controls[name] && this.#place(name, fromTree(controls[name]))),
    );
    for (const [name, field] of this.fields) {
      field.toggleAttribute("data-filled", filled.includes(name));
      // Python has the last word on a list, whose choice may have stopped being legal.
      const listed =
        "open" in field.dataset && (field.dataset.kind !== "rows" || redrawn.has(name));
      const follows = Object.hasOwn(values, name) && (listed || !Object.hasOwn(this.set, name));
      if (follows && !same(readField(field), values[name])) writeField(field, values[name]);
      if (follows && Object.hasOwn(this.set, name)) this.set[name] = values[name];
    }
    this.concealSecrets();
    this.complain(blocked && !this.hushed() ? { message: blocked } : null, true);
  }

  /**
   * A control is replaced only when its choices change, or the one in use would lose the focus.
   * @param {string} name
   * @param {HTMLElement} fresh
   */
  #place(name, fresh) {
    const old = this.fields.get(name);
    if (old ? choicesIn(old) === choicesIn(fresh) : !this.draw.includes(name)) return false;
    if (old) {
      conceal(old, false);
      old.replaceWith(fresh);
    } else {
      const dice = this.element.querySelector("[data-real-dice]");
      one(this.element, ".fields").insertBefore(fresh, dice);
    }
    this.fields.set(name, fresh);
    return true;
  }
}

/** @param {HTMLElement} field */
function choicesIn(field) {
  const choices = all(field.querySelector("template")?.content ?? field, "option, .toggle");
  const id = (/** @type {HTMLElement} */ each) =>
    (each.querySelector("input") ?? each).getAttribute("value");
  return JSON.stringify(choices.map((each) => [id(each), each.textContent]));
}

/** @param {Chance} outcome */
function chance({ id, label, tone, percent, fraction }) {
  const parts = [el("b", {}, percent), ` ${label} `, el("small", {}, fraction)];
  return el("li", { "data-tone": tone, "data-chance": id }, ...parts);
}
