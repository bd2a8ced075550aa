"""A process that builds the site whenever it is asked, and remembers the pages that it has read."""

import multiprocessing
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING

from build_tools.errors import BuildError
from build_tools.project import BUNDLED
from rollers.words import InputError

if TYPE_CHECKING:
    from build_tools.site import Built


class Builder:
    """path: the project's, or None for the games that come with Tableside."""

    def __init__(self, path: Path | None, site_url: str) -> None:
        # The one way that Windows has. It also imports the rules afresh.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, path, site_url), daemon=True)
        self._process.start()
        theirs.close()

    def build(self, out: Path) -> "Built":
        try:
            self._pipe.send(out)
            answer: Built | str = self._pipe.recv()
        except (EOFError, OSError):
            raise BuildError("The build ended with an unexpected fault.") from None
        if isinstance(answer, str):
            raise BuildError(answer)
        return answer

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _work(pipe: Connection, path: Path | None, site_url: str) -> None:
    from build_tools.publishing.settings import find_project, inside
    from build_tools.site import build_site

    # Ctrl+C reaches both processes, and the server ends this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, BrokenPipeError):
        while out := pipe.recv():
            try:
                project = find_project(path) if path else BUNDLED
                with inside(project, alone=True):
                    answer: Built | str = build_site(out, site_url, project, live=True)
            except (BuildError, InputError, OSError) as error:
                answer = str(error)
            pipe.send(answer)
