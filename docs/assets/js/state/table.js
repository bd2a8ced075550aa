/** One table in play: its state, its queue of commands, and the batches that storage has yet to take. */

import { applied, Conflict } from "./batches.js";
import { atTable, isRuled, plain, ruled } from "./commands.js";
import { orderOf, visible } from "./log.js";
import { carry } from "./migrations.js";
import { blankState, FIRST, isEntry, isSheet, randomId } from "./records.js";
import { rebased, stateOf, store } from "./stored.js";

/** @import {Choices, Fault} from "../messages.js" */
/** @import {Command, Made, Plain, Ruled} from "./commands.js" */
/** @import {Phone} from "./phone.js" */
/** @import {Ask, Batch, Entry, Place, Sheet, State} from "./types.js" */

/** @typedef {{entry?: Entry, error?: Fault}} Sent */

const RECENT_ENTRIES = 100;
const FEWEST_VISIBLE = 30;
/** @type {Choices} */
const NO_CHOICES = { offers: [], owed: [], waiting: 0 };

/** @type {WeakMap<object, string>} */
const texts = new WeakMap();
/** @type {WeakMap<State, Choices>} */
const legal = new WeakMap();

export class Table {
  /** @type {State} */
  #state;
  /** @type {Batch[]} */
  #unsaved = [];
  /** @type {Set<(before: State) => void>} */
  #listeners = new Set();
  /** @type {Promise<unknown>} */
  #commands = Promise.resolve();
  /** @type {Promise<unknown>} Reads and writes take turns, so that each sees the last one's work. */
  #storing = Promise.resolve();
  /** The stored revision that the state was built on; -1 if it must be read again. */
  #revision = -1;
  #window = RECENT_ENTRIES;
  #writer = randomId();
  #batches = 0;

  /**
   * @param {Phone} phone
   * @param {Place} place
   */
  constructor(phone, place) {
    this.phone = phone;
    this.place = place;
    this.game = place.game;
    this.#state = blankState(place);
  }

  get state() {
    return this.#state;
  }

  get unsaved() {
    return this.#unsaved.length > 0;
  }

  /** What another tab would need to save if this one were closed now. A migration is made anew. */
  get bequest() {
    return this.#unsaved.filter((batch) => !isMigration(batch));
  }

