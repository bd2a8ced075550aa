"""Wagers, Contests and Deathmatches."""

from collections.abc import Sequence
from typing import Any

from rollers.fields import Field, Number, Option, Pick, Picks, Values
from rollers.games.badass_city.rules import face, roles, tally
from rollers.games.badass_city.rules.challenges import CHALLENGED, CHALLENGER, two_sides
from rollers.games.badass_city.rules.deeds import Deed
from rollers.games.badass_city.rules.exchange import Exchange, on_sheet, whom
from rollers.games.badass_city.rules.moving import play_out
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Adaptation, Outcome
from rollers.questions import Choice, Question, numbers
from rollers.scripts import Own, Part, Play, script
from rollers.sheets import VOICE, Table
from rollers.words import counted, listed, number

KIND = Pick(
    "kind", "Challenge", [Option(kind, kind.title()) for kind in ("wager", "contest", "deathmatch")]
)
STAKE = Number("stake", "Stake", 1, low=1, high=9_999, hint="Points from each")
JOINERS = Picks("others", "Also in the Contest")
PLAYERS = Number("players", "How many are in", 2, low=2, high=8, hint="Count every phone")
OUTSIDER_SCORE = Number("outsider-score", "Their Score", low=boxes.SCORE.low, high=boxes.SCORE.high)

SCORE = Question(
    "score",
    "{name}’s Score",
    boxes.SCORE,
    numbers(range(-2, 11)),
    words=lambda score: f"My Score was {number(score)}",
    another="Another number",
)


@script
def _challenge(play: Play, given: Values) -> None:
    moves, kind = Exchange(play, "issued"), KIND.show(given[KIND])
    players, to_the_death = _players(moves, given), given[KIND] == "deathmatch"
    play.begins(f"{players[0].name}’s {kind}")
    _issue(moves, players, given)
    if to_the_death:
        play.aside(players[:1], lambda: _need_the_score(moves, *players))
    while moves.outcome != "refused" and len(players) > 1:
        verdict = play_out(moves, _verdicts(players), f"How the {kind} ends")
        assert verdict
        who = moves.part(verdict.at)
        others = [each for each in players if each is not who]
        if verdict.kind == "wins":
            _win(moves, who, others, None if to_the_death else given[STAKE])
            break
        players, moves.outcome = others, "declined"
        moves.news(f"{who.name} backs down, and loses 1 Score")
        on_sheet(who, tally.add, boxes.SCORE, -1, f"{who.name} backs down")
        if moves.watched:
            play.cite("BC-28")
            face.make_fool(moves, who, others[0])
    play_out(moves)


def _players(moves: Exchange, given: Values) -> list[Part]:
    """A phone need not know their names, but the pot needs their number."""
    named = [*two_sides(moves, given), *map(moves.part, given[JOINERS])]
    places = range(len(named) + 1, given[PLAYERS] + 1)
    return [*named, *(moves.part(f"{VOICE * moves.play.seated}Rival {at}") for at in places)]


def _issue(moves: Exchange, players: Sequence[Part], given: Values) -> None:
    challenger, *rest = players
    kind, stake = KIND.show(given[KIND]), counted(given[STAKE], "point")
    if given[KIND] == "deathmatch":
        dare = "a Deathmatch"
        moves.play.tell("The loser dies, and the winner takes their whole score.")
    else:
        dare = f"a {kind}" + f" between {len(players)} players" * (len(players) > 2)
        dare += f", for {stake} each"
        moves.play.tell("The winner takes all. To veto a Stipulation is to back down.")
    whom_else = whom(rest[0]) if len(rest) == 1 else f"{len(rest)} rivals"
    moves.news(f"{challenger.name} dares {whom_else} to {dare}")
    if challenger.here and not all(each.here for each in rest):
        moves.play.call_out(f"I dare you to {dare}!")
    elif not challenger.here and given[KIND] == "deathmatch":
        rest[0].does(lambda me: me.call_out(f"My Score is {number(_score(me))}"))


