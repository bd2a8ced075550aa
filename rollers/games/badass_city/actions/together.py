"""A Move that was rolled at the same moment as one on another phone. Only faces are said."""

from collections.abc import Sequence

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Number, Rows, Switch, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.actions import moves
from rollers.games.badass_city.rules import effects, exchange, roles, scoring
from rollers.games.badass_city.rules.exchange import ROLL_OFF_DIE, Made
from rollers.games.badass_city.rules.inputs import FACES, MOVE, WHO, Settings
from rollers.model import Action, Offer, Outcome, Result
from rollers.sheets import Table

FACE = Number("face", "Face", 1, low=1, high=ROLL_OFF_DIE)
THEIRS = Rows("theirs", "Their faces, highest first", [FACE], noun="face", place="later")
ROLL_OFFS = Rows("roll-offs", "Your roll-offs so far", [FACE], noun="roll-off", place="later")
UNOPPOSED = Switch("unopposed", "Nobody else pulled it off", place="later")


def _rows(faces: Sequence[int]) -> tuple[Values, ...]:
    return tuple(Values({FACE: face}) for face in faces)


def _ask(account: Account, made: Made, given: Values, own: Sequence[int], heard: int) -> Account:
    """Say one face, and ask for theirs. Every face so far has tied (BC-7)."""
    if not heard:
        words, title, most = exchange.announcement(made), "Their highest face, if it worked", 10
    elif heard < len(data.DICE):
        words, title = f"Next face {own[heard]}", "A tie. Their next face down?"
        most = min(own[heard - 1], data.DICE[-1 - heard])
    else:
        words, title, most = f"Roll-off {own[heard]}", "Still tied. Their d10?", ROLL_OFF_DIE
    same: Settings = {**scoring.carried(made), ROLL_OFFS: _rows(own[len(FACES) :])}
    answers = [
        Offer(str(face), {**same, THEIRS: _rows([*own[:heard], face])}, action=TOGETHER.id)
        for face in range(1, most + 1)
    ]
    if not heard:
        answers.append(Offer("None", {**same, UNOPPOSED: True}, action=TOGETHER.id))
    return roles.demand(account.call_out(words), made.who, title, *answers)


def _compare(given: Values, dice: Dice, table: Table) -> Result:
    who, move = WHO.side(given, table), data.MOVE_BY_ID[given[MOVE]]
    effects.check(given, table)
    account, made, _ = scoring.judge(who, given, tuple(given[face] for face in FACES), table)
    theirs = [row[FACE] for row in given[THEIRS]]
    own = [*made.showing, *(row[FACE] for row in given[ROLL_OFFS])]
    tied = own[: len(theirs)] == theirs and not given[UNOPPOSED]
    if tied and len(own) == len(theirs):
        own.append(who.throw(dice, ROLL_OFF_DIE, "roll-off"))
    title, account = roles.title_of(who, move.name), account.cite({"BC-7": len(theirs) > 1})
    if made.success and tied:
        account = _ask(account, made, given, own, len(theirs))
        return scoring.offer_second_thoughts(account, made, given).result("waiting", title)

    if made.success:
        account = account.tell("Where effects clash, a block comes first, then the highest face.")
    elif made.waiting:
        account = account.call_out(exchange.announcement(made))
    account = effects.follow_through(account, given, success=made.success, aims=True, at_once=True)
    if abort := exchange.abort(made, "Abort", {}):
        abort = abort._replace(price="roll a block at −1")
        account = roles.demand(account, who, effects.turn_title(who, move), abort)
    account = scoring.offer_second_thoughts(account, made, given)
    leads = own[: len(theirs)] >= theirs
    return account.result("failure" if not made.success else "first" if leads else "second", title)


TOGETHER = Action(
    "together",
    "Precedence across phones",
    _compare,
    [*scoring.INPUTS, *FACES, THEIRS, ROLL_OFFS, UNOPPOSED, *effects.PICKS],
    [
        Outcome("waiting", "Who goes first?"),
        Outcome("first", "First, unless blocked", "good"),
        Outcome("second", "They win any clash"),
        Outcome("failure", "Blew it", "bad"),
    ],
    "rolling#simultaneous",
    button="Compare",
    adapt=moves.adapt,
    has_odds=False,
)
