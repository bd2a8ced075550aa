/** Keeping a screen steady: redrawing only what changed, fitting it, and keeping the focus. */

import { all } from "../ui/dom.js";

/** What a screen gives up, in order, rather than scroll: its result's size, its top, its chips. */
const SQUEEZES = ["data-tight", "data-slim", "data-bare"];
/** With less room than this for its middle, as under large text, the whole page scrolls instead. */
const FEWEST_LINES = 14;

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Draw a part again only if what it shows has changed.
 * @param {HTMLElement} part
 * @param {unknown} shows All that `draw` reads, and all that its buttons read when tapped.
 * @param {() => Node[]} draw
 */
export function fill(part, shows, draw) {
  const key = JSON.stringify(shows);
  if (drawn.get(part) === key) return;
  drawn.set(part, key);
  part.replaceChildren(...draw());
}

/** @param {HTMLElement} part Something else is about to draw in it. */
export function forgetFilling(part) {
  drawn.delete(part);
}

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} middle The part that would scroll.
 * @param {boolean} squeezable
 */
export function fit(screen, middle, squeezable) {
  for (const each of [...SQUEEZES, "data-flowing"]) screen.removeAttribute(each);
  const line = parseFloat(getComputedStyle(screen).fontSize);
  if (screen.toggleAttribute("data-flowing", middle.clientHeight < FEWEST_LINES * line)) return;
  for (const each of squeezable ? SQUEEZES : [])
    if (middle.scrollHeight > middle.clientHeight) screen.setAttribute(each, "");
}

/**
 * The button that had the focus has been redrawn: pass it to its like, or else to the first.
 * @param {HTMLElement} screen
 * @param {string | undefined} key
 */
export function refocus(screen, key) {
  const buttons = all(screen, "button").filter((each) => each.offsetParent);
  const next =
    buttons.find((each) => key && each.dataset.key === key) ??
    buttons.find((each) => each.matches(".screen-body *, [data-go]"));
  next?.focus({ preventScroll: true });
}
