/** Drawing a scene's words: its title, what is read aloud, and the notes. */

import { all, button, el, fromTree } from "../ui/dom.js";
import { rehome } from "../ui/sections.js";
import { ROOT, ruleAddress } from "../ui/site.js";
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
  const say = news?.say && el("b", {}, `Say “${news.say}”. `);
  // A game's own count would announce a scene that the adventure does not have.
  const told = number <= count && news && (news.told.public ?? news.told.headline);
  return [
    el("p", { class: "scene-where" }, el("b", {}, where), el("span", {}, tally)),
    el("h2", { dir: "auto" }, scene.title),
    (say || told) && el("p", { class: "scene-news" }, say, told),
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
    // A link that tells players where to sit would unseat whoever is running the scene.
    for (const link of all(text, "a[href*='#seat-']")) link.replaceWith(...link.childNodes);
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
  const warning = privacy.gm ? [caption("Only for you. Do not read this aloud")] : [];
  return parts.length ? [fold(title, ...warning, ...parts)] : [];
}

/** @param {string} game */
export function drawJoining(game) {
  const table = el("a", { href: ruleAddress(game, "table") }, "Table");
  return el(
    "p",
    { class: "scene-news", "data-joining": true },
    ...["Players on their own phones? Open ", table, ", type their names, and tap Invite. "],
    "To share this device, tap All rolls, More, Add a seat.",
  );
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
