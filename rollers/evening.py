"""What a game says about an evening: how its scenes pass, and how it ends.

A game keeps its `EVENING` in a module `evening`, which a phone fetches only to run one.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rollers.pieces import Piece, Seat, Start
from rollers.sheets import Sheet, Table

CAST = "-cast-"
"""In the id of each sheet that an adventure brought. Those leave with it."""


class Clock(NamedTuple):
    """A game's own count of scenes. When a rule moves it, the adventure moves as far.

    ends: the game's rule for ending this scene, if it has one now.
    set: the table once the adventure has jumped to this scene, counted from 1.
    over: this scene has been ended, and `ends` only begins the next.
    """

    read: Callable[[Table], int]
    ends: Callable[[Table], Start | None]
    set: Callable[[Table, int], Table] = lambda table, scene: table
    over: Callable[[Table], bool] = lambda table: False


class Party(NamedTuple):
    """A game's own count of its players, for rules that need one. It reads 0 while unknown."""

    read: Callable[[Table], int]
    set: Callable[[Table, int], Table]


class Deed(NamedTuple):
    """One entry of tonight's log, with nothing secret in it. `scene` is 0 outside an adventure."""

    title: str
    headline: str
    faces: Sequence[int] = ()
    scene: int = 0

    @property
    def in_full(self) -> str:
        return f"{self.title}. {self.headline}"

    def worth(self, renown: Mapping[str, int]) -> int:
        """The sum for each of these phrases that its headline holds."""
        words = f" {self.headline}".lower()
        return sum(points for phrase, points in renown.items() if phrase.lower() in words)


class Retold(NamedTuple):
    """A deed for the recap, which takes the few with the most renown above 0."""

    renown: int
    words: str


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
    prize: what the winner has, such as "the most gold", if it takes the table to say who that is.
    others: a name and a fate, for each on another phone of whom this one knows something.
    """

    headline: str = ""
    line: str = ""
    rule: Start | None = None
    prize: str = ""
    others: Sequence[tuple[str, str]] = ()


class Evening(NamedTuple):
    """Every part is optional.

    foe: one of the cast as a card, and then what the GM can do with them, as chips.
    moves: chips for what the GM does most in any scene.
    newest_leads: the GM's screen starts on the newest foe, and not on the oldest.
    fate: what became of a character, to follow their name. None leaves them out.
    retell: it also gets the next deed, which may have overturned this one.
    opens: the rule that begins the next evening.
    within_a_scene: the ids of rules that are called off if their scene ends before they do.
    """

    clock: Clock | None = None
    party: Party | None = None
    foe: Callable[[Seat, Sheet], Sequence[Piece]] | None = None
    moves: Callable[[Seat], Sequence[Piece]] = lambda seat: ()
    newest_leads: bool = False
    verdict: Callable[[Night], Verdict] = lambda night: Verdict()
    fate: Callable[[Sheet, Night], str | None] | None = None
    retell: Callable[[Deed, Deed], Retold] | None = None
    opens: Start | None = None
    within_a_scene: Sequence[str] = ()
