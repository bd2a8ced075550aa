import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Device, seen } from "./harness.mjs";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf-8");
const BROWSER = JSON.parse(read("../release/browser.json"));
const LINKS = JSON.parse(read("../release/links.json"));
const BACKUP = read("../saves/evening-v1.json");

function afterTheEvening() {
  const stored = Object.entries(BROWSER.localStorage);
  const preferences = stored.map(([key, text]) => [key.slice(10), JSON.parse(text)]);
  const device = new Device();
  device.format1 = structuredClone({ ...BROWSER, preferences: Object.fromEntries(preferences) });
  return device;
}

const named = (records, name) => records.find(({ values }) => values.name === name);

async function contents(tab) {
  const { tables, sheets, log } = JSON.parse((await tab.backup())[0]);
  const sorted = (records) => records.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const own = log.filter(({ title }) => title !== "Import");
  return {
    tables: tables.map(({ game, id }) => `${game}/${id}`).sort(),
    sheets: Object.fromEntries(sheets.map(({ game, id, values }) => [`${game}/${id}`, values])),
    log: sorted(own).map((entry) => ({ ...entry, table: undefined })),
  };
}

test("the release's browser and its backup both open whole, as one table per game", async () => {
  const { sheets, log } = JSON.parse(BACKUP);
  const expected = {
    tables: [...new Set(log.map(({ game }) => `${game}/first`))].sort(),
    sheets: Object.fromEntries(sheets.map(({ game, id, values }) => [`${game}/${id}`, values])),
    log: log
      .toSorted((one, other) => (one.id < other.id ? -1 : 1))
      .map((entry) => ({ ...entry, table: undefined })),
  };
  assert.equal(expected.tables.length, 7);
  const [migrated, imported] = [afterTheEvening().tab(), new Device().tab()];
  await imported.import(BACKUP);
  assert.deepEqual(await contents(migrated), expected);
  assert.deepEqual(await contents(imported), expected);
  assert.deepEqual(await migrated.import(BACKUP), []);
});

test("the release's links open", async () => {
  const tab = new Device().tab();
  const bastard = await tab.play("bastard");
  await bastard.edit("table", "bank", 5);
  for (const link of Object.values(LINKS)) await tab.import(link, "replace");
  const { id, values } = named(BROWSER.sheets, "Sir Zoë the Bold");
  assert.deepEqual((await tab.play("knight-posse")).values(id), values);
  assert.deepEqual(bastard.values("table"), { bank: 5, readings: ["BA-1"] });
});

test("the seat, the open roll, held dice and a conflict all carry on", async () => {
  const tab = afterTheEvening().tab();
  const bastard = await tab.play("bastard");
  const soot = named(BROWSER.sheets, "Soot").id;
  assert.deepEqual([bastard.head.seat, bastard.faces], [[soot], [5, 2]]);
  await bastard.take("Spend 1 Luck");
  assert.deepEqual([bastard.head.open.outcome, bastard.values(soot).luck], ["success", 0]);

  const posse = await tab.play("knight-posse");
  await posse.roll("fight");
  const [held] = JSON.parse(BROWSER.localStorage["tableside:held:knight-posse/fight"]);
  assert.deepEqual([posse.faces[0], posse.head.open.reused], [held.face, true]);

  const freebooters = await tab.play("freebooters");
  await freebooters.take("Flint responds", "6 1");
  assert.equal(freebooters.head.open.outcome, "gains");
});

test("every entry of the release can still be undone", async () => {
  const tab = afterTheEvening().tab();
  for (const { game } of (await tab.tables()).filter((each) => each.game !== "dice")) {
    const player = await tab.play(game);
    while (await player.undo());
    const { sheets, log, open } = seen(player.table.state);
    assert.deepEqual({ game, sheets, log, open }, { game, sheets: [], log: [], open: null });
  }
  assert.deepEqual(tab.refusals, []);
});

test("a migration that is cut off plays from memory, and starts again", async () => {
  const device = afterTheEvening();
  const cut = Object.assign(device.tab(), { full: true });
  const whole = await contents(afterTheEvening().tab());
  assert.deepEqual([await contents(cut), device.tables.size], [whole, 0]);
  assert.deepEqual(await contents(device.tab()), whole);
  assert.deepEqual(device.format1, afterTheEvening().format1);

  cut.full = false;
  await cut.sync();
  assert.deepEqual([await contents(cut), cut.refusals], [whole, []]);
  assert.equal((await cut.play("knight-posse")).head.held.length, 2);
});

test("what an old tab does after the migration is carried over too", async () => {
  const device = afterTheEvening();
  const tab = device.tab();
  const player = await tab.play("badass-city");
  const { sheets, log } = device.format1;
  const [gravel, neon] = [named(sheets, "Gravel"), named(sheets, "Neon")];
  await player.edit(gravel.id, "score", 9);
  await player.edit(neon.id, "score", 1);

  Object.assign(gravel.values, { notes: "From the old tab" });
  Object.assign(neon.values, { score: 2 });
  sheets.push({ ...neon, id: "late", values: { name: "Late" } });
  const undone = log.findLast(({ game }) => game === "badass-city");
  log.splice(log.indexOf(undone), 1);
  log.push({ ...undone, id: `${undone.id}z`, title: "Late added", local: { changes: [] } });
  device.time += 1000;
  await tab.sync();
  await tab.sync();

  const again = await device.tab().play("badass-city");
  const { score, notes } = again.values(gravel.id);
  assert.deepEqual([score, notes, again.values("late").name], [9, "From the old tab", "Late"]);
  const ids = seen(again.table.state).log.map(({ id }) => id);
  assert.deepEqual([ids.includes(undone.id), ids.includes(`${undone.id}z`)], [false, true]);
  assert.equal(again.values(neon.id).score, 2);
  await again.undo();
  assert.equal(again.values(neon.id).score, 1);
});
