// Whose table is it? Phones of each age trade backups, and no table may touch another.

import assert from "node:assert/strict";
import { test } from "node:test";

import { looseSheets } from "../../docs/assets/js/state/backup.js";
import { inviteTo } from "../../docs/assets/js/state/invites.js";
import { isUsed } from "../../docs/assets/js/state/records.js";
import { Device, Player, seeded, seen } from "./harness.mjs";

const GAME = "bastard";
const SEEDS = Number(process.env.TABLESIDE_SEEDS ?? 12);

async function group(id, salt, name) {
  const tab = new Device(id, salt).tab();
  const player = await tab.play(GAME);
  return { tab, player, sheet: await player.add("character", { name }) };
}

async function stored(device) {
  const tables = await device.tab().tables(GAME);
  return tables.filter(({ state }) => isUsed(state));
}

for (const [mine, theirs] of [
  ["first", "first"],
  ["mine", "first"],
  ["first", "theirs"],
]) {
  test(`another group's "${theirs}" arrives beside "${mine}", once`, async () => {
    const [us, them] = [await group(mine, "a", "Soot"), await group(theirs, "b", "Rivet")];
    await them.player.edit("table", "bank", 4);
    await them.player.edit("table", "readings", ["BA-1"]);
    const before = seen(us.player.table.state);
    const [{ table }] = await us.tab.import((await them.tab.backup())[0], "replace");
    assert.notEqual(table.place.id, "first");
    assert.deepEqual(seen(table.state).sheets, seen(them.player.table.state).sheets);

    await inviteTo(them.player.table, { trackers: [], players: [] });
    await them.player.edit("table", "bank", 5);
    await us.tab.import((await them.tab.backup())[0], "replace");
    assert.equal(table.state.sheets.get("table").values.bank, 5);
    assert.deepEqual(seen(await us.player.table.whole()), before);
    assert.equal((await stored(us.tab.device)).length, 2);
  });
}

test("an older backup finds its table, though its characters have gone", async () => {
  const { tab, player, sheet } = await group("first", "a", "Soot");
  const [backup] = await tab.backup();
  await player.send({ do: "remove", sheet });
  assert.equal((await tab.plan(backup))[0].table, player.table);
});

test("with no log to go by, a shared character shows that two tables are one", async () => {
  const { tab, player } = await group("first", "a", "Soot");
  const backup = { ...JSON.parse((await tab.backup())[0]), log: [] };
  assert.equal((await tab.plan(backup))[0].table, player.table);
});

test("a character that has visited another group does not make their table ours", async () => {
  const [us, them] = [await group("first", "a", "Soot"), await group("first", "b", "Rivet")];
  await them.tab.import(looseSheets([us.player.table.state.sheets.get(us.sheet)]));
  assert.notEqual((await us.tab.plan((await them.tab.backup())[0]))[0].table, us.player.table);
});

test("random play, imports, exports, restarts and second tabs keep every table apart", async () => {
  const met = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) await trade(seeded(seed * 7919), met);
  assert.deepEqual([...met].sort(), ["arrived", "found", "refused"]);
});

/** Each character's name starts with the group that made it, so a mixed table shows. */
async function trade(random, met) {
  const phones = await Promise.all(
    ["first", "first", "c", "d"].map(async (id, at) => {
      const { tab } = await group(id, "abcd"[at], `${"abcd"[at]}0`);
      return { device: tab.device, tabs: [tab, tab.device.tab()] };
    }),
  );
  const files = [];
  const everything = async (device) => {
    const each = async (table) => [table.place.id, seen(await table.whole())];
    return Object.fromEntries(await Promise.all((await stored(device)).map(each)));
  };
  for (let turn = 1; turn <= 60; turn++) {
    const { device, tabs } = random.one(phones);
    device.time += 1000;
    if (random.chance(0.2)) tabs[0] = device.tab();
    const tab = random.one(tabs);
    await tab.sync();
    const before = await everything(device);
    let touched = [];
    if (random.chance(0.25)) files.push((await tab.backup())[0]);
    else if (files.length && random.chance(0.45)) {
      tab.full = random.chance(0.2);
      const decision = random.one(["both", "replace", "skip"]);
      const file = random.one(files);
      const done = await tab.import(file, decision).catch(() => null);
      assert.ok(done || tab.full);
      tab.full = false;
      touched = (done ?? []).map(({ table }) => table);
      if (!done) met.add("refused");
      for (const { place } of touched) met.add(place.id in before ? "found" : "arrived");
      const kept = Object.values(await everything(device)).flatMap(({ log }) => log);
      const ids = new Set(kept.map(({ id }) => id));
      if (done) assert.ok(JSON.parse(file).log.every(({ id }) => ids.has(id)));
    } else {
      const id = random.one(Object.keys(before));
      const player = new Player(await tab.table(GAME, id), device);
      const [sheet] = before[id].sheets;
      const { name } = sheet.values;
      if (random.chance(0.3)) await player.add("character", { name: `${name[0]}${turn}` });
      else if (random.chance(0.5)) await player.edit("table", "bank", turn % 9);
      else if (random.chance(0.7))
        await player.roll("challenge", { who: sheet.id, pool: 0, needed: 1 });
      else await inviteTo(player.table, { trackers: [], players: [] });
      await tab.sync();
      touched = [player.table];
    }
    const after = await everything(device);
    for (const table of touched) before[table.place.id] = seen(await table.whole());
    assert.deepEqual(after, before);
    const groups = Object.values(after).map(({ sheets }) => [
      ...new Set(sheets.flatMap(({ values }) => values.name?.[0] ?? [])),
    ]);
    assert.ok(
      groups.every(({ length }) => length === 1),
      "two groups share a table",
    );
    assert.equal(new Set(groups.flat()).size, groups.length, "a group has two tables");
  }
}
