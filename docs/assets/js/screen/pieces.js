/** Drawing the pieces of a screen. They are the same for every game. */

import { drawDie, drawHeading } from "../turn/result.js";
import { el } from "../ui/dom.js";

/** @import {Piece, Row} from "../messages.js" */

const MOST_PIPS = 8;

/** @type {WeakMap<Element, string>} What each row and piece was drawn from. */
const sources = new WeakMap();

/**
 * A tap changes few pieces, and laying out the others again would cost most of a frame.
 * @param {HTMLElement} body
 * @param {Row[]} rows
 * @param {(piece: Piece) => void} tap
 */
export function drawRows(body, rows, tap) {
  const shapes = rows.map((row) => ({ ...row, pieces: row.pieces.map(({ kind }) => kind) }));
  patch(body, shapes, drawRow);
  rows.forEach(({ heading, pieces }, at) => {
    const row = body.children[at];
    drawPieces(heading ? row.children[1] : row, pieces, tap);
  });
}

/**
 * @param {Element} holder
 * @param {Piece[]} pieces
 * @param {(piece: Piece) => void} tap
 * @param {string[]} [changed] The labels of those that the last result changed.
 */
export function drawPieces(holder, pieces, tap, changed = []) {
  patch(holder, pieces, (piece) => drawPiece(piece, tap));
  pieces.forEach(({ label }, at) =>
    holder.children[at].toggleAttribute("data-changed", changed.includes(label)),
  );
}

/**
 * @template T
 * @param {Element} holder
 * @param {T[]} items
 * @param {(item: T) => Element} draw
 */
function patch(holder, items, draw) {
  const old = [...holder.children];
  items.forEach((item, at) => {
    const source = JSON.stringify(item);
    if (old[at] && sources.get(old[at]) === source) return;
    const element = draw(item);
    sources.set(element, source);
    if (old[at]) old[at].replaceWith(element);
    else holder.append(element);
  });
  for (const spare of old.slice(items.length)) spare.remove();
}

/** @param {{heading: string, columns: number, pieces: string[]}} shape The kinds of its pieces. */
function drawRow({ heading, columns, pieces }) {
  const grid = el("div", { class: columns ? "piece-grid" : "piece-line" });
  const headed = columns > 1 && pieces[0] === "die" && pieces[1] !== "die";
  if (columns)
    grid.style.gridTemplateColumns = `${headed ? "auto" : ""} repeat(${columns - Number(headed)}, minmax(0, 1fr))`;
  if (!heading) return grid;
  return el("div", { role: "group", "aria-label": heading }, drawHeading(heading), grid);
}

/**
 * @param {Piece} piece
 * @param {(piece: Piece) => void} tap
 */
function drawPiece(piece, tap) {
  const { kind, label, value, note, on, pips, sides, dim } = piece;
  const live = Object.keys(piece.tap).length > 0;
  const figure = sides ? drawDie(sides, value || String(sides)) : value && el("b", {}, value);
  const words = el("span", {}, label, note && el("small", {}, ` ${note}`));
  const element = el(
    live ? "button" : "div",
    {
      class: `piece ${kind}-piece`,
      type: live && "button",
      "aria-pressed": live && on !== null && String(on),
      "data-on": on,
      "data-dim": dim,
      "data-key": `${kind} ${label}`,
      // Selecting is quick work, so it has no guard against a double tap.
      "data-step": "select" in piece.tap,
    },
    figure,
    pips.length > 0 && drawPips(pips[0], pips[1]),
    words,
  );
  if (live) element.addEventListener("click", () => tap(piece));
  return element;
}

/**
 * @param {number} left
 * @param {number} most
 */
function drawPips(left, most) {
  const [count, words] = [Math.max(left, most), `${left} of ${most}`];
  if (count > MOST_PIPS || !count) return el("b", {}, words);
  const pips = Array.from({ length: count }, (_, at) => el("i", { "data-full": at < left }));
  return el("span", { class: "pips", role: "img", "aria-label": words }, ...pips);
}
