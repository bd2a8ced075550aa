"""One opening or one response on its own, for tables that keep track of the conflict themselves."""

from rollers.dice import Dice
from rollers.fields import Number, Switch, Values
from rollers.games.freebooters.rules.odds import opening_odds, response_odds, scores
from rollers.games.freebooters.rules.response import SHRINK, Challenge, respond
from rollers.games.freebooters.rules.rolls import (
    BANDS,
    Fighter,
    band_words,
    lead,
    throw,
    tie_break_words,
)
from rollers.games.freebooters.rules.sides import Sides, foe_side, your_side
from rollers.model import Action, Offer, Outcome, Result
from rollers.sheets import Table

OPENERS = Sides(your_side("Your side", "d12,d6"), foe_side("Foe", "main", required=True))

CHALLENGE = Number("challenge", "Challenge to beat", 5, low=1, high=99, required=True)
RIVALS = Sides(your_side("Responder", "d10,d8"), foe_side("Challenger", "more"))
FIRST_ROUND = Switch("first-round", "First round", place="more", hint="Checks for the Roster")
OTHERS = Switch("others", "Others are still in the conflict", place="more")


def _opening(inputs: Values, dice: Dice, table: Table) -> Result:
    fighters = OPENERS.fighters(inputs, table)
    throws = [throw(each, dice) for each in fighters]
    highest_stands = table.reads_other("FB-1")
    leaders, challenge, tied = lead([each.score for each in throws], highest_stands)
    steps = [each.words() for each in throws]
    rulings = ["FB-6"] if any(each.momentum for each in fighters) else []
    if challenge is None:
        outcome, headline = "tie", "Both dice tie"
        rulings.append("FB-2")
        again = {field: inputs[field] for field in OPENERS.fields}
        offer = Offer("Roll again", again, action="opening")
    else:
        winner, loser = fighters[leaders[0]], fighters[1 - leaders[0]]
        outcome, headline = ("you", "foe")[leaders[0]], f"{winner.name} challenges with {challenge}"
        if tied:
            steps.append(tie_break_words(throws[leaders[0]].score, highest_stands))
            rulings.append("FB-1")
        steps.append(band_words(challenge, loser.momentum, winner.momentum))
        offer = _offer_response(loser, winner, challenge)
    marks = [mark for each in throws for mark in each.marks(bool(tied))]
    fields = {"challenge": challenge}
    return Result(outcome, "Opening rolls", headline, steps, fields, marks, [offer], None, rulings)


def _offer_response(responder: Fighter, challenger: Fighter, challenge: int) -> Offer:
    sets = {
        **RIVALS.you.inputs(responder._replace(forms=())),
        **RIVALS.foe.inputs(challenger),
        CHALLENGE: challenge,
        # Between two, somebody holds Momentum in every round but the first.
        FIRST_ROUND: not (responder.momentum or challenger.momentum),
    }
    forms = RIVALS.you.using if responder.sheet else RIVALS.you.dice
    return Offer(f"{responder.name} responds", sets, (forms,), action="respond")


def _respond(inputs: Values, dice: Dice, table: Table) -> Result:
    responder, challenger = RIVALS.fighters(inputs, table)
    challenge = Challenge(challenger, inputs[CHALLENGE], inputs[FIRST_ROUND], inputs[OTHERS])
    result = respond(responder, challenge, inputs[SHRINK], dice, table)
    if result.outcome in ("out", "wins") and not inputs[OTHERS]:
        ending = "Unless others fight on, the conflict is over and Momentum goes."
        return result._replace(steps=[*result.steps, ending])
    return result


def _respond_odds(inputs: Values, table: Table) -> dict[str, int]:
    responder, challenger = RIVALS.fighters(inputs, table)
    return response_odds(responder, inputs[CHALLENGE], challenger.momentum)


OPENING = Action(
    "opening",
    "Opening rolls",
    _opening,
    OPENERS.fields,
    (
        Outcome("you", "You challenge", "good"),
        Outcome("foe", "The foe challenges", "bad"),
        Outcome("tie", "Both dice tie"),
    ),
    "conflict#opening",
    adapt=OPENERS.adapt,
    odds=lambda inputs, table: opening_odds([*map(scores, OPENERS.fighters(inputs, table))]),
)

RESPOND = Action(
    "respond",
    "Respond to a challenge",
    _respond,
    (*RIVALS.you.fields, CHALLENGE, *RIVALS.foe.fields, FIRST_ROUND, OTHERS, SHRINK),
    BANDS,
    "conflict#bands",
    adapt=RIVALS.adapt,
    odds=_respond_odds,
)
