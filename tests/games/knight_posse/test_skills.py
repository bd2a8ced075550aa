import pytest

from rollers.words import InputError

GRAIL = {"name": "Spare grail", "use": "toasts"}


@pytest.mark.parametrize(
    ("knight", "readings", "healths"),
    [
        ("paladin", (), [1, 1, 2, 2, 3, 3]),
        ("paladin", ("KP-3",), [1, 1, 2, 2, 3, 3]),
        ("black-knight", (), [1, 1, 1, 2, 2, 2]),
        ("black-knight", ("KP-3",), [1, 1, 2, 2, 2, 2]),
    ],
)
def test_each_face_of_each_rez(bare, knight, readings, healths):
    bare.edit("table", readings=list(readings))
    results = [bare.roll("rez", [face], knight=knight) for face in range(1, 7)]
    zombie = knight == "black-knight"
    assert [each.fields for each in results] == [{"health": n, "zombie": zombie} for n in healths]
    cited = [(*["KP-3"] * (face == 3), "KP-9") * zombie for face in range(1, 7)]
    assert [each.rulings for each in results] == cited


def test_a_blocked_rez_restores_the_ghost_and_stays_paid_for(posse):
    posse.edit("ember", health=0, loot=[GRAIL])
    ghost = posse.values("ember")
    posse.roll("rez", [6], knight="black-knight")
    posse.roll("bullshit", [5, 1], who="halo", on="rez")
    assert posse.values("ember") == ghost
    assert (posse.state("anvil"), posse.state("halo")) == ("3/1/2", "3/2/3")

    posse.roll("rez", [6], knight="black-knight")
    with pytest.raises(InputError, match="Sir Halo has already called"):
        posse.roll("bullshit", [5], who="halo", on="rez")
    assert posse.take("calls Bullshit", [5]).title.startswith(
        "The storyteller calls Bullshit on a Rez"
    )
    assert posse.values("table")["called-rez"]


def test_a_paladin_does_not_cure_a_zombie(posse):
    posse.edit("ember", health=0, zombie=True)
    assert posse.roll("rez", [5], knight="paladin").rulings == ("KP-17", "KP-9", "KP-18")
    assert (posse.state("ember"), posse.values("ember")["zombie"]) == ("3/3/3", True)


def test_only_a_ghost_is_rezzed(posse):
    posse.edit("anvil", health=0)
    with pytest.raises(InputError, match="Sir Ember is not dead"):
        posse.roll("rez", [5], knight="paladin", ghost="ember")
    posse.roll("rez", [5], knight="paladin", ghost="@")
    assert (posse.state("anvil"), posse.state("halo")) == ("0/3/3", "3/2/2")


@pytest.mark.parametrize("action", ["fire-spitty", "hydro-pump", "slap"])
def test_a_skill_needs_its_class(posse, action):
    with pytest.raises(InputError, match=r"Sir Halo is not a .* Knight"):
        posse.roll(action, by="halo")


def test_a_zombie_has_no_skill(posse):
    posse.edit("halo", zombie=True)
    with pytest.raises(InputError, match="is a Zombie"):
        posse.roll("rez", [3], knight="paladin", by="halo", ghost="@")


def test_fire_deals_two_on_a_six_and_costs_the_target_no_die(posse):
    posse.roll("fire-spitty", [6], target="ogre")
    assert (posse.values("ogre")["health"], posse.storyteller) == (3, 9)
    posse.roll("dragon-fire", [5], target="halo")
    assert (posse.state("halo"), posse.storyteller) == ("2/3/3", 8)
    with pytest.raises(InputError, match="Ogre is not a Dragon"):
        posse.roll("dragon-fire", [5], dragon="ogre")


@pytest.mark.parametrize(
    ("faces", "defends", "outcome", "spent"),
    [
        ([5, 2], True, "win", 2),
        ([2, 2], True, "tie", 1),
        ([1, 2], True, "lose", 1),
        ([1], False, "win", 1),
    ],
)
def test_hydro_pump_costs_a_beaten_target_a_further_die(posse, faces, defends, outcome, spent):
    posse.copy("sir-riptide")
    result = posse.roll("hydro-pump", faces, foe="orc", defends=defends)
    assert (result.outcome, posse.values("table")["spent"]) == (outcome, spent)
    assert (posse.values("orc")["health"], posse.state("sir-riptide")) == (3, "3/2/2")


def test_hydro_pump_cannot_take_a_die_that_is_not_there(posse):
    posse.copy("sir-riptide")
    posse.edit("halo", dice=1)
    result = posse.roll("hydro-pump", [5, 2], foe="halo")
    assert result.headline == "Sir Halo is knocked flat, with no die to lose"
    assert posse.state("halo") == "3/0/3"


def test_a_slap_costs_no_die_does_not_stack_and_lasts_until_used(posse):
    posse.copy("sir-velvet")
    posse.roll("slap", target="halo")
    assert posse.state("sir-velvet") == "3/3/2"
    with pytest.raises(InputError, match="do not stack"):
        posse.roll("slap", target="halo")
    assert posse.roll("fight", [3, 3], who="halo").outcome == "tie"
    assert posse.roll("fight", [3, 3], who="halo", edges="slap").outcome == "win"
    assert not posse.values("halo")["slapped"]


def test_a_creature_can_be_slapped_and_has_the_bonus_for_one_roll(posse):
    posse.copy("sir-velvet", "goblin")
    assert posse.roll("slap", target="goblin").headline == "The goblin gets +1 on one roll"
    with pytest.raises(InputError, match="do not stack"):
        posse.roll("slap", target="goblin")
    result = posse.roll("fight", [3, 3], who="halo", foe="goblin", foe_edges="slap")
    assert (result.outcome, posse.values("goblin")["slapped"]) == ("lose", False)


def test_a_slap_does_not_pass_to_the_next_of_a_mob(posse):
    posse.copy("goblin")
    posse.edit("goblin", health=0, slapped=True)
    posse.roll("another", creature="goblin")
    assert not posse.values("goblin")["slapped"]


def test_a_skill_has_its_named_toggles_with_or_without_a_sheet(bare):
    assert "Wet +1 = 4" in bare.roll("hydro-pump", [3, 3], edges="wet").steps[0]
    assert not bare.records
    bare.add("first", "knight", knight="blue-knight")
    bare.add("second", "knight", name="Sir Surf", knight="blue-knight", loot=[GRAIL])
    result = bare.roll("hydro-pump", [3, 3], by="Sir Surf", edges="loot-1")
    assert result.steps[0] == "Sir Surf: rolled 3, Spare grail +1 = 4."
    assert (bare.state("first"), bare.state("second")) == ("3/3/3", "3/2/2")


@pytest.mark.parametrize("unfit", [{"health": 0}, {"zombie": True}])
def test_a_skill_starts_out_with_a_knight_who_can_use_it(posse, unfit):
    posse.edit("ember", **unfit)
    posse.add("cinder", "knight", name="Sir Cinder", knight="red-knight")
    assert posse.roll("fire-spitty", [2]).title.startswith("Sir Cinder")
