/** An action's rule: over the screen on a phone, and beside it where there is room. */

import { follow } from "../forms/ruled.js";
import { all, el, showDialog } from "../ui/dom.js";
import { fetchSection, rehome } from "../ui/sections.js";
import { ruleAddress } from "../ui/site.js";

/** @typedef {{title: string, at: string, button: string, throws: boolean, asks: string[]}} ActionFacts */

/** @type {ResizeObserver | undefined} A tablet may have room only once it is turned. */
let room;

/**
 * @param {string} game
 * @param {ActionFacts} action
 */
export function openRule(game, { title, at }) {
  return openSection(game, title, ruleAddress(game, at));
}

/**
 * @param {string} game
 * @param {string} title
 * @param {string} address
 */
export async function openSection(game, title, address) {
  showDialog(title, await drawRule(game, address));
}

/**
 * @param {HTMLElement} aside
 * @param {string} game
 * @param {ActionFacts} action
 */
export function showRuleBeside(aside, game, action) {
  room?.disconnect();
  room = new ResizeObserver(async () => {
    if (!aside.offsetParent || aside.dataset.rule === action.at) return;
    aside.dataset.rule = action.at;
    const rule = await drawRule(game, ruleAddress(game, action.at));
    if (aside.dataset.rule === action.at) aside.replaceChildren(el("h2", {}, action.title), rule);
  });
  room.observe(aside);
}

/**
 * @param {string} game
 * @param {string} at The rule's address.
 */
async function drawRule(game, at) {
  const asked = new URL(at);
  const { address = asked, parts = [] } = (await fetchSection(asked)) ?? {};
  const rule = el("div", { class: "rule-text" }, ...parts);
  for (const tool of all(rule, ".roller, .tool")) tool.remove();
  rehome(rule, address);
  for (const words of all(rule, "[data-ruled]")) void follow(words, game);
  const words = parts.length
    ? "Read it in the rules"
    : "This rule is not stored here. Try its page.";
  const link = el("a", { href: address.href }, words);
  rule.append(el("p", {}, link));
  return rule;
}
