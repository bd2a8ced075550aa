/** What a screen asks before it sends a command: an offer's inputs, and the faces of real dice. */

import { draftOf, keepDraft } from "../play/drafts.js";
import { Form } from "../play/form.js";
import { button, el, showDialog } from "../ui/dom.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { drawDie, drawHeading } from "./pieces.js";

/** @import {Fault, Offer, Wanted} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Values} from "../state/types.js" */

/**
 * @param {Table} table
 * @param {Offer} offer
 * @param {HTMLElement} rule The button that opens its rule.
 * @param {(inputs: Values) => Promise<Fault | undefined>} send
 */
export function askFor(table, offer, rule, send) {
  /** @returns {Promise<void>} */
  const confirm = async () => {
    if (element.dataset.waiting) return;
    element.dataset.waiting = "short";
    await form.settled;
    const error = form.blocked ? { message: form.blocked } : await send(form.inputs);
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
  });
  const dialog = showDialog(offer.label.length > 1 ? offer.label : offer.group, element);
  dialog.querySelector(".dialog-top h2")?.after(rule);
  const place = `${table.game}/${action}?`;
  form.onEdit = () => keepDraft(form, place, form.set);
  form.refresh();
  void form.settled.then(() => {
    const draft = draftOf(form, place);
    form.fill(draft);
    if (Object.keys(draft).length) form.refresh();
  });
}

/**
 * The faces of the next real die, to tap.
 * @param {Wanted} wanted
 * @param {{sides: number, face: number}[]} read
 * @param {(face: number) => void} tap
 * @param {() => void} back
 */
export function drawFaces({ sides, label, lowest }, read, tap, back) {
  const heading = `What does ${label ? `the d${sides} (${label})` : `your d${sides}`} show?`;
  const faces = Array.from({ length: sides }, (_, at) => {
    const face = String(lowest + at);
    // Two dice often show the same face, so a quick second tap counts.
    const attributes = { class: "choice", "data-face": face, "data-step": true, "data-key": face };
    return button(face, () => tap(lowest + at), attributes);
  });
  const soFar = read.map(({ sides, face }) => drawDie(sides, String(face)));
  return [
    el("div", { class: "faces-read" }, ...soFar, drawDie(sides, "?")),
    el(
      "div",
      { role: "group", "aria-label": heading },
      drawHeading(heading),
      el("div", { class: "choice-grid", "data-layout": "chips" }, ...faces),
    ),
    button(read.length ? "Back one die" : "Cancel", back, { class: "quiet", "data-key": "back" }),
  ];
}
