"""Which tables and moves roll, and what they give."""

import json
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rollers
from build_tools.shelf.reading import tree_from
from rollers import bridge
from rollers.book.tables import weights_of
from rollers.dice import Dice
from rollers.prose.dice import Habits
from rollers.prose.finding import Finder
from rollers.words import InputError
from tests.builder.books import Read, write
from tests.command import tableside


def grid(*lines):
    head, *rows = lines
    return "\n".join(f"| {e} |" for e in (head, "|".join("-" * (head.count("|") + 1)), *rows))


def rows(*labels):
    return [f"{label} | Thing {at}" for at, label in enumerate(labels, 1)]


def found(markdown, dice=""):
    finder = Finder(Habits(dice=dice))
    finder.read(tree_from(markdown, trusted=False), "Page")
    return finder.settled(lambda link: None), [miss.reason for miss in finder.misses]


def rolled(markdown, *faces, dice="", **options):
    tables, misses = found(markdown, dice)
    assert len(tables) == 1, misses
    drawn = tables.roll(next(iter(tables)), thrown := Dice(faces, real=True), **options)
    thrown.finish()
    return drawn.text


@pytest.mark.parametrize(
    ("markdown", "faces", "text"),
    [
        (grid("d6 | Sky", *rows("1–2", "3 - 5", "6.")), [4], "Thing 2"),
        (grid("2d6 | Who", *rows("5 or less", "6 to 8", "9, 10", "11/12")), [4, 6], "Thing 3"),
        (grid("Roll (d20) | Who", *rows("≤5", "6—15", ">15")), [16], "Thing 3"),
        (grid("4dF | Wind", *rows("−4 to −2", "-1–+1", "+2 or more")), [-1, -1, 0, 0], "Thing 1"),
        (grid("d66 | Heard", *rows("11–26", "31–46", "51–66")), [4, 6], "Thing 2"),
        (grid("Roll | Find", *rows("01–50", "51–95", "96–00")), [100], "Thing 3"),
        (grid("d% | Find", *rows("00–09", "10–99")), [100], "Thing 1"),
        (grid("d10 | Find", *rows("1-9", "0")), [10], "Thing 2"),
        (grid("d6 | Sky", *rows("6–4", "3–1")), [5], "Thing 1"),
        (grid(" | ", *rows("2-6", "7", "8-12")), [3, 4], "Thing 2"),
        (grid("Die | What", *rows("3-10", "11-18")), [6, 6, 1], "Thing 2"),
        (grid(" | ", "**D4** | **Sky**", *rows("1-3", "4")), [4], "Thing 2"),
        ("## Lost? Roll 1d4:\n\n" + grid(" | ", *rows("1-3", "4")), [4], "Thing 2"),
        ("## Looks (d4)\n\n### Hair\n\n" + grid("# | Hair", *rows("1-3", "4")), [4], "Thing 2"),
        ("You may roll 2d4 here.\n\n" + grid("Result | a", *rows("2-5", "6-8")), [4, 2], "Thing 2"),
        (grid("d4 | Name | d4 | Name", "1 | Ada | 3 | Cy", "2 | Bo | 4 | Di"), [3], "Cy"),
        (grid("d3 | Name | | ", "1 | Ada | 2 | Bo", "3 | Cy | | "), [2], "Bo"),
        (grid("d4 | 1 | 2-3 | 4", "Mood | Sour | Wary | Calm"), [3], "Wary"),
        ("Roll 2d6:\n\n" + grid(" | ", "2-6 | 7-12", "Sour | Calm"), [3, 4], "Calm"),
        (grid(" | W4 | Wetter", " | 1-3 | Nebel", " | 4 | Hagel"), [4], "Hagel"),
        (grid("Sky | d4", "Fog | 1-3", "Hail | 4"), [4], "Hail"),
        (grid("d4 | Who | Many", "1-2 | Rats | 3", "3-4 | Cats | 4"), [3], "Who: Cats · Many: 4"),
        (
            "Roll for each column.\n\n" + grid("d4 | A | B", "1-2 | Red | Hen", "3-4 | Wet | Fox"),
            [1, 4],
            "A: Red · B: Fox",
        ),
        (
            grid(
                "d66|1|2|3|4|5|6",
                *("|".join([a, *(f"x{a}{b}" for b in "123456")]) for a in "123456"),
            ),
            [2, 5],
            "x25",
        ),
        ("Roll a d4.\n\n1. Tar\n2. 2 cloves\n3. Wool\n4. Smoke", [2], "2 cloves"),
        ("## Smells (d4)\n\n- 1–3: Tar\n- **4** Smoke (d6)", [4], "Smoke (d6)"),
        ("- Roll a d4:\n  1. Tar\n  2. Oil\n  3. Wool\n  4. Smoke", [3], "Wool"),
        ("- **Bite.** Roll 1d6. 1: Head, 2-6: Leg.", [1], "Head"),
        (
            "Roll 2d4 and use the lower die.\n\n" + grid("d4 | a", *rows("1-3", 4)),
            [4, 2],
            "Thing 1",
        ),
        ("Roll a d4:\n\n- 1–3 ⇒ Tar\n- 4 ⇒ Oil", [4], "Oil"),
        (grid("d4 | Sky", *rows("1-3", "4†")), [4], "Thing 2"),
        (grid("Damage type (d4) | a", *rows("1-3", "4")), [4], "Thing 2"),
        ("Roll d4 and add it to your bag.\n\n" + grid("d4 | a", *rows("1-3", "4")), [4], "Thing 2"),
        ("Roll 1d6. 1: Head, 2-4: Leg; or 5-6: Arm.", [3], "Leg"),
        (grid("d4 | Holds", "1-3 | `dice: 2d4` pins (d6)", "4 | Lint"), [2, 3, 4], "7 pins (d6)"),
    ],
)
def test_each_shape_rolls(markdown, faces, text):
    assert rolled(markdown, *faces) == text


