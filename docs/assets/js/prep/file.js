/** The text of a file that a GM has chosen. */

import { Unreadable } from "./markdown.js";
import { LONGEST_PAGE } from "./pages.js";

const MOST_BYTES_A_LETTER = 4;

/**
 * @param {File} file
 * @throws {Unreadable}
 */
export async function textIn(file) {
  const refusal = (/** @type {string} */ reason) => new Unreadable(`“${file.name}” ${reason}`);
  if (file.size > MOST_BYTES_A_LETTER * LONGEST_PAGE)
    throw refusal(`is too long: a page holds ${LONGEST_PAGE.toLocaleString("en")} characters.`);
  const decode = (/** @type {ArrayBuffer} */ bytes) =>
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  const text = await file
    .arrayBuffer()
    .then(decode)
    .catch(() => null);
  if (text === null || text.includes("\0"))
    throw refusal("is not UTF-8 text. Save it as that, or copy its words and paste them.");
  if (!text.trim()) throw refusal("is empty.");
  if (/^\s*\{\s*"format":\s*"tableside"/.test(text))
    throw refusal("is a saved file. Import it under Saves.");
  // As a text box would give it back.
  return text.replace(/\r\n?/g, "\n");
}
