/** A ruling's mark opens its whole note in place. Without scripts, it leads to the Rulings page. */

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
  const opening = !("open" in note.dataset);
  event.preventDefault();
  for (const each of all(block, `a${lettered}`)) each.ariaExpanded = String(opening);
  // The foot of a long list may be a screen away.
  if (!note.offsetParent) mark.closest("li, dd")?.append(note);
  note.toggleAttribute("data-open", opening);
  if (opening) note.scrollIntoView({ block: "nearest" });
}
