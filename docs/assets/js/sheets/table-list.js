/** Naming the table in use, and moving to another of the same game. */

import { phone, useTable } from "../saves/this-phone.js";
import { FIRST } from "../state/records.js";
import { button, el } from "../ui/dom.js";
import { pageSignal, visit } from "../ui/navigation.js";

/** @import {Table} from "../state/table.js" */

const LONGEST_NAME = 80;

/** @param {Table} table */
export function drawTableList(table) {
  const { game } = table;
  const summary = el("summary", { dir: "auto" });
  const name = el("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
  const others = el("div", { class: "toolbar" });
  const moveTo = (/** @type {Table} */ { place }) => {
    useTable(game, place.id);
    return visit(new URL(location.pathname, location.href));
  };
  const listOthers = async () => {
    const tables = await phone.tables(game).catch(() => phone.open.filter((t) => t.game === game));
    const start = async () => {
      const fresh = await phone.table(game, phone.stamp().id);
      await fresh.send({ do: "name", name: `Table ${tables.length + 1}` });
      await moveTo(fresh);
    };
    others.replaceChildren(
      ...tables
        .filter((each) => each !== table)
        .map((each) => button(`Go to ${nameOf(each)}`, () => moveTo(each))),
      button("New table", start),
    );
  };
  const draw = () => {
    summary.textContent = `At ${nameOf(table)}`;
    if (name.value !== table.state.head.name) name.value = table.state.head.name;
  };
  const label = el("label", { class: "field" }, el("span", { class: "label" }, "Its name"), name);
  const list = el(
    "details",
    { class: "more tool", "data-table-list": true },
    summary,
    label,
    others,
  );
  name.addEventListener("input", () => table.send({ do: "name", name: name.value }));
  list.addEventListener("toggle", listOthers);
  table.watch(draw, pageSignal());
  draw();
  return list;
}

/** @param {Table} table */
function nameOf({ state: { head } }) {
  return head.name.trim() || (head.id === FIRST ? "your first table" : "an unnamed table");
}
