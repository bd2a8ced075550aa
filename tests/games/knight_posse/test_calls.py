"""Calls on a crit or a Rez, how long they stay open, and what follows a death."""

import pytest

from rollers.bridge.play import preview
from rollers.words import InputError, NotNow

GRAIL = {"name": "Spare grail", "use": "toasts"}
REZZES = ["Rez by Sir Anvil, as a Zombie", "Rez by Sir Halo"]


@pytest.fixture
def crit(posse):
    """Sir Ember has just taken an orc's crit."""
    posse.copy("orc")
    posse.roll("fight", [2, 6], who="ember", foe="orc")
    return posse


@pytest.fixture
def rezzed(posse):
    """Sir Halo has just raised Sir Ember, who lost a grail by it."""
    posse.edit("ember", health=0, loot=[GRAIL])
    posse.roll("rez", [4], knight="paladin")
    return posse


@pytest.mark.parametrize("inputs", [{}, {"who": "ember"}, {"who": "ember", "foe": "orc"}])
def test_the_separate_roller_takes_back_the_crit(crit, inputs):
    crit.sit("ember")
    call = crit.roll("bullshit", [5, 2], on="crit", **inputs)
    assert call.headline == "Overruled: Sir Ember has 2 Health"
    assert (crit.state("ember"), crit.storyteller) == ("2/1/2", 7)


def test_the_separate_roller_takes_back_the_rez(rezzed):
    rezzed.roll("bullshit", [5, 2], who="anvil", on="rez")
    assert (rezzed.state("ember"), rezzed.values("ember")["loot"]) == ("0/3/3", [GRAIL])
    assert (rezzed.state("anvil"), rezzed.state("halo")) == ("3/2/3", "3/1/2")


@pytest.mark.parametrize(
    ("action", "faces", "inputs"),
    [
        ("bullshit", [5, 2], {"who": "ember", "on": "crit"}),
        ("bullshit", [2, 5], {"who": "ember", "on": "crit"}),
        ("fight", [3, 3], {"who": "ember"}),
        ("fire-spitty", [1], {}),
        ("dragon-fire", [1], {"target": "ember"}),
        ("rez", [1], {"knight": "paladin", "ghost": "@"}),
        ("end-scene", [], {}),
        ("new-act", [], {}),
        ("new-story", [], {}),
    ],
)
def test_a_crit_stands_once_it_is_called_or_play_has_moved_on(crit, action, faces, inputs):
    crit.roll(action, faces, **inputs)
    with pytest.raises(NotNow, match="no crit here that a call could still change"):
        crit.roll("bullshit", [5, 2], who="anvil", on="crit")


def test_a_call_on_the_crit_that_killed_one_of_a_mob_never_heals_the_next(posse):
    posse.copy("orc")
    posse.edit("orc", health=2)
    posse.roll("fight", [6, 1], who="anvil", foe="orc")
    posse.take("Send in another Orc")
    posse.edit("orc", health=0)
    with pytest.raises(NotNow, match="no crit here"):
        posse.roll("bullshit", [5, 2], on="crit")


def test_the_separate_roller_brings_its_bonuses_and_is_not_dimmed(crit):
    inputs = {"who": "anvil", "on": "crit", "edges": ["hardcore"], "bonus": 2, "foe-bonus": 1}
    request = {"game": crit.game.id, "action": "bullshit", "play": crit.play, "inputs": inputs}
    assert preview(request | {"draw": [], "purpose": "roll"}, crit.records)["blocked"] == ""
    assert crit.roll("bullshit", [1, 2], **inputs).steps[0].endswith("Hardcore +1, bonus +2 = 4.")
    assert (crit.state("ember"), crit.state("anvil")) == ("2/2/2", "3/2/3")


def test_a_look_up_or_another_knights_deed_leaves_the_crit_open(crit):
    crit.roll("standings")
    crit.roll("showdown")
    crit.roll("fight", [4, 2], who="halo", foe="orc")
    crit.roll("bullshit", [5, 2], who="ember", on="crit")
    assert crit.state("ember") == "2/1/2"


def test_a_crit_is_no_rez(crit):
    with pytest.raises(NotNow, match="no Rez here"):
        crit.roll("bullshit", [5, 2], on="rez")


def test_a_call_on_another_phones_crit_changes_no_health_here(crit):
    crit.roll("bullshit", [5], who="halo", foe="@Ada", on="crit")
    assert crit.take("2").say == "Crit overruled"
    assert (crit.state("ember"), crit.state("halo"), crit.storyteller) == ("1/2/2", "3/2/3", 8)


def test_a_crit_between_bare_numbers_can_be_called_at_a_table_with_sheets(posse):
    posse.roll("fight", [6, 1])
    assert posse.roll("bullshit", [5, 2], who="halo", on="crit").outcome == "overruled"


def test_a_knight_on_another_phone_may_call_a_creatures_crit(bare):
    bare.copy("orc")
    bare.roll("fight", [6], who="@Ada", foe="orc")
    bare.take("1")
    bare.take("They call Bullshit", [2])
    assert bare.take("5").say == "Crit overruled"


