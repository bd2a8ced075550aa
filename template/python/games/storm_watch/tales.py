"""A rule for two keepers. A script can stop and ask, so it serves one phone or a phone each."""

from rollers.fields import Number, Switch, Values
from rollers.model import Action, Outcome
from rollers.questions import Choice, Question
from rollers.scripts import Own, Part, Play, script
from rollers.sides import Role, need_distinct

from .rules import BISCUITS, KNACK, WARMTH, WHO

RIVAL = Role("rival", "Rival", kinds=["keeper"], stand_in="The rival")

TALE = Question(
    "tale", "{name}’s total", Number("total", "Total", 1, low=1, high=8), stand_in="Roll theirs too"
)
BISCUIT, BLANKET = Choice("Give up a Biscuit", True), Choice("Give up the blanket", False)
FORFEIT = Question("forfeit", "{name}’s forfeit", Switch("biscuit", "Biscuit"), [BISCUIT, BLANKET])


@script
def tall_tales(play: Play, inputs: Values) -> None:
    keeper, rival = play.cast(WHO), play.cast(RIVAL)
    need_distinct(RIVAL, keeper.side, rival.side)
    play.begins("Tall tales")
    ours, theirs = keeper.says(TALE, spin_a_tale), rival.says(TALE, spin_a_tale)
    if ours == theirs:
        play.shows("tie", "Nobody is believed")
        return

    winner, loser = (keeper, rival) if ours > theirs else (rival, keeper)
    outcome = "won" if winner is keeper else "lost"
    play.shows(outcome, f"{winner.name} is believed")
    prize = BISCUITS if loser.picks(FORFEIT, own=forfeits) else WARMTH
    add(loser, prize, -1)
    add(winner, prize, 1)
    play.shows(outcome, f"{winner.name} wins {'a Biscuit' if prize is BISCUITS else 'the blanket'}")


# Only work such as this sees a sheet or throws a die. It runs on the phone that has the sheet.
def spin_a_tale(me: Own) -> int:
    die = me.throw(6)
    me.tell(f"{me.name} rolls {die}, and adds Knack {me.get(KNACK)}.")
    return die + me.get(KNACK)


def forfeits(me: Own) -> list[Choice]:
    return [BISCUIT, BLANKET] if me.get(BISCUITS) else [BLANKET]


def add(keeper: Part, box: Number, amount: int) -> None:
    keeper.does(lambda me: me.change({box: box.within(me.get(box) + amount)}))


TALL_TALES = Action(
    "tall-tales",
    "Trade tall tales",
    tall_tales,
    fields=[WHO, RIVAL],
    outcomes=[Outcome("won", "Won", "good"), Outcome("tie", "Tie"), Outcome("lost", "Lost", "bad")],
    at="rules#tales",
)
