/** Messages that outlast a page: they stay until they are dismissed or replaced. */

import { button, el, one } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();
const area = one(document, "#notices");

// The page leaves this much room above itself, so that whatever a notice covers can scroll clear.
new ResizeObserver(() => {
  const height = area.offsetHeight ? `${area.offsetHeight}px` : "";
  document.documentElement.style.setProperty("--notices", height);
}).observe(area);

/**
 * @param {object} notice
 * @param {string} notice.id A notice replaces the one with the same id.
 * @param {string} notice.text
 * @param {{label: string, run: () => unknown}[]} [notice.actions]
 * @param {boolean} [notice.lasting] It cannot be dismissed.
 */
export function notify({ id, text, actions = [], lasting = false }) {
  const element = el(
    "div",
    { class: "notice", "data-notice": id },
    el("p", {}, text),
    ...actions.map(({ label, run }) => button(label, run)),
    !lasting && button("×", () => dismiss(id), { class: "quiet close", "aria-label": "Dismiss" }),
  );
  dismiss(id);
  shown.set(id, element);
  area.append(element);
}

/** @param {string} id */
export function dismiss(id) {
  shown.get(id)?.remove();
  shown.delete(id);
}
