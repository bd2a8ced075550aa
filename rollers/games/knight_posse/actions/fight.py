"""Fights and crits."""

from rollers.fields import Switch, Values
from rollers.games.knight_posse.data import CRIT_DAMAGE, CRIT_FACE, HIT_DAMAGE
from rollers.games.knight_posse.rules import callers, calls, edges
from rollers.games.knight_posse.rules import roll_off as rolls
from rollers.games.knight_posse.rules.costs import start_a_roll
from rollers.games.knight_posse.rules.harm import lose_health
from rollers.games.knight_posse.rules.parts import FOE, WHO, cast, facing, side_of, whom
from rollers.games.knight_posse.rules.roll_off import LOSE, TIE, WIN, Contender, Pair, Roll
from rollers.games.knight_posse.sheet import is_knight
from rollers.model import Action, Adaptation, Offer, Outcome, Tone
from rollers.questions import Choice, Question, Several
from rollers.scripts import Own, Part, Play, Work, script
from rollers.sheets import Table
from rollers.sides import need_distinct
from rollers.words import number

ATTACKED = Switch("attacked", "They attack", hint="Costs you no action")

_USUAL_CRITS = range(CRIT_FACE - 1, CRIT_FACE + 4)
TOTAL = Question(
    "fight-total",
    "{name}’s total (! is a crit)",
    Several(Roll, rolls.HEARD, Switch("crit", "They said “crit”")),
    [
        *(Choice(str(each), Roll(each)) for each in rolls.USUAL_TOTALS),
        *(Choice(f"{each}!", Roll(each, True)) for each in _USUAL_CRITS),
    ],
    words=lambda roll: number(roll.total) + ", crit!" * roll.six,
    another="Another number",
    stand_in=rolls.STAND_IN,
)


@script
def fight(play: Play, inputs: Values) -> None:
    """The outcome is the knight's, whichever seat begins it."""
    fighters = _square_up(inputs, play.table)
    sides = knight, foe = cast(play, *(each.side for each in fighters))
    attacker, defender = (foe, knight) if inputs[ATTACKED] else (knight, foe)
    title = f"{attacker.name} attacks {whom(defender.name)}"
    play.begins(title)
    attacker.does(start_a_roll)
    play.cite({"KP-13": is_knight(defender.side.sheet)})  # Defending takes no action.

    # Both spend a die, roll it, and add the bonuses that fit.
    ours, theirs = play.each_says(sides, TOTAL, _roll(knight, fighters, inputs))
    tone = _show_the_working(play, title, sides, (ours, theirs), inputs[ATTACKED])
    if ours.total == theirs.total:
        play.shows(TIE, "A tie: nobody is hurt")  # KP-1
        return

    # The lower total loses 1 Health, or 2 if the winner's die shows a 6 (KP-2).
    won = ours.total > theirs.total
    winner, loser, crit = (knight, foe, ours.six) if won else (foe, knight, theirs.six)
    damage, cry = (CRIT_DAMAGE, "Crit! ") if crit else (HIT_DAMAGE, "")
    play.shows(WIN if won else LOSE, f"{cry}{loser.name} loses {damage} Health", tone=tone)
    play.report(damage=damage, crit=crit)
    loser.does(lose_health(damage, cry))

    # Anybody may Call Bullshit on a crit. If the call wins, it was only a hit.
    if crit and callers.overruled(play, calls.CRIT, winner, loser):
        loser.does(callers.take_it_back)
        play.report(damage=HIT_DAMAGE, crit=False)
        play.cite("KP-10")


def _roll(knight: Part, fighters: Pair, inputs: Values) -> Work[Roll]:
    def roll(me: Own) -> Roll:
        if me.part is not knight:
            return rolls.roll_a_die(me, fighters[1])
        # Any fight calls for these, so one that was left unticked can still be counted.
        me.offer(
            *(
                Offer(f"Count {edge.label}", {rolls.EDGES: (*inputs[rolls.EDGES], edge.id)})
                for edge in edges.sure_in_a_fight(me.sheet, attacked=inputs[ATTACKED])
                if edge not in fighters[0].edges
            )
        )
        return rolls.roll_a_die(me, fighters[0])

    return roll


def _show_the_working(
    play: Play, title: str, sides: list[Part], rolled: tuple[Roll, Roll], attacked: bool
) -> Tone:
    ours, theirs = rolled
    tied = ours.total == theirs.total
    crit = max(rolled).six and not tied
    totals, word = (ours.total, theirs.total), "crit" if crit else "wins"
    tone = rolls.compare(play, title, sides, totals, word, second_began=attacked)
    play.tell(f"A {CRIT_FACE} on the winning die is a crit." if crit else "")
    play.report(damage=0, crit=False)
    play.cite({"KP-1": tied, "KP-2": (ours.six or theirs.six) and not crit})
    return tone


def _contenders(inputs: Values, table: Table) -> Pair:
    knight, attacked = side_of(WHO, inputs, table, voice="The knight"), inputs[ATTACKED]
    foe, anybody = facing(knight, side_of(FOE, inputs, table), table), edges.ANY_KNIGHT
    return (
        Contender(
            knight, edges.edges_of(knight.sheet, (*anybody, edges.UNDEAD), attacked=attacked)
        ),
        Contender(foe, edges.edges_of(foe.sheet, edges.ANY_CREATURE, attacked=not attacked)),
    )


def _square_up(inputs: Values, table: Table) -> Pair:
    pair = _contenders(inputs, table)
    need_distinct(FOE, *(each.side for each in pair))
    return rolls.line_up(pair, rolls.bonuses(inputs), table)


def _adapt(inputs: Values, table: Table) -> Adaptation:
    # Between bare numbers it makes no difference who attacks, so the form does not ask.
    toggles, named = rolls.offer_edges(_contenders(inputs, table)), inputs[WHO] or inputs[FOE]
    return toggles._replace(fills={} if named else {ATTACKED: False})


FIGHT = Action(
    "fight",
    "Fight",
    fight,
    (WHO, rolls.EDGES, FOE, rolls.FOE_EDGES, ATTACKED, rolls.BONUS, rolls.FOE_BONUS),
    (Outcome(WIN, "Win", "good"), Outcome(TIE, "Tie"), Outcome(LOSE, "Lose", "bad")),
    at="dice#fights",
    adapt=_adapt,
    odds=lambda inputs, table: rolls.odds_of(_square_up(inputs, table), table),
    later_outcomes=calls.VERDICTS,
)
