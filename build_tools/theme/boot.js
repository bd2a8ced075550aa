// Written into each page's head: starts Python before the page is read. python.js takes over.
try {
  const network = /** @type {Navigator & {connection?: {saveData?: boolean} } } */ (navigator)
    .connection;
  const { worker: address = "", forRolling } = document.currentScript?.dataset ?? {};
  // A first visit to any other page is for reading, so its text goes ahead of the download.
  if (navigator.serviceWorker?.controller || (forRolling !== undefined && !network?.saveData)) {
    const worker = new Worker(address, { type: "module" });
    /** @type {Event[]} */
    const heard = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => heard.push(event);
    worker.postMessage({ start: { game: document.documentElement.dataset.game } });
    Object.assign(window, { earlyPython: { worker, heard } });
  }
} catch {
  // python.js tries again, and tells the player what is wrong.
}
