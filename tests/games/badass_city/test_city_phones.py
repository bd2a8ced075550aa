"""Phones that pass only what is said end with the numbers that one device does."""

import random

import pytest

from rollers.fields import Values
from rollers.games.badass_city import GAME
from rollers.games.badass_city.rules.challenges import CHALLENGER
from rollers.sheets import VOICE
from rollers.sides import candidates
from rollers.words import InputError
from tests.games.badass_city.pair import BEST, WORST, read
from tests.games.badass_city.phones import (
    OneDevice,
    PhoneEach,
    card,
    city,
    hear,
    meters,
    move,
    news,
    phone_with,
    pieces,
)
from tests.games.badass_city.situations import SECRET_PARTS, badass
from tests.law import Situation, assert_law

BOAST = [{"kind": "boast", "number": 4}]
EITHER_WAY = pytest.mark.parametrize("seating", [OneDevice, PhoneEach])


@pytest.mark.parametrize(("harm", "taps"), [(0, 3), (1, 4)])
def test_a_hit_is_four_taps_and_one_for_its_effect(harm, taps):
    table = PhoneEach(neon={"harm": harm}, gravel={})
    move(table["gravel"], "Tear the Place Apart", BEST)
    hit = table["gravel"].tap("Harm Neon")
    assert (hit.public, hit.say) == ("Gravel hurts Neon", "Neon, you’re hit, unless you block")
    assert table["neon"].tap("I’m hit").say == "Pick my wound" * harm
    if harm:
        assert table["neon"].tap("bleeding").public == "Neon takes 1 Harm: profuse bleeding"
    assert (table.taps, meters(table["neon"])[2]) == (taps + 1, harm + 1)
    assert table["gravel"].owed == table["neon"].owed == []


@pytest.mark.parametrize(
    ("answer", "faces", "cost", "said", "heard", "scores"),
    [
        ("Look a fool", [], 0, "I look a fool", "They look a fool", (-4, 1)),
        ("Save Face", BEST, 0, "I saved face", "They saved face", (0, 0)),
        ("Save Face", WORST, 1, "I look a fool", "They look a fool", (-4, 1)),
    ],
)
def test_a_taunt_is_four_taps_and_one_for_a_cost(answer, faces, cost, said, heard, scores):
    table = PhoneEach(gravel={"ledger": BOAST}, neon={"support": 1})
    gravel, neon = table["gravel"], table["neon"]
    assert neon.tap("Taunt").say == "I taunt you. Answer it!"
    assert gravel.tap("I’m taunted").public == "Gravel is taunted about Boast 4"
    gravel.tap(answer, faces)
    if cost:
        gravel.tap("Get distracted")
    assert gravel.said == said
    neon.tap(heard)
    assert ((meters(gravel)[0], meters(neon)[0]), table.taps) == (scores, 4 + cost)
    assert news(gravel) == ("Gravel loses 4 Score" if scores[0] else "Gravel saves face")
    assert gravel.owed == neon.owed == []


def test_a_taunt_asks_what_about_only_where_there_is_a_choice():
    gravel = phone_with("gravel", ledger=[*BOAST, {"kind": "rumor"}, {"kind": "bargain"}])
    labels = [each["label"] for each in gravel.tap("I’m taunted").pieces if each["kind"] == "card"]
    assert labels == ["Boast 4", "Rumor 3"]
    assert gravel.tap("Rumor 3").public == "Gravel is taunted about Rumor 3"


@EITHER_WAY
@pytest.mark.parametrize("block_first", [True, False])
def test_a_block_stops_the_harm_in_either_order_of_picking(seating, block_first):
    table = seating(neon={}, gravel={})
    move(table["gravel"], "Bring the Pain", BEST)
    if seating is OneDevice:
        table["gravel"].tap("Neon blocks or moves too")
    move(table["neon"], "Suck It Up", [4, 1, 1, 1])
    if block_first:
        table["neon"].tap("Block harm")
    table["gravel"].tap("Harm Neon")
    if seating is PhoneEach:
        table["neon"].tap("I’m hit")
    if seating is PhoneEach or not block_first:
        table["neon"].tap("Block it")
    assert news(table["neon"]) == "Neon blocks it"
    assert (read(table["neon"], "neon", "harm"), table["neon"].owed) == (0, [])


