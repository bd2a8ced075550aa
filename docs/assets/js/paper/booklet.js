/**
 * Breaks a booklet into leaves of one size. No browser can yet put a note at the foot of a printed
 * page, or tell the contents which page a heading fell on.
 */

import { all, el, one } from "../ui/dom.js";
import { pace } from "../ui/pace.js";
import { cut, endsInLead } from "./cuts.js";
import { Leaf } from "./leaf.js";
import { whenStyled } from "./styled.js";

/** A chapter starts on a new leaf unless this share of the last one is free. */
const ROOM_FOR_A_CHAPTER = 0.18;
/** It holds the room for a page's number until that is known. */
const UNKNOWN = "00";

/** @param {HTMLElement} booklet */
export async function mount(booklet) {
  const pictures = [...booklet.querySelectorAll("img")].map((picture) => picture.decode());
  const styles = one(document, "#page link", HTMLLinkElement);
  await Promise.allSettled([whenStyled(styles), ...pictures]);
  if (!booklet.isConnected) return;
  // A long book takes seconds, so it gives way between leaves. A printer cannot wait.
  const work = layOut(booklet);
  const finish = () => Array.from(work);
  addEventListener("beforeprint", finish, true);
  while (booklet.isConnected && !work.next().done) await pace();
  removeEventListener("beforeprint", finish, true);
}

/** @param {HTMLElement} booklet */
function* layOut(booklet) {
  const notes = new Map(all(booklet, ".endnotes p").map((note) => [note.dataset.ruling, note]));
  booklet.querySelector(".endnotes")?.remove();
  for (const link of all(booklet, ".see, .leaders a")) link.append(pageNumber(link, UNKNOWN));
  const blocks = [...booklet.children];
  booklet.replaceChildren();
  booklet.dataset.leaves = "";
  while (blocks.length) {
    fillLeaf(new Leaf(booklet, notes), blocks);
    yield;
  }
  numberLinks(booklet);
  renameLinks("href", "data-href");
  // A narrow screen shows the leaves smaller, and not laid out anew.
  const { offsetWidth } = one(booklet, ".leaf");
  const fit = () =>
    booklet.style.setProperty("--fit", String((booklet.clientWidth - 2) / offsetWidth));
  fit();
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(booklet);
}

// On a screen, a leaf's links would be too small to tap. A PDF gets them back.
addEventListener("beforeprint", () => renameLinks("data-href", "href"));
addEventListener("afterprint", () => renameLinks("href", "data-href"));

/**
 * @param {string} from
 * @param {string} to
 */
function renameLinks(from, to) {
  for (const link of all(document, `.leaf a[${from}]`)) {
    link.setAttribute(to, link.getAttribute(from) ?? "");
    link.removeAttribute(from);
  }
}

/**
 * @param {Leaf} leaf
 * @param {Element[]} blocks It takes as many as it can from the front.
 */
function fillLeaf(leaf, blocks) {
  const fits = () => leaf.fits();
  for (let block; (block = blocks.shift());) {
    const first = !leaf.hasText;
    const cramped = block.matches("h2") && leaf.room() < ROOM_FOR_A_CHAPTER;
    const onCover = block.matches("[data-first]") && leaf.text.querySelector(".cover");
    leaf.text.append(block);
    if (fits() && (first || !(cramped || onCover))) continue;
    const rest = cut(block, fits, "between parts") ?? (first ? cut(block, fits, "anywhere") : null);
    if (rest) blocks.unshift(rest);
    else if (first) leaf.grow();
    else blocks.unshift(...takeBack(block));
    break;
  }
  leaf.setNotes();
}

/**
 * Take a block off its leaf, with any heading or sentence that leads into it.
 * @param {Element} block
 */
function takeBack(block) {
  const taken = [block];
  let lead = block.previousElementSibling;
  // Something must stay, or the same leaf would be filled for ever.
  while (lead?.previousElementSibling && (endsInLead(lead) || opensSection(lead))) {
    taken.unshift(lead);
    lead = lead.previousElementSibling;
  }
  for (const each of taken) each.remove();
  return taken;
}

/** @param {Element} part Whether it is all that a section has before its list or table. */
function opensSection(part) {
  return part.matches(":is(h3, h4) + p:has(+ :is(figure, table, ol, ul, div):last-child)");
}

/** @param {HTMLElement} booklet */
function numberLinks(booklet) {
  for (const link of all(booklet, "a:has(> .page-number)")) {
    const target = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    const page = target?.closest(".leaf")?.getAttribute("data-page") ?? "";
    one(link, ".page-number").replaceWith(pageNumber(link, page));
  }
}

/**
 * @param {Element} link
 * @param {string} page
 */
function pageNumber(link, page) {
  const words = link.closest(".leaders") ? page : ` (p.\u00a0${page})`;
  return el("span", { class: "page-number" }, words);
}
