"""What goes into a booklet, and what stays out."""

import json
import re
from html import unescape

import pytest

from build_tools.catalog import Book, load_books
from build_tools.dialect.tree import words
from build_tools.shelf.limits import BOOKLET_CHARACTERS
from rollers.model import Game, Ruling
from rollers.reference import About, Reference, term
from tests.builder.books import Read

BOOKLET = "moths/booklet.md"
RULINGS = [Ruling("M-1", "Who?", "You.", "They."), Ruling("M-2", "When?", "At dusk.")]
TERMS = [term("wick", "Wick", "It burns.", "trade#prices"), term("dusk", "Dusk", "Not yet night.")]


@pytest.fixture
def game(tmp_path):
    def game(**pages):
        pages = {"index": "# Moths\n\nHello.", "trade": "# Trade\n\n## Prices\n\nLow.", **pages}
        reference = Reference(About("A market."), [*pages], TERMS)
        book = Book(Game("moths", "Moths", (), RULINGS), reference, bundled=False)
        files = {f"docs/moths/{name}.md": text for name, text in pages.items()}
        return Read(tmp_path, {"tableside.toml": "", **files}, [book])

    return game


def text_of(book):
    return book.page(BOOKLET).body.find("div[@data-booklet]")


def test_it_has_contents_each_chapter_an_index_and_every_ruling(game):
    booklet = text_of(game(harm="# Harm\n\n{{M-1: You pay // They pay}}."))
    chapters = ["Moths", "Trade", "Harm", "Other rulings", "Index"]
    assert [*map(words, booklet.findall("h2"))] == ["Contents", *chapters]
    assert [*map(words, booklet.find("ul"))] == [*chapters[:2], "Prices", *chapters[2:]]
    assert [*map(words, booklet.iterfind("p[sup]"))] == ["You pay.M-1"]
    notes = [words(each) for each in booklet.iterfind(".//p[@data-ruling]")]
    assert notes == [
        "Our ruling M-2. When? At dusk.",
        "Our ruling M-1. Who? You. Other reading: They.",
    ]
    assert words(booklet.find("ul[@class='leaders index']")) == "Wick"
    assert "Dusk. Not yet night." in words(booklet)


def test_a_link_leads_within_it_and_no_anchor_of_a_page_is_doubled(game):
    harm = "# Harm\n\n## Prices\n\nSee [theirs](trade.md#prices), [ours](#prices) and [[wick]]."
    booklet = text_of(game(harm=harm))
    ids = {part.get("id"): part for part in booklet.iterfind(".//*[@id]")}
    links = {words(link): link for link in booklet.iterfind("p/a")}
    assert [ids[link.get("href")[1:]] for link in links.values()] == booklet.findall("h3")
    assert {name: link.get("class") for name, link in links.items()} == {
        "theirs": "see",
        "ours": None,
    }
    assert "prices" not in ids


def test_it_holds_no_spoiler(game):
    booklet = text_of(
        game(
            starter="# The Heist\n\nAn opening.",
            maze="# Maze\n\nWalls.\n\n::: spoilers GM\n\nThe butler.",
            folds="# Folds\n\n> [!note]- Spoilers\n> The cook.\n\n> [!tip]- Ties\n> Roll again.",
        )
    )
    found = re.findall("Heist|opening|Walls|butler|cook|Roll again", words(booklet))
    assert found == ["Walls", "Roll again"]


@pytest.mark.parametrize("over", [False, True])
def test_a_book_past_the_stated_size_gets_none_and_its_author_is_told(tmp_path, over):
    text = "x" * (BOOKLET_CHARACTERS + (1 if over else -100))
    book = Read(tmp_path / "moths", {"index.md": f"# Moths\n\n{text}"})
    assert (BOOKLET in book.pages.by_source) != over
    assert any("over 400,000 characters" in note for note in book.report.notes) == over


def main_of(site, page):
    html = (site / page / "index.html").read_text(encoding="utf-8")
    return html.partition("<main")[2].partition("</main>")[0]


def sentences_in(html):
    text = " ".join(unescape(re.sub("<[^>]*>", "", html)).split())
    return {each for each in text.split(". ") if len(each) > 60}


@pytest.mark.parametrize("book", load_books(), ids=lambda book: book.game.id)
def test_a_games_booklet_has_its_drawings_but_no_starter_and_is_one_hit(site, book):
    game = book.game.id
    booklet, starter = (main_of(site, f"{game}/{name}") for name in ("booklet", "starter"))
    spoilers = sentences_in(starter.partition('class="spoilers"')[2].partition('"credit"')[0])
    assert spoilers and not spoilers & sentences_in(booklet)
    assert book.reference.starter.title not in unescape(booklet)
    pages = (main_of(site, f"{game}/{name}") for name in book.reference.pages[1:])
    rules = "".join(page for page in pages if 'class="spoilers"' not in page)
    for drawn in ('class="drawing"', 'class="worked"'):
        assert booklet.count(drawn) == rules.count(drawn)
    hits = json.loads((site / "assets/search.json").read_bytes())["hits"]
    found = [hit["title"] for hit in hits if hit.get("address", "").startswith(f"{game}/booklet")]
    assert found == ["Booklet"]
    assert "booklet" not in main_of(site, f"{game}/a-z")
