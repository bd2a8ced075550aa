"""Directives, links and build errors, through real Markdown but with no site build."""

import re
import sys
from xml.etree.ElementTree import Element

import pytest

from build_tools.catalog import Book, load_books
from build_tools.errors import BuildError
from build_tools.pages.uses import Mentions
from rollers import games
from rollers.model import Game, Grid, Ruling
from rollers.reference import About, Reference, Term
from tests.builder.books import Read

TERMS = [
    Term("oil", "Oil", "Fuel for a [[run]].", "rules#oil", ["Oil"]),
    Term("oil-can", "Oil Can", "Holds it.", spellings=["Oil Can"]),
    Term("run", "Run", "One trip."),
]
TABLES = {
    "kit": lambda: Grid("Kit", ["Thing", "Use"], [["Wick", "a|b [[run|trips]] <1%"]], ["wick"]),
    "ragged": lambda: Grid("Ragged", ["One", "Two"], [["only"]]),
}
ABOUT = About("", "", "", "", "", ("#000", "#fff"), "")
BOOK = Book(
    Game("demo", "Demo", (), [Ruling("D-1", "Which?", "This.", "That.")]),
    Reference(ABOUT, (), TERMS, TABLES, {"more": lambda: "## More {#more}\n\n[Gone](#gone)"}),
)


@pytest.fixture
def read(tmp_path):
    def game(text, page="index", book=None):
        book = book or BOOK._replace(
            reference=BOOK.reference._replace(pages=["index", "rules", "table"])
        )
        pages = {"index": "# Demo", "rules": "# Rules\n\n## Fuel {#oil}", "table": "", page: text}
        files = {f"docs/demo/{name}.md": each for name, each in pages.items()}
        return Read(tmp_path, {"tableside.toml": "", **files}, [book])

    return game


@pytest.fixture
def render(read):
    return lambda text, page="index": read(text, page).html(f"demo/{page}.md")


def links(html):
    return re.findall(r'<a [^>]*href="([^"]+)"[^>]*>([^<]*)', html)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Oil, then more Oil.", [("rules/#oil", "Oil")]),
        ("Oil.\n\n## Next {#next}\n\n*Oil.*", [("rules/#oil", "Oil")] * 2),
        ("An Oil Can.", [("a-z/#oil-can", "Oil Can")]),
        ("Oily oil, Oil-fired, `Oil`, a Run.\n\n## Oil {#about}", []),
        ("[[run]] and [[run|trips]].", [("a-z/#run", "Run"), ("a-z/#run", "trips")]),
    ],
)
def test_a_term_links_once_a_section_and_never_by_accident(text, expected, render):
    assert links(render(text)) == expected


def test_a_term_does_not_link_to_the_section_that_it_is_in(render):
    assert links(render("## Oil {#oil}\n\nOil burns.", "rules")) == []


def test_a_link_carries_its_definition_and_is_counted_as_a_use(read):
    game = read("## Kit {#kit}\n\nOil")
    assert 'data-definition="Fuel for a run."' in game.html("demo/index.md")
    assert 'Used in: <a href="../#kit">Kit</a>' in game.html("demo/a-z.md")


@pytest.fixture
def used(read):
    def headings(text):
        entries = re.findall(
            r'<dt id="(.+?)"(.*?)(?=<dt |</dl>)', read(text).html("demo/a-z.md"), re.S
        )
        uses = {term: links(entry.partition("Used in:")[2]) for term, entry in entries}
        return {term: [words for _, words in found] for term, found in uses.items() if found}

    return headings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A run, then two more RUNS.", {"run": ["Kit"]}),
        ("Go.\n\n### Runs {#long}\n\n## End {#end}\n\n*Run.*", {"run": ["Runs", "End"]}),
        ("Two Oil\ncans.", {"oil-can": ["Kit"]}),
        ("You may Run.", {"run": ["Kit"]}),
        ("Run away, and run far. Spill the oil, if oil can spill.", {}),
        ("[[run|Oil]].", {"run": ["Kit"]}),
        ("::: table kit", {"run": ["Kit"]}),
        ("A runner, a rerun, a run-up, `run`.", {}),
        ('<details class="ruling" markdown="1">\n\nOil for a [[run]].\n\n</details>', {}),
    ],
)
def test_a_term_is_used_wherever_the_rules_name_it(text, expected, used):
    assert used(f"## Kit {{#kit}}\n\n{text}") == expected


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Bonuses", "a bonus"),
        ("Ability", "your abilities"),
        ("Static dice", "a static die"),
        ("Roll-off", "roll off"),
        ("Wet (tag)", "Wet"),
        ("Hero’s edge", "hero's edges"),
    ],
)
def test_a_name_is_found_in_either_number_and_however_it_is_typed(name, words):
    paragraph = Element("p")
    paragraph.text = f"Now {words}."
    assert Mentions([Term("it", name, "")]).on_page(paragraph, "a.md") == [("it", ("a.md", ""))]


def test_a_name_that_needs_brackets_is_not_found_in_a_plain_word():
    paragraph = Element("p")
    paragraph.text = "A long walk, as long as you like."
    assert Mentions([Term("it", "Long (tag)", "")]).on_page(paragraph, "a.md") == []


