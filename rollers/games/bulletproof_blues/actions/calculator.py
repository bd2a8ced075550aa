"""The benchmark calculator: from a rank to what it does, and back."""

from collections.abc import Callable

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Number, Pick, Text, Values
from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.data import HIGHEST_RANK, LOWEST_RANK, measures
from rollers.games.bulletproof_blues.data.benchmarks import (
    BENCHMARKS,
    THROWN_WEIGHT,
    Benchmark,
    carries,
    lowest_rank,
    nearly_reached_by,
    on_the_edge,
)
from rollers.games.bulletproof_blues.data.measures import Measure, in_both, in_metric, read_measure
from rollers.games.bulletproof_blues.data.things import THINGS, heaviest_within, thing_named
from rollers.games.bulletproof_blues.rules.task_roll import trait_of
from rollers.games.bulletproof_blues.sheet import WHO
from rollers.model import Action, Adaptation, Grid, Outcome, Result
from rollers.sheets import Sheet, Table
from rollers.words import InputError, number, slug, tidy

USING = Pick("using", "Brawn or power", keeps=True)
RANK = Number("rank", "Rank", 4, low=0, high=sheet.BRAWN.high, required=True)
BRAWN = Number("brawn", "Brawn", 4, low=LOWEST_RANK, high=HIGHEST_RANK, required=True)
WEIGHT = Text("weight", "Weight", "100 lb", hint="Such as 2 tons, 45 kg or a bus", required=True)
AMOUNT = Text(
    "amount",
    "Weight, distance, speed or material",
    "2 tons",
    hint="Such as 900 kg, a bus, 3 miles, 60 mph or steel",
    required=True,
)

_OFF_THE_SCALE = Outcome("off-the-scale", "Off the scale")
_GMS_CALL = "GM’s call"
_JUDGE = f"The table runs from rank {LOWEST_RANK} to {HIGHEST_RANK}. Beyond it, the GM judges."
_FOR_POWERS = "Moves are for powers, such as Flight. Plain running does not use this table."
_THROW = f"Throw {in_both(THROWN_WEIGHT)}"

_COLUMNS: dict[measures.Kind, dict[str, Callable[[Benchmark], str]]] = {
    "weight": {"Lift": lambda row: row.lifts},
    "distance": {
        "A power’s range or radius": lambda row: row.affects,
        "A power’s base move": lambda row: row.base_move,
        "A power’s double move": lambda row: row.double_move,
        "A power’s all-out move": lambda row: row.all_out_move,
        _THROW: lambda row: row.throws,
    },
    "speed": {"A power’s top speed": lambda row: row.speed},
}


def look_up(inputs: Values, dice: Dice, table: Table) -> Result:
    owner, rank, account = WHO.side(inputs, table), inputs[RANK], Account(table)
    trait = trait_of(owner, inputs[USING], rank)
    title = f"{owner.name}: {trait.label}" if owner.id else f"Rank {rank}"
    if rank not in BENCHMARKS:
        return account.tell(_JUDGE).result(_OFF_THE_SCALE.id, title)
    row, load = BENCHMARKS[rank], carries(rank)
    feats = {
        "Break": row.breaks,
        "Lift": row.lifts,
        "Carry freely": load or _GMS_CALL,
        _THROW: row.throws,
    }
    if inputs[USING] != sheet.BRAWN.name:
        feats |= {
            name: cell(row) for name, cell in (_COLUMNS["distance"] | _COLUMNS["speed"]).items()
        }
        account = account.tell(_FOR_POWERS)
    if thing := heaviest_within(row.lifts):
        account = account.tell(f"Enough to lift {thing}, by our estimate of its weight.")
    order = -1 if sheet.is_metric(table) else 1
    account = account.report(**row._asdict(), carries=load)
    account = account.cite({"BB-6": not load, "BB-8": rank > data.PEAK_HUMAN}, "BB-9")
    rows = [(name, *(cell, in_metric(cell))[::order]) for name, cell in feats.items()]
    grid = Grid(f"Benchmarks at rank {rank}", ("Feat", *("US", "Metric")[::order]), rows)
    return account.result("found", title, data.rank_label(rank), grid=grid)


