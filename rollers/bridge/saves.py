"""Checking a file, a shared link or an invite, and naming what it holds."""

from __future__ import annotations

import binascii
import zlib
from collections.abc import Mapping

from rollers.frame import messages
from rollers.games import find_game, game_ids
from rollers.saves import read_save
from rollers.saves.invites import read_invite
from rollers.saves.migrations import NewerFormat
from rollers.saves.owners import differences, label
from rollers.saves.parsing import LARGEST_FILE, check_size
from rollers.sheets import Record
from rollers.words import InputError

_SLOW_TO_READ = 1024 * 1024


def read(request: messages.ReadRequest, records: Mapping[str, Record]) -> messages.ReadSave:
    check_size(request.get("size", 0))
    # A request starts again for each game that the phone has yet to load.
    if request.get("size", 0) > _SLOW_TO_READ:
        for game in game_ids():
            find_game(game)
    data = _unpack(request["link"]) if "link" in request else binascii.a2b_base64(request["file"])
    tables, sheets, log = read_save(data)
    return {"tables": tables, "sheets": sheets, "log": log, "labels": [*map(label, sheets)]}


def compare(request: messages.SheetPairs, records: Mapping[str, Record]) -> messages.Differences:
    return {"changed": [differences(mine, theirs) for mine, theirs in request["pairs"]]}


def invite(request: messages.InviteRequest, records: Mapping[str, Record]) -> messages.Invite:
    try:
        return read_invite(read_save(_unpack(request["link"])))
    except NewerFormat:
        raise InputError("This invite is from a newer Tableside. Update the site.") from None
    except InputError:
        raise InputError("This invite is cut short or damaged. Ask for it again.") from None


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
