"""What four faces come to, with the Styles and objects that are added before or after the throw."""

from typing import Any

from rollers.dice import Dice, read_faces
from rollers.fields import Field, Option, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules.exchange import Exchange, Made
from rollers.games.badass_city.rules.inputs import (
    ABORTED,
    MODIFIER,
    OBJECTS,
    OWN_STYLES,
    OWN_SWAG,
    STATS,
    STYLES,
)
from rollers.games.badass_city.sheet import boxes, style_words, styles_for, usable_swag
from rollers.model import Mark
from rollers.scripts import Own
from rollers.sides import Side
from rollers.words import number


def winning_faces(sides: int, bonus: int) -> int:
    """How many faces of a die succeed. No face wins or loses by itself (BC-6)."""
    return sum(face + bonus >= data.NEEDED for face in range(1, sides + 1))


def stat_die(who: Side, given: Values, stat: str) -> int:
    """A stat's die. Typed stats must use each die once; only a sheet may overrule that."""
    if who.sheet:
        return who.sheet.get(boxes.STATS[stat])
    owners: dict[int, str] = {}
    for name, field in STATS.items():
        if owners.setdefault(given[field], name) != name:
            taken = f"{owners[given[field]]} already has the d{given[field]}"
            raise field.error(f"{taken}. Give d4, d6, d8 and d10 to one stat each.")
    return given[STATS[stat]]


def sheet_stats(who: Side) -> dict[Field[Any], int]:
    sheet = who.sheet
    return {STATS[stat]: sheet.get(box) for stat, box in boxes.STATS.items()} if sheet else {}


def tickable(who: Side, move: data.Move) -> dict[Field[Any], list[Option]]:
    styles = styles_for(who.sheet, move) if who.sheet else {}
    return {
        OWN_STYLES: [Option(key, style_words(style)) for key, style in styles.items()],
        OWN_SWAG: [*map(Option._make, usable_swag(who.sheet).items())] if who.sheet else [],
    }


def bonuses(who: Side, move: data.Move, given: Values) -> dict[str, int]:
    styled = given[STYLES] + sum(each[boxes.STYLE_BONUS] for each in _ticked(who, move, given))
    objects = given[OBJECTS] + len(given[OWN_SWAG])
    return {
        "Style" if abs(styled) == 1 else "Styles": styled,
        "object" if objects == 1 else "objects": objects,
        "modifier": given[MODIFIER],
        "abort": -given[ABORTED],
    }


def faces_of(me: Own, made: Made) -> list[int]:
    """They come back from storage, so they are read as real dice are."""
    kept = Dice(read_faces(str(me.notes.get(str(made.turn), ""))), real=True)
    return [kept.throw(sides) for sides in data.DICE]


def judge(me: Own, moves: Exchange, made: Made) -> int:
    """The highest face of a Move that works, or else 0. Its total stays secret."""
    move, given, faces = made.move, made.given, faces_of(me, made)
    sides = made.die if made.die and not me.sheet else stat_die(me.side, given, move.stat)
    face, added = faces[data.DICE.index(sides)], bonuses(me.side, move, given)
    alone = made.at_stake or len(moves.at_once) == 1
    total = face + sum(added.values())
    works, whose = total >= data.NEEDED, "" if alone else f"{me.name}, {move.name}. "
    me.tell(f"{whose}{move.stat} is the d{sides}: {_sum(face, added)}, needing {data.NEEDED}.")
    counts = Mark("counts", "good" if works else "bad")
    me.mark(*(counts if each == sides else Mark() for each in data.DICE))
    me.cite({"BC-1": given[MODIFIER], "BC-5": _counts_twice(me.side, move, given)})
    me.cite({"BC-6": works and face == 1, "BC-8": given[ABORTED]})
    if alone:
        me.report(total=total, precedence=max(faces))
        me.shows(f"{number(total)}: you {'pull it off' if works else 'blow it'}", secret=True)
    return max(faces) * works


def _ticked(who: Side, move: data.Move, given: Values) -> list[Values]:
    styles = styles_for(who.sheet, move) if who.sheet else {}
    return [style for key, style in styles.items() if key in given[OWN_STYLES]]


def _sum(face: int, bonuses: dict[str, int]) -> str:
    added = "".join(
        f" {'+' if bonus > 0 else '−'} {abs(bonus)} {name}"
        for name, bonus in bonuses.items()
        if bonus
    )
    return f"{face}{added} = {number(face + sum(bonuses.values()))}" if added else str(face)


def _counts_twice(who: Side, move: data.Move, given: Values) -> bool:
    """Whether a ticked Style names a piece of swag that is ticked as well."""
    when = " ".join(style[boxes.STYLE_WHEN] for style in _ticked(who, move, given)).lower()
    swag = tickable(who, move)[OWN_SWAG]
    return any(name.lower() in when for key, name in swag if key in given[OWN_SWAG])
