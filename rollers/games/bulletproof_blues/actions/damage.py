"""Damage: the rating less the protection, off Endurance (BB-4). Healing puts it back (BB-11)."""

from typing import NamedTuple

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import MaybeNumber, Number, Values
from rollers.games.bulletproof_blues import sheet
from rollers.model import Action, Offer, Outcome, Result
from rollers.questions import Choice, Question, Several
from rollers.scripts import Own, Part
from rollers.sheets import VOICE, Table
from rollers.sides import Role, Side
from rollers.words import NotNow

TARGET = Role("target", "Target", kinds=sheet.WHO.kinds, stand_in="the target")
RATING = Number("damage-rating", "Damage rating", 4, low=0, high=99, required=True)
PROTECTION = MaybeNumber(
    "protection", "Protection value", low=0, high=99, hint="If empty: the sheet’s, or 0"
)
PATIENT = Role("who", "Character", kinds=sheet.WHO.kinds, nobody=None)
HEALED = MaybeNumber("amount", "Endurance regained", low=1, high=99, hint="If empty: all of it")


class Force(NamedTuple):
    """How hard a hit is, with any protection value that the GM puts in place of the sheet's."""

    rating: int
    protection: int | None = None

    @property
    def words(self) -> str:
        against = "" if self.protection is None else f" against protection value {self.protection}"
        return f"Damage rating {self.rating}{against}"


FORCE = Question(
    "damage-rating",
    "The GM says the damage rating: usually Brawn, or a power’s rank",
    Several(Force, RATING, PROTECTION),
    [Choice(str(each), Force(each)) for each in range(1, 13)],
    words=lambda force: force.words,
    another="Other",
)


def suffer(
    account: Account, target: Side, force: Force, *, aloud: bool
) -> tuple[Account, str, str]:
    """The account of a hit, its outcome and its news."""
    rating, protection = force
    protection = account.get(target, sheet.PROTECTION) if protection is None else protection
    damage, name = max(0, rating - protection), target.name[0].upper() + target.name[1:]
    account = account.tell(f"{Force(rating, protection).words}.")
    account = account.cite("BB-4").report(damage=damage, endurance=None)
    outcome = "hurt" if damage else "unhurt"
    if target.sheet is None:
        return account, outcome, f"{name} takes {damage or 'no'} damage"

    lost = min(damage, sheet.endurance_left(target.sheet))
    account = account.change(target, {sheet.DAMAGE: account.get(target, sheet.DAMAGE) + lost})
    hurt = account.table.sheet(target.id)
    left = sheet.endurance_left(hurt)
    account = account.tell(f"{hurt.name} has {sheet.condition(hurt)}.").report(endurance=left)
    if left:
        news = f"loses {lost} Endurance, and has {left} left" if lost else "takes no damage"
        return account, outcome, f"{hurt.name} {news}"
    news = f"{hurt.name} is out of the fight"
    return account.cite("BB-11").call_out(news * aloud), "out", news


def ratings(known: int | None, using: str, target: Part, me: Own) -> list[Choice]:
    """The attacker's usual ratings come first, but the GM may set any (BB-16)."""
    if known is not None:
        return [Choice(str(known), Force(known))]
    weapons = sheet.weapons(me.sheet, using) if me.sheet else []
    other = Choice(FORCE.another, Force(RATING.default), asks=FORCE.parts)
    other = other._replace(same_as=(DEAL_DAMAGE.id, {TARGET: target.id}))
    return [*(Choice(each.label, Force(each.rank)) for each in weapons), *FORCE.choices, other]


def on_anybody(rating: int | None = None) -> Offer:
    """What follows a hit on bare numbers: it asks who was hit."""
    asks = (TARGET, RATING, PROTECTION)
    return Offer("Deal damage", {} if rating is None else {RATING: rating}, asks, DEAL_DAMAGE.id)


def deal_damage(inputs: Values, dice: Dice, table: Table) -> Result:
    target, force = TARGET.side(inputs, table), Force(inputs[RATING], inputs[PROTECTION])
    account, outcome, news = suffer(Account(table), target, force, aloud=bool(table.sitting.screen))
    title = f"Damage to {target.name}" if target.id.strip(VOICE) else "Damage"
    return account.result(outcome, title, news)


def heal(inputs: Values, dice: Dice, table: Table) -> Result:
    patient = table.sheet(inputs[PATIENT])
    whole = patient.get(sheet.ENDURANCE)
    lost = whole - sheet.endurance_left(patient)
    if not lost:
        raise NotNow(f"{patient.name} has no damage to heal.")
    regained = min(lost, inputs[HEALED] or lost)
    left = whole - lost + regained
    account = Account(table).change(patient, {sheet.DAMAGE: whole - left}).cite("BB-11")
    news = f"{patient.name} regains {regained} Endurance, and has {left}"
    return account.report(endurance=left).result("healed", f"{patient.name} heals", news)


DEAL_DAMAGE = Action(
    "damage",
    "Damage",
    deal_damage,
    (TARGET, RATING, PROTECTION),
    (
        Outcome("unhurt", "No damage"),
        Outcome("hurt", "Hurt", "bad"),
        Outcome("out", "Out of the fight", "bad"),
    ),
    "combat#damage",
    button="Deal damage",
    throws=False,
)
HEAL = Action(
    "heal",
    "Heal",
    heal,
    (PATIENT, HEALED),
    (Outcome("healed", "Healed", "good"),),
    "combat#out-of-the-fight",
    button="Heal",
    throws=False,
    tracker=True,
)
