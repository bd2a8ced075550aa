"""Gaining a level, and the new die that every second level brings."""

from rollers.fields import Option, Pick, Values
from rollers.games.bastard.data import LARGEST_POOL, LAST_LEVEL, dice_at
from rollers.games.bastard.sheet import ABILITIES, ABILITY_OPTIONS, CHARACTER, LEVEL
from rollers.model import Action, Adaptation, Outcome
from rollers.questions import Choice, Question
from rollers.scripts import Own, Play, script
from rollers.sheets import Sheet, Table
from rollers.sides import Role
from rollers.words import NotNow


def _at_the_top(sheet: Sheet, inputs: Values, table: Table) -> str:
    if sheet.get(LEVEL) < LAST_LEVEL:
        return ""
    return (
        f"{sheet.name} is level {sheet.get(LEVEL)}, and the text stops at {LAST_LEVEL}. "
        "To go further, edit the sheet."
    )


RISING = Role("who", "Character", kinds=[CHARACTER], nobody=None, bars=_at_the_top)
NEW_DIE = Pick("ability", "A new die goes to", [Option("", "Undecided"), *ABILITY_OPTIONS])
NEW_LEVEL = Question("level", "{name}’s new level", LEVEL)
PLACE = Question("new-die", "Where does {name}’s new die go?", NEW_DIE, [])


@script
def level_up(play: Play, inputs: Values) -> None:
    if not inputs[RISING]:
        raise NotNow(f"There is no character below level {LAST_LEVEL}. Add one on the Table tab.")
    hero = play.cast(RISING)
    play.begins(f"{hero.name} gains a level")
    level = hero.says(NEW_LEVEL, _rise)
    news = f"{hero.name} reaches level {level}"
    play.shows("new-die" if _brings_a_die(level) else "no-die", news)
    play.report(level=level)
    if not _brings_a_die(level):
        play.tell("The next die comes one level later.")
    elif inputs[NEW_DIE] or hero.knows(lambda me: bool(_with_room(me))):
        score = inputs[NEW_DIE] or hero.picks(PLACE, own=_with_room)
        hero.does(lambda me: _add_die(me, score, news))
    else:
        play.tell("Both scores are full, so the new die has nowhere to go.")


def _brings_a_die(level: int) -> bool:
    return dice_at(level) > dice_at(level - 1)


def _rise(me: Own) -> int:
    me.change({LEVEL: me.get(LEVEL) + 1})
    return me.get(LEVEL)


def _with_room(me: Own) -> list[Choice]:
    scores = (each for each in ABILITIES.values() if me.get(each.pool) < LARGEST_POOL)
    return [Choice(f"Add it to {each.name}", each.pool.name) for each in scores]


def _add_die(me: Own, score: str, news: str) -> None:
    pool = ABILITIES[score].pool
    if me.get(pool) >= LARGEST_POOL:
        raise NEW_DIE.error(f"{pool.label} is full: a score holds up to {LARGEST_POOL} dice.")
    me.change({pool: me.get(pool) + 1})
    me.shows(f"{news}, and {pool.label} rises to {me.get(pool)}")
    me.cite("BA-26")


def _ask_only_with_a_die(inputs: Values, table: Table) -> Adaptation:
    sheet = RISING.side(inputs, table).sheet
    return Adaptation({} if sheet and _brings_a_die(sheet.get(LEVEL) + 1) else {NEW_DIE: ""})


LEVEL_UP = Action(
    "level-up",
    "Gain a level",
    level_up,
    [RISING, NEW_DIE],
    [Outcome("new-die", "A new die", "good"), Outcome("no-die", "No new die")],
    "characters#levels",
    button="Level up",
    adapt=_ask_only_with_a_die,
    throws=False,
    tracker=True,
)
