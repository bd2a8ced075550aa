"""Call-outs, Wagers, Contests and Deathmatches."""

from collections.abc import Sequence
from typing import Any

from rollers.dice import Dice
from rollers.fields import Field, Number, Option, Pick, Picks, Switch, Values
from rollers.games.badass_city.actions import audience, ledger
from rollers.games.badass_city.rules.story import Settings, Story, refuse_same
from rollers.games.badass_city.sheet import boxes, entry_words
from rollers.model import Action, Adaptation, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import counted, listed, number

CHALLENGER = boxes.anyone("who", "Challenger")
RIVAL = boxes.anyone("against", "Against")

GROUNDS = Pick("entry", "Over")
SHOWDOWN = Pick(
    "result",
    "What happens",
    [
        Option("won", "The challenger wins"),
        Option("lost", "The challenger loses"),
        Option("no-show", "The other does not show"),
    ],
)
MADE_GOOD = Switch("made-good", "The entry was fulfilled too", place="later")

KIND = Pick(
    "kind", "Challenge", [Option(kind, kind.title()) for kind in ("wager", "contest", "deathmatch")]
)
STAKE = Number("stake", "Stake", 1, low=1, high=9_999, hint="Points from each")
JOINERS = Picks("others", "Also in the Contest")
OUTSIDER_SCORE = Number(
    "outsider-score",
    "Score of the one with no sheet",
    low=boxes.SCORE.low,
    high=boxes.SCORE.high,
)
VERDICT = Pick(
    "verdict",
    "Verdict",
    [Option("", "Open"), Option("won", "Wins"), Option("declined", "Declines")],
    place="later",
)
SUBJECT = boxes.anyone("subject", "Who wins or declines", place="later")
CONFIRMED = Switch("confirmed", "Apply it", place="later")


def _two_sides(given: Values) -> tuple[str, str]:
    refuse_same(given[CHALLENGER], given[RIVAL], RIVAL)
    if not (given[CHALLENGER] or given[RIVAL]):
        raise CHALLENGER.error("choose a badass with a sheet, on one side at least.")
    return given[CHALLENGER], given[RIVAL]


def _no_show(story: Story, entry: ledger.Entry, absent: str) -> Story:
    today = story.table.shared.get(boxes.DAY)
    if entry.row[boxes.DUCKED_ON] == today:
        raise SHOWDOWN.error("this call-out has been ducked today. Try again the next day.")
    story = ledger.rewrite(story, entry, entry.row.changed({boxes.DUCKED_ON: today}))
    story = story.add(absent, boxes.SCORE, -1, f"{story.name(absent)} does not show")
    return story.tell(f"{entry.name} stays open, and can be called again tomorrow.")


def _call_out(given: Values, dice: Dice, table: Table) -> Result:
    (caller, called), story = _two_sides(given), Story(table).cite("BC-3")
    entry = ledger.entries(table, called, caller).get(given[GROUNDS])
    if entry is None:
        raise RIVAL.error(
            "a call-out needs an open Boast, Bargain, Threat or Rumor on either side."
        )
    name, showdown = story.name(caller, "Someone"), given[SHOWDOWN]
    title = f"{name} calls out {story.name(called, 'someone')}"
    if showdown == "no-show":
        return _no_show(story, entry, called).result(showdown, title)
    points = entry.worth if showdown == "won" else -entry.worth
    story = story.add(caller, boxes.SCORE, points, f"{name} {showdown} the call-out")
    if given[MADE_GOOD]:
        story = ledger.pay_out(story, entry).cite("BC-15")
    elif entry.kind != "bargain" and story.has_support(entry.owner):
        done = "disproved" if entry.kind == "rumor" else "fulfilled"
        story = story.offer(Offer(f"{story.name(entry.owner)} also {done} it", {MADE_GOOD: True}))
    return ledger.discard(story, entry).result(showdown, title)


def _adapt_call_out(given: Values, table: Table) -> Adaptation:
    grounds = [
        Option(key, f"{table.sheet(entry.owner).name}: {entry_words(entry.row, table)}")
        for key, entry in ledger.entries(table, given[RIVAL], given[CHALLENGER]).items()
    ]
    return Adaptation(options={GROUNDS: grounds})


def _score(story: Story, who: str, given: Values) -> int:
    return story.get(who, boxes.SCORE) if who else given[OUTSIDER_SCORE]


def _going_on(label: str, given: Values, sets: Settings, group: str = "") -> Offer:
    # Moves are rolled between a challenge and its verdict, so this starts from the latest sheets.
    terms: Sequence[Field[Any]] = (CHALLENGER, RIVAL, KIND, STAKE, JOINERS, OUTSIDER_SCORE)
    same = {field: given[field] for field in terms}
    return Offer(label, {**same, **sets}, action=CHALLENGE.id, group=group)


