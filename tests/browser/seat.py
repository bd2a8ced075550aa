"""A thumb on the play screen.

knight = Seat(page, "some-game").take("player", "Sir Anvil").use_real_dice()
knight.tap("Hardcore").go(5).tap("4")  # a piece, the main button with a face, a choice
assert knight.meters["Dice"] == "2 of 3"
"""

import re

from tests.browser.player import Player, set_fields, settle

METERS = """all => all.map(meter => [
    meter.lastElementChild.firstChild.textContent,
    meter.querySelector(".pips")?.ariaLabel ?? meter.querySelector("b")?.textContent,
])"""


HIDDEN_HEIGHT = """() => Math.max(...["html", ".screen-middle"].map(name => {
    const each = document.querySelector(name);
    return each.scrollHeight - each.clientHeight;
}))"""


class Seat:
    def __init__(self, page, game, root=""):
        self.page, self.game, self.address = page, game, f"{root}{game}/play/"
        self.screen = page.locator("[data-screen]")
        self.output = self.screen.locator("output")
        self.taps = 0  # On anything but the faces of real dice.

    def open(self, anchor=""):
        settle(self.page)
        self.page.keyboard.press("Escape")
        self.page.goto(self.address + anchor)
        settle(self.page)
        return self

    def take(self, seat="player", name=None, **lines):
        """Take a seat. A player keeps a new character, with these lines typed over or chosen."""
        self.open(f"#seat-{seat}")
        keep = self.page.locator("[data-keep]")
        if keep.count():
            for line, words in (lines | ({"name": name} if name else {})).items():
                holder = self.screen.locator(f"[data-line='{line}']")
                if holder.locator("textarea").count():
                    holder.locator("textarea").fill(words)
                else:
                    holder.get_by_role("button", name=words).click()
                    settle(self.page)
            keep.click()
            settle(self.page)
        return self

    def take_example(self, kind, example):
        """Sit down with a copy of an example, whose numbers a test can count on."""
        Player(self.page, self.game).add_sheet(kind, example=example)
        return self.open()

    def restart(self):
        settle(self.page)
        self.page.reload()
        settle(self.page)
        return self

    def use_real_dice(self):
        self.screen.locator("[data-more]").click()
        self.page.get_by_label("Real dice").check()
        self.page.keyboard.press("Escape")
        return self

    def go(self, *faces, **asked):
        return self._press(self.screen.locator("[data-go]"), faces, asked)

    def tap(self, label, *faces, **asked):
        """Tap the piece or choice with just this label or, failing that, whose label holds it."""
        buttons = self.screen.locator("button[data-key]:visible")
        keys = buttons.evaluate_all("all => all.map(each => each.dataset.key)")
        names = [re.sub("^(meter|tile|chip|die|card|line) ", "", key) for key in keys]
        found = [at for at, name in enumerate(names) if name == label]
        found = found or [at for at, name in enumerate(names) if label in name]
        assert found, f"{label!r} among {names}"
        return self._press(buttons.nth(found[0]), faces, asked)

    def more(self, label, *faces, **asked):
        self.screen.locator("[data-more]").click()
        self.taps += 1
        settle(self.page)
        return self._press(self.page.locator(".more-item .choice", has_text=label), faces, asked)

    def done(self):
        """Tap Back under a result, which brings back the whole screen."""
        return self._press(self.screen.locator("[data-back]"))

    def menu(self, meter, label, *faces, **asked):
        """Tap a meter, then one of its rules."""
        self.tap(meter)
        return self._press(self.page.locator(".more-item .choice", has_text=label), faces, asked)

    def undo(self):
        return self._press(self.page.locator(".top [data-undo]"))

    def answer(self, *faces, **asked):
        """Fill in the form that is open, if one is, then tap the faces of real dice."""
        form = self.page.locator("dialog[open] .asking")
        assert form.count() or not asked
        if form.count():
            set_fields(form, asked)
            self.taps += len(asked) + 1
            form.locator("> .primary").click()
            settle(self.page)
        for face in faces:
            self.screen.locator(f"[data-face='{face}']").click()
            settle(self.page)
        return self

    def set_sheet(self, **values):
        self.screen.locator(".seat-title").click()
        set_fields(self.page.locator("dialog[open] .card"), values)
        self.page.keyboard.press("Escape")
        settle(self.page)
        return self

    @property
    def meters(self):
        return dict(self.screen.locator(".meter-piece").evaluate_all(METERS))

    @property
    def outcome(self):
        return self.output.get_attribute("data-outcome")

    @property
    def headline(self):
        return self.output.locator(".headline").text_content()

    @property
    def said(self):
        return self.output.locator(".say strong").text_content()

    @property
    def faces(self):
        return [int(each) for each in self.output.locator(".die").all_inner_texts()]

    def _press(self, button, faces=(), asked=None):
        button.click()
        self.taps += 1
        settle(self.page)
        self.answer(*faces, **(asked or {}))
        self.page.evaluate("() => new Promise(requestAnimationFrame)")
        assert self.page.evaluate(HIDDEN_HEIGHT) <= 0, f"scrolls: {self.screen.inner_text()}"
        return self
