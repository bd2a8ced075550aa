/** Which of a table's waiting steps a play screen shows, and how. */

/** @import {Choices, Offer, Step} from "../messages.js" */

/**
 * The steps that can be taken now. Nothing, while Python has yet to say.
 * @param {Choices | null | undefined} legal
 */
export function stepsToShow(legal) {
  // A seat has pieces of its own for some of what a rule could hear.
  const shown = (/** @type {Offer} */ { heard, main }) => !(heard && main);
  return legal?.owed
    .map((step) => ({ ...step, offers: step.offers.filter(shown) }))
    .filter(({ optional, offers }) => !optional || offers.some(({ main }) => !main));
}

/**
 * Whether a rule waits for this seat, and not for its main button.
 * @param {Choices | null | undefined} legal
 * @param {string} seat
 */
export function waitsFor(legal, seat) {
  const due = (/** @type {Step} */ { seats, optional, offers }) =>
    seats?.includes(seat) && !optional && !offers.some(({ main }) => main);
  return Boolean(legal?.owed.some(due));
}

/**
 * A step that the main button answers holds nothing up, and its other choices stand aside.
 * @param {Step} step
 */
export function besideMain(step) {
  const offers = step.offers.filter(({ main }) => !main);
  return offers.length < step.offers.length ? { ...step, offers, aside: true } : step;
}

/**
 * What to say of steps that are out of sight, if there are any.
 * @param {Step[]} waiting
 */
export function reminderOf(waiting) {
  const due = waiting.filter(({ optional }) => !optional).length;
  if (due) return `To do: ${due}`;
  return waiting.some(({ about }) => about !== undefined) ? "Still open" : "";
}
