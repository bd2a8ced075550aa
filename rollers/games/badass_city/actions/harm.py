"""Harm: taking it, the chart of effects, healing after a scene, and medical treatment."""

from typing import NamedTuple

from rollers.dice import Dice
from rollers.fields import Option, Pick, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules.inputs import WOUND
from rollers.games.badass_city.rules.story import Story
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import listed


class Treatment(NamedTuple):
    id: str
    label: str
    levels: int = 0
    cures: tuple[str, ...] = ()


_IMPAIRMENTS = ("momentary-impairment", "lasting-impairment", "persistent-impairment")
_OVER_WITH_THE_SCENE = (
    "momentary-impairment",
    "momentary-pain",
    "lasting-impairment",
    "lasting-pain",
)

TREATMENTS = (
    *(Treatment(f"fix-{levels}", f"Heal {levels} Harm", levels) for levels in range(1, 6)),
    Treatment("all-harm", "Heal all Harm", boxes.HARM.high),
    Treatment("impairment", "Mend an impairment", cures=_IMPAIRMENTS),
    Treatment("maiming", "Mend a maiming", cures=("maimed",)),
    Treatment("plastic-surgery", "Plastic surgery", cures=("disfigured",)),
)

VICTIM = boxes.sheet_owner("Who is harmed")
PATIENT = boxes.sheet_owner("Patient")
TREATMENT = Pick("treatment", "Treatment", [Option(each.id, each.label) for each in TREATMENTS])


def chart_row(harm: int) -> tuple[str, ...]:
    return data.HARM_CHART[min(harm, len(data.HARM_CHART)) - 1]  # BC-11


def suffer(story: Story, victim: str, wound: str) -> Story:
    """One Harm Level, and the effect that the harmer picked or has yet to pick."""
    if not victim:
        return story.tell("The victim gains 1 Harm, and the harmer picks from the harm chart.")
    name = story.name(victim)
    this_scene = boxes.SCENE_HARM.within(story.get(victim, boxes.SCENE_HARM) + 1)
    story = story.add(victim, boxes.HARM, 1, f"{name} is hurt")
    story = story.write(victim, {boxes.SCENE_HARM: this_scene})
    harm = story.get(victim, boxes.HARM)
    row = chart_row(harm)
    if not wound:
        group = f"The harmer picks one for {name}"
        picks = (Offer(data.CONDITIONS[each], {WOUND: each}, group=group) for each in row)
        return story.offer(*picks)
    if wound not in row:
        raise WOUND.error(f"at {harm} Harm, pick {listed(row, 'or')}.")
    story = story.mark(victim, wound).tell(f"{name}: {data.CONDITIONS[wound].lower()}.")
    story = story.cite("BC-11") if harm > 1 else story
    return story.cite("BC-12") if wound == "deadly-wound" else story


def recover(story: Story, who: str) -> Story:
    """The end of a scene: half of its harm goes, rounded up, and so do the short effects."""
    harm = story.get(who, boxes.HARM)
    fresh = min(harm, story.get(who, boxes.SCENE_HARM))
    if fresh:
        halved = harm if story.table.reads_other("BC-10") else fresh
        story = _heal(story, who, (halved + 1) // 2, f"{story.name(who)} sheds half of {halved}")
        if (harm + 1) // 2 != (fresh + 1) // 2:
            story = story.cite("BC-10")
    return story.write(who, {boxes.SCENE_HARM: 0}).clear(who, _OVER_WITH_THE_SCENE)


def _heal(story: Story, who: str, levels: int, why: str) -> Story:
    story = story.add(who, boxes.HARM, -levels, why)
    left = story.get(who, boxes.HARM)
    story = story.write(who, {boxes.SCENE_HARM: min(left, story.get(who, boxes.SCENE_HARM))})
    if left:
        return story
    healed = story.clear(who, ("cuts", "bleeding"))
    return story if healed is story else healed.cite("BC-24")


def _take_harm(given: Values, dice: Dice, table: Table) -> Result:
    victim = table.sheet(given[VICTIM])
    story = suffer(Story(table), victim.id, given[WOUND])
    return story.result("harmed", victim.name, f"Harm {story.get(victim.id, boxes.HARM)}")


def _treat(given: Values, dice: Dice, table: Table) -> Result:
    patient = table.sheet(given[PATIENT])
    treatment = next(each for each in TREATMENTS if each.id == given[TREATMENT])
    story = Story(table).clear(patient.id, treatment.cures)
    if levels := min(treatment.levels, patient.get(boxes.HARM)):
        story = _heal(story, patient.id, levels, f"{patient.name} is patched up")
    if not story.steps:
        raise TREATMENT.error(f"{patient.name} has nothing that this would treat.")
    story = story.tell("Your table sets the score that this needs. Below it, make a Bargain.")
    return story.cite("BC-2").result("treated", patient.name)


HARM = Action(
    "harm",
    "Take harm",
    _take_harm,
    [VICTIM, WOUND],
    [Outcome("harmed", "Harmed", "bad")],
    "harm#chart",
    button="Add 1 Harm",
    throws=False,
    tracker=True,
)
TREAT = Action(
    "treatment",
    "Medical treatment",
    _treat,
    [PATIENT, TREATMENT],
    [Outcome("treated", "Treated", "good")],
    "harm#treatment",
    button="Treat",
    throws=False,
    tracker=True,
)
