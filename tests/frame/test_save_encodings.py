"""A file reads the same in every form of Unicode, and any other is refused."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rollers.saves import read_save
from rollers.words import InputError

UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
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


@pytest.mark.parametrize(
    "data",
    [
        text_of("Zoë", {}).encode("cp1252"),
        text_of("Zoë", {}).encode("mac_roman"),
        text_of("Ада", {}).encode("cp1251"),
        text_of("Zoë*", {}).encode().replace(b"*", b"\x92"),
    ],
    ids=["Windows", "Mac Roman", "Cyrillic", "one stray byte"],
)
def test_any_other_encoding_is_refused_with_the_way_forward(data):
    with pytest.raises(InputError, match="save it as UTF-8"):
        read_save(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32-be"])
@pytest.mark.parametrize("layout", [{}, {"indent": 2}])
def test_a_file_that_is_cut_off_anywhere_says_so(encoding, layout):
    text = text_of('Zoë "🎲" \x01', layout).replace('"version"', '"x": [false, -1.5e3], "version"')
    data = text.encode(encoding)
    for length in range(4, len(data)):
        with pytest.raises(InputError, match="cut short"):
            read_save(data[:length])
