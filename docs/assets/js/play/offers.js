/** The choices that follow a result, and the small form that some of them open. */

import { all, button, el } from "../ui/dom.js";
import { Form } from "./form.js";
import { sheetsBefore } from "../state/plays.js";

/** @import {Shelf} from "../state/store.js" */
/** @import {Entry, Offer, Play, Values} from "../state/types.js" */

/** @typedef {{action: string, inputs: Values, typed: string, replays?: Entry}} Step */
/** @typedef {(step: () => Step, form?: Form) => unknown} Take */

/**
 * @param {Shelf} shelf
 * @param {Entry} entry
 * @param {Play} play
 * @param {Take} take
 */
export function drawOffers(shelf, entry, play, take) {
  /** @type {Map<string, HTMLElement[]>} */
  const groups = new Map();
  for (const offer of play.offers) {
    groups.set(offer.group, [
      ...(groups.get(offer.group) ?? []),
      drawOffer(shelf, entry, play, offer, take),
    ]);
  }
  const draw = (/** @type {[string, HTMLElement[]]} */ [name, offers]) =>
    el(
      "div",
      { class: "offers", role: "group", "aria-label": name || "Next" },
      name && el("p", {}, name),
      ...offers,
    );
  return [...groups].map(draw);
}

/**
 * @param {Shelf} shelf
 * @param {Entry} entry
 * @param {Play} play
 * @param {Offer} offer
 * @param {Take} take
 */
function drawOffer(shelf, entry, play, offer, take) {
  const step = offer.action
    ? { action: offer.action, inputs: offer.sets, typed: "" }
    : { action: play.action, inputs: { ...play.inputs, ...offer.sets }, typed: "", replays: entry };
  const open = () => toggleForm(item, shelf, offer, step, take);
  const asks = offer.asks.length > 0 || (offer.throws && play.real);
  const main = button(offer.label, asks ? open : () => take(() => step), {
    "data-offer": true,
    "aria-expanded": asks && "false",
  });
  const real = {
    class: "quiet",
    "aria-expanded": "false",
    "aria-label": `Real dice for: ${offer.label}`,
  };
  /** @type {HTMLElement} */
  const item = el(
    "div",
    { class: "offer" },
    main,
    offer.throws && !asks && button("Real dice", open, real),
  );
  return item;
}

/**
 * @param {HTMLElement} item
 * @param {Shelf} shelf
 * @param {Offer} offer
 * @param {Step} step
 * @param {Take} take
 */
function toggleForm(item, shelf, offer, step, take) {
  const wasOpen = item.querySelector(".offer-form");
  for (const each of all(item, ":scope > [aria-expanded]")) each.ariaExpanded = String(!wasOpen);
  if (wasOpen) {
    wasOpen.remove();
    return;
  }
  const confirm = () => take(() => ({ ...step, inputs: form.inputs, typed: form.typed }), form);
  const element = el(
    "div",
    { class: "offer-form" },
    el("div", { class: "fields" }, offer.throws && realDice()),
    el("ul", { class: "odds", "aria-label": "Exact odds" }),
    el("p", { class: "problem", role: "alert" }),
    button(offer.button, confirm, { class: "primary" }),
  );
  // It lies inside the roller's form, where Enter would start a new roll.
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    void confirm();
  });
  const { replays } = step;
  const replay = replays && (() => sheetsBefore(shelf, replays));
  /** @type {Form} */
  const form = new Form(element, shelf, step.action, {
    given: step.inputs,
    draw: offer.asks,
    replay,
  });
  item.append(element);
  form.refresh();
}

function realDice() {
  const box = el("input", { type: "text", name: "dice", autocomplete: "off" });
  const label = el("label", {}, el("span", { class: "label" }, "Real dice"), box);
  const hint = el("small", {}, "Only the new faces. Empty rolls for you.");
  return el("div", { class: "field wide", "data-real-dice": true }, label, hint);
}
