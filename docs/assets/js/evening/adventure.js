/** An adventure as data: where it comes from, and a table's place in it. */

import { PLACE, SHARED } from "../state/records.js";
import { ROOT } from "../ui/site.js";

/** @import {Adventure, Place, Plan} from "../messages.js" */
/** @import {Prep} from "../prep/prep.js" */
/** @import {State} from "../state/types.js" */

export const STARTER = "starter";

/** @param {string} id Why that adventure cannot be had. */
export function whyMissing(id) {
  return id === STARTER
    ? "This adventure is not stored on this device. Open it once with a connection."
    : "This page of your prep is gone, or cannot be run as it stands. Look at it in Your prep.";
}

/**
 * @param {Prep} prep
 * @param {string} id The starter's, or that of a page of prep.
 * @returns {Promise<Adventure | null>} Null if this device does not have it.
 */
export async function fetchAdventure({ pages, reader }, id) {
  if (id !== STARTER) return (await reader.read(id)).adventure;
  const { game } = pages.table;
  try {
    const response = await fetch(new URL(`assets/starters/${game}.json`, ROOT));
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/**
 * @param {State} state
 * @returns {Place | undefined}
 */
export function placeOf({ sheets }) {
  return sheets.get(SHARED)?.values[PLACE];
}

/** @param {Place} place The scenes that have been in play, in order. */
export function visitedAt({ visited, scene }) {
  return visited ?? Array.from({ length: scene }, (_, at) => at + 1);
}

/**
 * @param {State} state
 * @returns {Plan | undefined}
 */
export function plannedAt({ sheets }) {
  return sheets.get(SHARED)?.values["evening-plan"];
}

/**
 * @param {Adventure} adventure
 * @param {number} number Counted from 1. The ending follows the last scene.
 */
export function sceneAt({ scenes, ending }, number) {
  return scenes[number - 1] ?? ending;
}

/**
 * The table keeps this much, so that a rule can move the adventure on from any page.
 * @param {Adventure} adventure
 * @returns {Plan}
 */
export function planOf({ title, scenes, ending, members, players }) {
  return { title, scenes: [...scenes, ending].map(({ cast }) => ({ cast })), members, players };
}
