/** Charts as SVG. A series is told apart by its colour, its dashes and its name, never colour alone. */

import { el } from "../ui/dom.js";

/** @typedef {{name: string, slot: number, values: (number | null)[], texts: string[]}} Series */

/**
 * @typedef {object} Chart
 * @property {string} caption
 * @property {string} axis
 * @property {string} unit
 * @property {"bars" | "lines" | "rows"} shape
 * @property {any[]} places Numbers along the axis; for rows, their names.
 */

/** @typedef {(value: number) => number} Scale */

const SLOTS = 6;
const MARGIN = { top: 10, right: 14, bottom: 42 };
const DIGIT_WIDTH = 8.5;
const MOST_BARS = 150;
const MOST_DOTS = 30;
const ROW = { name: 22, bar: 20, gap: 8, figure: 84 };

/**
 * @param {Chart} chart
 * @param {{name: string, series: Series[]}} view
 * @param {number} width
 */
export function drawChart(chart, { name, series }, width) {
  const { height, parts } = (chart.shape === "rows" ? rows : plot)(chart, series, width);
  const peaks = series.map((each) => peakInWords(chart, each)).join(" ");
  const label = `${chart.caption}: ${name.toLowerCase()}. ${peaks} The table below has every number.`;
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ...parts,
  );
}

/** @param {Series[]} series */
export function drawKey(series) {
  const item = (/** @type {Series} */ { name, slot }) => {
    const line = svg("path", { class: "line", d: "M1 6H31", "data-slot": slot % SLOTS });
    return el("li", {}, svg("svg", { viewBox: "0 0 32 12", "aria-hidden": "true" }, line), name);
  };
  return el("ul", { class: "chart-key" }, ...series.map(item));
}

/**
 * Bars or lines over a numbered axis.
 * @param {Chart} chart
 * @param {Series[]} series
 * @param {number} width
 */
function plot({ places, axis, unit, shape }, series, width) {
  const height = Math.round(Math.min(340, Math.max(220, width * 0.55)));
  const [first, last] = [places[0] - 0.5, places[places.length - 1] + 0.5];
  const values = series.flatMap((each) => each.values.filter((value) => value !== null));
  const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b), 0));
  const levels = ticks(least, most === least ? 1 : most, 5, 0);
  const left = 10 + DIGIT_WIDTH * Math.max(...levels.map((level) => shown(level, unit).length));
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = scale(first, last, left, right);
  const y = scale(levels[0], levels[levels.length - 1], bottom, MARGIN.top);
  const room = 14 + DIGIT_WIDTH * Math.max(shown(first).length, shown(last).length);
  const marks = ticks(first, last, (right - left) / room, 1).filter(
    (mark) => first < mark && mark < last,
  );
  const asBars = shape === "bars" && places.length <= MOST_BARS;
  const parts = [
    ...levels.flatMap((level) => [
      svg("path", { class: "rule", d: `M${left} ${y(level)}H${right}` }),
      svg("text", { x: left - 6, y: y(level) + 4, "text-anchor": "end" }, shown(level, unit)),
    ]),
    ...marks.map((mark) =>
      svg("text", { x: x(mark), y: bottom + 17, "text-anchor": "middle" }, shown(mark)),
    ),
    svg("text", { x: (left + right) / 2, y: height - 6, "text-anchor": "middle" }, axis),
    ...series.map((each) =>
      svg("g", { "data-slot": each.slot % SLOTS }, ...(asBars ? bars : line)(places, each, x, y)),
    ),
  ];
  return { height, parts };
}

/**
 * @param {number[]} places
 * @param {Series} series
 * @param {Scale} x
 * @param {Scale} y
 */
function bars(places, series, x, y) {
  const width = Math.max(1, (x(places[0] + 1) - x(places[0])) * 0.82);
  return points(places, series).map(({ place, value, title }) =>
    svg(
      "rect",
      { x: x(place) - width / 2, y: y(value), width, height: y(0) - y(value) },
      svg("title", {}, title),
    ),
  );
}

/**
 * @param {number[]} places
 * @param {Series} series
 * @param {Scale} x
 * @param {Scale} y
 */
function line(places, series, x, y) {
  const known = points(places, series);
  const d = `M${known.map(({ place, value }) => `${x(place)} ${y(value)}`).join("L")}`;
  const dots = (known.length > MOST_DOTS ? [] : known).map(({ place, value, title }) =>
    svg("circle", { cx: x(place), cy: y(value), r: 3 }, svg("title", {}, title)),
  );
  return [svg("path", { class: "line", d }), ...dots];
}

/**
 * A named row for each outcome, with a bar for each series.
 * @param {Chart} chart
 * @param {Series[]} series
 * @param {number} width
 */
function rows({ places }, series, width) {
  const length = scale(0, 100, 0, width - ROW.figure);
  const parts = [];
  let top = 0;
  for (const [index, name] of places.entries()) {
    parts.push(svg("text", { class: "name", x: 0, y: top + 16 }, name));
    top += ROW.name;
    for (const { name: owner, slot, values, texts } of series) {
      const value = values[index];
      if (value === null) continue;
      const figure = series.length > 1 ? `${owner[0]} ${texts[index]}` : texts[index];
      parts.push(
        svg("rect", { x: 0, y: top, width: length(value), height: ROW.bar - 3, "data-slot": slot }),
      );
      parts.push(svg("text", { x: length(value) + 6, y: top + 13 }, figure));
      top += ROW.bar;
    }
    top += ROW.gap;
  }
  return { height: top, parts };
}

/**
 * @param {any[]} places
 * @param {Series} series
 */
function points(places, { name, values, texts }) {
  return values.flatMap((value, index) => {
    const [place, text] = [places[index], texts[index]];
    return value === null ? [] : [{ place, value, text, title: `${name}, at ${place}: ${text}` }];
  });
}

/**
 * @param {Chart} chart
 * @param {Series} series
 */
function peakInWords({ places }, series) {
  const known = points(places, series);
  const peak = known.reduce((best, each) => (each.value > best.value ? each : best), known[0]);
  return peak ? `${series.name} is highest at ${peak.place}, with ${peak.text}.` : "";
}

/**
 * Round numbers that enclose a range, in about `most` steps of no less than `finest`.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 * @param {number} finest
 */
function ticks(low, high, most, finest) {
  const rough = Math.max(finest, (high - low) / Math.max(1, most));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} start
 * @param {number} end
 * @returns {Scale}
 */
function scale(low, high, start, end) {
  return (value) =>
    Math.round(100 * (start + ((value - low) / (high - low)) * (end - start))) / 100;
}

/** @param {number} value */
function shown(value, unit = "") {
  return `${Number(value.toPrecision(15))}${unit}`.replace("-", "−");
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
