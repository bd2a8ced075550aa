"""An evening in the city: its scenes, and the Score that decides it."""

from rollers.evening import Clock, Deed, Evening, Night, Retold, Verdict
from rollers.games.badass_city.actions.days import END_SCENE, NEXT_DAY
from rollers.games.badass_city.sheet import boxes
from rollers.pieces import Start
from rollers.sheets import Sheet
from rollers.words import listed, number

_RENOWN = {" dies": 6, " Score": 3, "looks a fool": 2, "shocks": 4, " hurts ": 2, "the crowd": 1}


def _is_dead(badass: Sheet) -> bool:
    return "dead" in badass.get(boxes.CONDITIONS)


def _verdict(night: Night) -> Verdict:
    """The biggest badass is the one with the highest Score."""
    if night.elsewhere:
        return Verdict(prize="the highest Score")
    best = max(each.get(boxes.SCORE) for each in night.characters)
    names = [each.name for each in night.characters if each.get(boxes.SCORE) == best]
    title = "is the biggest badass" if len(names) == 1 else "tie for biggest badass"
    return Verdict(f"{listed(names)} {title}", f"The highest Score here is {number(best)}.")


def _fate(badass: Sheet, night: Night) -> str:
    """Only what the town can see (BC-26)."""
    score, harm = f"Score {number(badass.get(boxes.SCORE))}", badass.get(boxes.HARM)
    if _is_dead(badass):
        return f"is dead, with {score}"
    goes = "is carried off" if "out" in badass.get(boxes.CONDITIONS) else "walks away"
    return f"{goes} with {score} and {harm or 'no'} Harm"


def _retell(deed: Deed, following: Deed) -> Retold:
    return Retold(deed.worth(_RENOWN), deed.headline)


EVENING = Evening(
    Clock(
        lambda table: table.shared.get(boxes.SCENE),
        lambda table: Start(END_SCENE.button, END_SCENE.id),
    ),
    verdict=_verdict,
    fate=_fate,
    retell=_retell,
    opens=Start(NEXT_DAY.title, NEXT_DAY.id),
)
