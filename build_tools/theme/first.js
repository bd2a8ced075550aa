// Written into each page's head: all that cannot wait for the modules.
{
  const root = document.documentElement;
  root.classList.add("scripted");
  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("tableside:theme") ?? '""');
  } catch {
    // Storage is denied, so the colours follow the device.
  }
  // A tap that comes before the roller's module is remembered, and answered when it mounts.
  addEventListener("submit", ({ target }) => {
    if (target instanceof HTMLElement && !target.dataset.live) target.dataset.waiting = "early";
  });
  const giveUp = (/** @type {ErrorEvent} */ { target, error }) => {
    const unfetched = target instanceof HTMLScriptElement && target.type;
    // An old browser cannot parse the modules, whose first act is to report on Python.
    const unread = error instanceof SyntaxError && !root.dataset.python;
    if (unfetched || unread) root.classList.remove("scripted");
  };
  addEventListener("error", giveUp, true);
}
