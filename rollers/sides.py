"""Who takes part in a roll: a sheet on this phone, a voice from another, or bare numbers."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Unpack

from rollers.dice import Dice
from rollers.fields import Field, Option, Rows, Traits, Values, Who
from rollers.sheets import NAME, VOICE, Sheet, Table
from rollers.words import InputError, isolated, listed

OTHER_HAND = "other"
"""Whose dice they are when an opponent has neither a sheet nor a name."""


class Side(NamedTuple):
    """Somebody in a roll. Without a sheet, their numbers are inputs and their changes only told.

    id: the sheet's id, a voice such as "@Ada", or "" for bare numbers.
    hand: whose dice these are. Draws that were undone wait for the same hand.
    """

    id: str
    name: str
    sheet: Sheet | None
    hand: str

    def throw(self, dice: Dice, sides: int, label: str | None = None) -> int:
        """Throw one of this side's dice. By default its name labels the die."""
        return dice.throw(sides, self.name if label is None else label, hand=self.hand)

    def pool(self, dice: Dice, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        return dice.pool(count, sides, label, hand=self.hand)


def side(key: str, table: Table, stand_in: str, *, acts: bool = False) -> Side:
    """The side that a `Who`'s value names. `stand_in` names one that has no name of its own."""
    sheet = table.maybe(key)
    if sheet:
        return Side(sheet.id, sheet.name, sheet, sheet.id)
    name = isolated(key.removeprefix(VOICE).strip())
    return Side(key, name or stand_in, None, key if name else "" if acts else OTHER_HAND)


def _open_to_all(sheet: Sheet, inputs: Values, table: Table) -> str:
    return ""


class Role(Who):
    """A part in an action, and who may take it. It can stand in a row.

    stand_in: what results call a side that has no name.
    bars: why a sheet cannot take the part now, or "". Such a sheet is not on the list.
    acts: it starts as whom this phone plays. By default, that is so of the field named "who".
    eager: failing that, it starts as the first sheet that can, as a forced choice does.
    voice: the label of a choice for somebody on another phone, where `nobody` means no one at all.
    """

    def __init__(
        self,
        name: str,
        label: str,
        default: str = "",
        *,
        kinds: Sequence[str],
        nobody: str | None = "Someone else",
        stand_in: str = "Somebody",
        bars: Callable[[Sheet, Values, Table], str] = _open_to_all,
        acts: bool | None = None,
        eager: bool = False,
        voice: str = "",
        **traits: Unpack[Traits],
    ) -> None:
        super().__init__(name, label, default, kinds=kinds, nobody=nobody, **traits)
        self.stand_in, self.bars, self.voice = stand_in, bars, voice
        self.acts = self.acts if acts is None else acts
        self.eager = self.eager or eager

    def side(self, inputs: Values, table: Table, stand_in: str = "") -> Side:
        """Who has this part in `inputs`, which may be one row."""
        return side(inputs[self], table, stand_in or self.stand_in, acts=self.acts)


def need_distinct(field: Field[Any], *sides: Side) -> None:
    """Refuse, at `field`, a roll in which somebody stands twice."""
    for place, one in enumerate(sides):
        if one.id not in ("", VOICE) and any(one.id == each.id for each in sides[:place]):
            raise field.error(f"{one.name} cannot take part twice. Choose somebody else.")


def actor_of(fields: Sequence[Field[Any]]) -> Who | None:
    """The field that says who acts, if there is one."""
    return next((each for each in fields if isinstance(each, Who) and each.acts), None)


def candidates(field: Who, chosen: str, inputs: Values, table: Table) -> list[Option]:
    """The list that a form shows. It always holds `chosen`."""
    # To whoever chooses, a voice with no name is just somebody else.
    unnamed = VOICE if chosen == VOICE and isinstance(field, Role) and not field.voice else ""
    options = [] if field.nobody is None else [Option(unnamed, field.nobody)]
    options += [Option(each.id, each.name) for each in _able(field, inputs, table)]
    if table.sitting.examples and field.examples:
        listed_ids = {option.id for option in options}
        options += [
            Option(key, values[NAME])
            for kind in field.kinds
            for key, values in table.kinds[kind].examples.items()
            if key not in listed_ids
        ]
    heard = not field.acts or chosen.startswith(VOICE)
    if isinstance(field, Role) and field.nobody is not None and heard:
        options += [Option(each, each.removeprefix(VOICE)) for each in table.voices]
    if isinstance(field, Role) and field.voice:
        options.append(Option(VOICE, field.voice))
    if all(option.id != chosen for option in options):
        options.append(Option(chosen, side(chosen, table, "Nobody").name))
    return options


def cast(
    fields: Sequence[Field[Any]], given: dict[Field[Any], Any], table: Table, *, forgiving: bool
) -> dict[Field[Any], Any]:
    """`given`, with everyone that it names checked, and the other parts filled from the table.

    `forgiving` passes over a sheet that is gone or barred, as a form does.
    """
    parts = dict(given)
    for field in fields:
        if isinstance(field, Who) and parts.get(field):
            try:
                parts[field] = _identified(field, parts[field], table)
            except InputError:
                if table.sitting.examples or not forgiving:
                    raise
                del parts[field]
    for field in fields:
        if isinstance(field, Who):
            reason = _bar(field, table.maybe(parts.get(field, "")), Values(parts), table)
            if reason and not forgiving:
                raise field.error(reason)
            if reason or field not in parts:
                taken = [value for each, value in parts.items() if isinstance(each, Who)]
                parts.pop(field, None)
                if first := _first_choice(field, field.default, taken, Values(parts), table):
                    parts[field] = first
                elif field.default:
                    parts[field] = ""
        elif isinstance(field, Rows) and any(isinstance(each, Who) for each in field.columns):
            if field.name in {each.name for each in given}:
                parts[field] = _checked_rows(field, Values(parts), table, forgiving)
            else:
                parts[field] = _first_rows(field, Values(parts), table)
    return parts


def _identified(field: Who, key: str, table: Table) -> str:
    if key.startswith(VOICE) and field.nobody is not None:
        return key
    try:
        sheet = table.sheet(key)
    except InputError as error:
        raise field.error(str(error)) from None
    if sheet.kind not in field.kinds:
        raise field.error(f"takes a sheet of kind {listed(field.kinds, 'or')}, not {sheet.kind}.")
    return sheet.id


def _bar(field: Who, sheet: Sheet | None, inputs: Values, table: Table) -> str:
    return field.bars(sheet, inputs, table) if sheet and isinstance(field, Role) else ""


def _able(field: Who, inputs: Values, table: Table) -> list[Sheet]:
    return [each for each in table.each(*field.kinds) if not _bar(field, each, inputs, table)]


def _first_choice(
    field: Who, example: str, taken: Sequence[str], inputs: Values, table: Table
) -> str:
    """The seat, or else a sheet of the party. Only the command falls back on an example."""

    def free(sheet: Sheet) -> bool:
        fits = sheet.kind in field.kinds and sheet.id not in taken
        return fits and not _bar(field, sheet, inputs, table)

    for key in table.sitting.seat if field.acts else ():
        if not key and not field.eager:
            return ""
        if table.holds(key) and free(table.sheet(key)):
            return key
    party = table.each(*field.kinds) if field.eager or example else ()
    fallback = example if table.sitting.examples else ""
    return next((each.id for each in party if free(each)), fallback)


def _checked_rows(field: Rows, inputs: Values, table: Table, forgiving: bool) -> tuple[Values, ...]:
    rows = []
    for place, row in enumerate(inputs[field], 1):
        for column in field.columns:
            if isinstance(column, Who) and row[column]:
                try:
                    row = row.changed({column: _identified(column, row[column], table)})
                    if reason := _bar(column, table.maybe(row[column]), inputs, table):
                        raise column.error(reason)
                except InputError as error:
                    if table.sitting.examples or not forgiving:
                        raise field.error(f"row {place}, {error}") from None
                    row = row.changed({column: ""})
        rows.append(row)
    return tuple(rows)


def _first_rows(field: Rows, inputs: Values, table: Table) -> tuple[Values, ...]:
    rows: list[Values] = []
    taken: list[str] = []
    for row in field.default:
        for column in field.columns:
            if isinstance(column, Who):
                taken.append(_first_choice(column, row[column], taken, inputs, table))
                row = row.changed({column: taken[-1]})
        rows.append(row)
    return tuple(rows)
