"""Turns each game's face into styles, font files and an emblem."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from posixpath import normpath

from build_tools.catalog import Book
from build_tools.errors import BuildError
from build_tools.project import Colours
from build_tools.toolchain.packages import PINS, package_folder
from rollers.reference import Face
from rollers.words import slug

TEXT_FACE = "Figtree"

_TEXT_PACKAGE = "@fontsource-variable/figtree"
_TEXT_STYLES = ("normal", "italic")
_TYPEFACES = "@fontsource/"
_EMBLEMS = "@iconify-json/game-icons"
# Their digits are hard to read across a table, so the text face stands in.
_BLACKLETTER = {"Grenze Gotisch"}
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
# How much white each surface of a dark page adds to its paper.
_DARK_SURFACES = {"paper": 0, "panel": 0.045, "shade": 0.085, "line": 0.17}


def site_styles(colours: Colours) -> str:
    """The colours of every page that no game has dressed."""
    accent = _pair("accent", (colours.accent, colours.accent_on_dark))
    cover = _pair("cover", (colours.cover, colours.cover))
    return _rule(":root", accent | cover | {"--title": colours.title})


def face_styles(books: Sequence[Book]) -> str:
    """A browser fetches a font only once text is set in it, so declaring them all costs nothing."""
    text = [
        _font_face(TEXT_FACE, _text_file(style), {"font-style": style}) for style in _TEXT_STYLES
    ]
    return "\n".join([*text, *(rule for book in books for rule in _game_rules(book))])


def first_fonts(book: Book | None) -> list[str]:
    """The fonts of a page's first lines. One that comes after the first paint moves the text."""
    face = book.reference.about.face if book else None
    files = [_text_file("normal"), *([_face_file(book, face)] if book and face else [])]
    return [normpath(f"assets/fonts/{file}") for file in files]


def font_files(books: Sequence[Book], docs: Path) -> dict[str, bytes]:
    """The Latin subset of each typeface in use, and its licence, by their paths in the site."""
    text = package_folder(_TEXT_PACKAGE)
    files = {name: text / "files" / name for name in map(_text_file, _TEXT_STYLES)}
    files[_licence_file(TEXT_FACE)] = text / "LICENSE"
    for book in books:
        if (face := book.reference.about.face) and (own := face.typeface.file):
            if not (docs / book.game.id / own).is_file():
                raise BuildError(f"{book.where(own)}: there is no file docs/{book.game.id}/{own}")
            files[f"../../{book.game.id}/{own}"] = docs / book.game.id / own
        elif face:
            name, package = face.typeface.name, _TYPEFACES + slug(face.typeface.name)
            if package not in PINS:
                known = [each.removeprefix(_TYPEFACES) for each in PINS if _TYPEFACES in each]
                problem = f"unknown typeface “{name}”. Choose from: {', '.join(known)}"
                raise BuildError(f"{book.where(name)}: {problem}")
            font = package_folder(package) / "files" / _display_file(face)
            if not font.exists():
                raise BuildError(f"{book.where(name)}: {name} has no weight {face.typeface.weight}")
            files |= {font.name: font, _licence_file(name): package_folder(package) / "LICENSE"}
    return {normpath(f"assets/fonts/{name}"): file.read_bytes() for name, file in files.items()}


def emblem(book: Book) -> str:
    """A game's emblem as SVG to write into a page, in the text's colour. It may have none."""
    face = book.reference.about.face
    if face is None:
        return ""
    name = face.emblem.name
    if not (drawn := drawing_named(name)):
        raise BuildError(f"{book.where(name)}: game-icons.net has no emblem called “{name}”")
    return drawn


def drawing_named(name: str) -> str:
    """One of game-icons.net's as SVG, or "" if it has none of that name."""
    body = _drawings().get(name)
    return (
        f'<svg class="emblem" viewBox="0 0 512 512" aria-hidden="true">{body}</svg>' if body else ""
    )


def dark_surfaces(face: Face) -> dict[str, str]:
    """The backgrounds and the lines of a game's dark pages."""
    paper = bytes.fromhex(face.dark_paper.removeprefix("#"))
    return {
        name: "#" + bytes(round(each + (255 - each) * white) for each in paper).hex()
        for name, white in _DARK_SURFACES.items()
    }


@cache
def _drawings() -> dict[str, str]:
    icons = json.loads((package_folder(_EMBLEMS) / "icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}


def _game_rules(book: Book) -> list[str]:
    about, game = book.reference.about, f'[data-game="{book.game.id}"]'
    colours = _pair("accent", about.accent) if about.accent else {}
    if (face := about.face) is None:
        return [_rule(game, colours)]
    for colour in (*face.cover, face.title, face.dark_paper):
        if not _COLOUR.fullmatch(colour):
            raise BuildError(f"{book.where(colour)}: write the colour “{colour}” as #rrggbb")
    colours |= _pair("cover", face.cover) | {"--title": face.title, "--texture": face.texture}
    typeface = face.typeface
    # Only a game's own pages get these, so a page that lists every game loads none of their fonts.
    page = {f"--{name}-dark": colour for name, colour in dark_surfaces(face).items()} | {
        "--display": f'"{typeface.name}", var(--text)',
        "--plate": face.plate,
        "--display-weight": str(typeface.weight),
        "--display-case": "uppercase" if typeface.capitals else "none",
    }
    fitted = {"size-adjust": f"{typeface.size}%"}
    if typeface.name in _BLACKLETTER:
        fitted["unicode-range"] = "U+0-2F, U+3A-10FFFF"
    return [
        _font_face(typeface.name, _face_file(book, face), fitted),
        _rule(game, colours),
        _rule(f":root{game}", page),
    ]


def _font_face(family: str, file: str, more: Mapping[str, str]) -> str:
    descriptors = {
        "font-family": f'"{family}"',
        "src": f'url("fonts/{file}") format("woff2")',
        # One file answers for every weight, or a browser would smear it to fake a bold.
        "font-weight": "300 900",
        "font-display": "swap",
    }
    return _rule("@font-face", {**descriptors, **more})


def _text_file(style: str) -> str:
    return f"{slug(TEXT_FACE)}-latin-wght-{style}.woff2"


def _face_file(book: Book, face: Face) -> str:
    own = face.typeface.file
    return f"../../{book.game.id}/{own}" if own else _display_file(face)


def _display_file(face: Face) -> str:
    return f"{slug(face.typeface.name)}-latin-{face.typeface.weight}-normal.woff2"


def _licence_file(typeface: str) -> str:
    return f"{slug(typeface)}-licence.txt"


def _pair(name: str, colours: tuple[str, str]) -> dict[str, str]:
    return {f"--{name}-light": colours[0], f"--{name}-dark": colours[1]}


def _rule(selector: str, declarations: Mapping[str, str]) -> str:
    return (
        f"{selector} {{ {' '.join(f'{name}: {value};' for name, value in declarations.items())} }}"
    )
