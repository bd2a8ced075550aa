/** The search dialog. It needs no Python. */

import { drawDefinition } from "../forms/ruled.js";
import { tableOf } from "../saves/this-phone.js";
import { HOUSE_RULES, PREP, SHARED } from "../state/records.js";
import { isHidden } from "../turn/secrets.js";
import { el, one } from "../ui/dom.js";
import { SearchIndex } from "./search-index.js";
import { weightOf, wordsOf } from "./search-words.js";
import { currentGame, gameTitles, pageAddress, ROOT, siteName } from "../ui/site.js";

/** @import {Hit} from "./search-index.js" */

const KINDS = {
  term: "",
  section: "",
  page: "Page",
  missing: "Not in the text",
  ruling: "Our ruling",
  table: "Table",
  prep: "Yours",
};
const SNIPPET_WORDS = 28;
const RULES_FIRST = 2;

const dialog = one(document, "#search", HTMLDialogElement);
const box = one(dialog, "input", HTMLInputElement);
const [status, list] = [one(dialog, "[role=status]"), one(dialog, "ol")];

/** @type {Promise<SearchIndex> | undefined} */
let loading;
let latestTurn = 0;

box.addEventListener("input", showHits);
dialog.addEventListener("keydown", moveByArrows);
// Left alone, the first Escape would only empty the box.
box.addEventListener("keydown", (event) => event.key === "Escape" && dialog.close());

/** @param {string} [query] Opens the dialog with this in the box. A tap has opened it already. */
export async function openSearch(query) {
  if (query !== undefined) {
    box.value = query;
    if (!dialog.open) dialog.showModal();
  }
  await showHits();
}

async function showHits() {
  loading ??= fetch(new URL("assets/search.json", ROOT))
    .then((response) => response.json())
    .then((data) => new SearchIndex(data).fill());
  const turn = ++latestTurn;
  if (box.value && !list.childElementCount) status.textContent = "Searching…";
  const index = await loading.catch(() => (loading = undefined));
  // Every letter that was typed meanwhile has waited too.
  if (turn !== latestTurn) return;
  const query = box.value.trim();
  const hits = index?.search(query, currentGame()) ?? [];
  list.replaceChildren(...hits.map((hit) => drawHit(hit, query)));
  list.dataset.query = box.value;
  list.scrollTop = 0;
  if (!index) status.textContent = "Search could not load. Check the connection, then type again.";
  else if (!query) status.textContent = "Type a rule, a term or a question.";
  else
    status.textContent = hits.length
      ? `Best matches: ${hits.length}`
      : "Nothing found. Try another word for it.";
  // Enter may have been pressed long before the index arrived.
  const entered = dialog.open && box.dataset.entered === box.value;
  delete box.dataset.entered;
  if (entered) list.querySelector("a")?.click();
  // The rules wait for neither storage nor a parser.
  const own = await searchPrep(query);
  if (turn !== latestTurn || !own.length) return;
  // A word in passing must not take the place of the rule that it names.
  const [first, later] = [list.children[0], list.children[RULES_FIRST]];
  for (const hit of own)
    list.insertBefore(drawHit(hit, query), (hit.named ? first : later) ?? null);
  status.textContent = `Best matches: ${list.childElementCount}`;
}

/**
 * In the game being read or, outside any, in each that has some prep.
 * @param {string} query
 * @returns {Promise<(Hit & {named: boolean})[]>}
 */
async function searchPrep(query) {
  if (!query) return [];
  const prepared = [...(await tableOf(PREP)).state.sheets.values()].map((e) => e.values.game);
  const hits = [];
  for (const game of currentGame() ? [currentGame()] : new Set(prepared)) {
    const table = await tableOf(game);
    if (!prepared.includes(game) && !table.state.sheets.get(SHARED)?.values[HOUSE_RULES]) continue;
    const prep = await import(`${ROOT}assets/js/prep.js`).catch(() => null);
    hits.push(...((await prep?.search(table, query, isHidden(game))) ?? []));
  }
  return hits;
}

/**
 * @param {Hit} hit
 * @param {string} query
 */
function drawHit({ kind, game, address = "", title, text, ruled = text, body = "", page }, query) {
  const titles = gameTitles();
  const book = page && titles.size === 1 ? "" : (titles.get(game ?? "") ?? siteName());
  const source = [book, page, KINDS[kind]].filter(Boolean).join(" · ");
  const parts = [
    el("strong", {}, title),
    " ",
    el("small", {}, source),
    " ",
    el("span", {}, ...(ruled ? drawDefinition(game ?? "", ruled) : [snippet(body, query)])),
  ];
  return el(
    "li",
    { "data-game": game, dir: "auto" },
    el("a", { href: pageAddress(address).href, "data-hit": kind }, ...parts),
  );
}

/**
 * The text from the start of the first sentence that holds a word of the query.
 * @param {string} body
 * @param {string} query
 */
function snippet(body, query) {
  const wanted = new Set(wordsOf(query).filter((word) => weightOf(word) === 1));
  const words = body.split(" ");
  const match = words.findIndex((word) => wordsOf(word).some((each) => wanted.has(each)));
  const sentence = words.findLastIndex((word, at) => at < match && /[.?!]$/.test(word)) + 1;
  const start = Math.max(sentence, match - SNIPPET_WORDS / 2);
  const cut = words.length > start + SNIPPET_WORDS;
  return `${start > sentence ? "…" : ""}${words.slice(start, start + SNIPPET_WORDS).join(" ")}${cut ? "…" : ""}`;
}

/** @param {KeyboardEvent} event */
function moveByArrows(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [box, ...list.querySelectorAll("a")];
  stops[stops.findIndex((stop) => stop === document.activeElement) + step]?.focus();
}
