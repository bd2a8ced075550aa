/** The way to a GM's own prep, which is a download of its own, and its part of the Table page. */

import { exportSheets } from "../saves/export.js";
import { share } from "../saves/share.js";
import { HOUSE_RULES, SHARED } from "../state/records.js";
import { undoButton } from "../turn/log.js";
import { askApart } from "../turn/sender.js";
import { button, el } from "../ui/dom.js";
import { pageSignal, visit } from "../ui/navigation.js";
import { ROOT } from "../ui/site.js";

/** @import {Host, Prep} from "../prep/prep.js" */
/** @import {Table} from "../state/table.js" */

/**
 * @param {Table} table
 * @param {Host["mountParts"]} mountParts
 * @returns {Promise<Prep>}
 */
export async function openPrep(table, mountParts, plays = true) {
  const signal = pageSignal();
  /** @type {Host} */
  const host = {
    table,
    plays,
    signal,
    askApart,
    mountParts,
    visit,
    undoButton,
    share,
    exportSheets,
  };
  return (await import(`${ROOT}assets/js/prep.js`)).open(host);
}

/**
 * @param {Table} table
 * @param {HTMLElement} element
 * @param {Host["mountParts"]} mountParts
 */
export function drawPrep(table, element, mountParts) {
  /** @type {Promise<Prep> | undefined} */
  let opening;
  const open = () =>
    (opening ??= openPrep(table, mountParts, "plays" in element.dataset).then((prep) => {
      element.prepend(prep.drawHouseRules());
      return prep;
    }));
  const follow = async () => {
    const [, id, heading] = location.hash.match(/^#prep=([^/]*)\/?(.*)/) ?? [];
    if (id === undefined) return;
    history.replaceState(null, "", location.pathname);
    (await open()).show(decodeURIComponent(id), Number(heading));
  };
  const showRules = () => table.state.sheets.get(SHARED)?.values[HOUSE_RULES] && open();
  addEventListener("hashchange", follow, { signal: pageSignal() });
  table.watch(showRules, pageSignal());
  void showRules();
  void follow();
  const opener = button("Your prep", async () => (await open()).show());
  return [el("div", { class: "toolbar tool" }, opener)];
}
