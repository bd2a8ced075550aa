/** Sheets for the printer: copies of a game's blank one, filled in from their cards. */

import { fieldsOf, readField, showValue } from "../ui/controls.js";
import { all, el, one } from "../ui/dom.js";
import { whenStyled } from "./styled.js";

/** @import {Card} from "../sheets/card.js" */

/**
 * Add them to the page, where only paper shows them. Null if `page` lacks one of their kinds.
 * @param {Card[]} cards
 * @param {{page: Document, address: URL}} blank The page of the game's blank sheet.
 * @param {string[]} readings The rulings that the table reads the other way.
 */
export async function addPrintout(cards, { page, address }, readings) {
  for (const template of page.querySelectorAll("template")) template.replaceWith(template.content);
  const blanks = new Map(all(page, ".sheet").map((sheet) => [sheet.dataset.kind, sheet]));
  const printout = el("div", { class: "printout" });
  for (const card of cards) {
    const blank = blanks.get(card.kind);
    if (!blank) return null;
    fill(printout.appendChild(document.importNode(blank, true)), card);
  }
  // The small ones go last, where they can share a side.
  printout.append(...all(printout, ".sheet:not([data-whole-side])"));
  for (const ruled of all(printout, "[data-ruled]"))
    if (readings.includes(ruled.dataset.ruled ?? ""))
      for (const half of ruled.children) half.toggleAttribute("hidden");
  const href = new URL(one(page, "#page link").getAttribute("href") ?? "", address).href;
  const styles = el("link", { rel: "stylesheet", href });
  printout.append(styles);
  printout.hidden = true;
  document.body.append(printout);
  await whenStyled(styles);
  printout.hidden = false;
  return printout;
}

/**
 * A secret that is off the card stays off the paper.
 * @param {HTMLElement} sheet
 * @param {Card} card
 */
function fill(sheet, card) {
  const shown = fieldsOf(card.element);
  for (const part of all(sheet, "[data-for]")) {
    const field = shown.get(part.dataset.for ?? "");
    if (field) (part.matches(".list") ? fillList : fillBox)(part, field);
  }
  const notes = all(card.element, ".notes li:not(.warning)").map((line) => line.textContent);
  const workedOut = el("div", { class: "worked-out", dir: "auto" }, notes.join(" • "));
  if (notes.length) sheet.insertBefore(workedOut, sheet.querySelector("footer"));
}

/**
 * @param {HTMLElement} part
 * @param {HTMLElement} field
 */
function fillBox(part, field) {
  const value = readField(field);
  const chosen = [value].flat().map(String);
  for (const option of all(part, "[data-option]"))
    option.toggleAttribute("data-chosen", chosen.includes(option.dataset.option ?? ""));
  for (const mark of all(part, "[data-mark]").slice(value)) mark.dataset.spent = "";
  part.querySelector(".slot")?.append(inWords(field));
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} field
 */
function fillList(list, field) {
  const columns = all(list, "[data-column]").map((head) => head.dataset.column ?? "");
  const rows =
    field.dataset.kind === "rows"
      ? all(field, "ol > li").map((row) => columns.map((name) => inWords(fieldsOf(row).get(name))))
      : [[inWords(field)]].filter(([words]) => words);
  const cell = (/** @type {string} */ words) => el("span", { dir: "auto" }, words);
  one(list, ".lines").before(
    ...rows.map((row) => el("div", { class: "written" }, ...row.map(cell))),
  );
  // Empty lines take only the room that is left.
  list.style.setProperty("--lines", rows.length ? "0" : "1");
}

/** @param {HTMLElement} [field] */
function inWords(field) {
  if (!field) return "";
  const value = readField(field);
  if (typeof value === "number") {
    const signed = value > 0 && Number(one(field, "[data-low]").dataset.low) < 0;
    return `${signed ? "+" : ""}${value}`.replace("-", "−");
  }
  const chosen = [value].flat().map((each) => showValue(field, each));
  return chosen.join(", ").trim();
}
