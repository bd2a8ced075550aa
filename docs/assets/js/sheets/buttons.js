/** What can be done with a whole sheet. */

import { all, announce, button, el } from "../ui/dom.js";
import { ignoreDoubleTaps } from "../ui/taps.js";

/** @import {Sheet} from "../state/types.js" */
/** @import {Card} from "./card.js" */

/**
 * @param {Card} card
 * @param {(sheet: Sheet) => unknown} copy
 * @param {() => Promise<boolean>} remove Tells whether it was done.
 */
export function sheetButtons(card, copy, remove) {
  const current = () => [card.table.state.sheets.get(card.id) ?? []].flat();
  const share = button("Share", async () =>
    (await import("../saves/share.js")).share(card.name, current()),
  );
  const file = button("Export", async () =>
    (await import("../saves/export.js")).exportSheets(card.name, current()),
  );
  card.telling.push(share, file);
  const buttons = el(
    "div",
    { class: "toolbar tool" },
    button("Copy", () => current().map(copy)),
    share,
    file,
    button("Print", () => printAlone(card.element)),
    button("Delete", async () => {
      if (await remove()) announce(`${card.name} deleted. Undo brings it back.`);
    }),
  );
  ignoreDoubleTaps(buttons);
  return buttons;
}

/** @param {HTMLElement} card */
function printAlone(card) {
  unmarkPrinted();
  card.dataset.printedAlone = "";
  // A phone lays out the paper after print() has returned, so the mark stays until the next touch.
  for (const name of ["pointerdown", "keydown"])
    addEventListener(name, unmarkPrinted, { once: true });
  print();
}

export function unmarkPrinted() {
  for (const card of all(document, "[data-printed-alone]")) delete card.dataset.printedAlone;
}
