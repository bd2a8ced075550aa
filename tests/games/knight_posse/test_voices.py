"""Each seat on its own phone, passing only what is said."""

import pytest

POSSE = ("anvil", "ember", "halo")
GRAIL = {"name": "Spare grail", "use": "toasts"}
STRONG = "Wrecking things +1"


def swap(one, other):
    """Both have rolled. Each taps the total that the other says."""
    first, second = (each.said.replace(", crit", "") for each in (one, other))
    return one.tap(second), other.tap(first)


def roll_off(one, face, other, their_face, taps=(None, None)):
    """Each taps its main button, or else the piece that `taps` names."""
    for each, thrown, tap in zip((one, other), (face, their_face), taps, strict=True):
        each.tap(tap, [thrown]) if tap else each.go([thrown])
    return swap(one, other)


def states(*phones):
    return [each.state(each.screen["seat"]) for each in phones]


def taps(*phones):
    """Since it was last asked."""
    count = sum(each.taps for each in phones)
    for each in phones:
        each.taps = 0
    return count


def test_an_attack_is_4_taps_a_round_16_and_a_new_scene_4(phone, gm):
    anvil, ember, halo = knights = [phone(each) for each in POSSE]
    taps(gm.put("+ Boss"))
    for _ in range(2):
        roll_off(anvil, 5, gm, 3)
        assert anvil.taps + gm.taps == 4
        roll_off(ember, 2, gm, 4)
        roll_off(halo, 4, gm, 1)
        roll_off(gm, 5, halo, 2, ("It attacks", "Defend"))
        assert taps(gm, *knights) == 16
        gm.tap("End scene")
        for each in knights:
            each.tap(gm.said)
        assert taps(gm, *knights) == 4
    assert (states(*knights), gm.health("Ogre"), gm.pool) == (["3/3/3", "1/3/3", "1/1/3"], 1, 7)


def test_a_fight_drains_the_dice(phone, gm):
    anvil, ember, halo = knights = [phone(each) for each in POSSE]
    gm.put("+ Elite", "+ Fodder", "Orc")

    won, lost = roll_off(anvil.put("Hardcore +1"), 5, gm.put(STRONG), 3)
    assert (won.headline, lost.headline) == (
        "The foe loses 1 Health",
        "The orc loses 1 Health, and has 2 left",
    )
    assert won.title == "Sir Anvil attacks the foe (6 against 4)"
    assert lost.title == "The knight attacks the orc (6 against 4)"
    assert (anvil.result["tone"], gm.result["tone"]) == ("good", "bad")
    gm.tap(STRONG)
    assert (states(anvil), gm.health("Orc"), gm.pool) == (["3/2/2"], 2, 8)
    assert [each.outcome for each in roll_off(halo, 4, gm, 3)] == ["tie", "tie"]
    roll_off(ember, 2, gm.put(STRONG), 6)
    assert (states(ember), gm.pool) == (["1/2/2"], 6)
    ember.tap("Call Bullshit", [5])
    assert ember.said == "Bullshit! 5."
    gm.tap("They call Bullshit", [2])
    ember.tap(gm.said)
    gm.tap("5")
    assert (states(ember), gm.pool) == (["2/1/2"], 5)
    roll_off(anvil.put("Hardcore +1"), 6, gm.put(STRONG), 1)
    ember.put().tap("Fire-spitty", [2])
    gm.put(ember.said)
    assert (gm.health("Orc"), gm.health("Goblin"), gm.pool) == (None, None, 4)
    assert ember.go().title == "Sir Ember takes an action"
    assert states(*knights) == ["3/1/1", "2/0/0", "3/2/2"]

    gm.put("End scene")
    for each in knights:
        each.tap(gm.said)
    assert (states(*knights), gm.pool) == (["3/2/3", "2/1/3", "3/3/3"], 7)
    assert not any(each.play["owed"] for each in (*knights, gm))


