/** The list of what a page offers to pin. Pins are saved like sheets, so they export with them. */

import { tableOf } from "../saves/this-phone.js";
import { pinAt } from "../state/commands.js";
import { PINS } from "../state/records.js";
import { all, announce, el, one, showDialog } from "../ui/dom.js";
import { pageAddress } from "../ui/site.js";

/** @import {Table} from "../state/table.js" */

const HEADINGS = "main > :is(h1, h2, h3)";
const BOXES = ":is(.tables, .rolls, .drawn, .roller)[id]:not(.spoilers:not([open]) *)";

export async function openPins() {
  const content = one(document, "[data-pinnable]");
  const table = await tableOf(PINS);
  if (document.querySelector(".pins")) return;
  const parts = all(content, `${HEADINGS}, ${BOXES}`);
  const rows = parts.map((part) => drawRow(table, content.dataset.pinnable ?? "", part));
  const list = el("div", { class: "pins" }, ...rows);
  const screen = el("a", { href: pageAddress("tools/my-screen/").href }, "Open My screen");
  showDialog("Pin to My screen", list, el("div", { class: "toolbar" }, screen));
  // The list opens at what is being read.
  const reading = rows[parts.findIndex((part) => part.getBoundingClientRect().bottom > 0)];
  (reading ?? rows.at(-1))?.querySelector("input")?.focus();
}

/**
 * @param {Table} table
 * @param {string} page
 * @param {HTMLElement} part
 */
function drawRow(table, page, part) {
  const [name, kind] = describe(part);
  const address = part.matches("h1") ? page : `${page}#${part.id}`;
  const box = el("input", { type: "checkbox", value: part.id });
  box.toggleAttribute("checked", Boolean(pinAt(table.state, address)));
  box.addEventListener("change", () => toggle(table, address, name));
  const words = el("span", { dir: "auto" }, name, " ", el("small", {}, kind));
  return el("label", { class: "toggle", "data-rank": part.localName }, box, words);
}

/**
 * Its name, and what kind of thing it is.
 * @param {HTMLElement} part
 */
function describe(part) {
  const text = (/** @type {string} */ selector) => part.querySelector(selector)?.textContent;
  if (part.matches(HEADINGS)) return [part.textContent, part.matches("h1") ? "The whole page" : ""];
  if (part.matches(".roller")) return [text(".roll-it span") ?? "", "Roller"];
  const kind = part.matches(".drawn") ? "Figure" : "move" in part.dataset ? "Move" : "Table";
  return [text("figcaption") ?? part.ariaLabel ?? "", kind];
}

/**
 * @param {Table} table
 * @param {string} address
 * @param {string} name
 */
export async function toggle(table, address, name) {
  const { entry } = await table.send({ do: "pin", name, address });
  if (entry) announce(entry.title);
}
