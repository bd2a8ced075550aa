/** A box to type a page in. Each keystroke is saved, and one that does not fit is refused. */

import { randomId } from "../state/records.js";
import { el } from "../ui/dom.js";

/** @import {Attributes} from "../ui/dom.js" */
/** @import {Pages} from "./pages.js" */

/**
 * @param {Pages} pages
 * @param {string} id
 * @param {Attributes} attributes
 * @param {AbortSignal} signal
 */
export function drawBox(pages, id, attributes, signal) {
  const box = el("textarea", { dir: "auto", ...attributes });
  const problem = el("p", { class: "problem", role: "alert" });
  let [typing, selection] = [randomId(), [0, 0]];
  const follow = () => {
    if (box.value !== pages.text(id)) box.value = pages.text(id);
  };
  box.addEventListener("focus", () => (typing = randomId()));
  box.addEventListener("beforeinput", () => (selection = [box.selectionStart, box.selectionEnd]));
  box.addEventListener("input", (event) => {
    // A keyboard that inserts many lines at once sends an event for each.
    if (box.value === pages.text(id)) return;
    // A paste, or the loss of a passage, can be undone apart from the typing around it.
    const alone = /paste|drop/i.test(/** @type {InputEvent} */ (event).inputType ?? "");
    if (alone || selection[0] !== selection[1]) typing = randomId();
    problem.textContent = pages.write(id, box.value, typing);
    if (alone) typing = randomId();
    if (!problem.textContent) return;
    follow();
    box.setSelectionRange(selection[0], selection[1]);
  });
  pages.home(id).watch(follow, signal);
  follow();
  return { box, problem };
}
