/** Swaps pages in place, so that Python starts once however many pages are read. */

import { all, around, one } from "./dom.js";
import { anchorOf, pageAddress, ROOT } from "./site.js";

const MOST_MOVES = 5;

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
    closeOverlays();
    if (location.pathname !== shownPath) void show(new URL(location.href), state?.scrollY);
  });
  addEventListener("hashchange", leaveMovedAnchor);
  leaveMovedAnchor();
}

/**
 * Go to an address of this site.
 * @param {URL} page
 */
export async function visit(page) {
  const address = pageAddress(page);
  const here = address.pathname === shownPath && address.search === location.search;
  if (here && address.hash && !movedTo(document, address)) {
    // A page that is still on its way must not take the reader from this anchor.
    latestVisit++;
    jump(address);
    return;
  }
  history.replaceState({ ...history.state, scrollY }, "");
  await show(address, undefined, "push");
}

/** @param {URL} address An anchor of the page in view. */
function jump(address) {
  if (address.hash !== location.hash) {
    location.hash = address.hash;
    return;
  }
  // Setting the hash that is already set does nothing. This scrolls, but tells nobody.
  location.replace(address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

function leaveMovedAnchor() {
  const moved = location.pathname === shownPath && movedTo(document, new URL(location.href));
  if (moved) void show(moved, undefined, "replace");
}

/** Search, a rule or the menu would otherwise stay open over the place that was asked for. */
function closeOverlays() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const contents = one(document, "#contents");
  if ("hidePopover" in contents && contents.matches(":popover-open")) contents.hidePopover();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = around(event, "a[href]");
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || modified) return;
  const address = new URL(link.href);
  const isPage = /\/(index\.html)?$/.test(address.pathname);
  if (!address.href.startsWith(ROOT.href) || !isPage || link.target) return;
  event.preventDefault();
  closeOverlays();
  void visit(address);
}

/**
 * @param {URL} asked
 * @param {number | undefined} scrolledTo Where the reader left this page.
 * @param {"push" | "replace"} [entry] What it does to the history, unless it is a step through it.
 */
async function show(asked, scrolledTo, entry) {
  const thisVisit = ++latestVisit;
  const found = swapping && (await fetchPlace(asked));
  if (thisVisit !== latestVisit) return;
  if (!found) {
    const load = entry === "push" ? "assign" : "replace";
    await leave(() => (entry ? location[load](asked) : location.reload()));
    return;
  }
  const { page: next, address } = found;
  // An old anchor may lead to the very place that the reader is at, which is no step forward.
  if (entry === "push" && address.href !== location.href) history.pushState(null, "", address);
  else if (entry || address !== asked) history.replaceState(null, "", address);
  page.abort();
  page = new AbortController();
  shownPath = address.pathname;
  document.title = next.title;
  document.documentElement.lang = next.documentElement.lang;
  document.documentElement.dir = next.documentElement.dir;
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
  if (!document.getElementById(anchorOf(address))) return;
  // Only a real jump to the anchor sets :target, which marks the row or section.
  if (!document.querySelector(":target")) location.replace(address);
  document.querySelector(":target")?.scrollIntoView();
}

/**
 * The page that an address leads to, and the address itself once any moved anchor is followed.
 * @param {URL} address
 * @param {string} [signposts] The links that stand for such anchors.
 */
export async function fetchPlace(address, signposts) {
  for (let moves = 0; moves <= MOST_MOVES; moves++) {
    const page = await fetchPage(address);
    if (!page) break;
    const moved = movedTo(page, address, signposts);
    if (!moved) return { page, address };
    address = moved;
  }
  return null;
}

/**
 * @param {Document} page
 * @param {URL} address
 */
function movedTo(page, address, signposts = ".moved a") {
  const link = page.getElementById(anchorOf(address));
  return link?.matches(signposts) ? new URL(link.getAttribute("href") ?? "", address) : null;
}

/** @param {URL} address */
async function fetchPage(address) {
  try {
    const response = await fetch(pageAddress(address));
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    // A page of another site below this one must run its own scripts, on its own storage.
    const script = next.querySelector("script[type=module]")?.getAttribute("src") ?? "";
    const ours = new URL(script, address).href.startsWith(`${ROOT.href}assets/`);
    return response.ok && ours && next.getElementById("page") ? next : null;
  } catch {
    return null;
  }
}
