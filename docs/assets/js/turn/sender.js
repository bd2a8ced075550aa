/** Sends commands one at a time, and reads real dice for them where those are in use. */

import { askDisposable } from "../python/python.js";
import { recall } from "../ui/preferences.js";

/** @import {Choose, Fault, Start, Wanted} from "../messages.js" */
/** @import {Command} from "../state/commands.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Ask} from "../state/types.js" */

/** @typedef {{command: Start | Choose, faces: number[], wanted: Wanted[]}} Reading */

/**
 * @typedef {object} Source Where the commands come from.
 * @property {() => string} place
 * @property {() => string} [seat] The seat whose play screen it is.
 * @property {() => boolean} real Whether to ask for the faces of real dice.
 * @property {() => number[]} [loaded] In a practice, what the dice must show.
 * @property {(done: Command | null, error?: Fault) => void} answered
 */

const NOTICEABLE_MS = 150;

export function usesRealDice() {
  return recall("real-dice", false);
}

export class Sender {
  /** @type {Reading | null} A command that waits for the faces of real dice. */
  reading = null;
  busy = false;

  /**
   * @param {HTMLElement} element Is marked while it waits.
   * @param {Table} table
   * @param {Source} source
   */
  constructor(element, table, source) {
    this.element = element;
    this.table = table;
    this.source = source;
  }

  /** What every turn that it sends says of its origin. */
  get origin() {
    return { place: this.source.place(), seat: this.source.seat?.() ?? "" };
  }

  /**
   * @param {() => Promise<Command | undefined> | Command} make
   * @param {Ask} [apart] A second Python, so that a slow command holds up nothing else.
   * @param {Reading | null} [reading] The faces read for it so far.
   * @returns {Promise<{done?: boolean, fault?: Fault}>}
   */
  async send(make, apart, reading = null) {
    if (this.busy) return {};
    const { dataset } = this.element;
    this.busy = true;
    dataset.waiting = document.documentElement.dataset.python === "ready" ? "short" : "long";
    // Showing every wait would draw a frame that the answer then has to queue behind.
    const noticed = setTimeout(() => (dataset.waiting = "long"), NOTICEABLE_MS);
    const command = await make();
    const turn = command?.do === "start" || command?.do === "choose" ? command : undefined;
    const { faces = [], wanted = [] } = reading ?? {};
    const typed = (this.source.loaded?.() ?? faces).join(" ");
    // A form with a box for real dice has said all that it has to say of them.
    const tapped = turn && !("typed" in turn) && { ...turn, real: this.source.real(), typed };
    const { entry, error } = command ? await this.table.send(tapped || command, apart) : {};
    const more = tapped && error?.wanted;
    this.reading = turn && more ? { command: turn, faces, wanted: [...wanted, ...more] } : null;
    this.busy = false;
    clearTimeout(noticed);
    delete dataset.waiting;
    const fault = this.reading ? undefined : error;
    this.source.answered(entry && command ? command : null, fault);
    return { done: Boolean(entry), fault };
  }

  /** @param {number} face Python hears of it once every die that it has asked for is read. */
  readFace(face) {
    const { reading } = this;
    if (!reading || this.busy) return;
    reading.faces.push(face);
    if (reading.faces.length < reading.wanted.length) this.source.answered(null);
    else void this.send(() => reading.command, undefined, reading);
  }

  /** Take back the last face or, with none, the roll. */
  back() {
    const { reading } = this;
    if (this.busy) return;
    this.reading = null;
    // The dice after it may have been asked for only because of it.
    if (reading?.faces.pop() === undefined) return this.source.answered(null);
    const wanted = reading.wanted.slice(0, reading.faces.length);
    void this.send(() => reading.command, undefined, { ...reading, wanted });
  }
}

/** @type {Ask} */
export async function askApart(op, request, sheets) {
  return (await askDisposable(op, request, sheets).answer) ?? { error: { message: "", field: "" } };
}
