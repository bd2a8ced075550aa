/** The dice tray: any dice, from any page. Its rolls are logged like those of a game. */

import { ask } from "../python/python.js";
import { tableOf } from "../saves/this-phone.js";
import { visible } from "../state/log.js";
import { TRAY } from "../state/records.js";
import { announce, button, el, showDialog } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { pageAddress } from "../ui/site.js";
import { DOUBLE_TAP_MS, ignoreDoubleTaps } from "../ui/taps.js";
import { drawEntry } from "../turn/log.js";
import { diceInWords, drawHead, drawWorking } from "../turn/result.js";

/** @import {Fault} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Entry} from "../state/types.js" */

const KEYS = ["d4", "d6", "d8", "d10", "d12", "d20", "d%", "dF", "−1", "+1"];
const MOST_RECENT = 4;
const MOST_LOGGED = 30;
const MOST_SPOKEN = 12;

/** @param {string} [dice] Dice to roll as it opens. */
export async function openTray(dice) {
  const table = await tableOf(TRAY);
  if (!document.querySelector("dialog.tray")) new Tray(table).open(dice);
}

class Tray {
  /** The field holds dice that were just rolled, so the next die key starts afresh. */
  #rolled = false;
  /** @type {string[]} Keys that Python has yet to add to the field. */
  #pressed = [];
  #adding = Promise.resolve();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    const hints = { "aria-label": "Dice to roll", placeholder: "2d6+3", enterkeyhint: "go" };
    this.field = el("input", { ...plain, ...hints, name: "expression" });
    this.real = el("input", { ...plain, name: "dice", "aria-describedby": "tray-hint" });
    this.hint = el("small", { id: "tray-hint" });
    this.pending = el("p", { class: "tray-pending" });
    this.problem = el("p", { class: "problem", role: "alert" });
    this.output = el("output", { "aria-live": "off" });
    this.recent = el("div", { class: "tray-recent", role: "group", "aria-label": "Roll again" });
    this.entries = el("ol", { class: "entries", "aria-label": "Log, newest first" });
    this.odds = el("a", {}, "Odds");
    this.submit = el("button", { type: "submit", class: "primary" }, "Roll");
    // Like plus and minus, a key counts every tap.
    const keys = KEYS.map((key) => button(key, () => this.#press(key), { "data-step": key }));
    const clear = button("Clear", () => this.#type(""), { "data-step": "clear", class: "quiet" });
    const view = el("div", { class: "tray-view" }, this.output, ...this.#extras());
    this.form = el(
      "form",
      { novalidate: true },
      el("div", { class: "tray-told" }, view, this.pending, this.problem),
      this.recent,
      el("div", { class: "tray-keys" }, ...keys),
      el("div", { class: "tray-entry" }, this.field, clear, this.submit),
    );
  }

  /** @param {string} [dice] */
  open(dice) {
    const dialog = showDialog("Dice", this.form);
    const closed = new AbortController();
    const opened = performance.now();
    dialog.classList.add("tray");
    dialog.addEventListener("close", () => closed.abort());
    dialog.addEventListener("click", ({ target, clientY, timeStamp }) => {
      const above = target === dialog && clientY < dialog.getBoundingClientRect().top;
      if (above && timeStamp - opened > DOUBLE_TAP_MS) dialog.close();
    });
    pageSignal().addEventListener("abort", () => dialog.close(), { signal: closed.signal });
    ignoreDoubleTaps(this.form);
    this.field.addEventListener("input", () => this.#edited());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#roll();
    });
    this.table.watch(() => this.#draw(), closed.signal);
    this.#draw();
    this.#type(dice ?? this.#rolls.at(-1)?.title ?? "d20");
    this.#rolled = true;
    // On a phone, focus in the field would raise the keyboard over the keys.
    if (dice || matchMedia("(pointer: coarse)").matches) this.submit.focus();
    else this.field.select();
    if (dice) void this.#roll();
  }

  /** Its log also tells of imports and of a book's tables, which have no total. */
  get #rolls() {
    return visible(this.table.state.log).filter(({ headline }) => headline);
  }

  #extras() {
    const folded = (/** @type {string} */ name, /** @type {Node[]} */ ...parts) =>
      el("details", { class: "more" }, el("summary", {}, name), ...parts);
    const csv = async () => (await import("../turn/csv.js")).exportLog(this.table, false);
    const help = el("a", { href: pageAddress("manual/notation/").href }, "What can I type?");
    this.real.ariaLabel = "Real dice";
    const real = folded("Real dice", this.real, this.hint);
    real.addEventListener("toggle", () => {
      if (!real.open) this.real.value = "";
      void this.#askHint();
    });
    return [
      el("div", { class: "toolbar" }, this.odds, help),
      real,
      folded("Log", this.entries, button("Export as CSV", csv, { class: "quiet" })),
    ];
  }

  /** @param {string} key */
  #press(key) {
    if (this.#rolled && key.startsWith("d")) this.#type("");
    this.#rolled = false;
    this.#pressed.push(key);
    this.#drawPending();
    this.#adding = this.#adding.then(() => this.#addKey());
  }

  async #addKey() {
    const [pressed, expression] = [this.#pressed, this.field.value];
    if (!pressed.length) return;
    const answer = await ask("keys.press", { expression, key: pressed[0] });
    // Whatever was typed or cleared meanwhile stands.
    if (pressed !== this.#pressed) return;
    if (!answer.error) this.field.value = answer.expression;
    this.#edited(pressed.slice(1));
    if (answer.error) this.#complain({ message: answer.error.message, field: "" });
    else announce(this.field.value);
  }

  #drawPending() {
    this.form.toggleAttribute("data-updating", this.#pressed.length > 0);
    this.pending.textContent = this.#pressed.join(" ");
  }

  async #askHint() {
    if (!this.real.closest("details[open]")) return;
    const expression = this.field.value;
    const answer = await ask("keys.hint", { expression });
    if (expression === this.field.value) this.hint.textContent = answer.error ? "" : answer.hint;
  }

  /** @param {string} text */
  #type(text) {
    this.field.value = text;
    this.#edited();
  }

