/** Real dice that are half read. They are not yet a roll, so the table does not hold them. */

import { forget, recall, remember } from "../ui/preferences.js";

/** @import {Table} from "../state/table.js" */
/** @import {Reading} from "../turn/sender.js" */

/**
 * They count only while nothing else has happened at that table.
 * @param {Table} table
 */
const momentOf = ({ place, state }) => [place.id, state.head.seat[0], state.log.at(-1)?.id].join();

/**
 * @param {Table} table
 * @param {Reading | null} reading
 */
export function keepReading(table, reading) {
  if (reading) remember(`reading:${table.game}`, { at: momentOf(table), reading });
  else forget(`reading:${table.game}`);
}

/** @param {Table} table */
export function keptReading(table) {
  /** @type {{at?: string, reading?: Reading}} */
  const { at, reading } = recall(`reading:${table.game}`, {});
  return (at === momentOf(table) && reading) || null;
}
