/** The people at a table who play on other phones. They are known only by name. */

import { SHARED } from "./records.js";

/** @import {Edit} from "./commands.js" */
/** @import {State} from "./types.js" */

export const LONGEST_NAME = 80;

/**
 * @param {State} state
 * @returns {string[]}
 */
export function companyOf({ sheets }) {
  const company = sheets.get(SHARED)?.values.company;
  return Array.isArray(company) ? company : [];
}

/**
 * Each name once, whatever its letter case, on one line, and without the @ that marks a voice.
 * @param {string[]} names
 */
export function tidyNames(names) {
  /** @type {Map<string, string>} */
  const found = new Map();
  for (const typed of names) {
    const line = typed.replace(/^[\s@]+/, "").replace(/\s+/g, " ");
    const name = [...line].slice(0, LONGEST_NAME).join("").trim();
    if (name && !found.has(name.toLowerCase())) found.set(name.toLowerCase(), name);
  }
  return [...found.values()];
}

/**
 * Those of these names that nobody at the table has, on this phone or another.
 * @param {State} state
 * @param {string[]} names
 */
export function strangers(state, names) {
  const own = [...state.sheets.values()].map(({ values }) => String(values.name ?? ""));
  const here = tidyNames([...own, ...companyOf(state)]);
  return tidyNames([...here, ...names]).slice(here.length);
}

/**
 * The command that makes these the company.
 * @param {State} state
 * @param {string[]} names
 * @returns {Edit}
 */
export function setCompany(state, names) {
  const [before, after] = [companyOf(state), names].map((each) => each.join(", ") || "nobody");
  const shown = { sheet: "The table", field: "On other phones", before, after, secret: false };
  return { do: "edit", sheet: SHARED, key: "company", after: names, shown };
}
