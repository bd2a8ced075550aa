"""A file reads the same in every encoding, whatever names it holds."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rollers.saves import read_save
from rollers.saves.text import decode

UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
WINDOWS_LETTERS = bytes(range(256)).decode("cp1252", "ignore")
LAYOUTS = st.sampled_from(
    [{"separators": (",", ":")}, {}, *({"indent": each} for each in (0, 1, 2, 4, "\t"))]
)
FIRST_KEYS = st.sampled_from(["format", "version", "tables", "sheets"])
ENDINGS = st.sampled_from(["\n", "\r\n"])


def text_of(name, layout, first_key="format", ending="\n"):
    pin = {"game": "site", "id": "p1", "kind": "pin", "values": {"name": name}}
    tables = [{"name": name, "game": "site", "id": "first"}]
    save = {"format": "tableside", "version": 2, "tables": tables, "sheets": [pin]}
    text = json.dumps({first_key: None} | save, ensure_ascii=False, **layout)
    return text.replace("\n", ending)


def name_in(data):
    return read_save(data).sheets[0]["values"]["name"]


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", UNICODE)
@given(st.text(st.characters(codec="utf-8")), LAYOUTS, FIRST_KEYS, ENDINGS)
@example("ÃƒÂ©Ã¢â‚¬" * 300, {}, "format", "\n")
@example("\x80\x9f\u200b\ue000§¶†‡ǅ҉" * 300, {"separators": (",", ":")}, "tables", "\n")
@example("charset=cp1252 coding: latin_1 é", {}, "format", "\n")
def test_any_name_survives_in_unicode(encoding, mark, name, layout, first_key, ending):
    assert name_in((mark + text_of(name, layout, first_key, ending)).encode(encoding)) == name


@given(st.text(WINDOWS_LETTERS), LAYOUTS, FIRST_KEYS, ENDINGS)
@example("Ã©", {}, "format", "\n")
def test_any_name_survives_in_windows_1252_unless_it_is_also_utf_8(name, layout, first_key, ending):
    # UTF-16 can only be mistaken for a file of even length.
    for padding in ("", " "):
        data = (text_of(name, layout, first_key, ending) + padding).encode("cp1252")
        as_utf_8 = name.encode("cp1252").decode("utf-8", "replace")
        assert name_in(data) == (name if "\ufffd" in as_utf_8 else as_utf_8)


@pytest.mark.parametrize("letter", "\x81\x8d\x8f\x90\x9d", ids=ascii)
def test_a_byte_that_windows_1252_lacks_reads_as_it_did_in_the_release(letter):
    assert name_in(text_of(f"Zoë{letter}", {}).encode("latin-1")) == f"Zoë{letter}"


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_large_file_is_judged_as_a_small_one_is(encoding):
    # The library takes other paths from 10 MB up. The only odd letters come last.
    padding = " " * (10_000_000 // len(" ".encode(encoding)))
    text = text_of("Zoë’s", {}).replace('"tables"', f'{padding}"tables"')
    for each in (text, text + " "):
        assert decode(each.encode(encoding)) == each
