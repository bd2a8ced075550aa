"""What the builder lets an invite carry."""

from build_tools.pages.table_page import public_parts
from rollers.fields import Number, Rows, Text
from rollers.games import find_game
from rollers.model import Game
from rollers.sheets import TABLE, SheetKind


def test_the_game_with_secrets_shares_only_its_clock_and_audience():
    public = public_parts(find_game("badass-city"))
    assert public == {
        "trackers": ["day", "scene", "audience", "house-rules"],
        "players": ["badass"],
    }


def test_a_tracker_that_is_secret_in_any_part_or_kept_by_the_rules_is_not_shared():
    fields = [
        Number("day", "Day", low=0, high=9),
        Text("plot", "Plot", secret=True),
        Text("turn", "Turn", place="later"),
        Rows("clues", "Clues", [Text("clue", "Clue")], noun="clue", place="more"),
        Rows("traps", "Traps", [Text("where", "Where", secret=True)], noun="trap"),
    ]
    game = Game("mystery", "Mystery", (), sheets=(SheetKind(TABLE, "The table", fields),))
    assert public_parts(game)["trackers"] == ["day", "clues", "house-rules"]