def test_a_block_from_an_earlier_turn_stops_nothing():
    neon = phone_with("neon")
    move(neon, "Suck It Up", BEST)
    neon.tap("I’m hit")
    neon.tap("Take it")
    neon.tap("I’m hit")
    assert (meters(neon)[2], neon.owed) == (2, ["The harmer picks Neon’s wound"])


def at_once(faces, other_faces, other_move="Get the Drop"):
    phones = phone_with("gravel", support=1), phone_with("neon")
    for phone, name, own in zip(
        phones, ("Blow Smoke", other_move), (faces, other_faces), strict=True
    ):
        move(phone, name, own)
        phone.tap("Someone blocks or moves too")
    return phones


def swap(phones, *roll_offs):
    heard = [phone.said.split()[-1] for phone in phones][::-1]
    for place, (phone, face) in enumerate(zip(phones, heard, strict=True)):
        phone.tap(face, roll_offs[place : place + 1])
    return [*map(news, phones)]


def test_a_blocked_rattle_scores_nothing():
    gravel, neon = at_once(BEST, [1, 1, 4, 1], "Stand Your Ground")
    assert swap((gravel, neon)) == [
        "Both nail it. Gravel wins any clash",
        "Both nail it. A rival wins any clash",
    ]
    assert gravel.tap("Rattle A rival").say == "You’re rattled, unless you stop it"
    hear(neon, "rattled")
    assert neon.tap("Block it").say == "I block it"
    gravel.tap("They block it")
    assert (meters(gravel)[0], read(neon, "neon", "conditions")) == (0, [])


def test_an_abort_answers_a_hit_from_another_phone():
    gravel, neon = at_once(BEST, [1, 1, 1, 9])
    swap((gravel, neon))
    neon.tap("I’m hit")
    neon.tap("Abort")
    assert neon.tap("Look Sharp", [1, 1, 1, 5]).say == "It works. Highest 5"
    neon.tap("Block it")
    assert (meters(neon)[2], neon.owed) == (0, [])


def test_a_tie_goes_by_the_next_face_down():
    phones = at_once([1, 4, 3, 8], [1, 5, 8, 4])
    assert (news(phones[0]), phones[0].said) == ("Highest 8", "Blow Smoke works. Highest 8")
    swap(phones)
    assert [phone.said for phone in phones] == ["Next face 4", "Next face 5"]
    assert swap(phones) == [
        "Both nail it. A rival wins any clash",
        "Both nail it. Neon wins any clash",
    ]


def test_a_dead_heat_is_rolled_off_until_one_is_higher():
    phones = at_once(BEST, BEST)
    assert [swap(phones) for _ in range(4)][-1] == ["Both nail it, in a dead heat"] * 2
    for phone in phones:
        phone.tap("Roll off", [5])
    swap(phones, 2, 9)
    assert [phone.said for phone in phones] == ["Roll-off 2", "Roll-off 9"]
    assert swap(phones)[1].startswith("Both nail it. Neon wins any clash")


def test_a_move_keeps_its_effects_through_a_hit():
    gravel = phone_with("gravel")
    gravel.go(BEST)
    gravel.tap("I’m hit")
    assert gravel.done().tap("Harm someone").say == "You’re hit, unless you block"


@EITHER_WAY
@pytest.mark.parametrize(
    ("name", "effect", "said", "heard", "numbers", "conditions"),
    [
        ("Blow Smoke", "Rattle Neon", "you’re rattled", "You’re rattled", (1, 1, 2), ["rattled"]),
        (
            "Put on a Show",
            "Distract Neon",
            "you’re distracted",
            "You’re distracted",
            (0, 1, 2),
            ["distracted"],
        ),
        (
            "Don’t Give a Fuck",
            "against Neon",
            "the crowd is shocked: you go to 0 support",
            "The crowd is shocked",
            (0, 0, 0),
            [],
        ),
        ("Save Face", "Hand Neon", "take 1 support", "Take 1 support", (0, 1, 3), []),
    ],
)
def test_an_effect_on_a_rival(seating, name, effect, said, heard, numbers, conditions):
    table = seating(neon={"support": 2}, gravel={"support": 1})
    move(table["gravel"], name, WORST if name == "Save Face" else BEST)
    assert table["gravel"].tap(effect).say == f"Neon, {said}" * (seating is PhoneEach)
    if seating is PhoneEach:
        hear(table["neon"], heard)
    assert (*meters(table["gravel"])[:2], meters(table["neon"])[1]) == numbers
    assert read(table["neon"], "neon", "conditions") == conditions


