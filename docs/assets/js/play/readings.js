/** The switch on a ruling that can be read two ways, and the button that passes the choices on. */

import { FORMAT_VERSION } from "../saves/database.js";
import { button } from "../ui/dom.js";
import { edit } from "../state/history.js";
import { pageSignal } from "../ui/navigation.js";
import { shelfOf, TABLE } from "../state/store.js";

/** @import {Shelf} from "../state/store.js" */

/** @param {HTMLElement} element */
export async function mount(element) {
  const [game, ruling] = (element.dataset.reading ?? element.dataset.shareReadings ?? "").split(
    "/",
  );
  const shelf = await shelfOf(game);
  if (element instanceof HTMLInputElement) mountSwitch(element, shelf, ruling);
  else element.append(button("Share our table's readings", () => shareReadings(shelf)));
  element.dataset.live = "yes";
}

/**
 * @param {HTMLInputElement} box
 * @param {Shelf} shelf
 * @param {string} ruling
 */
function mountSwitch(box, shelf, ruling) {
  const draw = () => (box.checked = chosen(shelf).includes(ruling));
  const save = () => {
    const others = chosen(shelf).filter((each) => each !== ruling);
    const [before, after] = box.checked ? ["ours", "the other"] : ["the other", "ours"];
    const shown = {
      sheet: "The table",
      field: `Reading of ${ruling}`,
      before,
      after,
      secret: false,
    };
    edit(shelf, {
      sheet: TABLE,
      key: "readings",
      after: box.checked ? [...others, ruling] : others,
      shown,
    });
  };
  if (box.checked && !chosen(shelf).includes(ruling)) save();
  box.addEventListener("change", save);
  shelf.watch(draw, pageSignal());
  draw();
}

/** @param {Shelf} shelf */
async function shareReadings(shelf) {
  const { share } = await import("../saves/share.js");
  const sheet = { game: shelf.game, id: TABLE, kind: TABLE, version: FORMAT_VERSION, revision: 1 };
  await share("our readings", [{ ...sheet, values: { readings: chosen(shelf) } }]);
}

/**
 * @param {Shelf} shelf
 * @returns {string[]}
 */
function chosen(shelf) {
  const readings = shelf.sheets.get(TABLE)?.values.readings;
  return Array.isArray(readings) ? readings : [];
}
