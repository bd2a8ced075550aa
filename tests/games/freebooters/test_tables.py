from rollers.games.freebooters.reference import tables


def test_the_bands_as_numbers_reach_the_highest_challenge():
    rows = tables.numbers().rows
    assert rows[0] == ("1", "–", "1", "–", "2+")
    assert rows[4] == ("5", "1–2", "3–5", "6–9", "10+")
    assert rows[-1] == ("32", "1–16", "17–32", "33–63", "64+")


def test_the_momentum_ladder():
    assert [row[1] for row in tables.momentum().rows] == ["d4", "d6", "d8", "d10", "d12", "d20"]


def test_the_chance_of_beating_a_challenge():
    grid = tables.chances()
    row = next(row for row in grid.rows if row[0] == "d10,\u00a0d8")
    assert dict(zip(grid.head, row, strict=True))["Beat 4"] == "80%"
