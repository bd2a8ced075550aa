"""The grid of Moves, what modifies the chosen one, and "I want to…"."""

from collections.abc import Iterator

from rollers.chances import percent
from rollers.fields import Text, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.actions.best_move import moves_that
from rollers.games.badass_city.rules import roles, scoring
from rollers.games.badass_city.rules.inputs import (
    MODIFIER,
    MOVE,
    OBJECTS,
    OWN_STYLES,
    OWN_SWAG,
    Settings,
)
from rollers.games.badass_city.screens.parts import VIEW, opener, start
from rollers.games.badass_city.sheet import boxes, style_words, styles_for, usable_swag
from rollers.pieces import Piece, Row, Seat, Select, Show, Start
from rollers.sides import side
from rollers.words import counted, signed

AIM = Text("aim", "I want to")

GISTS = {
    "bring-the-pain": "Hurt, shove or overpower someone, or seize a thing.",
    "tear-the-place-apart": "Use the scenery to hurt, move, distract or impress.",
    "suck-it-up": "Block harm or force, ignore pain, win the crowd.",
    "get-the-drop": "Be first, sneak, steal, trick, trap or gain an edge.",
    "put-on-a-show": "Dodge, distract, outdo someone, win the crowd.",
    "look-sharp": "Avoid danger, spot tricks, find an edge, slip away.",
    "save-face": "Avoid looking a fool, or turn it back on them.",
    "blow-smoke": "Rattle, mock or manipulate, and win the crowd.",
    "stand-your-ground": "Keep your nerve and your place, win the crowd.",
    "take-it-too-far": "Hurt even the helpless, rattle, shock the crowd.",
    "dont-give-a-fuck": "Shrug off harm and mind games, and keep coming.",
    "pull-some-crazy-shit": "Dodge, hurt, distract, rattle or shock, weirdly.",
}
# An aim's id is its label, unless it is here.
_SHORT_AIMS = {
    "finish": "Finish off",
    "fool": "Make a fool",
    "advantage": "Get an edge",
    "first": "Be first",
    "support": "Win support",
    "steady": "Keep calm",
    "recover": "Recover",
}
_UNTIL = {
    "Stand Your Ground can end it": ("rattled",),
    "Look Sharp can end it": ("distracted",),
    "Don’t Give a Fuck or a doctor can end it": ("out",),
    "Ends at 0 Harm": ("cuts", "bleeding"),
    "Lasts one turn": ("momentary-impairment", "momentary-pain"),
    "Ends with the scene": ("lasting-impairment", "lasting-pain"),
}


def _chosen(seat: Seat) -> data.Move:
    return data.MOVE_BY_ID[seat.chose(MOVE)]


def _inputs(seat: Seat, move: data.Move) -> Settings:
    """What is selected, less any tick that does not fit this Move or has left the sheet."""
    styles, swag = styles_for(seat.sheet, move), usable_swag(seat.sheet)
    return {
        MOVE: move.id,
        OWN_STYLES: tuple(key for key in seat.chose(OWN_STYLES) if key in styles),
        OWN_SWAG: tuple(key for key in seat.chose(OWN_SWAG) if key in swag),
        OBJECTS: seat.chose(OBJECTS),
        MODIFIER: seat.chose(MODIFIER),
    }


def roll(seat: Seat) -> Start:
    move = _chosen(seat)
    return start(seat, move.name, "move", _inputs(seat, move))


def _tile(seat: Seat, move: data.Move, sides: int) -> Piece:
    who, aim = side(seat.sheet.id, seat.table, ""), seat.chose(AIM)
    bonus = sum(scoring.bonuses(who, move, Values(_inputs(seat, move))).values())
    cannot = bool(aim) and move not in moves_that(aim)
    dim = cannot or not roles.can_make(seat.sheet, move)
    note = "can’t" if dim else percent(scoring.winning_faces(sides, bonus), sides)
    tap = Select({MOVE: move.id, AIM: "" if cannot else aim})
    return Piece("tile", move.name, tap, note=note, on=move is _chosen(seat), dim=dim)