@EITHER_WAY
@pytest.mark.parametrize(("faces", "points"), [(BEST, 0), (WORST, 1)])
def test_the_rest_of_a_move_outlasts_its_victims_save_face(seating, faces, points):
    table = seating(neon={}, gravel={"support": 1})
    move(table["gravel"], "Blow Smoke", BEST)
    table["gravel"].tap("fool of Neon")
    if seating is PhoneEach:
        hear(table["neon"], "Save Face or")
    table["neon"].tap("Save Face", faces)
    if points:
        table["neon"].tap("Get distracted")
    if seating is PhoneEach:
        table["gravel"].tap("They look a fool" if points else "They saved face")
    table["gravel"].tap("Win support")
    assert (meters(table["gravel"])[:2], meters(table["neon"])[1]) == ((points, 2), -points)


@EITHER_WAY
def test_save_face_from_the_grid_answers_the_taunt(seating):
    sober = [{"bonus": -1, "move": "save-face", "when": "if sober"}]
    table = seating(gravel={"ledger": BOAST, "styles": sober}, neon={"support": 1})
    table["neon"].tap("Taunt")
    table["neon"].tap("Gravel’s Boast 4") if seating is OneDevice else table["gravel"].tap(
        "taunted"
    )
    assert move(table["gravel"], "Save Face", [4, 4, 8, 8], "if sober").fields["total"] == 3
    assert table["gravel"].tap("Get distracted").public.startswith("Gravel loses 4 Score")
    assert (meters(table["gravel"]), table["gravel"].owed) == ((-4, -1, 0, 0), [])


@EITHER_WAY
def test_a_hit_can_go_to_somebody_other_than_the_host(seating):
    table = seating(ash={}, gravel={}, neon={})
    table["gravel"].go(BEST)
    if seating is PhoneEach:
        assert table["gravel"].tap("Harm someone else").say == "You’re hit, unless you block"
        table["neon"].tap("I’m hit")
    else:
        table["gravel"].tap("Harm Neon")
    assert [meters(table[name])[2] for name in ("ash", "neon")] == [0, 1]


@EITHER_WAY
def test_a_contest_of_three_pays_two_stakes(seating):
    table = seating(ash={}, gravel={}, neon={})
    if seating is OneDevice:
        city(table["gravel"], "Contest", against="ash", stake=2, others=["neon"])
    else:
        dare = city(table["gravel"], "Contest", stake=2, players=3)
        assert dare.say == "I dare you to a Contest between 3 players, for 2 points each!"
        for name in ("ash", "neon"):
            hear(table[name], "I dare you", kind="contest", stake=2, players=3)
            table[name].tap("The challenger wins")
    assert table["gravel"].tap("Gravel wins").public.startswith("Gravel wins 4 Score from Ash and")
    assert [meters(table[name])[0] for name in ("ash", "gravel", "neon")] == [-2, 4, -2]


def test_a_challenger_whose_name_is_known_pays_only_once():
    phone = phone_with("ash", company=["Gravel", "Neon"])
    with pytest.raises(InputError, match="Also in the Contest"):
        hear(phone, "I dare you", kind="contest", others=["@Gravel", "@Neon"])
    phone.tap("I dare you", who="@Gravel", kind="contest", others=["@Neon"])
    assert phone.tap("Ash wins").public == "Ash wins 2 Score from Gravel and Neon"


def test_a_dare_offers_each_name_as_its_challenger():
    phone = phone_with("ash", company=["Gravel", "Neon"])
    options = candidates(CHALLENGER, VOICE, Values(), phone.table)
    assert [each.id for each in options] == [VOICE, "ash", "@Gravel", "@Neon"]
    assert options[0].label == "Someone else"


