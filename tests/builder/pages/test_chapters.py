"""A chapter's opening, its worked examples and its figures."""

import re

import pytest

from build_tools.catalog import load_books
from build_tools.pages.examples import worked
from build_tools.pages.figures import figure_markdown
from build_tools.pages.frame import Frame
from rollers.reference import Rung, Scale
from rollers.words import InputError
from tests.builder.books import Read

BOOKS = {book.game.id: book for book in load_books()}
FIGHT = ("fight", "who=sir-anvil", "foe=orc", "sir-anvil.name=Ann <b>")


def fight(*more):
    return worked(BOOKS["knight-posse"], "", *FIGHT, *more)


def test_an_example_shows_its_faces_and_what_the_rule_made_of_them():
    html = fight("dice=6,2", "outcome=win")
    assert re.findall(r'role="img" aria-label="(\d)"', html) == ["6", "2"]
    assert "Orc: Health</small> <i></i><i data-lost></i><i data-lost></i><b>3 → 1" in html
    assert "Ann &lt;b&gt;: Dice" in html


@pytest.mark.parametrize(
    ("more", "said"),
    [
        (("dice=2,4", "outcome=win"), "outcome is “lose”, not “win”"),
        (("dice=2,4",), "say so with outcome="),
        (("outcome=win",), "d6"),
        (("dice=4,2,1", "outcome=win"), "3"),
        (("dice=4,2", "outcome=win", "orc.helth=1"), "Did you mean health?"),
    ],
)
def test_an_example_that_the_rule_does_not_bear_out_is_refused(more, said):
    with pytest.raises(InputError, match=re.escape(said)):
        fight(*more)


def test_a_scales_bars_are_in_proportion():
    rungs = [Rung("Low", 1, "a"), Rung("High", 4, "b")]
    html = figure_markdown(Scale("Two", rungs), "two")
    assert re.findall(r"--share:([\d.]+)", html) == ["0.250", "1.000"]
    with pytest.raises(InputError, match="above 0"):
        figure_markdown(Scale("None", []), "none")


def test_an_authors_chapter_has_a_drawing_only_if_it_names_one_with_its_artist(tmp_path):
    def page(drawing):
        return f"---\ndrawing: {drawing}\n---\n# A chapter"

    files = {"index.md": "# Book", "a.md": page("anchor by Lorc"), "b.md": "# Plain"}
    book = Read(tmp_path, files | {"c.md": page("anchor"), "d.md": page("no-such by Lorc")})
    frame = Frame(book.pages)
    drawn = [each.file for each in book.pages.all if "<svg" in frame.of(each).get("opening", "")]
    assert drawn == ["a.md"]
    assert [slip.partition(":")[0] for slip in book.slips] == ["c.md", "d.md"]
    assert "By Lorc: “anchor”." in book.html("credits.md")


@pytest.mark.parametrize("game", BOOKS)
def test_every_chapter_opens_with_one_drawing(site, game):
    for name in {*BOOKS[game].reference.pages} - {"index", "play"}:
        html = (site / game / name / "index.html").read_text(encoding="utf-8")
        assert html.partition("<h1")[0].count('<div class="plate"><svg') == 1, name
