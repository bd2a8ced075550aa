/** What a play screen reads from its address, and keeps in its history. */

import { all } from "../ui/dom.js";
import { visit } from "../ui/navigation.js";

/**
 * Each anchor of the page stands for a seat, an action or a part of another page.
 * @param {HTMLElement} root
 * @param {{seat: (kind: string) => void, action: (id: string) => void, run: (page?: string) => void}} open
 */
export function followAnchor(root, open) {
  const page = location.hash.match(/^#prep=(.+)/)?.[1];
  if (page) {
    history.replaceState(null, "", location.pathname);
    open.run(decodeURIComponent(page));
  }
  const anchor = all(root, "[data-anchors] a").find(({ id }) => `#${id}` === location.hash);
  if (!(anchor instanceof HTMLAnchorElement)) return;
  const { action, takes } = anchor.dataset;
  history.replaceState(null, "", location.pathname);
  if (takes) open.seat(takes);
  else if (action) open.action(action);
  else if ("runs" in anchor.dataset) open.run();
  else void visit(new URL(anchor.href));
}

/** @returns {string | undefined} The kind of seat whose character was being made. */
export function wasMaking() {
  return history.state?.making;
}

/**
 * A reload, or the way back from another page, returns to a character that was being made.
 * @param {string | undefined} making
 */
export function markMaking(making) {
  if (wasMaking() !== making) history.replaceState({ ...history.state, making }, "");
}
