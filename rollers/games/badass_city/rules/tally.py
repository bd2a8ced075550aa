"""Moving a badass's counters and conditions. Without a sheet, a change is only told."""

from collections.abc import Sequence

from rollers.account import Account
from rollers.fields import Number
from rollers.games.badass_city import data
from rollers.games.badass_city.sheet import boxes
from rollers.sides import Side
from rollers.words import number, signed


def add(account: Account, who: Side, box: Number, amount: int, why: str) -> Account:
    """Move a counter, within its limits, and say why."""
    change = f"{box.label} {signed(amount)}"
    if not who.sheet:
        return account.tell(f"{why}: {change}, on their own phone or sheet.")
    wanted = account.get(who, box) + amount
    value = box.within(wanted)
    now = f"now {number(value)}" if value == wanted else f"but {number(value)} is the limit"
    return account.change(who, {box: value}).tell(f"{why}: {change}, {now}.")


def afflict(account: Account, who: Side, condition: str) -> Account:
    held = {*account.get(who, boxes.CONDITIONS), condition}
    ordered = tuple(each for each in data.CONDITIONS if each in held)
    return account.change(who, {boxes.CONDITIONS: ordered})


def clear(account: Account, who: Side, conditions: Sequence[str]) -> Account:
    held = account.get(who, boxes.CONDITIONS)
    gone = tuple(each for each in held if each in conditions)
    if not gone:
        return account
    left = tuple(each for each in held if each not in gone)
    account = account.change(who, {boxes.CONDITIONS: left})
    return account.tell(f"{who.name} is rid of: {boxes.CONDITIONS.show(gone).lower()}.")
