// The page's side of Python: one worker for the visit, and every request answered exactly once.

import { savingData } from "../ui/site.js";

/** @import {Ops} from "../messages.js" */
/** @import {Answer, Ask} from "../state/types.js" */

/**
 * @typedef {{worker: Worker, heard: Event[]}} Early What boot.js has started, and its events.
 * @typedef {object} Status
 * @property {"loading" | "ready" | "failed" | "unsupported"} state
 * @property {number} progress From 0 to 1.
 * @property {string} message Why it failed, or cannot run.
 * @property {string} [how] Once ready, how it started.
 * @typedef {{request: string, sheets: string, resolve: (answer: any) => void}} Question
 * @typedef {object} News A message from the worker.
 * @property {number} [progress]
 * @property {true} [downloaded]
 * @property {string} [ready] How it started: "lean" or "whole".
 * @property {keyof FAILURES} [failure]
 * @property {number} [id] The question that it closes.
 * @property {string | null} [answer] JSON, or null if a bug stopped it.
 */

// How long the worker may be silent: while it downloads, and then while it only computes.
const DOWNLOAD_PATIENCE_SECONDS = 30;
const START_PATIENCE_SECONDS = 120;
const FAILURES = {
  download: "The dice could not be downloaded. Check the connection, then retry.",
  stall: "The dice are taking too long to load. Check the connection, then retry.",
  damage: "The dice were damaged on the way here. Retry to download them again.",
  start: "The dice could not start, perhaps for lack of memory. Rules still read.",
  crash: "The dice stopped working, perhaps for lack of memory. Nothing was changed.",
  old: "This browser cannot roll: it is too old, or has WebAssembly off. Every rule still reads.",
};
const BUG = "That did not work, through a fault in this site. Nothing was changed.";

// An empty module that declares one exception with an externref: the newest things Pyodide needs.
const WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

/** @param {string} message */
const refusal = (message) => ({ error: { message, field: "" } });

class Python {
  /** @type {Status} */
  status = { state: "loading", progress: 0, message: "" };
  /** @type {Set<(status: Status) => void>} */
  listeners = new Set();
  /** @type {Worker | null} */
  worker = null;
  /** @type {Map<number, Question>} */
  waiting = new Map();
  lastId = 0;
  secondsLeft = 0;
  watchdog = 0;

  /** @param {boolean} [afresh] Whether to pass over the browser's cache, which may be at fault. */
  start(afresh = false) {
    try {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      const { game } = document.documentElement.dataset;
      worker.postMessage({ start: { game, afresh } });
      this.adopt({ worker, heard: [] });
    } catch (error) {
      console.warn(error);
      this.fail("start");
    }
  }

  /** @param {Early} early */
  adopt({ worker, heard }) {
    this.worker = worker;
    this.secondsLeft = DOWNLOAD_PATIENCE_SECONDS;
    this.watch();
    const hear = (/** @type {Event} */ event) => {
      if (this.worker !== worker) return;
      if (event instanceof MessageEvent) this.hear(event.data);
      // A browser without module workers reads ours as a classic script.
      else if (event instanceof ErrorEvent && /SyntaxError/.test(event.message)) this.fail("old");
      else this.fail(this.status.state === "ready" ? "crash" : "download");
    };
    worker.onmessage = worker.onerror = hear;
    for (const id of this.waiting.keys()) this.send(id);
    this.report({ state: "loading", progress: 0, message: "" });
    heard.forEach(hear);
  }

  watch() {
    // Ticks are counted, not the clock, so time spent frozen in a pocket is no stall.
    this.watchdog ||= setInterval(() => {
      if (--this.secondsLeft < 0) this.fail("stall");
    }, 1000);
  }

  stopWatching() {
    clearInterval(this.watchdog);
    this.watchdog = 0;
  }

