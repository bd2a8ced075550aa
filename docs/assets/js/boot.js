// Starts Python from the page's head, before any module has loaded. python.js takes it from here.
(function () {
  const page = /** @type {Window & {earlyPython?: import("./python.js").Early | null}} */ (window);
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const network = /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection;
  const stored = navigator.serviceWorker && navigator.serviceWorker.controller;
  if ("earlyPython" in page || (network && network.saveData && !stored)) return;
  try {
    const name = document.documentElement.dataset.game;
    const worker = new Worker(new URL("worker.js", script.src), { type: "module" });
    /** @type {Event[]} */
    const heard = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => heard.push(event);
    worker.postMessage({ start: { game: name } });
    page.earlyPython = { worker, heard };
  } catch (error) {
    // python.js tries again, and tells the player what is wrong.
    console.debug(error);
  }
})();
