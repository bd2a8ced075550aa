"""An attack, from the call to the damage: an opposed task roll (BB-15), then a subtraction."""

from functools import partial

from rollers.fields import MaybeNumber, Number, Option, Pick, Values
from rollers.games.bulletproof_blues import sheet
from rollers.games.bulletproof_blues.actions import damage
from rollers.games.bulletproof_blues.data import HIGHEST_RANK, LOWEST_RANK, OPPOSED_BASE
from rollers.games.bulletproof_blues.rules import task_roll
from rollers.games.bulletproof_blues.rules.task_roll import (
    EXPERT_IN,
    EXTRAS,
    EXTREME,
    FAILURE,
    RANK,
    SUCCESS,
    USING,
    Attempt,
    Obstacle,
)
from rollers.games.bulletproof_blues.sheet import WHO
from rollers.model import WAITING, Action, Adaptation, Outcome
from rollers.questions import Question, numbers
from rollers.scripts import Own, Part, Play, script
from rollers.sheets import VOICE, Sheet, Table
from rollers.sides import Role, Side, need_distinct
from rollers.words import number


def _out(fighter: Sheet, inputs: Values, table: Table) -> str:
    return sheet.out_of_the_fight(fighter)  # BB-11


ATTACKER = Role(WHO.name, WHO.label, kinds=WHO.kinds, bars=_out)
DEFENDER = Role("defender", "Defender", kinds=WHO.kinds, bars=_out, stand_in="the target")
DEFENDS_WITH = Pick("defends-with", "Defends with", keeps=True)
DEFENSE = Number("against", "Defender’s rank", 4, low=LOWEST_RANK, high=HIGHEST_RANK, keeps=True)
KNOWN_DIFFICULTY = MaybeNumber(
    "difficulty", "Their difficulty", low=0, high=99, hint="Replaces their rank", place="more"
)
KNOWN_RATING = MaybeNumber(
    "damage-rating", "Damage rating", low=0, high=99, hint="If empty, a hit asks", place="more"
)

DIFFICULTY = Question(
    "difficulty",
    "The difficulty that they say",
    Number("difficulty", "Their difficulty", 12, low=0, high=999),
    numbers(range(OPPOSED_BASE + LOWEST_RANK, OPPOSED_BASE + HIGHEST_RANK + 1)),
    words=lambda difficulty: f"Difficulty {difficulty}",
    another="Other",
    stand_in=f"Try it against rank {DEFENSE.default}",
)
_CALLS = {EXTREME: "Extreme hit", SUCCESS: "Hit", FAILURE: "Miss"}


@script
def attack(play: Play, inputs: Values) -> None:
    attacker, defender = play.cast(ATTACKER, f"Rank {inputs[RANK]}"), play.cast(DEFENDER)
    need_distinct(DEFENDER, attacker.side, defender.side)
    play.begins(f"{attacker.name} attacks {defender.name}")
    play.cite({"BB-15": True, "BB-12": defender.id})

    total = attacker.says(_call(defender, inputs), partial(task_roll.roll, inputs))
    play.shows(WAITING.id, number(total))
    difficulty = inputs[KNOWN_DIFFICULTY]
    if difficulty is None:
        difficulty = defender.says(DIFFICULTY, partial(_defend, inputs))
    blow = task_roll.judge(play, attacker, total, difficulty)
    _announce(play, attacker, defender, blow)

    if blow.outcome == FAILURE:
        blow = task_roll.may_spend_a_plot_point(play, attacker, blow)
        _announce(play, attacker, defender, blow)
    if blow.outcome == FAILURE:
        return

    if defender.id:
        ratings = partial(damage.ratings, inputs[KNOWN_RATING], inputs[USING], defender)
        force = attacker.picks(damage.FORCE, own=ratings)
        defender.does(partial(_take_the_hit, blow, force, attacker))
    if blow.wants_expertise:
        _announce(play, attacker, defender, task_roll.may_claim_expertise(play, attacker, blow))


def _call(defender: Part, inputs: Values) -> Question[int]:
    """Only a defender on another phone hears it, and only their attributes are known here."""
    whose = f"{defender.name}’s " if defender.id.strip(VOICE) else ""
    return task_roll.total_called(f" against {whose}{_defends_with(inputs).capitalize()}")


def _defend(inputs: Values, me: Own) -> int:
    obstacle = _obstacle(me.side, inputs)
    me.tell(obstacle.working)
    return obstacle.difficulty


def _announce(play: Play, attacker: Part, defender: Part, blow: Attempt) -> None:
    news = {
        EXTREME: f"{attacker.name} lands an extreme hit on {defender.name}",
        SUCCESS: f"{attacker.name} hits {defender.name}",
        FAILURE: f"{attacker.name} misses {defender.name} by {-blow.margin}",
    }
    play.shows(blow.outcome, news[blow.outcome])
    if attacker.here and not defender.here:
        play.call_out(_CALLS[blow.outcome])
    if blow.outcome != FAILURE and not defender.id:
        play.offer(damage.on_anybody(play.inputs[KNOWN_RATING]))


def _take_the_hit(blow: Attempt, force: damage.Force, attacker: Part, me: Own) -> None:
    me.account, _, news = damage.suffer(me.account, me.side, force, aloud=not attacker.here)
    me.shows(f"Extreme hit: {news}" if blow.outcome == EXTREME else news)


def _defends_with(inputs: Values) -> str:
    return inputs[DEFENDS_WITH] or sheet.usual_defense(inputs[USING])


def _obstacle(defender: Side, inputs: Values) -> Obstacle:
    defense = task_roll.trait_of(defender, _defends_with(inputs), inputs[DEFENSE])
    return task_roll.opposed(defense.label, defense.rank)


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    attacker, defender = ATTACKER.side(inputs, table), DEFENDER.side(inputs, table)
    need_distinct(DEFENDER, attacker, defender)
    difficulty = inputs[KNOWN_DIFFICULTY]
    if difficulty is None and task_roll.on_another_phone(defender, table):
        return {WAITING.id: 1}
    difficulty = _obstacle(defender, inputs).difficulty if difficulty is None else difficulty
    return task_roll.odds(attacker, difficulty, inputs, table)


def _adapt(inputs: Values, table: Table) -> Adaptation:
    fills, options = task_roll.adapt_actor(inputs, table, sheet.PROWESS, sheet.ACCURACY)
    defender = DEFENDER.side(inputs, table)
    if not defender.id:
        return Adaptation(fills, options)
    defenses = [Option(each.name, each.label) for each in sheet.ATTRIBUTES]
    if defender.sheet:
        defenses, rank = task_roll.choices(defender.sheet, _defends_with(inputs))
        fills = {**fills, DEFENSE: rank, KNOWN_DIFFICULTY: None}
    elif task_roll.on_another_phone(defender, table):
        fills = {**fills, DEFENSE: DEFENSE.default}
    return Adaptation(fills, {**options, DEFENDS_WITH: [Option("", "The usual"), *defenses]})


_SIDES = (ATTACKER, USING, RANK, DEFENDER, DEFENDS_WITH, DEFENSE)
ATTACK = Action(
    "attack",
    "Attack",
    attack,
    (*_SIDES, EXPERT_IN, KNOWN_DIFFICULTY, KNOWN_RATING, *EXTRAS),
    (
        Outcome(EXTREME, "Hit, with extreme success", "good"),
        Outcome(SUCCESS, "Hit", "good"),
        Outcome(FAILURE, "Miss", "bad"),
    ),
    "combat#attacks",
    adapt=_adapt,
    odds=_odds,
)
