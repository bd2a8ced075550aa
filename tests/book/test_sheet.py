"""A sheet that is declared in the settings plays as one that is written in Python does."""

import json
import random
from unittest.mock import patch

import pytest

from build_tools.errors import BuildError
from build_tools.publishing.settings import find_project, inside
from build_tools.rolling.package import load_from_pages
from rollers import bridge, games
from rollers.dice import Dice
from rollers.frame.drafts import makers_of
from rollers.games import find_game
from tests.builder.books import Read, write
from tests.command import tableside
from tests.seats import Phone

PAGES = {
    "index.md": """# Moth Market

## Trades

| d2 | Trade |
|---|---|
| 1 | [Cook](cook.md) |
| 2 | [Spy](spy.md) |

## Looks

| d2 | Hair | Eyes |
|---|---|---|
| 1 | red | grey |
| 2 | no | green |

## Haggle

Roll 2d6 + Nerve.

- 10+: Your price.
- 7–9: A favour.
- 6-: Their price.

## Beg

Roll 2d6 + Luck. On a 7+, they give. On a miss, they go.
""",
    **{
        f"{name.lower()}.md": f"# {name}\n\n## Names\n\n{name} A, {name} B\n\n## Gear\n\n"
        f"- 2d6 coins\n- A {name} knife (d6)\n\n## Why, {name}? Roll a d2\n\n1. Love\n2. Money\n"
        for name in ("Cook", "Spy")
    },
    "play.md": "# Play\n\nTake turns.",
}
SETTINGS = """[sheet]
label = "Trader"

[sheet.stats]
"Nerve, Guile" = [2, -1]
Age = "2d6 + 10"

[sheet.tracks]
Candles = "4 of 6"
Health = "d6"

[sheet.text]
Name = "[[Trade > Names]]"
Trade = "[[Trades]]"
Why = "[[Trade > table 1]]"
Face = "[[Looks > Hair]] hair, and [[d4]] scars"
Notes = ""

[sheet.lists]
Gear = ["[[Trade > Gear]]", "A lamp"]
"""


@pytest.fixture(autouse=True)
def _own_games():
    with patch.object(games, "__path__", [*games.__path__]):
        yield
    games.look_in("")


def declared(folder, settings=SETTINGS):
    project = find_project(write(folder / "moths", PAGES | {"tableside.toml": settings}))
    with inside(project, alone=True):
        load_from_pages(project)
    return find_game("moths")


def written(game, values):
    return values.written(game.sheets[0].fields)


def test_a_heading_is_found_without_its_number(tmp_path):
    files = {"index.md": "# Moths\n\nRoll d6.\n\n## 3. Kit\n\n- Rope\n- Lamp"}
    files["tableside.toml"] = '[sheet.lists]\nKit = ["[[Kit]]"]'
    project = find_project(write(tmp_path / "kits", files))
    with inside(project, alone=True):
        load_from_pages(project)
    game = find_game("kits")
    assert "Lamp" in str(written(game, makers_of(game).character.make(Dice()))["kit"])


def test_one_tap_fills_every_box_from_the_book(tmp_path):
    game = declared(tmp_path)
    faces = [2, 1, 2, 1, 3, 4, 5, 2, 1, 3, 6, 6]
    values = makers_of(game).character.make(dice := Dice(faces, real=True))
    dice.finish()
    assert written(game, values) == {
        "name": "Spy A",
        "trade": "Spy",
        "nerve": -1,
        "guile": 2,
        "age": 17,
        "candles": 4,
        "candles-at-most": 6,
        "health": 5,
        "health-at-most": 5,
        "why": "Why, Spy? Money",
        "face": "red hair, and 3 scars",
        "notes": "",
        "gear": [{"item": "12 coins"}, {"item": "A Spy knife (d6)"}, {"item": "A lamp"}],
    }


def test_a_line_takes_those_that_follow_it_along_unless_it_was_typed_over(tmp_path):
    game, dice = declared(tmp_path), Dice(below=random.Random(1).randrange)
    maker = makers_of(game).character
    values = maker.make(dice)
    for _ in range(20):
        now = written(game, values := maker.roll(dice, values, ["trade"]))
        assert now["name"].startswith(now["trade"]) and now["trade"] in now["gear"][1]["item"]
    values = maker.put(dice, values, maker.lines[0], "Astronaut")
    assert written(game, maker.roll(dice, values, ["name", "gear"])) == now | {"trade": "Astronaut"}


SUMS = """[sheet.tracks]
Health = "d6 + nerve"
Stress = "0 of 2 * Iron Will"
Breath = "Nerve - 5"

[sheet.stats]
Bonus = "(Iron Will - 10) / 2"
Guard = "10 + Bonus + Health"
"Nerve, Guile" = [2, -1]
"Iron Will" = "3d6"
"""


def test_a_stat_or_a_track_is_worked_out_from_others_and_follows_them(tmp_path):
    game = declared(tmp_path, SUMS)
    maker = makers_of(game).character
    lines = {line.id: line for line in maker.lines}

    def sums(values):
        names = ("health", "stress", "stress-at-most", "breath", "bonus", "guard")
        return [written(game, values)[name] for name in names]

    values = maker.make(dice := Dice([2, 2, 3, 1, 1, 4], real=True))
    dice.finish()
    assert sums(values) == [6, 0, 14, 0, -2, 14]
    assert sums(maker.put(Dice(), values, lines["iron-will"], "15")) == [6, 0, 30, 0, 2, 18]
    again = maker.roll(Dice([2, 1, 4], real=True), values, ["nerve-guile"])
    assert sums(again) == [3, 0, 14, 0, -2, 11]
    assert (lines["guard"].fixed, lines["health"].fixed) == (True, False)


