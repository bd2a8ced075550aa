"""What a script has shown so far. Work runs only once, so a replay cannot tell it again."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from rollers.account import Account
from rollers.dice import Dice
from rollers.model import WAITING, Mark, Result, Tone

if TYPE_CHECKING:
    from rollers.frame import messages


class Story:
    """Each line and die is kept with the key of the side whose work made it, or "" if it is public.

    viewer: the only side whose working may be seen, or "" for all.
    """

    def __init__(self, stored: messages.Story | None, viewer: str) -> None:
        self.viewer = viewer
        self.title, self.outcome, self.headline = "", WAITING.id, ""
        self.secret_headline = ""
        self.tone: Tone | None = None
        self._lines: list[messages.Line] = []
        self._dice: list[messages.OwnDie] = []
        self._rulings: list[str] = []
        if stored:
            self.title, self.outcome = stored["title"], stored["outcome"]
            self.headline, self._rulings = stored["headline"], [*stored["rulings"]]
            self._lines, self._dice = [*stored["lines"]], [*stored["dice"]]
        self._old_lines, self._old_dice = len(self._lines), len(self._dice)
        self._since = 0

    def afresh(self, title: str) -> None:
        """Leave behind what earlier taps showed. Nothing goes before it has been seen."""
        del self._lines[: self._old_lines], self._dice[: self._old_dice]
        self._old_lines = self._old_dice = 0
        self._since = len(self._dice)
        self.title, self.outcome, self.headline, self._rulings = title, WAITING.id, "", []
        self.tone = None

    def take_down(
        self, account: Account, dice: Dice, by: str = "", *, public: bool = False
    ) -> Account:
        """Move an account's new lines and marks here, with the dice thrown since the last time."""
        self._lines += [{"by": "" if public else by, "text": each} for each in account.steps]
        thrown = dice.thrown[len(self._dice) - self._old_dice :]
        first = len(self._dice) if thrown else self._since
        self._dice += [
            {"by": by, "sides": sides, "face": face, "label": label, "note": "", "tone": "plain"}
            for sides, face, label in thrown
        ]
        own = [at for at in range(first, len(self._dice)) if self._dice[at]["by"] == by]
        for at, (note, tone) in zip(own, account.marks, strict=False):
            self._dice[at] = {**self._dice[at], "note": note, "tone": tone}
        return account._replace(steps=(), marks=())

    def may_see(self, by: str) -> bool:
        return not self.viewer or by in ("", self.viewer)

    @property
    def dice(self) -> list[messages.Die]:
        return [
            {
                "sides": die["sides"],
                "face": die["face"],
                "label": die["label"],
                "note": die["note"] if self.may_see(die["by"]) else "",
                "tone": die["tone"] if self.may_see(die["by"]) else "plain",
            }
            for die in self._dice
        ]

    def result(self, account: Account, meanwhile: str) -> Result:
        """meanwhile: the headline while there is no outcome."""
        headline = self.headline or (meanwhile if self.outcome == WAITING.id else "")
        fresh = self.dice[self._old_dice :]
        account = account._replace(
            steps=tuple(line["text"] for line in self._lines if self.may_see(line["by"])),
            marks=tuple(Mark(die["note"], cast("Tone", die["tone"])) for die in fresh),
            rulings=tuple(dict.fromkeys((*self._rulings, *account.rulings))),
        )
        private = self.secret_headline or headline
        result = account.result(self.outcome, self.title, private, public=headline)
        return result._replace(tone=self.tone)

    def stored(self, result: Result) -> messages.Story:
        return {
            "title": self.title,
            "outcome": self.outcome,
            "headline": self.headline,
            "lines": self._lines,
            "dice": self._dice,
            "rulings": [*result.rulings],
        }
