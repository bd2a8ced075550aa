"""Prints the bridge's messages and ops as TypeScript, for tsc to check the page by."""

import importlib
import inspect
import json
import pkgutil
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from rollers import bridge
from rollers.frame import messages

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def ops() -> dict[str, tuple[Any, Any]]:
    """The types of each op's request and answer."""
    found = {}
    for module in pkgutil.iter_modules(bridge.__path__):
        home = importlib.import_module(f"{bridge.__name__}.{module.name}")
        for name, function in inspect.getmembers(home, inspect.isfunction):
            parameters = list(inspect.signature(function).parameters)
            if parameters == ["request", "records"] and not name.startswith("_"):
                hints = get_type_hints(function, localns={"messages": messages})
                found[f"{module.name}.{name}"] = hints["request"], hints["return"]
    return found


def typings() -> Iterator[str]:
    for name, shape in inspect.getmembers(messages, is_typeddict):
        yield f"export interface {name} {{"
        for key, hint in get_type_hints(shape).items():
            yield f"  {key}{'?' * (key in shape.__optional_keys__)}: {_written(hint)};"
        yield "}"
    yield "export interface Ops {"
    for op, (request, answer) in ops().items():
        yield f'  "{op}": {{ request: {_written(request)}; answer: {_written(answer)} }};'
    yield "}"


def _written(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(_written, parts))
    if origin is list:
        return f"Array<{_written(parts[0])}>"
    if origin is dict:
        return f"Record<string, {_written(parts[1])}>"
    return "any" if hint is Any else str(hint.__name__) if is_typeddict(hint) else _PLAIN[hint]


if __name__ == "__main__":
    print(*typings(), sep="\n")
