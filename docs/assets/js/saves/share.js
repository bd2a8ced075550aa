/** Passing sheets to another phone, packed into a link's fragment, which reaches no server. */

import { button, el, showDialog } from "../ui/dom.js";
import { looseSheets } from "../state/backup.js";
import { copyText } from "../ui/files.js";
import { pageAddress, siteName } from "../ui/site.js";
import { inSafariTab } from "./storage-notices.js";

/** @import {Sheet} from "../state/types.js" */

export const SHARE_MARK = "#share=";
const MOST_IN_A_QR_CODE = 2900;

/**
 * @param {string} name
 * @param {Sheet[]} sheets
 */
export async function share(name, sheets) {
  const link = `${pageAddress("tools/saves/")}${SHARE_MARK}${await packed(looseSheets(sheets))}`;
  const note = "The link holds all of it, secrets too, and never reaches a server.";
  await showLink(`Share ${name}`, link, note);
}

/**
 * A save file, as a link holds it.
 * @param {object} file
 */
export async function packed(file) {
  const stream = new Blob([JSON.stringify(file)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const text = await base64(await new Response(stream).blob());
  return text.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
}

/**
 * @param {string} title
 * @param {string} link
 * @param {string} note What the link holds.
 */
export async function showLink(title, link, note) {
  const copy = button("Copy link", () => copyText(link, copy), { class: "primary" });
  showDialog(
    title,
    link.length <= MOST_IN_A_QR_CODE
      ? await qrCode(link)
      : el("p", {}, "This is too long for a QR code. Send the link."),
    el("p", {}, note),
    el("input", { type: "text", readonly: true, value: link, "aria-label": "Link" }),
    el("div", { class: "toolbar" }, copy),
  );
}

/**
 * For a link that an iPhone has opened in Safari: the way to get it into the installed site.
 * @param {string} link
 */
export function drawWayToApp(link) {
  if (!inSafariTab()) return [];
  const copy = button("Copy link", () => copyText(link, copy));
  const words = `Is ${siteName()} on your home screen? Copy this link, and paste it under Saves there.`;
  return [el("p", { class: "aside" }, words), el("div", { class: "toolbar" }, copy)];
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob.slice());
  });
}

/** @param {string} link */
async function qrCode(link) {
  const { encode } = await import("../vendor/uqr.js");
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const canvas = el("canvas", {
    class: "qr",
    width: size,
    height: size,
    role: "img",
    "aria-label": "QR code of the link",
  });
  const pen = canvas.getContext("2d");
  data.forEach((row, y) => row.forEach((dark, x) => dark && pen?.fillRect(x, y, 1, 1)));
  return canvas;
}
