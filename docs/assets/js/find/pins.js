/** A pin on every section, table and roller. Pins are saved like sheets, so they export with them. */

import { all, announce, button } from "../ui/dom.js";
import { record } from "../state/history.js";
import { pageSignal } from "../ui/navigation.js";
import { pace } from "../ui/pace.js";
import { ROOT } from "../ui/site.js";
import { newId, shelfOf } from "../state/store.js";

/** @import {Shelf} from "../state/store.js" */

/** Where pins are kept: an id that no game has. */
export const SITE = "site";

/** @param {HTMLElement} content */
export async function mount(content) {
  const page = location.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const shelf = await shelfOf(SITE);
  await pace();
  const pins = all(content, ":scope > :is(h1, h2, h3), .tables[id], .roller[id]").map((part) => {
    const heading = part.matches("h1, h2, h3");
    const name = (heading ? part : part.querySelector("figcaption, strong"))?.textContent ?? "";
    const address = part.matches("h1") ? page : `${page}#${part.id}`;
    const pin = button("", () => toggle(shelf, address, name), {
      class: "pin tool",
      "aria-label": `Pin ${name}`,
    });
    if (heading) part.after(pin);
    else part.prepend(pin);
    return { pin, address };
  });
  const draw = () => {
    for (const { pin, address } of pins) pin.ariaPressed = String(Boolean(pinOf(shelf, address)));
  };
  shelf.watch(draw, pageSignal());
  draw();
}

/**
 * @param {Shelf} shelf
 * @param {string} address
 * @param {string} name
 */
export function toggle(shelf, address, name) {
  const pin = pinOf(shelf, address);
  const after = pin ? null : { kind: "pin", values: { name, address } };
  const title = `${name} ${pin ? "taken off" : "pinned to"} My screen`;
  record(shelf, { title }, { changes: [{ sheet: pin?.id ?? newId(), key: null, after }] });
  announce(title);
}

/**
 * @param {Shelf} shelf
 * @param {string} address
 */
function pinOf(shelf, address) {
  return [...shelf.sheets.values()].find((pin) => pin.values.address === address);
}
