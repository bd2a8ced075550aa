/** The play screen: one seat's pieces, or the result that has taken their place. */

import { undo } from "../play/log.js";
import { diceInWords } from "../play/result.js";
import { hasSecrets, inTableView, watchTableView, withoutSecrets } from "../play/table-view.js";
import { tableOf } from "../saves/this-phone.js";
import { openSheet } from "../sheets/card.js";
import { lastUndoable } from "../state/log.js";
import { TABLE } from "../state/records.js";
import { all, announce, button, el, one } from "../ui/dom.js";
import { pageSignal, visit } from "../ui/navigation.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { askFor, drawFaces } from "./asking.js";
import { Coach } from "./coach.js";
import { drawName, iconButton, showMore } from "./frame.js";
import { makeUp } from "./ideas.js";
import { fill, fit, forgetFilling, refocus } from "./layout.js";
import { drawChoices, drawOutcome } from "./outcome.js";
import { drawPieces, drawRows } from "./pieces.js";
import { Ready } from "./ready.js";
import { openRule, showRuleBeside } from "./rule.js";
import { drawSeats, seatTaken } from "./seating.js";
import { Sender } from "./sender.js";
import { View } from "./view.js";

/** @import {Choose, Fault, NewSheet, Offer, OpenRoll, Piece, Start} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Values} from "../state/types.js" */
/** @import {ActionFacts} from "./rule.js" */
/** @import {SeatKind} from "./seating.js" */

/** @param {HTMLElement} element */
export async function mount(element) {
  const { play: game = "", practice } = element.dataset;
  const coach = practice
    ? new Coach(element, one(element, "[data-screen]"), JSON.parse(practice))
    : undefined;
  const table = await (coach ? coach.table() : tableOf(game));
  if (element.isConnected) new PlayScreen(element, table, coach).start();
}

class PlayScreen {
  /** @type {"" | "owed" | "seats" | SeatKind} What the player has asked to see in the pieces' place. */
  #aside = "";
  #refusal = "";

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
    this.view = new View(this.element, table, () => this.#draw());
    this.sender = new Sender(this.element, table, (done, error) => this.#answered(done, error));
    this.sender.loaded = coach;
    const part = (/** @type {string} */ name) => el("div", { class: `screen-${name}` });
    this.top = part("top");
    this.meters = part("meters");
    this.body = part("body");
    this.foot = part("foot");
    this.output = el("output", { "aria-live": "off" });
    this.middle = el("div", { class: "screen-middle" }, this.output, this.body);
    this.problem = el("p", { class: "screen-problem", role: "alert" });
    this.go = button("", () => this.#go(), { class: "primary", "data-go": true });
    this.undo = iconButton("↶", "Undo", () => this.#undo());
  }

  get #seat() {
    return seatTaken(this.table, this.kinds) ?? "";
  }

  /** The open roll, while it has the pieces' place. */
  get #result() {
    const { open } = this.table.state.head;
    return open?.place === this.place && !open.done && !this.#aside ? open : null;
  }

  start() {
    const { element, table } = this;
    element.replaceChildren(this.top, this.meters, this.middle, this.problem, this.foot);
    delete this.undo.dataset.step;
    for (const tools of all(document, "[data-top-tools]")) {
      tools.replaceChildren(this.undo);
      ignoreDoubleTaps(tools);
    }
    ignoreDoubleTaps(element);
    this.coach?.start();
    table.watch(() => this.sender.busy || this.#follow(), pageSignal());
    watchTableView(table.game, () => this.#draw());
    addEventListener("hashchange", () => this.#followAnchor(), { signal: pageSignal() });
    this.#aside = this.kinds.find(({ id }) => id === history.state?.making) ?? "";
    this.#follow();
    this.#followAnchor();
  }

  /** While real dice are being read, the last thing done is a die, and not the roll before. */
  #undo() {
    const { sender } = this;
    if (sender.reading || (sender.real && sender.busy)) sender.back();
    else void undo(this.table);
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
      this.#ask({ label, group: "", action, button, sets: {}, asks, throws }, this.#starting);
    }
  }

  /** @param {SeatKind} kind */
  #choose(kind) {
    if (kind.kind === TABLE) this.#sit(TABLE);
    else this.#show(kind);
  }

  /** @param {string} sheet */
  #sit(sheet) {
    this.#aside = "";
    this.sender.reading = null;
    void this.table.send({ do: "done" });
    void this.table.send({ do: "sit", sheet });
  }

