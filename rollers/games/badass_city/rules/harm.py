"""Harm: taking it, the chart of effects, and healing."""

from typing import NamedTuple

from rollers.account import Account
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import tally
from rollers.games.badass_city.rules.exchange import Exchange, on_sheet
from rollers.games.badass_city.rules.inputs import WOUND
from rollers.games.badass_city.sheet import boxes
from rollers.questions import Choice, Question, Several
from rollers.scripts import Own, Part
from rollers.sides import Side
from rollers.words import listed

OVER_WITH_THE_SCENE = (
    "momentary-impairment",
    "momentary-pain",
    "lasting-impairment",
    "lasting-pain",
)
_OVER_WITH_THE_HARM = ("cuts", "bleeding")  # BC-24


class Hit(NamedTuple):
    """A wound that is picked late still goes by the Harm and the scene of its hit."""

    harm: int
    scene: int


HIT = Question("hit", "", Several(Hit, boxes.HARM, boxes.SCENE), words=lambda _: "")
PICKED = Question("wound", "The harmer picks {name}’s wound", WOUND)


def chart_row(harm: int) -> tuple[str, ...]:
    return data.HARM_CHART[min(harm, len(data.HARM_CHART)) - 1]  # BC-11


def suffer(moves: Exchange, victim: Part, news: str, *, aloud: bool = False) -> None:
    """One Harm Level, and the harmer picks from the chart. `aloud`: they are on another phone."""
    play = moves.play

    def on_their_phone() -> None:
        hit = victim.says(HIT, _take)
        if not hit.harm:
            return
        row, wound = chart_row(hit.harm), play.inputs[WOUND]
        if not wound and len(row) > 1:
            play.call_out("Pick my wound" * aloud)
        wound = wound or victim.picks(PICKED, [Choice(WOUND.show(each), each) for each in row])
        moves.news(f"{news}: {WOUND.show(wound).lower()}", tone="bad")
        on_sheet(victim, _inflict, wound, hit)

    moves.news(news, tone="bad" if victim.here else None)
    play.aside([victim], on_their_phone)


def _take(me: Own) -> Hit:
    me.account = tally.add(me.account, me.side, boxes.HARM, 1, f"{me.name} is hurt")
    me.change({boxes.SCENE_HARM: boxes.SCENE_HARM.within(me.get(boxes.SCENE_HARM) + 1)})
    me.tell("" if me.sheet else "The harmer picks from the harm chart.")
    return Hit(me.get(boxes.HARM), me.table.shared.get(boxes.SCENE))


def _inflict(account: Account, victim: Side, wound: str, hit: Hit) -> Account:
    if wound not in chart_row(hit.harm):
        raise WOUND.error(f"at {hit.harm} Harm, pick {listed(chart_row(hit.harm), 'or')}.")
    account = account.cite({"BC-11": hit.harm > 1, "BC-12": wound == "deadly-wound"})
    if wound in OVER_WITH_THE_SCENE and hit.scene < account.table.shared.get(boxes.SCENE):
        return account.tell("It ended with the scene of the hit.")
    if wound in _OVER_WITH_THE_HARM and not account.get(victim, boxes.HARM):
        return account.tell("It has healed since.").cite("BC-24")
    return tally.afflict(account, victim, wound)


def recover(account: Account, who: Side) -> Account:
    """The end of a scene: half of its harm goes, rounded up, and so do the short effects."""
    harm = account.get(who, boxes.HARM)
    fresh = min(harm, account.get(who, boxes.SCENE_HARM))
    if fresh:
        halved = harm if account.table.reads_other("BC-10") else fresh
        account = heal(account, who, (halved + 1) // 2, f"{who.name} sheds half of {halved}")
        account = account.cite({"BC-10": (harm + 1) // 2 != (fresh + 1) // 2})
    return tally.clear(account.change(who, {boxes.SCENE_HARM: 0}), who, OVER_WITH_THE_SCENE)


def heal(account: Account, who: Side, levels: int, why: str) -> Account:
    account = tally.add(account, who, boxes.HARM, -levels, why)
    left = account.get(who, boxes.HARM)
    account = account.change(who, {boxes.SCENE_HARM: min(left, account.get(who, boxes.SCENE_HARM))})
    if left:
        return account
    healed = tally.clear(account, who, _OVER_WITH_THE_HARM)
    return healed.cite({"BC-24": healed is not account})
