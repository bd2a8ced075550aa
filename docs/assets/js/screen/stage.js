/** Drawing a play screen: one seat's pieces, or whatever has taken their place. */

import { drawChoices } from "../turn/choices.js";
import { drawFaces } from "../turn/faces.js";
import { presentResult } from "../turn/present.js";
import { hasSecrets } from "../turn/secrets.js";
import { button, el } from "../ui/dom.js";
import { Foot } from "./foot.js";
import { drawName } from "./frame.js";
import { fill, fit, forgetFilling, refocus } from "./layout.js";
import { drawOutcome } from "./outcome.js";
import { drawPieces, drawRows } from "./pieces.js";
import { Ready } from "./ready.js";
import { drawCover, drawSeats } from "./seating.js";
import { besideMain, reminderOf, withoutMain } from "./steps.js";

/** @import {NewSheet, Offer, OpenRoll, Piece, Step} from "../messages.js" */
/** @import {Sender} from "../turn/sender.js" */
/** @import {SeatKind} from "./seating.js" */
/** @import {Reminder} from "./steps.js" */
/** @import {View} from "./view.js" */

/** @typedef {"" | "owed" | "seats" | "cover" | SeatKind} Aside What stands in the pieces' place. */

/**
 * @typedef {object} Sight What there is to draw.
 * @property {string} seat
 * @property {SeatKind[]} kinds
 * @property {Aside} aside
 * @property {OpenRoll | null} result
 * @property {Step[] | undefined} steps
 * @property {string[]} asked The seats that the result is waiting for.
 * @property {boolean} hidden
 * @property {string} refusal
 * @property {boolean} coached
 */

/**
 * @typedef {object} Hands What its buttons do.
 * @property {() => void} go
 * @property {() => void} more
 * @property {() => void} back
 * @property {(action: string) => HTMLElement | undefined} rule
 * @property {(piece: Piece) => void} tap
 * @property {(offer: Offer, step?: string) => void} take
 * @property {(aside: Aside) => void} show
 * @property {() => void} sheet
 * @property {(id: string) => void} sit
 * @property {(kind: SeatKind) => void} choose
 * @property {(sheet: NewSheet) => void} keep
 * @property {() => void} lift
 */

const HIDDEN = "Hide is on, so your secret moves and choices are off the screen.";

const part = (/** @type {string} */ name) => el("div", { class: `screen-${name}` });

export class Stage {
  /** The evening draws in it. */
  corner = part("corner");
  #top = part("top");
  #meters = part("meters");
  #body = part("body");
  #next = el("div", { class: "screen-next piece-line" });
  #output = el("output", { "aria-live": "off" });
  #middle = el("div", { class: "screen-middle" }, this.#output, this.#body);
  #problem = el("p", { class: "screen-problem", role: "alert" });
  #squeezable = false;
  #fitting = 0;

