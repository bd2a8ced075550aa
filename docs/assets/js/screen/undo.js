/** Undo and Redo, in the bar over a play screen. Each says what it would do. */

import { lastRedoable, lastUndoable, subjectOf } from "../state/log.js";
import { redo, undo } from "../turn/log.js";
import { button, el } from "../ui/dom.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { iconButton } from "./frame.js";

/** @import {Sender} from "../turn/sender.js" */

/**
 * @param {HTMLElement} holder
 * @param {Sender} sender
 * @returns {() => void} Draws them again.
 */
export function mountUndo(holder, sender) {
  const { table } = sender;
  // While real dice are being read, the last thing done is a die, and not the roll before.
  const back = () =>
    sender.reading || (sender.source.real() && sender.busy) ? sender.back() : undo(table);
  const [words, undoer] = [el("span"), button("", back, { "data-undo": true })];
  const redoer = iconButton("↷", "Redo", () => redo(table));
  undoer.append(el("b", { "aria-hidden": "true" }, "↶"), words);
  delete redoer.dataset.step;
  holder.replaceChildren(undoer, redoer);
  ignoreDoubleTaps(holder);
  return () => {
    const { log } = table.state;
    const [last, undone, { reading }] = [lastUndoable(log), lastRedoable(log), sender];
    const what = reading ? (reading.faces.length ? "the last die" : "this roll") : subjectOf(last);
    undoer.hidden = !what;
    if (words.textContent !== `Undo: ${what}`) words.textContent = `Undo: ${what}`;
    redoer.hidden = !undone || Boolean(reading);
    redoer.ariaLabel = redoer.title = `Redo: ${subjectOf(undone)}`;
  };
}
