/** A game's log on the page, with its undo and its export. */

import { tableOf } from "../saves/this-phone.js";
import { countTonight } from "../state/evening.js";
import { lastRedoable, lastUndoable, subjectOf, visible, withEntries } from "../state/log.js";
import { announce, button, el } from "../ui/dom.js";
import { copyText } from "../ui/files.js";
import { pageSignal } from "../ui/navigation.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { changeInWords, diceInWords } from "./result.js";
import { hasSecrets, isHidden, publicLog, watchHide } from "./secrets.js";

/** @import {Table} from "../state/table.js" */
/** @import {Entry} from "../state/types.js" */

const MOST_SHOWN = 30;
const PAGE = 200;

/** @param {HTMLElement} element */
export async function mount(element) {
  const table = await tableOf(element.dataset.log ?? "");
  const { game } = table;
  const csv = async (/** @type {boolean} */ secrets) =>
    (await import("./csv.js")).exportLog(table, secrets);
  const list = el("ol", { class: "entries", "aria-label": "Tonight, newest first" });
  const quiet = el("p", { class: "aside" }, "Nothing yet tonight.");
  const older = el("ol", { class: "entries", "aria-label": "Earlier, newest first" });
  const more = button("Show more", () => showOlder(most + PAGE), { class: "quiet" });
  const earlier = el("details", { class: "more" }, el("summary", {}, "Earlier"), older, more);
  let most = MOST_SHOWN;
  /** @type {Entry[]} The table keeps only its newest entries in memory. */
  let stored = [];
  const copy = button("Copy tonight", async () => copyText(await tonightInWords(table), copy));
  copy.className = "quiet";
  const toolbar = el(
    "div",
    { class: "toolbar tool" },
    undoButton(table),
    copy,
    button("Export as CSV", () => csv(false), { class: "quiet" }),
    hasSecrets() && button("CSV with secrets", () => csv(true), { class: "quiet" }),
  );
  const draw = () => {
    const log = visible(withEntries(stored, table.state.log));
    const entries = isHidden(game) ? publicLog(log) : log;
    const tonight = Math.min(countTonight(entries, Date.now()), MOST_SHOWN);
    const rows = entries.slice(-most).reverse().map(drawEntry);
    list.replaceChildren(...rows.slice(0, tonight));
    older.replaceChildren(...rows.slice(tonight));
    quiet.hidden = tonight > 0;
    earlier.hidden = entries.length === tonight;
    more.hidden = entries.length <= most;
  };
  const showOlder = async (/** @type {number} */ count) => {
    most = count;
    stored = earlier.open ? ((await table.whole().catch(() => null))?.log ?? stored) : [];
    draw();
  };
  earlier.addEventListener("toggle", () => showOlder(MOST_SHOWN + (earlier.open ? PAGE : 0)));
  element.append(toolbar, quiet, list, earlier);
  const keepUp = () => {
    if (stored.length) stored = withEntries(stored, table.state.log);
    draw();
  };
  table.watch(keepUp, pageSignal());
  watchHide(game, draw);
  draw();
}

/**
 * A button that takes back the last entry of a game's log, and says what that is.
 * @param {Table} table
 */
export function undoButton(table) {
  const element = button("", () => undo(table), { "data-undo": true });
  const again = button("", () => redo(table), { "data-redo": true });
  const draw = () => {
    const last = lastUndoable(table.state.log);
    element.textContent = last ? `Undo: ${subjectOf(last)}` : "Nothing to undo";
    const undone = lastRedoable(table.state.log);
    again.hidden = !undone;
    again.textContent = `Redo: ${subjectOf(undone)}`;
    element.classList.toggle("idle", !last);
  };
  const wrapper = el("span", { class: "undo" }, element, again);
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

/** @param {Table} table */
export async function redo(table) {
  const { entry } = await table.send({ do: "redo" });
  if (entry) announce(entry.title);
}

/**
 * Tonight's log as plain text for a chat, without its secrets.
 * @param {Table} table
 */
async function tonightInWords(table) {
  const log = publicLog(visible(((await table.whole().catch(() => null)) ?? table.state).log));
  const tonight = log.slice(log.length - countTonight(log, Date.now()));
  const line = (/** @type {Entry} */ { title, headline, changed }) =>
    [title, headline || changed.map(changeInWords).join(", ")].filter(Boolean).join(": ");
  return tonight.map(line).join("\n");
}

/** @param {Entry} entry */
export function drawEntry({ time, title, headline, dice, changed }) {
  const when = new Date(time);
  const today = when.toDateString() === new Date().toDateString();
  const day = today ? "" : `${when.toLocaleDateString([], { dateStyle: "medium" })}, `;
  const clock = day + when.toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const details = [diceInWords(dice), ...changed.map(changeInWords)].filter(Boolean).join(" · ");
  const what = el(
    "span",
    {},
    el("bdi", { dir: "ltr" }, title),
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
