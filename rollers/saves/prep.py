"""How a GM's own writing is kept: pages that belong to no table, and each table's house rules."""

from rollers.fields import Json, Text
from rollers.games import find_game
from rollers.model import Game
from rollers.sheets import SheetKind
from rollers.words import InputError

HOUSE_RULES = Text("house-rules", "House rules")
"""On a table's own sheet. No rule reads it."""


class _Markdown(Text):
    LONGEST = 100_000

    def read(self, raw: Json) -> str:
        if isinstance(raw, str) and len(raw) > self.LONGEST:
            raise InputError(
                f"A page holds {self.LONGEST:,} characters, and this has {len(raw):,}."
            )
        return super().read(raw)


class _GameId(Text):
    def read(self, raw: Json) -> str:
        return find_game(super().read(raw)).id


FOR_GAME, MARKDOWN = _GameId("game", "Game"), _Markdown("text", "Text")
_PAGE = SheetKind("page", "Page", (Text("name", "Name"), FOR_GAME, MARKDOWN))
PREP = Game("own-prep", "Your prep", (), sheets=(_PAGE,))
