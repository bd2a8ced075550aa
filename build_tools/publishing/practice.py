"""Plays a game's practice, lesson by lesson, as its page would."""

import json

from rollers.fields import Json
from rollers.frame import screens, turns
from rollers.frame.moments import Moment
from rollers.model import Game
from rollers.reference import DONE, GO, Lesson, Practice
from rollers.sheets import TABLE, Table
from rollers.words import InputError, listed, quoted


def play_practice(game: Game, practice: Practice) -> None:
    """Raises InputError at the first lesson whose tap is not there, or whose faces do not fit."""
    player = _Player(game, practice)
    for place, lesson in enumerate(practice.lessons, 1):
        try:
            player.take(lesson, str(place))
        except InputError as error:
            raise InputError(f"lesson {place} of the practice: {error}") from None


class _Player:
    def __init__(self, game: Game, practice: Practice) -> None:
        fields = Table(game.sheets).fields_of
        self.game, self.selected, self.keeps = game, dict[str, Json](), set[str]()
        self.records: Json = {
            key: {"kind": kind, "values": values.written(fields(kind))}
            for key, (kind, values) in practice.sheets.items()
        }
        self.play: Json = {"seat": [*practice.sheets][:1], "open": None, "owed": [], "held": []}
        self.result_in_view = False

    def take(self, lesson: Lesson, stamp: str) -> None:
        if lesson.tap == DONE:
            if not self.result_in_view:
                raise InputError("there is no result to put away.")
            self.result_in_view = False
            return
        taps = self._taps()
        if lesson.tap not in taps:
            labels = listed((quoted(each) for each in taps if each != GO), "or") or "nothing"
            raise InputError(f"there is no {quoted(lesson.tap)} to tap, only {labels}.")
        tap = taps[lesson.tap]
        offer = tap.get("start") or tap.get("offer")
        if tap.get("blocked") or (offer and offer["asks"]) or {"show", "make"} & {*tap}:
            raise InputError(tap.get("blocked") or f"{quoted(lesson.tap)} opens a form.")
        if offer and "sit" in offer:
            self.play["seat"] = [*dict.fromkeys([offer["sit"], *self.play["seat"]])]
        elif offer:
            self._send(tap, lesson, stamp)
            return
        if "add" in tap:
            self.records[stamp] = tap["add"]
        self.selected |= tap.get("select", {})
        self.keeps |= {*tap.get("keeps", ())}
        self.result_in_view = False

    def _taps(self) -> dict[str, Json]:
        moment = Moment(self.game, self.records, self.play)
        screen, legal = screens.describe(moment, self.selected), turns.choices(moment)
        if screen is None:
            raise InputError("the first of its sheets is of a kind that has no seat.")
        rows = [screen["next"]] if self.result_in_view else [e["pieces"] for e in screen["rows"]]
        pieces = (each for row in (screen["meters"], *rows) for each in row if each["tap"])
        taps: dict[str, Json] = {each["label"]: each["tap"] for each in pieces}
        if self.result_in_view:
            taps |= {each["label"]: {"offer": each} for each in legal["offers"]}
            for step in legal["owed"]:
                taps |= {
                    each["label"]: {"offer": each, "step": step["id"]} for each in step["offers"]
                }
        return taps | {GO: {"start": screen["go"], "blocked": screen["blocked"]}}

    def _send(self, tap: Json, lesson: Lesson, stamp: str) -> None:
        command: Json = {"do": "choose", **tap}
        if start := tap.get("start"):
            command = {"do": "start", "action": start["action"], "inputs": start["sets"]}
            command["answers"] = start.get("answers", {})
            self.selected = {name: self.selected[name] for name in self.keeps & {*self.selected}}
        command |= {"place": "", "seat": self.play["seat"][0], "real": True}
        command["typed"] = " ".join(map(str, lesson.faces))
        moment = Moment(self.game, self.records, self.play)
        turn = json.loads(json.dumps(turns.take(moment, command, stamp)[1]))
        for change in turn["changes"]:
            if change["key"] is None:
                self.records[change["sheet"]] = change["after"]
                continue
            values = self.records.setdefault(change["sheet"], {"kind": TABLE, "values": {}})[
                "values"
            ]
            values.pop(change["key"], None)
            values |= {change["key"]: change["after"]} if "after" in change else {}
        owed = [step for step in self.play["owed"] if step["id"] not in turn["settles"]]
        self.play |= {"open": turn["open"], "owed": owed + turn["owes"]}
        self.result_in_view = True
