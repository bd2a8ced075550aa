"""A helper's throw on its own, for a player on another phone."""

from rollers.fields import Values
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.checking import is_elsewhere
from rollers.games.bastard.rules.helpers import HELPED, help_with
from rollers.games.bastard.rules.inputs import ABILITY, POOL, SPECIALISED, WHO
from rollers.games.bastard.rules.opposing import COUNTS, by_outcome, outcome_of
from rollers.games.bastard.rules.player import check_dice, dice_lost, risk_in, show_losses
from rollers.games.bastard.rules.story import some_successes
from rollers.games.bastard.rules.throw import readings_of
from rollers.model import WAITING, Action
from rollers.scripts import Play, script
from rollers.sheets import Table


@script
def help_someone(play: Play, inputs: Values) -> None:
    helper = play.cast(WHO)
    play.begins(f"{helper.name} helps")
    helper.does(lambda me: _check(inputs, me.table))
    rolled = helper.says(HELPED, help_with(risk_in(inputs), ""))
    news = f"{helper.name} adds {some_successes(rolled.successes)}"
    play.shows(outcome_of(rolled.successes), news)
    helper.does(show_losses(news, "and"))
    helper.does(lambda me: me.report(**rolled._asdict(), dice_lost=dice_lost(me)))
    play.call_out(rolled.words)


def _check(inputs: Values, table: Table) -> None:
    check_dice(WHO.side(inputs, table), inputs[ABILITY], inputs[POOL])  # BA-16: no cap
    if not inputs[POOL]:
        raise POOL.error("a helper must risk at least 1 die.")


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    if is_elsewhere(WHO.side(inputs, table), table):
        return {WAITING.id: 1}
    _check(inputs, table)
    return by_outcome(odds.successes(inputs[POOL], inputs[SPECIALISED], readings_of(table)))


HELP_SOMEONE = Action(
    "help",
    "Help someone",
    help_someone,
    [WHO, ABILITY, POOL, SPECIALISED],
    COUNTS,
    "rolling#help",
    odds=_odds,
)
