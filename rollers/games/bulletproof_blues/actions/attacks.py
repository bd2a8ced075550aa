"""An attack, from the call to the damage: an opposed task roll (BB-15), then a subtraction."""

from functools import partial

from rollers.fields import MaybeNumber, Number, Option, Pick, Values
from rollers.games.bulletproof_blues import sheet
from rollers.games.bulletproof_blues.actions import damage
from rollers.games.bulletproof_blues.data import HIGHEST_RANK, LOWEST_RANK, RANKS, opposed
from rollers.games.bulletproof_blues.rules import task_roll
from rollers.games.bulletproof_blues.rules.task_roll import EXTREME, FAILURE, RANK, SUCCESS, USING
from rollers.games.bulletproof_blues.sheet import LAST_NEEDED, LAST_TARGET, WHO, Trait
from rollers.model import WAITING, Action, Adaptation, Outcome
from rollers.questions import Choice, Question, numbers
from rollers.scripts import Own, Part, Play, script
from rollers.sheets import VOICE, Sheet, Table
from rollers.sides import Role, Side, need_distinct
from rollers.words import number, slug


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

_ANSWERED = Number("difficulty", "Their difficulty", 12, low=0, high=LAST_NEEDED.high)
_CALLS = {EXTREME: "Extreme hit", SUCCESS: "Hit", FAILURE: "Miss"}
_NAME_REMEMBERED = 40


@script
def attack(play: Play, inputs: Values) -> None:
    attacker, defender = play.cast(ATTACKER, f"Rank {inputs[RANK]}"), play.cast(DEFENDER)
    need_distinct(DEFENDER, attacker.side, defender.side)
    announce = partial(_announce, play, attacker, defender)
    play.begins(f"{attacker.name} attacks {defender.name}")
    play.cite({"BB-15": True, "BB-12": defender.id})

    total = attacker.says(_call(defender, inputs), task_roll.roll)
    play.shows(WAITING.id, number(total))
    blow = task_roll.judge(play, attacker, total, _difficulty(play, attacker, defender))
    announce(blow)

    if blow.outcome == FAILURE:
        blow = task_roll.may_spend_a_plot_point(play, attacker, blow)
        announce(blow)
    if blow.outcome == FAILURE:
        return

    force, harm = None, ""
    if defender.id:
        ratings = partial(damage.ratings, inputs[KNOWN_RATING], inputs[USING], defender)
        force = attacker.picks(damage.FORCE, own=ratings)
        if defender.here:
            harm = defender.knows(partial(_take_the_hit, force, attacker))
            announce(blow, harm)

    if blow.wants_expertise:
        announce(task_roll.may_claim_expertise(play, attacker, blow), harm)
        if force and not defender.here:
            play.call_out(f"Still {force.words.lower()}")


def _call(defender: Part, inputs: Values) -> Question[int]:
    """Only a defender on another phone hears it, and only their attributes are known here."""
    whose = f"{defender.name}’s " if defender.id.strip(VOICE) else ""
    return task_roll.total_called(f" against {whose}{_defends_with(inputs).capitalize()}")


def _difficulty(play: Play, attacker: Part, defender: Part) -> int:
    """The defender says it. What the same defense last answered this attacker is offered first."""
    if (known := play.inputs[KNOWN_DIFFICULTY]) is not None:
        return known
    target = slug(f"{_defends_with(play.inputs)} {defender.name}")[:_NAME_REMEMBERED]
    # Read outside work, since it only shapes the choices on the attacker's own phone.
    last = play.account.get(attacker.side, LAST_NEEDED)
    again = [Choice(f"{last} again", last, group="As last time")]
    same = play.account.get(attacker.side, LAST_TARGET) == target
    question = Question(
        "difficulty",
        "Ask what it takes to hit {name}",
        _ANSWERED,
        again * same + numbers([*map(opposed, RANKS)]),
        words=lambda difficulty: f"Difficulty {difficulty}",
        another="Other",
        stand_in=f"Nobody to ask? Use {opposed(DEFENSE.default)}",
    )
    needed = defender.says(question, _defend)
    if play.seated:
        attacker.does(lambda me: me.change({LAST_TARGET: target, LAST_NEEDED: needed}))
    return needed


def _defend(me: Own) -> int:
    defense = _defense(me.side, me.inputs)
    me.tell(task_roll.resisted(defense))
    return opposed(defense.rank)


def _announce(
    play: Play, attacker: Part, defender: Part, blow: task_roll.Attempt, harm: str = ""
) -> None:
    if blow.outcome == EXTREME:
        news = f"{attacker.name} lands an extreme hit on {defender.name}"
        news = f"{f'Extreme hit: {harm}' if harm else news}. {task_roll.REWARD}"
    else:
        miss = f"misses {defender.name} by {-blow.margin}"
        news = f"{attacker.name} {miss if blow.outcome == FAILURE else f'hits {defender.name}'}"
        news = f"{number(blow.total)} hits: {harm}" if harm else news
        news = f"With a plot point, {news}" if blow.rescued else news
    play.shows(blow.outcome, news)
    if attacker.here and not defender.here:
        play.call_out(_CALLS[blow.outcome])
    if blow.outcome != FAILURE and not defender.id:
        play.offer(damage.on_anybody(play.inputs[KNOWN_RATING]))


def _take_the_hit(force: damage.Force, attacker: Part, me: Own) -> str:
    me.account, _, news = damage.suffer(me.account, me.side, force, aloud=not attacker.here)
    return news


def _defends_with(inputs: Values) -> str:
    return inputs[DEFENDS_WITH] or sheet.usual_defense(inputs[USING])


def _defense(defender: Side, inputs: Values) -> Trait:
    return task_roll.trait_of(defender, _defends_with(inputs), inputs[DEFENSE])


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    attacker, defender = ATTACKER.side(inputs, table), DEFENDER.side(inputs, table)
    need_distinct(DEFENDER, attacker, defender)
    difficulty = inputs[KNOWN_DIFFICULTY]
    if difficulty is None and task_roll.on_another_phone(defender, table):
        return {WAITING.id: 1}
    difficulty = opposed(_defense(defender, inputs).rank) if difficulty is None else difficulty
    return task_roll.odds(attacker, difficulty, inputs, table)


def _adapt(inputs: Values, table: Table) -> Adaptation:
    fills, options = task_roll.adapt_actor(inputs, table, attacks=True)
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
    (*_SIDES, task_roll.EXPERT_IN, KNOWN_DIFFICULTY, KNOWN_RATING, *task_roll.EXTRAS),
    (
        Outcome(EXTREME, "Hit, with extreme success", "good"),
        Outcome(SUCCESS, "Hit", "good"),
        Outcome(FAILURE, "Miss", "bad"),
    ),
    "combat#attacks",
    adapt=_adapt,
    odds=_odds,
)
