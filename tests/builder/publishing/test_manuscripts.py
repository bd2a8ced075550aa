"""`tableside new --from`: a manuscript becomes pages that read with no slip."""

import zipfile

import pytest

from build_tools.publishing.plain_text import markdown_from
from tests.builder.books import Read, picture, write
from tests.command import tableside

PROSE = "Night traders sell what the moths bring, and they haggle over it until the lamps burn low."
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def run(text):
    return f"<w:r><w:t xml:space='preserve'>{text}</w:t></w:r>"


def paragraph(inside, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{inside}</w:p>'


def word_document(file):
    rows = [("d6", "Ware"), ("1", "Wax | wicks")]
    cells = ("".join(f"<w:tc>{paragraph(run(cell))}</w:tc>" for cell in row) for row in rows)
    body = [
        paragraph(run("Moth Market"), "Title"),
        paragraph(run("Trade"), "Heading1"),
        paragraph(
            f'<w:hyperlink w:anchor="_Ref1">{run("Wait")}</w:hyperlink>{run(" 2*3*4 %%a%%")}'
        ),
        f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>",
        paragraph(run("Dawn"), "Heading1"),
        paragraph(f'<w:bookmarkStart w:id="1" w:name="_Ref1"/>{run("Coins")}', "Heading2"),
        paragraph(run("Count.") + '<w:r><w:footnoteReference w:id="2"/></w:r>'),
        paragraph("<w:del><w:r><w:delText>THETWIST</w:delText></w:r></w:del>"),
    ]
    names = {"Title": "Title", "Heading1": "heading 1", "Heading2": "heading 2"}
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
        for key, name in names.items()
    )
    note = f'<w:footnote w:id="2">{paragraph(run("Round up."))}</w:footnote>'
    with zipfile.ZipFile(file, "w") as docx:
        docx.writestr(
            "word/document.xml", f"<w:document {W}><w:body>{''.join(body)}</w:body></w:document>"
        )
        docx.writestr("word/styles.xml", f"<w:styles {W}>{styles}</w:styles>")
        docx.writestr("word/footnotes.xml", f"<w:footnotes {W}>{note}</w:footnotes>")
    return file


def made_from(file):
    done = tableside("new", str(file.parent / "moths"), "--from", str(file))
    assert done.status == 0, done.error
    book = Read(file.parent / "moths", {})
    assert book.slips == []
    return book


def test_a_word_document_keeps_its_chapters_tables_links_and_footnotes(tmp_path):
    book = made_from(word_document(tmp_path / "rules.docx"))
    assert (book.pages.project.name, book.outline()) == ("Moth Market", ["Trade", "Dawn"])
    assert book.link("Trade", "Wait") == "dawn/#_Ref1"
    assert "<td>Wax | wicks</td>" in book.html("Trade") and "2*3*4 %%a%%" in book.html("Trade")
    assert "Round up." in book.html("Dawn") and "THETWIST" not in book.everything()


def test_markdown_keeps_its_pictures_and_references(tmp_path):
    text = "# Moths\n\n# Table\n\n![](art/a.png) [Go][d]\n\n# Dawn\n\n[Back](#table)\n\n[d]: #dawn"
    book = made_from(write(tmp_path, {"book.md": text, "art/a.png": picture()}) / "book.md")
    assert (book.link("Table", "Go"), book.link("Dawn", "Back")) == ("dawn/#dawn", "table-2/#table")
    assert len(book.published) == 1


def test_plain_text_gets_chapters_and_keeps_its_marks_as_text(tmp_path):
    text = f"Moth Market\n\nTrade\n{PROSE} *Always* <haggle> [[now]] %%\n\nDawn\n{PROSE}!!"
    book = made_from(write(tmp_path, {"rules.txt": text}) / "rules.txt")
    assert book.outline() == ["Trade", "Dawn"]
    assert "*Always* &lt;haggle&gt; [[now]] %%" in book.html("Trade")


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("•\tOil\n•\tWax", "- Oil\n- Wax"),
        ("1) Open up.\n2) Sell.", "1. Open up.\n2. Sell."),
        ("d6\tWare\n1\tWax", "| d6 | Ware |\n| --- | --- |\n| 1 | Wax |"),
        ("Nerve: 2\nGuile: 1", "Nerve: 2  \nGuile: 1"),
        ("Trade\n=====\nSell.", "# Trade\n\nSell."),
        (f"WARES\nLAMPS\n{PROSE}.", f"# WARES\n\n## LAMPS\n\n{PROSE}."),
        (f"{PROSE[:61]}\n{PROSE[62:]}\n\n{PROSE[:61]}\n{PROSE[62:]}", f"{PROSE}\n\n{PROSE}"),
    ],
)
def test_plain_text_is_read_by_its_look(text, markdown):
    assert markdown_from(f"Moths\n\n{text}") == f"# Moths\n\n{markdown}\n"


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.pdf", "%PDF-1.7", "save it as .docx"),
        ("a.txt", "%PDF-1.7", "a PDF"),
        ("a.odt", "PK", "save it as .docx"),
        ("a.docx", "Not a zip", "cannot be read as a Word document"),
        ("a.txt", "Мотыльки".encode("cp1251"), "a.txt:1: this is not UTF-8"),
        ("a.txt", " \n", "holds no text"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_way_forward(tmp_path, name, content, said):
    write(tmp_path, {name: content})
    refused = tableside("new", str(tmp_path / "moths"), "--from", str(tmp_path / name))
    assert refused.status == 2 and said in refused.error
    assert not (tmp_path / "moths").exists()