  /** @param {string[]} [pressed] The keys that still wait. */
  #edited(pressed = []) {
    this.#pressed = pressed;
    this.#drawPending();
    void this.#askHint();
    const lab = pageAddress("tools/odds-lab/");
    lab.searchParams.set("a", this.field.value);
    this.odds.href = lab.href;
    this.#rolled = false;
    this.#complain();
  }

  async #roll() {
    const { form, field, real, output } = this;
    if (form.dataset.waiting) return;
    form.dataset.waiting = "yes";
    delete output.dataset.outcome;
    await this.#adding;
    const expression = field.value;
    const typed = real.closest("details[open]") ? real.value : "";
    const { entry, error } = await this.table.send({ do: "throw", expression, typed });
    delete form.dataset.waiting;
    this.#complain(error);
    if (!entry) return;
    real.value = "";
    this.#rolled = field.value === expression && !this.#pressed.length;
    const { title, headline, dice } = entry;
    output.firstElementChild?.classList.add("fresh");
    output.parentElement?.scrollTo(0, 0);
    announce(`${title}: ${headline}. ${dice.length > MOST_SPOKEN ? "" : diceInWords(dice)}`);
  }

  /** @param {Fault} [error] */
  #complain(error) {
    this.problem.textContent = error?.message ?? "";
    for (const box of [this.field, this.real])
      box.ariaInvalid = error?.field === box.name ? "true" : null;
    if (error?.field === "dice") this.real.closest("details")?.setAttribute("open", "");
    if (error?.position === undefined) return;
    // Python counts characters, and a text field counts halves of an emoji.
    const start = [...this.field.value].slice(0, error.position).join("").length;
    this.field.focus();
    this.field.setSelectionRange(start, this.field.value.length);
  }

  #draw() {
    const newest = this.#rolls.toReversed();
    const logged = visible(this.table.state.log).filter(
      (each) => each.headline || each.dice.length,
    );
    this.entries.replaceChildren(...logged.slice(-MOST_LOGGED).reverse().map(drawEntry));
    this.#drawRecent(newest);
    if (!newest.length) return;
    this.output.replaceChildren(drawHead(newest[0]), drawWorking(newest[0]));
    this.output.dataset.outcome = newest[0].headline;
  }

  /**
   * Buttons that are already there stay put, so that a thumb or the keyboard finds them again.
   * @param {Entry[]} newest
   */
  #drawRecent(newest) {
    const titles = new Set([...new Set(newest.map((entry) => entry.title))].slice(0, MOST_RECENT));
    for (const each of [...this.recent.children])
      if (!titles.delete(each.textContent)) each.remove();
    const again = (/** @type {string} */ title) => {
      this.#type(title);
      void this.#roll();
    };
    this.recent.prepend(...[...titles].map((title) => button(title, () => again(title))));
  }
}
