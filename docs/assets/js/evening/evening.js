/**
 * The evening on a play screen: whether a scene, its ending or a recap is in view, and where.
 *
 * It is a download of its own, with its own copy of each module that it imports. So whatever has
 * a memory, such as the table and Python, comes from its host.
 */

import { fill } from "../screen/layout.js";
import { same, SHARED } from "../state/records.js";
import { announce, around, button, el, one, showDialog } from "../ui/dom.js";
import { ROOT } from "../ui/site.js";
import {
  fetchAdventure,
  placeOf,
  planOf,
  plannedAt,
  sceneAt,
  STARTER,
  whyMissing,
} from "./adventure.js";
import { Closing } from "./closing.js";
import { copyButton, drawRecap, freshRecap, lastTime, recapOf } from "./recap.js";
import { Reach } from "./reach.js";
import { Running } from "./running.js";
import { caption } from "./scene.js";

/** @import {Adventure, Move, Offer, Piece, Place, Recap} from "../messages.js" */
/** @import {Prep} from "../prep/prep.js" */
/** @import {Sight} from "../screen/stage.js" */
/** @import {View} from "../screen/view.js" */
/** @import {Sender} from "../turn/sender.js" */

/**
 * @typedef {object} Host
 * @property {HTMLElement} root
 * @property {HTMLElement} corner A place beside the seat's name.
 * @property {HTMLElement} onward A place beside the main button.
 * @property {(title: string, address: string) => unknown} rule
 * @property {View} view
 * @property {Sender} sender
 * @property {AbortSignal} signal
 * @property {(root: ParentNode) => Promise<unknown>} mountParts
 * @property {() => void} redraw
 * @property {(piece: Piece) => void} tap
 * @property {(offer: Offer) => void} start
 * @property {(sheet: string) => void} sit
 * @property {() => Promise<Prep>} prep
 */

/** @typedef {"" | "scene" | "closing" | "recap" | "reminder"} Subject */
/** @typedef {{id: string, edition?: number, adventure?: Adventure | null}} Source Null if it cannot be had. */

const WIDE = matchMedia("screen and (min-width: 60em)");
const RUNS = { "data-run-starter": true, "data-key": "starter" };

/** @type {Promise<unknown> | undefined} */
let styled;

/** @param {Host} host */
export async function open(host) {
  styled ??= new Promise((done) => {
    const link = el("link", { rel: "stylesheet", href: new URL("assets/evening.css", ROOT).href });
    link.onload = link.onerror = done;
    document.head.append(link);
  });
  const [prep] = await Promise.all([host.prep(), styled]);
  return new Evening(host, prep);
}

export class Evening {
  /** Whether it is in view, where there is no room for both it and the rolls. */
  #reading = true;
  /** An evening with no adventure is being brought to its end. */
  #finishing = false;
  /** @type {Source} */
  #source = { id: "" };
  /** What was last in view. Anything new comes up by itself. */
  #latest = "";
  #recap = el("div", { class: "recap" });
  #foot = el("div", { class: "scene-foot" });
  #panel = el("section", { class: "scene", "aria-label": "The evening", tabindex: 0 });
  #contents = el("nav", { class: "scene-contents", "aria-label": "Scenes" });

  /**
   * @param {Host} host
   * @param {Prep} prep
   */
  constructor(host, prep) {
    this.host = host;
    this.prep = prep;
    this.reach = new Reach(prep, host.redraw);
    prep.watch(() => this.#reread());
    this.table = host.sender.table;
    this.screen = one(host.root, "[data-screen]");
    /** @type {{kind: string}[]} */
    const seats = JSON.parse(host.root.dataset.seats ?? "[]");
    this.hasGm = seats.some(({ kind }) => kind === SHARED);
    this.hasStarter = "starter" in host.root.dataset;
    this.closing = new Closing(host);
    this.running = new Running(host, this.hasGm, {
      move: (move) => this.#move(move),
      read: (reading) => this.#read(reading),
    });
    this.#panel.append(this.running.element, this.#recap, this.reach.element);
    WIDE.addEventListener("change", host.redraw, { signal: host.signal });
  }

  get #place() {
    return placeOf(this.table.state);
  }

