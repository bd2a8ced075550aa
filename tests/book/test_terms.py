"""The terms that a book's own text suggests."""

from tests.builder.books import Read

RULES = """# Rules

## Nerve

Nerve is how long you can hold a <moth's> *stare*. It never mends.

## Light

Lamps are all that the market has to see by.

## Overview

This part tells you what the other parts hold.

## Debts

A **debt marker** is a button that stands for one favour.

**Effect:** the first of two, so it is no term.
"""
PLAY = """# Night

Test your Nerve, then Nerve again. Light a lamp: the light is poor, and light is dear.
Hand over a debt marker. See the Overview for the Effect, and mind the Lamplighter.

**Effect:** the second of two, so it is no term.
"""


def links(book):
    return [(e.text, e.get("data-definition")) for e in book.page("Night").body.iterfind(".//a")]


def test_unique_headings_and_definitions_link_once_and_common_words_do_not(tmp_path):
    book = Read(tmp_path, {"1 rules.md": RULES.replace("<", "\\<"), "2 night.md": PLAY})
    assert links(book) == [
        ("Nerve", "Nerve is how long you can hold a <moth's> stare."),
        ("debt marker", "A debt marker is a button that stands for one favour."),
    ]
    assert book.link("A to Z", "Debt marker") == "rules/#debts"
    assert "&lt;moth's&gt;" in book.html("A to Z") and book.slips == []
    assert {hit["title"] for hit in book.hits() if hit["kind"] == "term"} == {
        "Nerve",
        "Debt marker",
    }


def test_one_setting_adds_a_word_or_bars_it(tmp_path):
    settings = '[terms]\nnerve = false\nOverview = true\nLamplighter = "He lends."\nMoth = true'
    book = Read(tmp_path, {"rules.md": RULES, "night.md": PLAY, "tableside.toml": settings})
    assert [word for word, _ in links(book)] == ["debt marker", "Overview", "Lamplighter"]
    assert ["“Moth”" in each for each in book.slips] == [True]


def test_the_a_to_z_lists_a_few_uses_of_a_term_that_is_everywhere(tmp_path):
    pages = {f"{at}.md": f"# Night {at}\n\nTest your Nerve." for at in range(10)}
    # Its own section is the eleventh.
    assert ", and 5 more" in Read(tmp_path, {"rules.md": RULES, **pages}).html("A to Z")


def test_a_term_in_a_chapter_of_one_file_is_reached(tmp_path):
    book = Read(tmp_path, {"all.md": f"# Start\n\nHello.\n\n{RULES}\n{PLAY}"}, only="all.md")
    [link] = book.page("A to Z").body.iterfind(".//dt[@id='nerve']/a")
    assert link.get("href") == "/all/rules/#nerve" and book.slips == []
