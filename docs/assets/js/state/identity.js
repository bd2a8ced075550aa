/** Telling whether a table from a file or an invite is one that this phone already has. */

import { FIRST, hasOneTable, SHARED } from "./records.js";

/** @import {SavedTable} from "../messages.js" */
/** @import {Phone} from "./phone.js" */
/** @import {Table} from "./table.js" */
/** @import {Entry, Sheet} from "./types.js" */

/** @typedef {{saved: SavedTable, sheets: Sheet[], log: Entry[]}} Arrival One table of a file. */

/**
 * The id by which other phones know a table.
 * @param {{id: string, alias?: string}} table
 */
export function knownAs({ id, alias }) {
  return alias || id;
}

/**
 * Where each table of a file belongs: at this phone's copy of it, or else at a table of its own.
 * It fails if storage cannot be read.
 * @param {Phone} phone
 * @param {Arrival[]} arrivals
 */
export async function homesOf(phone, arrivals) {
  const mine = await phone.tables();
  await phone.sync();
  /** @type {Map<Arrival, Table>} */
  const homes = new Map();
  const isFree = (/** @type {Table} */ table) => ![...homes.values()].includes(table);
  for (const isHome of [hasItsId, sharesItsPast])
    for (const arrival of arrivals.filter((each) => !homes.has(each)))
      for (const table of mine.filter((each) => each.game === arrival.saved.game && isFree(each)))
        if (!homes.has(arrival) && (await isHome(table, arrival))) homes.set(arrival, table);
  for (const arrival of arrivals.filter((each) => !homes.has(each))) {
    const { game } = arrival.saved;
    const table = await phone.table(game, idOf(arrival) ?? phone.stamp().id);
    homes.set(arrival, isFree(table) ? table : await phone.table(game, phone.stamp().id));
  }
  return arrivals.map((each) => /** @type {Table} */ (homes.get(each)));
}

/**
 * Every phone once called its first table "first". Such a table goes by its oldest entry, so that
 * each phone which imports it gives it the same id.
 * @param {Arrival} arrival
 * @returns {string | undefined}
 */
function idOf({ saved, log }) {
  const id = knownAs(saved);
  return id !== FIRST || hasOneTable(saved.game) ? id : log.map((each) => each.id).sort()[0];
}

/**
 * @param {Table} table
 * @param {Arrival} arrival
 */
function hasItsId({ state }, arrival) {
  return knownAs(state.head) === idOf(arrival);
}

/**
 * A character can be sent to another group, so it counts only where there is no log to go by.
 * @param {Table} table
 * @param {Arrival} arrival
 */
async function sharesItsPast(table, { saved, sheets, log }) {
  if (saved.id !== FIRST && table.place.id !== FIRST) return false;
  const here = await table.whole();
  const entries = new Set(here.log.map(({ id }) => id));
  if (log.length && entries.size) return log.some(({ id }) => entries.has(id));
  return sheets.some(({ id }) => id !== SHARED && here.sheets.has(id));
}
