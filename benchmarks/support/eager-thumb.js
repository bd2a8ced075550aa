// Taps a page's first roller as soon as it exists. `firstRoll` is when the result is in the page.

Object.assign(window, {
  firstRoll: new Promise((resolve, reject) => {
    setTimeout(reject, 180_000, new Error("No roll came."));
    let tapped = false;
    const watcher = new MutationObserver(() => {
      const button = document.querySelector("[data-roller] button[type=submit]");
      if (!tapped && button instanceof HTMLElement) {
        tapped = true;
        button.click();
      }
      // A return visit first shows the last visit's result, while the form is still waiting.
      if (document.querySelector("[data-roller] form:not([data-waiting]) output[data-outcome]")) {
        watcher.disconnect();
        resolve(performance.now());
      }
    });
    const attributeFilter = ["data-waiting", "data-outcome"];
    watcher.observe(document, { subtree: true, childList: true, attributeFilter });
  }),
});
