/** The odds lab's question as a page address, such as ?a=2d6&b=game/action&b.rank=3. */

/** @import {Values} from "../state/types.js" */

/**
 * @typedef {object} Asked
 * @property {string} subject Dice, or "game/action".
 * @property {Values} [inputs]
 * @property {string[]} [readings] Without these, the table's own readings hold.
 * @property {string} [measure]
 */

/** @typedef {{input: string, from: string, to: string}} Span */

export const LETTERS = ["a", "b", "c", "d"];

/** @returns {{questions: Asked[], sweep: Span}} */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const text = (/** @type {string} */ name) => query.get(name) ?? "";
  const questions = LETTERS.filter((letter) => query.has(letter)).map((letter) => {
    const own = [...query].filter(([name]) => name.startsWith(`${letter}.`));
    return {
      subject: text(letter),
      inputs: Object.fromEntries(own.map(([name, value]) => [name.slice(2), decoded(value)])),
      readings: query.get(`${letter}-readings`)?.split(" ").filter(Boolean),
      measure: text(`${letter}-of`),
    };
  });
  return { questions, sweep: { input: text("sweep"), from: text("from"), to: text("to") } };
}

/**
 * @param {Asked[]} questions
 * @param {Span | null} sweep
 */
export function writeAddress(questions, sweep) {
  const pairs = questions.flatMap(({ subject, inputs = {}, readings, measure }, place) => {
    const letter = LETTERS[place];
    return [
      [letter, subject],
      ...Object.entries(inputs).map(([name, value]) => [`${letter}.${name}`, encoded(value)]),
      ...(readings ? [[`${letter}-readings`, readings.join(" ")]] : []),
      ...(measure ? [[`${letter}-of`, measure]] : []),
    ];
  });
  const swept = sweep ? { sweep: sweep.input, from: sweep.from, to: sweep.to } : {};
  const query = new URLSearchParams([...pairs, ...Object.entries(swept)]);
  history.replaceState(history.state, "", `?${query}`.replaceAll("%2F", "/"));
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
