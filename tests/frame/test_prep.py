"""A GM's own Markdown, through the page's parser under Node and then through the rules."""

import base64
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from build_tools.assets.scripts import scripts
from build_tools.toolchain.packages import node_program
from rollers import bridge
from rollers.games import game_ids
from rollers.saves.prep import HOUSE_RULES, MARKDOWN

SCRIPTS = Path(__file__).resolve().parents[2] / "docs/assets/js"
SAMPLE = (Path(__file__).parents[1] / "prep/toll.md").read_text(encoding="utf-8")
PARSE = """
import { text } from "node:stream/consumers";
import { textIn } from "./prep/file.js";
import { parsed } from "./prep/markdown.js";
const file = new File([Buffer.from(await text(process.stdin), "base64")], "mine.md");
const refused = (error) => ({ refused: error.message });
console.log(JSON.stringify(await textIn(file).then(parsed).catch(refused)));
"""


def ask(op, **request):
    return json.loads(bridge.answer(json.dumps({"op": op, **request})))


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = shutil.copytree(SCRIPTS, tmp_path_factory.mktemp("prep") / "js")
    parser = "vendor/markdown-it.js"
    (folder / parser).write_text(scripts(SCRIPTS)[parser], encoding="utf-8")
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "parse.js").write_text(PARSE)

    def read(text):
        data = base64.b64encode(text if isinstance(text, bytes) else text.encode())
        command = [node_program("node"), "parse.js"]
        done = subprocess.run(command, cwd=folder, input=data, capture_output=True, check=True)
        nodes = json.loads(done.stdout)
        return nodes if "refused" in nodes else ask("prep.read", nodes=nodes)

    return read


def elements(nodes):
    for node in (each for each in nodes if not isinstance(each, str)):
        yield node
        yield from elements(node[2:])


def words(nodes):
    return "".join(each if isinstance(each, str) else words(each[2:]) for each in nodes)


def blocks(scene):
    return [(each["kind"], words(each["nodes"]).strip()) for each in scene["blocks"]]


def roll(table, faces):
    tables = json.loads(table["button"][1]["data-rolls"])
    request = {"tables": tables, "game": "own-prep", "seat": [], "stats": {}, "typed": faces}
    return ask("book.roll", **request)["rolled"]["text"]


def test_three_scenes_and_a_table(read):
    page = read(SAMPLE)
    adventure, [table] = page["adventure"], page["tables"]
    assert (adventure["title"], page["problems"]) == ("The Toll", [])
    assert [each["title"] for each in adventure["scenes"]] == ["The gate", "The café", "The bridge"]
    assert blocks(adventure["scenes"][0]) == [
        ("aloud", "“A groat a leg,” says the skeleton."),
        ("notes", "He is the king’s brother. 2d6 crows watch."),
        ("notes", "Cast: Gatekeeper, Hound (2)"),
    ]
    assert [e[1]["data-dice"] for e in elements(page["nodes"]) if "data-dice" in e[1]] == ["2d6"]
    assert (table["title"], roll(table, "4")) == ("Who comes up the road?", "A knighted goose")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("# ", "#\u00a0"),
        f"---\ntags: [prep]\naliases:\n  - toll\n---\n{SAMPLE}",
        SAMPLE.replace("\n\nCast: Gatekeeper, Hound (2)\n\n", "\nCast: Gatekeeper, Hound (2)\n"),
        SAMPLE.replace("## The gate", "## The gate {#gate .primary}"),
    ],
    ids=["Windows", "a web page", "front matter", "no blank lines", "marks"],
)
def test_other_programs_habits_change_nothing(read, text):
    assert read(text) == read(SAMPLE)


def test_marks_and_callouts_say_what_a_part_is_for(read):
    text = "## One\n> [!quote]\n> Hail.\n\n> [!secret] He lies.\n\n## Odds {.notes}\nSlim.\n"
    adventure = read(text + "## Dawn {.ending}\n> It is over.")["adventure"]
    assert [*map(blocks, adventure["scenes"])] == [[("aloud", "Hail."), ("secret", "He lies.")]]
    assert (adventure["notes"][0]["title"], adventure["ending"]["title"]) == ("Odds", "Dawn")


