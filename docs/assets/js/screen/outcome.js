/** A result, large enough to read across a table, and the choices that follow it. */

import { drawDice, drawGrid, drawRulings, drawWorking, inWords } from "../play/result.js";
import { withoutSecrets } from "../play/table-view.js";
import { button, el, showDialog } from "../ui/dom.js";
import { copyText } from "../ui/files.js";
import { drawHeading } from "./pieces.js";

/** @import {Offer, OpenRoll, Step} from "../messages.js" */

/** @typedef {{take: (offer: Offer, step?: string) => void, drop: (step: string) => void}} Hands */

const LONGEST_CHIP = 4;
const MOST_IN_ONE_COLUMN = 4;
const MANY_DICE = 6;
const LONG_ANSWER = 22;
const SHORT_CALL = 12;

/**
 * In a game with secrets it gives none away, unless it is held.
 * @param {string} game
 * @param {OpenRoll} roll
 * @param {boolean} hidden Not even then.
 */
export function drawOutcome(game, roll, hidden) {
  const secret = roll.told.public !== null;
  const { title, headline, dice } = withoutSecrets(roll.told);
  const answer = el(
    "strong",
    { class: "headline", "data-tone": roll.tone, "data-long": headline.length > LONG_ANSWER },
    headline,
  );
  const alike = dice.every(({ label, sides }) => !label && sides === dice[0].sides);
  const head = el(
    "div",
    { class: "outcome", "data-many": dice.length > MANY_DICE, "data-alike": alike },
    dice.length > 0 && drawDice(dice),
    answer,
  );
  const how = secret ? !hidden && holdToSee(game, roll, head) : tapToSee(game, roll);
  head.append(el("div", { class: "outcome-line" }, el("bdi", {}, title), how || null));
  const say =
    roll.say &&
    el(
      "p",
      { class: "say" },
      el("small", {}, "Say it out loud "),
      el("strong", { "data-short": roll.say.length <= SHORT_CALL }, roll.say),
    );
  const grid = roll.grid && !secret && drawGrid(roll.grid);
  return [head, say, grid].flatMap((part) => part || []);
}

/**
 * @param {Offer[]} offers
 * @param {Step[]} steps
 * @param {Hands} hands
 */
export function drawChoices(offers, steps, { take, drop }) {
  const crowded = [...offers, ...steps.flatMap((step) => step.offers)].length > MOST_IN_ONE_COLUMN;
  const group = (/** @type {Offer[]} */ own, /** @type {string | undefined} */ step) => {
    const chips = own.length > 1 && own.every(({ label }) => label.length <= LONGEST_CHIP);
    const layout = chips ? "chips" : crowded && own.length > 1 ? "pairs" : "list";
    const choices = own.map((offer) => drawOffer(offer, () => take(offer, step)));
    return el("div", { class: "choice-grid", "data-layout": layout }, ...choices);
  };
  const owed = steps.map(({ id, title, offers }) => {
    const attributes = { class: "quiet", "data-drop": true, "aria-label": `Drop: ${title}` };
    const dropper = button("Drop", () => drop(id), attributes);
    const top = el("div", { class: "step-top" }, drawHeading(title), dropper);
    return el(
      "div",
      { role: "group", "aria-label": title, "data-owed": true },
      top,
      group(offers, id),
    );
  });
  const free = [...new Set(offers.map((offer) => offer.group))].map((name) => {
    const own = offers.filter((offer) => offer.group === name);
    const attributes = { role: "group", "aria-label": name || "Next" };
    return el("div", attributes, name && drawHeading(name), group(own, undefined));
  });
  return [...owed, ...free];
}

/**
 * @param {Offer} offer
 * @param {() => void} take
 */
function drawOffer({ label, price }, take) {
  const element = button("", take, { class: "choice", "data-offer": true, "data-key": label });
  element.append(el("span", { dir: "auto" }, label), price ? el("small", {}, ` ${price}`) : "");
  return element;
}

/**
 * @param {string} game
 * @param {OpenRoll} roll
 */
function working(game, { told, rulings }) {
  return [drawWorking(told), drawRulings(game, rulings)].flatMap((part) => part || []);
}

/**
 * @param {string} game
 * @param {OpenRoll} roll
 */
function tapToSee(game, roll) {
  const copy = button("Copy", () => copyText(inWords(roll.told, roll.grid), copy));
  const show = () =>
    showDialog("How", ...working(game, roll), el("div", { class: "toolbar" }, copy));
  return button("How", show, { class: "how", "data-step": true });
}

/**
 * @param {string} game
 * @param {OpenRoll} roll
 * @param {HTMLElement} head
 */
function holdToSee(game, roll, head) {
  const hold = el("button", { type: "button", class: "how", "data-step": true }, "Hold to see how");
  /** @type {HTMLElement | undefined} */
  let panel;
  const show = () => {
    if (panel) return;
    const { dice, headline } = roll.told;
    const top = [dice.length > 0 && drawDice(dice), el("strong", {}, headline)];
    const grid = roll.grid && drawGrid(roll.grid);
    panel = el("div", { class: "held", role: "status" }, ...top, grid, ...working(game, roll));
    head.append(panel);
  };
  const hide = () => {
    panel?.remove();
    panel = undefined;
  };
  hold.addEventListener("pointerdown", show);
  const byKey = (/** @type {KeyboardEvent} */ event) => {
    if (![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (event.type === "keydown") show();
    else hide();
  };
  hold.addEventListener("keydown", byKey);
  hold.addEventListener("keyup", byKey);
  // A screen reader's tap has no length, so for it the button opens and shuts.
  hold.addEventListener("click", ({ detail }) => detail || (panel ? hide() : show()));
  for (const name of ["pointerup", "pointercancel", "pointerleave", "blur"])
    hold.addEventListener(name, hide);
  hold.addEventListener("contextmenu", (event) => event.preventDefault());
  return hold;
}
