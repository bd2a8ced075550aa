"""What every phone knows of a conflict, and what winning or leaving does to a fighter."""

from collections.abc import Callable, Sequence

from rollers.account import Account
from rollers.fields import Values
from rollers.games.freebooters.data import STAND_IN_DICE
from rollers.games.freebooters.rules import calls
from rollers.games.freebooters.rules.response import lose_the_round, momentum_kept, raise_momentum
from rollers.games.freebooters.rules.rolls import Fighter, raised
from rollers.games.freebooters.sheet import (
    FIGHTING,
    KIND,
    MOMENTUM,
    ROUND,
    STANDING,
    fighter,
    sheet_of,
)
from rollers.model import Tone
from rollers.questions import Choice
from rollers.scripts import Own, Play
from rollers.sheets import VOICE
from rollers.sides import Side, side
from rollers.words import listed


class Entrant:
    """One fighter. The script builds this afresh on each run, from what has been said.

    forms: those of their last opening. Only their own phone has the true ones.
    momentum: as the calls so far make it. A sheet on this phone has the last word.
    high, low: their opening, with 0 for a number that has not been said.
    """

    def __init__(self, play: Play, key: str, forms: Sequence[str]) -> None:
        self.deleted = key[:1] not in ("", VOICE) and not sheet_of(key, play.table)
        gone = Side(key, "A deleted fighter", None, key)
        self.part = play.part(gone if self.deleted else side(key, play.table, "Rival"))
        self.name, self.forms = self.part.name, forms
        self.momentum = self.high = self.low = 0
        self.acted = False

    def fighter(self, me: Own, forms: Sequence[str] = ()) -> Fighter:
        if me.sheet:
            return fighter(me.sheet.id, forms or self.forms, me.table)
        return Fighter(me.side, STAND_IN_DICE, self.momentum)

    def holds(self) -> int:
        """Their Momentum now."""
        if self.part.here:
            return self.part.knows(lambda me: self.fighter(me).momentum)
        return self.momentum

    def undergoes(self, rule: Callable[[Account, Fighter], Account]) -> None:
        def work(me: Own) -> None:
            me.account = rule(me.account, self.fighter(me))

        self.part.does(work)

    def drops_momentum(self) -> None:
        self.part.does(lambda me: me.change({MOMENTUM: 0}) if me.get(MOMENTUM) else None)
        self.momentum = 0


class Challenge:
    """A number that stands.

    momentum: its maker's, as it was before any response (FB-8).
    targets: those who have been challenged and have yet to respond.
    rewarded: it has raised its maker's Momentum, which it does only once (FB-15).
    said: the response's band, if it was heard along with the target.
    """

    def __init__(self, maker: Entrant, number: int) -> None:
        self.maker, self.number, self.momentum = maker, number, maker.holds()
        self.targets: list[Entrant] = []
        self.rewarded, self.said = False, ""


