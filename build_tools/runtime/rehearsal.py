"""Requests like an evening's, from which the build learns what Python needs. They never vary."""

import base64
import json
import random
import zlib
from collections.abc import Iterator
from typing import Any

from rollers import bridge
from rollers.book.tables import Cell, RandomTable, Row
from rollers.dice import Dice
from rollers.fields import Json, Values, Who
from rollers.frame import screens, turns
from rollers.frame.drafts import makers_of
from rollers.frame.moments import Moment
from rollers.frame.staging import Staging
from rollers.games import find_game
from rollers.making import Maker
from rollers.model import Action, Game
from rollers.sheets import TABLE
from rollers.words import InputError

Question = tuple[str, str]
"""A request, and the sheets that go with it."""

_TAPS_FOR_A_SEAT = 60
# Python keeps text in one, two or four bytes a letter, and has other code for each.
_TEXTS = (
    "Ada",
    "Zoë Straße",
    "Ада’s 名前",
    "🐉 İ Σ ǅ",
    " ",
    "１２",
    "-3",
    "1e9",
    "9" * 30,
    "a,b; c",
)
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "cp1252"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-be", "-le")),
)
_DICE = (
    *("4d6kh3 + 2", "2d6!", "d20 + 5 >= 15", "3d6r1", "5d10>=8f1", "4dF", "d%", "2d20kl1 - d4"),
    *("(2d6 + 1) * 3 / 2", "{d6, d8}kh1", "d20 adv", "40d20", "12d12kh6", "8d6!!", "d6 [fire]"),
    *("3#d20+4", "4d6 drop lowest", "4d6-L", "(1d4)d6", "{4d6}kh3", "3d6sd", "6x4d6k3", "d20cs20"),
    *("3d6x1,000", "d8+d6>=5", "d666", "d20, 2d6", "2-in-6", "2W6", "3к6", "2-12", "1d8/1d10"),
    *("2d", "d0", "1000000d6", "((", "2d6 / 0"),
)


def game(name: str) -> Iterator[Question]:
    table = _Table(find_game(name))
    yield table.ask("play.notes", ids=[*table.records])
    yield table.ask("play.board")
    for action in table.game.actions:
        yield from _form(table, action)
    for key in table.records:
        yield table.ask("play.remove", sheet=key)
    for seat in screens.seats_of(table.game):
        played = _Table(table.game)
        yield from _evening(played, seat.kind)
        yield _reading(_file(played.backup).encode())
    yield from _making(table)
    yield from adventure(table.game)
    sheets = [{"game": name, "id": key, **record} for key, record in table.records.items()]
    yield _plain("saves.read", link=_link({"version": 1, "sheets": sheets}))
    yield _plain("saves.compare", pairs=[[each, each | {"values": {}}] for each in sheets])
    yield _plain("saves.invite", link=_link({"version": 1, "sheets": sheets}))
    place = {"game": name, "id": "friday", "name": _TEXTS[2]}
    shared = {"game": name, "table": "friday", "id": TABLE, "kind": TABLE, "values": {}}
    yield _plain("saves.invite", link=_link({"version": 2, "tables": [place], "sheets": [shared]}))


def tools() -> Iterator[Question]:
    yield from _book()
    for expression in (*_DICE, *_TEXTS, *(f"d6 # {text}" for text in _TEXTS)):
        yield from [_plain("tray.roll", expression=expression, typed="")] * 3
        yield _plain("lab.compare", questions=[{"dice": expression}, {"dice": "3d6"}], quick=True)
        yield _plain("keys.hint", expression=expression)
        yield from (_plain("keys.press", expression=expression, key=key) for key in ("d6", "−1"))
    for text in _TEXTS:
        yield _plain("tray.roll", expression="2d6", typed=text)
        yield _plain("play.notes", game=text)
        yield _plain("saves.invite", link=text)
        yield _plain("saves.invite", link=_link({"version": 2, "sheets": [text, 1.5], "log": text}))
        pin = {"game": "site", "id": "pin", "kind": "pin", "values": {"name": text}}
        for encoding in _ENCODINGS:
            data = _file({"version": 2, "sheets": [pin]}).encode(encoding, "replace")
            yield from map(_reading, (data, data[:-1], data[:-8], data + data))


