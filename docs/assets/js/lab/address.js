/**
 * The odds lab's questions as text, such as a=2d6&b=game/action&b.rank=3, and where that may go.
 * A host logs a query, and a browser keeps its history, so neither gets more than plain dice.
 */

import { randomId } from "../state/records.js";
import { STORAGE } from "../ui/site.js";

/** @import {Values} from "../state/types.js" */

/**
 * @typedef {object} Asked
 * @property {string} subject Dice, or "game/action".
 * @property {Values} [inputs]
 * @property {string[]} [readings] Without these, the table's own readings hold.
 * @property {string} [measure]
 * @property {Values} [sheets] What it needs of the sender's sheets. With these, even if there are
 *   none, the trackers of the phone that opens it play no part.
 */

/** @typedef {{input: string, from: string, to: string}} Span */

/** @typedef {{questions: Asked[], sweep: Span | null, view: string}} Study */

export const LETTERS = ["a", "b", "c", "d"];

/** @type {Map<string, string>} What this tab's storage would not take. */
const unsaved = new Map();

/** What the address asks, or else what was last asked at this step of the tab's history. */
export function readAddress() {
  const places = [location.hash.slice(1), location.search, kept(history.state?.lab)];
  return places.map(fromText).find(({ questions }) => questions.length);
}

/**
 * Keep it for a reload, and for the way back. Any link that was opened leaves the address.
 * @param {Study} study
 * @param {boolean} onlyDice
 */
export function writeAddress(study, onlyDice) {
  const [text, key] = [toText(study), history.state?.lab ?? randomId()];
  const anchor = fromText(location.hash.slice(1)).questions.length ? "" : location.hash;
  keep(key, text);
  const address = location.pathname + (onlyDice ? `?${text}` : "") + anchor;
  history.replaceState({ ...history.state, lab: key }, "", address);
}

/**
 * It travels in the fragment, which reaches no server.
 * @param {Study} study
 */
export function linkTo(study) {
  return `${location.origin}${location.pathname}#${toText(study)}`;
}

/**
 * @param {string} key
 * @param {string} text
 */
function keep(key, text) {
  try {
    sessionStorage.setItem(`${STORAGE}:lab:${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} key */
function kept(key) {
  try {
    return unsaved.get(key) ?? sessionStorage.getItem(`${STORAGE}:lab:${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} written
 * @returns {Study}
 */
function fromText(written) {
  const query = new URLSearchParams(written);
  const text = (/** @type {string} */ name) => query.get(name) ?? "";
  const questions = LETTERS.filter((letter) => query.has(letter)).map((letter) => {
    const own = [...query].filter(([name]) => name.startsWith(`${letter}.`));
    return {
      subject: text(letter),
      inputs: Object.fromEntries(own.map(([name, value]) => [name.slice(2), decoded(value)])),
      readings: query.get(`${letter}-readings`)?.split(" ").filter(Boolean),
      measure: text(`${letter}-of`),
      sheets: query.has(`${letter}-sheets`) ? readSheets(text(`${letter}-sheets`)) : undefined,
    };
  });
  const sweep = { input: text("sweep"), from: text("from"), to: text("to") };
  return { questions, sweep, view: text("view") };
}

/** @param {Study} study */
function toText({ questions, sweep, view }) {
  const pairs = questions.flatMap(({ subject, inputs = {}, readings, measure, sheets }, place) => {
    const letter = LETTERS[place];
    return [
      [letter, subject],
      ...Object.entries(inputs).map(([name, value]) => [`${letter}.${name}`, encoded(value)]),
      ...(readings ? [[`${letter}-readings`, readings.join(" ")]] : []),
      ...(measure ? [[`${letter}-of`, measure]] : []),
      ...(sheets
        ? [[`${letter}-sheets`, Object.keys(sheets).length ? JSON.stringify(sheets) : ""]]
        : []),
    ];
  });
  const swept = sweep ? { sweep: sweep.input, from: sweep.from, to: sweep.to } : {};
  const query = new URLSearchParams([...pairs, ...Object.entries(swept)]);
  if (view) query.set("view", view);
  return String(query).replaceAll("%2F", "/");
}

/**
 * A damaged sheet is left out, and Python then refuses the input that names it.
 * @param {string} text
 * @returns {Values}
 */
function readSheets(text) {
  try {
    const whole = Object.entries(JSON.parse(text)).filter(
      ([id, { kind, values }]) =>
        !/[\t\n]/.test(id) && typeof kind === "string" && values?.constructor === Object,
    );
    return Object.fromEntries(whole);
  } catch {
    return {};
  }
}

/** @param {unknown} value */
function encoded(value) {
  return Array.isArray(value) ? JSON.stringify(value) : String(value ?? "");
}

/** @param {string} text */
function decoded(text) {
  try {
    return text.startsWith("[") ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}
