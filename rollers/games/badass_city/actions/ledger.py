"""Boasts, Bargains, Threats and Rumors. Each is kept by the badass who must answer for it."""

from typing import NamedTuple

from rollers.dice import Dice
from rollers.fields import Option, Pick, Switch, Values
from rollers.games.badass_city.actions import audience
from rollers.games.badass_city.rules.inputs import RESISTED
from rollers.games.badass_city.rules.story import Settings, Story, refuse_same
from rollers.games.badass_city.sheet import boxes, due_day, entry_name, entry_words, is_due
from rollers.model import Action, Adaptation, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import counted, number

WHO = boxes.sheet_owner("Badass")
KEEPER = boxes.sheet_owner("Who said it", hint="For a Rumor: its target")
OTHER = boxes.anyone("other", "Said to, or Rumor spread by", place="more")
ENTRY = Pick("entry", "Open entry")
ENDING = Pick("ending", "What happens")
TAUNTER = boxes.anyone("against", "Taunted by")
TAUNT_MADE = Switch("taunt-made", "The taunt was made earlier", place="later")


class Entry(NamedTuple):
    """One row of a badass's ledger."""

    owner: str
    place: int
    row: Values

    @property
    def id(self) -> str:
        # With its kind and number in the id, a stale choice cannot hit the row that moved up.
        return f"{self.owner}-{self.place + 1}-{self.kind}-{self.worth}"

    @property
    def kind(self) -> str:
        return self.row[boxes.KIND]

    @property
    def worth(self) -> int:
        return self.row[boxes.WORTH]

    @property
    def name(self) -> str:
        return entry_name(self.row)


def entries(table: Table, *owners: str) -> dict[str, Entry]:
    """The open entries of these badasses, by id."""
    found = (
        Entry(owner, place, row)
        for owner in owners
        if owner
        for place, row in enumerate(table.sheet(owner).get(boxes.LEDGER))
    )
    return {entry.id: entry for entry in found}


def entry_options(table: Table, who: str) -> list[Option]:
    return [Option(key, entry_words(each.row, table)) for key, each in entries(table, who).items()]


def rewrite(story: Story, entry: Entry, *rows: Values) -> Story:
    """Put `rows` in an entry's place."""
    ledger = story.get(entry.owner, boxes.LEDGER)
    changed = (*ledger[: entry.place], *rows, *ledger[entry.place + 1 :])
    return story.write(entry.owner, {boxes.LEDGER: changed})


def discard(story: Story, entry: Entry) -> Story:
    return rewrite(story, entry).tell(f"{entry.name} is discarded.")


def pay_out(story: Story, entry: Entry) -> Story:
    """A Boast or Threat fulfilled, or a Rumor disproved, pays a badass who has support."""
    name = story.name(entry.owner)
    if entry.kind == "bargain":
        return story.tell(f"{name} keeps the Bargain, which pays no points.")
    if not story.has_support(entry.owner):
        return story.tell(f"{name} has no support, so it pays nothing.").cite("BC-23")
    why = f"{name} {'disproves' if entry.kind == 'rumor' else 'fulfills'} it with support"
    return story.add(entry.owner, boxes.SCORE, entry.worth, why)


def lose_face(story: Story, entry: Entry, taunter: str) -> Story:
    """A taunt lands."""
    why = f"The taunt lands on {story.name(entry.owner)}"
    story = story.add(entry.owner, boxes.SCORE, -entry.worth, why)
    return discard(audience.make_fool(story, entry.owner, taunter), entry)


def _write_down(given: Values, dice: Dice, table: Table) -> Result:
    keeper, story = table.sheet(given[KEEPER]), Story(table)
    refuse_same(keeper.id, given[OTHER], OTHER)
    row = Values(
        {
            boxes.KIND: given[boxes.KIND],
            boxes.WORTH: given[boxes.WORTH],
            boxes.ABOUT: given[boxes.ABOUT],
            boxes.OWED_TO: story.name(given[OTHER], ""),
            boxes.MADE_ON: table.shared.get(boxes.DAY),
        }
    )
    ledger = (*keeper.get(boxes.LEDGER), row)
    if len(ledger) > boxes.LEDGER.most:
        raise KEEPER.error(f"a ledger holds {boxes.LEDGER.most} entries. Settle one first.")
    story = story.write(keeper.id, {boxes.LEDGER: ledger}).tell(entry_words(row, table))
    story = story.tell(f"{keeper.name} has {counted(len(ledger), 'open entry', 'open entries')}.")
    return story.result("written", keeper.name, f"{entry_name(row)} written down")


