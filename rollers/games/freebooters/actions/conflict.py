"""A whole conflict. Each action does one step, then offers the steps that may follow it."""

from collections.abc import Sequence

from rollers.dice import Dice
from rollers.fields import Number, Option, Picks, Rows, Values, Who
from rollers.games.freebooters.data import TOP_MOMENTUM
from rollers.games.freebooters.rules.odds import opening_odds, response_odds, scores
from rollers.games.freebooters.rules.response import SHRINK, Challenge, respond
from rollers.games.freebooters.rules.rolls import BANDS, Fighter, band_words, throw
from rollers.games.freebooters.rules.sides import two_forms, using_field
from rollers.games.freebooters.rules.turns import (
    FIRST_FORM,
    MOST_FIGHTERS,
    ROUND,
    SECOND_FORM,
    STANDING,
    Conflict,
    Seat,
    Turn,
    load,
    move_on,
    names,
    save,
    without_momentum,
)
from rollers.games.freebooters.sheet import KIND, MOMENTUM, fighter, form_options
from rollers.model import Action, Adaptation, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import InputError

CHARACTER = Who("character", "Character", kinds=(KIND,), nobody=None)


def _rows(seats: Sequence[Seat]) -> tuple[Values, ...]:
    return tuple(
        Values({CHARACTER: seat.who, FIRST_FORM: seat.forms[0], SECOND_FORM: seat.forms[1]})
        for seat in seats
    )


_EXAMPLE = (
    Seat("longpunch", ("with-finesse", "for-duty")),
    Seat("bone-dome", ("for-myself", "directly")),
)
FIGHTERS = Rows(
    "fighters",
    "Who rolls, with which Forms",
    (CHARACTER, FIRST_FORM, SECOND_FORM),
    _rows(_EXAMPLE),
    noun="character",
    most=MOST_FIGHTERS,
    hint="Real dice go row by row: first Form, second Form, then any Momentum",
)
FROM_ROUND = Number(
    "round",
    "Start in round",
    1,
    low=ROUND.low,
    high=ROUND.high,
    place="more",
    hint="Past 1, Momentum counts",
)
RESPONDER = Who("responder", "Responder", kinds=(KIND,), nobody=None)
USING = using_field("using", "Forms")
TARGETS = Picks("targets", "Who is challenged?")
CONCEDING = Picks("conceding", "Who concedes?", hint="Tick everyone to agree on an ending")


def _current(table: Table) -> Conflict:
    conflict = move_on(load(table), table).conflict
    if not conflict.seats:
        raise InputError("No conflict is under way. Start one with “A whole conflict”.")
    return conflict


def _offers(conflict: Conflict, table: Table) -> list[Offer]:
    if not conflict.seats:
        return []
    if conflict.to_roll:
        everyone = len(conflict.to_roll) == len(conflict.left)
        label = f"Roll openings for round {conflict.round}" if everyone else "Roll off the tie"
        offers = [Offer(label, {FIGHTERS: _rows(conflict.to_roll)}, (FIGHTERS,), "next-openings")]
    else:
        undeclared = len(conflict.responders) > 1 and not conflict.targets
        group = f"Whom does {names([conflict.challenger], table)} challenge?" if undeclared else ""
        offers = [
            Offer(f"{names([who], table)} responds", {RESPONDER: who}, (USING,), "answer")
            for who in conflict.responders
        ]
        if undeclared:
            offers.append(Offer("Challenge several", asks=(TARGETS,), action="declare"))
        offers = [offer._replace(group=group) for offer in offers]
    return [*offers, Offer("Concede", asks=(CONCEDING,), action="concede")]


def _go_on(result: Result, conflict: Conflict, table: Table) -> tuple[Result, Turn]:
    """Save the conflict at its next choice, and add that choice to a result."""
    turn = move_on(conflict, table)
    after = turn.conflict
    if not after.seats:
        table = without_momentum([seat.who for seat in conflict.seats], table)  # FB-7
    steps = [*result.steps, *([f"{turn.headline}."] if result.headline else []), *turn.steps]
    if after.standing and len(after.responders) == 1:
        momentum = table.sheet(after.responders[0]).get(MOMENTUM)
        steps.append(band_words(after.standing, momentum, _challenge(after, table).momentum))
    return result._replace(
        headline=result.headline or turn.headline,
        steps=steps,
        offers=result.offers or _offers(after, table),
        table=save(after, table),
        rulings=[*result.rulings, *turn.rulings],
    ), turn


