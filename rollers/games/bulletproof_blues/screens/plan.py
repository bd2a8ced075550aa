"""What a seat has selected, and the roll that it adds up to, for a hero or a foe."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rollers.fields import Field, MaybeNumber, Number, Switch, Text
from rollers.games.bulletproof_blues import sheet
from rollers.games.bulletproof_blues.actions import attacks
from rollers.games.bulletproof_blues.actions.attacks import ATTACK, DEFENDER, DEFENDS_WITH
from rollers.games.bulletproof_blues.actions.tasks import DIFFICULTY, TASK
from rollers.games.bulletproof_blues.rules.task_roll import BONUS, DEFENSE_BONUS, TAKE, USING, WINS
from rollers.games.bulletproof_blues.sheet import CALLED, CALLS, GMC, HERO, WHO, Trait
from rollers.pieces import Piece, Seat, Select, Start
from rollers.sheets import VOICE, Sheet

ATTACKING = Switch("attacking", "Attack", keeps=True)
TARGET = Text("target", "Target", keeps=True)
ASK_RATING = Switch("ask-rating", "GM sets the damage")
HEARD = MaybeNumber("heard", "Their difficulty", low=0, high=DIFFICULTY.high, keeps=True)
"""Kept apart from a task's difficulty, so that neither is taken for the other."""
_CHOSEN_AT = Number("chosen-at", "Calls before it", -1, low=-1, high=CALLS.high, keeps=True)

_ROLLED = [each for each in sheet.ATTRIBUTES if each is not sheet.ENDURANCE]


def chip(label: str, values: Mapping[Field[Any], Any], on: bool | None = None) -> Piece:
    return Piece("chip", label, Select(values), on=on)


class Plan(NamedTuple):
    """Who rolls what, against whom. A selection that has gone stale gives way to the default."""

    seat: Seat
    actor: Sheet

    @property
    def using(self) -> str:
        """Until one is chosen: the best attack or, for a task, the best attribute."""
        chosen, actor = self.seat.chose(USING), self.actor
        if chosen in sheet.ATTRIBUTE_IDS or chosen in sheet.power_shows(actor):
            return chosen
        return (sheet.best_attack(actor) if self.attacking else max(_ROLLED, key=actor.get)).name

    @property
    def trait(self) -> Trait:
        return sheet.trait(self.actor, self.using)

    @property
    def attacking(self) -> bool:
        """A foe starts out attacking, and a hero does not."""
        chosen = ATTACKING.name in self.seat.selected
        return self.seat.chose(ATTACKING) if chosen else self.actor.kind == GMC

    @property
    def difficulty(self) -> int | None:
        """A task's is the GM's call on this device, unless this seat has chosen another since."""
        if self.attacking:
            return self.seat.chose(HEARD)
        shared = self.seat.table.shared
        chosen_since = self.seat.chose(_CHOSEN_AT) == shared.get(CALLS)
        return self.seat.chose(DIFFICULTY) if chosen_since else shared.get(CALLED)

    def against(self, difficulty: int | None) -> dict[Field[Any], Any]:
        """The selection that chooses this difficulty."""
        if self.attacking:
            return {HEARD: difficulty}
        return {DIFFICULTY: difficulty, _CHOSEN_AT: self.seat.table.shared.get(CALLS)}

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
        return self.seat.table.maybe(self.target)

    @property
    def defends_with(self) -> str:
        """The GM picks (BB-12). Of a defender on another phone, only attributes can be named."""
        chosen, defender = self.seat.chose(DEFENDS_WITH), self.defender
        known = sheet.traits(defender) if defender else sheet.ATTRIBUTE_IDS
        return chosen if chosen in known else sheet.usual_defense(self.using)

    @property
    def wins(self) -> tuple[str, ...]:
        return WINS if self.difficulty is not None or self.defender else ()

    @property
    def sets(self) -> dict[Field[Any], Any]:
        """The inputs that every roll of this actor's shares."""
        extras: list[Field[Any]] = [BONUS, DEFENSE_BONUS, TAKE]
        return {WHO: self.actor.id, USING: self.using, **{e: self.seat.chose(e) for e in extras}}

    @property
    def start(self) -> Start:
        if self.attacking:
            return self.attack
        name, take = self.trait.name, self.seat.chose(TAKE)
        label = f"{name}: take the {take}" if take else f"Roll {name}"
        return Start(label, TASK.id, {**self.sets, DIFFICULTY: self.difficulty})

    @property
    def attack(self) -> Start:
        """It carries the usual damage rating (BB-16). With none or several, a hit asks."""
        name, weapons = self.trait.name, sheet.weapons(self.actor, self.using)
        sets = {**self.sets, DEFENDER: self.target, DEFENDS_WITH: self.defends_with}
        sets[attacks.KNOWN_DIFFICULTY] = self.seat.chose(HEARD)
        if len(weapons) == 1 and not self.seat.chose(ASK_RATING):
            sets[attacks.KNOWN_RATING] = weapons[0].rank
        if sheet.power_shows(self.actor).get(self.using) == "range":
            # Accuracy aims a blast, and its own rank is the damage rating.
            name, sets[USING] = sheet.ACCURACY.label, sheet.ACCURACY.name
        whom = f" {self.targets[self.target]}" if self.target in self.targets else ""
        foes = self.actor.kind == GMC and self.attacking
        label = f"{self.actor.name} attacks{whom}" if foes else f"Attack{whom} with {name}"
        return Start(label, ATTACK.id, sets)
