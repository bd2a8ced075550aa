"""An adventure at a table: its place, and whose sheets are in play in that scene.

It is all kept on the table's own sheet, so it is stored, undone and exported with the rest.
"""

from __future__ import annotations

import sys
from collections.abc import Container, Iterable, Iterator
from typing import TYPE_CHECKING

from rollers.evening import CAST, Evening
from rollers.fields import Json
from rollers.frame import turns
from rollers.frame.moments import Moment
from rollers.frame.screens import seats_of
from rollers.games import package_of
from rollers.model import Game
from rollers.sheets import PLACE, PLAN, TABLE, Sheet, Table
from rollers.words import slug

if TYPE_CHECKING:
    from rollers.frame import messages

_MOST_COPIES, _RANKS = 99, 99_999


def evening_of(game: Game) -> Evening:
    module = f"{package_of(game.id)}.evening"
    try:
        __import__(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return Evening()
    evening: Evening = getattr(sys.modules[module], "EVENING", Evening())
    return evening


def kept(moment: Moment, key: str) -> Json:
    return moment.records[TABLE]["values"].get(key) if TABLE in moment.records else None


def name_key(name: str) -> str:
    """A name may have no letters at all."""
    return slug(name) or name


def characters(game: Game, table: Table) -> list[Sheet]:
    """The players' sheets on this device."""
    kinds = {seat.kind for seat in seats_of(game)} - {TABLE}
    return [each for each in table.each(*kinds) if CAST not in each.id]


def party_size(moment: Moment, place: messages.Place, plan: messages.Plan) -> int:
    """0 while nobody has said, and the table's names are too few or too many to go by."""
    table, party = moment.table(), evening_of(moment.game).party
    named = len(characters(moment.game, table)) + len(table.voices)
    said = party.read(table) if party else place["players"]
    return said or (named if named in plan["players"] else 0)


class Staging:
    """Changes to a table, each made on top of the last."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.changes: list[messages.Change] = []
        self.settles: list[str] = []

    def make(self, changes: Iterable[messages.Change], settles: Iterable[str] = ()) -> None:
        records: Json = dict(self.moment.records)
        for change in changes:
            key, name = change["sheet"], change["key"]
            if name is not None:
                record = records.get(key, {"kind": TABLE, "values": {}})
                values = {k: v for k, v in record["values"].items() if k != name}
                values |= {name: change["after"]} if "after" in change else {}
                records[key] = {"kind": record["kind"], "values": values}
            elif change["after"]:
                records[key] = change["after"]
            else:
                del records[key]
            self.changes.append(change)
        self.settles += settles
        play = self.moment.play.copy()
        play["owed"] = [step for step in play["owed"] if step["id"] not in self.settles]
        self.moment = self.moment._replace(records=dict(sorted(records.items())), play=play)

    def keep(self, key: str, value: Json) -> None:
        """None takes the value off the table's own sheet."""
        change: messages.Change = {"sheet": TABLE, "key": key}
        self.make([change if value is None else {**change, "after": value}])

    def rule(self, after: Table) -> None:
        """Take over what a game has done to the table."""
        changes = after.changes_from(self.moment.table())
        self.make({"sheet": e.sheet, "key": e.key, "after": e.after} for e in changes if e.key)

    def show(self, place: messages.Place, plan: messages.Plan) -> None:
        """Make `place` the table's, with just that scene's cast in play."""
        was: messages.Place = kept(self.moment, PLACE) or place
        size = party_size(self.moment, place, plan)
        members = {name_key(each["name"]): each for each in plan["members"]}
        wanted = _wanted(plan["scenes"][place["scene"] - 1]["cast"], size or _fewest(plan))
        wings = {each["id"]: each for each in (*place["wings"], *self._extras(was, plan))}
        by_name = {name_key(each["name"]): each for each in wings.values() if each["name"]}
        staged = [each for each in wings.values() if each["scene"] == place["scene"]]
        for name, (role, rank) in wanted.items():
            member, extra = members.get(name_key(role)), by_name.get(name_key(name))
            # Sheets sort by id, and the first to be named is the one that a screen starts on.
            rank = _RANKS - rank if evening_of(self.moment.game).newest_leads else rank
            key = f"{place['entered']}{CAST}{rank:05}"
            if extra:
                values = _resized(extra["values"], member, was["players"], size, plan)
                returns = CAST in extra["id"] and extra["id"] not in self.moment.records
                del wings[extra["id"]]
                staged.append({**extra, "id": key if returns else extra["id"], "values": values})
            elif member:
                values = _values(member, size or _fewest(plan)) | {"name": name}
                kind = member["kind"]
                staged.append({"id": key, "name": name, "scene": 0, "kind": kind, "values": values})
        in_play = {each["id"]: each for each in staged}
        self._swap(wings, in_play)
        if place["scene"] != was["scene"]:
            self._call_off(evening_of(self.moment.game).within_a_scene)
        waiting = [each for key, each in wings.items() if key not in in_play]
        parts = {key: each["name"] for key, each in in_play.items() if each["name"]}
        self.keep(PLAN, plan)
        visited = sorted({*was.get("visited", range(1, was["scene"] + 1)), place["scene"]})
        now = {"players": size, "wings": waiting, "parts": parts, "visited": visited}
        self.keep(PLACE, {**place, **now})

    def clear(self) -> None:
        """The adventure's own cast leaves, and everybody else comes back."""
        place: messages.Place | None = kept(self.moment, PLACE)
        theirs = {e["id"]: e for e in (place["wings"] if place else ()) if CAST not in e["id"]}
        self._swap([key for key in place["parts"] if CAST in key] if place else (), theirs)
        self.keep(PLACE, None)
        self.keep(PLAN, None)

    def _call_off(self, rules: Container[str]) -> None:
        waiting = (step for step in self.moment.play["owed"] if "stopped" in step)
        self.make((), [step["id"] for step in waiting if step["stopped"]["action"] in rules])

    def _swap(self, leaving: Iterable[str], staged: dict[str, messages.Extra]) -> None:
        for key in leaving:
            if key in self.moment.records and key not in staged:
                gone = turns.remove(self.moment, key)
                self.make(gone["changes"], gone["settles"])
        for key, each in staged.items():
            if key not in self.moment.records:
                sheet = {"kind": each["kind"], "values": each["values"]}
                self.make([{"sheet": key, "key": None, "after": sheet}])
            else:
                now = self.moment.records[key]["values"]
                differing = {k: v for k, v in each["values"].items() if now.get(k) != v}
                self.make({"sheet": key, "key": k, "after": v} for k, v in differing.items())

    def _extras(self, place: messages.Place, plan: messages.Plan) -> Iterator[messages.Extra]:
        """Those in play who belong to a scene: its cast, and any foe that was made up in it."""
        roles = {name_key(role["name"]) for scene in plan["scenes"] for role in scene["cast"]}
        seats = {TABLE, *(seat.kind for seat in seats_of(self.moment.game))}
        for key, record in self.moment.records.items():
            kind, values = record["kind"], record["values"]
            name = str(values.get("name", ""))
            played = key in self.moment.play["seat"] or key == TABLE
            part = place["parts"].get(key, name if name_key(name) in roles and not played else "")
            if part or (kind not in seats and key > place["began"]):
                scene = 0 if part else place["scene"]
                yield {"id": key, "name": part, "scene": scene, "kind": kind, "values": values}


def followed(moment: Moment, taken: messages.Turn) -> messages.Turn:
    """The turn, and whatever the adventure does because of it."""
    place: messages.Place = kept(moment, PLACE)
    plan: messages.Plan = kept(moment, PLAN)
    clock, staging, roll = evening_of(moment.game).clock, Staging(moment), taken["open"]
    staging.make(taken["changes"], taken["settles"])
    scene, last = place["scene"], len(plan["scenes"])
    if clock:
        before, after = moment.table(), staging.moment.table()
        ends = clock.ends(before)
        # A game's count may stop where its story does.
        closes = bool(ends and ends.action == roll["action"] and scene == last - 1)
        scene = max(1, min(last, scene + (clock.read(after) - clock.read(before) or closes)))
    if scene != place["scene"]:
        staging.show({**place, "scene": scene, "entered": roll["id"]}, plan)
        roll["told"]["scene"] = scene
        # The scene itself gives the news, so a result that asks nothing is no stop on the way.
        roll["done"] = not (taken["choices"]["offers"] or taken["owes"])
    elif party_size(staging.moment, place, plan) != place["players"]:
        staging.show(place, plan)
    choices = taken["choices"]
    choices["owed"] = [step for step in choices["owed"] if step["id"] not in staging.settles]
    return {**taken, "changes": staging.changes, "settles": staging.settles}


def _copies(role: messages.Role, players: int) -> int:
    if players < role["least"]:
        return 0
    return role["count"] if role["past"] is None else max(0, players - role["past"])


def _wanted(cast: Iterable[messages.Role], players: int) -> dict[str, tuple[str, int]]:
    """By each sheet's name: that of the member whom it copies, and its rank in the scene."""
    wanted: dict[str, tuple[str, int]] = {}
    for at, role in enumerate(cast):
        name, several = role["name"], role["past"] is not None or role["count"] > 1
        for number in range(1, min(_copies(role, players), _MOST_COPIES) + 1):
            rank = at * _MOST_COPIES + number
            wanted.setdefault(f"{name} {number}" if several else name, (name, rank))
    return wanted


def _fewest(plan: messages.Plan) -> int:
    return min(plan["players"], default=1)


def _values(member: messages.Member, players: int) -> dict[str, Json]:
    return {**member["values"], **member["by_players"].get(str(players), {})}


def _resized(
    values: dict[str, Json], member: messages.Member | None, was: int, now: int, plan: messages.Plan
) -> dict[str, Json]:
    """A change in the party's size changes only the numbers that go by it."""
    if member is None:
        return values
    before, after = (_values(member, each or _fewest(plan)) for each in (was, now))
    return values | {key: value for key, value in after.items() if before.get(key) != value}
