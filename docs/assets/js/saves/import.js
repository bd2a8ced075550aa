/** The preview of an import, and what follows once the player agrees. */

import { Conflict } from "../state/batches.js";
import { bringIn, isOutdated, planImport } from "../state/imports.js";
import { hasOneTable, isUsed, PREP, SHARED } from "../state/records.js";
import { latestFirst, nameOf } from "../state/shelf.js";
import { button, el } from "../ui/dom.js";
import { gameTitles, ruleAddress } from "../ui/site.js";
import { tableOf, thisPhone, useTable } from "./this-phone.js";

/** @import {ReadSave, Shown} from "../messages.js" */
/** @import {Decision, Item, Part} from "../state/imports.js" */
/** @import {Phone} from "../state/phone.js" */
/** @import {Table} from "../state/table.js" */

const STATUS = { new: "New.", same: "You already have this.", different: "Yours is different." };
const FOR_A_SHEET = { both: "Keep both", replace: "Replace mine", skip: "Keep only mine" };
const FOR_THE_TABLE = { both: "", skip: "Keep mine", replace: "Take the new values" };
const UNREAD = "This browser's storage could not be read. Nothing was imported.";
const UNSTORED = "This browser's storage is full or blocked.";
const CHANGED = "Something here has changed since you were asked. Choose again.";
const LONGEST_VALUE = 40;

/**
 * @param {ReadSave} save
 * @param {() => void} finished Called once it is imported or cancelled.
 */
export async function drawPreview(save, finished) {
  const [phone, preview] = [await thisPhone(), el("div")];
  const plan = () => planImport(phone, save, tableOf).catch(() => null);
  const show = (/** @type {Part[] | null} */ parts, warning = "") => {
    const problem = el("p", { class: "problem", role: "alert" }, parts ? warning : UNREAD);
    if (!parts) return preview.replaceChildren(problem);
    const confirm = async () => {
      const bar = el("progress", { "aria-label": "Importing" });
      preview.replaceChildren(el("p", {}, "Importing… Stay on this page."), bar);
      const now = await plan();
      if (!now || isOutdated(parts, now)) return show(now, CHANGED);
      try {
        const done = await bringIn(phone, parts, (part) => (bar.value = part));
        await playAtOneOf(done.map(({ table }) => table));
        preview.replaceChildren(...drawDone(phone, done));
        return finished();
      } catch (error) {
        const cause = error instanceof Conflict ? error.message : UNSTORED;
        return show(await plan(), `${cause} Nothing was imported.`);
      }
    };
    const cancel = () => {
      preview.remove();
      finished();
    };
    preview.replaceChildren(
      el("h2", {}, "Before you import"),
      problem,
      ...parts.flatMap(drawPart),
      el(
        "div",
        { class: "toolbar" },
        button("Import", confirm, { class: "primary", "data-import": true }),
        button("Cancel", cancel),
      ),
    );
  };
  show(await plan());
  return preview;
}

/**
 * A game in which this phone has played nothing opens at what was imported.
 * @param {Table[]} tables
 */
async function playAtOneOf(tables) {
  for (const { game, place, state } of latestFirst(tables))
    if (!state.head.away && !isUsed((await tableOf(game)).state)) useTable(game, place.id);
}

/** @param {Part} part */
function drawPart({ table, saved, blank, items, entries }) {
  const { game, state } = table;
  const title =
    gameTitles().get(game) ?? (game === PREP ? "Your prep" : items.length ? "Pins" : "Dice tray");
  const name = hasOneTable(game) ? "" : state.head.name || saved?.name;
  const fate = hasOneTable(game)
    ? "These are added to your own."
    : !saved
      ? `This joins the table that you are playing at, ${nameOf(state)}.`
      : blank
        ? "This arrives as a table of its own. Your other tables stay as they are."
        : "You already have this table. Only what you choose below is replaced.";
  const log = entries.length ? ` New log entries: ${entries.length}.` : "";
  return [
    el("h3", {}, title, name && ": ", name && el("bdi", {}, name)),
    el("p", { class: "aside" }, fate + log),
    ...(items.length ? [el("ul", { class: "entries" }, ...items.map(drawItem))] : []),
  ];
}

/** @param {Item} item */
function drawItem(item) {
  const changes = (item.changed ?? []).map((each) => el("small", {}, differenceInWords(each)));
  const [label, status] = [
    el("bdi", { dir: "ltr" }, item.label),
    el("small", {}, STATUS[item.status]),
  ];
  return el("li", {}, label, status, ...changes, item.options.length > 0 && drawChoice(item));
}

/** @param {Shown} change */
export function differenceInWords({ field, before, after, secret }) {
  const [mine, theirs] = [before, after].map((value) => String(value) || "empty");
  const telling = !secret && mine !== theirs && (mine + theirs).length <= 2 * LONGEST_VALUE;
  return telling ? `${field}: yours is ${mine}, the new one ${theirs}.` : `${field} differs.`;
}

/** @param {Item} item */
function drawChoice(item) {
  const words = item.sheet && item.sheet.id !== SHARED ? FOR_A_SHEET : FOR_THE_TABLE;
  const options = item.options.map((value) =>
    el("option", { value, selected: value === item.decision }, words[value]),
  );
  const select = el("select", { "aria-label": item.label }, ...options);
  select.addEventListener("change", () => (item.decision = /** @type {Decision} */ (select.value)));
  return select;
}

/**
 * @param {Phone} phone
 * @param {Awaited<ReturnType<typeof bringIn>>} done
 */
function drawDone(phone, done) {
  const words = done.length ? "Imported." : "There was nothing new to import.";
  const status = el("p", { "data-imported": true }, words);
  if (!done.length) return [status];
  const takeBack = async () => {
    toolbar.hidden = true;
    const undos = done.map(({ table, entry }) => ({
      table,
      command: /** @type {const} */ ({ do: "undo", only: entry.id }),
    }));
    const undone = await phone.together(undos).catch(() => null);
    toolbar.hidden = Boolean(undone);
    status.toggleAttribute("data-imported", !undone);
    if (!undone) status.textContent = `${UNSTORED} The import still stands.`;
    else if (undone.length === done.length) status.textContent = "The import was undone.";
    else status.textContent = "Some games have been played since. Undo those from their logs.";
  };
  const links = done.flatMap(({ table: { game, place, state }, entry }) => {
    const page = game === PREP && state.sheets.get(entry.local?.undo?.changes?.[0]?.sheet ?? "");
    if (page) return el("a", { href: ruleAddress(page.values.game, "table#prep=") }, "Your prep");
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
