/** A game's log on the page, with its undo and its export. */

import { button, el } from "../ui/dom.js";
import { lastUndoable, undo } from "../state/history.js";
import { pageSignal } from "../ui/navigation.js";
import { changeInWords, diceInWords } from "./result.js";
import { shelfOf } from "../state/store.js";
import { inTableView, publicLog, watchTableView } from "./table-view.js";
import { ignoreDoubleTaps } from "../ui/taps.js";

/** @import {Shelf} from "../state/store.js" */
/** @import {Entry} from "../state/types.js" */

const MOST_SHOWN = 30;

/** @param {HTMLElement} element */
export async function mount(element) {
  const shelf = await shelfOf(element.dataset.log ?? "");
  const { game } = shelf;
  const csv = async (/** @type {boolean} */ secrets) =>
    (await import("./csv.js")).exportLog(game, secrets);
  const list = el("ol", { class: "entries", "aria-label": "Log, newest first" });
  const hasSecrets = document.querySelector("[data-table-view]");
  const toolbar = el(
    "div",
    { class: "toolbar tool" },
    undoButton(shelf),
    button("Export as CSV", () => csv(false), { class: "quiet" }),
    hasSecrets && button("CSV with secrets", () => csv(true), { class: "quiet" }),
  );
  const draw = () => {
    const entries = inTableView(game) ? publicLog(shelf.log) : shelf.log;
    list.replaceChildren(...entries.slice(-MOST_SHOWN).reverse().map(drawEntry));
  };
  element.append(toolbar, list);
  shelf.watch(draw, pageSignal());
  watchTableView(game, draw);
  draw();
}

/**
 * A button that takes back the last entry of a game's log, and says what that is.
 * @param {Shelf} shelf
 */
export function undoButton(shelf) {
  const element = button("", () => undo(shelf), { "data-undo": true });
  const draw = () => {
    const last = lastUndoable(shelf);
    element.textContent = last ? `Undo: ${last.title}` : "Nothing to undo";
    element.classList.toggle("idle", !last);
  };
  const wrapper = el("span", { class: "undo" }, element);
  ignoreDoubleTaps(wrapper);
  shelf.watch(draw, pageSignal());
  draw();
  return wrapper;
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
