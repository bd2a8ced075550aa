/** A number that its field refuses is marked there, and the sheet keeps the one that it had. */

import { all, el } from "../ui/dom.js";
import { fits, numberIn } from "../ui/numbers.js";

/** @type {WeakMap<EventTarget, unknown>} What each box held before the typing began. */
const standing = new WeakMap();
let marks = 0;

/**
 * On the way to a refused 12 a box holds a 1, so keystrokes must not be noted.
 * @param {HTMLElement} root
 */
export function noteNumbers(root) {
  for (const box of numberBoxes(root)) if (fits(box)) standing.set(box, numberIn(box));
}

/**
 * The number to save for a box.
 * @param {HTMLInputElement} box
 */
export function accepted(box) {
  return fits(box) || !standing.has(box) ? numberIn(box) : standing.get(box);
}

/** @param {HTMLElement} root */
export function markRefusals(root) {
  for (const box of numberBoxes(root)) {
    const field = /** @type {HTMLElement} */ (box.closest("[data-field]"));
    const mark = field.querySelector(".problem");
    if (fits(box)) {
      mark?.remove();
      box.removeAttribute("aria-invalid");
      box.removeAttribute("aria-describedby");
    } else if (!mark) {
      const id = `refusal-${++marks}`;
      const words = `${field.dataset.label} ${box.dataset.demand} It was not saved.`;
      box.parentElement?.after(el("p", { class: "problem", role: "alert", id }, words));
      box.setAttribute("aria-invalid", "true");
      box.setAttribute("aria-describedby", id);
    }
  }
}

/** @param {HTMLElement} root */
function numberBoxes(root) {
  return /** @type {HTMLInputElement[]} */ (all(root, "input[data-demand]"));
}
