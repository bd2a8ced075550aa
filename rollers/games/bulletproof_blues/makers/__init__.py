"""New heroes, foes and scenes. The method (BB-14) and every list are ours."""

from collections.abc import Sequence

from rollers.dice import Dice
from rollers.fields import Number, Option, Values
from rollers.games.bulletproof_blues import sheet
from rollers.games.bulletproof_blues.data import newcomers
from rollers.games.bulletproof_blues.makers import heroes, scenes
from rollers.making import Changes, Idea, Line, Maker, Makers, pick, several, text_line
from rollers.sheets import NAME

BRUISER, BLASTER = Option("bruiser", "Bruiser"), Option("blaster", "Blaster")


def _name_line(*parts: Sequence[str]) -> Line:
    return text_line(NAME, lambda dice: " ".join(pick(dice, part) for part in parts))


def _is_bruiser(values: Values) -> bool:
    return values[sheet.BRAWN] == newcomers.WEAPON


def _fights_with(values: Values) -> Number:
    return sheet.PROWESS if _is_bruiser(values) else sheet.ACCURACY


def _other_attributes(values: Values) -> list[Number]:
    fixed = (sheet.BRAWN, _fights_with(values), sheet.ENDURANCE)
    return [each for each in sheet.ATTRIBUTES if each not in fixed]


def _style(chosen: str) -> Changes:
    if chosen == BRUISER.id:
        return {sheet.BRAWN: newcomers.WEAPON, sheet.PROTECTION: newcomers.BRUISERS_PROTECTION}
    return {sheet.BRAWN: newcomers.BLASTERS_BRAWN, sheet.PROTECTION: newcomers.BLASTERS_PROTECTION}


def _style_note(values: Values) -> str:
    return (
        f"{_fights_with(values).label} {newcomers.FIGHTING} to hit, "
        f"damage rating {newcomers.WEAPON}, protection {values[sheet.PROTECTION]}."
    )


def _powers(dice: Dice, values: Values) -> Changes:
    def power(names: Sequence[str], rank: int, shows: str) -> Values:
        return Values({NAME: pick(dice, names), sheet.POWER_RANK: rank, sheet.POWER_SHOWS: shows})

    knack = power(heroes.KNACKS, newcomers.KNACK, "none")
    movement = power(heroes.MOVEMENTS, newcomers.MOVEMENT, "movement")
    if _is_bruiser(values):
        return {sheet.POWERS: (knack, movement)}
    blast = power(heroes.BLASTS, newcomers.WEAPON, "range")
    return {sheet.POWERS: (blast, pick(dice, (knack, movement)))}


def _attribute_line(endurance: int, spread: Sequence[int]) -> Line:
    def roll(dice: Dice, values: Values) -> Changes:
        ranks = several(dice, spread, len(spread))
        dealt: Changes = dict(zip(_other_attributes(values), ranks, strict=True))
        return {**dealt, _fights_with(values): newcomers.FIGHTING, sheet.ENDURANCE: endurance}

    def words(values: Values) -> str:
        best = sorted(_other_attributes(values), key=lambda each: -values[each])[:2]
        return ", ".join(f"{each.label} {values[each]}" for each in best)

    return Line("attributes", "Also good at", roll, words, follows=[_STYLE.id])


def _expertise(field: str) -> Changes:
    return {sheet.EXPERTISE: (Values({NAME: NAME.read(field)}),)}


_STYLE = Line(
    "style",
    "In a fight",
    lambda dice, _: _style(pick(dice, (BRUISER, BLASTER)).id),
    lambda values: (BRUISER if _is_bruiser(values) else BLASTER).id,
    lambda _, chosen: _style(chosen),
    (BRUISER, BLASTER),
    _style_note,
)
_POWERS = Line(
    "powers",
    "Powers",
    _powers,
    lambda values: ", ".join(f"{p[NAME]} {p[sheet.POWER_RANK]}" for p in values[sheet.POWERS]),
    follows=[_STYLE.id],
)
_EXPERTISE = Line(
    "expertise",
    "Expertise",
    lambda dice, _: _expertise(pick(dice, heroes.EXPERTISE)),
    lambda values: ", ".join(row[NAME] for row in values[sheet.EXPERTISE]),
    lambda _, typed: _expertise(typed),
    note=lambda _: "Succeed by 3 at this for an extreme success.",
)
_COMPLICATION = text_line(
    sheet.COMPLICATIONS,
    lambda dice: pick(dice, heroes.COMPLICATIONS),
    "When it costs you dearly, gain a plot point.",
)._replace(label="Complication")

_HERO = Maker(
    "hero",
    "Hero",
    sheet.HERO,
    (
        _name_line(heroes.FIRST_WORDS, heroes.LAST_WORDS),
        _STYLE,
        _POWERS,
        _attribute_line(newcomers.HERO_ENDURANCE, newcomers.HERO_SPREAD),
        _EXPERTISE,
        _COMPLICATION,
    ),
    "BB-14",
)
_FOE = Maker(
    "foe",
    "Foe",
    sheet.GMC,
    (
        _name_line(scenes.TITLES, scenes.ALIASES),
        _STYLE,
        _POWERS,
        _attribute_line(newcomers.FOE_ENDURANCE, newcomers.FOE_SPREAD),
        text_line(sheet.NOTES, lambda dice: pick(dice, scenes.MOTIVES)),
    ),
    "BB-14",
)

MAKERS = Makers(
    _HERO,
    (
        _FOE,
        Idea("place", "Place", lambda dice: pick(dice, scenes.PLACES)),
        Idea("complication", "Complication", lambda dice: pick(dice, scenes.COMPLICATIONS)),
    ),
    ours=True,
)