  /** @param {string} id An adventure that is already in play keeps its place. */
  async run(id = STARTER) {
    const { root, sit, redraw } = this.host;
    if (this.hasGm) sit(SHARED);
    [this.#reading, this.#finishing] = [true, false];
    if (this.#place?.adventure === id) return redraw();
    root.dataset.waiting = "";
    const adventure = await fetchAdventure(this.prep, id);
    delete root.dataset.waiting;
    if (!adventure) return void showDialog("The adventure", el("p", {}, whyMissing(id)));
    this.#source = { id, adventure };
    return this.#move(freshRecap(this.table.state) ? { opens: true } : {});
  }

  /** @param {string} seat */
  showMenu(seat) {
    const [place, { adventure }, recap] = [this.#place, this.#source, recapOf(this.table.state)];
    const runs = !this.hasGm || seat === SHARED;
    const own = runs && place && adventure ? { place, adventure } : undefined;
    const item = (/** @type {string} */ label, /** @type {() => unknown} */ run, marks = {}) =>
      button(label, run, { class: "choice", ...marks });
    const ended = own && own.place.scene > own.adventure.scenes.length;
    const dialog = showDialog(
      own?.adventure.title || "The evening",
      own && el("nav", { class: "scene-contents" }, ...this.running.list(own.adventure, own.place)),
      el(
        "div",
        { class: "evening-menu" },
        runs && !place && this.hasStarter && item("Run the starter", () => this.run(), RUNS),
        runs && item("Your prep", () => this.prep.show()),
        !place && item("Finish the evening", () => this.#close(true)),
        ended && item("Finish the evening", () => this.closing.finish(adventure)),
        recap && item("Read the last recap", () => showRecap(recap)),
        runs && place && item("Put the adventure away", () => this.#move({ plan: null })),
        !runs && place && el("p", {}, "The GM’s seat is running an adventure."),
      ),
    );
    dialog.addEventListener("click", (event) => around(event, "button") && dialog.close(), true);
  }

  /** @param {Sight} sight */
  draw(sight) {
    const [{ root, sender }, { state }] = [this.host, this.table];
    // One device may hold every seat, and the scene is only for the GM's.
    const runs = (!this.hasGm || sight.seat === SHARED) && sight.aside !== "cover";
    const [place, recap] = [this.#place, freshRecap(state)];
    const reminder = lastTime(state);
    const latest = place?.entered ?? recap?.id ?? (reminder ? `after ${reminder.id}` : "");
    const arrived = latest !== this.#latest;
    if (arrived && place && this.#latest) queueMicrotask(() => this.#clearAway(place));
    if (arrived) [this.#latest, this.#reading, this.#finishing] = [latest, true, false];
    if (runs && place && place.adventure !== this.#source.id) void this.#fetch(place.adventure);
    const after = this.#finishing ? "closing" : recap ? "recap" : reminder ? "reminder" : "";
    const subject = place ? (runs ? "scene" : "") : after;
    const lone = WIDE.matches && !root.hasAttribute("data-board");
    const shown = Boolean(subject) && (this.#reading || lone);
    const wide = shown && WIDE.matches;
    const free = this.screen.dataset.screen === "pieces" && !sight.aside && !sender.reading;
    root.toggleAttribute("data-wide", wide);
    root.dataset.evening = subject;
    this.screen.toggleAttribute("data-story", shown && !wide && free);
    this.#stand(Boolean(subject), wide);
    this.#drawPanel(subject, sight, wide);
    const privacy = { gm: this.hasGm, company: this.host.view.seats > 1, hidden: sight.hidden };
    this.reach.draw(subject === "scene" ? privacy : null, wide ? root : null);
    const offers = runs && this.hasGm && !place;
    const underResult = subject === "scene" && !wide && this.screen.dataset.screen === "result";
    this.#drawCorner(
      offers,
      lone || underResult ? "" : subject,
      shown && (wide || free),
      sight.seat,
    );
    this.#drawOnward(underResult, sight.seat);
    if (arrived) for (const each of [this.#panel, this.#panel.parentElement]) each?.scrollTo(0, 0);
  }

  /**
   * The game's own way to end a scene asks what happened too.
   * @param {Offer} offer
   * @returns {boolean} Whether the evening has taken it over.
   */
  takesOver({ action }) {
    const { adventure } = this.#source;
    const runs = this.host.root.dataset.evening === "scene";
    if (!runs || !this.running.asksBefore(action, adventure)) return false;
    void this.running.end(adventure);
    return true;
  }

  /** Something was selected that only the seat's whole screen shows. */
  showRolls() {
    if (!WIDE.matches) this.#reading = false;
  }

  /**
   * A new scene starts with nothing selected, and with its player back in their own seat.
   * @param {Place} place
   */
  #clearAway({ parts }) {
    const { head, sheets } = this.table.state;
    const seated = head.seat.some((id) => sheets.has(id) && !(id in parts));
    for (const sheet of seated ? head.seat.filter((id) => id in parts) : [])
      void this.table.send({ do: "leave", sheet });
    this.host.view.forget();
  }

  /**
   * Under a result, the way back to the scene. It leads once there is no more to roll for.
   * @param {boolean} present
   * @param {string} seat
   */
  #drawOnward(present, seat) {
    const { running, screen } = this;
    const waits = Boolean(screen.querySelector(".screen-body [data-owed]"));
    const settled = this.table.state.head.owed.every(({ optional }) => optional);
    const leads = present && !waits && (this.hasGm ? running.idle : settled);
    const moves = leads && running.over && !this.#ended;
    const label = moves ? running.label : this.#whereabouts;
    if (present) screen.toggleAttribute("data-led", leads);
    const go = () => (moves ? running.end(this.#source.adventure) : this.#turn(true, seat));
    fill(this.host.onward, [present, leads, label, seat], () =>
      present ? [button(label, go, { class: leads ? "primary" : null, "data-key": "scene" })] : [],
    );
  }

  get #ended() {
    const number = this.#place?.scene ?? 0;
    return number > (this.#source.adventure?.scenes.length ?? number);
  }

  get #whereabouts() {
    return this.#place && !this.#ended ? `Scene ${this.#place.scene}` : "The ending";
  }

  /**
   * @param {boolean} reading
   * @param {string} seat
   */
  #turn(reading, seat) {
    this.#reading = reading;
    this.host.sit(seat);
  }

  /**
   * @param {boolean} present
   * @param {boolean} wide
   */
  #stand(present, wide) {
    const [panel, foot, contents] = [this.#panel, this.#foot, this.#contents];
    const holder = !present ? null : wide ? this.host.root : one(this.screen, ".screen-middle");
    if (panel.parentElement === holder) return;
    for (const each of [panel, foot, contents]) each.remove();
    if (wide) this.screen.before(contents, panel);
    else holder?.append(panel);
    if (wide) panel.append(foot);
    else holder?.after(foot);
  }

  /**
   * @param {Subject} subject
   * @param {Sight} sight
   * @param {boolean} wide
   */
  #drawPanel(subject, sight, wide) {
    const [place, source] = [subject === "scene" ? this.#place : undefined, this.#source];
    const { adventure } = source;
    const ended = Boolean(place && adventure && place.scene > adventure.scenes.length);
    const recap = subject === "recap" ? recapOf(this.table.state) : undefined;
    this.running.draw(source, place, sight, wide);
    const holder = ended ? this.running.last : this.#panel;
    if (this.closing.element.parentElement !== holder) holder.append(this.closing.element);
    this.closing.draw(ended || subject === "closing");
    const reminder = subject === "reminder" ? recapOf(this.table.state) : undefined;
    fill(this.#recap, [recap, reminder], () =>
      recap ? drawRecap(recap) : reminder ? [caption("Last time"), ...drawRecap(reminder)] : [],
    );
    const listed = [
      source.id,
      source.edition,
      adventure?.title,
      place?.scene,
      place?.visited,
      place?.players,
      this.running.counts,
    ];
    fill(this.#contents, listed, () =>
      place && adventure
        ? [el("h2", {}, adventure.title), ...this.running.list(adventure, place)]
        : [],
    );
    const closes = ended || subject === "closing";
    const label = closes ? this.closing.label : this.running.label;
    // With nobody to roll for, a GM's likeliest next tap is the way on.
    const leads = Boolean(subject) && (closes || Boolean(recap) || this.running.idle);
    this.screen.toggleAttribute("data-led", wide && leads);
    const main = { class: leads ? "primary" : "onward", "data-key": "onward" };
    const rolls = { class: leads ? null : "primary", "data-key": "scene" };
    const onward = async () => {
      const { adventure } = this.#source;
      if (!closes) await this.running.end(adventure);
      else if (await this.running.askOutcomes(adventure))
        await this.closing.onward(ended ? adventure : null);
    };
    const menu = () => this.showMenu(sight.seat);
    const next = () => this.#move({ plan: null, opens: true });
    fill(this.#foot, [subject, closes, leads, label, wide, sight.seat, recap?.id], () =>
      [
        place && button(wide ? "Menu" : "Scenes", menu, { "data-key": "scenes" }),
        subject === "closing" && button("Not yet", () => this.#close(false)),
        recap && !wide && button("Close", () => this.#read(false)),
        recap && button("Next evening", next, { "data-key": "next evening" }),
        place && !wide && button("All rolls", () => this.#read(false), rolls),
        reminder && !wide && button("Play on", () => this.#read(false), { class: "primary" }),
        recap ? copyButton(recap) : !reminder && button(label, onward, main),
      ].flatMap((each) => each || []),
    );
  }

  /**
   * @param {boolean} offers An adventure can be started from this seat.
   * @param {Subject} subject What has to share its room with the rolls or the board.
   * @param {boolean} inView
   * @param {string} seat
   */
  #drawCorner(offers, subject, inView, seat) {
    const away = WIDE.matches ? "The board" : "";
    const back = subject === "scene" || subject === "closing" ? this.#whereabouts : "";
    const label = !subject ? "" : inView ? away : back;
    const turn = () => this.#turn(!inView, seat);
    fill(this.host.corner, [offers, label, seat], () => {
      if (label) return [button(label, turn, { "data-key": "scene" })];
      const starter = this.hasStarter ? [button("Run the starter", () => this.run(), RUNS)] : [];
      const prep = button("Prep", () => this.prep.show(), { "data-key": "prep" });
      return offers ? [...starter, prep] : [];
    });
  }

  /** @param {boolean} reading */
  #read(reading) {
    this.#reading = reading;
    this.host.redraw();
  }

  /** @param {boolean} finishing */
  #close(finishing) {
    this.#finishing = finishing;
    void this.table.send({ do: "done" });
    this.#read(true);
  }

  /** @param {string} id */
  async #fetch(id) {
    /** @type {Source} */
    const source = (this.#source = { id });
    this.#panel.dataset.updating = "";
    source.adventure = await fetchAdventure(this.prep, id);
    delete this.#panel.dataset.updating;
    this.host.redraw();
    await this.#replan();
  }

  /** A page of prep may be edited while it is being run. */
  async #reread() {
    const source = this.#source;
    if (source.id === STARTER || source.id !== this.#place?.adventure) return;
    const adventure = await fetchAdventure(this.prep, source.id);
    if (source !== this.#source || adventure === source.adventure) return;
    this.#source = { ...source, adventure, edition: (source.edition ?? 0) + 1 };
    this.host.redraw();
    await this.#replan();
  }

  /** The game's own rules go by the table's plan, which must keep up with the page's scenes. */
  async #replan() {
    const { id, adventure } = this.#source;
    const own = id !== STARTER && id === this.#place?.adventure;
    if (own && adventure && !same(planOf(adventure), plannedAt(this.table.state)))
      await this.#move({});
  }

  /** @param {Partial<Move>} move */
  async #move(move) {
    const { id, adventure } = this.#source;
    const request = { adventure: id, plan: adventure ? planOf(adventure) : null, ...move };
    const { sender } = this.host;
    const { done } = await sender.send(() => ({ do: "evening", op: "evening.move", request }));
    if (done && adventure && move.scene) announce(sceneAt(adventure, move.scene).title);
  }
}

/** @param {Recap} recap */
function showRecap(recap) {
  showDialog(
    "The last recap",
    el("div", { class: "recap" }, ...drawRecap(recap), copyButton(recap)),
  );
}
