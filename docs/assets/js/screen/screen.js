/** The play screen: what each tap does, and what then stands in view. */

import { tableOf } from "../saves/this-phone.js";
import { openSheet } from "../sheets/card.js";
import { openPrep } from "../sheets/prep.js";
import { PLACE, RECAP, SHARED } from "../state/records.js";
import { take } from "../turn/choices.js";
import { hasSecrets, isHidden, watchHide } from "../turn/secrets.js";
import { askApart, Sender, usesRealDice } from "../turn/sender.js";
import { all, one } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { ROOT } from "../ui/site.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { followAnchor, markMaking, wasMaking } from "./address.js";
import { Board } from "./board.js";
import { Coach } from "./coach.js";
import { iconButton, showMenu, showMore } from "./frame.js";
import { makeUp } from "./ideas.js";
import { keepReading, keptReading } from "./reading.js";
import { openRule, openSection, showRuleBeside } from "./rule.js";
import { seatTaken } from "./seating.js";
import { Stage } from "./stage.js";
import { seatsAsked, stepsToShow, waitsFor } from "./steps.js";
import { mountUndo } from "./undo.js";
import { View } from "./view.js";

/** @import {Evening, Host} from "../evening/evening.js" */
/** @import {Fault, NewSheet, Offer, Piece} from "../messages.js" */
/** @import {Command} from "../state/commands.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Taking} from "../turn/choices.js" */
/** @import {ActionFacts} from "./rule.js" */
/** @import {SeatKind} from "./seating.js" */
/** @import {Aside} from "./stage.js" */

/**
 * @param {HTMLElement} element
 * @param {Host["mountParts"]} mountParts
 */
export async function mount(element, mountParts) {
  const { play: game = "", practice } = element.dataset;
  const coach = practice
    ? new Coach(element, one(element, "[data-screen]"), JSON.parse(practice))
    : undefined;
  const table = await (coach ? coach.table() : tableOf(game));
  if (element.isConnected) new PlayScreen(element, table, mountParts, coach).start();
}

class PlayScreen {
  /** @type {Aside} */
  #aside = "";
  #refusal = "";
  #drawUndo = () => {};
  /** @type {Evening | undefined} */
  #evening;
  /** @type {Promise<Evening> | undefined} */
  #opening;

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {Host["mountParts"]} mountParts
   * @param {Coach} [coach]
   */
  constructor(root, table, mountParts, coach) {
    this.mountParts = mountParts;
    this.coach = coach;
    this.root = root;
    this.table = table;
    this.place = `${table.game}/screen`;
    /** @type {SeatKind[]} */
    this.kinds = JSON.parse(root.dataset.seats ?? "[]");
    /** @type {Record<string, ActionFacts & {slow: boolean}>} */
    this.actions = JSON.parse(root.dataset.actions ?? "{}");
    this.element = one(root, "[data-screen]");
    const redraw = () => this.#draw();
    this.view = new View(this.element, table, redraw);
    this.board = new Board(table, { sit: (id) => this.#sit(id), redraw }, pageSignal());
    this.sender = new Sender(this.element, table, {
      place: () => this.place,
      seat: () => this.#seat,
      real: () => !coach && usesRealDice(),
      loaded: coach && (() => coach.faces),
      answered: (done, error) => this.#answered(done, error),
    });
    this.stage = new Stage(this.element, this.view, this.sender, {
      go: () => this.#go(),
      more: () => this.#more(),
      back: () => (this.#aside ? this.#show("") : void table.send({ do: "done" })),
      rule: (action) => this.#ruleButton(action),
      tap: (piece) => this.#tap(piece),
      take: (offer, step) => this.#take(offer, { step }),
      show: (aside) => this.#show(aside),
      sheet: () => this.#openSheet(this.#seat || SHARED, this.#hasBoard && hasSecrets()),
      sit: (id) => this.#sit(id),
      choose: (kind) => this.#choose(kind),
      keep: (sheet) => this.#keep(sheet),
      lift: () => this.#show(this.#firstSight(this.#seat)),
    });
  }

  get #seat() {
    return seatTaken(this.table, this.kinds) ?? "";
  }

  /** The open roll, while it has the pieces' place. */
  get #result() {
    const { open } = this.table.state.head;
    return open?.place === this.place && !open.done && !this.#aside ? open : null;
  }

  get #hidden() {
    return !this.coach && isHidden(this.table.game);
  }

