"""The audience: support, fools, points for humbling someone, and shock."""

from collections.abc import Sequence

from rollers.account import Account
from rollers.fields import Option, Pick
from rollers.games.badass_city.rules import deeds, tally
from rollers.games.badass_city.rules.exchange import Exchange, on_sheet
from rollers.games.badass_city.rules.roles import SOMEBODY
from rollers.games.badass_city.sheet import boxes
from rollers.scripts import Own, Part
from rollers.sides import Side
from rollers.words import listed

EVENT = Pick(
    "event",
    "What happens",
    [
        Option("support", "Wins support"),
        Option("fool", "Makes a fool of someone"),
        Option("rattle", "Rattles someone"),
        Option("distract", "Distracts someone"),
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


def humble(moves: Exchange, who: Part, deed: str) -> None:
    """The point for making a fool of someone, rattling them or beating them into submission."""

    def score(me: Own) -> None:
        if supports(me.account, me.side):
            why = f"{me.name} {deed} with support"
            me.account = tally.add(me.account, me.side, boxes.SCORE, 1, why).cite("BC-9")
            me.shows(f"{moves.play.story.headline}. {me.name} has support, so that earns 1 Score")
        elif not is_present(me.account):
            me.tell("With no audience, it earns no point.")
        elif not me.sheet:
            me.tell(f"{me.name} gains 1 point if they have support.")
        else:
            me.account = me.account.tell(f"{me.name} has no support, so it earns no point.")
            me.cite("BC-9")

    who.does(score)


def make_fool(moves: Exchange, fool: Part, by: Part) -> None:
    on_sheet(fool, shift_support, -1, f"{fool.name} looks a fool")
    humble(moves, by, "makes a fool of someone")


def afflict(moves: Exchange, victim: Part, condition: str) -> None:
    on_sheet(victim, tally.afflict, condition)
    moves.play.cite("BC-1")


def shock(moves: Exchange, cause: Part, opponents: Sequence[Part], *, again: bool = False) -> None:
    """Support is reset for whoever caused it, and for their opponents, who may be named in turn."""
    if not moves.watched:
        moves.play.tell("There is no audience to shock.")
        return moves.play.cite("BC-22")
    here = listed(who.name for who in opponents if who.here)
    too = f", for {here} too" * bool(here)
    moves.news(f"{cause.name} shocks the crowd. Support resets to 0{too}")
    for who in (*[cause] * (not again), *opponents):
        who.does(lambda me: me.change({boxes.SUPPORT: 0}))
    for who in opponents:
        whose = "all my opponents" if who.name == SOMEBODY else "you"
        moves.address(who, f"{deeds.SAID['shock']}: {whose} go to 0 support")
    return None