def test_a_rez_of_an_earlier_act_cannot_be_called(rezzed):
    offer, step = rezzed.legal()[0]
    rezzed.roll("loot", leaders="ember")
    rezzed.take("Start Act 2")
    assert rezzed.offers == []
    with pytest.raises(NotNow, match="has gone"):
        rezzed.choose_offer(offer, step, [5, 2])
    with pytest.raises(NotNow, match="no Rez here"):
        rezzed.roll("bullshit", [5, 2], on="rez")
    assert (rezzed.state("ember"), len(rezzed.values("ember")["loot"])) == ("2/3/3", 1)


@pytest.mark.parametrize(
    ("sheet", "values"),
    [("ember", {"loot": [{"name": "Newer"}]}), ("ember", {"health": 3}), ("halo", {"health": 0})],
)
def test_an_edit_since_the_rez_closes_the_call(rezzed, sheet, values):
    rezzed.edit(sheet, **values)
    assert rezzed.offers == []
    with pytest.raises(NotNow, match="no Rez here"):
        rezzed.roll("bullshit", [5, 2], on="rez")


@pytest.mark.parametrize("gone", ["ember", "halo"])
def test_deleting_either_knight_closes_the_call(rezzed, gone):
    rezzed.delete(gone)
    with pytest.raises(NotNow, match="no Rez here"):
        rezzed.roll("bullshit", [5, 2], on="rez")


def test_a_tied_call_is_owed_and_still_takes_back_the_crit(crit):
    crit.take("calls Bullshit", [3, 3])
    assert crit.owed == ["A tied call"]
    crit.roll("standings")
    assert crit.take("Roll again", [4, 4]).outcome == "tie"
    assert crit.take("Roll again", [5, 2]).outcome == "overruled"
    assert (crit.state("ember"), crit.storyteller, crit.owed) == ("2/1/2", 7, [])


def test_a_tied_call_keeps_its_bonuses_and_who_had_a_die(posse):
    posse.edit("anvil", slapped=True)
    posse.edit("halo", dice=0)
    posse.roll("bullshit", [1], who="anvil", edges="slap", foe="halo", foe_bonus=2)
    posse.roll("end-scene")
    assert posse.take("Roll again", [2]).fields == {"total": 3, "foe_total": 2}
    assert (posse.state("anvil"), posse.state("halo")) == ("3/3/3", "3/1/3")


def test_a_tied_call_that_is_won_too_late_kills_nobody(rezzed):
    rezzed.take("calls Bullshit", [3, 3])
    rezzed.roll("loot", leaders="ember")
    assert "too late" in rezzed.take("Roll again", [5, 2]).headline
    assert (rezzed.state("ember"), len(rezzed.values("ember")["loot"])) == ("2/3/3", 1)


def test_a_tie_between_bare_numbers_is_offered_but_not_owed(bare):
    bare.roll("bullshit", [3, 3])
    assert (bare.offers, bare.owed) == (["Roll again for free"], [])


@pytest.mark.parametrize(
    ("action", "faces", "inputs"),
    [
        ("fight", [1, 2], {"who": "ember"}),
        ("fight", [2, 1], {"foe": "ember"}),
        ("dragon-fire", [1], {"target": "ember"}),
        ("fire-spitty", [1], {"by": "", "target": "ember"}),
    ],
)
def test_a_death_leads_to_its_rez(posse, action, faces, inputs):
    posse.edit("ember", health=1)
    posse.roll(action, faces, **inputs)
    assert posse.offers == REZZES
    assert posse.take("Rez by Sir Halo", [4]).title == "Sir Halo Rezzes Sir Ember"
    assert (posse.values("ember")["health"], posse.state("halo")) == (2, "3/2/2")


@pytest.mark.parametrize("unable", [{"dice": 0}, {"actions": 0}, {"health": 0}, {"zombie": True}])
def test_only_a_knight_who_can_is_offered_the_rez(posse, unable):
    posse.edit("anvil", **unable)
    posse.edit("ember", health=1)
    posse.roll("fight", [1, 2], who="ember")
    assert posse.offers == ["Rez by Sir Halo"]


@pytest.mark.parametrize(("faces", "offers"), [([2, 5], REZZES), ([5, 2], [])])
def test_the_rez_is_offered_again_if_the_killing_crit_stands(posse, faces, offers):
    posse.edit("ember", health=2)
    posse.roll("fight", [1, 6], who="ember")
    assert posse.offers == ["Sir Ember calls Bullshit", "Call, with bonuses", *REZZES]
    posse.take("calls Bullshit", faces)
    assert posse.offers == offers


def test_a_blocked_rez_leads_to_another(rezzed):
    rezzed.take("calls Bullshit", [5, 2])
    assert rezzed.offers == REZZES


def test_a_rez_with_nobody_dead_charges_nobody(posse):
    with pytest.raises(InputError, match="needs a dead knight"):
        posse.roll("rez", [4], knight="paladin")
    assert posse.state("halo") == "3/3/3"
    assert posse.roll("rez", [4], knight="paladin", ghost="@Ada").title == "Sir Halo Rezzes Ada"
    assert posse.state("halo") == "3/2/2"
