// The state with no browser: the real rules in a child process, and storage in memory.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { backupFiles } from "../../docs/assets/js/state/backup.js";
import { bringIn, planImport } from "../../docs/assets/js/state/imports.js";
import { visible } from "../../docs/assets/js/state/log.js";
import { Phone } from "../../docs/assets/js/state/phone.js";
import { FIRST, hasOneTable } from "../../docs/assets/js/state/records.js";

const cwd = fileURLToPath(new URL("../../", import.meta.url));
const python = spawn(".venv/bin/python", ["-m", "tests.state.rules"], {
  cwd,
  stdio: ["pipe", "pipe", "inherit"],
});
const waiting = [];
createInterface(python.stdout).on("line", (line) => waiting.shift().resolve(JSON.parse(line)));
python.on("exit", () => waiting.forEach(({ reject }) => reject(new Error("Python ended."))));
after(() => python.stdin.end());

export function ask(op, request = {}, sheets = "") {
  python.stdin.write(`${JSON.stringify([{ op, ...request }, sheets])}\n`);
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

/** One phone's storage and clock, which all of its tabs share. */
export class Device {
  tables = new Map();
  format1 = { sheets: [], log: [], preferences: {} };
  time = Date.UTC(2030, 0, 1);

  /** `usual` is the id of the table that it plays each game at, and `salt` ends its other ids. */
  constructor(usual = "ours", salt = "x") {
    Object.assign(this, { usual, salt });
  }

  /** Hold what a browser's object stores held, each a list of keys and records. */
  holding({ heads, sheets, log }) {
    for (const [[game, id], head] of heads) {
      const own = (store) =>
        new Map(
          store.flatMap(([at, each]) => (at[0] === game && at[1] === id ? [[at[2], each]] : [])),
        );
      this.tables.set(
        `${game}/${id}`,
        structuredClone({ game, id, head, sheets: own(sheets), log: own(log) }),
      );
    }
    return this;
  }

  tab(rules = ask) {
    return new Tab(this, rules);
  }
}

export class Tab extends Phone {
  full = false;
  unreadable = false;
  refusals = [];
  damaged = [];

  constructor(device, rules) {
    super({ ask: rules, now: () => device.time, salt: () => device.salt });
    this.device = device;
    this.storage = storageOf(device, this);
    this.news = {
      busy() {},
      stored() {},
      synced() {},
      refused: (reason) => this.refusals.push(reason),
      unreadable: (records) => (this.damaged = records),
    };
  }

  table(game, id = hasOneTable(game) ? FIRST : this.device.usual) {
    return super.table(game, id);
  }

  async play(game, id) {
    return new Player(await this.table(game, id), this.device);
  }

  async backup(largest) {
    const tables = await this.tables();
    return backupFiles(await Promise.all(tables.map((table) => table.whole())), largest);
  }

  /** What the player is asked about a file, or about a link's fragment. */
  async plan(source, inUse) {
    const text = typeof source === "string" ? source : JSON.stringify(source);
    const file = Buffer.from(text).toString("base64");
    const request = text.startsWith("#") ? { link: text.split("=")[1] } : { file };
    const save = await ask("saves.read", request);
    assert.equal(save.error, undefined);
    return planImport(this, save, (game) => this.table(game, inUse));
  }

  /** Import, giving one answer to every question. */
  async import(source, decision) {
    const parts = await this.plan(source);
    for (const item of parts.flatMap(({ items }) => items))
      if (item.options.includes(decision)) item.decision = decision;
    this.device.time += 1000;
    return bringIn(this, parts);
  }
}

export class Player {
  constructor(table, device) {
    this.table = table;
    this.device = device;
  }

  get head() {
    return this.table.state.head;
  }

  get faces() {
    return this.head.open.told.dice.map(({ face }) => face);
  }

  get titles() {
    return visible(this.table.state.log).map(({ title }) => title);
  }

  values(id) {
    return this.table.state.sheets.get(id)?.values;
  }

  async send(command) {
    this.device.time += 1000;
    const { entry, error } = await this.table.send(command);
    assert.equal(error, undefined);
    await this.table.sync(false);
    return entry;
  }

  async add(kind, values) {
    return (await this.send({ do: "add", kind, values })).id;
  }

  edit(sheet, key, after, typed = false) {
    const shown = { sheet, field: key, before: "", after: String(after), secret: false };
    return this.send({ do: "edit", sheet, key, after, shown, typed });
  }

  roll(action, inputs = {}, typed = "") {
    return this.send({ do: "start", place: "here", action, inputs, typed });
  }

  async offers() {
    const { offers, owed } = await this.table.choices();
    const steps = owed.flatMap(({ id, offers }) => offers.map((offer) => ({ offer, step: id })));
    return [...steps, ...offers.map((offer) => ({ offer }))];
  }

  async take(label, typed = "", inputs = {}) {
    const choice = (await this.offers()).find(({ offer }) => offer.label.includes(label));
    assert.ok(choice, `${label} is not offered`);
    return this.send({ do: "choose", place: "here", ...choice, typed, inputs });
  }

  undo() {
    return this.send({ do: "undo" });
  }
}

export function seeded(seed) {
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { chance: (share) => next() < share, one: (all) => all[Math.floor(next() * all.length)] };
}

/** All of a table that a player could tell apart. */
export function seen({ head: { name, seat, open, owed, held }, sheets, log }) {
  const values = [...sheets.values()].map(({ id, kind, values }) => ({ id, kind, values }));
  const entries = visible(log).map((entry) => ({ ...entry, local: undefined }));
  return JSON.parse(JSON.stringify({ name, seat, open, owed, held, sheets: values, log: entries }));
}

function storageOf(device, tab) {
  const sorted = (map) => [...map.keys()].sort().map((key) => map.get(key));
  const at = ({ game, id }) =>
    device.tables.get(`${game}/${id}`) ?? { game, id, sheets: new Map(), log: new Map() };
  const readable = () => assert.ok(!tab.unreadable, "Storage cannot be read.");
  return {
    async places() {
      readable();
      const { sheets, log } = device.format1;
      const old = [...sheets, ...log].map(({ game }) => ({ game, id: "first" }));
      return [...device.tables.values(), ...old];
    },
    async read(place, most = Infinity) {
      readable();
      const { head, sheets, log } = at(place);
      return structuredClone({ head, sheets: sorted(sheets), log: sorted(log).slice(-most) });
    },
    async update(updates) {
      const writes = updates.map(({ place, sheets: ids, change }) => {
        const { head, sheets } = at(place);
        const found = [head, new Map(ids.map((id) => [id, sheets.get(id)]))];
        return [at(place), structuredClone(change(...structuredClone(found)))];
      });
      assert.ok(!tab.full, "Storage is full.");
      for (const [table, { head, sheets, log }] of writes) {
        for (const [id, sheet] of sheets)
          if (sheet === undefined) table.sheets.delete(id);
          else table.sheets.set(id, sheet);
        for (const [order, entry] of log) table.log.set(order, entry);
        device.tables.set(`${table.game}/${table.id}`, { ...table, head });
      }
    },
    async readFormat1(game) {
      readable();
      const own = (records) => records.filter((each) => each.game === game);
      const [sheets, log] = [own(device.format1.sheets), own(device.format1.log)];
      return structuredClone({ ...device.format1, sheets, log });
    },
  };
}
