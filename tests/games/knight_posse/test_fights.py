import pytest

from rollers import engine
from rollers.dice import Dice
from rollers.games.knight_posse import GAME
from rollers.words import InputError
from tests.command import tableside


def toggles(play, field="edges", **inputs):
    _, adaptation = engine.read_inputs(GAME.actions[0], inputs, play.table)
    (options,) = [each for key, each in adaptation.options.items() if key.name == field]
    return [option.label for option in options]


@pytest.mark.parametrize(
    ("faces", "bonus", "outcome", "damage", "rulings"),
    [
        ([5, 3], 0, "win", 1, ()),
        ([6, 1], 0, "win", 2, ()),
        ([2, 6], 0, "lose", 2, ()),
        ([5, 1], 1, "win", 1, ()),
        ([6, 5], -2, "lose", 1, ("KP-2",)),
        ([6, 6], 0, "tie", 0, ("KP-1", "KP-2")),
        ([6, 6], 1, "win", 2, ()),
    ],
)
def test_only_the_winners_own_six_is_a_crit(bare, faces, bonus, outcome, damage, rulings):
    result = bare.roll("fight", faces, bonus=bonus)
    assert (result.outcome, result.fields["damage"], result.rulings) == (outcome, damage, rulings)
    assert not bare.records


def test_toggles_carry_their_names(posse):
    posse.edit("halo", fact="Hums", slapped=True, loot=[{"name": "Surf shield", "use": "surfing"}])
    assert toggles(posse, who="halo") == [
        "Holy +1 (fighting zombies or demons)",
        "Honorable −1 (dealing with princesses)",
        "Fact +1 (Hums)",
        "Surf shield +1 (surfing)",
        "Bitchslap +1",
    ]
    assert toggles(posse, "foe-edges", foe="ogre") == [
        "Clubbing things +1",
        "Thinking harder than a sheep −1",
    ]
    assert toggles(posse, "foe-edges", foe="goblin") == []


def test_toggles_add_up_without_a_sheet(bare):
    result = bare.roll("fight", [1, 4], edges="bonus,fact,loot,zombie", foe_edges="weakness")
    assert result.steps[:2] == (
        "Your knight: rolled 1, Class bonus +1, Fact +1, Loot +1, Zombie +2 = 6.",
        "The foe: rolled 4, Weakness −1 = 3.",
    )
    assert result.rulings == ("KP-9", "KP-14")


def test_examples_fight_with_no_set_up(bare):
    bare.roll("fight", [3, 3], who="sir-halo", edges="holy", foe="zombie")
    assert (bare.state("sir-halo"), bare.storyteller) == ("3/2/2", 2)
    with pytest.raises(InputError, match="Zombie is dead"):
        bare.roll("fight", [3, 3], who="sir-halo", foe="zombie")
    bare.take("Send in another Zombie")
    assert bare.values("zombie")["health"] == 1


def test_a_zombie_keeps_the_fact_and_gets_two_only_when_attacked(posse):
    posse.edit("ember", zombie=True, fact="Hums")
    assert toggles(posse, who="ember") == ["Fact +1 (Hums)"]
    assert posse.roll("fight", [2, 3], who="ember", attacked=True).outcome == "lose"
    assert posse.take("Count Zombie +2").outcome == "win"
    assert (posse.state("ember"), posse.offers) == ("3/2/3", [])


def test_fancy_is_offered_when_forgotten(bare):
    assert bare.roll("fight", [4, 3], who="sir-velvet").outcome == "win"
    assert bare.take("Count Fancy −1").outcome == "tie"


def test_a_defender_without_dice_counts_as_zero_plus_bonuses(posse):
    posse.edit("anvil", dice=0, actions=0)
    result = posse.roll("fight", [1], who="anvil", edges="hardcore", foe="orc", attacked=True)
    assert (result.outcome, {*result.rulings}) == ("tie", {"KP-1", "KP-5", "KP-13", "KP-22"})
    posse.edit("table", spent=9)
    assert posse.roll("fight", [1], who="halo", foe="orc").outcome == "win"
    assert posse.values("table")["spent"] == 9


@pytest.mark.parametrize(
    ("sheet", "values", "inputs", "message"),
    [
        ("halo", {"actions": 0}, {}, "no actions left"),
        ("halo", {"health": 0}, {}, "is a ghost"),
        ("halo", {"health": 0}, {"attacked": True}, "is a ghost"),
        ("table", {"spent": 9}, {"attacked": True}, "The storyteller has no dice left"),
        ("halo", {}, {"foe": "halo"}, "cannot take part twice"),
        ("halo", {}, {"edges": "zombie"}, "no choice"),
    ],
)
def test_illegal_fights_are_refused(posse, sheet, values, inputs, message):
    posse.edit(sheet, **values)
    with pytest.raises(InputError, match=message):
        posse.roll("fight", [3, 3], who="halo", **inputs)


