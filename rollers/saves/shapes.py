"""Checking JSON against a type from `rollers.frame.messages`, so that each shape is defined once.

A type becomes a reader, which returns its value in the usual form: a number in quotes loses them,
a key that may be null may be left out, an optional key may be null, and unknown keys are kept.
"""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from rollers.fields import Json, Switch
from rollers.words import InputError, integer

Reader = Callable[[Json], Json]

# The page would round a larger number, and write it back as something else.
_LARGEST_NUMBER = 2**53
_SWITCH = Switch("", "")


class Misfit(Exception):
    """What is wrong with a value. Its path grows on the way out, so a sound file builds none."""

    def __init__(self, path: str, complaint: str) -> None:
        self.path, self.complaint = path, complaint

    def under(self, step: str) -> "Misfit":
        return Misfit(step + self.path, self.complaint)


@cache
def reader(shape: Any) -> Reader:
    """The function that reads a value of this type, or raises Misfit."""
    origin, parts = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        return _record_of(shape)
    if origin is list:
        return list_of(reader(parts[0]))
    if origin is dict and shape not in _PLAIN:
        return _mapping_of(reader(parts[1]))
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        read = reader(parts[0])
        return lambda value: None if value is None else read(value)
    return _PLAIN[shape]


def list_of(read: Reader) -> Reader:
    def read_list(value: Json) -> list[Json]:
        if not isinstance(value, list):
            raise Misfit("", "needs a list.")
        items: list[Json] = []
        try:
            for item in value:
                items.append(read(item))
        except Misfit as misfit:
            raise misfit.under(f"[{len(items)}]") from None
        return items

    return read_list


def _mapping_of(read: Reader) -> Reader:
    def read_mapping(value: Json) -> dict[str, Json]:
        items = {}
        for key, item in an_object(value).items():
            try:
                items[key] = read(item)
            except Misfit as misfit:
                raise misfit.under(f".{key}") from None
        return items

    return read_mapping


def an_object(value: Json) -> dict[str, Json]:
    if not isinstance(value, dict):
        raise Misfit("", "needs an object.")
    return value


def _record_of(shape: Any) -> Reader:
    fields = [
        (name, reader(hint), name in shape.__optional_keys__, hint is Json)
        for name, hint in get_type_hints(shape).items()
    ]

    def read_record(value: Json) -> dict[str, Json]:
        record = an_object(value).copy()
        for name, read, optional, may_be_null in fields:
            given = record.get(name)
            if given is None and optional:
                if not may_be_null:
                    record.pop(name, None)
                continue
            try:
                record[name] = read(given)
            except Misfit as misfit:
                raise misfit.under(f".{name}") from None
        return record

    return read_record


def _text(value: Json) -> str:
    if type(value) not in (str, int, float):
        raise Misfit("", "needs text.")
    return str(value)


def _whole_number(value: Json) -> int:
    number = value if type(value) is int else integer(value)
    if number is None:
        raise Misfit("", "needs a whole number.")
    if abs(number) >= _LARGEST_NUMBER:
        raise Misfit("", "needs a smaller number.")
    return number


def _text_or_number(value: Json) -> Json:
    if type(value) not in (str, int, float):
        raise Misfit("", "needs text or a number.")
    return str(value) if type(value) is int and abs(value) >= _LARGEST_NUMBER else value


def _switch(value: Json) -> bool:
    try:
        return value if type(value) is bool else _SWITCH.read(value)
    except InputError:
        raise Misfit("", "needs true or false.") from None


_PLAIN: dict[Any, Reader] = {
    str: _text,
    int: _whole_number,
    bool: _switch,
    str | int | float: _text_or_number,
    dict[str, Json]: an_object,
    Json: lambda value: value,
}
