"""Throwing the dice for Moves, second thoughts about them, and whose comes first."""

from collections.abc import Callable, Sequence

from rollers.fields import Number, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import deeds, roles, scoring
from rollers.games.badass_city.rules.deeds import OBJECT, RETHINK, Deed
from rollers.games.badass_city.rules.exchange import Exchange, Made, sentence, whom
from rollers.games.badass_city.rules.inputs import (
    ABORTED,
    BONUSES,
    DIE,
    MOVE,
    OBJECTS,
    OWN_STYLES,
    OWN_SWAG,
    STYLES,
    Settings,
)
from rollers.model import Tone
from rollers.questions import Choice, Question, numbers
from rollers.scripts import Own, Part
from rollers.words import NotNow, listed

ROLL_OFF_DIE = 10  # BC-7

_FACE = Number("face", "Face", low=0, high=ROLL_OFF_DIE)
_ANY_FACE = numbers(range(1, ROLL_OFF_DIE + 1))
_HIGHEST, _HIGHEST_NOW = (
    Question(
        "highest",
        "{name}: their highest face",
        _FACE,
        [*_ANY_FACE, Choice("They blew it", 0)],
        words=lambda face: f"It works. Highest {face}" if face else "I blew it",
        stand_in=stand_in,
    )
    for stand_in in ("Roll theirs too", "")  # Only their first roll can be made for them.
)
_NEXT_FACE = Question(
    "next-face", "{name}: their next face", _FACE, _ANY_FACE[:8], words="Next face {}".format
)
_ROLL_OFF = Question("roll-off", "{name}: their d10", _FACE, _ANY_FACE, words="Roll-off {}".format)


def roll(moves: Exchange) -> None:
    """Everyone rolls at the same time."""
    by_key = {made.who.key: made for made in moves.moves}
    sides = [made.who for made in moves.moves]
    said = moves.play.each_says(sides, _HIGHEST, lambda me: throw(me, moves, by_key[me.part.key]))
    for made, highest in zip(moves.moves, said, strict=True):
        made.shows(highest)
    compare(moves, moves.moves[0])


def join(moves: Exchange, who: Part) -> None:
    """Somebody else was moving at the same moment."""
    for made in moves.at_once if not who.here else ():
        if made.who.here:
            verdict = f"works. Highest {made.highest}" if made.worked else "fails"
            moves.play.call_out(f"{made.move.name} {verdict}")
            news = f"Highest {made.highest}" if made.worked else "Blew it"
            moves.news(news, "The highest face wins a clash")
    if who.here:
        moves.news(f"{who.name} moves too", "Simultaneous Moves")
    _name_and_roll(moves, moves.add(who, Values(), DIE.default), data.MOVES)


def abort(moves: Exchange, made: Made) -> None:
    """Give up a Move that worked, and roll one that can block, at −1. Once only (BC-8)."""
    made.aborted, made.given = True, made.given.changed({ABORTED: True, STYLES: 0})
    moves.news(f"{made.who.name} aborts")
    _name_and_roll(moves, made, [move for move in data.MOVES if move.can_block])


def block(moves: Exchange, who: Part, lands: Callable[[], None]) -> None:
    """A Move against a hit that has just been called (BC-31). If it fails, the hit `lands`."""
    made = moves.add(who, Values(), DIE.default)
    made.at_stake = lands
    moves.news(f"{who.name} is about to be hit")
    _name_and_roll(moves, made, [move for move in data.MOVES if move.block_for("harm")])
    moves.play.cite("BC-31")


def can_abort(made: Made) -> bool:
    return made.thrown and made.worked and not (made.taken or made.aborted or made.at_stake)


def second_thoughts(me: Own, made: Made) -> list[Choice]:
    """An object may be worked in after the roll. A Style always counts, ticked in time or not."""
    if made.taken or not made.thrown:
        return []
    helps = not made.worked and made.given[OBJECTS] < OBJECTS.high
    found = [Choice("Add an object", made.deed(OBJECT), "+1 to the roll")] * helps
    if me.sheet and me.table.sitting.screen not in ("", me.sheet.id):
        return found
    given, options = made.given, scoring.tickable(me.side, made.move)
    styles, swag = (
        tuple(key for key, _ in options[each] if key in given[each])
        for each in (OWN_STYLES, OWN_SWAG)
    )
    so_far = Deed(RETHINK, "", made.turn, styles, swag, given[OBJECTS])
    return [*found, Choice("Style or object", so_far, "same dice", asks=BONUSES, options=options)]


def think_again(moves: Exchange, made: Made, deed: Deed) -> None:
    """The same dice, with other bonuses."""
    more: Settings = {OBJECTS: made.given[OBJECTS] + 1}
    ticked: Settings = {each: deed.added[each] for each in BONUSES}
    made.given = made.given.changed(more if deed.kind == OBJECT else ticked)
    made.objects, worked = made.objects + (deed.kind == OBJECT), made.worked
    made.shows(made.who.says(_HIGHEST_NOW, lambda me: scoring.judge(me, moves, made)))
    if made.worked != worked:
        compare(moves, made)
    elif worked:
        moves.news(f"{made.who.name} still nails it", tone="good")
    else:
        even = f", even at +{made.objects}" * (deed.kind == OBJECT)
        moves.news(f"{made.who.name} still blows it{even}", tone="bad")


def rolling_choice(me: Own, made: Made, move: data.Move) -> Choice:
    """To roll this Move. The seat's own grid does the same, and brings its ticks."""
    asks = [DIE] if made.die and not me.sheet else []
    choice = Choice(
        move.name, Deed(move.id), price=data.KNACKS[move.id], asks=asks, carries=deeds.ADDED
    )
    return choice._replace(same_as=("move", {MOVE: move.id}))


