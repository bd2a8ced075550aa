/** Which of a table's waiting steps a play screen shows, and how. */

/** @import {Choices, Offer, Step} from "../messages.js" */

/** @typedef {{words: string, due: boolean}} Reminder */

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
 * Less the choice that the main button already stands for.
 * @param {Step} step
 */
export function withoutMain(step) {
  return { ...step, offers: step.offers.filter(({ main }) => !main) };
}

/**
 * A step that the main button answers holds nothing up, and its other choices stand aside.
 * @param {Step} step
 */
export function besideMain(step) {
  return { ...withoutMain(step), aside: step.offers.some(({ main }) => main) };
}

/**
 * What to say of steps that are out of sight, if there are any. Another seat's offers are its own.
 * @param {Step[]} waiting
 * @param {string} seat
 * @returns {Reminder | null}
 */
export function reminderOf(waiting, seat) {
  const due = waiting.filter(({ optional }) => !optional).length;
  if (due) return { words: `To do: ${due}`, due: true };
  const offered = waiting.some(({ seats }) => seats?.includes(seat));
  return offered ? { words: "You may…", due: false } : null;
}

/**
 * The seats that the newest roll is waiting for.
 * @param {Step[] | undefined} steps
 * @param {string | undefined} roll
 */
export function seatsAsked(steps = [], roll) {
  const due = steps.filter((step) => step.roll === roll && !step.optional);
  return due.flatMap(({ seats = [] }) => seats);
}