def _entrants(inputs: Values, table: Table) -> list[Seat]:
    seats: list[Seat] = []
    for row in inputs[FIGHTERS]:
        try:
            sheet = table.sheet(row[CHARACTER])
        except InputError as error:
            raise FIGHTERS.error(f"row {len(seats) + 1}: {error}") from None
        if sheet.kind != KIND:
            raise FIGHTERS.error(f"{sheet.name} is not a character.")
        if any(seat.who == sheet.id for seat in seats):
            raise FIGHTERS.error(f"{sheet.name} is listed twice.")
        if row[FIRST_FORM] == row[SECOND_FORM]:
            raise FIGHTERS.error(f"{sheet.name} needs two different Forms.")  # FB-9
        seats.append(Seat(sheet.id, (row[FIRST_FORM], row[SECOND_FORM])))
    return seats


def _new_conflict(inputs: Values, table: Table) -> tuple[Conflict, list[Seat], Table]:
    seats = _entrants(inputs, table)
    if len(seats) < 2:
        raise FIGHTERS.error("a conflict takes two characters or more.")
    if inputs[FROM_ROUND] == 1:
        table = without_momentum([seat.who for seat in (*load(table).seats, *seats)], table)
    return Conflict(inputs[FROM_ROUND], tuple(seats)), seats, table


def _same_conflict(inputs: Values, table: Table) -> tuple[Conflict, list[Seat], Table]:
    conflict, seats = _current(table), _entrants(inputs, table)
    due = [seat.who for seat in conflict.to_roll]
    if not due:
        raise InputError("The openings are rolled, and a challenge is waiting for its response.")
    if {seat.who for seat in seats} != set(due):
        raise FIGHTERS.error(f"these openings are for {names(due, table)}, and nobody else.")
    return conflict, seats, table


def _openings(conflict: Conflict, seats: Sequence[Seat], table: Table, dice: Dice) -> Result:
    throws = {seat.who: throw(fighter(table.sheet(seat.who), seat.forms), dice) for seat in seats}
    for who, rolled in throws.items():
        conflict = conflict.marked([who], forms=rolled.fighter.forms, score=rolled.score)
    result = Result(
        "",
        f"Round {conflict.round}: opening rolls",
        steps=[rolled.words() for rolled in throws.values()],
        rulings=["FB-6"] if any(rolled.boost for rolled in throws.values()) else [],
    )
    result, turn = _go_on(result, conflict, table)
    challenger = turn.conflict.challenger
    return result._replace(
        outcome="you" if challenger == seats[0].who else "foe" if challenger else "tie",
        fields={"challenger": challenger or None, "challenge": turn.conflict.standing or None},
        marks=[mark for who, each in throws.items() for mark in each.marks(who in turn.tied)],
    )


def _openings_odds(conflict: Conflict, seats: Sequence[Seat], table: Table) -> dict[str, int]:
    rolling = [scores(fighter(table.sheet(seat.who), seat.forms)) for seat in seats]
    rolled = [{seat.score: 1} for seat in conflict.waiting if seat not in conflict.to_roll]
    return opening_odds([*rolling, *rolled])


def _challenge(conflict: Conflict, table: Table) -> Challenge:
    maker = fighter(table.sheet(conflict.challenger), conflict.seat(conflict.challenger).forms)
    others = len(conflict.left) > 2
    return Challenge(maker, conflict.standing, conflict.round == 1, others, conflict.rewarded)


def _challenged(table: Table) -> Conflict:
    conflict = _current(table)
    if not conflict.challenger:
        raise InputError("No challenge stands. Roll the openings first.")
    if not conflict.standing:
        raise InputError(f"The conflict's {STANDING.label.lower()} is 0. Set it to 1 or more.")
    return conflict


def _responder(conflict: Conflict, inputs: Values, table: Table) -> Fighter:
    if inputs[RESPONDER] not in conflict.responders:
        raise RESPONDER.error(f"this challenge is open to {names(conflict.responders, table)}.")
    sheet = table.sheet(inputs[RESPONDER])
    return fighter(sheet, two_forms(sheet, USING, inputs))


def _answer(inputs: Values, dice: Dice, table: Table) -> Result:
    conflict, who = _challenged(table), inputs[RESPONDER]
    responder = _responder(conflict, inputs, table)
    challenge = _challenge(conflict, table)
    result = respond(responder, challenge, inputs[SHRINK], dice, table)
    rose = result.outcome in ("out", "loses") and challenge.momentum != TOP_MOMENTUM
    beaten = {"out": [who], "wins": [conflict.challenger]}.get(result.outcome, [])
    conflict = conflict.marked([who, conflict.challenger], acted=True).marked(beaten, out=True)
    conflict = conflict._replace(
        targets=tuple(each for each in conflict.targets if each != who),
        rewarded=conflict.rewarded or rose,
    )
    return _go_on(result, conflict, result.table or table)[0]


