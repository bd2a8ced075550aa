import assert from "node:assert/strict";
import { test } from "node:test";

import { distinctNames } from "../../docs/assets/js/state/records.js";
import { ask, Device, seen } from "./harness.mjs";

async function soot(device = new Device(), rules = ask) {
  const tab = device.tab(rules);
  const player = await tab.play("bastard");
  const id = await player.add("character", { name: "Soot", luck: 1, level: 10, brawnz: 7 });
  return { device, tab, player, id };
}

const restarted = (device) => device.tab().play("bastard");

test("a restart brings back the open roll with its faces and choices", async () => {
  const { device, player, id } = await soot();
  await player.roll("challenge", { pool: 3, needed: 2 }, "1 1 4");
  const again = await restarted(device);
  assert.deepEqual(again.faces, [1, 1, 4]);
  await again.take("Spend 1 Luck");
  assert.equal(again.head.open.outcome, "success");
  assert.deepEqual([again.values(id).luck, again.values(id)["brawnz-lost"]], [0, 1]);
});

test("undone faces wait for the side that threw them, whatever it rolls next", async () => {
  const { device, player, id: ada } = await soot();
  const bo = await player.add("character", { name: "Bo", level: 10, brawnz: 7 });
  await player.roll("challenge", { who: ada, pool: 7, needed: 1 });
  const hers = player.faces;
  await player.undo();
  const later = await restarted(device);
  await later.roll("challenge", { who: bo, pool: 7, needed: 1 });
  assert.notDeepEqual(later.faces, hers);
  assert.doesNotMatch(later.head.open.told.steps.join(), /undone/);
  await later.roll("rival", { rival: ada, pool: 7 });
  assert.deepEqual(later.faces, hers);
  assert.match(later.head.open.told.steps.join(), /undone/);
  assert.deepEqual(later.head.held, []);
});

test("dice of other sizes after an undo have the same luck", async () => {
  const player = await new Device().tab().play("freebooters");
  for (let turn = 0; turn < 10; turn++) {
    await player.roll("respond", { forms: "d12,d8", challenge: 1 });
    const halved = player.faces.map((face) => Math.ceil(face / 2));
    await player.undo();
    await player.roll("respond", { forms: "d6,d4", challenge: 1 });
    assert.deepEqual(player.faces, halved);
  }
});

test("real dice are not held, and leave held ones waiting", async () => {
  const { player } = await soot();
  await player.roll("challenge", { pool: 2, needed: 1 });
  await player.undo();
  const { held } = player.head;
  await player.roll("challenge", { pool: 2, needed: 1 }, "4 5");
  await player.undo();
  assert.ok(held.length >= 2);
  assert.deepEqual(player.head.held, held);
});

test("a choice of a roll that has closed does nothing", async () => {
  const { player, id } = await soot();
  await player.roll("challenge", { pool: 2, needed: 2 }, "5 2");
  const [stale] = await player.offers();
  await player.roll("challenge", { pool: 2, needed: 1 }, "5 4");
  const { error } = await player.table.send({ do: "choose", place: "here", ...stale });
  assert.match(error.message, /has gone/);
  assert.equal(player.values(id).luck, 1);
});

test("an edit changes what is legal, and its undo changes it back", async () => {
  const { player, id } = await soot();
  const labels = async () => (await player.offers()).map(({ offer }) => offer.label);
  await player.roll("challenge", { pool: 2, needed: 2 }, "5 2");
  await player.edit(id, "luck", 0);
  assert.ok(!(await labels()).includes("Spend 1 Luck"));
  await player.undo();
  assert.ok((await labels()).includes("Spend 1 Luck"));
});

