/** A new result's moment: a screen reader says it, its dice tumble, and the phone buzzes. */

import { announce } from "../ui/dom.js";
import { diceInWords } from "./result.js";
import { withoutSecrets } from "./secrets.js";

/** @import {OpenRoll} from "../messages.js" */

const BUZZ_MS = 20;

/**
 * @param {OpenRoll} roll
 * @param {HTMLElement} output It has just been drawn there.
 */
export function presentResult({ told, say }, output) {
  // A screen reader speaks to the whole table, so it says a secret only when asked to read on.
  const { title, headline, dice } = withoutSecrets(told);
  const news = [title, headline !== say && headline, diceInWords(dice), say && `Say: ${say}`];
  announce(news.filter(Boolean).join(". "));
  output.firstElementChild?.classList.add("fresh");
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (dice.length && !still && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZ_MS);
}