def test_a_term_that_is_all_over_a_page_lists_the_page_once(used):
    assert used("# Lamps\n\nOil.\n\n## A {#a}\n\nOil, a run.\n\n## B {#b}\n\nOil.") == {
        "oil": ["Lamps"],
        "run": ["A"],
    }


def test_a_link_inside_a_ruling_leaves_the_rule_its_own(render):
    ruling = '<details class="ruling" markdown="1">\n\nOil.\n\n</details>'
    assert links(render(f"{ruling}\n\nOil.")) == [("rules/#oil", "Oil")] * 2


def notes(html):
    return re.findall(r'<(a|div) [^>]*data-note="(.+?)"', html)


def test_ruled_words_get_a_letter_after_their_stop_and_one_note_after_their_block(render):
    html = render("{{D-1: So}}. And {{D-1: so}}.\n\n## Next {#next}\n\n- {{D-1: Anew}}")
    assert notes(html) == [("a", "a"), ("a", "a"), ("div", "a"), ("a", "b"), ("div", "b")]
    assert '<div class="noted"><p><span class="our-words">So</span>.<a ' in html
    assert html.count('data-reading="demo/D-1"') == 2
    assert "data-stands" not in html


@pytest.mark.parametrize(
    ("block", "end"),
    [
        ("A rule.", "p"),
        ("- One\n- Two", "li"),
        ("::: table kit", "figcaption"),
        ("{{D-1: A}}", "p"),
    ],
)
def test_a_ruling_on_its_own_line_marks_the_end_of_the_block_before_it(block, end, render):
    html = render(f"{block}\n\n::: ruling D-1")
    assert notes(html) == [("a", "a"), ("div", "a")]
    assert f'our ruling D-1"></a></{end}>' in html
    assert re.search(r"data-stands.*Our ruling:.*This\.", html, re.DOTALL)


def test_a_ruling_keeps_its_letter_through_a_section_and_fills_the_margin_once(render):
    html = render("{{D-1: So}}.\n\n{{D-1: Again}}.")
    assert ({letter for _, letter in notes(html)}, html.count("data-again")) == ({"a"}, 1)


def test_a_ruling_under_a_heading_stands_with_no_letter(render):
    html = render("## Kit {#kit}\n\n::: ruling D-1")
    assert (notes(html), html.count("data-stands")) == ([], 1)


def test_dice_in_prose_become_buttons(render):
    found = re.findall(r'data-dice="([^"]+)"', render("Roll 2d6+1 or a d20, not `3d6` or and4."))
    assert found == ["2d6+1", "d20"]


def test_a_generated_table_has_row_anchors_headers_and_links(render):
    html = render("::: table kit")
    assert '<th id="wick" scope="row">Wick</th>' in html
    assert "a|b" in html
    assert "&lt;1%" in html
    assert links(html) == [("a-z/#run", "trips")]


def test_a_directive_in_a_code_block_is_left_alone(render):
    assert "::: table kit" in render("```\n::: table kit\n```")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("::: tabel kit", "Did you mean table?"),
        ("::: table nope", "no table “nope”"),
        ("::: table ragged", "has 2 columns"),
        ("::: ruling D-9", "no ruling “D-9”"),
        ("{{D-9: So}}.", "#d-9"),
        ("::: roller fly", "action “fly”"),
        ("## Nameless", "permanent id"),
        ("| a |\n|---|\n| b |", "::: table"),
        ("See [[wax]].", "unknown term “wax”"),
        ("See [it](nowhere.md).", "dead link to nowhere.md"),
        ("See [it](#nothing).", "dead link to #nothing"),
        ("::: text more", "dead link to #gone"),
    ],
)
def test_a_fault_in_a_page_names_its_file_and_line(line, said, read):
    try:
        [slip] = read(f"# Demo\n\n{line}\n").slips
    except BuildError as error:
        slip = str(error)
    assert slip.startswith("docs/demo/index.md:3: ")
    assert said in slip


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ("[Term('a', 'A')]", "reference.py:3: TypeError"),
        ("[Term('a', 'A',]", "reference.py:3: "),
        ('[Term("a", "A", ""),\nTerm("a", "B", "")]', "reference.py:4: the term “a” is declared 2"),
        ('[\nTerm("a", "A", "", "index#gone")]', "reference.py:4: dead link to demo/index.md#gone"),
    ],
)
@pytest.mark.parametrize("file", ["reference.py", "reference/__init__.py"])
def test_a_bad_data_file_names_its_file_and_line(
    terms, said, file, tmp_path, monkeypatch, request, read
):
    folder = tmp_path / "demo"
    (folder / file).parent.mkdir(parents=True)
    (folder / "__init__.py").write_text("from rollers.model import *\nGAME = Game('demo', '', ())")
    (folder / file).write_text(
        f"from rollers.reference import *\n\nREFERENCE = Reference(About(''), (), {terms})"
    )
    monkeypatch.setattr(games, "__path__", [str(tmp_path)])
    for module in ("rollers.games.demo", "rollers.games.demo.reference"):
        request.addfinalizer(lambda module=module: sys.modules.pop(module, None))
    with pytest.raises(BuildError) as failed:
        read("# Demo", book=load_books()[0])
    assert said.replace("reference.py", file) in str(failed.value)
