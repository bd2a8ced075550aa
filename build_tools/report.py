"""What a build tells its author: its progress, each slip in the pages, and what it left out."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from rollers.words import listed

_MOST_LISTED = 60
_EXAMPLES = 8
_WORTH_COUNTING = 200
_SLOW_SECONDS = 1
_T = TypeVar("_T")


class Slip(NamedTuple):
    """kind: what slips of one sort have in common. subject: what this one is about."""

    file: str
    line: int
    kind: str
    subject: str = ""

    def __str__(self) -> str:
        problem = self.kind.replace("{}", self.subject)
        return f"{self.file}:{self.line}: {problem}"


class Report:
    def __init__(self) -> None:
        self.slips: set[Slip] = set()
        self.left_out: dict[str, str] = {}
        """Each file or folder, with the reason."""
        self.notes: list[str] = []
        self.near_misses: set[Slip] = set()
        """What nearly rolls, and may well not be meant to."""

    def slip(self, file: str, line: int, kind: str, subject: str = "") -> None:
        """`kind` has `{}` where the subject goes."""
        self.slips.add(Slip(file, line, kind, subject))

    def near_miss(self, file: str, line: int, kind: str, subject: str = "") -> None:
        self.near_misses.add(Slip(file, line, kind, subject))

    def every_slip(self) -> list[str]:
        return [*map(str, sorted(self.slips))]

    def warnings(self) -> list[str]:
        """A line for each slip or, when there are too many to read, a few of each kind."""
        if len(self.slips) <= _MOST_LISTED:
            return self.every_slip()
        kinds: dict[str, list[Slip]] = {}
        for slip in sorted(self.slips):
            kinds.setdefault(slip.kind, []).append(slip)
        lines = [line for slips in kinds.values() for line in _commonest(slips)]
        return [*lines, f"That is {len(self.slips):,} slips in all. --strict lists every one."]

    def omissions(self) -> list[str]:
        reasons: dict[str, list[str]] = {}
        for name, reason in sorted(self.left_out.items()):
            reasons.setdefault(reason, []).append(name)
        return [f"Left out, {reason}: {_some(names)}" for reason, names in reasons.items()]


def counted(doing: str, items: Sequence[_T]) -> Iterator[_T]:
    """The items, and a line that shows how far a long job has come."""
    start, dots = time.monotonic(), -1
    try:
        for at, item in enumerate(items, 1):
            slow = time.monotonic() - start > _SLOW_SECONDS and sys.stderr.isatty()
            if dots < 0 and (slow or len(items) >= _WORTH_COUNTING):
                print(f"{doing}: {len(items):,}", end=" ", file=sys.stderr, flush=True)
                dots = 0
            yield item
            if 0 <= dots < (due := at * 10 // len(items)):
                print("." * (due - dots), end="", file=sys.stderr, flush=True)
                dots = due
    finally:
        if dots >= 0:
            print(file=sys.stderr, flush=True)


def _commonest(slips: Sequence[Slip]) -> Iterable[str]:
    first = {slip.subject: slip for slip in reversed(slips)}
    common = Counter(slip.subject for slip in slips).most_common(_EXAMPLES)
    for subject, count in common:
        yield f"{first[subject]}" + f" (and {count - 1:,} more like it)" * (count > 1)
    if rest := len(slips) - sum(count for _, count in common):
        yield f"  …and {rest:,} more of that kind"


def _some(names: Sequence[str]) -> str:
    more = len(names) - _EXAMPLES
    return listed([*names[:_EXAMPLES], f"{more:,} more"] if more > 1 else names, "and")
