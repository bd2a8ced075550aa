"""What the command accepts, and its help."""

import re
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn
from urllib.parse import urlsplit

from rollers.dice import Dice, read_faces
from rollers.words import InputError, integer, quoted, slug, unknown

NO_PROJECT = ("new", "names", "workflow")

_HIGHEST_PORT = 65535
_QUESTION = "(GAME ACTION [INPUT=VALUE ...] | EXPRESSION)"
_HELP = ("help", "-h", "--help")
# Dice such as -1d4+6 and Fate faces such as -,+,0, which argparse would take for options.
_NEGATIVE = re.compile(r"-\s*([\d({]|d[\d%f])|(?!--$)-[-+0,; ]+$", re.IGNORECASE)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. Usage: {self.usage}")


class _Verb(NamedTuple):
    summary: str
    usage: str
    declare: Callable[[ArgumentParser], None]
    examples: Sequence[str]


def _question(parser: ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="QUESTION",
        help="a game, one of its actions and that action's inputs; or dice, in quotes",
    )
    parser.add_argument(
        "--other-reading",
        action="append",
        default=[],
        metavar="ID",
        help="take a ruling's other reading; may be repeated (`tableside list GAME` shows them)",
    )
    _json(parser)


def _roll(parser: ArgumentParser) -> None:
    _question(parser)
    parser.add_argument("--dice", metavar="FACES", help="the faces of real dice, such as 3,5,2")
    parser.add_argument(
        "--answer",
        action="append",
        default=[],
        metavar="CHOICE",
        help="take this choice when a rule stops to ask; may be repeated",
    )


def _list(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="NAME", help="a game, then one of its actions")