def test_two_tables_side_by_side_are_two():
    tables, _ = found(grid("d2 | Name | d4 | Job", "1 | Ada | 1-3 | Cook", "2 | Bo | 4 | Spy"))
    assert [(each.title, each.dice) for each in tables.values()] == [
        ("Page: Name", "d2"),
        ("Page: Job", "d4"),
    ]


FOUR = rows(1, 2, 3, 4)


@pytest.mark.parametrize(
    "markdown",
    [
        grid("Level | Perk", *FOUR),
        "Roll a d4 each morning.\n\n" + grid("Day | Place", *FOUR),
        "A knife does d4 damage.\n\n1. Draw\n2. Aim\n3. Stab\n4. Wipe",
        "## Fights (d4)\n\nHit hard.\n\nDo so.\n\n1. Draw\n2. Aim\n3. Stab\n4. Wipe",
        "1. Draw\n2. Aim\n3. Stab\n4. Wipe",
        grid(" | ", *rows(4, 3, 2, 1)),
        grid(" | ", *rows(1, 2, 3, 4, 5)),
        grid("Die | Size", "d4 | Small", "d6 | Large"),
        grid("Item | Price", "Rope | 1", "Lamp | 2", "Oil | 3", "Map | 4"),
        "Roll a d20. On an 11+, it wakes.",
        "Roll a d4 for speed, and follow these steps:\n\n1. Draw\n2. Aim\n3. Stab\n4. Wipe",
        "Each side rolls 1d4. Then, in order:\n\n1. Draw\n2. Aim\n3. Stab\n4. Wipe",
        "Roll 2d6 + Nerve to hide. With 1 cloak, you creep. With 2 cloaks, you trip.",
    ],
)
def test_other_tables_and_lists_are_left_in_peace(markdown):
    assert found(markdown) == ({}, [])


