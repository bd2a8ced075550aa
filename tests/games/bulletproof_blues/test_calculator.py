import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollers import engine
from rollers.dice import Dice
from rollers.games.bulletproof_blues import GAME
from rollers.games.bulletproof_blues.data.benchmarks import BENCHMARKS
from rollers.games.bulletproof_blues.data.measures import in_metric, read_measure
from rollers.games.bulletproof_blues.data.things import THINGS
from rollers.games.bulletproof_blues.reference import tables
from rollers.games.bulletproof_blues.sheet import UNITS
from rollers.words import InputError
from tests.play import Play


def feats(result):
    return {name: cells for name, *cells in result.grid.rows}


def test_worked_example_brawn_4_throws_100_pounds_25_feet(play):
    result = play.roll("throw", brawn=4, weight="100 lbs")
    assert (result.fields["distance"], result.headline) == (
        "25 feet",
        "Brawn 4 can throw 100 lbs as far as 25 feet (7.6 m)",
    )


def test_worked_example_brawn_8_carries_30_tons(play):
    assert feats(play.roll("benchmarks", rank=8))["Carry freely"] == ["30 tons", "27 tonnes"]


def test_worked_example_nobody_moves_the_moon(play):
    result = play.roll("throw", brawn=14, weight="8.1 × 10¹⁹ tons")
    assert (result.outcome, result.fields["distance"]) == ("too-heavy", None)


@pytest.mark.parametrize(
    ("weight", "outcome", "distance"),
    [
        ("50 lb", "thrown", "3 miles"),
        ("50.1 lb", "thrown", "4,000 feet"),
        ("2 tons", "thrown", "25 feet"),
        ("2 tonnes", "thrown", "12 feet"),
        ("5 tons", "thrown", "12 feet"),
        ("100 tons", "lifted", None),
        ("400 tons", "too-heavy", None),
    ],
)
def test_throws_with_brawn_8(play, weight, outcome, distance):
    result = play.roll("throw", who="kestrel", weight=weight)
    assert (result.outcome, result.fields["distance"]) == (outcome, distance)


def test_a_bare_weight_is_in_pounds_and_says_so(play):
    assert play.roll("throw", brawn=4, weight="100").title == "Brawn 4 throws 100 lb"


def test_a_distance_is_not_a_weight(play):
    with pytest.raises(InputError, match="Weight: takes a weight such as 100 lb, not a distance"):
        play.roll("throw", brawn=4, weight="3 miles")


def test_a_power_shows_its_printed_moves(play):
    flight = feats(play.roll("benchmarks", who="kestrel", using="flight"))
    moves = ("base move", "double move", "all-out move", "top speed")
    assert [flight[f"A power’s {each}"][0] for each in moves] == [
        "1,600 feet",
        "3,200 feet",
        "2 miles",
        "1,000 mph",
    ]


def test_brawn_shows_no_moves(play):
    assert not [each for each in feats(play.roll("benchmarks", who="kestrel")) if "move" in each]


def test_an_average_humans_rank_gives_70_mph_only_to_a_power(play):
    result = play.roll("benchmarks", rank=2)
    assert [name for name, cells in feats(result).items() if "70 mph" in cells] == [
        "A power’s top speed"
    ]
    assert result.steps[0].startswith("Moves are for powers")


@pytest.mark.parametrize(
    ("brawn", "weight", "distance", "favor"),
    [
        (8, "2 tons", "25 feet", None),
        (8, "2.2 tons", "12 feet", "a throw of 25 feet (7.6 m)"),
        (8, "2.3 tons", "12 feet", None),
        (8, "52 lb", "4,000 feet", "a throw of 3 miles (4.8 km)"),
        (8, "105 tons", None, "the lift"),
        (8, "420 tons", None, None),
        (14, "10,500,000 tons", None, "the lift"),
    ],
)
def test_a_throw_favors_the_players_only_at_a_rows_edge(play, brawn, weight, distance, favor):
    result = play.roll("throw", brawn=brawn, weight=weight)
    said = result.headline.partition("the GM should allow ")[2]
    assert (result.fields["distance"], said) == (distance, favor or "")
    assert ("BB-18" in result.rulings) == bool(favor)


