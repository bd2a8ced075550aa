/** My screen: the pinned parts of any pages, live and side by side. */

import { undoButton } from "../turn/log.js";
import { tableOf } from "../saves/this-phone.js";
import { PINS } from "../state/records.js";
import { all, button, el, one } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { fetchSection, rehome } from "../ui/sections.js";
import { gameTitles, pageAddress } from "../ui/site.js";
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
  element.append(list, empty, el("div", { class: "toolbar tool" }, undo));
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
  const asked = pageAddress(/^((?!%2e)[\w%-][\w%.~-]*\/)+$/i.test(path) ? path : "missing/");
  asked.hash = anchor ?? "";
  const section = await fetchSection(asked);
  const source = section?.address ?? asked;
  const game = section?.page.documentElement.dataset.game;
  // A table's caption may have changed since it was pinned.
  const caption = section?.start.matches(".tables") && section.start.querySelector("figcaption");
  const title = caption ? caption.textContent : name;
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
      el("a", { href: source.href }, title),
      " ",
      el("small", {}, gameTitles().get(game ?? "")),
    ),
    ...(section
      ? await drawParts(section)
      : [el("p", {}, "This is no longer on the site, or not stored for offline use.")]),
    el(
      "div",
      { class: "toolbar tool" },
      button("Unpin", unpin, { "aria-label": `Unpin ${title}` }),
      section?.page.querySelector("[data-table-view]"),
    ),
  );
  rehome(panel, source);
  return panel;
}

/** @param {{address: URL, start: Element, parts: Element[]}} section */
async function drawParts({ address, start, parts }) {
  // A play screen needs a whole page to itself.
  if (!parts.length || parts.some((part) => part.closest("[data-play]")))
    return [el("p", { class: "tool" }, el("a", { href: address.href }, "Open it on its own page"))];
  if (!start.matches(".roller")) return parts;
  start.setAttribute("data-pinned", "");
  const link = start.querySelector(".roller-title a")?.getAttribute("href") ?? "";
  const rule = await fetchSection(new URL(link, address));
  const onPaper = el("div", { class: "on-paper" }, ...(rule?.parts ?? []));
  for (const tool of all(onPaper, ".roller, .sheets, .log, [data-play]")) tool.remove();
  rehome(onPaper, rule?.address ?? address);
  return [start, onPaper];
}
