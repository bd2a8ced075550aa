/** One phone's tables of a game: listing them, starting another, and putting one away. */

import { FIRST, isUsed } from "./records.js";

/** @import {Phone} from "./phone.js" */
/** @import {Table} from "./table.js" */
/** @import {State} from "./types.js" */

/** @param {State} state */
export function nameOf({ head }) {
  return head.name.trim() || "Unnamed table";
}

/**
 * The game's other tables, the latest played first. If storage cannot be read, those that are open.
 * @param {Table} table
 */
export async function othersThan(table) {
  return latestFirst((await tablesOf(table.phone, table.game)).filter((each) => each !== table));
}

/** @param {Table[]} tables */
export function latestFirst(tables) {
  const played = (/** @type {Table} */ { state }) => state.log.at(-1)?.time ?? "";
  return tables.toSorted((one, other) => played(other).localeCompare(played(one)));
}

/**
 * Where a phone plays until it chooses: at the table that it has been playing at, or at a new one.
 * It fails if storage cannot be read.
 * @param {Phone} phone
 * @param {string} game
 */
export async function usualTable(phone, game) {
  const out = (await phone.tables(game)).filter(({ state }) => isUsed(state) && !state.head.away);
  const usual = out.find(({ place }) => place.id === FIRST) ?? latestFirst(out)[0];
  return usual?.place.id ?? phone.stamp().id;
}

/**
 * @param {Phone} phone
 * @param {string} game
 */
export async function startTable(phone, game) {
  const tables = await tablesOf(phone, game);
  const names = tables.map(({ state }) => state.head.name);
  let number = tables.length + 1;
  while (names.includes(`Table ${number}`)) number += 1;
  const table = await phone.table(game, phone.stamp().id);
  await table.send({ do: "name", name: `Table ${number}` });
  return table;
}

/**
 * Put a table away, whole.
 * @param {Table} table
 * @returns {Promise<Table>} Where to play instead: the latest played, or else an empty table.
 */
export async function putAway(table) {
  await table.send({ do: "away", away: true });
  const next = (await othersThan(table)).find(({ state }) => !state.head.away);
  // An empty table is not stored until it is used, so undoing this leaves nothing behind.
  return next ?? table.phone.table(table.game, table.phone.stamp().id);
}

/**
 * @param {Phone} phone
 * @param {string} game
 */
async function tablesOf(phone, game) {
  const tables = await phone.tables(game).catch(() => phone.open);
  return tables.filter((table) => table.game === game && isUsed(table.state));
}
