"""The Cold Box Job: its rolls by taps on a phone each."""

import random
import re

import pytest

from rollers.dice import Dice
from rollers.frame import screens
from rollers.games.bastard import GAME
from rollers.games.bastard.makers import MAKERS, crew
from rollers.games.bastard.reference.starter import CALLS, STARTER
from rollers.sheets import NAME
from tests.seats import Phone


def put(phone, key, kind, values):
    phone.records[key] = {"kind": kind, "values": values.written(phone.table.fields_of(kind))}


def burglar(seed, brainz):
    maker, dice, phone = MAKERS.character, Dice(below=random.Random(seed).randrange), Phone(GAME)
    split = next(line for line in maker.lines if line.id == "dice")
    put(phone, "me", maker.kind, maker.put(dice, maker.make(dice), split, str(brainz)))
    return phone.seat("me")


@pytest.fixture
def dm():
    phone = Phone(GAME)
    for place, member in enumerate(STARTER.cast):
        put(phone, f"foe-{place}", member.kind, member.values)
    return phone.seat("table")


def told(player, dm, key):
    _, score, needed, cap = CALLS[key]
    dm.tap(score).tap(str(needed)).tap(f"{cap} dice").tap(f"{score}: ")
    for words in re.fullmatch(r"(\w+): (\d) needed, up to (.+)", dm.said).groups():
        player.tap(words)
    dm.done()
    return player


def test_quiet_lane(dm):
    climber, talker = burglar(1, brainz=1), burglar(2, brainz=2)
    assert told(climber, dm, "wall").screen["chance"] == "78%"
    assert climber.go([6, 2, 3]).outcome == "success"
    assert climber.piece("Luck")["value"] == "1"

    assert told(talker, dm, "gate").go([1, 2]).fields["missed_by"] == 1
    assert talker.tap("Owe a Die").say == "I owe 1 die"
    assert talker.result["outcome"] == "success"
    assert talker.piece("Lost dice")["value"] == "1"
    assert dm.tap("A die is owed").headline == "The Bank rises to 1"


def test_losing_a_die_does_not_swap_the_main_button_to_the_weaker_score():
    talker = burglar(2, brainz=2)
    talker.go([1, 4])
    assert talker.screen["go"]["label"] == "Roll 1 Brainz, need 1"


def test_a_foe_brings_its_speciality_and_rolls_until_it_is_put_away(dm):
    result = dm.tap("Mr Pell").go([3, 2, 5])
    assert (result.title, result.headline) == ("Mr Pell rolls 3 dice", "Mr Pell has 2 successes")
    assert dm.go([3, 2, 5]).headline == "Mr Pell has 2 successes"
    assert dm.done().tap("DM specialised").go([3, 2, 5]).headline == "Mr Pell has 1 success"
    assert dm.done().tap("Mr Pell").go([3, 2, 5]).headline == "The DM has 1 success"


def test_a_foe_buys_no_dice_until_the_dm_says_so(dm):
    dm.edit("table", bank=3)
    assert dm.tap("Inspector Vex").screen["go"]["label"] == "Brawnz contest: Inspector Vex, 3 dice"
    assert dm.screen["line"] == "3 dice, and up to 2 from the Bank."
    assert dm.tap("+ Bank die").go([4, 5, 2, 3]).title == "Inspector Vex rolls 4 dice"
    assert dm.go([4, 5, 2]).title == "Inspector Vex rolls 3 dice"
    assert dm.values("table")["bank"] == 2


def test_the_newest_foe_stands_beside_the_button_that_makes_one_up(dm):
    labels = [piece["label"] for piece in dm.pieces]
    assert labels[labels.index("Make up a foe") + 1] == STARTER.cast[-1].values[NAME]


def test_there_are_four_thousand_short_names():
    names = {f"{first} {last}" for first in crew.FIRST_NAMES for last in crew.LAST_NAMES}
    assert len(names) >= 4000 and max(map(len, names)) <= 20


def test_a_contest_is_called_with_its_score_and_cap(dm):
    said = dm.tap("Biscuit").tap("Brainz").tap("3 dice").go([4, 2, 3]).say
    assert said == "Brainz contest: 1 needed, up to 3 dice"


def test_the_board_names_the_foes_and_keeps_their_notes_back(dm):
    (card,) = screens.board(dm.moment)
    assert [each["label"] + each["note"] for each in card["pieces"]] == [
        e.values[NAME] for e in STARTER.cast
    ]
