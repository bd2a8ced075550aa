/** An evening's recap, on the screen and as text for the group's chat. */

import { visible } from "../state/log.js";
import { RECAP, SHARED } from "../state/records.js";
import { button, el } from "../ui/dom.js";
import { copyText } from "../ui/files.js";
import { caption } from "./scene.js";

/** @import {Recap} from "../messages.js" */
/** @import {State} from "../state/types.js" */

const HIGHLIGHTS = "Worth retelling";

/**
 * @param {State} state
 * @returns {Recap | undefined}
 */
export function recapOf({ sheets }) {
  return sheets.get(SHARED)?.values[RECAP];
}

/**
 * The last recap, until the next evening has begun with a roll or by being started.
 * @param {State} state
 */
export function freshRecap(state) {
  const recap = recapOf(state);
  const last = visible(state.log).findLast(({ dice, scene }) => dice.length || scene !== undefined);
  return recap && last?.id === recap.id ? recap : undefined;
}

/**
 * The last recap, from the start of the next evening until its first roll or scene.
 * @param {State} state
 */
export function lastTime(state) {
  const recap = recapOf(state);
  const last = visible(state.log).findLast((e) => e.dice.length || e.scene || e.id === recap?.id);
  return recap && last?.id === recap.id && !freshRecap(state) ? recap : undefined;
}

/** @param {Recap} recap */
export function drawRecap(recap) {
  const { title, headline, line, happened = [], ending, story, fates, highlights, caveat } = recap;
  const row = (/** @type {string} */ lead, /** @type {string} */ words) =>
    el("p", {}, lead && el("b", {}, el("bdi", {}, lead), " "), el("span", {}, words));
  const banner = [caption(title), el("h2", {}, headline), line && el("p", {}, line)];
  return [
    el("div", { class: "scene-aloud recap-banner", "data-recap": true }, ...banner),
    happened.length > 0 && el("p", { dir: "auto", "data-happened": true }, happened.join(" ")),
    ...(ending || story.length ? [row(ending && `${ending}.`, story.join(" "))] : []),
    fates.length > 0 &&
      el("div", { class: "recap-fates" }, ...fates.map((each) => row(each.name, `${each.words}.`))),
    highlights.length > 0 &&
      el(
        "div",
        { class: "recap-highlights" },
        caption(HIGHLIGHTS),
        ...highlights.map(({ scene, words }) => row(scene ? `Scene ${scene}` : "", `${words}.`)),
      ),
    caveat && el("p", { class: "scene-news" }, caveat),
  ].flatMap((each) => each || []);
}

/** @param {Recap} recap */
export function copyButton(recap) {
  const marks = { class: "primary", "data-key": "onward" };
  const copy = button("Copy the recap", () => copyText(inWords(recap), copy), marks);
  return copy;
}

/** @param {Recap} recap */
function inWords(recap) {
  const { title, headline, line, happened = [], ending, story, fates, highlights, caveat } = recap;
  const told = highlights.map(
    ({ scene, words }) => `• ${scene ? `Scene ${scene}: ` : ""}${words}.`,
  );
  const parts = [
    [title, `${headline}. ${line}`.trim()],
    [happened.join(" ")],
    [ending && `${ending}.`, ...story],
    fates.map(({ name, words }) => `• ${name} ${words}.`),
    told.length ? [`${HIGHLIGHTS}:`, ...told] : [],
    [caveat],
  ];
  const paragraphs = parts.map((lines) => lines.filter(Boolean).join("\n"));
  return paragraphs.filter(Boolean).join("\n\n");
}
