"""Knights, creatures, and the storyteller's sheet."""

from itertools import islice
from typing import Any

from rollers.fields import Field, MaybeNumber, Number, Option, Pick, Rows, Switch, Text, Values
from rollers.games.knight_posse import data
from rollers.sheets import NAME, TABLE, Sheet, SheetKind, Table
from rollers.words import NotNow, counted, signed, slug

KNIGHT_KIND, CREATURE_KIND = "knight", "creature"
MOST = 20
MOST_PLAYERS = 20
_MOST_COUNTED = 10

KNIGHT_NAME = Text("name", "Name", hint="Sir X, or Sir X the Y", place="more")
CLASS = Pick(
    "knight", "Class", [Option(each.id, each.name) for each in data.CLASSES.values()], place="more"
)
FACT = Text("fact", "Fact", hint="One specific thing about you, worth +1", place="more")
HEALTH = Number("health", "Health", data.KNIGHT_HEALTH, low=0, high=MOST)
DICE = Number("dice", "Dice", data.DICE_EACH, low=0, high=MOST)
ACTIONS = Number("actions", "Actions", data.ACTIONS_EACH, low=0, high=MOST)
LOOT_USE = Text("use", "+1 to", hint="Anything to do with the deed that won it")
LOOT = Rows("loot", "Loot", (NAME, LOOT_USE), noun="piece of Loot", most=MOST, place="more")
ZOMBIE = Switch("zombie", "Zombie", place="more")
SLAPPED = Switch("slapped", "Slap in hand", place="more")
CALLED_REZ = Switch(
    "called-rez", "Call on a Rez used", hint="Once a game", place="more", local=True
)

CREATURE_NAME = Text("name", "Name", place="more")
TIER = Pick(
    "tier",
    "Kind",
    [Option(each.id, each.name) for each in data.TIERS.values()],
    data.ELITE.id,
    place="more",
)
STRENGTH = Text("strength", "+1 to", hint="Anything above Cannon Fodder", place="more")
WEAKNESS = Text("weakness", "−1 to", hint="Boss Guys only", place="more")
FIGHTS_STRONG = Switch(
    "fights-strong", "Its +1 counts in every fight", hint="Unless its −1 does", place="more"
)

ACT = Number("act", "Act", 1, low=1, high=MOST, plus="new-act")
SCENE = Number("scene", "Scene", 1, low=1, high=MOST, plus="end-scene")
# Spent dice are stored, not those left, so that the pool grows by itself as knights join.
SPENT = Number(
    "spent",
    "Storyteller's dice spent",
    low=0,
    high=MOST_PLAYERS * data.DICE_EACH,
    hint="Counts only on the storyteller's own phone",
    place="more",
    local=True,
)
PLAYERS = MaybeNumber(
    "players",
    "Players",
    low=1,
    high=MOST_PLAYERS,
    hint=f"Leave empty to count those on other phones, and up to {_MOST_COUNTED} knights here",
    place="more",
)

VOTE_CALLED = Number("vote-called", "Last act to call its vote", low=0, high=MOST, place="later")
WON_IN = Number("act", "Act", 1, low=1, high=MOST)
WINNER = Text("knight", "Knight")
PLACINGS = Rows("placings", "Places in the votes", (WON_IN, WINNER), noun="place", place="later")


def is_knight(sheet: Sheet | None) -> bool:
    return sheet is not None and sheet.kind == KNIGHT_KIND


def class_of(knight: Sheet) -> data.KnightClass | None:
    """The class that a knight can use. A Zombie has none (KP-9)."""
    return None if knight.get(ZOMBIE) else data.CLASSES[knight.get(CLASS)]


def spoken_name(sheet: Sheet, table: Table) -> str:
    """One of the book's creatures is "The orc". Any other has a name of its own."""
    if is_knight(sheet):
        return _short_name(sheet, table)
    common = any(sheet.name == each.name for each in data.CREATURES)
    return f"The {sheet.name.lower()}" if common else sheet.name


def _short_name(knight: Sheet, table: Table) -> str:
    """Sir X, without "the Y", as long as that can mean no other knight."""
    short = knight.name.partition(" the ")[0]
    if short == knight.name or " " not in short:
        return knight.name
    knights = list(islice(table.each(KNIGHT_KIND), _MOST_COUNTED + 1))
    others = {each.name.partition(" the ")[0] for each in knights if each.id != knight.id}
    return knight.name if short in others or len(knights) > _MOST_COUNTED else short


def posse(table: Table) -> list[Sheet]:
    knights = table.party(KNIGHT_KIND)
    if not knights:
        raise NotNow("There are no knights yet. Add them on the Table tab.")
    return knights


def loot_name(piece: Values) -> str:
    return piece[NAME].strip() or piece[LOOT_USE].strip() or "Unnamed Loot"


def creature_values(
    name: str, tier: data.Tier, strength: str, weakness: str
) -> dict[Field[Any], Any]:
    return {
        CREATURE_NAME: name,
        TIER: tier.id,
        HEALTH: tier.health,
        STRENGTH: strength,
        WEAKNESS: weakness,
    }


def traits(creature: Values) -> list[str]:
    return [
        f"{each.label} {creature[each]}" for each in (STRENGTH, WEAKNESS) if creature[each].strip()
    ]


def players(table: Table) -> int:
    """How many play. Counting stops early, so that a long shelf of knights slows no roll."""
    knights = islice(table.each(KNIGHT_KIND), _MOST_COUNTED)
    return table.shared.get(PLAYERS) or min(MOST_PLAYERS, len([*knights, *table.voices]))


