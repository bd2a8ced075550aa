// The whole interpreter's host: Pyodide's Emscripten module, which has files, streams and the rest.
//
// `loadPyodide` would also set up Python's view of JavaScript, an event loop and a package
// installer. That is over a hundred imports and half of the start-up, and the rollers use none.

/** @import {Link} from "./interpreter.js" */

/**
 * Pyodide's quick way to call C functions crashes iOS, and an iPad passes for a Mac. If its small
 * module cannot be compiled, the calls go through JavaScript, as the lean interpreter's do.
 */
function refuseTheQuickTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new Error("Not here.");
      return new Module(bytes);
    },
  });
}

/**
 * @param {(settings: object) => Promise<any>} createModule The default export of pyodide.asm.mjs.
 * @param {WebAssembly.Module | Promise<WebAssembly.Module>} wasm
 * @param {Record<string, Uint8Array>} [files] To put in its file system, by path.
 * @returns {Link}
 */
export const wholeHost =
  (createModule, wasm, files = {}) =>
  async (shared, linked) => {
    /** @type {any} Emscripten fills these settings out into the module itself. */
    const module = { API: { config: {}, runtimeEnv: {} }, noInitialRun: true };
    // The rollers never wait, so every engine can run without stack switching.
    Reflect.deleteProperty(WebAssembly, "Suspending");
    refuseTheQuickTrampoline();

    async function instantiate(/** @type {any} */ imports, /** @type {Function} */ done) {
      // Only calls from Python into JavaScript use these two.
      Object.assign(imports.env, shared, {
        Jsv_GetError_import: () => null,
        JsvError_Check: () => 0,
      });
      Object.assign(imports.wasi_snapshot_preview1, shared);
      // Emscripten would give each of some 8,000 symbols an address, for compiled extensions and
      // WebGL to use. We have neither, so its table of addresses claims to know them all already.
      const nowhere = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
      Object.setPrototypeOf(module.GOT, new Proxy({}, { get: () => nowhere }));
      const instance = await WebAssembly.instantiate(await wasm, imports);
      linked(instance.exports);
      done(instance, await wasm);
    }

    await new Promise((resolve, reject) => {
      module.instantiateWasm = (/** @type {any} */ imports, /** @type {Function} */ done) =>
        void instantiate(imports, done).catch(reject);
      createModule(module).then(resolve, reject);
    });
    for (const [path, bytes] of Object.entries(files)) {
      module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      module.FS.writeFile(path, bytes);
    }
    return { raised: () => module._PyErr_Print() };
  };
