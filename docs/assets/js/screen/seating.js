/** Taking a seat: the choice of seats, and the ready character that a player's seat offers. */

import { TABLE } from "../state/records.js";
import { button, el } from "../ui/dom.js";

/** @import {Table} from "../state/table.js" */
/** @import {Values} from "../state/types.js" */

/**
 * @typedef {object} SeatKind
 * @property {string} id
 * @property {string} label
 * @property {string} kind
 * @property {{values: Values, lines: string[]}[]} starts
 */

/**
 * The id of the sheet whose seat was last taken, if any. Python goes by the same list.
 * @param {Table} table
 * @param {SeatKind[]} kinds
 */
export function seatTaken({ state: { head, sheets } }, kinds) {
  const kindOf = (/** @type {string} */ id) => (id === TABLE ? TABLE : sheets.get(id)?.kind);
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
    ({ id, kind }) => id !== TABLE && kinds.some((each) => each.kind === kind),
  );
  return [
    el("h2", {}, "Take a seat"),
    ...own.map(({ id, values }) => button(`Play ${values.name || "Unnamed"}`, () => sit(id))),
    ...kinds.map((kind, at) =>
      button(
        kind.kind === TABLE ? `Be the ${kind.label}` : `New ${kind.label}`,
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
 * A copy of an example, starting from one that nobody at the table has.
 * @param {Table} table
 * @param {SeatKind} seat
 * @param {(values: Values) => void} keep
 * @param {() => void} back
 */
export function drawReady({ state: { sheets } }, { label, starts }, keep, back) {
  const company = sheets.get(TABLE)?.values.company ?? [];
  const taken = new Set([...[...sheets.values()].map(({ values }) => values.name), ...company]);
  const free = starts.filter(({ values }) => !taken.has(values.name));
  const offered = free.length ? free : starts;
  let at = Math.floor(Math.random() * offered.length);
  const name = el("input", { type: "text", name: "name", dir: "auto", maxlength: 80 });
  const lines = el("ul", { class: "notes" });
  const show = () => {
    name.value = offered[at].values.name ?? "";
    lines.replaceChildren(...offered[at].lines.map((line) => el("li", {}, line)));
  };
  const another = () => {
    at = (at + 1) % offered.length;
    show();
  };
  show();
  const title = el("span", { class: "label" }, "Name: keep it, or type your own");
  return [
    el("h2", {}, `Your ${label}`),
    el("div", { class: "ready" }, el("label", {}, title, name), lines),
    el(
      "div",
      { class: "toolbar" },
      offered.length > 1 && button("Show me another", another, { "data-step": true }),
      button("Back", back, { class: "quiet" }),
    ),
    button("Play this one", () => keep({ ...offered[at].values, name: name.value }), {
      class: "primary",
      "data-keep": true,
    }),
  ];
}
