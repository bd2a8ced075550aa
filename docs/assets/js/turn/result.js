/** Drawing a result, and putting it in words. */

import { isolated } from "../state/records.js";
import { el } from "../ui/dom.js";
import { ruleAddress } from "../ui/site.js";

/** @import {Cited, Die, Grid, Shown, Told} from "../messages.js" */

/** @param {string} words */
export function drawHeading(words) {
  return el("p", { class: "piece-heading", "aria-hidden": "true" }, words);
}

/**
 * @param {number} sides
 * @param {string} face
 */
export function drawDie(sides, face) {
  return el("b", { class: "die", "data-sides": sides }, face);
}

/**
 * The answer and its dice: the part that sits beside the Roll button.
 * @param {Told} told
 * @param {string} [tone]
 */
export function drawHead({ headline, dice }, tone) {
  const answer = el("strong", { class: "headline", "data-tone": tone }, headline);
  return el("div", { class: "result-head" }, answer, dice.length > 0 && drawDice(dice));
}

/** @param {Die[]} dice */
export function drawDice(dice) {
  const draw = (/** @type {Die} */ { sides, face, label, note, tone }) =>
    el(
      "li",
      { "data-tone": tone },
      drawDie(sides, shownNumber(face)),
      el("small", {}, label || `d${sides}`),
      note && el("small", { class: "die-note" }, note),
    );
  return el("ol", { class: "dice", "aria-label": "Dice" }, ...dice.map(draw));
}

/**
 * Who did what, the arithmetic, and what changed.
 * @param {Told} told
 * @param {Grid | null} [grid]
 */
export function drawWorking({ title, steps, changed }, grid) {
  const list = (/** @type {string} */ name, /** @type {string[]} */ lines) =>
    lines.length > 0 && el("ul", { class: name }, ...lines.map((line) => el("li", {}, line)));
  return el(
    "div",
    { class: "working" },
    el("p", { class: "result-title" }, title),
    list("steps", steps),
    grid && drawGrid(grid),
    list("changed", changed.map(changeInWords)),
  );
}

/**
 * @param {string} game
 * @param {Cited[]} rulings
 */
export function drawRulings(game, rulings) {
  const draw = (/** @type {Cited} */ { id, reading, instead }) => {
    const link = el(
      "a",
      { href: ruleAddress(game, `rulings#${id.toLowerCase()}`) },
      `Our ruling ${id}`,
    );
    return el("li", {}, link, ` ${reading}`, instead && ` ⇄ Read the other way: ${instead}`);
  };
  return rulings.length > 0 && el("ul", { class: "result-rulings" }, ...rulings.map(draw));
}

/** @param {Shown} change */
export function changeInWords({ sheet, field, before, after }) {
  const [was, now] = [before, after].map((value) =>
    typeof value === "number" ? shownNumber(value) : value || "empty",
  );
  return `${isolated(sheet)}: ${field} ${was === now ? "changed" : `${was} → ${now}`}`;
}

/** @param {Die[]} dice */
export function diceInWords(dice) {
  const name = (/** @type {Die} */ { sides, label }) =>
    !label || new RegExp(`d(${sides}|F$|%$)`).test(label)
      ? label || `d${sides}`
      : `${label} d${sides}`;
  return dice.map((die) => `${name(die)}: ${die.face}`).join(", ");
}

/**
 * An entry as plain text for a chat.
 * @param {Told} told
 * @param {Grid | null} grid Left out of a result that has secrets, since its figures give them away.
 */
export function inWords(told, grid) {
  const { title, headline, dice, steps, changed } = told;
  const figures = grid && told.public === null ? gridInWords(grid) : [];
  const working = [...steps, ...figures, ...changed.map(changeInWords)];
  const lines = [title, headline, diceInWords(dice), ...working];
  return lines.filter(Boolean).join("\n");
}

/**
 * Each figure is named where it stands, because a chat does not keep columns in line.
 * @param {Grid} grid
 */
function gridInWords({ caption, head, rows }) {
  const named = (/** @type {string} */ cell, /** @type {number} */ at) =>
    cell && head[at] ? `${head[at]}: ${cell}` : cell;
  return [caption, ...rows.map((row) => row.map(named).filter(Boolean).join(" · "))];
}

/** @param {Grid} grid */
export function drawGrid({ caption, head, rows }) {
  const row = (/** @type {string[]} */ [first, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, first), ...rest.map((cell) => el("td", {}, cell)));
  const top = el(
    "thead",
    {},
    el("tr", {}, ...head.map((cell) => el("th", { scope: "col" }, cell))),
  );
  const table = el("table", { class: "data" }, top, el("tbody", {}, ...rows.map(row)));
  const box = el(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": caption },
    table,
  );
  return el("figure", {}, el("figcaption", {}, caption), box);
}

/** @param {number} value */
function shownNumber(value) {
  return String(value).replace("-", "−");
}
