"""A contest: the DM or a rival rolls first, and that is the number which the player needs."""

from rollers.fields import Values
from rollers.games.bastard.rules.attempt import attempt
from rollers.games.bastard.rules.bank import (
    BANK_DICE,
    BANK_LUCK,
    BANK_NOW,
    DM_SPECIALISED,
    dm_successes,
)
from rollers.games.bastard.rules.calling import call_for
from rollers.games.bastard.rules.checking import check, odds_against, odds_alone
from rollers.games.bastard.rules.inputs import (
    ABILITY,
    CAP,
    CIRCUMSTANCES,
    POOL,
    RESCUES,
    SPECIALISED,
    SPEND,
    STATIC,
    WHO,
    adapt,
)
from rollers.games.bastard.rules.opposing import AS_FOE, COUNTS, RIVAL, by_outcome, the_dm_rolls
from rollers.games.bastard.rules.player import SUCCESSES, check_dice, risk_in, rolls, spends
from rollers.games.bastard.rules.roll import OUTCOMES
from rollers.model import WAITING, Action
from rollers.scripts import Play, script


@script
def dm_side(play: Play, inputs: Values) -> None:
    dm, successes = the_dm_rolls(play, inputs)
    attempt(play, call_for(play, inputs, successes), None, dm)


@script
def rival_side(play: Play, inputs: Values) -> None:
    rival = play.cast(RIVAL)
    play.begins(f"{rival.name} opposes")
    rival.does(lambda me: check_dice(me.side, inputs[ABILITY], inputs[POOL], inputs[CAP]))
    successes = rival.says(SUCCESSES, rolls(risk_in(inputs), rival))
    play.cite("BA-20")
    if inputs[SPEND]:
        spends(rival, inputs[SPEND])
    attempt(play, call_for(play, inputs, successes + inputs[SPEND]), None, rival)


@script
def contest(play: Play, inputs: Values) -> None:
    """The player has chosen dice already: on hearing the number, or as a shortcut (BA-23)."""
    name = play.cast(WHO).name
    play.begins(f"{name} enters a contest")
    play.shows(WAITING.id, f"{name} risks {inputs[POOL]} {ABILITY.show(inputs[ABILITY])}")
    # Checked up front, or an illegal pool would pass whenever the DM happened to roll a blank.
    play.every_phone.does(lambda me: check(inputs, me.table))
    dm, successes = the_dm_rolls(play, inputs)
    play.cite({"BA-23": dm.here})
    attempt(play, call_for(play, inputs, successes), inputs, dm)


_DMS_DICE = (DM_SPECIALISED, BANK_NOW, BANK_LUCK, AS_FOE)
DM_SIDE = Action(
    "dm",
    "The DM's side",
    dm_side,
    [ABILITY, BANK_DICE, CAP, STATIC, *_DMS_DICE],
    COUNTS,
    "contests#dm-side",
    odds=lambda inputs, table: by_outcome(dm_successes(inputs, table)),
    later_outcomes=OUTCOMES,
)
RIVAL_SIDE = Action(
    "rival",
    "An opposing player's side",
    rival_side,
    [RIVAL, ABILITY, POOL, SPECIALISED, CAP, SPEND],
    COUNTS,
    "contests#rival",
    odds=lambda inputs, table: odds_alone(RIVAL.side(inputs, table), inputs, table),
    later_outcomes=OUTCOMES,
)
CONTEST = Action(
    "contest",
    "Contest, both sides at once",
    contest,
    [WHO, ABILITY, POOL, BANK_DICE, *CIRCUMSTANCES, *_DMS_DICE, *RESCUES],
    OUTCOMES,
    "contests#contest",
    button="Roll both",
    adapt=adapt,
    odds=lambda inputs, table: odds_against(dm_successes(inputs, table), inputs, table),
)
