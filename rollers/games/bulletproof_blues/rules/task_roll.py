"""2d6, a rank and any bonus against a difficulty: the roll under tasks and attacks."""

from functools import partial
from typing import NamedTuple

from rollers.account import Account
from rollers.fields import MaybeNumber, Number, Option, Pick, Picks, Switch, Values
from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.data import HIGHEST_RANK, LOWEST_RANK
from rollers.games.bulletproof_blues.rules import plot_points
from rollers.games.bulletproof_blues.sheet import WHO, Trait
from rollers.model import WAITING, Adaptation
from rollers.questions import Choice, Question, numbers
from rollers.scripts import Own, Part, Play
from rollers.sheets import TABLE, VOICE, Sheet, Table
from rollers.sides import Side
from rollers.words import number, signed

EXTREME, SUCCESS, FAILURE = "extreme-success", "success", "failure"
WINS = (EXTREME, SUCCESS)
REWARD = "The GM says what more it wins"
"""The text does not say what an extreme success gives (BB-7)."""
_WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
"""Of the 36 ways that 2d6 can fall, how many give each total."""
_MOST_USUAL_BONUS = 4

USING = Pick("using", "Attribute or power", keeps=True)
RANK = Number("rank", "Rank", 4, low=LOWEST_RANK, high=HIGHEST_RANK, required=True)
EXPERT_IN = Picks("expert-in", "Expertise that applies")
BONUS = Number("bonus", "Bonus", low=-30, high=30, hint="Adds to the roll", place="more")
DEFENSE_BONUS = Number(
    "defense-bonus", "Defense bonus", low=-30, high=30, hint="Adds to the difficulty", place="more"
)
EXPERTISE = Switch("expertise", "Expertise", place="more")
TAKE = Pick(
    "take",
    "Roll or take",
    (Option("", "Roll 2d6"), *(Option(each, f"Take the {each}") for each in data.TAKEN)),
    place="more",
)
SPEND = Switch("spend-plot-point", "Spend a plot point", place="later")
PLOT_BONUS = MaybeNumber("plot-bonus", "Bonus that the GM grants", low=1, high=30, place="later")

EXTRAS = (BONUS, DEFENSE_BONUS, EXPERTISE, TAKE, SPEND, PLOT_BONUS)

_GRANTED = Number(PLOT_BONUS.name, PLOT_BONUS.label, 1, low=1, high=PLOT_BONUS.number.high)
PLOT_POINT = Question(
    "plot-point",
    "Spend a plot point? The GM says the bonus",
    _GRANTED,
    words=lambda bonus: f"A plot point, for {signed(bonus)}",
    listen="The bonus, if {name} spends a plot point",
)
EXPERT = Question(
    "expertise",
    "Does a field of expertise cover this?",
    EXPERTISE,
    [Choice("Expertise applies", True, "Extreme success", theirs="{name} has expertise")],
    words=lambda _: "",
)


class Attempt(NamedTuple):
    """A total against a difficulty. `may_excel` allows an extreme success (BB-1)."""

    total: int
    difficulty: int
    may_excel: bool
    rescued: bool = False

    @property
    def margin(self) -> int:
        return self.total - self.difficulty

    @property
    def outcome(self) -> str:
        if self.margin < 0:
            return FAILURE
        return EXTREME if self.may_excel and self.margin >= data.EXTREME_MARGIN else SUCCESS

    @property
    def wants_expertise(self) -> bool:
        return self.margin >= data.EXTREME_MARGIN and not self.may_excel


def total_called(against: str = "") -> Question[int]:
    """The roller's total. An attacker's call goes on to say what it is `against`."""
    return Question(
        "total",
        "{name}’s total",
        Number("total", "Total", 12, low=-999, high=999),
        numbers(range(7, 19)),
        words=lambda total: number(total) + against,
        another="Other",
    )


