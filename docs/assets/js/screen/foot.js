/** The foot of a play screen: the main button, and what stands beside it. */

import { button, el } from "../ui/dom.js";
import { fill } from "./layout.js";

/** @import {Screen} from "../messages.js" */

/**
 * @typedef {object} Beside
 * @property {"pieces" | "result" | "owed"} over What stands over the foot.
 * @property {string} rule The action whose rule the ? opens.
 */

export class Foot {
  #beside = el("div");
  /** The evening draws in it. */
  onward = el("div", { class: "screen-onward" });

  /** @param {{go: () => void, more: () => void, back: () => void, rule: (action: string) => HTMLElement | undefined}} hands */
  constructor(hands) {
    this.hands = hands;
    // The main button stays in the page, so that a thumb or the keyboard can press it again.
    this.go = button("", hands.go, { class: "primary", "data-go": true });
    this.element = el("div", { class: "screen-foot" }, this.#beside, this.onward, this.go);
  }

  /**
   * @param {Screen | null} screen
   * @param {{chance: boolean, real: boolean, filled: boolean}} look
   */
  drawMain(screen, look) {
    const { go } = this;
    const { label = "Starting the dice…", throws = false } = screen?.go ?? {};
    const [chance, real] = [
      (look.chance && screen?.chance) || "",
      look.real && throws && !screen?.blocked,
    ];
    go.toggleAttribute("data-blocked", Boolean(screen?.blocked));
    go.classList.toggle("primary", look.filled && !screen?.blocked);
    // A blocked button still answers, with its reason, though it may have been resting till now.
    if (screen?.blocked) go.ariaDisabled = null;
    fill(go, [label, chance, real], () => [
      el("span", {}, label, real && el("small", {}, " with real dice")),
      el("small", {}, chance && ` ${chance}`),
    ]);
  }

  /** @param {Beside} beside */
  drawBeside({ over, rule }) {
    const { more, back } = this.hands;
    fill(this.#beside, [over, rule], () => [
      over === "pieces"
        ? button("More", more, { "data-more": true, "data-key": "More" })
        : button("Back", back, { "data-back": true, "data-key": "More" }),
      ...[this.hands.rule(rule) ?? []].flat(),
    ]);
  }
}
