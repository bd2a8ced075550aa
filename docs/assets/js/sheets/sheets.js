/** A game's sheets: a card for each, and the ways to add, copy, share and delete one. */

import { undoButton } from "../turn/log.js";
import { Pane } from "../forms/pane.js";
import { watchHide } from "../turn/secrets.js";
import { tableOf } from "../saves/this-phone.js";
import { distinctNames, SHARED } from "../state/records.js";
import { operate, readField } from "../ui/controls.js";
import { all, button, el, one } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { pageAddress } from "../ui/site.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { printSheets, sheetButtons } from "./buttons.js";
import { Card, drawNotes } from "./card.js";
import { drawParty } from "./party.js";

/** @import {Table} from "../state/table.js" */
/** @import {Values} from "../state/types.js" */

/** The place of a roll that a sheet's counter started, before the sheet's id. */
const ON_SHEET = "sheet:";

/** @param {HTMLElement} element */
export async function mount(element) {
  const table = await tableOf(element.dataset.sheets ?? "");
  if (element.isConnected) new Sheets(element, table).start();
}

class Sheets {
  /** @type {Map<string, Card>} */
  #cards = new Map();
  #counting = 0;

  /**
   * @param {HTMLElement} element
   * @param {Table} table
   */
  constructor(element, table) {
    this.element = element;
    this.table = table;
    this.list = one(element, "[data-cards]");
    this.templates = new Map(
      [...element.querySelectorAll("template[data-card]")].map((each) => [
        each.getAttribute("data-card"),
        each,
      ]),
    );
    this.undo = undoButton(table);
    this.problem = el("p", { class: "problem", role: "alert" });
    this.output = el("output", { "aria-live": "off" });
    this.list.before(this.problem, this.output);
    ignoreDoubleTaps(this.output);
    const { problem } = this;
    const complain = (/** @type {{message: string} | null} */ error) => {
      problem.textContent = error?.message ?? "";
    };
    this.pane = new Pane(this.output, table, () => this.#place, { element, problem, complain });
  }

  /** Its one pane shows a roll made on any of its sheets. */
  get #place() {
    const place = this.table.state.head.open?.place;
    return place?.startsWith(ON_SHEET) ? place : ON_SHEET;
  }

  start() {
    const { element, table } = this;
    const starts = JSON.parse(element.dataset.starts ?? "{}");
    for (const adder of all(element, "[data-add]")) {
      const [kind, start] = [adder.dataset.add ?? "", one(adder, "[data-field]")];
      operate(adder, () => undefined);
      one(adder, "button").addEventListener(
        "click",
        () => void this.#add(kind, starts[`${kind}/${readField(start)}`]),
      );
      ignoreDoubleTaps(adder);
    }
    const saves = el("a", { href: pageAddress("tools/saves/").href }, "Export or import");
    const printAll = button("Print all sheets", () => this.#printAll(), { class: "quiet" });
    element.append(el("div", { class: "toolbar tool" }, this.undo, printAll, saves));
    table.watch((before) => before.sheets === table.state.sheets || this.#draw(), pageSignal());
    table.watch(() => this.#placePane(), pageSignal());
    watchHide(table.game, () => this.#draw());
    this.#draw();
    this.#placePane();
    element.dataset.live = "yes";
  }

  #printAll() {
    for (const whole of all(this.list, "details")) whole.removeAttribute("open");
    if (this.#cards.size) void printSheets([...this.#cards.values()], this.list);
  }

  /** The result of a counter stands on its own card. */
  #placePane() {
    const card = this.#cards.get(this.#place.slice(ON_SHEET.length));
    const anchor = card?.problem ?? this.problem;
    if (anchor.nextSibling === this.output) return;
    anchor.after(this.output);
    this.pane.draw();
  }

  /**
   * @param {Card} card
   * @param {string} action
   */
  async #count(card, action) {
    this.#counting += 1;
    this.list.dataset.waiting = "";
    const [sheet, place] = [card.id, ON_SHEET + card.id];
    const { error } = await this.table.send({ do: "start", place, action, inputs: {}, sheet });
    if (!--this.#counting) delete this.list.dataset.waiting;
    card.complain(error);
    if (!error) this.pane.present();
  }

  #draw() {
    const own = [...this.table.state.sheets.values()].filter((sheet) => sheet.id !== SHARED);
    const names = distinctNames(own);
    const sheets = [{ id: SHARED, kind: SHARED }, ...own];
    for (const [id, card] of this.#cards) {
      if (id === SHARED || names.has(id)) continue;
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
    void drawNotes(this.element, this.table, [...this.#cards.values()]);
  }

  /**
   * @param {string} id
   * @param {string} kind
   */
  #newCard(id, kind) {
    const template = this.templates.get(kind);
    if (!(template instanceof HTMLTemplateElement)) return undefined;
    const card = new Card(template, this.table, id);
    if (id !== SHARED) one(card.element, "details").append(this.#buttons(card));
    card.onPlus = (action) => void this.#count(card, action);
    this.#cards.set(id, card);
    return card;
  }

  /** @param {Card} card */
  #buttons(card) {
    const remove = async () => {
      const done = await this.pane.send(() => ({ do: "remove", sheet: card.id }));
      if (done) one(this.undo, "button").focus();
      return done;
    };
    return sheetButtons(card, ({ kind, values }) => this.#add(kind, values), remove);
  }

  /**
   * @param {string} kind
   * @param {Values} values
   */
  async #add(kind, values) {
    const name = String(values.name ?? "").trim();
    const { entry } = await this.table.send({ do: "add", kind, values });
    const card = this.#cards.get(entry?.id ?? "")?.element;
    if (!card) return;
    one(card, "details", HTMLDetailsElement).open = !name;
    one(card, name ? "summary" : "[name=name]").focus();
  }
}
