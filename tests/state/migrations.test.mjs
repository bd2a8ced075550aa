import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ask, Device, seen } from "./harness.mjs";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf-8");
const BROWSER = JSON.parse(read("../release/browser.json"));
const LINKS = JSON.parse(read("../release/links.json"));
const FORMAT_2 = JSON.parse(read("../release/browser-v2.json"));
const FRIDAYS = read("../saves/fridays-v2.json");
const BACKUP = read("../saves/evening-v1.json");

function afterTheEvening() {
  const stored = Object.entries(BROWSER.localStorage);
  const preferences = stored.map(([key, text]) => [key.slice(10), JSON.parse(text)]);
  const device = new Device("first");
  device.format1 = structuredClone({ ...BROWSER, preferences: Object.fromEntries(preferences) });
  return device;
}

const named = (records, name) => records.find(({ values }) => values.name === name);

async function contents(tab) {
  const { tables, sheets, log } = JSON.parse((await tab.backup())[0]);
  const sorted = (records) => records.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const own = log.filter(({ title }) => title !== "Import");
  return {
    tables: tables.map(({ game }) => game).sort(),
    sheets: Object.fromEntries(sheets.map(({ game, id, values }) => [`${game}/${id}`, values])),
    log: sorted(own).map((entry) => ({ ...entry, table: undefined })),
  };
}

test("format 1's browser and its backup both open whole, as one table per game", async () => {
  const { sheets, log } = JSON.parse(BACKUP);
  const expected = {
    tables: [...new Set(log.map(({ game }) => game))].sort(),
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

test("format 1's links open", async () => {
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
  await freebooters.roll("conflict");
  await freebooters.take("Flint responds", "6 1");
  assert.equal(freebooters.head.open.outcome, "gains");
});

test("every entry of format 1 can still be undone", async () => {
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

test("format 1 is brought in once, and beside whatever is already there", async () => {
  const device = afterTheEvening();
  const { format1 } = device;
  device.format1 = new Device().format1;
  const rivet = await (await device.tab().play("bastard")).add("character", { name: "Rivet" });
  device.format1 = format1;
  const soot = named(BROWSER.sheets, "Soot").id;
  const player = await device.tab().play("bastard");
  assert.deepEqual([player.head.seat, player.values(soot).name], [[rivet], "Soot"]);
  await player.send({ do: "remove", sheet: soot });
  assert.equal((await device.tab().play("bastard")).values(soot), undefined);
});

test("format 2's browser and its backup both open whole", async () => {
  const [kept, imported] = [new Device("first").holding(FORMAT_2).tab(), new Device().tab()];
  assert.deepEqual(JSON.parse((await kept.backup())[0]), JSON.parse(FRIDAYS));
  await imported.import(FRIDAYS);
  assert.deepEqual(await contents(imported), await contents(kept));
  assert.deepEqual([await kept.import(FRIDAYS), await imported.import(FRIDAYS)], [[], []]);
});

test("format 2's held dice, undo and links carry on", async () => {
  const tab = new Device("first").holding(FORMAT_2).tab();
  const bastard = await tab.play("bastard");
  const { held, seat, alias } = bastard.head;
  await bastard.roll("challenge", { who: seat[0], pool: 2, needed: 1 });
  assert.deepEqual(
    bastard.faces,
    held.map(({ face }) => face),
  );
  while (await bastard.undo());
  assert.equal(bastard.table.state.sheets.size, 0);

  const other = new Device().tab();
  const [{ table }] = await other.import(FORMAT_2.links.share.split("/").at(-1));
  assert.equal(seen(table.state).sheets[0].values.name, "Sir Zoë");
  const invite = await ask("saves.invite", { link: FORMAT_2.links.invite.split("=")[1] });
  assert.deepEqual([invite.id, invite.name], [alias, "Fridays"]);
});
