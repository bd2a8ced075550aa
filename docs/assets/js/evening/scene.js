/** Drawing a scene's words: its title, what is read aloud, and the notes. */

import { button, el, fromTree } from "../ui/dom.js";
import { rehome } from "../ui/sections.js";
import { ROOT } from "../ui/site.js";
import { sceneAt } from "./adventure.js";

/** @import {Adventure, Block, OpenRoll, Piece, Scene} from "../messages.js" */

/**
 * @typedef {object} Privacy
 * @property {boolean} gm The game has a GM, and the notes are theirs.
 * @property {boolean} company Others have seats on this device.
 * @property {boolean} hidden Hide is on.
 */

/** @param {string} words */
export const caption = (words) => el("small", { class: "scene-caption" }, words);

/**
 * @param {Adventure} adventure
 * @param {number} number
 * @param {Piece[]} meters The seat's, which the scene has taken the room of.
 * @param {OpenRoll | null} news The result of the rule that ended the last scene.
 */
export function drawTitle(adventure, number, meters, news) {
  const [scene, count] = [sceneAt(adventure, number), adventure.scenes.length];
  const where = number > count ? "The ending" : `Scene ${number} of ${count}`;
  const readings = meters.filter(({ value }) => /\d/.test(value)).slice(0, 3);
  const tally = readings.map(({ label, value }) => `${label}: ${value}`).join(" · ");
  return [
    el("p", { class: "scene-where" }, el("b", {}, where), el("span", {}, tally)),
    el("h2", { dir: "auto" }, scene.title),
    news &&
      el(
        "p",
        { class: "scene-news" },
        news.say && el("b", {}, `Say “${news.say}”. `),
        news.told.public ?? news.told.headline,
      ),
  ].flatMap((each) => each || []);
}

/**
 * @param {Block[]} blocks
 * @param {Privacy} privacy
 */
export function drawBlocks(blocks, { gm, company, hidden }) {
  let marked = false;
  return blocks.flatMap(({ kind, nodes }) => {
    const text = el("div", { dir: "auto" }, ...nodes.map(fromTree));
    rehome(text, ROOT);
    if (kind === "aloud") return el("div", { class: "scene-aloud" }, caption("Read aloud"), text);
    const secret = gm || kind === "secret";
    const whose = gm ? "Only for you" : "Only for whoever plays the cast";
    if (secret && hidden) return [];
    if (secret && (company || !gm)) return fold(whose, text);
    const label = gm && !marked && caption(whose);
    marked = true;
    return el("div", { class: "scene-notes" }, label, text);
  });
}

/**
 * The notes that belong to no one scene.
 * @param {Adventure} adventure
 * @param {Privacy} privacy
 * @param {string} title
 */
export function drawNotes({ notes }, privacy, title) {
  if (privacy.gm && privacy.hidden) return [];
  // The fold itself is all the cover that a GM's notes need.
  const inside = privacy.gm ? { gm: false, company: false, hidden: false } : privacy;
  const open = (/** @type {Block} */ block) =>
    privacy.gm && block.kind === "secret" ? { ...block, kind: "notes" } : block;
  const parts = notes.flatMap(({ title, blocks }) => [
    ...(title ? [el("h3", { dir: "auto" }, title)] : []),
    ...drawBlocks(blocks.map(open), inside),
  ]);
  return parts.length ? [fold(title, ...parts)] : [];
}

/**
 * @param {Scene[]} endings
 * @param {string} chosen
 * @param {Privacy} privacy
 * @param {(title: string) => void} choose
 */
export function drawEndings(endings, chosen, privacy, choose) {
  if (!endings.length) return [];
  const choice = (/** @type {Scene} */ { title }) =>
    button(title, () => choose(title === chosen ? "" : title), {
      class: "choice",
      "aria-pressed": String(title === chosen),
      "data-key": `ending ${title}`,
    });
  const ending = endings.find(({ title }) => title === chosen);
  if (!ending) return [caption("How did it end?"), ...endings.map(choice)];
  return [
    caption("Tap it again to choose another"),
    choice(ending),
    ...drawBlocks(ending.blocks, privacy),
  ];
}

/**
 * @param {string} title
 * @param {...HTMLElement} parts
 */
export function fold(title, ...parts) {
  return el("details", { class: "scene-fold" }, el("summary", {}, title), ...parts);
}
