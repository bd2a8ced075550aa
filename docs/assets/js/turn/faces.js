/** Reading real dice: a slot for each, over one pad of faces that stays where it is. */

import { button, el } from "../ui/dom.js";
import { drawDie, drawHeading } from "./result.js";

/** @import {Reading, Sender} from "./sender.js" */

/**
 * @param {Reading} reading
 * @param {Sender} sender
 */
export function drawFaces({ faces, wanted }, sender) {
  // The page may be drawn again while Python has the last face.
  const { sides, label, lowest } = wanted[Math.min(faces.length, wanted.length - 1)];
  const heading = `What does ${label ? `the d${sides} (${label})` : `your d${sides}`} show?`;
  const first = Math.min(...wanted.map((die) => die.lowest));
  const last = Math.max(...wanted.map((die) => die.lowest + die.sides - 1));
  const pad = Array.from({ length: last - first + 1 }, (_, at) => {
    const face = first + at;
    const disabled = face < lowest || face >= lowest + sides;
    // Two dice often show the same face, so a quick second tap counts.
    const marks = { "data-face": face, "data-step": true, "data-key": face };
    return button(String(face), () => sender.readFace(face), {
      class: "choice",
      disabled,
      ...marks,
    });
  });
  const slots = wanted.map((die, at) => {
    const slot = drawDie(die.sides, String(faces[at] ?? (at > faces.length ? "" : "?")));
    slot.toggleAttribute("data-unread", at > faces.length);
    return slot;
  });
  const back = { class: "quiet", "data-key": "back", "data-step": true };
  return [
    el("div", { class: "faces-read" }, ...slots),
    el(
      "div",
      { role: "group", "aria-label": heading },
      drawHeading(heading),
      el("div", { class: "choice-grid", "data-layout": "chips" }, ...pad),
    ),
    button(faces.length ? "Back one die" : "Cancel", () => sender.back(), back),
  ];
}
