/** Rolling a book's own tables and moves where they stand. Each button holds what Python needs. */

import { ask } from "../python/python.js";
import { tableOf } from "../saves/this-phone.js";
import { TRAY } from "../state/records.js";
import { diceInWords, drawDice, inWords } from "../turn/result.js";
import { isHidden, withoutSecrets } from "../turn/secrets.js";
import { usesRealDice } from "../turn/sender.js";
import { all, announce, button, el, one, showDialog } from "../ui/dom.js";
import { copyText } from "../ui/files.js";
import { DOUBLE_TAP_MS } from "../ui/taps.js";

/** @import {BookRoll} from "../messages.js" */

/** @typedef {{stats: Record<string, string>, typed: string, apart?: boolean}} Given */

const LIKELY_STATS = ["−2", "−1", "0", "+1", "+2", "+3"];

/** @param {HTMLElement} tapped A table's button, or dice in a sentence. */
export async function rollFromPage(tapped) {
  const { dice } = tapped.dataset;
  const move = tapped.closest("[data-row], [data-move]")?.querySelector("[data-first]");
  // A move may name other dice too, such as the damage of one of its options.
  const own = move instanceof HTMLElement && move.textContent === dice ? move : tapped;
  if (!own.dataset.rolls) return (await import("./tray.js")).openTray(dice);
  const roller = rollers.get(own) ?? new Roller(own);
  rollers.set(own, roller);
  await roller.tap();
}

/** @type {WeakMap<HTMLElement, Roller>} */
const rollers = new WeakMap();

class Roller {
  #busy = false;
  #tapped = -Infinity;

  /** @param {HTMLElement} opener */
  constructor(opener) {
    this.opener = opener;
    this.tables = JSON.parse(opener.dataset.rolls ?? "[]");
    this.box = opener.matches("[data-first]") ? opener.closest(".rolls") : null;
    this.output = el("output", { class: "rolls-result tool", "aria-live": "off", lang: "en" });
  }

  async tap() {
    if (performance.now() - this.#tapped < DOUBLE_TAP_MS) return;
    this.#tapped = performance.now();
    await this.start();
  }

  /** @param {boolean} [apart] */
  async start(apart) {
    const given = { stats: {}, typed: "", apart };
    if (usesRealDice()) this.#askFaces(given);
    else await this.#roll(given);
  }

  /** @param {Given} given */
  async #roll(given) {
    if (this.#busy) return;
    this.#busy = true;
    this.opener.dataset.waiting = "short";
    delete this.output.dataset.outcome;
    const table = await tableOf(this.opener.dataset.tableOf ?? TRAY);
    const { game, seat } = table.state.head;
    const answer = await ask(
      "book.roll",
      { tables: this.tables, game, seat, ...given },
      table.text,
    );
    delete this.opener.dataset.waiting;
    this.#busy = false;
    if (answer.error) this.#complain(answer.error.message);
    else if (answer.asks) this.#askStat(answer.asks, given);
    else if (answer.rolled) {
      void table.send({ do: "tell", told: answer.rolled.told });
      this.#draw(answer.rolled, given, isHidden(game));
    }
  }

  /** @param {(Node | false)[]} parts */
  #show(...parts) {
    const { box, output, opener } = this;
    const hadFocus = output.contains(document.activeElement);
    output.replaceChildren(...parts.flatMap((part) => part || []));
    if (box && !output.isConnected) {
      for (const other of all(box, ".rolls-result")) other.remove();
      (box.querySelector(":scope > p") ?? one(box, ".rolls-bar")).after(output);
    } else if (!output.isConnected) {
      const again = button("Roll again", () => this.tap(), { class: "primary" });
      const dialog = showDialog(opener.ariaLabel ?? opener.textContent, output, again);
      dialog.addEventListener("close", () => output.remove());
      again.focus();
    } else if (hadFocus) (box ? opener : one(output.parentElement ?? output, ".primary")).focus();
  }

