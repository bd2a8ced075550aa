/** Where a block that is too long for its leaf may be cut in two. */

/** @typedef {"between parts" | "anywhere"} Where */

const HEADING = "h2, h3, h4, h5, h6";
const LEAD = `${HEADING}, figcaption, dt, .admonition-title`;
/** These stay whole, unless a whole leaf is too small for them. */
const WHOLE =
  "tr, li, .admonition, .record, .worked, .index, svg, figure:not(:has(tbody > :nth-child(11)))";
/** Of a list or a table, on either side of a cut. */
const FEWEST_ROWS = 2;

/** @param {Element} part */
export function isHeading(part) {
  return part.matches(HEADING);
}

/** @param {Element} part Whether it leads into what follows, and so must not end a leaf. */
export function endsInLead(part) {
  const words = part.textContent.trim();
  const label = part.matches("p") && words === part.querySelector("strong")?.textContent;
  return part.matches(LEAD) || label || words.endsWith(":");
}

/**
 * Leave as much of a block in its place as fits, and return the rest. Null if none of it fits.
 * @param {Element} block
 * @param {() => boolean} fits
 * @param {Where} where
 */
export function cut(block, fits, where) {
  let [best, low, high] = [-1, 0, placesIn(block, where).length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const trial = /** @type {Element} */ (block.cloneNode(true));
    split(trial, placesIn(trial, where)[middle]);
    block.replaceWith(trial);
    if (fits()) [best, low] = [middle, middle + 1];
    else high = middle - 1;
    trial.replaceWith(block);
  }
  return best < 0 ? null : split(block, placesIn(block, where)[best]);
}

/**
 * @param {Element} block
 * @param {Where} where
 * @returns {[Node, number][]} In order, each as a range's start.
 */
function placesIn(block, where) {
  /** @type {[Node, number][]} */
  const places = [];
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = /** @type {Element} */ (node.parentElement);
    if (parent.closest(where === "anywhere" ? "tr, svg, .leaders li" : WHOLE)) continue;
    if (node instanceof Element && mayStartLeaf(node, where))
      places.push([parent, [...parent.childNodes].indexOf(node)]);
    else if (node instanceof Text && where === "anywhere" && !parent.closest(LEAD))
      for (const { index } of node.data.matchAll(/\S[\s。](?=\S)/g)) places.push([node, index + 2]);
  }
  return places;
}

/**
 * @param {Element} part
 * @param {Where} where
 */
function mayStartLeaf(part, where) {
  const before = part.previousElementSibling;
  if (!before || endsInLead(before)) return false;
  if (part.matches("tr, li") && where === "between parts") {
    const rows = [...(part.parentElement?.children ?? [])];
    return Math.min(rows.indexOf(part), rows.length - rows.indexOf(part)) >= FEWEST_ROWS;
  }
  return part.matches(`${HEADING}, p, li, dt, tr, div, figure, ul, ol, img`);
}

/**
 * The rest keeps its table's head, and its list's count.
 * @param {Element} block
 * @param {[Node, number]} place
 */
function split(block, [node, offset]) {
  const range = new Range();
  range.setStart(node, offset);
  range.setEnd(block, block.childNodes.length);
  const rest = /** @type {Element} */ (block.cloneNode());
  rest.append(range.extractContents());
  carryOver(block, rest, node);
  return rest;
}

/**
 * @param {Element} half One of the elements around the cut.
 * @param {Element} rest Its other half.
 * @param {Node} inmost
 */
function carryOver(half, rest, inmost) {
  const [inner, innerRest] = [half.lastElementChild, rest.firstElementChild];
  const goesOn = half !== inmost && inner?.contains(inmost);
  rest.removeAttribute("id");
  if (half instanceof HTMLOListElement)
    rest.setAttribute("start", String(half.start + half.childElementCount - (goesOn ? 1 : 0)));
  if (half instanceof HTMLTableElement && half.tHead) rest.prepend(half.tHead.cloneNode(true));
  if (goesOn && inner && innerRest) carryOver(inner, innerRest, inmost);
}
