/** Bringing an evening to its end: the game's last rule, who won, and the tap that finishes it. */

import { fill } from "../screen/layout.js";
import { atTable } from "../state/commands.js";
import { LONGEST_NAME, tidyNames } from "../state/company.js";
import { countTonight } from "../state/evening.js";
import { visible } from "../state/log.js";
import { announce, button, el, fromTree } from "../ui/dom.js";
import { placeOf } from "./adventure.js";
import { recapOf } from "./recap.js";
import { caption } from "./scene.js";

/** @import {Adventure, Closing as Standing, Scene, Told} from "../messages.js" */
/** @import {Table} from "../state/table.js" */
/** @import {State} from "../state/types.js" */
/** @import {Host} from "./evening.js" */

export class Closing {
  /** @type {Standing | null} */
  #standing = null;
  /** @type {State | undefined} What Python was last asked about. */
  #asked;
  /** @type {Promise<unknown>} */
  #settled = Promise.resolve();
  element = el("div", { class: "scene-closing" });

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.table = host.sender.table;
  }

  get label() {
    return this.#standing?.rule?.label ?? "Finish the evening";
  }

  /** @param {boolean} inView */
  draw(inView) {
    if (inView) this.#ask();
    const standing = inView ? this.#standing : null;
    const alone = !placeOf(this.table.state);
    fill(this.element, [standing, alone], () => (standing ? drawStanding(standing, alone) : []));
  }

  /**
   * The game's closing rule comes first, if it has yet to be played.
   * @param {Adventure | null | undefined} adventure
   */
  async onward(adventure) {
    await this.#settled;
    const rule = this.#standing?.rule;
    if (rule) this.host.start(rule);
    else await this.finish(adventure);
  }

  /** @param {Adventure | null | undefined} adventure */
  async finish(adventure) {
    const { table, element } = this;
    const chosen = adventure?.endings.find(({ title }) => title === placeOf(table.state)?.ending);
    const named = [...element.querySelectorAll("[aria-pressed=true]")].map((e) => e.textContent);
    const request = {
      title: adventure?.title ?? "",
      ending: chosen?.title ?? "",
      story: [adventure?.ending, chosen].flatMap(readAloud),
      winners: tidyNames([...named, element.querySelector("input")?.value ?? ""]),
    };
    const { done } = await this.host.sender.send(async () => ({
      do: "evening",
      op: "evening.finish",
      request: { ...request, log: await logOfTheEvening(table) },
    }));
    if (done) announce(recapOf(table.state)?.headline ?? "");
  }

  #ask() {
    const { table } = this;
    const { state, text } = table;
    if (state === this.#asked) return;
    this.#asked = state;
    this.element.dataset.updating = "";
    const asking = async () => {
      const log = await logOfTheEvening(table);
      const answer = await table.phone.ask("evening.closing", { ...atTable(state), log }, text);
      if (state !== this.#asked) return this.#settled;
      this.#standing = answer.error ? null : answer;
      delete this.element.dataset.updating;
      return this.host.redraw();
    };
    this.#settled = asking();
  }
}

/**
 * An adventure's whole log, however many nights it took. With none, the last sitting's.
 * @param {Table} table
 * @returns {Promise<Told[]>}
 */
async function logOfTheEvening(table) {
  const state = (await table.whole().catch(() => null)) ?? table.state;
  const [began, ended] = [placeOf(state)?.began, recapOf(state)?.id ?? ""];
  const log = visible(state.log).filter(({ id }) => (began ? id >= began : id > ended));
  const count = began ? log.length : countTonight(log, Date.parse(log.at(-1)?.time ?? ""));
  return log.slice(log.length - count).map(({ title, headline, dice, scene, ...entry }) => {
    return { title, headline, public: entry.public, dice, scene, steps: [], changed: [] };
  });
}

/**
 * Only what the players have heard goes into a recap.
 * @param {Scene | undefined} scene
 */
function readAloud(scene) {
  const quotations = scene?.blocks.filter(({ kind }) => kind === "aloud") ?? [];
  const parts = quotations.flatMap(({ nodes }) => nodes.flatMap((e) => [...fromTree(e).children]));
  return parts.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
}

/**
 * @param {Standing} standing
 * @param {boolean} alone No adventure's ending stands over it.
 */
function drawStanding({ headline, line, prize, names }, alone) {
  const name = (/** @type {string} */ words) => {
    const toggle = () => (chip.ariaPressed = String(chip.ariaPressed !== "true"));
    const chip = button(words, toggle, { "aria-pressed": "false", dir: "auto" });
    return chip;
  };
  const question = `Who has ${prize}?`;
  const box = el("input", { type: "text", maxlength: LONGEST_NAME, dir: "auto" });
  return [
    alone && el("h2", {}, "The ending"),
    alone && el("p", {}, "Finish the evening for a recap that you can send to the group."),
    (headline || line) && el("p", {}, el("b", {}, headline && `${headline}. `), line),
    prize &&
      el(
        "div",
        { class: "scene-sizes", role: "group", "aria-label": question },
        caption(question),
        el("p", {}, "This device cannot see every sheet, so ask the table."),
        ...names.map(name),
        el("label", {}, names.length ? "Somebody else" : "The winner’s name", box),
      ),
  ].flatMap((each) => each || []);
}
