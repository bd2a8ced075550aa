"""The Badass's screen: its taps, its secrets, and every Style in every roll."""

import pytest

from rollers import engine
from rollers.bridge import play as bridge
from rollers.frame import screens
from rollers.games.badass_city import GAME, data
from rollers.games.badass_city.sheet import SHEETS
from tests.games.badass_city.pair import BEST, CHAIN_STYLE, WORST
from tests.games.badass_city.phones import card, city, hear, meters, move, phone_with, pieces, shown
from tests.seats import Phone

BADASS = SHEETS[0]
VIEWS = ([], ["I want to…"], ["I want to…", "Block…"], ["Big talk"], ["The city"])
GLARE = "−1 in glare"


@pytest.mark.parametrize("example", BADASS.examples)
def test_an_example_rolls_at_the_first_tap(example):
    phone = Phone(GAME)
    phone.records["me"] = {
        "kind": BADASS.id,
        "values": BADASS.examples[example].written(BADASS.fields),
    }
    assert phone.seat("me").screen["chance"].endswith("%")
    assert (phone.go(BEST).outcome, phone.taps) == ("success", 1)


def test_taps():
    phone = phone_with("gravel")
    move(phone, "Look Sharp", BEST, GLARE)
    assert phone.taps == 3
    assert (phone.go(BEST).fields["total"], phone.taps) == (4, 4)


def test_a_meter_offers_its_rules_and_does_nothing_at_the_first_tap():
    phone = phone_with("gravel", harm=1, support=1)
    assert not any("start" in meter["tap"] for meter in phone.screen["meters"])
    phone.menu("Harm", "I’m hit")
    phone.tap("bleeding")
    assert phone.menu("Harm", "Heal 1").public == "Gravel heals 1 Harm"
    assert phone.menu("Score", "They submit").public.endswith(
        "Gravel has support, so that earns 1 Score"
    )
    phone.menu("Support", "Cash in")
    assert meters(phone) == (1, 0, 1, 0)


def test_the_board_shows_open_talk_and_conditions_and_no_secret():
    boast = [{"kind": "boast", "number": 6, "about": "I can lift a taxi"}]
    phone = phone_with("gravel", "neon", ledger=boast, conditions=["rattled"])
    gravel, neon = screens.board(phone.moment)
    shown = [(each["label"], each["note"]) for each in gravel["pieces"]]
    assert (shown, neon["pieces"]) == ([("Rattled", ""), ("Boast 6", "I can lift a taxi")], [])
    assert [each["label"] for each in neon["meters"]] == ["Score", "Support", "Harm", "Big talk"]


def test_the_end_of_a_scene_says_who_healed():
    phone = phone_with("gravel", "neon", "ash", harm=3, scene_harm=3)
    phone.edit("ash", harm=1, scene_harm=1)
    phone.go(BEST)
    assert city(phone, "End scene").public == "Scene 1 is over. Gravel heals 2 and Ash heals 1 Harm"
    assert phone.offers == []


def test_i_want_to_lights_the_moves_that_can():
    phone = phone_with("gravel").tap("I want to…").tap("Rattle")
    lit = [each["label"] for each in phone.pieces if each["kind"] == "tile" and not each["dim"]]
    assert lit == ["Blow Smoke", "Take It Too Far", "Pull Some Crazy Shit"]
    assert phone.screen["go"]["label"] == "Blow Smoke"
    phone.tap("I want to…").tap("Block…").tap("Avoid looking a fool")
    assert phone.screen["go"]["label"] == "Save Face"


def test_a_tick_counts_only_for_its_own_move():
    phone = phone_with("gravel").tap(CHAIN_STYLE).tap("Suck It Up")
    assert phone.go([1, 1, 1, 3]).fields["total"] == 3


def every_view(phone):
    for view in VIEWS:
        phone.selected = {}
        for label in view:
            phone.tap(label)
        yield phone.screen


def test_what_hide_leaves_is_the_same_whatever_the_secrets():
    def public(screen):
        rows = [screen["meters"], *(row["pieces"] for row in screen["rows"])]
        left = [piece for row in rows for piece in row if not piece["secret"]]
        return screen["line"], left, screen["go"]["label"], screen["more"]

    secrets = {"hard": "d4", "slick": "d10", "styles": [], "swag": []}
    secrets |= {"location-2": "Up a tree", "notes": "I cannot fly"}
    one, other = (every_view(phone_with("gravel", **each)) for each in ({}, secrets))
    assert [*map(public, one)] == [*map(public, other)]


@pytest.mark.parametrize("faces", [BEST, WORST])
def test_a_result_is_the_same_whatever_the_secrets(faces):
    def seen(**values):
        phone = phone_with("gravel", **values)
        phone.go(faces)
        return shown(phone), [(o["label"], o["group"], o["price"]) for o, _ in phone.legal()]

    assert seen() == seen(hard="d4", slick="d10", styles=[], swag=[], support=3, harm=2)


def test_a_negative_style_after_the_throw_undoes_a_success():
    phone = phone_with("gravel")
    assert move(phone, "Look Sharp", BEST).outcome == "success"
    assert phone.tap("Style or object", own_styles=[GLARE]).outcome == "failure"
    assert phone.tap("Style or object", own_styles=[]).outcome == "success"
    assert phone.owed == []