test("commands wait their turn, but an edit does not wait for Python", async () => {
  const { promise, resolve } = gate();
  const slow = async (...question) => (await promise, ask(...question));
  const { device, player, id } = await soot(new Device(), slow);
  const start = { do: "start", place: "", action: "challenge", inputs: { pool: 1, needed: 1 } };
  const sent = [{ ...start, typed: "6 2" }, { ...start, typed: "1" }, { do: "undo" }].map((each) =>
    player.table.send(each),
  );
  await player.edit(id, "luck", 5);
  assert.equal((await restarted(device)).values(id).luck, 5);
  resolve();
  await Promise.all(sent);
  assert.deepEqual([player.faces, player.values(id).luck], [[6, 2], 6]);
  assert.equal(player.values(id)["brawnz-lost"], undefined);
});

test("keystrokes in one field make one entry and one undo", async () => {
  const { player, id } = await soot();
  for (const name of ["Soo", "So", "Sox"]) await player.edit(id, "name", name, true);
  assert.equal(player.titles.length, 2);
  await player.undo();
  assert.equal(player.values(id).name, "Soot");
});

test("an undo is an entry too, and undos reach past the recent log and a restart", async () => {
  const { device, player, id } = await soot();
  for (let luck = 2; luck <= 150; luck++) await player.edit(id, "luck", luck);
  const again = await restarted(device);
  for (let count = 0; count < 149; count++) await again.undo();
  assert.deepEqual([again.values(id).luck, again.titles], [1, ["Soot added"]]);
  assert.equal((await again.table.whole()).log.length, 1 + 149 * 2);
});

test("a deletion is undone after a restart", async () => {
  const { device, player, id } = await soot();
  const before = seen(player.table.state);
  await player.send({ do: "remove", sheet: id });
  const again = await restarted(device);
  assert.equal(again.values(id), undefined);
  await again.undo();
  assert.deepEqual(seen(again.table.state), before);
});

test("an owed step outlasts other rolls until it is dropped or its sheet goes, which is logged", async () => {
  const device = new Device();
  let player = await device.tab().play("freebooters");
  const flint = await player.add("character", { name: "Flint" });
  await player.roll("respond", { challenge: 9 }, "1 2");
  await player.roll("opening", { who: "", forms: "d6,d6", "foe-forms": "d6,d6" });
  player = await device.tab().play("freebooters");
  const [step] = player.head.owed;
  await player.send({ do: "drop", step: step.id });
  assert.deepEqual([player.head.owed, player.titles.at(-1)], [[], `Dropped: ${step.title}`]);
  await player.undo();
  assert.deepEqual(player.head.owed, [step]);
  const { steps } = await player.send({ do: "remove", sheet: flint });
  assert.deepEqual([player.head.owed, steps], [[], [`Dropped: ${step.title}.`]]);
});

test("tables of one game share nothing", async () => {
  const { device, tab, id } = await soot();
  const other = await tab.play("bastard", "tuesday");
  await other.send({ do: "name", name: "Tuesday" });
  await other.edit("table", "bank", 4);
  await other.roll("reckoning");
  assert.match(other.head.open.told.steps[0], /Luck 0 against Bank 4/);
  const tables = await device.tab().tables("bastard");
  const summary = tables.map(({ state }) => [state.head.name, [...state.sheets.keys()]]);
  assert.deepEqual(summary, [
    ["", [id]],
    ["Tuesday", ["table"]],
  ]);
});

test("twins have the same names on their cards and in results", async () => {
  const { player } = await soot();
  for (const name of [" Soot ", "", ""]) await player.add("character", { name });
  const names = distinctNames(player.table.state.sheets.values());
  assert.deepEqual([...names.values()], ["Soot", "Soot (2)", "Unnamed", "Unnamed (2)"]);
  for (const [who, name] of names) {
    const { title } = await player.roll("challenge", { who, pool: 1, needed: 1 }, "4");
    assert.ok(title.startsWith(`${name} rolls`), title);
  }
});

