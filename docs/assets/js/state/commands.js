/** Every command, and the batch that it makes of a table. Nothing else writes to one. */

import { against, inverse } from "./batches.js";
import { brought, lastRedoable, lastUndoable, newEntry, subjectOf } from "./log.js";
import { isBlank, isolated, PLACE, SHARED } from "./records.js";

/** @import {Change, Choices, Choose, Fault, Finish, HeldDie, Move, NewSheet, Offer, OpenRoll, Shown, Start, Told, TrayRequest} from "../messages.js" */
/** @import {Stamp} from "./log.js" */
/** @import {Ask, Batch, Entry, State, Values} from "./types.js" */

/**
 * `secrets`: the game has Hide, which must not show this entry.
 * @typedef {{do: "edit", sheet: string, key: string, after: unknown, shown: Shown, typed?: boolean, secrets?: boolean}} Edit
 * @typedef {Edit
 *   | {do: "write", change: Change, title: string, typing?: string}
 *   | {do: "add", kind: string, values: Values, unseated?: boolean}
 *   | {do: "cast", sheets: (NewSheet & {id: string})[]}
 *   | {do: "done"}
 *   | {do: "tell", told: Told}
 *   | {do: "pin", name: string, address: string}
 *   | {do: "sit" | "leave", sheet: string}
 *   | {do: "name", name: string}
 *   | {do: "alias"}
 *   | {do: "away", away: boolean}
 *   | {do: "join", name: string, values: Values}
 *   | {do: "drop", step: string, secrets?: boolean}
 *   | {do: "import", batch: Batch}
 *   | {do: "align", values: Values}
 *   | {do: "redo"}
 *   | {do: "undo", only?: string}} Plain
 * @typedef {Start | Choose | {do: "remove", sheet: string} | {do: "evening", op: "evening.move" | "evening.finish", request: Move | Finish} | ({do: "throw"} & TrayRequest)} Ruled
 * @typedef {Plain | Ruled} Command
 * @typedef {{batch?: Batch, choices?: Choices, error?: Fault}} Made
 */

const MOST_SEATS = 10;

/**
 * Whether Python decides what it does.
 * @param {Command} command
 * @returns {command is Ruled}
 */
export function isRuled(command) {
  return ["start", "choose", "remove", "evening", "throw"].includes(command.do);
}

/**
 * @param {State} state
 * @param {Stamp} stamp
 * @param {Ruled} command
 * @param {Ask} ask
 * @param {string} sheets
 * @returns {Promise<Made>}
 */
export async function ruled(state, stamp, command, ask, sheets) {
  if (command.do === "throw") {
    const told = await ask("tray.roll", { expression: command.expression, typed: command.typed });
    return told.error ? told : { batch: { log: [newEntry(state.head, stamp, told)] } };
  }
  const at = { ...atTable(state), id: stamp.id };
  if (command.do === "remove" || command.do === "evening") {
    const moves = command.do === "evening";
    const done = await (moves
      ? ask(command.op, { ...at, ...command.request }, sheets)
      : ask("play.remove", { ...at, sheet: command.sheet }, sheets));
    if (done.error) return done;
    const batch = { changes: against(state, done.changes), settles: done.settles };
    return {
      batch: logged(state, stamp, done.told, moves ? { ...batch, set: { open: null } } : batch),
    };
  }
  const op = state.sheets.get(SHARED)?.values[PLACE] ? "evening.turn" : "play.turn";
  const turn = await ask(op, { ...at, command }, sheets);
  if (turn.error) return turn;
  const { open, owes, settles, thrown, used, choices } = turn;
  const followsOpenRoll = command.do === "choose" && !(command.step && command.offer.action);
  const batch = {
    changes: against(state, turn.changes),
    set: { open },
    expects: followsOpenRoll ? { open: state.head.open?.id } : {},
    owes,
    settles,
    use: used,
  };
  const made = logged(state, stamp, open.told, batch, thrown);
  const subject = command.do === "choose" && laterSubject(open, state.head.open, command.offer);
  if (subject) made.log[0].local = { ...made.log[0].local, subject };
  return { batch: made, choices };
}

