"""Runs inside Pyodide in the place of `typing`, for the modules that `erasing.py` has been over."""

from _collections import _tuplegetter  # type: ignore[import-not-found]

TYPE_CHECKING = False


class Generic:
    """Whatever is only a type. Its arguments mean nothing once the rollers are running."""

    __slots__ = ()

    def __class_getitem__(cls, arguments: object) -> type:
        return cls


class Any(Generic):
    pass


Concatenate = Literal = TypeGuard = Unpack = Any


def TypeVar(*constraints: object, **options: object) -> type:
    return Any


ParamSpec = TypeVar


def cast(kind: object, value: object) -> object:
    return value


class TypedDict(dict[str, object]):
    def __init_subclass__(cls, total: bool = True) -> None:
        pass


class NamedTuple(tuple[object, ...]):
    """The build has written each subclass's `_fields` and `__new__`."""

    __slots__ = ()
    _fields: tuple[str, ...] = ()
    _new = tuple.__new__

    def __init_subclass__(cls) -> None:
        if "_fields" in vars(cls):
            for place, name in enumerate(cls._fields):
                setattr(cls, name, _tuplegetter(place, None))
            defaults = (cls.__new__.__defaults__ or ())[::-1]
            named = [*zip(cls._fields[::-1], defaults, strict=False)]
            for name, value in (
                ("__match_args__", cls._fields),
                ("_field_defaults", dict(named[::-1])),
            ):
                setattr(cls, name, value)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

    def __getnewargs__(self) -> tuple[object, ...]:
        return tuple(self)

    @classmethod
    def _make(cls, values: "Iterable[object]") -> "NamedTuple":
        return tuple.__new__(cls, values)

    def _asdict(self) -> dict[str, object]:
        return dict(zip(self._fields, self, strict=True))

    def _replace(self, /, **changes: object) -> "NamedTuple":
        copy = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)!r}")
        return copy

    __replace__ = _replace


if TYPE_CHECKING:
    from collections.abc import Iterable