  /**
   * @param {HTMLElement} element
   * @param {View} view
   * @param {Sender} sender
   * @param {Hands} hands
   */
  constructor(element, view, sender, hands) {
    this.element = element;
    this.view = view;
    this.sender = sender;
    this.table = sender.table;
    this.hands = hands;
    this.foot = new Foot(hands);
    const head = el("div", { class: "screen-head" }, this.#top, this.#meters);
    element.replaceChildren(head, this.#middle, this.#next, this.#problem, this.foot.element);
    // The foot changes size when the phone is turned, or its text is made larger.
    new ResizeObserver(() => this.#fitSoon()).observe(this.foot.element);
  }

  /**
   * @param {Sight} sight
   * @returns {string} The action whose rule goes with what is in view.
   */
  draw(sight) {
    const { element, table, sender } = this;
    const { seat, aside, result, steps, asked, hidden } = sight;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const away = typeof aside === "object" || ["seats", "cover"].includes(aside);
    const seating = away || (!seat && !result && !sender.reading);
    const roll = seating || sender.reading ? null : result;
    element.dataset.screen = seating ? "seating" : roll ? "result" : "pieces";
    element.toggleAttribute("data-asks-others", asked.length > 0 && !asked.includes(seat));
    this.#body.toggleAttribute("data-updating", !steps);
    if (roll && !sender.busy) this.#output.dataset.outcome = roll.outcome;
    else this.awaitResult();
    const veiled = hidden || Boolean(roll?.seat && roll.seat !== seat);
    fill(this.#output, [roll?.id, veiled], () =>
      roll ? drawOutcome(table.game, roll, veiled) : [],
    );
    const unseen = (steps ?? table.state.head.owed).filter((step) => step.roll !== roll?.id);
    this.#drawTop(sight, seating, hidden || aside === "owed" ? null : reminderOf(unseen, seat));
    if (seating) this.#drawSeating(sight);
    else this.#drawBody(sight, roll);
    const rule = roll?.action ?? this.view.screen?.go.action ?? "";
    this.#drawFoot(sight, seating || Boolean(sender.reading), roll, rule);
    if (focused instanceof HTMLElement && !focused.isConnected)
      refocus(element, focused.dataset.key);
    this.#squeezable = Boolean(roll) || sight.coached;
    this.#fitSoon();
    return rule;
  }

  #fitSoon() {
    cancelAnimationFrame(this.#fitting);
    this.#fitting = requestAnimationFrame(() => fit(this.element, this.#middle, this.#squeezable));
  }

  awaitResult() {
    delete this.#output.dataset.outcome;
  }

  /** @param {OpenRoll} roll It has just been drawn. */
  present(roll) {
    presentResult(roll, this.#output);
    this.#middle.scrollTop = 0;
  }

  /**
   * @param {Sight} sight
   * @param {boolean} seating
   * @param {Reminder | null} reminder
   */
  #drawTop({ result, hidden }, seating, reminder) {
    const { hands, view } = this;
    const screen = seating ? null : view.screen;
    const { seat, name, line, seats, meters = [] } = screen ?? {};
    fill(this.#top, [seat, name, line, seats, reminder], () =>
      screen ? [...drawName(screen, reminder, hands), this.corner] : [],
    );
    this.#meters.dataset.name = name ?? "";
    drawPieces(this.#meters, shown(meters, hidden), hands.tap, result ? view.changed : []);
  }

  /** @param {Sight} sight */
  #drawSeating({ seat, kinds, aside, hidden }) {
    const { table, hands } = this;
    const back = () => hands.show("");
    const listed = typeof aside === "object" || [seat, ...table.state.sheets.keys()];
    fill(this.#body, ["seating", aside, listed, hidden], () => {
      if (typeof aside === "object")
        return new Ready(table, aside.label, hidden, { keep: hands.keep, back }).parts;
      if (aside === "cover") return drawCover(table, seat, hands.lift);
      const seats = drawSeats(table, kinds, hands.choose, hands.sit);
      return seat ? [...seats, button("Back", back, { class: "quiet" })] : seats;
    });
  }

  /**
   * @param {Sight} sight
   * @param {OpenRoll | null} roll The result in view.
   */
  #drawBody({ aside, steps = [], hidden }, roll) {
    const [{ table, sender, hands }, body] = [this, this.#body];
    const { reading } = sender;
    if (reading) return fill(body, reading, () => drawFaces(reading, sender));
    if (!roll && aside !== "owed") {
      const rows = (this.view.screen?.rows ?? [])
        .map((row) => ({ ...row, pieces: shown(row.pieces, hidden) }))
        .filter(({ pieces }) => pieces.length);
      forgetFilling(body);
      return drawRows(body, rows, hands.tap);
    }
    const free = roll && !hidden ? (table.knownChoices?.offers ?? []) : [];
    const offers = free.filter(({ main }) => !main);
    const listed = roll
      ? steps.filter((step) => step.roll === roll.id).map(besideMain)
      : steps.map(withoutMain);
    const own = hidden ? [] : listed;
    return fill(body, [offers, own, roll?.id], () =>
      drawChoices(sender, offers, own, roll?.id, hands.take),
    );
  }

  /**
   * @param {Sight} sight
   * @param {boolean} absent
   * @param {OpenRoll | null} roll The result in view.
   * @param {string} rule
   */
  #drawFoot({ seat, aside, hidden, refusal }, absent, roll, rule) {
    const [{ foot }, { screen, problem }] = [this, this.view];
    const over = roll ? "result" : aside === "owed" ? "owed" : "pieces";
    // What stops the next roll is no news beside one that has just worked.
    const quiet = absent || over !== "pieces" ? "" : screen?.blocked || problem;
    const words = refusal || quiet;
    const hint = hidden && !absent ? HIDDEN : "";
    const said =
      words && hidden ? "That cannot be done now. Turn Hide off to see why." : words || hint;
    if (this.#problem.textContent !== said) this.#problem.textContent = said;
    this.#problem.toggleAttribute("data-about-main", !refusal && Boolean(screen?.blocked));
    // A newcomer taps the filled button, and rolling again is not the thing while a rule waits.
    const waits = Boolean(this.#body.querySelector("[data-owed]"));
    const rescuable = roll?.tone === "bad" && this.#body.querySelector("[data-optional]");
    // A result is shown round the table, and the chance would give a secret die away.
    const chance = !hidden && !(over !== "pieces" && hasSecrets());
    foot.element.hidden = absent;
    foot.go.hidden = !seat;
    foot.drawMain(screen, {
      chance,
      real: this.sender.source.real(),
      filled: !waits && !rescuable,
    });
    foot.drawBeside({ over, rule });
    const next = roll && !waits ? (screen?.next ?? []) : [];
    drawPieces(this.#next, shown(next, hidden), this.hands.tap);
  }
}

/**
 * @param {Piece[]} pieces
 * @param {boolean} hidden
 */
function shown(pieces, hidden) {
  return hidden ? pieces.filter(({ secret }) => !secret) : pieces;
}
