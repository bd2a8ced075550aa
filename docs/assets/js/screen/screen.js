/** The play screen: one seat's pieces, or the result that has taken their place. */

import { tableOf } from "../saves/this-phone.js";
import { openSheet } from "../sheets/card.js";
import { SHARED } from "../state/records.js";
import { drawChoices, take } from "../turn/choices.js";
import { drawFaces } from "../turn/faces.js";
import { presentResult } from "../turn/present.js";
import { hasSecrets, isHidden, watchHide } from "../turn/secrets.js";
import { askApart, Sender, usesRealDice } from "../turn/sender.js";
import { all, button, el, one } from "../ui/dom.js";
import { pageSignal, visit } from "../ui/navigation.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { Board } from "./board.js";
import { Coach } from "./coach.js";
import { Foot } from "./foot.js";
import { drawName, iconButton, showMenu, showMore } from "./frame.js";
import { makeUp } from "./ideas.js";
import { fill, fit, forgetFilling, refocus } from "./layout.js";
import { drawOutcome } from "./outcome.js";
import { drawPieces, drawRows } from "./pieces.js";
import { Ready } from "./ready.js";
import { openRule, showRuleBeside } from "./rule.js";
import { drawCover, drawSeats, seatTaken } from "./seating.js";
import { mountUndo } from "./undo.js";
import { View } from "./view.js";

/** @import {Fault, NewSheet, Offer, OpenRoll, Piece, Step} from "../messages.js" */
/** @import {Command} from "../state/commands.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Taking} from "../turn/choices.js" */
/** @import {ActionFacts} from "./rule.js" */
/** @import {SeatKind} from "./seating.js" */

/** @typedef {"" | "owed" | "seats" | "cover" | SeatKind} Aside What stands in the pieces' place. */

const HIDDEN = "Hide is on, so your secret moves and choices are off the screen.";

/** @param {HTMLElement} element */
export async function mount(element) {
  const { play: game = "", practice } = element.dataset;
  const coach = practice
    ? new Coach(element, one(element, "[data-screen]"), JSON.parse(practice))
    : undefined;
  const table = await (coach ? coach.table() : tableOf(game));
  if (element.isConnected) new PlayScreen(element, table, coach).start();
}

/**
 * A step that the main button answers holds nothing up, and its other choices stand aside.
 * @param {Step} step
 */
function besideMain(step) {
  const offers = step.offers.filter(({ main }) => !main);
  return offers.length < step.offers.length ? { ...step, offers, aside: true } : step;
}

