"""A folder, a vault or one file, from its author's files to its linked pages."""

import pytest
from PIL import Image

from build_tools.assets import attachments
from build_tools.errors import BuildError
from build_tools.report import Report
from build_tools.shelf import limits
from tests.builder.books import Read, picture, write

SECRET = "THETWIST"
LONG = "Moths drift in. " * 500


@pytest.fixture
def read(tmp_path):
    return lambda files, **more: Read(tmp_path / "moth-market", files, **more)


def front(**settings):
    return "---\n" + "".join(f"{name}: {value}\n" for name, value in settings.items()) + "---\n"


def test_a_folder_with_no_front_page_gets_one_and_a_nested_menu_in_its_own_order(read):
    names = ["10 Dawn.md", "2 Trade/1 Stalls.MD", "2 Trade/2 Debts.markdown", "1 Start.md"]
    book = read(dict.fromkeys([*names, "LICENSE.md", "Lists/100 Wares.md"], "Words."))
    assert book.front.title == "Moth Market"
    assert book.outline() == [
        "Start",
        "Trade",
        ["Stalls", "Debts"],
        "Dawn",
        "Lists",
        ["100 Wares"],
        "LICENSE",
    ]
    assert book.link("Trade", "Debts") == "trade/debts/"
    facts = book.facts("Debts")
    assert (facts["read_before"].title, facts["read_next"].title) == ("Stalls", "Dawn")


@pytest.mark.parametrize(
    ("files", "outline"),
    [
        ({"README.md": "[C](c.md) [B](x/b.md)"}, ["C", "X", ["B"], "A"]),
        ({"SUMMARY.md": "- [C](c.md)\n  - [A](a.md)\n- [B](x/b.md)"}, ["C", ["A"], "B"]),
        ({"x.md": front(nav_order=1), "a.md": front(parent="C")}, ["X", ["B"], "C", ["A"]]),
        ({"x/x.md": "# Own"}, ["A", "C", "Own", ["B"]]),
        ({"a.md": front(parent="C"), "c.md": front(parent="A")}, ["C", ["A"], "X", ["B"]]),
    ],
)
def test_the_order_is_the_one_that_its_author_gave(read, files, outline):
    assert read({"a.md": "", "x/b.md": "", "c.md": "", **files}).outline() == outline


def test_no_two_pages_share_an_address_and_windows_can_hold_each(read):
    files = ["FAQ #1.md", "faq 1.md", "Con.md", "a/index.md", "a/README.md", "???.md"]
    book = read({"moved.md": front(permalink="/old/../place/"), **dict.fromkeys(files, "Words.")})
    addresses = {page.address.removeprefix("moth-market/") for page in book.front.and_below()}
    assert addresses == {
        "",
        "faq-1/",
        "faq-1-2/",
        "con-page/",
        "a/",
        "a/readme/",
        "page/",
        "old/page/place/",
    }


def test_one_file_becomes_chapters_that_keep_their_links_and_footnotes(read):
    text = "# Moths\n\nHi.\n\n# One\n\n## Burns\n\n[on](#burns-1)\n\n"
    text += "# Two\n\n## Burns\n\nOw.[^a]\n\n[^a]: Note."
    book = read({"book.md": text, "diary.md": SECRET}, only="book.md")
    assert (book.front.title, book.outline()) == ("Moths", ["One", "Two"])
    assert book.link("One", "on") == "two/#burns"
    assert "Note." in book.html("Two") and "Note." not in book.html("One")
    assert SECRET not in book.everything()


@pytest.mark.parametrize(
    ("text", "title", "outline"),
    [
        ("# Basics\n\n## Dice\n\n# Harm", "Book", ["Basics", "Harm"]),
        (f"# Moths\n\n## A\n\n{LONG}\n\n## B\n\n{LONG}", "Moths", ["A", "B"]),
        ("# Moths\n\n## A\n\n## B", "Moths", []),
    ],
)
def test_a_title_is_told_from_a_first_chapter(read, text, title, outline):
    book = read({"book.md": text}, only="book.md")
    assert (book.front.title, book.outline()) == (title, outline)
    assert all(len([*page.body.iter("h1")]) == 1 for page in book.front.and_below())


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("[x](../Goods/Oil%20Lamps.md)", "goods/oil-lamps/"),
        ("[x](/goods/oil-lamps#wax--wicks)", "goods/oil-lamps/#wax-wicks"),
        ("[x](/moth-market/Goods/Oil_Lamps.html)", "goods/oil-lamps/"),
        ("[x](<..\\Goods\\Oil Lamps.md#café>)", "goods/oil-lamps/#cafe"),
        ("[x](/Goods/)", "goods/"),
        ("[x](/lights/)", "goods/oil-lamps/"),
        ("<a href='/lights#tin'>x</a>", "goods/oil-lamps/#tin"),
        ("[[oil lamps#Wax & wicks|x]]", "goods/oil-lamps/#wax-wicks"),
        ("[[Lanterns#^b1|x]]", "goods/oil-lamps/#block-b1"),
        ("[[Lanterns#Search|x]]", "goods/oil-lamps/#search_1"),
    ],
)
def test_a_link_leads_where_it_means(read, written, address):
    lamps = front(aliases="[Lanterns]", redirect_from="/lights/")
    lamps += "## Wax & wicks\n\n## Café\n\n<a name=tin></a>Tin. ^b1\n\n## Search"
    book = read({"Rules/Start.md": written, "Goods/Oil Lamps.md": lamps})
    assert (book.link("Start", "x"), book.slips) == (address, [])


