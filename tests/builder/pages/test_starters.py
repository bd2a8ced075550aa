"""A starter's page, as the scenes that the screen fetches."""

import json

import pytest

from build_tools.catalog import load_books
from build_tools.pages.starter import scenes_file
from build_tools.report import Report
from build_tools.shelf.page import Page
from build_tools.shelf.reading import tree_from
from rollers.fields import Values
from rollers.reference import Member, Starter
from rollers.sheets import NAME

BOOKS = load_books()
WITHOUT_A_GM = [book for book in BOOKS if all(seat.id != "gm" for seat in book.game.seats)]


def scenes_of(markdown, *names):
    book, report = BOOKS[0], Report()
    cast = [Member(book.game.sheets[-1].id, Values({NAME: e}), "A stranger", "") for e in names]
    page = Page("starter.md", tree_from(markdown, trusted=False), source="game/starter.md")
    return json.loads(scenes_file(book, Starter("Night", "", cast), page, report)), report


def test_a_starter_that_names_no_cast_has_everybody_in_every_scene():
    story, _ = scenes_of("## One\n\nWords.\n\n## Two\n\nMore.", "Rat", "Rat", "", "🐀")
    casts = [[role["name"] for role in scene["cast"]] for scene in story["scenes"]]
    assert casts == [["Rat", "Rat 2", "A stranger", "🐀"]] * 2


@pytest.mark.parametrize(
    ("cast", "named"), [("Ratt", "Did you mean Rat?"), ("Rat (lots)", "Cannot read “Rat (lots)”")]
)
def test_a_wrong_cast_is_a_slip_with_its_line(cast, named):
    _, report = scenes_of(f"## One\n\nWords.\n\n## Two\n\nCast: {cast}", "Rat", "Cook")
    [slip] = report.every_slip()
    assert slip.startswith("starter.md:5:") and named in slip


@pytest.mark.parametrize("book", WITHOUT_A_GM, ids=lambda book: book.game.id)
def test_the_notes_that_players_read_name_nobody_from_the_last_scene(site, book):
    story = json.loads((site / f"assets/starters/{book.game.id}.json").read_text("utf-8"))
    *early, last = ({role["name"] for role in scene["cast"]} for scene in story["scenes"])
    notes = json.dumps(story["notes"])
    assert "table-cast" not in notes
    assert not [name for name in last.difference(*early) if name in notes]
