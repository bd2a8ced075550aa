"""Sheets, and the table that holds them while a rule runs."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from rollers.fields import ROW_ID, Field, Json, Number, Picks, Rows, Text, Values, read_values
from rollers.questions import Cue
from rollers.words import InputError, isolated, quoted, slug

T = TypeVar("T")
Record = Mapping[str, Json]

TABLE = "table"
"""The id, and the kind, of the one sheet that the whole table shares."""

NAME = Text("name", "Name")
"""Reads any sheet's name. A game may declare its own field "name", with another label."""

VOICE = "@"
"""What starts the name of somebody whose sheet is on another phone, as in "@Ada"."""

READINGS = Picks("readings", "Other readings", place="later")
COMPANY = Picks("company", "On other phones", place="later")
"""The names of those at the table whose sheets are elsewhere."""
PLACE, PLAN, RECAP = "evening-place", "evening-plan", "evening-recap"
"""The keys under which the table's own sheet keeps its evening. No rule reads them."""
_UNNAMED = "Unnamed"


class Sheet(NamedTuple):
    """A character, a creature, or the table's shared trackers.

    twin: 2 for the second sheet of the table to have its name, and so on.
    """

    id: str
    kind: str
    values: Values
    twin: int = 1

    @property
    def name(self) -> str:
        name = isolated(self.values[NAME].strip()) or (
            "The table" if self.id == TABLE else _UNNAMED
        )
        return f"{name} ({self.twin})" if self.twin > 1 else name

    def get(self, field: Field[T]) -> T:
        return self.values[field]


def _nothing(sheet: Sheet, table: "Table") -> Sequence[str]:
    return ()


def _just_go(sheet: Sheet, table: "Table") -> "Table":
    return table


class SheetKind(NamedTuple):
    """One kind of sheet. Fields placed "main" are the counters that stay in view during play.

    examples: ready-made sheets by permanent id. New sheets start from copies of them.
    check: the creation rules that a sheet breaks, each explained. They warn and never refuse.
    describe: short lines worked out from the sheet, such as its state or what it can lift.
    leave: the table once a sheet that is being deleted has left whatever it was part of.
    """

    id: str
    label: str
    fields: Sequence[Field[Any]]
    examples: Mapping[str, Values] = {}
    check: Callable[[Sheet, "Table"], Sequence[str]] = _nothing
    describe: Callable[[Sheet, "Table"], Sequence[str]] = _nothing
    leave: Callable[[Sheet, "Table"], "Table"] = _just_go


_PLAIN_TABLE = SheetKind(TABLE, "The table", ())


class Sitting(NamedTuple):
    """What a rule may know of the table besides its sheets.

    seat: the sheets that this phone plays, the latest first.
    owed: the ids of the actions that owed steps lead to, or that have stopped for an answer.
    stamp: the id of the command being run. New rows take theirs from it.
    examples: examples may stand in for sheets, as they do on the command line.
    screen: the seat whose play screen sent the command, or "" for a rules page.
    cue: where a script starts from.
    """

    seat: Sequence[str] = ()
    owed: Collection[str] = ()
    stamp: str = ""
    examples: bool = True
    screen: str = ""
    cue: Cue = Cue()


class FixedRecord(dict[str, Json]):
    """A record that will never change, so its values are read only once."""

    read: tuple[SheetKind, Values] | None = None


class Change(NamedTuple):
    """One value on one sheet, before and after. With no `key`, they are whole records.

    shown: the same change as the log tells it, or None if a player would see no difference.
    """

    sheet: str
    key: str | None
    before: Json
    after: Json
    shown: Mapping[str, Json] | None

    @property
    def words(self) -> str:
        return "{sheet}: {field} {before} → {after}".format_map(self.shown) if self.shown else ""


