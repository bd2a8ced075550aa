"""The `tableside` command: run one verb, and turn every failure into one message."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from build_tools.cli import games
from build_tools.cli.arguments import NO_PROJECT, read_arguments
from build_tools.cli.games import names_game
from build_tools.cli.text import printable, warn
from build_tools.errors import BuildError
from build_tools.publishing.settings import find_project, inside
from rollers.words import InputError

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141
DEBUG = "TABLESIDE_DEBUG"
_NEED_THE_GAMES = ("roll", "odds", "list", "show", "character")


def _roll(options: Namespace) -> str:
    if names_game(options.words):
        return games.roll(options)
    from build_tools.cli.dice import roll

    return roll(options)


def _odds(options: Namespace) -> str:
    if names_game(options.words):
        return games.odds(options)
    from build_tools.cli.dice import odds

    return odds(options)


def _show(options: Namespace) -> str:
    from build_tools.cli.show import show

    return show(options.file, options.json)


def _character(options: Namespace) -> str:
    from build_tools.cli.character import character

    return character(" ".join(options.game), options.json)


def _table(options: Namespace) -> str:
    from build_tools.cli.tables import table

    return table(options)


def _names(options: Namespace) -> str:
    from build_tools.cli.names import names

    return names(options.names)


def _new(options: Namespace) -> str:
    from build_tools.publishing.new import new_project

    return new_project(options.folder, options.manuscript, python=options.python)


def _workflow(options: Namespace) -> str:
    from build_tools.publishing.workflow import add_workflow

    return add_workflow(options.folder)


def _build(options: Namespace) -> str:
    from build_tools.site import build_site

    built = build_site(options.out, options.site_url, options.project, strict=options.strict)
    warn(built.warnings)
    return "\n".join([*built.notes, f"Built the site in {options.out}"])


def _serve(options: Namespace) -> str:
    from build_tools.cli.serve import serve

    serve(options.port, options.project)
    return ""


# Each verb returns what to print. It imports what only it needs when it runs.
VERBS: dict[str, Callable[[Namespace], str]] = {
    "roll": _roll,
    "odds": _odds,
    "list": games.listing,
    "show": _show,
    "character": _character,
    "table": _table,
    "new": _new,
    "names": _names,
    "workflow": _workflow,
    "build": _build,
    "serve": _serve,
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        options = read_arguments(sys.argv[1:] if arguments is None else arguments)
        answer = options.usage or _run(options)
        if answer and sys.stdout:
            _print(answer)
    except BrokenPipeError:
        return PIPE_CLOSED
    except (InputError, BuildError, OSError) as error:
        _complain(str(error))
        return BAD_INPUT if isinstance(error, InputError) else FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if os.environ.get(DEBUG):
            raise
        _complain(f"an unexpected fault: {error!r}. Set {DEBUG}=1 to see where it arose.")
        return FAILED
    return 0


def _run(options: Namespace) -> str:
    if options.verb in NO_PROJECT:
        return VERBS[options.verb](options)
    options.project = find_project(getattr(options, "project", None))
    with inside(options.project, alone=options.verb == "build"):
        if options.verb in _NEED_THE_GAMES and options.project.plays_from_its_pages:
            from build_tools.rolling.package import load_from_pages

            load_from_pages(options.project)
        return VERBS[options.verb](options)


def _print(answer: str) -> None:
    try:
        print(printable(answer, sys.stdout), flush=True)
    except OSError:
        # Python flushes once more as it exits, and would complain of the same pipe or disk.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _complain(message: str) -> None:
    warn([f"tableside: {message}"])


if __name__ == "__main__":
    sys.exit(main())
