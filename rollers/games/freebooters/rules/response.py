"""A response, and what it does to each side's Momentum and to the Roster."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.games.freebooters.data import TOP_MOMENTUM
from rollers.games.freebooters.rules.rolls import BAND_WORDS, Fighter, band, raised, throw
from rollers.games.freebooters.sheet import MOMENTUM, ROSTER
from rollers.sheets import Table
from rollers.sides import Side

ROSTER_MEANS = "a harmless mark for smaller dice"


def roll_response(
    account: Account, responder: Fighter, number: int, their_momentum: int, dice: Dice
) -> tuple[Account, int, str]:
    """Gives the total and its band."""
    rolled = throw(responder, dice)
    total, plain = rolled.total, band(rolled.total, number)
    outcome = band(total, number, responder.momentum, their_momentum)
    account = account.tell(rolled.words()).mark(*rolled.marks()).report(total=total)
    if total == number:
        account = account.tell(f"{total} only matches the challenge, and a match loses.")
    else:
        account = account.tell(f"{total} {BAND_WORDS[plain].why.format(number)}.")
    if outcome != plain:
        account = account.tell(f"The winner's d{TOP_MOMENTUM} Momentum makes it outright.")
    rulings = {"FB-3": total == number, "FB-8": outcome != plain}
    return account.cite(*rolled.rulings, rulings), total, outcome


def raise_momentum(account: Account, winner: Fighter) -> Account:
    sides = raised(winner.momentum)
    account = account.change(winner.side, {MOMENTUM: sides})
    return account.tell(f"{winner.name} has d{sides} Momentum.")


def momentum_kept(sides: int, table: Table) -> int:
    """Momentum after a round lost."""
    return 0 if table.reads_other("FB-7") else sides


def lose_the_round(account: Account, loser: Fighter) -> Account:
    if not loser.momentum:
        return account
    sides = momentum_kept(loser.momentum, account.table)
    news = f"keeps d{sides} Momentum" if sides else "loses all Momentum"
    return account.change(loser.side, {MOMENTUM: sides}).tell(f"{loser.name} {news}.").cite("FB-7")


def roster(account: Account, responder: Side, own: int, theirs: int) -> Account:
    """Compare the sums of the two sides' die sizes, after a first round lost."""
    sizes = f"die sizes add up to {own} against {theirs}"
    if own >= theirs:
        return account.tell(f"No Roster: {sizes}.").cite("FB-5")
    account = account.change(responder, {ROSTER: True})
    return account.tell(f"{responder.name} joins the Roster: {sizes}.").cite("FB-5")
