"""A character's sheet, a foe's, and the Bank and lent static dice that the table shares."""

from collections.abc import Iterable
from typing import NamedTuple

from rollers.fields import ROW_ID, Number, Option, Pick, Rows, Text, Values
from rollers.games.bastard.data import DM_DICE, LARGEST_POOL, LAST_LEVEL, SMALLEST_POOL, dice_at
from rollers.sheets import NAME, TABLE, Sheet, SheetKind, Table
from rollers.words import counted, listed, slug

CHARACTER, FOE = "character", "foe"
_MOST_DICE = 20

LEVEL = Number(
    "level", "Level", low=0, high=99, place="more", hint="Characters start at 0", plus="level-up"
)
BRAINZ = Number("brainz", "Brainz", 1, low=0, high=_MOST_DICE, place="more", hint="Mental dice")
BRAWNZ = Number("brawnz", "Brawnz", 2, low=0, high=_MOST_DICE, place="more", hint="Physical dice")
LUCK = Number("luck", "Luck", low=0, high=999)
BANK = Number("bank", "Bank", low=0, high=999, local=True)
NOTES = Text("notes", "Notes", lines=4, place="more")
PAST = Text("past", "Used to be", place="more")
BODY_MOD = Text("body-mod", "Body mod", place="more")
MOTIVE = Text("motive", "In it to", place="more")

FOE_AREA = Text("area", "Specialised in", place="more")
GREED = Number("greed", "Bank dice", low=0, high=12, hint="The most that it buys for a contest")


class Ability(NamedTuple):
    """An ability score: its pool of dice, and how many of those are lost."""

    pool: Number
    lost: Number

    @property
    def name(self) -> str:
        return self.pool.label


ABILITIES = {
    pool.name: Ability(
        pool, Number(f"{pool.name}-lost", f"{pool.label} lost", low=0, high=_MOST_DICE)
    )
    for pool in (BRAINZ, BRAWNZ)
}
ABILITY_OPTIONS = [Option(key, ability.name) for key, ability in ABILITIES.items()]
FOE_SCORE = Pick("score", "Met with", [Option("", "Either score"), *ABILITY_OPTIONS], place="more")

AREA = Text("area", "Area")
SPECIALITIES = Rows("specialities", "Specialities", [AREA], noun="speciality", place="more")

TASK = Text("task", "Task")
UNNAMED_TASK = "unnamed task"
TASK_DICE = Number("dice", "Dice", 1, low=0, high=_MOST_DICE)
TAKEN_FROM = Pick("ability", "Taken from", ABILITY_OPTIONS)
STATICS = Rows(
    "statics",
    "Static dice",
    [TASK, TASK_DICE, TAKEN_FROM],
    noun="task",
    place="more",
    hint="Set aside for a task, and never rolled",
)
LENT = Rows(
    "lent",
    "Lent static dice",
    [TASK, TASK_DICE],
    noun="task",
    place="more",
    hint="From allies whose sheets are not on this device",
    local=True,
)


class Static(NamedTuple):
    """The static dice that run for one task."""

    task: str
    dice: int


def by_task(rows: Iterable[Values]) -> dict[str, Static]:
    """Static dice summed by task, however each row spells it."""
    tasks: dict[str, Static] = {}
    for row in rows:
        if row[TASK_DICE]:
            name = row[TASK].strip() or UNNAMED_TASK
            task, dice = tasks.get(key_of(name), (name, 0))
            tasks[key_of(name)] = Static(task, dice + row[TASK_DICE])
    return tasks


def party_tasks(table: Table, party: Iterable[Sheet] | None = None) -> dict[str, Static]:
    """The static dice of every sheet on this phone, or of `party`, and those lent from others."""
    sheets = table.each(CHARACTER) if party is None else party
    own = (row for sheet in sheets for row in sheet.get(STATICS))
    return by_task((*own, *table.shared.get(LENT)))


def specialities(sheet: Sheet) -> list[Option]:
    """Each area once. Its id names the sheet too, so a tick never passes to another character."""
    areas: dict[str, Option] = {}
    for row in sheet.get(SPECIALITIES):
        if area := row[AREA].strip():
            areas.setdefault(key_of(area), Option(f"{sheet.id}/{row[ROW_ID]}", area))
    return list(areas.values())


def key_of(name: str) -> str:
    return slug(name) or name


def static_dice(sheet: Sheet, ability: Ability) -> int:
    rows = sheet.get(STATICS)
    return sum(row[TASK_DICE] for row in rows if row[TAKEN_FROM] == ability.pool.name)


