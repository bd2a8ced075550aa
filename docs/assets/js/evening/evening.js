/**
 * The evening on a play screen: which scene is in view, and what its buttons do.
 *
 * It is a download of its own, with its own copy of each module that it imports. So whatever has
 * a memory, such as the table and Python, comes from its host.
 */

import { atTable } from "../state/commands.js";
import { SHARED } from "../state/records.js";
import { announce, button, el, one, showDialog } from "../ui/dom.js";
import { ROOT } from "../ui/site.js";
import { fill } from "../screen/layout.js";
import { fetchAdventure, placeOf, planOf, sceneAt, STARTER } from "./adventure.js";
import { drawCast, drawParty } from "./cast.js";
import { drawContents, drawProgress } from "./contents.js";
import { drawBlocks, drawEndings, drawNotes, drawTitle } from "./scene.js";

/** @import {Adventure, InScene, Move, Offer, Piece, Place} from "../messages.js" */
/** @import {Sight} from "../screen/stage.js" */
/** @import {View} from "../screen/view.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Sender} from "../turn/sender.js" */

/**
 * @typedef {object} Host
 * @property {HTMLElement} root
 * @property {HTMLElement} corner A place beside the seat's name.
 * @property {View} view
 * @property {Sender} sender
 * @property {AbortSignal} signal
 * @property {(root: ParentNode) => Promise<unknown>} mountParts
 * @property {() => void} redraw
 * @property {(piece: Piece) => void} tap
 * @property {(offer: Offer) => void} start
 * @property {(sheet: string) => void} sit
 */

const WIDE = matchMedia("screen and (min-width: 60em)");
const UNSTORED = "This adventure is not stored on this device. Open it once with a connection.";

/** @param {Host} host */
export async function open(host) {
  await styles();
  return new Evening(host);
}

/** @type {Promise<unknown> | undefined} */
let styled;

function styles() {
  return (styled ??= new Promise((done) => {
    const link = el("link", { rel: "stylesheet", href: new URL("assets/evening.css", ROOT).href });
    link.onload = link.onerror = done;
    document.head.append(link);
  }));
}

const part = (/** @type {string} */ name) => el("div", { class: `scene-${name}` });

