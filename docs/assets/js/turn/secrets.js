/** Hide, in a game with secrets: what may be seen when the phone is shown round. */

import { recall, remember, watchPreference } from "../ui/preferences.js";
import { pageSignal } from "../ui/navigation.js";

/** @import {Told} from "../messages.js" */
/** @import {Entry} from "../state/types.js" */

/** @type {WeakMap<Element, Comment>} */
const standIns = new WeakMap();

/** @param {HTMLElement} toggle */
export function mount(toggle) {
  const game = toggle.closest("[data-game]")?.getAttribute("data-game") ?? "";
  const draw = () => (toggle.ariaPressed = String(isHidden(game)));
  toggle.addEventListener("click", () => remember(`table-view:${game}`, !isHidden(game)));
  watchHide(game, draw);
  draw();
}

/** Whether the page in view is of a game with secrets. */
export function hasSecrets() {
  return Boolean(document.querySelector("[data-table-view]"));
}

/** @param {string} game */
export function isHidden(game) {
  return recall(`table-view:${game}`, false);
}

/**
 * @param {string} game
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function watchHide(game, listener, signal = pageSignal()) {
  watchPreference(`table-view:${game}`, listener, signal);
}

/**
 * Take an element out of the page, where hiding it would leave it for anyone to find, or put it back.
 * @param {Element} element
 * @param {boolean} concealed
 */
export function conceal(element, concealed) {
  const standIn = standIns.get(element);
  if (concealed && !standIn) {
    const comment = new Comment();
    standIns.set(element, comment);
    element.replaceWith(comment);
  } else if (!concealed && standIn) {
    standIns.delete(element);
    standIn.replaceWith(element);
  }
}

/**
 * A result without its secrets. One of a game that has none comes back whole.
 * @template {Told} Result
 * @param {Result} told
 * @returns {Result}
 */
export function withoutSecrets(told) {
  if (told.public === null) return told;
  const dice = told.dice.map(({ sides, face, label }) => ({ sides, face, label }));
  const changed = told.changed.filter((change) => !change.secret);
  return { ...told, headline: told.public, dice, steps: [], changed };
}

/**
 * A log without its secrets. Even the number of secret edits would say something, so they go whole.
 * @param {Entry[]} log
 */
export function publicLog(log) {
  return log.map(withoutSecrets).filter((entry) => entry.public !== "" || entry.changed.length);
}
