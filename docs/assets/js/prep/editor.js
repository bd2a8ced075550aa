/** One page: its Markdown beside what becomes of it. A narrow screen shows one or the other. */

import { HOUSE_RULES } from "../state/records.js";
import { all, button, el, fromTree } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { drawBox } from "./box.js";
import { following } from "./reader.js";

/** @import {PrepPage} from "../messages.js" */
/** @import {Prep} from "./prep.js" */

const EXAMPLE = `# The adventure’s name

## A heading starts a scene

> A quotation is read aloud.

The rest is only for you: 2d6 rats.

## Tables

| d4 | Who comes? |
|---|---|
| 1-3 | A pedlar |
| 4 | The law |`;
const PUBLIC =
  "Your invite carries this page, so write no secret here. A long one leaves no room for a QR code.";

/**
 * @param {Prep} prep
 * @param {string} id
 * @param {number | undefined} heading The one to open at, counted from 0.
 * @param {{back: () => void, signal: AbortSignal}} view
 */
export function drawEditor(prep, id, heading, { back, signal }) {
  const { pages, reader, host } = prep;
  const shared = id === HOUSE_RULES;
  const placeholder = shared ? "Write or paste your house rules, as Markdown." : EXAMPLE;
  const { box, problem } = drawBox(pages, id, { "aria-label": "Markdown", placeholder }, signal);
  const report = el("div", { class: "prep-report", role: "status" }, "Reading…");
  const words = el("div", { class: "prep-words", dir: "auto", tabindex: 0, role: "region" });
  words.ariaLabel = "As it reads";
  const run = button("Run it", () => prep.run(id), { class: "primary", hidden: true });
  const turn = button("", () => show(!panes.hasAttribute("data-writing")), { class: "prep-turn" });
  const panes = el("div", { class: "prep-panes" }, box, words);
  const show = (/** @type {boolean} */ writing) => {
    panes.toggleAttribute("data-writing", writing);
    turn.textContent = writing ? "Read" : "Write";
  };
  const draw = async (/** @type {PrepPage} */ page) => {
    const runs = !shared && id !== pages.notes;
    run.hidden = !(runs && page.adventure && host.plays);
    report.replaceChildren(
      el("p", { class: "aside" }, shared ? PUBLIC : summary(page, runs)),
      ...page.problems.map((each) => el("p", { class: "problem" }, each)),
    );
    words.replaceChildren(...page.nodes.map(fromTree));
    await host.mountParts(words);
    all(words, ":scope > :is(h1, h2, h3, h4, h5, h6)")[heading ?? -1]?.scrollIntoView();
    heading = undefined;
  };
  const update = following(words, () => reader.read(id), draw);
  pages.watch(update, signal);
  update();
  show(!pages.text(id));
  const save = () => download(`${pages.name(id)}.md`, pages.text(id), "text/markdown");
  const remove = () => pages.remove(id).then(back);
  const quiet = { class: "quiet" };
  return [
    el("div", { class: "toolbar" }, button("All prep", back), turn, run),
    problem,
    report,
    panes,
    el(
      "div",
      { class: "toolbar" },
      prep.undoFor(id),
      button("Save as Markdown", save, quiet),
      button("Delete", remove, quiet),
    ),
  ];
}

/**
 * @param {PrepPage} page
 * @param {boolean} runs
 */
function summary({ nodes, adventure, tables }, runs) {
  if (!nodes.length) return "Write or paste Markdown. It is saved as you type, on this device.";
  const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
    `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;
  const scenes = runs && adventure ? `${counted(adventure.scenes.length, "scene")} and ` : "";
  return `This page has ${scenes}${counted(tables.length, "random table")}.`;
}
