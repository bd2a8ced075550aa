/** The log as CSV that a spreadsheet opens as text and numbers, never as formulas. */

import { visible } from "../state/log.js";
import { download } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { diceInWords } from "./result.js";
import { publicLog } from "./secrets.js";

/** @import {Table} from "../state/table.js" */
/** @import {Entry} from "../state/types.js" */

const HEAD = ["Time", "What", "Result", "Dice", "Working", "Sheet", "Field", "Before", "After"];

/**
 * @param {Table} table
 * @param {boolean} secrets Keep what Hide takes away.
 */
export async function exportLog(table, secrets) {
  const whole = await table.whole().catch(() => null);
  if (!whole) return notify({ id: "no-backup", text: "The log could not be read. Try again." });
  const log = visible(whole.log);
  const rows = [HEAD, ...(secrets ? log : publicLog(log)).flatMap(rowsOf)];
  const text = rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
  // Without the byte order mark, Excel reads UTF-8 as its own code page.
  download(`${table.game}-log${secrets ? "-private" : ""}.csv`, `\ufeff${text}`, "text/csv");
}

/**
 * A row for the entry, and one more for each change after its first.
 * @param {Entry} entry
 */
function rowsOf({ time, title, headline, dice, steps, changed }) {
  const changes = changed.map(({ sheet, field, before, after }) => [sheet, field, before, after]);
  const [first = ["", "", "", ""], ...rest] = changes;
  return [
    [time, title, headline, diceInWords(dice), steps.join(" "), ...first],
    ...rest.map((change) => [time, title, "", "", "", ...change]),
  ];
}

/** @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return String(value);
  const inert = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}
