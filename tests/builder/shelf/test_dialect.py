"""Each habit of an author's, from its Markdown to its HTML."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from build_tools.dialect import front_matter
from build_tools.dialect.parser import read
from build_tools.dialect.tree import LINE, TooDeep, html_of, tree_of


def drawn(text, **options):
    html = html_of(tree_of(read(text, **options).html))
    return re.sub(rf' {LINE}="\d+"| data-wiki=""|\n', "", html)


def box(kind, title, text, tag="div", head="p"):
    start = f'<{tag} class="admonition {kind}"><{head} class="admonition-title">{title}</{head}>'
    return f"{start}<p>{text}</p></{tag}>"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("Take:\n- a\n  - b", "<p>Take:</p><ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("~~a~~ ==b *c*==", "<p><s>a</s> <mark>b <em>c</em></mark></p>"),
        ("a == b == c", "<p>a == b == c</p>"),
        (
            "See www.example.org.",
            '<p>See <a href="http://www.example.org">www.example.org</a>.</p>',
        ),
        ("> [!WARNING]\n> Hot.", box("warning", "Warning", "Hot.")),
        ("> [!spell|wide] *Fire*\n> Hot.", box("note", "<em>Fire</em>", "Hot.")),
        ("> [!tip]- Fire\n> Hot.", box("tip", "Fire", "Hot.", "details", "summary")),
        ('!!! example "Fire"\n    Hot.', box("example", "Fire", "Hot.")),
        ('??? tip "Fire"\n    Hot.', box("tip", "Fire", "Hot.", "details", "summary")),
        (":::tip Fire\nHot.\n:::", box("tip", "Fire", "Hot.")),
        ("```ad-tip\ntitle: Fire\nHot.\n```", box("tip", "Fire", "Hot.")),
        ("::: table a", '<div data-directive="table a"></div>'),
        ("## Oil {#fuel}", '<h2 id="fuel">Oil</h2>'),
        ("## Oil\n{: .no_toc }", '<h2 class="no_toc">Oil</h2>'),
        ("{: .note }\nOil.", '<p class="note">Oil.</p>'),
        ("> Oil.\n{: .note }", '<blockquote class="note"><p>Oil.</p></blockquote>'),
        ("![](a.png){:width='60%'}", '<p><img src="a.png" alt="" width="60%"></p>'),
        ("[a](b){: target=_blank onclick='x()' }", '<p><a href="b">a</a></p>'),
        ("Roll {d8, d6+1} for {{name}}.", "<p>Roll {d8, d6+1} for {{name}}.</p>"),
        ("Go. ^Leave", '<p id="block-leave">Go.</p>'),
        ("- Go. ^a1\n- 2 ^3", '<ul><li id="block-a1">Go.</li><li>2 ^3</li></ul>'),
        ("[[A b#c|*d*]] [[1]](e)", '<p><a href="A%20b#c"><em>d</em></a> <a href="e">[1]</a></p>'),
        ("`dice: 2d6|nodice`", '<p><span class="rolled">2d6</span></p>'),
        ("a %%b\n\nc%% d <!-- e\n\nf --> g", "<p>a  d  g</p>"),
        ("gold%%a%% {% comment %}b{% endcomment %}{::comment}c{:/}", "<p>gold</p>"),
        ("Roll d%% or 50%%.", "<p>Roll d%% or 50%%.</p>"),
        ("[a]({{ site.baseurl }}{% link b.md %})", '<p><a href="/b.md">a</a></p>'),
        ('<div markdown="1">\n*a*\n</div>', "<div><p><em>a</em></p></div>"),
        ("<b onclick='x()'>a<script>x()</script><style>*{}</style></b>", "<p><b>a</b></p>"),
        ("<a href='javascript:x()' data-roller=a class='top b'>a</a>", '<p><a class="b">a</a></p>'),
        ("</main></div>a<dice>b</dice>", "ab"),
    ],
)
def test_a_habit_becomes_what_its_own_tool_shows(text, html):
    assert drawn(text) == html


@pytest.mark.parametrize(
    "code",
    ["[[a|b]]", "{#a}", "::: table a", "!!! note", "%%a%%", "<!-- a -->", "{{A-1: b}}", "{% a %}"],
)
@pytest.mark.parametrize("around", ["`{}`", "```\n{}\n```", "> ~~~\n> {}\n> ~~~"])
def test_code_is_left_alone(code, around):
    assert next(tree_of(read(around.format(code)).html).iter("code")).text.strip() == code


def test_a_table_keeps_its_cells_and_takes_the_id_below_it():
    table = tree_of(
        read("| a | b |\n|---|---|\n| [[c|d]] | [[e\\|f]] |\n%%x%%\n| g | h |\n^t").html
    )[0]
    assert [["".join(cell.itertext()) for cell in row] for row in table[1]] == [[*"df"], [*"gh"]]
    assert table.get("id") == "block-t"


def test_only_obsidian_shows_each_line_break():
    assert (drawn("a\nb"), drawn("a\nb", breaks=True)) == ("<p>ab</p>", "<p>a<br>b</p>")


def test_a_link_knows_its_line_whatever_was_taken_out_above_it():
    text = "%%\na\n%%\n<!--\nb\n-->\n\nc\n[d](e)\n\n<p>\n<img\nsrc=f></p>"
    tree = tree_of(read(text).html)
    assert [tree.find(path).get(LINE) for path in (".//a", ".//img")] == ["9", "12"]


def test_a_comment_that_is_never_closed_hides_the_rest_and_says_so():
    html, [(line, said)] = read("a\n\n%% b\n\nc")
    assert (html.strip(), line) == ("<p>a</p>", 3) and "never closed" in said


def test_an_unknown_fence_is_a_record_unless_that_would_hide_a_word():
    text = "name: Moth\nhp: 3\nacts:\n- name: Flap\n  desc: _Twice_\n"
    record = drawn(f"```beast\n{text}```")
    assert "<dt>hp</dt> <dd>3</dd>" in record and "<strong>Flap</strong> <em>Twice</em>" in record
    for kind, other in [
        ("beast", "hp: 3 # or four"),
        ("beast", "a: &x [b]\nc: *x"),
        ("yaml", text),
    ]:
        assert drawn(f"```{kind}\n{other}\n```").startswith("<pre>")


@pytest.mark.parametrize("text", ["> " * 200 + "a", "- " * 200 + "a", "<div>" * 500 + "a"])
def test_nesting_past_the_limit_is_refused_and_not_dropped(text):
    with pytest.raises(TooDeep):
        drawn(text)


@pytest.mark.parametrize(
    ("text", "settings", "sound"),
    [
        ("---\nTitle: No\naliases: [a, 2]\n---\nx", {"title": ["No"], "aliases": ["a", "2"]}, True),
        ("+++\ndraft = true\n+++\nx", {"draft": ["True"]}, True),
        (
            "---\ntitle: a: b\npublish: false\n---\nx",
            {"title": ["a: b"], "publish": ["false"]},
            False,
        ),
        ("---\n---\nx", {}, True),
    ],
)
def test_front_matter_is_read_and_leaves_its_lines_blank(text, settings, sound):
    assert front_matter.split(text) == (settings, "\n" * text.count("\n") + "x", sound)


def test_a_page_may_start_with_a_rule():
    text = "---\nA trader sells.\n\n---\nx"
    assert front_matter.split(text).rest == text


PIECES = [
    *"\n\n\n >-*_|#^`[]{}!:=%<a",
    "[[",
    "]]",
    "{: ",
    "{#",
    ":::",
    "```",
    "> [!a]",
    "!!! a",
    "    ",
]
PIECES += [
    "[^a]",
    "[^a]: ",
    "{{A-1: ",
    "}}",
    "==",
    "|-|",
    '<p markdown="1">',
    "<summary>",
    "`dice: ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_is_read_into_a_tree_that_can_be_written(text):
    assert "<script" not in drawn(f"{text}<script>")
