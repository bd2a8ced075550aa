/** What a table is made of. The shapes that Python also knows are in `rollers/frame/messages.py`. */

/** @import {Change, Fault, HeldDie, Ops, Play, SavedEntry, SavedSheet, Step} from "../messages.js" */

/** @typedef {Record<string, any>} Values */

/** @typedef {{game: string, id: string}} Place Which table. */

/**
 * @typedef {object} Marks
 * @property {string} [alias] The id by which other phones know a table whose own is "first".
 * @property {string} [carried] Set once format 1 has been brought into it.
 * @property {boolean} [away] It has been put away.
 * @property {[string, number][]} [writers] The number of the last batch from each of the latest tabs.
 */

/**
 * A table, apart from its sheets and its log.
 * @typedef {Play & Place & Marks & {version: number, revision: number, name: string}} Head
 */

/** @typedef {SavedSheet} Sheet */

/**
 * A line of the log. `local` stays on this phone.
 * @typedef {SavedEntry & {local?: Local}} Entry
 */

/**
 * @typedef {object} Local
 * @property {Batch} [undo] What takes it back.
 * @property {string[]} [undoes] It is an undo or a redo, and is not shown. These entries no longer count.
 * @property {Batch} [redo] What takes that undo back.
 * @property {string} [subject] What Undo calls it, if not by its title.
 * @property {string} [via] The entry that brought it in, and with which it is undone.
 * @property {string} [order] Where it sorts, if its own id lies in the future.
 * @property {string} [typing] The field being typed in: further keystrokes join this entry.
 */

/**
 * A table at one moment. It is never changed, only replaced.
 * @typedef {object} State
 * @property {Head} head
 * @property {Map<string, Sheet>} sheets Oldest first.
 * @property {Entry[]} log Oldest first. In play, only the newest part.
 */

/**
 * All that one command does. It is applied whole or not at all.
 * @typedef {object} Batch
 * @property {Change[]} [changes] Each must find its `before`.
 * @property {Partial<Pick<Head, keyof Marks | "name" | "seat" | "open">>} [set]
 * @property {{open?: string | null, carried?: string}} [expects] The ids that it must find.
 * @property {Step[]} [owes]
 * @property {string[]} [settles] Each must still be owed.
 * @property {HeldDie[]} [hold]
 * @property {HeldDie[]} [use]
 * @property {Entry[]} [log]
 * @property {[string, number]} [from] The tab that made it and its number there, so it counts once.
 */

/**
 * Raw records, which may be damaged or from another version.
 * @typedef {{head: any, sheets: any[], log: any[]}} Stored
 */

/**
 * @typedef {object} Writes
 * @property {Head} head
 * @property {Map<string, unknown>} sheets By id. Undefined deletes one.
 * @property {Map<string, Entry>} log By where each sorts.
 */

/**
 * Read a table's head and these of its sheets, and write what `change` makes of them.
 * @typedef {{place: Place, sheets: string[], change: (head: any, sheets: Map<string, any>) => Writes}} Update
 */

/**
 * What format 1 stored for a game.
 * @typedef {{sheets: any[], log: any[], preferences: Values}} Format1
 */

/**
 * @typedef {object} Storage
 * @property {() => Promise<Place[]>} places Every table, and every game of format 1.
 * @property {(place: Place, most?: number) => Promise<Stored>} read With the newest `most` entries.
 * @property {(updates: Update[], progress?: (entries: number) => void) => Promise<void>} update
 *   All of them or none. `progress` hears how many log entries have been written so far.
 * @property {(game: string, withLog: boolean) => Promise<Format1 | null>} readFormat1
 */

/**
 * @template T
 * @typedef {(T & {error?: undefined}) | {error: Fault}} Answer
 */

/**
 * Ask Python. `sheets` has a line for each: its id, a tab and its JSON.
 * @typedef {<Op extends keyof Ops>(op: Op, request: Ops[Op]["request"], sheets?: string) => Promise<Answer<Ops[Op]["answer"]>>} Ask
 */

export {};
