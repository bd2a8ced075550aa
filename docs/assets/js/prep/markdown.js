/** Markdown as a tree of `[tag, attributes, ...children]`. HTML in it stays as it was typed. */

/** @import {Token} from "../vendor/markdown-it.js" */

/** @typedef {[string, Record<string, string | number>, ...any[]]} Tree */

/** Python walks the tree by recursion, and the parser drops what lies past its own limit. */
const DEEPEST = 24;
const LONGEST_NAME = 60;
const FRONT_MATTER = /^\s*---[ \t]*\n[\w-]+:.*\n(?:.*\n)*?---[ \t]*(?:\n|$)/;
const OWN_PARAGRAPH = /^[*_]{0,2}(?:(cast)|secret)[*_]{0,2}:.*$/gim;

/** Why a text cannot be read, in words for whoever wrote it. */
export class Unreadable extends Error {}

/**
 * The parser is fetched the first time that there is something to read.
 * @param {string} text
 * @returns {Promise<Tree[]>}
 * @throws {Unreadable}
 */
export async function parsed(text) {
  if (!text.trim()) return [];
  const { default: MarkdownIt } = await import("../vendor/markdown-it.js").catch(() => {
    throw new Unreadable("This cannot be shown until the site has been opened with a connection.");
  });
  const parser = new MarkdownIt({ html: false, maxNesting: DEEPEST + 2 });
  /** @type {Tree} */
  const page = ["", {}];
  grow([page], parser.parse(tidied(text), {}));
  return page.slice(2);
}

/**
 * What a page is called: its first line, without the marks.
 * @param {string} text
 */
export function nameOf(text) {
  const line = tidied(text).match(/^.*[\p{L}\p{N}].*$/mu)?.[0] ?? "";
  const words = line.replace(/\{[:.#].*|[#*_>`|]/g, "").trim();
  return [...words].slice(0, LONGEST_NAME).join("") || "Untitled";
}

/**
 * @param {Tree | string} node
 * @returns {string}
 */
export function wordsIn(node) {
  if (typeof node === "string") return node;
  const inline = ["a", "code", "em", "s", "strong"].includes(node[0]);
  return node.slice(2).map(wordsIn).join("") + (inline ? "" : " ");
}

/**
 * Pasted text comes with other programs' habits, and typed text with few blank lines.
 * @param {string} text
 */
function tidied(text) {
  return text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(FRONT_MATTER, "")
    .replace(OWN_PARAGRAPH, (line, cast) => `\n${line}${cast && !/, *$/.test(line) ? "\n" : ""}`);
}

/**
 * @param {Tree[]} open The elements that have yet to close, the innermost last.
 * @param {Token[]} tokens
 */
function grow(open, tokens) {
  for (const { type, tag, nesting, attrs, content, children, hidden } of tokens) {
    if (open.length > DEEPEST)
      throw new Unreadable(`Lists, quotations and emphasis can lie at most ${DEEPEST} deep.`);
    if (hidden) continue;
    const parent = open[open.length - 1];
    /** @type {Tree} */
    const node = [tag, Object.fromEntries(attrs ?? [])];
    if (nesting < 0) open.pop();
    else if (type === "inline") grow(open, children ?? []);
    // Every line break shows, and a table's cell has no other way to write one.
    else if (type === "text") parent.push(...withBreaks(content.split(/<br ?\/?>/i)));
    else if (tag === "br") parent.push(node, "\n");
    else if (type === "fence" || type === "code_block") parent.push(["pre", {}, content]);
    else {
      parent.push(node);
      if (nesting > 0) open.push(node);
      else if (content) node.push(content);
    }
  }
}

/** @param {string[]} lines */
function withBreaks(lines) {
  return lines.flatMap((line, at) => (at ? [["br", {}], `\n${line}`] : [line]));
}
