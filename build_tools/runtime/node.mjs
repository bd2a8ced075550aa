// Runs the build's jobs inside Pyodide. Reads {pyodide, scripts, job, ...} on standard input,
// and prints the job's result as JSON.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const order = JSON.parse(await text(process.stdin));
// Imported as text, since an installed copy has no package.json to say that they are modules.
const [{ Interpreter, unpack }, { leanHost }, { wholeHost }] = await Promise.all(
  order.scripts.map((/** @type {string} */ path) => {
    const source = `${readFileSync(path)}//# sourceURL=${pathToFileURL(path)}`;
    return import(`data:text/javascript,${encodeURIComponent(source)}`);
  }),
);
const { WebAssembly } = /** @type {any} */ (globalThis);
const compile = (/** @type {string} */ path) => WebAssembly.compile(readFileSync(path));
const glue = async () =>
  (await import(pathToFileURL(join(order.pyodide, "pyodide.asm.mjs")).href)).default;

let seed = 0;
if (order.seeded) {
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 24;
  crypto.getRandomValues = (/** @type {any} */ bytes) => bytes.map(next);
  Date.now = () => Date.UTC(2030, 0);
}

/** Call a function of runtime_jobs.py once per argument, each time in a fresh stock Python. */
async function callEach() {
  const host = wholeHost(await glue(), compile(order.stock), {
    "/lib/python314.zip": readFileSync(join(order.pyodide, "python_stdlib.zip")),
    "/lib/python3.14/runtime_jobs.py": readFileSync(order.jobs),
  });
  const results = [];
  for (const argument of order.arguments) {
    const python = await new Interpreter().link(host, ["PYTHONNODEBUGRANGES=1"]);
    python.initialise();
    results.push(python.call("runtime_jobs", order.name, argument) ?? process.exit(1));
  }
  return results;
}

const part = (/** @type {string} */ name) =>
  unpack(readFileSync(join(order.folder, `${name}.bin`)));
/** Start a built runtime as the worker does. */
const start = async (/** @type {unknown} */ host) =>
  (await new Interpreter().link(host)).startRollers(await part("core"));
const startWhole = async () => start(wholeHost(await glue(), compile(order.whole)));

/**
 * @param {any} python
 * @param {number} at Which question.
 * @returns {Promise<string>} Nothing for a trap.
 */
async function ask(python, at) {
  seed = Math.imul(at + 1, 2654435761);
  try {
    if (order.mark && at % 100 === 0) await python.run("collect_often", [], part);
    return (await python.run("answer", order.questions[at], part)) ?? process.exit(1);
  } catch (error) {
    if (!order.lean || !(error instanceof WebAssembly.RuntimeError)) throw error;
    console.error(error);
    return "";
  }
}

/** @param {string[]} question */
function kindOf([request]) {
  const { op, action, command } = JSON.parse(request);
  return `${op} ${action ?? (command?.offer ?? command)?.action}`;
}

/** @param {() => Promise<any>} restart */
async function askAll(restart) {
  const answers = [];
  // Each trap costs a start, so a recording passes over the like of a request that has trapped.
  const trapping = new Set();
  let python = await restart();
  for (const [at, question] of order.questions.entries()) {
    const passed = trapping.size && trapping.has(kindOf(question));
    answers.push(passed ? "" : await ask(python, at));
    if (passed || answers[at]) continue;
    if (order.mark) trapping.add(kindOf(question));
    python = await restart();
  }
  if (order.mark) await python.run("collect_often", [], part);
  return answers;
}

/** The place of each function that a marked interpreter runs, on the lean one's host. */
async function record() {
  /** @type {[string, {value: number}][]} Each function's place, and whether it has run. */
  const flags = [];
  const { instantiate } = WebAssembly;
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  // It still imports the addresses of WebGL's functions.
  const addresses = { "GOT.func": new Proxy({}, { get: () => nowhere }) };
  WebAssembly.instantiate = async (/** @type {unknown} */ code, /** @type {object} */ imports) => {
    const instance = await instantiate(code, { ...addresses, ...imports });
    for (const [name, each] of Object.entries(instance.exports))
      if (name.startsWith(order.mark)) flags.push([name.slice(order.mark.length), each]);
    return instance;
  };
  const host = leanHost(compile(order.lean));
  for (const [name, code] of Object.entries(order.exercises)) {
    const python = await start(host);
    python.add(new Map([[`${name}.pyc`, Buffer.from(code, "hex")]]));
    python.call(name, "exercise");
  }
  const answers = await askAll(() => start(host));
  // What trapped may be a fault in a rule, which only the whole interpreter can tell.
  let whole;
  for (const at of answers.keys()) if (!answers[at]) await ask((whole ??= await startWhole()), at);
  return flags.filter(([, { value }]) => value).map(([place]) => place);
}

async function work() {
  if (!order.folder) return callEach();
  if (order.mark) return record();
  if (!order.questions)
    return [(await (await startWhole()).run("import_everything", [], part)) ?? process.exit(1)];
  const lean = order.lean && leanHost(compile(order.lean));
  return askAll(lean ? () => start(lean) : startWhole);
}

// Pyodide keeps a timer running, so Node would never end by itself.
process.stdout.write(JSON.stringify(await work()), () => process.exit());
