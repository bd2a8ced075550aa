"""Moves, from the dice to the last effect."""

from collections.abc import Sequence

from rollers.fields import Option
from rollers.games.badass_city.rules import costs, deeds, effects, face, rolling
from rollers.games.badass_city.rules.deeds import (
    ABORT,
    HEARD,
    JOIN,
    OBJECT,
    RETHINK,
    ROLL_OFF,
    Deed,
)
from rollers.games.badass_city.rules.exchange import Exchange, Made, aimed
from rollers.games.badass_city.rules.roles import SOMEBODY
from rollers.questions import Choice
from rollers.scripts import Own, Part
from rollers.sheets import VOICE

_ANY_EFFECTS = "Take any effects"


def play_out(moves: Exchange, until: Sequence[Choice] = (), heading: str = "") -> Deed | None:
    """Everyone takes any effects of a Move that worked, or pays one cost of one that did not.

    until: choices for the whole table, one of which ends this and is given back.
    """
    while until or _open(moves):
        who, deed = _next_pick(moves, until, heading)
        if who.key == moves.play.every_phone.key:
            return deed
        made = moves.moves[deed.turn]
        if deed.kind in (OBJECT, RETHINK):  # An object may be worked in after the roll.
            rolling.think_again(moves, made, deed)
        elif deed.kind == JOIN:  # Where effects clash, the highest face has precedence.
            rolling.join(moves, moves.target(made, deed, lambda me: _yet_to_move(me, moves)))
        elif deed.kind == ROLL_OFF:
            rolling.roll_off(moves)
        elif deed.kind == ABORT:  # A Move that worked may be given up, to roll a block at −1.
            rolling.abort(moves, made)
        elif deed.kind == HEARD:  # An effect was called out from another phone.
            if effects.gets_through(moves, deed.at, who, heard=True):
                effects.land(moves, deed.at, moves.part(VOICE + SOMEBODY), who)
                if len(moves.moves) == 1:
                    break  # It came after this Move, whose moment has passed.
        elif made.worked:  # Blocks and avoids come first: see `effects.gets_through`.
            effects.take(moves, made, deed)
        else:
            costs.pay(moves, made, deed)
    return None


def _open(moves: Exchange) -> list[Made]:
    return [made for made in moves.moves if made.worked or made.owes_a_cost]


def _next_pick(moves: Exchange, until: Sequence[Choice], heading: str) -> tuple[Part, Deed]:
    play, turns, table = moves.play, _open(moves), moves.play.every_phone
    here = [made for made in turns if made.who.here]
    owed = [made for made in here if made.owes_a_cost and made.who.side.sheet]
    # A screen has room for one list. Costs come first, since an object could still save a Move.
    here = owed if owed and play.seated else here
    # Each seat sees only its own choices. Any others need headings to tell them apart.
    seats = {made.who.key for made in here if made.who.side.sheet and (made.worked or play.seated)}
    several = len(here) + bool(until) > 1 and (bool(until) or len(seats) < len(here))

    def own(me: Own) -> list[Choice]:
        mine = (made for made in here if made.who is me.part)
        found = [
            each._replace(group=f"{me.name}: {_heading(made).lower()}" * several)
            for made in mine
            for each in _choices(me, moves, made)
        ]
        return [*until] if me.part is table else found

    def heard(who: Part) -> list[Choice]:
        return [face.anything_else(moves, made) for made in turns if made.who is who]

    title = _heading(here[0]) if len(here) == 1 else _ANY_EFFECTS
    title = heading or (f"{owed[0].who.name} owes a cost" if len(turns) > 1 and owed else title)
    parts = [*[table] * bool(until), *{made.who.key: made.who for made in turns}.values()]
    pick = play.anyone_picks if owed or any(not each.main for each in until) else play.anyone_may
    return pick(parts, deeds.asking("deed", title, secret=True), heard, own=own)


def _heading(made: Made) -> str:
    return _ANY_EFFECTS if made.worked else costs.heading(made)


def _choices(me: Own, moves: Exchange, made: Made) -> list[Choice]:
    picks = effects.choices(me, moves, made) if made.worked else costs.choices(me, moves, made)
    others = rolling.second_thoughts(me, made)
    # At a seat, there is nothing to block until somebody else has moved.
    if rolling.can_abort(made) and (len(moves.at_once) > 1 or not moves.play.seated):
        others.append(Choice("Abort", made.deed(ABORT), "roll a block at −1"))
    if not any(each.taken for each in moves.moves) and made.thrown and not made.at_stake:
        label = "{} blocks or moves too" if made.worked else "{} moves too"
        picks.append((Choice(label, made.deed(JOIN)), _yet_to_move(me, moves)))
    if len(moves.first) > 1 and made in moves.first:
        others.append(Choice("Roll off", made.deed(ROLL_OFF)))
    # The news of an effect takes more of a screen than a roll does.
    most = 8 if made.taken and moves.play.seated else 10
    listed = aimed([*picks, *((each, []) for each in others)], most)
    return [*listed, *effects.listening(moves, made)]


def _yet_to_move(me: Own, moves: Exchange) -> list[Option]:
    return moves.rivals(me.table, *(made.who.key for made in moves.moves))
