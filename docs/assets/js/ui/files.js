/** Handing text to the player: as a download, or on the clipboard. */

import { announce, el, showDialog } from "./dom.js";

const COPIED_MS = 1500;
const DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * @param {string} text
 * @param {HTMLElement} pressed The button, which says that it worked.
 */
export async function copyText(text, pressed) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // There is no clipboard on a plain http address, or in some in-app browsers.
    const box = el("textarea", { readonly: true, rows: 6, "aria-label": "Text to copy" }, text);
    showDialog("Copy this", box);
    box.select();
    return;
  }
  announce("Copied");
  pressed.dataset.copied = "";
  setTimeout(() => delete pressed.dataset.copied, COPIED_MS);
}
