"""What a game says about an evening: how its scenes pass, and how it ends.

A game keeps its `EVENING` in a module `evening`, which a phone fetches only to run one.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollers.pieces import Piece, Seat, Start
from rollers.sheets import Sheet, Table


class Clock(NamedTuple):
    """A game's own count of scenes. When a rule moves it, the adventure moves as far.

    ends: the game's rule for ending this scene, if it has one now.
    set: the table once the adventure has jumped to this scene, counted from 1.
    """

    read: Callable[[Table], int]
    ends: Callable[[Table], Start | None]
    set: Callable[[Table, int], Table] = lambda table, scene: table


class Party(NamedTuple):
    """A game's own count of its players, for rules that need one. It reads 0 while unknown."""

    read: Callable[[Table], int]
    set: Callable[[Table, int], Table]


class Deed(NamedTuple):
    """One entry of tonight's log, with nothing secret in it.

    changes: each is a sheet's name, a field's label, and its value before and after.
    """

    title: str
    headline: str
    faces: Sequence[int] = ()
    changes: Sequence[tuple[str, str, str | int | float, str | int | float]] = ()


class Night(NamedTuple):
    """What this device knows of the evening.

    characters: the players' sheets that are here, without an adventure's cast.
    elsewhere: some players' sheets are on other phones.
    """

    table: Table
    characters: Sequence[Sheet]
    elsewhere: bool
    deeds: Sequence[Deed]


class Verdict(NamedTuple):
    """How the evening came out. It goes to the whole group, so it holds no secret.

    rule: the game's closing rule, while it has yet to be played.
    prize: what the winner has most of, if it takes the table to say who that is.
    contenders: those who may have won, if this device can tell that much.
    """

    headline: str = ""
    line: str = ""
    rule: Start | None = None
    prize: str = ""
    contenders: Sequence[str] = ()


class Evening(NamedTuple):
    """Every part is optional.

    foe: one of the cast as a card, and then what the GM can do with them, as chips.
    newest_leads: the GM's screen starts on the newest foe, and not on the oldest.
    fate: what became of a character, to follow their name. Nothing secret.
    renown: how well a deed is worth retelling. The recap takes the best few above 0.
    """

    clock: Clock | None = None
    party: Party | None = None
    foe: Callable[[Seat, Sheet], Sequence[Piece]] | None = None
    newest_leads: bool = False
    verdict: Callable[[Night], Verdict] = lambda night: Verdict()
    fate: Callable[[Sheet, Night], str] = lambda sheet, night: ""
    renown: Callable[[Deed], int] = lambda deed: sum(deed.faces)
