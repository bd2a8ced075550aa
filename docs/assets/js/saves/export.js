/** Writing the export format. It needs no Python, so it works when little else does. */

import { FORMAT_VERSION, read } from "./database.js";
import { download } from "../ui/files.js";
import { openShelves } from "../state/store.js";

/** @import {Entry, Sheet} from "../state/types.js" */

const LONGEST_FILE_NAME = 40;

/** Every sheet and log entry, with whatever storage has refused to keep. */
export async function everything() {
  let { sheets, log } = await read(null).catch(() => ({
    sheets: /** @type {Sheet[]} */ ([]),
    log: /** @type {Entry[]} */ ([]),
  }));
  for (const shelf of await openShelves()) {
    if (!shelf.unsaved.length) continue;
    sheets = [...sheets.filter((sheet) => sheet.game !== shelf.game), ...shelf.sheets.values()];
    for (const { add, remove } of shelf.unsaved) {
      const gone = new Set([...remove, ...add.map((entry) => entry.id)]);
      log = [...log.filter((entry) => entry.game !== shelf.game || !gone.has(entry.id)), ...add];
    }
  }
  return { sheets, log };
}

/**
 * @param {Sheet[]} sheets
 * @param {Entry[]} log
 */
export function saveFile(sheets, log = []) {
  const portable = log.map((entry) => ({ ...entry, local: undefined }));
  return { format: "tableside", version: FORMAT_VERSION, sheets, log: portable };
}

export async function exportEverything() {
  const { sheets, log } = await everything();
  const today = new Date().toISOString().slice(0, "yyyy-mm-dd".length);
  download(
    `tableside-private-backup-${today}.json`,
    JSON.stringify(saveFile(sheets, log), null, 1),
    "application/json",
  );
}

/**
 * @param {string} name
 * @param {Sheet[]} sheets
 */
export function exportSheets(name, sheets) {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "sheet";
  const file = `${[...stem].slice(0, LONGEST_FILE_NAME).join("")}.tableside.json`;
  download(file, JSON.stringify(saveFile(sheets), null, 2), "application/json");
}
