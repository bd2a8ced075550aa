/** This phone's other tables of a game: going to one, starting one, and putting one away. */

import { drawPasteBox } from "../saves/paste.js";
import { tableOf, useTable } from "../saves/this-phone.js";
import { companyOf } from "../state/company.js";
import { distinctNames } from "../state/records.js";
import { nameOf, othersThan, putAway, startTable } from "../state/shelf.js";
import { button, el } from "../ui/dom.js";
import { visit } from "../ui/navigation.js";
import { dismiss, notify } from "../ui/notices.js";
import { ruleAddress } from "../ui/site.js";
import { ignoreDoubleTaps } from "../ui/taps.js";

/** @import {Table} from "../state/table.js" */

const MOST_NAMED = 6;

/**
 * @param {Table} table
 * @param {HTMLElement} element
 */
export async function drawOthers(table, element) {
  const others = await othersThan(table);
  const [out, away] = [false, true].map((wanted) =>
    others.filter(({ state }) => Boolean(state.head.away) === wanted),
  );
  const list = (/** @type {Table[]} */ tables) =>
    el("ul", { class: "shelf" }, ...tables.map(drawTable));
  const summary = el("summary", {}, `Put away (${away.length})`);
  ignoreDoubleTaps(element);
  return [
    out.length ? list(out) : el("p", { class: "aside" }, "Each group can have a table of its own."),
    ...(away.length ? [el("details", { class: "more" }, summary, list(away))] : []),
    el(
      "div",
      { class: "toolbar" },
      button("New table", async () => moveTo(await startTable(table.phone, table.game))),
      button("Put this table away", () => shelve(table)),
    ),
    drawPasteBox("Paste an invite", "Open invite"),
  ];
}

/** @param {Table} table */
function drawTable(table) {
  const { state } = table;
  const people = [...distinctNames(state.sheets.values()).values(), ...companyOf(state)];
  const last = state.log.at(-1);
  const played = last && new Date(last.time).toLocaleDateString([], { dateStyle: "medium" });
  const about = [people.slice(0, MOST_NAMED).join(", "), played].filter(Boolean).join(" · ");
  const [name, verb] = [nameOf(state), state.head.away ? "Bring back" : "Go to"];
  return el(
    "li",
    {},
    el("span", {}, el("b", { dir: "auto" }, name), el("small", {}, about)),
    button(verb, () => moveTo(table), { "aria-label": `${verb} ${name}` }),
  );
}

/** @param {Table} table */
async function shelve(table) {
  const next = await putAway(table);
  const text = `${nameOf(table.state)} is put away. Nothing in it is lost.`;
  notify({ id: "put-away", text, actions: [{ label: "Undo", run: () => moveTo(table) }] });
  if ((await tableOf(table.game)) === table) useTable(next.game, next.place.id);
  await showTable(table.game);
}

/** @param {Table} table */
async function moveTo(table) {
  dismiss("put-away");
  if (table.state.head.away) await table.send({ do: "away", away: false });
  useTable(table.game, table.place.id);
  await showTable(table.game);
}

/** @param {string} game */
function showTable(game) {
  return visit(new URL(ruleAddress(game, "table")));
}
