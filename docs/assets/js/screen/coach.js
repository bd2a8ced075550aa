/** A practice: the real screen at a table that nothing stores, with a sentence for each tap. */

import { ask } from "../python/python.js";
import { scratchTable } from "../state/scratch.js";
import { all, around, el } from "../ui/dom.js";

/** @import {NewSheet} from "../messages.js" */

/**
 * As in `rollers.reference`.
 * @typedef {object} Script
 * @property {(NewSheet & {id: string})[]} sheets
 * @property {{say: string, tap: string, faces: number[]}[]} lessons
 * @property {string} ending
 * @property {string} leave
 * @property {string} play
 */

const BUTTONS = new Map([
  ["(go)", "[data-go]"],
  ["Done", "[data-back]"],
]);

export class Coach {
  #at = 0;
  #tapped = false;
  #words = el("p", { role: "status" });
  #exit = el("a");

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} screen
   * @param {Script} script
   */
  constructor(root, screen, script) {
    this.root = root;
    this.screen = screen;
    this.script = script;
  }

  /** What the dice must show for the tap that is wanted. Afterwards they are free. */
  get faces() {
    return this.script.lessons[this.#at]?.faces ?? [];
  }

  table() {
    return scratchTable(this.root.dataset.play ?? "", this.script.sheets, ask);
  }

  start() {
    const panel = { class: "coach", role: "region", "aria-label": "Practice" };
    this.screen.after(el("div", panel, this.#words, this.#exit));
    this.screen.addEventListener("click", (event) => this.#guard(event), true);
    this.#say();
  }

  /** @param {boolean} settled The screen shows all that the last tap did. */
  follow(settled) {
    if (this.#tapped && settled) {
      this.#tapped = false;
      this.#at++;
      this.#say();
    }
    const wanted = this.#tapped ? undefined : this.#wanted();
    for (const each of all(this.screen, "[data-lesson]"))
      if (each !== wanted) delete each.dataset.lesson;
    if (!wanted || "lesson" in wanted.dataset) return;
    wanted.dataset.lesson = "";
    wanted.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #wanted() {
    const { tap } = this.script.lessons[this.#at] ?? {};
    const named = (/** @type {HTMLElement} */ { dataset: { key = "", offer } }) =>
      (offer === undefined ? key.slice(key.indexOf(" ") + 1) : key) === tap;
    const fixed = BUTTONS.get(tap);
    return fixed
      ? all(this.screen, fixed)[0]
      : all(this.screen, ".choice, button.piece").find(named);
  }

  /** @param {MouseEvent} event */
  #guard(event) {
    const over = this.#at === this.script.lessons.length;
    const pressed = around(event, "button:not(.how, [data-rule])");
    if (over || !pressed || event.defaultPrevented) return;
    if ("lesson" in pressed.dataset && !this.#tapped) this.#tapped = true;
    else event.stopPropagation();
  }

  #say() {
    const { lessons, ending, leave, play } = this.script;
    const lesson = lessons[this.#at];
    this.#words.textContent = lesson?.say ?? ending;
    this.#exit.href = lesson ? leave : play;
    this.#exit.className = lesson ? "" : "button primary";
    const count = el("small", {}, `${this.#at + 1} of ${lessons.length} `);
    this.#exit.replaceChildren(...(lesson ? [count, "Skip"] : ["Play for real"]));
    this.screen.toggleAttribute("data-coached", Boolean(lesson));
  }
}
