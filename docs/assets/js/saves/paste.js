/** Taking in a pasted link. An iPhone opens links in Safari, whose storage is not the installed site's. */

import { el } from "../ui/dom.js";
import { visit } from "../ui/navigation.js";
import { pageAddress, ROOT } from "../ui/site.js";
import { INVITE_MARK, openInvite } from "./invite.js";
import { SHARE_MARK } from "./share.js";

const NOT_OURS =
  "That is not an invite, a shared sheet or a page of this site. Copy the whole link and try again.";

/**
 * @param {string} label
 * @param {string} verb
 */
export function drawPasteBox(label, verb) {
  const box = el("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
    placeholder: label,
    "aria-label": label,
  });
  const open = el("button", { type: "submit" }, verb);
  const form = el("form", { class: "entry-row", method: "dialog", "data-live": "yes" }, box, open);
  const problem = el("p", { class: "problem", role: "alert" }, NOT_OURS);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.remove();
    if (!box.value.trim()) box.focus();
    else if (follow(box.value)) box.value = "";
    else form.after(problem);
  });
  return form;
}

/**
 * An invite or a sheet is all in its fragment, so it may come from any copy of the site.
 * @param {string} text A link, perhaps with the message that it came in.
 * @returns {Promise<void> | undefined} Nothing if it holds no link of ours.
 */
function follow(text) {
  const fragment = (/** @type {string} */ mark) => text.match(`${mark}[\\w-]*`)?.[0];
  const [invite, sheets] = [INVITE_MARK, SHARE_MARK].map(fragment);
  if (invite) return openInvite(invite);
  if (sheets) return visit(pageAddress(`tools/saves/${sheets}`));
  const page = text.split(/\s/).find((word) => word.startsWith(ROOT.href));
  return page ? visit(new URL(page)) : undefined;
}
