"""What the audience sees outside a Move's effects, and cashing in its support."""

from rollers.fields import Picks, Values
from rollers.games.badass_city.rules import audience, effects, roles
from rollers.games.badass_city.rules.audience import EVENT
from rollers.games.badass_city.rules.exchange import Exchange, on_sheet, whom
from rollers.games.badass_city.rules.moving import play_out
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Adaptation, Outcome
from rollers.scripts import Own, Play, script
from rollers.sheets import Table
from rollers.sides import need_distinct
from rollers.words import NotNow, number

WHO = roles.anyone("who", "Badass")
OPPONENT = roles.anyone("against", "Opponent, if any", roles.other_than(WHO))
MORE_OPPONENTS = Picks("opponents", "Further opponents")

_AIMED = ("fool", "rattle", "distract", "shock")


@script
def _happen(play: Play, given: Values) -> None:
    event, moves = given[EVENT], Exchange(play, given[EVENT])
    who = moves.cast(WHO, given)
    rival = moves.cast(OPPONENT, given) if event in _AIMED else who
    need_distinct(OPPONENT, who.side, opponent := OPPONENT.side(given, play.table))
    if not (who.side.sheet or opponent.sheet or play.seated):
        raise WHO.error("choose a badass with a sheet, here or as the opponent.")
    if not (moves.watched or event in ("rattle", "distract")):
        raise NotNow("This scene has no audience. Switch it on, on the table’s sheet.")
    news = f"{who.name} {EVENT.show(event).lower()}"
    play.begins(news.replace("someone", whom(rival)) if event in _AIMED else news)
    moves.news(news)
    if event in effects.BLOCKABLE:
        effects.land(moves, event, who, rival)
    elif event == "shock":
        audience.shock(moves, who, [rival, *map(moves.part, given[MORE_OPPONENTS])])
    elif event == "submission":
        audience.humble(moves, who, "beats someone into submission")
    elif event == "cash-in":
        who.does(_cash_in)
    else:
        on_sheet(who, audience.shift_support, 1 if event == "support" else -1, news)
    play_out(moves)


def _cash_in(me: Own) -> None:
    if me.sheet and not audience.supports(me.account, me.side):
        support = number(me.get(boxes.SUPPORT))
        raise EVENT.error(f"cashing in takes support of 1 or more. {me.name} has {support}.")
    me.change({boxes.SUPPORT: 0})
    me.shows(f"The crowd helps {me.name} at once")
    me.tell(
        "Support drops to 0.",
        "The crowd hands over a weapon or something useful, hauls you out of danger or a bad "
        "position, or turns on an opponent.",
    )


def _adapt(given: Values, table: Table) -> Adaptation:
    unopposed = given[EVENT] not in _AIMED and WHO.side(given, table).sheet
    further = roles.others(table, given[WHO], given[OPPONENT]) if given[EVENT] == "shock" else []
    return Adaptation({OPPONENT: ""} if unopposed else {}, {MORE_OPPONENTS: further})


AUDIENCE = Action(
    "audience",
    "The audience",
    _happen,
    [WHO, EVENT, OPPONENT, MORE_OPPONENTS],
    [Outcome(*each) for each in EVENT.options],
    "audience#support",
    button="Apply",
    adapt=_adapt,
    throws=False,
    tracker=True,
)
