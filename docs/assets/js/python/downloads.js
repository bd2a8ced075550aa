// Fetching the runtime's files for the worker: the interpreters, and the parts of the rollers.

import { unpack } from "./interpreter.js";

/** @import {Part} from "./interpreter.js" */

/**
 * @typedef {object} Contents What the build shipped.
 * @property {Record<string, {size: number, adler32: number}>} interpreters
 * @property {Record<string, string>} parts Each part's integrity hash.
 */

const RUNTIME = new URL("../python/", import.meta.url);
const PART_TIMEOUT_MS = 30_000;

export class DownloadError extends Error {
  /** @type {"download" | "damage"} */
  kind = "download";
}

/** @param {unknown} cause */
function failed(cause) {
  return Promise.reject(new DownloadError("A download failed.", { cause }));
}

/**
 * A fetch's `integrity` would hold the whole file back, and so its progress and its compiling too.
 * @param {Uint8Array} bytes
 * @param {number} before The checksum of all that came before.
 */
function adler32(bytes, before) {
  let [low, high] = [before & 0xffff, before >>> 16];
  for (let at = 0; at < bytes.length; low %= 65_521, high %= 65_521)
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) high += low += bytes[at];
  return high * 0x10000 + low;
}

export class Downloads {
  /** @type {Map<string, Promise<Part>>} */
  #parts = new Map();

  /** @param {RequestCache} cache */
  constructor(cache) {
    this.cache = cache;
    /** @type {Promise<Contents>} */
    this.contents = this.#fetch("contents.json")
      .then((response) => response.json())
      .catch(failed);
  }

  /** The function that makes Pyodide's Emscripten module. */
  async glue() {
    return (await import(new URL("pyodide.asm.mjs", RUNTIME).href).catch(failed)).default;
  }

  /**
   * @param {string} name
   * @param {boolean} [patient] The page is watching the clock, and will stop this worker.
   */
  part(name, patient = false) {
    const signal = patient ? undefined : AbortSignal.timeout(PART_TIMEOUT_MS);
    const part =
      this.#parts.get(name) ??
      this.contents
        .then(({ parts }) => this.#fetch(`${name}.bin`, { integrity: parts[name], signal }))
        .then(async (response) => unpack(await response.arrayBuffer()))
        .catch((cause) => {
          this.#parts.delete(name);
          return failed(cause);
        });
    this.#parts.set(name, part);
    return part;
  }

  /**
   * @param {string} name
   * @param {(share: number) => void} report
   */
  async interpreter(name, report) {
    const response = await this.#fetch(name).catch(failed);
    const sound = this.#follow(name, response.clone(), report).catch(failed);
    // Compiling during the download needs the right content type, which not every host sends.
    const compiled =
      response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : response.arrayBuffer().then(WebAssembly.compile);
    // A cut connection fails both, and the download is the cause to name.
    await Promise.allSettled([sound, compiled]);
    if (await sound) return compiled;
    // Damage to its data would compile, and might give wrong answers.
    throw Object.assign(new DownloadError(`${name} is damaged.`), { kind: "damage" });
  }

  /**
   * Content-Length counts compressed bytes, so the total comes from the build.
   * @param {string} name
   * @param {Response} response
   * @param {(share: number) => void} report
   * @returns {Promise<boolean>} Whether it came as it was built.
   */
  async #follow(name, response, report) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    const built = (await this.contents).interpreters[name];
    let [received, checksum] = [0, 1];
    let reportedAt = performance.now();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      received += chunk.value.length;
      checksum = adler32(chunk.value, checksum);
      if (performance.now() - reportedAt < 100) continue;
      reportedAt = performance.now();
      report(Math.min(received / built.size, 1));
    }
    return checksum === built.adler32;
  }

  /**
   * @param {string} name
   * @param {RequestInit} [options]
   */
  async #fetch(name, options) {
    const response = await fetch(new URL(name, RUNTIME), { cache: this.cache, ...options });
    if (!response.ok) throw new Error(`${name} gave status ${response.status}.`);
    return response;
  }
}
