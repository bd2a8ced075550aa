"""Any sheet that a game's fields allow, for property tests."""

from hypothesis import strategies as st

from rollers.fields import Die, MaybeNumber, Number, Pick, Picks, Rows, Switch
from rollers.sheets import TABLE

words = st.text(max_size=12)


def value_of(field):
    if isinstance(field, Number):
        return st.integers(field.low, field.high)
    if isinstance(field, MaybeNumber):
        return st.none() | value_of(field.number)
    if isinstance(field, Die):
        return st.sampled_from([field.write(size) for size in field.sizes])
    if isinstance(field, Switch):
        return st.booleans()
    if isinstance(field, Pick | Picks) and field.options:
        ids = st.sampled_from([option.id for option in field.options])
        return ids if isinstance(field, Pick) else st.lists(ids, unique=True, max_size=3)
    if isinstance(field, Picks):
        return st.lists(words, unique=True, max_size=2)
    if isinstance(field, Rows):
        return st.lists(values_of(field.columns), max_size=min(2, field.most))
    return words


def values_of(fields):
    return st.fixed_dictionaries({field.name: value_of(field) for field in fields})


@st.composite
def save_files(draw, game):
    sheets = [
        {
            "game": game.id,
            "table": "friday",
            "id": TABLE if kind.id == TABLE else kind.id + "-1",
            "kind": kind.id,
            "version": 2,
            "revision": draw(st.integers(1, 99)),
            "values": draw(values_of(kind.fields)),
        }
        for kind in game.sheets
    ]
    change = {"sheet": draw(words), "field": "Score", "before": 0, "after": -3, "secret": False}
    entry = {
        "id": "0mjk1x2yz-1",
        "game": game.id,
        "table": "friday",
        "time": "2026-01-02T03:04:05.000Z",
        "title": draw(words),
        "headline": draw(words),
        "public": draw(st.none() | words),
        "dice": [{"sides": 6, "face": draw(st.integers(1, 6)), "label": draw(words)}],
        "steps": draw(st.lists(words, max_size=2)),
        "changed": [change],
    }
    table = {
        "game": game.id,
        "id": "friday",
        "name": draw(words),
        "seat": [sheet["id"] for sheet in sheets[:1]],
        "open": None,
        "owed": [],
        "held": [{"sides": 6, "face": draw(st.integers(1, 6)), "hand": draw(words)}],
    }
    contents = {"tables": [table], "sheets": sheets, "log": [entry]}
    return {"format": "tableside", "version": 2} | contents
