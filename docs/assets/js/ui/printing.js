/** Printing one part of a page, without the rest. */

import { all } from "./dom.js";

/** @param {HTMLElement | null} part With none, the whole page prints. */
export function printAlone(part) {
  restore(part);
  part?.setAttribute("data-printed-alone", "");
  print();
}

/** @param {HTMLElement | null} [kept] */
function restore(kept) {
  for (const part of all(document, "[data-printed-alone]")) delete part.dataset.printedAlone;
  for (const printout of all(document, ".printout")) if (printout !== kept) printout.remove();
}

// A phone lays out the paper after print() has returned, so the mark stays until the next touch.
for (const name of ["pointerdown", "keydown", "popstate"])
  addEventListener(name, () => document.querySelector("[data-printed-alone]") && restore(), true);
