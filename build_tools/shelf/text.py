"""An author's file as text."""

import json
import unicodedata
from pathlib import Path
from typing import NamedTuple

NOT_UTF_8 = "this is not UTF-8. Save the file as UTF-8"


class Text(NamedTuple):
    """odd_line: the first with a byte that cannot be read, or 0. U+FFFD stands for such a byte."""

    text: str
    odd_line: int = 0


def read_text(file: Path) -> Text:
    data, odd_line = file.read_bytes(), 0
    try:
        text = data.decode(encoding := json.detect_encoding(data))
    except UnicodeDecodeError as error:
        text, odd_line = data.decode(encoding, "replace"), data.count(b"\n", 0, error.start) + 1
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")
    # An export may leave a NUL or two in a text. Many mean that the file is something else.
    text = text.replace("\0", "") if text.count("\0") * 20 < len(text) else text
    return Text(unicodedata.normalize("NFC", text), odd_line)