  /** @param {News} news */
  hear({ progress, downloaded, ready, failure, id, answer }) {
    this.secondsLeft = downloaded ? START_PATIENCE_SECONDS : DOWNLOAD_PATIENCE_SECONDS;
    if (id) {
      this.waiting.get(id)?.resolve(answer ? JSON.parse(answer) : refusal(BUG));
      this.waiting.delete(id);
    }
    if (failure) this.fail(failure);
    if (progress !== undefined) {
      this.watch();
      this.report({ state: "loading", progress, message: "" });
    }
    if (ready) {
      this.stopWatching();
      this.report({ state: "ready", progress: 1, message: "", how: ready });
    }
  }

  /**
   * @param {object} request
   * @param {string} sheets
   * @returns {Promise<any>}
   */
  ask(request, sheets) {
    const { state, message } = this.status;
    if (state === "unsupported") return Promise.resolve(refusal(message));
    return new Promise((resolve) => {
      this.waiting.set(++this.lastId, { request: JSON.stringify(request), sheets, resolve });
      if (this.worker) this.send(this.lastId);
      else this.startOnce();
    });
  }

  startOnce() {
    if (!this.worker && this.status.state === "loading") this.start();
  }

  /** @param {number} id */
  send(id) {
    const { request, sheets } = /** @type {Question} */ (this.waiting.get(id));
    this.worker?.postMessage({ id, request, sheets });
  }

  /** @param {keyof FAILURES} failure */
  fail(failure) {
    this.stop();
    const message = FAILURES[failure];
    if (failure === "old") this.answerAll(refusal(message));
    this.report({ state: failure === "old" ? "unsupported" : "failed", progress: 0, message });
  }

  stop() {
    this.stopWatching();
    this.worker?.terminate();
    this.worker = null;
  }

  /** @param {object | null} answer */
  answerAll(answer) {
    for (const { resolve } of this.waiting.values()) resolve(answer);
    this.waiting.clear();
  }

  /** @param {Status} status */
  report(status) {
    this.status = status;
    for (const listener of this.listeners) listener(status);
  }
}

const python = new Python();
/** @type {Python | undefined} A second Python that has finished its job, kept for the next. */
let spare;

/**
 * Send a request to `rollers.bridge`. If Python has failed, the answer waits for `retry`.
 * @type {Ask}
 */
export const ask = (op, request, sheets = "") => python.ask({ op, ...request }, sheets);

/**
 * Like `ask`, in a second Python, so that a long sum holds up no roll and can be given up.
 * @template {keyof Ops} Op
 * @param {Op} op
 * @param {Ops[Op]["request"]} request
 * @param {string} [sheets]
 * @returns {{answer: Promise<Answer<Ops[Op]["answer"]> | null>, cancel: () => void}} The answer is
 *   null once cancelled.
 */
export function askDisposable(op, request, sheets = "") {
  if (python.status.state === "unsupported") return { answer: ask(op, request), cancel() {} };
  const own = spare ?? new Python();
  spare = undefined;
  let finished = false;
  const finish = (/** @type {object | null} */ answer) => {
    if (finished) return;
    own.stop();
    own.answerAll(answer);
  };
  own.listeners = new Set([({ state, message }) => state === "failed" && finish(refusal(message))]);
  const answer = own.ask({ op, ...request }, sheets).finally(() => {
    finished = true;
    if (!own.worker) return;
    spare?.stop();
    spare = own;
  });
  return { answer, cancel: () => finish(null) };
}

/**
 * Call `listener` now, and whenever Python's status changes.
 * @param {(status: Status) => void} listener
 */
export function watchPython(listener) {
  python.listeners.add(listener);
  listener(python.status);
}

export function retry() {
  if (python.status.state === "failed") python.start(true);
}

/** Start Python before anything asks for it, unless data saver is on. */
export function warmUp() {
  if (!savingData()) python.startOnce();
}

const page = /** @type {Window & {earlyPython?: Early}} */ (window);
if (page.earlyPython) python.adopt(page.earlyPython);
if (!globalThis.Worker || !globalThis.WebAssembly?.validate(new Uint8Array(WASM_PROBE)))
  python.fail("old");
addEventListener("online", retry);
