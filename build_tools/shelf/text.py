"""An author's file as text."""

import codecs
import json
import unicodedata
from pathlib import Path
from typing import NamedTuple

NOT_UTF_8 = "this is not UTF-8"


class Text(NamedTuple):
    """odd_line: the first with a byte that is not UTF-8, or 0. Windows-1252 reads such bytes."""

    text: str
    odd_line: int = 0


def read_text(file: Path) -> Text:
    data, odd_line = file.read_bytes(), 0
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text, odd_line = data.decode(encoding, __name__), data.count(b"\n", 0, error.start) + 1
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")
    # An export may leave a NUL or two in a text. Many mean that the file is something else.
    lines = lines.replace("\0", "") if lines.count("\0") * 20 < len(lines) else lines
    return Text(unicodedata.normalize("NFC", lines), odd_line)


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(__name__, _as_windows)