def _show(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file exported from the site")
    _json(parser)


def _character(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="+", metavar="GAME", help="a game from `tableside list`")
    _json(parser)


def _table(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="*", metavar="ID", help="a table's id, or its title")
    parser.add_argument("--dice", metavar="FACES", help="the faces of real dice, such as 3,5")
    parser.add_argument("--each-column", action="store_true", help="roll for each column in turn")
    _json(parser)


def _build(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a folder, or a .zip for itch.io"
    )
    parser.add_argument("--strict", action="store_true", help="stop at any slip in a page")
    parser.add_argument("--site-url", default="", metavar="URL", help="where it will be published")


def _new(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new folder, named for the game")
    meaning = "a manuscript to make the pages from: .docx, .txt or .md"
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--from", dest="manuscript", type=Path, metavar="FILE", help=meaning)
    either.add_argument("--python", action="store_true", help="a game whose rules are in Python")


def _names(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="a public name, or its module")


def _workflow(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the root of your repository")


def _serve(parser: ArgumentParser) -> None:
    parser.add_argument("--port", default="8000", metavar="N", help="8000 by default; 0 for any")


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


_VERBS = {
    "roll": _Verb(
        "roll dice, or a game's action",
        f"{_QUESTION} [--dice FACES] [--answer CHOICE] [--other-reading ID] [--json]",
        _roll,
        ['"4d6kh3"', '"2d6+3" --dice 3,4', "GAME ACTION --help"],
    ),
    "odds": _Verb(
        "give the exact odds of dice, or of a game's action",
        f"{_QUESTION} [--other-reading ID] [--json]",
        _question,
        ['"2d6+3"', '"5d10>=8" --json', "GAME ACTION --help"],
    ),
    "list": _Verb("list the games, or one game's actions and inputs", "[GAME [ACTION]]", _list, []),
    "show": _Verb("check an exported file and print its characters", "FILE [--json]", _show, []),
    "character": _Verb("make up a starting character", "GAME [--json]", _character, []),
    "table": _Verb(
        "list a book's random tables, or roll one",
        "[ID] [--dice FACES] [--each-column] [--json]",
        _table,
        ["--project my-rulebook", "weather --dice 4 --project my-rulebook"],
    ),
    "new": _Verb(
        "start a project for a game of your own",
        "DIR [--from FILE | --python]",
        _new,
        ["lantern-run", "lantern-run --from rules.docx"],
    ),
    "names": _Verb(
        "list what a game may import, or print a name's signature",
        "[NAME ...]",
        _names,
        ["Account", "rollers.scripts"],
    ),
    "workflow": _Verb(
        "add or update the files that publish a book on GitHub Pages", "DIR", _workflow, ["."]
    ),
    "build": _Verb(
        "build the site",
        "--out DIR [--site-url URL] [--strict]",
        _build,
        ["--out site", "--out itch.zip"],
    ),
    "serve": _Verb(
        "build the site and serve it on this computer",
        "[--port N]",
        _serve,
        ["--project my-rulebook"],
    ),
}


def read_arguments(arguments: Sequence[str]) -> Namespace:
    """The verb and its options. If `usage` is set, help was asked for and that is the answer."""
    first, *rest = [*arguments] or ["help"]
    if first in _HELP:
        rest = [each for each in rest if each not in _HELP]
        return read_arguments([*rest, "--help"]) if rest else Namespace(usage=_overview())
    if first == "--version":
        from importlib.metadata import version

        return Namespace(usage=f"tableside {version('tableside')}")
    verb = slug(first)
    if verb not in _VERBS:
        raise unknown("command", first, _VERBS)
    parser = _parser(verb)
    if {"-h", "--help"} & set(rest):
        names = [each for each in rest if not each.startswith("-") and "=" not in each]
        if verb in ("roll", "odds") and names and slug(names[0]).replace("-", "").isalpha():
            return Namespace(usage="", verb="list", words=names)
        return Namespace(usage=parser.format_help().rstrip())
    options, extra = parser.parse_known_intermixed_args(
        _guard_minus_signs(rest), Namespace(usage="", verb=verb)
    )
    if extra and extra[0].startswith("-"):
        known = re.findall(r"--[a-z-]+", f"{parser.usage} --help")
        raise unknown("option", extra[0].partition("=")[0], known)
    if extra:
        parser.error(f"{quoted(extra[0])} is one argument too many")
    if verb == "serve":
        options.port = _port(options.port)
    if verb == "build":
        _check_folder(options.out)
        _check_address(options.site_url)
    return options


def typed_dice(faces: str | None) -> Dice:
    """The dice that --dice stands for: real ones if it was given."""
    return Dice(read_faces(faces or ""), real=faces is not None)


def _parser(name: str) -> _Parser:
    verb = _VERBS[name]
    examples = "".join(f"\n  tableside {name} {each}" for each in verb.examples)
    parser = _Parser(
        prog=f"tableside {name}",
        usage=f"tableside {name} {verb.usage}{' [--project PATH]' * (name not in NO_PROJECT)}",
        description=f"{verb.summary.capitalize()}.",
        epilog=f"examples:{examples}" if examples else None,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    verb.declare(parser)
    if name not in NO_PROJECT:
        meaning = "a rulebook or a project of your own: a folder, or one Markdown file"
        parser.add_argument("--project", type=Path, metavar="PATH", help=meaning)
    return parser


def _overview() -> str:
    return "\n".join(
        [
            "usage: tableside COMMAND ...",
            "",
            "Rules, rollers and exact odds for tabletop games.",
            "",
            "commands:",
            *(f"  {name:<11}{verb.summary}" for name, verb in _VERBS.items()),
            "",
            "examples:",
            '  tableside roll "4d6kh3"',
            '  tableside odds "2d6+3"',
            "  tableside list",
            "  tableside serve --project my-rulebook",
            "  tableside new my-game",
            "",
            "`tableside COMMAND --help` says more about each.",
        ]
    )


def _guard_minus_signs(arguments: Sequence[str]) -> list[str]:
    """A leading space makes argparse pass -1,0 or -1d4 on as a value."""
    guarded: list[str] = []
    for each in arguments:
        option, _, value = each.partition("=")
        if option.startswith("--") and value == "--":
            # argparse would swallow this value, and hand over an empty list.
            if option != "--dice":
                raise InputError(f"{option} needs a value other than “--”.")
            guarded.append(f"{option}= {value}")
        else:
            faces = each == "--" and guarded[-1:] == ["--dice"]
            guarded.append(f" {each}" if faces or _NEGATIVE.match(each) else each)
    return guarded


def _check_folder(out: Path) -> None:
    try:
        out.resolve()
    except (OSError, RuntimeError, ValueError) as error:  # RuntimeError: a loop of links
        raise InputError(f"--out takes a new or empty folder. This is not one: {error}.") from None


def _check_address(url: str) -> None:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if url and not (sound and url.isprintable()):
        raise InputError(
            f"--site-url takes an address such as https://example.org/rules/. "
            f"It cannot be {quoted(url)}."
        )


def _port(typed: str) -> int:
    port = integer(typed)
    if port is None or not 0 <= port <= _HIGHEST_PORT:
        raise InputError(
            f"--port takes a whole number from 0 to {_HIGHEST_PORT}. "
            f"It cannot be {quoted(typed.strip())}."
        )
    return port
