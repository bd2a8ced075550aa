/** A result, large enough to read across a table. */

import { drawDice, drawGrid, drawRulings, drawWorking, inWords } from "../turn/result.js";
import { withoutSecrets } from "../turn/secrets.js";
import { button, el, showDialog } from "../ui/dom.js";
import { copyText } from "../ui/files.js";

/** @import {OpenRoll} from "../messages.js" */

const MANY_DICE = 6;
const LONG_ANSWER = 22;
const A_PARAGRAPH = 100;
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
    {
      class: "headline",
      "data-long": headline.length > A_PARAGRAPH ? "very" : headline.length > LONG_ANSWER,
    },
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
  const words = inWords(withoutSecrets(roll.told), roll.grid);
  const copy = button("Copy", () => copyText(words, copy), { class: "how", "data-step": true });
  const say =
    roll.say &&
    el(
      "p",
      { class: "say" },
      el("small", {}, "Say it out loud "),
      el("strong", { "data-short": roll.say.length <= SHORT_CALL }, roll.say),
    );
  // While it waits, its own number is all the news that there is.
  if (roll.say && `${roll.say} `.startsWith(`${headline} `)) answer.remove();
  head.append(
    say || "",
    el("div", { class: "outcome-line" }, el("span", {}, title), how || null, copy),
  );
  return roll.grid && !secret ? [head, drawGrid(roll.grid)] : [head];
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
  const show = () => showDialog("How", ...working(game, roll));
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