def test_a_slip_keeps_its_words_and_names_its_line(read):
    lines = [
        "[lost](gone.md)",
        "[[Unwritten]]",
        "![A map](map.png)",
        "![Far](https://example.org/a.png)",
    ]
    book = read(
        {"index.md": front(title="Moths") + "\n".join([*lines, "[[Playing]]", "::: tabel"])}
    )
    assert [slip.split(":")[1] for slip in book.slips] == [*"456789"]
    assert (
        "another host" in book.slips[3] and book.link("Moths", "Far") == "https://example.org/a.png"
    )
    html = book.html("Moths")
    assert html.count("<a ") == 1 and "<img" not in html
    assert all(words in html for words in ("lost", "Unwritten", "A map", "::: tabel"))


def test_a_name_that_fits_two_pages_takes_the_nearer_or_says_so(read):
    book = read({"index.md": "[[Oil]]", "a/Oil.md": "", "b/Oil.md": "", "b/c/Wick.md": "[[Oil]]"})
    assert book.link("Wick", "Oil") == "b/oil/"
    assert book.slips == ["index.md:1: Oil could be b/Oil.md too, and leads to a/Oil.md"]


def test_a_link_to_a_file_is_not_taken_for_a_page_of_that_name_elsewhere(read):
    files = {"LICENSE": "", "x/LICENSE.md": "", "rules.md": "", "rules.html": SECRET}
    book = read({"index.md": "[a](LICENSE) [b](rules) [c](rules.html)", **files})
    assert [book.link("Moth Market", each) for each in "abc"] == ["LICENSE", "rules/", "rules/"]


@pytest.mark.parametrize(
    ("listed", "searched"),
    [
        ("- [[#Wicks]]\n  - [[#Wicks]]", None),
        ("- [[#Wicks]]\n- Trim [wicks](#wicks)", "Wicks Trim wicks"),
        ("- [Wicks burn down.](#wicks)", "Wicks burn down."),
    ],
)
def test_search_leaves_out_a_list_of_contents_and_no_other(read, listed, searched):
    book = read({"index.md": f"{listed}\n\n## Wicks"})
    hits = (hit for hit in book.hits() if hit["title"] != "Booklet")
    assert [hit.get("body") for hit in hits] == [searched, None]


def test_hundreds_of_slips_are_grouped():
    report = Report()
    for line in range(1, 501):
        report.slip("a.md", line, "dead link to {}", "same" if line < 400 else str(line))
    said = report.warnings()
    assert said[0] == "a.md:1: dead link to same (and 398 more like it)"
    assert len(said) < 12 and "500 slips" in said[-1] and len(report.every_slip()) == 500


def test_an_embed_shows_its_part_with_its_links_and_a_loop_ends(read):
    lamps = "Brass.\n\n## Wicks\n\nSee [[Oil]].\n\n### Trim\n\n## Glass\n\n![[Start]]"
    book = read(
        {"Start.md": "![[Lamps#Wicks]]\n\n![[Lamps#Glass]]", "x/Lamps.md": lamps, "x/Oil.md": ""}
    )
    html = book.html("Start")
    assert "Trim" in html and "Brass" not in html and book.link("Start", "Oil") == "x/oil/"
    assert all("loops" in slip for slip in book.slips) and book.slips
    assert [hit["title"] for hit in book.hits() if "See Oil" in hit.get("body", "")] == ["Wicks"]