@pytest.mark.parametrize(
    ("markdown", "reason"),
    [
        (grid("d8 | Omen", *rows("1–3", "5–8")), "no row for 4 on d8"),
        (grid("d6 | Omen", *rows("1–3", "3–6")), "two rows for 3 on d6"),
        (grid("d4 | Omen", *rows("1–4", "5–6")), "d4 alone never gives 5–6"),
        (grid("d6 or d8 | Omen", *rows("1–6", "7–8")), "more than one roll"),
        (grid("d4 | Omen", *rows("1–3", "4a")), "“4a” is not a total"),
        (grid("d6! | Omen", *rows("1–3", "4+")).replace("!", "!>5"), "no highest total"),
        (grid("Result | Omen", *rows("1–3", "4–6")), "no dice are named"),
        ("## Levels\n\n" + grid(" | ", *FOUR), "may count levels"),
        (grid(" | ", "1 | 10", "2 | 25", "3 | 70", "4 | 90"), "may count levels"),
        ("Roll and add your rank.\n\n" + grid("Roll | a", *FOUR), "changes the roll"),
        ("Roll 3d6 and keep the best two.\n\n- 2-6: No\n- 7-12: Yes", "changes the roll"),
        ("Roll a d4.\n\n" + grid("Mood | a", *FOUR), "headed “Mood”"),
        ("Roll a d6.\n\n1. Tar\n2. Oil", "no row for 3, 4, 5 or 6"),
        ("Then roll+Nerve.\n\n- 10+: Yes\n- 9-: No", "move-dice"),
        ("Roll 2d6 + Nerve.\n\n- 10+: Best\n- 10+: Yes\n- 9-: No", "two rows for 10"),
        (grid("d12 | a", *rows("1-2", "3-4", "5-6", "7+", "11+")), "two rows for 11 or 12"),
        ("Roll d4, adding the chief's rank bonus.\n\n" + grid("d4 | a", *FOUR), "changes the"),
        ("Roll 2d4, but keep the lowest if hurt.\n\n" + grid("d4 | a", *FOUR), "changes the roll"),
        ("Roll 2d6. Then subtract your debts.\n\n- 7+: Yes\n- 6-: No", "changes the roll"),
        ("Lancez 2d6 et ajoutez Cran :\n\n- Sur 7+ : Oui\n- Sur 6- : Non", "changes the roll"),
        (grid("Hit Dice (d4) | Prize", *FOUR), "header says “Hit Dice”"),
        (grid("d4 (modified) | a", *FOUR), "header says “modified”"),
        ("Haggle.\n\n- 10+: Yes\n- 7-9: Maybe", "no dice are named"),
        ("Roll 2d6+Wit. On a 7+, go. To flee, roll 2d6+Pace. On a miss, fall.", "more than one"),
        (grid("d2 | d2 | a", "1 | 1 | Tar", " | 2 | Oil", "2 | 1 | Wax"), "has no total"),
        (grid("d99999 | a", *rows("1-5", "6+")), "limit"),
        (grid("d20000 | a", *rows(*range(1, 10_004))), "more than 10,000 rows"),
    ],
    ids=lambda each: each[:30],
)
def test_a_near_miss_does_not_roll_and_says_why(markdown, reason):
    tables, [miss] = found(markdown)
    assert not tables and reason in miss


MOVES = [
    "When you haggle, roll 2d6 + Nerve.\n\n- **10+:** Yes.\n- **7–9:** Maybe.\n- **6-:** No.",
    "Roll 2d6 and add your Nerve:\n\n- On a 10+, Yes.\n- On a 7-9, Maybe.\n- On a miss, No.",
    "Roll 2d6+Nerve.\n\n" + grid("2d6 | What", "10+ | Yes.", "7-9 | Maybe.", "6 or less | No."),
    "Then **roll+Nerve**. **On a 10+**, Yes. On a 7–9, Maybe. On a miss, No.",
    "Then roll + Nerve.\n\nOn a 10+, Yes.\n\nOn a 7–9, Maybe.\n\nOn a 6-, No.",
    "- **Haggle:** Roll +Nerve. On a 10+, Yes. On a 7-9, Maybe. On a miss, No.\n- **Wait**",
    "Roll 2d6+Nerve.\n\n" + grid("2d6+ | What", "10+ | Yes.", "7-9 | Maybe.", "6- | No."),
    "Roll 2d6. Add your Nerve.\n\n- 10+: Yes.\n- 7-9: Maybe.\n- 6-: No.",
    "Roll+Nerve with them.\n10+: Yes.\n7-9: Maybe.\n6-: No.",
    "Wenn du mit ihr feilschst, wirf 2W6+Nerve. Bei 10+ Yes. Bei 7-9 Maybe. Bei 6- No.",
    "Lancez 2d6+Nerve.\n\n- Sur 10+ : Yes.\n- Sur 7-9 : Maybe.\n- Sur 6- : No.\n- Notez-le.",
]


