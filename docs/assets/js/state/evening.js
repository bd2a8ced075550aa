/** Which entries of a log are tonight's. */

/** @import {Entry} from "./types.js" */

/** No break within an evening is this long. Midnight ends nothing. */
const LONGEST_BREAK_MS = 6 * 60 * 60 * 1000;

/**
 * How many of the newest entries lead up to now without a long break.
 * @param {Entry[]} log Oldest first.
 * @param {number} now
 */
export function countTonight(log, now) {
  const times = [...log.map(({ time }) => Date.parse(time)), now];
  const before = log.findLastIndex((_, at) => !(times[at + 1] - times[at] < LONGEST_BREAK_MS));
  return log.length - 1 - before;
}
