/** The preview of an import, and what follows once the player agrees. */

import { bringIn, isOutdated, planImport } from "../state/imports.js";
import { TABLE } from "../state/records.js";
import { button, el } from "../ui/dom.js";
import { gameTitles, ruleAddress } from "../ui/site.js";
import { phone, tableInUse, useTable } from "./this-phone.js";

/** @import {ReadSave} from "../messages.js" */
/** @import {Decision, Item, Part} from "../state/imports.js" */

const STATUS = { new: "New.", same: "You already have this.", different: "Yours is different." };
const FOR_A_SHEET = { both: "Keep both", replace: "Replace mine", skip: "Keep only mine" };
const FOR_THE_TABLE = { both: "", skip: "Keep mine", replace: "Take the new values" };
const UNREAD = "This browser's storage could not be read. Nothing was imported.";
const CHANGED = "Something here has changed since you were asked. Choose again.";

/**
 * @param {ReadSave} save
 * @param {() => void} finished Called once it is imported or cancelled.
 */
export async function drawPreview(save, finished) {
  const preview = el("div");
  const plan = () => planImport(phone, save, tableInUse).catch(() => null);
  const show = (/** @type {Part[] | null} */ parts, warning = "") => {
    const problem = el("p", { class: "problem", role: "alert" }, parts ? warning : UNREAD);
    if (!parts) return preview.replaceChildren(problem);
    const confirm = async () => {
      preview.replaceChildren(el("p", {}, "Importing…"));
      const now = await plan();
      if (!now || isOutdated(parts, now)) return show(now, CHANGED);
      preview.replaceChildren(...drawDone(await bringIn(parts)));
      finished();
    };
    const cancel = () => {
      preview.remove();
      finished();
    };
    const entries = parts.reduce((sum, part) => sum + part.entries.length, 0);
    preview.replaceChildren(
      el("h2", {}, "Before you import"),
      problem,
      el("ul", { class: "entries" }, ...parts.flatMap(drawItems)),
      el("p", {}, `Sheets: ${save.sheets.length}. New log entries: ${entries}.`),
      el(
        "div",
        { class: "toolbar" },
        button("Import", confirm, { class: "primary" }),
        button("Cancel", cancel),
      ),
    );
  };
  show(await plan());
  return preview;
}

/** @param {Part} part */
function drawItems({ saved, items }) {
  return items.map((item) => {
    const status = [saved?.name, STATUS[item.status]].filter(Boolean).join(": ");
    const choice = item.options.length > 0 && drawChoice(item);
    return el("li", {}, el("bdi", {}, item.label), el("small", {}, status), choice);
  });
}

/** @param {Item} item */
function drawChoice(item) {
  const words = item.sheet && item.sheet.id !== TABLE ? FOR_A_SHEET : FOR_THE_TABLE;
  const options = item.options.map((value) => el("option", { value }, words[value]));
  const select = el("select", { "aria-label": item.label }, ...options);
  select.addEventListener("change", () => (item.decision = /** @type {Decision} */ (select.value)));
  return select;
}

/** @param {Awaited<ReturnType<typeof bringIn>>} done */
function drawDone(done) {
  if (!done.length) return [el("p", {}, "There was nothing new to import.")];
  const status = el("p", {}, "Imported.");
  const takeBack = async () => {
    const undos = done.map(({ table, entry }) => table.send({ do: "undo", only: entry.id }));
    status.textContent = (await Promise.all(undos)).every(({ entry }) => entry)
      ? "The import was undone."
      : "Some games have been played since. Undo those from their logs.";
    toolbar.remove();
  };
  const links = done.flatMap(({ table: { game, place, state } }) => {
    const title = gameTitles().get(game);
    if (!title || state.head.away) return [];
    const words = `Play ${title}${state.head.name && `: ${state.head.name}`}`;
    const link = el("a", { href: ruleAddress(game, "") }, words);
    link.addEventListener("click", () => useTable(game, place.id));
    return [link];
  });
  const toolbar = el("div", { class: "toolbar" }, button("Undo the import", takeBack), ...links);
  return [status, toolbar];
}
