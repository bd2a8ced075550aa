import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollers.fields import Die, MaybeNumber, Number, Option, Pick, Picks, Rows, Switch, Text
from rollers.words import InputError

COLOURS = (Option("deep-red", "Deep Red"), Option("owls-grey", "Owl's Grey"))
BONUS = Number("bonus", "Bonus", low=-5, high=5, names={"very good": 4})
CAP = MaybeNumber("cap", "Cap", low=1, high=5)
STAT = Die("stat", "Stat", 6, sizes=(0, 6, 8))
LIT = Switch("lit", "Lit")
COLOUR = Pick("colour", "Colour", COLOURS)
PALETTE = Picks("palette", "Palette", COLOURS)
NOTE = Text("note", "Note")
LAMPS = Rows("lamps", "Lamps", (COLOUR, BONUS), noun="a lamp", most=2)
FIELDS = (BONUS, CAP, STAT, LIT, COLOUR, PALETTE, NOTE, LAMPS)

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
)


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        (BONUS, " +3 ", 3),
        (BONUS, "−2", -2),
        (BONUS, "３", 3),
        (BONUS, "\ufeff1", 1),
        (BONUS, "Very_Good", 4),
        (BONUS, 2.0, 2),
        (CAP, " ", None),
        (STAT, "D8", 8),
        (STAT, "1d8", 8),
        (STAT, 8, 8),
        (STAT, "None", 0),
        (LIT, "YES", True),
        (LIT, False, False),
        (COLOUR, "owl’s  GREY", "owls-grey"),
        (PALETTE, "Deep Red; owls_grey, deep-red", ("deep-red", "owls-grey")),
        (NOTE, " <b>kept</b> ", " <b>kept</b> "),
    ],
)
def test_input_is_taken_as_people_type_it(field, typed, value):
    assert field.read(typed) == value


def test_rows_are_typed_with_colons_and_semicolons():
    assert LAMPS.write(LAMPS.read("owls grey:-1; :2")) == [
        {"colour": "owls-grey", "bonus": -1},
        {"colour": "deep-red", "bonus": 2},
    ]


@pytest.mark.parametrize(
    ("field", "typed", "said"),
    [
        (BONUS, "6", "from −5 to 5"),
        (BONUS, "1,5", "“1,5”"),
        (BONUS, "1e3", "whole number"),
        (BONUS, "", "cannot be empty"),
        (BONUS, "9" * 5000, "…"),
        (BONUS, True, "whole number"),
        (STAT, "d7", "none, d6 or d8"),
        (LIT, "maybe", "yes or no"),
        (COLOUR, "depp red", "Did you mean deep-red?"),
        (NOTE, "x" * 10_001, "10,000"),
        (LAMPS, ":1;:2;:3", "up to 2 rows"),
        (LAMPS, ":1;:9", "row 2, Bonus"),
    ],
    ids=lambda each: str(getattr(each, "name", each))[:20],
)
def test_a_refusal_names_the_field_and_what_it_takes(field, typed, said):
    with pytest.raises(InputError) as refused:
        field.read(typed)
    assert refused.value.field == field.name
    assert str(refused.value).startswith(field.label)
    assert said in str(refused.value)


@given(any_json)
def test_anything_is_refused_or_read_and_what_is_read_survives_saving(raw):
    for field in FIELDS:
        try:
            value = field.read(raw)
        except InputError:
            continue
        assert field.read(field.write(value)) == value