class Fight:
    """left: those who are still in. news: the last outcome, headline and tone, if there is one."""

    def __init__(self, play: Play, everyone: Sequence[Entrant]) -> None:
        self.play, self.everyone, self.left = play, everyone, [*everyone]
        self.round = 1
        self.news: tuple[str, str, Tone] | None = None
        self._challenge: Challenge | None = None

    @property
    def yet_to_act(self) -> list[Entrant]:
        return [each for each in self.left if not each.acted]

    @property
    def yet_to_roll(self) -> list[Entrant]:
        return [each for each in self.yet_to_act if not each.high]

    @property
    def challenge(self) -> Challenge | None:
        """It stands until all have responded, or its maker is out."""
        last = self._challenge
        stands = last and last.maker in self.left and (last.targets or not last.maker.acted)
        return last if stands else None

    def begin(self, number: int) -> None:
        """Momentum ends with its conflict (FB-7), unless this picks one up in a later round."""
        if number > 1:
            self.pick_up(number)
            return
        self.track(1)
        for each in self.left:
            each.drops_momentum()

    def pick_up(self, number: int) -> None:
        self.track(number)
        self.play.begins(f"Picking up in round {number}")
        parts = [each.part for each in self.left]
        held = self.play.each_says(parts, calls.HELD, lambda me: me.get(MOMENTUM))
        for each, sides in zip(self.left, held, strict=True):
            each.momentum = sides

    def next_round(self) -> None:
        """Every round has new openings (FB-4)."""
        self._challenge = None
        self.track(self.play.every_phone.knows(lambda me: ROUND.within(me.get(ROUND) + 1)))
        for each in self.left:
            each.acted, each.high, each.low = False, 0, 0

    def stands(self, maker: Entrant, number: int) -> Challenge:
        self.play.every_phone.does(lambda me: me.change({STANDING: number}))
        self._challenge = Challenge(maker, number)
        return self._challenge

    def gains_momentum(self, winner: Entrant, loser: Entrant) -> None:
        held = loser.holds()
        loser.undergoes(lose_the_round)
        loser.momentum = momentum_kept(held, self.play.table)
        lost = f". {loser.name} loses all Momentum" * (loser.momentum < held)
        band = "loses" if self._is_challenger(winner) else "gains"
        self.shows(band, f"{winner.name} beats {loser.name}{self._reward(winner)}{lost}", winner)

    def puts_out(self, winner: Entrant, loser: Entrant) -> None:
        doubled = self._is_challenger(loser)
        self.play.tell(f"{loser.name} is out{', and shrinks no die' * doubled}.")
        gained = self._reward(winner) if len(self.left) > 2 else ""
        self.play.cite({"FB-11": doubled, "FB-16": gained})
        news = f"{winner.name} puts {loser.name} out{gained}"
        self.shows("wins" if doubled else "out", news, winner)
        self._leave([loser])

    def somebody_concedes(self) -> None:
        choices = [
            *(Choice(each.name, each.part.key) for each in self.left),
            Choice("Everyone", ""),
        ]
        key = self.play.every_phone.picks(calls.WHO_CONCEDES, choices)
        self.concede([each for each in self.left if key in ("", each.part.key)])

    def concede(self, leaving: Sequence[Entrant]) -> None:
        alone = len(leaving) < len(self.left)
        news = f"{listed(each.name for each in leaving)} concede{'s' * (len(leaving) == 1)}"
        self.play.begins(news)
        self.shows("conceded", news)
        self.play.tell("Work out the terms between you. No die shrinks.")
        self.play.cite({"FB-17": alone})
        self._leave(leaving)

    def won_by(self, key: str) -> None:
        """For a phone that has only heard the ending."""
        if len(self.left) > 1:
            self.play.begins("The conflict ends")
            self._leave([each for each in self.left if each.part.key != key])

    def shows(self, outcome: str, headline: str, winner: Entrant | None = None) -> None:
        """It is good news on the winner's seat, and bad news on a rival's."""
        seat = self.play.table.sitting.screen
        tone: Tone = "plain"
        if winner and any(each.part.id == seat for each in self.everyone):
            tone = "good" if winner.part.id == seat else "bad"
        self.news = outcome, headline, tone
        self.play.shows(outcome, headline, tone=tone)

    def leads(self, leader: Entrant, headline: str) -> None:
        self.shows("you" if leader is self.everyone[0] else "foe", headline, leader)

    def _is_challenger(self, one: Entrant) -> bool:
        return bool(self._challenge and one is self._challenge.maker)

    def _reward(self, winner: Entrant) -> str:
        """Raise their Momentum, and give the words for it."""
        challenge = self._challenge
        if challenge and winner is challenge.maker:
            if challenge.rewarded:
                self.play.tell(f"{winner.name} has had this challenge's Momentum already.")
                self.play.cite("FB-15")
                return ""
            challenge.rewarded = True
        held = winner.holds()
        winner.undergoes(raise_momentum)
        winner.momentum = raised(held)
        return f" and {'gains' if winner.momentum > held else 'keeps'} d{winner.momentum} Momentum"

    def _leave(self, leaving: Sequence[Entrant]) -> None:
        self.left = [each for each in self.left if each not in leaving]
        if self._challenge:
            self._challenge.targets = [e for e in self._challenge.targets if e in self.left]
        over = len(self.left) < 2
        for each in (*leaving, *self.left * over):
            each.drops_momentum()
        self._mark_who_is_in()
        if over:
            names = [f"{each.name} wins the conflict" for each in self.left]
            self.shows("over", [*names, "The conflict ends in a deal"][0], *self.left)

    def track(self, number: int) -> None:
        """Put a round on the sheets, with no number standing."""
        self.round = number
        self.play.every_phone.does(lambda me: me.change({ROUND: number, STANDING: 0}))
        self._mark_who_is_in()

    def _mark_who_is_in(self) -> None:
        def mark(me: Own) -> None:
            still_in = [each.part.id for each in self.left]
            for sheet in me.table.party(KIND):
                me.account = me.account.change(sheet, {FIGHTING: sheet.id in still_in})

        self.play.every_phone.does(mark)


def forms_by_row(rows: Sequence[Values]) -> list[tuple[str, str]]:
    for place, row in enumerate(rows, 1):
        if row[calls.FIRST_FORM] == row[calls.SECOND_FORM]:
            raise calls.FIGHTERS.error(f"row {place} needs two different Forms.")  # FB-9
    return [(row[calls.FIRST_FORM], row[calls.SECOND_FORM]) for row in rows]