  /** @param {"" | "owed" | "seats" | SeatKind} aside */
  #show(aside) {
    this.#aside = aside;
    this.#draw();
  }

  /** @type {(offer: Offer, inputs: Values) => Start} */
  #starting = ({ action, sets }, inputs) => {
    return { do: "start", place: this.place, action, inputs: { ...sets, ...inputs } };
  };

  /**
   * @param {Offer} offer
   * @param {(offer: Offer, inputs: Values) => Start | Choose} command
   */
  #take(offer, command = this.#starting) {
    if (offer.asks.length) this.#ask(offer, command);
    else void this.sender.send(async () => command(offer, {}), this.actions[offer.action]?.slow);
  }

  /**
   * @param {Offer} offer
   * @param {(offer: Offer, inputs: Values) => Start | Choose} command
   */
  #ask(offer, command) {
    askFor(this.table, offer, this.#ruleButton(offer), async (inputs) => {
      const { slow } = this.actions[offer.action] ?? {};
      const fault = await this.sender.send(async () => command(offer, inputs), slow);
      this.#refusal = "";
      this.#draw();
      return fault;
    });
  }

  /** The main button goes by the screen as it is once Python has caught up. */
  #go() {
    delete this.output.dataset.outcome;
    void this.sender.send(async () => {
      await this.view.settled;
      const { go, blocked } = this.view.screen ?? {};
      if (blocked) this.#refusal = blocked;
      else if (go?.asks.length) this.#ask(go, this.#starting);
      return go && !blocked && !go.asks.length ? this.#starting(go, {}) : undefined;
    });
  }

  /** @param {Piece} piece */
  #tap({ tap, secret }) {
    if (tap.start) this.#take(tap.start);
    else if (tap.add) void this.table.send({ do: "add", ...tap.add, unseated: true });
    else if (tap.make) void this.#makeUp(tap.make);
    else if (tap.show) openSheet(this.root, this.table, tap.show, !secret && hasSecrets());
    else {
      this.view.select(tap);
      if (this.#result) void this.table.send({ do: "done" });
    }
  }

  /** @param {string} idea */
  async #makeUp(idea) {
    this.#refusal = await makeUp(this.element, this.table, idea);
    this.#draw();
  }

  /**
   * @param {Start | Choose | null} done
   * @param {Fault} [error]
   */
  #answered(done, error) {
    if (done || error) this.#refusal = error?.message ?? "";
    if (done) this.#aside = "";
    if (done?.do === "start") this.view.spend();
    this.#draw();
    if (!this.sender.reading) this.view.refresh(this.#seat);
    const roll = done && this.#result;
    if (!roll) return;
    const { title, headline, dice } = withoutSecrets(roll.told);
    const say = roll.say && `Say: ${roll.say}`;
    announce([title, headline, diceInWords(dice), say].filter(Boolean).join(". "));
    this.output.firstElementChild?.classList.add("fresh");
    this.middle.scrollTop = 0;
  }

  /** @param {{action: string}} offer */
  #ruleButton({ action }) {
    const facts = this.actions[action || (this.table.state.head.open?.action ?? "")];
    const open = () => openRule(this.table.game, facts);
    const asker = iconButton("?", `The rule for ${facts.title}`, open);
    asker.dataset.rule = "";
    return asker;
  }

  #draw() {
    const { element, table, sender, coach } = this;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const choosing = typeof this.#aside === "object" || this.#aside === "seats";
    const seating = choosing || (!this.#seat && !this.#result && !sender.reading);
    const roll = seating || sender.reading ? null : this.#result;
    const hidden = !coach && inTableView(table.game);
    element.dataset.screen = seating ? "seating" : roll ? "result" : "pieces";
    if (roll && !sender.busy) this.output.dataset.outcome = roll.outcome;
    else delete this.output.dataset.outcome;
    this.undo.hidden = Boolean(coach) || !(sender.reading || lastUndoable(table.state.log));
    this.#markHistory();
    fill(this.output, [roll?.id, hidden], () =>
      roll ? drawOutcome(table.game, roll, hidden) : [],
    );
    this.#drawTop(seating, roll?.id, hidden);
    if (seating) this.#drawSeating(hidden);
    else this.#drawBody(roll?.id, hidden);
    this.#drawFoot(seating || Boolean(sender.reading), roll?.action, hidden);
    this.#markNextTap(roll);
    if (focused instanceof HTMLElement && !focused.isConnected)
      refocus(element, focused.dataset.key);
    coach?.follow(!sender.busy && !element.hasAttribute("data-updating"));
    requestAnimationFrame(() => fit(element, this.middle, Boolean(roll || coach)));
  }

  /**
   * A newcomer taps the filled button. Rolling again is not the thing to do while a result waits
   * for an answer, or after one that threw no dice.
   * @param {OpenRoll | null} roll
   */
  #markNextTap(roll) {
    const waits = roll && this.body.querySelector("[data-owed], [data-layout=chips]");
    const diceless = roll?.told.dice.length === 0;
    const onlyDone = diceless && !this.body.querySelector("button");
    this.go.classList.toggle("primary", !waits && !diceless);
    this.foot.querySelector("[data-done]")?.classList.toggle("primary", onlyDone);
  }

  /**
   * @param {boolean} seating
   * @param {string | undefined} roll
   * @param {boolean} hidden
   */
  #drawTop(seating, roll, hidden) {
    const screen = seating ? null : this.view.screen;
    const waiting = this.table.state.head.owed.filter((step) => step.roll !== roll);
    const owed = hidden || this.#aside === "owed" ? 0 : waiting.length;
    const hands = {
      sit: (/** @type {string} */ id) => this.#sit(id),
      sheet: () => openSheet(this.root, this.table, screen?.seat ?? TABLE),
      owed: () => this.#show("owed"),
    };
    const { seat, name, line, seats, meters = [] } = screen ?? {};
    fill(this.top, [seat, name, line, seats, owed], () =>
      screen ? drawName(screen, owed, hands) : [],
    );
    const shown = meters.filter(({ secret }) => !(secret && hidden));
    drawPieces(this.meters, shown, this.#tap.bind(this));
  }

  /** @param {boolean} hidden */
  #drawSeating(hidden) {
    const [{ table, kinds }, kind] = [this, this.#aside];
    const keep = (/** @type {NewSheet} */ sheet) => {
      this.#aside = "";
      void table.send({ do: "done" });
      void table.send({ do: "add", ...sheet });
    };
    const back = () => this.#show("");
    const listed = typeof kind === "object" || [...table.state.sheets.keys()];
    fill(this.body, ["seating", kind, listed, hidden], () =>
      typeof kind === "object"
        ? new Ready(table, kind.label, hidden, { keep, back }).parts
        : drawSeats(table, kinds, this.#choose.bind(this), this.#sit.bind(this)),
    );
  }

  /**
   * @param {string | undefined} roll
   * @param {boolean} hidden
   */
  #drawBody(roll, hidden) {
    const { table, sender, body } = this;
    if (sender.reading) {
      const { wanted, read } = sender.reading;
      const [face, back] = [sender.readFace.bind(sender), sender.back.bind(sender)];
      const next = wanted[wanted.length - 1];
      return fill(body, [next, read], () => drawFaces(next, read, face, back));
    }
    if (!table.state.head.owed.length && this.#aside === "owed") this.#aside = "";
    if (!roll && this.#aside !== "owed") {
      const rows = (this.view.screen?.rows ?? [])
        .map((row) => ({ ...row, pieces: row.pieces.filter(({ secret }) => !(secret && hidden)) }))
        .filter(({ pieces }) => pieces.length);
      forgetFilling(body);
      return drawRows(body, rows, this.#tap.bind(this));
    }
    const legal = table.knownChoices;
    body.toggleAttribute("data-updating", !legal);
    if (!legal)
      void table.choices().then(() => {
        body.removeAttribute("data-updating");
        this.#draw();
      });
    const offers = roll && legal && !hidden ? legal.offers.filter(({ main }) => !main) : [];
    const steps = hidden ? [] : (legal?.owed ?? []).filter((step) => !roll || step.roll === roll);
    const take = (/** @type {Offer} */ chosen, /** @type {string | undefined} */ step) =>
      this.#take(chosen, (offer, inputs) => ({
        do: "choose",
        place: this.place,
        offer,
        step,
        inputs,
      }));
    const drop = (/** @type {string} */ step) =>
      void table.send({ do: "drop", step, secrets: hasSecrets() });
    return fill(body, [offers, steps], () => drawChoices(offers, steps, { take, drop }));
  }

  /**
   * @param {boolean} absent
   * @param {string | undefined} rolled The action whose result is in view.
   * @param {boolean} hidden
   */
  #drawFoot(absent, rolled, hidden) {
    const [{ go, table }, { screen, problem }] = [this, this.view];
    const owing = this.#aside === "owed";
    const { label = "Starting the dice…", action = "" } = screen?.go ?? {};
    // A result is shown round the table, and the chance would give a secret die away.
    const chance = hidden || (rolled && hasSecrets()) ? "" : (screen?.chance ?? "");
    // What stops the next roll is no news beside one that has just worked.
    const quiet = absent || rolled || owing ? "" : screen?.blocked || problem;
    const words = this.#refusal || quiet;
    const said = words && hidden ? "That cannot be done now. Turn Hide off to see why." : words;
    if (this.problem.textContent !== said) this.problem.textContent = said;
    go.toggleAttribute("data-blocked", Boolean(screen?.blocked));
    // A blocked button still answers, with its reason, though it may have been resting till now.
    if (screen?.blocked) go.ariaDisabled = null;
    go.hidden = !this.#seat;
    fill(go, [label, chance, this.sender.real], () => [
      el("span", { dir: "auto" }, label, this.sender.real && el("small", {}, " with real dice")),
      el("small", {}, chance && ` ${chance}`),
    ]);
    const explained = rolled ?? action;
    const done = () => (owing ? this.#show("") : table.send({ do: "done" }));
    // A GM has these on the screen itself, and the other players must not add to the GM's cast.
    const runsScenes = !this.kinds.some(({ kind }) => kind === TABLE);
    const more = () =>
      showMore(hidden ? [] : (this.view.screen?.more ?? []), {
        start: (offer) => this.#take(offer),
        rule: (offer) => this.#ruleButton(offer),
        ideas: runsScenes ? JSON.parse(this.root.dataset.ideas ?? "[]") : [],
        makeUp: (idea) => this.#makeUp(idea),
        addSeat: () => this.#show("seats"),
        redraw: () => this.#draw(),
      });
    this.foot.hidden = absent;
    // The main button stays in the page, so that a thumb or the keyboard can press it again.
    if (!go.isConnected) this.foot.append(el("div"), go);
    fill(one(this.foot, "div"), [Boolean(rolled), owing, hidden, explained], () => [
      rolled || owing
        ? button("Done", done, { "data-done": true, "data-key": "More" })
        : button("More", more, { "data-more": true, "data-key": "More" }),
      ...(explained in this.actions ? [this.#ruleButton({ action: explained })] : []),
    ]);
    if (explained in this.actions)
      showRuleBeside(one(this.root, "aside"), table.game, this.actions[explained]);
  }
}
