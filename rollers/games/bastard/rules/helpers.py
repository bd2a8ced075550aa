"""Help from the party: one round of it, from any number of allies."""

from typing import NamedTuple

from rollers.fields import Number, Switch, Values
from rollers.games.bastard.data import LARGEST_POOL
from rollers.games.bastard.rules.inputs import (
    ABILITY,
    HELPER,
    HELPER_DICE,
    HELPERS,
    MOST,
    SPECIALISED,
)
from rollers.games.bastard.rules.player import Risk, ready, risk_dice
from rollers.games.bastard.rules.story import silent, some_successes
from rollers.games.bastard.sheet import ABILITIES
from rollers.questions import Choice, Question, Several
from rollers.scripts import Own, Part, Play, Work
from rollers.sheets import Table
from rollers.sides import Side
from rollers.words import counted

_SUCCESSES = Number("successes", "Successes", low=0, high=MOST)
_SIXES = Number("sixes", "6s among them", low=0, high=MOST)


class Help(NamedTuple):
    """What a helper rolled, unless they decline."""

    successes: int = 0
    sixes: int = 0
    declines: bool = False

    @property
    def words(self) -> str:
        sixes = f", {counted(self.sixes, 'six', 'sixes')}" if self.sixes else ""
        return some_successes(self.successes) + sixes


_USUAL = [Help(*each) for each in ((0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (3, 1))]
HELPED = Question(
    "helped",
    "{name} rolled",
    Several(Help, _SUCCESSES, _SIXES, Switch("declines", "Nobody helps")),
    [
        *(Choice(each.words, each) for each in _USUAL),
        Choice("Something else", Help(), asks=[_SUCCESSES, _SIXES]),
        Choice("Nobody helps", Help(declines=True)),
    ],
    words=silent,
    stand_in="Roll theirs too",
)
_DICE = Number("dice", "Dice", low=0, high=LARGEST_POOL)
_RISK = Several(Risk, ABILITY, _DICE, Switch("skilled", SPECIALISED.label))
RISK = Question("risk", "{name} risks", _RISK, words=silent)


def helps(play: Play, ally: Part, score: str, risk: Risk | None) -> Help:
    """They choose their dice unless `risk` has. Any other phone only hears what came of it."""

    def allowed(me: Own) -> list[Choice]:
        counts = range(1, ready(me.side, score) + 1)  # BA-16: no cap
        return [
            *(Choice(f"{n} {ABILITIES[score].name}", Risk(score, n, False)) for n in counts),
            *(Choice(f"{n}, specialised", Risk(score, n, True)) for n in counts),
            Choice("Nobody helps", Risk(score, 0, False)),
        ]

    def passage() -> Help:
        chosen = risk or ally.picks(RISK, own=allowed)
        if not chosen.dice:
            return Help(declines=True)
        return ally.says(HELPED, help_with(chosen, ally.name))

    rolled = play.between([ally], HELPED, passage)
    if rolled.sixes > rolled.successes:
        raise _SIXES.error(f"every 6 succeeds, so there are at most {rolled.successes}.")
    if not (ally.here or rolled.declines):
        play.tell(f"{ally.name} rolls {rolled.words}.")
        play.cite("BA-13", "BA-16")
    return rolled


def help_with(risk: Risk, label: str) -> Work[Help]:
    """The helper risks the dice, but the Luck from a 6 is not theirs (BA-13)."""

    def work(me: Own) -> Help:
        thrown = risk_dice(me, risk, label, whose="their")
        entry = {"name": me.name, "successes": thrown.successes, "dice_lost": thrown.ones}
        me.report(helpers=[*me.account.fields.get("helpers", ()), entry])
        me.cite("BA-13", "BA-16")
        return Help(thrown.successes, thrown.earned)

    return work


def helpers_in(inputs: Values, table: Table) -> list[tuple[Side, Risk]]:
    """Those whom the inputs name, each with dice of the player's score (BA-16)."""
    helpers = []
    for place, row in enumerate(inputs[HELPERS], 1):
        side = HELPER.side(row, table, f"Ally {place}")
        # Nameless allies would share one hand, and so each other's undone faces.
        side = side if side.id else side._replace(hand=side.name)
        helpers.append((side, Risk(inputs[ABILITY], row[HELPER_DICE], row[SPECIALISED])))
    return helpers
