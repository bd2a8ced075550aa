"""Badasses on other phones: what to say to them, and what this phone does on hearing them."""

from collections.abc import Sequence

from rollers.account import Account
from rollers.fields import Option, Pick
from rollers.games.badass_city.rules import roles
from rollers.games.badass_city.rules.inputs import AGAINST, Settings
from rollers.model import Offer
from rollers.sheets import VOICE, Table
from rollers.sides import Role, Side

HEARER = roles.sheet_owner("Badass")
NEWS = Pick(
    "news",
    "What you hear",
    [
        Option("rattled", "Rattled"),
        Option("distracted", "Distracted"),
        Option("mocked", "Save Face or look a fool"),
        Option("shocked", "The audience is shocked"),
        Option("cheered", "Handed support"),
        Option("no-show", "You don’t show"),
        Option("their-fool", "They look a fool"),
        Option("their-face", "They saved face"),
        Option("their-no-show", "They don’t show"),
    ],
)


def is_voice(who: Side) -> bool:
    return not who.sheet and who.id.startswith(VOICE)


def options(keys: Sequence[str], *involved: str) -> list[Option]:
    return [Option(key, key.removeprefix(VOICE)) for key in keys if key not in involved]


def address(account: Account, who: Side, words: str) -> Account:
    """Say `words` to a badass on another phone, by name if they have one."""
    if not is_voice(who):
        return account
    named = who.id != VOICE
    return account.call_out(f"{who.name}, {words}" if named else words[0].upper() + words[1:])


def hearing(who: Side, news: str, other: Side, label: str = "") -> Offer:
    sets: Settings = {HEARER: who.id, NEWS: news, AGAINST: other.id}
    return Offer(label or NEWS.show(news), sets, action="heard")


def aim(role: Role, who: str, table: Table, likely: str = "") -> tuple[Settings, list[Role]]:
    """What to set and to ask for an opponent. It asks only where there is a choice."""
    here = [each.id for each in roles.bystanders(table, who)]
    known = [*here, *table.voices]
    likely = likely or (known[0] if len(known) == 1 else "")
    return {role: likely}, [role] if here or len(known) > 1 else []