@pytest.mark.parametrize(
    "files",
    [
        {
            "rules.md~": SECRET,
            "rules.md.bak": SECRET,
            "rules - Copy.md": SECRET,
            "rules.bak.md": SECRET,
        },
        {"rules (Ada's conflicted copy).md": SECRET, "list.csv": SECRET},
        {".trash/End.md": SECRET, "Drafts/End.md": SECRET, "node_modules/a/README.md": SECRET},
        {"End.md": front(publish="false") + SECRET},
        {"End.md": ("\ufeff" + front(Draft="yes") + SECRET).replace("\n", "\r\n")},
        {"End.md": (front(title="a: b", published="false") + SECRET).encode("utf-16")},
        {"End.md": f"---\ntags:\n  - plot\npublish: false\n\n{SECRET}"},
        {".gitignore": "End.md", "End.md": SECRET},
        {"_config.yml": "exclude: [End.md]", "End.md": SECRET, "_layouts/a.md": SECRET},
        {".obsidian/templates.json": '{"folder": "Forms"}', "Forms/End.md": SECRET},
        {"tableside.toml": 'leave-out = ["End.md"]', "End.md": SECRET},
    ],
)
def test_what_is_private_stays_so_even_if_it_is_linked_and_the_author_is_told(read, files):
    links = "[[End]] ![[End]] [a](.trash/End.md) [b](rules.md.bak) %%[c](list.csv)%%"
    book = read({"index.md": links, "rules.md": "", **files})
    assert SECRET not in book.everything() and not book.published
    told = [name.rstrip("/") for name in book.report.left_out]
    secrets = (name for name, text in files.items() if isinstance(text, bytes) or SECRET in text)
    assert all(name.partition("/")[0] in told for name in secrets)


@pytest.mark.parametrize(
    "settings",
    [
        {"docs/_config.yml": "exclude: [End.md]"},
        {"docs/.obsidian/app.json": '{"userIgnoreFilters": ["End.md"]}'},
        {"mkdocs.yml": "draft_docs: |\n  /End.md\n  /Start.md\n"},
    ],
)
def test_another_tools_settings_hold_for_its_own_folder(read, settings):
    book = read({"README.md": "", "Start.md": "", "docs/End.md": SECRET, **settings})
    assert book.outline() == ["Start"] and "docs/End.md" in book.report.left_out


def test_a_folder_that_jekyll_is_told_to_include_is_published(read):
    book = read({"_config.yml": "include: [_pages]", "index.md": "", "_pages/Oil.md": ""})
    assert book.outline() == ["Oil"]


@pytest.mark.parametrize(
    "text",
    [
        "```ad-note\nKept %%{}%%\n```",
        "```beast\nname: Kept %%{}%%\n```",
        "> ```\n> code\n\nKept %%{}%%",
        "- ```\n  code\n\nKept %%{}%%",
        "    ```\n\nKept %%{}%%",
        "1. - ```\n     code\n     ```\n\nKept %%{}%%",
        "%%\n```\n%%\n\n%%{}%%\n\n```\n%% Kept %%\n```",
        "Roll 2d%% Kept, or D%% %%{}%%",
    ],
)
def test_a_comment_is_taken_out_wherever_it_is_not_code(read, text):
    shown = read({"index.md": text.format(SECRET)}).everything()
    assert "Kept" in shown and SECRET not in shown


def test_nothing_outside_the_folder_is_published(read, tmp_path):
    write(tmp_path, {"diary.md": SECRET, "me.png": picture(), "moth-market/a.md": ""})
    for name in ("diary.md", "me.png"):
        (tmp_path / "moth-market" / name).symlink_to(tmp_path / name)
    book = read({"index.md": "![](../me.png) ![](me.png) ![[diary]]"})
    assert SECRET not in book.everything() and not book.published and len(book.slips) == 3


def test_a_linked_file_is_published_and_runs_no_script(read):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10" {}/>'
    files = {"a.pdf": "%PDF", "b.html": "<script>x()</script>", "CNAME": "example.org"}
    files |= {"c.svg": drawing.format(""), "d.svg": drawing.format('onload="x()"')}
    book = read({"index.md": "[a](a.pdf) [b](b.html) ![](c.svg) ![](d.svg)", **files})
    assert book.link("Moth Market", "a") == "a.pdf" and "CNAME" in book.published
    assert b"script-src 'none'" in book.published["moth-market/b.html"]
    assert 'width="30" height="10"' in book.html("Moth Market")
    assert book.slips == ["index.md:1: d.svg holds a script, so it is left out"]


def test_a_picture_is_scaled_sized_and_lazy_and_forgets_where_it_was_taken(read):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, SECRET
    files = {"art/Map.JPG": picture(1200, 2400, "JPEG", exif=exif), ".github/a.png": picture()}
    book = read(
        {"index.md": "![[map.jpg|300]] ![Moth|20](.github/a.png) ![](b.png)", "b.png": "x", **files}
    )
    big, small = book.front.body.iter("img")
    assert [big.get(each) for each in ("width", "height", "loading")] == ["300", "150", "lazy"]
    assert [small.get(each) for each in ("width", "height", "alt")] == ["20", "10", "Moth"]
    assert Image.open(book.published[big.get("src")[1:]]).size == (1000, 500)
    [whole] = book.pages.attachments.not_for_every_phone()
    assert Image.open(book.published[whole]).size == (2400, 1200)
    assert not any(SECRET.encode() in file.read_bytes() for file in book.published.values())
    assert len(book.slips) == 1 and "b.png cannot be read" in book.slips[0]


