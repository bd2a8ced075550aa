"""A challenge: the acting player rolls against the number that the DM names."""

from rollers.fields import Values
from rollers.games.bastard.rules.attempt import attempt
from rollers.games.bastard.rules.calling import call_for
from rollers.games.bastard.rules.checking import check, odds_against
from rollers.games.bastard.rules.inputs import (
    ABILITY,
    CIRCUMSTANCES,
    NEEDED,
    POOL,
    RESCUES,
    WHO,
    adapt,
)
from rollers.games.bastard.rules.roll import OUTCOMES
from rollers.model import Action
from rollers.scripts import Play, script


@script
def challenge(play: Play, inputs: Values) -> None:
    call = call_for(play, inputs, inputs[NEEDED])
    if play.seated and not inputs[WHO]:
        play.begins("The DM sets a challenge")
        return attempt(play, call, None)
    play.begins(f"{play.cast(WHO).name} takes a challenge")
    if call.needed:
        play.every_phone.does(lambda me: check(inputs, me.table))
    return attempt(play, call, inputs)


CHALLENGE = Action(
    "challenge",
    "Challenge",
    challenge,
    [WHO, ABILITY, POOL, NEEDED, *CIRCUMSTANCES, *RESCUES],
    OUTCOMES,
    "rolling#challenge",
    adapt=adapt,
    odds=lambda inputs, table: odds_against({inputs[NEEDED]: 1}, inputs, table),
)