def test_two_knights_pay_with_their_own_dice(posse):
    posse.roll("fight", [5, 2], who="anvil", foe="halo")
    assert (posse.state("anvil"), posse.state("halo"), posse.storyteller) == ("3/2/2", "2/2/3", 9)


def test_a_tied_call_is_rolled_again_for_free_even_on_a_last_die(posse):
    posse.edit("anvil", dice=1)
    assert posse.roll("bullshit", [3, 3], who="anvil", foe="halo").outcome == "tie"
    assert posse.take("Roll again", [2, 2]).outcome == "tie"
    result = posse.take("Roll again", [1, 4])
    assert (result.outcome, result.rulings, len(result.marks)) == ("lose", ("KP-1",), 2)
    assert (posse.state("anvil"), posse.state("halo"), posse.storyteller) == ("3/0/3", "3/2/3", 9)
    with pytest.raises(InputError, match="no dice left"):
        posse.roll("bullshit", [3, 3], who="anvil", foe="halo")


def test_a_knight_may_call_the_crit_that_killed_them(posse):
    posse.edit("halo", health=2)
    posse.roll("fight", [1, 6], who="halo")
    assert {*posse.take("calls Bullshit", [4, 1]).rulings} == {"KP-10", "KP-13", "KP-16"}
    assert (posse.state("halo"), posse.storyteller) == ("1/1/2", 7)


def test_no_call_is_offered_when_the_plain_hit_kills(posse):
    posse.edit("halo", health=1)
    posse.roll("fight", [1, 6], who="halo")
    assert posse.offers == ["Rez by Sir Anvil, as a Zombie"]
    with pytest.raises(InputError, match="no crit here"):
        posse.roll("bullshit", [6, 1], who="anvil", on="crit")


def test_the_storyteller_may_call_a_knights_crit(posse):
    posse.roll("fight", [6, 1], who="anvil", foe="orc")
    assert posse.take("calls Bullshit", [5, 4]).title.startswith(
        "The storyteller calls Bullshit on a crit"
    )
    assert (posse.values("orc")["health"], posse.state("anvil")) == (2, "3/1/2")
    assert posse.storyteller == 7


def test_a_failed_call_leaves_the_crit(posse):
    posse.roll("fight", [1, 6], who="halo", foe="orc")
    posse.take("with bonuses", [3, 3], foe_edges=["strength"])
    assert posse.state("halo") == "1/1/2"


def test_a_friend_calls_for_a_victim_without_dice_until_nobody_can(posse):
    posse.edit("halo", dice=1)
    posse.roll("fight", [1, 6], who="halo", foe="orc")
    posse.take("calls Bullshit", [6, 1])
    assert (posse.state("halo"), posse.state("anvil")) == ("2/0/2", "3/2/3")
    posse.edit("anvil", dice=0)
    posse.edit("ember", health=0)
    posse.roll("fight", [6], who="halo", foe="orc", attacked=True)
    assert posse.offers == []


def test_a_crit_can_be_called_without_any_sheet(bare):
    bare.roll("fight", [6, 1])
    call = bare.take("calls Bullshit", [2, 1])
    assert (call.outcome, call.headline, call.fields["damage"]) == (
        "overruled",
        "Crit overruled: it is only a hit",
        1,
    )
    assert not bare.records


@pytest.mark.parametrize(
    ("faces", "health", "headline"),
    [
        ([5, 2], 3, "The orc loses 1 Health, and has 2 left"),
        ([6, 2], 3, "Crit! The orc loses 2 Health, and has 1 left"),
        ([5, 2], 1, "The orc dies"),
        ([6, 2], 2, "Crit! The orc dies"),
        ([2, 5], 3, "Sir Halo loses 1 Health"),
        ([2, 2], 3, "A tie: nobody is hurt"),
    ],
)
def test_the_headline_says_what_became_of_whom(posse, faces, health, headline):
    posse.copy("orc")
    posse.edit("orc", health=health)
    assert posse.roll("fight", faces, who="halo", foe="orc").headline == headline


def test_the_command_line_takes_a_call_and_its_tie_as_answers(bare):
    answers = ["The storyteller calls Bullshit", "Roll again for free"]
    sides, dice = {"who": "sir-halo", "foe": "orc"}, Dice([6, 1, 3, 3, 5, 2], real=True)
    rolled = engine.roll(GAME.actions[0], sides, dice, engine.set_table(GAME), answers)
    assert rolled.result.headline == "Overruled: the orc has 2 Health"
    assert [mark.note for mark in rolled.result.marks] == ["crit", "", "tie", "tie", "wins", ""]
    printed = tableside("roll", GAME.id, "fight", "who=sir-halo", "--dice=6,1").out
    assert printed.count("--answer=") == 2
