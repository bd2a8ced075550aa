/** One question of the odds lab: some dice, or an action with its inputs. */

import { readField } from "../ui/controls.js";
import { button, el, fromTree, one } from "../ui/dom.js";
import { Form } from "../turn/form.js";
import { notify } from "../ui/notices.js";
import { ask } from "../python/python.js";
import { tableOf } from "../saves/this-phone.js";
import { isHidden, watchHide } from "../turn/secrets.js";

/** @import {Sweep} from "../messages.js" */
/** @import {Asked} from "./address.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Values} from "../state/types.js" */

/** @type {Sweep} */
export const BLANK = { input: "?", label: "?", from: 1, to: 10 };
const CONCEALED = "This game’s secrets are hidden. Turn Hide off to see its odds.";

export class Question {
  /** @type {{form: Form, readings: HTMLElement, measure: HTMLElement, sheets?: Values, sweeps: Sweep[]} | null} */
  #action = null;
  /** @type {Partial<Asked>} What it was given, which stands for its form while it has none. */
  #given = {};
  /** @type {Set<string>} The games whose Hide it follows. */
  #watched = new Set();
  #loads = 0;
  #unusable = "";
  /** @type {Promise<unknown>} */
  #loaded = Promise.resolve();

  /**
   * @param {HTMLSelectElement} subjects
   * @param {Asked} asked
   * @param {{changed: () => void, remove: (question: Question) => void}} lab
   */
  constructor(subjects, asked, { changed, remove }) {
    this.subjects = subjects;
    this.changed = changed;
    const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    this.dice = el("input", {
      ...plain,
      name: "expression",
      "aria-label": "Dice",
      placeholder: "2d6+3",
    });
    this.letter = el("b", { class: "lab-letter" });
    this.remove = button("Remove", () => remove(this), { class: "quiet" });
    this.body = el("div");
    this.problem = el("p", { class: "problem", role: "alert" });
    this.notes = el("ul", { class: "notes" });
    const top = el("div", { class: "lab-subject" }, this.letter, subjects, this.remove);
    this.element = el(
      "div",
      { class: "card", role: "group" },
      top,
      this.body,
      this.problem,
      this.notes,
    );
    subjects.ariaLabel = "Subject";
    subjects.value = asked.subject;
    if (!subjects.value) {
      subjects.value = "";
      this.dice.value = asked.subject;
    }
    this.dice.addEventListener("input", changed);
    subjects.addEventListener("change", () => {
      this.#loaded = this.#load({});
      changed();
    });
    this.#loaded = this.#load(asked);
  }

  /** Settles when its controls have caught up with the last change. */
  async settled() {
    await this.#loaded;
    await this.#action?.form.settled;
  }

  /** @returns {Sweep[]} */
  get sweeps() {
    const blank = this.isDice && this.dice.value.split("#")[0].includes(BLANK.input);
    return this.#action?.sweeps ?? (blank ? [BLANK] : []);
  }

  get isDice() {
    return !this.subjects.value;
  }