def roll(me: Own) -> int:
    """2d6, or what is taken in their place, with the rank and any bonuses."""
    inputs = me.inputs
    trait, take = trait_of(me.side, inputs[USING], inputs[RANK]), inputs[TAKE]
    me.account, plot_bonus = _spend_plot_point(me.account, me.side, inputs)
    hand = TABLE if me.sheet and me.sheet.kind == sheet.GMC else me.side.hand
    faces = () if take else me.dice.pool(2, 6, hand=hand)
    rolled = data.TAKEN[take] if take else sum(faces)
    total = rolled + trait.rank + inputs[BONUS] + plot_bonus
    thrown = " + ".join(map(str, faces)) or f"Take the {take} {rolled}"
    bonuses = _term("bonus", inputs[BONUS]) + _term("plot point", plot_bonus)
    me.tell(f"{thrown} + {trait.label}{bonuses} = {number(total)}.")
    power = me.sheet and inputs[USING] not in sheet.ATTRIBUTE_IDS
    me.cite({"BB-12": power, "BB-2": take, "BB-13": inputs[SPEND]})
    me.report(total=total)
    me.notes["rolled"] = rolled
    return total


def resisted(defense: Trait) -> str:
    difficulty = data.opposed(defense.rank)
    return f"Difficulty {data.OPPOSED_BASE} + defender’s {defense.label} = {difficulty}."


def judge(play: Play, actor: Part, total: int, difficulty: int) -> Attempt:
    harder = play.inputs[DEFENSE_BONUS]
    attempt = Attempt(total, difficulty + harder, _may_excel(play.inputs, play.table))
    if harder:
        bonus = _term("defense bonus", harder)
        play.tell(f"Difficulty {difficulty}{bonus} = {number(attempt.difficulty)}.")
    _compare(play, attempt)
    actor.does(partial(_remark, attempt))
    return attempt


def may_spend_a_plot_point(play: Play, actor: Part, failed: Attempt) -> Attempt:
    """Once for each roll, for a bonus that the GM sets (BB-13). If not, the script ends here."""
    short = -failed.margin
    enough = [Choice(signed(each), each) for each in range(short, _MOST_USUAL_BONUS + 1)]
    label = "Other" if enough else "Spend a plot point"
    price = "" if enough else f"You need {signed(short)}"
    choices = [*enough, Choice(label, _GRANTED.within(short), price, asks=[_GRANTED])]

    def affordable(me: Own) -> list[Choice]:
        able = me.sheet and plot_points.can_spend(me.sheet) and not play.inputs[SPEND]
        return choices if able else []

    def pay(me: Own) -> None:
        me.account = plot_points.pay(me.account, me.table.sheet(actor.id))

    bonus = actor.may(PLOT_POINT, choices, own=affordable)
    actor.does(pay)
    attempt = failed._replace(total=failed.total + bonus, rescued=True)
    play.tell(f"{number(failed.total)} + plot point {bonus} = {number(attempt.total)}.")
    play.cite("BB-13")
    _compare(play, attempt)
    return attempt


def may_claim_expertise(play: Play, actor: Part, attempt: Attempt) -> Attempt:
    """Only the table knows whether the task lay in their field. If not, the script ends here."""

    def fields(me: Own) -> list[Choice]:
        named = sheet.expertise_options(me.sheet, ()) if me.sheet else []
        choices = [EXPERT.choices[0]._replace(label=f"Yes: {each.label}") for each in named]
        # A hero may have one that is not written down.
        return choices or ([] if me.sheet and me.sheet.kind == sheet.GMC else [*EXPERT.choices])

    actor.may(EXPERT, own=fields)
    play.report(total=attempt.total, difficulty=attempt.difficulty, margin=attempt.margin)
    return attempt._replace(may_excel=True)


def odds(actor: Side, difficulty: int, inputs: Values, table: Table) -> dict[str, int]:
    """The weight of each outcome of a roll, without wording a result for every throw."""
    if on_another_phone(actor, table):
        return {WAITING.id: 1}
    rank = trait_of(actor, inputs[USING], inputs[RANK]).rank
    _, plot_bonus = _spend_plot_point(Account(table), actor, inputs)
    added, needed = rank + inputs[BONUS] + plot_bonus, difficulty + inputs[DEFENSE_BONUS]
    may_excel = _may_excel(inputs, table)
    weights = dict.fromkeys((EXTREME, SUCCESS, FAILURE), 0)
    for rolled, ways in ({data.TAKEN[inputs[TAKE]]: 1} if inputs[TAKE] else _WAYS).items():
        weights[Attempt(rolled + added, needed, may_excel).outcome] += ways
    return weights