/**
 * Every tap in one rule has the same title, so a later one goes by its news or, with none, its label.
 * @param {OpenRoll} roll
 * @param {OpenRoll | null} earlier
 * @param {Offer} offer
 */
function laterSubject(roll, earlier, { label, heard }) {
  const newsOf = (/** @type {OpenRoll} */ { told }) => told.public ?? told.headline;
  if (![roll.say, earlier && newsOf(earlier)].includes(newsOf(roll))) return newsOf(roll);
  // A label may be a secret, or a bare number.
  return heard || roll.told.public !== null ? "" : label;
}

/**
 * What Python needs to know of a table, besides its sheets.
 * @param {State} state
 */
export function atTable({ head: { game, seat, open, owed, held } }) {
  return { game, play: { seat, open, owed, held } };
}

/**
 * @param {State} state
 * @param {Stamp} stamp
 * @param {Plain} command
 * @returns {Batch | undefined} Nothing, if there is nothing to do.
 */
export function plain(state, stamp, command) {
  switch (command.do) {
    case "edit":
      return edit(state, stamp, command);
    case "write":
      return typed(state, stamp, command.change, { title: command.title }, command.typing);
    case "add": {
      const { kind, values } = command;
      const title = `${isolated(String(values.name ?? "").trim()) || "A new sheet"} added`;
      const changes = against(state, [{ sheet: stamp.id, key: null, after: { kind, values } }]);
      const set = command.unseated ? {} : { seat: seated(state, stamp.id) };
      return logged(state, stamp, { title }, { changes, set });
    }
    case "cast":
      return {
        changes: against(
          state,
          command.sheets.map(({ id, ...after }) => ({ sheet: id, key: null, after })),
        ),
      };
    case "done": {
      const { open } = state.head;
      if (!open || open.done) return undefined;
      return { set: { open: { ...open, done: true } }, expects: { open: open.id } };
    }
    case "tell":
      return { log: [newEntry(state.head, stamp, command.told)] };
    case "pin":
      return togglePin(state, stamp, command);
    case "sit":
      return { set: { seat: seated(state, command.sheet) } };
    case "leave":
      return { set: { seat: state.head.seat.filter((each) => each !== command.sheet) } };
    case "name":
      return { set: { name: command.name } };
    case "alias":
      return state.head.alias ? undefined : { set: { alias: stamp.id } };
    case "away":
      return { set: { away: command.away } };
    case "join":
      return join(state, stamp, command);
    case "align": {
      const wanted = Object.entries(command.values).map(([key, after]) => ({ key, after }));
      const changes = against(
        state,
        wanted.map((each) => ({ sheet: SHARED, ...each })),
      );
      return logged(state, stamp, { title: "Set right from an invite" }, { changes });
    }
    case "redo":
      return redo(state, stamp);
    case "drop":
      return drop(state, stamp, command);
    case "import": {
      const log = (command.batch.log ?? []).map((entry) => brought(entry, stamp.id));
      return logged(state, stamp, { title: "Import" }, { ...command.batch, log });
    }
    case "undo":
      return undo(state, stamp, command.only);
  }
}

/**
 * @param {State} state
 * @param {string} id
 */
export function seated({ head }, id) {
  return [id, ...head.seat.filter((each) => each !== id)].slice(0, MOST_SEATS);
}

/**
 * @param {State} state
 * @param {unknown} address
 */
export function pinAt({ sheets }, address) {
  return [...sheets.values()].find(({ values }) => values.address === address);
}

/**
 * The other readings that a table takes.
 * @param {State} state
 * @returns {string[]}
 */
export function readingsOf({ sheets }) {
  const readings = sheets.get(SHARED)?.values.readings;
  return Array.isArray(readings) ? readings : [];
}

/**
 * A batch with an entry that tells of it, and that can take it back.
 * @param {State} state
 * @param {Stamp} stamp
 * @param {Partial<Told> & {title: string}} told
 * @param {Batch} batch
 * @param {HeldDie[]} [thrown]
 * @returns {Batch & {log: Entry[]}}
 */
function logged(state, stamp, told, batch, thrown) {
  const local = { undo: inverse(state, batch, thrown) };
  return { ...batch, log: [...(batch.log ?? []), { ...newEntry(state.head, stamp, told), local }] };
}

