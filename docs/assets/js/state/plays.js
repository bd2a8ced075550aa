/** Asking Python for a roll, then logging it and changing the sheets. */

import { applied, same } from "../saves/database.js";
import { heldDice, holdDice, record, reversed } from "./history.js";
import { ask, askDisposable } from "../python/python.js";

/** @import {Shelf} from "./store.js" */
/** @import {Change, Entry, Values} from "./types.js" */

const CHANGED_SINCE =
  "A sheet has changed since this roll. Undo back to the roll to make this choice.";

/**
 * @param {Shelf} shelf
 * @param {object} roll
 * @param {string} roll.place
 * @param {string} roll.action
 * @param {Values} roll.inputs
 * @param {string} roll.typed Real dice.
 * @param {Entry} [roll.replays] The entry whose faces stand, and whose effect is made anew.
 * @param {(cancel: () => void) => void} [roll.cancellable] Runs it apart, and gets a way to stop it.
 * @returns {Promise<{entry?: Entry, error?: {message: string, field?: string}}>}
 */
export async function play(shelf, { place, action, inputs, typed, replays, cancellable }) {
  const { game } = shelf;
  const faces = replays?.dice.map((die) => die.face) ?? [];
  if (replays && !standsUnchanged(shelf, replays)) return { error: { message: CHANGED_SINCE } };
  const request = {
    op: "play.roll",
    game,
    action,
    inputs,
    typed,
    faces,
    held: heldDice(game, action),
  };
  const seen = shelf.text;
  const sheets = replays ? sheetsBefore(shelf, replays) : seen;
  const job = cancellable ? askDisposable(request, sheets) : null;
  if (job) cancellable?.(job.cancel);
  const answer = await (job?.answer ?? ask(request, sheets));
  if (!answer || answer.error) return { error: answer?.error };
  // A sheet was edited while Python was starting: the same dice are read against the new one.
  if (answer.changes.length && seen !== shelf.text) {
    if (!typed) holdDice(game, action, [...answer.dice.slice(faces.length), ...answer.held]);
    return play(shelf, { place, action, inputs, typed, replays });
  }
  holdDice(game, action, answer.held);

  const { title, headline, dice, steps, at, outcome, tone, grid, rulings, offers } = answer;
  /** @type {Change[]} */
  const made = answer.changes;
  const changed = made.flatMap((change) => change.shown ?? []);
  const effect = made.filter((change) => change.key !== null);
  const real = Boolean(typed || replays?.local?.play?.real);
  const local = {
    changes: [...reversed(replays?.local?.play?.effect ?? []), ...made],
    thrown: typed ? [] : dice.slice(faces.length),
    play: {
      place,
      action,
      inputs: answer.inputs,
      at,
      outcome,
      tone,
      grid,
      rulings,
      offers,
      effect,
      real,
    },
  };
  return {
    entry: record(shelf, { title, headline, public: answer.public, dice, steps, changed }, local),
  };
}

/**
 * The sheets, as Python takes them, without what a roll has done to them.
 * @param {Shelf} shelf
 * @param {Entry} entry
 */
export function sheetsBefore(shelf, entry) {
  const sheets = new Map(shelf.sheets);
  for (const change of reversed(entry.local?.play?.effect ?? [])) {
    const sheet = applied(sheets.get(change.sheet), change);
    if (sheet) sheets.set(sheet.id, sheet);
  }
  return shelf.textOf(sheets);
}

/**
 * @param {Shelf} shelf
 * @param {Entry} entry
 */
function standsUnchanged(shelf, entry) {
  const effect = entry.local?.play?.effect ?? [];
  return effect.every(({ sheet, key, after }) =>
    same(shelf.sheets.get(sheet)?.values[key ?? ""], after),
  );
}
