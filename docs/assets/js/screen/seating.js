/** Taking a seat. */

import { distinctNames, isolated, PLACE, SHARED } from "../state/records.js";
import { button, el } from "../ui/dom.js";

/** @import {Table} from "../state/table.js" */

/**
 * @typedef {object} SeatKind
 * @property {string} id
 * @property {string} label
 * @property {string} kind
 */

/**
 * The id of the sheet whose seat was last taken, if any. Python goes by the same list.
 * @param {Table} table
 * @param {SeatKind[]} kinds
 */
export function seatTaken({ state: { head, sheets } }, kinds) {
  const kindOf = (/** @type {string} */ id) => (id === SHARED ? SHARED : sheets.get(id)?.kind);
  return head.seat.find((id) => kinds.some(({ kind }) => kind === kindOf(id)));
}

/**
 * @param {Table} table
 * @param {SeatKind[]} kinds
 * @param {(kind: SeatKind) => void} choose
 * @param {(id: string) => void} sit
 */
export function drawSeats({ state }, kinds, choose, sit) {
  const own = [...state.sheets.values()].filter(
    ({ id, kind }) => id !== SHARED && kinds.some((each) => each.kind === kind),
  );
  const begun = state.sheets.get(SHARED)?.values[PLACE] && !state.head.seat.length;
  return [
    el("h2", {}, "Take a seat"),
    ...(begun
      ? [el("p", {}, "The adventure is ready. Its scene opens once you have a seat.")]
      : []),
    ...[...distinctNames(own)].map(([id, name]) => button(`Play ${isolated(name)}`, () => sit(id))),
    ...kinds.map((kind, at) =>
      button(
        kind.kind === SHARED ? `Be the ${kind.label}` : `New ${kind.label}`,
        () => choose(kind),
        {
          "data-seat": kind.id,
          class: at ? null : "primary",
        },
      ),
    ),
  ];
}

/**
 * In the middle of the table, a seat with secrets shows nothing until its owner has the device.
 * @param {Table} table
 * @param {string} seat
 * @param {() => void} lift
 */
export function drawCover({ state }, seat, lift) {
  const name = isolated(distinctNames(state.sheets.values()).get(seat) ?? "the GM");
  const marks = { class: "primary", "data-lift": true };
  return [el("h2", {}, `Pass the device to ${name}`), button(`I’m ${name}`, lift, marks)];
}