def adventure(played: Game) -> Iterator[Question]:
    """Two scenes and an ending. Only real dice are asked for, so the answers never vary either."""
    table = _Table(played)
    table.play["seat"] = [TABLE, *[*table.records][:1]]
    about = {"name": _TEXTS[1], "role": "", "numbers": "", "by_players": {"3": {}}}
    members = [record | about for record in [*table.records.values()][-1:]]
    cast = [{"name": _TEXTS[1], "count": 1, "past": past, "least": 0} for past in (None, 0)]
    scenes = [{"cast": cast}, {"cast": cast[:1]}, {"cast": []}]
    plan = {"title": _TEXTS[2], "scenes": scenes, "members": members, "players": [2, 3]}
    moves: list[Json] = [{}, {"players": 3}, {"scene": 2}, {"scene": 1}, {"scene": 3}]
    for at, move in enumerate(moves):
        yield table.change("evening.move", id=f"z{at}", adventure="", plan=plan, **move)
        yield table.ask("evening.scene", selected={})
        for action in (each for each in played.actions if each.ends_scene and not each.slow):
            command = {"do": "start", "place": "", "action": action.id, "inputs": {}, "real": True}
            yield table.ask("evening.turn", id="zz", command=command)
    yield _reading(_file(table.backup).encode())
    told = {"public": None, "dice": [{"sides": 6, "face": 6}], "scene": 1}
    log = [told | {"title": f"{_TEXTS[0]} {text}", "headline": text} for text in _TEXTS]
    yield table.ask("evening.closing", log=log)
    ending = {"title": "", "ending": _TEXTS[3], "story": [], "winners": _TEXTS[:2], "log": log}
    yield table.change("evening.finish", id="zy", **ending)
    yield table.ask("evening.move", id="zz", adventure="", plan=None, opens=True)


class _Table:
    """Two sheets of each kind, played on by seeded dice."""

    def __init__(self, game: Game) -> None:
        self.game, self.random = game, random.Random(0)
        self.play: Any = {"seat": [], "open": None, "owed": [], "held": []}
        self.records: dict[str, Json] = {}
        for kind in (each for each in game.sheets if each.id != TABLE):
            for at, values in enumerate([*kind.examples.values(), Values(), Values()][:2]):
                written = values.written(kind.fields) | {"name": _TEXTS[len(self.records) % 4]}
                self.records[f"{kind.id}-{at}"] = {"kind": kind.id, "values": written}

    @property
    def moment(self) -> Moment:
        return Moment(self.game, self.records, self.play)

    @property
    def backup(self) -> Json:
        game, told = self.game.id, (self.play["open"] or {}).get("told")
        own = {"game": game, "table": "friday"}
        return {
            "version": 2,
            "tables": [{"game": game, "id": "friday", **self.play}],
            "sheets": [own | {"id": key} | record for key, record in self.records.items()],
            "log": [own | {"id": "0mabcdefg-a", "time": ""} | told] if told else [],
        }

    def ask(self, op: str, **request: Json) -> Question:
        sheets = "\n".join(f"{key}\t{json.dumps(each)}" for key, each in self.records.items())
        return _plain(op, game=self.game.id, play=self.play, **request)[0], sheets

    def change(self, op: str, **request: Json) -> Question:
        """The request for a change to the sheets, which the table then has."""
        question, staging = self.ask(op, **request), Staging(self.moment)
        staging.make(json.loads(bridge.answer(*question)).get("changes", ()))
        self.records = dict(staging.moment.records)
        return question

    def turn(self, command: Json, *, kept: bool = False) -> Question:
        """The request for a command. If `kept`, the table goes on from its answer."""
        stamp, command = f"{self.random.random():.6f}", {"place": "", **command}
        question = self.ask("play.turn", id=stamp, command=command)
        if kept:
            try:
                self._keep(turns.take(self.moment, command, stamp, self.random.randrange)[1])
            except InputError:
                self.play["open"] = None
        return question

    def _keep(self, turn: Json) -> None:
        for change in json.loads(json.dumps(turn["changes"])):
            if change["key"] is not None:
                record = self.records.setdefault(change["sheet"], {"kind": TABLE, "values": {}})
                record["values"].pop(change["key"], None)
                record["values"] |= {change["key"]: change["after"]} if "after" in change else {}
        owed = [step for step in self.play["owed"] if step["id"] not in turn["settles"]]
        self.play |= {"open": turn["open"], "owed": owed + turn["owes"]}


