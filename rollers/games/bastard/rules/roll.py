"""A roll so far, as everybody at the table knows it, and the news of it."""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.games.bastard.data import FATAL_MISS, degree
from rollers.games.bastard.rules.calling import Call
from rollers.games.bastard.rules.helpers import Help
from rollers.games.bastard.rules.player import report_costs, show_losses
from rollers.games.bastard.sheet import CHARACTER
from rollers.model import Outcome
from rollers.scripts import Part, Play
from rollers.sheets import TABLE

OUTCOMES = (Outcome("success", "Success", "good"), Outcome("failure", "Failure", "bad"))


class Roll(NamedTuple):
    """deed: what was last done about it, and by whom.

    opponent: who rolled the number needed, in a contest.
    rolled: the successes of the player's own dice, once they are thrown.
    added: those that came from the rescues.
    helpers: who has helped. The round of help is over once anything else follows it (BA-25).
    """

    player: Part
    call: Call
    opponent: Part | None
    allies: Sequence[Part]
    deed: tuple[Part, str]
    rolled: int | None = None
    added: int = 0
    owed: int = 0
    helpers: tuple[Part, ...] = ()
    help_is_over: bool = False
    accepted: bool = False

    @property
    def successes(self) -> int:
        return (self.rolled or 0) + self.added

    @property
    def short(self) -> int:
        return max(0, self.call.needed - self.successes)

    def thrown(self, deed: str, successes: int) -> "Roll":
        return self._replace(deed=(self.player, deed), rolled=successes)

    def helped(self, ally: Part, help: Help) -> "Roll":
        if help.declines:
            return self._replace(deed=(self.player, "gets no help"))
        added, helpers = self.added + help.successes, (*self.helpers, ally)
        return self._replace(deed=(ally, "helps"), added=added, helpers=helpers)

    def bought(self, deed: str, successes: int, owed: int = 0) -> "Roll":
        roll = self._replace(deed=(self.player, deed), help_is_over=bool(self.helpers))
        return roll._replace(added=self.added + successes, owed=self.owed + owed)

    def raised(self, by: Part) -> "Roll":
        return self._replace(deed=(by, "adds a success"), call=self.call.harder())

    def given_up(self) -> "Roll":
        return self._replace(deed=(self.player, "accepts the failure"), accepted=True)


def start(play: Play, player: Part, call: Call, opponent: Part | None) -> Roll:
    """Bare numbers on a rules page have no party."""
    party = play.others([CHARACTER], player, opponent or player) if player.id else []
    play.report(helpers=[])
    if call.static:
        play.tell(f"{call.difficulty} needed, less {call.static} static, leaves {call.needed}.")
        play.cite("BA-14")
    return Roll(player, call, opponent, [*map(play.part, party)], (player, "risks no die"))


def show(play: Play, roll: Roll) -> None:
    (doer, deed), needed, headline = roll.deed, roll.call.needed, _headline(roll)
    title = f"{doer.name} {deed}" + f": has {roll.successes}, needs {needed}" * bool(needed)
    play.shows("failure" if roll.short else "success", headline, title=title)
    roll.player.does(report_costs)
    roll.player.does(show_losses(headline, "and" if roll.short else "but"))
    if doer in roll.helpers:
        doer.does(show_losses(headline, f"and {doer.name}"))
    play.report(successes=roll.successes, needed=needed, missed_by=roll.short, owed=roll.owed)
    if roll.opponent and roll.opponent.key == TABLE:
        play.report(dm_successes=roll.call.difficulty)
    met = {
        "BA-7": roll.opponent and needed and roll.successes == needed,
        "BA-10": roll.accepted and not degree(roll.short),
        "BA-21": not roll.call.difficulty,
        "BA-25": len(roll.helpers) > 1,
    }
    play.cite(met)


def _headline(roll: Roll) -> str:
    name, short = roll.player.name, roll.short
    if not short:
        won = "wins the contest" if roll.opponent else "succeeds"
        return f"{name} {won}" + " with no roll" * (roll.rolled is None)
    if not roll.accepted:
        return f"{name} is {short} short"
    if short >= FATAL_MISS:
        return f"{name} fails fatally"
    return f"{name} just misses" if degree(short) else f"{name} misses by {short}"
