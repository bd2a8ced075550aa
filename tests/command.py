"""Running the `tableside` command inside a test's own process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from build_tools.cli.command import main


class Run(NamedTuple):
    status: int
    out: str
    error: str

    @property
    def json(self):
        assert self.status == 0, self.error
        return json.loads(self.out)


def tableside(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as error:
        status = main(arguments)
    return Run(status, out.getvalue(), error.getvalue())
