/** One printed page of a booklet: its text, the notes to that text, and its number. */

import { all, el } from "../ui/dom.js";
import { isHeading } from "./cuts.js";

/** A printer's line may break a little differently from the screen's. */
const SPARE_PIXELS = 16;

export class Leaf {
  text = el("div", { class: "text" });
  #footnotes = el("div", { class: "foot-notes", lang: "en" });

  /**
   * @param {HTMLElement} booklet It is added to the end.
   * @param {Map<string | undefined, HTMLElement>} notes By their rulings.
   */
  constructor(booklet, notes) {
    this.notes = notes;
    /** The page that has each ruling in full, among the leaves before this. */
    this.given = new Map(
      all(booklet, ".foot-notes > [data-ruling]").map((note) => [
        note.dataset.ruling,
        note.closest(".leaf")?.getAttribute("data-page"),
      ]),
    );
    const page = String(booklet.childElementCount + 1);
    this.folio = el("footer", {}, el("span", {}, booklet.dataset.booklet), el("b", {}, page));
    this.inside = el("div", {}, this.text, this.#footnotes, this.folio);
    this.element = el("div", { class: "leaf", "data-page": page }, this.inside);
    booklet.append(this.element);
  }

  /** Whether it has more than headings. */
  get hasText() {
    return ![...this.text.children].every(isHeading);
  }

  /** The share of its height that is free. */
  room() {
    const parts = [this.text, this.#footnotes, this.folio];
    const used = parts.reduce((sum, part) => sum + part.offsetHeight, SPARE_PIXELS);
    return 1 - used / this.inside.offsetHeight;
  }

  fits() {
    this.setNotes();
    return this.room() >= 0;
  }

  /** For what cannot be cut, and would otherwise be clipped. */
  grow() {
    this.element.dataset.tall = "";
  }

  /** Letters, since digits would read as a rule's own numbers. */
  setNotes() {
    const marks = all(this.text, "sup[data-ruling]");
    const rulings = [...new Set(marks.map((mark) => mark.dataset.ruling))];
    for (const mark of marks) mark.textContent = letter(rulings.indexOf(mark.dataset.ruling));
    this.#footnotes.replaceChildren(...rulings.map((each, at) => this.#note(each, letter(at))));
  }

  /**
   * @param {string | undefined} ruling
   * @param {string} sign
   */
  #note(ruling, sign) {
    const parts = [...(this.notes.get(ruling)?.cloneNode(true).childNodes ?? [])];
    const page = this.given.get(ruling);
    if (page) parts.splice(-1, 1, new Text(`See p.\u00a0${page}.`));
    return el("p", { "data-ruling": !page && ruling }, el("sup", {}, sign), ...parts);
  }
}

/** @param {number} at */
function letter(at) {
  return String.fromCharCode(97 + (at % 26)).repeat(1 + Math.floor(at / 26));
}
