// Keeps one whole build of the site on the device, and answers from it.
//
// Files are stored under their path and hash. So two builds can share the cache, an update fetches
// only what changed, and a download that was cut off resumes where it stopped.

/**
 * @typedef {object} Build
 * @property {boolean} live Served by `tableside serve`, where edits must show at once.
 * @property {string} base The path that the site was built for.
 * @property {Record<string, string>} files The hash of each file, by its path.
 * @property {Record<string, string>} extras The same, for those that are stored once they are seen.
 */

/** @type {Build} The build rewrites this line, which is how a browser notices an update. */
const BUILD = { live: false, base: "/", files: {}, extras: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(".", location.href);
// All the Pages sites of one account share an origin, and so its caches.
const CACHE = `tableside:${ROOT.pathname}`;
// Earlier builds kept a copy of Python's memory here, of several megabytes.
const PYTHONS_MEMORY = `tableside-memory:${ROOT.pathname}`;
// Only a trap in the lean interpreter needs it, so everything else goes first.
const LAST = "assets/python/whole.wasm";
const FILES = new Map(Object.entries({ ...BUILD.files, ...BUILD.extras }));
// The larger copy of a picture, which opens at a tap.
const WHOLE = /\.whole(?=\.webp$)/;
const DOWNLOADS_AT_ONCE = 6;
const UNKNOWN_ADDRESS_WAIT_MS = 3000;

/** @param {string} path */
const addressOf = (path) => ROOT.href + path.split("/").map(encodeURIComponent).join("/");
/** @param {string} path */
const keyOf = (path) => `${addressOf(path)}?${FILES.get(path)}`;

async function missingFiles() {
  const keys = await (await caches.open(CACHE)).keys();
  const have = new Set(keys.map((key) => key.url));
  return Object.keys(BUILD.files).filter((path) => !have.has(keyOf(path)));
}

/** @param {string} path */
async function download(path) {
  // The hash turns away login pages and other builds, so the browser's own cache is safe to try
  // first. It usually holds the Python runtime, which is most of the download.
  const integrity = FILES.get(path);
  const response = await fetch(addressOf(path), { integrity, cache: "force-cache" }).catch(() =>
    fetch(addressOf(path), { integrity, cache: "reload" }),
  );
  // A fresh response, because one that followed a redirect may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  const copy = new Response(await response.arrayBuffer(), { headers });
  await (await caches.open(CACHE)).put(keyOf(path), copy);
}

/** Store every file that is missing, or fail. */
async function fill() {
  const wanted = await missingFiles();
  const queue = wanted.filter((path) => path !== LAST);
  const lanes = Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
    for (let path; (path = queue.pop());) await download(path);
  });
  await Promise.allSettled(lanes);
  if (wanted.includes(LAST)) await download(LAST);
  const [missing] = await missingFiles();
  if (missing) throw new Error(`Could not store ${missing}`);
}

async function dropOtherBuilds() {
  await caches.delete(PYTHONS_MEMORY);
  // A newer build may be filling the same cache.
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set([...FILES.keys()].map(keyOf));
  const stale = (await cache.keys()).filter((key) => !wanted.has(key.url));
  await Promise.all(stale.map((key) => cache.delete(key)));
}

/** @param {string} path */
const stored = (path) => caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);

/** @param {string} path */
async function isSound(path) {
  const bytes = await (await stored(path))?.arrayBuffer();
  const hash = bytes && new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return hash && FILES.get(path) === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** @param {URL} url */
function pathOf(url) {
  const path = url.pathname.slice(ROOT.pathname.length).replace(/(^|\/)$/, "$1index.html");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/**
 * Safari plays sound and video only from a source that answers with the part that it asks for.
 * @param {Response} whole
 * @param {string} range
 */
async function inRange(whole, range) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  if (!from && !to) return whole;
  const file = await whole.blob();
  const start = from ? Number(from) : Math.max(0, file.size - Number(to));
  const end = from && to ? Math.min(Number(to) + 1, file.size) : file.size;
  if (start >= end)
    return new Response(null, {
      status: 416,
      headers: { "Content-Range": `bytes */${file.size}` },
    });
  const headers = {
    "Content-Type": file.type,
    "Content-Length": String(end - start),
    "Content-Range": `bytes ${start}-${end - 1}/${file.size}`,
  };
  return new Response(file.slice(start, end), { status: 206, headers });
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const path = pathOf(url);
  if (BUILD.live) {
    const fresh = await fetch(request).catch(() => undefined);
    if (fresh) return fresh;
  }
  if (FILES.has(path)) {
    if (path in BUILD.extras && !(await stored(path))) await download(path).catch(() => {});
    // A retry asks like this, and the stored copy may be what was at fault.
    if (request.cache === "reload" && !(await isSound(path))) await download(path).catch(() => {});
    const copy = await stored(path);
    if (copy) return inRange(copy, request.headers.get("Range") ?? "");
    return fetch(request).catch(
      async () => (await stored(path.replace(WHOLE, ""))) ?? Response.error(),
    );
  }
  if (FILES.has(`${path}/index.html`)) {
    url.pathname += "/";
    return Response.redirect(url.href);
  }
  return answerUnknown(request);
}

/** @param {Request} request It may be for a newer page, or for another site below this one. */
async function answerUnknown(request) {
  /** @type {Response | undefined} */
  const online = await Promise.race([
    fetch(request).catch(() => undefined),
    new Promise((giveUp) => setTimeout(giveUp, UNKNOWN_ADDRESS_WAIT_MS)),
  ]);
  if (online && online.status !== 404) return online;
  const page = await stored("404.html");
  if (!page) return online ?? Response.error();
  // This page shows at any depth, so its addresses are absolute, and the site may have moved.
  const html = ["href", "src", "data-worker", "data-root"].reduce(
    (text, name) => text.replaceAll(`${name}="${BUILD.base}`, () => `${name}="${ROOT.pathname}`),
    await page.text(),
  );
  return new Response(html, { status: 404, headers: page.headers });
}

/** @param {ExtendableMessageEvent} event "check" or "fill", with a port for the reply. */
async function report({ data, ports }) {
  // A hard reload leaves a page outside the worker's control.
  await worker.clients.claim().catch(() => {});
  if (data === "fill") await fill().catch(() => {});
  const missing = await missingFiles().catch(() => undefined);
  ports[0].postMessage({ whole: missing?.length === 0, live: BUILD.live });
}

worker.addEventListener("install", (event) => {
  if (BUILD.live) worker.skipWaiting();
  // The copy goes at once too, since it may be what leaves no room for this build.
  event.waitUntil(caches.delete(PYTHONS_MEMORY).then(fill));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(dropOtherBuilds));
});

worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : report(event));
});

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
});