/**
 * @param {State} state
 * @param {Stamp} stamp
 * @param {Edit} command
 */
function edit(state, stamp, { sheet, key, after, shown, typed: byKeys, secrets }) {
  if (sheet !== SHARED && !state.sheets.has(sheet)) return undefined;
  const told = {
    title: `${isolated(shown.sheet)} edited`,
    changed: [shown],
    public: secrets ? "" : null,
  };
  return typed(state, stamp, { sheet, key, after }, told, byKeys ? `${sheet}/${key}` : undefined);
}

/**
 * Keystrokes in one field make one entry.
 * @param {State} state
 * @param {Stamp} stamp
 * @param {Change} change
 * @param {Partial<Told> & {title: string}} told
 * @param {string} [typing] What the keystrokes have in common.
 * @returns {Batch | undefined}
 */
function typed(state, stamp, change, told, typing) {
  const [changes, last] = [against(state, [change]), state.log.at(-1)];
  if (!changes.length) return undefined;
  const [entry] = logged(state, stamp, told, { changes }).log;
  if (!typing || last?.local?.typing !== typing)
    return { changes, log: [{ ...entry, local: { ...entry.local, typing } }] };
  /** @type {Change[]} */
  const back = (last.local.undo?.changes ?? []).map((each) => ({ ...each, before: change.after }));
  const changed = entry.changed.map((each) => ({ ...each, before: last.changed[0].before }));
  const local = { undo: { changes: back }, typing };
  return { changes, log: [{ ...last, title: told.title, changed, local }] };
}

/**
 * @param {State} state
 * @param {Stamp} stamp
 * @param {{name: string, address: string}} pin
 */
function togglePin(state, stamp, { name, address }) {
  const pinned = pinAt(state, address);
  const after = pinned ? null : { kind: "pin", values: { name, address } };
  const changes = against(state, [{ sheet: pinned?.id ?? stamp.id, key: null, after }]);
  const title = `${name} ${pinned ? "taken off" : "pinned to"} My screen`;
  return logged(state, stamp, { title }, { changes });
}

/**
 * It is where the table starts, so one undo too many must not take it back.
 * @param {State} state
 * @param {Stamp} stamp
 * @param {{name: string, values: Values}} invite
 * @returns {Batch | undefined}
 */
function join(state, stamp, { name, values }) {
  if (!isBlank(state)) return undefined;
  const changes = against(state, [{ sheet: SHARED, key: null, after: { kind: SHARED, values } }]);
  const entry = newEntry(state.head, stamp, { title: "Joined from an invite" });
  return { changes, set: { name }, log: [entry] };
}

/**
 * Its own roll closes with it, or reading those faces again would bring the step back.
 * @param {State} state
 * @param {Stamp} stamp
 * @param {{step: string, secrets?: boolean}} command
 */
function drop(state, stamp, { step: id, secrets }) {
  const step = state.head.owed.find((each) => each.id === id);
  if (!step) return undefined;
  const closing = step.roll === state.head.open?.id;
  const told = { title: `Dropped: ${step.title}`, public: secrets ? "" : null };
  const closes = closing ? { set: { open: null }, expects: { open: step.roll } } : {};
  return logged(state, stamp, told, { settles: [id], ...closes });
}

/**
 * @param {State} state
 * @param {Stamp} stamp
 * @param {string} [only] The id of the entry, if no other may be taken back.
 * @returns {Batch | undefined}
 */
function undo(state, stamp, only) {
  const last = lastUndoable(state.log);
  const back = last?.local?.undo;
  if (!back || (only && last.id !== only)) return undefined;
  const subject = subjectOf(last);
  const entry = newEntry(state.head, stamp, { title: `Undone: ${subject}` });
  const local = { undoes: [last.id], redo: inverse(state, back, back.use), subject };
  return { ...back, log: [{ ...entry, local }] };
}

/**
 * @param {State} state
 * @param {Stamp} stamp
 * @returns {Batch | undefined}
 */
function redo(state, stamp) {
  const last = lastRedoable(state.log);
  if (!last) return undefined;
  const entry = newEntry(state.head, stamp, { title: `Redone: ${subjectOf(last)}` });
  return { ...last.local?.redo, log: [{ ...entry, local: { undoes: [last.id] } }] };
}
