/**
 * A GM's own prep for one game.
 *
 * It is a download of its own, with its own copy of each module that it imports. So whatever has
 * a memory, such as the tables and Python, comes from its host.
 */

import { FIRST, HOUSE_RULES, PREP } from "../state/records.js";
import { el, fromTree, showDialog } from "../ui/dom.js";
import { ROOT, ruleAddress } from "../ui/site.js";
import { drawDesk } from "./desk.js";
import { drawEditor } from "./editor.js";
import { Pages } from "./pages.js";
import { following, Reader } from "./reader.js";
import { searchPrep } from "./search.js";
import { drawShelf } from "./shelf.js";

/** @import {PrepPage} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Ask, Sheet} from "../state/types.js" */

/**
 * @typedef {object} Host
 * @property {Table} table
 * @property {boolean} plays The game has a play screen.
 * @property {AbortSignal} signal
 * @property {Ask} askApart Reading needs the whole interpreter, and no roll may wait for that.
 * @property {(root: ParentNode) => Promise<unknown>} mountParts
 * @property {(page: URL) => unknown} visit
 * @property {(table: Table) => HTMLElement} undoButton
 * @property {(name: string, sheets: Sheet[]) => unknown} share
 * @property {(name: string, sheets: Sheet[]) => unknown} exportSheets
 */

/** @type {Promise<unknown> | undefined} */
let styled;

/** @param {Host} host */
export async function open(host) {
  styled ??= new Promise((done) => {
    const link = el("link", { rel: "stylesheet", href: new URL("assets/prep.css", ROOT).href });
    link.onload = link.onerror = done;
    document.head.append(link);
  });
  const [pages] = await Promise.all([pagesAt(host.table), styled]);
  return new Prep(host, pages);
}

/**
 * @param {Table} table
 * @param {string} query
 * @param {boolean} hidden
 */
export async function search(table, query, hidden) {
  return searchPrep(await pagesAt(table), query, hidden);
}

/** @param {Table} table */
async function pagesAt(table) {
  return new Pages(await table.phone.table(PREP, FIRST), table);
}

export class Prep {
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** @type {Map<Table, HTMLElement>} */
  #undos = new Map();
  /** @type {(() => unknown)[]} */
  #listeners = [];

  /**
   * @param {Host} host
   * @param {Pages} pages
   */
  constructor(host, pages) {
    this.host = host;
    this.pages = pages;
    this.reader = new Reader(pages, host.askApart);
    pages.watch(() => this.#dialog?.open || this.#tell(), host.signal);
  }

  /** @param {() => unknown} listener Hears that a page may have changed, once writing is over. */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {string} [id] The page to open at. With none, all of them.
   * @param {number} [heading]
   */
  show(id, heading) {
    this.#dialog?.close();
    const body = el("div", { class: "prep-body" });
    const dialog = (this.#dialog = showDialog("Your prep", body));
    dialog.classList.add("prep");
    let view = new AbortController();
    /** @type {(page?: string, at?: number) => void} */
    const turn = (page, at) => {
      view.abort();
      const { signal } = (view = new AbortController());
      dialog.toggleAttribute("data-page", Boolean(page));
      body.replaceChildren(
        ...(page
          ? drawEditor(this, page, at, { back: () => turn(), signal })
          : drawShelf(this, { edit: turn, signal })),
      );
      const writes = body.querySelector("[data-writing] textarea");
      /** @type {HTMLElement | null} */ (writes ?? body.querySelector("button"))?.focus();
    };
    dialog.addEventListener("close", () => {
      view.abort();
      this.#tell();
    });
    turn(id, heading);
  }

  /** @param {string} id */
  run(id) {
    this.#dialog?.close();
    const address = ruleAddress(this.pages.table.game, `play#prep=${encodeURIComponent(id)}`);
    this.host.visit(new URL(address));
  }

  /** @param {string} id */
  undoFor(id) {
    const table = this.pages.home(id);
    const undo = this.#undos.get(table) ?? this.host.undoButton(table);
    this.#undos.set(table, undo);
    return undo;
  }

  drawDesk() {
    return drawDesk(this.reader, this.host.signal);
  }

  drawHouseRules() {
    const { reader, host } = this;
    const words = el("div", { class: "prep-words", dir: "auto", "data-house-rules": true });
    const plain = () => el("p", { class: "prep-plain" }, this.pages.text(HOUSE_RULES));
    const draw = (/** @type {PrepPage} */ { nodes, problems }) => {
      words.replaceChildren(
        ...(problems.length && !nodes.length ? [plain()] : nodes.map(fromTree)),
      );
      return host.mountParts(words);
    };
    const update = following(words, () => reader.read(HOUSE_RULES), draw);
    // They can be read as they were typed while Python starts.
    words.append(plain());
    this.watch(update);
    update();
    return words;
  }

  #tell() {
    if (!this.host.signal.aborted) for (const listener of this.#listeners) listener();
  }
}