def throw(inputs: Values, dice: Dice, table: Table) -> Result:
    """A heavy object flies as far as the rank left over after lifting it (BB-5)."""
    thrower, account = WHO.side(inputs, table), Account(table).report(distance=None)
    brawn = thrower.sheet.get(sheet.BRAWN) if thrower.sheet else inputs[BRAWN]
    metric = sheet.is_metric(table)
    bare = "kg" if metric else "lb"
    weight = _read(WEIGHT, inputs, "a weight such as 100 lb, 2 tons, 45 kg or a bus", bare)
    account = account.tell(_estimate(inputs[WEIGHT], metric))
    if weight.kind != "weight":
        raise WEIGHT.error(f"takes a weight such as 100 lb, not a {weight.kind}.")
    typed = thing_named(inputs[WEIGHT]) or tidy(inputs[WEIGHT])
    # Only a weight with no unit of its own changes with the unit that is assumed.
    if not typed.endswith(")") and weight != _read(WEIGHT, inputs, "", "g"):
        typed += f" {bare}"
    who = thrower.name if thrower.id else f"Brawn {brawn}"
    title = f"{who} throws {typed}"
    if brawn not in BENCHMARKS:
        news = f"Brawn {brawn} is off the scale, so the GM judges"
        return account.tell(_JUDGE).result(_OFF_THE_SCALE.id, title, news)

    limit, favor = _edge(brawn, weight, metric)
    edge = f". It is barely over {limit}, so the GM should allow {favor}" if favor else ""
    account = account.cite({"BB-18": edge})
    light = weight.size <= read_measure(THROWN_WEIGHT).size
    lifter = 0 if light else lowest_rank(lambda row: row.lifts, weight)
    if lifter is None:
        most = in_both(BENCHMARKS[HIGHEST_RANK].lifts, metric)
        account = account.tell(f"Even Brawn {HIGHEST_RANK} lifts only {most}.")
        return account.result("too-heavy", title, f"No rank of Brawn can lift {typed}{edge}")
    spare = brawn - lifter
    if light:
        most = in_both(THROWN_WEIGHT, metric)
        account = account.tell(f"Up to {most}, read your own row: rank {brawn}.")
    else:
        most = in_both(BENCHMARKS[lifter].lifts, metric)
        account = account.tell(
            f"Lifting it takes Brawn {lifter}, good for {most}.",
            f"Brawn {brawn} − {lifter} = {number(spare)}.",
        )
    account = account.cite({"BB-5": light or spare <= 0})
    if spare > 0:
        distance = BENCHMARKS[spare].throws
        news = f"{who} can throw {typed} as far as {in_both(distance, metric)}"
        return account.report(distance=distance).result("thrown", title, news + edge)
    if spare == 0:
        account = account.tell("Rank 0 is off the table, so the distance is the GM’s call.")
        news = f"{who} can just lift {typed}, and the GM says how far it flies"
        return account.result("lifted", title, news + edge)
    news = f"{who} cannot lift {typed}, which takes Brawn {lifter}"
    return account.result("too-heavy", title, news + edge)


def rank_needed(inputs: Values, dice: Dice, table: Table) -> Result:
    title, account = f"Rank needed for {tidy(inputs[AMOUNT])}", Account(table)
    for rank, row in BENCHMARKS.items():
        if slug(row.breaks) == slug(inputs[AMOUNT]):
            return account.report(rank=rank).result("found", title, f"Break: rank {rank}")

    wanted = "a number and its unit, such as 2 tons, 500 m or 60 mph, or a material from the table"
    measure, metric = _read(AMOUNT, inputs, wanted), sheet.is_metric(table)
    account = account.tell(_estimate(inputs[AMOUNT], metric))
    columns = _COLUMNS[measure.kind]
    ranks = {name: lowest_rank(cell, measure) for name, cell in columns.items()}
    rows = [
        (name, str(found), in_both(columns[name](BENCHMARKS[found]), metric))
        if found
        else (name, _OFF_THE_SCALE.label, _GMS_CALL)
        for name, found in ranks.items()
    ]
    if lifter := ranks.get("Lift"):
        carrier = str(lifter + 1) if lifter < HIGHEST_RANK else _OFF_THE_SCALE.label
        rows.append(("Carry freely", carrier, in_both(BENCHMARKS[lifter].lifts, metric)))
    feat, needed = next(((name, found) for name, found in ranks.items() if found), ("", None))
    for name, cell in columns.items():
        if nearly := nearly_reached_by(cell, measure):
            edge = f"{name}: this is on the edge of rank {nearly}, so favor the players."
            account = account.tell(edge).cite("BB-18")
    if needed is None:
        return account.tell(_JUDGE).report(rank=None).result(_OFF_THE_SCALE.id, title)
    account = account.tell("" if measure.kind == "weight" else _FOR_POWERS)
    grid = Grid("Lowest rank for each feat", ("Feat", "Rank", "Up to"), rows)
    return account.report(rank=needed).result("found", title, f"{feat}: rank {needed}", grid=grid)


