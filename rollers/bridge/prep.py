"""What a page asks about a GM's own Markdown."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rollers.prep.reading import read_page
from rollers.sheets import Record

if TYPE_CHECKING:
    from rollers.frame import messages


def read(request: messages.PrepRequest, records: Mapping[str, Record]) -> messages.PrepPage:
    return read_page(request["nodes"])
