/** Drawing who is in a scene, and the question of how many players they face. */

import { drawPieces } from "../screen/pieces.js";
import { button, el } from "../ui/dom.js";
import { caption } from "./scene.js";

/** @import {CastCard, Member, Piece} from "../messages.js" */

const USUAL_PARTIES = [1, 2, 3, 4, 5, 6];

/**
 * @param {CastCard[]} cast
 * @param {Member[]} members
 * @param {object} hands
 * @param {string} hands.seat
 * @param {boolean} hands.hidden
 * @param {(piece: Piece) => void} hands.tap
 * @param {(sheet: string) => unknown} [hands.sit] Where nobody is the GM, the cast are seats.
 */
export function drawCast(cast, members, { seat, hidden, tap, sit }) {
  const cards = cast.map(({ sheet, member: name, scaled, pieces: [card, ...moves] }, at) => {
    // Copies of one member are described once.
    const member = cast[at - 1]?.member === name ? null : members.find((e) => e.name === name);
    const [top, row] = [el("div", { class: "piece-grid" }), el("div", { class: "piece-line" })];
    drawPieces(top, [card], tap);
    drawPieces(row, moves, tap);
    if (sit && sheet !== seat) row.append(button(`Play ${card.label}`, () => sit(sheet)));
    const numbers = !hidden && [member?.numbers, scaled].map((e) => e && el("small", {}, e));
    const about = member && el("p", {}, member.role, " ", ...(numbers || []));
    return el("div", { class: "cast-card" }, top, about, row);
  });
  return cards.length ? [caption("In this scene"), ...cards] : [];
}

/**
 * @param {number[]} claimed The sizes that the adventure was written for. Others may play it too.
 * @param {number} now
 * @param {(count: number) => unknown} choose
 */
export function drawParty(claimed, now, choose) {
  const sizes = [...new Set([...USUAL_PARTIES, ...claimed])].sort((one, other) => one - other);
  const size = (/** @type {number} */ count) =>
    button(String(count), () => choose(count), {
      "aria-pressed": String(count === now),
      "data-players": count,
      "data-key": `players ${count}`,
    });
  const question = "How many players?";
  return el(
    "div",
    { class: "scene-sizes", role: "group", "aria-label": question },
    caption(question),
    ...sizes.map(size),
  );
}
