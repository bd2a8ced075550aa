"""Who may do what about a roll: the player, each ally and the opponent."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rollers.fields import Number, Text, Values
from rollers.games.bastard.data import degree
from rollers.games.bastard.rules.bank import bank_debt
from rollers.games.bastard.rules.inputs import ABILITY, ACCEPT, MOST, OWE, SPEND, WHO
from rollers.games.bastard.rules.opposing import RAISED, ways_to_raise
from rollers.games.bastard.rules.player import luck_of, missed_a_three, ready
from rollers.games.bastard.rules.roll import Roll
from rollers.games.bastard.rules.story import silent, some_dice
from rollers.games.bastard.rules.throw import dice_lost
from rollers.games.bastard.sheet import ABILITIES
from rollers.questions import Choice, Question, Several
from rollers.scripts import Own, Part, Play
from rollers.sheets import VOICE
from rollers.sides import Side


class Move(NamedTuple):
    kind: Literal["help", "owe", "luck", "specialise", "raise", "accept"]
    successes: int = 1


_MOVE = Several(Move, Text("kind", "Move"), Number("successes", "Successes", 1, low=1, high=MOST))
_ADD = Question("rescue", "Add to the roll?", _MOVE, words=silent)
RESCUE = Question("rescue", "Add to the roll, or it fails", _MOVE, words=silent)


def anyone_adds(play: Play, roll: Roll) -> tuple[Part, Move]:
    """If nobody does, the roll stands as it is."""
    player, score = roll.player, roll.call.score

    def choices(who: Part) -> list[Choice]:
        if who is player:
            return _rescues(roll)
        if who is roll.opponent:
            return [RAISED._replace(value=Move("raise"))]
        helps = Choice("{name} helps", Move("help"), theirs="Ask for help" * (who.id == VOICE))
        return [helps._replace(same_as=("help", {WHO: who.id, ABILITY: score}))]

    def allowed(me: Own) -> list[Choice]:
        if me.part is player:
            return _affordable(me, roll)
        if me.part is roll.opponent:
            return ways_to_raise(me, Move("raise"))
        return choices(me.part) if ready(me.side, score) else []

    opposing = [roll.opponent] if roll.opponent and roll.call.needed < MOST else []
    anyone = [player, *_still_to_help(play, roll), *opposing]
    who, move = play.anyone_may(anyone, RESCUE if roll.short else _ADD, choices, own=allowed)
    if move.kind == "help" and not who.here:
        play.call_out(f"Help! {ABILITIES[score].name}, {roll.short} short")
    return who, move


def decided(
    play: Play, inputs: Values, roll: Roll, helpers: Sequence[Part]
) -> list[tuple[Part, Move]]:
    """What the inputs choose beforehand."""
    if not roll.short and (helpers or inputs[OWE]):
        play.tell("The throw was enough, so nobody helps and nothing is owed.")
    own = [Move("luck", inputs[SPEND]), Move("owe", inputs[OWE] * bool(roll.short))]
    helping = [(ally, Move("help")) for ally in helpers if roll.short]
    return [
        *(each for each in helping if each[0].here),
        *((roll.player, move) for move in own if move.successes),
        # These must be waited for, so they come after all that need not be.
        *(each for each in helping if not each[0].here),
        *[(roll.player, Move("accept"))] * inputs[ACCEPT],
    ]


def owes(play: Play, player: Part, count: int) -> None:
    """The debtor's phone keeps count as well, in case the DM takes a seat there later."""

    def bank(me: Own) -> None:
        me.account = bank_debt(me.account, count)

    play.every_phone.does(bank)
    player.does(lambda me: me.cite({"BA-8": dice_lost(me)}))
    if player.here and not play.gm_here:
        play.call_out(f"I owe {some_dice(count)}")


def _still_to_help(play: Play, roll: Roll) -> list[Part]:
    if not roll.short or roll.help_is_over:
        return []
    # A seat needs no nameless ally where other phones are named, or the whole table is here.
    known = play.seated and any(play.gm_here or not each.side.sheet for each in roll.allies)
    name = f"Friend {len(roll.helpers) + 1}" if roll.helpers else "A friend"
    nameless = [] if known else [play.part(Side(VOICE * play.seated, name, None, name))]
    return [each for each in roll.allies if each not in roll.helpers] + nameless


def _rescues(roll: Roll, saves: bool = False) -> list[Choice]:
    short, one = (
        min(roll.short, MOST),
        Choice("Spend 1 Luck", Move("luck"), "saves a die" * saves),
    )
    if not short:
        return [one]
    return [
        one,
        *[Choice(f"Spend {short} Luck", Move("luck", short), "to succeed")] * (short > 1),
        Choice("Owe a Die", Move("owe"), "+1 Bank"),
        *[Choice(f"Owe {short} dice", Move("owe", short), f"+{short} Bank")] * (short > 1),
        Choice("Accept the failure", Move("accept"), degree(short)),
        *[Choice("Specialised", Move("specialise"), "3s succeed")] * (not roll.added),
    ]


def _affordable(me: Own, roll: Roll) -> list[Choice]:
    """Luck may still save a 1 on a roll that is made (BA-6)."""

    def allowed(move: Move) -> bool:
        if move.kind == "luck":
            return move.successes <= luck_of(me.side) and bool(roll.short or dice_lost(me))
        return move.kind != "specialise" or missed_a_three(me)

    return [each for each in _rescues(roll, saves=bool(dice_lost(me))) if allowed(each.value)]
