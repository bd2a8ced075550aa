/** The odds lab: up to four questions, asked again at every change. */

import { announce, button, el, one, showDialog } from "../ui/dom.js";
import { copyText } from "../ui/files.js";
import { LETTERS, linkTo, readAddress, writeAddress } from "./address.js";
import { drawFigures } from "./figure.js";
import { BLANK, Question } from "./question.js";
import { pageSignal } from "../ui/navigation.js";
import { ask, askDisposable } from "../python/python.js";

/** @import {Asked, Span, Study} from "./address.js" */
/** @import {Comparison, Sweep} from "../messages.js" */
/** @import {Answer} from "../state/types.js" */

/** @type {Study} */
const FIRST = { questions: [{ subject: "3d6" }, { subject: "4d6kh3" }], sweep: null, view: "" };
const TYPING_PAUSE_MS = 250;
const SECRET = "A link to this question tells its secrets to whoever gets it.";

/** @param {HTMLElement} element */
export function mount(element) {
  new Lab(element).start();
}

class Lab {
  /** @type {Question[]} */
  #questions = [];
  /** @type {Map<string, Sweep>} */
  #sweeps = new Map();
  /** @type {Span | null} The address's sweep, until the questions that offer it have loaded. */
  #wanted = null;
  #view = { name: "", changed: () => this.#keep() };
  #path = location.pathname;
  #asked = 0;
  #pause = 0;
  /** @type {(() => void) | undefined} */
  #cancel;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.cards = el("div", { class: "cards" });
    this.add = button("Compare another", () => this.#another());
    this.sweep = el("select", { name: "sweep" });
    this.from = el("input", { type: "text", name: "from", autocomplete: "off" });
    this.to = el("input", { type: "text", name: "to", autocomplete: "off" });
    const field = (/** @type {string} */ label, /** @type {HTMLElement} */ box) =>
      el("label", {}, el("span", { class: "label" }, label), box);
    this.span = [field("From", this.from), field("To", this.to)];
    this.sweeper = el("div", { class: "lab-sweep" }, field("Sweep", this.sweep), ...this.span);
    this.problem = el("p", { class: "problem", role: "alert" });
    this.status = el("div", { class: "toolbar lab-status" });
    this.figures = el("div", { class: "lab-figures" });
    const copy = button("Copy link", () => this.#copy(copy), { class: "quiet" });
    const toolbar = el("div", { class: "toolbar" }, this.add, copy);
    const asking = el("div", {}, this.cards, toolbar, this.sweeper, this.problem);
    element.append(asking, el("div", {}, this.status, this.figures));
  }

  start() {
    const signal = pageSignal();
    this.sweep.addEventListener("input", () => this.#startSweep());
    this.sweeper.addEventListener("input", () => this.#changed());
    signal.addEventListener("abort", () => this.#giveUp());
    const follow = () => {
      if (location.pathname !== this.#path) return;
      // A jump to a heading is a step of history that asks nothing new.
      const study = readAddress();
      if (study) this.#open(study);
      else this.#keep();
    };
    addEventListener("popstate", follow, { signal });
    this.#open(readAddress() ?? FIRST);
  }

  /** @param {Study} study */
  #open({ questions, sweep, view }) {
    this.#view.name = view;
    this.#wanted = sweep;
    this.#questions = questions.map((each) => this.#question(each));
    this.cards.replaceChildren(...this.#questions.map((each) => each.element));
    this.#rearranged();
    this.#keep();
  }

  #keep() {
    // After Back, the address is another page's before that page has arrived.
    if (location.pathname !== this.#path) return;
    const questions = this.#questions.map((each) => each.asked);
    const onlyDice = this.#questions.every((each) => each.isDice);
    writeAddress(
      { questions, sweep: this.#wanted ?? this.#swept, view: this.#view.name },
      onlyDice,
    );
  }

  /** @param {Asked} asked */
  #question(asked) {
    const { content } = one(this.element, ":scope > template", HTMLTemplateElement);
    const subjects = one(document.importNode(content, true), "select", HTMLSelectElement);
    const remove = (/** @type {Question} */ question) => {
      this.#questions = this.#questions.filter((each) => each !== question);
      question.element.remove();
      this.#rearranged();
      this.add.focus();
    };
    return new Question(subjects, asked, { changed: () => this.#changed(), remove });
  }

  /** A new question starts as a copy of the last, since a comparison usually changes one thing. */
  #another() {
    const question = this.#question(this.#questions[this.#questions.length - 1].asked);
    this.#questions.push(question);
    this.cards.append(question.element);
    this.#rearranged();
    question.subjects.focus();
  }

  #rearranged() {
    const { length } = this.#questions;
    this.#questions.forEach((each, slot) =>
      each.place(slot, LETTERS[slot].toUpperCase(), length === 1),
    );
    this.add.hidden = length === LETTERS.length;
    this.#changed(0);
  }

  #giveUp() {
    this.#asked += 1;
    clearTimeout(this.#pause);
    this.#cancel?.();
  }

  #changed(pause = TYPING_PAUSE_MS) {
    this.#giveUp();
    this.element.dataset.updating = "";
    this.status.replaceChildren(el("span", {}, "Working it out…"));
    this.#pause = setTimeout(() => this.#answer(), pause);
  }

  /** @param {HTMLElement} pressed */
  async #copy(pressed) {
    await Promise.all(this.#questions.map((each) => each.settled()));
    this.#listSweeps();
    const sweep = this.#swept;
    const questions = await Promise.all(this.#questions.map((each) => each.linked(sweep)));
    if (!pressed.isConnected) return;
    const link = linkTo({ questions, sweep, view: this.#view.name });
    if (!questions.some((each) => each.secret)) return copyText(link, pressed);
    const anyway = button("Copy it anyway", () => {
      dialog.close();
      void copyText(link, pressed);
    });
    const dialog = showDialog("This link holds secrets", el("p", {}, SECRET), anyway);
  }

  async #answer() {
    const asked = this.#asked;
    await Promise.all(this.#questions.map((each) => each.settled()));
    if (asked !== this.#asked) return;
    this.#listSweeps();
    this.#keep();
    const request = {
      questions: this.#questions.map((each) => each.request),
      sweep: this.#swept,
    };
    /** @type {Answer<Comparison> | null} */
    let answer = await ask("lab.compare", { ...request, quick: true });
    if (!answer.error && answer.long && asked === this.#asked) {
      const job = askDisposable("lab.compare", request);
      this.#cancel = job.cancel;
      this.status.append(button("Cancel", job.cancel));
      answer = await job.answer;
    }
    if (asked === this.#asked) this.#show(answer);
  }

  /** @param {any} answer Null if it was cancelled. */
  #show(answer) {
    const { error, notes = [], figures = [] } = answer ?? {};
    const hadFocus = this.status.contains(document.activeElement);
    const again = button("Try again", () => this.#changed(0));
    this.status.replaceChildren(...(answer ? [] : [el("span", {}, "Cancelled."), again]));
    if (hadFocus) (answer ? this.sweep : again).focus();
    this.problem.textContent = error?.message ?? "";
    for (const box of [this.from, this.to])
      box.ariaInvalid = error?.field === box.name ? "true" : null;
    this.#questions.forEach((each, slot) => each.show(notes[slot] ?? {}));
    drawFigures(this.figures, figures, this.#view);
    if (figures.length) announce(`Odds ready: ${figures[0].caption}.`);
    delete this.element.dataset.updating;
  }

  /** Offer each input that some question can sweep. */
  #listSweeps() {
    const [chosen, wanted] = [this.sweep.value, this.#wanted];
    this.#sweeps = new Map(
      this.#questions.flatMap((each) => each.sweeps).map((each) => [each.input, each]),
    );
    const options = [...this.#sweeps.values()].map(({ input, label }) => new Option(label, input));
    // Dice with a blank mean nothing until it is swept.
    const none = this.#sweeps.has(BLANK.input) ? [] : [new Option("Nothing", "")];
    this.sweep.replaceChildren(...none, ...options);
    const input = wanted?.input ?? chosen;
    if (this.#sweeps.has(input)) this.sweep.value = input;
    if (this.sweep.value !== chosen || wanted) this.#startSweep();
    if (wanted?.input === this.sweep.value && wanted.from)
      [this.from.value, this.to.value] = [wanted.from, wanted.to];
    this.#wanted = null;
    this.sweeper.hidden = !options.length;
  }

  get #swept() {
    const swept = this.#sweeps.get(this.sweep.value);
    return swept ? { ...swept, from: this.from.value, to: this.to.value } : null;
  }

  #startSweep() {
    const swept = this.#sweeps.get(this.sweep.value);
    for (const each of this.span) each.hidden = !swept;
    [this.from.value, this.to.value] = [String(swept?.from ?? ""), String(swept?.to ?? "")];
  }
}
