import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { companyOf, setCompany, strangers } from "../../docs/assets/js/state/company.js";
import { driftFrom, inviteTo, join, playedAt } from "../../docs/assets/js/state/invites.js";
import { ask, Device, Player, seen } from "./harness.mjs";

const GAME = "badass-city";
const PUBLIC = { trackers: ["day", "scene", "audience"], players: ["badass"] };

const pack = (file) => deflateSync(JSON.stringify(file)).toString("base64url");
const read = (file) => ask("saves.invite", { link: pack(file) });

async function accept(tab, file, who) {
  const invite = await read(file);
  assert.equal(invite.error, undefined);
  const table = await join(tab, invite, who);
  await tab.sync();
  return new Player(table, tab.device);
}

async function stored(device) {
  const tables = await device.tab().tables(GAME);
  return tables.map(({ place }) => place.id);
}

async function host(id = "first") {
  const device = new Device();
  const player = await device.tab().play(GAME, id);
  await player.send({ do: "name", name: "Fridays" });
  await player.add("badass", { name: "Gravel", hard: "d10", notes: "I took the money" });
  await player.send(setCompany(player.table.state, ["Ada"]));
  await player.edit("table", "day", 3);
  await player.edit("table", "between-scenes", true);
  await player.edit("table", "readings", ["BC-10"]);
  const file = await inviteTo(player.table, PUBLIC);
  await player.table.sync();
  return { device, player, file };
}

test("an invite holds the name, rulings, names and trackers, and not a thing more", async () => {
  const { player, file } = await host();
  const id = player.head.alias;
  const values = { day: 3, readings: ["BC-10"], company: ["Gravel", "Ada"] };
  assert.deepEqual(file, {
    format: "tableside",
    version: 2,
    tables: [{ game: GAME, id, name: "Fridays" }],
    sheets: [{ game: GAME, table: id, id: "table", kind: "table", version: 2, values }],
    log: [],
  });
  const guest = await accept(new Device().tab(), file);
  assert.deepEqual([guest.head.name, guest.values("table")], ["Fridays", values]);
});

test("only the named sheets of seated players are named", async () => {
  const player = await new Device().tab().play("knight-posse");
  await player.add("knight", { name: "Sir Anvil" });
  await player.add("knight", { name: " " });
  await player.add("creature", { name: "The twist" });
  const after = { kind: "knight", values: { name: "Sir Spare" } };
  const changes = [{ sheet: "spare", key: null, before: null, after }];
  await player.send({ do: "import", batch: { changes } });
  const { sheets } = await inviteTo(player.table, { trackers: [], players: ["knight"] });
  assert.deepEqual(sheets[0].values.company, ["Sir Anvil"]);
});

for (const id of ["first", "another"]) {
  test(`an invite from "${id}" leaves the guest's first table alone`, async () => {
    const [{ file }, device] = [await host(id), new Device("first")];
    const own = await device.tab().play(GAME);
    await own.add("badass", { name: "Neon" });
    const before = seen(own.table.state);
    await accept(device.tab(), file);
    assert.deepEqual(seen((await device.tab().table(GAME)).state), before);
    assert.equal((await stored(device)).length, 2);
  });

  test(`an invite from "${id}" leads its sender home, by way of a guest too`, async () => {
    const { device, player, file } = await host(id);
    const passedOn = await inviteTo((await accept(new Device().tab(), file)).table, PUBLIC);
    const before = seen(player.table.state);
    for (const each of [file, passedOn])
      assert.deepEqual(seen((await accept(device.tab(), each)).table.state), before);
    assert.deepEqual(await stored(device), [id]);
  });
}

test("opening it again, or a later one, makes one table and resets nothing", async () => {
  const [{ player, file }, device] = [await host(), new Device()];
  const guest = await accept(device.tab(), file);
  await guest.edit("table", "day", 5);
  await guest.send({ do: "name", name: "Ours" });
  await guest.send({ do: "away", away: true });
  await player.edit("table", "day", 4);
  for (const each of [file, await inviteTo(player.table, PUBLIC)]) {
    const again = await accept(device.tab(), each);
    assert.deepEqual([seen(again.table.state), again.head.away], [seen(guest.table.state), false]);
  }
  assert.equal((await stored(device)).length, 1);
});

test("a later invite shows what has drifted, and one command sets it right", async () => {
  const { player, file } = await host();
  const guest = await accept(new Device().tab(), file);
  await guest.edit("table", "scene", 4);
  await player.edit("table", "readings", []);
  const invite = await read(await inviteTo(player.table, PUBLIC));
  const { changed, values } = await driftFrom(guest.table, invite);
  const told = changed.map(({ before, after }) => `${before} > ${after}`);
  assert.deepEqual(told, ["4 > 1", "BC-10 > none"]);
  await guest.send({ do: "align", values });
  assert.deepEqual((await driftFrom(guest.table, invite)).changed, []);
  assert.deepEqual(companyOf(guest.table.state), ["Gravel", "Ada"]);
});

