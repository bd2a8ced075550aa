/** The tables, joined to this browser: its storage, its other tabs, and its ways of leaving a page. */

import { ask } from "../python/python.js";
import { Phone } from "../state/phone.js";
import { FIRST, hasOneTable, randomId } from "../state/records.js";
import { usualTable } from "../state/shelf.js";
import { guardLeaving, stopSwapping } from "../ui/navigation.js";
import { forget, recall, remember, storedLists } from "../ui/preferences.js";
import { STORAGE } from "../ui/site.js";
import { connection, database } from "./database.js";
import * as warn from "./storage-notices.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;
const BEQUEST = "unsaved:";

const otherTabs = new BroadcastChannel(`${STORAGE}-tables`);
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;
let ownBequest = "";
let agreedToReload = false;
/** @type {Set<string>} The bequests to clear once everything is saved. */
const bequests = new Set();
/** @type {Map<string, Promise<string>>} For each game that has not been given a table, its id. */
const finding = new Map();

const phone = new Phone({
  storage: database,
  ask,
  news: {
    busy: (busy) => document.documentElement.toggleAttribute("data-saving", busy),
    stored({ game, state }) {
      otherTabs.postMessage(game);
      if (state.sheets.size) void warn.askToKeep(state.log.length);
    },
    synced(worked) {
      if (!worked) {
        if (!connection.lost) warn.notSaved();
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

otherTabs.addEventListener("message", ({ data }) => phone.sync(data));
// A tab that was frozen in the background has missed those messages.
document.addEventListener("resume", () => phone.sync());
addEventListener("pageshow", ({ persisted }) => persisted && phone.sync());
document.addEventListener("visibilitychange", () => (document.hidden ? bequeath() : phone.sync()));
addEventListener("pagehide", bequeath);
connection.onLost = offerReload;
const inherited = inherit();
addEventListener("beforeunload", (event) => {
  if (retryTimer && !agreedToReload && !safeToLeave()) event.preventDefault();
});
guardLeaving(async () => {
  await phone.sync();
  const safe = safeToLeave();
  if (!safe) warn.stayed();
  return safe;
});

/** This phone, once it has taken in what a closed tab left unsaved. */
export async function thisPhone() {
  await inherited;
  return phone;
}

/**
 * The table of a game that this phone is playing at.
 * @param {string} game
 */
export async function tableOf(game) {
  await inherited;
  const id = hasOneTable(game) ? FIRST : recall(`table:${game}`, "");
  if (!id && !finding.has(game)) finding.set(game, findTable(game));
  return phone.table(game, id || String(await finding.get(game)));
}

/** @param {string} game */
async function findTable(game) {
  const usual = await usualTable(phone, game).catch(() => "");
  // Another tab may have chosen meanwhile. If storage cannot be read, the next visit looks again.
  const id = recall(`table:${game}`, "") || usual;
  if (id) useTable(game, id);
  return id || phone.stamp().id;
}

/**
 * @param {string} game
 * @param {string} id
 */
export function useTable(game, id) {
  remember(`table:${game}`, id);
}

function safeToLeave() {
  return !phone.unsaved || (connection.lost && bequeath());
}

/** It runs again at each save that fails, so the bequest keeps up with play. */
function offerReload() {
  // A link then loads its page in full, which mends the connection too.
  stopSwapping();
  const kept = bequeath();
  warn.cutOff(kept, () => {
    agreedToReload = bequeath() || !kept;
    if (agreedToReload) location.reload();
    else offerReload();
  });
}

/**
 * A transaction may not outlive its tab, and only a preference can be written at once.
 * @returns {boolean} Whether the next page will find all that is unsaved.
 */
function bequeath() {
  const left = phone.open.filter((table) => table.unsaved);
  if (!left.length) return true;
  // Under a new name, so that a write which fails shows, and leaves the last one in place.
  const name = BEQUEST + randomId();
  remember(
    name,
    left.map(({ place, bequest }) => ({ ...place, bequest })),
  );
  const kept = name in storedLists();
  forget(kept ? ownBequest : name);
  if (kept) bequests.add((ownBequest = name));
  return kept;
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
