"""Checks that what a rule or a screen names is something that its game declares.

In play most of these slips are silent: a chip is hidden, a chance reads 0%, a change is dropped.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from rollers import engine
from rollers.fields import Field
from rollers.frame.drafts import makers_of
from rollers.model import WAITING, Action, Game, Offer, Result
from rollers.pieces import Add, Make, Menu, Screen, Start
from rollers.sheets import Sheet, Table
from rollers.words import InputError, listed


def check_result(game: Game, action: Action, result: object) -> Result:
    if not isinstance(result, Result):
        raise TypeError(f"its rule must return a Result, and returned {type(result).__name__}")
    stops = result.progress and result.progress.stop
    outcomes = [*action.outcomes, *action.later_outcomes, *[WAITING] * bool(stops)]
    _declared("its rule names the outcome", [result.outcome], _ids(outcomes))
    _declared("its rule names the ruling", result.rulings, _ids(game.rulings))
    for offer in result.offers:
        if result.progress and offer.owed and not offer.action:
            raise ValueError(f"a script cannot owe “{offer.label}” with no action. Use `picks`.")
        _check_start(game, offer._replace(action=offer.action or action.id))
    for choice in (each.choice for each in stops.choices) if stops else ():
        if choice.same_as:
            _check_start(game, Start(choice.label, *choice.same_as))
    return result


def check_screen(game: Game, screen: Screen) -> None:
    rows = [screen.meters, screen.next, screen.board, *(row.pieces for row in screen.rows)]
    taps = [piece.tap for row in rows for piece in row]
    in_menus = (start for tap in taps if isinstance(tap, Menu) for start in tap.starts)
    for tap in (screen.go, *screen.more, *taps, *in_menus):
        match tap:
            case Start():
                _check_start(game, tap)
            case Add(kind):
                _declared("its screen adds the kind of sheet", [kind], _ids(game.sheets))
            case Make(idea):
                _declared("its screen makes the idea", [idea], _ids(makers_of(game).ideas))
    outcomes = engine.find_action(game, screen.go.action).outcomes
    _declared("its screen's wins name the outcome", screen.wins, _ids(outcomes))


@contextmanager
def checking_changes() -> Iterator[None]:
    """Refuse a change that no sheet could keep, while the rule's own line is still on the stack."""
    unchecked = Table.change

    def change(table: Table, sheet: Sheet, values: Mapping[Field[Any], Any]) -> Table:
        kept = [field.name for field in table.fields_of(sheet.kind)]
        for field, value in values.items():
            if field.name not in kept:
                raise ValueError(
                    f"a sheet of kind “{sheet.kind}” has no field “{field.name}”. "
                    "List the field in its SheetKind, and that in the Game's sheets."
                )
            try:
                field.read(field.write(value))
            except InputError as error:
                raise ValueError(f"this change does not fit the sheet. {error}") from None
        return unchecked(table, sheet, values)

    with patch.object(Table, "change", change):
        yield


def _check_start(game: Game, start: Offer | Start) -> None:
    _declared(f"“{start.label}” names the action", [start.action], _ids(game.actions))
    fields = engine.find_action(game, start.action).fields
    _declared(
        f"“{start.label}” gives the action “{start.action}” the field",
        [field.name for field in (*start.sets, *start.asks)],
        [field.name for field in fields],
    )


def _declared(what: str, used: Iterable[str], known: list[str]) -> None:
    for name in used:
        if name not in known:
            raise ValueError(f"{what} “{name}”. Declared: {listed(known) if known else 'none'}")


def _ids(declared: Iterable[Any]) -> list[str]:
    return [each.id for each in declared]
