/** A table as storage holds it: reading its records, and writing batches over them. */

import { applied, Conflict } from "./batches.js";
import { orderOf } from "./log.js";
import { blankState, isEntry, isHead, isNewer, isSheet } from "./records.js";

/** @import {Batch, Place, State, Storage, Stored, Update} from "./types.js" */

const NEWER = "A newer Tableside saved that, so this one will not change it.";

/**
 * @param {Place} place
 * @param {Stored} stored
 * @returns {{state: State, unreadable: unknown[]}}
 */
export function stateOf(place, { head, sheets, log }) {
  const sound = sheets.filter((each) => isSheet(each));
  const state = {
    head: isHead(head) ? head : blankState(place).head,
    sheets: new Map(sound.map((sheet) => [sheet.id, sheet])),
    log: log.filter(isEntry),
  };
  const unreadable = [
    ...(head === undefined || isHead(head) ? [] : [head]),
    ...sheets.filter((each) => !isSheet(each)),
    ...log.filter((each) => !isEntry(each)),
  ];
  return { state, unreadable };
}

/**
 * Apply batches in order, passing over each one that conflicts.
 * @param {State} state
 * @param {Batch[]} batches
 * @param {(batch: Batch) => boolean} [forbidden]
 */
export function rebased(state, batches, forbidden = () => false) {
  /** @type {Map<Batch, string>} */
  const refused = new Map();
  for (const batch of batches) {
    try {
      if (forbidden(batch)) throw new Conflict(NEWER);
      state = applied(state, batch);
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      refused.set(batch, error.message);
    }
  }
  return { state, refused };
}

/**
 * Store batches in one transaction, over whatever other tabs have stored.
 * @param {Storage} storage
 * @param {Place} place
 * @param {Batch[]} batches
 * @returns {Promise<{refused: Map<Batch, string>, revision: number}>} The revision that it made.
 */
export async function store(storage, place, batches) {
  const outcome = { refused: new Map(), revision: 0 };
  await storage.update([updateOf(place, batches, (made) => Object.assign(outcome, made))]);
  return outcome;
}

/**
 * Store a batch at each of several tables: all of them, or none.
 * @param {Storage} storage
 * @param {{place: Place, batch: Batch}[]} shares
 * @param {(part: number) => void} progress From 0 to 1.
 * @throws {Conflict} If a table no longer holds what its batch was made from.
 */
export function storeWhole(storage, shares, progress) {
  const updates = shares.map(({ place, batch }) =>
    updateOf(place, [batch], ({ refused }) => {
      if (refused.size) throw new Conflict(refused.get(batch));
    }),
  );
  const total = shares.reduce((sum, { batch }) => sum + (batch.log?.length ?? 0), 0);
  return storage.update(updates, (entries) => progress(entries / total));
}

/**
 * @param {Place} place
 * @param {Batch[]} batches
 * @param {(outcome: {refused: Map<Batch, string>, revision: number}) => void} hear
 * @returns {Update}
 */
function updateOf(place, batches, hear) {
  const ids = [
    ...new Set(batches.flatMap(({ changes = [] }) => changes.map((each) => each.sheet))),
  ];
  /** @type {Update["change"]} */
  const change = (head, records) => {
    if (isNewer(head)) throw new Error(NEWER);
    const found = [...records].filter(([, record]) => record !== undefined);
    const before = stateOf(place, { head, sheets: found.map(([, each]) => each), log: [] }).state;
    const touchesNewer = (/** @type {Batch} */ { changes = [] }) =>
      changes.some(({ sheet }) => isNewer(records.get(sheet)));
    const { state, refused } = rebased(before, batches, touchesNewer);
    const revision = before.head.revision + 1;
    hear({ refused, revision });

    const changed = ids.filter((id) => state.sheets.get(id) !== before.sheets.get(id));
    /** @type {Map<string, unknown>} */
    const sheets = new Map(changed.map((id) => [id, state.sheets.get(id)]));
    // A damaged record is set aside under another key, never written over.
    const damaged = found.filter(([id, record]) => sheets.has(id) && !isSheet(record));
    if (head !== undefined && !isHead(head)) damaged.push(["head", head]);
    for (const [id, record] of damaged) sheets.set(`${id} damaged ${revision}`, record);
    const log = new Map(state.log.map((entry) => [orderOf(entry), entry]));
    return { head: { ...state.head, revision }, sheets, log };
  };
  return { place, sheets: ids, change };
}
