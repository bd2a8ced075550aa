/** A roller: a form that starts an action, and forgets all but what was rolled once it has. */

import { askDisposable } from "../python/python.js";
import { tableOf } from "../saves/this-phone.js";
import { sampleTable } from "../state/scratch.js";
import { same } from "../state/records.js";
import { fieldsOf, readFields, writeField } from "../ui/controls.js";
import { button, one } from "../ui/dom.js";
import { pageSignal } from "../ui/navigation.js";
import { pace } from "../ui/pace.js";
import { ignoreDoubleTaps } from "../ui/taps.js";
import { draftOf, keepDraft } from "../turn/drafts.js";
import { Form } from "../turn/form.js";
import { Pane } from "./pane.js";
import { watchHide } from "../turn/secrets.js";

/** @import {Table} from "../state/table.js" */
/** @import {Ask, State, Values} from "../state/types.js" */

/** @param {HTMLElement} element */
export async function mount(element) {
  const name = element.dataset.roller ?? element.dataset.tracker ?? "";
  const [game, action] = name.split("/");
  ignoreDoubleTaps(element);
  const real = await tableOf(game);
  const table = "sample" in element.dataset ? await sampleTable(real, pageSignal()) : real;
  await pace();
  if (element.isConnected) new Roller(element, table, action).start();
}

class Roller {
  /** The player has changed the form since its last roll. */
  #begun = false;

  /**
   * @param {HTMLElement} element
   * @param {Table} table
   * @param {string} action
   */
  constructor(element, table, action) {
    this.element = element;
    this.table = table;
    this.form = new Form(one(element, "form"), table, action);
    this.submit = one(element, "button[type=submit]");
    this.built = builtValues(this.form);
    this.presets = this.#where(this.built, (field) => "preset" in field.dataset);
    // Rollers that are alike show the same open roll, whichever page they are on.
    this.place = element.dataset.place ?? "";
    this.pane = new Pane(one(element, "output"), table, () => this.place, this.form);
  }

  start() {
    const { form, table, pane } = this;
    const { open } = table.state.head;
    const changed = () =>
      this.#where(form.inputs, (_, name) => !same(form.inputs[name], this.built[name]));
    // An option may have been set, and folded away, before the scripts arrived.
    for (const name of Object.keys(changed())) {
      const field = form.fields.get(name);
      if (field?.closest(".more:not([open])")) writeField(field, this.built[name]);
    }
    const early = changed();
    const draft = draftOf(form, this.place);
    const rolledHere = open?.place === this.place && open.action === form.action;
    const kept = this.#where(rolledHere ? open.kept : {}, (field) => !("acts" in field.dataset));
    form.fill({ ...kept, ...this.presets, ...draft, ...early });
    for (const name of Object.keys(draft))
      form.fields.get(name)?.closest("details")?.setAttribute("open", "");
    if (table.state.sheets.size || Object.keys({ ...kept, ...draft, ...early }).length)
      form.refresh();
    form.concealSecrets();
    form.onEdit = (field) => this.#edited(field);
    // What stops the next roll is no news beside one that has just worked.
    form.hushed = () => pane.showsOpenRoll && !this.#begun;
    table.watch((before) => shapesForms(before, table.state) && form.refresh(), pageSignal());
    watchHide(table.game, () => form.concealSecrets());
    form.element.querySelector("details")?.addEventListener("toggle", () => this.#folded());
    // Enter clicks it too. Left to submit, the form would first be combed by the browser's autofill.
    this.submit.addEventListener("click", (event) => {
      event.preventDefault();
      void this.#roll();
    });
    form.element.dataset.live = "yes";
    if (form.element.dataset.waiting) void this.#roll();
  }

  async #roll() {
    const { form, place } = this;
    const command = () => {
      const { action, inputs, typed } = form;
      return /** @type {const} */ ({ do: "start", place, action, inputs, typed });
    };
    const rolled = await this.pane.send(command, form, this.#apart());
    this.element.querySelector("[data-cancel]")?.remove();
    if (!rolled) return;
    this.#begun = false;
    this.#forget((field) => !("keeps" in field.dataset) || "acts" in field.dataset);
  }

  /** @returns {Ask | undefined} For a slow action, a second Python that can be cancelled. */
  #apart() {
    if (!("slow" in this.element.dataset)) return undefined;
    return (op, request, sheets) => {
      const job = askDisposable(op, request, sheets);
      this.element.querySelector("[data-cancel]")?.remove();
      this.submit.after(button("Cancel", job.cancel, { "data-cancel": true }));
      return job.answer.then((answer) => answer ?? { error: { message: "", field: "" } });
    };
  }

  /** @param {HTMLElement} field */
  #edited(field) {
    const { set } = this.form;
    this.#begun = true;
    if (field.dataset.kind === "text") keepDraft(this.form, this.place, set);
    const chosen = set[field.dataset.field ?? ""];
    if ("acts" in field.dataset && (!chosen || this.table.state.sheets.has(chosen)))
      void this.table.send({ do: "sit", sheet: chosen });
  }

  /** Nothing that is folded away may change a result. */
  #folded() {
    const fold = one(this.form.element, "details", HTMLDetailsElement);
    // Secret fields are out of the page under Hide, so each says where it belongs.
    if (!fold.open) this.#forget((field) => "folded" in field.dataset);
  }

  /** @param {(field: HTMLElement) => boolean} forgotten Which fields go back to how they began. */
  #forget(forgotten) {
    const { form } = this;
    const before = form.set;
    form.set = { ...this.#where(before, (field) => !forgotten(field)), ...this.presets };
    for (const [name, field] of form.fields) {
      // A list of sheets waits for Python, or it would flicker.
      const listed = "open" in field.dataset && field.dataset.kind !== "picks";
      if (forgotten(field) && Object.hasOwn(before, name) && (!listed || name in this.presets))
        writeField(field, this.built[name]);
    }
    if (form.realDice instanceof HTMLInputElement) form.realDice.value = form.realDice.defaultValue;
    keepDraft(form, this.place, this.#begun ? form.set : {});
    if (!same(before, form.set)) form.refresh();
  }

  /**
   * @param {Values} values
   * @param {(field: HTMLElement, name: string) => boolean} wanted
   */
  #where(values, wanted) {
    const fields = [...this.form.fields].filter(([name]) => Object.hasOwn(values, name));
    const names = fields.filter(([name, field]) => wanted(field, name)).map(([name]) => name);
    return Object.fromEntries(names.map((name) => [name, values[name]]));
  }
}

/**
 * @param {State} before
 * @param {State} now
 */
function shapesForms(before, now) {
  const parts = (/** @type {State} */ { head }) => [head.seat, head.owed.map(({ id }) => id)];
  return before.sheets !== now.sheets || !same(parts(before), parts(now));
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
