/** The Rules menu is a popover. Safari 16 has none, so there it is opened and closed by hand. */

import { around, one } from "../ui/dom.js";

const OPENER = ".bar-rules";

export function startMenu() {
  // The menu is drawn only after the tap has been handled.
  document.addEventListener("click", (event) => {
    if (around(event, OPENER)) requestAnimationFrame(showCurrentPage);
  });
  if ("showPopover" in HTMLElement.prototype) return;
  document.addEventListener("click", (event) => {
    if (around(event, OPENER)) show(!one(document, "#contents").hasAttribute("data-open"));
    else if (around(event, "#contents a")) show(false);
  });
  document.addEventListener("pointerdown", (event) => {
    if (!around(event, `${OPENER}, #contents`)) show(false);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  addEventListener("popstate", () => show(false));
}

/** Scroll the menu, and never the page, so that this page's place in a long book is in view. */
export function showCurrentPage() {
  const menu = one(document, "#contents");
  const current = menu.querySelector("[aria-current]");
  if (!current || !menu.clientHeight) return;
  const down = current.getBoundingClientRect().top - menu.getBoundingClientRect().top;
  if (down > menu.clientHeight * 0.7) menu.scrollTop += down - menu.clientHeight / 3;
}

/** @param {boolean} open */
function show(open) {
  one(document, "#contents").toggleAttribute("data-open", open);
  one(document, OPENER).setAttribute("aria-expanded", String(open));
}
