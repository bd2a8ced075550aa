/** Taking a section out of another page, to show it in this one. */

import { all, el } from "./dom.js";
import { fetchPlace } from "./navigation.js";
import { anchorOf } from "./site.js";

// A play screen keeps the anchors of the parts that went to the Table page.
const SIGNPOSTS = ".moved a, [data-anchors] a:not([href^='#'])";
const PAGE_END = ".read-next, .credit";

/**
 * What an address names, wherever it has moved to. Null if it is gone, or cannot be fetched.
 * @param {URL} asked
 */
export async function fetchSection(asked) {
  const found = await fetchPlace(asked, SIGNPOSTS);
  if (!found) return null;
  const { page, address } = found;
  const start = address.hash ? page.getElementById(anchorOf(address)) : page.querySelector("h1");
  return start && { page, address, start, parts: partsOf(start) };
}

/**
 * All that lies under a heading, a row with its table's head, or else the thing itself.
 * @param {Element} start
 */
function partsOf(start) {
  if (start.matches("h1")) return following(start, PAGE_END).map(demoted);
  if (start.matches("h2, h3, h4")) {
    const peers = ["h2", "h3", "h4"].filter((tag) => tag <= start.localName);
    return following(start, `${peers}, .spoilers, ${PAGE_END}`);
  }
  if (start.matches("dt")) return [el("dl", {}, start, ...following(start, "dt"))];
  if (start.matches("div:empty")) return following(start, PAGE_END).slice(0, 1);
  const figure = start.closest("figure");
  if (!figure) return [start];
  for (const row of all(figure, "tbody tr")) if (!row.contains(start)) row.remove();
  return [figure];
}

/**
 * @param {Element} start
 * @param {string} end
 */
function following(start, end) {
  const parts = [];
  let next = start.nextElementSibling;
  for (; next && !next.matches(end); next = next.nextElementSibling)
    if (!next.matches(".moved")) parts.push(next);
  return parts;
}

/**
 * A whole page stands under one h2 here, so its own headings go down a level.
 * @param {Element} part
 */
function demoted(part) {
  if (!part.matches("h2, h3")) return part;
  const tag = part.matches("h2") ? "h3" : "h4";
  return el(tag, { class: part.getAttribute("class") }, ...part.childNodes);
}

/**
 * Make its links and pictures lead where they did, and keep its ids from clashing with this page's.
 * @param {HTMLElement} section
 * @param {URL} source
 */
export function rehome(section, source) {
  for (const link of all(section, "a[href]"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", source).href);
  for (const shown of all(section, "[src]"))
    shown.setAttribute("src", new URL(shown.getAttribute("src") ?? "", source).href);
  for (const part of all(section, "[id]")) part.removeAttribute("id");
}
