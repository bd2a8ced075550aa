"""Notation that dice tools read in different ways. Each refusal says how to type either reading."""

from rollers.notation.scanner import NotationError, Scanner
from rollers.notation.tree import D20, Pool, passes

_CRIT_FACES = 4  # The widest range at either end of a d20 that is likelier a crit than a target.


def clash(scanner: Scanner, start: int, *readings: tuple[str, str]) -> NotationError:
    """`readings` pair a meaning with the way to type it."""
    ways = ". ".join(f"To {meaning}, {how}" for meaning, how in readings)
    return scanner.error(f"this can be read in two ways. {ways}", start)


def is_crit_range(pool: Pool, *, high: bool) -> bool:
    """Whether only the faces at one end of a d20 count."""
    usual = D20[:-_CRIT_FACES] if high else D20[_CRIT_FACES:]
    return pool.faces == D20 and not any(passes(face, pool.selection.successes) for face in usual)


def check_crit(scanner: Scanner, pool: Pool, word: str, start: int) -> None:
    """Foundry's cs and cf count dice. Roll20's only colour a critical, and the die is added."""
    if len(pool.selection.window(pool.size)) != 1:
        return
    narrow = is_crit_range(pool, high=word == "cs")
    if narrow or scanner.peek() in ("+", "-") or scanner.word() in ("cs", "cf"):
        test = scanner.plain[start + len(word) : scanner.at].strip()
        test = f"={test}" if test.isdigit() else test
        raise clash(
            scanner,
            start,
            ("roll with a crit range", f"leave out {scanner.typed[start : scanner.at]}"),
            ("count 1 if the die passes", f"type {test} in its place, with brackets: (d20{test})"),
        )


def check_unequal(scanner: Scanner) -> None:
    """rpg-dice-roller has != and <> for "is not". Here ! would explode."""
    start = scanner.ahead()
    if sign := scanner.take("!=", "<>"):
        face = scanner.digits() or "5"
        raise scanner.error(
            f"{sign} for “is not” is not read here. Name both sides, as in r<{face}r>{face}. "
            f"To reroll and also explode on {face}, type r1!{face}",
            start,
        )


def check_cap(scanner: Scanner, word: str, face: int, start: int) -> None:
    """In Foundry, r2<5 rerolls what is under 5, twice at most."""
    before = scanner.at
    sign, value = scanner.comparison(), scanner.number()
    scanner.at = before
    if not sign or value is None:
        return
    overlaps = ("=" in sign and face == value) or sign[0] == ("<" if face < value else ">")
    if word[0] == "x" or (overlaps and (face != value or "=" in sign)):
        raise clash(
            scanner,
            start,
            (f"act on {sign}{value}", f"type {word}{sign}{value}, which has no cap of {face}"),
            (f"act on {face} and then count", f"type {word}{face}cs{sign}{value}"),
        )


def check_bound(scanner: Scanner, pool: Pool, word: str, value: int, start: int) -> None:
    """Dice tools bound each die with 2d6min3. A rulebook's "2d6 min 3" bounds the total."""
    alone = pool.gives_one_value and not any(sign in scanner.plain[:start] for sign in "+-*")
    in_words = scanner.plain[start - 1] == scanner.plain[start + len(word)] == " "
    if not alone and (in_words or (value > pool.faces[-1] > 1 and not pool.merges)):
        function = "max" if word.startswith("mi") else "min"
        raise clash(
            scanner,
            start,
            ("limit each die", f"name one of its faces with no spaces, as in 2d6{word}3"),
            ("limit the total", f"put it inside {function}, as in {function}({value}, 2d6)"),
        )


def check_roll_and_keep(scanner: Scanner, size: int) -> None:
    """In Polish and Czech, 6k4 is 6d4. In roll-and-keep games, it keeps four of six d10."""
    at = scanner.at - 1
    if scanner.typed[at] in "kK" and (sides := scanner.digits()) and int(sides) <= size:
        raise clash(
            scanner,
            at,
            (f"roll dice of {sides} sides", f"type {size}d{sides}"),
            ("roll and keep", f"name the dice, as in {size}d10!!k{sides}"),
        )


def check_slashes(scanner: Scanner, start: int) -> None:
    """In d20 // 2 goblins, the words leave it open whether // divides or begins a comment."""
    at = scanner.plain.rfind("//", start, scanner.at)
    if at >= 0 and scanner.word() and "]" not in scanner.plain[at : scanner.at]:
        raise clash(scanner, at, ("divide", "type one /"), ("begin a comment", "type #"))


def check_late_drop(scanner: Scanner, size: int, earlier: Pool) -> None:
    """In 2d20+5 d1, the d1 is more likely meant for the d20s than for the 5."""
    start = scanner.ahead()
    after = scanner.plain[start + 1 :]
    sides = after[: len(after) - len(after.lstrip("0123456789"))]
    if sides and 0 < int(sides) < max(2, min(earlier.size, 4)):
        raise clash(
            scanner,
            start,
            ("drop the lowest", f"put dl{sides} right after the dice"),
            ("add more dice", f"type {size}d{sides} with no space"),
        )
