/** Turns what is typed, and what is written, into words that can be compared. */

const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");

// These weigh little but are never dropped, because any of them may be part of a game's term.
const SMALL_WORDS = new Set(
  `a an and are as at be by can could did do does for from get go got happen has have how i if im in
  is it its many me mean much my now of on or our rule should so that the then there this to use us
  was we what whats when where which who why will with work would you your`
    .split(/\s+/)
    .map(stem),
);
// These scripts put no space between words, so each letter is looked for by itself.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
const SMALL_WEIGHT = 0.15;
/** @type {Map<string, string[]>} */
const known = new Map();

/** @param {string} text */
export function wordsOf(text) {
  /** @type {string[]} */
  const words = [];
  for (const typed of text.split(" ")) {
    let read = known.get(typed);
    if (!read) known.set(typed, (read = plainWords(typed).map(stem)));
    for (const word of read) words.push(word);
  }
  return words;
}

/** @param {string} text */
function plainWords(text) {
  const plain = text
    .normalize("NFKD")
    .replace(/[\p{M}'’‘`]/gu, "")
    .toLowerCase();
  return [...(plain.replace(UNSPACED, " $& ").match(/[\p{L}\p{N}]+/gu) ?? [])];
}

/** @param {string} word */
export function weightOf(word) {
  return SMALL_WORDS.has(word) ? SMALL_WEIGHT : 1;
}

/**
 * The word with each pair of neighbouring letters swapped: the commonest slip of a thumb.
 * @param {string} word
 */
export function swaps(word) {
  return [...word]
    .slice(1)
    .map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2));
}

/**
 * One form for a word's plural, its tenses and its British and American spellings.
 * @param {string} word
 */
function stem(word) {
  // Russian changes a word's ending for its case, and Arabic joins "the" to its start.
  if (/^[а-я]/.test(word))
    return word.replace(
      /(?<=...)([ая]м?[их]?|[ое](го|му|[вим])?|[иы][еихм]?и?|[ую]ю?|ь[юя]?)$/,
      "",
    );
  if (/^[ء-ي]/.test(word))
    return word
      .replace(/ـ/g, "")
      .replace(/^([وفبك]?ال|لل)(?=..)/, "")
      .replace(/(?<=...)(ات|ون|ين|[ةه])$/, "")
      .replace(/ى$/, "ي");
  const singular = word.replace(/^(\d+|d\d+)s$/, "$1");
  const number = NUMBERS.findIndex((each) => [each, `${each}s`, `${each}es`].includes(word));
  if (number >= 0) return String(number);
  if (singular.length <= 3) return singular;
  // Cut like any other word, it would be the same as "rule".
  if (/^rulings?$/.test(word)) return "ruling";
  return singular
    .replace(/(..)ies$/, "$1y")
    .replace(/([^su])s$/, "$1")
    .replace(/(...)(ing|ed)$/, "$1")
    .replace(/(...)our/, "$1or")
    .replace(/(...)is(e|ation)?$/, "$1iz")
    .replace(/(...)ence$/, "$1ense")
    .replace(/(...)e$/, "$1")
    .replace(/([bdgmnpt])\1$/, "$1");
}
