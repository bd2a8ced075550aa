"""What the Saves page asks: check a file or a shared link, and name what it holds."""

import binascii
import zlib
from collections.abc import Mapping

from rollers.fields import Json
from rollers.saves import LARGEST_FILE, check_size, label, read_save
from rollers.sheets import Record
from rollers.words import InputError


def read(request: Json, records: Mapping[str, Record]) -> Json:
    """`file` is a file in base64, with its `size`. `link` is a shared link's fragment."""
    check_size(request.get("size", 0))
    data = _unpack(request["link"]) if "link" in request else binascii.a2b_base64(request["file"])
    save = read_save(data)
    return {**save._asdict(), "labels": [label(sheet) for sheet in save.sheets]}


def _unpack(fragment: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(fragment.replace("-", "+").replace("_", "/") + "==")
        data = unpacker.decompress(packed, LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        data = b""
    check_size(len(data))
    if not unpacker.eof:
        raise InputError("This link is cut short or damaged. Ask for it again.")
    return data
