"""The tables and generated text on this game's pages."""

from rollers import engine
from rollers.chances import chance_of, percent, weigh
from rollers.dice import Dice
from rollers.fields import Json
from rollers.games.knight_posse import GAME, data
from rollers.games.knight_posse.actions.fight import FIGHT
from rollers.games.knight_posse.actions.rez import health_from
from rollers.games.knight_posse.actions.showdown import SHOWDOWN, SLAIN
from rollers.games.knight_posse.rules.roll_off import LOSE, TIE, WIN
from rollers.games.knight_posse.sheet import CLASS, FACT, KNIGHT_KIND
from rollers.model import Action, Grid, Result
from rollers.sheets import NAME
from rollers.words import signed, slug

_PLUS, _MINUS = signed(data.EDGE), signed(-data.EDGE)
_NONE = "–"


def _result(action: Action, inputs: dict[str, Json], dice: Dice) -> Result:
    return engine.roll(action, inputs, dice, engine.set_table(GAME)).result


def _ruled(ruling: str, words: str) -> str:
    return "{{" + f"{ruling}: {words}" + "}}"


def _line(feature: data.Feature, modifier: str = "") -> str:
    name = feature.name if feature.name.endswith("!") else f"{feature.name}:"
    return f"**{name}** {f'{modifier} to ' if modifier else ''}{feature.covers}."


def classes() -> Grid:
    rows = [
        (each.name, f"{_line(each.bonus, _PLUS)} {_line(each.skill)} {_line(each.penalty, _MINUS)}")
        for each in data.CLASSES.values()
    ]
    return Grid("The five classes", ("Class", "Bonus, skill and penalty"), rows)


def class_lines(class_id: str) -> str:
    chosen = data.CLASSES[class_id]
    return f"- {_line(chosen.bonus, _PLUS)}\n- {_line(chosen.penalty, _MINUS)}"


def knights() -> Grid:
    examples = engine.set_table(GAME).kinds[KNIGHT_KIND].examples.values()
    rows = [
        (each[NAME].partition(" the ")[0], CLASS.show(each[CLASS]), each[FACT]) for each in examples
    ]
    return Grid("Our example knights", ("Name", "Class", "Fact"), rows)


def tiers() -> Grid:
    def extras(tier: data.Tier) -> str:
        if tier == data.DRAGON:
            return f"{_PLUS} to wrecking things; breathes fire"
        weakness = f"; {_MINUS} to another" if tier.has_weakness else ""
        return f"{_PLUS} to one thing{weakness}" if tier.has_strength else "None"

    rows = [(each.name, str(each.health), extras(each)) for each in data.TIERS.values()]
    return Grid("Kinds of creature", ("Kind", "Health", "Bonuses"), rows)


def creatures() -> Grid:
    rows = [
        (f"{each.name}s", str(each.tier.health), each.strength or _NONE, each.weakness or _NONE)
        for each in data.CREATURES
    ]
    anchors = [f"creature-{slug(each.name)}" for each in data.CREATURES]
    return Grid(
        "Some creatures", ("Creature", "Health", f"{_PLUS} to", f"{_MINUS} to"), rows, anchors
    )


def odds() -> Grid:
    def row(lead: int) -> tuple[str, ...]:
        def ending(dice: Dice) -> tuple[str, bool]:
            result = _result(FIGHT, {"bonus": lead}, dice)
            return result.outcome, result.fields["crit"]

        weights = weigh(ending)
        outcomes = (chance_of(weights, (each, False), (each, True)) for each in (WIN, TIE, LOSE))
        crits = (chance_of(weights, (each, True)) for each in (WIN, LOSE))
        return (signed(lead) if lead else "Even", *outcomes, *crits)

    head = ("Your lead", "Win", "Tie", "Lose", "You crit", "They crit")
    return Grid("Fight odds by difference in bonus", head, [row(lead) for lead in range(-4, 6)])


def showdowns() -> Grid:
    def chance(tier: data.Tier, lead: int) -> str:
        inputs = {"foe-health": tier.health, "bonus": lead}
        ways, _, total = _result(SHOWDOWN, inputs, Dice()).fields["chances"][SLAIN].partition("/")
        return percent(int(ways), int(total or 1))

    leads = (-1, 0, 1, 2)
    return Grid(
        "Chance that one fresh knight slays it in a scene, by lead in bonus",
        ("Kind", *(signed(lead) if lead else "Even" for lead in leads)),
        [(tier.name, *(chance(tier, lead) for lead in leads)) for tier in data.TIERS.values()],
    )


def rez() -> Grid:
    def black(face: int) -> str:
        ours = health_from(data.BLACK_KNIGHT.id, face)
        other = health_from(data.BLACK_KNIGHT.id, face, other_reading=True)
        return str(ours) if ours == other else _ruled("KP-3", f"{ours} // {other}")

    rows = [
        (str(face), str(health_from(data.PALADIN.id, face)), black(face))
        for face in range(1, data.SIDES + 1)
    ]
    return Grid("Health after a Rez", ("Die", data.PALADIN.name, data.BLACK_KNIGHT.name), rows)


def bonuses() -> Grid:
    rows = [
        ("Class bonus", _PLUS, "The thing your class is good at"),
        ("Class penalty", _MINUS, "The thing your class is bad at"),
        ("Your Fact", _PLUS, "Anything to do with it"),
        ("Each piece of Loot you have won", _PLUS, "Deeds like the one that won it"),
        ("A Pimp Knight's slap", _PLUS, _ruled("KP-8", "One roll") + " of your choice"),
        ("Being a Zombie", signed(data.ZOMBIE_BONUS), _ruled("KP-9", "Defending in a fight")),
    ]
    return Grid("What adds to a knight's roll", ("From", "Adds", "On"), rows)


def costs() -> Grid:
    free = _ruled("KP-13", "0")
    rows = [
        ("Attack", "1", "1"),
        ("Defend", "1", free),
        ("Call Bullshit, or answer a call", "1", free),
        ("Rez", "1", "1"),
        ("Fire-spitty or Hydro Pump", "1", _ruled("KP-25", "1")),
        (data.PIMP_KNIGHT.skill.name, _ruled("KP-8", "0"), _ruled("KP-8", "1")),
        ("Any other deed", "0", "1"),
    ]
    return Grid("Dice and actions spent", ("To do this", "Dice", "Actions"), rows)
