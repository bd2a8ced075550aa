/** Every table that one tab has open, and what they share: storage, Python and a clock. */

import { idAfter, randomId } from "./records.js";
import { storeWhole } from "./stored.js";
import { Table } from "./table.js";

/** @import {Plain} from "./commands.js" */
/** @import {Ask, Storage} from "./types.js" */

/**
 * What the player, or another tab, should hear of.
 * @typedef {object} News
 * @property {(busy: boolean) => void} busy
 * @property {(table: Table) => void} stored
 * @property {(worked: boolean) => void} synced
 * @property {(reason: string) => void} refused
 * @property {(records: unknown[]) => void} unreadable
 */

export class Phone {
  /** @type {Map<string, {table: Table, read: Promise<unknown>}>} */
  #tables = new Map();
  #busy = 0;

  /**
   * @param {{storage: Storage, ask: Ask, news: News, now?: () => number, salt?: () => string}} parts
   */
  constructor({ storage, ask, news, now = Date.now, salt = randomId }) {
    this.storage = storage;
    this.ask = ask;
    this.news = news;
    this.now = now;
    this.salt = salt;
  }

  /** The tables that have been opened. */
  get open() {
    return [...this.#tables.values()].map(({ table }) => table);
  }

  /** Whether closing this tab would lose anything. */
  get unsaved() {
    return this.open.some((table) => table.unsaved);
  }

  /**
   * A table, which starts blank if nothing is stored for it.
   * @param {string} game
   * @param {string} id
   */
  async table(game, id) {
    const key = `${game}/${id}`;
    let opened = this.#tables.get(key);
    if (!opened) {
      const table = new Table(this, { game, id });
      this.#tables.set(key, (opened = { table, read: table.sync() }));
    }
    await opened.read;
    return opened.table;
  }

  /**
   * Every table, stored or not yet, of one game or of all. It fails if storage cannot be read.
   * @param {string} [game]
   */
  async tables(game) {
    const places = [...(await this.storage.places()), ...this.open.map(({ place }) => place)];
    const wanted = places.filter((place) => !game || place.game === game);
    return [...new Set(await Promise.all(wanted.map((each) => this.table(each.game, each.id))))];
  }

  /**
   * Bring the open tables, or those of one game, into step with storage.
   * @param {string} [game]
   * @returns {Promise<boolean>} Whether all of them now are.
   */
  async sync(game) {
    const tables = this.open.filter((table) => !game || table.game === game);
    return (await Promise.all(tables.map((table) => table.sync()))).every(Boolean);
  }

  /**
   * Carry out a command at each of several tables: all of them or none, and in storage first.
   * @param {{table: Table, command: Plain}[]} orders
   * @param {(part: number) => void} [progress] From 0 to 1.
   * @returns The entry that each one made, once all are stored. It fails if they cannot be.
   */
  async together(orders, progress = () => undefined) {
    const synced = await Promise.all(orders.map(({ table }) => table.sync()));
    if (!synced.every(Boolean)) throw new Error("Earlier changes are not stored.");
    const shares = orders.flatMap(({ table, command }) => {
      const batch = table.draft(command);
      const entry = batch?.log?.at(-1);
      return batch && entry ? [{ table, place: table.place, batch, entry }] : [];
    });
    await this.busyWith(storeWhole(this.storage, shares, progress));
    await Promise.all(shares.map(({ table }) => table.sync()));
    for (const { table } of shares) this.news.stored(table);
    return shares.map(({ table, entry }) => ({ table, entry }));
  }

  /** @param {string} last The id that it must sort after. */
  stamp(last = "") {
    const now = this.now();
    return { id: idAfter(now, last, this.salt()), time: new Date(now).toISOString() };
  }

  /**
   * @template T
   * @param {Promise<T>} work
   */
  busyWith(work) {
    if (!this.#busy++) this.news.busy(true);
    return work.finally(() => --this.#busy || this.news.busy(false));
  }
}
