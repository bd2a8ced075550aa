/** Writing to a game's log, and taking its last entry back. */

import { announce } from "../ui/dom.js";
import { recall, remember } from "../ui/preferences.js";
import { newId, TABLE } from "./store.js";

/** @import {Shelf} from "./store.js" */
/** @import {Change, Die, Entry, Local, Shown} from "./types.js" */

/**
 * Log something that happened, and make its changes.
 * @param {Shelf} shelf
 * @param {Partial<Entry> & {title: string}} told
 * @param {Local} local
 * @param {Entry[]} brought Older entries that an import brings with it.
 */
export function record(shelf, told, local = { changes: [] }, brought = []) {
  const blank = { headline: "", public: null, dice: [], steps: [], changed: [] };
  const stamp = { id: newId(), game: shelf.game, time: new Date().toISOString() };
  /** @type {Entry} */
  const entry = { ...stamp, ...blank, ...told, local };
  shelf.commit({ changes: local.changes, add: [...brought, entry] });
  return entry;
}

/**
 * Set one value of a sheet by hand. Keystrokes in one field make one entry.
 * @param {Shelf} shelf
 * @param {Change & {key: string, shown: Shown}} change
 * @param {{typed?: boolean, secrets?: boolean}} how `secrets`: the game has a table view.
 */
export function edit(shelf, change, { typed = false, secrets = false } = {}) {
  const last = shelf.log.at(-1);
  const typing = typed ? `${change.sheet}/${change.key}` : undefined;
  const { shown } = change;
  if (typing && last?.local?.typing === typing) {
    const changes = last.local.changes.map((each) =>
      each.key ? { ...each, after: change.after } : each,
    );
    const changed = [{ ...shown, before: last.changed[0].before }];
    const joined = { ...last, title: `${shown.sheet} edited`, changed, local: { changes, typing } };
    shelf.commit({ changes: [change], add: [joined] });
    return;
  }
  const firstUse = change.sheet === TABLE && !shelf.sheets.has(TABLE);
  const create = firstUse ? [{ sheet: TABLE, key: null, after: { kind: TABLE, values: {} } }] : [];
  const told = { title: `${shown.sheet} edited`, changed: [shown], public: secrets ? "" : null };
  record(shelf, told, { changes: [...create, change], typing });
}

/** @param {Shelf} shelf */
export function lastUndoable(shelf) {
  return shelf.log.findLast((entry) => entry.local);
}

/** @param {Shelf} shelf */
export function undo(shelf) {
  const entry = lastUndoable(shelf);
  if (!entry?.local) return;
  const { changes, play, thrown = [], imported = [] } = entry.local;
  if (play) holdDice(shelf.game, play.action, [...thrown, ...heldDice(shelf.game, play.action)]);
  shelf.commit({ changes: reversed(changes), remove: [entry.id, ...imported] });
  announce(`Undone: ${entry.title}`);
}

/**
 * The changes that take these back.
 * @param {Change[]} changes
 * @returns {Change[]}
 */
export function reversed(changes) {
  return changes
    .map(({ sheet, key, before, after }) => ({ sheet, key, before: after, after: before }))
    .reverse();
}

/**
 * Dice from undone rolls. An action gets them back before any fresh throw, so undo is no reroll.
 * @param {string} game
 * @param {string} action
 * @returns {Die[]}
 */
export function heldDice(game, action) {
  return recall(`held:${game}/${action}`, []);
}

/**
 * @param {string} game
 * @param {string} action
 * @param {Die[]} dice
 */
export function holdDice(game, action, dice) {
  if (dice.length || heldDice(game, action).length) remember(`held:${game}/${action}`, dice);
}