def _estimate(typed: str, metric: bool) -> str:
    thing = thing_named(typed)
    return f"Our estimate for {thing}: {in_both(THINGS[thing], metric)}." if thing else ""


def _edge(brawn: int, weight: Measure, metric: bool) -> tuple[str, str]:
    """At a row's edge, the lighter row's limit and what that would give. Elsewhere, nothing."""
    nearly = nearly_reached_by(lambda row: row.lifts, weight)
    if on_the_edge(weight, THROWN_WEIGHT):
        printed, spare = THROWN_WEIGHT, brawn
    elif nearly and nearly <= brawn:
        printed, spare = BENCHMARKS[nearly].lifts, brawn - nearly
    else:
        return "", ""
    feat = f"a throw of {in_both(BENCHMARKS[spare].throws, metric)}" if spare else "the lift"
    return (in_metric if metric else str)(printed), feat


def _read(field: Text, inputs: Values, wanted: str, bare: str = "") -> Measure:
    thing = thing_named(inputs[field])
    try:
        return read_measure(THINGS[thing] if thing else inputs[field], bare)
    except InputError as error:
        raise field.error(f"takes {wanted}. {error}") from None


def _measured(owner: Sheet, asked: str) -> dict[str, sheet.Trait]:
    """Brawn and powers: the table says nothing of the other attributes."""
    others = sheet.ATTRIBUTE_IDS.keys() - {sheet.BRAWN.name}
    return {key: t for key, t in sheet.traits(owner, asked=asked).items() if key not in others}


def _adapt_look_up(inputs: Values, table: Table) -> Adaptation:
    owner = WHO.side(inputs, table).sheet
    if owner is None:
        return Adaptation()
    traits = _measured(owner, inputs[USING])
    trait = traits.get(inputs[USING], traits[sheet.BRAWN.name])
    return Adaptation({RANK: trait.rank}, {USING: sheet.trait_options(traits)})


def _adapt_throw(inputs: Values, table: Table) -> Adaptation:
    thrower = WHO.side(inputs, table).sheet
    return Adaptation({BRAWN: BRAWN.within(thrower.get(sheet.BRAWN))} if thrower else {})


_FOUND = (Outcome("found", "On the table"), _OFF_THE_SCALE)

LOOK_UP = Action(
    "benchmarks",
    "Benchmarks for a rank",
    look_up,
    (WHO, USING, RANK),
    _FOUND,
    "benchmarks#by-rank",
    button="Look up",
    adapt=_adapt_look_up,
    throws=False,
)
THROW = Action(
    "throw",
    "Throwing distance",
    throw,
    (WHO, BRAWN, WEIGHT),
    (
        Outcome("thrown", "Thrown", "good"),
        Outcome("lifted", "Can lift it"),
        Outcome("too-heavy", "Cannot lift it", "bad"),
        _OFF_THE_SCALE,
    ),
    "benchmarks#throwing",
    button="Look up",
    adapt=_adapt_throw,
    throws=False,
)
RANK_NEEDED = Action(
    "rank-needed",
    "Rank needed",
    rank_needed,
    (AMOUNT,),
    _FOUND,
    "benchmarks#rank-needed",
    button="Look up",
    throws=False,
)
