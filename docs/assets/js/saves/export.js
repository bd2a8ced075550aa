/** Handing the player a backup, or one sheet, as a file. */

import { backupFiles, looseSheets } from "../state/backup.js";
import { download } from "../ui/files.js";
import { dismiss, notify } from "../ui/notices.js";
import { phone } from "./this-phone.js";

/** @import {Sheet, State} from "../state/types.js" */

const LONGEST_FILE_NAME = 40;

export async function exportEverything() {
  try {
    const states = await Promise.all((await phone.tables()).map((table) => table.whole()));
    dismiss("no-backup");
    downloadBackup("private-backup", states);
  } catch {
    const held = () => phone.open.map(({ state }) => state);
    const run = () => downloadBackup("private-partial-backup", held());
    const text = "No backup was made: this browser's storage could not be read. Try again.";
    notify({ id: "no-backup", text, actions: [{ label: "Export only what is open", run }] });
  }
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
  download(file, JSON.stringify(looseSheets(sheets), null, 2), "application/json");
}

/**
 * @param {string} kind
 * @param {State[]} states
 */
function downloadBackup(kind, states) {
  const [files, now] = [backupFiles(states), new Date()];
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  files.forEach((text, at) => {
    const part = files.length > 1 ? `-${at + 1}-of-${files.length}` : "";
    download(`tableside-${kind}-${today}${part}.json`, text, "application/json");
  });
  if (files.length > 1) {
    const text = `This backup is ${files.length} files. Keep them all, and import them in order.`;
    notify({ id: "parts", text });
  }
}
