"""The task roll: 2d6, a rank and any bonus against a difficulty. An attack is an opposed one."""

from typing import Any

from rollers.dice import Dice
from rollers.fields import Field, MaybeNumber, Number, Option, Pick, Picks, Switch, Values, Who
from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.actions import damage, plot_points
from rollers.games.bulletproof_blues.data import HIGHEST_RANK, LOWEST_RANK
from rollers.games.bulletproof_blues.sheet import WHO
from rollers.model import Action, Adaptation, Offer, Outcome, Result, applying
from rollers.sheets import Sheet, Table
from rollers.words import number, signed

USING = Pick("using", "Attribute or power")
RANK = Number("rank", "Rank", 4, low=LOWEST_RANK, high=HIGHEST_RANK, required=True)
DIFFICULTY = Number(
    "difficulty",
    "Difficulty",
    data.DIFFICULTIES["challenging"],
    low=0,
    high=99,
    names=data.DIFFICULTIES,
)
AGAINST = MaybeNumber(
    "against",
    "Defender’s rank",
    low=LOWEST_RANK,
    high=HIGHEST_RANK,
    hint="If opposed. Replaces the difficulty",
    place="more",
)
BONUS = Number("bonus", "Bonus", low=-30, high=30, hint="Adds to the roll", place="more")
DEFENSE_BONUS = Number(
    "defense-bonus", "Defense bonus", low=-30, high=30, hint="Adds to the difficulty", place="more"
)
EXPERTISE = Switch("expertise", "Expertise", place="more")
EXPERT_IN = Picks("expert-in", "Expertise that applies")
TAKE = Pick(
    "take",
    "Roll or take",
    (Option("", "Roll 2d6"), *(Option(each, f"Take the {each}") for each in data.TAKEN)),
    place="more",
)
SPEND = Switch("spend-plot-point", "Spend a plot point", place="later")
PLOT_BONUS = MaybeNumber("plot-bonus", "Bonus that the GM grants", low=1, high=30, place="later")

DEFENDER = Who("defender", "Defender", kinds=WHO.kinds, nobody="No sheet")
DEFENDS_WITH = Pick("defends-with", "Defends with")
DEFENSE = Number("against", "Defender’s rank", 4, low=LOWEST_RANK, high=HIGHEST_RANK)


def task(inputs: Values, dice: Dice, table: Table) -> Result:
    against = inputs[AGAINST]
    if against is not None:
        return _opposed(inputs, dice, table, against, f"rank {against}")
    difficulty = inputs[DIFFICULTY]
    named = (f"{name} {value}" for name, value in data.DIFFICULTIES.items() if value == difficulty)
    return _attempt(inputs, dice, table, difficulty, next(named, f"difficulty {difficulty}"))


def attack(inputs: Values, dice: Dice, table: Table) -> Result:
    defender = table.maybe(inputs[DEFENDER])
    if defender is None:
        return _opposed(inputs, dice, table, inputs[DEFENSE], f"rank {inputs[DEFENSE]}")
    if defender.id == inputs[WHO]:
        raise DEFENDER.error(f"{defender.name} cannot be on both sides.")
    defense = sheet.traits(defender)[inputs[DEFENDS_WITH]]
    return _opposed(inputs, dice, table, defense.rank, f"{defender.name}’s {defense.label}")


def _opposed(inputs: Values, dice: Dice, table: Table, rank: int, foe: str) -> Result:
    result = _attempt(inputs, dice, table, data.OPPOSED_BASE + rank, foe, rank)
    if result.outcome == "failure":
        return result
    hit = Offer(
        "Deal damage",
        {damage.TARGET: inputs[DEFENDER]} if inputs[DEFENDER] else {},
        (*(() if inputs[DEFENDER] else (damage.TARGET,)), damage.RATING, damage.PROTECTION),
        action=damage.DEAL_DAMAGE.id,
    )
    return result._replace(offers=[*result.offers, hit])


