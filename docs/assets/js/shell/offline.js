// Has the service worker store the site, says how that stands, and offers updates.

import { leave, stopSwapping } from "../ui/navigation.js";
import { dismiss, notify } from "../ui/notices.js";
import { recall, remember } from "../ui/preferences.js";
import { watchPython } from "../python/python.js";
import { ON_ITCH, ROOT, savingData, siteName } from "../ui/site.js";

const WORDS = {
  checking: "Checking offline copy…",
  storing: "Storing for offline use…",
  ready: "Ready offline",
  asking: "Not stored for offline use: data saver is on.",
  failed: "Not stored for offline use yet. It needs a connection and some free space.",
  unavailable: "This browser window cannot keep the site for offline use.",
  insecure: "Offline use needs an https address.",
};
const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 300_000;

/** @type {keyof typeof WORDS} */
let state = "checking";
let busy = false;
let agreedToDownload = false;
let agreedToUpdate = false;
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;

function show(next = state) {
  state = next;
  document.documentElement.dataset.offline = state;
  for (const status of document.querySelectorAll("[data-offline-status]")) {
    if (status.textContent !== WORDS[state]) status.textContent = WORDS[state];
  }
}

/**
 * @param {ServiceWorker} worker
 * @param {"check" | "fill"} request
 * @returns {Promise<{whole: boolean, live: boolean}>}
 */
function askWorker(worker, request) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    // A worker that the browser has stopped or replaced never replies.
    setTimeout(resolve, LAST_RETRY_MS, { whole: false, live: false });
    worker.postMessage(request, [port2]);
  });
}

/**
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState} goal
 * @returns {Promise<boolean>} False if the worker failed on the way.
 */
function reaches(worker, goal) {
  return new Promise((resolve) => {
    const look = () => {
      if (worker.state === goal || worker.state === "redundant") resolve(worker.state === goal);
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

/** The first roll comes first: both downloads would share one thin connection. */
function pythonSettled() {
  return new Promise((resolve) => {
    watchPython((python) => python.state !== "loading" && resolve(undefined));
  });
}

function askToDownload() {
  const run = () => {
    agreedToDownload = true;
    dismiss("offline");
    refresh();
  };
  notify({
    id: "offline",
    text: `Data saver is on. Download several megabytes to use ${siteName()} offline?`,
    actions: [{ label: "Download", run }],
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const run = () =>
    leave(() => {
      agreedToUpdate = true;
      if (registration.waiting) registration.waiting.postMessage("take over");
      else location.reload();
    });
  const offer = async () => {
    const { active, waiting } = registration;
    if (!active || !waiting || (await askWorker(active, "check")).live) return;
    notify({ id: "update", text: "A new version is ready.", actions: [{ label: "Update", run }] });
  };
  const follow = () => {
    if (registration.installing) reaches(registration.installing, "installed").then(offer);
  };
  registration.onupdatefound = follow;
  follow();
  offer();
}

function watchForTakeOver() {
  let previous = navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener("controllerchange", async () => {
    const current = navigator.serviceWorker.controller;
    const replaced = previous && current;
    previous = current;
    if (agreedToUpdate) await leave();
    if (!replaced || (await askWorker(current, "check")).live) return;
    stopSwapping();
    notify({
      id: "update",
      text: `${siteName()} was updated in another tab.`,
      actions: [{ label: "Reload", run: () => leave() }],
    });
  });
}

/** @returns {Promise<typeof state>} */
async function store() {
  let registration;
  try {
    registration = await navigator.serviceWorker.getRegistration(ROOT);
  } catch {
    return "unavailable";
  }
  // A site further up the same origin may have a worker of its own.
  if (registration?.active && registration.scope === ROOT.href) {
    watchForUpdates(registration);
    if ((await askWorker(registration.active, "check")).whole) return "ready";
  }
  if (savingData() && !agreedToDownload) {
    if (state !== "asking") askToDownload();
    return "asking";
  }
  if (state !== "failed") show("storing");
  if (!agreedToDownload) await pythonSettled();

  registration = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
  // Some embedded browsers answer with nothing.
  if (!registration) return "unavailable";
  watchForUpdates(registration);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await reaches(worker, "activated"))) return "failed";
  return (await askWorker(worker, "fill")).whole ? "ready" : "failed";
}

async function refresh() {
  if (busy) return;
  busy = true;
  clearTimeout(retryTimer);
  show(await store().catch(() => /** @type {const} */ ("failed")));
  busy = false;
  if (state !== "failed") return;
  // A weak signal comes back without any "online" event.
  retryTimer = setTimeout(refresh, retryMs);
  retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
}

/** Browsers look for updates on full page loads, and a phone may go weeks without one. */
async function onReturn() {
  if (document.hidden) return;
  refresh();
  try {
    await (await navigator.serviceWorker.getRegistration(ROOT))?.update();
  } catch {
    // No signal: the stored build serves.
  }
}

/** The copy of an earlier upload lies at an address that nobody will open again. */
async function dropEarlierUpload() {
  const earlier = new URL(recall("upload", ROOT.href));
  remember("upload", ROOT.href);
  if (earlier.href === ROOT.href) return;
  const registration = await navigator.serviceWorker.getRegistration(earlier);
  if (registration?.scope === earlier.href) await registration.unregister();
  for (const name of ["tableside", "tableside-memory"])
    await caches.delete(`${name}:${earlier.pathname}`);
}

export function startOffline() {
  document.addEventListener("tableside:page", () => show());
  if (!isSecureContext) return show("insecure");
  if (!navigator.serviceWorker) return show("unavailable");
  show();
  if (ON_ITCH) dropEarlierUpload().catch(() => {});
  watchForTakeOver();
  addEventListener("online", onReturn);
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("pageshow", ({ persisted }) => persisted && onReturn());
  refresh();
}
