"""One pair of openings on its own, for tables that keep track of the conflict themselves."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.freebooters.rules.corners import (
    CHALLENGE,
    CHALLENGING,
    FIRST_ROUND,
    RESPONDING,
    both_fighters,
    foe_corner,
    from_sheets,
    your_corner,
)
from rollers.games.freebooters.rules.odds import opening_odds, scores
from rollers.games.freebooters.rules.rolls import (
    Fighter,
    band_words,
    challenge_words,
    standing,
    throw,
    tie_break_words,
)
from rollers.model import Action, Offer, Outcome, Result
from rollers.sheets import Table

YOU, FOE = your_corner("Your side", "d12,d6"), foe_corner("Foe", "main", required=True)
_FIELDS = (*YOU.fields, *FOE.fields)
_TITLE = "Opening rolls"


def _opening(inputs: Values, dice: Dice, table: Table) -> Result:
    fighters, highest_stands = both_fighters(YOU, FOE, inputs, table), table.reads_other("FB-1")
    ours, theirs = throws = [throw(each, dice, each.name) for each in fighters]
    tied, account = ours.total == theirs.total, Account(table)
    for each in throws:
        account = account.tell(each.words()).mark(*each.marks(tied)).cite(*each.rulings)
    if ours.score == theirs.score:
        again = Offer("Roll again", {field: inputs[field] for field in _FIELDS}, action="opening")
        account = account.report(challenge=None).cite("FB-2").offer(again)
        return account.result("tie", _TITLE, "Both dice tie")
    best, we_lead = max(ours.score, theirs.score), ours.score > theirs.score
    winner, loser = fighters if we_lead else fighters[::-1]
    challenge = standing(best, tied, highest_stands)
    if tied:
        account = account.tell(tie_break_words(best, highest_stands)).cite("FB-1")
    account = account.tell(band_words(challenge, loser.momentum, winner.momentum))
    account = account.report(challenge=challenge).offer(_response(loser, winner, challenge))
    headline = challenge_words(winner.name, best, tied, highest_stands)
    return account.result("you" if we_lead else "foe", _TITLE, headline)


def _response(responder: Fighter, challenger: Fighter, challenge: int) -> Offer:
    sets = {
        **RESPONDING.inputs(responder._replace(forms=())),
        **CHALLENGING.inputs(challenger),
        CHALLENGE: challenge,
        # Between two, somebody holds Momentum in every round but the first.
        FIRST_ROUND: not (responder.momentum or challenger.momentum),
    }
    forms = RESPONDING.using if responder.side.sheet else RESPONDING.dice
    return Offer(f"{responder.name} responds", sets, (forms,), action="respond")


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    return opening_odds([*map(scores, both_fighters(YOU, FOE, inputs, table))])


OPENING = Action(
    "opening",
    _TITLE,
    _opening,
    _FIELDS,
    (
        Outcome("you", "You challenge", "good"),
        Outcome("foe", "The foe challenges", "bad"),
        Outcome("tie", "Both dice tie"),
    ),
    "conflict#opening",
    adapt=lambda inputs, table: from_sheets((YOU, FOE), inputs, table),
    odds=_odds,
)