def keeps_the_pool(table: Table) -> bool:
    """A knight's phone never hears what the storyteller spends, unless it plays creatures too."""
    seats = table.sitting.seat
    return TABLE in seats or not any(map(table.holds, seats)) or any(table.each(CREATURE_KIND))


def storyteller_dice(table: Table) -> int | None:
    """The dice that the storyteller has left, or None if this phone cannot count them."""
    pool = players(table) * data.DICE_EACH * keeps_the_pool(table)
    return max(0, pool - table.shared.get(SPENT)) if pool else None


def _check_knight(knight: Sheet, table: Table) -> list[str]:
    warnings = []
    if not slug(knight.get(KNIGHT_NAME)).startswith("sir-"):
        warnings.append("A knight's name goes like Sir X or Sir X the Y. Make it awesome.")
    fact = slug(knight.get(FACT)).split("-")
    if not any(fact):
        warnings.append("Add a Fact: one specific thing about this knight, worth +1.")
    elif {"everything", "anything"} & {*fact}:
        warnings.append("A Fact must be specific. One that covers everything is against the rules.")
    limits = ((HEALTH, data.KNIGHT_HEALTH), (DICE, data.DICE_EACH), (ACTIONS, data.ACTIONS_EACH))
    return warnings + [
        f"{field.label} is {knight.get(field)}, but a knight has {most} at most."
        for field, most in limits
        if knight.get(field) > most
    ]


def _describe_knight(knight: Sheet, table: Table) -> list[str]:
    chosen = data.CLASSES[knight.get(CLASS)]
    lines = [] if knight.get(HEALTH) else ["Ghost: votes, but cannot act until Rezzed"]
    if knight.get(ZOMBIE):
        lines.append(f"Zombie, once a {chosen.name}: {signed(data.ZOMBIE_BONUS)} when attacked")
    else:
        lines.append(
            f"{chosen.name}: {chosen.bonus.name} {signed(data.EDGE)}, {chosen.skill.name}, "
            f"{chosen.penalty.name} {signed(-data.EDGE)}"
        )
    if loot := knight.get(LOOT):
        lines.append(f"Loot ({len(loot)}): {', '.join(map(loot_name, loot))}")
    return lines + [field.label for field in (SLAPPED, CALLED_REZ) if knight.get(field)]


def _check_creature(creature: Sheet, table: Table) -> list[str]:
    tier = data.TIERS[creature.get(TIER)]
    warnings = []
    if creature.get(HEALTH) > tier.health:
        warnings.append(f"{tier.name}: the rules give this kind {tier.health} Health.")
    for field, due in ((STRENGTH, tier.has_strength), (WEAKNESS, tier.has_weakness)):
        if due != bool(creature.get(field).strip()):
            gets = "gets a" if due else "gets no"
            warnings.append(f"{tier.name}: this kind {gets} {field.label} something.")
    return warnings


def _describe_creature(creature: Sheet, table: Table) -> list[str]:
    tier = data.TIERS[creature.get(TIER)]
    line = ", ".join([f"{tier.name} ({tier.health} Health)", *traits(creature.values)])
    slapped = [SLAPPED.label] * creature.get(SLAPPED)
    return [line, *slapped] if creature.get(HEALTH) else ["Dead", line]


def _describe_table(shared: Sheet, table: Table) -> list[str]:
    if not keeps_the_pool(table):
        return ["The storyteller's dice are counted on the phone that has the storyteller's seat"]
    left, count = storyteller_dice(table), players(table)
    if left is None:
        lines = [f"The storyteller gets {data.DICE_EACH} dice for each knight that you add"]
    else:
        pool = counted(count * data.DICE_EACH, "die", "dice")
        lines = [f"The storyteller has {left} of {pool} left"]
    return [*lines, CALLED_REZ.label] if shared.get(CALLED_REZ) else lines


# The text has no ready-made knights, so these are ours: one of each class.
_EXAMPLE_KNIGHTS = {
    slug(name): Values({KNIGHT_NAME: f"{name} the {chosen.name}", CLASS: chosen.id, FACT: fact})
    for name, chosen, fact in (
        ("Sir Halo", data.PALADIN, "Collects holy grails"),
        ("Sir Ember", data.RED_KNIGHT, "Rather likes dragons"),
        ("Sir Anvil", data.BLACK_KNIGHT, "Has never opened a door"),
        ("Sir Riptide", data.BLUE_KNIGHT, "Surfs on his shield"),
        ("Sir Velvet", data.PIMP_KNIGHT, "Knows every innkeeper"),
    )
}
_EXAMPLE_CREATURES = {
    each.id: Values(creature_values(each.name, each.tier, each.strength, each.weakness))
    for each in data.CREATURES
}

SHEETS = (
    SheetKind(
        TABLE,
        "The story",
        (ACT, SCENE, SPENT, PLAYERS, CALLED_REZ, VOTE_CALLED, PLACINGS),
        describe=_describe_table,
    ),
    SheetKind(
        KNIGHT_KIND,
        "Knight",
        (KNIGHT_NAME, CLASS, FACT, HEALTH, DICE, ACTIONS, LOOT, ZOMBIE, SLAPPED, CALLED_REZ),
        _EXAMPLE_KNIGHTS,
        _check_knight,
        _describe_knight,
    ),
    SheetKind(
        CREATURE_KIND,
        "Creature",
        (CREATURE_NAME, TIER, HEALTH, STRENGTH, WEAKNESS, FIGHTS_STRONG, SLAPPED),
        _EXAMPLE_CREATURES,
        _check_creature,
        _describe_creature,
    ),
)
