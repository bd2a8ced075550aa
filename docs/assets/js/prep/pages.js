/** One game's prep as data. Its pages belong to no table, and its house rules to the one in use. */

import { FORMAT_VERSION, HOUSE_RULES, SHARED } from "../state/records.js";
import { nameOf } from "./markdown.js";

/** @import {Table} from "../state/table.js" */
/** @import {Sheet, State} from "../state/types.js" */

/** In characters, as in `rollers/saves/prep.py`. */
export const [LONGEST_PAGE, LONGEST_HOUSE_RULES] = [100_000, 10_000];

const counted = (/** @type {number} */ count) => count.toLocaleString("en");

export class Pages {
  /**
   * @param {Table} store The table that keeps every game's prep.
   * @param {Table} table
   */
  constructor(store, table) {
    this.store = store;
    this.table = table;
    /** The id of the page that stands beside every scene. */
    this.notes = `notes-${table.game}`;
  }

  /** This game's pages, oldest first. */
  get sheets() {
    return [...this.store.state.sheets.values()].filter((e) => e.values.game === this.table.game);
  }

  /** All that another device needs. */
  get luggage() {
    const values = { [HOUSE_RULES]: this.text(HOUSE_RULES) };
    const own = { game: this.table.game, id: SHARED, kind: SHARED, version: FORMAT_VERSION };
    /** @type {Sheet} */
    const rules = { ...own, revision: 1, partial: true, values };
    return [...this.sheets, ...(values[HOUSE_RULES] ? [rules] : [])];
  }

  /**
   * @param {() => void} listener Hears when any text has changed.
   * @param {AbortSignal} signal
   */
  watch(listener, signal) {
    const { store, table } = this;
    store.watch(({ sheets }) => sheets !== store.state.sheets && listener(), signal);
    const rules = (/** @type {State} */ { sheets }) => sheets.get(SHARED)?.values[HOUSE_RULES];
    table.watch((before) => rules(before) !== rules(table.state) && listener(), signal);
  }

  /** @param {string} id */
  home(id) {
    return id === HOUSE_RULES ? this.table : this.store;
  }

  /** @param {string} id */
  text(id) {
    const { sheets } = this.home(id).state;
    const text = id === HOUSE_RULES ? sheets.get(SHARED)?.values[id] : sheets.get(id)?.values.text;
    return String(text ?? "");
  }

  /** @param {string} id */
  name(id, text = this.text(id)) {
    return id === HOUSE_RULES ? "House rules" : id === this.notes ? "Your notes" : nameOf(text);
  }

  /**
   * @param {string} id A page comes to be when it is first written.
   * @param {string} text
   * @param {string} [typing] Changes with the same mark make one entry of the log.
   * @returns {string} Why it was refused, if it was.
   */
  write(id, text, typing) {
    const longest = id === HOUSE_RULES ? LONGEST_HOUSE_RULES : LONGEST_PAGE;
    const length = text.length > longest ? [...text].length : text.length;
    if (length > longest)
      return (
        `That would make ${counted(length)} characters, and this page holds ${counted(longest)}. ` +
        "Nothing was changed. Put the rest on another page."
      );
    const name = this.name(id, text);
    const page = { kind: "page", values: { name, game: this.table.game, text } };
    const change =
      id === HOUSE_RULES
        ? { sheet: SHARED, key: id, after: text || undefined }
        : { sheet: id, key: null, after: page };
    const title = `${name} edited`;
    void this.home(id).send({ do: "write", change, title, typing: typing && `${id}/${typing}` });
    return "";
  }

  /** @param {string} id */
  remove(id) {
    const change =
      id === HOUSE_RULES ? { sheet: SHARED, key: id } : { sheet: id, key: null, after: null };
    return this.home(id).send({ do: "write", change, title: `${this.name(id)} deleted` });
  }
}
