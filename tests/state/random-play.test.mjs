// The same seeded commands go to a calm phone and to a troubled one, which must end up alike.

import assert from "node:assert/strict";
import { test } from "node:test";

import { atTable } from "../../docs/assets/js/state/commands.js";
import { ask, Device, seeded, seen } from "./harness.mjs";

const GAMES = await ask("games");
const SEEDS = Number(process.env.TABLESIDE_SEEDS ?? 4);
const COMMANDS = 120;

function nodesIn([tag, attributes, ...children]) {
  if (tag === "template") return [];
  return [[tag, attributes], ...children.filter(Array.isArray).flatMap(nodesIn)];
}

/** Fill in a form from top to bottom, with what its controls offer. */
async function filledIn(table, random, action, names, given, purpose) {
  const inputs = {};
  const preview = (draw) => {
    const request = { action, inputs: { ...given, ...inputs }, draw, purpose };
    return ask("play.preview", { ...atTable(table.state), ...request }, table.text);
  };
  const { values = {} } = await preview(purpose === "start" ? [] : names);
  for (const name of names.filter((each) => each in values && random.chance(0.5))) {
    const control = (await preview([name])).controls?.[name];
    const ids = control ? nodesIn(control).map(([, { value }]) => value) : [];
    const options = ids.filter((each) => each !== undefined);
    const kind = control?.[1]["data-kind"];
    if (kind === "picks") inputs[name] = options.filter(() => random.chance(0.3));
    else if ((kind === "who" || kind === "pick") && options.length)
      inputs[name] = random.one(options);
    else if (kind === "switch") inputs[name] = random.chance(0.3);
    else if (kind === "number" && random.chance(0.3)) inputs[name] = random.one([1, 2, 3, 9]);
  }
  return (await preview(names)).values ?? inputs;
}

async function nextCommand(player, random) {
  const { table, head } = player;
  const { actions, slow, starts, readings } = GAMES[table.game];
  const sheets = [...table.state.sheets.values()].filter(({ id }) => id !== "table");
  const offers = await player.offers();
  if (sheets.length < 3 || random.chance(0.03)) return { do: "add", ...random.one(starts) };
  if (random.chance(0.15)) return { do: "undo" };
  if (random.chance(0.02)) return { do: "remove", sheet: random.one(sheets).id };
  if (head.owed.length && random.chance(0.05))
    return { do: "drop", step: random.one(head.owed).id };
  if (random.chance(0.03)) return edit("table", "readings", [random.one(readings)]);
  if (random.chance(0.05)) {
    const { id, kind } = random.one(sheets);
    const donor = random.one(starts.filter((each) => each.kind === kind));
    return edit(id, ...random.one(Object.entries(donor.values)));
  }
  if (offers.length && random.chance(0.6)) {
    const { offer, step } = random.one(offers);
    if ("by" in offer) return { do: "choose", place: "here", offer, step, inputs: {} };
    const [action, purpose] = offer.action ? [offer.action, "roll"] : [head.open.action, "replay"];
    const inputs = await filledIn(table, random, action, offer.asks, offer.sets, purpose);
    return { do: "choose", place: "here", offer, step, inputs };
  }
  const action = random.one(Object.keys(actions).filter((each) => !slow.includes(each)));
  const inputs = await filledIn(table, random, action, actions[action], {}, "start");
  return { do: "start", place: "here", action, inputs };
}

function edit(sheet, key, after) {
  const shown = { sheet, field: key, before: "", after: "", secret: false };
  return { do: "edit", sheet, key, after, shown };
}

function luckSorted(table) {
  return { ...table, held: table.held.map((each) => JSON.stringify(each)).sort() };
}

function assertNoStepIsLost(before, after, command) {
  const replayed = command.do === "choose" && !command.offer.action;
  const started = command.action ?? command.offer?.action;
  const named = (step) =>
    JSON.stringify([step.offers, step.stopped]).includes(`"${command.sheet}"`);
  // Starting what a script's choice stands for goes on with that script.
  const tookOver = after.open?.id !== before.open?.id && started !== after.open?.action;
  const pathOf = ({ stopped }) => JSON.stringify(stopped?.transcript ?? null).slice(0, -1);
  const wentOn = (step) => after.owed.some((later) => pathOf(later).startsWith(`${pathOf(step)},`));
  const settled = (step) =>
    step.optional ||
    (started === step.stopped?.action && wentOn(step)) ||
    (started && tookOver && step.stopped?.action === after.open.action) ||
    step.id === command.step ||
    (!command.step && step.offers.some(({ action }) => action === started)) ||
    (replayed && step.roll === before.open.id) ||
    (command.do === "remove" && named(step));
  for (const step of before.owed.filter((each) => !settled(each)))
    assert.deepEqual(
      after.owed.find(({ id }) => id === step.id),
      step,
      `${JSON.stringify(command)} lost “${step.title}”`,
    );
}

