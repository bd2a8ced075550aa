/** The tables, joined to this browser: its storage, its other tabs, and its ways of leaving a page. */

import { ask } from "../python/python.js";
import { Phone } from "../state/phone.js";
import { FIRST } from "../state/records.js";
import { guardLeaving } from "../ui/navigation.js";
import { recall, remember } from "../ui/preferences.js";
import { database } from "./database.js";
import * as warn from "./storage-notices.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

const otherTabs = new BroadcastChannel("tableside-tables");
const tabsOfFormat1 = new BroadcastChannel("tableside");
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;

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
      } else if (!phone.unsaved) warn.savedAgain();
    },
    refused: warn.stale,
    unreadable: warn.unreadable,
  },
});

for (const channel of [otherTabs, tabsOfFormat1])
  channel.addEventListener("message", ({ data }) => phone.sync(data));
// A tab that was frozen in the background has missed those messages.
document.addEventListener("resume", () => phone.sync());
document.addEventListener("visibilitychange", () => document.hidden || phone.sync());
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
export function tableOf(game) {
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

async function retry() {
  const worked = await phone.sync();
  retryMs = worked ? FIRST_RETRY_MS : Math.min(retryMs * 2, LAST_RETRY_MS);
  retryTimer = worked ? 0 : setTimeout(retry, retryMs);
}
