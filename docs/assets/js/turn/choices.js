/** The choices that are legal now, on a rules page and on the play screen alike. */

import { button, el } from "../ui/dom.js";
import { askFor } from "./asking.js";
import { drawHeading } from "./result.js";
import { hasSecrets } from "./secrets.js";

/** @import {Offer, Step} from "../messages.js" */
/** @import {Ask, Values} from "../state/types.js" */
/** @import {Sender} from "./sender.js" */

/**
 * @typedef {object} Taking
 * @property {string} [step] The owed step that it belongs to.
 * @property {boolean} [starts] It comes from a screen's own pieces, and not from a result.
 * @property {boolean} [confirms] It shows its form even if it asks nothing, as it came from a link.
 * @property {HTMLElement} [rule] A button that opens its rule.
 * @property {Ask} [apart]
 */

const LONGEST_CHIP = 4;
const MOST_IN_ONE_COLUMN = 3;

/**
 * Take an offer, after a form for whatever it asks.
 * @param {Sender} sender
 * @param {Offer} offer
 * @param {Taking} how
 */
export function take(sender, offer, { step, starts, confirms, rule, apart }) {
  const { action, sets, answers, sit } = offer;
  const send = (/** @type {Values} */ inputs) =>
    sender.send(
      () =>
        starts
          ? { do: "start", ...sender.origin, action, inputs: { ...sets, ...inputs }, answers }
          : { do: "choose", ...sender.origin, offer, step, inputs },
      apart,
    );
  if (sit) void sender.table.send({ do: "sit", sheet: sit });
  else if (offer.asks.length || confirms) askFor(sender, offer, { step, rule }, send);
  else void send({});
}

/**
 * The open roll's own steps, its offers, and then the steps of earlier rolls.
 * @param {Sender} sender
 * @param {Offer[]} offers
 * @param {(Step & {aside?: boolean})[]} steps One that is `aside` is a single quiet line.
 * @param {string} [roll] The id of the roll that is in view.
 * @param {(offer: Offer, step?: string) => void} [tap]
 */
export function drawChoices(
  sender,
  offers,
  steps,
  roll,
  tap = (offer, step) => take(sender, offer, { step }),
) {
  const every = [...offers, ...steps.flatMap((step) => step.offers)];
  const worded = every.filter(isChip).length > 1 ? every.filter((e) => !isChip(e)) : every;
  const columns = worded.length > MOST_IN_ONE_COLUMN ? "pairs" : "list";
  const grids = (/** @type {Offer[]} */ own, /** @type {string | undefined} */ step) => {
    const chips = own.filter(isChip).length > 1 ? own.filter(isChip) : [];
    const rest = own.filter((offer) => !chips.includes(offer));
    const layout = rest.length < 2 ? "list" : chips.length ? "pairs" : columns;
    return [grid("chips", chips, step), grid(layout, rest, step)];
  };
  const grid = (/** @type {string} */ layout, /** @type {Offer[]} */ own, step = "") => {
    const drawn = own.map((offer) => drawOffer(offer, () => tap(offer, step || undefined)));
    return own.length > 0 && el("div", { class: "choice-grid", "data-layout": layout }, ...drawn);
  };
  const groups = (/** @type {Offer[]} */ all, title = "", step = "") =>
    [...new Set(all.map(({ group }) => group))].map((name) => {
      const own = all.filter(({ group }) => group === name);
      const named = name && name !== title;
      const attributes = step && !named ? {} : { role: "group", "aria-label": name || "Next" };
      return el("div", attributes, named && drawHeading(name), ...grids(own, step));
    });
  const drawStep = (/** @type {Step} */ { id, title, about, offers, optional, ...step }) => {
    const drop = () => sender.send(() => ({ do: "drop", step: id, secrets: hasSecrets() }));
    // Dropping a script's question ends the whole rule, which is more than passing on it.
    const words = about === undefined || optional ? "Drop" : "Call it off";
    const dropper = { class: "quiet", "data-drop": true, "aria-label": `${words}: ${title}` };
    const elsewhere = step.roll !== roll;
    return el(
      "div",
      { role: "group", "aria-label": title, [optional ? "data-optional" : "data-owed"]: true },
      elsewhere && about && el("p", { class: "step-about" }, about),
      optional && !elsewhere
        ? title && drawHeading(title)
        : el("div", { class: "step-top" }, drawHeading(title), button(words, drop, dropper)),
      ...groups(offers, title, id),
    );
  };
  const drawAside = (/** @type {Step} */ { id, title, offers }) => {
    const quiet = (/** @type {Offer} */ offer) =>
      button(offer.label, () => tap(offer, id), { class: "quiet", "data-key": offer.label });
    const attributes = { class: "step-top", role: "group", "aria-label": title };
    return el("div", attributes, drawHeading(title), ...offers.map(quiet));
  };
  const [own, earlier] = [true, false].map((is) => steps.filter((e) => (e.roll === roll) === is));
  const drawn = own.map((step) => (step.aside ? drawAside(step) : drawStep(step)));
  return [...drawn, ...groups(offers), ...earlier.map(drawStep)];
}

/** @param {Offer} offer */
function isChip({ label }) {
  return label.length <= LONGEST_CHIP;
}

/**
 * @param {Offer} offer
 * @param {() => void} tap
 */
function drawOffer({ label, price, heard, standsIn, sit }, tap) {
  const number = label.replace("−", "-");
  const element = button("", tap, {
    class: sit ? "choice primary" : "choice",
    "data-offer": true,
    "data-key": label,
    "data-heard": heard && /^-?\d+$/.test(number) && number,
    "data-stand-in": standsIn,
  });
  element.append(el("span", {}, label), price ? el("small", {}, ` ${price}`) : "");
  return element;
}
