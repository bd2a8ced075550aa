/** Inviting another phone to a table, and joining one. */

import { looseSheets } from "./backup.js";
import { readingsOf } from "./commands.js";
import { companyOf, tidyNames } from "./company.js";
import { knownAs } from "./identity.js";
import { distinctNames, FIRST, FORMAT_VERSION, isUsed, SHARED } from "./records.js";

/** @import {Invite} from "../messages.js" */
/** @import {Phone} from "./phone.js" */
/** @import {Table} from "./table.js" */
/** @import {Sheet, State} from "./types.js" */

/**
 * What a game lets an invite carry: fields of the table's own sheet, and the names on these kinds.
 * @typedef {{trackers: string[], players: string[]}} Public
 */

/**
 * The save file that an invite packs. It is built up from what is public, never cut down to it.
 * @param {Table} table
 * @param {Public} allowed
 */
export async function inviteTo(table, { trackers, players }) {
  // Any older phone may have a table called "first", so that id cannot tell this one from theirs.
  if (table.place.id === FIRST && !table.state.head.alias) {
    await table.sync();
    await table.send({ do: "alias" });
  }
  const { state, game } = table;
  const [id, shared] = [knownAs(state.head), state.sheets.get(SHARED)?.values ?? {}];
  const values = {
    ...Object.fromEntries(Object.entries(shared).filter(([name]) => trackers.includes(name))),
    readings: readingsOf(state),
    company: tidyNames([...seatedNames(state, players), ...companyOf(state)]),
  };
  const sheet = { game, table: id, id: SHARED, kind: SHARED, version: FORMAT_VERSION, values };
  return { ...looseSheets([]), tables: [{ game, id, name: state.head.name }], sheets: [sheet] };
}

/**
 * This phone's copy of the table that an invite is to. It fails if storage cannot be read.
 * @param {Phone} phone
 * @param {Invite} invite
 */
export async function alreadyAt(phone, { game, id }) {
  await phone.sync(game);
  const tables = await phone.tables(game);
  return tables.find(({ state }) => knownAs(state.head) === id && isUsed(state));
}

/**
 * The invite's table, ready to play at. One that this phone already has keeps all that it holds.
 * @param {Phone} phone
 * @param {Invite} invite
 * @param {{me?: string, bringing?: Sheet}} [who] The name that is this phone's own, and so is no
 *   voice here, and a character from another table to sit down with a copy of.
 */
export async function join(phone, invite, { me, bringing } = {}) {
  const known = await alreadyAt(phone, invite);
  if (known?.state.head.away) await known.send({ do: "away", away: false });
  const table = known ?? (await phone.table(invite.game, invite.id));
  const own = tidyNames([me ?? "", String(bringing?.values.name ?? "")]).map(lowerCase);
  const company = namesIn(invite).filter((name) => !own.includes(lowerCase(name)));
  if (!known)
    await table.send({ do: "join", name: invite.name, values: { ...invite.values, company } });
  if (bringing) await table.send({ do: "add", kind: bringing.kind, values: bringing.values });
  return table;
}

/**
 * Where this phone's rulings and shared trackers differ from an invite's, and the way to its values.
 * @param {Table} table
 * @param {Invite} invite
 */
export async function driftFrom({ phone, state, game }, invite) {
  const values = Object.fromEntries(invite.common.map((name) => [name, invite.values[name]]));
  const mine = state.sheets.get(SHARED)?.values ?? {};
  const blank = { game, id: SHARED, kind: SHARED, version: FORMAT_VERSION, revision: 0 };
  const pair = [mine, { ...mine, ...values }].map((each) => ({ ...blank, values: each }));
  const answer = await phone.ask("saves.compare", { pairs: [pair] });
  return { changed: answer.error ? [] : answer.changed[0], values };
}

/**
 * The characters that this phone plays at a table, the latest first.
 * @param {State} state
 * @param {string[]} kinds
 */
export function playedAt({ head, sheets }, kinds) {
  const seated = head.seat.flatMap((id) => sheets.get(id) ?? []);
  return seated.filter(({ kind }) => kinds.includes(kind));
}

/** @param {Invite} invite */
export function namesIn({ values }) {
  return tidyNames(Array.isArray(values.company) ? values.company : []);
}

/** @param {string} name */
function lowerCase(name) {
  return name.toLowerCase();
}

/**
 * @param {State} state
 * @param {string[]} kinds
 */
function seatedNames(state, kinds) {
  // An adventure's cast are no players, and a name may give its twist away.
  const named = playedAt(state, kinds).filter(
    ({ id, values }) => !id.includes("-cast-") && String(values.name ?? "").trim(),
  );
  return [...distinctNames(named.reverse()).values()];
}
