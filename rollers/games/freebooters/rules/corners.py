"""The inputs that give a single roll its fighters: bare dice, or a character and two Forms."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Any, Literal, NamedTuple, Unpack

from rollers.fields import (
    Die,
    Field,
    Json,
    Number,
    Option,
    Pick,
    Picks,
    Switch,
    Traits,
    Values,
    read_list,
)
from rollers.games.freebooters.data import FORM_DICE, FORMS, MOMENTUM_DICE
from rollers.games.freebooters.rules.rolls import Fighter
from rollers.games.freebooters.sheet import KIND, fighter, form_die, form_options
from rollers.model import Adaptation
from rollers.sheets import Sheet, Table
from rollers.sides import Role, need_distinct
from rollers.words import InputError

_TICK = "Tick two. The largest dice fill any gap."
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


def two_forms(sheet: Sheet, using: Picks, ticked: Sequence[str]) -> tuple[str, ...]:
    """The Forms ticked (FB-9). The largest dice fill any gap, so that one tap can roll."""
    if len(ticked) > 2:
        raise using.error(f"takes two Forms, not {len(ticked)}. Untick the rest.")
    return filled(sheet, ticked)


def filled(sheet: Sheet, ticked: Sequence[str]) -> tuple[str, ...]:
    """Two Forms: those ticked, then the largest."""
    spare = [form for form in FORMS if form not in ticked]
    return (*ticked, *sorted(spare, key=lambda form: -form_die(sheet, form)))[:2]


class Corner(NamedTuple):
    """The fields of one fighter. A sheet decides `dice` and `momentum`."""

    who: Role
    using: Picks
    dice: DicePair
    momentum: Die

    @property
    def fields(self) -> tuple[Field[Any], ...]:
        return self.who, self.using, self.dice, self.momentum

    def fighter(self, inputs: Values, table: Table) -> Fighter:
        side = self.who.side(inputs, table)
        if side.sheet:
            return fighter(side.id, two_forms(side.sheet, self.using, inputs[self.using]), table)
        return Fighter(side, tuple(read_list(_FORM_DIE, inputs[self.dice])), inputs[self.momentum])

    def inputs(self, one: Fighter) -> dict[Field[Any], Any]:
        """The inputs that put a fighter in this corner."""
        return {
            self.who: one.side.id,
            self.using: one.forms,
            self.dice: pair_id(one.dice),
            self.momentum: one.momentum,
        }


def your_corner(name: str, default: str, *, required: bool = True) -> Corner:
    return Corner(
        Role("who", "Character", kinds=(KIND,), nobody="Just dice", stand_in=name),
        Picks("using", "Forms", hint=_TICK),
        DicePair("forms", "Your Form dice", default, required=required, keeps=True),
        Die("momentum", "Your Momentum", 0, sizes=MOMENTUM_DICE, place="more"),
    )


def foe_corner(name: str, place: Literal["main", "more"], *, required: bool = False) -> Corner:
    dice = f"{name}'s Form dice"
    return Corner(
        Role("foe", name, kinds=(KIND,), nobody="Just dice", stand_in=name, place="more"),
        Picks("foe-using", f"{name}'s Forms", place="more", hint=_TICK),
        DicePair("foe-forms", dice, "d10,d8", place=place, required=required, keeps=True),
        Die("foe-momentum", f"{name}'s Momentum", 0, sizes=MOMENTUM_DICE, place="more"),
    )


def both_fighters(
    you: Corner, foe: Corner, inputs: Values, table: Table
) -> tuple[Fighter, Fighter]:
    pair = you.fighter(inputs, table), foe.fighter(inputs, table)
    need_distinct(foe.who, *(each.side for each in pair))
    return pair


def from_sheets(corners: Sequence[Corner], inputs: Values, table: Table) -> Adaptation:
    """Offer each character's Forms, and hide the numbers that their sheet decides."""
    fills: dict[Field[Any], Any] = {}
    options: dict[Field[Any], Sequence[Option]] = {}
    for corner in corners:
        if sheet := corner.who.side(inputs, table).sheet:
            options[corner.using] = form_options(sheet)
            # The engine checks the ticks after this call, and the rule counts them.
            known = tuple(form for form in inputs[corner.using] if form in FORMS)[:2]
            one = corner.fighter(inputs.changed({corner.using: known}), table)
            fills |= {corner.dice: pair_id(one.dice), corner.momentum: one.momentum}
    return Adaptation(fills, options)


# A response on its own has these inputs, and an opening on its own fills them in.
RESPONDING, CHALLENGING = your_corner("Responder", "d10,d8"), foe_corner("Challenger", "more")
CHALLENGE = Number("challenge", "Challenge to beat", 5, low=1, high=99, required=True)
FIRST_ROUND = Switch("first-round", "First round", place="more", hint="Checks for the Roster")