  /** @param {string} message */
  #complain(message) {
    const problem = el("p", { class: "problem", role: "alert" }, message);
    // What was typed stays, to be put right.
    this.#show(...all(this.output, "form"), problem);
    all(this.output, "input")[0]?.focus();
  }

  /**
   * @param {string} stat
   * @param {Given} given
   */
  #askStat(stat, given) {
    const take = (/** @type {string} */ typed) =>
      this.#roll({ ...given, stats: { ...given.stats, [stat]: typed } });
    const chips = LIKELY_STATS.map((each) => button(each, () => take(each)));
    const likely = el("div", { class: "rolls-choices" }, ...chips);
    this.#show(question(`What is your ${stat}?`, "Another number", take, likely));
    chips[LIKELY_STATS.indexOf("0")].focus({ preventScroll: true });
  }

  /** @param {Given} given */
  #askFaces(given) {
    const take = (/** @type {string} */ typed) => this.#roll({ ...given, typed });
    this.#show(question("What do your dice show?", "Faces, in the order thrown", take));
    one(this.output, "input").focus();
  }

  /**
   * @param {BookRoll} rolled
   * @param {Given} given
   * @param {boolean} hidden
   */
  #draw(rolled, given, hidden) {
    const { text, sum, rows, columns } = rolled;
    const open = withoutSecrets(rolled.told);
    const told = hidden ? open : rolled.told;
    const covered = hidden && told.public !== null;
    const quiet = { class: "quiet" };
    const copy = button("Copy", () => copyText(inWords(open, null), copy), quiet);
    const apart = rows.length > 1;
    const total = sum.length > 0 && !covered && el("span", {}, `${sum[0]} = `, el("b", {}, sum[1]));
    this.#show(
      el("div", { class: "rolls-dice fresh" }, drawDice(told.dice), total),
      el("p", { class: "rolls-text", dir: "auto" }, covered ? told.headline : text),
      el("small", {}, told.steps.join(" ")),
      el(
        "div",
        { class: "rolls-choices" },
        copy,
        button("Real dice", () => this.#askFaces({ ...given, typed: "" }), quiet),
        columns > 1 && button(apart ? "One row" : "Each column", () => this.start(!apart), quiet),
      ),
    );
    this.output.dataset.outcome = sum[1] ?? text;
    if (this.box && !covered) light(this.box, Number(this.opener.dataset.first), rolled);
    announce([open.title, open.headline, diceInWords(open.dice)].filter(Boolean).join(". "));
  }
}

/**
 * @param {string} asked
 * @param {string} hint
 * @param {(typed: string) => unknown} take
 * @param {HTMLElement} [choices]
 */
function question(asked, hint, take, choices) {
  const box = el("input", {
    type: "text",
    autocomplete: "off",
    "aria-label": hint,
    placeholder: hint,
  });
  const entry = el("div", { class: "rolls-entry" }, box, el("button", { type: "submit" }, "Roll"));
  const form = el(
    "form",
    { "aria-label": asked },
    el("p", { class: "rolls-text" }, asked),
    choices,
    entry,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    take(box.value);
  });
  return form;
}

/**
 * @param {Element} box
 * @param {number} first The number of this table's first row, where a box has several tables.
 * @param {BookRoll} rolled
 */
function light(box, first, { rows, chances }) {
  for (const each of all(box, "[data-lit]")) delete each.dataset.lit;
  const holders = (/** @type {number} */ row) => all(box, `[data-row="${first + row}"]`);
  chances.forEach((chance, row) => holders(row).at(-1)?.setAttribute("data-chance", chance));
  const lit = rows.flatMap((row, column) =>
    holders(row).filter(({ dataset: { part } }) => rows.length < 2 || !part || +part === column),
  );
  for (const each of lit) {
    each.dataset.lit = "";
    each.closest("tr")?.removeAttribute("hidden");
  }
  // Only the table's own box moves, so the button stays under the thumb.
  const scroller = lit[0]?.closest(".scroll");
  if (!scroller) return;
  const [row, view] = [lit.at(-1) ?? lit[0], scroller].map((each) => each.getBoundingClientRect());
  scroller.scrollBy(
    row.right > view.right || row.left < view.left ? row.left - view.left - view.width / 3 : 0,
    row.top - view.top - Math.max(0, view.height - row.height) / 2,
  );
}
