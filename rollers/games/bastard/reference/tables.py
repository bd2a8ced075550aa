"""The pages' tables, worked out by the rules that the rollers use."""

from rollers.chances import percent
from rollers.games.bastard.data import (
    FATAL_MISS,
    HIGHEST_CAP,
    LAST_LEVEL,
    LEVELS_PER_DIE,
    SIDES,
    SMALLEST_POOL,
    degree,
    dice_at,
)
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.rules.throw import Readings, raised, succeeds
from rollers.model import Grid

_POOLS = range(1, HIGHEST_CAP + 1)
_FACES = range(1, SIDES + 1)
_ALSO = {1: "The die is lost", SIDES: "Add a die, and gain 1 Luck"}


def faces() -> Grid:
    rows = [(str(face), _worth(face), _ALSO.get(face, "—")) for face in _FACES]
    anchors = [f"face-{face}" for face in _FACES]
    return Grid("What each face does", ("Face", "Success?", "Also"), rows, anchors)


def sets() -> Grid:
    sizes = {"Double": 2, "Triple": 3, "Four": 4, "Five": 5}
    rows = [(f"{face}s", *(str(raised(face, size)) for size in sizes.values())) for face in _FACES]
    return Grid("What each die in a set counts as", ("Set of", *sizes), rows)


def degrees() -> Grid:
    rows = [
        ("1", degree(1).capitalize()),
        (f"2 or {FATAL_MISS - 1}", "{{BA-10: The DM judges}}"),
        (f"{FATAL_MISS} or more", degree(FATAL_MISS).capitalize()),
    ]
    return Grid("Degrees of failure", ("Missed by", "Degree"), rows)


def bank() -> Grid:
    rows = [
        ("The DM rolls a 6", "+1"),
        ("A player owes a die", "+1"),
        ("The DM rolls a 1", "−1"),
        ("The DM adds a die before rolling", "{{BA-11: −1}}"),
        ("The DM buys a success after rolling", "−1"),
    ]
    return Grid("What moves the Bank", ("When", "Bank"), rows)


def levels() -> Grid:
    rows = [
        (
            str(level) if level == LAST_LEVEL else f"{level}–{level + LEVELS_PER_DIE - 1}",
            str(dice_at(level)),
            str(dice_at(level) - SMALLEST_POOL),
        )
        for level in range(0, LAST_LEVEL + 1, LEVELS_PER_DIE)
    ]
    return Grid("Dice by level", ("Level", "Dice in all", "Most in one score"), rows)


def chances(who: str = "") -> Grid:
    """Odds by dice and successes needed. `who` is "specialised" or nothing."""
    specialised = {"": False, "specialised": True}[who]
    rows = [
        (str(needed), *(odds.chance(n, specialised, needed, Readings()) for n in _POOLS))
        for needed in range(1, HIGHEST_CAP + 2)
    ]
    caption = f"Odds by dice and successes needed, {'' if specialised else 'not '}specialised"
    return Grid(caption, ("Need", *map(some_dice, _POOLS)), rows)


def losing() -> Grid:
    rows = [(str(count), percent(*odds.losing_a_die(count))) for count in _POOLS]
    return Grid("Odds of rolling at least one 1", ("Dice rolled", "Lose a die"), rows)


def _worth(face: int) -> str:
    if succeeds(face, 1, specialised=False):
        return "Yes"
    return "If specialised" if succeeds(face, 1, specialised=True) else "No"