for (const [game, own, shared] of [
  ["knight-posse", { spent: 2, "called-rez": true }, { scene: 2, players: 3 }],
  ["bastard", { bank: 4, lent: [{ task: "Traps", dice: 1 }] }, { readings: ["BA-1"] }],
])
  test(`what only one phone counts is no drift on another, in ${game}`, async () => {
    const gm = await new Device().tab().play(game);
    const allowed = { trackers: Object.keys({ ...own, ...shared }), players: [] };
    const guest = await accept(new Device().tab(), await inviteTo(gm.table, allowed));
    for (const [key, value] of Object.entries({ ...own, ...shared }))
      await gm.edit("table", key, value);
    const invite = await read(await inviteTo(gm.table, allowed));
    const { changed, values } = await driftFrom(guest.table, invite);
    assert.equal(changed.length, Object.keys(shared).length);
    await guest.send({ do: "align", values });
    const mended = guest.values("table");
    for (const key of Object.keys(own)) assert.equal(mended[key], undefined);
    for (const key of Object.keys(shared)) assert.deepEqual(mended[key], shared[key]);
  });

test("a double tap joins once, and undo does not take the joining back", async () => {
  const [{ file }, tab] = [await host(), new Device().tab()];
  const invite = await read(file);
  const [table] = await Promise.all([join(tab, invite), join(tab, invite)]);
  const guest = new Player(table, tab.device);
  await guest.undo();
  assert.deepEqual([guest.titles, guest.values("table").day], [["Joined from an invite"], 3]);
});

test("a sender who has moved phones by a backup is still led home", async () => {
  const [{ device, file, player }, moved] = [await host(), new Device()];
  await moved.tab().import((await device.tab().backup())[0]);
  await accept(moved.tab(), file);
  assert.deepEqual(await stored(moved), [player.head.alias]);
});

test("a guest's own name is no voice on their phone", async () => {
  const guest = await accept(new Device().tab(), (await host()).file, { me: "Ada" });
  assert.deepEqual(companyOf(guest.table.state), ["Gravel"]);
});

test("a character made before the invite can come along, and stays where it was too", async () => {
  const [{ file }, tab] = [await host(), new Device().tab()];
  const own = await tab.play(GAME);
  const values = { name: "ada", score: 4 };
  const id = await own.add("badass", values);
  const [bringing] = playedAt(own.table.state, (await read(file)).players);
  const guest = await accept(tab, file, { bringing });
  assert.deepEqual([guest.values(guest.head.seat[0]), own.values(id)], [values, values]);
  assert.deepEqual(companyOf(guest.table.state), ["Gravel"]);
});

test("nothing is joined while storage cannot be read", async () => {
  const tab = new Device().tab();
  tab.unreadable = true;
  await assert.rejects(join(tab, await read((await host()).file)), /cannot be read/);
  assert.equal(tab.device.tables.size, 0);
});

test("a damaged invite says so", async () => {
  const { file } = await host();
  const [link, [table], [sheet]] = [pack(file), file.tables, file.sheets];
  const swap = link[40] === "A" ? "B" : "A";
  const files = [
    [],
    { ...file, sheets: [] },
    { ...file, sheets: [{ ...sheet, values: { day: "soon" } }] },
    { ...file, sheets: [sheet, { ...sheet, id: "x", kind: "badass" }] },
    { ...file, tables: [table, { ...table, id: "x" }] },
    { ...file, tables: [{ ...table, id: "first" }], sheets: [{ ...sheet, table: "first" }] },
  ];
  const links = ["", "é", link.slice(0, -6), link.slice(0, 40) + swap + link.slice(41)];
  for (const each of [...links, ...files.map(pack)])
    assert.match((await ask("saves.invite", { link: each })).error.message, /damaged/);
  assert.match((await read({ ...file, version: 99 })).error.message, /newer Tableside/);
});

test("a value that no invite should hold is left behind", async () => {
  const { file } = await host();
  file.sheets[0].values = { day: 2, "between-scenes": true, stray: 1 };
  assert.deepEqual((await read(file)).values, { day: 2 });
});

test("a name is added once, however it is typed", async () => {
  const { state } = (await host()).player.table;
  const typed = ["ADA", " gravel", "@Bo  Peep ", "bo peep", " @ "];
  assert.deepEqual(strangers(state, typed), ["Bo Peep"]);
});

test("an adventure is stored and undone like any play, and no invite gives it away", async () => {
  const { device, player } = await host("fridays");
  const values = { name: "The Organist" };
  const members = [{ ...values, role: "", numbers: "", by_players: {}, kind: "badass", values }];
  const cast = [{ ...values, count: 1, past: null, least: 0 }];
  const plan = { title: "A Funeral", scenes: [{ cast: [] }, { cast }], members, players: [3] };
  const move = (to) =>
    player.send({ do: "evening", op: "evening.move", request: { adventure: "a", plan, ...to } });
  const names = ({ sheets }) => [...sheets.values()].flatMap((each) => each.values.name ?? []);
  await move({});
  await player.send({ do: "start", place: "", action: "end-scene", inputs: {} });
  const [organist] = Object.keys(player.values("table")["evening-place"].parts);
  await player.send({ do: "sit", sheet: organist });
  const invite = await inviteTo(player.table, PUBLIC);
  assert.doesNotMatch(JSON.stringify(invite), /Organist|Funeral|evening/);
  await player.table.sync();
  const later = await device.tab().play(GAME, "fridays");
  assert.deepEqual(names(later.table.state), ["Gravel", "The Organist"]);
  await later.send({ do: "undo" });
  assert.deepEqual(names(later.table.state), ["Gravel"]);
  assert.equal(later.values("table")["evening-place"].scene, 1);
});
