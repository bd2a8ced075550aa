/** Every sheet of a game on one screen: a row each, with the counters that its card keeps in view. */

import { readField, showValue } from "../ui/controls.js";
import { button, el, one } from "../ui/dom.js";

/** @import {Card} from "./card.js" */

/** @param {Card[]} cards */
export function drawParty(cards) {
  const counters = cards.map(countersOf);
  const labels = [...new Set(counters.flatMap((each) => [...each.keys()]))];
  if (cards.length < 2 || !labels.length) return [];
  const row = (/** @type {Card} */ card, /** @type {number} */ at) => {
    const go = () => {
      card.element.scrollIntoView();
      one(card.element, "summary").focus({ preventScroll: true });
    };
    const name = el("th", { scope: "row" }, button(card.name, go, { class: "quiet" }));
    return el(
      "tr",
      {},
      name,
      ...labels.map((label) => el("td", {}, counters[at].get(label) ?? "")),
    );
  };
  const head = el(
    "tr",
    {},
    ...["Name", ...labels].map((label) => el("th", { scope: "col" }, label)),
  );
  const table = el(
    "table",
    { class: "data" },
    el("thead", {}, head),
    el("tbody", {}, ...cards.map(row)),
  );
  return [
    el(
      "div",
      { class: "scroll", tabindex: 0, role: "group", "aria-label": "Everyone at a glance" },
      table,
    ),
  ];
}

/**
 * Hide has already taken secret counters off the card.
 * @param {Card} card
 */
function countersOf(card) {
  const shown = [...card.fields.values()].filter((field) => field.closest(".counters"));
  const text = (/** @type {HTMLElement} */ field) =>
    String(showValue(field, readField(field))).replace(/^-/, "−");
  return new Map(shown.map((field) => [field.dataset.label ?? "", text(field)]));
}
