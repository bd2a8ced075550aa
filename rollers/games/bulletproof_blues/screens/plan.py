"""The roll that a seat's selections add up to, for a hero or a foe."""

from typing import Any, NamedTuple

from rollers.fields import Field, MaybeNumber
from rollers.games.bulletproof_blues import sheet
from rollers.games.bulletproof_blues.actions import attacks
from rollers.games.bulletproof_blues.actions.attacks import ATTACK, DEFENDER, DEFENDS_WITH
from rollers.games.bulletproof_blues.actions.tasks import DIFFICULTY, TASK
from rollers.games.bulletproof_blues.rules import task_roll
from rollers.games.bulletproof_blues.rules.task_roll import EXTREME, SUCCESS, TAKE, USING
from rollers.games.bulletproof_blues.screens.selections import ASK_RATING, ATTACKING, TARGET
from rollers.games.bulletproof_blues.sheet import GMC, HERO, WHO, Trait
from rollers.pieces import Seat, Start
from rollers.sheets import VOICE, Sheet

HEARD = MaybeNumber("heard", "Their difficulty", low=0, high=DIFFICULTY.high, keeps=True)
"""Kept apart from a task's difficulty, so that neither is taken for the other."""

_ROLLED = [each for each in sheet.ATTRIBUTES if each is not sheet.ENDURANCE]
_ATTACKS = [sheet.PROWESS, sheet.ACCURACY]
_EXTRAS: tuple[Field[Any], ...] = (
    task_roll.BONUS,
    task_roll.DEFENSE_BONUS,
    task_roll.EXPERTISE,
    TAKE,
)


class Plan(NamedTuple):
    """Who rolls what, against whom. A selection that has gone stale gives way to the default."""

    seat: Seat
    actor: Sheet

    @property
    def using(self) -> str:
        """Until one is chosen: a hero's best attribute, or a foe's best attack."""
        chosen = self.seat.chose(USING)
        if chosen in sheet.ATTRIBUTE_IDS or chosen in sheet.power_shows(self.actor):
            return chosen
        return max(_ROLLED if self.actor.kind == HERO else _ATTACKS, key=self.actor.get).name

    @property
    def trait(self) -> Trait:
        return sheet.trait(self.actor, self.using)

    @property
    def attacking(self) -> bool:
        """A foe starts out attacking, and a hero does not."""
        chosen = ATTACKING.name in self.seat.selected
        return self.seat.chose(ATTACKING) if chosen else self.actor.kind == GMC

    @property
    def targets(self) -> dict[str, str]:
        """The other side's names, by id: those still standing on this phone, then any voices."""
        table, foe = self.seat.table, self.actor.kind == GMC
        here = (each for each in table.each(HERO if foe else GMC) if sheet.endurance_left(each))
        voices = {each: each.removeprefix(VOICE) for each in table.voices if foe}
        return {each.id: each.name for each in here} | voices

    @property
    def target(self) -> str:
        chosen, targets = self.seat.chose(TARGET), self.targets
        return chosen if chosen in (*targets, VOICE) else next(iter(targets), VOICE)

    @property
    def defender(self) -> Sheet | None:
        return self.seat.table.maybe(self.target) if self.attacking else None

    @property
    def defends_with(self) -> str:
        """The GM picks (BB-12). Of a defender on another phone, only attributes can be named."""
        chosen, defender = self.seat.chose(DEFENDS_WITH), self.defender
        known = sheet.traits(defender) if defender else sheet.ATTRIBUTE_IDS
        return chosen if chosen in known else sheet.usual_defense(self.using)

    @property
    def rating(self) -> int | None:
        """The usual damage rating (BB-16). With none or several, a hit asks."""
        weapons = sheet.weapons(self.actor, self.using)
        known = len(weapons) == 1 and not self.seat.chose(ASK_RATING)
        return weapons[0].rank if known else None

    @property
    def wins(self) -> tuple[str, ...]:
        known = not self.attacking or self.defender or self.seat.chose(HEARD) is not None
        return (EXTREME, SUCCESS) if known else ()

    @property
    def sets(self) -> dict[Field[Any], Any]:
        """The inputs that every roll of this actor's shares."""
        extras = {each: self.seat.chose(each) for each in _EXTRAS}
        return {WHO: self.actor.id, USING: self.using, **extras}

    @property
    def start(self) -> Start:
        name, take = self.trait.name, self.seat.chose(TAKE)
        if not self.attacking:
            label = f"{name}: take the {take}" if take else f"Roll {name}"
            return Start(label, TASK.id, {**self.sets, DIFFICULTY: self.seat.chose(DIFFICULTY)})
        sets = {
            **self.sets,
            DEFENDER: self.target,
            DEFENDS_WITH: self.defends_with,
            attacks.KNOWN_DIFFICULTY: self.seat.chose(HEARD),
            attacks.KNOWN_RATING: self.rating,
        }
        if sheet.power_shows(self.actor).get(self.using) == "range":
            # Accuracy aims a blast, and its own rank is the damage rating (BB-16).
            name, sets[USING] = sheet.ACCURACY.label, sheet.ACCURACY.name
        whom = f" {self.targets[self.target]}" if self.target in self.targets else ""
        foes = self.actor.kind == GMC
        label = f"{self.actor.name} attacks{whom}" if foes else f"Attack{whom} with {name}"
        return Start(label, ATTACK.id, sets)
