/** Where a ruling's note is out of sight, its mark opens it in place and does not leave the page. */

import { all, around } from "../ui/dom.js";

export function startNotes() {
  document.addEventListener("click", toggleNote, true);
}

/** @param {MouseEvent} event */
function toggleNote(event) {
  const mark = around(event, ".noted a[data-note]");
  const block = mark?.closest(".noted");
  if (!mark || !block || event.metaKey || event.ctrlKey) return;
  const lettered = `[data-note="${mark.dataset.note}"]`;
  const [note] = all(block, `.ruling${lettered}`);
  const opening = !note.offsetParent;
  if (!opening && !("open" in note.dataset)) return;
  event.preventDefault();
  note.toggleAttribute("data-open", opening);
  for (const each of all(block, `a${lettered}`)) each.ariaExpanded = String(opening);
  // The foot of a long list may be a screen away.
  const item = mark.closest("li, dd");
  if (opening && item) item.append(note);
  else if (!opening) block.append(note);
  if (opening) note.scrollIntoView({ block: "nearest" });
}
