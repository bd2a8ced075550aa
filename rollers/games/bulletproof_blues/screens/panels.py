"""What one tap puts in place of a seat's rows: a hit, a rarer difficulty, bonuses, or weights."""

from collections.abc import Callable, Sequence

from rollers.fields import Number, Text
from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.actions import attacks, damage
from rollers.games.bulletproof_blues.actions.calculator import BRAWN, THROW, WEIGHT
from rollers.games.bulletproof_blues.actions.tasks import DIFFICULTY
from rollers.games.bulletproof_blues.data.benchmarks import BENCHMARKS
from rollers.games.bulletproof_blues.rules.task_roll import BONUS, DEFENSE_BONUS, TAKE
from rollers.games.bulletproof_blues.screens.plan import ASK_RATING, Plan, chip
from rollers.games.bulletproof_blues.sheet import WHO
from rollers.pieces import Piece, Row, Screen, Seat, Start
from rollers.sheets import Sheet, Table
from rollers.words import signed

HIT, NUMBERS, BONUSES, LIFT = "hit", "numbers", "bonuses", "lift"
PANEL = Text("panel", "Panel")
"""What has taken the place of the usual rows, until the next roll."""

_BACK = chip("‹ Back", {PANEL: ""})
_RATINGS = range(1, 15)
_DIFFICULTIES = range(7, 31)
_BONUSES = (-3, -2, -1, 1, 2, 3)
_MODIFIERS = range(1, 7)
_WEIGHTS = 12


def over(whole: Screen, plan: Plan) -> Screen:
    """A fighter's screen, with whichever panel is open."""
    actor, panel = plan.actor, plan.seat.chose(PANEL)
    if panel == HIT:
        return whole._replace(rows=_hit(actor), go=take_a_hit(actor, "Other numbers"), wins=())
    if panel == LIFT:
        return lifting(whole, actor.id, actor.get(sheet.BRAWN), plan.seat.table)
    rows = {NUMBERS: _numbers, BONUSES: _bonuses}.get(panel)
    return whole._replace(rows=rows(plan)) if rows else whole


def take_a_hit(target: Sheet, label: str = "Take a hit") -> Start:
    asks = (damage.RATING, damage.PROTECTION)
    return Start(label, damage.DEAL_DAMAGE.id, {damage.TARGET: target.id}, asks)


def _hit(target: Sheet) -> list[Row]:
    start, protection = take_a_hit(target), target.get(sheet.PROTECTION)
    ratings = [
        Piece("chip", str(each), start._replace(sets={**start.sets, damage.RATING: each}, asks=()))
        for each in _RATINGS
    ]
    less = f"Protection stops {protection}, and the rest" if protection else "All of it"
    line = Piece("line", f"{less} comes off Endurance.")
    return [Row(ratings, "Tap the damage rating", 7), Row([line], columns=1), Row([_BACK])]


def _numbers(plan: Plan) -> list[Row]:
    chosen = plan.difficulty
    chips = [chip(str(n), {**plan.against(n), PANEL: ""}, n == chosen) for n in _DIFFICULTIES]
    other = plan.start._replace(asks=[attacks.KNOWN_DIFFICULTY if plan.attacking else DIFFICULTY])
    return [Row(chips, "The difficulty", 6), Row([_BACK, Piece("chip", "Another number", other)])]


def _bonuses(plan: Plan) -> list[Row]:
    seat = plan.seat

    def steps(
        field: Number, values: Sequence[int], show: Callable[[int], str], heading: str
    ) -> Row:
        chosen = seat.chose(field)
        chips = [chip(show(n), {field: 0 if n == chosen else n}, n == chosen) for n in values]
        return Row(chips, heading, len(chips))

    take, asks = seat.chose(TAKE), seat.chose(ASK_RATING)
    takes = [chip(f"Take the {e}", {TAKE: "" if e == take else e}, e == take) for e in data.TAKEN]
    other = Piece("chip", "Other amounts", plan.start._replace(asks=(BONUS, DEFENSE_BONUS)))
    rating = Row([chip(ASK_RATING.label, {ASK_RATING: not asks}, asks)], columns=1)
    return [
        steps(BONUS, _BONUSES, signed, "Bonus to the roll"),
        steps(DEFENSE_BONUS, _MODIFIERS, str, "Added to the difficulty"),
        *([_defenses(plan), rating] if plan.attacking else []),
        Row(takes, columns=2),
        Row([_BACK, other]),
    ]


def bonuses_in_brief(seat: Seat) -> str:
    """All that the panel of bonuses has changed, to stay in view once it is shut."""
    bonus, harder, take = seat.chose(BONUS), seat.chose(DEFENSE_BONUS), seat.chose(TAKE)
    parts = (
        f"Bonus {signed(bonus)}" if bonus else "",
        f"Difficulty {signed(harder)}" if harder else "",
        f"Take {data.TAKEN[take]}" if take else "",
        ASK_RATING.label * seat.chose(ASK_RATING),
    )
    return ", ".join(filter(None, parts))


def lifting(whole: Screen, who: str, brawn: int, table: Table, *above: Row) -> Screen:
    """Each printed weight with the Brawn that lifts it. A tap says how far it can be thrown."""
    go = Start("Try another weight", THROW.id, {WHO: who, BRAWN: BRAWN.within(brawn)}, [WEIGHT])
    heaviest = min(max(brawn + 1, _WEIGHTS), data.HIGHEST_RANK)
    tiles = [
        Piece(
            "tile",
            weight.replace("pounds", "lb").replace("tonnes", "t"),
            Start(weight, THROW.id, {**go.sets, WEIGHT: weight}),
            note=f"Needs {rank}" if rank > brawn else "Lifts it",
            dim=rank > brawn,
        )
        for rank in range(heaviest + 1 - _WEIGHTS, heaviest + 1)
        for weight in [sheet.units(table)(BENCHMARKS[rank].lifts)]
    ]
    rows = [*above, Row(tiles, "Tap a weight to throw it", 4), Row([_BACK])]
    return whole._replace(rows=rows, go=go, wins=())


def _defenses(plan: Plan) -> Row:
    labels = {each.name: each.label for each in (sheet.PROWESS, sheet.AGILITY, *sheet.ATTRIBUTES)}
    if plan.defender:
        labels |= {key: trait.label for key, trait in sheet.traits(plan.defender).items()}
    chosen = plan.defends_with
    chips = [chip(labels[key], {attacks.DEFENDS_WITH: key}, key == chosen) for key in labels]
    return Row(chips, "They defend with")