test("with storage full, a new sheet and quick typing are all kept, and exported", async () => {
  const { device, tab, player, id } = await soot();
  tab.full = true;
  const added = await player.add("character", { name: "Rivet" });
  await Promise.all(["a", "ab", "abc"].map((notes) => player.edit(id, "notes", notes, true)));
  const { sheets } = JSON.parse((await tab.backup())[0]);
  assert.deepEqual(
    sheets.map(({ values }) => values.notes ?? values.name),
    ["abc", "Rivet"],
  );
  assert.ok(tab.unsaved);
  tab.full = false;
  await tab.sync();
  const again = await restarted(device);
  assert.deepEqual([again.values(id).notes, again.values(added).name], ["abc", "Rivet"]);
  assert.deepEqual([tab.unsaved, tab.refusals], [false, []]);
});

test("of unsaved changes, only the one that another tab has overtaken is refused", async () => {
  const { device, tab, player, id } = await soot();
  const other = await restarted(device);
  tab.full = true;
  const added = await player.add("character", { name: "Rivet" });
  await player.edit(id, "luck", 2);
  await player.edit(id, "notes", "kept");
  await player.roll("challenge", { who: added, pool: 2, needed: 2 }, "5 2");
  await other.edit(id, "luck", 9);
  tab.full = false;
  await tab.sync();
  for (const each of [player, await restarted(device)]) {
    assert.deepEqual([each.values(id).luck, each.values(id).notes], [9, "kept"]);
    assert.deepEqual([each.values(added).name, each.faces], ["Rivet", [5, 2]]);
  }
  assert.equal(tab.refusals.length, 1);
});

test("what a closing tab leaves unsaved counts once, whichever tab stores it", async () => {
  const { device, tab, player, id } = await soot();
  await player.roll("challenge", { pool: 2, needed: 1 });
  const thrown = player.faces.length;
  tab.full = true;
  await player.undo();
  await player.edit(id, "notes", "last words", true);
  const left = JSON.parse(JSON.stringify(player.table.bequest));
  const heir = device.tab();
  await (await heir.table("bastard")).inherit(left);
  tab.full = false;
  await tab.sync();
  await (await heir.table("bastard")).inherit(left);
  const again = await restarted(device);
  assert.deepEqual([again.values(id).notes, again.head.held.length], ["last words", thrown]);
  assert.deepEqual([...tab.refusals, ...heir.refusals], []);
});

test("two tabs cannot both take one choice, and a deleted sheet stays deleted", async () => {
  const { device, player, id } = await soot();
  await player.roll("challenge", { pool: 2, needed: 3 }, "5 2");
  const deaf = device.tab();
  const other = await deaf.play("bastard");
  await player.take("Accept");
  await other.take("Owe a Die");
  assert.deepEqual([other.values("table"), deaf.refusals.length], [undefined, 1]);
  await player.send({ do: "remove", sheet: id });
  await other.edit(id, "notes", "late");
  assert.deepEqual([other.values(id), deaf.refusals.length], [undefined, 2]);
});

test("play goes on over storage that could not be read, and joins it later", async () => {
  const { device, id } = await soot();
  const tab = Object.assign(device.tab(), { unreadable: true, full: true });
  const player = await tab.play("bastard");
  const added = await player.add("character", { name: "Rivet" });
  Object.assign(tab, { unreadable: false, full: false });
  await tab.sync();
  assert.deepEqual([...player.table.state.sheets.keys()], [id, added]);
});

test("damaged and newer records are reported, and never written over", async () => {
  const { device, id } = await soot();
  const { sheets } = device.tables.get("bastard/ours");
  const newer = { ...sheets.get(id), version: 999 };
  sheets.set(id, newer).set("table", '{"bank": 3');
  const tab = device.tab();
  const player = await tab.play("bastard");
  assert.deepEqual(tab.damaged, [newer, '{"bank": 3']);
  await player.edit("table", "bank", 2);
  await player.send({ do: "import", batch: { changes: [{ sheet: id, key: null, after: newer }] } });
  assert.match(tab.refusals.join(), /newer Tableside/);
  assert.equal((await restarted(device)).values("table").bank, 2);
  for (const record of [newer, '{"bank": 3']) assert.ok([...sheets.values()].includes(record));
});

function gate() {
  let resolve;
  const promise = new Promise((open) => (resolve = open));
  return { promise, resolve };
}
