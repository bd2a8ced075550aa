"""The audience: support, fools, points for humbling someone, cashing in and shock."""

from collections.abc import Sequence

from rollers.dice import Dice
from rollers.fields import Option, Pick, Picks, Values
from rollers.games.badass_city.rules import inputs
from rollers.games.badass_city.rules.story import Story, refuse_same
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Adaptation, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import listed, number

_EVENTS = {
    "support": "Wins support",
    "fool": "Makes a fool of someone",
    "rattle": "Rattles someone",
    "submission": "Beats someone into submission",
    "own-fool": "Looks a fool",
    "cash-in": "Cashes in support",
    "shock": "Shocks the audience",
}

WHO = boxes.anyone("who", "Badass")
EVENT = Pick("event", "What happens", [Option(*each) for each in _EVENTS.items()])
OPPONENT = boxes.anyone("against", "Opponent, if any")
MORE_OPPONENTS = Picks("opponents", "Further opponents")


def shift_support(story: Story, who: str, step: int, why: str) -> Story:
    if not story.has_audience:
        return story.tell(f"{why}, but nobody is watching.").cite("BC-22")
    return story.add(who, boxes.SUPPORT, step, why)


def humble(story: Story, who: str, deed: str) -> Story:
    """The point for making a fool of someone, rattling them or beating them into submission."""
    if story.has_support(who):
        return story.add(who, boxes.SCORE, 1, f"{story.name(who)} {deed} with support").cite("BC-9")
    if not story.has_audience:
        return story.tell("With no audience, it earns no point.")
    if not who:
        return story.tell(f"Whoever {deed} gains 1 point if they have support.")
    return story.tell(f"{story.name(who)} has no support, so it earns no point.").cite("BC-9")


def make_fool(story: Story, fool: str, by: str) -> Story:
    story = shift_support(story, fool, -1, f"{story.name(fool)} looks a fool")
    return humble(story, by, "makes a fool of someone")


def try_to_make_fool(story: Story, fool: str, by: str, *, resisted: bool) -> Story:
    """The fool lands at once, unless its victim chooses to Save Face instead."""
    name = story.name(fool)
    if resisted:
        story = story.tell(f"{name} looks a fool unless Save Face works.")
        return story.offer(save_face(story, fool, by))
    story = make_fool(story, fool, by)
    if not (fool and story.has_audience):
        return story
    return story.offer(Offer(f"{name} would rather Save Face", {inputs.RESISTED: True}))


def save_face(story: Story, fool: str, by: str, entry: str = "") -> Offer:
    """The roll that stands between a badass and looking a fool, perhaps over a ledger entry."""
    return Offer(
        f"{story.name(fool)} rolls Save Face",
        {
            inputs.WHO: fool,
            inputs.MOVE: "save-face",
            inputs.AGAINST: by,
            inputs.SAVING_FACE: True,
            inputs.TAUNTED_ABOUT: entry,
        },
        asks=inputs.BONUSES,
        action="move",
    )


def demand_face(story: Story, fool: str, by: str) -> Story:
    """Someone who backed down in front of an audience must Save Face or look a fool."""
    name = story.name(fool)
    story = story.tell(f"{name} must Save Face or look a fool.")
    if fool:
        story = story.offer(save_face(story, fool, by))
    gives_in = {WHO: by, EVENT: "fool", OPPONENT: fool}
    return story.offer(Offer(f"{name} looks a fool", gives_in, action=AUDIENCE.id))


def rattle(story: Story, victim: str, by: str) -> Story:
    story = story.mark(victim, "rattled").tell(f"{story.name(victim)} is rattled.").cite("BC-1")
    return humble(story, by, "rattles someone")


def shock(story: Story, who: str, opponents: Sequence[str]) -> Story:
    if not story.has_audience:
        return story.tell("There is no audience to shock.").cite("BC-22")
    with_sheets = [each for each in dict.fromkeys((who, *opponents)) if each]
    for each in with_sheets:
        story = story.write(each, {boxes.SUPPORT: 0})
    story = story.tell("Shock resets support to 0 for its cause and for all of their opponents.")
    return story.tell(f"Reset: {listed(map(story.name, with_sheets))}.") if with_sheets else story


def _cash_in(story: Story, who: str) -> Story:
    if who and not story.has_support(who):
        support = number(story.get(who, boxes.SUPPORT))
        raise EVENT.error(
            f"cashing in takes support of 1 or more. {story.name(who)} has {support}."
        )
    story = story.write(who, {boxes.SUPPORT: 0}).tell("Support drops to 0.")
    return story.tell(
        "The crowd helps at once. It hands over a weapon or something useful, hauls you out of "
        "danger or a bad position, or turns on an opponent."
    )


def _happen(story: Story, given: Values) -> Story:
    who, opponent = given[WHO], given[OPPONENT]
    name = story.name(who, "The badass")
    match given[EVENT]:
        case "support":
            return shift_support(story, who, 1, f"{name} wins the crowd")
        case "fool":
            return try_to_make_fool(story, opponent, who, resisted=given[inputs.RESISTED])
        case "rattle":
            return rattle(story, opponent, who)
        case "submission":
            return humble(story, who, "beats someone into submission")
        case "own-fool":
            return shift_support(story, who, -1, f"{name} looks a fool")
        case "cash-in":
            return _cash_in(story, who)
        case _:
            return shock(story, who, [opponent, *given[MORE_OPPONENTS]])


def _track(given: Values, dice: Dice, table: Table) -> Result:
    story = Story(table)
    refuse_same(given[WHO], given[OPPONENT], OPPONENT)
    if not (given[WHO] or given[OPPONENT]):
        raise WHO.error("choose a badass with a sheet, here or as the opponent.")
    if not story.has_audience:
        raise EVENT.error("this scene has no audience. Switch it on, on the table’s sheet.")
    return _happen(story, given).result(given[EVENT], story.name(given[WHO], "The audience"))


def bystanders(table: Table, *involved: str) -> list[Option]:
    """Every saved badass but these."""
    party = table.party(boxes.BADASS)
    return [Option(each.id, each.name) for each in party if each.id not in involved]


def _adapt(given: Values, table: Table) -> Adaptation:
    others = bystanders(table, given[WHO], given[OPPONENT]) if given[EVENT] == "shock" else []
    return Adaptation(options={MORE_OPPONENTS: others})


AUDIENCE = Action(
    "audience",
    "The audience",
    _track,
    [WHO, EVENT, OPPONENT, MORE_OPPONENTS, inputs.RESISTED],
    [Outcome(*each) for each in _EVENTS.items()],
    "audience#support",
    button="Apply",
    adapt=_adapt,
    throws=False,
    tracker=True,
)
