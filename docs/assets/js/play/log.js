/** A game's log on the page, with its undo and its export. */

import { tableOf } from "../saves/this-phone.js";
import { lastUndoable, visible } from "../state/log.js";
import { announce, button, el } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { changeInWords, diceInWords } from "./result.js";
import { hasSecrets, inTableView, publicLog, watchTableView } from "./table-view.js";

/** @import {Table} from "../state/table.js" */
/** @import {Entry} from "../state/types.js" */

const MOST_SHOWN = 30;

/** @param {HTMLElement} element */
export async function mount(element) {
  const table = await tableOf(element.dataset.log ?? "");
  const { game } = table;
  const csv = async (/** @type {boolean} */ secrets) =>
    (await import("./csv.js")).exportLog(table, secrets);
  const list = el("ol", { class: "entries", "aria-label": "Log, newest first" });
  const toolbar = el(
    "div",
    { class: "toolbar tool" },
    undoButton(table),
    button("Export as CSV", () => csv(false), { class: "quiet" }),
    hasSecrets() && button("CSV with secrets", () => csv(true), { class: "quiet" }),
  );
  const draw = () => {
    const log = visible(table.state.log);
    const entries = inTableView(game) ? publicLog(log) : log;
    list.replaceChildren(...entries.slice(-MOST_SHOWN).reverse().map(drawEntry));
  };
  element.append(toolbar, list);
  table.watch(draw, pageSignal());
  watchTableView(game, draw);
  draw();
}

/**
 * A button that takes back the last entry of a game's log, and says what that is.
 * @param {Table} table
 */
export function undoButton(table) {
  const element = button("", () => undo(table), { "data-undo": true });
  const draw = () => {
    const last = lastUndoable(table.state.log);
    element.textContent = last ? `Undo: ${last.title}` : "Nothing to undo";
    element.classList.toggle("idle", !last);
  };
  const wrapper = el("span", { class: "undo" }, element);
  ignoreDoubleTaps(wrapper);
  table.watch(draw, pageSignal());
  draw();
  return wrapper;
}

/** @param {Table} table */
export async function undo(table) {
  const { entry } = await table.send({ do: "undo" });
  if (entry) announce(entry.title);
}

/** @param {Entry} entry */
export function drawEntry({ time, title, headline, dice, changed }) {
  const clock = new Date(time).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const details = [diceInWords(dice), ...changed.map(changeInWords)].filter(Boolean).join(" · ");
  const what = el(
    "span",
    {},
    el("bdi", {}, title),
    headline && " — ",
    headline && el("b", {}, headline),
  );
  return el(
    "li",
    {},
    el("time", { datetime: time }, clock),
    what,
    details && el("small", {}, details),
  );
}
