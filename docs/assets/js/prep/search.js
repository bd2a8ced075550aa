/** Finding words in a GM's prep and a table's house rules. It needs no Python. */

import { weightOf, wordsOf } from "../find/search-words.js";
import { HOUSE_RULES, SHARED } from "../state/records.js";
import { parsed, wordsIn } from "./markdown.js";

/** @import {Hit} from "../find/search-index.js" */
/** @import {Pages} from "./pages.js" */

/** @typedef {{title: string, body: string, heading: number, words: string}} Section */

const MOST_HITS = 5;

/** @type {Map<string, {text: string, sections: Section[]}>} */
const known = new Map();

/**
 * The sections that hold every word that matters, those named by them first.
 * @param {Pages} pages
 * @param {string} query
 * @param {boolean} hidden Hide is on.
 * @returns {Promise<(Hit & {named: boolean})[]>}
 */
export async function searchPrep(pages, query, hidden) {
  const { game, seat } = pages.table.state.head;
  const wanted = wordsOf(query).filter((word) => weightOf(word) === 1);
  const holds = (/** @type {string} */ words) => wanted.every((each) => words.includes(` ${each}`));
  // On a device that the GM shares, a player may be the one who is searching.
  const watched = hidden || seat.indexOf(SHARED) > 0;
  const ids = [...(watched ? [] : pages.sheets.map(({ id }) => id)), HOUSE_RULES];
  const hits = [];
  for (const id of wanted.length ? ids : [])
    for (const { title, body, heading, words } of await sectionsOf(game + id, pages.text(id)))
      if (holds(words))
        hits.push({
          kind: /** @type {const} */ ("prep"),
          game,
          address: `${game}/table/#prep=${encodeURIComponent(id)}/${heading}`,
          title: title || pages.name(id),
          body,
          page: pages.name(id),
          named: holds(searchable(title)),
        });
  return hits.sort((one, other) => +other.named - +one.named).slice(0, MOST_HITS);
}

/**
 * @param {string} key
 * @param {string} text
 */
async function sectionsOf(key, text) {
  const last = known.get(key);
  if (last?.text === text) return last.sections;
  const nodes = await parsed(text).catch(() => null);
  const parts = [{ title: "", body: nodes ? "" : text }];
  for (const node of nodes ?? [])
    if (/^h\d/.test(node[0])) parts.push({ title: wordsIn(node).trim(), body: "" });
    else parts[parts.length - 1].body += wordsIn(node);
  const sections = parts.map(({ title, body }, at) => ({
    title: title.replace(/\s*\{[:.#].*\}$/, ""),
    body: body.replace(/\s+/g, " "),
    heading: at - 1,
    words: searchable(`${title} ${body}`),
  }));
  known.set(key, { text, sections });
  return sections;
}

/** @param {string} text */
function searchable(text) {
  return ` ${wordsOf(text).join(" ")}`;
}
