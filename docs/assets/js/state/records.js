/** Ids, and telling a sound stored record from one that is damaged or too new. */

import { visible } from "./log.js";

/** @import {Entry, Head, Place, Sheet, State} from "./types.js" */

export const FORMAT_VERSION = 2;
/** The id and the kind of the sheet that a whole table shares. */
export const SHARED = "table";
/** The id of the pins, of the tray, of the prep, and of any first table from before ids were random. */
export const FIRST = "first";
/** Pins, the dice tray and a GM's prep each have one table, under an id that no game has. */
export const [PINS, TRAY, PREP] = ["site", "dice", "own-prep"];
/** The key, on the table's own sheet, of its house rules. */
export const HOUSE_RULES = "house-rules";

/** The keys, on the table's own sheet, of its place in an adventure and of its last recap. */
export const [PLACE, RECAP] = ["evening-place", "evening-recap"];

const STAMP_DIGITS = 9;

/** @param {string} game */
export function hasOneTable(game) {
  return [PINS, TRAY, PREP].includes(game);
}

export function randomId() {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/**
 * An id that no other phone will make, and that sorts after `last` even if the clock went back.
 * @param {number} now
 * @param {string} last
 * @param {string} salt
 */
export function idAfter(now, last, salt) {
  const stamp = Math.max(now, (parseInt(last.slice(0, STAMP_DIGITS), 36) || 0) + 1);
  return `${stamp.toString(36).padStart(STAMP_DIGITS, "0")}-${salt}`;
}

/**
 * @param {Place} place
 * @returns {State}
 */
export function blankState({ game, id }) {
  const play = { seat: [], open: null, owed: [], held: [] };
  const marks = { name: "", carried: "", alias: "", away: false };
  const head = { game, id, version: FORMAT_VERSION, revision: 0, ...marks, ...play };
  return { head, sheets: new Map(), log: [] };
}

/** @param {State} state */
export function isBlank({ sheets, log }) {
  return !sheets.size && !visible(log).length;
}

/**
 * Whether there is anything of a table to list or to back up.
 * @param {State} state
 */
export function isUsed(state) {
  const { name, alias, away, seat } = state.head;
  return !isBlank(state) || [name, alias, away, ...seat].some(Boolean);
}

/**
 * Whether two JSON values are equal, in whatever order their keys stand.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function same(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => Object.hasOwn(other, key) && same(one[key], other[key]))
  );
}

/**
 * Each sheet's name by its id. A second Gravel becomes "Gravel (2)", as it does in results.
 * @param {Iterable<Sheet>} sheets
 */
export function distinctNames(sheets) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  const own = [...sheets].filter(({ id }) => id !== SHARED);
  return new Map(
    own.map(({ id, values }) => {
      const name = String(values.name ?? "").trim() || "Unnamed";
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return [id, count > 1 ? `${name} (${count})` : name];
    }),
  );
}

/**
 * Two letters for each name, or more where two would be alike.
 * @param {string[]} names
 */
export function initialsOf(names) {
  /** @type {string[]} */
  const given = [];
  for (const name of names) {
    const words = (name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]+/gu) ?? ["?"]).map((e) => [
      ...e,
    ]);
    const [[first, ...rest], second = [], ...later] = words;
    const letters = [
      second[0],
      ...later.map(([each]) => each).reverse(),
      ...second.slice(1),
      ...rest,
    ];
    const free = letters.find((each) => each && !given.includes(first + each));
    given.push(first + (free ?? (given.includes(first) ? given.length + 1 : "")));
  }
  return given;
}

/**
 * A right-to-left name would otherwise turn the words and numbers around it.
 * @param {string} name
 */
export function isolated(name) {
  return /[\u0590-\u08ff]/.test(name) && !name.startsWith("\u2068") ? `\u2068${name}\u2069` : name;
}

/** @param {any} record */
export function isNewer(record) {
  return record?.version > FORMAT_VERSION;
}

/**
 * @param {any} record
 * @returns {record is Head}
 */
export function isHead(record) {
  const lists = [record?.seat, record?.owed, record?.held];
  return record?.version === FORMAT_VERSION && lists.every(Array.isArray);
}

/**
 * @param {any} record
 * @param {number} version
 * @returns {record is Sheet}
 */
export function isSheet(record, version = FORMAT_VERSION) {
  const named = [record?.game, record?.id, record?.kind].every((each) => typeof each === "string");
  const { values } = record ?? {};
  const filled = Boolean(values) && typeof values === "object" && !Array.isArray(values);
  return named && record.version === version && filled;
}

/**
 * @param {any} record
 * @returns {record is Entry}
 */
export function isEntry(record) {
  const lists = [record?.dice, record?.steps, record?.changed];
  return typeof record?.id === "string" && lists.every(Array.isArray);
}
