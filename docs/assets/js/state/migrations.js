/** Bringing what an older release stored in this browser up to today's format. */

import { against, reversed } from "./batches.js";
import { plain } from "./commands.js";
import { newEntry } from "./log.js";
import { FIRST, FORMAT_VERSION, isBlank, isEntry, isSheet, same, TABLE } from "./records.js";

/** @import {Change, HeldDie, OpenRoll, Play} from "../messages.js" */
/** @import {Stamp} from "./log.js" */
/** @import {Batch, Carried, Entry, Format1, Sheet, State} from "./types.js" */

/** @typedef {{play: Play, sheets: Sheet[], log: Entry[]}} Upgraded */

/** @type {Record<number, (saved: any, game: string) => any>} From each version to the next. */
const STEPS = { 1: fromFormat1 };

/**
 * @param {unknown} saved One game's records.
 * @param {number} version
 * @param {string} game
 * @returns {Upgraded}
 */
export function upgraded(saved, version, game) {
  if (version === FORMAT_VERSION) return /** @type {Upgraded} */ (saved);
  return upgraded(STEPS[version](saved, game), version + 1, game);
}

/**
 * Whether format 1 holds anything that has not been carried over.
 * @param {Format1} old
 * @param {Carried | undefined} carried
 */
export function hasNews({ sheets, logMark }, carried) {
  const now = sheets.filter((each) => isSheet(each, 1)).map(sheetFrom1);
  return logMark !== (carried?.logMark ?? "") || !same(now, carried?.sheets ?? []);
}

/**
 * The batch that carries format 1 over. The old records stay as they are, so a migration that is
 * cut off starts again, and an old tab plays on: what it changes is carried over in its turn.
 * @param {State} state With its whole log.
 * @param {Stamp} stamp
 * @param {Format1} old
 * @param {Carried | undefined} base
 * @returns {Batch}
 */
export function carry(state, stamp, old, base) {
  const { play, sheets, log } = upgraded(old, 1, state.head.game);
  const changes = against(state, differences(state, base?.sheets ?? [], sheets));
  const marks = {
    expects: { carried: state.head.carried },
    carried: { sheets, logMark: old.logMark },
  };
  if (!base && isBlank(state)) {
    const set = { seat: play.seat, open: play.open, carried: stamp.id };
    return { ...marks, changes, set, hold: play.held, log };
  }
  const [known, kept] = [state.log, log].map((each) => new Set(each.map(({ id }) => id)));
  const added = log.filter(({ id }) => !known.has(id));
  const playedSince = added.some(({ id }) => id === play.open?.id);
  const set = { carried: stamp.id, ...(playedSince ? { open: play.open } : {}) };
  const batch = { changes, set, log: added };
  const made = plain(state, stamp, { do: "import", title: "Changes from an older tab", batch });
  const undoes = state.log.filter(({ id, local }) => local?.carried && !kept.has(id));
  const undone = {
    ...newEntry(state.head, { ...stamp, id: `${stamp.id}0` }, { title: "Undone in an older tab" }),
    local: { undoes: undoes.map(({ id }) => id) },
  };
  return { ...made, ...marks, log: [...(made?.log ?? []), ...(undoes.length ? [undone] : [])] };
}

/**
 * What an old tab has changed since `base`. It deletes only a sheet that has not been played since.
 * @param {State} state
 * @param {Sheet[]} base
 * @param {Sheet[]} now
 * @returns {Change[]}
 */
function differences({ sheets: mine }, base, now) {
  const was = new Map(base.map(({ id, values }) => [id, values]));
  const deleted = base.filter(
    ({ id, values }) => !now.some((each) => each.id === id) && same(mine.get(id)?.values, values),
  );
  const edits = now.flatMap((sheet) => {
    const [{ id, values }, earlier] = [sheet, was.get(sheet.id) ?? {}];
    if (was.has(id) && same(earlier, values)) return [];
    if (!mine.has(id)) return [/** @type {Change} */ ({ sheet: id, key: null, after: sheet })];
    const keys = Object.keys({ ...earlier, ...values });
    const changed = keys.filter((key) => !same(earlier[key], values[key]));
    return changed.map((key) => ({ sheet: id, key, after: values[key] }));
  });
  return [...edits, ...deleted.map(({ id }) => ({ sheet: id, key: null, after: null }))];
}

/**
 * Format 1 had one shelf for each game, kept results in its log, and the rest as preferences.
 * @param {Format1} old
 * @param {string} game
 * @returns {Upgraded}
 */
function fromFormat1({ preferences, ...old }, game) {
  const sheets = old.sheets.filter((each) => isSheet(each, 1)).map(sheetFrom1);
  const readings = listOf(sheets.find(({ id }) => id === TABLE)?.values.readings);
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
    return {
      ...entry,
      table: FIRST,
      local: { undo, via: importedBy.get(entry.id), carried: true },
    };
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
