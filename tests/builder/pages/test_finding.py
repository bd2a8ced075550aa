"""What the build gives a reader to find things by: the search index, the A to Z, moved anchors."""

import json
import re

import pytest

from build_tools.catalog import Book, load_books
from build_tools.dialect.tree import tree_of
from build_tools.pages.search import search_index
from build_tools.shelf.page import Page
from rollers.model import Game, Ruling
from rollers.reference import About, Reference, Term
from tests.browser.anchors import moved_anchors

RULED = "Lasts {{D-1: a [[day]] // a week}}."
BOOK = Book(
    Game("demo", "Demo", (), [Ruling("D-1", f"*{RULED}*", RULED, f"[{RULED}](rules.md)")]),
    Reference(About("", "", "", "", "", ("#000", "#fff"), ""), (), [Term("oil", "Oil", RULED)]),
)


def hits_in(site):
    return json.loads((site / "assets/search.json").read_text(encoding="utf-8"))["hits"]


def test_marks_are_kept_for_drawing_and_out_of_all_that_is_searched():
    term, ruling = json.loads(search_index([BOOK], [], ()))["hits"]
    assert {term["text"], ruling["title"], ruling["text"], ruling["body"]} == {"Lasts a day."}
    assert term["ruled"] == ruling["ruled"] == "Lasts {{D-1: a day // a week}}."


def test_a_section_is_searched_without_its_other_readings_and_signposts():
    html = (
        '<h2 id="oil">Fuel</h2><p>Burns <span data-ruled="D-1"><span>well</span>'
        '<span hidden>for <span data-dice="d6">d6</span> days</span></span>'
        ' <a class="ours" href="#d-1">ours</a></p><p class="moved"><a id="old">Moved</a></p>'
    )
    page = Page("a.md", tree_of(html), source="demo/a.md", game="demo")
    [hit] = json.loads(search_index([], [page], ()))["hits"]
    assert hit["body"] == "Burns well"


def test_no_mark_is_left_in_the_built_index(site):
    marks = re.compile(r"\{\{|\}\}|\[\[|\]\(|\*\*")
    # The manual quotes the marks, to explain them.
    hits = [each for each in hits_in(site) if "game" in each]
    read = [each.get(key, "") for each in hits for key in ("title", "text", "body")]
    assert not [text for text in read if marks.search(text)]


def test_no_hit_leads_into_a_starters_spoilers(site):
    folded = {
        f"{file.parent.relative_to(site).as_posix()}/#{anchor}"
        for file in site.glob("*/starter/index.html")
        for spoilers in [file.read_text(encoding="utf-8").partition('<details class="spoilers"')[2]]
        for anchor in re.findall(r' id="([^"]+)"', spoilers.partition("</main>")[0])
    }
    assert folded
    assert not folded & {hit.get("address") for hit in hits_in(site)}


@pytest.mark.parametrize("book", load_books(), ids=lambda book: book.game.id)
def test_the_a_to_z_lists_uses_on_rules_pages_alone(site, book):
    html = (site / book.game.id / "a-z/index.html").read_text(encoding="utf-8")
    entries = dict(re.findall(r'<dt id="([^"]+)"(.*?)(?=<dt |</dl>)', html, re.DOTALL))
    uses = {term: entry.partition("Used in:")[2] for term, entry in entries.items()}
    assert any(uses[term.id] for term in book.reference.terms if not term.spellings)
    assert uses.get("scene") != ""
    assert not re.search(r'href="\.\./(starter|rulings|cheat-sheet|play)/', "".join(uses.values()))


def test_no_moved_anchor_leads_to_another(site):
    moved = moved_anchors(site)
    assert moved
    assert not {*moved.values()} & {*moved}
