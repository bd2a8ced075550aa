/** All of a game's prep: its pages, the ways to add one, and the ways to another device. */

import { fill } from "../screen/layout.js";
import { HOUSE_RULES } from "../state/records.js";
import { button, el } from "../ui/dom.js";
import { caption, drawDesk } from "./desk.js";
import { textIn } from "./file.js";
import { Unreadable } from "./markdown.js";

/** @import {Prep} from "./prep.js" */

/**
 * @param {Prep} prep
 * @param {{edit: (id: string) => void, signal: AbortSignal}} view
 */
export function drawShelf(prep, { edit, signal }) {
  const { pages, host } = prep;
  const newId = () => pages.table.phone.stamp().id;
  const problem = el("p", { class: "problem", role: "alert" });
  const picker = el("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [[file], id] = [picker.files ?? [], newId()];
    if (!file) return;
    try {
      problem.textContent = pages.write(id, await textIn(file));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      problem.textContent = `${error.message} Nothing was changed.`;
    }
    // Or choosing the same file again would fire no event.
    picker.value = "";
    if (!problem.textContent) edit(id);
  });
  const list = el("div", { class: "prep-list" });
  const sending = el(
    "div",
    { class: "toolbar" },
    button("Send as a link", () => host.share("your prep", pages.luggage)),
    button("Save as a file", () => host.exportSheets(`${pages.table.game} prep`, pages.luggage)),
  );
  const item = (/** @type {string[]} */ [id, name, note]) => {
    const opener = button("", () => edit(id), { class: "choice" });
    opener.append(el("bdi", {}, name), " ", el("small", {}, note));
    return opener;
  };
  const draw = () => {
    const own = pages.sheets.filter(({ id }) => id !== pages.notes);
    const items = [
      ...own.map(({ id }) => [id, pages.name(id), "Only for you"]),
      [HOUSE_RULES, pages.name(HOUSE_RULES), "In your invite"],
    ];
    fill(list, items, () => items.map(item));
    sending.hidden = !pages.luggage.length;
  };
  pages.watch(draw, signal);
  draw();
  const adding = el(
    "div",
    { class: "toolbar" },
    button("New page", () => edit(newId()), { class: "primary" }),
    button("Open a Markdown file", () => picker.click()),
    picker,
  );
  const undo = el("div", { class: "toolbar" }, prep.undoFor(pages.notes));
  const own = el("div", {}, caption("Your pages"), list, adding, problem, sending, undo);
  return [el("div", { class: "prep-shelf" }, own, drawDesk(prep.reader, signal))];
}
