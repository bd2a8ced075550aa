/** What a GM reaches for in play: a box of notes, and the random tables of every page. */

import { fill } from "../screen/layout.js";
import { HOUSE_RULES } from "../state/records.js";
import { el, fromTree } from "../ui/dom.js";
import { drawBox } from "./box.js";
import { following } from "./reader.js";

/** @import {PrepTable} from "../messages.js" */
/** @import {Reader} from "./reader.js" */

/**
 * @param {Reader} reader
 * @param {AbortSignal} signal
 */
export function drawDesk(reader, signal) {
  const { pages } = reader;
  const hints = { rows: 3, placeholder: "Names, debts and promises" };
  const { box, problem } = drawBox(pages, pages.notes, hints, signal);
  const tables = el("div", { class: "prep-tables" });
  const ids = () => [...pages.sheets.map(({ id }) => id), HOUSE_RULES];
  const update = following(
    tables,
    async () => (await Promise.all(ids().map((id) => reader.read(id)))).flatMap((e) => e.tables),
    (all) =>
      fill(tables, all, () => (all.length ? [caption("Your random tables"), ...all.map(row)] : [])),
  );
  // A result opens under its table, which may be the last thing in view.
  const reveal = new MutationObserver((changes) => {
    const { target } = changes[changes.length - 1];
    if (target instanceof Element) target.parentElement?.scrollIntoView({ block: "nearest" });
  });
  reveal.observe(tables, { subtree: true, attributeFilter: ["data-outcome"] });
  pages.watch(update, signal);
  update();
  const notes = el("div", {}, el("label", {}, caption("Your notes"), box), problem);
  return el("div", { class: "prep-desk" }, notes, tables);
}

/** @param {string} words */
export function caption(words) {
  return el("small", { class: "prep-caption" }, words);
}

/** @param {PrepTable} table */
function row({ title, button }) {
  const bar = el("div", { class: "rolls-bar" }, el("b", { dir: "auto" }, title), fromTree(button));
  return el("div", { class: "rolls" }, bar);
}