@pytest.mark.parametrize("heard", ["They blew it", "9"])
def test_a_style_counts_after_another_phone_has_been_heard(heard):
    phone = phone_with("gravel")
    move(phone, "Look Sharp", BEST)
    for label in ("Someone blocks or moves too", heard):
        phone.tap(label)
    assert phone.tap("Style or object", own_styles=[GLARE]).say == "I blew it"
    assert len(phone.owed) == 1
    assert "Look a fool" in phone.offers


def test_a_second_mover_and_an_abort_can_roll_from_their_own_grid():
    phone = phone_with("neon", "gravel")
    phone.go(BEST)
    phone.tap("Gravel blocks or moves too")
    assert move(phone.seat("gravel"), "Look Sharp", BEST, GLARE).public == "Only Neon nails it"
    phone.tap("Style or object", own_styles=[])
    phone.tap("Abort")
    aborted = move(phone, "Bring the Pain", [1, 1, 1, 4], CHAIN_STYLE)
    assert "4 + 1 Style − 1 abort = 4" in aborted.steps[0]


def test_a_rivals_styles_swag_and_odds_never_show_on_this_seat():
    def seen(**secrets):
        phone = phone_with("neon", "gravel")
        phone.edit("gravel", **secrets)
        phone.go(BEST)
        phone.tap("Gravel blocks or moves too")
        asked = phone.legal()
        phone.tap("Bring the Pain", BEST)
        (several,) = [each for each in phone.screen["more"] if each["action"] == "simultaneous"]
        form = {"game": GAME.id, "action": "simultaneous", "inputs": several["sets"], "draw": []}
        form |= {"play": phone.play, "purpose": "roll", "seat": "neon"}
        return asked, phone.legal(), phone.told, bridge.preview(form, phone.records)

    assert seen() == seen(hard="d4", slick="d10", styles=[], swag=[])


def test_an_object_after_a_rival_on_this_phone_has_rolled_asks_for_no_face():
    phone = phone_with("gravel", "neon")
    phone.go([1, 1, 1, 3])
    phone.tap("Neon moves too")
    phone.tap("Bring the Pain", [4, 1, 1, 1])
    result = phone.tap("Style or object", own_swag=["tow chain"])
    assert (result.public, result.say, phone.owed) == ("Both nail it. Neon wins any clash", "", [])
    assert {"Harm Neon", "Pass to Neon"} <= {*phone.offers}


def test_no_list_of_choices_grows_with_the_cast():
    phone = phone_with("gravel", "neon", "ash", "bo", "cy", "di", company=["Ada"])
    for each in data.MOVES:
        move(phone, each.name, BEST)
        assert len(phone.offers) <= 10


def test_suck_it_up_blocks_a_taking_by_force():
    phone = phone_with("gravel").tap("I want to…").tap("Block…").tap("Hold on")
    assert phone.screen["go"]["label"] == "Suck It Up"


def test_a_bad_style_counts_after_face_seemed_saved():
    phone = phone_with("gravel", styles=[{"bonus": -1, "move": "save-face", "when": "if sober"}])
    hear(phone, "Save Face or")
    assert phone.tap("Save Face", [1, 4, 1, 1]).say == "I saved face"
    assert phone.tap("Style or object", own_styles=["−1 if sober"]).say == "I blew it"
    phone.tap("Get distracted")
    assert meters(phone) == (0, -1, 0, 0)


def test_styles_count_in_the_rollers_of_the_rules_pages(play):
    play.roll("simultaneous", BEST * 2, moves="gravel:look-sharp;neon:look-sharp")
    assert play.take("Gravel: Style or object", own_styles=[GLARE]).outcome == "other"


def test_nobody_elses_die_is_asked_for_and_a_first_roll_can_end_alone():
    phone = phone_with("gravel", "neon")
    assert phone.more("Roll for several", BEST, moves="gravel;@Ada").say == "It works. Highest 10"
    assert phone.owed == ["Ada: their highest face"]
    assert phone.tap("Roll theirs too", WORST).public == "Only Gravel nails it"


def test_every_offer_names_inputs_that_its_action_has():
    phone = phone_with("gravel", "neon", support=1, ledger=[{"kind": "boast"}])
    screens = [*every_view(phone)]
    phone.selected = {}
    screens.append(card(phone, "Boast 3").screen)
    for screen in screens:
        taps = [piece["tap"] for row in screen["rows"] for piece in row["pieces"]]
        for offer in (*screen["more"], *(tap["start"] for tap in taps if "start" in tap)):
            names = {field.name for field in engine.find_action(GAME, offer["action"]).fields}
            assert set(offer["asks"]) <= names


def test_a_taunt_can_be_heard_though_the_only_other_sheet_has_no_support():
    phone = phone_with("gravel", "neon", ledger=[{"kind": "boast"}])
    assert card(phone, "Boast 3").tap("Taunted about it").outcome == "taunted"


def test_every_move_has_its_line():
    phone = phone_with("gravel")
    lines = {
        pieces(phone).tap(each.name).screen["rows"][1]["pieces"][0]["label"] for each in data.MOVES
    }
    assert len(lines) == len(data.MOVES)
