/** What keeps a sheet short: a row or a long list of choices is one line, which opens on a tap. */

import { fieldsOf, readField, showValue } from "../ui/controls.js";
import { all, around, el, one } from "../ui/dom.js";
import { accepted } from "./refusals.js";

const MOST_CHIPS = 3;
/** A row has been opened already, so it can spare more room. */
const MOST_CHIPS_IN_ROW = 5;

/** @param {HTMLElement} card */
export function operateFolds(card) {
  card.addEventListener("click", (event) => {
    const fold = around(event, ".fold");
    if (fold) fold.ariaExpanded = String(fold.ariaExpanded !== "true");
    // Arrow keys click each chip that they pass, and must not close the list.
    else if (event.detail) closeOnChoice(event);
  });
  card.addEventListener("keydown", (event) => {
    if (event.key === "Enter") closeOnChoice(event);
  });
}

/**
 * Give a field its lines, or bring them up to date.
 * @param {HTMLElement} field
 */
export function drawFolds(field) {
  if (field.dataset.kind !== "rows") return foldChoices(field, MOST_CHIPS);
  for (const row of all(field, "ol > li")) {
    const cells = [...fieldsOf(row).values()];
    if (cells.length > 1) for (const cell of cells) foldChoices(cell, MOST_CHIPS_IN_ROW);
    const line = cells.map(inWords).filter(Boolean).join(" · ");
    one(foldOf(row), "span").textContent = line || "Blank";
  }
}

/** @param {Event} event */
function closeOnChoice(event) {
  const field = around(event, "[type=radio]")?.closest("[data-field]");
  const fold = field?.querySelector(":scope > .fold");
  if (!(fold instanceof HTMLElement)) return;
  // Or this Enter would go on to press the line, and open it again.
  if (event instanceof KeyboardEvent) event.preventDefault();
  fold.ariaExpanded = "false";
  fold.focus();
}

/**
 * @param {HTMLElement} field
 * @param {number} most How many chips may stay in view.
 */
function foldChoices(field, most) {
  const folded = field.querySelector(":scope > .fold");
  if (!folded && (field.dataset.kind === "number" || all(field, ".toggle").length <= most)) return;
  one(foldOf(field, field.dataset.label), "span").textContent = inWords(field) || "None";
}

/**
 * @param {HTMLElement} holder
 * @param {string} [label]
 */
function foldOf(holder, label) {
  if (!holder.querySelector(":scope > .fold")) {
    const inUse = String(holder.contains(document.activeElement));
    const attributes = { type: "button", class: "fold", "aria-expanded": inUse };
    const words = [label && el("small", {}, `${label} `), el("span", { dir: "auto" })];
    holder.prepend(el("button", attributes, ...words));
  }
  return one(holder, ":scope > .fold");
}

/** @param {HTMLElement} field */
function inWords(field) {
  const [{ kind, label }, value] = [field.dataset, readField(field, accepted)];
  if (kind === "switch") return value ? label : "";
  if (kind === "number") {
    if (value === null) return "";
    const signed = Number(one(field, "[data-low]").dataset.low) < 0;
    return signed ? `${value < 0 ? "−" : "+"}${Math.abs(value)}` : `${label} ${value}`;
  }
  const chosen = [value].flat().map((each) => showValue(field, each));
  return chosen.join(", ").trim();
}
