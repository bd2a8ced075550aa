/** Handing text to the player: as a file, or on the clipboard. */

import { announce, button, el, showDialog } from "./dom.js";

const COPIED_MS = 1500;
const DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  void handOver([new File([text], name, { type })]);
}

/**
 * A phone gets its share sheet, since a download may do nothing in an iPhone's installed site.
 * A computer's share sheet cannot save a file.
 * @param {File[]} files
 */
export async function handOver(files) {
  const installed =
    "standalone" in navigator && navigator.standalone && navigator.maxTouchPoints > 0;
  const handheld = installed || matchMedia("(pointer: coarse)").matches;
  if (!handheld || !navigator.canShare?.({ files })) return files.forEach(save);
  if (await offered(files)) return;
  // Chrome refuses to share JSON, though it says that it can.
  if (!installed) return files.forEach(save);
  // The files took so long to make that the tap no longer counts.
  const again = async () => {
    if (!(await offered(files))) files.forEach(save);
    dialog.close();
  };
  const dialog = showDialog(
    "Ready to save",
    ...files.map(({ name }) => el("p", {}, name)),
    el("div", { class: "toolbar" }, button("Save or send", again, { class: "primary" })),
  );
}

/**
 * @param {File[]} files
 * @returns {Promise<boolean>} Whether the share sheet opened, even if the player then closed it.
 */
function offered(files) {
  return navigator.share({ files }).then(
    () => true,
    (error) => error?.name === "AbortError",
  );
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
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
