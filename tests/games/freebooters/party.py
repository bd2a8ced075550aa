"""Three characters, and the openings that several tests start from."""

from rollers.games.freebooters import GAME
from rollers.games.freebooters.sheet import CHARACTER
from tests.play import Play

PAIR = "flint:for-duty:with-finesse;moth:for-myself:directly"
TRIO = PAIR + ";wren:covertly:with-focus"
HEAD_ON = "directly,with-force"
SELFISH = "for-myself,directly"


def seated(*readings):
    play = Play(GAME, *readings)
    play.add("flint", "character", with_finesse="d12", directly="d10", with_force="d8")
    play.add("moth", "character", for_myself="d10", directly="d8")
    play.add("wren", "character")
    return play


def tied_opening(*readings):
    play = seated(*readings)
    play.roll("conflict", [2, 9, 9, 5], fighters=PAIR)
    return play


def add_example(play, sheet_id, example):
    play.add(sheet_id, "character", **CHARACTER.examples[example].written(CHARACTER.fields))


def momentum(play, *who):
    return [play.values(each)["momentum"] for each in who or ("flint", "moth")]