@pytest.mark.parametrize("markdown", MOVES)
def test_a_move_adds_its_stat(markdown):
    said = [rolled(markdown, 4, 4, dice="2d6", stats=[stat]) for stat in (2, 1, -1, -2)]
    assert said == ["Yes.", "Maybe.", "Maybe.", "No."]
    [move] = found(markdown, "2d6")[0].values()
    assert (move.move, move.stats, move.chances([1])) == (True, ("Nerve",), [10, 16, 10])


@pytest.mark.parametrize(
    ("top", "best"), [("", "You win."), ("✴On a 10+, cheer. ", "You win. cheer.")]
)
def test_what_a_hit_gives_is_in_each_result_but_a_miss(top, best):
    move = f"Roll 2d6 + Nerve. On a hit, You win. {top}✴ On a 7-9, pay. On a miss, run."
    assert [rolled(move, 3, 3, stats=[n]) for n in (4, 1, 0)] == [best, "You win. pay.", "run."]


@pytest.mark.parametrize(
    ("results", "best"),
    [
        ("\n\n- 12+: Rule.\n- 10+: Win.\n- 7+: Draw.\n- 6-: Run.", "Rule."),
        (" On a 10+, Win. On a 7-9, Draw. On a miss, Run. On a 12+, also rule.", "Win. also rule."),
        (
            "\n\n" + grid("2d6 | a", "6- | Run.", "7-9 | Draw.", "10+ | Win.", "12+ | As a 10+."),
            "Win. As a 10+.",
        ),
    ],
)
def test_a_result_stops_where_a_higher_one_starts(results, best):
    move = f"Roll 2d6 + Nerve.{results}"
    said = [rolled(move, 3, 3, stats=[n]) for n in (6, 5, 4, 3, 0)]
    assert said == [best, "Win.", "Win.", "Draw.", "Run."]
    [table] = found(move)[0].values()
    assert sorted(table.chances([0])) == [1, 5, 15, 15]


UNSAID = "The text gives no result for this total."


@pytest.mark.parametrize(
    ("results", "said"),
    [
        (
            " On a 10+, win. On a 7-9, you must:\n\n- pay\n- beg\n\nOn a miss, run.",
            ["win.", "you must: • pay • beg", "run."],
        ),
        (
            " On a 10+, pick 2; on a 7-9, pick 1:\n\n- tea\n- jam",
            ["pick 2: • tea • jam", "pick 1: • tea • jam", UNSAID],
        ),
        (
            " On a 10+ pick two, on a 7-9 pick one: tea, jam. On a miss, run.",
            ["pick two: tea, jam.", "pick one: tea, jam.", "run."],
        ),
        (
            "\n\nOn a 10+, choose 2:\n\n- tea\n- jam\n\nOn a 7-9, choose 1.",
            ["choose 2: • tea • jam", "choose 1. • tea • jam", UNSAID],
        ),
        (" On a 10+, win. On a 7-9, draw.\n\n- tea\n- jam", ["win.", "draw.", UNSAID]),
        (
            "\n\n- 10+: Win.\n- 7-9: Choose:\n- tea\n- jam\n- 6-: Run.",
            ["Win.", "Choose: • tea • jam", "Run."],
        ),
        ("\n\n- 10+: Win.\n- 7-9: Do:\n  - a\n  - b", ["Win.", "Do: • a • b", UNSAID]),
        (
            "\n\n- 10+: Win.\n- 7-9: Draw.\n- Either way, rest.",
            ["Win. Either way, rest.", "Draw. Either way, rest.", UNSAID],
        ),
        (
            " On a 10+, win. On a 7-9, pay or beg. Either way, rest.",
            ["win.", "pay or beg. Either way, rest.", UNSAID],
        ),
        (
            "\n\n- On a hit, win.\n- On a 7-9, pay.\n- On a miss, run.",
            ["win.", "win. pay.", "run."],
        ),
        (
            "\n\n- Good (10+): a\n- Fair (7-9): b\n- Poor (6-): c",
            ["Good (10+): a", "Fair (7-9): b", "Poor (6-): c"],
        ),
    ],
)
def test_a_result_is_whole_with_its_options_and_what_it_shares(results, said):
    assert [rolled(f"Roll 2d6 + Nerve.{results}", 3, 3, stats=[n]) for n in (4, 1, 0)] == said