def _answer_odds(inputs: Values, table: Table) -> dict[str, int]:
    conflict = _challenged(table)
    responder = _responder(conflict, inputs, table)
    return response_odds(responder, conflict.standing, _challenge(conflict, table).momentum)


def _responder_forms(inputs: Values, table: Table) -> Adaptation:
    sheet = table.maybe(inputs[RESPONDER])
    return Adaptation(options={USING: form_options(sheet) if sheet else ()})


def _declare(inputs: Values, dice: Dice, table: Table) -> Result:
    conflict = _challenged(table)
    if conflict.targets:
        raise InputError(f"The challenge is made: it awaits {names(conflict.targets, table)}.")
    if not inputs[TARGETS]:
        raise TARGETS.error("tick one character or more.")
    steps = [f"{names(inputs[TARGETS], table)} must respond."]
    result = Result("declared", "A challenge", steps=steps, rulings=["FB-15"])
    return _go_on(result, conflict._replace(targets=inputs[TARGETS]), table)[0]


def _concede(inputs: Values, dice: Dice, table: Table) -> Result:
    conflict, leaving = _current(table), inputs[CONCEDING]
    if not leaving:
        raise CONCEDING.error("tick one character or more.")
    agreed = len(leaving) == len(conflict.left)
    headline = f"{names(leaving, table)} {'concedes' if len(leaving) == 1 else 'concede'}"
    steps = ["Work out the terms between you. No die shrinks."]
    result = Result("conceded", "Concession", headline, steps, rulings=[] if agreed else ["FB-17"])
    return _go_on(result, conflict.marked(leaving, out=True), without_momentum(leaving, table))[0]


def _who_is_left(inputs: Values, table: Table) -> Adaptation:
    conflict = move_on(load(table), table).conflict
    left = [Option(seat.who, table.sheet(seat.who).name) for seat in conflict.left]
    rivals = [option for option in left if option.id != conflict.challenger]
    return Adaptation(options={CONCEDING: left, TARGETS: rivals})


def _resume(inputs: Values, dice: Dice, table: Table) -> Result:
    conflict = load(table)
    if not conflict.seats:
        steps = ["Start one with “A whole conflict”."]
        return Result("resumed", "The conflict", "No conflict is under way", steps)
    return _go_on(Result("resumed", f"Round {conflict.round}"), conflict, table)[0]


_LEADS = (
    Outcome("you", "The first listed challenges"),
    Outcome("foe", "Another challenges"),
    Outcome("tie", "Both dice tie"),
)

CONFLICT_ACTIONS = (
    Action(
        "conflict",
        "A whole conflict",
        lambda inputs, dice, table: _openings(*_new_conflict(inputs, table), dice),
        (FIGHTERS, FROM_ROUND),
        _LEADS,
        "conflict#opening",
        button="Start",
        odds=lambda inputs, table: _openings_odds(*_new_conflict(inputs, table)),
    ),
    Action(
        "next-openings",
        "The conflict's next openings",
        lambda inputs, dice, table: _openings(*_same_conflict(inputs, table), dice),
        (FIGHTERS,),
        _LEADS,
        "conflict#opening",
        odds=lambda inputs, table: _openings_odds(*_same_conflict(inputs, table)),
        tracker=True,
    ),
    Action(
        "declare",
        "Challenge several characters",
        _declare,
        (TARGETS,),
        (Outcome("declared", "Challenged"),),
        "conflict#challenge",
        button="Challenge",
        adapt=_who_is_left,
        throws=False,
        tracker=True,
    ),
    Action(
        "answer",
        "Respond in the conflict",
        _answer,
        (RESPONDER, USING, SHRINK),
        BANDS,
        "conflict#bands",
        adapt=_responder_forms,
        odds=_answer_odds,
        tracker=True,
    ),
    Action(
        "concede",
        "Concede",
        _concede,
        (CONCEDING,),
        (Outcome("conceded", "Conceded"),),
        "conflict#ending",
        button="Concede",
        adapt=_who_is_left,
        throws=False,
        tracker=True,
    ),
    Action(
        "resume",
        "Where were we?",
        _resume,
        (),
        (Outcome("resumed", "The conflict so far"),),
        "conflict#rounds",
        button="Resume",
        throws=False,
        tracker=True,
    ),
)
