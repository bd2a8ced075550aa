"""Directives, links and build errors, through real Markdown but with no site build."""

import re
import sys
from xml.etree.ElementTree import Element

import pytest
from markdown import Markdown

from build_tools.catalog import Book, load_books
from build_tools.errors import BuildError
from build_tools.pages.directives import read_page
from build_tools.pages.grid_roles import TableRoles
from build_tools.pages.link_check import check_links
from build_tools.pages.links import Linker
from build_tools.pages.uses import Mentions
from rollers import games
from rollers.model import Game, Grid, Ruling
from rollers.reference import About, Reference, Term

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


def render(text, page="demo/index.md", linker=None):
    linker = linker or Linker()
    linker.turn_to(page, BOOK)
    extensions = ["attr_list", "md_in_html", "tables", "fenced_code", linker, TableRoles()]
    return Markdown(extensions=extensions).convert(read_page(page, text, BOOK).markdown)


def links(html):
    return re.findall(r'<a [^>]*href="([^"]+)"[^>]*>([^<]*)', html)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Oil, then more Oil.", [("rules.md#oil", "Oil")]),
        ("Oil.\n\n## Next {#next}\n\n*Oil.*", [("rules.md#oil", "Oil")] * 2),
        ("An Oil Can.", [("a-z.md#oil-can", "Oil Can")]),
        ("Oily oil, Oil-fired, `Oil`, a Run.\n\n## Oil {#about}", []),
        ("[[run]] and [[run|trips]].", [("a-z.md#run", "Run"), ("a-z.md#run", "trips")]),
    ],
)
def test_a_term_links_once_a_section_and_never_by_accident(text, expected):
    assert links(render(text)) == expected


def test_a_term_does_not_link_to_the_section_that_it_is_in():
    assert links(render("## Oil {#oil}\n\nOil burns.", "demo/rules.md")) == []


def test_a_link_carries_its_definition_and_is_counted_as_a_use():
    linker = Linker()
    assert 'data-definition="Fuel for a run."' in render("## Kit {#kit}\n\nOil", linker=linker)
    assert linker.uses == {("demo", "oil"): [("demo/index.md#kit", "Kit")]}


def used(text):
    linker = Linker()
    render(text, linker=linker)
    return {term: [use.heading for use in uses] for (_, term), uses in linker.uses.items()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A run, then two more RUNS.", {"run": ["Kit"]}),
        ("Go.\n\n### Long runs {#long}\n\n## End {#end}\n\n*Run.*", {"run": ["Long runs", "End"]}),
        ("Two oil\ncans.", {"oil-can": ["Kit"]}),
        ("[[run|Oil]].", {"run": ["Kit"]}),
        ("::: table kit", {"run": ["Kit"]}),
        ("A runner, a rerun, a run-up, `run`.", {}),
        ('<details class="ruling" markdown="1">\n\nOil for a [[run]].\n\n</details>', {}),
    ],
)
def test_a_term_is_used_wherever_the_rules_name_it(text, expected):
    assert used(f"## Kit {{#kit}}\n\n{text}") == expected


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Bonuses", "a bonus"),
        ("Ability", "abilities"),
        ("Static dice", "a static die"),
        ("Roll-off", "roll off"),
        ("Wet (tag)", "wet"),
        ("Hero’s edge", "hero's edges"),
    ],
)
def test_a_name_is_found_in_either_number_and_however_it_is_typed(name, words):
    paragraph = Element("p")
    paragraph.text = f"Now {words}."
    assert Mentions([Term("it", name, "")]).on_page(paragraph, "a.md") == [("it", ("a.md", ""))]


def test_a_term_that_is_all_over_a_page_lists_the_page_once():
    assert used("# Lamps\n\nOil.\n\n## A {#a}\n\nOil, a run.\n\n## B {#b}\n\nOil.") == {
        "oil": ["Lamps"],
        "run": ["A"],
    }


def test_a_link_inside_a_ruling_leaves_the_rule_its_own():
    ruling = '<details class="ruling" markdown="1">\n\nOil.\n\n</details>'
    assert links(render(f"{ruling}\n\nOil.")) == [("rules.md#oil", "Oil")] * 2


def test_dice_in_prose_become_buttons():
    found = re.findall(r'data-dice="([^"]+)"', render("Roll 2d6+1 or a d20, not `3d6` or and4."))
    assert found == ["2d6+1", "d20"]


def test_a_generated_table_has_row_anchors_headers_and_links():
    html = render("::: table kit")
    assert '<th id="wick" scope="row">Wick</th>' in html
    assert "a|b" in html
    assert "&lt;1%" in html
    assert links(html) == [("a-z.md#run", "trips")]


def test_a_directive_in_a_code_block_is_left_alone():
    assert "::: table kit" in render("```\n::: table kit\n```")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("::: tabel kit", "Did you mean table?"),
        ("::: table nope", "no table “nope”"),
        ("::: table ragged", "has 2 columns"),
        ("::: ruling D-9", "no ruling “D-9”"),
        ("::: roller fly", "action “fly”"),
        ("## Nameless", "permanent id"),
        ("| a |\n|---|\n| b |", "::: table"),
        ("See [[wax]].", "unknown term “wax”"),
        ("See [it](nowhere.md).", "dead link to nowhere.md"),
        ("See [it](#nothing).", "dead link to #nothing"),
        ("::: text more", "dead link to #gone"),
    ],
)
def test_a_fault_in_a_page_names_its_file_and_line(line, said):
    book = BOOK._replace(reference=BOOK.reference._replace(terms=TERMS[1:]))
    with pytest.raises(BuildError) as failed:
        source = read_page("demo/index.md", f"# Demo\n\n{line}\n", book)
        check_links({"demo/index.md": source}, [book])
    assert str(failed.value).startswith("docs/demo/index.md:3: ")
    assert said in str(failed.value)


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
def test_a_bad_data_file_names_its_file_and_line(terms, said, file, tmp_path, monkeypatch, request):
    folder = tmp_path / "demo"
    (folder / file).parent.mkdir(parents=True)
    (folder / "__init__.py").write_text("from rollers.model import *\nGAME = Game('demo', '', ())")
    (folder / file).write_text(
        f"from rollers.reference import *\n\nREFERENCE = Reference(None, (), {terms})"
    )
    monkeypatch.setattr(games, "__path__", [str(tmp_path)])
    for module in ("rollers.games.demo", "rollers.games.demo.reference"):
        request.addfinalizer(lambda module=module: sys.modules.pop(module, None))
    with pytest.raises(BuildError) as failed:
        check_links({}, load_books())
    assert said.replace("reference.py", file) in str(failed.value)
