/** Making and finding elements. Text only ever goes in as text. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes One that is false, null or undefined is left out.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  const parent = element instanceof HTMLTemplateElement ? element.content : element;
  for (const child of children) if (child) parent.append(child);
  return element;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} run
 * @param {Attributes} attributes
 */
export function button(label, run, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", run);
  return element;
}

/**
 * The elements of a `[tag, attributes, ...children]` tree from Python.
 * @param {any} node
 * @returns {HTMLElement}
 */
export function fromTree([tag, attributes, ...children]) {
  const make = (/** @type {any} */ child) => (typeof child === "string" ? child : fromTree(child));
  return el(tag, attributes, ...children.map(make));
}

/**
 * An element that the page is built to have.
 * @template {Element} [Kind=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function one(root, selector, kind) {
  const element = root.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks ${selector}`);
  return /** @type {Kind} */ (element);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Say something to a screen reader, once. A new node makes it repeat an identical result.
 * @param {string} text
 */
export function announce(text) {
  one(document, "#announcer").replaceChildren(el("span", {}, text));
}

/**
 * A modal dialog that removes itself when closed.
 * @param {string} title
 * @param {...Child} children
 */
export function showDialog(title, ...children) {
  const close = button("Close", () => dialog.close(), { class: "quiet" });
  const top = el("div", { class: "dialog-top" }, el("h2", {}, title), close);
  const dialog = el(
    "dialog",
    { class: "dialog md-typeset", "aria-label": title },
    top,
    ...children,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
