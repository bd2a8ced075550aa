"""The screens, with every seat on one phone, and whatever holds for any screen."""

import random

import pytest

from rollers.frame.screens import board
from rollers.games.knight_posse import GAME

POSSE = ("anvil", "ember", "halo")
GRAIL = {"name": "Spare grail", "use": "toasts"}
STRONG = "Their Wrecking things +1"


def test_a_fight_drains_the_dice(phone):
    one = phone(*POSSE, "table").put("+ Elite", "+ Fodder")
    assert (one.pool, one.health("Orc"), one.health("Goblin")) == (9, 3, 1)

    one.seat("anvil").put("Orc", "Hardcore +1", STRONG)
    assert one.screen["chance"].startswith("42")
    hit = one.go([5, 3])
    assert (hit.headline, hit.title) == (
        "The orc loses 1 Health, and has 2 left",
        "Sir Anvil attacks the orc (6 against 4)",
    )
    assert one.seat("halo").put(STRONG).go([4, 3]).outcome == "tie"
    assert one.seat("ember").put(STRONG).go([2, 6]).fields["crit"]
    assert one.state("ember") == "1/2/2"
    one.tap("Call Bullshit", [5, 2])
    assert (one.state("ember"), one.said, one.seat("table").pool) == ("2/1/2", "", 5)
    one.seat("anvil").put("Hardcore +1", STRONG).go([6, 1])
    one.seat("ember").tap("Fire-spitty", [2])
    assert one.go().outcome == "done"
    assert (one.state("ember"), one.screen["go"]["label"]) == ("2/0/0", "Defend")
    one.seat("table")
    assert (one.pool, one.health("Orc"), one.health("Goblin")) == (4, None, None)

    one.tap("End scene")
    assert [one.state(each) for each in POSSE] == ["3/2/3", "2/1/3", "3/3/3"]
    assert (one.pool, one.said) == (7, "")


def test_death_rez_and_loot(phone):
    one = phone(*POSSE, "table").put("+ Dragon")
    one.edit("table", act=2, scene=3)
    one.edit("ember", health=1, loot=[GRAIL])
    one.seat("ember").put(STRONG).go([3, 4])
    assert (one.state("ember"), one.screen["go"]["label"]) == (
        "0/2/2",
        "Rez by Sir Anvil, as a Zombie",
    )
    assert one.seat("anvil").tap("Zombies!", [3]).fields == {"health": 1, "zombie": True}
    one.undo()
    one.seat("halo").tap("Healy", [3])
    assert one.offers == ["The storyteller calls Bullshit", "Call, with bonuses"]
    assert one.seat("anvil").tap("Call Bullshit", [2, 5]).headline == "Rez stands"
    assert [one.state(each) for each in POSSE] == ["3/2/3", "2/2/2", "3/1/2"]
    assert one.values("anvil")["called-rez"]
    assert one.seat("table").pool == 8

    one.tap("End scene")
    one.tap("Vote for Loot", [4, 2, 6], leaders=list(POSSE))
    one.tap("Start Act 3")
    assert [one.state(each) for each in POSSE] == ["3/3/3", "2/3/3", "3/3/3"]
    assert one.pool == 9
    assert [row[1] for row in one.put().more("Standings").grid.rows] == ["1", "0", "0"]
    assert len(one.values("halo")["loot"]) == 1


def test_the_storyteller_attacks_a_knight_on_the_same_phone(phone):
    one = phone("anvil", "table").put("+ Elite", "Wrecking things +1")
    assert one.screen["chance"].startswith("58")
    assert one.go([3, 3]).title == "The orc attacks Sir Anvil (4 against 3)"
    assert (one.state("anvil"), one.pool) == ("2/2/3", 2)


@pytest.mark.parametrize("example", [*GAME.sheets[1].examples, "table"])
def test_the_first_tap_rolls_only_this_phones_die(phone, example):
    mine = phone()
    mine.copy(*{example} - {"table"})
    mine.seat(example)
    assert mine.screen["chance"] == ""
    assert mine.go([4]).outcome == "waiting"
    assert mine.said == ("3" if example == "sir-velvet" else "4")


@pytest.mark.parametrize(
    ("seat", "tap", "faces"),
    [
        ("anvil", None, [4, 2]),
        ("anvil", "Defend", [4, 2]),
        ("anvil", "Bullshit!", [4, 2]),
        ("anvil", "Zombies!", [4]),
        ("ember", "Fire-spitty", [4]),
        ("riptide", "Hydro Pump", [4, 2]),
        ("halo", None, [4]),
        ("table", None, [4, 2]),
        ("table", "It defends", [4, 2]),
        ("table", "Bullshit!", [4, 2]),
        ("table", "Breathe fire", [4]),
    ],
)
def test_any_roll_on_one_device_is_one_tap(phone, seat, tap, faces):
    one = phone(*POSSE, "riptide", "table").put("+ Dragon").seat(seat)
    one.edit("halo", health=0)
    one.taps = 0
    result = one.tap(tap, faces) if tap else one.go(faces)
    assert (one.taps, one.owed, result.say) == (1, [], "")
    assert result.outcome != "waiting"


def test_a_skill_asks_which_comrade_only_if_it_must(phone):
    one = phone("table", "anvil", "ember", "halo", "velvet")
    assert one.piece("Bitchslap")["tap"]["start"]["asks"] == ["target"]
    assert one.put("Sir Halo").tap("Bitchslap").headline == "Sir Halo gets +1 on one roll"
    assert one.seat("halo").piece("Healy")["dim"]