def test_what_comes_from_the_book_is_not_called_ours(tmp_path):
    declared(tmp_path)
    request = {"op": "making.character", "game": "moths", "put": {}, "roll": []}
    draft = json.loads(bridge.answer(json.dumps(request)))
    assert draft["ours"] is False
    assert [line["id"] for line in draft["lines"] if line["fixed"]] == ["candles", "notes"]
    said = tableside("character", "moths", "--project", str(tmp_path / "moths")).out
    assert "Candles: 4 of 6" in said and "ours" not in said


def test_the_screen_rolls_a_move_with_the_sheets_stat_and_keeps_its_tracks(tmp_path):
    phone = Phone(declared(tmp_path))
    phone.add("ada", "character", nerve=2, candles=4, candles_at_most=6)
    assert phone.seat("ada").go([4, 4]).headline == "10: Your price."
    assert phone.odds("haggle", who="ada")["result-3"] * 6 == 1
    assert phone.tap("Beg", [3, 3], luck=1).headline == "7: they give."
    phone.menu("Candles", "Down by more", amount=9)
    assert phone.piece("Candles")["pips"] == [0, 6]
    assert phone.piece("Candles")["tap"]["menu"][0]["label"] == "Up 1"
    phone.menu("Candles", "Up to full")
    assert phone.piece("Candles")["pips"] == [6, 6]


def test_a_move_on_its_page_takes_the_seated_sheets_stat_or_asks(tmp_path):
    declared(tmp_path)
    move = ["haggle", "Haggle", "2d6 + {0}", [], ["Nerve"]]
    sheets = "\n".join(
        f"{key}\t{json.dumps({'kind': 'character', 'values': {'name': key, 'nerve': nerve}})}"
        for key, nerve in (("Ada", 2), ("Bo", -1))
    )

    def answer(seat, **stats):
        request = {"op": "book.roll", "game": "moths", "tables": [move], "typed": "3 3"}
        return json.loads(
            bridge.answer(json.dumps(request | {"seat": seat, "stats": stats}), sheets)
        )

    assert answer(["gone", "Bo", "Ada"])["rolled"]["text"] == "5"
    assert answer([]) == answer(["table", "Ada"]) == {"asks": "Nerve"}
    assert answer([], Nerve=" +３")["rolled"]["text"] == "9"
    assert "whole number" in answer([], Nerve="lots")["error"]["message"]


def test_the_site_gets_a_seat_and_a_screen_and_keeps_a_chapter_called_play(tmp_path):
    book = Read(tmp_path / "moths", PAGES | {"tableside.toml": SETTINGS})
    assert 'href="moths/play/#seat-player" data-seat="player"' in book.html("index.md")
    assert "data-screen" in book.html("moths/play.md")
    assert "Take turns." in book.html("moths/play-chapter.md") and book.slips == []


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"2d6 + 10"', '"old"', ":6: Age: takes a number or dice"),
        ('"2d6 + 10"', '"Nerve + Wits"', ":6: Age: takes a number or dice"),
        ('"2d6 + 10"', '"Age + 1"', ":6: Age: is worked out from itself."),
        ('"2d6 + 10"', '"Wit"\nWit = "age"', ":6: Age: is worked out from itself, by way of Wit"),
        ("[2, -1]", "[2]", ":5: Nerve, Guile: takes one whole number for each of its 2"),
        ('"4 of 6"', '"7 of 6"', ":9: Candles: “7 of 6” starts at more"),
        ('"d6"', '"d6 - 3"', ":10: Health: “d6 - 3” must always come to between 0"),
        ("[[Trades]]", "[[Trads]]", ":14: Trade: there is no table or heading “Trads”"),
        ("[[Trades]]", "[[Looks]]", ":14: Trade: row 1 of Looks must be a plain link"),
        ("Trade > Names", "Names", ":13: Name: 2 headings are “Names”"),
        ("table 1", "table 2", ":15: Why: cook.md has no random table 2"),
        ("> Hair", "> Hare", ":16: Face: There is no column in Looks called “Hare”"),
        ("[[d4]]", "[[Haggle]]", ":16: Face: “Haggle” adds a stat"),
        ("[[d4]]", "[[d4]", ":16: Face: has [[ with no ]]"),
        ("Notes =", "AGE =", "each box needs a name of its own"),
        ("sheet.lists", "sheet.list", "Did you mean lists?"),
        ('label = "Trader"', 'buttons = ["Hagle"]', ":2: buttons: There is no table “Hagle”"),
        ("[sheet]", 'move-dice = "two"\n[sheet]', ":1: move-dice takes dice"),
    ],
)
def test_a_fault_in_the_settings_is_named_with_its_line(tmp_path, old, new, problem):
    with pytest.raises(BuildError) as raised:
        declared(tmp_path, SETTINGS.replace(old, new))
    assert problem in str(raised.value)
