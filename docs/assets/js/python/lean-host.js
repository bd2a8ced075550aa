// The lean interpreter's host: memory and clocks, and no files. Whatever else it asks for is a trap.

/** @import {C, Link} from "./interpreter.js" */

const PAGE = 65_536;
// WASI's numbers.
const [BAD_FILE, NO_SUCH_FILE] = [8, 44];
const REAL_TIME = 0;

/** @param {string} cause */
function trap(cause) {
  throw new WebAssembly.RuntimeError(cause);
}

/** While Python starts it looks for its files, streams and time zone, and can do without. */
const AT_THE_START = {
  __syscall_openat: -NO_SUCH_FILE,
  __syscall_stat64: -NO_SUCH_FILE,
  __syscall_fstat64: -BAD_FILE,
  __hiwire_deduplicate_new: 0,
  _emscripten_get_progname: 0,
  _Py_emscripten_runtime: 0,
  _tzset_js: 0,
  _localtime_js: 0,
};

/**
 * @param {WebAssembly.Module | Promise<WebAssembly.Module>} wasm
 * @returns {Link}
 */
export const leanHost = (wasm) => async (shared, linked) => {
  /** @type {C} */
  let c;
  /** @type {Record<string, number>} */
  let excuses = AT_THE_START;
  /** @type {Record<string, Function>} */
  const known = {
    ...shared,
    _Py_CheckEmscriptenSignals_Helper: () => 0,
    __syscall_getcwd: (/** @type {number} */ at) =>
      new TextEncoder().encodeInto("/\0", new Uint8Array(c.memory.buffer, at >>> 0)).written,
    emscripten_date_now: () => Date.now(),
    emscripten_get_now: () => performance.now(),
    clock_time_get(/** @type {number} */ clock, /** @type {bigint} */ _, /** @type {number} */ at) {
      const ms = clock === REAL_TIME ? Date.now() : performance.now();
      new DataView(c.memory.buffer).setBigInt64(at >>> 0, BigInt(Math.round(ms * 1e6)), true);
      return 0;
    },
    emscripten_resize_heap(/** @type {number} */ wanted) {
      // With some to spare, since growing is slow.
      c.memory.grow(Math.ceil(((wanted >>> 0) * 1.2 - c.memory.buffer.byteLength) / PAGE));
      return 1;
    },
  };
  const any = new Proxy(known, {
    get: (_, /** @type {string} */ name) =>
      known[name] ?? (() => excuses[name] ?? trap(`This host has no ${name}.`)),
  });
  const imports = { env: any, wasi_snapshot_preview1: any };
  linked((c = (await WebAssembly.instantiate(await wasm, imports)).exports));
  c.__wasm_call_ctors();
  return {
    started: () => void (excuses = {}),
    // The whole interpreter says whether it is a bug, and can print the traceback.
    raised: () => trap("Python raised an exception."),
  };
};
