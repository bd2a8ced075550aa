"""Gravel and Neon at their seats: both on one phone, or each on their own."""

from rollers.games.badass_city import GAME
from tests.games.badass_city.pair import GRAVEL, NEON
from tests.seats import Phone

SHEETS = {"gravel": GRAVEL, "neon": NEON}


def phone_with(*names, company=(), **values):
    """A phone at the first one's seat. `values` are that badass's."""
    phone = Phone(GAME).join(*company)
    for name in names:
        phone.add(name, "badass", **SHEETS.get(name, {}))
    phone.edit(names[0], **values)
    return phone.seat(names[0])


def pieces(phone):
    """The phone, with any result put away."""
    return phone.done() if phone.result else phone


def city(phone, label, faces=(), /, **asked):
    return pieces(phone).tap("The city").tap(label, faces, **asked)


def move(phone, name, faces, *chips):
    pieces(phone).tap(name)
    for chip in chips:
        phone.tap(chip)
    return phone.go(faces)


def card(phone, name):
    return pieces(phone).tap("Big talk").tap(name)


def write_down(phone, kind, number):
    return pieces(phone).tap("Big talk").tap(kind, number=number)


def meters(phone):
    """Score, support, Harm and open entries, as the screen shows them."""
    return tuple(int(each["value"].replace("−", "-")) for each in phone.screen["meters"])


def shown(phone):
    """All of a result that is in view without holding it."""
    told = phone.result["told"]
    return told["title"], told["public"], phone.said, [die["face"] for die in told["dice"]]
