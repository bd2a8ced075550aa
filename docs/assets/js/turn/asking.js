/** The form that an offer opens, for the inputs that it asks. */

import { button, el, showDialog } from "../ui/dom.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { draftOf, keepDraft } from "./drafts.js";
import { Form } from "./form.js";

/** @import {Fault, Offer} from "../messages.js" */
/** @import {Values} from "../state/types.js" */
/** @import {Sender} from "./sender.js" */

/**
 * @param {Sender} sender
 * @param {Offer} offer
 * @param {{step?: string, rule?: HTMLElement}} beside Its step, and the button that opens its rule.
 * @param {(inputs: Values) => Promise<{fault?: Fault}>} send
 */
export function askFor({ table, origin }, offer, { step, rule }, send) {
  let begun = false;
  /** @returns {Promise<void>} */
  const confirm = async () => {
    if (element.dataset.waiting) return;
    element.dataset.waiting = "short";
    await form.settled;
    begun = true;
    const error = form.blocked ? { message: form.blocked } : (await send(form.inputs)).fault;
    delete element.dataset.waiting;
    if (error) return form.complain(error, Boolean(form.blocked));
    keepDraft(form, place, {});
    dialog.close();
  };
  const element = el(
    "div",
    { class: "asking" },
    el("div", { class: "fields" }),
    el("ul", { class: "odds", "aria-label": "Exact odds" }),
    el("p", { class: "problem", role: "alert" }),
    button(offer.button, confirm, { class: "primary" }),
  );
  element.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) void confirm();
  });
  ignoreDoubleTaps(element);
  const action = offer.action || (table.state.head.open?.action ?? "");
  const purpose = offer.action ? "roll" : "replay";
  const form = new Form(element, table, action, {
    given: offer.sets,
    draw: offer.asks,
    purpose,
    chips: true,
    from: { offer, step, seat: origin.seat },
  });
  const dialog = showDialog(offer.label.length > 1 ? offer.label : offer.group, element);
  if (rule) dialog.querySelector(".dialog-top h2")?.after(rule);
  const place = `${table.game}/${action}?`;
  // What it lacks is no fault before anything has been filled in.
  form.hushed = () => !begun;
  form.onEdit = () => {
    begun = true;
    keepDraft(form, place, form.set);
  };
  form.refresh();
  void form.settled.then(() => {
    const draft = draftOf(form, place);
    form.fill(draft);
    if (Object.keys(draft).length) form.refresh();
  });
}
