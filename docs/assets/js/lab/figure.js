/** A figure of the odds lab: a choice of views, a chart with its key, and the same as a table. */

import { drawChart, drawKey } from "./chart.js";
import { button, el } from "../ui/dom.js";
import { drawGrid } from "../turn/result.js";

/** @import {Chart, Series} from "./chart.js" */
/** @import {Grid} from "../messages.js" */
/** @typedef {{name: string, series: Series[], grid: Grid | null}} View */
/** @typedef {Chart & {grid: Grid | null, views: View[]}} Figure */
/** @typedef {{name: string, changed: () => void}} Chosen The view that was last asked for. */

const FIRST_ROWS = 150;

/** @type {WeakMap<Element, () => void>} */
const redraws = new WeakMap();
// A chart is drawn at its true size, so that its text is as large on a phone as anywhere.
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.isConnected) requestAnimationFrame(() => redraws.get(target)?.());
    else resizes.unobserve(target);
  }
});

/**
 * @param {HTMLElement} holder
 * @param {Figure[]} figures
 * @param {Chosen} chosen
 */
export function drawFigures(holder, figures, chosen) {
  holder.replaceChildren();
  for (const figure of figures) drawFigure(holder, figure, chosen);
}

/**
 * @param {HTMLElement} holder
 * @param {Figure} figure
 * @param {Chosen} chosen
 */
function drawFigure(holder, figure, chosen) {
  const [chart, table] = [el("div", { class: "chart" }), el("div")];
  let view = figure.views.find(({ name }) => name === chosen.name) ?? figure.views[0];
  let width = 0;
  const redraw = () => {
    width = chart.clientWidth;
    chart.replaceChildren(drawChart(figure, view, width), drawKey(view.series));
  };
  const show = (/** @type {View} */ next) => {
    view = next;
    choices.forEach((each, place) => (each.ariaPressed = String(figure.views[place] === view)));
    redraw();
    showTable(table, /** @type {Grid} */ (view.grid ?? figure.grid), FIRST_ROWS);
  };
  const choices = figure.views.map((each) =>
    button(each.name, () => {
      chosen.name = each.name;
      chosen.changed();
      show(each);
    }),
  );
  const views =
    choices.length > 1 &&
    el("div", { class: "lab-views", role: "group", "aria-label": "View" }, ...choices);
  holder.append(el("section", {}, el("h2", {}, figure.caption), views, chart, table));
  show(view);
  redraws.set(chart, () => width !== chart.clientWidth && redraw());
  resizes.observe(chart);
}

/**
 * @param {HTMLElement} holder
 * @param {Grid} grid
 * @param {number} most
 */
function showTable(holder, grid, most) {
  holder.replaceChildren(drawGrid({ ...grid, rows: grid.rows.slice(0, most) }));
  if (grid.rows.length <= most) return;
  const showAll = () => {
    showTable(holder, grid, Infinity);
    /** @type {HTMLElement} */ (holder.querySelector(".scroll")).focus();
  };
  holder.append(button(`Show all ${grid.rows.length} rows`, showAll));
}
