// A GM's own prep is kept, undone and moved like everything else, and reaches no player.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { LONGEST_HOUSE_RULES, LONGEST_PAGE, Pages } from "../../docs/assets/js/prep/pages.js";
import { searchPrep } from "../../docs/assets/js/prep/search.js";
import { looseSheets } from "../../docs/assets/js/state/backup.js";
import { driftFrom, inviteTo, join } from "../../docs/assets/js/state/invites.js";
import { HOUSE_RULES, PREP } from "../../docs/assets/js/state/records.js";
import { ask, Device } from "./harness.mjs";

const GAME = "bastard";
const TOLL = "# The Toll\n\nThe gatekeeper is the king’s brother.";
const RULES = "No phones in the dungeon.";

async function opened(device, game = GAME) {
  const tab = device.tab();
  return new Pages(await tab.table(PREP), await tab.table(game));
}

async function prepared(device = new Device("laptop")) {
  const pages = await opened(device);
  pages.write("toll", TOLL);
  pages.write(pages.notes, "Soot owes the Eel.");
  pages.write(HOUSE_RULES, RULES);
  await pages.table.phone.sync();
  return pages;
}

const texts = (pages) => [...pages.sheets.map(({ id }) => id), HOUSE_RULES].map(pages.text, pages);

test("pages outlast a restart, belong to one game, and are no part of its table", async () => {
  const device = new Device();
  await prepared(device);
  const pages = await opened(device);
  assert.deepEqual(texts(pages), ["Soot owes the Eel.", TOLL, RULES]);
  assert.deepEqual(texts(await opened(device, "freebooters")), [""]);
  assert.doesNotMatch(JSON.stringify([pages.table.text, pages.table.state.log]), /Toll|Eel/);
});

test("a run of typing is one undo, and a deleted page comes back", async () => {
  const pages = await prepared();
  for (const more of ["!", "!!", "!!!"]) pages.write("toll", TOLL + more, "run");
  await pages.remove("toll");
  const seen = [pages.text("toll")];
  for (const step of ["undo", "undo", "undo", "undo", "redo", "redo", "redo"]) {
    await pages.store.send({ do: step });
    seen.push(pages.text("toll"));
  }
  assert.deepEqual(seen, ["", `${TOLL}!!!`, TOLL, TOLL, "", TOLL, TOLL, `${TOLL}!!!`]);
});

test("text past the limit is refused and changes nothing, and text at the limit imports", async () => {
  const [pages, phone] = [await prepared(), new Device("phone")];
  const limits = Object.entries({ toll: LONGEST_PAGE, [HOUSE_RULES]: LONGEST_HOUSE_RULES });
  for (const [id, longest] of limits) {
    const before = pages.home(id).state;
    assert.match(pages.write(id, "x".repeat(longest + 1)), /0,001 characters.* holds 100?,000/);
    assert.equal(pages.home(id).state, before);
    assert.equal(pages.write(id, "🎲".repeat(longest)), "");
  }
  await phone.tab().import(looseSheets(pages.luggage));
  assert.deepEqual(texts(await opened(phone)), texts(pages));
});

test("one file takes it all to another device, and so does a backup", async () => {
  const pages = await prepared();
  for (const [file, device] of [
    [looseSheets(pages.luggage), new Device("phone")],
    [(await pages.table.phone.backup())[0], new Device("laptop")],
  ]) {
    await device.tab().import(file);
    assert.deepEqual(texts(await opened(device)), texts(pages));
  }
});

test("an invite carries the house rules and no page, and a later one sets them right", async () => {
  const [pages, player] = [await prepared(), new Device("player").tab()];
  const invited = async () => {
    const file = JSON.stringify(
      await inviteTo(pages.table, { trackers: [HOUSE_RULES], players: [] }),
    );
    assert.doesNotMatch(file, /Toll|Eel/);
    return ask("saves.invite", { link: deflateSync(file).toString("base64url") });
  };
  const theirs = new Pages(await player.table(PREP), await join(player, await invited()));
  assert.deepEqual(texts(theirs), [RULES]);
  pages.write(HOUSE_RULES, "Phones are fine.");
  const { changed, values } = await driftFrom(theirs.table, await invited());
  assert.equal(changed.map(({ field }) => field).join(), "House rules");
  await theirs.table.send({ do: "align", values });
  assert.deepEqual(texts(theirs), ["Phones are fine."]);
});

test("a player who shares the GM's device finds the house rules and no page", async () => {
  const pages = await prepared();
  const found = async (query, hidden = false) =>
    (await searchPrep(pages, query, hidden)).map(({ page }) => page);
  await pages.table.send({ do: "sit", sheet: "table" });
  assert.deepEqual([await found("brothers"), await found("brothers", true)], [["The Toll"], []]);
  await pages.table.send({ do: "add", kind: "character", values: {} });
  assert.deepEqual([await found("brothers"), await found("dungeon")], [[], ["House rules"]]);
});
