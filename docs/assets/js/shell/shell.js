/** The frame around every page: colours, keeping the screen awake, shortcuts and printing. */

import { all, around, one } from "../ui/dom.js";
import { recall, remember } from "../ui/preferences.js";
import { printAlone } from "../ui/printing.js";
import { currentGame, ROOT } from "../ui/site.js";
import { showCurrentPage, startMenu } from "./menu.js";
import { startWakeLock } from "./wake-lock.js";

export function startShell() {
  document.addEventListener("click", (event) => {
    if (around(event, "[data-print]")) printAlone(around(event, ".pinned > section"));
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);
  addEventListener("beforeprint", unfold);
  startMenu();
  startWakeLock();
}

/** @param {HTMLElement} settings */
export function mount(settings) {
  const theme = one(settings, "[data-theme-choice]", HTMLSelectElement);
  theme.value = recall("theme", "");
  theme.addEventListener("change", () => {
    document.documentElement.dataset.theme = theme.value;
    remember("theme", theme.value);
    tintBrowser();
  });
  const awake = one(settings, "[data-keep-awake]", HTMLInputElement);
  awake.checked = recall("keep-awake", false);
  awake.closest("label")?.toggleAttribute("hidden", !("wakeLock" in navigator));
  awake.addEventListener("change", () => remember("keep-awake", awake.checked));
  pointShortcuts();
  showCurrentPage();
  tintBrowser();
}

/** The browser's own bar follows the header, though a swapped page keeps the first one's head. */
function tintBrowser() {
  const cover = getComputedStyle(document.documentElement).getPropertyValue("--cover").trim();
  one(document, "meta[name=theme-color]", HTMLMetaElement).content = cover;
}

/** Away from any game, Play and Table lead back to the last one. */
function pointShortcuts() {
  for (const link of document.querySelectorAll("a")) {
    const name = link.dataset.shortcut && `shortcut:${link.dataset.shortcut}`;
    if (!name) continue;
    if (currentGame()) remember(name, link.href);
    else if (recall(name, "").startsWith(ROOT.href)) link.href = recall(name, "");
  }
}

function unfold() {
  // Beside a sheet that is open, the closed ones are not printed.
  const unwanted = "[data-cards]:has(details[open]) *";
  const folded = all(document, `.card details:not([open], ${unwanted})`);
  for (const each of folded) each.toggleAttribute("open", true);
  addEventListener("afterprint", () => folded.forEach((each) => each.removeAttribute("open")), {
    once: true,
  });
}
