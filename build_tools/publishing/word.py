"""A Word document as Markdown: mammoth reads it into HTML, and markdownify writes that out."""

import mimetypes
import re
import zipfile
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError

import mammoth
from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

from build_tools.shelf import limits
from rollers.words import InputError

_STYLES = """
p[style-name='Title'] => h1.title:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
"""
# Word's own list of contents, whose page numbers mean nothing here.
_STYLES += "".join(f"p[style-name='toc {level}'] => !\n" for level in range(1, 10))


def markdown_from(file: Path) -> tuple[str, bool, dict[str, bytes]]:
    """The text without its comments, whether it has a title, and its pictures by their paths."""
    pictures: dict[str, bytes] = {}

    def keep(image: Any) -> dict[str, str]:
        ending = mimetypes.guess_extension(image.content_type or "") or ".bin"
        name = f"pictures/{len(pictures) + 1}{ending}"
        with image.open() as opened:
            pictures[name] = opened.read()
        return {"src": name}

    try:
        with zipfile.ZipFile(file) as archive:
            if sum(each.file_size for each in archive.infolist()) > 5 * limits.FILE_BYTES:
                raise InputError(f"{file} unpacks to over 500 MB, which is the limit.")
        with file.open("rb") as opened:
            images = mammoth.images.img_element(keep)
            html = mammoth.convert_to_html(opened, style_map=_STYLES, convert_image=images).value
    except (zipfile.BadZipFile, ExpatError, KeyError, OSError) as error:
        raise InputError(
            f"{file} cannot be read as a Word document ({error}). "
            "Open it in Word, and save it as .docx with no password."
        ) from None
    converter = _Converter(
        heading_style="ATX",
        bullets="-",
        escape_misc=True,
        table_infer_header=True,
        keep_inline_images_in=["td", "th", "p"],
    )
    soup = _tidied(BeautifulSoup(html, "html.parser"))
    return converter.convert_soup(soup), bool(soup.select("h1.title")), pictures


def _tidied(soup: BeautifulSoup) -> BeautifulSoup:
    for link in soup.select("a[href^='#footnote-ref-'], a[href^='#endnote-ref-']"):
        link.decompose()
    for note in soup.select("li[id^='footnote-'], li[id^='endnote-']"):
        note.name = "note"
        soup.append(note.extract())
    wanted = {str(link["href"])[1:] for link in soup.select("a[href^='#']")}
    for mark in soup.select("a[id]:not([href])"):
        if mark["id"] not in wanted:
            mark.unwrap()
    # A table's cell is one line in Markdown.
    for paragraph in soup.select("td > p + p, th > p + p"):
        paragraph.insert_before(soup.new_tag("br"))
    return soup


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        """markdownify does not know our marks for comments and ids."""
        escaped = super().escape(text, parent_tags)  # type: ignore[misc]
        return re.sub(r"%(?=%)|\{", r"\\\g<0>", escaped)

    def convert_a(self, el: Any, text: str, parent_tags: set[str]) -> str:
        if note := re.fullmatch(r"#((?:foot|end)note-\d+)", el.get("href", "")):
            return f"[^{note[1]}]"
        if el.get("id") and not el.get("href"):
            return f'<a id="{el["id"]}"></a>{text}'
        return str(super().convert_a(el, text, parent_tags))  # type: ignore[misc]

    def convert_br(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return "<br>" if parent_tags & {"td", "th"} else " " if "_inline" in parent_tags else "  \n"

    def convert_note(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return f"\n\n[^{el['id']}]: {' '.join(text.split())}\n\n"