def free_dice(sheet: Sheet, ability: Ability) -> int:
    """The dice that can be rolled: neither static nor lost (BA-9)."""
    return max(0, sheet.get(ability.pool) - static_dice(sheet, ability) - sheet.get(ability.lost))


def best_score(sheet: Sheet) -> str:
    """The score with the most dice to roll, then the larger. Brawnz takes a tie, as on a form."""

    def size(score: str) -> tuple[int, int]:
        return free_dice(sheet, ABILITIES[score]), sheet.get(ABILITIES[score].pool)

    return max(reversed(ABILITIES), key=size)


def pool_in_words(sheet: Sheet, ability: Ability) -> str:
    return f"{ability.name} {free_dice(sheet, ability)} of {sheet.get(ability.pool)}"


def _describe(sheet: Sheet, table: Table) -> list[str]:
    pools = (pool_in_words(sheet, ability) for ability in ABILITIES.values())
    lines = [" · ".join((f"Level {sheet.get(LEVEL)}", *pools))]
    if areas := specialities(sheet):
        lines.append(f"Specialised in {listed(area.label for area in areas)}")
    story = (field for field in _STORY if sheet.get(field).strip())
    lines += _static_lines("Static", sheet.get(STATICS))
    return lines + [f"{field.label}: {sheet.get(field)}" for field in story]


def foe_in_words(foe: Values) -> str:
    """A foe has no scores. It is a note of what the DM means to add to the usual dice."""
    bought = f", and up to {foe[GREED]} from the Bank" if foe[GREED] else ""
    area = foe[FOE_AREA].strip()
    return f"{DM_DICE} dice{bought}." + (f" Specialised in {area}." if area else "")


def _describe_table(sheet: Sheet, table: Table) -> list[str]:
    seats = table.sitting.seat
    aside = ["The DM's phone keeps the Bank. This one counts only the dice owed here."]
    return aside * bool(seats and TABLE not in seats) + _static_lines("Lent", sheet.get(LENT))


def _static_lines(heading: str, rows: Iterable[Values]) -> list[str]:
    tasks = [f"{each.dice} for {each.task}" for each in by_task(rows).values()]
    return [f"{heading}: {listed(tasks)}"] if tasks else []


def _check(sheet: Sheet, table: Table) -> list[str]:
    level, warnings = sheet.get(LEVEL), []
    held = sum(sheet.get(ability.pool) for ability in ABILITIES.values())
    if held != dice_at(level):
        warnings.append(
            f"A level {level} character shares {dice_at(level)} dice between Brainz and Brawnz. "
            f"This sheet has {held}."
        )
    if level > LAST_LEVEL:
        warnings.append(f"The text stops at level {LAST_LEVEL}, so later levels add no dice.")
    for ability in ABILITIES.values():
        pool, out = sheet.get(ability.pool), static_dice(sheet, ability) + sheet.get(ability.lost)
        if not SMALLEST_POOL <= pool <= LARGEST_POOL:
            warnings.append(
                f"{ability.name} is {pool}, but a score holds "
                f"{SMALLEST_POOL} to {LARGEST_POOL} dice."
            )
        if out > pool:
            warnings.append(
                f"{ability.name} has {counted(pool, 'die', 'dice')}, "
                f"yet its static and lost dice come to {out}."
            )
    return warnings


# The text has no sample characters, so these two are ours.
_EXAMPLES = {
    "bruiser": Values(
        {NAME: "Bruiser", BRAINZ: 1, BRAWNZ: 2, SPECIALITIES: (Values({AREA: "arm wrestling"}),)}
    ),
    "trapsmith": Values(
        {
            NAME: "Trapsmith",
            LEVEL: 6,
            BRAINZ: 4,
            BRAWNZ: 2,
            SPECIALITIES: (Values({AREA: "traps"}),),
            STATICS: (Values({TASK: "disarming traps", TASK_DICE: 1, TAKEN_FROM: BRAINZ.name}),),
        }
    ),
}

_LOST = [ability.lost for ability in ABILITIES.values()]
_STORY = (PAST, BODY_MOD, MOTIVE)
SHEETS = (
    SheetKind(
        CHARACTER,
        "Character",
        [NAME, LUCK, *_LOST, LEVEL, BRAINZ, BRAWNZ, SPECIALITIES, STATICS, *_STORY, NOTES],
        _EXAMPLES,
        _check,
        _describe,
    ),
    SheetKind(
        FOE,
        "Foe",
        [NAME, GREED, FOE_AREA, FOE_SCORE, NOTES],
        describe=lambda sheet, _: [foe_in_words(sheet.values)],
    ),
    SheetKind(TABLE, "The table", [BANK, LENT], describe=_describe_table),
)
