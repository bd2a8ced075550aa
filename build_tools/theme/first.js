// Written into each page's head: all that cannot wait for the modules.
{
  const root = document.documentElement;
  // From disk, a browser loads no modules, and opens a folder's address as a list of files.
  if (location.protocol !== "file:") root.classList.add("scripted");
  else
    addEventListener("DOMContentLoaded", () => {
      document.querySelector("#from-disk")?.removeAttribute("hidden");
      for (const link of document.links)
        if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
    });
  // The sites of one account share an origin, so an author's names its storage after its address.
  const own = document.currentScript?.dataset.root;
  let storage = own ? `tableside@${new URL(own, location.href).pathname}` : "tableside";
  // On itch.io, the address changes with each upload.
  if (root.dataset.itch !== undefined) storage = `tableside@itch:${root.dataset.itch}`;
  root.dataset.storage = storage;
  try {
    root.dataset.theme = JSON.parse(localStorage.getItem(`${storage}:theme`) ?? '""');
  } catch {
    // Storage is denied, so the colours follow the device.
  }
  // A tap that comes before the roller's module is remembered, and answered when it mounts.
  addEventListener("submit", ({ target }) => {
    if (target instanceof HTMLElement && !target.dataset.live) target.dataset.waiting = "long";
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && !root.dataset.python)
      target
        .closest("[data-open-tray], [data-open-pins], [data-dice]")
        ?.setAttribute("data-tapped", "");
  });
  // The box opens at once, and a phone raises its keyboard only during the tap itself.
  const openSearch = (/** @type {Event} */ event) => {
    const dialog = document.querySelector("#search");
    if (!(dialog instanceof HTMLDialogElement) || dialog.open) return;
    event.preventDefault();
    dialog.showModal();
    dialog.querySelector("input")?.select();
    dialog.querySelector("input")?.removeAttribute("data-entered");
    document.dispatchEvent(new Event("tableside:search"));
  };
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-open-search]"))
      openSearch(event);
  });
  addEventListener("keydown", (event) => {
    if (event.key === "k" && (event.ctrlKey || event.metaKey)) openSearch(event);
    const box = event.target;
    if (event.key !== "Enter" || event.isComposing || !(box instanceof HTMLInputElement)) return;
    if (!box.closest("#search")) return;
    // Left alone, the key would go on to press whatever has the focus once the dialog closes.
    event.preventDefault();
    box.dataset.entered = box.value;
    document.dispatchEvent(new Event("tableside:search"));
  });
  const giveUp = (/** @type {ErrorEvent} */ { target, error }) => {
    const unfetched = target instanceof HTMLScriptElement && target.type;
    // An old browser cannot parse the modules, whose first act is to report on Python.
    const unread = error instanceof SyntaxError && !root.dataset.python;
    if (unfetched || unread) root.classList.remove("scripted");
  };
  addEventListener("error", giveUp, true);
}
