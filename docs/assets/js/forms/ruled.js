/** Words that rest on a ruling, which follow the table's choice of reading. */

import { tableOf } from "../saves/this-phone.js";
import { readingsOf } from "../state/commands.js";
import { el } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";

const RULED = /\{\{([A-Z]+-\d+): (.+?)(?: \/\/ (.+?))?\}\}/;

/** @param {HTMLElement} words */
export async function mount(words) {
  await follow(words, words.closest("[data-game]")?.getAttribute("data-game") ?? "");
}

/**
 * A term's definition, in which `{{ID: our reading // the other}}` marks such words.
 * @param {string} game
 * @param {string} definition
 * @returns {(Node | string)[]}
 */
export function drawDefinition(game, definition) {
  const found = RULED.exec(definition);
  if (!found) return [definition];
  const [whole, ruling, ours, other = ours] = found;
  const readings = [el("span", {}, ours), el("span", { hidden: true }, other)];
  const words = el("span", { "data-ruled": ruling }, ...readings);
  void follow(words, game);
  const rest = drawDefinition(game, definition.slice(found.index + whole.length));
  return [definition.slice(0, found.index), words, " (our ruling)", ...rest];
}

/**
 * @param {HTMLElement} words
 * @param {string} game
 */
export async function follow(words, game) {
  const table = await tableOf(game);
  const draw = () => {
    const other = readingsOf(table.state).includes(words.dataset.ruled ?? "");
    words.firstElementChild?.toggleAttribute("hidden", other);
    words.lastElementChild?.toggleAttribute("hidden", !other);
  };
  table.watch(draw, pageSignal());
  draw();
}
