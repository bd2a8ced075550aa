"""The audience: support, fools, points for humbling someone, and shock."""

from collections.abc import Sequence

from rollers.account import Account
from rollers.fields import Option, Pick
from rollers.games.badass_city.rules import tally
from rollers.games.badass_city.rules.exchange import Exchange, on_sheet
from rollers.games.badass_city.sheet import boxes
from rollers.scripts import Own, Part
from rollers.sides import Side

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
            moves.further_news(me, f"{me.name} gains 1 Score")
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


def rattle(moves: Exchange, victim: Part, by: Part) -> None:
    afflict(moves, victim, "rattled")
    moves.address(victim, "you’re rattled")
    humble(moves, by, "rattles someone")


def distract(moves: Exchange, victim: Part) -> None:
    afflict(moves, victim, "distracted")
    moves.address(victim, "you’re distracted")


def afflict(moves: Exchange, victim: Part, condition: str) -> None:
    on_sheet(victim, tally.afflict, condition)
    moves.play.cite("BC-1")


def shock(moves: Exchange, those: Sequence[Part]) -> None:
    """Support is reset for whoever caused it, and for their opponents."""
    if not moves.watched:
        moves.play.tell("There is no audience to shock.")
        return moves.play.cite("BC-22")
    moves.play.tell("Shock resets support to 0 for its cause and for all of their opponents.")
    for who in those:
        who.does(lambda me: me.change({boxes.SUPPORT: 0}))
    for who in those[1:]:
        moves.address(who, "the crowd is shocked")
    return None
