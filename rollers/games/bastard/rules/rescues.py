"""Who may do what about a roll: the player, each ally and the opponent."""

from collections.abc import Sequence

from rollers.fields import Values
from rollers.games.bastard.data import degree
from rollers.games.bastard.rules.bank import bank_debt
from rollers.games.bastard.rules.inputs import ACCEPT, MOST, OWE, SPEND
from rollers.games.bastard.rules.moves import (
    GIVE_UP,
    HELP,
    OWE_DICE,
    RESCUE,
    SPECIALISE,
    SPEND_LUCK,
    Move,
)
from rollers.games.bastard.rules.opposing import RAISED, ways_to_raise
from rollers.games.bastard.rules.player import dice_lost, luck_of, missed_a_three, ready
from rollers.games.bastard.rules.roll import Roll
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.sheet import ABILITIES
from rollers.questions import Choice
from rollers.scripts import Own, Part, Play
from rollers.sheets import VOICE
from rollers.sides import Side

_HELPS = Choice("{name} helps", Move(HELP), same_as=("help", {}))
_SPEND_ONE = Choice("Spend 1 Luck", Move(SPEND_LUCK))


def anyone_adds(play: Play, roll: Roll) -> tuple[Part, Move]:
    """If nobody does, the roll stands as it is."""
    player, helpers = roll.player, _still_to_help(play, roll)

    def choices(who: Part) -> list[Choice]:
        if who is player:
            return _rescues(roll)
        if who is roll.opponent:
            return [RAISED]
        return [_HELPS._replace(theirs="Ask for help" * (who.id == VOICE))]

    def allowed(me: Own) -> list[Choice]:
        if me.part is player:
            return _affordable(me, roll)
        if me.part is roll.opponent:
            return ways_to_raise(me)
        return choices(me.part) if ready(me.side, roll.call.score) else []

    opposing = [roll.opponent] if roll.opponent and roll.call.needed < MOST else []
    who, move = play.anyone_may([player, *helpers, *opposing], RESCUE, choices, own=allowed)
    if move.kind == HELP and not who.here:
        play.call_out(f"Help! {ABILITIES[roll.call.score].name}, {roll.short} short")
    return who, move


def decided(
    play: Play, inputs: Values, roll: Roll, helpers: Sequence[Part]
) -> list[tuple[Part, Move]]:
    """What the inputs choose beforehand."""
    if not roll.short and (helpers or inputs[OWE]):
        play.tell("The throw was enough, so nobody helps and nothing is owed.")
    own = [Move(SPEND_LUCK, inputs[SPEND]), Move(OWE_DICE, inputs[OWE] * bool(roll.short))]
    helping = [(ally, Move(HELP)) for ally in helpers if roll.short]
    return [
        *(each for each in helping if each[0].here),
        *((roll.player, move) for move in own if move.successes),
        # These must be waited for, so they come after all that need not be.
        *(each for each in helping if not each[0].here),
        *[(roll.player, Move(GIVE_UP))] * inputs[ACCEPT],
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
    nameless = Side(VOICE * play.seated, name, None, name)
    return [each for each in roll.allies if each not in roll.helpers] + [play.part(nameless)] * (
        not known
    )


def _rescues(roll: Roll) -> list[Choice]:
    short = min(roll.short, MOST)
    if not short:
        return [_SPEND_ONE]
    return [
        _SPEND_ONE,
        *[Choice(f"Spend {short} Luck", Move(SPEND_LUCK, short), "to succeed")] * (short > 1),
        Choice("Owe a Die", Move(OWE_DICE), "+1 Bank"),
        *[Choice(f"Owe {short} dice", Move(OWE_DICE, short), f"+{short} Bank")] * (short > 1),
        Choice("Accept the failure", Move(GIVE_UP), degree(short)),
        *[Choice("Specialised", Move(SPECIALISE), "3s succeed")] * (not roll.added),
    ]


def _affordable(me: Own, roll: Roll) -> list[Choice]:
    """Luck may still save a 1 on a roll that is made (BA-6)."""

    def allowed(move: Move) -> bool:
        if move.kind == SPEND_LUCK:
            return move.successes <= luck_of(me.side) and bool(roll.short or dice_lost(me))
        return move.kind != SPECIALISE or missed_a_three(me)

    saving = _SPEND_ONE._replace(price="saves a die" * bool(dice_lost(me)))
    return [saving if e is _SPEND_ONE else e for e in _rescues(roll) if allowed(e.value)]
