import assert from "node:assert/strict";
import { test } from "node:test";

import { lastRedoable, lastUndoable, subjectOf } from "../../docs/assets/js/state/log.js";
import { initialsOf } from "../../docs/assets/js/state/records.js";
import { sampleTable } from "../../docs/assets/js/state/scratch.js";
import { Device, Player, seen } from "./harness.mjs";

async function soot() {
  const player = await new Device().tab().play("bastard");
  return { player, id: await player.add("character", { name: "Soot", luck: 1 }) };
}

test("redo brings back each undo in turn, after a restart too, until something else is done", async () => {
  const { player, id } = await soot();
  for (const luck of [2, 3]) await player.edit(id, "luck", luck);
  await player.undo();
  await player.undo();
  const later = await player.device.tab().play("bastard");
  for (const luck of [2, 3, 3]) {
    await later.send({ do: "redo" });
    assert.equal(later.values(id).luck, luck);
  }
  await later.undo();
  assert.equal(subjectOf(lastRedoable(later.table.state.log)), `${id} edited`);
  await later.edit(id, "notes", "Moved on");
  assert.equal(lastRedoable(later.table.state.log), undefined);
  await later.undo();
  await later.send({ do: "redo" });
  assert.equal(lastRedoable(later.table.state.log), undefined);
});

test("undo calls a later tap of a rule by its news", async () => {
  const { player, id } = await soot();
  await player.roll("challenge", { who: id, pool: 2, needed: 2 }, "5 2");
  const { title, headline } = await player.take("Spend 1 Luck");
  assert.notEqual(title, headline);
  assert.equal(subjectOf(lastUndoable(player.table.state.log)), headline);
});

test("a seat can be left, the GM's too", async () => {
  const { player, id } = await soot();
  await player.send({ do: "sit", sheet: "table" });
  await player.send({ do: "leave", sheet: "table" });
  assert.deepEqual(player.head.seat, [id]);
});

test("no two seats have the same initials", () => {
  const names = ["Sir Anvil", "Sir Anna", "Sir Anvil (2)", "Soot", "Soo", "X", "X", "🐉", ""];
  const signs = initialsOf(names);
  assert.equal(new Set(signs).size, names.length);
  assert.deepEqual(signs.slice(0, 4), ["SA", "Sn", "S2", "So"]);
});

test("a sample follows the table's rulings, and never touches it", async () => {
  const { player } = await soot();
  const sample = new Player(await sampleTable(player.table), player.device);
  await player.edit("table", "readings", ["BA-1"]);
  const before = seen(player.table.state);
  await sample.roll("challenge", { pool: 2, needed: 9, owe: 1 }, "6 6 4");
  assert.deepEqual(sample.faces, [6, 6, 4]);
  assert.deepEqual(seen(await player.table.whole()), before);
});
