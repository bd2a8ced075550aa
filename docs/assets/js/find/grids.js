/** A long table's filter and sorting, the row that it picks out, and its switch between views. */

import { tableOf } from "../saves/this-phone.js";
import { SHARED } from "../state/records.js";
import { all, announce, button, el, one } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { recall, remember } from "../ui/preferences.js";

const LEADING_NUMBER = /^[<>+]?(-?[\d,]*\.?\d+)(.*)$/;

/** @param {HTMLElement} element */
export async function mount(element) {
  const figures = all(element, "figure");
  const [view, pick] = ["[data-view-choice]", "[data-pick]"].map((each) =>
    element.querySelector(each),
  );
  const filter = element.querySelector("[data-filter]");
  const picked = el("dl", { class: "picked" });
  const heads = figures.map((figure) => rowsOf(figure).map((row) => row.cells[0]));
  const anchors = heads[0].map(({ id }) => id);
  const draw = () => {
    const chosen = view instanceof HTMLSelectElement ? Math.max(0, view.selectedIndex) : 0;
    figures.forEach((figure, at) => figure.classList.toggle("out-of-view", at !== chosen));
    // A link to a row leads to that row of the view that is chosen.
    for (const head of heads.flat()) head.removeAttribute("id");
    heads[chosen].forEach((head, at) => anchors[at] && (head.id = anchors[at]));
    if (filter instanceof HTMLInputElement) filterRows(figures[chosen], filter.value);
    if (pick instanceof HTMLSelectElement)
      picked.replaceChildren(...pickRow(figures[chosen], pick.value));
  };
  if (view instanceof HTMLSelectElement && view.dataset.setting) await followSetting(view, draw);
  else if (view instanceof HTMLSelectElement) followPreference(view);
  if (filter || pick) figures.forEach(makeSortable);
  one(element, ".table-tools").after(picked);
  element.addEventListener("input", draw);
  const revealRow = () => {
    const row = element.querySelector(":target");
    if (!row || row.getClientRects().length) return;
    if (filter instanceof HTMLInputElement) filter.value = "";
    draw();
    row.scrollIntoView();
  };
  addEventListener("hashchange", revealRow, { signal: pageSignal() });
  const aimedAt = element.querySelector(":target");
  draw();
  // The browser holds on to the row that had the anchor when the page arrived.
  if (aimedAt && !aimedAt.id) location.replace(location.href);
}

/** @param {HTMLElement} filter Over one of a book's own tables. A page may have hundreds. */
export function filterBox(filter) {
  const box = filter.closest(".rolls");
  if (box instanceof HTMLElement && filter instanceof HTMLInputElement)
    filterRows(box, filter.value);
}

/** @param {HTMLSelectElement} view */
function followPreference(view) {
  const preference = `view:${view.textContent}`;
  view.selectedIndex = recall(preference, 0);
  view.addEventListener("input", () => remember(preference, view.selectedIndex));
}

/**
 * The view is a field of the table's own sheet, which the rules read too.
 * @param {HTMLSelectElement} view
 * @param {() => void} draw
 */
async function followSetting(view, draw) {
  const [game, key] = (view.dataset.setting ?? "").split("/");
  const signal = pageSignal();
  const table = await tableOf(game);
  const options = [...view.options];
  const usual = options.find((each) => each.defaultSelected) ?? options[0];
  const stored = () =>
    options.find(({ value }) => value === table.state.sheets.get(SHARED)?.values[key]) ?? usual;
  const save = () => {
    const [before, after] = [stored().text, options[view.selectedIndex].text];
    const field = view.dataset.label ?? key;
    const shown = { sheet: "The table", field, before, after, secret: false };
    void table.send({ do: "edit", sheet: SHARED, key, after: view.value, shown });
  };
  const follow = () => {
    if (stored().selected) return;
    stored().selected = true;
    draw();
  };
  // It may have been chosen before the scripts arrived.
  if (usual.selected) follow();
  else save();
  view.addEventListener("input", save);
  table.watch(follow, signal);
}

/** @param {HTMLElement} figure */
function rowsOf(figure) {
  return [...one(figure, "tbody", HTMLTableSectionElement).rows];
}

/**
 * @param {HTMLElement} figure
 * @param {string} typed
 */
function filterRows(figure, typed) {
  const plain = (/** @type {string} */ text) =>
    text.toLowerCase().replace(/['’]/g, "").replaceAll("−", "-");
  const [words, rows] = [plain(typed).split(/\s+/), rowsOf(figure)];
  for (const row of rows)
    row.hidden = !words.every((word) => plain(row.textContent).includes(word));
  const count = `${rows.filter((row) => !row.hidden).length} of ${rows.length} rows`;
  one(figure, "figcaption, .rolls-bar").dataset.count = typed && ` (${count})`;
  if (typed) announce(count);
}

/**
 * Mark one row, and spell it out: a wide row does not fit across a phone.
 * @param {HTMLElement} figure
 * @param {string} name
 */
function pickRow(figure, name) {
  const rows = rowsOf(figure);
  const chosen = rows.find((row) => row.cells[0].textContent.trim() === name);
  for (const row of rows) row.ariaCurrent = row === chosen ? "true" : null;
  const heads = all(figure, "thead th");
  const pair = (/** @type {Element} */ cell, /** @type {number} */ at) =>
    el("div", {}, el("dt", {}, heads[at].textContent), el("dd", {}, cell.textContent));
  return [...(chosen?.cells ?? [])].map(pair).slice(1);
}

/** @param {HTMLElement} figure */
function makeSortable(figure) {
  const [rows, heads] = [rowsOf(figure), all(figure, "thead th")];
  heads.forEach((head, column) => {
    const sort = () => {
      const next = { ascending: "descending", descending: null }[head.ariaSort ?? ""];
      for (const each of heads) each.ariaSort = null;
      head.ariaSort = next === undefined ? "ascending" : next;
      const order = head.ariaSort ? sorted(rows, column) : rows;
      one(figure, "tbody").append(...(head.ariaSort === "descending" ? order.reverse() : order));
    };
    head.replaceChildren(button(head.textContent, sort));
  });
}

/**
 * @param {HTMLTableRowElement[]} rows In their printed order.
 * @param {number} column
 */
function sorted(rows, column) {
  const cells = rows.map((row) => {
    const text = row.cells[column].textContent.trim().replace("−", "-");
    const [, digits, unit] = text.match(LEADING_NUMBER) ?? [];
    return { row, text, unit, value: Number(digits?.replaceAll(",", "")) };
  });
  const numbers = cells.every(({ unit }) => unit !== undefined);
  // A scale that changes units, from pounds to tons, is already printed in order.
  if (numbers && new Set(cells.map(({ unit }) => unit)).size > 1) return [...rows];
  // Made only now: the first collator of a visit takes tens of milliseconds.
  const alphabet = new Intl.Collator("en", { numeric: true });
  cells.sort((one, other) =>
    numbers ? one.value - other.value : alphabet.compare(one.text, other.text),
  );
  return cells.map(({ row }) => row);
}
