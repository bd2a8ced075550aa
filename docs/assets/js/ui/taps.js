/** One tap, one action: a second tap that lands right after the first is the same tap. */

import { all, around } from "./dom.js";

export const DOUBLE_TAP_MS = 300;

/**
 * Ignore a second tap on any button inside `element`, but count every tap on plus and minus.
 * @param {HTMLElement} element
 */
export function ignoreDoubleTaps(element) {
  let resting = false;
  const rest = (/** @type {boolean} */ now) => {
    resting = now;
    element.toggleAttribute("data-resting", now);
    for (const each of all(element, "button:not([data-step], [data-blocked])"))
      each.ariaDisabled = now ? "true" : null;
  };
  // What the first tap drew may now lie under the finger, so the new buttons rest too.
  new MutationObserver(() => resting && rest(true)).observe(element, {
    childList: true,
    subtree: true,
  });
  const onClick = (/** @type {MouseEvent} */ event) => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || !around(event, "button:not([data-step])")) return;
    if (resting) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    rest(true);
    setTimeout(() => rest(false), DOUBLE_TAP_MS);
  };
  element.addEventListener("click", onClick, true);
}
