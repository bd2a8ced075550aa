"""A helper's throw on its own, for a player on another phone."""

from rollers.fields import Values
from rollers.games.bastard.rules.checking import odds_alone
from rollers.games.bastard.rules.helpers import HELPED, help_with
from rollers.games.bastard.rules.inputs import ABILITY, POOL, SPECIALISED, WHO
from rollers.games.bastard.rules.opposing import COUNTS, outcome_of
from rollers.games.bastard.rules.player import check_dice, risk_in, show_losses
from rollers.games.bastard.rules.story import some_successes
from rollers.games.bastard.rules.throw import dice_lost
from rollers.model import Action
from rollers.scripts import Play, script
from rollers.sheets import Table


@script
def help_someone(play: Play, inputs: Values) -> None:
    helper = play.cast(WHO)
    play.begins(f"{helper.name} helps")
    _need_a_die(inputs)
    helper.does(lambda me: check_dice(me.side, inputs[ABILITY], inputs[POOL]))  # BA-16: no cap
    rolled = helper.says(HELPED, help_with(risk_in(inputs), ""))
    news = f"{helper.name} adds {some_successes(rolled.successes)}"
    play.shows(outcome_of(rolled.successes), news)
    helper.does(show_losses(news, "and"))
    helper.does(lambda me: me.report(dice_lost=dice_lost(me)))
    play.report(successes=rolled.successes, sixes=rolled.sixes)
    play.call_out(rolled.words)


def _need_a_die(inputs: Values) -> None:
    if not inputs[POOL]:
        raise POOL.error("a helper must risk at least 1 die.")


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    _need_a_die(inputs)
    return odds_alone(WHO.side(inputs, table), inputs, table)


HELP_SOMEONE = Action(
    "help",
    "Help someone",
    help_someone,
    [WHO, ABILITY, POOL, SPECIALISED],
    COUNTS,
    "rolling#help",
    odds=_odds,
)