/** A phone that restarts, changes tab and runs out of room between commands. */
class Troubled {
  device = new Device();

  constructor(game, random, met) {
    Object.assign(this, { game, random, met });
    this.tabs = [this.device.tab(), this.device.tab()];
  }

  async send(command, time) {
    const { random, tabs, met } = this;
    this.device.time = time;
    // The second tab writes while the first still cannot.
    if (command.key === "aside") {
      met.add(tabs[0].unsaved ? "a write beside unsaved work" : "");
      await tabs[1].sync();
      const table = await tabs[1].table(this.game);
      await table.send(command);
      await table.sync();
      return tabs[0].sync();
    }
    if (random.chance(0.25)) {
      await this.heal();
      if (random.chance(0.5)) tabs[0] = this.device.tab();
      else await tabs.reverse()[0].sync();
    }
    tabs[0].full ||= random.chance(0.2);
    const table = await this.table();
    await table.send(command);
    return table.sync(false);
  }

  table() {
    return this.tabs[0].table(this.game);
  }

  async heal() {
    this.tabs[0].full = false;
    assert.ok(await this.tabs[0].sync());
    assert.deepEqual(this.tabs[0].refusals, []);
  }
}

async function playAnEvening(game, seed, met) {
  const random = seeded(seed);
  const calm = await new Device().tab().play(game);
  const troubled = new Troubled(game, seeded(~seed), met);
  const whole = async (table) => seen(await table.whole());
  const undone = [];
  for (let turn = 0; turn < COMMANDS; turn++) {
    const aside = turn % 15 === 14 && edit("table", "aside", turn);
    const command = aside || (await nextCommand(calm, random));
    const before = await whole(calm.table);
    calm.device.time += 1000;
    const { entry, error } = await calm.table.send(command);
    await troubled.send(command, calm.device.time);
    const after = await whole(calm.table);
    const where = `seed ${seed}, turn ${turn}: ${JSON.stringify(command)}`;

    assert.ok(!error || command.do === "start" || command.offer.asks.length, where);
    if (command.do === "undo" && entry && random.chance(0.5)) {
      for (const [step, state] of [
        ["redo", before],
        ["undo", after],
      ]) {
        calm.device.time += 1000;
        await calm.table.send({ do: step });
        await troubled.send({ do: step }, calm.device.time);
        assert.deepEqual(luckSorted(await whole(calm.table)), luckSorted(state), where);
      }
      after.held = calm.head.held;
      met.add("redo");
    }
    if (command.do === "undo") assert.deepEqual({ ...after, held: [] }, undone.pop(), where);
    else assertNoStepIsLost(before, after, command);
    if (entry && command.do !== "undo") undone.push({ ...before, held: [] });
    if (!entry) assert.deepEqual(after, before, where);
    if (entry) met.add(command.do).add(after.open?.reused && "held dice");
    const table = await troubled.table();
    assert.deepEqual(seen(table.state).sheets, after.sheets, where);
    assert.deepEqual(await whole(table), after, where);
    assert.deepEqual(await table.choices(), await calm.table.choices(), where);

    if (turn % 40 < 39) continue;
    const other = new Device().tab();
    other.device.time = calm.device.time;
    await other.import((await troubled.tabs[0].backup())[0]);
    const copy = await whole(await other.table(game));
    assert.equal(copy.log.pop().title, "Import");
    assert.deepEqual(copy, after, where);
    assert.deepEqual(await (await other.table(game)).choices(), await table.choices(), where);
  }
  await troubled.heal();
}

for (const game of Object.keys(GAMES)) {
  test(`random play of ${game} survives undos, restarts, tabs and failing writes`, async () => {
    const met = new Set();
    for (let seed = 1; seed <= SEEDS; seed++) await playAnEvening(game, seed * 7919, met);
    const wanted = [
      "start",
      "choose",
      "undo",
      "redo",
      "remove",
      "held dice",
      "a write beside unsaved work",
    ];
    assert.deepEqual(
      wanted.filter((each) => !met.has(each)),
      [],
    );
  });
}
