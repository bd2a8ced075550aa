"""Paying a plot point, on its own or for a bonus to a roll."""

from rollers.account import Account
from rollers.games.bulletproof_blues.sheet import HERO, PLOT_POINTS
from rollers.sheets import Sheet
from rollers.words import NotNow


def can_spend(hero: Sheet) -> bool:
    return hero.kind == HERO and hero.get(PLOT_POINTS) > 0


def pay(account: Account, hero: Sheet) -> Account:
    if not can_spend(hero):
        raise NotNow(f"{hero.name} has no plot point to spend.")
    return account.change(hero, {PLOT_POINTS: hero.get(PLOT_POINTS) - 1})
