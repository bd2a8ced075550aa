"""Dice as an argument: recorded faces first, then the system's secure random source."""

import os
from collections.abc import Callable, Iterable, Sequence
from math import lcm
from typing import NamedTuple

from rollers.words import InputError, counted, integer, number, quoted, split

_MOST_TYPED = 10_000
_MOST_PARTS = 2**52  # The page would round a larger number.
_ZERO_IS_HIGHEST = (10, 100)  # A d10 prints its 10 as 0, and percentile dice their 100 as 00.


class Thrown(NamedTuple):
    """One die as it landed. `label` says whose it is, and is never secret."""

    sides: int
    face: int
    label: str = ""


class Held(NamedTuple):
    """A draw of luck, and whose hand it came from.

    A draw is a number from 0 to 1, known so far to lie in part `face` of `sides` equal parts. So
    it gives a face on a die of any size, and a high draw is high on all of them.
    """

    sides: int
    face: int
    hand: str = ""


class _Sign(int):
    """A face typed as + or −. Only a Fate die shows one, so "3 + 5" is never three faces."""


class FaceWanted(InputError):
    """Real dice have run out. `wanted` describes those to come, so their faces can be offered."""

    def __init__(self, given: int, sides: int, label: str, lowest: int) -> None:
        name = _name(sides, label, lowest)
        super().__init__(f"Real dice: too few faces. After these {given}, add a {name}.", "dice")
        self.wanted = [{"sides": sides, "label": label, "lowest": lowest}]


def secure_below(limit: int) -> int:
    """A fair number from 0 up to, but not including, `limit`."""
    # Importing `secrets` would cost a phone `random`, `hashlib` and `hmac` before its first roll.
    bits = (limit - 1).bit_length()
    while True:
        value = int.from_bytes(os.urandom((bits + 7) // 8)) & ((1 << bits) - 1)
        if value < limit:
            return value


class Dice:
    """Hands out faces and records each one.

    faces: faces already known, from real dice or from an earlier step of the same roll.
    real: every face is in `faces`, so running out of them is an error.
    held: the draws of a roll that was undone. Their hand uses them before it makes new ones.
    below: the source of fresh throws.

    `hand` throws any die for which a rule names no other. `fresh` records the draws for the dice
    that were not in `faces`, and `reused` the held draws that they came from.
    """

    def __init__(
        self,
        faces: Sequence[int] = (),
        *,
        real: bool = False,
        held: Iterable[Held] = (),
        below: Callable[[int], int] = secure_below,
    ) -> None:
        self.thrown: list[Thrown] = []
        self.held = list(held)
        self.fresh: list[Held] = []
        self.reused: list[Held] = []
        self.hand = ""
        self._faces, self._real, self._below = faces, real, below

    def throw(
        self, sides: int, label: str = "", *, lowest: int = 1, hand: str | None = None
    ) -> int:
        """Throw one die, whose faces count up from `lowest`."""
        place = len(self.thrown)
        if place < len(self._faces):
            face = self._given(place, sides, label, lowest)
        elif self._real:
            raise FaceWanted(place, sides, label, lowest)
        else:
            face = self._fresh(sides, lowest, self.hand if hand is None else hand)
        self.thrown.append(Thrown(sides, face, label))
        return face

    def pool(
        self, count: int, sides: int, label: str = "", *, hand: str | None = None
    ) -> tuple[int, ...]:
        """Throw like dice whose order does not matter. Odds then count each set of faces once."""
        return tuple(self.throw(sides, label, hand=hand) for _ in range(count))

    def finish(self) -> None:
        """Refuse faces that the roll had no use for."""
        if len(self._faces) > len(self.thrown):
            raise InputError(
                f"Real dice: too many faces. This roll takes "
                f"{counted(len(self.thrown), 'die', 'dice')}, not {len(self._faces)}.",
                "dice",
            )

    def _given(self, place: int, sides: int, label: str, lowest: int) -> int:
        face = self._faces[place]
        if face == 0 and lowest == 1 and sides in _ZERO_IS_HIGHEST:
            return sides
        misplaced = isinstance(face, _Sign) and lowest != -1
        if misplaced or not lowest <= face < lowest + sides:
            shown = ("+" if face > 0 else "−") if misplaced else number(face)
            raise InputError(
                f"Real dice: die {place + 1} is a {_name(sides, label, lowest)}, which shows "
                f"{number(lowest)} to {lowest + sides - 1}. It cannot show {shown}.",
                "dice",
            )
        return int(face)

    def _fresh(self, sides: int, lowest: int, hand: str) -> int:
        if not self.held and sides > 1:
            # Nearly every throw, and a large pool would feel the arithmetic below.
            face = self._below(sides)
            self.fresh.append(Held(sides, face + 1, hand))
            return lowest + face
        held = next((each for each in self.held if each.hand == hand), None)
        if held:
            self.held.remove(held)
            self.reused.append(held)
        known = held or Held(1, 1, hand)
        # The draw is narrowed only as far as this die needs, so every face is exactly as likely.
        parts = lcm(known.sides, sides)
        finer = parts // known.sides
        part = (known.face - 1) % known.sides * finer + (self._below(finer) if finer > 1 else 0)
        face = part * sides // parts
        storable = parts <= _MOST_PARTS
        self.fresh.append(Held(parts, part + 1, hand) if storable else Held(sides, face + 1, hand))
        return lowest + face


def read_faces(text: str) -> list[int]:
    """The faces of real dice as typed, such as "3, 5 2", or "+ - 0" for Fate dice."""
    faces: list[int] = []
    for item in split(text):
        face = integer(item)
        if item.strip("0") and not item.strip("+-0"):
            faces += [0 if sign == "0" else _Sign(f"{sign}1") for sign in item]
        elif face is not None:
            faces.append(face)
        else:
            raise InputError(
                "Real dice: takes whole numbers such as 3, 5, 2, or + and − for Fate dice. "
                f"It cannot be {quoted(item)}.",
                "dice",
            )
        if len(faces) > _MOST_TYPED:
            raise InputError(f"Real dice: the limit is {_MOST_TYPED:,} faces.", "dice")
    return faces


def _name(sides: int, label: str, lowest: int) -> str:
    name = "Fate die" if (sides, lowest) == (3, -1) else f"d{sides}"
    return f"{name} ({label})" if label else name
