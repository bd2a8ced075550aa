/** The parts of a game's Table page: its name and invite, its people, its backup, its fellows. */

import { hasSecrets } from "../turn/secrets.js";
import { INVITE_MARK, openInvite, showInvite } from "../saves/invite.js";
import { tableOf } from "../saves/this-phone.js";
import { LONGEST_NAME } from "../state/company.js";
import { button, el } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { pageAddress } from "../ui/site.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { drawPrep } from "./prep.js";
import { drawCompany } from "./table-company.js";
import { drawOthers } from "./table-others.js";

/** @import {Table} from "../state/table.js" */

/** @typedef {(root: ParentNode) => Promise<unknown>} MountParts */

/** @type {Record<string, (table: Table, element: HTMLElement, mountParts: MountParts) => Node[] | Promise<Node[]>>} */
const PARTS = {
  name: drawName,
  company: drawCompany,
  prep: drawPrep,
  backup: drawBackup,
  others: drawOthers,
};

/**
 * @param {HTMLElement} element
 * @param {MountParts} mountParts
 */
export async function mount(element, mountParts) {
  const [game, part] = (element.dataset.tablePart ?? "").split("/");
  const table = await tableOf(game);
  if (!element.isConnected) return;
  element.append(...(await PARTS[part](table, element, mountParts)));
  if (part === "name") watchForInvites();
}

function watchForInvites() {
  const open = () => location.hash.startsWith(INVITE_MARK) && void openInvite(location.href);
  addEventListener("hashchange", open, { signal: pageSignal() });
  open();
}

/**
 * @param {Table} table
 * @param {HTMLElement} element
 */
function drawName(table, element) {
  const name = el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    dir: "auto",
    placeholder: "Name this table",
    "aria-label": "The table’s name",
  });
  const allowed = JSON.parse(element.dataset.public ?? "");
  const invite = button("Invite", () => showInvite(table, allowed), { class: "primary" });
  const row = el("div", { class: "entry-row table-name" }, name, invite);
  const bringBack = button("Bring it back", () => table.send({ do: "away", away: false }));
  const away = el("p", { class: "toolbar" }, "This table is put away.", bringBack);
  const draw = () => {
    const { head } = table.state;
    if (name.value !== head.name) name.value = head.name;
    away.hidden = !head.away;
  };
  name.addEventListener("input", () => table.send({ do: "name", name: name.value }));
  ignoreDoubleTaps(row);
  table.watch(draw, pageSignal());
  draw();
  return [row, away];
}

/** @param {Table} table */
function drawBackup(table) {
  const files = () => import("../saves/export.js");
  const secrets = hasSecrets() ? " It holds every secret, so keep it to yourself." : "";
  return [
    el(
      "p",
      { class: "aside" },
      `A backup is a file with the sheets, the log and your prep.${secrets}`,
    ),
    el(
      "div",
      { class: "toolbar" },
      button("Back up this table", async () => (await files()).exportTable(table)),
      el("a", { href: pageAddress("tools/saves/").href }, "Restore, or back up everything"),
    ),
  ];
}
