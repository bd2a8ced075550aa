/** What the seat sees: Python's screen for what is selected, with the last one kept for a restart. */

import { ask } from "../python/python.js";
import { atTable } from "../state/commands.js";
import { SCRATCH } from "../state/scratch.js";
import { recall, remember } from "../ui/preferences.js";

/** @import {Offer, Piece, Screen, Tap} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Values} from "../state/types.js" */

/** @param {Table} table */
const keptAs = ({ game, place }) => `screen:${game}/${place.id}`;

/** @param {Table} table */
export function lastScreen(table) {
  return recall(keptAs(table), /** @type {Values} */ ({}));
}

export class View {
  /** @type {Screen | null} */
  screen = null;
  problem = "";
  /** @type {Promise<unknown>} Settles when the screen has caught up with the table. */
  settled = Promise.resolve();
  /** How many seats this device has. It stays known while the screen changes hands. */
  seats = 0;
  /** @type {Record<string, Values>} By seat, with "" for what they share. */
  #selections = {};
  /** @type {Piece[]} The meters as they were before the last result. */
  #before = [];
  /** @type {string[]} */
  #keeps = [];
  #seat = "";
  #asked = 0;

  /**
   * @param {HTMLElement} element
   * @param {Table} table
   * @param {() => void} draw
   */
  constructor(element, table, draw) {
    this.element = element;
    this.table = table;
    this.draw = draw;
    const { screen, selections = {}, keeps } = lastScreen(table);
    if (!screen?.next) return;
    [this.screen, this.#selections, this.#keeps] = [screen, selections, keeps];
    [this.#seat, this.seats] = [screen.seat, screen.seats.length];
  }

  get selected() {
    return { ...this.#selections[this.#seat], ...this.#selections[""] };
  }

  /** The labels of the meters that the last result changed. */
  get changed() {
    const reading = (/** @type {Piece} */ { value, pips }) => `${value} ${pips}`;
    const was = new Map(this.#before.map((meter) => [meter.label, reading(meter)]));
    const differs = (/** @type {Piece} */ e) => (was.get(e.label) ?? reading(e)) !== reading(e);
    return (this.screen?.meters ?? []).filter(differs).map(({ label }) => label);
  }

  /** @param {Offer[]} offers Of More, or of a menu. */
  async allowed(offers) {
    if (!offers.length) return offers;
    const request = { ...atTable(this.table.state), seat: this.#seat, offers };
    const answer = await ask("play.allowed", request, this.table.text);
    return answer.error ? [] : answer.offers;
  }

  /** @param {Tap} tap */
  select({ select, keeps = [], shared }) {
    const owner = shared ? "" : this.#seat;
    this.#selections[owner] = { ...this.#selections[owner], ...select };
    this.#keeps = [...new Set([...this.#keeps, ...keeps])];
    this.refresh(this.#seat);
  }

  /** What was selected for one scene is no guide to the next. */
  forget() {
    this.#selections = {};
    this.refresh(this.#seat);
  }

  /** A roll has used the selection, of which only what was rolled stays. */
  spend() {
    this.#before = this.screen?.meters ?? [];
    for (const owner of [this.#seat, ""]) {
      const selected = Object.entries(this.#selections[owner] ?? {});
      const kept = selected.filter(([name]) => this.#keeps.includes(name));
      this.#selections[owner] = Object.fromEntries(kept);
    }
  }

  /** @param {string} seat Empty while none is taken. */
  refresh(seat) {
    if (seat !== this.#seat) [this.#seat, this.#before, this.screen] = [seat, [], null];
    const [asked, { table }, selected] = [++this.#asked, this, this.selected];
    this.element.toggleAttribute("data-updating", Boolean(seat));
    if (!seat) {
      this.seats = 0;
      return;
    }
    const request = { ...atTable(table.state), selected };
    this.settled = ask("play.screen", request, table.text).then((answer) => {
      if (asked !== this.#asked) return this.settled;
      this.screen = answer.error ? null : answer.screen;
      this.seats = this.screen?.seats.length ?? 0;
      this.problem = answer.error?.message ?? "";
      delete this.element.dataset.updating;
      this.draw();
      const last = { screen: this.screen, selections: this.#selections, keeps: this.#keeps };
      if (table.place.id !== SCRATCH) setTimeout(() => remember(keptAs(table), last));
      return undefined;
    });
  }
}
