/** Taking a section out of another page, to show it in this one. */

import { all } from "./dom.js";

/**
 * A table or roller itself, or all that lies under a heading.
 * @param {Document} page
 * @param {string | undefined} anchor
 */
export function partsOf(page, anchor) {
  const start = anchor ? page.getElementById(anchor) : page.querySelector("h1");
  if (!start?.matches("h1, h2, h3")) return start ? [start] : [];
  const end = start.matches("h2") ? "h2, .credit" : "h2, h3, .credit";
  const parts = [];
  for (
    let next = start.nextElementSibling;
    next && !next.matches(end);
    next = next.nextElementSibling
  )
    parts.push(next);
  return parts;
}

/**
 * Make its links lead where they did, and keep its ids from clashing with this page's.
 * @param {HTMLElement} section
 * @param {URL} source
 */
export function rehome(section, source) {
  for (const link of all(section, "a[href]"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", source).href);
  for (const part of all(section, "[id]")) part.removeAttribute("id");
}
