"""The two fights of The 4:10 from Atlanta, played as its page assumes."""

from functools import cache
from typing import NamedTuple

from rollers.games.bulletproof_blues import GAME, data, sheet
from rollers.games.bulletproof_blues.makers import MAKERS
from rollers.games.bulletproof_blues.reference.starter import ESCORT, GUARD, LULL, STARTER
from rollers.games.bulletproof_blues.rules.task_roll import FAILURE
from rollers.sheets import NAME
from tests.games.simulation import characters, rolls_of

PLOT_BONUS, ROUNDS, CALMING, LOT_NINE, GUARDS_PAST = 3, 3, 12, 1, 3
PAGE_SAYS = (
    f"a plot point is worth **+{PLOT_BONUS}**",
    f"**{ROUNDS} rounds**",
    f"Willpower, {CALMING}",
    f"+{LOT_NINE} for mentioning Lot 9",
    f"Guard (one for each hero past {GUARDS_PAST})",
    f"Escort (one for each hero past {GUARDS_PAST})",
)


class Ranks(NamedTuple):
    attack: int
    defended_by: str
    rating: int
    defenses: dict[str, int]
    willpower: int
    protection: int
    endurance: int


def ranks_of(values):
    powers = [each[sheet.POWER_RANK] for each in values[sheet.POWERS]]
    close = values[sheet.BRAWN] > max(powers)
    using = sheet.PROWESS if close else sheet.ACCURACY
    return Ranks(
        values[using],
        sheet.usual_defense(using.name),
        max(values[sheet.BRAWN], *powers),
        {each.name: values[each] for each in (sheet.PROWESS, sheet.AGILITY)},
        *(values[each] for each in (sheet.WILLPOWER, sheet.PROTECTION, sheet.ENDURANCE)),
    )


def new_hero(dice):
    return ranks_of(MAKERS.character.make(dice))


class Fighter:
    def __init__(self, ranks, plot_points=0):
        self.ranks, self.left, self.plot_points = ranks, ranks.endurance, plot_points
        self.last_hit_by = None

    def makes(self, luck, rolls):
        """A plot point is spent whenever it turns a failure into a success."""
        failed, margin = luck.draw(rolls)
        if failed and self.plot_points and margin + PLOT_BONUS >= 0:
            self.plot_points -= 1
            return True
        return not failed

    def attacks(self, luck, other):
        ours, theirs = self.ranks, other.ranks
        if self.makes(luck, attack(ours.attack, theirs.defenses[ours.defended_by])):
            other.left = max(0, other.left - luck.draw(damage(ours.rating, theirs.protection)))
            other.last_hit_by = self


def _margin(result):
    return result.outcome == FAILURE, result.fields["margin"]


@cache
def attack(rank, against):
    return rolls_of(GAME, "attack", _margin, rank=rank, against=against)


@cache
def task(rank, difficulty, bonus=0):
    return rolls_of(GAME, "task", _margin, rank=rank, difficulty=difficulty, bonus=bonus)


@cache
def damage(rating, protection):
    inputs = {"damage_rating": rating, "protection": protection}
    return rolls_of(GAME, "damage", lambda result: result.fields["damage"], **inputs)


@cache
def foe(name, size):
    (member,) = [each for each in STARTER.cast if each.values[NAME] == name]
    scaled = member.by_players.get(size, member.values)
    return ranks_of(member.values)._replace(endurance=scaled[sheet.ENDURANCE])


def standing(fighters):
    return [each for each in fighters if each.left]


def foes_shoot(luck, foes, heroes):
    for each in standing(foes):
        if targets := standing(heroes):
            each.attacks(
                luck, each.last_hit_by if each.last_hit_by in targets else luck.choice(targets)
            )


def guards(kind, count):
    return [Fighter(foe(kind[NAME], 0)) for _ in range(count)]


def church(luck, party):
    heroes, foes = [*map(Fighter, party)], guards(GUARD, 2 + max(0, len(party) - GUARDS_PAST))
    while standing(heroes) and standing(foes):
        for hero in standing(heroes):
            if standing(foes):
                hero.attacks(luck, standing(foes)[0])
        foes_shoot(luck, foes, heroes)
    return not standing(foes)


def dam(luck, party, rounds, *, talking=False):
    """The hero with the most Willpower calms June, until that works. Escorts are fought first."""
    heroes = [Fighter(each, 1) for each in sorted(party, key=lambda each: -each.willpower)]
    lull = Fighter(foe(LULL[NAME], len(party)))
    foes, calm, sways = [*guards(ESCORT, max(0, len(party) - GUARDS_PAST)), lull], False, 0
    needed = data.opposed(lull.ranks.willpower)
    while rounds:
        for hero in heroes:
            if not calm and (hero is heroes[0] or not hero.left):
                calm = hero.makes(luck, task(hero.ranks.willpower, CALMING))
                rounds += calm
            elif hero.left and talking:
                sways += hero.makes(luck, task(hero.ranks.willpower, needed, LOT_NINE))
            elif hero.left:
                hero.attacks(luck, standing(foes)[0])
            if not lull.left or sways > len(heroes):
                return "holds"
        foes_shoot(luck, foes, heroes)
        if not standing(heroes):
            return "all fall"
        rounds -= 1
    return "flood"


def evening(luck, size):
    party = luck.sample(characters(new_hero), size)
    fought = dam(luck, party, ROUNDS)
    return {
        "They win in the church": church(luck, party),
        "They save the dam by force": fought == "holds",
        "They do so with Boyd’s help": dam(luck, party, ROUNDS + 1) == "holds",
        "They save it by talk alone": dam(luck, party, ROUNDS, talking=True) == "holds",
        "They all fall at the dam": fought == "all fall",
    }