class Table:
    """One game's sheets and chosen readings. It never changes: `change` returns a new table."""

    def __init__(
        self,
        kinds: Sequence[SheetKind] = (),
        records: Mapping[str, Record] | None = None,
        edits: Mapping[str, Sheet] | None = None,
        *,
        sitting: Sitting | None = None,
    ) -> None:
        self.sitting = sitting or Sitting()
        self.kinds = {TABLE: _PLAIN_TABLE} | {kind.id: kind for kind in kinds}
        self._records = {} if records is None else records
        self._edits = edits or {}
        self._read: dict[str, Sheet] = {}
        self._twins: dict[str, int] = {}
        self.objections: dict[str, str] = {}

    @property
    def shared(self) -> Sheet:
        """The sheet of kind "table": the scene, the day, the GM's dice."""
        return self.sheet(TABLE)

    def reads_other(self, ruling: str) -> bool:
        """Whether this table takes the other reading of a ruling, such as "XY-1"."""
        return ruling in self.readings

    @property
    def readings(self) -> tuple[str, ...]:
        return self.shared.get(READINGS)

    def reading(self, readings: Sequence[str]) -> "Table":
        """This table, with just these other readings."""
        same = self.readings == tuple(readings)
        return self if same else self.change(self.shared, {READINGS: tuple(readings)})

    def sheet(self, key: str) -> Sheet:
        """A saved or example sheet, by its id or else its name."""
        if key in self._edits:
            return self._edits[key]
        if key not in self._read:
            self._read[key] = self._find(key)
        return self._edits.get(self._read[key].id, self._read[key])

    def maybe(self, key: str) -> Sheet | None:
        """The sheet that an optional `Who` names, if it names one on this phone."""
        return self.sheet(key) if self.holds(key) or key[:1] not in ("", VOICE) else None

    def holds(self, key: str) -> bool:
        """Whether a saved sheet has this id."""
        return key in self._records or key in self._edits

    @property
    def voices(self) -> list[str]:
        """Those on other phones, each as a `Who` names them."""
        return [VOICE + name for name in self.shared.get(COMPANY)]

    def owes(self, action: str) -> bool:
        """Whether a step that leads to this action is still owed."""
        return action in self.sitting.owed

    def party(self, *kinds: str) -> list[Sheet]:
        """The saved sheets of these kinds, oldest first. An example counts once it has changed."""
        return list(self.each(*kinds))

    def each(self, *kinds: str) -> Iterator[Sheet]:
        """The same sheets as `party`, read one at a time, for a rule that can stop early."""
        sheets = map(self.sheet, {**dict.fromkeys(self._records), **self._edits})
        return (sheet for sheet in sheets if sheet.kind in kinds)

    def change(self, sheet: Sheet, values: Mapping[Field[Any], Any]) -> "Table":
        """This table, with some of one sheet's values replaced."""
        current = self.sheet(sheet.id)
        stamped = {field: self._with_row_ids(field, value) for field, value in values.items()}
        table = self.at(self.sitting)
        table._edits = {
            **self._edits,
            sheet.id: current._replace(values=current.values.changed(stamped)),
        }
        return table

    def at(self, sitting: Sitting) -> "Table":
        """The same sheets, in another sitting."""
        table = Table(list(self.kinds.values()), self._records, self._edits, sitting=sitting)
        table._read, table._twins = self._read, self._twins
        return table

    def changes_from(self, earlier: "Table") -> list[Change]:
        """What storage must do to turn `earlier` into this table."""
        changes = []
        for sheet in self._edits.values():
            old, fields = earlier.sheet(sheet.id), self.fields_of(sheet.kind)
            own = [
                _change(old, sheet, field)
                for field in fields
                if field.write(old.get(field)) != field.write(sheet.get(field))
            ]
            if own and sheet.id not in self._records:
                record = {"kind": sheet.kind, "values": old.values.written(fields)}
                changes.append(Change(sheet.id, None, None, record, None))
            changes += own
        return changes

    def fields_of(self, kind: str) -> Sequence[Field[Any]]:
        """A kind's fields. The table's own sheet also keeps the readings and the company."""
        fields = self.kinds[kind].fields
        return (*fields, READINGS, COMPANY) if kind == TABLE else fields

    def _with_row_ids(self, field: Field[T], value: Any) -> Any:
        if not (isinstance(field, Rows) and field.place != "later" and self.sitting.stamp):
            return value
        return tuple(
            row if row[ROW_ID] else row.changed({ROW_ID: f"{self.sitting.stamp}-{place}"})
            for place, row in enumerate(value, 1)
        )

    def _twin(self, key: str) -> int:
        if not self._twins:
            seen: dict[str, int] = {}
            for each in self._records:
                if each != TABLE:
                    name = str(self._records[each]["values"].get("name") or "").strip() or _UNNAMED
                    self._twins[each] = seen[name] = seen.get(name, 0) + 1
        return self._twins[key]

    def _find(self, key: str) -> Sheet:
        if key in self._records:
            return self._from_record(key, self._records[key])
        if key == TABLE:
            return Sheet(TABLE, TABLE, Values())
        examples = [
            Sheet(example, kind.id, values)
            for kind in self.kinds.values()
            for example, values in kind.examples.items()
        ]
        for sheet in examples:
            if sheet.id == key:
                # Read as a saved sheet is, so that its rows have their ids.
                fields = self.fields_of(sheet.kind)
                values = read_values(fields, sheet.values.written(fields))
                # It goes by the name that it will have once a change saves it.
                names = [each["values"].get("name") for each in self._records.values()]
                return sheet._replace(values=values, twin=1 + names.count(sheet.name))
        for sheet in (*self.party(*self.kinds), *examples):
            if key and slug(key) in (slug(sheet.name), sheet.id):
                return self.sheet(sheet.id)
        if not key:
            raise InputError(
                "Choose a sheet first. If the list is empty, add one on the Table tab."
            )
        raise InputError(f"There is no sheet {quoted(key)}. It may have been deleted.")

    def _from_record(self, key: str, record: Record) -> Sheet:
        kind, values = record["kind"], record["values"]
        try:
            if kind not in self.kinds:
                raise InputError(f"this game has no sheets of kind {quoted(kind)}.")
            known = record.read if isinstance(record, FixedRecord) else None
            if not known or known[0] is not self.kinds[kind]:
                known = self.kinds[kind], read_values(self.fields_of(kind), values)
        except InputError as error:
            raise InputError(f"Sheet {quoted(values.get('name', key))}: {error}") from None
        if isinstance(record, FixedRecord):
            record.read = known
        return Sheet(key, kind, known[1], 1 if key == TABLE else self._twin(key))


def shown_change(old: Sheet, new: Sheet, field: Field[Any]) -> dict[str, Json]:
    """A change to one field, in a player's words."""
    values = old.get(field), new.get(field)
    was, now = (each if isinstance(field, Number) else field.show(each) for each in values)
    shown = {"sheet": new.name, "field": field.label, "before": was, "after": now}
    return shown | {"secret": field.secret}


def _change(old: Sheet, new: Sheet, field: Field[Any]) -> Change:
    shown = shown_change(old, new, field)
    unseen = field.place == "later" or shown["before"] == shown["after"]
    before, after = field.write(old.get(field)), field.write(new.get(field))
    return Change(new.id, field.name, before, after, None if unseen else shown)
