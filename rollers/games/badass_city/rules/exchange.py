"""The Moves that are being played out, who is in them, and their news. A lone Move is one."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Concatenate, ParamSpec

from rollers.account import Account
from rollers.fields import Option, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import deeds, roles
from rollers.games.badass_city.rules.deeds import JOIN, UNAIMED, Deed
from rollers.games.badass_city.rules.inputs import MOVE
from rollers.games.badass_city.rules.roles import SOMEBODY
from rollers.games.badass_city.sheet import boxes
from rollers.model import Outcome, Tone
from rollers.questions import Choice
from rollers.scripts import Own, Part, Play
from rollers.sheets import VOICE, Table
from rollers.sides import Role, Side, side
from rollers.words import InputError

P = ParamSpec("P")

OUTCOMES = (Outcome("success", "Success", "good"), Outcome("failure", "Failure", "bad"))
_NUMBERED = "Rival "


class Made:
    """One badass's Move.

    given: the Move, and all that is added to it. Only its own phone needs to know.
    die: the die that counts, for somebody who has no sheet and has typed no stats.
    thrown: its dice were thrown within this rule.
    highest: its highest face, if it worked.
    at_stake: it answers a hit or an attempt to make a fool, which this carries out if it fails.
    objects: how many have been worked in since the throw, for all to hear.
    """

    def __init__(self, who: Part, turn: int, given: Values, die: int = 0) -> None:
        self.who, self.turn, self.given, self.die = who, turn, given, die
        self.thrown = self.worked = self.aborted = False
        self.highest = self.objects = 0
        self.taken: list[Deed] = []
        self.at_stake: Callable[[], None] | None = None

    @property
    def move(self) -> data.Move:
        return data.MOVE_BY_ID[self.given[MOVE]]

    @property
    def owes_a_cost(self) -> bool:
        return not (self.worked or self.taken)

    @property
    def faces_a_hit(self) -> bool:
        return bool(self.at_stake) and self.move.id != "save-face"

    def deed(self, kind: str, at: str = "") -> Deed:
        return Deed(kind, at, self.turn)

    def shows(self, highest: int) -> None:
        self.thrown, self.worked, self.highest = True, highest > 0, highest


class Exchange:
    """outcome: how the action stands. If it goes by the dice, `judge` works it out anew.

    first: those with precedence. More than one is a dead heat.
    watched: the scene has an audience.
    """

    def __init__(self, play: Play, outcome: str = "", *, in_scene: bool = True) -> None:
        self.play, self.outcome = play, outcome
        self.judge: Callable[[], str] | None = None
        self.moves: list[Made] = []
        self.first: list[Made] = []
        self._parts: dict[str, Part] = {}
        self.watched = play.every_phone.knows(lambda me: me.get(boxes.AUDIENCE))
        if in_scene:
            play.every_phone.does(lambda me: me.change({boxes.BETWEEN_SCENES: False}))  # BC-25

    @property
    def at_once(self) -> list[Made]:
        """The Moves that were made at the same moment."""
        return [made for made in self.moves if not made.at_stake]

    def add(self, who: Part, given: Values, die: int = 0) -> Made:
        self._parts[who.key] = who
        self.moves.append(Made(who, len(self.moves), given, die))
        return self.moves[-1]

    def cast(self, role: Role, inputs: Values) -> Part:
        """At a seat, whoever has no sheet here is on another phone."""
        who = role.side(inputs, self.play.table)
        return self._known(who._replace(id=who.id or VOICE * self.play.seated))

    def part(self, key: str) -> Part:
        """Whoever an answer names. A sheet that has been deleted since leaves only its key."""
        if key in self._parts:
            return self._parts[key]
        name = key.removeprefix(VOICE)
        if name == SOMEBODY or name.startswith(_NUMBERED):
            return self._known(side(key.removesuffix(name), self.play.table, name))
        try:
            return self._known(side(key, self.play.table, SOMEBODY))
        except InputError:
            return self._known(Side(key, SOMEBODY, None, key))

    def somebody(self) -> str:
        """The key of a badass who has no name, and has made no Move yet."""
        moved = {made.who.name for made in self.at_once}
        names = (f"{_NUMBERED}{place}" if place > 1 else SOMEBODY for place in count(1))
        return VOICE * self.play.seated + next(name for name in names if name not in moved)

    def rivals(self, table: Table, *but: str) -> list[Option]:
        """A phone may not know everybody at the table, so the list ends with anybody else."""
        movers = [Option(made.who.key, made.who.name) for made in self.moves]
        known = dict([*movers, *roles.others(table)])
        for key in (*but, self.somebody()):
            known.pop(key, None)
        anybody = Option(self.somebody(), "someone else" if known else "someone")
        return [*map(Option._make, known.items()), anybody]

    def target(self, made: Made, deed: Deed, among: Callable[[Own], Sequence[Option]]) -> Part:
        if deed.at != UNAIMED:
            return self.part(deed.at)

        def names(options: Sequence[Option]) -> list[Choice]:
            return [Choice(sentence(name), Deed(at=key)) for key, name in options]

        self.news("Someone moves too" if deed.kind == JOIN else f"{made.who.name} takes aim")
        heard = names(self.rivals(self.play.table))
        whom = made.who.picks(deeds.asking("whom", "Who?"), heard, own=lambda me: names(among(me)))
        return self.part(whom.at)

    def news(self, headline: str, title: str = "", tone: Tone | None = None) -> None:
        self.outcome = self.judge() if self.judge else self.outcome
        self.play.shows(self.outcome, headline, title=title, tone=tone)

    def address(self, who: Part, words: str) -> None:
        """Tell a badass on another phone, by name if they have one."""
        if not who.here and any(each.here for each in self._parts.values()):
            self.play.call_out(sentence(words) if who.id == VOICE else f"{who.name}, {words}")

    def _known(self, who: Side) -> Part:
        part = self.play.part(who)
        return self._parts.setdefault(part.key, part)


def aimed(choices: Sequence[tuple[Choice, Sequence[Option]]], most: int = 8) -> list[Choice]:
    """One choice for each target, up to `most` in all. For later ones, the target is asked."""
    found, room = [], most - len(choices)
    for choice, targets in choices:
        if len(targets) > max(room, 0) + 1:
            targets = [Option(UNAIMED, "someone")]
        room -= max(len(targets) - 1, 0)
        for key, name in targets or [Option("", "")]:
            label = sentence(choice.label.replace("{}", name))
            found.append(choice._replace(label=label, value=choice.value._replace(at=key)))
    return found


def on_sheet(
    who: Part,
    rule: Callable[Concatenate[Account, Side, P], Account],
    *args: P.args,
    **named: P.kwargs,
) -> None:
    """Apply a rule that has one side, on the phone that keeps that sheet."""

    def work(me: Own) -> None:
        me.account = rule(me.account, me.side, *args, **named)

    who.does(work)


def whom(who: Part) -> str:
    """A name in the middle of a sentence."""
    return SOMEBODY.lower() if who.name == SOMEBODY else who.name


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
