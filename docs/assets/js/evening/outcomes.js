/** What happened in the story: asking as a scene ends, and telling it in the later ones. */

import { LONGEST_NAME, tidyNames } from "../state/company.js";
import { button, el, showDialog } from "../ui/dom.js";
import { sceneAt, visitedAt } from "./adventure.js";
import { caption } from "./scene.js";

/** @import {Adventure, Fork, ForkAnswer, Happened, Place} from "../messages.js" */

/** @typedef {Fork & {scene: number, fork: number, title: string, chosen?: Happened}} Asked */

const WHO = "{who}";

/**
 * The questions of every scene that has been in play.
 * @param {Adventure} adventure
 * @param {Place} place
 * @returns {Asked[]}
 */
export function forksMet(adventure, place) {
  return visitedAt(place).flatMap((scene) => {
    const { title, forks } = sceneAt(adventure, scene);
    return forks.map((each, fork) => {
      const chosen = place.happened?.find((e) => e.scene === scene && e.fork === fork);
      return { ...each, scene, fork, title, chosen };
    });
  });
}

/**
 * @param {Asked} asked
 * @param {string[]} names
 * @returns {Promise<ForkAnswer | null>} With no choice if it is skipped. Null if it is closed.
 */
export function askFork({ question, choices, scene, fork, chosen }, names) {
  return new Promise((done) => {
    const answer = (choice = "", who = "") => {
      done({ scene, fork, choice, who });
      dialog.close();
    };
    const askWho = (/** @type {string} */ choice) => {
      const back = button("Back", () => show(list()), { class: "quiet" });
      show([...drawWho(choice, names, (who) => answer(choice, who)), back]);
    };
    const item = (/** @type {string} */ choice) =>
      button(blanked(choice), () => (choice.includes(WHO) ? askWho(choice) : answer(choice)), {
        class: "choice",
        dir: "auto",
        "aria-current": choice === chosen?.choice && "true",
      });
    const list = () => [
      ...choices.map(item),
      button(chosen ? "Leave it out" : "Skip", () => answer(), { "data-skip": true }),
    ];
    const show = (/** @type {HTMLElement[]} */ parts) => {
      body.replaceChildren(...parts);
      /** @type {HTMLElement | null} */ (body.querySelector("button, input"))?.focus();
    };
    const body = el("div", { class: "evening-menu", "data-fork": true }, ...list());
    const dialog = showDialog(question, body);
    dialog.addEventListener("close", () => done(null));
  });
}

/** @param {string} choice */
const blanked = (choice) => choice.replaceAll(WHO, "[name]");

/**
 * @param {string} choice
 * @param {string[]} names
 * @param {(who: string) => void} answer
 */
function drawWho(choice, names, answer) {
  const box = el("input", { type: "text", maxlength: LONGEST_NAME, dir: "auto", required: true });
  const form = el(
    "form",
    { class: "fork-name" },
    el("label", {}, names.length ? "Somebody else" : "Their name", box),
    el("button", { type: "submit", class: "primary" }, "Done"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [who = ""] = tidyNames([box.value]);
    box.value = who;
    if (form.reportValidity()) answer(who);
  });
  const chips = names.map((name) => button(name, () => answer(name), { dir: "auto" }));
  return [
    el("p", { dir: "auto" }, blanked(choice)),
    el("div", { class: "scene-sizes" }, caption("Who?"), ...chips),
    form,
  ];
}

/**
 * A question that an earlier scene left open can still be answered here.
 * @param {Asked[]} met
 * @param {number} now
 * @param {(asked: Asked) => unknown} change
 */
export function drawHappened(met, now, change) {
  const shown = met.filter(({ scene, chosen }) => chosen || scene < now);
  if (!shown.length) return [];
  const item = (/** @type {Asked} */ asked) => {
    const label = `${asked.title}: ${asked.chosen?.words ?? asked.question}`;
    return button(label, () => change(asked), { class: "choice", dir: "auto" });
  };
  const list = () => {
    const menu = el("div", { class: "evening-menu" }, ...shown.map(item));
    const dialog = showDialog("Change what happened", menu);
    menu.addEventListener("click", ({ target }) => target !== menu && dialog.close(), true);
  };
  const told = shown.flatMap(({ chosen }) => (chosen ? el("li", {}, chosen.words) : []));
  return [
    el("div", {}, caption("So far"), button("Change", list, { class: "quiet" })),
    told.length ? el("ul", { dir: "auto" }, ...told) : el("p", {}, "No outcome has been noted."),
  ];
}