def _form(table: _Table, action: Action) -> Iterator[Question]:
    shown = [each for each in action.fields if each.place != "later"]
    inputs, start = Values().written(shown), {"do": "start", "action": action.id}
    form = {"action": action.id, "purpose": "roll", "draw": [each.name for each in shown]}
    table.play["seat"] = [*table.records]
    yield table.ask("play.preview", **form, inputs={}, chips=True)
    yield table.ask("play.preview", **form, inputs=inputs, real=action.throws)
    yield table.turn(start | {"inputs": inputs})
    if action.slow:
        return
    yield table.turn(start | {"inputs": inputs, "real": True, "typed": "1, 2"})
    for at, field in enumerate(shown):
        for text in (_TEXTS[1 + at % 3], table.random.choice(_TEXTS)):
            yield table.turn(start | {"inputs": inputs | {field.name: text}})
    if action.throws and action.has_odds:
        question = {"game": table.game.id, "action": action.id, "inputs": {}, "sheets": {}}
        yield _plain("lab.form", **question)
        yield _plain("lab.compare", questions=[question], quick=True)
        parts = [each for each in shown if isinstance(each, Who)][:1]
        own = {e.name: k for e in parts for k, r in table.records.items() if r["kind"] in e.kinds}
        question |= {"inputs": own, "sheets": table.records}
        yield _plain("lab.link", question=question, sweep=None)


def _evening(table: _Table, kind: str) -> Iterator[Question]:
    seated = [key for key, record in table.records.items() if record["kind"] == kind]
    table.play["seat"] = seated[:1] or [TABLE]
    selected: Json = {}
    slow = {action.id for action in table.game.actions if action.slow or action.forecast}
    for _ in range(_TAPS_FOR_A_SEAT):
        yield table.ask("play.screen", selected=selected)
        yield table.ask("play.choices")
        screen, legal = screens.describe(table.moment, selected), turns.choices(table.moment)
        if screen is None:
            return
        yield table.ask("play.allowed", seat=screen["seat"], offers=screen["more"])
        taps: list[Json] = [piece["tap"] for row in screen["rows"] for piece in row["pieces"]]
        selected = table.random.choice(taps).get("select", {}) if taps else {}
        starts = [*[screen["go"]] * 6, *screen["more"], *(t["start"] for t in taps if "start" in t)]
        commands: list[Json] = [
            *({"offer": offer} for offer in legal["offers"]),
            *({"offer": o, "step": step["id"]} for step in legal["owed"] for o in step["offers"]),
        ]
        commands = [each for each in commands if "sit" not in each["offer"]]
        if commands and table.random.randrange(4):
            command = {"do": "choose", **table.random.choice(commands)}
        else:
            offer = table.random.choice(starts)
            command = {"do": "start", "action": offer["action"], "inputs": offer["sets"]}
            command["answers"] = offer.get("answers", {})
        command["seat"] = screen["seat"]
        if command.get("offer", command)["action"] not in slow:
            yield table.turn(command, kept=True)


def _making(table: _Table) -> Iterator[Question]:
    if not table.records:
        return
    makers = makers_of(table.game)
    maker: Maker = makers.character
    fields = next(kind.fields for kind in table.game.sheets if kind.id == maker.kind)
    for text in _TEXTS:
        yield table.ask("making.character", put={}, roll=[])
        values = maker.make(Dice(below=table.random.randrange)).written(fields)
        put = {line.id: line.options[-1].id if line.options else text for line in maker.lines}
        yield table.ask("making.character", values=values, put=put, roll=[])
        yield from (table.ask("making.idea", idea=idea.id) for idea in makers.ideas)


def _book() -> Iterator[Question]:
    """A random table of two columns whose rows roll more, and a move."""
    inner = RandomTable("inner", "", "d66", [Row("11+", [(11, None)], [[{"dice": "2d4"}]])])
    for text in _TEXTS:
        cells: list[Cell] = [[text], [{"table": inner.id}, text]]
        rows = [Row("6–", [(None, 6)], cells), Row("7+", [(7, None)], cells)]
        table = RandomTable("outer", text, "d100", rows, columns=[text, ""])
        move = table._replace(formula="2d6 + {0}", stats=[_TEXTS[1]], move=True)
        for each, stats, typed in (
            *((table, {}, faces) for faces in ("", text)),
            *((move, stats, "") for stats in ({}, {_TEXTS[1]: text}, {_TEXTS[1]: "+1"})),
            (table._replace(apart=True), {}, ""),
        ):
            yield _plain(
                "book.roll", tables=[each, inner], game="", seat=[], stats=stats, typed=typed
            )


def _plain(op: str, **request: Json) -> Question:
    return json.dumps({"op": op, **request}, ensure_ascii=False), ""


def _file(save: Json) -> str:
    return json.dumps({"format": "tableside", **save}, ensure_ascii=False)


def _reading(data: bytes) -> Question:
    return _plain("saves.read", file=base64.b64encode(data).decode(), size=len(data))


def _link(save: Json) -> str:
    return base64.urlsafe_b64encode(zlib.compress(_file(save).encode())).decode()
