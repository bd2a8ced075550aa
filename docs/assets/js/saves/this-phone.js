/** The tables, joined to this browser: its storage, its other tabs, and its ways of leaving a page. */

import { ask } from "../python/python.js";
import { Phone } from "../state/phone.js";
import { FIRST, randomId } from "../state/records.js";
import { guardLeaving } from "../ui/navigation.js";
import { forget, recall, remember, storedLists } from "../ui/preferences.js";
import { database } from "./database.js";
import * as warn from "./storage-notices.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;
const BEQUEST = "unsaved:";

const otherTabs = new BroadcastChannel("tableside-tables");
const tabsOfFormat1 = new BroadcastChannel("tableside");
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;
const ownBequest = BEQUEST + randomId();
/** @type {Set<string>} The bequests to clear once everything is saved. */
const bequests = new Set();

export const phone = new Phone({
  storage: database,
  ask,
  news: {
    busy: (busy) => document.documentElement.toggleAttribute("data-saving", busy),
    stored({ game }, sheetsChanged) {
      otherTabs.postMessage(game);
      if (sheetsChanged) void warn.askToKeep();
    },
    synced(worked) {
      if (!worked) {
        warn.notSaved();
        retryTimer ||= setTimeout(retry, retryMs);
      } else if (!phone.unsaved) {
        warn.savedAgain();
        bequests.forEach(forget);
        bequests.clear();
      }
    },
    refused: warn.stale,
    unreadable: warn.unreadable,
  },
});

for (const channel of [otherTabs, tabsOfFormat1])
  channel.addEventListener("message", ({ data }) => phone.sync(data));
// A tab that was frozen in the background has missed those messages.
document.addEventListener("resume", () => phone.sync());
document.addEventListener("visibilitychange", () => (document.hidden ? bequeath() : phone.sync()));
addEventListener("pagehide", bequeath);
const inherited = inherit();
addEventListener("beforeunload", (event) => {
  if (retryTimer && phone.unsaved) event.preventDefault();
});
guardLeaving(async () => {
  await phone.sync();
  if (phone.unsaved) warn.stayed();
  return !phone.unsaved;
});

/**
 * The table of a game that this phone is playing at.
 * @param {string} game
 */
export async function tableOf(game) {
  await inherited;
  return phone.table(game, tableInUse(game));
}

/** @param {string} game */
export function tableInUse(game) {
  return recall(`table:${game}`, FIRST);
}

/**
 * @param {string} game
 * @param {string} id
 */
export function useTable(game, id) {
  remember(`table:${game}`, id);
}

/** A transaction may not outlive its tab, and only a preference can be written at once. */
function bequeath() {
  const left = phone.open.filter((table) => table.unsaved);
  if (!left.length) return;
  remember(
    ownBequest,
    left.map(({ place, bequest }) => ({ ...place, bequest })),
  );
  bequests.add(ownBequest);
}

async function inherit() {
  for (const [name, left] of Object.entries(storedLists())) {
    if (!name.startsWith(BEQUEST)) continue;
    for (const { game, id, bequest } of left) await (await phone.table(game, id)).inherit(bequest);
    if (phone.unsaved) bequests.add(name);
    else forget(name);
  }
}

async function retry() {
  const worked = await phone.sync();
  retryMs = worked ? FIRST_RETRY_MS : Math.min(retryMs * 2, LAST_RETRY_MS);
  retryTimer = worked ? 0 : setTimeout(retry, retryMs);
}