@pytest.mark.parametrize(
    ("brawn", "news"),
    [
        (8, "Ada can throw a bus as far as 6 feet (1.8 m)"),
        (7, "Ada can just lift a bus, and the GM says how far it flies"),
        (6, "Ada cannot lift a bus, which takes Brawn 7"),
        (15, "Brawn 15 is off the scale, so the GM judges"),
    ],
)
def test_the_answer_about_throwing_a_bus_is_the_headline(play, brawn, news):
    play.add("ada", "character", brawn=brawn)
    assert play.roll("throw", who="ada", weight="bus").headline == news


@pytest.mark.parametrize(("amount", "edge"), [("2.1 tons", True), ("5 tons", False)])
def test_the_rank_needed_favors_the_players_only_at_a_rows_edge(play, amount, edge):
    result = play.roll("rank-needed", amount=amount)
    assert result.fields["rank"] == 6
    assert ("edge of rank 5, so favor the players" in " ".join(result.steps)) == edge


def test_carrying_at_brawn_1_is_the_gms_call(play):
    result = play.roll("benchmarks", rank=1)
    assert (feats(result)["Carry freely"][0], result.rulings) == ("GM’s call", ("BB-6", "BB-9"))


@pytest.mark.parametrize("rank", [0, 15])
def test_ranks_off_the_scale_say_so(play, rank):
    play.add("odd", "gmc", brawn=rank)
    assert play.roll("benchmarks", rank=rank).outcome == "off-the-scale"
    assert play.roll("throw", who="odd", weight="1 lb").outcome == "off-the-scale"


@pytest.mark.parametrize(
    ("amount", "ranks"),
    [
        ("2 tons", {"Lift": "5", "Carry freely": "6"}),
        ("1 oz", {"Lift": "1", "Carry freely": "2"}),
        ("10 million tons", {"Lift": "14", "Carry freely": "Off the scale"}),
        ("100 km/h", {"A power’s top speed": "2"}),
        ("0.95c", {"A power’s top speed": "14"}),
        (
            "500 m",
            {
                "A power’s range or radius": "5",
                "A power’s base move": "5",
                "A power’s double move": "4",
                "A power’s all-out move": "3",
                "Throw 50 lb (22 kg)": "7",
            },
        ),
    ],
)
def test_the_rank_needed(play, amount, ranks):
    found = feats(play.roll("rank-needed", amount=amount))
    assert {name: cells[0] for name, cells in found.items()} == ranks


@pytest.mark.parametrize(
    ("amount", "rank"),
    [("STEEL", 9), ("stone", 7), ("10 stone", 2), ("6,000,000 miles", 14), ("1 c", None)],
)
def test_the_headline_rank(play, amount, rank):
    assert play.roll("rank-needed", amount=amount).fields["rank"] == rank


def test_a_rank_needs_a_unit(play):
    with pytest.raises(InputError, match="a number and its unit"):
        play.roll("rank-needed", amount="500")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("100LBS.", "100 lb"),
        ("１００ ｌｂ", "100 lb"),
        ("1,000 lb", "1000 lb"),
        ("1 000 kg", "1 tonne"),
        ("1.000.000 g", "1 t"),
        ("1.234,5 kg", "1234500 g"),
        ("1,234.5 kg", "1234500 g"),
        ("1,5 t", "1500 kg"),
        ("0,500 kg", "500 g"),
        (".5 tons", "1000 lb"),
        ("half a ton", "1000 lb"),
        ("1½ tons", "3000 lb"),
        ("about two tons", "4000 pounds"),
        ("twenty-five tons", "25 tons"),
        ("two hundred and ten lb", "210 lb"),
        ("a thousand two hundred kg", "1200 kg"),
        ("two million tons", "2000000 tons"),
        ("one and a half tons", "3000 lb"),
        ("a quarter of a ton", "500 lb"),
        ("one half ton", "1000 lb"),
        ("a dozen kilos", "12 kg"),
        ("100 kg (220 lb)", "100 kg"),
        ("0.125 kg", "125 g"),
        ("1.1250 kg", "1125 g"),
        ("2-ton", "4000 lb"),
        ("2 metric tons", "2000 kilos"),
        ("10k tons", "10000 tons"),
        ("1e3 kg", "1 t"),
        ("12 st 4 lb", "172 lb"),
        ("5’10”", "70 inches"),
        ("1 mile", "1609.344 meters"),
        ("60 miles per hour", "60 mph"),
        ("10 m/s", "36 kph"),
    ],
)
def test_measures_are_read_as_people_type_them(typed, meant):
    assert read_measure(typed) == read_measure(meant)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "heavy", "kg", "-5 lb", "0 lb", "1/0 lb", "1.2.3 kg", "1 2 kg", "2 tons of bricks"),
        *("220 lb (10 kg)", "220 lb (100 m)", "220 lb, 100 kg", "two fifty lb", "and lb"),
        *("5 lb 3 ft", "5 ft 10", "5 ft .5 in", "1e999 kg", "3 kg/h", "5-10 lb", "9" * 99 + " lb"),
    ],
)
def test_unclear_measures_are_refused(typed):
    with pytest.raises(InputError):
        read_measure(typed)


