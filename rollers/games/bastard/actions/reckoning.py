"""The end of play: the party's Luck against the Bank."""

from rollers.fields import Number, Switch, Values
from rollers.games.bastard.rules.story import silent
from rollers.games.bastard.sheet import BANK, CHARACTER, LUCK
from rollers.model import WAITING, Action, Outcome
from rollers.questions import Choice, Question, numbers
from rollers.scripts import Own, Part, Play, script
from rollers.sheets import VOICE
from rollers.words import listed

OTHER_LUCK = Number(
    "other-luck", "Other Luck", low=0, high=LUCK.high, hint="Of characters with no sheet here"
)
RESET = Switch("reset", "Set Luck and the Bank to 0", place="later")
PARTY_LUCK = Question(
    "luck",
    "Luck on other phones, added up",
    LUCK,
    numbers(range(12)),
    words=silent,
    another="Another number",
)
START_AGAIN = Question(
    "reset",
    "Will the next evening start with no Luck and an empty Bank?",
    RESET,
    [Choice(RESET.label, True, theirs="The DM sets Luck to 0")],
    words=lambda _: "All Luck back to 0",
)


@script
def reckoning(play: Play, inputs: Values) -> None:
    dm = play.gm("The DM")
    party = _party(play, dm, inputs)
    play.begins("The reckoning")
    bank = BANK.read(dm.knows(lambda me: me.get(BANK))) if dm.here else 0
    if not all(each.here for each in party):
        play.shows(WAITING.id, f"The Bank holds {bank}")
        play.call_out("Say your Luck")
    luck = inputs[OTHER_LUCK] + play.pooled(party, PARTY_LUCK, _count, sum)
    outcome = _reckon(play, luck, bank) if dm.here else _say(play, party, luck)
    if not inputs[RESET]:
        dm.may(START_AGAIN, own=lambda me: START_AGAIN.choices if luck or bank else [])
        play.shows(outcome, "Luck and the Bank are back at 0", title="A fresh start")
    for each in party:
        each.does(lambda me: me.change({LUCK: 0}))
    play.every_phone.does(lambda me: me.change({BANK: 0}))
    play.tell("Luck and the Bank are back at 0.")
    play.cite("BA-18")


def _party(play: Play, dm: Part, inputs: Values) -> list[Part]:
    """Only the DM's seat listens to other phones, unless their Luck is typed."""
    everybody = play.others([CHARACTER], unnamed="The party")
    here = [each for each in everybody if each.sheet]
    named = [each for each in everybody if each.id != VOICE]
    listens = dm.here and play.seated and not inputs[OTHER_LUCK]
    return [play.part(each) for each in ((named or everybody) if listens else here)]


def _count(me: Own) -> int:
    me.tell(f"{me.name} has {me.get(LUCK)} Luck.")
    return me.get(LUCK)


def _say(play: Play, party: list[Part], luck: int) -> str:
    has = "have" if len(party) > 1 else "has"
    play.shows("said", f"{listed(each.name for each in party)} {has} {luck} Luck")
    play.call_out(f"Luck {luck}")
    return "said"


def _reckon(play: Play, luck: int, bank: int) -> str:
    outcome = "bonus" if luck > bank else "penalty" if luck < bank else "even"
    news = {
        "bonus": f"Luck leads {luck} to {bank}: an XP bonus",
        "penalty": f"The Bank leads {bank} to {luck}: an XP penalty",
        "even": f"A tie at {luck}: no bonus and no penalty",
    }
    play.shows(outcome, news[outcome])
    amount = "The text gives no amount of XP, so the DM sets it."
    play.tell(f"Party Luck {luck} against Bank {bank}.")
    play.tell("The text says nothing of a tie." if luck == bank else amount)
    play.report(luck=luck, bank=bank)
    play.cite("BA-12")
    return outcome


RECKONING = Action(
    "reckoning",
    "The reckoning",
    reckoning,
    [OTHER_LUCK, RESET],
    [
        Outcome("bonus", "Luck leads: an XP bonus", "good"),
        Outcome("even", "A tie: no bonus and no penalty"),
        Outcome("penalty", "The Bank leads: an XP penalty", "bad"),
        Outcome("said", "Luck is counted"),
    ],
    "contests#reckoning",
    button="Reckon",
    throws=False,
    tracker=True,
    ends_scene=True,
)