def on_another_phone(side: Side, table: Table) -> bool:
    """The command line has no other phones, so there a name goes with bare numbers."""
    return side.id.startswith(VOICE) and not table.sitting.examples


def trait_of(side: Side, chosen: str, bare_rank: int) -> Trait:
    """A power may have left its sheet since the roll, and then only its rank is known."""
    found = sheet.traits(side.sheet, asked=chosen) if side.sheet else {}
    return found.get(chosen, Trait("rank", bare_rank))


def adapt_actor(inputs: Values, table: Table, *, attacks: bool = False) -> Adaptation:
    actor = WHO.side(inputs, table).sheet
    if actor is None:
        return Adaptation()
    first = (sheet.best_attack(actor), sheet.PROWESS, sheet.ACCURACY) if attacks else ()
    options, rank = choices(actor, inputs[USING], *first)
    expertise = sheet.expertise_options(actor, inputs[EXPERT_IN])
    return Adaptation({RANK: rank}, {USING: options, EXPERT_IN: expertise})


def choices(owner: Sheet, chosen: str, *first: Number) -> tuple[list[Option], int]:
    """A sheet's attributes and powers as a list, and the rank of the one that is chosen."""
    traits = sheet.traits(owner, *first, asked=chosen)
    trait = traits.get(chosen) or next(iter(traits.values()))
    # The form only holds 1 to 14. The rule reads an off-the-scale rank from the sheet itself.
    return sheet.trait_options(traits), RANK.within(trait.rank)


def _is_expert(inputs: Values) -> bool:
    return inputs[EXPERTISE] or bool(inputs[EXPERT_IN])


def _may_excel(inputs: Values, table: Table) -> bool:
    return _is_expert(inputs) or table.reads_other("BB-1")


def _compare(play: Play, attempt: Attempt) -> None:
    total, difficulty, margin = attempt.total, attempt.difficulty, attempt.margin
    play.report(total=total, difficulty=difficulty, margin=margin)
    play.tell(
        f"{number(total)} against {number(difficulty)}: margin {signed(margin) if margin else 0}."
    )
    play.cite({"BB-1": margin >= data.EXTREME_MARGIN and not _is_expert(play.inputs)})


def _remark(attempt: Attempt, me: Own) -> None:
    """What only the one who threw the dice can tell."""
    rolled, thrown = me.notes["rolled"], not me.inputs[TAKE]
    needed = rolled - attempt.margin
    if needed > max(_WAYS):
        me.tell("This was impossible: even a double 6 falls short.")
    elif thrown and needed <= min(_WAYS) and not me.inputs[SPEND]:
        me.tell("This could not fail: even a double 1 is enough.")
    me.cite({"BB-3": thrown and rolled == (max if attempt.margin < 0 else min)(_WAYS)})
    me.tell(sheet.out_of_the_fight(me.sheet) if me.sheet else "")


def _spend_plot_point(account: Account, actor: Side, inputs: Values) -> tuple[Account, int]:
    """Pay any plot point, and give the bonus that it bought (BB-13)."""
    bonus = inputs[PLOT_BONUS]
    if not inputs[SPEND]:
        if bonus is not None:
            raise PLOT_BONUS.error(f"needs {SPEND.name} as well.")
        return account, 0
    if not actor.id:
        raise WHO.error("choose whose plot point to spend.")
    if bonus is None:
        raise PLOT_BONUS.error("ask the GM, and type it here.")
    return plot_points.pay(account, actor.sheet) if actor.sheet else account, bonus


def _term(name: str, value: int) -> str:
    return f" {'+' if value > 0 else '−'} {name} {abs(value)}" if value else ""
