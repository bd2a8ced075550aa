"""A book's own shape: its front page, what lies under what, in which order, and at what address."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from build_tools.dialect.front_matter import first
from build_tools.dialect.tree import element
from build_tools.pages.markup import address
from build_tools.shelf import limits, names
from build_tools.shelf.finder import FOLDER_PAGES, linked_pages, page_finder, parts_of
from build_tools.shelf.page import Page

# mdBook, GitBook and GitHub's wikis keep their menu in a page.
_MENUS = ("SUMMARY", "_Sidebar", "_sidebar")
_SMALL_PRINT = re.compile(r"(licen[cs]e|copying|changelog|ogl)\b.*", re.IGNORECASE)
_ORDER = ("nav_order", "order", "weight", "sidebar_position")


def is_small_print(file: str) -> bool:
    return bool(_SMALL_PRINT.fullmatch(posixpath.basename(file)))


class Outline:
    """Arranges one game's pages under `front`, and makes a page for each folder that has none.

    folder: the path that the game's files share, with its final slash.
    as_named: each address is its file's path, which is a promise to a project's readers.
    """

    def __init__(self, pages: Sequence[Page], game: str, folder: str, *, as_named: bool) -> None:
        self.game, self.folder, self.as_named = game, folder, as_named
        self.numbered = names.numbered(page.file for page in pages)
        self.finder = page_finder(pages, folder)
        menus = [] if as_named else [page for page in pages if self._path(page) in _MENUS]
        self.pages = [page for page in pages if page not in menus]
        self.by_path = {self._path(page).casefold(): page for page in self.pages}
        self.listed = dict(each for menu in menus for each in self._listed(menu, menu.body, None))
        self.of_folder: dict[str, Page] = {"": self._front()}
        self.front = self.of_folder[""]
        self._nest()
        self._tidy(self.front)
        taken: set[str] = set()
        for page in list(self.front.and_below()):
            self._give_address(page, self._name(page), taken)

    def _path(self, page: Page) -> str:
        return names.stem(page.file.removeprefix(self.folder))

    def _front(self) -> Page:
        at_root = [page for page in self.pages if first(page.settings, "permalink") == "/"]
        known = (*FOLDER_PAGES, *(() if self.as_named else ("home", self.game)))
        named = [self.by_path[name] for name in known if name in self.by_path]
        only = [page for page in self.pages if not is_small_print(page.file)]
        found = (
            [*named, *at_root] if self.as_named else [*at_root, *named, *only * (len(only) == 1)]
        )
        return found[0] if found else self._made("", self.game)

    def _made(self, folder: str, name: str) -> Page:
        title = names.title_from(name)
        page = Page(self.folder + posixpath.join(folder, "index.md"), Element("main"), title)
        page.body.append(element("h1", title))
        page.made = True
        return page

    def _plain(self, path: str) -> str:
        """The name of a file or folder, without any number that only gives its order."""
        name = names.stem(posixpath.basename(path))
        return names.without_number(name) if self.folder + path in self.numbered else name

    def _folder_page(self, folder: str) -> Page:
        if folder not in self.of_folder:
            inside = (*FOLDER_PAGES, posixpath.basename(folder))
            paths = (each.casefold() for each in (*(f"{folder}/{n}" for n in inside), folder))
            found = (self.by_path[each] for each in paths if each in self.by_path)
            page = next((each for each in found if each is not self.front), None)
            self.of_folder[folder] = page = page or self._made(folder, self._plain(folder))
            if page.made:
                self._folder_page(posixpath.dirname(folder)).adopt(page)
        return self.of_folder[folder]

    def _nest(self) -> None:
        titled: dict[str, list[Page]] = {}
        for page in self.pages:
            titled.setdefault(page.title.casefold(), []).append(page)
        for page in (each for each in self.pages if each is not self.front):
            folder = posixpath.dirname(self._path(page))
            if self._folder_page(folder) is page:
                folder = posixpath.dirname(folder)
            named = titled.get(first(page.settings, "parent").strip("[]").casefold(), [])
            above = first(page.settings, "grand_parent")
            named = [each for each in named if first(each.settings, "parent") == above] or named
            near = self._folder_page(folder)
            listed = [self.listed[page] or self.front] if page in self.listed else []
            choices = (*listed, *sorted(named, key=lambda each: each is not near), near, self.front)
            next(each for each in choices if self._may_hold(each, page)).adopt(page)

    def _may_hold(self, parent: Page, page: Page) -> bool:
        above = list(parent.and_above())
        return page not in above and len(above) <= limits.FOLDERS_DEEP

    def _listed(
        self, menu: Page, part: Element, parent: Page | None
    ) -> Iterator[tuple[Page, Page | None]]:
        """Each page that a menu lists, with the one that it is listed under."""
        for each in part:
            if each.tag == "a" and (path := parts_of(each.get("href", ""))[0]):
                for page in self.finder.find(menu.file, path)[:1]:
                    if page in self.pages:
                        yield page, parent
            elif each.tag in ("ul", "ol") and part.tag == "li":
                own = (page for page, _ in self._listed(menu, _before(part, each), None))
                yield from self._listed(menu, each, next(own, parent))
            else:
                yield from self._listed(menu, each, parent)

    def _tidy(self, page: Page) -> None:
        """Drop the made pages that lead to nothing or to one folder, and sort the rest."""
        for child in page.children:
            self._tidy(child)
        page.children = [each for each in page.children if each.children or not each.made]
        main = [each for each in page.children if not is_small_print(each.file)]
        if len(main) == 1 and main[0].made and (page.made or page is self.front):
            page.children.remove(main[0])
            for child in main[0].children:
                page.adopt(child)
        self._sort(page)

    def _sort(self, page: Page) -> None:
        linked: dict[Page, int] = {}
        for target in (*self.listed, *(linked_pages(page, self.finder) if page.children else ())):
            for each in target.and_above():
                if each.parent is page:
                    linked.setdefault(each, len(linked))
        # A link or two in passing is no list of contents.
        if not (self.as_named or self.listed) and 2 * len(linked) < len(page.children):
            linked = {}

        def place(child: Page) -> tuple[object, ...]:
            given, path = first(child.settings, *_ORDER), self._own_path(child)
            number = float(given) if re.fullmatch(r"-?\d+(\.\d+)?", given) else float("inf")
            by_number = self.folder + path in self.numbered and not (self.as_named or self.listed)
            name = names.in_order(names.stem(posixpath.basename(path)))
            order = (not by_number, 0 if by_number else linked.get(child, len(linked)))
            return number, is_small_print(child.file), order, name, child.file

        page.children.sort(key=place)

    def _own_path(self, page: Page) -> str:
        """That of its folder, for a folder's page."""
        path = page.file.removeprefix(self.folder)
        folder = posixpath.dirname(path)
        return folder if self.of_folder.get(folder) is page else path

    def _name(self, page: Page) -> str:
        if page is self.front:
            return "index"
        if self.as_named:
            plain = re.sub(r"(^|/)README$", r"\1index", self._path(page))
            return "/".join(map(_as_named, plain.split("/")))
        parts = self._own_path(page).split("/")
        plain_parts = [self._plain("/".join(parts[: at + 1])) for at in range(len(parts))]
        fixed = first(page.settings, "permalink").removesuffix(".html").removesuffix("/index")
        return "/".join(map(names.address_part, [*filter(None, fixed.split("/"))] or plain_parts))

    def _give_address(self, page: Page, name: str, taken: set[str]) -> None:
        page.game, page.source, count = self.game, f"{self.game}/{name}.md", 1
        while address(page.source).casefold() in taken:
            count += 1
            page.source = f"{self.game}/{name}-{count}.md"
        taken.add(address(page.source).casefold())
        below = address(page.source).partition("/")[2]
        for chapter in page.chapters:
            chapter.parent = page
            self._give_address(chapter, below + names.address_part(chapter.title), taken)
        page.children[:0] = page.chapters


def _as_named(part: str) -> str:
    return names.address_part(part) if re.search(r'[#?%\\:*"<>|]', part) else part


def _before(item: Element, inner: Element) -> Element:
    start = Element("p")
    start.extend(item[: list(item).index(inner)])
    return start