export class Evening {
  /** Whether the scene is in view, where there is no room for both it and the rolls. */
  #reading = true;
  /** @type {{id: string, adventure?: Adventure | null}} Null if it cannot be had. */
  #source = { id: "" };
  /** @type {InScene | null} */
  #live = null;
  /** @type {unknown} The screen for which Python was last asked about the cast. */
  #asked;
  #entered = "";
  #top = part("top");
  #party = part("party");
  #words = part("words");
  #cast = part("cast");
  #notes = part("general");
  #endings = part("endings");
  #foot = part("foot");
  #scene = el("section", { class: "scene", "aria-label": "The scene", tabindex: -1 });
  #contents = el("nav", { class: "scene-contents", "aria-label": "Scenes" });

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.table = host.sender.table;
    this.screen = one(host.root, "[data-screen]");
    this.hasGm = JSON.parse(host.root.dataset.seats ?? "[]").some(
      (/** @type {{kind: string}} */ { kind }) => kind === SHARED,
    );
    this.#scene.append(this.#top, this.#party, this.#words, this.#cast, this.#endings, this.#notes);
    WIDE.addEventListener("change", host.redraw, { signal: host.signal });
  }

  get #place() {
    return placeOf(this.table.state);
  }

  /** @param {string} id An adventure that is already in play keeps its place. */
  async run(id = STARTER) {
    if (this.hasGm) this.host.sit(SHARED);
    this.#reading = true;
    if (this.#place?.adventure === id) return this.host.redraw();
    const adventure = await fetchAdventure(this.table, id);
    if (!adventure) return void showDialog("The starter", el("p", {}, UNSTORED));
    this.#source = { id, adventure };
    return this.#move({});
  }

  /** @param {string} seat */
  showMenu(seat) {
    const [place, { adventure }] = [this.#place, this.#source];
    const runs = !this.hasGm || seat === SHARED;
    const item = (/** @type {string} */ label, /** @type {() => unknown} */ run, marks = {}) =>
      button(label, () => (dialog.close(), run()), { class: "choice", ...marks });
    const dialog = showDialog(
      (runs && place && adventure?.title) || "The evening",
      runs && place && adventure && el("nav", { class: "scene-contents" }, ...this.#list()),
      el(
        "div",
        { class: "evening-menu" },
        runs && !place && this.#hasStarter && item("Run the starter", () => this.run(), RUNS),
        runs && place && item("Put the adventure away", () => this.#move({ plan: null })),
      ),
    );
    dialog.querySelector("nav")?.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button")) dialog.close();
    });
  }

  get #hasStarter() {
    return "starter" in this.host.root.dataset;
  }

  /** @param {Sight} sight */
  draw(sight) {
    const { root } = this.host;
    // One device may hold every seat, and the scene is only for the GM's.
    const runs = (!this.hasGm || sight.seat === SHARED) && sight.aside !== "cover";
    const place = runs ? this.#place : undefined;
    if (place && place.adventure !== this.#source.id) this.#fetch(place.adventure);
    const arrived = Boolean(place) && place?.entered !== this.#entered;
    if (arrived) [this.#entered, this.#reading] = [place?.entered ?? "", true];
    const lone = WIDE.matches && !root.hasAttribute("data-board");
    const shown = Boolean(place) && (this.#reading || lone);
    const wide = shown && WIDE.matches;
    const free = this.screen.dataset.screen === "pieces" && !sight.aside;
    root.toggleAttribute("data-wide", wide);
    this.screen.toggleAttribute("data-story", shown && !wide && free && !this.host.sender.reading);
    this.#drawCorner(runs, place, lone, shown && (wide || free));
    this.#stand(Boolean(place), wide);
    if (!place) return;
    this.#drawScene(place, sight, wide);
    if (arrived) for (const each of [this.#scene, this.#scene.parentElement]) each?.scrollTo(0, 0);
  }

  /**
   * @param {boolean} present
   * @param {boolean} wide
   */
  #stand(present, wide) {
    const [scene, foot, contents] = [this.#scene, this.#foot, this.#contents];
    const holder = !present ? null : wide ? this.host.root : one(this.screen, ".screen-middle");
    if (scene.parentElement === holder) return;
    for (const each of [scene, foot, contents]) each.remove();
    if (wide) this.screen.before(contents, scene);
    else holder?.append(scene);
    if (wide) scene.append(foot);
    else holder?.after(foot);
  }

  /**
   * @param {boolean} runs
   * @param {Place | undefined} place
   * @param {boolean} lone Nothing else wants the scene's room.
   * @param {boolean} inView
   */
  #drawCorner(runs, place, lone, inView) {
    const offers = runs && this.hasGm && this.#hasStarter && !place;
    const number = place?.scene ?? 0;
    const ended = number > (this.#source.adventure?.scenes.length ?? number);
    const back = ended ? "The ending" : `Scene ${number}`;
    const label = !place || lone ? "" : !inView ? back : WIDE.matches ? "The board" : "";
    fill(this.host.corner, [offers, label, inView], () => {
      if (offers) return [button("Run the starter", () => this.run(), RUNS)];
      return label ? [button(label, () => this.#read(!inView), { "data-key": "scene" })] : [];
    });
  }

  /** @param {boolean} reading */
  #read(reading) {
    this.#reading = reading;
    if (reading) this.host.sit(this.host.view.screen?.seat ?? "");
    this.host.redraw();
  }

  /** @param {string} id */
  async #fetch(id) {
    const source = (this.#source = /** @type {{id: string, adventure?: Adventure | null}} */ ({
      id,
    }));
    this.#scene.dataset.updating = "";
    source.adventure = await fetchAdventure(this.table, id);
    delete this.#scene.dataset.updating;
    this.host.redraw();
  }

  /**
   * @param {Place} place
   * @param {Sight} sight
   * @param {boolean} wide
   */
  #drawScene(place, { seat, hidden, result }, wide) {
    const [{ adventure, id }, { view }] = [this.#source, this.host];
    if (!adventure) {
      const words = adventure === null ? [el("p", {}, UNSTORED)] : [];
      return fill(this.#words, [id, adventure], () => words);
    }
    this.#askAboutCast();
    const scene = sceneAt(adventure, place.scene);
    const ended = scene === adventure.ending;
    if (ended) delete this.#scene.dataset.scene;
    else this.#scene.dataset.scene = String(place.scene);
    const { open } = this.table.state.head;
    const news = open?.id === place.entered && !result ? open : null;
    const meters = wide ? [] : (view.screen?.meters ?? []).filter(({ secret }) => !secret);
    const at = [id, place.scene];
    fill(this.#top, [at, news?.id, meters], () => [
      drawProgress(adventure, place.scene),
      ...drawTitle(adventure, place.scene, meters, news),
    ]);
    fill(this.#contents, [at, place.players], () => [
      el("h2", {}, adventure.title),
      ...this.#list(),
    ]);
    const asks = !place.players && !ended && this.#needsParty(adventure);
    fill(this.#party, [id, asks], () => (asks ? [this.#drawParty(adventure, 0)] : []));
    const privacy = { gm: this.hasGm, company: view.seats > 1, hidden };
    fill(this.#words, [at, privacy], () => [
      ...(place.scene === 1 ? drawNotes(adventure, privacy, "Before you start") : []),
      ...drawBlocks(scene.blocks, privacy),
    ]);
    fill(this.#notes, [id, place.scene === 1, privacy], () =>
      place.scene === 1 ? [] : drawNotes(adventure, privacy, "Notes for every scene"),
    );
    const cast = this.#live?.cast ?? [];
    fill(this.#cast, [id, cast, seat, hidden], () =>
      drawCast(cast, adventure.members, { seat, hidden, ...this.#castHands() }),
    );
    const choose = (/** @type {string} */ ending) => this.#move({ ending });
    fill(this.#endings, [id, ended, place.ending, privacy], () =>
      ended ? drawEndings(adventure.endings, place.ending, privacy, choose) : [],
    );
    const ends = this.#live?.ends ?? null;
    fill(this.#foot, [at, ends, wide, seat], () => this.#drawFoot(ended, ends, wide, seat));
    return void this.host.mountParts(this.#scene);
  }

  /**
   * @param {boolean} ended
   * @param {Offer | null} ends
   * @param {boolean} wide
   * @param {string} seat
   */
  #drawFoot(ended, ends, wide, seat) {
    const onward = { class: wide ? "primary" : "onward", "data-key": "onward" };
    return [
      button(wide ? "Menu" : "Scenes", () => this.showMenu(seat), { "data-key": "scenes" }),
      !wide && button("All rolls", () => this.#read(false), { "data-key": "scene" }),
      !ended && button(ends?.label ?? "End the scene", () => this.#endScene(), onward),
    ].flatMap((each) => each || []);
  }

  #castHands() {
    const toTheRolls = () => (this.#reading = false);
    return {
      tap: (/** @type {Piece} */ piece) => {
        if (piece.tap.select) toTheRolls();
        this.host.tap(piece);
      },
      sit: this.hasGm
        ? undefined
        : (/** @type {string} */ sheet) => (toTheRolls(), this.host.sit(sheet)),
    };
  }

  #list() {
    const [place, { adventure }] = [this.#place, this.#source];
    if (!place || !adventure) return [];
    const jump = (/** @type {number} */ scene) =>
      scene === place.scene ? this.#read(true) : this.#move({ scene });
    return [
      ...drawContents(adventure, place.scene, !this.hasGm, jump),
      ...(this.#needsParty(adventure) ? [this.#drawParty(adventure, place.players)] : []),
    ];
  }

  /**
   * @param {Adventure} adventure
   * @param {number} now
   */
  #drawParty({ players }, now) {
    return drawParty(players, now, (count) => this.#move({ players: count }));
  }

  /** @param {Adventure} adventure */
  #needsParty({ scenes, ending, members }) {
    const roles = [...scenes, ending].flatMap(({ cast }) => cast);
    return (
      Boolean(this.#live?.counts) ||
      roles.some(({ past, least }) => past !== null || least) ||
      members.some((member) => Object.keys(member.by_players).length)
    );
  }

  /** Once for each new screen, since a foe's rolls go by what is selected there. */
  #askAboutCast() {
    const [{ view }, { table }] = [this.host, this];
    const asking = view.screen ?? table.state;
    if (asking === this.#asked) return;
    this.#asked = asking;
    this.#cast.dataset.updating = "";
    const request = { ...atTable(table.state), selected: view.selected };
    this.settled = table.phone.ask("evening.scene", request, table.text).then((answer) => {
      if (asking !== this.#asked) return;
      this.#live = answer.error ? null : answer;
      delete this.#cast.dataset.updating;
      this.host.redraw();
    });
  }

  /** It goes by the game's rule as it stands once Python has caught up. */
  async #endScene() {
    await this.host.view.settled;
    await this.settled;
    const ends = this.#live?.ends;
    if (ends) this.host.start(ends);
    else await this.#move({ scene: (this.#place?.scene ?? 0) + 1 });
  }

  /** @param {Partial<Move>} move */
  async #move(move) {
    const { id, adventure } = this.#source;
    const whole = { adventure: id, plan: adventure ? planOf(adventure) : null, ...move };
    const { done } = await this.host.sender.send(() => ({ do: "evening", move: whole }));
    if (done && adventure && move.scene) announce(sceneAt(adventure, move.scene).title);
  }
}

const RUNS = { "data-run-starter": true, "data-key": "starter" };
