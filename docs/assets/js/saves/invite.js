/** Showing an invite to a table, and opening one. */

import { ask } from "../python/python.js";
import { companyOf, setCompany, strangers } from "../state/company.js";
import { alreadyAt, driftFrom, inviteTo, join, namesIn, playedAt } from "../state/invites.js";
import { distinctNames } from "../state/records.js";
import { nameOf } from "../state/shelf.js";
import { button, el, showDialog } from "../ui/dom.js";
import { pageSignal, visit } from "../ui/navigation.js";
import { gameTitles, ruleAddress } from "../ui/site.js";
import { differenceInWords } from "./import.js";
import { drawWayToApp, packed, showLink } from "./share.js";
import { tableOf, thisPhone, useTable } from "./this-phone.js";

/** @import {Invite, Shown} from "../messages.js" */
/** @import {Public} from "../state/invites.js" */
/** @import {Table} from "../state/table.js" */
/** @import {Sheet} from "../state/types.js" */

/** @typedef {(bringing?: Sheet) => Promise<void>} Accept */

export const INVITE_MARK = "#invite=";
const UNREAD = "This browser's storage could not be read.";

/**
 * @param {Table} table
 * @param {Public} allowed
 */
export async function showInvite(table, allowed) {
  const fragment = await packed(await inviteTo(table, allowed));
  await showLink(
    "Invite a player",
    ruleAddress(table.game, "table") + INVITE_MARK + fragment,
    "It holds the table's name, rulings, house rules, names and shared trackers, and no secrets. " +
      "A phone that has stored this site needs no signal to open it.",
  );
}

/**
 * Nothing is stored until the player agrees.
 * @param {string} link An invite's address, or only its fragment.
 */
export async function openInvite(link) {
  const body = el("div", { class: "invite", "data-invite": true, "aria-live": "polite" });
  body.append(el("p", {}, "Reading the invite…"));
  const [dialog, page] = [showDialog("You are invited", body), pageSignal()];
  const openedAt = location.href;
  page.addEventListener("abort", () => dialog.close());
  // The link stays in the address until it has been dealt with, so that a reload keeps it.
  const forget = () =>
    location.href === openedAt && history.replaceState(null, "", location.pathname);
  dialog.addEventListener("close", forget);
  const refuse = (/** @type {string} */ reason) =>
    body.replaceChildren(el("p", { class: "problem" }, `${reason} Nothing was changed.`));

  const invite = await ask("saves.invite", { link: link.split(INVITE_MARK)[1]?.trim() ?? "" });
  if (invite.error) return refuse(invite.error.message);
  const phone = await thisPhone();
  let me = "";
  /** @type {Accept} */
  const accept = async (bringing) => {
    body.inert = true;
    const table = await join(phone, invite, { me, bringing }).catch(() => null);
    body.inert = false;
    if (!table) return refuse(UNREAD);
    useTable(table.game, table.place.id);
    forget();
    return visit(new URL(ruleAddress(table.game, "play")));
  };
  const known = await alreadyAt(phone, invite).catch(() => null);
  if (known === null) return refuse(UNREAD);
  const seated = known?.state.head.seat.some(Boolean);
  const own = seated ? [] : playedAt((await tableOf(invite.game)).state, invite.players);
  const bring = drawCharacters(own, accept);
  const words = own.length ? "Join with a new character" : known ? "Play" : "Join and play";
  const go = button(words, () => accept(), { "data-join": true });
  const drift = known ? await driftFrom(known, invite) : undefined;
  const mend = async () => {
    await known?.send({ do: "align", values: drift?.values ?? {} });
    await accept();
  };
  const menders = drift?.changed.length
    ? [button("Set mine right", mend, { "data-mend": true })]
    : [];
  if (menders.length && !own.length) go.textContent = "Keep mine as they are";
  const likeliest = menders[0] ?? bring[0] ?? go;
  likeliest.classList.add("primary");
  const introduce = (/** @type {string} */ name) => {
    me = name;
    const namesake = own.find(({ values }) => values.name === name);
    // A character by another name may be this player's, or left over from another group.
    if (namesake || !own.length) return accept(namesake);
    for (const each of introductions) each.remove();
    likeliest.before(el("p", {}, "You are ", el("bdi", {}, name), ". Whom will you play?"));
    return likeliest.focus();
  };
  const introductions = known ? [] : drawNames(namesIn(invite), introduce);
  const name = known ? nameOf(known.state) : invite.name.trim() || "Unnamed table";
  body.replaceChildren(
    el("p", { class: "invite-name" }, el("bdi", {}, name)),
    el("p", { class: "aside" }, gameTitles().get(invite.game)),
    ...(known ? drawKnown(known, invite, drift?.changed ?? []) : introductions),
    ...menders,
    ...bring,
    go,
    ...(link === openedAt ? drawWayToApp(link) : []),
  );
  likeliest.focus();
}

/**
 * @param {Sheet[]} own
 * @param {Accept} accept
 */
function drawCharacters(own, accept) {
  const names = distinctNames(own);
  return own.map((bringing) =>
    button(`Join, and bring ${names.get(bringing.id)}`, () => accept(bringing), {
      "data-bring": true,
    }),
  );
}

/**
 * @param {string[]} names
 * @param {(name: string) => unknown} introduce
 */
function drawNames(names, introduce) {
  if (!names.length) return [];
  const buttons = names.map((name) => button(`I’m ${name}`, () => introduce(name)));
  return [
    el("p", {}, "These names are at the table. If one is yours, tap it to join."),
    el("div", { class: "toolbar" }, ...buttons),
  ];
}

/**
 * A later invite may name people who have arrived since.
 * @param {Table} table
 * @param {Invite} invite
 * @param {Shown[]} changed
 */
function drawKnown(table, invite, changed) {
  const adders = strangers(table.state, namesIn(invite)).map((name) => {
    const adder = button(`Add ${name}`, () => {
      const { state } = table;
      void table.send(setCompany(state, [...companyOf(state), ...strangers(state, [name])]));
      adder.textContent = `${name} added`;
    });
    return adder;
  });
  return [
    el("p", {}, `You already have this table${changed.length ? ", but your phone differs:" : "."}`),
    ...(changed.length
      ? [el("ul", {}, ...changed.map((e) => el("li", {}, differenceInWords(e))))]
      : []),
    el("div", { class: "toolbar" }, ...adders),
  ];
}
