/** IndexedDB: a record per sheet and per log entry, each keyed by its game and id. */

/** @import {Batch, Change, Entry, Sheet} from "../state/types.js" */

export const FORMAT_VERSION = 1;

/** A write was refused because storage no longer holds what this tab last saw. */
export class Stale extends Error {}

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * What is stored for a game, or for all of them.
 * @param {string | null} game
 * @param {number} [most] How many of the newest log entries to read; by default, all.
 */
export async function read(game, most) {
  const transaction = (await database()).transaction(["sheets", "log"]);
  const range = game === null ? null : IDBKeyRange.bound([game], [game, []]);
  const [sheets, log] = [transaction.objectStore("sheets"), transaction.objectStore("log")];
  const [keys, records, entries] = await Promise.all([
    done(sheets.getAllKeys(range)),
    done(sheets.getAll(range)),
    most ? newest(log, range, most) : done(log.getAll(range)),
  ]);
  const stored = records.map((record, index) => ({ key: keys[index], record }));
  return {
    sheets: records.filter(isSheet),
    log: entries.filter(isEntry),
    unreadable: [
      ...stored.filter(({ record }) => !isSheet(record)),
      ...entries.filter((entry) => !isEntry(entry)).map((record) => ({ key: "log", record })),
    ],
  };
}

/**
 * Store batches of changes and log entries: all of them, or none.
 * @param {string} game
 * @param {Batch[]} batches
 */
export async function write(game, batches) {
  const transaction = (await database()).transaction(["sheets", "log"], "readwrite");
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  try {
    const log = transaction.objectStore("log");
    await writeSheets(
      transaction.objectStore("sheets"),
      game,
      batches.flatMap((each) => each.changes),
    );
    for (const { add, remove } of batches) {
      for (const id of remove) log.delete([game, id]);
      for (const entry of add) log.put(entry, [game, entry.id]);
    }
    transaction.commit();
  } catch (error) {
    finished.catch(() => undefined);
    if (!transaction.error) transaction.abort();
    throw error;
  }
  await finished;
}

/**
 * A sheet after one change to it; undefined if the change deletes it.
 * @param {Sheet | undefined} sheet
 * @param {Change} change
 * @returns {Sheet | undefined}
 */
export function applied(sheet, { key, after }) {
  if (key === null) return after ?? undefined;
  if (!sheet) return undefined;
  const values = { ...sheet.values, [key]: after };
  if (after === undefined) delete values[key];
  return { ...sheet, revision: sheet.revision + 1, values };
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Each change names the value that it replaces, so two tabs that edit different fields both win.
 * @param {IDBObjectStore} store
 * @param {string} game
 * @param {Change[]} changes
 */
async function writeSheets(store, game, changes) {
  for (const id of new Set(changes.map((change) => change.sheet))) {
    let sheet = await done(store.get([game, id]));
    if (sheet?.version > FORMAT_VERSION) {
      throw new Stale("A newer Tableside saved that sheet, so this one will not change it.");
    }
    if (sheet !== undefined && !isSheet(sheet)) {
      store.put(sheet, [game, `${id} damaged ${Date.now()}`]);
      sheet = undefined;
    }
    for (const change of changes.filter((each) => each.sheet === id)) {
      const expected =
        change.key === null
          ? same(sheet?.values, change.before?.values)
          : sheet && same(sheet.values[change.key], change.before);
      if (!expected) throw new Stale("Another tab changed or deleted that sheet first.");
      sheet = applied(sheet, change);
    }
    if (sheet) store.put(sheet, [game, id]);
    else store.delete([game, id]);
  }
}

function database() {
  opening ??= (async () => {
    // No version number: a later release may raise it, and this one must still open it.
    const request = indexedDB.open("tableside");
    request.onupgradeneeded = () => {
      request.result.createObjectStore("sheets");
      request.result.createObjectStore("log");
    };
    const opened = await done(request);
    // Safari drops the connection of a page that sat in the background.
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      opening = undefined;
    };
    return opened;
  })();
  opening.catch(() => (opening = undefined));
  return opening;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange | null} range
 * @param {number} most
 */
async function newest(store, range, most) {
  const request = store.openCursor(range, "prev");
  const found = [];
  for (
    let cursor = await done(request);
    cursor && found.length < most;
    cursor = await done(request)
  ) {
    found.push(cursor.value);
    cursor.continue();
  }
  return found.reverse();
}

/**
 * @param {any} record
 * @returns {record is Sheet}
 */
function isSheet(record) {
  const named = [record?.game, record?.id, record?.kind].every((each) => typeof each === "string");
  return named && record.version === FORMAT_VERSION && record.values?.constructor === Object;
}

/**
 * @param {any} record
 * @returns {record is Entry}
 */
function isEntry(record) {
  const lists = [record?.dice, record?.steps, record?.changed];
  return typeof record?.id === "string" && lists.every(Array.isArray);
}
