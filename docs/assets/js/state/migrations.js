/** Bringing what an older release stored in this browser up to today's format. */

import { against, reversed } from "./batches.js";
import { FIRST, isBlank, isEntry, isSheet, SHARED } from "./records.js";

/** @import {HeldDie, OpenRoll, Play} from "../messages.js" */
/** @import {Batch, Entry, Format1, Sheet, State} from "./types.js" */

/**
 * The batch that brings format 1 in, once. The old records stay as they are, so a migration that
 * is cut off starts again.
 * @param {State} state
 * @param {Format1} old
 * @returns {Batch | undefined} Nothing, if there is nothing to bring.
 */
export function carry(state, old) {
  const { play, sheets, log } = fromFormat1(old, state.head.game);
  if (!sheets.length && !log.length) return undefined;
  const changes = sheets.map((sheet) => {
    const values = { ...sheet.values, ...state.sheets.get(sheet.id)?.values };
    return { sheet: sheet.id, key: null, after: { ...sheet, values } };
  });
  const set = { carried: "1", ...(isBlank(state) ? { seat: play.seat, open: play.open } : {}) };
  return { expects: { carried: "" }, changes: against(state, changes), set, hold: play.held, log };
}

/**
 * Format 1 had one shelf for each game, kept results in its log, and the rest as preferences.
 * @param {Format1} old
 * @param {string} game
 * @returns {{play: Play, sheets: Sheet[], log: Entry[]}}
 */
function fromFormat1({ preferences, ...old }, game) {
  const sheets = old.sheets.filter((each) => isSheet(each, 1)).map(sheetFrom1);
  const readings = listOf(sheets.find(({ id }) => id === SHARED)?.values.readings);
  const seat = listOf(preferences[`who:${game}`]).map(String);
  const hand = seat[0] ?? "";
  const inHand = (/** @type {unknown} */ dice) =>
    listOf(dice).map((die) => /** @type {HeldDie} */ ({ sides: die.sides, face: die.face, hand }));
  const held = Object.keys(preferences)
    .filter((name) => name.startsWith(`held:${game}/`))
    .flatMap((name) => inHand(preferences[name]));

  const entries = /** @type {any[]} */ (old.log.filter(isEntry));
  const importedBy = new Map(
    entries.flatMap(({ id, local }) => listOf(local?.imported).map((each) => [each, id])),
  );
  /** @type {OpenRoll | null} */
  let open = null;
  const log = entries.map(({ local, ...entry }) => {
    const set = local?.play && { open };
    if (set) open = rollFrom1(entry, local.play, readings);
    const back = reversed(listOf(local?.changes));
    const undo = local && { changes: back, set, hold: inHand(local.thrown) };
    return { ...entry, table: FIRST, local: { undo, via: importedBy.get(entry.id) } };
  });
  return { play: { seat, open, owed: [], held }, sheets, log };
}

/**
 * @param {Sheet} sheet
 * @returns {Sheet}
 */
function sheetFrom1(sheet) {
  return { ...sheet, table: FIRST, version: 2 };
}

/**
 * @param {Entry} entry
 * @param {any} play
 * @param {string[]} readings
 * @returns {OpenRoll}
 */
function rollFrom1({ id, title, headline, dice, steps, changed, ...entry }, play, readings) {
  const { place, action, inputs, real, outcome, tone, at, grid, rulings } = play;
  const told = { title, headline, public: entry.public, dice, steps, changed };
  const effect = listOf(play.effect).map(({ sheet, key, before, after }) =>
    before === undefined ? { sheet, key, after } : { sheet, key, before, after },
  );
  const shown = { told, outcome, tone, at, grid, rulings };
  return { id, place, action, inputs, real, reused: false, readings, effect, kept: {}, ...shown };
}

/**
 * @param {unknown} value
 * @returns {any[]}
 */
function listOf(value) {
  return Array.isArray(value) ? value : [];
}
