/** The scene in play: its words, its cast as they are now, and the way on from it. */

import { fill } from "../screen/layout.js";
import { drawPieces } from "../screen/pieces.js";
import { atTable } from "../state/commands.js";
import { around, el } from "../ui/dom.js";
import { ruleAddress } from "../ui/site.js";
import { placeOf, sceneAt, whyMissing } from "./adventure.js";
import { drawCast, drawParty } from "./cast.js";
import { drawContents, drawProgress } from "./contents.js";
import { askFork, drawHappened, forksMet } from "./outcomes.js";
import { drawRecap, recapOf } from "./recap.js";
import { drawBlocks, drawEndings, drawJoining, drawNotes, drawTitle, fold } from "./scene.js";
import { drawSoFar, rollsSoFar } from "./so-far.js";

/** @import {Adventure, InScene, Move, Piece, Place} from "../messages.js" */
/** @import {Sight} from "../screen/stage.js" */
/** @import {Host, Source} from "./evening.js" */
/** @import {Asked} from "./outcomes.js" */

const part = (/** @type {string} */ name) => el("div", { class: `scene-${name}` });

export class Running {
  /** @type {InScene | null} */
  #live = null;
  /** @type {unknown[]} The table and the screen for which Python was last asked about the cast. */
  #asked = [];
  /** @type {Promise<unknown>} */
  #settled = Promise.resolve();
  #scene = 0;
  /** @type {Set<string>} A scene may take two taps to end, and asks only once. */
  #skipped = new Set();
  #happened = part("happened");
  #top = part("top");
  #party = part("party");
  #words = part("words");
  #cast = part("cast");
  #moves = part("moves");
  #soFar = part("so-far");
  #endings = part("endings");
  #notes = part("general");
  /** The place for what finishes the evening, under its ending. */
  last = part("last");
  element = part("parts");

