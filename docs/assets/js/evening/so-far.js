/** What the dice have done lately, as a reminder for a vote or after a break. */

import { visible } from "../state/log.js";
import { el } from "../ui/dom.js";
import { sceneAt } from "./adventure.js";
import { fold } from "./scene.js";

/** @import {Adventure, Place} from "../messages.js" */
/** @import {Entry} from "../state/types.js" */

const MOST_SHOWN = 20;

/**
 * The rolls of this act or, with no acts, of this scene.
 * @param {Entry[]} log
 * @param {Adventure} adventure
 * @param {Place} place
 */
export function rollsSoFar(log, adventure, place) {
  const { act } = sceneAt(adventure, place.scene);
  const belongs = (/** @type {number} */ scene) =>
    scene === place.scene || (Boolean(act) && sceneAt(adventure, scene).act === act);
  /** @type {Entry[]} */
  const rolls = [];
  /** @type {Entry[]} Those whose scene is known once the entry that began it is reached. */
  let later = [];
  for (const entry of visible(log).reverse()) {
    if (entry.scene !== undefined) {
      if (belongs(entry.scene)) rolls.push(...later);
      later = [];
    }
    if (entry.id <= place.began || (entry.scene !== undefined && !belongs(entry.scene))) break;
    if (entry.dice.length && !goesOnFrom(entry, later.at(-1))) later.push(entry);
  }
  return [...rolls, ...later].slice(0, MOST_SHOWN).reverse();
}

/**
 * Each tap in one rule is an entry, and the last has its news.
 * @param {Entry} entry
 * @param {Entry | undefined} next
 */
function goesOnFrom({ title, dice }, next) {
  return (
    next?.title.startsWith(title) && dice.every(({ face }, at) => next.dice[at]?.face === face)
  );
}

/**
 * @param {Entry[]} rolls
 * @param {boolean} inActs
 */
export function drawSoFar(rolls, inActs) {
  const row = (/** @type {Entry} */ { title, headline, public: open }) =>
    el("li", {}, `${title}. `, el("b", {}, open ?? headline));
  const title = `Rolls in this ${inActs ? "act" : "scene"}`;
  return rolls.length ? [fold(title, el("ol", {}, ...rolls.map(row)))] : [];
}
