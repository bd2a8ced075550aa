/** What an import would add or replace, and doing it once the player agrees. */

import { same } from "./database.js";
import { button, el } from "../ui/dom.js";
import { playAs } from "../play/drafts.js";
import { everything } from "./export.js";
import { lastUndoable, record, undo } from "../state/history.js";
import { gameTitles, ruleAddress } from "../ui/site.js";
import { newId, shelfOf, TABLE } from "../state/store.js";

/** @import {Shelf} from "../state/store.js" */
/** @import {Change, Entry, Sheet} from "../state/types.js" */

/** @typedef {{sheet: Sheet, shelf: Shelf, choice: () => string, row: HTMLElement}} Item */

const FOR_A_SHEET = { both: "Keep both", replace: "Replace mine", skip: "Keep only mine" };
const FOR_THE_TABLE = { skip: "Keep mine", replace: "Take the new values" };

/** @param {{sheets: Sheet[], log: Entry[], labels: string[]}} save `labels` names each sheet. */
export async function drawPreview({ sheets, log, labels }) {
  const items = await Promise.all(sheets.map((sheet, index) => itemFor(sheet, labels[index])));
  const known = new Set((await everything()).log.map(({ game, id }) => `${game}/${id}`));
  const entries = log.filter(({ game, id }) => !known.has(`${game}/${id}`));
  const confirm = async () => {
    preview.replaceChildren();
    preview.append(...drawDone(await bringIn(items, entries)));
  };
  /** @type {HTMLElement} */
  const preview = el(
    "div",
    {},
    el("h2", {}, "Before you import"),
    el("ul", { class: "entries" }, ...items.map((item) => item.row)),
    el("p", {}, `Sheets: ${sheets.length}. New log entries: ${entries.length}.`),
    el(
      "div",
      { class: "toolbar" },
      button("Import", confirm, { class: "primary" }),
      button("Cancel", () => preview.remove()),
    ),
  );
  return preview;
}

/**
 * @param {Sheet} sheet
 * @param {string} label
 * @returns {Promise<Item>}
 */
async function itemFor(sheet, label) {
  const shelf = await shelfOf(sheet.game);
  const mine = shelf.sheets.get(sheet.id);
  const name = el("bdi", {}, label);
  if (!mine || same(mine.values, { ...mine.values, ...sheet.values })) {
    const row = el("li", {}, name, el("small", {}, mine ? "You already have this." : "New."));
    return { sheet, shelf, row, choice: () => (mine ? "skip" : "replace") };
  }
  const choices = Object.entries(sheet.id === TABLE ? FOR_THE_TABLE : FOR_A_SHEET);
  const select = el(
    "select",
    { "aria-label": label },
    ...choices.map(([value, words]) => el("option", { value }, words)),
  );
  const row = el("li", {}, name, el("small", {}, "Yours is different."), select);
  return { sheet, shelf, row, choice: () => select.value };
}

/**
 * One log entry per game, so that one undo takes a game's share back.
 * @param {Item[]} items
 * @param {Entry[]} entries
 */
async function bringIn(items, entries) {
  const chosen = items.filter((item) => item.choice() !== "skip");
  const games = new Set([
    ...chosen.map((item) => item.sheet.game),
    ...entries.map((entry) => entry.game),
  ]);
  const shelves = await Promise.all([...games].map(shelfOf));
  return shelves.map((shelf) => {
    const changes = chosen.filter((item) => item.shelf === shelf).map(changeFor);
    const brought = entries.filter((entry) => entry.game === shelf.game);
    const local = { changes, imported: brought.map((entry) => entry.id) };
    if (changes.length === 1 && changes[0].sheet !== TABLE) playAs(shelf.game, changes[0].sheet);
    return { shelf, entry: record(shelf, { title: "Import" }, local, brought) };
  });
}

/**
 * @param {Item} item
 * @returns {Change}
 */
function changeFor({ sheet, shelf, choice }) {
  // Shared readings are a table sheet with one value, and must leave the scene and the day alone.
  const kept = sheet.id === TABLE ? shelf.sheets.get(TABLE)?.values : {};
  const after = { ...sheet, values: { ...kept, ...sheet.values } };
  return { sheet: choice() === "both" ? newId() : sheet.id, key: null, after };
}

/** @param {{shelf: Shelf, entry: Entry}[]} done */
function drawDone(done) {
  if (!done.length) return [el("p", {}, "There was nothing new to import.")];
  const status = el("p", {}, "Imported.");
  const takeBack = () => {
    const latest = done.filter(({ shelf, entry }) => lastUndoable(shelf)?.id === entry.id);
    for (const { shelf } of latest) undo(shelf);
    status.textContent =
      latest.length === done.length
        ? "The import was undone."
        : "Some games have been played since. Undo those from their logs.";
    toolbar.remove();
  };
  const links = done.flatMap(({ shelf: { game } }) => {
    const title = gameTitles().get(game);
    return title ? [el("a", { href: ruleAddress(game, "") }, `Play ${title}`)] : [];
  });
  const toolbar = el("div", { class: "toolbar" }, button("Undo the import", takeBack), ...links);
  return [status, toolbar];
}
