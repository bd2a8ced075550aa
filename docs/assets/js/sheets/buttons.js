/** What can be done with a whole sheet. */

import { readingsOf } from "../state/commands.js";
import { announce, button, el } from "../ui/dom.js";
import { fetchPlace } from "../ui/navigation.js";
import { printAlone } from "../ui/printing.js";
import { pageAddress } from "../ui/site.js";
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
    button("Print", () => printSheets([card], card.element)),
    button("Delete", async () => {
      if (await remove()) announce(`${card.name} deleted. Undo brings it back.`);
    }),
  );
  ignoreDoubleTaps(buttons);
  return buttons;
}

/**
 * @param {Card[]} cards
 * @param {HTMLElement} holder It prints as it stands if the blank sheet cannot be had.
 */
export async function printSheets(cards, holder) {
  const { game, state } = cards[0].table;
  const blank = await fetchPlace(pageAddress(`${game}/blank-sheet/`));
  const paper = blank && (await import("../paper/filled.js"));
  printAlone((paper && (await paper.addPrintout(cards, blank, readingsOf(state)))) ?? holder);
}
