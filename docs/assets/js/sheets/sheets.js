/** A game's sheets: a card for each, and the ways to add, copy, share and delete one. */

import { Card } from "./card.js";
import { distinctNames } from "../ui/controls.js";
import { all, announce, button, el, one } from "../ui/dom.js";
import { playAs } from "../play/drafts.js";
import { record } from "../state/history.js";
import { undoButton } from "../play/log.js";
import { pageSignal } from "../ui/navigation.js";
import { drawParty } from "./party.js";
import { ask } from "../python/python.js";
import { ROOT } from "../ui/site.js";
import { newId, shelfOf, TABLE } from "../state/store.js";
import { watchTableView } from "../play/table-view.js";
import { ignoreDoubleTaps } from "../ui/taps.js";

/** @import {Shelf} from "../state/store.js" */
/** @import {Values} from "../state/types.js" */

/** @param {HTMLElement} element */
export async function mount(element) {
  const shelf = await shelfOf(element.dataset.sheets ?? "");
  if (element.isConnected) new Sheets(element, shelf).start();
}

class Sheets {
  /** @type {Map<string, Card>} */
  #cards = new Map();

  /**
   * @param {HTMLElement} element
   * @param {Shelf} shelf
   */
  constructor(element, shelf) {
    this.element = element;
    this.shelf = shelf;
    this.list = one(element, "[data-cards]");
    this.templates = new Map(
      [...element.querySelectorAll("template[data-card]")].map((each) => [
        each.getAttribute("data-card"),
        each,
      ]),
    );
    this.undo = undoButton(shelf);
  }

  start() {
    const { element, shelf } = this;
    const starts = JSON.parse(element.dataset.starts ?? "{}");
    for (const adder of all(element, "[data-add]")) {
      const [kind, start] = [adder.dataset.add ?? "", one(adder, "select", HTMLSelectElement)];
      one(adder, "button").addEventListener("click", () =>
        this.#add(kind, starts[`${kind}/${start.value}`]),
      );
      ignoreDoubleTaps(adder);
    }
    const saves = el("a", { href: new URL("tools/saves/", ROOT).href }, "Export or import");
    const print = el("button", { type: "button", class: "quiet", "data-print": true }, "Print");
    element.append(el("div", { class: "toolbar tool" }, this.undo, print, saves));
    shelf.watch((changed) => changed?.size === 0 || this.#draw(), pageSignal());
    watchTableView(shelf.game, () => this.#draw());
    this.#draw();
    element.dataset.live = "yes";
  }

  #draw() {
    const own = [...this.shelf.sheets.values()].filter((sheet) => sheet.id !== TABLE);
    const names = distinctNames(own);
    const sheets = [{ id: TABLE, kind: TABLE }, ...own];
    for (const [id, card] of this.#cards) {
      if (id === TABLE || names.has(id)) continue;
      card.element.remove();
      this.#cards.delete(id);
    }
    /** @type {Element | undefined} */
    let previous;
    for (const { id, kind } of sheets) {
      const card = this.#cards.get(id) ?? this.#newCard(id, kind);
      if (!card) continue;
      card.draw(names.get(id) ?? "");
      if (!card.element.isConnected)
        this.list.insertBefore(
          card.element,
          previous ? previous.nextSibling : this.list.firstChild,
        );
      previous = card.element;
    }
    const party = own.flatMap(({ id }) => this.#cards.get(id) ?? []);
    one(this.element, ".party").replaceChildren(...drawParty(party));
    void this.#drawNotes();
  }

  async #drawNotes() {
    const [{ game, text }, ids] = [this.shelf, [...this.#cards.keys()]];
    if (!ids.length) return;
    this.element.dataset.updating = "";
    const answer = await ask({ op: "play.notes", game, ids }, text);
    if (text !== this.shelf.text) return;
    for (const id of answer.error ? [] : ids) this.#cards.get(id)?.drawNotes(answer.sheets[id]);
    delete this.element.dataset.updating;
  }

  /**
   * @param {string} id
   * @param {string} kind
   */
  #newCard(id, kind) {
    const template = this.templates.get(kind);
    if (!(template instanceof HTMLTemplateElement)) return undefined;
    const card = new Card(template, this.shelf, id);
    if (id !== TABLE) one(card.element, "details").append(this.#buttons(card));
    this.#cards.set(id, card);
    return card;
  }

  /** @param {Card} card */
  #buttons(card) {
    const { shelf } = this;
    const current = () => [shelf.sheets.get(card.id) ?? []].flat();
    const remove = () => {
      record(
        shelf,
        { title: `${card.name} deleted` },
        { changes: [{ sheet: card.id, key: null, after: null }] },
      );
      announce(`${card.name} deleted. Undo brings it back.`);
      one(this.undo, "button").focus();
    };
    const buttons = el(
      "div",
      { class: "toolbar tool" },
      button("Copy", () => current().map(({ kind, values }) => this.#add(kind, values))),
      button("Share", async () => (await import("../saves/share.js")).share(card.name, current())),
      button("Export", async () =>
        (await import("../saves/export.js")).exportSheets(card.name, current()),
      ),
      button("Delete", remove),
    );
    ignoreDoubleTaps(buttons);
    return buttons;
  }

  /**
   * @param {string} kind
   * @param {Values} values
   */
  #add(kind, values) {
    const [id, name] = [newId(), String(values.name ?? "").trim()];
    const changes = [{ sheet: id, key: null, after: { kind, values } }];
    record(this.shelf, { title: `${name || "A new sheet"} added` }, { changes });
    playAs(this.shelf.game, id);
    const card = this.#cards.get(id)?.element;
    if (!card) return;
    one(card, "details", HTMLDetailsElement).open = !name;
    one(card, name ? "summary" : "[name=name]").focus();
  }
}
