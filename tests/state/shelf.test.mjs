import assert from "node:assert/strict";
import { test } from "node:test";

import { countTonight } from "../../docs/assets/js/state/evening.js";
import {
  nameOf,
  othersThan,
  putAway,
  startTable,
  usualTable,
} from "../../docs/assets/js/state/shelf.js";
import { Device, seen } from "./harness.mjs";

const GAME = "bastard";

async function soot() {
  const tab = new Device().tab();
  const player = await tab.play(GAME);
  await player.add("character", { name: "Soot" });
  return { tab, player };
}

async function namesBeside(table) {
  return (await othersThan(table)).map(({ state }) => nameOf(state));
}

test("a table that is put away loses nothing, and comes back after a restart", async () => {
  const { tab, player } = await soot();
  const before = seen(player.table.state);
  await putAway(player.table);
  await tab.sync();
  const later = await tab.device.tab().play(GAME);
  assert.equal(later.head.away, true);
  await later.send({ do: "away", away: false });
  assert.deepEqual([later.head.away, seen(later.table.state)], [false, before]);
});

test("it stays in a backup, marked, and is restored so", async () => {
  const { tab, player } = await soot();
  await putAway(player.table);
  const [file] = await tab.backup();
  const marks = JSON.parse(file).tables.map(({ id, away }) => [id, away]);
  assert.deepEqual(marks, [["ours", true]]);
  const other = new Device().tab();
  await other.import(file);
  const copy = await other.play(GAME);
  assert.deepEqual([copy.head.away, copy.table.state.sheets.size], [true, 1]);
  await copy.undo();
  assert.equal(copy.head.away, false);
});

test("an import does not put away a table that is in play", async () => {
  const [one, other] = [await soot(), await soot()];
  await one.player.add("character", { name: "Rivet" });
  await putAway(one.player.table);
  await other.tab.import((await one.tab.backup())[0]);
  assert.deepEqual([other.player.head.away, other.player.table.state.sheets.size], [false, 2]);
});

test("play moves to the latest played table that is out, or to an empty one", async () => {
  const { tab, player } = await soot();
  const [older, newer] = [await tab.play(GAME, "a"), await tab.play(GAME, "b")];
  for (const each of [older, newer]) await each.add("character", {});
  assert.equal(await putAway(player.table), newer.table);
  assert.equal(await putAway(newer.table), older.table);
  const empty = await putAway(older.table);
  assert.deepEqual([empty.state.sheets.size, empty.state.head.away], [0, false]);
  assert.equal((await othersThan(older.table)).length, 2);
});

test("a phone that has chosen no table goes on where it played, or starts one of its own", async () => {
  const [one, other] = ["a", "b"].map((salt) => new Device("ours", salt).tab());
  assert.notEqual(await usualTable(one, GAME), await usualTable(other, GAME));
  for (const [id, usual] of [
    ["older", "older"],
    ["newer", "newer"],
    ["first", "first"],
    ["latest", "first"],
  ]) {
    await (await one.play(GAME, id)).add("character", {});
    assert.equal(await usualTable(one.device.tab(), GAME), usual);
  }
});

test("a new table takes a name that no other has", async () => {
  const { tab, player } = await soot();
  await player.send({ do: "name", name: "Table 2" });
  const fresh = await startTable(tab, GAME);
  assert.deepEqual([nameOf(fresh.state), await namesBeside(fresh)], ["Table 3", ["Table 2"]]);
});

test("tonight runs past midnight, back to the last long break", () => {
  const times = ["01T20:00", "08T19:00", "08T23:30", "09T01:00"];
  const log = times.map((time) => ({ time: `2030-01-${time}:00Z` }));
  const at = (time) => countTonight(log, Date.parse(`2030-01-${time}:00Z`));
  assert.deepEqual([at("09T01:05"), at("09T07:00"), countTonight([], 0)], [3, 0, 0]);
  assert.equal(countTonight(log.slice(1), Date.parse(log[3].time)), 3);
});
