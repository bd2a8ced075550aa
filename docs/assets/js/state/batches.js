/** The one way in which a table changes, in memory and in storage alike: a batch is applied. */

import { withEntries } from "./log.js";
import { FORMAT_VERSION, same, SHARED } from "./records.js";

/** @import {Change, HeldDie} from "../messages.js" */
/** @import {Batch, Head, Sheet, State} from "./types.js" */

const MOST_WRITERS = 20;

/** The table no longer holds what a batch was made from. */
export class Conflict extends Error {}

/**
 * @param {State} state
 * @param {Batch} batch
 * @returns {State}
 * @throws {Conflict}
 */
export function applied(state, batch) {
  const { changes = [], log = [], from } = batch;
  const { writers = [] } = state.head;
  if (from && writers.some(([tab, last]) => tab === from[0] && last >= from[1])) return state;
  const head = headAfter(state.head, batch);
  if (from)
    head.writers = [from, ...writers.filter(([tab]) => tab !== from[0])].slice(0, MOST_WRITERS);
  const sheets = changes.length ? new Map(state.sheets) : state.sheets;
  for (const change of changes) {
    const [found, { before }] = [valueAt(sheets, change), change];
    const lost = change.key !== null && change.sheet !== SHARED && !sheets.has(change.sheet);
    const none = change.sheet === SHARED ? {} : null;
    const pair = [found, before].map((each) =>
      change.key === null ? (each?.values ?? none) : each,
    );
    if (lost || !same(pair[0], pair[1]))
      throw new Conflict("Another tab changed or deleted that sheet first.");
    write(sheets, head, change);
  }
  const added = changes.some(({ sheet }) => !state.sheets.has(sheet));
  return {
    head,
    sheets: added ? new Map([...sheets].sort(([one], [other]) => (one < other ? -1 : 1))) : sheets,
    log: withEntries(state.log, log),
  };
}

/**
 * These changes, each naming the value that it replaces, less those that would change nothing.
 * @param {State} state
 * @param {Change[]} changes
 */
export function against({ head, sheets: now }, changes) {
  const sheets = changes.length ? new Map(now) : now;
  return changes.flatMap((change) => {
    const before = valueAt(sheets, change);
    write(sheets, head, change);
    return same(before, change.after) ? [] : [{ ...change, before }];
  });
}

/**
 * What takes a batch back, once it has been applied to `state`.
 * @param {State} state
 * @param {Batch} batch
 * @param {HeldDie[]} thrown The site's own dice, which undo holds so that it is no reroll.
 * @returns {Batch}
 */
export function inverse({ head }, batch, thrown = []) {
  const { changes = [], set = {}, owes = [], settles = [], hold = [] } = batch;
  const replaced = Object.entries(head).filter(([name]) => name in set);
  return {
    changes: reversed(changes),
    set: Object.fromEntries(replaced),
    expects: "open" in set ? { open: set.open?.id ?? null } : {},
    owes: head.owed.filter((step) => settles.includes(step.id)),
    settles: owes.map((step) => step.id),
    hold: thrown,
    use: hold,
  };
}

/**
 * @param {Change[]} changes
 * @returns {Change[]}
 */
export function reversed(changes) {
  return changes
    .map(({ sheet, key, before, after }) => ({ sheet, key, before: after, after: before }))
    .reverse();
}

/**
 * @param {Head} head
 * @param {Batch} batch
 * @returns {Head}
 */
function headAfter(head, { set, expects = {}, owes = [], settles = [], hold = [], use = [] }) {
  const { open = head.open?.id ?? null, carried = head.carried } = expects;
  const owing = head.owed.filter((step) => !settles.includes(step.id));
  const unsettled = head.owed.length - owing.length < settles.length;
  if (open !== (head.open?.id ?? null) || carried !== head.carried || unsettled)
    throw new Conflict("Another tab played on first.");
  const held = [...head.held];
  for (const die of use) {
    const at = held.findIndex((each) => same(each, die));
    if (at >= 0) held.splice(at, 1);
  }
  const added = owes.filter(({ id }) => !owing.some((step) => step.id === id));
  const owed = [...owing, ...added].sort((one, other) => (one.id < other.id ? -1 : 1));
  return { ...head, ...set, owed, held: [...hold, ...held] };
}

/**
 * @param {Map<string, Sheet>} sheets
 * @param {Change} change
 */
function valueAt(sheets, { sheet: id, key }) {
  const sheet = sheets.get(id);
  if (key === null) return sheet ?? null;
  return sheet && Object.hasOwn(sheet.values, key) ? sheet.values[key] : undefined;
}

/**
 * The table's own sheet is there whenever it has a value.
 * @param {Map<string, Sheet>} sheets
 * @param {Head} head
 * @param {Change} change
 */
function write(sheets, head, { sheet: id, key, after }) {
  const own = { game: head.game, table: head.id, id, version: FORMAT_VERSION };
  const sheet = sheets.get(id) ?? { ...own, kind: SHARED, revision: 0, values: {} };
  if (key === null) {
    if (after) sheets.set(id, { revision: 1, ...after, ...own });
    else sheets.delete(id);
    return;
  }
  const values = { ...sheet.values, [key]: after };
  if (after === undefined) delete values[key];
  if (id === SHARED && !Object.keys(values).length) sheets.delete(id);
  else sheets.set(id, { ...sheet, revision: sheet.revision + 1, values });
}
