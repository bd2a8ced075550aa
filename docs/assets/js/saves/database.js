/** The tables' storage, in IndexedDB. Each record is keyed by its game, its table and its own id. */

import { FIRST } from "../state/records.js";
import { storedLists } from "../ui/preferences.js";
import { STORAGE } from "../ui/site.js";

/** @import {Place, Storage} from "../state/types.js" */

// Format 1 keeps a database of its own. Upgrading that one would have to wait for old tabs to close.
const [TABLES, FORMAT_1] = [`${STORAGE}-tables`, STORAGE];
const STORES = ["heads", "sheets", "log"];
const ENTRIES_AT_ONCE = 200;

/** @type {Map<string, Promise<IDBDatabase | null>>} */
const opening = new Map();
let everOpened = false;

/** Safari can cut a page in the background off from storage, until that page is loaded again. */
export const connection = { lost: false, onLost() {} };

/** @type {Storage} */
export const database = {
  async places() {
    const keysOf = async (/** @type {string} */ from, /** @type {string} */ name) => {
      const transaction = await begin(from, [name]);
      return transaction ? done(transaction.objectStore(name).getAllKeys()) : [];
    };
    const [heads, ...oldKeys] = /** @type {string[][][]} */ (
      await Promise.all([
        keysOf(TABLES, "heads"),
        keysOf(FORMAT_1, "sheets"),
        keysOf(FORMAT_1, "log"),
      ])
    );
    const games = new Set(oldKeys.flat().map(([game]) => game));
    return [...heads, ...[...games].map((game) => [game, FIRST])].map(([game, id]) => ({
      game,
      id,
    }));
  },

  async read(place, most) {
    const transaction = await begin(TABLES, STORES);
    if (!transaction) return { head: undefined, sheets: [], log: [] };
    const [heads, sheets, log] = STORES.map((name) => transaction.objectStore(name));
    const [key, range] = [keyOf(place), under(keyOf(place))];
    const found = await Promise.all([
      done(heads.get(key)),
      done(sheets.getAll(range)),
      most ? newest(log, range, most) : done(log.getAll(range)),
    ]);
    return { head: found[0], sheets: found[1], log: found[2] };
  },

  update: write,

  async readFormat1(game, withLog) {
    const transaction = await begin(FORMAT_1, ["sheets", "log"]);
    if (!transaction) return null;
    const own = (/** @type {string} */ name) =>
      done(transaction.objectStore(name).getAll(under([game])));
    const [sheets, log] = await Promise.all([own("sheets"), withLog ? own("log") : []]);
    return { sheets, log, preferences: withLog ? storedLists() : {} };
  },
};

/** @type {Storage["update"]} */
async function write(updates, progress) {
  const transaction = await begin(TABLES, STORES, "readwrite");
  if (!transaction) throw new Error("Storage is blocked.");
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [heads, sheets, log] = STORES.map((name) => transaction.objectStore(name));
  let written = 0;
  try {
    for (const { place, sheets: ids, change } of updates) {
      const key = keyOf(place);
      const reads = [heads.get(key), ...ids.map((id) => sheets.get([...key, id]))];
      const [head, ...records] = await Promise.all(reads.map(done));
      const writes = change(head, new Map(ids.map((id, at) => [id, records[at]])));
      heads.put(writes.head, key);
      for (const [id, sheet] of writes.sheets)
        if (sheet === undefined) sheets.delete([...key, id]);
        else sheets.put(sheet, [...key, id]);
      for (const [order, entry] of writes.log) {
        const put = log.put(entry, [...key, order]);
        if (++written % ENTRIES_AT_ONCE) continue;
        await done(put);
        progress?.(written);
      }
    }
    transaction.commit();
  } catch (error) {
    finished.catch(() => undefined);
    if (!transaction.error) transaction.abort();
    throw error;
  }
  await finished;
}

/** @param {Place} place */
function keyOf({ game, id }) {
  return [game, id];
}

/** @param {string[]} key */
function under(key) {
  return IDBKeyRange.bound(key, [...key, []]);
}

/**
 * @param {string} name
 * @param {string[]} stores
 * @param {IDBTransactionMode} [mode]
 */
async function begin(name, stores, mode) {
  const opened = await connect(name);
  try {
    return opened?.transaction(stores, mode);
  } catch (error) {
    // Safari may close a connection without a word.
    if (!(error instanceof DOMException && error.name === "InvalidStateError")) throw error;
    opening.delete(name);
    return (await connect(name))?.transaction(stores, mode);
  }
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase | null>} Null if nothing can be stored there.
 */
function connect(name) {
  const forget = () => opening.delete(name);
  const promised = opening.get(name) ?? open(name, forget);
  opening.set(name, promised);
  promised.then((opened) => opened || forget(), forget);
  return promised;
}

/**
 * @param {string} name
 * @param {() => void} forget
 */
async function open(name, forget) {
  let absent = false;
  try {
    // No version number: a later release may raise it, and this one must still open it.
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
      // Looking for format 1 must not leave an empty database behind.
      absent = name === FORMAT_1;
      if (absent) request.transaction?.abort();
      else for (const store of STORES) request.result.createObjectStore(store);
    };
    request.addEventListener("error", (event) => event.preventDefault());
    const opened = await done(request);
    everOpened = true;
    connection.lost = false;
    // Safari drops the connection of a page that sat in the background.
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      forget();
    };
    return opened;
  } catch (error) {
    if (absent || (error instanceof DOMException && error.name === "SecurityError")) return null;
    // A damaged disk gives this error too, but from the start, and no reload mends that.
    const unknown = error instanceof DOMException && error.name === "UnknownError";
    if (unknown && (everOpened || /server lost/.test(error.message))) {
      connection.lost = true;
      connection.onLost();
    }
    throw error;
  }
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
 * @param {IDBKeyRange} range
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