class PlayScreen {
  /** @type {Aside} */
  #aside = "";
  #refusal = "";
  #drawUndo = () => {};

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {Coach} [coach]
   */
  constructor(root, table, coach) {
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
    const part = (/** @type {string} */ name) => el("div", { class: `screen-${name}` });
    this.top = part("top");
    this.meters = part("meters");
    this.body = part("body");
    this.next = el("div", { class: "screen-next piece-line" });
    this.output = el("output", { "aria-live": "off" });
    this.middle = el("div", { class: "screen-middle" }, this.output, this.body);
    this.problem = el("p", { class: "screen-problem", role: "alert" });
    this.foot = new Foot({
      go: () => this.#go(),
      more: () => this.#more(),
      back: () => (this.#aside ? this.#show("") : void table.send({ do: "done" })),
      rule: (action) => this.#ruleButton(action),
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
    const parts = [this.top, this.meters, this.middle, this.next, this.problem, this.foot.element];
    element.replaceChildren(...parts);
    element.before(this.board.element);
    const [tools] = all(document, "[data-top-tools]");
    if (tools && !coach) this.#drawUndo = mountUndo(tools, this.sender);
    ignoreDoubleTaps(element);
    coach?.start();
    table.watch(() => this.sender.busy || this.#follow(), pageSignal());
    watchHide(table.game, () => this.#draw());
    addEventListener("hashchange", () => this.#followAnchor(), { signal: pageSignal() });
    this.#aside = this.kinds.find(({ id }) => id === history.state?.making) ?? "";
    this.#follow();
    this.#followAnchor();
  }

  /** A reload, or the way back from another page, returns to a character that was being made. */
  #markHistory() {
    const making = typeof this.#aside === "object" ? this.#aside.id : undefined;
    if (this.element.isConnected && history.state?.making !== making)
      history.replaceState({ ...history.state, making }, "");
  }

  #follow() {
    this.#refusal = "";
    this.view.refresh(this.#seat);
    this.#draw();
  }

  /** Each anchor of the page stands for a seat, an action or a part of another page. */
  #followAnchor() {
    const anchor = all(this.root, "[data-anchors] a").find(({ id }) => `#${id}` === location.hash);
    if (!(anchor instanceof HTMLAnchorElement)) return;
    const { action, takes } = anchor.dataset;
    history.replaceState(null, "", location.pathname);
    const kind = this.kinds.find(({ id }) => id === takes);
    const mine = kind && seatTaken(this.table, [kind]);
    if (mine) this.#sit(mine);
    else if (kind) this.#choose(kind);
    else if (!action) void visit(new URL(anchor.href));
    else {
      const { title: label, button, throws, asks } = this.actions[action];
      const offer = { label, group: "", action, button, sets: {}, asks, throws };
      this.#take(offer, { starts: true, confirms: true });
    }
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
    const due = (/** @type {Step} */ { seats, optional, offers }) =>
      seats?.includes(seat) && !optional && !offers.some(({ main }) => main);
    return this.table.knownChoices?.owed.some(due) ? "owed" : "";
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
    const apart = this.actions[offer.action]?.slow ? askApart : undefined;
    const rule = this.#ruleButton(offer.action || (this.table.state.head.open?.action ?? ""));
    take(this.sender, offer, { ...how, rule, apart });
  }

  /** The main button goes by the screen as it is once Python has caught up. */
  #go() {
    delete this.output.dataset.outcome;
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
    else if (tap.add) void this.table.send({ do: "add", ...tap.add, unseated: true });
    else if (tap.make) void this.#makeUp(tap.make);
    else if (tap.menu?.length) showMenu(label, this.view.allowed(tap.menu), { start, sheet });
    else if (tap.show) sheet();
    else {
      this.view.select(tap);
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
    this.#draw();
    if (!this.sender.reading) this.view.refresh(this.#seat);
    const roll = turned && this.#result;
    if (!roll) return;
    presentResult(roll, this.output);
    this.middle.scrollTop = 0;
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
    const { element, table, sender, coach } = this;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const away = typeof this.#aside === "object" || ["seats", "cover"].includes(this.#aside);
    const seating = away || (!this.#seat && !this.#result && !sender.reading);
    const steps = this.#steps();
    if (this.#aside === "owed" && steps && !steps.length) this.#aside = "";
    const roll = seating || sender.reading ? null : this.#result;
    element.dataset.screen = seating ? "seating" : roll ? "result" : "pieces";
    if (roll && !sender.busy) this.output.dataset.outcome = roll.outcome;
    else delete this.output.dataset.outcome;
    this.#drawUndo();
    this.#markHistory();
    const veiled = this.#hidden || Boolean(roll?.seat && roll.seat !== this.#seat);
    fill(this.output, [roll?.id, veiled], () =>
      roll ? drawOutcome(table.game, roll, veiled) : [],
    );
    this.#drawTop(
      seating,
      (steps ?? table.state.head.owed).filter((e) => e.roll !== roll?.id),
    );
    if (seating) this.#drawSeating();
    else this.#drawBody(roll, steps);
    this.#drawFoot(seating || Boolean(sender.reading), roll);
    this.root.toggleAttribute("data-board", this.#hasBoard);
    if (this.#hasBoard) this.board.draw(this.#seat);
    if (focused instanceof HTMLElement && !focused.isConnected)
      refocus(element, focused.dataset.key);
    coach?.follow(!sender.busy && !element.hasAttribute("data-updating"));
    requestAnimationFrame(() => fit(element, this.middle, Boolean(roll || coach)));
  }

  /** The steps that can be taken now. Nothing, while Python has yet to say. */
  #steps() {
    const legal = this.table.knownChoices;
    this.body.toggleAttribute("data-updating", !legal);
    if (!legal) void this.table.choices().then(() => this.#draw());
    // A seat has pieces of its own for some of what a rule could hear.
    const shown = (/** @type {Offer} */ { heard, main }) => !(heard && main);
    return legal?.owed
      .map((step) => ({ ...step, offers: step.offers.filter(shown) }))
      .filter(({ optional, offers }) => !optional || offers.some(({ main }) => !main));
  }

  /**
   * @param {boolean} seating
   * @param {Step[]} waiting Steps that are out of sight.
   */
  #drawTop(seating, waiting) {
    const screen = seating ? null : this.view.screen;
    const due = waiting.filter(({ optional }) => !optional).length;
    const open = waiting.some(({ about }) => about !== undefined) ? "Still open" : "";
    const todo = this.#hidden || this.#aside === "owed" ? "" : due ? `To do: ${due}` : open;
    const hands = {
      sit: (/** @type {string} */ id) => this.#sit(id),
      sheet: () => this.#openSheet(screen?.seat ?? SHARED, this.#hasBoard && hasSecrets()),
      owed: () => this.#show("owed"),
    };
    const { seat, name, line, seats, meters = [] } = screen ?? {};
    fill(this.top, [seat, name, line, seats, todo], () =>
      screen ? drawName(screen, todo, hands) : [],
    );
    this.meters.dataset.name = name ?? "";
    const changed = this.#result ? this.view.changed : [];
    drawPieces(this.meters, this.#shown(meters), this.#tap.bind(this), changed);
  }

  /** @param {Piece[]} pieces */
  #shown(pieces) {
    return this.#hidden ? pieces.filter(({ secret }) => !secret) : pieces;
  }

  #drawSeating() {
    const [{ table, kinds }, kind, hidden] = [this, this.#aside, this.#hidden];
    const keep = (/** @type {NewSheet} */ sheet) => {
      this.#aside = "";
      void table.send({ do: "done" });
      void table.send({ do: "add", ...sheet });
    };
    const back = () => this.#show("");
    const listed = typeof kind === "object" || [this.#seat, ...table.state.sheets.keys()];
    fill(this.body, ["seating", kind, listed, hidden], () => {
      if (typeof kind === "object")
        return new Ready(table, kind.label, hidden, { keep, back }).parts;
      if (kind === "cover")
        return drawCover(table, this.#seat, () => this.#show(this.#firstSight(this.#seat)));
      const seats = drawSeats(table, kinds, this.#choose.bind(this), this.#sit.bind(this));
      return this.#seat ? [...seats, button("Back", back, { class: "quiet" })] : seats;
    });
  }

  /**
   * @param {OpenRoll | null} roll
   * @param {Step[]} [steps]
   */
  #drawBody(roll, steps = []) {
    const { table, sender, body } = this;
    const { reading } = sender;
    if (reading) return fill(body, reading, () => drawFaces(reading, sender));
    if (!roll && this.#aside !== "owed") {
      const rows = (this.view.screen?.rows ?? [])
        .map((row) => ({ ...row, pieces: this.#shown(row.pieces) }))
        .filter(({ pieces }) => pieces.length);
      forgetFilling(body);
      return drawRows(body, rows, this.#tap.bind(this));
    }
    const free = roll && !this.#hidden ? (table.knownChoices?.offers ?? []) : [];
    const offers = free.filter(({ main }) => !main);
    const shown = roll ? steps.filter((step) => step.roll === roll.id).map(besideMain) : steps;
    const own = this.#hidden ? [] : shown;
    return fill(body, [offers, own, roll?.id], () =>
      drawChoices(sender, offers, own, roll?.id, (offer, step) => this.#take(offer, { step })),
    );
  }

  /**
   * @param {boolean} absent
   * @param {OpenRoll | null} roll The result in view.
   */
  #drawFoot(absent, roll) {
    const [{ foot, table }, { screen, problem }, hidden] = [this, this.view, this.#hidden];
    const over = roll ? "result" : this.#aside === "owed" ? "owed" : "pieces";
    // What stops the next roll is no news beside one that has just worked.
    const quiet = absent || over !== "pieces" ? "" : screen?.blocked || problem;
    const words = this.#refusal || quiet;
    const hint = hidden && !absent ? HIDDEN : "";
    const said =
      words && hidden ? "That cannot be done now. Turn Hide off to see why." : words || hint;
    if (this.problem.textContent !== said) this.problem.textContent = said;
    // A newcomer taps the filled button, and rolling again is not the thing while a rule waits.
    const waits = Boolean(this.body.querySelector("[data-owed]"));
    // A result is shown round the table, and the chance would give a secret die away.
    const chance = !hidden && !(over !== "pieces" && hasSecrets());
    foot.element.hidden = absent;
    foot.go.hidden = !this.#seat;
    foot.drawMain(screen, { chance, real: this.sender.source.real(), filled: !waits });
    const rule = roll?.action ?? screen?.go.action ?? "";
    foot.drawBeside({ over, rule });
    const next = roll && !waits ? (screen?.next ?? []) : [];
    drawPieces(this.next, this.#shown(next), this.#tap.bind(this));
    if (rule in this.actions)
      showRuleBeside(one(this.root, "aside"), table.game, this.actions[rule]);
  }
}
