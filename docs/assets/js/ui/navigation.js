/** Swaps pages in place, so that Python starts once however many pages are read. */

import { all, around, one } from "./dom.js";
import { ROOT } from "./site.js";

let page = new AbortController();
let shownPath = location.pathname;
let latestVisit = 0;
let swapping = true;
let mayLeave = async () => true;

/** Aborts when the page in view is swapped out. Pass it to listeners that belong to one page. */
export function pageSignal() {
  return page.signal;
}

/** Load the next page in full: it comes from a newer build than the scripts that are running. */
export function stopSwapping() {
  swapping = false;
}

/** @param {() => Promise<boolean>} check Whether the page may be unloaded, with all that it holds. */
export function guardLeaving(check) {
  mayLeave = check;
}

/**
 * Do something that unloads the page, unless that would lose unsaved work.
 * @param {() => void} go
 */
export async function leave(go = () => location.reload()) {
  if (await mayLeave()) go();
}

export function startNavigation() {
  // These stay in the head, and would otherwise be read from each later page's depth.
  for (const each of all(document.head, "link[rel*=icon], link[rel=manifest], script[src]")) {
    const name = each.hasAttribute("src") ? "src" : "href";
    each.setAttribute(name, new URL(each.getAttribute(name) ?? "", location.href).href);
  }
  document.addEventListener("click", followLink);
  addEventListener("popstate", ({ state }) => {
    if (location.pathname !== shownPath) void show(new URL(location.href), state?.scrollY);
  });
}

/**
 * Go to an address of this site.
 * @param {URL} address
 */
export async function visit(address) {
  if (address.pathname === shownPath && address.search === location.search && address.hash) {
    location.hash = address.hash;
    return;
  }
  history.replaceState({ scrollY }, "");
  await show(address, undefined, true);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = around(event, "a[href]");
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || modified) return;
  const address = new URL(link.href);
  if (!address.href.startsWith(ROOT.href) || !address.pathname.endsWith("/") || link.target) return;
  event.preventDefault();
  const contents = one(document, "#contents");
  if ("hidePopover" in contents && contents.matches(":popover-open")) contents.hidePopover();
  void visit(address);
}

/**
 * @param {URL} address
 * @param {number | undefined} scrolledTo Where the reader left this page.
 * @param {boolean} isNew It is a step forward, not a step through the history.
 */
async function show(address, scrolledTo, isNew = false) {
  const thisVisit = ++latestVisit;
  const next = swapping && (await fetchPage(address));
  if (thisVisit !== latestVisit) return;
  if (!next) {
    await leave(() => (isNew ? location.assign(address) : location.reload()));
    return;
  }
  if (isNew) history.pushState(null, "", address);
  page.abort();
  page = new AbortController();
  shownPath = address.pathname;
  document.title = next.title;
  const { game } = next.documentElement.dataset;
  if (game) document.documentElement.dataset.game = game;
  else delete document.documentElement.dataset.game;
  one(document, "#page").replaceWith(one(next, "#page"));
  one(document, "#content").focus({ preventScroll: true });

  /** @type {Promise<unknown>[]} */
  const mounting = [];
  const place = () => {
    if (scrolledTo !== undefined) scrollTo(0, scrolledTo);
    else if (address.hash) showAnchor(address);
    else scrollTo(0, 0);
  };
  place();
  document.dispatchEvent(new CustomEvent("tableside:page", { detail: mounting }));
  // Restored results make the page taller, so the place is found again once they are drawn.
  await Promise.all(mounting);
  if (thisVisit === latestVisit && (scrolledTo || address.hash)) place();
}

/** @param {URL} address */
function showAnchor(address) {
  // Only a real jump to the anchor sets :target, which marks the row or section.
  if (!document.querySelector(":target")) location.replace(address);
  document.querySelector(":target")?.scrollIntoView();
}

/** @param {URL} address */
export async function fetchPage(address) {
  try {
    const response = await fetch(address);
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.ok && next.getElementById("page") ? next : null;
  } catch {
    return null;
  }
}
