/** What an import would add or replace, and the commands that do it once the player agrees. */

import { against } from "./batches.js";
import { pinAt, seated } from "./commands.js";
import { visible } from "./log.js";
import { isBlank, PINS, same, TABLE } from "./records.js";

/** @import {ReadSave, SavedTable} from "../messages.js" */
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
 * @property {Decision[]} options
 * @property {Decision} decision
 */

/** @typedef {{table: Table, saved?: SavedTable, blank: boolean, items: Item[], entries: Entry[]}} Part */

/**
 * One part for each table that the file touches. It fails if storage cannot be read.
 * @param {Phone} phone
 * @param {ReadSave} save
 * @param {(game: string) => string} inUse The table that a loose sheet joins.
 * @returns {Promise<Part[]>}
 */
export async function planImport(phone, { tables, sheets, log, labels }, inUse) {
  const homes = sheets.map(({ game, table = inUse(game) }) => ({ game, id: table }));
  const opened = await Promise.all([...tables, ...homes].map((at) => phone.table(at.game, at.id)));
  const plan = async (/** @type {Table} */ table) => {
    const here = (/** @type {string} */ game, /** @type {string} */ id) =>
      game === table.game && id === table.place.id;
    const [state, saved] = [await table.whole(), tables.find(({ game, id }) => here(game, id))];
    const items = sheets.flatMap((sheet, at) =>
      here(sheet.game, homes[at].id) ? [sheetItem(state, sheet, labels[at])] : [],
    );
    const blank = isBlank(state);
    if (saved?.owed.length && !same(saved.owed, state.head.owed))
      items.push(owedItem(state, saved, blank));
    const known = new Set(visible(state.log).map(({ id }) => id));
    const entries = log.filter((each) => here(each.game, each.table) && !known.has(each.id));
    return { table, saved, blank, items, entries };
  };
  return Promise.all([...new Set(opened)].map(plan));
}

/**
 * Whether what the player was asked about has changed since.
 * @param {Part[]} asked
 * @param {Part[]} now
 */
export function isOutdated(asked, now) {
  const basis = (/** @type {Part[]} */ parts) =>
    parts.map(({ table, blank, items }) => [table.place, blank, items.map(({ mine }) => mine)]);
  return !same(basis(asked), basis(now));
}

/**
 * One entry for each table, so that one undo takes that table's share back.
 * @param {Part[]} parts
 */
export async function bringIn(parts) {
  const done = [];
  for (const part of parts) {
    const batch = batchFor(part);
    const { entry } = batch ? await part.table.send({ do: "import", batch }) : {};
    if (entry) done.push({ table: part.table, entry });
  }
  return done;
}

/**
 * @param {State} state
 * @param {Sheet} saved
 * @param {string} label
 * @returns {Item}
 */
function sheetItem(state, { partial, ...sheet }, label) {
  const pin = sheet.game === PINS ? pinAt(state, sheet.values.address) : undefined;
  const mine = (pin ?? state.sheets.get(sheet.id))?.values;
  if (partial) sheet.values = { ...mine, ...sheet.values };
  const item = { label, sheet, mine, options: [] };
  if (!mine) return { ...item, status: "new", decision: "replace" };
  if (pin || same(mine, sheet.values)) return { ...item, status: "same", decision: "skip" };
  /** @type {Decision[]} */
  const options = sheet.id === TABLE ? ["skip", "replace"] : ["both", "replace", "skip"];
  return { ...item, status: "different", options, decision: options[0] };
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
 * @param {SavedTable} saved
 * @param {State} state
 */
function marksOf({ alias, away }, { head }) {
  return { ...(alias && !head.alias ? { alias } : {}), ...(away && !head.away ? { away } : {}) };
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
  // A table that is in play here stays out, and stays the one that its own invites lead to.
  const marks = blank && saved ? marksOf(saved, state) : {};
  const unchanged = name === state.head.name && !Object.keys(marks).length;
  if (!taken.length && !entries.length && unchanged) return undefined;
  const batch = {
    changes,
    log: entries,
    owes: taken.some(({ sheet }) => !sheet) ? saved?.owed : [],
  };
  if (blank && saved) {
    const set = { name, ...marks, seat: saved.seat, open: saved.open };
    return { ...batch, set, hold: saved.held };
  }
  const single = changes.length === 1 && changes[0].sheet !== TABLE;
  const seat = single ? { seat: seated(state, changes[0].sheet) } : {};
  // The open roll was made with the values that have just been replaced.
  const closed = changes.some(({ before }) => before) ? { open: null } : {};
  return { ...batch, set: { name, ...seat, ...closed } };
}
