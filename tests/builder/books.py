"""An author's files taken through every stage that comes before MkDocs, with no site built."""

import json
import re
from io import BytesIO
from unittest.mock import patch

from PIL import Image

from build_tools.catalog import load_books
from build_tools.pages.collection import Pages
from build_tools.pages.frame import Frame, page_html
from build_tools.publishing.settings import find_project
from build_tools.report import Report
from build_tools.rolling.package import make_playable
from build_tools.shelf.reading import read_shelf
from rollers import games


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def picture(width=40, height=20, kind="PNG", **options):
    Image.linear_gradient("L").resize((width, height)).save(file := BytesIO(), kind, **options)
    return file.getvalue()


class Read:
    """books: in place of those that the pages would make. only: the one file that is the book."""

    def __init__(self, folder, files, books=None, only=""):
        self.report = Report()
        shelf = read_shelf(find_project(write(folder, files) / only), self.report)
        with patch.object(games, "__path__", []):
            self.rolls = make_playable(shelf, self.report)
            books = books or load_books(shelf.fronts)
        self.pages = Pages(shelf, books, self.report, self.rolls)
        self.pages.attachments.tell(self.report, ())
        self.front = next(iter(shelf.fronts.values()))
        self.slips, self.published = self.report.every_slip(), self.pages.attachments.published

    def page(self, name):
        """By its source in the site, or else by its title."""
        titled = (page for page in self.front.and_below() if page.title == name)
        return self.pages.by_source.get(name) or next(titled)

    def html(self, name):
        return page_html(self.page(name))

    def link(self, name, words):
        """Where the link with these words leads, from the book's own folder."""
        [link] = (e for e in self.page(name).body.iter("a") if "".join(e.itertext()) == words)
        return link.get("href").removeprefix(f"/{self.front.game}/")

    def outline(self, page=None):
        """Each title, followed by a list of whatever is under it."""
        listed = []
        for child in (page or self.front).children:
            listed += [child.title, *([self.outline(child)] if child.children else [])]
        return listed

    def facts(self, name):
        return Frame(self.pages).of(self.page(name))

    def hits(self):
        hits = json.loads(self.pages.search_index())["hits"]
        return [hit for hit in hits if hit.get("game")]

    def everything(self):
        """All the text that the site would hold."""
        pages = (page.title + page_html(page) for page in self.pages.all if page.game)
        return re.sub(r"\s+", " ", "".join([*pages, self.pages.search_index(), *self.published]))
