import assert from "node:assert/strict";
import { test } from "node:test";

import { LARGEST_FILE, looseSheets } from "../../docs/assets/js/state/backup.js";
import { bringIn, isOutdated } from "../../docs/assets/js/state/imports.js";
import { ask, Device, seen } from "./harness.mjs";

async function gravel() {
  const device = new Device();
  const tab = device.tab();
  const player = await tab.play("badass-city");
  return { device, tab, player, id: await player.add("badass", { name: "Gravel" }) };
}

test("a backup fails outright when storage cannot be read", async () => {
  const { tab } = await gravel();
  tab.unreadable = true;
  await assert.rejects(tab.backup(), /cannot be read/);
});

test("a backup holds this tab's unsaved work and what another tab has added", async () => {
  const { device, tab, player, id } = await gravel();
  tab.full = true;
  await player.edit(id, "score", 4);
  await (await device.tab().play("badass-city")).add("badass", { name: "Neon" });
  const { sheets, log } = JSON.parse((await tab.backup())[0]);
  const values = sheets.map((sheet) => sheet.values);
  assert.deepEqual([values, log.length], [[{ name: "Gravel", score: 4 }, { name: "Neon" }], 3]);
});

test("a backup past the limit comes as files within it, which import whole", async () => {
  const { tab, player, id } = await gravel();
  for (let score = 1; score < 40; score++) await player.edit(id, "notes", "é".repeat(score));
  const files = await tab.backup(2000);
  assert.ok(files.length > 3 && files.every((file) => Buffer.byteLength(file) <= 2000));
  const other = new Device().tab();
  for (const file of files) await other.import(file);
  const copy = seen(await (await other.table("badass-city")).whole());
  copy.log = copy.log.filter(({ title }) => title !== "Import");
  assert.deepEqual(copy, seen(await player.table.whole()));
});

test("the page and Python have the same limit", async () => {
  const refusal = async (size) => (await ask("saves.read", { size, file: "" })).error.message;
  assert.match(await refusal(LARGEST_FILE), /empty/);
  assert.match(await refusal(LARGEST_FILE + 1), /too large/);
});

test("taking the new values takes those that the backup leaves at their start too", async () => {
  const [one, other] = [new Device().tab(), new Device().tab()];
  await (await one.play("knight-posse")).edit("table", "act", 2);
  const mine = await other.play("knight-posse");
  await mine.edit("table", "scene", 3);
  const [backup] = await one.backup();
  await other.import(backup, "replace");
  assert.deepEqual(mine.values("table"), { act: 2 });
  assert.equal((await other.plan(backup))[0].items[0].status, "same");
});

test("shared readings leave the rest of the table alone", async () => {
  const tab = new Device().tab();
  const player = await tab.play("bastard");
  await player.edit("table", "bank", 5);
  const sheet = { game: "bastard", id: "table", kind: "table", partial: true };
  await tab.import(looseSheets([{ ...sheet, values: { readings: ["BA-1"] } }]), "replace");
  assert.deepEqual(player.values("table"), { bank: 5, readings: ["BA-1"] });
});

test("a loose sheet joins the table in use", async () => {
  const { player, id } = await gravel();
  const file = looseSheets([player.table.state.sheets.get(id)]);
  const [part] = await new Device().tab().plan(file, "tuesday");
  assert.deepEqual(part.table.place, { game: "badass-city", id: "tuesday" });
});

test("an old backup replaces nothing unasked, and each answer can be undone", async () => {
  const { tab, player, id } = await gravel();
  const [backup] = await tab.backup();
  await player.edit(id, "harm", 2);
  const harms = () => [...player.table.state.sheets.values()].map(({ values }) => values.harm ?? 0);
  for (const [decision, after] of [
    [undefined, [2, 0]],
    ["replace", [0]],
  ]) {
    await tab.import(backup, decision);
    assert.deepEqual(harms(), after);
    await player.undo();
    assert.deepEqual(harms(), [2]);
  }
  assert.deepEqual(await tab.import(backup, "skip"), []);
});

