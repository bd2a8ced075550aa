// Starts Python and answers the page's requests in turn. It keeps no game state.
//
// The lean interpreter goes first. When it traps, the whole one takes over for good.

import { DownloadError, Downloads } from "./downloads.js";
import { Interpreter, Luck } from "./interpreter.js";
import { leanHost } from "./lean-host.js";
import { wholeHost } from "./whole-host.js";

const DOWNLOAD_SHARE = 0.9;

/** @type {Downloads} */
let downloads;
/** @type {Promise<Interpreter>} */
let python;
/** @type {"lean" | "whole"} */
let which = "lean";
let lastTurn = Promise.resolve();

/**
 * @param {string} [game]
 * @returns {Promise<Interpreter>}
 */
async function launch(game) {
  const report = (/** @type {number} */ share) => postMessage({ progress: share * DOWNLOAD_SHARE });
  const [wasm, core, glue] = await Promise.all([
    downloads.interpreter(`${which}.wasm`, report),
    downloads.part("core", true),
    which === "whole" && downloads.glue(),
  ]);
  postMessage({ progress: DOWNLOAD_SHARE, downloaded: true });
  // It comes while CPython starts, and takes none of a thin line from the interpreter. It is only
  // a head start: the request that needs this game will try again, and report a failure.
  fetchGame(game).catch(() => {});
  const linked = await new Interpreter().link(glue ? wholeHost(glue, wasm) : leanHost(wasm));
  linked.startRollers(core);
  postMessage({ ready: which });
  return linked;
}

/** @param {string} [game] */
async function fetchGame(game) {
  const part = `games/${game}`;
  if (part in (await downloads.contents).parts) await downloads.part(part);
}

/** @param {unknown} error */
function fallBack(error) {
  if (which === "whole" || !(error instanceof WebAssembly.RuntimeError)) throw error;
  console.info("The lean interpreter lacks something, so the whole one takes over.", error);
  which = "whole";
  postMessage({ progress: 0 });
  return launch();
}

/** @param {{id: number, request: string, sheets: string}} question */
async function reply({ id, request, sheets }) {
  const luck = new Luck();
  const ask = (/** @type {Interpreter} */ interpreter) =>
    interpreter.run("answer", [request, sheets], (name) => downloads.part(name), luck);
  const again = async (/** @type {unknown} */ error) =>
    ask(await (python = Promise.resolve(fallBack(error))));
  const interpreter = await python;
  try {
    postMessage({ id, answer: await ask(interpreter).catch(again) });
  } catch (error) {
    console.error(error);
    // A request that broke Python is closed, or a retry would only break it again.
    postMessage(
      error instanceof DownloadError ? { failure: error.kind } : { id, failure: "crash" },
    );
  }
}

/** @param {unknown} error */
function reportFailedStart(error) {
  console.warn(error);
  postMessage({ failure: error instanceof DownloadError ? error.kind : "start" });
}

onmessage = ({ data }) => {
  if (data.start) {
    downloads = new Downloads(data.start.afresh ? "reload" : "default");
    python = launch(data.start.game).catch(fallBack);
    python.catch(reportFailedStart);
  } else {
    // A failure has been reported where it happened.
    lastTurn = lastTurn.then(() => reply(data)).catch(() => {});
  }
};
