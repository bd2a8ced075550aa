/** Ranking. MiniSearch finds the candidates; a name or alias that says the same thing goes first. */

import { pace } from "../ui/pace.js";
import { swaps, weightOf, wordsOf } from "./search-words.js";

// A plain import would make every page wait for it.
const { default: MiniSearch } = await import("../vendor/minisearch.js");

/**
 * @typedef {object} Hit
 * @property {"term" | "missing" | "ruling" | "page" | "table" | "section" | "prep"} kind
 * @property {string} [game]
 * @property {string} [address]
 * @property {string} title
 * @property {string} [text] A definition.
 * @property {string} [ruled] The definition with the marks that `drawDefinition` reads.
 * @property {string[]} [aliases]
 * @property {string} [body]
 * @property {string} [page] In an author's book, the page that it lies in or under.
 */

/** @typedef {Map<string, number>} Readings What one typed word may stand for, and how surely. */

const MOST_WORDS = 12;
const LONGEST_WORD = 30;
const HITS_AT_ONCE = 60;
const MOST_HITS = 20;
/** @type {Record<string, number>} */
const KIND_WEIGHT = { term: 1, missing: 1, page: 0.9, section: 0.8, table: 0.75, ruling: 0.65 };
const OTHER_GAME_WEIGHT = 0.2;
const SITE_WEIGHT = 0.8;
const APART_WEIGHT = 0.35;
const SAME_NAME = 0.8;
const SURENESS = {
  swapped: 0.9,
  synonym: 0.6,
  begun: 0.7,
  mistyped: 0.75,
  mistypedKnownWord: 0.25,
};

export class SearchIndex {
  /** @param {{hits: Hit[], synonyms: string[][]}} data */
  constructor({ hits, synonyms }) {
    this.hits = hits;
    this.synonyms = synonyms.map((group) => group.flatMap(wordsOf));
    this.phrases = hits.map(({ title, aliases = [] }) => [title, ...aliases].map(wordsOf));
    this.names = this.phrases.map((phrases) => phrases.map((words) => words.join("")));
    /** @type {string[]} */
    this.prose = [];
    this.index = new MiniSearch({
      fields: ["title", "aliases", "text", "body"],
      // Each field is given as its words, which are worked out only once.
      tokenize: (words) => (words ? words.split(" ") : []),
      processTerm: (word) => word,
    });
  }

  /** Read every hit, a few at a time: in a long book, typing must go on meanwhile. */
  async fill() {
    for (const [id, { text, body, aliases }] of this.hits.entries()) {
      const names = this.phrases[id].map((words) => words.join(" "));
      const [said, rest] = [text, body].map((each) => each && wordsOf(each).join(" "));
      this.prose.push(` ${[...names, said ?? "", rest ?? ""].join(" | ")} `);
      const others = aliases && this.phrases[id].slice(1).flat().join(" ");
      this.index.add({ id, title: names[0], aliases: others, text: said, body: rest });
      if (id % HITS_AT_ONCE === 0) await pace();
    }
    return this;
  }

  /**
   * @param {string} query
   * @param {string} game The game being read, or "".
   * @returns {Hit[]} Best first.
   */
  search(query, game) {
    const typed = wordsOf(query)
      .slice(0, MOST_WORDS)
      .map((word) => word.slice(0, LONGEST_WORD));
    const readings = typed.map((word, at) => this.#readings(word, at === typed.length - 1));
    const found = this.#candidates(typed, readings);
    const inReach = [...found].map(([id, { score }]) =>
      !game || this.hits[id].game === game ? score : 0,
    );
    const best =
      Math.max(0, ...inReach) || Math.max(1, ...[...found.values()].map(({ score }) => score));
    const asked = typed.reduce((sum, word) => sum + weightOf(word), 0);
    // A name may be typed with its words run together, and then no one word finds it.
    const joined = typed.join("");
    this.names.forEach((names, id) => {
      if (joined && names.includes(joined))
        found.set(id, { score: best, covered: asked, ...found.get(id) });
    });
    const together = this.#together(typed, game);
    const ranked = [...found].map(([id, { score, covered }]) => {
      const hit = this.hits[id];
      const likeness = Math.max(
        ...this.phrases[id].map((phrase, at) => alike(typed, readings, phrase) * (at ? 0.95 : 1)),
      );
      const match = together.has(id) ? 1 : Math.min(1, score / best);
      const relevance = 2 * likeness ** 2 + match + (covered / asked) ** 2;
      // The site's own pages serve every game, so one that is asked for by name is no stranger.
      const elsewhere = !hit.game && likeness >= SAME_NAME ? SITE_WEIGHT : OTHER_GAME_WEIGHT;
      const place = game && hit.game !== game ? elsewhere : 1;
      const order = together.size && !together.has(id) && likeness < SAME_NAME ? APART_WEIGHT : 1;
      return { hit, rank: relevance * KIND_WEIGHT[hit.kind] * place * order };
    });
    return distinct(ranked.sort((one, other) => other.rank - one.rank).map(({ hit }) => hit));
  }

  /**
   * The game's hits that have the typed words side by side. "Roll-off" is not "roll" and "off".
   * @param {string[]} typed
   * @param {string} game
   */
  #together(typed, game) {
    if (typed.filter((word) => weightOf(word) === 1).length < 2) return new Set();
    const phrase = ` ${typed.join(" ")} `;
    const says = (/** @type {number} */ id) =>
      (!game || this.hits[id].game === game) && this.prose[id].includes(phrase);
    return new Set([...this.hits.keys()].filter(says));
  }