def _need_the_score(moves: Exchange, challenger: Part, challenged: Part) -> None:
    theirs, own = challenged.says(SCORE, _score), challenger.knows(_score)
    if own < theirs:
        refusal = (
            f"{challenger.name} ({number(own)}) cannot challenge a higher score "
            f"({number(theirs)}) to a Deathmatch"
        )
        if challenged.here:
            challenger.does(lambda me: _refuse(refusal))
        else:
            moves.outcome = "refused"
            moves.news(refusal)


def _refuse(why: str) -> None:
    raise KIND.error(f"{why}.")


def _verdicts(players: Sequence[Part]) -> list[Choice]:
    verbs = ("wins", "backs down")
    out_of_it = not any(each.here for each in players)
    return [
        Choice(f"{who.name} {verb}", Deed(verb, who.key), main=out_of_it)
        for verb in verbs
        for who in players
    ]


def _win(moves: Exchange, winner: Part, losers: Sequence[Part], stake: int | None) -> None:
    """With no stake, it is to the death. The fight itself may have moved the Score that passes."""
    play, moves.outcome, dead = moves.play, "pending", losers[0]
    if stake is None:
        moves.news(f"{dead.name} dies")
        pot = dead.says(SCORE, _die)
        play.cite({"BC-13": pot < 0})
        news = f"{dead.name} dies, and {whom(winner)} takes {number(pot)} Score"
    else:
        for who in losers:
            who.does(lambda me: me.cite({"BC-13": me.sheet and stake > _score(me)}))
            on_sheet(who, tally.add, boxes.SCORE, -stake, f"{who.name} loses")
        pot, payers = stake * len(losers), listed(map(whom, losers))
        news = f"{winner.name} wins {pot} Score from {payers}"
    moves.outcome = "won"
    moves.news(news, tone="good" if winner.here else "bad")
    on_sheet(winner, tally.add, boxes.SCORE, pot, f"{winner.name} wins")


def _score(me: Own) -> int:
    return me.get(boxes.SCORE) if me.sheet else me.inputs[OUTSIDER_SCORE]


def _die(me: Own) -> int:
    score = _score(me)
    me.account = tally.add(me.account, me.side, boxes.SCORE, -score, f"{me.name} loses")
    me.account = tally.afflict(me.account, me.side, "dead")
    me.tell(f"{me.name} dies, with no Bargain for life.")
    return score


def _adapt(given: Values, table: Table) -> Adaptation:
    sides = CHALLENGER.side(given, table), CHALLENGED.side(given, table)
    unused: list[Field[Any]] = [STAKE] if given[KIND] == "deathmatch" else [OUTSIDER_SCORE]
    if table.sitting.screen or all(who.sheet for who in sides):
        unused.append(OUTSIDER_SCORE)
    ids, joiners = [who.id for who in sides], []
    if given[KIND] == "contest":
        # A side with no name could be one of the names that this phone knows, and pay twice.
        known = roles.bystanders if {"", VOICE} & {*ids} else roles.others
        joiners = known(table, *ids)
    else:
        unused.append(PLAYERS)
    return Adaptation({each: each.default for each in unused}, {JOINERS: joiners})


CHALLENGE = Action(
    "challenge",
    "Wager, Contest or Deathmatch",
    _challenge,
    [CHALLENGER, CHALLENGED, KIND, STAKE, PLAYERS, JOINERS, OUTSIDER_SCORE],
    [
        Outcome("issued", "Challenge issued"),
        Outcome("pending", "The loser’s Score is still to be said"),
        Outcome("won", "Settled", "good"),
        Outcome("declined", "Declined", "bad"),
        Outcome("refused", "Their Score is too high"),
    ],
    "challenges#stakes",
    button="Challenge",
    adapt=_adapt,
    throws=False,
    tracker=True,
)