def _attempt(
    inputs: Values, dice: Dice, table: Table, base: int, obstacle: str, defense: int | None = None
) -> Result:
    actor = table.maybe(inputs[WHO])
    trait = sheet.traits(actor)[inputs[USING]] if actor else sheet.Trait("rank", inputs[RANK])
    after, plot_bonus = _spend_plot_point(inputs, actor, table)
    faces = () if inputs[TAKE] else dice.pool(2, 6)
    rolled = data.TAKEN[inputs[TAKE]] if inputs[TAKE] else sum(faces)
    added = trait.rank + inputs[BONUS] + plot_bonus
    total, difficulty = rolled + added, base + inputs[DEFENSE_BONUS]
    margin = total - difficulty

    expert = inputs[EXPERTISE] or bool(inputs[EXPERT_IN])
    wide = margin >= data.EXTREME_MARGIN
    extreme = wide and (expert or table.reads_other("BB-1"))

    thrown = " + ".join(map(str, faces)) or f"Take the {inputs[TAKE]} {rolled}"
    bonuses = _term("bonus", inputs[BONUS]) + _term("plot point", plot_bonus)
    steps = [f"{thrown} + {trait.label}{bonuses} = {number(total)}."]
    if defense is not None or inputs[DEFENSE_BONUS]:
        start = base if defense is None else f"{data.OPPOSED_BASE} + defender’s {defense}"
        modifier = _term("defense bonus", inputs[DEFENSE_BONUS])
        steps.append(f"Difficulty {start}{modifier} = {number(difficulty)}.")
    steps.append(f"{number(total)} against {number(difficulty)}: margin {_margin(margin)}.")
    if added + 12 < difficulty:
        steps.append("This was impossible: even a double 6 falls short.")
    elif faces and added + 2 >= difficulty:
        steps.append("This could not fail: even a double 1 is enough.")
    if actor and not sheet.endurance_left(actor):
        steps.append(f"{actor.name} has no Endurance left, and so is out of the fight.")

    offers = []
    if wide and not extreme:
        offers.append(Offer("Expertise applies", {EXPERTISE: True}))
    if margin < 0 and actor and plot_points.can_spend(actor) and not inputs[SPEND]:
        offers.append(Offer("Spend a plot point", {SPEND: True}, (PLOT_BONUS,)))

    decided = {
        "BB-1": wide and not expert,
        "BB-2": not faces,
        "BB-3": faces == ((6, 6) if margin < 0 else (1, 1)),
        "BB-13": inputs[SPEND],
    }
    return Result(
        "extreme-success" if extreme else "success" if margin >= 0 else "failure",
        f"{f'{actor.name}: {trait.label}' if actor else trait.label.title()} against {obstacle}",
        steps=steps,
        fields={"total": total, "difficulty": difficulty, "margin": margin},
        offers=offers,
        table=after,
        rulings=applying(decided),
    )


def _spend_plot_point(
    inputs: Values, actor: Sheet | None, table: Table
) -> tuple[Table | None, int]:
    """The table after any plot point is paid, and the bonus that it bought (BB-13)."""
    bonus = inputs[PLOT_BONUS]
    if not inputs[SPEND]:
        if bonus is not None:
            raise PLOT_BONUS.error(f"needs {SPEND.name} as well.")
        return None, 0
    if actor is None:
        raise WHO.error("choose whose plot point to spend.")
    if bonus is None:
        raise PLOT_BONUS.error("the text gives no number, so ask the GM and type it here.")
    return plot_points.pay(actor, table), bonus


def _term(name: str, value: int) -> str:
    return f" {'+' if value > 0 else '−'} {name} {abs(value)}" if value else ""


def _margin(margin: int) -> str:
    return signed(margin) if margin else "0"


def _adapt_task(inputs: Values, table: Table, *first: Number) -> Adaptation:
    actor = table.maybe(inputs[WHO])
    if actor is None:
        return Adaptation()
    choices, rank = _choices(actor, inputs[USING], first)
    return Adaptation({RANK: rank}, {USING: choices, EXPERT_IN: sheet.expertise_options(actor)})


def _adapt_attack(inputs: Values, table: Table) -> Adaptation:
    attacker = _adapt_task(inputs, table, sheet.PROWESS, sheet.ACCURACY)
    defender = table.maybe(inputs[DEFENDER])
    if defender is None:
        return attacker
    choices, rank = _choices(defender, inputs[DEFENDS_WITH], (sheet.PROWESS, sheet.AGILITY))
    return Adaptation(
        {**attacker.fills, DEFENSE: rank}, {**attacker.options, DEFENDS_WITH: choices}
    )


def _choices(owner: Sheet, chosen: str, first: tuple[Number, ...]) -> tuple[list[Option], int]:
    traits = sheet.traits(owner, *first)
    trait = traits.get(chosen) or next(iter(traits.values()))
    # The form only holds 1 to 14. The rule reads an off-the-scale rank from the sheet itself.
    return sheet.trait_options(traits), RANK.within(trait.rank)


_EXTRAS: tuple[Field[Any], ...] = (BONUS, DEFENSE_BONUS, EXPERTISE, TAKE, SPEND, PLOT_BONUS)

TASK = Action(
    "task",
    "Task roll",
    task,
    (WHO, USING, RANK, DIFFICULTY, EXPERT_IN, AGAINST, *_EXTRAS),
    (
        Outcome("extreme-success", "Extreme success", "good"),
        Outcome("success", "Success", "good"),
        Outcome("failure", "Failure", "bad"),
    ),
    "tasks#task-roll",
    adapt=_adapt_task,
)
ATTACK = Action(
    "attack",
    "Attack",
    attack,
    (WHO, USING, RANK, DEFENDER, DEFENDS_WITH, DEFENSE, EXPERT_IN, *_EXTRAS),
    (
        Outcome("extreme-success", "Hit, with extreme success", "good"),
        Outcome("success", "Hit", "good"),
        Outcome("failure", "Miss", "bad"),
    ),
    "combat#attacks",
    adapt=_adapt_attack,
)