def test_a_move_in_a_list_or_a_callout_has_its_own_name():
    move = "Roll 2d6 + Nerve. On a 7+, yes. On a miss, no."
    tables, _ = found(
        f"## Spy\n\n- **Creep**: {move}\n- [ ] **Lie.** {move}\n\n> [!tip] Bolt\n> {move}"
    )
    assert [each.title for each in tables.values()] == ["Creep", "Lie", "Bolt"]


def test_a_move_that_adds_no_stat_by_name_is_reported():
    tables, [miss] = found("Roll+coins thrown in.\n\n- 10+: Yes\n- 9-: No", "2d6")
    assert not tables and "not the name of a stat" in miss


def test_a_result_that_a_move_leaves_unsaid_is_not_made_up():
    move = "Roll 2d6 + Nerve. On a 10+, you win. On a 7-9, you draw."
    assert rolled(move, 1, 1, stats=[0]) == UNSAID


LABELS = st.builds(
    str.format,
    st.sampled_from(["{0}", "{0}–{1}", "{0}-{1}", "{0}+", "{0} or less", "{0}, {1}", "{0}-00"]),
    st.integers(-1, 13),
    st.integers(-1, 13),
)
DICE = {"d4": [4], "d6": [6], "d10": [10], "2d6": [6, 6], "d4+d6-3": [4, 6], "2d6kh1": [6, 6]}


@st.composite
def drafts(draw):
    """A table that fits its dice, perhaps with a row or two spoilt."""
    dice = draw(st.sampled_from([*DICE]))
    totals = [*weights_of(dice).ways]
    cuts = sorted(draw(st.sets(st.integers(1, len(totals) - 1), min_size=1)))
    ranges = zip([0, *cuts], [*cuts, len(totals)], strict=True)
    labels = [f"{totals[first]} to {totals[past - 1]}" for first, past in ranges]
    spoilt = draw(st.dictionaries(st.integers(0, len(labels) - 1), LABELS, max_size=2))
    return dice, [spoilt.get(*each) for each in enumerate(labels)], not spoilt


@settings(derandomize=True, max_examples=300, deadline=None)
@given(drafts(), st.booleans())
def test_in_any_table_that_rolls_every_total_has_one_row_and_the_chances_are_exact(draft, adds):
    dice, labels, sound = draft
    tables, misses = found(grid(f"{dice}{' + Nerve' * adds} | What", *rows(*labels)))
    assert bool(tables) != bool(misses) and (tables or not sound)
    for table, stats in product(tables.values(), ([-9], [0], [2], [40]) if adds else [[]]):
        seen = [0] * len(table.rows)
        for faces in product(*(range(1, sides + 1) for sides in DICE[dice])):
            drawn = tables.roll(table.id, Dice(faces, real=True), stats=stats)
            assert [at for at, row in enumerate(table.rows) if row.holds(drawn.total)] == drawn.rows
            seen[drawn.rows[0]] += 1
        assert table.chances(stats) == seen


def linking(name, *targets):
    links = " ".join(f"`dice: [[index#^{each}]]`" for each in targets)
    return f"## {name}\n\n" + grid("d2 | a", f"1 | From {links}", "2 | Lint") + f"\n\n^{name}\n\n"


