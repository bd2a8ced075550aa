"""One player in a roll: which dice they may throw, and what the throw does to their sheet."""

from typing import NamedTuple

from rollers.account import Account
from rollers.fields import Field, MaybeNumber, Number, Pick, Switch, Values
from rollers.games.bastard.data import HIGHEST_CAP, LARGEST_POOL
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.sheet import (
    ABILITY_OPTIONS,
    BRAWNZ,
    CHARACTER,
    LUCK,
    Ability,
    free_dice,
    pool_in_words,
    static_dice,
)
from rollers.sheets import Sheet, Table
from rollers.sides import Role, Side
from rollers.words import listed


def _opposes(sheet: Sheet, inputs: Values, table: Table) -> str:
    opposes = sheet.id == inputs[OPPONENT]
    return f"{sheet.name} made the opposing roll. Choose who answers it." if opposes else ""


WHO = Role("who", "Character", kinds=[CHARACTER], stand_in="The player", bars=_opposes)
OWNER = Role("who", "Character", kinds=[CHARACTER], nobody=None)
OPPONENT = Role("opponent", "Opponent", kinds=[CHARACTER], nobody="Nobody", place="later")
ABILITY = Pick("ability", "Score", ABILITY_OPTIONS, BRAWNZ.name, keeps=True)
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
    """A side and the score that it rolls. Without a sheet, it counts its own dice and Luck."""

    side: Side
    ability: Ability

    @property
    def name(self) -> str:
        return self.side.name

    def check_dice(self, count: int, field: Field[int], cap: int | None = None) -> None:
        """Refuse more dice than the DM allows or the sheet has free (BA-9)."""
        sheet = self.side.sheet
        if cap is not None and count > cap:
            raise field.error(f"the DM allows at most {some_dice(cap)}, not {count}.")
        if sheet and count > (free := free_dice(sheet, self.ability)):
            static, lost = static_dice(sheet, self.ability), sheet.get(self.ability.lost)
            raise field.error(
                f"{self.name} can now roll at most {some_dice(free)} of {self.ability.name}"
                + (f" ({static} static, {lost} lost)." if static or lost else ".")
            )

    def luck_left(self, gained: int, spent: int, field: Number) -> int:
        """The Luck still to spend on this roll, with what it just won (BA-6)."""
        if self.side.sheet is None:
            return field.high - spent
        held = self.side.sheet.get(LUCK) + gained
        if spent > held:
            raise field.error(f"{self.name} has {held} Luck, and cannot spend {spent}.")
        return min(held, field.high) - spent


def settle(account: Account, player: Player, gained: int, spent: int, lost: int) -> Account:
    """Count the Luck that a player won and spent, and the dice that they lost."""
    changes = [
        *([f"wins {gained} Luck"] if gained else []),
        *([f"spends {spent} Luck"] if spent else []),
        *([f"loses {some_dice(lost)}"] if lost else []),
    ]
    if not changes:
        return account
    side, tally = player.side, player.ability.lost
    account = account.change(
        side,
        {
            LUCK: LUCK.within(account.get(side, LUCK) + gained - spent),
            tally: tally.within(account.get(side, tally) + lost),
        },
    )
    line = f"{side.name} {listed(changes)}."
    if lost and side.sheet:
        line += f" That leaves {pool_in_words(account.table.sheet(side.id), player.ability)}."
    return account.tell(line)
