/** Something made up in one tap, for whoever runs the scene: a foe, a place, a complication. */

import { ask } from "../python/python.js";
import { announce, button, el, showDialog } from "../ui/dom.js";

/** @import {Table} from "../state/table.js" */

/**
 * A sheet joins the table, and words are shown over the screen.
 * @param {HTMLElement} screen
 * @param {Table} table
 * @param {string} idea
 * @returns {Promise<string>} Why it could not be done, or "".
 */
export async function makeUp(screen, table, idea) {
  const next = () => ask("making.idea", { game: table.game, idea }, table.text);
  screen.dataset.waiting = "short";
  const made = await next();
  delete screen.dataset.waiting;
  if (made.error) return made.error.message;
  if (made.sheet) {
    await table.send({ do: "add", ...made.sheet, unseated: true });
    announce(`${made.words} joins the table.`);
    return "";
  }
  const words = el("p", { class: "idea", role: "status" }, made.words);
  const another = async () => {
    const again = await next();
    words.textContent = again.error ? again.error.message : again.words;
  };
  const foot = [button("Another", another), made.ours && el("small", {}, "Our suggestion.")];
  showDialog(made.label, words, el("div", { class: "toolbar" }, ...foot));
  return "";
}