  /** The sheets as Python takes them. */
  get text() {
    return remembered(this.#state.sheets, () =>
      [...this.#state.sheets.values()].map(line).join("\n"),
    );
  }

  /** What is legal now, if Python has already said. */
  get knownChoices() {
    const { open, owed } = this.#state.head;
    return open || owed.length ? legal.get(this.#state) : NO_CHOICES;
  }

  /** @returns {Promise<Choices>} */
  async choices() {
    const state = this.#state;
    if (this.knownChoices) return this.knownChoices;
    const answer = await this.phone.ask("play.choices", atTable(state), this.text);
    legal.set(state, answer.error ? NO_CHOICES : answer);
    return this.choices();
  }

  /**
   * @param {(before: State) => void} listener Gets the state that was replaced.
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /**
   * The one way in. Rolls, choices and undos wait their turn. Edits never wait for Python.
   * @param {Command} command
   * @param {Ask} [apart] Another Python, for a slow job that must hold up nothing else.
   * @returns {Promise<Sent>}
   */
  async send(command, apart) {
    const run = () =>
      isRuled(command)
        ? this.#rule(command, apart ?? this.phone.ask)
        : this.#commit({ batch: this.draft(command) });
    if (apart || !(isRuled(command) || ["undo", "redo"].includes(command.do))) return run();
    const sent = this.#commands.then(run);
    this.#commands = sent.catch(() => undefined);
    return sent;
  }

  /**
   * What a command would do now, if anything.
   * @param {Plain} command
   */
  draft(command) {
    return plain(this.#state, this.#stamp(), command);
  }

  /**
   * Store what is unsaved, and take in what others have stored.
   * @param {boolean} reread Look at storage even if this tab has seen no sign of a change.
   * @returns {Promise<boolean>} Whether memory and storage now agree.
   */
  sync(reread = true) {
    return this.#inTurn(async () => {
      const saved = await this.#save().then(...WORKED);
      const read = !(reread || this.#revision < 0) || (await this.#read().then(...WORKED));
      this.phone.news.synced(saved && read);
      return saved && read;
    });
  }

  /**
   * Take over what another tab left unsaved.
   * @param {Batch[]} batches
   */
  inherit(batches) {
    this.#unsaved.push(...batches);
    this.#revision = -1;
    return this.sync();
  }

  /**
   * The table with all of its log and all that is unsaved. It fails if storage cannot be read.
   * @returns {Promise<State>}
   */
  whole() {
    return this.#inTurn(async () => {
      await this.#read();
      const stored = await this.phone.storage.read(this.place);
      return rebased(stateOf(this.place, stored).state, this.#unsaved).state;
    });
  }

  /**
   * @param {Ruled} command
   * @param {Ask} ask
   * @returns {Promise<Sent>}
   */
  async #rule(command, ask) {
    const state = this.#state;
    const made = await ruled(state, this.#stamp(), command, ask, this.text);
    // An edit came first. Nobody has seen these dice, so the command is simply run again.
    return state === this.#state || made.error ? this.#commit(made) : this.#rule(command, ask);
  }

  /**
   * @param {Made} made
   * @returns {Sent}
   */
  #commit({ batch: made, choices, error }) {
    if (!made) return { error };
    /** @type {Batch} */
    const batch = { ...made, from: [this.#writer, ++this.#batches] };
    try {
      const state = this.#trimmed(applied(this.#state, batch));
      if (choices) legal.set(state, choices);
      this.#unsaved.push(batch);
      const older = batch.log?.at(-1)?.local?.undoes && this.#wantsOlderEntries(state.log);
      if (older) this.#revision = -1;
      void this.sync(false);
      this.#replace(state);
      return { entry: batch.log?.at(-1) };
    } catch (conflict) {
      if (!(conflict instanceof Conflict)) throw conflict;
      this.phone.news.refused(conflict.message);
      return {};
    }
  }

  async #save() {
    const batches = [...this.#unsaved];
    if (!batches.length) return;
    const { refused, revision } = await store(this.phone.storage, this.place, batches);
    this.#forget(batches, refused);
    const alone = this.#revision >= 0 && revision === this.#revision + 1 && !refused.size;
    this.#revision = alone ? revision : -1;
    this.phone.news.stored(this);
  }

  async #read() {
    const { storage, news } = this.phone;
    const stored = await storage.read(this.place, this.#window);
    const { state, unreadable } = stateOf(this.place, stored);
    const old =
      this.place.id === FIRST ? await storage.readFormat1(this.game, !state.head.carried) : null;
    unreadable.push(...(old?.sheets.filter((each) => !isSheet(each, 1)) ?? []));
    if (unreadable.length) news.unreadable(unreadable);
    if (this.#wantsOlderEntries(stored.log.filter(isEntry), stored.log.length)) {
      this.#window *= 4;
      await this.#read();
      return;
    }
    if (state.head.revision !== this.#revision) {
      const now = rebased(state, this.#unsaved);
      this.#forget([...now.refused.keys()], now.refused);
      this.#revision = state.head.revision;
      this.#replace(this.#trimmed(now.state));
    }
    if (old && !this.#state.head.carried) this.#commit({ batch: carry(this.#state, old) });
  }

  /**
   * @param {Batch[]} batches
   * @param {Map<Batch, string>} refused
   */
  #forget(batches, refused) {
    const done = new Set(batches);
    this.#unsaved = this.#unsaved.filter((batch) => !done.has(batch));
    // A migration that another tab made first is no loss.
    for (const [batch, reason] of refused) if (!isMigration(batch)) this.phone.news.refused(reason);
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.phone.busyWith(this.#storing.then(work));
    this.#storing = done.catch(() => undefined);
    return done;
  }

  /**
   * Whether undos have hidden so much of the recent log that older entries are needed.
   * @param {Entry[]} log
   * @param {number} length
   */
  #wantsOlderEntries(log, length = log.length) {
    return length >= this.#window && visible(log).length < FEWEST_VISIBLE;
  }

  /** @param {State} state */
  #trimmed(state) {
    const whole = this.#unsaved.length > RECENT_ENTRIES / 2 || state.log.length <= this.#window;
    return whole ? state : { ...state, log: state.log.slice(-this.#window) };
  }

  #stamp() {
    const last = this.#state.log.at(-1);
    return this.phone.stamp(last ? orderOf(last) : "");
  }

  /** @param {State} state */
  #replace(state) {
    const before = this.#state;
    this.#state = state;
    for (const listener of this.#listeners) listener(before);
  }
}

/** @param {Batch} batch */
function isMigration({ set }) {
  return Boolean(set?.carried);
}

/** @type {[() => boolean, () => boolean]} */
const WORKED = [() => true, () => false];

/**
 * @param {object} source
 * @param {() => string} make
 */
function remembered(source, make) {
  const text = texts.get(source) ?? make();
  texts.set(source, text);
  return text;
}

/**
 * One curly quote would make Python decode every sheet the slow way.
 * @param {Sheet} sheet
 */
function line(sheet) {
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = () => JSON.stringify(sheet).replace(/[\u0080-\uffff]/g, escaped);
  return remembered(sheet, () => `${sheet.id}\t${json()}`);
}
