"""Reading tableside.toml, and naming the line of a fault in it."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.project import SETTINGS
from build_tools.shelf.text import NOT_UTF_8, read_text
from rollers.words import slug, unknown


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path, (self.text, odd_line) = path, read_text(path)
        if odd_line:
            raise BuildError(f"{SETTINGS}:{odd_line}: {NOT_UTF_8}.")

    def read(self) -> dict[str, object]:
        try:
            return {slug(key): value for key, value in tomllib.loads(self.text).items()}
        except tomllib.TOMLDecodeError as error:
            found = re.search(r"at line (\d+)", str(error))
            line = found[1] if found else len(self.text.splitlines())
            hint = 'Each line is a name, =, and a value in "straight quotes".'
            raise BuildError(f"{SETTINGS}:{line}: {error}. {hint}") from None

    def texts(self, given: Mapping[str, object], known: Sequence[str]) -> dict[str, str]:
        texts = {}
        for key, value in given.items():
            if slug(key) not in known:
                raise self.fault(key, str(unknown("setting", key, known)))
            if not isinstance(value, str):
                raise self.fault(key, f'{key} takes text in "straight quotes".')
            texts[slug(key)] = value.strip()
        return texts

    def patterns(self, key: str, given: object) -> tuple[str, ...]:
        listed = given if isinstance(given, list) else [given]
        if not all(isinstance(each, str) for each in listed):
            raise self.fault(key, f'{key} takes a list, such as ["Notes/", "*.pdf"].')
        return tuple(str(each).strip().replace("\\", "/").removeprefix("./") for each in listed)

    def fault(self, key: str, problem: str) -> BuildError:
        return BuildError(f"{SETTINGS}:{self.line_of(key)}: {problem}")

    def line_of(self, key: str) -> int:
        keys = [slug(line.partition("=")[0]) for line in self.text.splitlines()]
        return keys.index(slug(key)) + 1 if slug(key) in keys else 1
