import pytest

from rollers.bridge.play import notes
from rollers.games.knight_posse import GAME
from rollers.words import InputError


def test_the_storytellers_pool_follows_the_players(posse):
    posse.add("late", "knight")
    assert posse.storyteller == 12
    posse.edit("table", players=6, spent=10)
    assert posse.storyteller == 8
    posse.roll("end-scene")
    assert posse.storyteller == 14


def test_a_fight_reads_only_the_front_of_a_long_shelf_of_knights(posse):
    for number in range(20):
        posse.add(f"spare-{number}", "knight")
    posse.add("unreadable", "knight", health="lots")
    assert "The storyteller has 29 dice left." in posse.roll("fight", [3, 2], who="halo").steps


def test_creatures_roll_freely_while_there_are_no_players_to_count(bare):
    bare.roll("fight", [4, 2], foe="orc")
    assert list(bare.records) == ["orc"]


def test_the_end_of_a_scene_refills_no_further_than_full(posse):
    posse.edit("table", spent=1)
    posse.edit("halo", health=0, dice=0, actions=1)
    posse.roll("end-scene")
    assert (posse.state("halo"), posse.state("anvil"), posse.storyteller) == ("0/1/3", "3/3/3", 9)


def test_a_wasted_action_is_spent_but_nobody_calls_it(posse):
    assert posse.roll("act", who="halo", wasted=True).outcome == "wasted"
    assert (posse.state("halo"), posse.offers) == ("3/3/2", [])
    posse.roll("act", who="halo")
    assert posse.take("Call Bullshit", [1, 2]).headline == "Sir Halo says what happens"
    assert (posse.state("halo"), posse.storyteller) == ("3/2/1", 8)


def test_a_story_ends_after_three_acts_and_starts_afresh(posse):
    fresh = posse.values("halo")
    posse.edit("table", act=3, scene=3, spent=4, called_rez=True)
    posse.edit("halo", health=0, dice=0, zombie=True, called_rez=True, loot=[{"name": "Grail"}])
    with pytest.raises(InputError, match="this is the last"):
        posse.roll("new-act")
    posse.roll("end-scene")
    with pytest.raises(InputError, match="still owes a Loot vote"):
        posse.roll("new-story")
    posse.take("Vote for Loot", leaders="halo")
    assert posse.take("Final standings").fields["leaders"] == ["Sir Halo"]
    assert posse.roll("new-story").fields == {"act": 1, "scene": 1}
    assert (posse.values("halo"), posse.storyteller) == (fresh, 9)
    assert not posse.values("table")["called-rez"]


def test_a_clear_vote_needs_no_dice_and_the_loot_is_named_afterwards(posse):
    posse.roll("loot", leaders="ember")
    posse.take("Name the Loot", name="Surf shield", use="surfing")
    assert posse.values("ember")["loot"] == [{"name": "Surf shield", "use": "surfing"}]


def test_three_places_go_to_three_knights(posse):
    posse.roll("loot", leaders="ember")
    with pytest.raises(InputError, match="no choice"):
        posse.take("second place", leaders="ember")
    posse.take("second place", [1, 2], leaders="anvil,halo")
    posse.take("third place", leaders="anvil")
    assert posse.offers == ["Name the Loot", "Start Act 2"]
    assert [len(posse.values(each)["loot"]) for each in ("anvil", "ember", "halo")] == [1, 1, 1]


def test_only_those_still_tied_roll_again_and_nobody_pays(posse):
    assert posse.roll("standings").outcome == "tied"
    assert posse.take("Die-off", [5, 2, 5, 1, 3]).fields["winner"] == "Sir Halo"
    assert posse.last.changes == []


def test_a_die_off_needs_no_sheets(bare):
    assert bare.roll("die-off", [2, 6, 4], players=3).headline == "Player 2 wins"


@pytest.mark.parametrize("action", ["end-scene", "new-act", "new-story", "loot", "standings"])
def test_trackers_ask_for_knights_first(bare, action):
    with pytest.raises(InputError, match="no knights yet"):
        bare.roll(action)


def test_every_example_keeps_the_creation_rules(bare):
    examples = [example for kind in GAME.sheets for example in kind.examples]
    assert len(examples) == 13
    assert [warning for each in examples for warning in bare.card(each, "check")] == []


@pytest.mark.parametrize(
    ("sheet", "values", "warning"),
    [
        ("sir-halo", {"name": "Sirius"}, "goes like Sir X"),
        ("sir-halo", {"fact": " "}, "Add a Fact"),
        ("sir-halo", {"fact": "Succeeds at everything!"}, "must be specific"),
        ("sir-halo", {"dice": 4}, "3 at most"),
        ("goblin", {"health": 2}, "1 Health"),
        ("goblin", {"strength": "biting"}, "gets no +1"),
        ("ogre", {"weakness": ""}, "gets a −1"),
    ],
)
def test_a_broken_creation_rule_is_explained(bare, sheet, values, warning):
    bare.copy(sheet)
    bare.edit(sheet, **values)
    (found,) = bare.card(sheet, "check")
    assert warning in found


def test_a_card_shows_ghosts_zombies_and_loot(posse):
    posse.edit("ember", health=0, zombie=True, called_rez=True, loot=[{"name": "Grail"}, {}])
    assert posse.card("ember", "describe") == [
        "Ghost: votes, but cannot act until Rezzed",
        "Zombie, once a Red Knight: +2 when attacked",
        "Loot (2): Grail, Unnamed Loot",
        "Call on a Rez used",
    ]


@pytest.mark.parametrize(
    ("tired", "spent", "news"),
    [
        ([], 0, ""),
        ([], 5, ". The storyteller gets 3 dice back"),
        (["halo"], 0, ". Sir Halo gets a die back"),
        (["anvil", "halo"], 2, ". Sir Anvil and Sir Halo get a die back, and the storyteller 2"),
    ],
)
def test_the_end_of_a_scene_says_who_gets_dice_back(posse, tired, spent, news):
    posse.edit("table", spent=spent)
    for knight in tired:
        posse.edit(knight, dice=1)
    assert posse.roll("end-scene").headline == f"Act 1, Scene 2{news}"


def test_only_a_phone_that_rolls_for_the_storyteller_shows_or_counts_the_pool(phone, posse):
    def card(mine):
        request = {"game": GAME.id, "ids": ["table"], "seat": mine.play["seat"]}
        return notes(request, mine.records)["notes"][0]["lines"][0]

    anvil = phone("anvil").join("Sir Ember")
    anvil.edit("table", spent=2)
    posse.sit("anvil")
    posse.roll("fight", [4, 2], who="anvil")
    assert (card(anvil), posse.values("table")["spent"]) == (
        "The storyteller's dice are counted on the phone that has the storyteller's seat",
        0,
    )
    assert card(anvil.seat("table").seat("anvil")) == "The storyteller has 4 of 6 dice left"
    alone = phone("anvil")
    alone.copy("orc")
    assert card(alone) == "The storyteller has 3 of 3 dice left"