def roll_as_named(moves: Exchange, made: Made, named: Deed) -> int:
    made.given = made.given.changed({MOVE: named.kind, **named.added})
    made.die = made.die and named.die
    return made.who.knows(lambda me: throw(me, moves, made))


def throw(me: Own, moves: Exchange, made: Made) -> int:
    """All four dice, in order of size: any order by stat would give the stats away."""
    if not roles.can_make(me.sheet, made.move):
        only = data.DONT_GIVE_A_FUCK.name
        raise NotNow(f"{me.name} is out of commission, and can roll only {only} (BC-35).")
    # Dice need a name only beside another's, and a seat shows one throw at a time.
    joins = moves.play.seated and any(each.thrown for each in moves.moves)
    label = me.name * (len(moves.at_once) > 1 and not (made.at_stake or joins))
    me.notes[str(made.turn)] = " ".join(str(me.throw(sides, label)) for sides in data.DICE)
    return scoring.judge(me, moves, made)


def tell_of(moves: Exchange, made: Made) -> None:
    name, move, seated = made.who.name, made.move, moves.play.seated
    title, verbs = f"{name}’s {move.name}", ("blows it", "nails it")
    if made.faces_a_hit:
        verbs = ("fails to block the hit", "blocks the hit")
        moves.play.call_out("I block it" * (made.worked and seated and made.who.here))
    elif made.at_stake:
        verbs = ("fails to Save Face", "saves face")
    elif move.block_for("harm") and not made.worked and seated:
        title = f"{move.name} fails, and blocks nothing"
    tone: Tone = "plain" if not made.who.here else "good" if made.worked else "bad"
    moves.news(f"{name} {verbs[made.worked]}", title, tone)


def compare(moves: Exchange, latest: Made) -> None:
    """Among the Moves that worked, the highest face comes first, then the next down (BC-7)."""
    if latest.at_stake:
        return tell_of(moves, latest)
    play, worked = moves.play, [made for made in moves.at_once if made.worked]
    moves.first = _best(worked, [made.highest for made in worked])
    if len(moves.at_once) == 1:
        return tell_of(moves, latest)
    moves.news("The highest faces tie", "Simultaneous Moves")
    for place in range(1, len(data.DICE)):
        if len(moves.first) > 1:
            play.cite("BC-7")
            moves.first = _best(moves.first, _next_faces(moves, place))
    if len(worked) > 1:
        ranked = sorted(worked, key=lambda made: (made not in moves.first, -made.highest))
        order = ", then ".join(f"{made.who.name} ({made.highest})" for made in ranked)
        play.tell(f"A block or avoid outranks any face. Where other effects clash: {order}.")
    return _tell_precedence(moves)


def roll_off(moves: Exchange) -> None:
    def d10(me: Own) -> int:
        return me.throw(ROLL_OFF_DIE, f"{me.name}, roll-off")

    while len(tied := moves.first) > 1:
        moves.first = _best(tied, moves.play.each_says([e.who for e in tied], _ROLL_OFF, d10))
    _tell_precedence(moves)


def _name_and_roll(moves: Exchange, made: Made, among: Sequence[data.Move]) -> None:
    def choices(me: Own) -> list[Choice]:
        # With no label, a Move can still be rolled from the grid. Only a block answers a hit.
        known = among if made.at_stake else data.MOVES
        allowed = (move for move in known if roles.can_make(me.sheet, move))
        every = ((move, rolling_choice(me, made, move)) for move in allowed)
        return [each if move in among else each._replace(label="") for move, each in every]

    def on_their_phone() -> int:
        heading = "Block it with" if made.at_stake else "{name}’s Move"
        named = made.who.picks(deeds.asking("move", heading), own=choices)
        if made.aborted or moves.play.seated:  # A screen has room for one throw.
            moves.play.begins("Simultaneous Moves")
        return roll_as_named(moves, made, named)

    question = _HIGHEST_NOW if made.aborted else _HIGHEST
    made.shows(moves.play.between([made.who], question, on_their_phone))
    compare(moves, made)


def _next_faces(moves: Exchange, place: int) -> list[int]:
    tied = {made.who.key: made for made in moves.first}

    def face(me: Own) -> int:
        return sorted(scoring.faces_of(me, tied[me.part.key]), reverse=True)[place]

    return moves.play.each_says([made.who for made in moves.first], _NEXT_FACE, face)


def _best(moves: Sequence[Made], faces: Sequence[int]) -> list[Made]:
    return [made for made, face in zip(moves, faces, strict=True) if face == max(faces)]


def _tell_precedence(moves: Exchange) -> None:
    """Whose Moves worked, and then who has precedence."""
    first, worked = moves.first, [made for made in moves.at_once if made.worked]
    blown = listed(whom(made.who) for made in moves.at_once if not made.worked)
    title = f"{sentence(blown)} blew it" if blown and worked else "Simultaneous Moves"
    if len(worked) < 2:
        news = f"Only {whom(first[0].who)} nails it" if first else "Everyone blows it"
        return moves.news(news, title)
    everyone = str(len(worked)) if blown else "Both" if len(worked) == 2 else "All"
    if len(first) > 1:
        return moves.news(f"{everyone} nail it, in a dead heat", title)
    why = f"{title}. " * bool(blown) + "Highest face wins, unless blocked"
    return moves.news(f"{everyone} nail it. {first[0].who.name} wins any clash", why)
