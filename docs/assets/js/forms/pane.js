/** Where commands are sent from, and the open roll and the owed steps are drawn. It remembers nothing. */

import { lastUndoable } from "../state/log.js";
import { drawChoices } from "../turn/choices.js";
import { drawFaces } from "../turn/faces.js";
import { undo } from "../turn/log.js";
import { presentResult } from "../turn/present.js";
import { drawHead, drawRulings, drawWorking, inWords } from "../turn/result.js";
import { isHidden, watchHide, withoutSecrets } from "../turn/secrets.js";
import { Sender, usesRealDice } from "../turn/sender.js";
import { button, el } from "../ui/dom.js";
import { copyText } from "../ui/files.js";
import { pageSignal } from "../ui/navigation.js";
import { ruleAddress } from "../ui/site.js";

/** @import {Fault, OpenRoll} from "../messages.js" */
/** @import {Command} from "../state/commands.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Ask} from "../state/types.js" */
/** @import {Form} from "../turn/form.js" */

/** @typedef {Pick<Form, "element" | "problem" | "complain">} Host What waits, and shows a refusal. */

/** @type {Set<Pane>} */
const panes = new Set();

export class Pane {
  #drawnRoll = "";
  #drawnChoices = "";
  #choices = el("div", { class: "choices" });

  /**
   * @param {HTMLElement} output
   * @param {Table} table
   * @param {() => string} place It shows the open roll if that was made here.
   * @param {Host} host
   */
  constructor(output, table, place, host) {
    this.output = output;
    this.table = table;
    this.place = place;
    this.host = host;
    this.sender = new Sender(host.element, table, {
      place,
      // Whoever began with real dice goes on with them.
      real: () => usesRealDice() || Boolean(this.showsOpenRoll && table.state.head.open?.real),
      answered: (done, error) => this.#answered(done, error),
    });
    this.undo = button("Undo", () => undo(table), { class: "quiet" });
    panes.add(this);
    pageSignal().addEventListener("abort", () => panes.delete(this));
    table.watch(() => this.draw(), pageSignal());
    watchHide(table.game, () => this.draw());
    for (const pane of table.state.head.owed.length ? panes : [this]) pane.draw();
  }

  get showsOpenRoll() {
    return this.table.state.head.open?.place === this.place();
  }

  /** Owed steps stand with the open roll or, if that is not on this page, in its first pane. */
  get #showsOwedSteps() {
    if (!this.table.state.head.owed.length) return false;
    const others = [...panes].filter((pane) => pane.table === this.table && pane !== this);
    const follows = (/** @type {Pane} */ { output }) =>
      output.compareDocumentPosition(this.output) & Node.DOCUMENT_POSITION_FOLLOWING;
    return !others.some((pane) => pane.output.isConnected && (pane.showsOpenRoll || follows(pane)));
  }

  /**
   * Send a command, unless one from here is still on its way.
   * @param {() => Command} command Read only when the form has caught up with what was just changed.
   * @param {Form} [form] The form that it comes from.
   * @param {Ask} [apart]
   * @returns {Promise<boolean>} Whether it was done.
   */
  async send(command, form, apart) {
    const { done } = await this.sender.send(async () => {
      delete this.output.dataset.outcome;
      await form?.settled;
      return form?.blocked ? undefined : command();
    }, apart);
    if (!done && form?.blocked) this.#complain({ message: form.blocked }, true);
    return Boolean(done);
  }

  /**
   * @param {Command | null} done
   * @param {Fault} [error]
   */
  #answered(done, error) {
    this.draw();
    // An offer's form shows its own refusal.
    if (!document.querySelector(".asking")) this.#complain(error ?? null);
    if (done?.do === "start" || done?.do === "choose") this.present();
  }

  /**
   * @param {{message: string} | null} error
   * @param {boolean} [quietly]
   */
  #complain(error, quietly) {
    this.host.complain(error, quietly);
    if (error) this.host.problem.scrollIntoView({ block: "nearest" });
  }

  /** Tell of the open roll, which has just been made here. */
  present() {
    const { open } = this.table.state.head;
    if (!open || !this.showsOpenRoll) return;
    presentResult(open, this.output);
    const head = this.output.firstElementChild;
    if (!document.activeElement?.matches("[type=submit], [data-step]"))
      requestAnimationFrame(() => head?.scrollIntoView({ block: "nearest" }));
  }

  draw() {
    const { output, table } = this;
    const open = this.showsOpenRoll ? table.state.head.open : null;
    const hidden = isHidden(table.game);
    const owing = this.#showsOwedSteps && !hidden;
    const hadFocus = output.contains(document.activeElement);
    if (open && !this.sender.busy) output.dataset.outcome = open.outcome;
    else delete output.dataset.outcome;
    if (open) this.undo.hidden = open.id !== lastUndoable(table.state.log)?.id;
    const drawn = open ? `${open.id} ${hidden}` : owing ? "owing" : "";
    if (drawn !== this.#drawnRoll) {
      this.#drawnRoll = drawn;
      this.#drawnChoices = "";
      this.#choices.replaceChildren();
      output.replaceChildren(...(open ? this.#parts(open, hidden) : owing ? [this.#choices] : []));
    }
    if (!hidden && (open || owing)) this.#drawChoices(open);
    if (hadFocus && !output.contains(document.activeElement)) this.#refocus();
  }

  /** @param {OpenRoll | null} open */
  #drawChoices(open) {
    const [{ sender }, legal] = [this, this.table.knownChoices];
    this.output.toggleAttribute("data-updating", !legal);
    if (!legal) {
      void this.table.choices().then(() => {
        this.output.removeAttribute("data-updating");
        this.draw();
      });
      return;
    }
    const [{ reading }, offers] = [sender, open ? legal.offers : []];
    const shown = JSON.stringify(reading ?? [offers, legal.owed, legal.waiting]);
    if (this.#drawnChoices === shown) return;
    this.#drawnChoices = shown;
    const more = legal.waiting ? [el("p", {}, `${legal.waiting} more to do after these.`)] : [];
    this.#choices.replaceChildren(
      ...(reading
        ? drawFaces(reading, sender)
        : [...drawChoices(sender, offers, legal.owed, open?.id), ...more]),
    );
  }

  /**
   * @param {OpenRoll} open
   * @param {boolean} hidden Hide is on.
   */
  #parts(open, hidden) {
    const { game } = this.table;
    const told = hidden ? withoutSecrets(open.told) : open.told;
    const copy = button(
      "Copy",
      () => copyText(inWords(withoutSecrets(open.told), open.grid), copy),
      {
        class: "quiet",
      },
    );
    const rule = el("a", { href: ruleAddress(game, open.at) }, "Read the rule");
    const foot = el("div", { class: "result-foot" }, rule, copy, this.undo);
    if (hidden) return [drawHead(told), drawWorking(told), foot];
    const rulings = drawRulings(game, open.rulings);
    const top = [drawHead(told, open.tone), drawWorking(told, open.grid)];
    const say = open.say ? [el("p", {}, "Say: ", el("strong", {}, open.say))] : [];
    return [...top, ...say, this.#choices, ...(rulings ? [rulings] : []), foot];
  }

  /** The focused button was drawn away, so the keyboard goes on from the top of the result. */
  #refocus() {
    const next = this.output.firstElementChild ?? this.host.element.querySelector("[type=submit]");
    const target = next instanceof HTMLElement ? next : this.host.element;
    if (!target.matches("button")) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
}