def test_death_rez_and_loot(phone, gm):
    anvil, ember, halo = knights = [phone(each) for each in POSSE]
    for each in (*knights, gm):
        each.edit("table", act=2, scene=3)
    ember.edit("ember", health=1, loot=[GRAIL])
    roll_off(ember, 3, gm.put("+ Dragon", STRONG), 4)
    assert (states(ember), gm.pool) == (["0/2/2"], 8)

    anvil.tap("Zombies!", [3])
    assert anvil.said == "1 Health, as a Zombie"
    ember.put(anvil.said)
    assert (states(ember, anvil), ember.values("ember")["zombie"]) == (["1/2/2", "3/2/2"], True)
    anvil.undo()
    ember.undo()
    halo.put().tap("Healy", [3])
    ember.put(halo.said)
    assert (ember.values("ember")["zombie"], ember.values("ember")["loot"]) == (False, [])
    _, answer = roll_off(anvil.put(), 2, halo, 5, ("Call a Rez", "They call Bullshit"))
    assert (answer.headline, halo.result["tone"]) == ("Rez stands", "good")
    assert (states(*knights), gm.pool) == (["3/2/3", "2/2/2", "3/1/2"], 8)

    gm.put("End scene").tap("Vote for Loot", [4, 2, 6], leaders=gm.table.voices)
    assert gm.said == "Sir Halo wins Loot"
    assert (halo.put().tap("I won Loot").title, halo.offers) == (
        "Act 2 Loot vote",
        ["Name the Loot"],
    )
    gm.tap("Start Act 3")
    for each in knights:
        each.tap(gm.said)
    assert (states(*knights), gm.pool) == (["3/3/3", "2/3/3", "3/3/3"], 9)
    assert anvil.values("anvil")["called-rez"]
    assert [each.put().more("Standings").say for each in knights] == ["0 Loot", "0 Loot", "1 Loot"]
    labels = [[piece["label"] for piece in each.put().pieces] for each in (anvil, halo)]
    assert [("I won Loot" in each, "Call a Rez" in each) for each in labels] == [
        (True, False),
        (False, True),
    ]


def test_i_was_rezzed_asks_with_how_much_health(phone):
    ember = phone("ember")
    ember.edit("ember", health=0)
    assert (ember.screen["go"]["label"], ember.go().outcome) == ("I was Rezzed", "waiting")
    assert (states(ember), ember.owed) == (["0/3/3"], ["Back with how much Health?"])
    assert ember.tap("3 Health").headline == "Sir Ember is back with 3 Health"
    assert states(ember) == ["3/3/3"]


def test_a_blocked_rez_reaches_the_ghosts_phone(phone, gm):
    halo, ember = phone("halo"), phone("ember")
    ember.edit("ember", health=0, loot=[GRAIL])
    halo.tap("Healy", [6])
    ember.tap(halo.said)
    roll_off(gm, 5, halo, 1, ("Call a Rez", "They call Bullshit"))
    assert gm.said == halo.said == "Rez overruled"
    ember.tap("Somebody else calls")
    assert ember.tap(gm.said).headline == "Overruled: Sir Ember stays dead"
    assert (states(ember), ember.values("ember")["loot"]) == (["0/3/3"], [GRAIL])
    assert "Call a Rez" not in [each["label"] for each in gm.put().pieces]


def test_a_tied_call_is_rolled_again_for_nothing_and_still_saves_the_foe(phone, gm):
    anvil = phone("anvil")
    roll_off(anvil, 6, gm.put("+ Elite"), 1)
    gm.tap("Call Bullshit", [4])
    anvil.tap("add my bonuses", [3], foe_edges=["hardcore"])
    gm.tap(anvil.said)
    anvil.tap("4")
    roll_off(gm, 4, anvil, 2, 2 * ["Roll again for free"])
    assert (gm.health("Orc"), gm.pool, states(anvil)) == (2, 7, ["3/1/2"])


def test_a_call_on_another_crit_leaves_mine_alone(phone):
    ember = phone("ember")
    ember.tap("Defend", [1])
    ember.tap("6!")
    ember.put().more("Call a crit", [6])
    assert (ember.tap("1").say, states(ember)) == ("Crit overruled", ["1/1/3"])


def test_a_ghost_calls_the_crit_that_killed_it(phone):
    ember = phone("ember")
    ember.edit("ember", health=2)
    ember.go([1])
    ember.tap("6!")
    ember.put().tap("Call Bullshit", [4])
    ember.tap("2")
    assert states(ember) == ["1/1/2"]


