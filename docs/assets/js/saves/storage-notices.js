/** What the player is told when the browser will not, or may not, keep their data. */

import { dismiss, notify } from "../ui/notices.js";
import { recall, remember } from "../ui/preferences.js";

const ENTRIES_WORTH_KEEPING = 5;
const EXPORT = {
  label: "Export",
  run: async () => (await import("./export.js")).exportEverything(),
};

export function notSaved() {
  if (document.querySelector('[data-notice="not-saved"]')) return;
  const text =
    "Not saved: this browser's storage is full or blocked. Play on, but export before you leave.";
  notify({ id: "not-saved", text, actions: [EXPORT], lasting: true });
}

/**
 * @param {boolean} kept Whether all that is unsaved will outlast a reload.
 * @param {() => unknown} reload
 */
export function cutOff(kept, reload) {
  const text = kept
    ? "The browser has cut this page off from your saves. Reload to go on: nothing is lost."
    : "The browser has cut this page off from your saves. Export first: reloading loses your latest changes.";
  if (document.querySelector('[data-notice="cut-off"] p')?.textContent === text) return;
  const actions = kept
    ? [{ label: "Reload", run: reload }]
    : [EXPORT, { label: "Reload anyway", run: reload }];
  dismiss("not-saved");
  notify({ id: "cut-off", text, actions, lasting: true });
}

export function savedAgain() {
  dismiss("cut-off");
  dismiss("not-saved");
  dismiss("stayed");
}

export function stayed() {
  const text =
    "This page stays open, because some changes are not saved. Free some space, or export.";
  notify({ id: "stayed", text, actions: [EXPORT] });
}

/** @param {string} reason */
export function stale(reason) {
  notify({ id: "stale", text: `${reason} Your last change was not made.` });
}

/** @param {unknown[]} records */
export function unreadable(records) {
  const kept = records.map((record) => ({ record }));
  const run = async () => {
    const { download } = await import("../ui/files.js");
    download("tableside-unreadable.json", JSON.stringify(kept, null, 2), "application/json");
  };
  const text = "Some saved data is damaged, or comes from a newer Tableside. It is kept as it was.";
  notify({ id: "unreadable", text, actions: [{ label: "Download it", run }] });
}

/** Safari's `standalone` is false until the site is installed. A Mac has it too, but no touch. */
export function inSafariTab() {
  return (
    "standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0
  );
}

/**
 * Ask for lasting storage, and say what to do if the browser promises nothing. Both wait until
 * there is something to lose, and happen once.
 * @param {number} entries The length of the log that has just been added to.
 */
export async function askToKeep(entries) {
  if (entries < ENTRIES_WORTH_KEEPING || recall("asked-to-keep", false)) return;
  remember("asked-to-keep", true);
  const promised = await navigator.storage?.persist?.().catch(() => false);
  if (promised && !inSafariTab()) return;
  const text = inSafariTab()
    ? "Safari clears a site after seven days away. Install it (Share, Add to Home Screen), and export your sheets."
    : "Sheets live in this browser only, and it may clear them. Install the site, and export after you play.";
  notify({ id: "keep", text, actions: [EXPORT] });
}
