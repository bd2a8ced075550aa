"""One player in a roll: which dice they may throw, and what the throw does to their sheet."""

from typing import NamedTuple

from rollers.fields import Field, MaybeNumber, Number, Pick, Switch
from rollers.games.bastard.data import HIGHEST_CAP, LARGEST_POOL
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.sheet import (
    ABILITY_OPTIONS,
    BRAWNZ,
    LUCK,
    Ability,
    free_dice,
    pool_in_words,
    static_dice,
)
from rollers.sheets import Sheet, Table
from rollers.words import listed

ABILITY = Pick("ability", "Score", ABILITY_OPTIONS, BRAWNZ.name)
POOL = Number("pool", "Dice to roll", 2, low=0, high=LARGEST_POOL, required=True)
SPECIALISED = Switch("specialised", "Specialised", hint="3s succeed too")
CAP = MaybeNumber(
    "cap",
    "DM's cap on dice",
    low=1,
    high=HIGHEST_CAP,
    place="more",
    hint=f"1 is very hard, {HIGHEST_CAP} is easy",
)


class Player(NamedTuple):
    """Somebody who rolls. Without a sheet, they keep count of their own dice and Luck."""

    sheet: Sheet | None
    ability: Ability
    stand_in: str = "The player"

    @property
    def name(self) -> str:
        return self.sheet.name if self.sheet else self.stand_in

    def check_dice(self, count: int, field: Field[int], cap: int | None = None) -> None:
        """Refuse more dice than the DM allows or the sheet has free (BA-9)."""
        if cap is not None and count > cap:
            raise field.error(f"the DM allows at most {some_dice(cap)}, not {count}.")
        if self.sheet and count > (free := free_dice(self.sheet, self.ability)):
            static, lost = static_dice(self.sheet, self.ability), self.sheet.get(self.ability.lost)
            raise field.error(
                f"{self.name} can now roll at most {some_dice(free)} of {self.ability.name}"
                + (f" ({static} static, {lost} lost)." if static or lost else ".")
            )

    def luck_left(self, gained: int, spent: int, field: Number) -> int:
        """The Luck still to spend on this roll, with what it just won (BA-6)."""
        if self.sheet is None:
            return field.high - spent
        held = self.sheet.get(LUCK) + gained
        if spent > held:
            raise field.error(f"{self.name} has {held} Luck, and cannot spend {spent}.")
        return min(held, field.high) - spent

    def settle(self, table: Table, gained: int, spent: int, lost: int) -> tuple[Table, str]:
        """The table with this player's Luck and lost dice changed, and a line that says how."""
        changes = [
            *([f"wins {gained} Luck"] if gained else []),
            *([f"spends {spent} Luck"] if spent else []),
            *([f"loses {some_dice(lost)}"] if lost else []),
        ]
        if not changes:
            return table, ""
        line = f"{self.name} {listed(changes)}."
        if self.sheet is None:
            return table, line
        tally = self.ability.lost
        table = table.change(
            self.sheet,
            {
                LUCK: LUCK.within(self.sheet.get(LUCK) + gained - spent),
                tally: tally.within(self.sheet.get(tally) + lost),
            },
        )
        left = pool_in_words(table.sheet(self.sheet.id), self.ability)
        return table, f"{line} That leaves {left}." if lost else line