def test_a_loop_is_refused_with_all_that_leads_to_it(tmp_path):
    text = (
        linking("a", "b") + linking("b", "c") + linking("c", "b") + linking("d", "e") + linking("e")
    )
    book = Read(tmp_path, {"index.md": f"# Book\n\n{text}"})
    assert [*next(iter(book.rolls.values())).tables] == ["d", "e"]
    assert [each.split(": ", 1)[1] for each in book.slips] == [
        f"“{name}” does not roll: it leads to a loop of tables" for name in "abc"
    ]


def test_tables_that_multiply_are_refused_without_being_rolled(tmp_path):
    text = "".join(linking(f"t{at}", *[f"t{at + 1}"] * 9) for at in range(40)) + linking("t40")
    book = Read(tmp_path, {"index.md": f"# Book\n\n{text}"})
    assert [*next(iter(book.rolls.values())).tables] == ["t38", "t39", "t40"]
    assert all("over 100 more" in each for each in book.slips) and len(book.slips) == 38


BOOK = {
    "index.md": "# Book\n\n" + linking("parcels", "senders") + linking("senders"),
    "sky.md": "# Sky\n\n" + grid("2d6 | Sky", "2-6 | \\<b>Fog\\</b> {0} \"'", "7-12 | Hail"),
    "moves.md": f"# Haggle\n\n{MOVES[0]}",
}


def test_the_command_the_library_and_the_page_agree(tmp_path):
    book = Read(tmp_path, BOOK)
    [button] = book.page("Sky").body.iterfind(".//*[@data-first]")
    request = {"op": "book.roll", "tables": json.loads(button.get("data-rolls"))}
    request |= {"game": "dice", "seat": [], "stats": {}, "typed": "2 3"}
    on_the_page = json.loads(bridge.answer(json.dumps(request)))["rolled"]
    command = tableside("table", "SKY", "--dice", "2,3", "--json", "--project", str(tmp_path))
    library = rollers.RandomTables(tmp_path)
    texts = {
        on_the_page["text"],
        json.loads(command.out)["text"],
        library.roll("sky", faces=[2, 3]).text,
    }
    assert texts == {"<b>Fog</b> {0} \"'"} and "<b>" not in book.html("Sky")
    assert on_the_page["told"]["steps"] == ["2d6 gives 5. The chance of 2-6 is 42% (15 in 36)."]
    assert library.odds("Haggle", stats=[1])["7–9"] == Fraction(4, 9)
    with pytest.raises(InputError, match="too many faces"):
        library.roll("sky", faces=[2, 3, 4])


def test_the_command_lists_tables_and_rolls_what_a_row_names(tmp_path):
    project = ("--project", str(write(tmp_path, BOOK)))
    listed = json.loads(tableside("table", "--json", *project).out)["tables"]
    assert [(each["id"], each["dice"]) for each in listed] == [
        *(("parcels", "d2"), ("senders", "d2"), ("sky", "2d6"))
    ]
    assert listed[0]["rows"][0] == {"totals": "1", "text": "From [senders]", "chance": "1/2"}
    assert json.loads(tableside("table", "parcels", "--dice", "1,2", "--json", *project).out) == {
        "dice": [{"sides": 2, "face": 1}, {"sides": 2, "face": 2}],
        "total": 1,
        "text": "From Lint",
    }
    assert "Did you mean parcels?" in tableside("table", "parcel", *project).error
    assert "adds Nerve" in tableside("table", "haggle", *project).error


def test_the_command_says_when_a_book_has_only_moves(tmp_path):
    project = write(tmp_path, {"index.md": BOOK["moves.md"]})
    assert "only moves" in tableside("table", "--project", str(project)).out


def test_one_page_lists_the_tables_and_the_author_is_told(tmp_path):
    near = "# Far\n\n" + grid("Result | Omen", *rows("1–3", "4–6"))
    book = Read(tmp_path, BOOK | {"far.md": near})
    assert book.link("Random tables", "Sky") == "sky/#rolling-sky"
    assert "Book has 3 random tables, 1 move and 1 roll in its sentences." in book.report.notes[0]
    assert [*map(str, book.report.near_misses)] == [
        "far.md:3: “Far” does not roll: no dice are named for it"
    ]
    assert book.slips == []
