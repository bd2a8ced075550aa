/** Half-typed text, the one thing that a form remembers. */

import { same } from "../state/records.js";
import { recall, remember } from "../ui/preferences.js";

/** @import {Values} from "../state/types.js" */
/** @import {Form} from "./form.js" */

/**
 * @param {Form} form
 * @param {string} place
 * @returns {Values} What was typed there, and never used.
 */
export function draftOf(form, place) {
  return texts(form, recall(`draft:${place}`, {}));
}

/**
 * @param {Form} form
 * @param {string} place
 * @param {Values} values
 */
export function keepDraft(form, place, values) {
  const [name, draft] = [`draft:${place}`, texts(form, values)];
  if (!same(draft, recall(name, {}))) remember(name, draft);
}

/**
 * @param {Form} form
 * @param {Values} values
 */
function texts({ fields }, values) {
  const typed = Object.entries(values).filter(
    ([name]) => fields.get(name)?.dataset.kind === "text",
  );
  return Object.fromEntries(typed);
}
