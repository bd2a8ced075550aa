"""A whole conflict, from the first openings to its winner, on one phone or on several."""

from rollers.fields import Number, Values
from rollers.games.freebooters.rules.calls import ENTRANT, FIGHTERS, WHOLE_CONFLICT, who_won
from rollers.games.freebooters.rules.carrying import carry_on, left_half_way
from rollers.games.freebooters.rules.challenges import (
    check_the_roster,
    name_targets,
    respond,
    shrink_a_form,
)
from rollers.games.freebooters.rules.fight import Challenge, Entrant, Fight, forms_by_row
from rollers.games.freebooters.rules.odds import opening_odds, scores
from rollers.games.freebooters.rules.openings import ask_for_forms, best_stands, roll_openings
from rollers.games.freebooters.rules.rolls import BANDS
from rollers.games.freebooters.rules.shrinking import SHRINK_ACTION
from rollers.games.freebooters.sheet import ROUND, fighter
from rollers.model import WAITING, Action, Outcome
from rollers.scripts import Own, Play, script
from rollers.sheets import Table
from rollers.sides import need_distinct
from rollers.words import NotNow

FROM_ROUND = Number(
    "round",
    "Start in round",
    1,
    low=ROUND.low,
    high=ROUND.high,
    place="more",
    hint="Past 1, Momentum counts",
)


@script
def _conflict(play: Play, inputs: Values) -> None:
    play.every_phone.does(_need_a_clear_table)
    rows = zip(inputs[FIGHTERS], forms_by_row(inputs[FIGHTERS]), strict=True)
    fight = Fight(play, [Entrant(play, row[ENTRANT], forms) for row, forms in rows])
    if len(fight.left) < 2:
        raise FIGHTERS.error("a conflict takes two characters or more.")
    if not carry_on(fight):
        _need_rivals(fight)
        fight.begin(inputs[FROM_ROUND])
        roll_openings(fight)
    _fight_on(fight)
    fight.track(1)


def _fight_on(fight: Fight) -> str:
    """Rounds go on until one has beaten all the rest, or all concede. Gives the winner's key."""
    fighting = len(fight.left)
    while len(fight.left) == fighting > 1:
        if challenge := fight.challenge:
            # Whoever stands says whom they challenge, and those respond in turn.
            if targets := name_targets(fight, challenge):
                responder = targets[0]
                _check_numbers(fight, challenge, responder, respond(fight, challenge, responder))
        elif not fight.yet_to_act:
            fight.next_round()
        elif fight.yet_to_roll:
            # Everyone describes an action, chooses two Forms and keeps the higher die.
            if ask_for_forms(fight):
                roll_openings(fight)
        else:
            # Of those who have neither challenged nor responded, the best opening stands.
            best_stands(fight)
    if len(fight.left) > 1:
        # Somebody has left. Their phone needs to hear no more than who wins.
        parts = [each.part for each in fight.left]
        fight.won_by(fight.play.between(parts, who_won(parts), lambda: _fight_on(fight)))
    return fight.left[0].part.key if fight.left else ""


def _check_numbers(fight: Fight, challenge: Challenge, responder: Entrant, band: str) -> None:
    challenger = challenge.maker
    if band == "out":  # Half the challenge or less, or any loss to d20 Momentum.
        fight.puts_out(challenger, responder)
        shrink_a_form(fight, responder)
    elif band == "loses":  # The challenge or less, but more than half.
        fight.gains_momentum(challenger, responder)
        if fight.round == 1:
            check_the_roster(fight, challenger, responder)
    elif band == "gains":  # More than the challenge, but less than double.
        fight.gains_momentum(responder, challenger)
    elif band == "wins":  # Double or more, or any win with d20 Momentum.
        fight.puts_out(responder, challenger)


def _need_a_clear_table(me: Own) -> None:
    if me.table.owes(WHOLE_CONFLICT):
        raise NotNow("A conflict is under way. Go on with it, under To do.")
    if me.table.owes(SHRINK_ACTION):
        raise NotNow("A Form has still to shrink. Choose it first.")


def _need_rivals(fight: Fight) -> None:
    if not all(each.part.id for each in fight.left):
        raise FIGHTERS.error("choose a character for every row, or add one on the Table tab.")
    need_distinct(FIGHTERS, *(each.part.side for each in fight.left))


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    """Who leads the first openings, if this phone knows everybody's dice."""
    rows = inputs[FIGHTERS]
    sides = [ENTRANT.side(row, table) for row in rows]
    if len(sides) < 2 or not all(each.sheet for each in sides) or left_half_way(table, sides):
        return {WAITING.id: 1}
    fighters = [
        fighter(side.id, forms, table)
        for side, forms in zip(sides, forms_by_row(rows), strict=True)
    ]
    kept = inputs[FROM_ROUND] > 1
    return opening_odds([scores(each._replace(momentum=each.momentum * kept)) for each in fighters])


CONFLICT = Action(
    WHOLE_CONFLICT,
    "A whole conflict",
    _conflict,
    (FIGHTERS, FROM_ROUND),
    (
        Outcome("you", "The first listed challenges"),
        Outcome("foe", "Another challenges"),
        Outcome("tie", "Both dice tie"),
    ),
    "conflict#opening",
    button="Start",
    odds=_odds,
    tracker=True,
    later_outcomes=(
        *BANDS,
        Outcome("conceded", "Conceded"),
        Outcome("over", "The conflict is over"),
    ),
)
