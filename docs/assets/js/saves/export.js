/** Handing the player a backup, or one sheet, as a file. */

import { backupFiles, looseSheets } from "../state/backup.js";
import { PREP } from "../state/records.js";
import { download, handOver } from "../ui/files.js";
import { dismiss, notify } from "../ui/notices.js";
import { tableOf, thisPhone } from "./this-phone.js";

/** @import {Table} from "../state/table.js" */
/** @import {Sheet, State} from "../state/types.js" */

const LONGEST_FILE_NAME = 40;
const UNREAD = "No backup was made: this browser's storage could not be read. Try again.";

export async function exportEverything() {
  const phone = await thisPhone();
  try {
    const states = await Promise.all((await phone.tables()).map((table) => table.whole()));
    dismiss("no-backup");
    downloadBackup("private-backup", states);
  } catch {
    const held = () => phone.open.map(({ state }) => state);
    const run = () => downloadBackup("private-partial-backup", held());
    notify({
      id: "no-backup",
      text: UNREAD,
      actions: [{ label: "Export only what is open", run }],
    });
  }
}

/** @param {Table} table */
export async function exportTable(table) {
  const both = [table, await tableOf(PREP)].map((each) => each.whole());
  const [state, prep] = await Promise.all(both).catch(() => []);
  if (!state) return notify({ id: "no-backup", text: UNREAD });
  const sheets = new Map([...prep.sheets].filter(([, { values }]) => values.game === table.game));
  dismiss("no-backup");
  downloadBackup(`private-backup-${stemOf(state.head.name, table.game)}`, [
    state,
    { ...prep, sheets, log: [] },
  ]);
}

/**
 * @param {string} name
 * @param {Sheet[]} sheets
 */
export function exportSheets(name, sheets) {
  const file = `${stemOf(name, "sheet")}.tableside.json`;
  download(file, JSON.stringify(looseSheets(sheets), null, 2), "application/json");
}

/**
 * @param {string} name
 * @param {string} fallback
 */
function stemOf(name, fallback) {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [fallback];
  return [...words.join("-")].slice(0, LONGEST_FILE_NAME).join("");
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
  const named = files.map((text, at) => {
    const part = files.length > 1 ? `-${at + 1}-of-${files.length}` : "";
    return new File([text], `tableside-${kind}-${today}${part}.json`, { type: "application/json" });
  });
  void handOver(named);
  if (files.length > 1) {
    const text = `This backup is ${files.length} files. Keep them all, and import them in order.`;
    notify({ id: "parts", text });
  }
}
