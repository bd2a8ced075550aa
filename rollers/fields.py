"""Fields: each input of an action, and each box on a sheet, declared once.

Forms, command-line inputs, validation and saved files all derive from these. A field is also the
typed key to its own value: `inputs[POOL]` is an `int` because `POOL` is a `Number`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypedDict, TypeVar, Unpack, cast

from rollers.words import InputError, integer, listed, number, quoted, slug, split, unknown

T = TypeVar("T")
Json = Any

_YES = ("yes", "y", "true", "on", "1")
_NO = ("no", "n", "false", "off", "0")


class Option(NamedTuple):
    """One choice: a permanent id and a label that may change."""

    id: str
    label: str


class Traits(TypedDict, total=False):
    """What any field may say about itself.

    hint: a few words under the label.
    place: "main" is always in view and "more" is folded away. "later" is not drawn: an offer sets
        it after the roll or, on a sheet, the rules keep it.
    required: the command line must give it. Forms still start from the default.
    secret: Hide leaves it out.
    keeps: it says what is being rolled, so a form still shows it for the next roll. All else lasts
        one roll. By default, a field in view keeps if it is required, a die or a sheet.
    local: on the table's own sheet, it is one phone's count, such as a GM's pool. So it is no
        drift where another phone's differs.
    """

    hint: str
    place: Literal["main", "more", "later"]
    required: bool
    secret: bool
    keeps: bool
    local: bool


class Field(Generic[T]):
    """A named value that can be read from typed text or from JSON."""

    def __init__(self, name: str, label: str, default: T, **traits: Unpack[Traits]) -> None:
        self.name = name
        self.label = label
        self.default = default
        self.hint = traits.get("hint", "")
        self.place = traits.get("place", "main")
        self.required = traits.get("required", False)
        self.secret = traits.get("secret", False)
        self.local = traits.get("local", False)
        names_the_roll = self.required or isinstance(self, Die | Who)
        self.keeps = self.place == "main" and traits.get("keeps", names_the_roll)

    def accepts(self) -> str:
        """What may be typed, to follow the word "takes"."""
        raise NotImplementedError

    def read(self, raw: Json) -> T:
        """The value that `raw` spells. Raises InputError if it spells none."""
        raise NotImplementedError

    def write(self, value: T) -> Json:
        """The JSON that `read` turns back into `value`."""
        return value

    def show(self, value: T) -> str:
        """The value in a player's words."""
        return str(value)

    def error(self, message: str) -> InputError:
        """An error that names this field and lets a form point at it."""
        named = self.label if self.label.lower() == self.name else f"{self.label} ({self.name})"
        return InputError(f"{named}: {message}", self.name)

    @property
    def demand(self) -> str:
        """How any refusal of a value begins, here and on the page."""
        return f"takes {self.accepts()}."

    def _refusal(self, raw: Json) -> InputError:
        instead = "It cannot be empty" if _blank(raw) else f"It cannot be {quoted(raw)}"
        return self.error(f"{self.demand} {instead}.")


class Number(Field[int]):
    """A whole number within limits. `names` may stand for numbers, such as "routine" for 9.

    plus: on a sheet, the action that its + button starts, with that sheet as the one who acts.
    """

    def __init__(
        self,
        name: str,
        label: str,
        default: int = 0,
        *,
        low: int,
        high: int,
        names: Mapping[str, int] | None = None,
        plus: str = "",
        **traits: Unpack[Traits],
    ) -> None:
        super().__init__(name, label, default, **traits)
        self.low, self.high, self.names, self.plus = low, high, names or {}, plus

    def accepts(self) -> str:
        span = f"a whole number from {number(self.low)} to {number(self.high)}"
        return f"{span}, or {listed(self.names, 'or')}" if self.names else span

    def read(self, raw: Json) -> int:
        named = (value for name, value in self.names.items() if slug(name) == slug(str(raw)))
        value = next(named, integer(raw))
        if value is None or not self.low <= value <= self.high:
            raise self._refusal(raw)
        return value

    def show(self, value: int) -> str:
        return number(value)

    def within(self, value: int) -> int:
        """The nearest value that this field can hold."""
        return max(self.low, min(self.high, value))


class MaybeNumber(Field[int | None]):
    """A number that may be left empty."""

    def __init__(
        self, name: str, label: str, *, low: int, high: int, **traits: Unpack[Traits]
    ) -> None:
        super().__init__(name, label, None, **traits)
        self.number = Number(name, label, low, low=low, high=high)

    def accepts(self) -> str:
        return self.number.accepts()

    def read(self, raw: Json) -> int | None:
        return None if _blank(raw) else self.number.read(raw)

    def show(self, value: int | None) -> str:
        return "none" if value is None else number(value)