test("an undone import takes its log with it, and can be made again", async () => {
  const [backup] = await (await gravel()).tab.backup();
  const tab = new Device().tab();
  const player = await tab.play("badass-city");
  await tab.import(backup);
  await player.undo();
  assert.deepEqual([player.titles, player.table.state.sheets.size], [[], 0]);
  await tab.import(backup);
  assert.deepEqual(player.titles, ["Gravel added", "Import"]);
});

test("a preview is outdated once another tab has played that character", async () => {
  const { device, tab, player, id } = await gravel();
  const [backup] = await tab.backup();
  await player.send({ do: "remove", sheet: id });
  const asked = await tab.plan(backup);
  assert.ok(!isOutdated(asked, await tab.plan(backup)));
  const other = await device.tab().play("badass-city");
  await other.undo();
  await other.edit(id, "score", 7);
  const now = await tab.plan(backup);
  assert.ok(isOutdated(asked, now));
  assert.equal(now[0].items[0].status, "different");
});

test("a preview says what each replacement would change, starting values too", async () => {
  const tab = new Device().tab();
  const player = await tab.play("bastard");
  const id = await player.add("character", { name: "Soot", luck: 1 });
  await player.edit("table", "bank", 4);
  const [backup] = await tab.backup();
  await player.undo();
  await player.edit(id, "luck", 3);
  const told = (await tab.plan(backup))[0].items.map(({ status, decision, changed }) => [
    status,
    decision,
    ...changed.map(({ before, after }) => [before, after]),
  ]);
  assert.deepEqual(told, [
    ["different", "both", [3, 1]],
    ["different", "skip", [0, 4]],
  ]);
});

test("an import is stored whole or not at all, and is stored once it is done", async () => {
  const sender = new Device("theirs").tab();
  for (const game of ["bastard", "freebooters"])
    await (await sender.play(game)).add("character", {});
  await (await sender.play("site")).send({ do: "pin", name: "Luck", address: "bastard/#luck" });
  const [[backup], device] = [await sender.backup(), new Device()];
  const tab = Object.assign(device.tab(), { full: true });
  await assert.rejects(tab.import(backup), /full/);
  tab.full = false;
  await tab.sync();
  assert.deepEqual([device.tables.size, JSON.parse((await tab.backup())[0]).sheets], [0, []]);

  const parts = await tab.plan(backup);
  const { update } = tab.storage;
  tab.storage.update = async (updates) => {
    await (await device.tab().play("freebooters", "theirs")).send({ do: "cast", sheets: clash });
    return update(updates);
  };
  const clash = JSON.parse(backup).sheets.filter(({ game }) => game === "freebooters");
  clash[0].values = { name: "Made in another tab" };
  await assert.rejects(bringIn(tab, parts), /Another tab/);
  assert.deepEqual([...device.tables.keys()], ["freebooters/theirs"]);

  tab.storage.update = update;
  await tab.import(backup, "replace");
  const sheets = (file) =>
    JSON.parse(file)
      .sheets.map(({ id }) => id)
      .sort();
  assert.deepEqual(sheets((await device.tab().backup())[0]), sheets(backup));
});

test("a pin that this phone has is not doubled", async () => {
  const [one, other] = [new Device().tab(), new Device().tab()];
  other.device.time += 5000;
  for (const tab of [one, other])
    await (await tab.play("site")).send({ do: "pin", name: "Luck", address: "bastard/#luck" });
  await other.import((await one.backup())[0]);
  assert.equal((await other.table("site")).state.sheets.size, 1);
});

test("a hand-edited id from the future and a value named constructor are harmless", async () => {
  const file = JSON.parse((await (await gravel()).tab.backup())[0]);
  const [{ id, values }] = file.sheets;
  file.log[0].id = "1zzzzzzzz-a";
  Object.assign(values, { constructor: 5 });
  const device = new Device();
  await device.tab().import(file);
  const tab = device.tab();
  const player = await tab.play("badass-city");
  const entry = await player.edit(id, "score", 1);
  assert.ok(entry.id < "1");
  assert.deepEqual(player.titles, ["Gravel added", "Import", entry.title]);
  const last = new Device().tab();
  await last.import((await tab.backup())[0]);
  assert.deepEqual((await last.play("badass-city")).values(id), { ...values, score: 1 });
});