def test_a_call_on_a_deed_is_good_or_bad_for_each_phone(phone, gm):
    riptide = phone("riptide").put("Just do it")
    results = roll_off(gm, 4, riptide.put("Wet +1"), 4, ("Bullshit!", "I'm called"))
    assert [each.headline for each in results] == [
        "The other side says what happens",
        "Sir Riptide says what happens",
    ]
    assert (gm.result["tone"], riptide.result["tone"]) == ("bad", "good")
    assert (gm.pool, states(riptide)) == (8, ["3/2/2"])


def test_a_total_heard_after_the_roll_has_closed_still_lands(phone):
    ember = phone("ember")
    ember.go([2])
    ember.put("Slapped!").put().tap("Another number", total=11, crit=True)
    assert (states(ember), ember.owed) == (["1/2/2"], [])


def test_with_no_dice_a_defender_says_nought(phone, gm):
    ember = phone("ember")
    ember.edit("ember", dice=0)
    ember.tap("Defend")
    gm.tap("It attacks", [1])
    assert ember.said == "0"
    assert swap(gm, ember)[0].headline == "The knight loses 1 Health"
    assert states(ember) == ["2/0/3"]


@pytest.mark.parametrize(("faces", "pool"), [([2], 7), ([], 8)])
def test_hydro_pump_costs_a_beaten_target_a_die(phone, gm, faces, pool):
    riptide = phone("riptide")
    riptide.tap("Hydro Pump", [4])
    gm.put("+ Elite")
    gm.tap("It's hosed", faces) if faces else gm.more("does not roll")
    assert [each.outcome for each in swap(riptide, gm)] == ["win", "win"]
    assert (states(riptide), gm.pool, gm.health("Orc")) == (["3/2/2"], pool, 3)


def test_a_slap_is_good_for_one_roll(phone):
    velvet, anvil = phone("velvet"), phone("anvil")
    velvet.tap("Bitchslap")
    assert (velvet.said, states(velvet)) == ("Slapped!", ["3/3/2"])
    assert velvet.offers == ["They call Bullshit", "They call: add my bonuses"]
    anvil.put(velvet.said).put("Bitchslap +1").go([3])
    assert (anvil.said, anvil.values("anvil")["slapped"]) == ("4", False)


def test_a_creature_is_slapped_here_or_from_another_phone(phone, gm):
    one = phone("velvet", "table").put("+ Elite").seat("velvet")
    assert one.more("Bitchslap the foe").headline == "The orc gets +1 on one roll"
    gm.put("+ Elite").more("It's slapped")
    gm.put("Bitchslap +1").go([3])
    assert gm.said == "4"


def test_a_dragon_burns_a_knight_elsewhere(phone, gm):
    halo = phone("halo")
    gm.put("+ Dragon").tap("Breathe fire", [6])
    halo.tap(gm.said)
    assert (states(halo), gm.pool) == (["1/3/3"], 8)


def test_a_zombie_defends_with_its_bonus_unasked(phone):
    ember = phone("ember")
    ember.edit("ember", zombie=True)
    assert ember.tap("Defend", [3]).say == "5"


def test_a_result_shows_the_attackers_total_first_and_the_bonus_under_its_die(phone, gm):
    anvil = phone("anvil")
    roll_off(anvil.put("Hardcore +1"), 2, gm.put("+ Elite"), 5)
    titles = [each.result["told"]["title"] for each in (anvil, gm)]
    assert [each.partition("(")[2] for each in titles] == ["3 against 5)"] * 2
    assert [each.result["told"]["dice"][0]["note"] for each in (anvil, gm)] == ["+1", "wins"]


def test_a_death_is_called_out_and_a_total_of_0_has_its_reason(phone, gm):
    anvil = phone("anvil")
    anvil.edit("anvil", health=1, dice=0)
    assert (anvil.tap("Defend").headline, anvil.said) == ("Sir Anvil rolls no die", "0")
    gm.put("+ Elite").tap("It attacks", [3])
    swap(anvil, gm)
    assert (anvil.said, gm.said) == ("Sir Anvil is dead!", "")


def test_once_the_knights_are_counted_a_foe_is_the_next_tap(phone):
    gm = phone("table")
    gm.tap("2 knights")
    gm.tap("+ Elite")
    assert (gm.result, gm.screen["go"]["label"]) == (None, "The orc defends")
