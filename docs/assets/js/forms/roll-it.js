/** "Roll it" opens the roller beside a rule, and shuts the one that was open. */

import { tableOf } from "../saves/this-phone.js";
import { all, one } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";

/**
 * @param {HTMLElement} opener
 * @param {(root: ParentNode) => Promise<unknown>} mountParts
 */
export async function mount(opener, mountParts) {
  const roller = /** @type {HTMLElement} */ (opener.parentElement);
  const { place = "" } = roller.dataset;
  const open = async (/** @type {boolean} */ alone) => {
    const others = alone ? all(document, ".roller:not([data-shut], .pinned *)") : [];
    const top = roller.getBoundingClientRect().top;
    for (const other of others) other.dataset.shut = "";
    delete roller.dataset.shut;
    // A roller that has shut above this one must not pull it from under the thumb.
    scrollBy(0, roller.getBoundingClientRect().top - top);
    const held = roller.querySelector(":scope > template");
    if (held instanceof HTMLTemplateElement) held.replaceWith(held.content);
    roller.setAttribute(opener.dataset.opens ?? "", place.split("?")[0]);
    await mountParts(roller.parentElement ?? document);
  };
  opener.addEventListener("click", async () => {
    await open(true);
    one(roller, "button[type=submit]").focus({ preventScroll: true });
    roller.scrollIntoView({ block: "nearest" });
  });
  const named = () => Boolean(roller.id) && location.hash === `#${roller.id}`;
  addEventListener("hashchange", () => named() && open(true), { signal: pageSignal() });
  if (!("shut" in roller.dataset)) return;
  if ("pinned" in roller.dataset) return open(false);
  const { state } = await tableOf(place.split("/")[0]);
  if (location.hash.startsWith("#roller-") ? named() : state.head.open?.place === place)
    await open(true);
}