  /**
   * @param {Host} host
   * @param {boolean} hasGm
   * @param {{move: (move: Partial<Move>) => unknown, read: (reading: boolean) => void}} hands
   */
  constructor(host, hasGm, hands) {
    this.host = host;
    this.table = host.sender.table;
    this.hasGm = hasGm;
    this.hands = hands;
    this.element.addEventListener("click", (event) => this.#readRule(event));
  }

  /** Nobody is left for a GM to roll for. */
  get idle() {
    return this.over || (this.hasGm && this.#live?.opposed === false);
  }

  get over() {
    return Boolean(this.#live?.over);
  }

  /**
   * A link to the game's rules opens over the scene, which keeps its place.
   * @param {MouseEvent} event
   */
  #readRule(event) {
    const link = around(event, "a[href]:not([data-joining] *)");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || modified) return;
    const within = (/** @type {string} */ page) =>
      link.href.startsWith(new URL(".", ruleAddress(this.table.game, page)).href);
    if (!within("") || ["play", "table"].some(within) || !/\/(index\.html)?$/.test(link.pathname))
      return;
    event.preventDefault();
    this.host.rule(link.textContent, link.href);
  }

  get label() {
    return this.#live?.ends?.label ?? "End the scene";
  }

  /** Whether the game's own rules need the party's size. */
  get counts() {
    return Boolean(this.#live?.counts);
  }

  /**
   * Ask this scene's open questions.
   * @param {Adventure | null | undefined} adventure
   * @returns {Promise<boolean>} False if one was closed, so that the scene goes on.
   */
  async askOutcomes(adventure) {
    for (const { asked, key } of this.#unasked(adventure)) {
      const answer = await this.#ask(asked);
      if (!answer) return false;
      if (!answer.choice) this.#skipped.add(key);
    }
    return true;
  }

  /**
   * Whether this rule would end the scene with a question still open.
   * @param {string} action
   * @param {Adventure | null | undefined} adventure
   */
  asksBefore(action, adventure) {
    return action === this.#live?.ends?.action && this.#unasked(adventure).length > 0;
  }

  /** @param {Adventure | null | undefined} adventure */
  #unasked(adventure) {
    const place = placeOf(this.table.state);
    if (!adventure || !place) return [];
    return forksMet(adventure, place)
      .filter(({ scene, chosen }) => scene === place.scene && !chosen)
      .map((asked) => ({ asked, key: `${place.entered} ${asked.fork}` }))
      .filter(({ key }) => !this.#skipped.has(key));
  }

  /** @param {Asked} asked */
  async #ask(asked) {
    await this.#settled;
    const answer = await askFork(asked, this.#live?.names ?? []);
    if (answer && (answer.choice || asked.chosen)) await this.hands.move({ answer });
    return answer;
  }

  /**
   * It goes by the game's rule as it stands once Python has caught up.
   * @param {Adventure | null | undefined} adventure
   */
  async end(adventure) {
    const scene = this.#scene;
    if (!(await this.askOutcomes(adventure))) return;
    await this.host.view.settled;
    await this.#settled;
    const ends = this.#live?.ends;
    if (scene !== this.#scene) return;
    if (ends) this.host.start(ends);
    else this.hands.move({ scene: scene + 1 });
  }

  /**
   * @param {Source} source
   * @param {Place | undefined} place
   * @param {Sight} sight
   * @param {boolean} wide
   */
  draw({ id, edition, adventure }, place, { seat, hidden, result }, wide) {
    const [{ element, hands }, { view }] = [this, this.host];
    const words = [this.#top, this.#party, this.#happened, this.#words, this.#endings, this.last];
    const parts = [...words, this.#cast, this.#moves, this.#soFar, this.#notes];
    const has = !place ? "" : adventure ? "scene" : adventure === null ? "nothing" : "";
    fill(element, has, () => (has === "scene" ? parts : has ? [el("p", {}, whyMissing(id))] : []));
    const ended = !place || !adventure || place.scene > adventure.scenes.length;
    if (ended) delete element.dataset.scene;
    else element.dataset.scene = String(place.scene);
    if (!place || !adventure) return;
    this.#scene = place.scene;
    this.#askAboutCast();
    const { open } = this.table.state.head;
    const news = open?.id === place.entered && !result ? open : null;
    const meters = wide ? [] : (view.screen?.meters ?? []).filter(({ secret }) => !secret);
    const [at, first] = [[id, edition, place.scene], place.scene === 1];
    fill(this.#top, [at, news?.id, meters], () => [
      drawProgress(adventure, place.scene),
      ...drawTitle(adventure, place.scene, meters, news),
    ]);
    const asks = !place.players && !ended && this.#needsParty(adventure);
    fill(this.#party, [id, asks], () => (asks ? [this.#drawParty(adventure, 0)] : []));
    const met = forksMet(adventure, place);
    fill(this.#happened, [at, met], () => drawHappened(met, place.scene, (e) => this.#ask(e)));
    const privacy = { gm: this.hasGm, company: view.seats > 1, hidden };
    const recap = first ? recapOf(this.table.state) : undefined;
    fill(this.#words, [at, privacy, recap?.id], () => [
      ...(recap ? [fold("Last time", el("div", { class: "recap" }, ...drawRecap(recap)))] : []),
      ...(first ? [drawJoining(this.table.game)] : []),
      ...(first ? drawNotes(adventure, privacy, "Before you start") : []),
      ...drawBlocks(sceneAt(adventure, place.scene).blocks, privacy),
    ]);
    fill(this.#notes, [id, edition, first, privacy], () =>
      first ? [] : drawNotes(adventure, privacy, "Notes for every scene"),
    );
    // Until Python has answered, the last scene's cast is not this one's.
    const cast = (this.#live?.cast ?? []).filter(({ sheet }) => sheet in place.parts);
    fill(this.#cast, [id, cast, seat, hidden], () =>
      drawCast(cast, adventure.members, { seat, hidden, ...this.#castHands() }),
    );
    // Beside the whole screen, these would only repeat it.
    drawPieces(this.#moves, wide || ended ? [] : (this.#live?.moves ?? []), this.#castHands().tap);
    const rolls = rollsSoFar(this.table.state.log, adventure, place);
    const inActs = Boolean(sceneAt(adventure, place.scene).act);
    fill(this.#soFar, [at, rolls.map((each) => each.id)], () => drawSoFar(rolls, inActs));
    const choose = (/** @type {string} */ ending) => hands.move({ ending });
    fill(this.#endings, [id, edition, ended, place.ending, privacy], () =>
      ended ? drawEndings(adventure.endings, place.ending, privacy, choose) : [],
    );
    void this.host.mountParts(element);
  }

  /**
   * Every scene to jump to, and the party's size to correct.
   * @param {Adventure} adventure
   * @param {Place} place
   */
  list(adventure, place) {
    const { read, move } = this.hands;
    const jump = (/** @type {number} */ scene) =>
      scene === place.scene ? read(true) : move({ scene });
    const corrects = place.players > 0 && this.#needsParty(adventure);
    return [
      ...drawContents(adventure, place, !this.hasGm, jump),
      ...(corrects ? [this.#drawParty(adventure, place.players)] : []),
    ];
  }

  #castHands() {
    const { host, hands } = this;
    const sit = (/** @type {string} */ sheet) => {
      hands.read(false);
      host.sit(sheet);
    };
    // A switch shows its own state on the card. Any other selection needs the whole screen.
    const tap = (/** @type {Piece} */ piece) =>
      piece.tap.select && piece.on !== null ? host.view.select(piece.tap) : host.tap(piece);
    return { tap, sit: this.hasGm ? undefined : sit };
  }

  /**
   * @param {Adventure} adventure
   * @param {number} now
   */
  #drawParty({ players }, now) {
    return drawParty(players, now, (count) => this.hands.move({ players: count }));
  }

  /** @param {Adventure} adventure */
  #needsParty({ scenes, ending, members }) {
    const roles = [...scenes, ending].flatMap(({ cast }) => cast);
    return (
      this.counts ||
      roles.some(({ past, least }) => past !== null || least) ||
      members.some((member) => Object.keys(member.by_players).length)
    );
  }

  /** A foe's rolls go by what is selected on the screen. */
  #askAboutCast() {
    const [{ view, redraw }, { table }] = [this.host, this];
    const asking = [table.state, JSON.stringify(view.selected)];
    if (asking.every((each, at) => each === this.#asked[at])) return;
    this.#asked = asking;
    this.element.dataset.updating = "";
    const request = { ...atTable(table.state), selected: view.selected };
    this.#settled = table.phone.ask("evening.scene", request, table.text).then((answer) => {
      if (asking !== this.#asked) return this.#settled;
      this.#live = answer.error ? null : answer;
      delete this.element.dataset.updating;
      return redraw();
    });
  }
}
