/** The board, for one device in the middle: everybody's public meters, and the last result. */

import { ask } from "../python/python.js";
import { atTable } from "../state/commands.js";
import { drawDice } from "../turn/result.js";
import { withoutSecrets } from "../turn/secrets.js";
import { button, el } from "../ui/dom.js";
import { fill } from "./layout.js";
import { drawPieces } from "./pieces.js";

/** @import {Card, OpenRoll} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {State} from "../state/types.js" */

const ROOM = matchMedia("screen and (min-width: 46em)");

export class Board {
  /** @type {Card[]} */
  #cards = [];
  /** @type {State | undefined} What Python was last asked about. */
  #asked;
  #news = el("div", { class: "board-news" });
  #list = el("div", { class: "board-cards" });
  element = el("section", { class: "board", "aria-label": "The board" }, this.#news, this.#list);

  /**
   * @param {Table} table
   * @param {{sit: (seat: string) => void, redraw: () => void}} hands
   * @param {AbortSignal} signal
   */
  constructor(table, hands, signal) {
    this.table = table;
    this.hands = hands;
    ROOM.addEventListener("change", hands.redraw, { signal });
  }

  /** @param {number} seats How many are on this device. */
  static fits(seats) {
    return seats > 1 && ROOM.matches;
  }

  /**
   * @param {string} seat Whose screen stands beside it.
   * @param {string[]} asked The seats that the last result is waiting for.
   */
  draw(seat, asked) {
    const { state, text } = this.table;
    if (state !== this.#asked) {
      this.#asked = state;
      this.element.dataset.updating = "";
      void ask("play.board", atTable(state), text).then((answer) => {
        if (state !== this.#asked) return;
        this.#cards = answer.error ? [] : answer.cards;
        delete this.element.dataset.updating;
        this.hands.redraw();
      });
    }
    const { open } = state.head;
    fill(this.#news, open?.id ?? "", () => drawNews(open));
    fill(this.#list, [this.#cards, seat, asked], () =>
      this.#cards.map((card) => this.#drawCard(card, seat, asked.includes(card.seat))),
    );
  }

  /**
   * @param {Card} card
   * @param {string} current
   * @param {boolean} asked
   */
  #drawCard({ seat, name, line, meters, pieces }, current, asked) {
    const marks = { "aria-pressed": String(seat === current), "data-card-of": seat };
    const title = button("", () => this.hands.sit(seat), marks);
    title.append(
      el("span", { class: "card-name", dir: "auto" }, name),
      el("small", {}, ` ${line}`),
    );
    const [row, list] = [el("div", { class: "screen-meters" }), el("div", { class: "piece-grid" })];
    drawPieces(row, meters, () => undefined);
    drawPieces(list, pieces, () => undefined);
    const flag = asked && el("strong", { class: "board-asked" }, "Your answer");
    return el("div", { class: "board-card" }, flag, title, row, list);
  }
}

/** @param {OpenRoll | null} roll */
function drawNews(roll) {
  if (!roll) return [el("p", {}, "Tap a card to act as that character.")];
  const { title, headline, dice } = withoutSecrets(roll.told);
  return [
    // For those who sit across the table.
    el("strong", { class: "across", "aria-hidden": "true" }, headline),
    el("strong", {}, headline),
    ...(dice.length ? [drawDice(dice)] : []),
    el("p", {}, title),
  ];
}
