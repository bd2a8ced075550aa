/** Facts about the site and the page in view. It also loads under Node, where there is no page. */

export const ROOT = new URL("../../", import.meta.url);

/** What starts the name of all that this site stores. The head's first script works it out. */
export const STORAGE = globalThis.document?.documentElement.dataset.storage ?? "";

/** itch.io refuses the address of a folder, and moves the site at each upload. */
export const ON_ITCH = globalThis.document?.documentElement.dataset.itch !== undefined;

/**
 * A page's address in the form that this site's host answers.
 * @param {string | URL} page From the site's root, unless it is whole.
 */
export function pageAddress(page) {
  const address = new URL(page, ROOT);
  if (ON_ITCH && address.pathname.endsWith("/")) address.pathname += "index.html";
  return address;
}

/** @param {URL} address Its anchor may be in any script. */
export function anchorOf(address) {
  try {
    return decodeURIComponent(address.hash.slice(1));
  } catch {
    return address.hash.slice(1);
  }
}

export function siteName() {
  return document.querySelector("meta[name=application-name]")?.getAttribute("content") ?? "";
}

/** The id of the game being read, or "". */
export function currentGame() {
  return document.documentElement.dataset.game ?? "";
}

export function savingData() {
  return /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData;
}

/** Every game's title, by its id. */
export function gameTitles() {
  const items = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("#contents [data-game]")
  );
  return new Map([...items].map((item) => [item.dataset.game ?? "", item.textContent.trim()]));
}

/**
 * The address of a "page#anchor" of a game.
 * @param {string} game
 * @param {string} at
 */
export function ruleAddress(game, at) {
  const [page, anchor] = at.split("#");
  const folder = page && page !== "index" ? `${page}/` : "";
  return pageAddress(`${game}/${folder}${anchor ? `#${anchor}` : ""}`).href;
}
