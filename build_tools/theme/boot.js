// Written into each page's head: starts Python before the page is read. python.js takes over.
try {
  const network = /** @type {Navigator & {connection?: {saveData?: boolean} } } */ (navigator)
    .connection;
  if (!network?.saveData || navigator.serviceWorker?.controller) {
    const worker = new Worker(document.currentScript?.dataset.worker ?? "", { type: "module" });
    /** @type {Event[]} */
    const heard = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => heard.push(event);
    worker.postMessage({ start: { game: document.documentElement.dataset.game } });
    Object.assign(window, { earlyPython: { worker, heard } });
  }
} catch {
  // python.js tries again, and tells the player what is wrong.
}
