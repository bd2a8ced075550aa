from rollers.games.freebooters.reference import figures, tables


def test_the_bands_as_numbers_reach_the_highest_challenge():
    rows = tables.numbers().rows
    assert rows[0] == ("1", "–", "1", "–", "2+")
    assert rows[4] == ("5", "1–2", "3–5", "6–9", "10+")
    assert rows[-1] == ("32", "1–16", "17–32", "33–63", "64+")


def test_the_momentum_ladder():
    rungs = figures.momentum().rungs
    assert [each.die for each in rungs] == [4, 6, 8, 10, 12, 20]
    assert [each[:2] for each in (rungs[0], rungs[-1])] == [("1 win", 2.5), ("6 wins", 10.5)]


def test_the_chance_of_beating_a_challenge():
    grid = tables.chances()
    row = next(row for row in grid.rows if row[0] == "d10,\u00a0d8")
    assert dict(zip(grid.head, row, strict=True))["Beat 4"] == "80%"
