"""Two scenes, by taps alone: on one device, and on two phones that share only what is said."""

import pytest

from rollers.words import InputError
from tests.games.badass_city.pair import CHAIN_STYLE, read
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
    shown,
    write_down,
)

BLOWS = [
    ("Tear the Place Apart", [1, 1, 1, 8], (), 0, ""),
    ("Tear the Place Apart", [2, 2, 2, 5], (), 3, "bleeding"),
    ("Bring the Pain", [1, 2, 3, 6], (CHAIN_STYLE,), 4, "Lasting impairment"),
]


def test_a_late_object_precedence_and_an_abort():
    phone = phone_with("gravel", "neon")
    assert city(phone, "Where am I?", [1]).public == "Neutral territory"
    assert pieces(phone).screen["chance"] == "70%"
    phone.tap(CHAIN_STYLE)
    assert phone.screen["chance"] == phone.piece("Bring the Pain")["note"] == "80%"
    assert phone.go([4, 6, 7, 2]).headline == "3: you blow it"
    assert phone.tap("Style or object", own_swag=["tow chain"]).headline == "4: you pull it off"
    title = "Gravel’s Bring the Pain"
    assert shown(phone) == (title, "Gravel nails it", "", [4, 6, 7, 2])
    phone.tap("Neon blocks or moves too")
    assert phone.tap("Get the Drop", [1, 2, 3, 6]).public == "Both nail it. Gravel wins any clash"
    phone.tap("Seize")
    phone.tap("Pass to Neon")
    assert phone.tap("Get an edge").public == "Neon gets an edge"

    move(phone.seat("gravel"), "Bring the Pain", [1, 1, 1, 9], CHAIN_STYLE)
    phone.tap("Neon blocks or moves too")
    phone.tap("Blow Smoke", [2, 3, 5, 1])
    phone.tap("Pass to Neon")
    phone.tap("Abort")
    assert phone.tap("Suck It Up", [4, 1, 1, 1]).public == "Only Gravel nails it"
    assert phone.tap("Add an object").public == "Both nail it. Gravel wins any clash"
    phone.tap("Pass to Gravel")
    assert phone.tap("Harm Neon").public == "Neon blocks it"
    assert (read(phone, "neon", "harm"), phone.owed) == (0, [])

    result = move(phone, "Look Sharp", [3, 6, 8, 10], "−1 in glare")
    assert (result.fields["total"], result.public) == (2, "Gravel blows it")
    assert "Abort" not in phone.offers


@pytest.mark.parametrize("seating", [OneDevice, PhoneEach])
def test_big_talk_harm_and_the_end_of_a_scene(seating):
    table, apart = seating(neon={"score": 2}, gravel={}), seating is PhoneEach
    everyone = ["gravel", "neon"][: 1 + apart]
    for number in (0, 11):
        with pytest.raises(InputError, match="1 to 10"):
            write_down(table["gravel"], "Boast", number)
    for kind, number in (("Boast", 6), ("Threat", 3), ("Bargain", 2)):
        write_down(table["gravel"], kind, number)
    assert read(table["gravel"], "gravel", "ledger")[2]["other"] == "Neon"

    move(table["neon"], "Put on a Show", [1, 1, 1, 7])
    table["neon"].tap("Win support")
    table["neon"].tap("Taunt")
    (table["gravel"].tap("I’m taunted") if apart else table["neon"]).tap("Threat 3")
    assert table["gravel"].tap("Save Face", [4, 2, 8, 10]).fields["total"] == 2
    table["gravel"].tap("Get distracted")
    if apart:
        table["neon"].tap("They look a fool")
    assert news(table["neon"]).endswith("Neon has support, so that earns 1 Score")
    assert (meters(table["neon"]), meters(table["gravel"])) == ((3, 1, 0, 0), (-3, -1, 0, 2))

    city(table["neon"], "Where am I?", [1])
    for name, faces, chips, choices, wound in BLOWS:
        move(table["gravel"], name, faces, *chips)
        table["gravel"].tap("Harm Neon")
        if apart:
            table["neon"].tap("I’m hit")
        if wound:
            assert len(table["neon"].offers) == choices
            table["neon"].tap(wound)
        if not chips:
            table["gravel"].tap("Win support")
    card(table["gravel"], "Boast 6").tap("I fulfill it")
    assert meters(table["gravel"]) == (3, 1, 0, 1)

    for name in everyone:
        assert city(table[name], "End scene").say == "End of scene"
    assert read(table["neon"], "neon", "harm", "conditions") == (1, ["cuts", "bleeding"])
    for wound in ("bleeding", "Disfigured"):
        table["neon"].tap("I’m hit")
        table["neon"].tap(wound)
    for label in ("End scene", "Next day", "Next day"):
        for name in reversed(everyone):
            city(table[name], label)
    assert table["gravel"].tap("Write off").public == "Gravel loses 2 Score"

    city(table["neon"], "Deathmatch")
    if apart:
        hear(table["gravel"], "I dare you", kind="deathmatch")
        table["neon"].tap("1")
        assert table["neon"].tap("A rival backs down").say == "Save Face or look a fool"
    table["gravel"].tap("Gravel backs down")
    assert table["gravel"].owed == ["Gravel must answer"]
    assert (meters(table["neon"]), meters(table["gravel"])) == ((3, 0, 2, 0), (0, 0, 0, 0))
    assert read(table["neon"], "table", "day", "scene") == (3, 3)
