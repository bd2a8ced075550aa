"""Three characters, for rolls that are made from a rules page."""

from rollers.games.freebooters import GAME
from rollers.games.freebooters.sheet import CHARACTER
from tests.play import Play

DICE = {
    "flint": {"with_finesse": "d12", "directly": "d10", "with_force": "d8"},
    "moth": {"for_myself": "d10", "directly": "d8"},
    "wren": {},
}
PAIR = "flint:for-duty:with-finesse;moth:for-myself:directly"
TRIO = PAIR + ";wren:covertly:with-focus"


def seated(*readings):
    play = Play(GAME, *readings)
    for who, dice in DICE.items():
        play.add(who, "character", **dice)
    return play


def add_example(play, sheet_id, example):
    play.add(sheet_id, "character", **CHARACTER.examples[example].written(CHARACTER.fields))
