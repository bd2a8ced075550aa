/** A roller: its form, its latest result, and the choices that follow. */

import { announce, button, el, one } from "../ui/dom.js";
import { keepDraft } from "./drafts.js";
import { copyText } from "../ui/files.js";
import { Form } from "./form.js";
import { lastUndoable, undo } from "../state/history.js";
import { pageSignal } from "../ui/navigation.js";
import { drawOffers } from "./offers.js";
import { pace } from "../ui/pace.js";
import { play } from "../state/plays.js";
import { diceInWords, drawHead, drawRulings, drawWorking, inWords } from "./result.js";
import { ruleAddress } from "../ui/site.js";
import { shelfOf } from "../state/store.js";
import { inTableView, watchTableView, withoutSecrets } from "./table-view.js";
import { ignoreDoubleTaps } from "../ui/taps.js";

/** @import {Step} from "./offers.js" */
/** @import {Shelf} from "../state/store.js" */
/** @import {Entry} from "../state/types.js" */

const NOTICEABLE_MS = 150;

/** @param {HTMLElement} element */
export async function mount(element) {
  const name = element.dataset.roller ?? element.dataset.tracker ?? "";
  const [game, action] = name.split("/");
  ignoreDoubleTaps(element);
  const shelf = await shelfOf(game);
  await pace();
  if (element.isConnected) new Roller(element, shelf, action).start();
}

class Roller {
  /** @type {Entry | undefined} */
  #shown;
  #busy = false;

  /**
   * @param {HTMLElement} element
   * @param {Shelf} shelf
   * @param {string} action
   */
  constructor(element, shelf, action) {
    this.element = element;
    this.shelf = shelf;
    this.form = new Form(one(element, "form"), shelf, action);
    this.output = one(element, "output");
    this.submit = one(element, "button[type=submit]");
    this.presets = JSON.parse(element.dataset.presets ?? "{}");
    // Rollers that are alike share their draft and their result, whichever page they are on.
    this.place = `${shelf.game}/${action}?${new URLSearchParams(this.presets)}`;
    this.undo = button("Undo", () => this.#keepingFocus(() => undo(shelf)), { class: "quiet" });
  }

  start() {
    const { form, shelf } = this;
    if (keepDraft(form, this.place, this.presets) || shelf.sheets.size) form.refresh();
    form.concealSecrets();
    this.#draw();
    shelf.watch((changed) => {
      this.#draw();
      if (changed?.size === 0) return;
      form.listSheets();
      form.refresh();
    }, pageSignal());
    watchTableView(shelf.game, () => {
      form.concealSecrets();
      this.#shown = undefined;
      this.#draw();
    });
    const roll = () =>
      this.#take(() => ({ action: form.action, inputs: form.inputs, typed: form.typed }), form);
    // Enter clicks it too. Left to submit, the form would first be combed by the browser's autofill.
    this.submit.addEventListener("click", (event) => {
      event.preventDefault();
      void roll();
    });
    form.element.dataset.live = "yes";
    if (form.element.dataset.waiting) void roll();
  }

  /**
   * @param {() => Step} step Read only when the form has caught up with what was just changed.
   * @param {Form} [form] The form that it comes from.
   */
  async #take(step, form) {
    if (this.#busy) return;
    const { dataset } = this.form.element;
    this.#busy = true;
    dataset.waiting = document.documentElement.dataset.python === "ready" ? "short" : "long";
    // Showing every wait would draw a frame that the answer then has to queue behind.
    const noticed = setTimeout(() => (dataset.waiting = "long"), NOTICEABLE_MS);
    delete this.output.dataset.outcome;
    await form?.settled;
    const cancellable = "slow" in this.element.dataset ? this.#offerCancel.bind(this) : undefined;
    const { entry, error } = await play(this.shelf, { ...step(), place: this.place, cancellable });
    this.#busy = false;
    clearTimeout(noticed);
    delete dataset.waiting;
    this.element.querySelector("[data-cancel]")?.remove();
    if (error || !entry || form !== this.form || !("updating" in dataset))
      (form ?? this.form).complain(error ?? null);
    this.#draw();
    if (entry) this.#present(entry);
    else if (error) (form ?? this.form).problem.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => void} cancel */
  #offerCancel(cancel) {
    this.submit.after(button("Cancel", cancel, { "data-cancel": true }));
  }

  /** @param {Entry} entry */
  #present(entry) {
    const { realDice } = this.form;
    if (realDice instanceof HTMLInputElement) realDice.value = realDice.defaultValue;
    // A screen reader speaks to the whole table, so it says a secret only when asked to read on.
    const { title, headline, dice } = withoutSecrets(entry);
    announce([title, headline, diceInWords(dice)].filter(Boolean).join(". "));
    const head = this.output.firstElementChild;
    head?.classList.add("fresh");
    if (document.activeElement !== this.submit)
      requestAnimationFrame(() => head?.scrollIntoView({ block: "nearest" }));
  }

  #draw() {
    const entry = this.shelf.log.findLast((each) => each.local?.play?.place === this.place);
    const outcome = entry?.local?.play?.outcome;
    if (outcome !== undefined && !this.#busy) this.output.dataset.outcome = outcome;
    else delete this.output.dataset.outcome;
    this.undo.hidden = entry !== lastUndoable(this.shelf);
    if (entry?.id === this.#shown?.id) return;
    this.#shown = entry;
    this.#keepingFocus(() => this.output.replaceChildren(...(entry ? this.#parts(entry) : [])));
  }

  /** @param {Entry} whole */
  #parts(whole) {
    const { game } = this.shelf;
    const entry = inTableView(game) ? withoutSecrets(whole) : whole;
    const open = entry.local?.play;
    const copy = button("Copy", () => copyText(inWords(withoutSecrets(whole)), copy), {
      class: "quiet",
    });
    const rule = el("a", { href: ruleAddress(game, whole.local?.play?.at ?? "") }, "Read the rule");
    const offers = open ? drawOffers(this.shelf, entry, open, this.#take.bind(this)) : [];
    const rulings = open && drawRulings(game, open.rulings);
    const foot = el("div", { class: "result-foot" }, rule, copy, this.undo);
    return [drawHead(entry), drawWorking(entry), ...offers, ...(rulings ? [rulings] : []), foot];
  }

  /**
   * If the focused button is redrawn away, the keyboard goes on from the top of the result.
   * @param {() => void} redraw
   */
  #keepingFocus(redraw) {
    const hadFocus = this.output.contains(document.activeElement);
    redraw();
    if (!hadFocus || this.output.contains(document.activeElement)) return;
    const head = this.output.firstElementChild;
    head?.setAttribute("tabindex", "-1");
    (head instanceof HTMLElement ? head : this.submit).focus({ preventScroll: true });
  }
}
