/** The log only grows. An undo is an entry too, which hides the one that it takes back. */

/** @import {Told} from "../messages.js" */
/** @import {Entry, Place} from "./types.js" */

/** @typedef {{id: string, time: string}} Stamp */

/**
 * @param {Place} place
 * @param {Stamp} stamp
 * @param {Partial<Told> & {title: string}} told
 * @returns {Entry}
 */
export function newEntry({ game, id: table }, stamp, told) {
  const blank = { headline: "", public: null, dice: [], steps: [], changed: [] };
  return { game, table, ...stamp, ...blank, ...told };
}

/**
 * An entry from elsewhere. A wrong clock there must not put it after what is played here next.
 * @param {Entry} entry
 * @param {string} via The id of the entry that brings it in.
 * @returns {Entry}
 */
export function brought(entry, via) {
  const justBefore = `${via.split("-")[0]},${entry.id}`;
  return { ...entry, local: entry.id < via ? { via } : { via, order: justBefore } };
}

/** @param {Entry} entry */
export function orderOf({ id, local }) {
  return local?.order ?? id;
}

/**
 * @param {Entry[]} log
 * @param {Entry[]} entries One that sorts where another does replaces it.
 */
export function withEntries(log, entries) {
  if (!entries.length) return log;
  const byOrder = new Map([...log, ...entries].map((entry) => [orderOf(entry), entry]));
  return [...byOrder].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, entry]) => entry);
}

/**
 * The log as the player sees it.
 * @param {Entry[]} log
 */
export function visible(log) {
  const { standing, undone } = sifted(log);
  return standing.filter(({ local }) => !local?.undoes && !undone.has(local?.via ?? ""));
}

/** @param {Entry[]} log */
export function lastUndoable(log) {
  return visible(log).findLast(({ local }) => local?.undo);
}

/**
 * The undo that can be taken back: the newest, if nothing else has been done since.
 * @param {Entry[]} log
 */
export function lastRedoable(log) {
  const last = sifted(log).standing.findLast(({ local }) => !local?.undoes || local.redo);
  const since = last ? log.slice(log.lastIndexOf(last)) : [];
  return last?.local?.redo && since.every(({ local }) => local?.undoes) ? last : undefined;
}

/** @param {Entry} [entry] */
export function subjectOf(entry) {
  return entry?.local?.subject ?? entry?.title ?? "";
}

/**
 * From the newest back, because an undo that has been undone hides nothing.
 * @param {Entry[]} log
 */
function sifted(log) {
  /** @type {Set<string>} */
  const undone = new Set();
  const standing = log.toReversed().filter(({ id, local }) => {
    if (undone.has(id) && !local?.via) return false;
    for (const each of local?.undoes ?? []) undone.add(each);
    return true;
  });
  return { standing: standing.reverse(), undone };
}
