import pytest

from rollers.games.bulletproof_blues.reference import REFERENCE
from rollers.words import InputError, slug

GLOSSARY = (
    "accuracy; advantage; agility; all-out move; attack bonus; attribute; base move; base rank; "
    "brawn; character point; damage; damage rating; defense bonus; difficulty modifier; "
    "double move; endurance; expertise; extreme success; game moderator; "
    "game moderator character; non-player character; perception; player; player character; "
    "plot point; power defect; power enhancement; protection value; prowess; rank; reason; run; "
    "sprint; success; take the average; take the max; task difficulty; task difficulty, opposed; "
    "task difficulty, unopposed; task roll; task roll bonus; walk; willpower"
)


def card(play, sheet_id):
    sheet = play.table.sheet(sheet_id)
    return play.table.kinds[sheet.kind].describe(sheet, play.table)


def warnings(play, sheet_id):
    sheet = play.table.sheet(sheet_id)
    return play.table.kinds[sheet.kind].check(sheet, play.table)


def test_the_card_gives_benchmarks(play):
    assert [" ".join(line.split()) for line in card(play, "kestrel")] == [
        "Endurance 6 of 6",
        "BRN 8 · AGL 4 · REA 3 · PER 3 · WIL 4 · PRW 5 · ACC 4 · END 6",
        "Brawn 8: breaks Ceramic, lifts 100 tons, carries 30 tons freely, throws 50 lb 3 miles",
        "Flight 4: moves 1,600 feet, double 3,200 feet, all-out 2 miles (1,000 mph)",
    ]


def test_the_card_follows_the_tables_units(play):
    play.add("table", "table", units="metric")
    assert "lifts 90 tonnes, carries 27 tonnes freely" in card(play, "kestrel")[2]


def test_each_power_shows_the_benchmarks_that_it_asks_for(play):
    play.add("ada", "character", powers="Blast:3:range;Armor:5:none;:15")
    assert card(play, "ada")[3:] == [
        "Blast 3: range 400 feet",
        "Armor 5",
        "Power 15: off the scale",
    ]


def test_blank_and_example_sheets_break_no_rule(play):
    play.add("blank", "character")
    assert [warnings(play, each) for each in ("blank", "kestrel", "bystander")] == [[], [], []]


def test_broken_rules_warn(play):
    play.add("cat", "gmc", brawn=0, damage=3, powers="Luck:15")
    starts = ("Brawn 0 is off the scale", "Luck 15 is off the scale", "Damage 3 is more than")
    for warning, start in zip(warnings(play, "cat"), starts, strict=True):
        assert warning.startswith(start)


def test_a_fight_wears_endurance_down_to_0(play):
    for rating, outcome, damage, left in ((7, "hurt", 3, 3), (3, "unhurt", 0, 3), (9, "out", 5, 0)):
        result = play.roll("damage", target="kestrel", damage_rating=rating, protection=4)
        assert (result.outcome, result.fields) == (outcome, {"damage": damage, "endurance": left})
    assert play.values("kestrel")["damage"] == 6
    assert card(play, "kestrel")[0] == "Endurance 0 of 6: out of the fight"
    assert "out of the fight" in play.roll("task", [1, 2], who="kestrel").steps[-1]


@pytest.mark.parametrize(("typed", "damage"), [("", 2), (0, 5), (4, 1)])
def test_typed_protection_replaces_the_sheets(play, typed, damage):
    play.add("tank", "gmc", endurance=9, protection=3)
    play.roll("damage", target="tank", damage_rating=5, protection=typed)
    assert play.values("tank")["damage"] == damage


def test_damage_needs_no_sheet(play):
    assert (
        play.roll("damage", damage_rating=5, protection=2).headline == "The target takes 3 damage"
    )
    assert not play.records


@pytest.mark.parametrize(
    ("damage", "amount", "news", "after"),
    [
        (5, 2, "Ada regains 2 Endurance, and has 3", 3),
        (5, "", "Ada regains 5 Endurance, and has 6", 0),
        (1, 4, "Ada regains 1 Endurance, and has 6", 0),
        (9, 1, "Ada regains 1 Endurance, and has 1", 5),
    ],
)
def test_healing_stays_between_0_and_whole(play, damage, amount, news, after):
    play.add("ada", "character", endurance=6, damage=damage)
    assert play.roll("heal", who="ada", amount=amount).headline == news
    assert play.values("ada")["damage"] == after


def test_somebody_unhurt_cannot_heal(play):
    with pytest.raises(InputError, match="Kestrel has no damage to heal"):
        play.roll("heal", who="kestrel")


def test_plot_points_through_two_sessions(play):
    play.add("ada", "character")
    play.add("bo", "character", plot_points=0)
    play.roll("spend-plot-point", who="ada")
    with pytest.raises(InputError, match="Ada has no plot point"):
        play.roll("spend-plot-point", who="ada")
    play.roll("gain-plot-point", who="ada")
    play.roll("gain-plot-point", who="ada", cause="complication")
    assert play.values("ada")["plot-points"] == 2
    assert play.roll("new-session").rulings == ("BB-10",)
    assert [play.values(each)["plot-points"] for each in ("ada", "bo")] == [1, 1]


def test_a_full_sheet_gains_no_plot_point(play):
    play.add("ada", "character", plot_points=99)
    with pytest.raises(InputError, match="at most 99"):
        play.roll("gain-plot-point", who="ada")


def test_every_glossary_entry_is_a_term():
    names = {slug(term.name) for term in REFERENCE.terms}
    assert {slug(entry) for entry in GLOSSARY.split(";")} <= names
