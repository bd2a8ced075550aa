"""A blank sheet is drawn from any game's kinds of sheet."""

import pytest

from build_tools.catalog import Book
from build_tools.dialect.tree import words
from build_tools.errors import BuildError
from rollers.fields import Die, Number, Option, Pick, Rows, Switch, Text
from rollers.model import Game, Grid
from rollers.reference import About, Box, Paper, Reference, term
from rollers.sheets import NAME, SheetKind
from tests.builder.books import Read

CANDLES = Number("candles", "Candles <lit>", 4, low=0, high=6)
TRADE = Pick("trade", "Trade", [Option("wax", "Wax"), Option("wool", "Wool")])
GHOST = Switch("ghost", "Ghost")
FIELDS = [
    TRADE,
    NAME,
    CANDLES,
    Die("luck", "Luck", 0, sizes=(0, 4, 6), place="more"),
    Rows("wares", "Wares", [NAME, Number("price", "Price", low=0, high=9)], noun="ware"),
    GHOST,
    Text("notes", "Notes", lines=2),
    Number("kept", "Kept by the rules", low=0, high=9, place="later"),
]
KINDS = [SheetKind("trader", "Trader", FIELDS), SheetKind("moth", "Moth", [NAME, CANDLES])]
SHEET = "moths/blank-sheet.md"


@pytest.fixture
def read(tmp_path):
    def read(paper=None, kinds=KINDS, **pages):
        terms = [term("haggle", "Haggle", "Roll 2d6.")]
        reference = Reference(About(""), ["index", *pages], terms, paper=paper or Paper())
        files = {f"docs/moths/{name}.md": text for name, text in {"index": "", **pages}.items()}
        book = Book(Game("moths", "Moths", (), sheets=kinds), reference, bundled=False)
        return Read(tmp_path, {"tableside.toml": "", **files}, [book])

    return read


def parts(book):
    sheet = book.page(SHEET).body.find("article")
    return {part.get("data-for"): part for part in sheet.iterfind(".//*[@data-for]")}


def test_every_field_that_a_player_sees_is_drawn_with_the_name_and_counters_first(read):
    book = read()
    drawn = parts(book)
    assert [*drawn] == ["name", "candles", "trade", "luck", "wares", "ghost", "notes"]
    assert words(drawn["candles"]) == "Candles <lit>"
    assert len(drawn["candles"].findall(".//*[@data-mark]")) == 6
    assert [*map(words, drawn["luck"].iterfind(".//*[@data-option]"))] == ["d4", "d6"]
    assert [*map(words, drawn["wares"].iterfind(".//*[@data-column]"))] == ["Name", "Price"]
    assert book.page(SHEET).body.find("template/article").get("data-kind") == "moth"
    assert book.slips == []


def test_a_game_may_add_hints_marks_facts_and_reminders(read):
    facts = Grid("Trades", ["Smells of"], [["honey"], ["rain"]])
    boxes = {CANDLES: Box("Burn one", 2, "candle"), TRADE: Box(facts=facts)}
    book = read(Paper(boxes | {GHOST: Box(left_out=True)}, ["term haggle"]))
    drawn = parts(book)
    assert len(drawn["candles"].findall(".//svg")) == 2
    assert drawn["candles"].findtext("small") == "Burn one"
    assert [*map(words, drawn["trade"].iter("td"))] == ["honey", "rain"]
    assert "ghost" not in drawn
    assert "Burn one" not in words(book.page(SHEET).body.find("template"))
    assert words(book.page(SHEET).body.find("article/footer")) == "Haggle. Roll 2d6."


@pytest.mark.parametrize(
    ("paper", "problem"),
    [
        (Paper({CANDLES: Box(mark="no-such")}), "no icon called “no-such”"),
        (Paper({TRADE: Box(facts=Grid("Trades", ["A"], []))}), "a row for each option of trade"),
        (Paper(reminders=["term barter"]), "unknown term “barter”"),
    ],
)
def test_a_mistake_is_named(read, paper, problem):
    with pytest.raises(BuildError, match=problem):
        read(paper)


def test_the_menu_and_search_lead_to_it(read):
    book = read()
    assert book.facts("moths/index.md")["menu"]["On paper"][0].address == "moths/blank-sheet/"
    found = [hit for hit in book.hits() if hit["address"].startswith("moths/blank-sheet/")]
    assert [(hit["title"], hit.get("body")) for hit in found] == [("Blank sheet", None)]


def test_a_written_page_keeps_the_address_and_a_game_with_no_sheets_has_none(read):
    assert SHEET not in read(kinds=()).pages.by_source
    assert words(read(**{"blank-sheet": "# Mine"}).page(SHEET).body) == "Mine"
