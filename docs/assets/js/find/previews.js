/** A linked term's definition, shown in place: on hover, on focus, or on a first tap. */

import { drawDefinition } from "../forms/ruled.js";
import { around, button, el, one } from "../ui/dom.js";

const LINK = "a[data-definition]";
const LEAVE_MS = 200;
const GAP = 8;

/** @type {{link: HTMLElement, card: HTMLElement} | undefined} */
let shown;
let leaving = 0;
let byTouch = false;

export function startPreviews() {
  document.addEventListener("pointerdown", (event) => {
    byTouch = event.pointerType !== "mouse";
    if (!around(event, `${LINK}, .preview`)) hide();
  });
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    const link = around(event, LINK);
    clearTimeout(leaving);
    if (link) show(link);
    else if (!around(event, ".preview") && document.activeElement !== shown?.link)
      leaving = setTimeout(hide, LEAVE_MS);
  });
  document.addEventListener("focusin", (event) => {
    const link = around(event, LINK);
    if (link && !byTouch) show(link);
    else if (!link && !around(event, ".preview")) hide();
  });
  document.addEventListener("keydown", (event) => {
    byTouch = false;
    if (event.key === "Escape") hide();
  });
  document.addEventListener("click", onClick, true);
  document.addEventListener("scroll", place, true);
  document.addEventListener("tableside:page", hide);
  addEventListener("hashchange", hide);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const link = around(event, LINK);
  if (!link || !byTouch) return;
  event.preventDefault();
  if (shown?.link === link) hide();
  else show(link);
}

/** @param {HTMLElement} link */
function show(link) {
  if (shown?.link === link) return;
  hide();
  const { term, definition = "" } = link.dataset;
  const game = link.closest("[data-game]")?.getAttribute("data-game") ?? "";
  const rule = el("a", { href: link.getAttribute("href") }, "Read the rule");
  const card = el(
    "aside",
    {
      class: "preview md-typeset",
      "aria-label": `Definition of ${term}`,
      "data-game": game,
    },
    el(
      "p",
      { id: "preview", role: byTouch && "status" },
      el("strong", {}, `${term}. `),
      ...drawDefinition(game, definition),
    ),
    byTouch && el("div", { class: "result-foot" }, rule, button("Close", hide, { class: "quiet" })),
  );
  link.setAttribute("aria-describedby", "preview");
  document.body.append(card);
  shown = { link, card };
  place();
}

/** Below the link if it fits above the bottom bar, or else above it. */
function place() {
  if (!shown) return;
  const [link, card] = [shown.link.getBoundingClientRect(), shown.card.getBoundingClientRect()];
  const { clientHeight } = document.documentElement;
  const bar = parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom);
  const fitsBelow = link.bottom + GAP + card.height < clientHeight - bar || link.top < card.height;
  shown.card.style.top = `${fitsBelow ? link.bottom + GAP : link.top - GAP - card.height}px`;
  // The page stops short of a notch.
  const { left, right } = one(document, "#page").getBoundingClientRect();
  shown.card.style.left = `${Math.max(left + GAP, Math.min(link.left, right - card.width - GAP))}px`;
}

function hide() {
  shown?.link.removeAttribute("aria-describedby");
  shown?.card.remove();
  shown = undefined;
}