  /**
   * @param {string} word
   * @param {boolean} unfinished It may still be being typed.
   * @returns {Readings}
   */
  #readings(word, unfinished) {
    const near = (/** @type {string} */ text, /** @type {object} */ options = {}) =>
      new Set(
        this.index
          .search(text, { tokenize: (each) => [each], ...options })
          .flatMap((hit) => hit.terms),
      );
    /** @type {Readings} */
    const readings = new Map([[word, 1]]);
    const add = (/** @type {Iterable<string>} */ words, /** @type {number} */ sureness) => {
      for (const each of words) if (!readings.has(each)) readings.set(each, sureness);
    };
    const known = near(word).size > 0;
    const spelt = !/\d/.test(word);
    if (!known && spelt)
      add(
        swaps(word)
          .flatMap(wordsOf)
          .filter((each) => near(each).size),
        SURENESS.swapped,
      );
    add(this.synonyms.filter((group) => group.includes(word)).flat(), SURENESS.synonym);
    if (spelt && weightOf(word) === 1 && (unfinished || !known)) {
      add(near(word, { prefix: true }), known ? SURENESS.mistypedKnownWord : SURENESS.begun);
    }
    if (spelt && word.length > (known ? 4 : 2)) {
      const fuzzy = word.length > 6 && !known ? 2 : 1;
      add(near(word, { fuzzy }), known ? SURENESS.mistypedKnownWord : SURENESS.mistyped);
    }
    return readings;
  }

  /**
   * Each typed word counts once for a hit, by whichever of its readings fits that hit best.
   * @param {string[]} typed
   * @param {Readings[]} readings
   */
  #candidates(typed, readings) {
    const options = {
      tokenize: (/** @type {string} */ word) => [word],
      boost: { title: 3, aliases: 2, body: 0.6 },
    };
    /** @type {Map<number, {score: number, covered: number}>} */
    const found = new Map();
    readings.forEach((meanings, at) => {
      /** @type {Map<number, {score: number, sureness: number}>} */
      const best = new Map();
      for (const [word, sureness] of meanings) {
        for (const { id, score } of this.index.search(word, options)) {
          if (score * sureness > (best.get(id)?.score ?? 0))
            best.set(id, { score: score * sureness, sureness });
        }
      }
      const weight = weightOf(typed[at]);
      for (const [id, { score, sureness }] of best) {
        const total = found.get(id) ?? { score: 0, covered: 0 };
        found.set(id, {
          score: total.score + score * weight,
          covered: total.covered + sureness * weight,
        });
      }
    });
    return found;
  }
}

/**
 * How nearly a query and a phrase say the same thing, from 0 to 1.
 * @param {string[]} typed
 * @param {Readings[]} readings
 * @param {string[]} phrase
 */
function alike(typed, readings, phrase) {
  if (typed.join("") === phrase.join("")) return 1.2;
  const share = (
    /** @type {string[]} */ words,
    /** @type {(word: string, at: number) => number} */ sureness,
  ) =>
    words.reduce((sum, word, at) => sum + weightOf(word) * sureness(word, at), 0) /
    (words.reduce((sum, word) => sum + weightOf(word), 0) || 1);
  const ofQuery = share(typed, (_, at) =>
    Math.max(0, ...phrase.map((word) => readings[at].get(word) ?? 0)),
  );
  const ofPhrase = share(phrase, (word) =>
    Math.max(0, ...readings.map((each) => each.get(word) ?? 0)),
  );
  return Math.sqrt(ofQuery * ofPhrase);
}

/**
 * A section adds nothing once a term has led to it.
 * @param {Hit[]} hits
 */
function distinct(hits) {
  const seen = new Set();
  const isNew = (/** @type {Hit} */ { kind, address }) =>
    !(kind === "section" && seen.has(address)) && seen.add(address);
  return hits.filter(isNew).slice(0, MOST_HITS);
}
