/** The character that a player's seat offers: keep it, roll one line again, or type over it. */

import { ask } from "../python/python.js";
import { SCRATCH } from "../state/scratch.js";
import { all, announce, button, el } from "../ui/dom.js";
import { forget, recall, remember } from "../ui/preferences.js";
import { ruleAddress } from "../ui/site.js";

/** @import {Draft, DraftLine, NewSheet} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Values} from "../state/types.js" */

const LONGEST_LINE = 200;

export class Ready {
  /** @type {Draft | undefined} */
  #draft;
  /** @type {Values | undefined} The sheet so far, which waits on this phone until it is played. */
  #values;
  /** @type {Record<string, string>} What has been typed or chosen since Python last answered. */
  #put = {};
  /** @type {Promise<unknown>} */
  #settled = Promise.resolve();
  #waiting = 0;
  #lines = el("div", { class: "ready" }, el("p", {}, "Making one up…"));
  #credit = el("small", {}, "Change any.");
  #note = el("p", { class: "ready-note", role: "status" });

  /**
   * @param {Table} table
   * @param {string} label
   * @param {boolean} hidden Hide is on.
   * @param {{keep: (sheet: NewSheet) => void, back: () => void}} hands
   */
  constructor(table, label, hidden, { keep, back }) {
    this.table = table;
    this.hidden = hidden;
    this.storedAs = table.place.id === SCRATCH ? "" : `ready:${table.game}`;
    const waiting = recall(this.storedAs, /** @type {Values} */ ({}));
    [this.#values, this.#put] = [waiting.values, waiting.put ?? {}];
    let kept = false;
    const take = async () => {
      await this.#settled;
      const sound = this.#draft && !Object.keys(this.#put).length;
      if (!(sound || (await this.#change([]))) || !this.#draft || kept) return;
      kept = true;
      forget(this.storedAs);
      keep(this.#draft.sheet);
    };
    this.parts = [
      el(
        "div",
        { class: "ready-top" },
        el("div", {}, el("h2", {}, `Your ${label}`), this.#credit),
        button("Back", back, { class: "quiet" }),
      ),
      this.#lines,
      this.#note,
      el(
        "div",
        { class: "ready-foot" },
        button("Another", () => this.#change(null), { "data-step": true }),
        button("Play this one", take, { class: "primary", "data-keep": true }),
      ),
    ];
    void this.#change(this.#values ? [] : null);
  }

  #store() {
    if (this.storedAs) remember(this.storedAs, { values: this.#values, put: this.#put });
  }

  /** @param {string[] | null} roll The lines to roll again, or null for a whole new character. */
  #change(roll) {
    this.#lines.toggleAttribute("data-updating", Boolean(++this.#waiting));
    const done = this.#settled.then(async () => {
      const [{ game, text }, put] = [this.table, roll ? this.#put : {}];
      const values = roll ? this.#values : undefined;
      this.#put = {};
      const answer = await ask("making.character", { game, values, put, roll: roll ?? [] }, text);
      this.#lines.toggleAttribute("data-updating", Boolean(--this.#waiting));
      if (answer.error) {
        this.#put = { ...put, ...this.#put };
        this.#note.textContent = answer.error.message;
      } else this.#draw(answer, roll);
      return !answer.error;
    });
    this.#settled = done;
    return done;
  }

  /**
   * @param {Draft} draft
   * @param {string[] | null} rolled
   */
  #draw(draft, rolled) {
    const { lines, warnings, ruling, ours } = draft;
    const focused = all(this.#lines, ":focus")[0]?.dataset.key;
    [this.#draft, this.#values] = [draft, draft.sheet.values];
    this.#store();
    this.#lines.replaceChildren(...lines.map((line) => this.#drawLine(line)));
    all(this.#lines, "[data-key]")
      .find(({ dataset }) => dataset.key === focused)
      ?.focus({ preventScroll: true });
    const address = ruleAddress(this.table.game, `rulings#${ruling.toLowerCase()}`);
    const method = ruling ? [ours ? " and " : "By ", el("a", { href: address }, "our method")] : [];
    const credit = [...(ours ? ["Our suggestions"] : []), ...method];
    this.#credit.replaceChildren(...credit, credit.length ? ". " : "", "Change any.");
    this.#note.textContent = this.hidden ? "" : warnings.join(" ");
    const news = lines.filter(
      ({ id, options }) => !options.length && (rolled ?? ["name"]).includes(id),
    );
    // A screen reader speaks to the whole table.
    const said = news.map(({ label, words, secret }) =>
      secret ? `${label}: rolled again` : words,
    );
    if (news.length) announce(said.join(". "));
  }

  /** @param {DraftLine} line */
  #drawLine({ id, label, words, typed, fixed, used, options, note, secret }) {
    const line = el(
      "div",
      { class: "ready-line", role: "group", "aria-label": label, "data-line": id },
      el("span", { class: "ready-label", "aria-hidden": "true" }, label),
    );
    if (secret && this.hidden) {
      line.append(el("p", { class: "ready-words" }, "Hidden"));
      return line;
    }
    const choose = (/** @type {string} */ option) => {
      this.#put[id] = option;
      void this.#change([]);
    };
    const chips = options.map((option) =>
      button(option.label, () => choose(option.id), {
        "aria-pressed": String(option.id === words),
        "data-key": `${id} ${option.id}`,
        "data-step": true,
      }),
    );
    const again = button("", () => this.#change([id]), {
      class: "again",
      "aria-label": `Roll ${label} again`,
      "data-key": `again ${id}`,
      "data-step": true,
    });
    const parts = [
      chips.length > 0 && el("div", { class: "ready-options" }, ...chips),
      typed && this.#drawBox(id, label, this.#put[id] ?? words),
      !chips.length && !typed && el("p", { class: "ready-words" }, words),
      !chips.length && !fixed && again,
      note && el("small", {}, note),
    ];
    if (used) line.addEventListener("change", () => this.#change([]));
    line.append(...parts.flatMap((part) => part || []));
    return line;
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {string} words
   */
  #drawBox(id, label, words) {
    const attributes = {
      name: id,
      "aria-label": label,
      "data-key": id,
      maxlength: words.length + LONGEST_LINE,
    };
    const box = el("textarea", { ...attributes, rows: 1, dir: "auto", spellcheck: "false" }, words);
    // A hidden copy of its words makes the box as tall as they are.
    const holder = el("div", { class: "ready-words", "data-words": words }, box);
    box.addEventListener("input", () => {
      this.#put[id] = holder.dataset.words = box.value.replace(/\s*\n\s*/g, " ");
      this.#store();
    });
    box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
    return holder;
  }
}
