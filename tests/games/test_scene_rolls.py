"""What a scene offers for its starter's cast has the numbers that the scene gives."""

from importlib import import_module

import pytest

from build_tools.catalog import load_books
from build_tools.pages.starter import _member
from rollers.games.freebooters.rules.corners import filled
from rollers.sheets import NAME
from tests.evenings import Runner, adventure_of

BOOKS = {book.game.id: book for book in load_books()}


class Teller(Runner):
    def chips(self):
        scene = self.scene
        pieces = [*(e for card in scene["cast"] for e in card["pieces"][1:]), *scene["moves"]]
        return {each["label"]: each["tap"] for each in pieces}

    def press(self, label, faces=()):
        tap = self.chips()[label]
        if "start" in tap:
            return self._start(tap["start"], faces, {})
        self.selected |= tap["select"]
        return self


def facing(game, name):
    starter = import_module(f"rollers.games.{game.replace('-', '_')}.reference.starter").STARTER
    [member] = [_member(BOOKS[game], e, name) for e in starter.cast if e.values[NAME] == name]
    return Teller(BOOKS[game].game, adventure_of(f"## One\n\nCast: {name}", member))


@pytest.mark.parametrize("name", ["Sir Charge", "The Eel", "The Hangman", "Big Doris", "Gulp"])
def test_a_creature_fights_with_its_bonus(name):
    gm = facing("knight-posse", name).seat("table").move(players=4)
    assert gm.press("Defend at +1", [3]).say == "4"


def test_praise_turns_doris_bonus_into_a_penalty():
    gm = facing("knight-posse", "Big Doris").seat("table").move(players=4)
    assert gm.press("Taking a compliment −1").press("Attack at −1", [3]).say == "2"


@pytest.mark.parametrize(
    ("name", "scores"),
    [("Mr Pell", ["Brainz"]), ("Biscuit", ["Brawnz"]), ("Lady Marrow", ["Brainz", "Brawnz"])],
)
def test_a_foe_offers_only_the_contests_that_it_is_met_with(name, scores):
    dm = facing("bastard", name).seat("table").move()
    assert sorted(e.split()[0] for e in dm.chips() if e.endswith(" contest")) == scores
    said = dm.press(f"{scores[0]} contest", [4, 2, 5]).say
    assert said == f"{scores[0]} contest: 2 needed, up to 2 dice"


def test_vex_buys_his_dice_while_the_bank_lasts():
    dm = facing("bastard", "Inspector Vex").seat("table").move()
    dm.edit("table", bank=1)
    assert dm.press("Brainz contest", [4, 2, 2, 2]).title == "Inspector Vex rolls 4 dice"


def test_a_challenge_is_set_with_no_foe_in_view():
    dm = facing("bastard", "Biscuit").seat("table").move().tap("Biscuit")
    assert dm.press("Set a challenge").screen["line"] == "Set a challenge, or roll"


def reader(game, kind, name):
    phone = facing(game, name)
    phone.add("0000a", kind, name="Ash")
    return phone.seat("0000a").join("Moth", "Wren").move()


def test_mama_swings_her_handbag():
    phone = reader("badass-city", "badass", "Mama Herself")
    assert phone.press("Bring the Pain", [3, 3, 3, 3]).fields["total"] == 5


def test_a_contest_with_everybody_leaves_the_cast_out():
    phone = reader("badass-city", "badass", "Junior")
    assert (
        phone.press("Contest with everybody").say
        == "I dare you to a Contest between 3 players, for 1 point each!"
    )
    assert not [each for each in phone.offers if "Junior" in each and "wins" in each]


def test_a_rumor_is_written_down_at_2():
    phone = reader("badass-city", "badass", "Loophole Sal")
    assert phone.press("Rumor of 2 on me").headline == "Ash faces a Rumor of 2"


def test_baby_rolls_one_motivation_and_can_join_everybody():
    phone = reader("freebooters", "character", "Baby")
    baby = phone.table.sheet(phone.id_of("Baby"))
    assert {*filled(baby, ())} == {"for-myself", "with-force"}
    fighters = phone.press("Fight with everybody in").screen["go"]["sets"]["fighters"]
    assert [each["character"] for each in fighters] == ["0000a", baby.id, "@Moth", "@Wren"]


def test_a_conflict_does_not_go_on_into_the_next_scene():
    phone = Runner(BOOKS["freebooters"].game, adventure_of("## One\n\nRun.\n\n## Two\n\nHide."))
    phone.add("0000a", "character", name="Ash")
    phone.seat("0000a").move().go([3, 2])
    assert phone.move(players=3).owed
    assert not phone.end_scene().owed
    assert phone.screen["line"] == "Not in a conflict"


def test_a_taunt_from_the_cast_is_on_their_own_sheet():
    phone = reader("badass-city", "badass", "Mama Herself")
    mama = phone.id_of("Mama Herself")
    phone.press("Boast")
    assert phone.tap("I’m taunted", against=mama).title == "Mama Herself’s taunt"
