/** The parts of a screen that every seat has: its name and seats, its foot, and the list under More. */

import { initialsOf } from "../state/records.js";
import { button, el, showDialog } from "../ui/dom.js";
import { remember } from "../ui/preferences.js";
import { usesRealDice } from "../turn/sender.js";

/** @import {Offer, Option, Screen} from "../messages.js" */
/** @import {Reminder} from "./steps.js" */

/**
 * @param {string} sign
 * @param {string} name
 * @param {() => unknown} run
 */
export function iconButton(sign, name, run) {
  const attributes = { class: "sign", "aria-label": name, title: name, "data-key": name };
  return button(sign, run, { ...attributes, "data-step": true });
}

/**
 * @param {Screen} screen
 * @param {Reminder | null} waiting
 * @param {{sit: (id: string) => void, sheet: () => void, show: (aside: "owed" | "seats") => void}} hands
 */
export function drawName({ seat, name, line, seats }, waiting, hands) {
  const title = el("span", { class: "seat-name", dir: "auto" }, name);
  const whole = button("", hands.sheet, { class: "seat-title", "data-key": "sheet" });
  whole.append(
    title,
    el("small", {}, el("span", {}, ` ${line}`.trimEnd()), line && " · ", el("u", {}, "Sheet")),
  );
  const signs = initialsOf(seats.map((each) => each.name));
  const others = seats.flatMap(({ id, name }, at) => {
    const other = iconButton(signs[at], `Switch to ${name}`, () => hands.sit(id));
    // Somebody who steers by voice says the letters that they see.
    other.ariaLabel = `${signs[at]}: Switch to ${name}`;
    return id === seat ? [] : other;
  });
  // For a crowded result, which leaves no room for a button each.
  const switcher = iconButton("⇄", "Switch seat", () => hands.show("seats"));
  switcher.classList.add("seat-switch");
  const todo = { class: "todo", "data-key": "todo", "data-todo": waiting?.due ? "due" : "" };
  return [
    whole,
    others.length > 0 && el("div", { class: "other-seats" }, ...others),
    others.length > 1 && switcher,
    waiting && button(waiting.words, () => hands.show("owed"), todo),
    button("+ Seat", () => hands.show("seats"), { class: "add-seat", "data-key": "seat" }),
  ].flatMap((part) => part || []);
}

/**
 * @param {Promise<Offer[]>} offers
 * @param {object} hands
 * @param {(offer: Offer) => void} hands.start
 * @param {(offer: Offer) => HTMLElement | undefined} hands.rule
 * @param {Option[]} hands.ideas
 * @param {(idea: string) => void} hands.makeUp
 * @param {() => unknown} hands.evening
 * @param {() => void} hands.addSeat
 * @param {() => unknown} hands.leave
 * @param {() => void} hands.redraw
 */
export function showMore(offers, { start, rule, ideas, makeUp, evening, addSeat, leave, redraw }) {
  const closing = (/** @type {() => void} */ run) => () => {
    dialog.close();
    run();
  };
  const real = el("input", { type: "checkbox", checked: usesRealDice() });
  real.addEventListener("change", () => {
    remember("real-dice", real.checked);
    redraw();
  });
  const item = (/** @type {Offer} */ offer) => {
    const starter = button(
      offer.label,
      closing(() => start(offer)),
      { class: "choice" },
    );
    return el("div", { class: "more-item" }, starter, rule(offer));
  };
  const dialog = showDialog(
    "More",
    ideas.length > 0 &&
      el(
        "div",
        { class: "toolbar ideas", role: "group", "aria-label": "Make one up" },
        ...ideas.map(({ id, label }) =>
          button(
            label,
            closing(() => makeUp(id)),
          ),
        ),
      ),
    listOnceKnown(offers, item),
    el(
      "div",
      { class: "toolbar" },
      el("label", { class: "toggle" }, real, el("span", {}, "Real dice")),
      button("The evening", closing(evening)),
      button("Add a seat", closing(addSeat)),
      button("Leave this seat", closing(leave)),
    ),
  );
}

/**
 * A meter's own rules. It acts only on a second tap.
 * @param {string} title
 * @param {Promise<Offer[]>} offers
 * @param {{start: (offer: Offer) => void, sheet: () => void}} hands
 */
export function showMenu(title, offers, { start, sheet }) {
  const item = (/** @type {string} */ label, /** @type {() => void} */ run) => {
    const closing = () => {
      dialog.close();
      run();
    };
    return el("div", { class: "more-item" }, button(label, closing, { class: "choice" }));
  };
  const rules = listOnceKnown(offers, (offer) => item(offer.label, () => start(offer)));
  const dialog = showDialog(title, rules, item("Correct it on the sheet", sheet));
}

/**
 * @param {Promise<Offer[]>} offers
 * @param {(offer: Offer) => HTMLElement} draw
 */
function listOnceKnown(offers, draw) {
  const list = el("div", { "data-updating": true });
  void offers.then((known) => {
    list.append(...known.map(draw));
    delete list.dataset.updating;
  });
  return list;
}
