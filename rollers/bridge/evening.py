"""What a table asks about the adventure that it is playing, and about the evening's end."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rollers.fields import Number
from rollers.frame import recap, screens, stopped, turns
from rollers.frame.moments import Moment
from rollers.frame.staging import Staging, characters, evening_of, followed, kept, name_key
from rollers.games import find_game
from rollers.model import Game
from rollers.pieces import Piece, Seat, Show
from rollers.sheets import COMPANY, PLACE, PLAN, RECAP, TABLE, Record, Sheet, Table
from rollers.words import NAME_BLANK, InputError, NotNow, counted, listed

if TYPE_CHECKING:
    from rollers.frame import messages


def move(request: messages.MoveRequest, records: Mapping[str, Record]) -> messages.Removal:
    """Start an adventure, go to one of its scenes, count the party, or put the adventure away."""
    staging, stamp = Staging(_moment(request, records)), request["id"]
    plan, evening = request["plan"], evening_of(staging.moment.game)
    place: messages.Place | None = kept(staging.moment, PLACE)
    if plan is None or (place and place["adventure"] != request["adventure"]):
        staging.clear()
        place = None
    if request.get("opens"):
        _open(staging, stamp)
    if plan is None:
        return _done(staging, "A new evening" if "opens" in request else "The adventure put away")
    place = place.copy() if place else _opening(request["adventure"], stamp)
    scene, last = request.get("scene", place["scene"]), len(plan["scenes"])
    if scene < 1:
        raise InputError("Scenes are counted from 1.")
    scene, title = min(scene, last), f"{plan['title']} begins"
    if "players" in request:
        place["players"] = request["players"]
        title = counted(place["players"], "player")
        if evening.party:
            staging.rule(evening.party.set(staging.moment.table(), place["players"]))
    elif "answer" in request:
        place["happened"], title = _answered(place, request["answer"]), "An outcome noted"
    elif "ending" in request:
        place["ending"], title = request["ending"], "An ending chosen"
    else:
        title = title if place["began"] == stamp else _title(scene, plan)
        place["entered"] = stamp
        if evening.clock and scene < last:
            staging.rule(evening.clock.set(staging.moment.table(), scene))
    staging.show({**place, "scene": scene}, plan)
    return _done(staging, title, scene)


def turn(request: messages.TurnRequest, records: Mapping[str, Record]) -> messages.Turn:
    """A turn, which takes the adventure along if the game's own rules end the scene."""
    moment = _moment(request, records)
    return followed(moment, turns.take(moment, request["command"], request["id"])[1])


def scene(request: messages.ScreenRequest, records: Mapping[str, Record]) -> messages.InScene:
    """The scene's cast as they are now, and the game's own rule for ending it."""
    moment = _moment(request, records)
    game, evening = moment.game, evening_of(moment.game)
    place: messages.Place | None = kept(moment, PLACE)
    if place is None:
        raise NotNow("No adventure is being played.")
    table = moment._replace(screen=TABLE).table()
    seat = Seat(table.shared, table, request["selected"], partial(stopped.asked, moment))
    members: dict[str, messages.Member] = {
        name_key(each["name"]): each for each in kept(moment, PLAN)["members"]
    }

    def pieces(sheet: Sheet) -> Sequence[Piece]:
        plain = [Piece("card", sheet.name, Show(sheet.id))]
        return evening.foe(seat, sheet) if evening.foe else plain

    def card(key: str, part: str) -> messages.CastCard:
        names = (name_key(part), name_key(part.rpartition(" ")[0]))
        member = next((members[name] for name in names if name in members), None)
        return {
            "sheet": key,
            "member": member["name"] if member else "",
            "scaled": _scaled(member, place["players"], table) if member else "",
            "pieces": screens.pieces_of(game, pieces(table.sheet(key)), table),
        }

    seated = {TABLE, *(each.kind for each in screens.seats_of(game))}
    foes = (table.sheet(key) for key, each in records.items() if each["kind"] not in seated)
    ends = evening.clock.ends(table) if evening.clock else None
    return {
        "cast": [card(key, part) for key, part in place["parts"].items() if table.holds(key)],
        "moves": screens.pieces_of(game, evening.moves(seat), table),
        "ends": screens.offer_of(game, ends) if ends else None,
        "counts": evening.party is not None,
        "opposed": any(not pieces(each)[0].dim for each in foes),
        "over": bool(evening.clock and evening.clock.over(table)),
        "names": _names(game, table, place),
    }


