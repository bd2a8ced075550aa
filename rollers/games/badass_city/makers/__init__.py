"""A new badass, and something for them to wreck."""

from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.badass_city import data
from rollers.games.badass_city.makers import lists
from rollers.games.badass_city.sheet import MOST_SWAG, boxes, stat_line
from rollers.games.badass_city.sheet.examples import style_rows, swag_rows
from rollers.making import Changes, Idea, Line, Maker, Makers, pick, several, text_line

_HIGHEST_FOE_SCORE = 10
# Each Style draws on Moves that its circumstance could plausibly help.
_WITH_A_WEAPON = (
    "bring-the-pain",
    "tear-the-place-apart",
    "take-it-too-far",
    "pull-some-crazy-shit",
)
_WITH_A_PROP = ("get-the-drop", "put-on-a-show", "blow-smoke")
_IN_A_MOOD = ("suck-it-up", "look-sharp", "save-face", "stand-your-ground", "dont-give-a-fuck")


def _handle(dice: Dice) -> str:
    return f"{pick(dice, lists.NICKNAMES)} {pick(dice, lists.NAMES)}"


def _occupation(dice: Dice) -> str:
    return f"Badass {pick(dice, [*lists.TRADES])}"


def _kit(dice: Dice, badass: Values) -> list[str]:
    """A trade's two things and two places. An Occupation that was typed in borrows them."""
    trade = badass[boxes.OCCUPATION].lower().removeprefix("badass ")
    return (lists.TRADES.get(trade) or pick(dice, [*lists.TRADES.values()])).split("; ")


def _stats(dice: Dice, badass: Values) -> Changes:
    return dict(zip(boxes.STATS.values(), several(dice, data.DICE, 4), strict=True))


def _swag(dice: Dice, badass: Values) -> Changes:
    items = [*_kit(dice, badass)[:2], *several(dice, lists.SWAG, MOST_SWAG - 2)]
    return {boxes.SWAG: swag_rows(dict(item.split(": ") for item in items))}


def _swag_words(badass: Values) -> str:
    return ", ".join(item[boxes.SWAG_NAME] for item in badass[boxes.SWAG]).capitalize()


def _styles(dice: Dice, badass: Values) -> Changes:
    weapon, prop = (f"with the {item[boxes.SWAG_NAME]}" for item in badass[boxes.SWAG][:2])
    mood = pick(dice, lists.CIRCUMSTANCES)
    plan = ((_WITH_A_WEAPON, 2, weapon), (_WITH_A_PROP, 1, prop), (_IN_A_MOOD, 2, mood))
    styles = [
        (move, 1, when) for moves, count, when in plan for move in several(dice, moves, count)
    ]
    return {boxes.STYLES: style_rows(styles)}


def _style_words(badass: Values) -> str:
    moves: dict[str, list[str]] = {}
    for style in badass[boxes.STYLES]:
        name = boxes.STYLE_MOVE.show(style[boxes.STYLE_MOVE])
        moves.setdefault(style[boxes.STYLE_WHEN], []).append(name)
    return " ".join(f"{' or '.join(names)} {when}." for when, names in moves.items())


def _haunts(dice: Dice, badass: Values) -> Changes:
    work, elsewhere = _kit(dice, badass)[2:]
    places = [work, work, elsewhere, *several(dice, lists.HAUNTS, 2)]
    return dict(zip(boxes.LOCATIONS.values(), places, strict=True))


def _haunt_words(badass: Values) -> str:
    return " · ".join(dict.fromkeys(badass[box] for box in boxes.LOCATIONS.values()))


def _place(dice: Dice) -> str:
    one, other = several(dice, lists.SCENERY, 2)
    return f"{pick(dice, lists.HAUNTS)}. Within reach, for +1 each: {one} and {other}."


_LINES = (
    text_line(boxes.HANDLE, _handle),
    text_line(boxes.OCCUPATION, _occupation),
    Line(
        "stats", "Secret stats", _stats, stat_line, note=lambda _: "A Move rolls one, and needs 4."
    ),
    Line("swag", "Swag, +1 when used", _swag, _swag_words, follows=["occupation"]),
    Line("styles", "Styles, +1 each", _styles, _style_words, follows=["swag"]),
    Line("haunts", "Location Die", _haunts, _haunt_words, follows=["occupation"]),
)
_SCORE = Line(
    "score",
    "Score",
    lambda dice, _: {boxes.SCORE: dice.throw(_HIGHEST_FOE_SCORE)},
    lambda foe: str(foe[boxes.SCORE]),
)

MAKERS = Makers(
    Maker("badass", "Badass", boxes.BADASS, _LINES),
    [
        Maker("foe", "An NPC", boxes.BADASS, [*_LINES, _SCORE]),
        Idea("place", "A place", _place),
        Idea("complication", "A complication", lambda dice: pick(dice, lists.COMPLICATIONS)),
    ],
    ours=True,
)
