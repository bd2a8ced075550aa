/** A GM's own notes and random tables, within reach of the scene: under it, or in a column. */

import { fill } from "../screen/layout.js";
import { el } from "../ui/dom.js";
import { fold } from "./scene.js";

/** @import {Prep} from "../prep/prep.js" */
/** @import {Privacy} from "./scene.js" */

const ROOMY = matchMedia("screen and (min-width: 85em)");

export class Reach {
  /** @type {HTMLElement | undefined} */
  #desk;
  element = el("div");
  #column = el("section", { class: "scene-reach", "aria-label": "Your notes and tables" });

  /**
   * @param {Prep} prep
   * @param {() => void} redraw
   */
  constructor(prep, redraw) {
    this.prep = prep;
    ROOMY.addEventListener("change", redraw, { signal: prep.host.signal });
  }

  /**
   * @param {Privacy | null} privacy Null when no scene is in view.
   * @param {HTMLElement | null} row What a column would stand in, on a wide screen.
   */
  draw(privacy, row) {
    const wanted = privacy && !privacy.hidden && (privacy.gm || this.prep.pages.sheets.length > 0);
    const alone = privacy?.gm && !privacy.company;
    const how = !wanted ? "" : !alone ? "fold" : row && ROOMY.matches ? "column" : "under";
    const desk = () => (this.#desk ??= this.prep.drawDesk());
    fill(this.element, how, () =>
      how === "fold" ? [fold("Your notes and tables", desk())] : how === "under" ? [desk()] : [],
    );
    fill(this.#column, how, () => (how === "column" ? [desk()] : []));
    if (how !== "column") this.#column.remove();
    else if (!this.#column.isConnected) row?.append(this.#column);
  }
}
