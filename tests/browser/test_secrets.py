"""No secret shows in an address, a request, a copy, an invite, on paper or on a hidden screen.

Two phones play the same evening, with sheets that differ in every secret field and in nothing else.
A secret that is text carries a mark, which must not be found. A die or a number cannot carry one,
so all that the two phones give away must also be the same.
"""

import base64
import json
import re
import zlib
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rollers.frame.drafts import makers_of
from rollers.games import find_game, game_ids
from tests.browser.pinning import my_screen, pin
from tests.browser.player import Player, Roller, settle
from tests.browser.seat import Seat
from tests.frame.planting import secrets_of

MARK = re.compile(r"zq\w+qz", re.IGNORECASE)
NAME = "Gravel"
SPY = """
    if (navigator.clipboard) navigator.clipboard.writeText = async text => window.copied = text;
    navigator.canShare = () => false;
    window.print = () => dispatchEvent(new Event("beforeprint"));
    for (const name of ["pushState", "replaceState"]) {
        const write = history[name].bind(history);
        history[name] = (state, ...rest) => {
            write(state, ...rest);
            wroteHistory(location.href, state);
        };
    }
"""
# Its words, shown or not, with what a screen reader and each control would add.
CONTENTS = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    const parts = all("main, dialog[open], #announcer").map(each => each.cloneNode(true));
    for (const part of parts) part.querySelectorAll("time").forEach(each => each.remove());
    return [
        document.title,
        ...parts.map(each => each.textContent),
        ...all("[aria-label]").map(each => each.ariaLabel),
        ...all("[data-tone], [data-sides]").map(({ dataset }) => [dataset.tone, dataset.sides]),
        ...all("select").map(each => each.selectedOptions[0]?.text),
        ...all("input, textarea").map(box => box.matches(".toggle *") ? box.checked : box.value),
    ].join("\\n");
}"""


def unpacked(link):
    return zlib.decompress(base64.urlsafe_b64decode(link.partition("=")[2] + "==")).decode()


class Evening:
    """One phone. `public` and `private` hold what it gave away, by where that was seen."""

    def __init__(self, context, game, phone, site):
        self.game, self.phone, self.site = game, phone, site
        self.public, self.private, self.marks, self.addresses = {}, {}, set(), set()
        context.expose_function("wroteHistory", self._note_history)
        context.add_init_script(SPY)
        context.on("request", self._note_request)
        self.page = context.new_page()
        self.page.on("framenavigated", lambda frame: self._note_history(frame.url, {}))
        self.player, self.seat = Player(self.page, game.id), Seat(self.page, game.id)

    def play(self):
        self.write_sheets()
        self.roll()
        self.ask_the_lab("private")
        self.hand_things_over()
        self.player.go("table").page.locator("[data-table-view]").click()
        self.show_the_phone_round()
        self.make_a_character()
        self.public["addresses and requests"] = "\n".join(sorted(self.addresses))
        return self

    def write_sheets(self):
        seated = makers_of(self.game).character.kind
        for kind in sorted(self.game.sheets, key=lambda each: each.id == seated):
            values = secrets_of(kind, self.phone)
            self.marks |= {*MARK.findall(json.dumps(values))}
            if kind.id == "table":
                self.player.sheet().set(**values)
            else:
                self.player.add_sheet(kind.id, NAME if kind.id == seated else kind.id, **values)
        self.private["the open sheet"] = self._contents()

    def roll(self):
        """The highest face of every die, so that both phones have the same outcome."""
        page, faces = self.page, []
        self.seat.open().use_real_dice().go()
        while (highest := page.locator("button[data-face]:enabled").last).count():
            faces.append(highest.get_attribute("data-face"))
            self.seat.answer(faces[-1])
        self.public["a result"] = self._contents()
        self.public["a result, copied"] = self._copy(self.seat.output.get_by_text("Copy"))
        for meter in self.seat.meters:
            page.locator(f"[data-key='meter {meter}']").click()
            settle(page)
            if page.locator("dialog[open]").count():
                self.public[f"a tap on {meter}"] = self._contents()
                page.keyboard.press("Escape")
        for action in self.game.actions:
            if action.forecast:
                self.seat.open(f"#roller-{action.id}").page.locator(".asking > .primary").click()
                self.public[f"the result of {action.id}"] = self._contents()
        roller = self.player.go().page.locator("[data-roller]").first
        Roller(roller).roll(" ".join(faces))
        self.public["a copied result"] = self._copy(roller.get_by_role("button", name="Copy"))

    def ask_the_lab(self, side):
        self.page.goto("tools/odds-lab/")
        for action in self.game.actions:
            if action.throws and action.has_odds and not action.tracker:
                subject = self.page.get_by_label("Subject", exact=True).first
                subject.select_option(f"{self.game.id}/{action.id}")
                seen = getattr(self, side)
                seen["the lab"] = seen.get("the lab", "") + self._contents()
        self.page.reload()
        settle(self.page)

    def hand_things_over(self):
        page = self.player.go("table").page
        self.public["tonight, copied"] = self._copy(page.get_by_text("Copy tonight"))
        self.public["the CSV"] = re.sub(r'(?m)^"[^"]+"', "", self._download("Export as CSV"))
        self.private["the CSV with secrets"] = self._download("CSV with secrets")
        self.private["a backup"] = self._download("Back up this table")
        page.get_by_role("button", name="Invite", exact=True).click()
        invite = unpacked(self._copy(page.get_by_role("button", name="Copy link")))
        self.public["an invite"] = re.sub(r'"(id|table|alias|exported)":"[^"]*"', "", invite)
        page.keyboard.press("Escape")
        page.locator("[data-add] > button").first.click()
        expect(page.locator(".card [name=name]:focus")).to_be_visible()
        self.public["a printed blank sheet"] = self._print()
        self.player.undo()
        self.private["all sheets, printed"] = self._print()

    def show_the_phone_round(self):
        page = self.page
        self.public["hidden: all sheets, printed"] = self._print()
        pin(page, "#sheets", "#log")
        for file in sorted((self.site / self.game.id).rglob("index.html")):
            if not re.search(r"data-(place|sheets|play)=", file.read_text(encoding="utf-8")):
                continue
            address = f"{file.parent.relative_to(self.site).as_posix()}/"
            page.goto(address)
            settle(page)
            for opener in page.locator(".roll-it").all():
                opener.dispatch_event("click")
                settle(page)
            self.public[f"hidden: {address}"] = self._contents()
        my_screen(page)
        self.public["hidden: My screen"] = self._contents()
        self.ask_the_lab("public")
        buttons = self.seat.open().screen.locator("button[data-key]:not([data-rule]):visible")
        for key in buttons.evaluate_all("all => all.map(each => each.dataset.key)"):
            # An earlier tap may have put this button's own view in its place.
            for button in buttons.and_(page.locator(f"[data-key={key!r}]")).all():
                button.click()
                self.public[f"hidden: a tap on {key}"] = self._contents()
                page.keyboard.press("Escape")
        page.goto("")
        self.public["hidden: the home page"] = self._contents()

    def make_a_character(self):
        page, maker = self.page, makers_of(self.game).character
        kind = next(each for each in self.game.sheets if each.id == maker.kind)
        waiting = {"values": {"name": "Newcomer", **secrets_of(kind, self.phone)}}
        key = f"tableside:ready:{self.game.id}"
        page.evaluate("([key, text]) => localStorage[key] = text", [key, json.dumps(waiting)])
        self.seat.open().screen.locator("[data-more]").click()
        page.get_by_role("button", name="Add a seat").click()
        page.locator("[data-seat=player]").click()
        expect(page.locator("[data-line=name]")).to_be_visible()
        self.public["hidden: a new character"] = self._contents()
        page.locator("[data-table-view]").click()
        self.private["a new character"] = self._contents()
        page.locator("[data-table-view]").click()
        self.public["hidden again: a new character"] = self._contents()

    def _contents(self):
        settle(self.page)
        return "\n".join([self.page.evaluate(CONTENTS), *MARK.findall(self.page.content())])

    def _copy(self, button):
        self.page.evaluate("() => delete window.copied")
        button.click()
        return self.page.wait_for_function("() => window.copied").json_value()

    def _download(self, label):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=label).click()
        return Path(started.value.path()).read_text(encoding="utf-8-sig")

    def _print(self):
        page = self.page
        settle(page)
        page.evaluate("() => print()")
        page.emulate_media(media="print")
        boxes = page.locator("input[type=text]:visible, textarea:visible")
        typed = boxes.evaluate_all("all => all.map(each => each.value)")
        paper = "\n".join([page.locator("body").inner_text(), *typed])
        page.emulate_media(media="screen")
        page.evaluate("() => dispatchEvent(new Event('afterprint'))")
        return paper

    def _note_history(self, address, state):
        # The key to the lab's questions is random, and how far a page was scrolled says nothing.
        kept = {name: value for name, value in (state or {}).items() if name != "scrollY"}
        self._note(address, re.sub(r'"lab": "\w{1,7}"', '"lab"', json.dumps(kept)))

    def _note_request(self, request):
        self._note(request.url, request.post_data)
        self._note(request.headers.get("referer", ""))

    def _note(self, address, *more):
        """Which of the site's files are fetched is a matter of timing, so a bare path is passed."""
        parts = urlsplit(address)
        found = (parts.query, parts.fragment, *MARK.findall(parts.path), *more)
        self.addresses |= {each for each in found if each}