def _endings(entry: Entry) -> list[Option]:
    if entry.kind == "bargain":
        return [Option("fulfilled", "It is kept"), Option("written-off", "It is written off")]
    done = "disproved" if entry.kind == "rumor" else "fulfilled"
    return [
        Option("fulfilled", f"It is {done}"),
        Option("taunted", "Someone taunts about it"),
        Option("answered", f"Taunted, and it is {done}"),
        Option("fooled", "Taunted, and looks a fool"),
    ]


def _adapt(given: Values, table: Table) -> Adaptation:
    ledger = entries(table, given[WHO])
    entry = ledger.get(given[ENTRY]) or next(iter(ledger.values()), None)
    endings = _endings(entry) if entry else []
    return Adaptation(options={ENTRY: entry_options(table, given[WHO]), ENDING: endings})


def settling(label: str, entry: Entry, ending: str, taunter: str = "") -> Offer:
    sets: Settings = {
        WHO: entry.owner,
        ENTRY: entry.id,
        ENDING: ending,
        TAUNTER: taunter,
        TAUNT_MADE: True,
    }
    return Offer(label, sets, action=SETTLE.id)


def _check_taunt(story: Story, taunter: str) -> None:
    if not story.has_audience:
        raise ENDING.error("a taunt needs audience support, and this scene has no audience.")
    if taunter and not story.has_support(taunter):
        has = f"{story.name(taunter)} has {number(story.get(taunter, boxes.SUPPORT))}"
        raise TAUNTER.error(f"a taunt needs support of 1 or more, and {has}.")


def _taunt(story: Story, entry: Entry, taunter: str) -> Story:
    name = story.name(entry.owner)
    answer = "disproves" if entry.kind == "rumor" else "fulfills"
    return story.tell(f"{name} must answer now, or look a fool and lose {entry.worth}.").offer(
        audience.save_face(story, entry.owner, taunter, entry.id),
        settling(f"{name} {answer} it", entry, "answered", taunter),
        settling(f"{name} looks a fool", entry, "fooled", taunter),
    )


def _write_off(story: Story, entry: Entry) -> Story:
    if not is_due(entry.row, story.table):
        raise ENDING.error(f"this Bargain cannot be written off until day {due_day(entry.row)}.")
    why = f"Word spreads that {story.name(entry.owner)} breaks Bargains"
    return discard(story.add(entry.owner, boxes.SCORE, -entry.worth, why), entry)


def _end(story: Story, entry: Entry, given: Values) -> Story:
    taunter = given[TAUNTER]
    match given[ENDING]:
        case "fulfilled":
            return discard(pay_out(story, entry), entry)
        case "written-off":
            return _write_off(story, entry)
        case "taunted":
            return _taunt(story, entry, taunter)
        case "fooled":
            return lose_face(story, entry, taunter)
        case _:
            story = discard(pay_out(story, entry), entry)
            story = story.cite("BC-15") if story.has_support(entry.owner) else story
            return audience.try_to_make_fool(story, taunter, entry.owner, resisted=given[RESISTED])


def _settle(given: Values, dice: Dice, table: Table) -> Result:
    keeper, story = table.sheet(given[WHO]), Story(table)
    entry = entries(table, keeper.id).get(given[ENTRY])
    if entry is None:
        raise WHO.error(f"{keeper.name} has no open Boast, Bargain, Threat or Rumor.")
    if given[ENDING] not in ("fulfilled", "written-off"):
        refuse_same(keeper.id, given[TAUNTER], TAUNTER)
        # Making good can take a while, and a taunt outlasts the support that it was made with.
        if not given[TAUNT_MADE]:
            _check_taunt(story, given[TAUNTER])
    return _end(story, entry, given).result(given[ENDING], f"{keeper.name}: {entry.name}")


WRITE_DOWN = Action(
    "ledger",
    "Write down big talk",
    _write_down,
    [KEEPER, boxes.KIND, boxes.WORTH, boxes.ABOUT, OTHER],
    [Outcome("written", "Written down")],
    "reputation#ledger",
    button="Add",
    throws=False,
    tracker=True,
)
SETTLE = Action(
    "settle",
    "Fulfill, taunt or write off",
    _settle,
    [WHO, ENTRY, ENDING, TAUNTER, TAUNT_MADE, RESISTED],
    [
        Outcome("fulfilled", "Made good", "good"),
        Outcome("taunted", "Taunted"),
        Outcome("answered", "The taunt backfires", "good"),
        Outcome("fooled", "Looks a fool", "bad"),
        Outcome("written-off", "Written off", "bad"),
    ],
    "reputation#ledger",
    button="Apply",
    adapt=_adapt,
    throws=False,
    tracker=True,
)