class Die(Field[int]):
    """A die, held as its number of sides. A size of 0 means no die."""

    def __init__(
        self, name: str, label: str, default: int, *, sizes: Sequence[int], **traits: Unpack[Traits]
    ) -> None:
        super().__init__(name, label, default, **traits)
        self.sizes = sizes

    def accepts(self) -> str:
        return listed(map(self.show, self.sizes), "or")

    def read(self, raw: Json) -> int:
        text = "" if raw is None else str(raw).lower().strip()
        sides = 0 if text in ("", "none") else integer(text.removeprefix("1d").removeprefix("d"))
        if sides is None or sides not in self.sizes:
            raise self._refusal(raw)
        return sides

    def write(self, value: int) -> Json:
        return self.show(value)

    def show(self, value: int) -> str:
        return f"d{value}" if value else "none"


class Switch(Field[bool]):
    """Yes or no."""

    def __init__(
        self, name: str, label: str, default: bool = False, **traits: Unpack[Traits]
    ) -> None:
        super().__init__(name, label, default, **traits)

    def accepts(self) -> str:
        return "yes or no"

    def read(self, raw: Json) -> bool:
        word = str(raw).strip().lower()
        if word not in _YES + _NO:
            raise self._refusal(raw)
        return word in _YES

    def show(self, value: bool) -> str:
        return "yes" if value else "no"


class Text(Field[str]):
    """Free text, kept as typed. `lines` above 1 draws a larger box."""

    LONGEST = 10_000

    def __init__(
        self, name: str, label: str, default: str = "", *, lines: int = 1, **traits: Unpack[Traits]
    ) -> None:
        super().__init__(name, label, default, **traits)
        self.lines = lines

    def accepts(self) -> str:
        return f"text of up to {self.LONGEST:,} characters"

    def read(self, raw: Json) -> str:
        if isinstance(raw, list | dict) or len(str(raw)) > self.LONGEST:
            raise self._refusal(raw)
        return "" if raw is None else str(raw)


class Pick(Field[str]):
    """One option's id. An option with the id "" makes the pick optional.

    Without `options`, the action's `adapt` supplies them, and the form hides an empty list.
    """

    def __init__(
        self,
        name: str,
        label: str,
        options: Sequence[Option] = (),
        default: str | None = None,
        **traits: Unpack[Traits],
    ) -> None:
        first = options[0].id if options else ""
        super().__init__(name, label, first if default is None else default, **traits)
        self.options = options

    def accepts(self) -> str:
        return listed((each.id for each in self.options if each.id), "or") or "an offered choice"

    def read(self, raw: Json) -> str:
        text = "" if raw is None else str(raw)
        return choose(self, text, self.options) if self.options else text

    def show(self, value: str) -> str:
        return next((each.label for each in self.options if each.id == value), value or "none")


class Picks(Field[tuple[str, ...]]):
    """Any number of options, drawn as toggles. `options` works as it does for `Pick`."""

    def __init__(
        self, name: str, label: str, options: Sequence[Option] = (), **traits: Unpack[Traits]
    ) -> None:
        super().__init__(name, label, (), **traits)
        self.options = options
        self._one = Pick(name, label, options)

    def accepts(self) -> str:
        return f"any of these, with commas between: {self._one.accepts()}"

    def read(self, raw: Json) -> tuple[str, ...]:
        if isinstance(raw, str):
            raw = [item.strip() for item in raw.replace(";", ",").split(",") if item.strip()]
        if not isinstance(raw, list | tuple):
            raise self._refusal(raw)
        return tuple(dict.fromkeys(map(self._one.read, raw)))

    def write(self, value: tuple[str, ...]) -> Json:
        return list(value)

    def show(self, value: tuple[str, ...]) -> str:
        return ", ".join(map(self._one.show, value)) or "none"


class Who(Text):
    """The id of a sheet of one of `kinds`, or "" for nobody. `Table.sheet` finds the sheet.

    nobody: the label of the empty choice; None forces a choice.
    examples: whether the odds lab lists the game's example sheets. A table never does.

    `rollers.sides.Role` adds the rules of who may take a part, and gives a `Side`.
    """

    def __init__(
        self,
        name: str,
        label: str,
        default: str = "",
        *,
        kinds: Sequence[str],
        nobody: str | None = "Nobody",
        examples: bool = True,
        **traits: Unpack[Traits],
    ) -> None:
        super().__init__(name, label, default, **traits)
        self.kinds, self.nobody, self.examples = kinds, nobody, examples
        self.acts, self.eager = name == "who", nobody is None

    def accepts(self) -> str:
        return "the name of a sheet"


