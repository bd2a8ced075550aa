/** On the home page: the way back to where play stopped. */

import { thisPhone, useTable } from "../saves/this-phone.js";
import { latestFirst } from "../state/shelf.js";
import { el } from "../ui/dom.js";
import { gameTitles, ruleAddress } from "../ui/site.js";
import { lastScreen } from "./view.js";

/** @import {Table} from "../state/table.js" */

const MOST_SHOWN = 4;

/** @param {HTMLElement} element */
export async function mount(element) {
  const titles = gameTitles();
  const stored = await (await thisPhone()).tables().catch(() => []);
  const played = latestFirst(stored).filter(
    ({ game, state: { head, sheets } }) =>
      titles.has(game) && !head.away && (sheets.size || head.seat.some(Boolean)),
  );
  const draw = (/** @type {Table} */ table) => {
    const [{ game, state }, { screen }] = [table, lastScreen(table)];
    const title = titles.get(game);
    const where = [state.head.name && title, screen?.name, screen?.line].filter(Boolean);
    const link = el(
      "a",
      { href: ruleAddress(game, "play"), "data-game": game },
      el("strong", {}, "Carry on: ", el("bdi", {}, state.head.name || title)),
      " ",
      el("small", {}, where.join(" · ")),
    );
    link.addEventListener("click", () => useTable(game, table.place.id));
    return link;
  };
  element.append(...played.slice(0, MOST_SHOWN).map(draw));
}