def test_every_phone_stores_only_so_much(read, monkeypatch):
    monkeypatch.setattr(attachments, "OFFLINE_BYTES", 15)
    book = read({"index.md": "[a](a.pdf) [b](b.pdf)", "a.pdf": "x" * 10, "b.pdf": "x" * 10})
    assert book.pages.attachments.not_for_every_phone() == {"moth-market/b.pdf"}
    assert "other 1 once" in book.report.notes[0]


def test_a_long_menu_shows_the_pages_nearby_and_leads_to_the_rest(read):
    book = read({f"Beasts/Moth {number}.md": "" for number in range(1, 101)} | {"Rules/Oil.md": ""})
    _, beasts, rules = book.facts("Moth 50")["menu"]["Contents"]
    *near, rest = beasts.below
    assert [each.title for each in near] == [f"Moth {number}" for number in range(40, 61)]
    assert rest.address == "moth-market/beasts/#all-pages" and rules.closed and not rules.below
    assert book.html("Beasts").count("<li>") == 100


@pytest.mark.parametrize(
    ("files", "language", "direction", "anchor"),
    [
        ({"index.md": "# Рынок\n\n## Бросок 2d6\n\n[x](#бросок-2d6)"}, "ru", "ltr", "#бросок-2d6"),
        ({"index.md": "# السوق\n\n## رمي النرد\n\n[x](#رمي-النرد)"}, "ar", "rtl", "#رمي-النرد"),
        ({"index.md": "## Dés\n\n[x](#dés) Vous lancez les dés et le prix."}, "fr", "ltr", "#des"),
        ({"index.md": "## A\n\n[x](#a)", "tableside.toml": 'language = "he"'}, "he", "rtl", "#a"),
    ],
)
def test_a_book_gets_its_language_direction_and_anchors(read, files, language, direction, anchor):
    book = read(files)
    facts = book.facts("index.md")
    assert (facts["language"], facts["direction"]) == (language, direction)
    assert book.link(book.front.source, "x") == anchor


def test_a_page_in_an_old_encoding_is_reported_and_not_guessed_at(read):
    book = read({"index.md": "# Moths\n\n“Café”".encode("cp1252")})
    assert "\ufffdCaf\ufffd" in book.html("Moths") and book.slips[0].startswith(
        "index.md:3: this is not UTF-8"
    )


def test_a_name_in_an_old_encoding_is_reported(read, tmp_path):
    book = read({"index.md": "", "Caf\udce9.md": ""})
    assert book.outline() == [] and "encoding" in book.report.omissions()[0]
    with pytest.raises(BuildError, match="encoding"):
        Read(tmp_path / "Caf\udce9", {"index.md": ""})


@pytest.mark.parametrize(
    ("limit", "files", "said"),
    [
        ("PAGES", dict.fromkeys(["a.md", "b.md", "c.md"], ""), "more than 2 pages"),
        ("PAGE_BYTES", {"a.md": "Three"}, "a.md is"),
        ("FOLDERS_DEEP", {"a/b/c/d.md": ""}, "a/b/c/ is more than 2 folders deep"),
        ("FILES", {"a.md": "\n" + "> " * 99 + "x"}, "a.md:2: .* nested"),
    ],
)
def test_a_book_past_a_limit_is_refused(read, monkeypatch, limit, files, said):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(BuildError, match=said):
        read(files)


def test_a_project_keeps_the_addresses_and_anchors_that_it_was_published_with(read):
    pages = {
        "index": "# Mud",
        "My Page": "# A\n\n## Café & co\n\n## Café & co\n\n# B",
        "table": "# Kit",
    }
    book = read({"tableside.toml": "", **{f"docs/mud/{e}.md": text for e, text in pages.items()}})
    assert book.page("A").address == "mud/My%20Page/"
    assert [e.get("id") for e in book.page("A").body] == ["a", "cafe-co", "cafe-co_1", "b"]
    assert [each.title for each in book.facts("A")["menu"]["Rules"]] == ["A", "Kit"]


def test_a_projects_heading_in_another_script_is_still_found_by_its_ascii_id(read):
    book = read({"tableside.toml": "", "docs/mud/index.md": "# Mud\n\n## Лампы\n\n## Бросок 2d6"})
    signposts = book.front.body.iterfind("p[@class='moved']/a")
    leads = {each.get("id"): each.get("href") for each in signposts}
    assert leads == {"_1": "#лампы", "2d6": "#бросок-2d6"}