class Values:
    """Values by their field. A field that is absent has its default."""

    def __init__(self, values: Mapping[Field[Any], Any] | None = None) -> None:
        self._values = {field.name: value for field, value in (values or {}).items()}

    def __getitem__(self, field: Field[T]) -> T:
        return cast(T, self._values.get(field.name, field.default))

    def __contains__(self, field: Field[Any]) -> bool:
        return field.name in self._values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Values) and self._values == other._values

    def __repr__(self) -> str:
        return f"Values({self._values})"

    def changed(self, values: Mapping[Field[Any], Any]) -> "Values":
        """A copy with some values replaced."""
        copy = Values(values)
        copy._values = self._values | copy._values
        return copy

    def written(self, fields: Iterable[Field[Any]]) -> dict[str, Json]:
        """These values as JSON, by field name."""
        return {field.name: field.write(self[field]) for field in fields}


ROW_ID = Text("row-id", "Row")
"""A row's permanent id. One that was never given an id is known by the place where it started."""


class Rows(Field[tuple[Values, ...]]):
    """A list whose rows each hold `columns`. `noun` names one row, as in "Add a Style".

    Typed as text, rows are split by ";" and hold their columns in order, split by ":".
    """

    def __init__(
        self,
        name: str,
        label: str,
        columns: Sequence[Field[Any]],
        default: tuple[Values, ...] = (),
        *,
        noun: str,
        most: int = 200,
        **traits: Unpack[Traits],
    ) -> None:
        super().__init__(name, label, default, **traits)
        self.columns, self.noun, self.most = columns, noun, most

    def accepts(self) -> str:
        shape = ":".join(column.name for column in self.columns)
        return f"a list of up to {self.most} rows, each {shape}, with ; between rows"

    def read(self, raw: Json) -> tuple[Values, ...]:
        if isinstance(raw, str):
            raw = [self._typed_row(row) for row in raw.split(";") if row.strip()]
        if not isinstance(raw, list | tuple) or len(raw) > self.most:
            raise self._refusal(raw)
        rows: dict[str, Values] = {}
        for place, each in enumerate(raw, 1):
            row = self._row(each, place)
            key = row[ROW_ID] or str(place)
            while key in rows:
                key += "-again"
            rows[key] = row.changed({ROW_ID: key})
        return tuple(rows.values())

    def write(self, value: tuple[Values, ...]) -> Json:
        return [
            row.written(
                self.columns if row[ROW_ID] in ("", str(place)) else (*self.columns, ROW_ID)
            )
            for place, row in enumerate(value, 1)
        ]

    def show(self, value: tuple[Values, ...]) -> str:
        return str(len(value))

    def _typed_row(self, text: str) -> dict[str, str]:
        cells = [cell.strip() for cell in text.split(":")]
        if len(cells) > len(self.columns):
            raise self._refusal(text)
        return {each.name: cell for each, cell in zip(self.columns, cells, strict=False) if cell}

    def _row(self, raw: Json, place: int) -> Values:
        if not isinstance(raw, dict):
            raise self._refusal(raw)
        try:
            return read_values((*self.columns, ROW_ID), raw)
        except InputError as error:
            raise self.error(f"row {place}, {error}") from None


def read_values(fields: Iterable[Field[Any]], raw: Mapping[str, Json]) -> Values:
    """Read every field from JSON. Keys that no field knows are left alone."""
    return Values(
        {each: each.read(raw[each.name]) if each.name in raw else each.default for each in fields}
    )


def choose(field: Field[Any], typed: str, options: Sequence[Option]) -> str:
    """The id of the option that `typed` names, by its id or its label."""
    if any(option.id == typed for option in options):
        return typed
    name = slug(typed)
    for option in options:
        if name in (slug(option.id), slug(option.label)):
            return option.id
    raise field.error(str(unknown("choice", typed, (each.id for each in options if each.id))))


def read_list(field: Field[T], text: str) -> list[T]:
    """Several values of one field, typed as a list, such as "d12, d6"."""
    return [field.read(item) for item in split(text)]


def _blank(raw: Json) -> bool:
    return raw is None or not str(raw).strip()
