"""How each game ends an evening, and what its recap may claim."""

import json

from rollers.games import find_game
from rollers.sheets import PLACE, RECAP
from tests.evenings import Runner, adventure_of, member

TWO_SCENES = "# The Toll\n\n## One\n\nCast: Troll\n\n## Two\n\nCast: Troll"


def finished(phone, *winners, ending=""):
    phone.change("finish", title="", ending=ending, story=[], winners=winners, log=phone.log)
    return phone.records["table"]["values"][RECAP]


def standing(phone):
    return phone.ask("closing", log=phone.log)


def fates(recap):
    return {each["name"]: each["words"] for each in recap["fates"]}


def highlights(recap):
    return [(each["scene"], each["words"]) for each in recap["highlights"]]


def posse(anvil=1, halo=0):
    troll = member("Troll", "creature", health=2)
    gm = Runner(find_game("knight-posse"), adventure_of(TWO_SCENES, troll))
    gm.add("0000a", "knight", name="Sir Anvil", loot=[{"name": "A gate"}] * anvil)
    gm.add("0000b", "knight", name="Sir Halo", loot=[{"name": "A hat"}] * halo, health=0)
    return gm.seat("table").move()


def test_the_most_loot_wins_and_the_recap_tells_each_fate_and_the_best_deed():
    gm = posse().end_scene()
    gm.roll("fight", [6, 1], who="0000a", foe=gm.id_of("Troll"))
    recap = finished(gm.end_scene(), ending="Paid in full")
    assert (recap["headline"], recap["ending"]) == ("Sir Anvil wins", "Paid in full")
    assert fates(recap) == {
        "Sir Anvil": "rides home with 3 Health and 1 Loot",
        "Sir Halo": "is a ghost, with no Loot",
    }
    assert highlights(recap) == [(2, "Sir Anvil attacks Troll (6 against 1). Crit! Troll dies")]
    assert (recap["caveat"], gm.names, gm.place) == ("", ["Sir Anvil", "Sir Halo"], None)


def test_a_crit_that_was_overruled_is_not_retold():
    gm = posse()
    gm.roll("fight", [6, 1], who="0000a", foe=gm.id_of("Troll"))
    gm.take("Bullshit", [6, 1])
    assert "verruled" in gm.told["headline"]
    assert highlights(finished(gm)) == []


def test_nobody_wins_before_the_last_vote():
    gm = posse(anvil=0)
    gm.edit("table", scene=3)
    gm.roll("end-scene")
    rule = standing(gm)["rule"]
    assert rule["label"] == "Vote for Loot"
    gm.roll(rule["action"], leaders=["0000b"], **rule["sets"])
    assert finished(gm)["headline"] == "Sir Halo wins"


def test_a_tie_for_loot_takes_a_die_off():
    gm = posse(halo=1)
    rule = standing(gm)["rule"]
    gm.roll(rule["action"], [2, 5], **rule["sets"])
    assert standing(gm)["rule"] is None
    assert finished(gm)["headline"] == "Sir Halo wins"


def test_a_phone_that_lacks_a_sheet_names_no_winner_but_the_tables():
    gm = posse().join("Sir Ember")
    gm.roll("loot", leaders=["@Sir Ember"])
    asked = standing(gm)
    assert (asked["headline"], asked["prize"]) == ("", "the most Loot")
    assert asked["names"] == ["Sir Anvil", "Sir Halo", "Sir Ember"]
    recap = finished(gm)
    assert recap["headline"] == "The evening is over" and "one device" in recap["caveat"]
    assert fates(recap)["Sir Ember"] == "won 1 vote for Loot on the way"
    gm.undo()
    assert gm.place and finished(gm, "Sir Ember")["headline"] == "Sir Ember wins"


def test_a_party_that_is_larger_than_the_sheets_here_has_no_known_winner():
    assert standing(posse().move(players=3))["prize"]


def test_the_next_evening_opens_by_the_games_own_rule_and_keeps_the_recap():
    gm = posse().end_scene()
    recap = finished(gm)
    gm.move(opens=True)
    assert (gm.values("0000b")["health"], gm.values("0000a")["loot"]) == (3, [])
    shared = gm.records["table"]["values"]
    assert (shared[RECAP], shared[PLACE]["scene"]) == (recap, 1)


def test_the_highest_score_wins_without_the_cast_and_no_secret_is_told():
    rival = member("Troll", "badass", score=50)
    phone = Runner(find_game("badass-city"), adventure_of(TWO_SCENES, rival))
    phone.add("0000a", "badass", name="Gravel", score=4, notes="Afraid of geese")
    phone.add("0000b", "badass", name="Neon", score=-1, conditions=["dead"])
    phone.seat("0000a").move()
    secret = {"title": "Gravel’s Move", "dice": [], "headline": "d10 Hard earns 1 Score"}
    phone.log.append(secret | {"public": "Gravel earns 1 Score"})
    recap = finished(phone)
    assert recap["headline"] == "Gravel is the biggest badass"
    assert fates(recap) == {
        "Gravel": "walks away with Score 4 and no Harm",
        "Neon": "is dead, with Score −1",
    }
    assert highlights(recap) == [(1, "Gravel earns 1 Score")]
    assert not any(each in json.dumps(recap) for each in ("d10", "geese", "Troll"))


def test_the_reckoning_ends_a_job():
    dm = Runner(find_game("bastard"))
    dm.add("a", "character", name="Soot", luck=3, brawnz_lost=1)
    dm.add("b", "character", name="Rivet")
    dm.seat("table").edit("table", bank=2)
    dm.roll(standing(dm)["rule"]["action"])
    assert standing(dm)["rule"] is None
    recap = finished(dm)
    assert recap["headline"] == "Luck leads 3 to 2"
    assert recap["line"] == "The reckoning gives the party an XP bonus."
    assert fates(recap)["Soot"] == "ends at level 0, with 3 Luck and 1 die lost"


def test_heroes_win_nothing_and_their_ending_is_the_news():
    gm = Runner(find_game("bulletproof-blues"))
    gm.add("a", "character", name="Kestrel", endurance=6, damage=2)
    gm.add("b", "character", name="Brick", endurance=6, damage=6)
    gm.seat("table").roll("task", [6, 6], rank=5, expertise=True, difficulty=9)
    recap = finished(gm, ending="June tells the world")
    assert recap["headline"] == "June tells the world"
    assert recap["line"] == "Still standing: 1 of 2 heroes."
    assert [*fates(recap).values()] == [
        "is still standing, with 4 of 6 Endurance",
        "ends the night out of the fight",
    ]
    [(_, words)] = highlights(recap)
    assert "extreme success" in words.lower() and "The GM" not in words


def test_a_conflict_is_counted_once_and_an_extra_has_no_fate():
    phone = Runner(find_game("freebooters"))
    phone.add("a", "character", name="Ash")
    phone.add("b", "character", name="Goon", extra=True)
    phone.seat("a").tap("Goon").go([6, 5, 2, 1])
    phone.go([1, 1])
    assert phone.told["headline"] == "Ash wins the conflict"
    while phone.owed:
        phone.choose_offer(*phone.legal()[0])
    recap = finished(phone)
    assert fates(recap) == {"Ash": "won 1 conflict, and has every die at full size"}
    assert "Ash wins the conflict" in highlights(recap)[0][1]
