"""Ways in which rulebooks write a roll, which look like arithmetic and are not."""

from rollers.notation import limits
from rollers.notation.clashes import clash
from rollers.notation.scanner import DIGITS, Scanner
from rollers.notation.tree import Operation, Pool, Term


def read_chance(scanner: Scanner) -> Operation | None:
    """Step over 2-in-6, 2 in 6 or 1-2 in 6, which is a d6 that must show 2 or less."""
    if "in" not in scanner.plain or not scanner.digits():
        return None
    before, start = scanner.at, scanner.ahead()
    ways = scanner.number()
    if scanner.take("-") and ways == 1 and scanner.digits():
        ways = scanner.number()
        scanner.take("-")
    if scanner.take_word("in"):
        scanner.take("-")
        sides = scanner.number("sides", limits.SIDES)
        if ways is not None and sides is not None:
            if not sides or ways > sides:
                raise scanner.error("expected a chance such as 2-in-6, smaller number first", start)
            return Operation("<=", Pool(1, range(1, sides + 1)), ways)
    scanner.at = before
    return None


def with_thousands(scanner: Scanner, value: int, *, in_a_list: bool) -> int:
    """The number just read, with the rest of 1,000. In max(1,100), the comma parts two numbers."""
    start, text = scanner.at - len(str(value)), scanner.plain
    while text.startswith(",", scanner.at) and len(text[start : scanner.at].split(",")[0]) <= 3:
        group, after = text[scanner.at + 1 : scanner.at + 4], text[scanner.at + 4 : scanner.at + 5]
        whole = len(group) == 3 and DIGITS.issuperset(group) and after not in (*DIGITS, "d")
        if not (value and whole) or (in_a_list and group[0] != "0"):
            break
        value, scanner.at = value * 1000 + int(group), scanner.at + 4
        if value > limits.NUMBER:
            raise scanner.error(f"the limit for a number is {limits.NUMBER:,}", start)
    return value


def check_range(scanner: Scanner, start: int) -> None:
    """Older books write 2-12 for 2d6. The same range may fit other dice, with other odds."""
    low, _, high = (part.strip() for part in scanner.plain[start : scanner.at].partition("-"))
    if low.isdecimal() and high.isdecimal() and 0 < (least := int(low)) < (most := int(high)):
        dice = f"d{most - least + 1}+{least - 1}" if most % least else f"{least}d{most // least}"
        raise clash(
            scanner,
            start,
            (f"roll from {least} to {most}", f"name the dice, such as {dice}"),
            ("subtract", f"type ({least}-{most})"),
        )


def check_average(scanner: Scanner, opening: int, start: int) -> None:
    """A stat block's 13 (2d8+4) is an average and its dice, not thirteen rolls."""
    before, dice = scanner.plain[opening:start].strip(), scanner.typed[start : scanner.at]
    if before.isdecimal() and (scanner.plain[start], scanner.plain[scanner.at - 1]) == ("(", ")"):
        raise clash(
            scanner,
            opening,
            ("roll once", f"type {dice}"),
            (f"roll {before} times", f"type {before}#{dice}"),
        )


def check_slash(scanner: Scanner, at: int, division: Operation) -> None:
    """In 1d8/1d10, 1/2d6, 1d8/19-20 and d20+6/+1, a slash does not divide."""
    most, divisor = _highest(division.left), _highest(division.right)
    smaller = most is not None and divisor is not None and most < divisor
    if smaller or scanner.plain[at:].lstrip("/ ").startswith("+"):
        raise clash(
            scanner,
            at,
            ("roll one side of the slash", "type it alone, or half a die as d6/2"),
            ("divide", "say how to round, as in floor(d8/d10)"),
        )


def _highest(term: Term) -> int | None:
    """Of a number, or of dice with no modifiers."""
    if isinstance(term, Pool):
        return term.size * term.faces[-1] if term == Pool(term.size, term.faces) else None
    return term if isinstance(term, int) else None
