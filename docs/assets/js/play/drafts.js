/** Keeps what was typed into a roller, and who is playing, across pages and reloads. */

import { fieldsOf, offers, readField, readFields, writeField } from "../ui/controls.js";
import { same } from "../saves/database.js";
import { pageSignal } from "../ui/navigation.js";
import { recall, remember, watchPreference } from "../ui/preferences.js";

/** @import {Form} from "./form.js" */
/** @import {Shelf} from "../state/store.js" */
/** @import {Values} from "../state/types.js" */

export const WHO = "who";
const MOST_REMEMBERED = 10;

/**
 * Make a sheet the one that a game's rollers start from.
 * @param {string} game
 * @param {string} id
 */
export function playAs(game, id) {
  const others = recentSheets(game).filter((each) => each !== id);
  remember(`who:${game}`, [id, ...others].slice(0, MOST_REMEMBERED));
}

/**
 * Set a list of sheets to the one most recently played.
 * @param {HTMLElement} who
 * @param {Shelf} shelf
 * @returns {boolean} Whether that changed it.
 */
export function choosePlayer(who, shelf) {
  const id = recentSheets(shelf.game).find((each) => offers(who, each));
  if (id === undefined || id === readField(who)) return false;
  writeField(who, id, shelf);
  return true;
}

/**
 * Restore a form's draft, and keep it from now on.
 * @param {Form} form
 * @param {string} place
 * @param {Values} presets
 * @returns {boolean} Whether the form now differs from the one that was built.
 */
export function keepDraft(form, place, presets) {
  const { shelf, fields } = form;
  const who = WHO in presets ? undefined : fields.get(WHO);
  const built = builtValues(form);
  const edited = () =>
    Object.entries(form.inputs).filter(([name, value]) => !same(value, built[name]));
  const count = () => {
    const folded = edited().filter(([name]) =>
      fields.get(name)?.matches("details .field:not([data-filled])"),
    );
    form.element.querySelector("summary")?.setAttribute("data-count", String(folded.length));
  };
  const followWho = () => who && choosePlayer(who, shelf);

  const typedEarly = new Set(edited().map(([name]) => name));
  for (const [name, value] of Object.entries(recall(`draft:${place}`, {}))) {
    const field = fields.get(name);
    if (field && !typedEarly.has(name)) restore(field, value, form);
  }
  if (!typedEarly.has(WHO)) followWho();
  count();
  form.onEdit = (name) => {
    remember(`draft:${place}`, Object.fromEntries(edited()));
    count();
    if (who && name === WHO) playAs(shelf.game, readField(who));
  };
  watchPreference(`who:${shelf.game}`, () => followWho() && form.refresh(), pageSignal());
  return edited().length > 0;
}

/** @param {string} game */
function recentSheets(game) {
  return recall(`who:${game}`, /** @type {string[]} */ ([]));
}

/**
 * The values in the page's HTML, whatever was typed before the scripts arrived.
 * @param {Form} form
 */
function builtValues(form) {
  const copy = /** @type {HTMLFormElement} */ (form.element.cloneNode(true));
  copy.reset();
  return readFields(fieldsOf(copy));
}

/**
 * Choices that depend on a sheet are not on the page yet. They stand in until Python draws them.
 * @param {HTMLElement} field
 * @param {any} value
 * @param {Form} form
 */
function restore(field, value, form) {
  const { kind, open } = field.dataset;
  const known = [...field.querySelectorAll("[value]")].map((each) => each.getAttribute("value"));
  const absent = open === undefined ? [] : [value].flat().filter((each) => !known.includes(each));
  for (const each of absent) {
    const standIn = document.createElement(kind === "picks" ? "input" : "option");
    standIn.setAttribute("type", "checkbox");
    standIn.setAttribute("value", each);
    standIn.hidden = true;
    field.querySelector("select, fieldset")?.append(standIn);
  }
  writeField(field, value, form.shelf);
}
