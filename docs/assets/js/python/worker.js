// Downloads Python, starts it, and answers the page's requests in turn. It keeps no game state.

/**
 * @typedef {object} Contents What the build shipped.
 * @property {number} wasmBytes
 * @property {Record<string, string>} parts Each zip of bytecode, with its integrity hash.
 */

const RUNTIME = new URL("../python/", import.meta.url);
const PART_TIMEOUT_MS = 30_000;
const DOWNLOAD_SHARE = 0.9;

class DownloadError extends Error {}

/** @type {RequestCache} */
let cache = "default";
/** @type {Promise<Contents>} */
let contents;
/** @type {Map<string, Promise<Uint8Array>>} */
const parts = new Map();
/** @type {Promise<import("./interpreter.js").Interpreter>} */
let python;
let lastTurn = Promise.resolve();

/** @param {unknown} cause */
function downloadFailed(cause) {
  return Promise.reject(new DownloadError("A download failed.", { cause }));
}

/**
 * @param {string} name
 * @param {RequestInit} [options]
 */
async function download(name, options) {
  const response = await fetch(new URL(name, RUNTIME), { cache, ...options });
  if (!response.ok) throw new Error(`${name} gave status ${response.status}.`);
  return response;
}

/**
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
function part(name, signal) {
  const bytes =
    parts.get(name) ??
    contents
      .then(({ parts }) => download(`${name}.zip`, { integrity: parts[name], signal }))
      .then(async (response) => new Uint8Array(await response.arrayBuffer()))
      .catch((cause) => {
        parts.delete(name);
        return downloadFailed(cause);
      });
  parts.set(name, bytes);
  return bytes;
}

/** Content-Length counts compressed bytes, so the total comes from the build. */
async function reportProgress(/** @type {Response} */ response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const { wasmBytes } = await contents;
  let received = 0;
  let reportedAt = performance.now();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    if (performance.now() - reportedAt < 100) continue;
    reportedAt = performance.now();
    postMessage({ progress: Math.min(received / wasmBytes, 1) * DOWNLOAD_SHARE });
  }
}

async function compileInterpreter() {
  const response = await download("pyodide.asm.wasm").catch(downloadFailed);
  const progress = reportProgress(response.clone()).catch(downloadFailed);
  // Compiling during the download needs the right content type, which not every host sends.
  const compiled =
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then(WebAssembly.compile);
  // A cut connection fails both, and the download is the cause to name.
  await Promise.allSettled([progress, compiled]);
  return progress.then(() => compiled);
}

/** @param {{game?: string, afresh?: boolean}} options */
async function start({ game, afresh }) {
  if (afresh) cache = "reload";
  contents = download("contents.json")
    .then((response) => response.json())
    .catch(downloadFailed);
  const wasm = compileInterpreter();
  // Only a head start: the request that needs this game will try again, and report a failure.
  if (game) part(`games/${game}`, AbortSignal.timeout(PART_TIMEOUT_MS)).catch(() => {});
  const files = /** @type {const} */ ([wasm, part("library"), part("core")]);
  const starting = Promise.all([
    import(new URL("pyodide.asm.mjs", RUNTIME).href).catch(downloadFailed),
    import("./interpreter.js").catch(downloadFailed),
  ]).then(([glue, { startRollers }]) => startRollers(glue.default, ...files));
  const downloading = Promise.all(files).then(() => {
    postMessage({ progress: DOWNLOAD_SHARE, downloaded: true });
  });
  const [started] = await Promise.all([starting, downloading]);
  postMessage({ ready: true });
  return started;
}

/** @param {{id: number, request: string, sheets: string}} question */
async function reply({ id, request, sheets }) {
  const interpreter = await python;
  const fetchPart = (/** @type {string} */ name) =>
    part(name, AbortSignal.timeout(PART_TIMEOUT_MS));
  try {
    postMessage({ id, answer: await interpreter.run("answer", [request, sheets], fetchPart) });
  } catch (error) {
    console.error(error);
    // A request that broke Python is closed, or a retry would only break it again.
    postMessage(
      error instanceof DownloadError ? { failure: "download" } : { id, failure: "crash" },
    );
  }
}

/** @param {unknown} error */
function reportFailedStart(error) {
  console.warn(error);
  postMessage({ failure: error instanceof DownloadError ? "download" : "start" });
}

onmessage = ({ data }) => {
  if (data.start) {
    python = start(data.start);
    python.catch(reportFailedStart);
  } else {
    lastTurn = lastTurn.then(() => reply(data)).catch(() => {}); // Reported just above.
  }
};