def leaks(one, other):
    """Where a mark shows, or the two phones can be told apart, with the first sign of it."""
    found = {}
    for place in one.keys() | other.keys():
        ours, theirs = one.get(place, ""), other.get(place, "")
        if marks := MARK.findall(ours + theirs):
            found[place] = marks[0]
        elif ours != theirs:
            at = next(at for at in range(len(ours) + 1) if ours[at : at + 1] != theirs[at : at + 1])
            found[place] = tuple(each[max(at - 40, 0) : at + 40] for each in (ours, theirs))
    return found


@pytest.mark.parametrize("game", [name for name in game_ids() if find_game(name).secret])
def test_no_planted_secret_is_given_away(new_context, site, game):
    one, other = (
        Evening(new_context(reduced_motion="reduce"), find_game(game), phone, site).play()
        for phone in (0, 1)
    )
    assert leaks(one.public, other.public) == {}
    assert NAME in one.public["a result, copied"] and NAME in one.public["tonight, copied"]

    # The same search finds them wherever they do belong.
    assert leaks(one.private, other.private).keys() == one.private.keys()
    for place in ("the open sheet", "a backup", "all sheets, printed"):
        assert {*MARK.findall(one.private[place])} == one.marks, place
    assert MARK.search(one.private["a new character"])


def test_a_secret_that_carries_no_mark_is_still_found():
    assert leaks({"screen": "Hard d4"}, {"screen": "Hard d10"}) == {
        "screen": ("Hard d4", "Hard d10")
    }
