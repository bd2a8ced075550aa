/** What can be done with a whole sheet. */

import { announce, button, el } from "../ui/dom.js";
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
  const buttons = el(
    "div",
    { class: "toolbar tool" },
    button("Copy", () => current().map(copy)),
    button("Share", async () => (await import("../saves/share.js")).share(card.name, current())),
    button("Export", async () =>
      (await import("../saves/export.js")).exportSheets(card.name, current()),
    ),
    button("Delete", async () => {
      if (await remove()) announce(`${card.name} deleted. Undo brings it back.`);
    }),
  );
  ignoreDoubleTaps(buttons);
  return buttons;
}
