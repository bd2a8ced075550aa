/** What Python makes of each page. A page is read again only when its text has changed. */

import { parsed, Unreadable } from "./markdown.js";

/** @import {PrepPage} from "../messages.js" */
/** @import {Ask} from "../state/types.js" */
/** @import {Pages} from "./pages.js" */

/** Reading waits this long for the next keystroke. */
const PAUSE_MS = 250;

export class Reader {
  /** @type {Map<string, {text: string, page: Promise<PrepPage>}>} */
  #read = new Map();

  /** @type {Promise<unknown>} Pages take turns, or each would start a Python of its own. */
  #turn = Promise.resolve();

  /**
   * @param {Pages} pages
   * @param {Ask} ask
   */
  constructor(pages, ask) {
    this.pages = pages;
    this.ask = ask;
  }

  /** @param {string} id */
  read(id) {
    const text = this.pages.text(id);
    const known = this.#read.get(id);
    if (known?.text === text) return known.page;
    const page = this.#ask(text).catch((error) => {
      if (!(error instanceof Unreadable)) throw error;
      this.#read.delete(id);
      return { ...blank(), problems: [error.message] };
    });
    this.#read.set(id, { text, page });
    return page;
  }

  /** @param {string} text */
  async #ask(text) {
    const nodes = await parsed(text);
    if (!nodes.length) return blank();
    const asking = this.#turn.then(() => this.ask("prep.read", { nodes }));
    this.#turn = asking;
    const answer = await asking;
    if (answer.error) throw new Unreadable(answer.error.message);
    return answer;
  }
}

/** @returns {PrepPage} */
function blank() {
  return { nodes: [], tables: [], adventure: null, problems: [] };
}

/**
 * Keep an element drawn from something slow. Only the latest answer is drawn.
 * @template T
 * @param {HTMLElement} element
 * @param {() => Promise<T>} get
 * @param {(got: T) => unknown} draw
 * @returns {() => void} Says that it may have changed. The first call does not wait for a pause.
 */
export function following(element, get, draw) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    element.dataset.updating = "";
    const update = async () => {
      const got = await get();
      if (timer === own) await draw(got);
      if (timer === own) delete element.dataset.updating;
    };
    const own = (timer = setTimeout(update, timer ? PAUSE_MS : 0));
  };
}
