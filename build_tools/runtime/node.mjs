// Runs the build's jobs inside Pyodide. Reads {pyodide, interpreter, job, ...} on standard input,
// and prints the job's result as JSON.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const order = JSON.parse(await text(process.stdin));
const { default: createModule } = await import(
  pathToFileURL(join(order.pyodide, "pyodide.asm.mjs")).href
);
// Imported as text, since an installed copy has no package.json to say that it is a module.
const { call, startPython, startRollers } = await import(
  `data:text/javascript;base64,${readFileSync(order.interpreter, "base64")}`
);
const { WebAssembly } = /** @type {any} */ (globalThis);
const wasm = await WebAssembly.compile(readFileSync(join(order.pyodide, "pyodide.asm.wasm")));

/** Call a function of runtime_jobs.py once per argument, each time in a fresh stock Python. */
async function callEach() {
  const results = [];
  for (const argument of order.arguments) {
    const library = readFileSync(join(order.pyodide, "python_stdlib.zip"));
    const module = await startPython(createModule, wasm, library);
    module.FS.writeFile("/lib/python3.14/runtime_jobs.py", readFileSync(order.jobs));
    results.push(call(module, "runtime_jobs", order.name, argument) ?? process.exit(1));
  }
  return results;
}

/** Start a built runtime as the worker does. Answer its questions, or import all of it. */
async function useRuntime() {
  const part = async (/** @type {string} */ name) =>
    readFileSync(join(order.folder, `${name}.zip`));
  const python = await startRollers(createModule, wasm, await part("library"), await part("core"));
  const answers = [];
  for (const texts of order.questions ?? [[]]) {
    const name = order.questions ? "answer" : "import_everything";
    answers.push((await python.run(name, texts, part)) ?? process.exit(1));
  }
  return answers;
}

const result = await (order.folder ? useRuntime() : callEach());
// Pyodide keeps a timer running, so Node would never end by itself.
process.stdout.write(JSON.stringify(result), () => process.exit());