def closing(request: messages.NightRequest, records: Mapping[str, Record]) -> messages.Closing:
    """How the evening stands, and what is still needed to finish it."""
    moment = _moment(request, records)
    night = recap.night_of(moment, request["log"])
    verdict = evening_of(moment.game).verdict(night)
    return {
        "headline": verdict.headline,
        "line": verdict.line,
        "rule": screens.offer_of(moment.game, verdict.rule) if verdict.rule else None,
        "prize": verdict.prize,
        "names": _names(moment.game, night.table, kept(moment, PLACE)),
    }


def finish(request: messages.FinishRequest, records: Mapping[str, Record]) -> messages.Removal:
    """Keep the evening's recap, and put its adventure away."""
    staging = Staging(_moment(request, records))
    told = recap.recap(staging.moment, request)
    staging.clear()
    staging.keep(RECAP, told)
    done = _done(staging, "The evening finished")
    done["told"]["headline"] = told["headline"]
    return done


def _answered(place: messages.Place, answer: messages.ForkAnswer) -> list[messages.Happened]:
    choice, who = answer["choice"], answer["who"].strip()
    if NAME_BLANK in choice and not who:
        raise InputError("That outcome needs a name.")
    known = {(each["scene"], each["fork"]): each for each in place.get("happened", ())}
    known[answer["scene"], answer["fork"]] = {**answer, "words": choice.replace(NAME_BLANK, who)}
    return [known[key] for key in sorted(known) if known[key]["choice"]]


def _scaled(member: messages.Member, players: int, table: Table) -> str:
    own = member["by_players"].get(str(players), {})
    fields = (e for e in table.fields_of(member["kind"]) if isinstance(e, Number) and e.name in own)
    numbers = listed(f"{each.label} {own[each.name]}" for each in fields)
    return numbers and f"Tonight, for {counted(players, 'player')}: {numbers}."


def _names(game: Game, table: Table, place: messages.Place | None) -> list[str]:
    """The players that this device knows of. A name that was typed for an outcome counts."""
    typed = [each["who"] for each in place.get("happened", ())] if place else []
    here = (each.name for each in characters(game, table))
    return [*filter(None, dict.fromkeys((*here, *table.shared.get(COMPANY), *typed)))]


def _open(staging: Staging, stamp: str) -> None:
    """Play the game's rule for a new evening, if it has one and allows it now."""
    moment = staging.moment._replace(screen=next(iter(staging.moment.play["seat"]), ""))
    rule = evening_of(moment.game).opens
    offer = screens.offer_of(moment.game, rule) if rule else None
    if offer and screens.allowed(moment, [offer]):
        command: messages.Start = {
            "do": "start",
            "place": "",
            "action": offer["action"],
            "inputs": offer["sets"],
            "seat": moment.screen,
        }
        taken = turns.take(moment, command, stamp)[1]
        staging.make(taken["changes"], taken["settles"])


def _moment(request: messages.AtTable, records: Mapping[str, Record]) -> Moment:
    return Moment(find_game(request["game"]), records, request["play"])


def _opening(adventure: str, stamp: str) -> messages.Place:
    return {
        "adventure": adventure,
        "began": stamp,
        "entered": stamp,
        "scene": 1,
        "players": 0,
        "ending": "",
        "parts": {},
        "wings": [],
    }


def _title(scene: int, plan: messages.Plan) -> str:
    """It gives no scene's own title, since a log may be copied for the players."""
    return "On to the ending" if scene == len(plan["scenes"]) else f"On to scene {scene}"


def _done(staging: Staging, title: str, scene: int = 0) -> messages.Removal:
    told: messages.Told = {
        "title": title,
        "headline": "",
        "public": None,
        "dice": [],
        "steps": [],
        "changed": [],
        "scene": scene,
    }
    return {"told": told, "changes": staging.changes, "settles": staging.settles}
