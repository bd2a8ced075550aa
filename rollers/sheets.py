"""Sheets, and the table that holds them while a rule runs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from rollers.fields import Field, Json, Number, Picks, Text, Values, read_values
from rollers.words import InputError, quoted, slug

T = TypeVar("T")
Record = Mapping[str, Json]

TABLE = "table"
"""The id, and the kind, of the one sheet that the whole table shares."""

NAME = Text("name", "Name")
"""Reads any sheet's name. A game may declare its own field "name", with another label."""

READINGS = Picks("readings", "Other readings", place="later")


class Sheet(NamedTuple):
    """A character, a creature, or the table's shared trackers."""

    id: str
    kind: str
    values: Values

    @property
    def name(self) -> str:
        return self.values[NAME].strip() or ("The table" if self.id == TABLE else "Unnamed")

    def get(self, field: Field[T]) -> T:
        return self.values[field]


def _nothing(sheet: Sheet, table: "Table") -> Sequence[str]:
    return ()


class SheetKind(NamedTuple):
    """One kind of sheet. Fields placed "main" are the counters that stay in view during play.

    examples: ready-made sheets by permanent id. Rollers list them, and new sheets start from them.
    check: the creation rules that a sheet breaks, each explained. They warn and never refuse.
    describe: short lines worked out from the sheet, such as its state or what it can lift.
    """

    id: str
    label: str
    fields: Sequence[Field[Any]]
    examples: Mapping[str, Values] = {}
    check: Callable[[Sheet, "Table"], Sequence[str]] = _nothing
    describe: Callable[[Sheet, "Table"], Sequence[str]] = _nothing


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
    ) -> None:
        self.kinds = {TABLE: SheetKind(TABLE, "The table", ())} | {kind.id: kind for kind in kinds}
        self._records = {} if records is None else records
        self._edits = edits or {}
        self._read: dict[str, Sheet] = {}

    @property
    def shared(self) -> Sheet:
        """The sheet of kind "table": the scene, the day, the GM's dice."""
        return self.sheet(TABLE)

    def reads_other(self, ruling: str) -> bool:
        """Whether this table takes the other reading of a ruling, such as "XY-1"."""
        return ruling in self.shared.get(READINGS)

    def sheet(self, key: str) -> Sheet:
        """A saved or example sheet, by its id or else its name."""
        if key in self._edits:
            return self._edits[key]
        if key not in self._read:
            self._read[key] = self._find(key)
        return self._edits.get(self._read[key].id, self._read[key])

    def maybe(self, key: str) -> Sheet | None:
        """The sheet that an optional `Who` names, if it names one."""
        return self.sheet(key) if key else None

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
        edited = current._replace(values=current.values.changed(values))
        table = Table(list(self.kinds.values()), self._records, {**self._edits, sheet.id: edited})
        table._read = self._read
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
        """A kind's fields. The table's own sheet also keeps the chosen readings."""
        fields = self.kinds[kind].fields
        return (*fields, READINGS) if kind == TABLE else fields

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
                return sheet
        for sheet in (*self.party(*self.kinds), *examples):
            if key and slug(key) in (slug(sheet.name), sheet.id):
                return self.sheet(sheet.id)
        if not key:
            raise InputError("Choose a sheet first. If the list is empty, add one under Sheets.")
        raise InputError(f"There is no sheet {quoted(key)}. It may have been deleted.")

    def _from_record(self, key: str, record: Record) -> Sheet:
        kind, values = record["kind"], record["values"]
        try:
            if kind not in self.kinds:
                raise InputError(f"this game has no sheets of kind {quoted(kind)}.")
            return Sheet(key, kind, read_values(self.fields_of(kind), values))
        except InputError as error:
            raise InputError(f"Sheet {quoted(values.get('name', key))}: {error}") from None


def _change(old: Sheet, new: Sheet, field: Field[Any]) -> Change:
    before, after = old.get(field), new.get(field)
    was, now = (each if isinstance(field, Number) else field.show(each) for each in (before, after))
    shown = {"sheet": new.name, "field": field.label, "before": was, "after": now}
    unseen = field.place == "later" or was == now
    told = None if unseen else shown | {"secret": field.secret}
    return Change(new.id, field.name, field.write(before), field.write(after), told)
