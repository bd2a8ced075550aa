"""Plays an author's rules before they are shipped, so that the author meets a fault first.

It tries each input alone at its limits, each choice of a script, the practice and a seeded
evening. It cannot try every combination.
"""

import random
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from unittest.mock import patch

from build_tools.catalog import Book
from build_tools.errors import BuildError, blaming, last_in_a_game
from build_tools.publishing.answering import play_on
from build_tools.publishing.declared import check_result, check_screen, checking_changes
from build_tools.publishing.practice import play_practice
from build_tools.runtime import rehearsal
from rollers import bridge, engine
from rollers.chances import EndlessOdds, TooManyFaces, weigh
from rollers.dice import Dice
from rollers.fields import Die, Field, Json, MaybeNumber, Number, Pick, Switch, Values, Who
from rollers.frame import stopped
from rollers.frame.drafts import makers_of
from rollers.lab.questions import MOST_THROWS
from rollers.model import Action, Game
from rollers.pieces import Seat, SeatKind
from rollers.sheets import TABLE, VOICE, Sitting
from rollers.words import InputError, listed, quoted

# For one roll, or one set of odds. A phone is several times slower still.
PATIENCE_SECONDS = 30
_ROLLS = 40
_MOST_DICE = 10_000
_AWAY = f"{VOICE}Ada"


@checking_changes()
@patch.object(stopped, "OUTGROWN", ())
def try_rules(books: Sequence[Book]) -> None:
    """Raise BuildError, with the author's file and line, for the first fault found."""
    for book in (each for each in books if each.has_table):
        for action in book.game.actions:
            place = book.where(action.id, "action")
            for inputs in _inputs(book.game, action):
                typed = " ".join(f"{name}={value}" for name, value in inputs.items())
                command = f"tableside roll {book.game.id} {action.id} {typed}".strip()
                answers: list[str] = []
                context = partial(_context, command, answers)
                _watch(partial(_roll, book.game, action, inputs, answers), place, context)
                _watch(partial(_weigh, book.game, action, inputs), place, context)
        for seat in book.game.seats:
            _watch(partial(_sit, book.game, seat), book.where(seat.id, "seatkind"))
        if practice := book.reference.practice:
            _watch(
                partial(play_practice, book.game, practice), book.where(practice.title, "practice")
            )
        place, requests = book.where(book.game.id, "game"), rehearsal.game(book.game.id)
        _watch(partial(_make_up, book.game), place)
        # Writing each request plays the evening on, so that runs the rules too.
        while _watch(partial(_answer_next, requests), place):
            pass


def _inputs(game: Game, action: Action) -> Iterator[dict[str, Json]]:
    needed = Values().written(field for field in action.fields if field.required)
    yield needed
    for field in action.fields:
        for value in _limits(game, field):
            if value != field.default:
                yield needed | {field.name: field.write(value)}
    if action.scripted:
        yield from (needed | cast for cast in _casts(game, action))


def _casts(game: Game, action: Action) -> Iterator[dict[str, Json]]:
    """A sheet in every part, then each part in turn on another phone."""
    parts = [field for field in action.fields if isinstance(field, Who)]
    cast: dict[str, Json] = {}
    for part in parts:
        cast[part.name] = next((key for key in _limits(game, part) if key not in cast.values()), "")
    yield cast
    yield from (cast | {part.name: _AWAY} for part in parts if part.nobody is not None)


def _context(command: str, answers: Sequence[str]) -> str:
    away = f", with {_AWAY} on another phone" if _AWAY in command else ""
    after = f", after answering {listed(map(quoted, answers))}" if answers else ""
    return f" (in {command}{away}{after})"


def _limits(game: Game, field: Field[Any]) -> Sequence[object]:
    match field:
        case Number() as number:
            return [number.low, number.high]
        case MaybeNumber():
            return [field.number.low, field.number.high]
        case Die():
            return field.sizes
        case Switch():
            return [True, False]
        case Pick():
            return [option.id for option in field.options]
        case Who():
            return [key for kind in game.sheets if kind.id in field.kinds for key in kind.examples]
    return []


def _roll(game: Game, action: Action, inputs: dict[str, Json], answers: list[str]) -> None:
    """`answers` holds those of the roll under way, to be named if it fails."""
    luck, tried = random.Random(0), Counter[tuple[str, str]]()

    def new_dice() -> Dice:
        def below(sides: int) -> int:
            if len(dice.thrown) >= _MOST_DICE:
                raise RuntimeError(f"this roll has thrown {_MOST_DICE:,} dice, and may never end")
            return luck.randrange(sides)

        dice = Dice(below=below)
        return dice

    checked = action._replace(rule=lambda *given: check_result(game, action, action.rule(*given)))
    table = engine.set_table(game).at(Sitting(examples=_AWAY not in inputs.values()))
    for _ in range(_ROLLS if (action.throws or action.scripted) and not action.slow else 1):
        with suppress(InputError):
            rolled = engine.roll(checked, inputs, new_dice(), table)
            play_on(game, rolled, table, new_dice, tried, answers)
        answers.clear()


def _weigh(game: Game, action: Action, raw: dict[str, Json]) -> None:
    if not (action.throws and action.has_odds):
        return
    table = engine.set_table(game)

    def outcome(dice: Dice) -> str:
        return check_result(game, action, action.rule(inputs, dice, table)).outcome

    try:
        inputs = engine.read_inputs(action, raw, table)[0]
        action.odds(inputs, table) if action.odds else weigh(outcome, MOST_THROWS)
    except EndlessOdds:
        raise
    except TooManyFaces:
        raise InputError(
            f"These odds take over {MOST_THROWS:,} sets of faces, too many for a phone. "
            "Throw like dice as one pool, or give the action has_odds=False or an odds= method."
        ) from None
    except InputError:
        # The rule may refuse these inputs, and then there are no odds to find.
        return


def _sit(game: Game, seat: SeatKind) -> None:
    table = engine.set_table(game)
    if seat.kind not in table.kinds:
        raise ValueError(f"this seat's kind of sheet, “{seat.kind}”, is not in the Game's sheets")
    for key in [TABLE] if seat.kind == TABLE else table.kinds[seat.kind].examples:
        check_screen(game, seat.screen(Seat(table.sheet(key), table, {})))


def _make_up(game: Game) -> None:
    if any(kind.id != TABLE for kind in game.sheets):
        makers, dice = makers_of(game), Dice(below=random.Random(0).randrange)
        for _ in range(_ROLLS):
            makers.character.make(dice)


def _answer_next(requests: Iterator[rehearsal.Question]) -> bool:
    request = next(requests, None)
    return bool(request and bridge.answer(*request))


def _watch(work: Callable[[], object], place: str, context: Callable[[], str] = str) -> object:
    """Run `work` on a thread of its own, which can be asked where it is stuck."""
    ended: list[object] = []

    def run() -> None:
        try:
            with blaming(place):
                ended.append(work())
        except BuildError as error:
            ended.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(PATIENCE_SECONDS)
    if frame := None if ended else sys._current_frames().get(thread.ident or 0):
        stuck = last_in_a_game(traceback.extract_stack(frame)) or place
        raise BuildError(
            f"{stuck}: this has run for {PATIENCE_SECONDS} seconds, and may never end{context()}"
        )
    if isinstance(ended[0], BuildError):
        raise BuildError(f"{ended[0]}{context()}") from ended[0]
    return ended[0]
