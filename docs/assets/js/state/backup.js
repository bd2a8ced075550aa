/** Writing the save format. It needs no Python, so it works when little else does. */

import { visible } from "./log.js";
import { FORMAT_VERSION, isUsed } from "./records.js";

/** @import {SavedEntry, SavedSheet, SavedTable} from "../messages.js" */
/** @import {Sheet, State} from "./types.js" */

/** @typedef {{format: string, version: number, tables: SavedTable[], sheets: SavedSheet[], log: SavedEntry[]}} SaveFile */

/** The most that an import reads, as in `rollers/saves`. */
export const LARGEST_FILE = 64 * 1024 * 1024;

/**
 * A file of sheets that belong to no table, and so join the one in use.
 * @param {Sheet[]} sheets
 * @returns {SaveFile}
 */
export function looseSheets(sheets) {
  return { ...emptyFile(), sheets: sheets.map((sheet) => ({ ...sheet, table: undefined })) };
}

/**
 * A backup of whole tables. It is one file, unless that would be too large to import.
 * @param {State[]} states
 * @param {number} largest In bytes.
 * @returns {string[]}
 */
export function backupFiles(states, largest = LARGEST_FILE) {
  const used = states.filter(isUsed);
  const records = {
    tables: used.map(({ head: { game, id, name, seat, open, owed, held, alias, away } }) => {
      const marks = { alias: alias || undefined, away: away || undefined };
      return { game, id, name, ...marks, seat, open, owed, held };
    }),
    sheets: used.flatMap(({ sheets }) => [...sheets.values()]),
    log: used.flatMap(({ log }) => visible(log).map((entry) => ({ ...entry, local: undefined }))),
  };
  const encoder = new TextEncoder();
  /** @type {Record<string, string[]>[]} */
  const files = [{}];
  let room = largest - fileText({}).length;
  for (const [list, items] of Object.entries(records)) {
    for (const line of items.map((item) => `\n${JSON.stringify(item)}`)) {
      const size = encoder.encode(line).length + 1;
      if (size > room) {
        files.push({});
        room = largest - fileText({}).length;
      }
      (files[files.length - 1][list] ??= []).push(line);
      room -= size;
    }
  }
  return files.map(fileText);
}

/** @returns {SaveFile} */
function emptyFile() {
  return { format: "tableside", version: FORMAT_VERSION, tables: [], sheets: [], log: [] };
}

/**
 * A record on each line keeps a long file small, and still fit to be read or edited.
 * @param {Record<string, string[]>} lines
 */
function fileText(lines) {
  const fields = Object.entries(emptyFile()).map(([name, value]) =>
    Array.isArray(value)
      ? `"${name}": [${lines[name] ?? ""}\n]`
      : `"${name}": ${JSON.stringify(value)}`,
  );
  return `{${fields.join(",\n")}}\n`;
}
