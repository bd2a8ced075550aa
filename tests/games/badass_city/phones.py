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


class OneDevice:
    """Each badass's seat on one device. Asking for one passes the device to them."""

    def __init__(self, **sheets):
        self.phone = phone_with(*sheets)
        for name, values in sheets.items():
            self.phone.edit(name, **values)

    def __getitem__(self, name):
        self.phone.sit(name, *(each for each in self.phone.play["seat"] if each != name))
        return self.phone


class PhoneEach:
    """As invites leave them: each guest knows of the host alone, who is the first."""

    def __init__(self, **sheets):
        host = next(iter(sheets))
        self.phones = {
            name: phone_with(name, company=[host.title()] * (name != host), **values)
            for name, values in sheets.items()
        }

    def __getitem__(self, name):
        return self.phones[name]

    @property
    def taps(self):
        return sum(phone.taps for phone in self.phones.values())


def news(phone):
    return phone.told["public"]


def pieces(phone):
    """The phone, with any result put away."""
    return phone.done() if phone.result else phone


def city(phone, label, faces=(), /, **asked):
    return pieces(phone).tap("The city").tap(label, faces, **asked)


def hear(phone, words, /, **asked):
    return phone.tap("I heard…").tap(words, **asked)


def move(phone, name, faces, *chips):
    """From the grid, even while a step offers a Move of the same name."""
    owed, phone.play["owed"] = pieces(phone).play["owed"], []
    phone.tap(name)
    phone.play["owed"] = owed
    for chip in chips:
        phone.tap(chip)
    return phone.go(faces)


def card(phone, name):
    return phone.tap("Big talk").tap(name)


def write_down(phone, kind, number):
    return phone.tap("Big talk").tap(kind, number=number)


def meters(phone):
    """Score, support, Harm and open entries, as the screen shows them."""
    return tuple(int(each["value"].replace("−", "-")) for each in phone.screen["meters"])


def shown(phone):
    """All of a result that is in view without holding it."""
    told = phone.result["told"]
    return told["title"], told["public"], phone.said, [die["face"] for die in told["dice"]]
