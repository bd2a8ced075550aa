"""The inputs that describe one side of a roll: bare dice, or a character and two Forms."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Any, Literal, NamedTuple, Unpack

from rollers.fields import Die, Field, Json, Option, Pick, Picks, Traits, Values, Who, read_list
from rollers.games.freebooters.data import FORM_DICE, FORMS, MOMENTUM_DICE
from rollers.games.freebooters.rules.rolls import Fighter
from rollers.games.freebooters.sheet import KIND, fighter, form_die, form_options
from rollers.model import Adaptation
from rollers.sheets import Sheet, Table
from rollers.words import InputError

_FORM_DIE = Die("die", "Die", FORM_DICE[0], sizes=FORM_DICE)


def pair_id(dice: Sequence[int]) -> str:
    return ",".join(f"d{sides}" for sides in dice)


class DicePair(Pick):
    """Two Form dice. A form lists each pair once; typed, they may come in either order."""

    def __init__(self, name: str, label: str, default: str, **traits: Unpack[Traits]) -> None:
        pairs = map(pair_id, combinations_with_replacement(FORM_DICE[::-1], 2))
        super().__init__(name, label, [Option(p, self.show(p)) for p in pairs], default, **traits)

    def accepts(self) -> str:
        return "two dice from d4 to d12, such as d12,d6"

    def read(self, raw: Json) -> str:
        text = ",".join(map(str, raw)) if isinstance(raw, list) else str(raw or "")
        try:
            dice = read_list(_FORM_DIE, text.lower().replace("and", ",").replace("+", ","))
        except InputError:
            raise self._refusal(raw) from None
        if len(dice) != 2:
            raise self._refusal(raw)
        return pair_id(dice)

    def show(self, value: str) -> str:
        return value.replace(",", " and ")


def two_forms(sheet: Sheet, using: Picks, inputs: Values) -> tuple[str, ...]:
    """The Forms ticked (FB-9). The largest dice fill any gap, so that one tap can roll."""
    ticked = inputs[using]
    if len(ticked) > 2:
        raise using.error(f"takes two Forms, not {len(ticked)}. Untick the rest.")
    spare = [form for form in FORMS if form not in ticked]
    return (*ticked, *sorted(spare, key=lambda form: -form_die(sheet, form)))[:2]


def using_field(name: str, label: str, place: Literal["main", "more"] = "main") -> Picks:
    return Picks(name, label, place=place, hint="Tick two. The largest dice fill any gap.")


class Side(NamedTuple):
    """One side's fields. `name` is what results call it when it has no sheet."""

    name: str
    who: Who
    using: Picks
    dice: DicePair
    momentum: Die

    @property
    def fields(self) -> tuple[Field[Any], ...]:
        return self.who, self.using, self.dice, self.momentum

    def fighter(self, inputs: Values, table: Table) -> Fighter:
        if sheet := table.maybe(inputs[self.who]):
            return fighter(sheet, two_forms(sheet, self.using, inputs))
        dice = tuple(read_list(_FORM_DIE, inputs[self.dice]))
        return Fighter(self.name, dice, inputs[self.momentum])

    def inputs(self, one: Fighter) -> dict[Field[Any], Any]:
        """The inputs that put a fighter on this side."""
        return {
            self.who: one.sheet.id if one.sheet else "",
            self.using: one.forms,
            self.dice: pair_id(one.dice),
            self.momentum: one.momentum,
        }


def your_side(name: str, default: str, *, required: bool = True) -> Side:
    return Side(
        name,
        Who("who", "Character", kinds=(KIND,), nobody="Just dice"),
        using_field("using", "Forms"),
        DicePair("forms", "Your Form dice", default, required=required),
        Die("momentum", "Your Momentum", 0, sizes=MOMENTUM_DICE, place="more"),
    )


def foe_side(name: str, place: Literal["main", "more"], *, required: bool = False) -> Side:
    return Side(
        name,
        Who("foe", name, kinds=(KIND,), nobody="Just dice", place="more"),
        using_field("foe-using", f"{name}'s Forms", "more"),
        DicePair("foe-forms", f"{name}'s Form dice", "d10,d8", place=place, required=required),
        Die("foe-momentum", f"{name}'s Momentum", 0, sizes=MOMENTUM_DICE, place="more"),
    )


class Sides(NamedTuple):
    you: Side
    foe: Side

    @property
    def fields(self) -> tuple[Field[Any], ...]:
        return *self.you.fields, *self.foe.fields

    def fighters(self, inputs: Values, table: Table) -> tuple[Fighter, Fighter]:
        you, foe = (side.fighter(inputs, table) for side in self)
        if you.sheet and foe.sheet and you.sheet.id == foe.sheet.id:
            raise self.foe.who.error(f"{you.name} cannot be on both sides.")
        return you, foe

    def adapt(self, inputs: Values, table: Table) -> Adaptation:
        fills: dict[Field[Any], Any] = {}
        options: dict[Field[Any], Sequence[Option]] = {}
        for side in self:
            if sheet := table.maybe(inputs[side.who]):
                options[side.using] = form_options(sheet)
                # The engine checks the ticks after this call, and the rule counts them.
                known = tuple(form for form in inputs[side.using] if form in FORMS)[:2]
                one = side.fighter(inputs.changed({side.using: known}), table)
                fills |= {side.dice: pair_id(one.dice), side.momentum: one.momentum}
        return Adaptation(fills, options)
