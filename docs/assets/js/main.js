/** Starts what lasts for the whole visit, and mounts each page's parts as it arrives. */

import { all, around, el, one } from "./ui/dom.js";
import { startNavigation } from "./ui/navigation.js";
import { startNotes } from "./find/notes.js";
import { startOffline } from "./shell/offline.js";
import { pace, whenIdle } from "./ui/pace.js";
import { startPreviews } from "./find/previews.js";
import { showPythonStatus } from "./shell/python-status.js";
import { warmUp } from "./python/python.js";
import * as shell from "./shell/shell.js";

/** @type {Record<string, () => Promise<{mount: (element: HTMLElement, mountInside: (root: ParentNode) => Promise<unknown>) => unknown}>>} */
const PARTS = {
  "[data-roller], [data-tracker]": () => import("./forms/roller.js"),
  ".roll-it": () => import("./forms/roll-it.js"),
  "[data-ruled]": () => import("./forms/ruled.js"),
  "[data-carry-on]": () => import("./screen/carry-on.js"),
  "[data-sheets]": () => import("./sheets/sheets.js"),
  "[data-table-part]": () => import("./sheets/table-page.js"),
  "[data-log]": () => import("./turn/log.js"),
  "[data-reading], [data-share-readings]": () => import("./forms/readings.js"),
  "[data-table-view]": () => import("./turn/secrets.js"),
  "[data-saves]": () => import("./saves/saves.js"),
  "[data-table-tools]": () => import("./find/grids.js"),
  "[data-play]": () => import("./screen/screen.js"),
  "[data-my-screen]": () => import("./find/my-screen.js"),
  "[data-booklet]": () => import("./paper/booklet.js"),
  "[data-lab]": () => import("./lab/lab.js"),
  "span[data-dice]": async () => ({ mount: makeDiceButton }),
  "[data-settings]": async () => shell,
};

/** @type {WeakSet<Element>} */
const mounted = new WeakSet();

/**
 * Bring to life every part inside `root`, once.
 * @param {ParentNode} root
 * @returns {Promise<unknown>}
 */
function mountParts(root) {
  const mounting = Object.entries(PARTS).map(async ([selector, load]) => {
    const elements = all(root, selector).filter((element) => !mounted.has(element));
    if (!elements.length) return;
    for (const element of elements) mounted.add(element);
    await pace();
    const { mount } = await load();
    for (const element of elements) {
      await pace();
      if (element.isConnected) await mount(element, mountParts);
    }
  });
  return Promise.all(mounting);
}

/** @param {HTMLElement} words Dice in the rules text. */
function makeDiceButton(words) {
  const dice = el("button", { type: "button" }, words.textContent);
  Object.assign(dice.dataset, words.dataset);
  words.replaceWith(dice);
}

/** @param {string} [query] */
async function search(query) {
  await (await import("./find/search.js")).openSearch(query);
}

async function mountPage() {
  const query = new URLSearchParams(location.search).get("q");
  if (query !== null) void search(query);
  const page = one(document, "#page");
  await mountParts(page);
  delete page.dataset.mounting;
}

document.addEventListener("tableside:page", (event) => {
  /** @type {CustomEvent} */ (event).detail.push(mountPage());
});
document.addEventListener("tableside:search", () => search());
if (document.querySelector("#search[open]")) void search();
startPreviews();
startNotes();
document.addEventListener("click", async (event) => {
  const opener = around(event, "[data-open-tray], [data-dice], [data-rolls]");
  if (opener?.matches("[data-rolls], [data-move] [data-dice]:not([data-row] *)"))
    await (await import("./forms/book.js")).rollFromPage(opener);
  else if (opener) await (await import("./forms/tray.js")).openTray(opener.dataset.dice);
  if (around(event, "[data-open-pins]")) await (await import("./find/pins.js")).openPins();
});
document.addEventListener("input", async (event) => {
  const filter = around(event, ".rolls-bar input");
  if (filter) (await import("./find/grids.js")).filterBox(filter);
});
startNavigation();
shell.startShell();
showPythonStatus();
all(document, "[data-tapped]")[0]?.click();
// Python would take the processor from the page, so it waits until the parts are drawn.
void mountPage().finally(() => whenIdle(warmUp));
void pace().then(startOffline);