@pytest.mark.parametrize(
    ("typed", "shown"), [("twenty", "twenty lb"), ("220 (100 kg)", "220 (100 kg)"), ("2 t", "2 t")]
)
def test_the_title_gives_the_unit_that_was_assumed(play, typed, shown):
    assert play.roll("throw", brawn=9, weight=typed).title.startswith(f"Brawn 9 throws {shown}")


def test_a_point_before_three_digits_names_both_readings():
    with pytest.raises(InputError, match="12000 in some countries and 12 in others"):
        read_measure("12.000 kg")


def test_with_metric_chosen_a_bare_number_is_kilograms_and_metric_leads():
    table = engine.set_table(GAME)
    table = table.change(table.shared, {UNITS: "metric"})

    def ask(action, **inputs):
        return engine.roll(engine.find_action(GAME, action), inputs, Dice(), table).result

    thrown = ask("throw", brawn=4, weight="100")
    assert thrown.headline == "Brawn 4 can throw 100 kg as far as 3.6 m (12 feet)"
    assert feats(ask("benchmarks", rank=8))["Carry freely"] == ["27 tonnes", "30 tons"]
    assert feats(ask("rank-needed", amount="2 tons"))["Lift"] == ["5", "1.8 tonnes (2 tons)"]


def test_everyday_things_are_labelled_as_our_estimates(play):
    needed = play.roll("rank-needed", amount="the Bus")
    assert needed.headline == "Lift: rank 7"
    assert "Our estimate for a bus: 14 tons (12 tonnes)." in needed.steps
    assert play.roll("throw", brawn=8, weight="car").fields["distance"] == "25 feet"
    assert "lift a car, by our estimate" in " ".join(play.roll("benchmarks", rank=5).steps)
    sizes = [read_measure(weight).size for weight in THINGS.values()]
    assert sizes == sorted(sizes)


@given(st.text(max_size=20) | st.text("0123456789 .,/-ex^½kglbtm'", max_size=12))
def test_any_text_gives_an_answer_or_our_own_error(typed):
    for action, inputs in (
        ("throw", {"brawn": 7, "weight": typed}),
        ("rank-needed", {"amount": typed}),
    ):
        try:
            assert Play(GAME).roll(action, **inputs).title
        except InputError as error:
            assert error.field in inputs


@pytest.mark.parametrize("rank", BENCHMARKS)
def test_a_printed_or_metric_figure_leads_back_to_its_own_rank(play, rank):
    row = BENCHMARKS[rank]
    for cell in (row.lifts, row.affects, row.speed):
        for amount in (cell, in_metric(cell)):
            assert play.roll("rank-needed", amount=amount).fields["rank"] == rank


def test_the_table_has_both_units_and_an_anchor_for_each_rank():
    us, metric = tables.benchmarks().grids.values()
    assert list(us.anchors) == [f"rank-{rank}" for rank in range(1, 15)]
    assert us.rows[3][:4] == ("4", "Bone", "900 pounds", "50 feet")
    assert metric.rows[3][:4] == ("4", "Bone", "400 kg", "15 m")
    assert metric.rows[3][-2:] == ("3.2 km", "1,600 km/h")
    assert metric.rows[13][-1] == "0.99 c"