def _issue(story: Story, players: Sequence[str], given: Values) -> Story:
    challenger, rival, *_ = players
    if given[KIND] == "deathmatch":
        own, theirs = _score(story, challenger, given), _score(story, rival, given)
        if own < theirs:
            raise KIND.error(
                f"{story.name(challenger)} ({number(own)}) cannot challenge a higher score "
                f"({number(theirs)}) to a Deathmatch."
            )
        story = story.tell("The loser dies, and the winner takes their whole score.")
    else:
        story = story.tell(f"Each stakes {counted(given[STAKE], 'point')}. The winner takes all.")
    for who in players:
        sets = {VERDICT: "won", SUBJECT: who}
        story = story.offer(_going_on(f"{story.name(who)} wins", given, sets, "Play it out"))
    for who in players:
        how = "vetoes a Stipulation" if who == challenger else "declines or vetoes"
        sets = {VERDICT: "declined", SUBJECT: who}
        story = story.offer(_going_on(f"{story.name(who)} {how}", given, sets, "Or back down"))
    return story


def _decline(story: Story, players: Sequence[str], given: Values) -> Story:
    quitter = given[SUBJECT]
    first, *rest = (who for who in players if who != quitter)
    story = story.add(quitter, boxes.SCORE, -1, f"{story.name(quitter)} backs down")
    if story.has_audience:
        story = audience.demand_face(story, quitter, first)
    if not rest:
        return story
    remaining: Settings = {CHALLENGER: first, RIVAL: rest[0], JOINERS: tuple(rest[1:])}
    return story.offer(_going_on("The others carry on", given, remaining))


def _win(story: Story, players: Sequence[str], given: Values) -> Story:
    winner, to_the_death = given[SUBJECT], given[KIND] == "deathmatch"
    losses = {
        who: _score(story, who, given) if to_the_death else given[STAKE]
        for who in players
        if who != winner
    }
    for who, loss in losses.items():
        if loss < 0 or (who and loss > story.get(who, boxes.SCORE)):
            story = story.cite("BC-13")
        story = story.add(who, boxes.SCORE, -loss, f"{story.name(who)} loses")
        if to_the_death:
            story = story.mark(who, "dead").tell(
                f"{story.name(who)} dies, with no Bargain for life."
            )
    return story.add(winner, boxes.SCORE, sum(losses.values()), f"{story.name(winner)} wins")


def _challenge(given: Values, dice: Dice, table: Table) -> Result:
    players, story = [*_two_sides(given), *given[JOINERS]], Story(table)
    title = f"{KIND.show(given[KIND])}: {listed(story.name(who, 'another') for who in players)}"
    if not given[VERDICT]:
        return _issue(story, players, given).result("issued", title)
    if given[SUBJECT] not in players:
        raise SUBJECT.error("is not part of this challenge.")
    name = story.name(given[SUBJECT])
    if given[VERDICT] == "declined":
        return _decline(story, players, given).result("declined", title, f"{name} backs down")
    story = _win(story, players, given)
    if given[CONFIRMED] or not (given[KIND] == "deathmatch" or "BC-13" in story.rulings):
        return story.result("won", title, f"{name} wins")._replace(public=f"{name} wins")
    story = story.offer(Offer("Apply it", {CONFIRMED: True}))
    return story.result("pending", title, f"If {name} wins")._replace(table=None)


def _adapt_challenge(given: Values, table: Table) -> Adaptation:
    sides = given[CHALLENGER], given[RIVAL]
    fills: dict[Field[Any], Any] = {}
    if given[KIND] == "deathmatch":
        fills[STAKE] = STAKE.default
    if given[KIND] != "deathmatch" or all(sides):
        fills[OUTSIDER_SCORE] = OUTSIDER_SCORE.default
    joiners = audience.bystanders(table, *sides) if given[KIND] == "contest" else []
    return Adaptation(fills, {JOINERS: joiners})


CALL_OUT = Action(
    "call-out",
    "Call someone out",
    _call_out,
    [CHALLENGER, RIVAL, GROUNDS, SHOWDOWN, MADE_GOOD],
    [
        Outcome("won", "The challenger wins", "good"),
        Outcome("lost", "The challenger loses", "bad"),
        Outcome("no-show", "No show"),
    ],
    "challenges#call-out",
    button="Apply",
    adapt=_adapt_call_out,
    throws=False,
    tracker=True,
)
CHALLENGE = Action(
    "challenge",
    "Wager, Contest or Deathmatch",
    _challenge,
    [CHALLENGER, RIVAL, KIND, STAKE, JOINERS, OUTSIDER_SCORE, VERDICT, SUBJECT, CONFIRMED],
    [
        Outcome("issued", "Challenge issued"),
        Outcome("pending", "Not applied yet"),
        Outcome("won", "Settled", "good"),
        Outcome("declined", "Declined", "bad"),
    ],
    "challenges#stakes",
    button="Challenge",
    adapt=_adapt_challenge,
    throws=False,
    tracker=True,
)