@EITHER_WAY
def test_a_deathmatch_passes_the_score_at_its_end(seating):
    table = seating(neon={"score": 2}, gravel={"score": 5})
    city(table["gravel"], "Deathmatch")
    if seating is PhoneEach:
        assert hear(table["neon"], "I dare you", kind="deathmatch").say == "My Score is 2"
        table["gravel"].tap("2")
    table["neon"].edit("neon", score=3)
    table["gravel"].tap("Gravel wins")
    if seating is PhoneEach:
        assert table["neon"].tap("The challenger wins").say == "My Score was 3"
        table["gravel"].tap("3")
    assert news(table["gravel"]) == "Neon dies, and Gravel takes 3 Score"
    assert (meters(table["gravel"])[0], meters(table["neon"])[0]) == (8, 0)
    assert "dead" in pieces(table["neon"]).screen["blocked"]


def test_a_deathmatch_is_off_once_a_higher_score_is_heard():
    gravel = phone_with("gravel", score=1)
    city(gravel, "Deathmatch")
    assert (gravel.tap("3").outcome, gravel.owed) == ("refused", [])


def test_leaving_a_contest_leaves_nothing_to_settle_here():
    neon = phone_with("neon")
    hear(neon, "I dare you", kind="contest", players=3)
    neon.tap("Neon backs down")
    neon.tap("Look a fool")
    assert (meters(neon)[:2], neon.owed, neon.offers) == ((-1, -1), [], [])


def test_a_taunt_backfires():
    gravel, neon = phone_with("gravel", support=1, ledger=BOAST), phone_with("neon", support=1)
    neon.tap("Taunt")
    gravel.tap("I’m taunted")
    assert gravel.tap("Make good").say == "I made good. Save Face or look a fool."
    neon.tap("They made good")
    assert neon.tap("Look a fool").say == "I look a fool"
    gravel.tap("They look a fool")
    assert (meters(gravel), meters(neon)) == ((5, 1, 0, 0), (0, 0, 0, 0))


@EITHER_WAY
@pytest.mark.parametrize(
    ("verdict", "scores", "left"),
    [("wins", (0, 4), 0), ("loses", (0, -4), 0), ("show", (-1, 0), 1)],
)
def test_a_call_out(seating, verdict, scores, left):
    table = seating(gravel={"ledger": BOAST}, neon={})
    city(table["neon"], "Call out")
    if seating is OneDevice:
        table["neon"].tap("Gravel’s Boast 4")
    table["neon"].tap(verdict)
    if seating is PhoneEach:
        card(table["gravel"], "Boast 4").tap("I’m called out")
        table["gravel"].tap(verdict)
        if not left:
            assert table["gravel"].said.endswith("It was for 4.")
            table["neon"].tap("4")
    assert (meters(table["gravel"])[0], meters(table["neon"])[0]) == scores
    assert (meters(table["gravel"])[3], table["neon"].owed) == (left, [])


def test_my_own_bargain_is_no_grounds_for_calling_anyone_out():
    gravel = phone_with("gravel", ledger=[{"kind": "bargain"}])
    labels = [each["label"] for each in card(gravel, "Bargain 3").pieces]
    assert [each for each in labels if " out" in each] == ["I’m called out"]


def test_a_free_move_is_called_out_and_cites_its_ruling():
    gravel = phone_with("gravel")
    gravel.go(WORST)
    given = gravel.tap("free Move")
    assert (given.say, given.rulings) == ("Whoever I’m up against, take a free Move", ("BC-27",))


def test_a_call_out_over_a_rumor_about_me_is_ducked():
    rumor = [{"kind": "rumor", "number": 4}]
    gravel, neon = phone_with("gravel", company=["Neon"], ledger=rumor), phone_with("neon")
    card(gravel, "Rumor 4").tap("I call them out")
    assert gravel.tap("does not show").say.endswith("Neon, you ducked my call-out.")
    hear(neon, "You ducked")
    assert (meters(gravel), meters(neon)) == ((0, 0, 0, 1), (-1, 0, 0, 0))


def test_the_law_holds_through_a_dead_heat():
    seed = 270  # Both hands then throw the same four faces, which few seeds do.
    records = {key: badass(random.Random(seed), key) for key in ("gravel", "neon")}
    inputs = {"moves": [{"badass": key, "bonus": 3} for key in records]}
    owners = [[key] for key in records]
    tied = Situation("simultaneous", inputs, records, owners, unsaid=SECRET_PARTS)
    assert "roll-off" in assert_law(GAME, tied, seed)
