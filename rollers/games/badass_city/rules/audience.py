"""The audience: support, fools, points for humbling someone, and shock."""

from collections.abc import Sequence

from rollers.account import Account
from rollers.fields import Option, Pick
from rollers.games.badass_city.rules import inputs, tally, voices
from rollers.games.badass_city.rules.inputs import FOOLED_BY, RESISTED, WHO
from rollers.games.badass_city.rules.roles import demand
from rollers.games.badass_city.sheet import boxes
from rollers.model import Offer
from rollers.sheets import VOICE
from rollers.sides import Side
from rollers.words import listed

EVENT = Pick(
    "event",
    "What happens",
    [
        Option("support", "Wins support"),
        Option("fool", "Makes a fool of someone"),
        Option("rattle", "Rattles someone"),
        Option("submission", "Beats someone into submission"),
        Option("own-fool", "Looks a fool"),
        Option("cash-in", "Cashes in support"),
        Option("shock", "Shocks the audience"),
    ],
)


def is_present(account: Account) -> bool:
    return account.table.shared.get(boxes.AUDIENCE)


def supports(account: Account, who: Side) -> bool:
    return is_present(account) and account.get(who, boxes.SUPPORT) >= 1  # BC-9, BC-22


def shift_support(account: Account, who: Side, step: int, why: str) -> Account:
    if not is_present(account):
        return account.tell(f"{why}, but nobody is watching.").cite("BC-22")
    return tally.add(account, who, boxes.SUPPORT, step, why)


def humble(account: Account, who: Side, deed: str) -> Account:
    """The point for making a fool of someone, rattling them or beating them into submission."""
    if supports(account, who):
        why = f"{who.name} {deed} with support"
        return tally.add(account, who, boxes.SCORE, 1, why).cite("BC-9")
    if not is_present(account):
        return account.tell("With no audience, it earns no point.")
    if not who.sheet:
        name = who.name if who.id.removeprefix(VOICE) else f"Whoever {deed}"
        return account.tell(f"{name} gains 1 point if they have support.")
    return account.tell(f"{who.name} has no support, so it earns no point.").cite("BC-9")


def make_fool(account: Account, fool: Side, by: Side) -> Account:
    account = shift_support(account, fool, -1, f"{fool.name} looks a fool")
    if fool.sheet and voices.is_voice(by):
        account = account.call_out("I look a fool")
    return humble(account, by, "makes a fool of someone")


def try_to_make_fool(account: Account, fool: Side, by: Side, *, resisted: bool) -> Account:
    """The fool lands at once, unless it is `resisted`: then its victim may Save Face first."""
    if resisted and is_present(account):
        if voices.is_voice(fool):
            return _await_face(account, fool, by, replays=True)
        later = _giving_in(fool, by)
        gives_in = Offer(later.label, {RESISTED: False}, later=later)
        account = account.tell(f"{fool.name} looks a fool unless Save Face works.")
        return demand(account, fool, _face_at_stake(fool), save_face(fool, by), gives_in)
    account = make_fool(account, fool, by)
    if not (fool.sheet and is_present(account)):
        return account
    return account.offer(Offer(f"{fool.name} would rather Save Face", {RESISTED: True}))


def demand_face(account: Account, fool: Side, by: Side) -> Account:
    """Someone who backed down in front of an audience must Save Face or look a fool."""
    if voices.is_voice(fool):
        return _await_face(account, fool, by, replays=False)
    account = account.tell(f"{fool.name} must Save Face or look a fool.")
    return demand(account, fool, _face_at_stake(fool), save_face(fool, by), _giving_in(fool, by))


def _await_face(account: Account, fool: Side, by: Side, *, replays: bool) -> Account:
    """They roll on their own phone. This one needs only to hear how it went."""
    account = account.tell(f"{fool.name} looks a fool unless Save Face works.")
    account = voices.address(account, fool, "Save Face or look a fool")
    if not by.sheet:
        return account
    lands = voices.hearing(by, "their-fool", fool)
    if replays:
        lands = Offer(lands.label, {RESISTED: False}, later=lands)
    return account.owe(_face_at_stake(fool), lands, voices.hearing(by, "their-face", fool))


def save_face(fool: Side, by: Side, entry: str = "") -> Offer:
    """The roll that stands between a badass and looking a fool, perhaps over a ledger entry."""
    return Offer(
        f"{fool.name} rolls Save Face",
        {
            WHO: fool.id,
            inputs.MOVE: "save-face",
            FOOLED_BY: by.id or VOICE,
            inputs.SAVING_FACE: True,
            inputs.TAUNTED_ABOUT: entry,
        },
        asks=[*(() if fool.sheet else inputs.STATS.values()), *inputs.BONUSES],
        action="move",
    )


def _face_at_stake(fool: Side) -> str:
    return f"{fool.name}: Save Face or look a fool"


def _giving_in(fool: Side, by: Side) -> Offer:
    sets: inputs.Settings = {WHO: fool.id, EVENT: "own-fool", FOOLED_BY: by.id or VOICE}
    return Offer(f"{fool.name} looks a fool", sets, action="audience")


def rattle(account: Account, victim: Side, by: Side) -> Account:
    account = tally.afflict(account, victim, "rattled").tell(f"{victim.name} is rattled.")
    account = voices.address(account, victim, "you’re rattled")
    return humble(account.cite("BC-1"), by, "rattles someone")


def distract(account: Account, victim: Side) -> Account:
    account = tally.afflict(account, victim, "distracted").cite("BC-1")
    return voices.address(account, victim, "you’re distracted")


def hand_support(account: Account, opponent: Side) -> Account:
    account = shift_support(account, opponent, 1, f"{opponent.name} wins the crowd").cite("BC-19")
    return voices.address(account, opponent, "take 1 support")


def shock(account: Account, who: Side, opponents: Sequence[Side]) -> Account:
    if not is_present(account):
        return account.tell("There is no audience to shock.").cite("BC-22")
    reset = {each.id: each for each in (who, *opponents) if each.id.removeprefix(VOICE)}.values()
    for each in reset:
        account = account.change(each, {boxes.SUPPORT: 0})
    if any(map(voices.is_voice, opponents)):
        account = account.call_out("Shock! My opponents’ support is 0")
    return account.tell(
        "Shock resets support to 0 for its cause and for all of their opponents.",
        f"Reset: {listed(each.name for each in reset)}." if reset else "",
    )