def test_a_table_rolls_the_dice_and_the_tables_in_its_rows_and_logs_with_the_prep(read):
    page = read(
        "## Find (d4)\n1. `dice: 1d6` coins in `dice: [[#Bag]]`\n2. b\n3. c\n4. d\n\n"
        "## Bag\n|d4|Bag|\n|-|-|\n|1-3|a sock|\n|4|a hat|\n\nRoll 2d6 + Nerve."
    )
    assert roll(page["tables"][0], "1 5 4") == "5 coins in a hat"
    buttons = [*page["nodes"], *(each["button"] for each in page["tables"])]
    homes = [e[1].get("data-table-of") for e in elements(buttons) if "data-rolls" in e[1]]
    assert homes == ["own-prep"] * 5


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("## Loot\n|d6|What|\n|-|-|\n|1-4|a|\n|6|b|", "“Loot” does not roll: it has no row for 5"),
        ("## One\nCast: Bob (nervous)", "Cannot read “Bob (nervous)” in a cast"),
        ("See `dice: [[#Nowhere]]`.", "“Nowhere” is not the heading of one table"),
        ("# Mine\n## House rules\nNo phones.", "The house rules on this page stay private"),
    ],
)
def test_a_gm_is_told_what_will_not_work_and_still_sees_the_page(read, text, problem):
    page = read(text)
    assert [each[: len(problem)] for each in page["problems"]] == [problem]
    assert page["nodes"]


def test_text_stays_text(read):
    typed = [
        "<script>alert(1)</script>",
        '<img src="x" onerror="alert(1)">',
        "[tap](javascript:alert(1))",
        "<javascript:alert(1)>",
    ]
    links = (
        "![map](https://example.org/map.png) ![dot](data:image/png;base64,AAAA) [a](/tools/) "
        '[b](//example.org) [c](https://example.org/ "title") [d](&#106;avascript:x)'
    )
    nodes = read("\n\n".join([*typed, links, "## Head {onclick=x}"]))["nodes"]
    assert all(each in words(nodes) for each in typed)
    assert {each[0] for each in elements(nodes)} == {"p", "a", "span", "h2"}
    away = {"target": "_blank", "rel": "noopener noreferrer"}
    assert [each[1] for each in elements(nodes) if each[1]] == [
        {"href": "https://example.org/map.png", **away},
        {"href": "https://example.org/", **away},
    ]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (">" * 200 + " deep", "at most 24 deep"),
        ("*" * 200 + "deep" + "*" * 200, "at most 24 deep"),
        (SAMPLE.encode("cp1252"), "is not UTF-8"),
        (SAMPLE.encode("utf-16"), "is not UTF-8"),
        ("x" * 400_001, "a page holds 100,000 characters"),
        ('{"format": "tableside"}', "Import it under Saves"),
    ],
    ids=["quotations", "emphasis", "cp1252", "utf-16", "long", "a save"],
)
def test_what_cannot_be_read_is_refused_with_its_reason(read, data, reason):
    assert reason in read(data)["refused"]


def test_the_page_and_an_import_hold_to_the_same_sizes():
    stated = re.search(r"RULES\] = \[(\w+), (\w+)\]", (SCRIPTS / "prep/pages.js").read_text())
    assert [*map(int, stated.groups())] == [MARKDOWN.LONGEST, HOUSE_RULES.LONGEST]


@pytest.mark.parametrize(
    ("game", "kind", "values", "reason"),
    [
        ("own-prep", "page", {"text": "x" * 100_001}, "holds 100,000 characters"),
        ("own-prep", "page", {"game": "chess"}, "chess"),
        (game_ids()[0], "table", {"house-rules": "x" * 10_001}, "10,000 characters"),
    ],
)
def test_an_import_refuses_prep_that_does_not_fit(game, kind, values, reason):
    sheet = {"game": game, "id": kind, "kind": kind, "values": values}
    file = json.dumps({"format": "tableside", "version": 2, "sheets": [sheet]}).encode()
    assert reason in ask("saves.read", file=base64.b64encode(file).decode())["error"]["message"]
