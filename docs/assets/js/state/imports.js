/** What an import would add or replace, and the commands that do it once the player agrees. */

import { against } from "./batches.js";
import { pinAt, seated } from "./commands.js";
import { homesOf } from "./identity.js";
import { visible } from "./log.js";
import { hasOneTable, isBlank, PINS, same, SHARED } from "./records.js";

/** @import {ReadSave, SavedTable, Shown} from "../messages.js" */
/** @import {Phone} from "./phone.js" */
/** @import {Table} from "./table.js" */
/** @import {Batch, Entry, Sheet, State} from "./types.js" */

/** @typedef {"both" | "replace" | "skip"} Decision */

/**
 * A sheet of the file or, with no `sheet`, the steps that its table is owed.
 * @typedef {object} Item
 * @property {string} label
 * @property {Sheet} [sheet] As it would stand here.
 * @property {unknown} mine What this phone had in its place when the player was asked.
 * @property {"new" | "same" | "different"} status
 * @property {Shown[]} [changed] What taking it would replace.
 * @property {Decision[]} options
 * @property {Decision} decision
 */

/** @typedef {{table: Table, saved?: SavedTable, blank: boolean, items: Item[], entries: Entry[]}} Part */

/**
 * One part for each table that the file touches. It fails if storage cannot be read.
 * @param {Phone} phone
 * @param {ReadSave} save
 * @param {(game: string) => Promise<Table>} inUse The table that a loose sheet joins.
 * @returns {Promise<Part[]>}
 */
export async function planImport(phone, { tables, sheets, log, labels }, inUse) {
  const arrivals = tables.map((saved) => {
    const own = (/** @type {Sheet | Entry} */ { game, table }) =>
      game === saved.game && table === saved.id;
    return { saved, sheets: sheets.filter(own), log: log.filter(own) };
  });
  const homes = await homesOf(phone, arrivals);
  const homeOf = (/** @type {Sheet} */ sheet) =>
    homes[arrivals.findIndex((each) => each.sheets.includes(sheet))] ?? inUse(sheet.game);
  const bound = await Promise.all(sheets.map(homeOf));
  const plan = async (/** @type {Table} */ table) => {
    const [state, { saved, log = [] }] = [
      await table.whole(),
      arrivals[homes.indexOf(table)] ?? {},
    ];
    const blank = isBlank(state);
    const items = sheets.flatMap((sheet, at) =>
      bound[at] === table ? [sheetItem(state, sheet, labels[at], blank && Boolean(saved))] : [],
    );
    if (saved?.owed.length && !same(saved.owed, state.head.owed))
      items.push(owedItem(state, saved, blank));
    const known = new Set(visible(state.log).map(({ id }) => id));
    const entries = log.filter(({ id }) => !known.has(id));
    return { table, saved, blank, items, entries };
  };
  const parts = await Promise.all([...new Set([...homes, ...bound])].map(plan));
  const items = parts.flatMap((part) => part.items);
  await describeChanges(phone, items);
  return parts;
}

/**
 * Whether what the player was asked about has changed since.
 * @param {Part[]} asked
 * @param {Part[]} now
 */
export function isOutdated(asked, now) {
  const basis = (/** @type {Part[]} */ parts) =>
    parts.map(({ table, blank, items }) => [blank || table.place, items.map(({ mine }) => mine)]);
  return !same(basis(asked), basis(now));
}

/**
 * Store all of it or none. Each table gets one entry, so that one undo takes its share back.
 * @param {Phone} phone
 * @param {Part[]} parts
 * @param {(part: number) => void} [progress] From 0 to 1.
 */
export function bringIn(phone, parts, progress) {
  const orders = parts.flatMap((part) => {
    const batch = batchFor(part);
    return batch
      ? [{ table: part.table, command: /** @type {const} */ ({ do: "import", batch }) }]
      : [];
  });
  return phone.together(orders, progress);
}

/**
 * @param {State} state
 * @param {Sheet} saved
 * @param {string} label
 * @param {boolean} arriving Its whole table is new here.
 * @returns {Item}
 */
function sheetItem(state, { partial, ...sheet }, label, arriving) {
  const pin = sheet.game === PINS ? pinAt(state, sheet.values.address) : undefined;
  // Trackers that have never been stored still stand at their starting values.
  const untouched = sheet.id === SHARED && !arriving ? {} : undefined;
  const mine = (pin ?? state.sheets.get(sheet.id))?.values ?? untouched;
  if (partial) sheet.values = { ...mine, ...sheet.values };
  const item = { label, sheet, mine, options: [] };
  if (!mine) return { ...item, status: "new", decision: "replace" };
  if (pin || same(mine, sheet.values)) return { ...item, status: "same", decision: "skip" };
  /** @type {Decision[]} */
  const options = sheet.id === SHARED ? ["skip", "replace"] : ["both", "replace", "skip"];
  // Part of a sheet is sent only so that it will be taken.
  return { ...item, status: "different", options, decision: partial ? "replace" : options[0] };
}

/**
 * @param {Phone} phone
 * @param {Item[]} items
 */
async function describeChanges({ ask }, items) {
  const differing = items.filter(({ sheet, status }) => sheet && status === "different");
  if (!differing.length) return;
  const pairs = differing.map(({ sheet, mine }) => [{ ...sheet, values: mine }, sheet]);
  const answer = await ask("saves.compare", { pairs: /** @type {Sheet[][]} */ (pairs) });
  if (!answer.error) differing.forEach((item, at) => (item.changed = answer.changed[at]));
}

/**
 * @param {State} state
 * @param {SavedTable} saved
 * @param {boolean} blank
 * @returns {Item}
 */
function owedItem({ head }, { owed }, blank) {
  const item = {
    label: `Still to do: ${owed.map(({ title }) => title).join("; ")}`,
    mine: head.owed,
  };
  return blank
    ? { ...item, status: "new", options: [], decision: "replace" }
    : { ...item, status: "different", options: ["skip", "replace"], decision: "skip" };
}

/**
 * @param {Part} part
 * @returns {Batch | undefined}
 */
function batchFor({ table, saved, blank, items, entries }) {
  const { state } = table;
  const taken = items.filter(({ decision }) => decision !== "skip");
  const changes = against(
    state,
    taken.flatMap(({ sheet, decision }) =>
      sheet
        ? [
            {
              sheet: decision === "both" ? table.phone.stamp().id : sheet.id,
              key: null,
              after: sheet,
            },
          ]
        : [],
    ),
  );
  const name = state.head.name || saved?.name || "";
  const seatOnly = blank && saved && !same(saved.seat, state.head.seat);
  if (!taken.length && !entries.length && name === state.head.name && !seatOnly) return undefined;
  const batch = {
    changes,
    log: entries.map((entry) => ({ ...entry, table: table.place.id })),
    owes: taken.some(({ sheet }) => !sheet) ? saved?.owed : [],
  };
  if (blank && saved) {
    const set = { name, away: Boolean(saved.away), seat: saved.seat, open: saved.open };
    return { ...batch, set, hold: saved.held };
  }
  const single = changes.length === 1 && changes[0].sheet !== SHARED && !hasOneTable(table.game);
  const seat = single ? { seat: seated(state, changes[0].sheet) } : {};
  // The open roll was made with the values that have just been replaced.
  const closed = changes.some(({ before }) => before) ? { open: null } : {};
  return { ...batch, set: { name, ...seat, ...closed } };
}
