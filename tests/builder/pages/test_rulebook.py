"""What keeps a game's pages fit for reading."""

import re
from html import unescape
from pathlib import Path

import pytest

from build_tools.catalog import load_books

BOOKS = load_books()
every_game = pytest.mark.parametrize("book", BOOKS, ids=[book.game.id for book in BOOKS])
RULING = re.compile(r'<div class="ruling" role="note"([^>]*)>\s*<p>(.*?)</p>.*?</div>', re.DOTALL)
NOT_READ = re.compile(
    r'<div class="roller".*?</form>|<div class="credit">.*|<span hidden>.*?</span>'
    r'|<p class="moved".*?</p>|<a rel="(?:next|prev)".*?</a>',
    re.DOTALL,
)


def rules_pages(site, book):
    for name in book.reference.pages:
        if name != "play":
            folder = site / book.game.id / name.replace("index", "")
            html = (folder / "index.html").read_text(encoding="utf-8")
            yield name, re.search("<main.*</main>", html, re.DOTALL)[0]


def words(html):
    return len(unescape(re.sub("<[^>]*>", " ", html)).split())


def share_of_rulings(html):
    html = NOT_READ.sub("", html)
    lines = [line for marks, line in RULING.findall(html) if "data-stands" in marks]
    return sum(map(words, lines)) / words(" ".join([RULING.sub("", html), *lines]))


def test_the_share_counts_a_standing_notes_line_and_not_what_a_tap_opens():
    note = '<div class="ruling" role="note"{}><p>one</p><p>many more words</p></div>'
    assert share_of_rulings(f"<p>2 3 4</p>{note.format('')}{note.format(' data-stands')}") == 0.25


@every_game
def test_unopened_rulings_are_under_15_percent_of_each_pages_words(site, book):
    shares = {name: share_of_rulings(html) for name, html in rules_pages(site, book)}
    assert any(shares.values())
    assert not {name: share for name, share in shares.items() if share >= 0.15}


@every_game
def test_at_most_one_roller_is_open_on_a_page(site, book):
    opened = re.compile(r" data-(?:roller|tracker)=")
    assert not [name for name, html in rules_pages(site, book) if len(opened.findall(html)) > 1]


@every_game
def test_every_ruling_gives_its_reason_and_has_a_line_where_it_stands_beside_a_rule(site, book):
    pages = "".join(html for _, html in rules_pages(site, book))
    rulings = book.game.rulings
    assert not [each.id for each in rulings if not each.why]
    assert not [each.id for each in rulings if f'{each.id}" data-stands' in pages and not each.line]
    assert not [each.id for each in rulings if each.other and f'#{each.id.lower()}"' not in pages]


@every_game
def test_read_next_leads_from_the_front_page_through_every_rule_to_the_starter(site, book):
    pages, read = dict(rules_pages(site, book)), ["index"]
    while link := re.search(r'<a rel="next" href="(?:\.\./)?([\w-]+)/"', pages[read[-1]]):
        assert link[1] not in read
        read.append(link[1])
    assert {*read} == {*pages} - {*book.reference.look_up}
    assert read[1 : len(book.reference.start) + 1] == [*book.reference.start]
    assert read[-1] == "starter"


@every_game
def test_talk_of_buttons_stays_out_of_the_rules(book):
    folder = Path(__file__).parents[3] / "docs" / book.game.id
    rules = {*book.reference.pages} - {"phones", "starter"}
    prose = {name: (folder / f"{name}.md").read_text(encoding="utf-8") for name in rules}
    buttons = re.compile(r"\b(taps?|buttons?|your phone)\b", re.IGNORECASE)
    assert not [name for name, text in prose.items() if buttons.search(text)]