  /** @returns {Asked} As it stands on this phone. */
  get asked() {
    if (this.isDice) return { subject: this.dice.value };
    if (!this.#action) return { ...this.#given, subject: this.subjects.value };
    const { form, readings, measure, sheets } = this.#action;
    return {
      subject: this.subjects.value,
      inputs: form.inputs,
      readings: readings.hidden ? undefined : readField(readings),
      measure: readField(measure),
      sheets,
    };
  }

  /**
   * As a link carries it, which names no sheet of this phone.
   * @param {Sweep | null} sweep
   * @returns {Promise<Asked & {secret: boolean}>}
   */
  async linked(sweep) {
    const { asked, request } = this;
    if (!this.#action || !request) return { subject: asked.subject, secret: false };
    const link = await ask("lab.link", { question: request, sweep });
    return link.error ? { ...asked, secret: true } : { ...asked, ...link };
  }

  /** As Python takes it; null if there is nothing to ask. */
  get request() {
    if (!this.#action)
      return this.subjects.value || !this.dice.value.trim() ? null : { dice: this.dice.value };
    const { table, action, inputs } = this.#action.form;
    return {
      ...this.asked,
      game: table.game,
      action,
      inputs,
      sheets: Object.fromEntries(table.state.sheets),
    };
  }

  /**
   * @param {number} slot
   * @param {string} letter
   * @param {boolean} alone
   */
  place(slot, letter, alone) {
    this.letter.textContent = letter;
    this.letter.dataset.slot = String(slot);
    this.element.ariaLabel = `Question ${letter}`;
    this.remove.hidden = alone;
  }

  /** @param {{lines?: string[], error?: {message: string, field: string}}} note */
  show({ lines = [], error }) {
    const form = this.#action?.form;
    form?.complain(error ?? null);
    const words = form ? "" : (error?.message ?? this.#unusable);
    if (this.problem.textContent !== words) this.problem.textContent = words;
    this.dice.ariaInvalid = error ? "true" : null;
    this.notes.replaceChildren(...lines.map((line) => el("li", {}, line)));
  }

  /** @param {string} game Its Hide may be switched in another tab. */
  #followHide(game) {
    if (this.#watched.has(game)) return;
    this.#watched.add(game);
    watchHide(game, () => {
      if (!this.element.isConnected || !this.subjects.value.startsWith(`${game}/`)) return;
      this.#loaded = this.#load(this.asked);
      this.changed();
    });
  }

  /**
   * @param {Partial<Asked>} asked
   * @returns {Promise<void>}
   */
  async #load(asked) {
    const { inputs = {}, readings, measure, sheets: linked } = (this.#given = asked);
    const thisLoad = ++this.#loads;
    const [game, action] = this.subjects.value.split("/");
    this.#action = null;
    if (game) this.#followHide(game);
    this.#unusable = game && isHidden(game) ? CONCEALED : "";
    this.body.replaceChildren(game ? "" : this.dice);
    if (!game || this.#unusable) return;
    const table = withLinked(await tableOf(game), linked);
    const sheets = Object.fromEntries(table.state.sheets);
    const answer = await ask("lab.form", { game, action, inputs, readings, measure, sheets });
    if (thisLoad !== this.#loads) return;
    if (answer.error && (Object.keys(inputs).length || readings || measure || linked)) {
      notify({
        id: "lab",
        text: `Part of this link cannot be used, so its inputs were reset. ${answer.error.message}`,
      });
      return this.#load({});
    }
    this.#unusable = answer.error?.message ?? "";
    if (answer.error) return;
    if (answer.dropped.length) {
      const text = `Part of this link was left out, so these odds may differ from the sender’s.`;
      notify({ id: "lab", text: [text, ...answer.dropped].join(" ") });
    }
    const extra = { readings: fromTree(answer.readings), measure: fromTree(answer.measure) };
    const [own, more] = drawControls(answer.controls, extra);
    this.body.replaceChildren(own, more);
    // The form draws no odds of its own: the lab's may need the second worker.
    const form = new Form(own, table, action, { purpose: "lab" });
    form.fill(answer.inputs);
    form.onEdit = this.changed;
    more.addEventListener("input", this.changed);
    form.refresh();
    this.#action = { form, ...extra, sheets: linked, sweeps: answer.sweeps };
  }
}

/**
 * As much of a table as a form reads: its characters, and a link's sheets in place of its trackers.
 * @param {Table} table
 * @param {Values} [linked]
 */
function withLinked(table, linked) {
  if (!linked) return table;
  const own = [...table.state.sheets].filter(([id]) => id !== "table");
  const sheets = new Map([...own, ...Object.entries(linked)]);
  const text = [...sheets].map(([id, sheet]) => `${id}\t${JSON.stringify(sheet)}`).join("\n");
  return /** @type {Table} */ ({ game: table.game, state: { ...table.state, sheets }, text });
}

/**
 * The action's own fields, and apart from them the lab's.
 * @param {Record<string, any[]>} controls
 * @param {{readings: HTMLElement, measure: HTMLElement}} extra
 */
function drawControls({ main, more }, { readings, measure }) {
  const fields = (/** @type {HTMLElement[]} */ each) => el("div", { class: "fields" }, ...each);
  const folded = (/** @type {string} */ name, /** @type {HTMLElement[]} */ each, open = false) =>
    each.length > 0 &&
    el("details", { class: "more", open }, el("summary", {}, name), fields(each));
  measure.hidden = one(measure, "select", HTMLSelectElement).length < 2;
  return [
    el(
      "div",
      {},
      fields(main.map(fromTree)),
      folded("Options", more.map(fromTree)),
      el("ul", { class: "odds", hidden: true }),
      el("p", { class: "problem", role: "alert" }),
    ),
    el(
      "div",
      {},
      folded("Rulings", readings.hidden ? [] : [readings], readField(readings).length > 0),
      fields([measure]),
    ),
  ];
}