  get #hasBoard() {
    return !this.coach && Board.fits(this.view.seats);
  }

  start() {
    const { element, table, coach } = this;
    element.before(this.board.element);
    const [tools] = all(document, "[data-top-tools]");
    if (tools && !coach) this.#drawUndo = mountUndo(tools, this.sender);
    ignoreDoubleTaps(element);
    coach?.start();
    table.watch(() => this.sender.busy || this.#follow(), pageSignal());
    watchHide(table.game, () => this.#draw());
    addEventListener("hashchange", () => this.#followAnchor(), { signal: pageSignal() });
    this.#aside = this.kinds.find(({ id }) => id === wasMaking()) ?? "";
    if (!coach) this.sender.reading = keptReading(table);
    this.#follow();
    this.#followAnchor();
  }

  #follow() {
    this.#refusal = "";
    this.view.refresh(this.#seat);
    this.#draw();
  }

  #followAnchor() {
    followAnchor(this.root, {
      seat: (takes) => {
        const kind = this.kinds.find(({ id }) => id === takes);
        const mine = kind && seatTaken(this.table, [kind]);
        if (mine) this.#sit(mine);
        else if (kind) this.#choose(kind);
      },
      run: async (page) => (await this.#openEvening()).run(page),
      action: (action) => {
        const { title: label, button, throws, asks } = this.actions[action];
        const offer = { label, group: "", action, button, sets: {}, asks, throws };
        this.#take(offer, { starts: true, confirms: true });
      },
    });
  }

  /** It is a download of its own, which no player's first roll waits for. */
  #openEvening() {
    const { root, view, sender, mountParts } = this;
    /** @type {Host} */
    const host = {
      ...{ root, view, sender, mountParts, corner: this.stage.corner, signal: pageSignal() },
      onward: this.stage.foot.onward,
      rule: (title, address) => openSection(this.table.game, title, address),
      redraw: () => this.#draw(),
      tap: (piece) => this.#tap(piece),
      start: (offer) => this.#take(offer, { starts: true }),
      sit: (id) => this.#sit(id),
      prep: () => openPrep(this.table, mountParts),
    };
    const load = async () => {
      root.dataset.updating = "";
      const opening = import(`${ROOT}assets/js/evening.js`).then(({ open }) => open(host));
      this.#evening = await opening.finally(() => delete root.dataset.updating);
      this.#draw();
      return opening;
    };
    return (this.#opening ??= load());
  }

  /** @param {NewSheet} sheet */
  #keep(sheet) {
    this.#aside = "";
    void this.table.send({ do: "done" });
    void this.table.send({ do: "add", ...sheet });
  }

  /** @param {SeatKind} kind */
  #choose(kind) {
    if (kind.kind === SHARED) this.#sit(SHARED);
    else this.#show(kind);
  }

  /**
   * A rule that is waiting for a seat comes up with it.
   * @param {string} seat
   */
  #firstSight(seat) {
    return waitsFor(this.table.knownChoices, seat) ? "owed" : "";
  }

  /** @param {string} sheet */
  #sit(sheet) {
    const { table } = this;
    const [moves, covered] = [sheet !== this.#seat, this.#hasBoard && hasSecrets()];
    this.#aside = !moves ? "" : covered ? "cover" : this.#firstSight(sheet);
    this.sender.reading = null;
    void table.send({ do: "done" });
    void table.send({ do: "sit", sheet });
  }

  /** @param {Aside} aside */
  #show(aside) {
    this.#aside = aside;
    this.#draw();
  }

  /**
   * @param {Offer} offer
   * @param {Taking} how
   */
  #take(offer, how) {
    if (how.starts && this.#evening?.takesOver(offer)) return;
    const apart = this.actions[offer.action]?.slow ? askApart : undefined;
    const rule = this.#ruleButton(offer.action || (this.table.state.head.open?.action ?? ""));
    take(this.sender, offer, { ...how, rule, apart });
  }

  /** The main button goes by the screen as it is once Python has caught up. */
  #go() {
    this.stage.awaitResult();
    void this.sender.send(async () => {
      await this.view.settled;
      const { go, blocked } = this.view.screen ?? {};
      if (blocked) this.#refusal = blocked;
      else if (go?.asks.length) this.#take(go, { starts: true });
      if (!go || blocked || go.asks.length) return undefined;
      const { action, sets: inputs, answers } = go;
      return { do: "start", ...this.sender.origin, action, inputs, answers };
    });
  }

  #more() {
    const { table, kinds } = this;
    // A GM has these on the screen itself, and the other players must not add to the GM's cast.
    const runsScenes = !kinds.some(({ kind }) => kind === SHARED);
    showMore(this.view.allowed(this.#hidden ? [] : (this.view.screen?.more ?? [])), {
      start: (offer) => this.#take(offer, { starts: true }),
      rule: (offer) => this.#ruleButton(offer.action),
      ideas: runsScenes ? JSON.parse(this.root.dataset.ideas ?? "[]") : [],
      makeUp: (idea) => this.#makeUp(idea),
      evening: async () => (await this.#openEvening()).showMenu(this.#seat),
      addSeat: () => this.#show("seats"),
      leave: () => table.send({ do: "leave", sheet: this.#seat }),
      redraw: () => this.#draw(),
    });
  }

  /** @param {Piece} piece */
  #tap({ tap, secret, label }) {
    const start = (/** @type {Offer} */ offer) => this.#take(offer, { starts: true });
    const sheet = () => this.#openSheet(tap.show ?? "", !secret && hasSecrets());
    if (tap.start) start(tap.start);
    else if (tap.make) void this.#makeUp(tap.make);
    else if (tap.menu?.length) showMenu(label, this.view.allowed(tap.menu), { start, sheet });
    else if (tap.show) sheet();
    else {
      this.#evening?.showRolls();
      if (tap.add) void this.table.send({ do: "add", ...tap.add, unseated: true });
      else this.view.select(tap);
      if (this.#result) void this.table.send({ do: "done" });
    }
  }

  /**
   * @param {string} sheet
   * @param {boolean} veiled
   */
  #openSheet(sheet, veiled) {
    const { sender } = this;
    const count = (/** @type {string} */ action, /** @type {string} */ sheet) =>
      sender.send(() => ({ do: "start", ...sender.origin, action, inputs: {}, sheet }));
    openSheet(this.root, this.table, sheet, { veiled, count });
  }

  /** @param {string} idea */
  async #makeUp(idea) {
    this.#refusal = await makeUp(this.element, this.table, idea);
    this.#draw();
  }

  /**
   * @param {Command | null} done
   * @param {Fault} [error]
   */
  #answered(done, error) {
    const turned = done?.do === "start" || done?.do === "choose";
    // A form shows its own refusal.
    if (done || error) this.#refusal = (!document.querySelector(".asking") && error?.message) || "";
    if (turned || this.sender.reading) this.#aside = "";
    if (done?.do === "start") this.view.spend();
    if (usesRealDice() && !this.coach) keepReading(this.table, this.sender.reading);
    this.#draw();
    if (!this.sender.reading) this.view.refresh(this.#seat);
    const roll = turned && this.#result;
    if (roll) this.stage.present(roll);
  }

  /** @param {string} action */
  #ruleButton(action) {
    const facts = this.actions[action];
    if (!facts) return undefined;
    const open = () => openRule(this.table.game, facts);
    const asker = iconButton("?", `The rule for ${facts.title}`, open);
    asker.dataset.rule = "";
    return asker;
  }

  #draw() {
    const { root, element, table, kinds, coach } = this;
    const steps = stepsToShow(table.knownChoices);
    if (!steps) void table.choices().then(() => this.#draw());
    else if (this.#aside === "owed" && !steps.length) this.#aside = "";
    const [seat, aside, result] = [this.#seat, this.#aside, this.#result];
    const [hidden, refusal, coached] = [this.#hidden, this.#refusal, Boolean(coach)];
    const asked = seatsAsked(steps, result?.id);
    if (element.isConnected) markMaking(typeof aside === "object" ? aside.id : undefined);
    this.#drawUndo();
    if (root.toggleAttribute("data-board", this.#hasBoard)) this.board.draw(seat, asked);
    const sight = { seat, kinds, aside, result, steps, asked, hidden, refusal, coached };
    const rule = this.stage.draw(sight);
    const shared = table.state.sheets.get(SHARED)?.values ?? {};
    if (this.#evening) this.#evening.draw(sight);
    else if (!coach && (seat === SHARED || shared[PLACE] || shared[RECAP]))
      void this.#openEvening();
    if (rule in this.actions) showRuleBeside(one(root, "aside"), table.game, this.actions[rule]);
    coach?.follow(!this.sender.busy && !element.hasAttribute("data-updating"));
  }
}
