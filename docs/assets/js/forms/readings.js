/** The switch on a ruling that can be read two ways, and the button that passes the choices on. */

import { tableOf } from "../saves/this-phone.js";
import { readingsOf } from "../state/commands.js";
import { FORMAT_VERSION, SHARED } from "../state/records.js";
import { button } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";

/** @import {Table} from "../state/table.js" */

/** @param {HTMLElement} element */
export async function mount(element) {
  const [game, ruling] = (element.dataset.reading ?? element.dataset.shareReadings ?? "").split(
    "/",
  );
  const table = await tableOf(game);
  if (element instanceof HTMLInputElement) mountSwitch(element, table, ruling);
  else element.append(button("Share our table's readings", () => shareReadings(table)));
  element.dataset.live = "yes";
}

/**
 * @param {HTMLInputElement} box
 * @param {Table} table
 * @param {string} ruling
 */
function mountSwitch(box, table, ruling) {
  const draw = () => (box.checked = readingsOf(table.state).includes(ruling));
  const save = () => {
    const others = readingsOf(table.state).filter((each) => each !== ruling);
    const [before, after] = box.checked ? ["ours", "the other"] : ["the other", "ours"];
    const shown = {
      sheet: "The table",
      field: `Reading of ${ruling}`,
      before,
      after,
      secret: false,
    };
    void table.send({
      do: "edit",
      sheet: SHARED,
      key: "readings",
      after: box.checked ? [...others, ruling] : others,
      shown,
    });
  };
  if (box.checked && !readingsOf(table.state).includes(ruling)) save();
  box.addEventListener("change", save);
  table.watch(draw, pageSignal());
  draw();
}

/** @param {Table} table */
async function shareReadings(table) {
  const { share } = await import("../saves/share.js");
  const sheet = {
    game: table.game,
    id: SHARED,
    kind: SHARED,
    version: FORMAT_VERSION,
    revision: 1,
  };
  await share("our readings", [
    { ...sheet, partial: true, values: { readings: readingsOf(table.state) } },
  ]);
}