def test_a_meter_offers_its_own_rules_and_the_board_shows_the_living_foes(phone, gm):
    anvil = phone("anvil")
    anvil.menu("Health", "Burnt for 2")
    anvil.menu("Actions", "A Wasted Action")
    anvil.menu("Health", "Burnt for 1")
    anvil.menu("Health", "2 Health")
    anvil.menu("Loot", "I won Loot")
    assert (anvil.state("anvil"), anvil.piece("Loot")["value"]) == ("2/3/2", "1")
    (card,) = board(gm.put("+ Elite", "+ Fodder", "Burnt for 1").moment)
    assert [(each["label"], each["pips"]) for each in card["pieces"]] == [("Orc", [3, 3])]


@pytest.mark.parametrize(("seat", "label"), [("anvil", "Attack"), ("table", "It defends")])
def test_another_bonus_goes_to_the_seats_own_side(phone, seat, label):
    mine = phone(seat)
    for each in (label, "Bullshit!", "I'm called"):
        (offer,) = [e for e in mine.put().screen["more"] if e["label"].startswith(f"{each}, with")]
        assert mine.more(offer["label"], [2], **{offer["asks"][0]: 3}).say == "5"


def test_a_wait_shows_this_sides_number_and_somebody_alone_can_roll_the_other(phone):
    anvil = phone("anvil")
    assert anvil.put("Hardcore +1").go([4]).title == "Sir Anvil attacks the foe"
    assert (anvil.said, anvil.told["headline"], anvil.owed) == (
        "5",
        "5",
        ["The foe’s total (! is a crit)"],
    )
    assert anvil.tap("Roll theirs too", [6]).headline == "Crit! Sir Anvil loses 2 Health"
    assert anvil.offers == ["Call Bullshit", "Call, with bonuses"]
    anvil.tap("Call Bullshit", [4, 2])
    assert (anvil.state("anvil"), anvil.owed) == ("2/1/2", [])


@pytest.mark.parametrize(("seat", "tones"), [("anvil", "good bad"), ("table", "bad good")])
def test_on_one_phone_a_fight_is_good_or_bad_for_whoever_has_the_seat(phone, seat, tones):
    one = phone("anvil", "table").put("+ Elite").seat(seat)
    news = "The orc loses 1 Health, and has 2 left", "Sir Anvil loses 1 Health"
    for faces, headline, tone in zip(([5, 2], [2, 5]), news, tones.split(), strict=True):
        assert one.go(faces).headline == headline
        assert one.result["tone"] == tone
        assert [die["tone"] for die in one.result["told"]["dice"] if die["note"]] == [tone]


def test_a_beaten_foe_leaves_the_screen_and_can_be_sent_in_again(gm):
    gm.put("+ Elite", "+ Fodder", "Burnt for 1")
    assert "Send in another Goblin" in gm.offers
    assert (gm.health("Goblin"), gm.screen["go"]["label"]) == (None, "The orc defends")
    gm.more("Send in another Goblin")
    assert gm.health("Goblin") == 1


def test_the_pool_follows_the_names_or_else_one_tap_counts_the_knights(phone, gm):
    assert gm.pool == 9
    nameless = phone("table")
    asking = nameless.screen["rows"][0]
    assert "how many knights" in asking["heading"]
    nameless.tap("4 knights")
    assert (nameless.pool, nameless.taps) == (12, 1)
    assert asking not in nameless.screen["rows"]
    crowd = phone("table")
    crowd.tap("Other", players=7)
    assert crowd.pool == 21


@pytest.mark.parametrize("seats", [("table",), (*POSSE, "table")])
def test_the_storytellers_fullest_screen_fits(phone, seats):
    mine = phone(*seats).put(*["+ Elite"] * 5, "+ Dragon", *["Another phone"] * (len(seats) > 1))
    assert sum(map(height, mine.screen["rows"])) <= 355


def height(row):
    """What a row takes of a small phone, with the gap under it."""
    pieces, columns = row["pieces"], row["columns"]
    first, lines = pieces[0], -(-len(pieces) // columns) if columns else 1
    tall = {"chip": 44, "card": 48, "tile": 56 if first["pips"] else 48}
    each = tall.get(first["kind"]) or 20 * -(-len(first["label"]) // 50)
    return lines * (each + 5) + 20 * bool(row["heading"])


@pytest.mark.parametrize("seed", range(12))
def test_random_taps_meet_no_refusal_and_every_screen_fits(phone, seed):
    chance = random.Random(seed)
    everybody = ["table", *POSSE, "riptide", "velvet"]
    seats = [everybody[seed]] if seed < len(everybody) else chance.sample(everybody, seed - 5)
    mine = phone(*seats).join(*["Ada", "Bo"][: seed % 3])
    mine.below = chance.randrange
    for _ in range(80):
        screen = mine.screen
        assert sum(map(height, screen["rows"])) <= 355, screen["rows"]
        choices = [offer["label"] for offer, _ in mine.legal() if not offer["asks"]]
        taps = [(each["label"], each["tap"]) for each in mine.pieces if each["tap"]]
        taps = [label for label, tap in taps if not tap.get("start", {}).get("asks")]
        more = [each["label"] for each in screen["more"] if not each["asks"]]
        lot = chance.random()
        if mine.result:
            unique = [each for each in choices if choices.count(each) == 1]
            mine.tap(chance.choice(unique)) if unique and lot < 0.8 else mine.done()
        elif lot < 0.3 and not screen["blocked"]:
            mine.go()
        elif lot < 0.37:
            mine.more(chance.choice(more))
        elif lot < 0.45:
            mine.seat(chance.choice(seats))
        else:
            labels = [*taps, *choices]
            mine.tap(chance.choice([each for each in labels if labels.count(each) == 1]))
