/** Each game's sheets and recent log in memory. Play reads this, and storage follows behind. */

import { applied, FORMAT_VERSION, read, Stale, write } from "../saves/database.js";
import * as warn from "../saves/storage-notices.js";

/** @import {Batch, Change, Entry, Sheet} from "./types.js" */

export const TABLE = "table";
const RECENT_ENTRIES = 100;

/** @type {Map<string, Promise<Shelf>>} */
const shelves = new Map();
const otherTabs = new BroadcastChannel("tableside");
let writing = 0;
let lastStamp = 0;

otherTabs.addEventListener("message", async ({ data }) => (await shelves.get(data))?.reload());
// A tab that was frozen in the background has missed those messages.
document.addEventListener("resume", async () => (await openShelves()).map((each) => each.reload()));

/** @param {string} game */
export function shelfOf(game) {
  const shelf = shelves.get(game) ?? new Shelf(game).reload();
  shelves.set(game, shelf);
  return shelf;
}

export function openShelves() {
  return Promise.all(shelves.values());
}

/** An id that sorts after every earlier one, and that no other phone will make. */
export function newId() {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  const [salt] = crypto.getRandomValues(new Uint32Array(1));
  return `${lastStamp.toString(36).padStart(9, "0")}-${salt.toString(36)}`;
}

export class Shelf {
  /** @type {Map<string, Sheet>} */
  sheets = new Map();
  /** @type {Entry[]} The newest entries, oldest first. */
  log = [];
  /** @type {Batch[]} What storage has refused so far. */
  unsaved = [];
  #events = new EventTarget();
  #commits = 0;
  /** @type {string | null} */
  #text = null;
  /** @type {WeakMap<Sheet, string>} */
  #lines = new WeakMap();

  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /** The sheets as Python takes them. */
  get text() {
    return (this.#text ??= this.textOf(this.sheets));
  }

  /** @param {Map<string, Sheet>} sheets */
  textOf(sheets) {
    const line = (/** @type {Sheet} */ sheet) => {
      const text = this.#lines.get(sheet) ?? `${sheet.id}\t${asciiJson(sheet)}`;
      this.#lines.set(sheet, text);
      return text;
    };
    return [...sheets.values()].map(line).join("\n");
  }

  /**
   * @param {(changed: Set<string> | null) => void} listener Gets the ids of the sheets that
   *   changed, or null if any may have.
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    const tell = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener("change", tell, { signal });
  }

  /**
   * Apply changes, noting on each what it replaced, and add and remove log entries.
   * @param {Partial<Batch>} batch
   */
  commit({ changes = [], add = [], remove = [] }) {
    for (const change of changes) this.#apply(change);
    const gone = new Set([...remove, ...add.map((entry) => entry.id)]);
    this.log = [...this.log.filter((entry) => !gone.has(entry.id)), ...add].sort(byId);
    if (!this.unsaved.length) this.log = this.log.slice(-RECENT_ENTRIES);
    this.#commits += 1;
    void this.#save({ changes, add, remove }).then(() => {
      if (remove.length && this.log.length < RECENT_ENTRIES / 2) void this.reload(true);
    });
    this.#tell(new Set(changes.map((change) => change.sheet)));
  }

  /**
   * @param {boolean} logOnly Undo has used up the recent entries, so older ones are wanted.
   * @returns {Promise<Shelf>}
   */
  async reload(logOnly = false) {
    const commits = this.#commits;
    try {
      const stored = await read(this.game, RECENT_ENTRIES);
      if (this.unsaved.length) return this;
      if (commits !== this.#commits) return await this.reload(logOnly);
      if (stored.unreadable.length) warn.unreadable(stored.unreadable);
      if (logOnly && stored.log.length === this.log.length) return this;
      this.sheets = new Map(stored.sheets.map((sheet) => [sheet.id, sheet]));
      this.log = stored.log;
      this.#text = null;
      lastStamp = Math.max(lastStamp, parseInt(this.log.at(-1)?.id ?? "0", 36) || 0);
      this.#tell(null);
    } catch {
      warn.notSaved();
    }
    return this;
  }

  /** @param {Change} change */
  #apply(change) {
    const sheet = this.sheets.get(change.sheet);
    change.before = change.key === null ? (sheet ?? null) : sheet?.values[change.key];
    if (change.key === null && change.after) {
      const blank = { version: FORMAT_VERSION, revision: 1 };
      change.after = { ...blank, ...change.after, game: this.game, id: change.sheet };
    }
    const next = applied(sheet, change);
    if (next) this.sheets.set(change.sheet, next);
    else this.sheets.delete(change.sheet);
    if (!sheet)
      this.sheets = new Map([...this.sheets.values()].sort(byId).map((each) => [each.id, each]));
    this.#text = null;
  }

  /** @param {Batch} batch */
  async #save(batch) {
    const batches = [...this.unsaved.splice(0), batch];
    document.documentElement.dataset.saving = String((writing += 1));
    try {
      await write(this.game, batches);
      otherTabs.postMessage(this.game);
      if (batches.length > 1) warn.savedAgain();
      if (batch.changes.length) void warn.askToKeep();
    } catch (error) {
      if (error instanceof Stale && !this.unsaved.length) {
        warn.stale(error.message);
        await this.reload();
      } else {
        this.unsaved.push(...batches);
        warn.notSaved();
      }
    } finally {
      writing -= 1;
      if (!writing) delete document.documentElement.dataset.saving;
    }
  }

  /** @param {Set<string> | null} changed */
  #tell(changed) {
    this.#events.dispatchEvent(new CustomEvent("change", { detail: changed }));
  }
}

/**
 * @param {{id: string}} one
 * @param {{id: string}} other
 */
function byId(one, other) {
  return one.id < other.id ? -1 : 1;
}

/**
 * One curly quote would make Python decode every sheet the slow way.
 * @param {Sheet} sheet
 */
function asciiJson(sheet) {
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(sheet).replace(/[\u0080-\uffff]/g, escaped);
}
