/** A number's text box: what it spells, where a step takes it, and whether its field takes that. */

/**
 * @param {HTMLInputElement} box
 * @returns {number | string | null} Text that spells no number comes back as it was typed.
 */
export function numberIn({ value }) {
  const text = value.normalize("NFKC").replace(/[−–—]/, "-").trim();
  if (!text) return null;
  return /^[+-]?\d{1,15}$/.test(text) ? Number(text) : value;
}

/** @param {HTMLInputElement} box */
export function fits(box) {
  const { low, high, optional } = box.dataset;
  const value = numberIn(box);
  if (typeof value !== "number") return value === null && optional !== undefined;
  return Number(low) <= value && value <= Number(high);
}

/**
 * @param {HTMLInputElement} box
 * @param {number} step
 */
export function stepped(box, step) {
  const [now, low, high] = [numberIn(box), Number(box.dataset.low), Number(box.dataset.high)];
  const next = (typeof now === "number" ? now : 0) + step;
  return "optional" in box.dataset && next < low ? null : Math.max(low, Math.min(high, next));
}
