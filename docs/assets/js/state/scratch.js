/** A table that lives in memory alone, and is gone with its page. */

import { Phone } from "./phone.js";
import { same, SHARED } from "./records.js";

/** @import {NewSheet} from "../messages.js" */
/** @import {Table} from "./table.js" */
/** @import {Ask, State, Storage, Values} from "./types.js" */

export const SCRATCH = "scratch";

/**
 * @param {string} game
 * @param {(NewSheet & {id: string})[]} sheets The first has the seat.
 * @param {Ask} ask
 */
export async function scratchTable(game, sheets, ask) {
  const unheard = () => undefined;
  const news = {
    busy: unheard,
    stored: unheard,
    synced: unheard,
    refused: unheard,
    unreadable: unheard,
  };
  const table = await new Phone({ storage: memory(), ask, news }).table(game, SCRATCH);
  await table.send({ do: "cast", sheets });
  if (sheets.length) await table.send({ do: "sit", sheet: sheets[0].id });
  return table;
}

/**
 * A table for a sample roll. It follows the real one's rulings and settings, and never writes back.
 * @param {Table} real
 * @param {AbortSignal} signal
 */
export async function sampleTable(real, signal) {
  const table = await scratchTable(real.game, [], real.phone.ask);
  const shared = (/** @type {State} */ { sheets }) => sheets.get(SHARED)?.values ?? {};
  const copy = (/** @type {Values} */ before) => {
    const now = shared(real.state);
    const keys = Object.keys({ ...before, ...now }).filter(
      (key) => !/^(company$|evening-)/.test(key),
    );
    const values = Object.fromEntries(keys.map((key) => [key, now[key]]));
    if (!same(before, now)) void table.send({ do: "align", values });
  };
  real.watch((before) => copy(shared(before)), signal);
  copy({});
  return table;
}

/** @returns {Storage} */
function memory() {
  /** @type {unknown} */
  let head;
  const [sheets, log] = [new Map(), new Map()];
  return {
    places: async () => [],
    read: async () => ({
      head,
      sheets: [...sheets.values()].filter(Boolean),
      log: [...log.values()],
    }),
    async update([{ change }]) {
      const writes = change(head, sheets);
      head = writes.head;
      writes.sheets.forEach((sheet, id) => sheets.set(id, sheet));
      writes.log.forEach((entry, order) => log.set(order, entry));
    },
    readFormat1: async () => null,
  };
}
