/** A pin on every section, table and roller. Pins are saved like sheets, so they export with them. */

import { tableOf } from "../saves/this-phone.js";
import { pinAt } from "../state/commands.js";
import { PINS } from "../state/records.js";
import { all, announce, button } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { pace } from "../ui/pace.js";

/** @import {Table} from "../state/table.js" */

/** @param {HTMLElement} content */
export async function mount(content) {
  const page = content.dataset.pinnable ?? "";
  const table = await tableOf(PINS);
  await pace();
  const pins = all(content, ":scope > :is(h1, h2, h3), .tables[id], .roller[id]").map((part) => {
    const heading = part.matches("h1, h2, h3");
    const name = (heading ? part : part.querySelector("figcaption, strong"))?.textContent ?? "";
    const address = part.matches("h1") ? page : `${page}#${part.id}`;
    const pin = button("", () => toggle(table, address, name), {
      class: "pin tool",
      "aria-label": `Pin ${name}`,
    });
    if (heading) part.after(pin);
    else part.prepend(pin);
    return { pin, address };
  });
  const draw = () => {
    for (const { pin, address } of pins)
      pin.ariaPressed = String(Boolean(pinAt(table.state, address)));
  };
  table.watch(draw, pageSignal());
  draw();
}

/**
 * @param {Table} table
 * @param {string} address
 * @param {string} name
 */
export async function toggle(table, address, name) {
  const { entry } = await table.send({ do: "pin", name, address });
  if (entry) announce(entry.title);
}
