/** My screen: the pinned parts of any pages, live and side by side. */

import { undoButton } from "../play/log.js";
import { tableOf } from "../saves/this-phone.js";
import { PINS } from "../state/records.js";
import { all, button, el, one } from "../ui/dom.js";
import { fetchPage, pageSignal } from "../ui/navigation.js";
import { gameTitles, ROOT } from "../ui/site.js";
import { toggle } from "./pins.js";

/** @import {Table} from "../state/table.js" */
/** @import {Sheet} from "../state/types.js" */

/**
 * @param {HTMLElement} element
 * @param {(root: ParentNode) => Promise<unknown>} mountParts
 */
export async function mount(element, mountParts) {
  const table = await tableOf(PINS);
  const list = el("div", { class: "pinned" });
  const empty = el("p", {}, "Nothing is pinned yet.");
  const undo = undoButton(table);
  /** @type {Map<string, Promise<HTMLElement>>} */
  const panels = new Map();
  const draw = async () => {
    for (const pin of table.state.sheets.values())
      if (!panels.has(pin.id)) panels.set(pin.id, drawPanel(table, pin, undo));
    await Promise.all(panels.values());
    const drawn = await Promise.all([...table.state.sheets.keys()].map((id) => panels.get(id)));
    list.replaceChildren(...drawn.flatMap((panel) => panel ?? []));
    empty.hidden = table.state.sheets.size > 0;
    await mountParts(list);
  };
  element.append(list, empty, el("div", { class: "toolbar" }, undo));
  table.watch(draw, pageSignal());
  await draw();
}

/**
 * @param {Table} table
 * @param {Sheet} pin
 * @param {HTMLElement} undo
 */
async function drawPanel(table, { values: { name = "", address = "" } }, undo) {
  // An imported pin could name any address, so only a path inside the site is followed.
  const [path, anchor] = String(address).split("#");
  const source = new URL(/^([\w-]+\/)+$/.test(path) ? path : "missing/", ROOT);
  const page = await fetchPage(source);
  const parts = page ? partsOf(page, anchor) : [];
  const game = page?.documentElement.dataset.game;
  const unpin = () => {
    void toggle(table, address, name);
    one(undo, "button").focus({ preventScroll: true });
  };
  const panel = el(
    "section",
    { "data-game": game },
    el(
      "h2",
      {},
      el("a", { href: anchor ? `#${anchor}` : "./" }, name),
      " ",
      el("small", {}, gameTitles().get(game ?? "")),
    ),
    ...(parts.length
      ? parts
      : [el("p", {}, "This is no longer on the site, or not stored for offline use.")]),
    el(
      "div",
      { class: "toolbar tool" },
      button("Unpin", unpin, { "aria-label": `Unpin ${name}` }),
      page?.querySelector("[data-table-view]"),
    ),
  );
  for (const link of all(panel, "a[href]"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", source).href);
  for (const part of all(panel, "[id]")) part.removeAttribute("id");
  return panel;
}

/**
 * A table or roller itself, or all that lies under a heading.
 * @param {Document} page
 * @param {string | undefined} anchor
 */
function partsOf(page, anchor) {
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