def _grid(seat: Seat) -> Iterator[Piece]:
    for stat, box in boxes.STATS.items():
        sides = seat.sheet.get(box)
        yield Piece("die", stat, sides=sides)
        yield from (_tile(seat, move, sides) for move in data.MOVES if move.stat == stat)


def _modifiers(seat: Seat) -> list[Piece]:
    """Styles, then whatever else is counting, so that it is in view however long the row."""
    move, objects, modifier = _chosen(seat), seat.chose(OBJECTS), seat.chose(MODIFIER)
    styles = [
        Piece("chip", style_words(style), seat.toggled(OWN_STYLES, key), on=on)
        for key, style in styles_for(seat.sheet, move).items()
        for on in [key in seat.chose(OWN_STYLES)]
    ]
    others = [Piece("chip", "+ Object", Select({OBJECTS: OBJECTS.within(objects + 1)}))]
    if objects:
        others.append(
            Piece("chip", f"+{counted(objects, 'object')}", Select({OBJECTS: 0}), on=True)
        )
    if conditions := seat.sheet.get(boxes.CONDITIONS):
        others.append(opener(f"{boxes.CONDITIONS.show(conditions)}?", "conditions"))
    others += [
        Piece("chip", f"+1 {name}", seat.toggled(OWN_SWAG, key), on=key in seat.chose(OWN_SWAG))
        for key, name in usable_swag(seat.sheet).items()
    ]
    if modifier:
        others.append(Piece("chip", f"{signed(modifier)} agreed", Select({MODIFIER: 0}), on=True))
    for label, step in (("Penalty", -1), ("Bonus", 1)):
        others.append(Piece("chip", label, Select({MODIFIER: MODIFIER.within(modifier + step)})))
    return [*styles, *sorted(others, key=lambda each: not each.on)]


def rows(seat: Seat) -> list[Row]:
    move, aim = _chosen(seat), seat.chose(AIM)
    able = "dead" not in seat.sheet.get(boxes.CONDITIONS) and roles.can_make(seat.sheet, move)
    gist = next((f"{each.text}." for each in move.effects if aim in each.aims), GISTS[move.id])
    return [
        # A Move's chance gives its die away.
        Row([each._replace(secret=True) for each in _grid(seat)], columns=4),
        # For the dead and the downed, the screen needs the room to say why they cannot roll.
        Row([Piece("line", gist), *[opener("I want to…", "aims")] * able]),
        Row([each._replace(secret=True) for each in _modifiers(seat)]),
    ]


def conditions(seat: Seat) -> list[Row]:
    """The text gives them no numbers (BC-1), and few of them an end (BC-24)."""
    held: dict[str, tuple[str, ...]] = {}
    for each in seat.sheet.get(boxes.CONDITIONS):
        end = next((end for end in _UNTIL if each in _UNTIL[end]), "Stays until it is dealt with")
        held[end] = (*held.get(end, ()), each)
    cards = [Piece("card", boxes.CONDITIONS.show(held[end]), note=end) for end in held]
    worse = Select({MODIFIER: MODIFIER.within(seat.chose(MODIFIER) - 1), VIEW: ""})
    chips = [
        Piece("chip", "−1 to this roll", worse),
        Piece("chip", "Clear one", Show(seat.sheet.id)),
    ]
    return [
        Row(cards, columns=1 + (len(cards) > 2)),
        Row([Piece("line", "The book sets no penalty. Your table agrees on one.")]),
        Row(chips, columns=2),
    ]


def _want(seat: Seat, label: str, aim: str) -> Piece:
    able = moves_that(aim)
    move = _chosen(seat) if _chosen(seat) in able else able[0]
    return Piece("chip", label, Select({AIM: aim, MOVE: move.id, VIEW: ""}))


def aims(seat: Seat) -> list[Row]:
    chips = [_want(seat, _SHORT_AIMS.get(aim.id, aim.id.title()), aim.id) for aim in data.AIMS]
    return [Row([Piece("chip", "Block…", Select({VIEW: "blocks"})), *chips], columns=4)]


def blocks(seat: Seat) -> list[Row]:
    chips = [_want(seat, aim.block, aim.blocked_by) for aim in data.AIMS if aim.block]
    return [Row(chips, "I want to", columns=2)]
