"""Where a badass is found, and the passing of scenes and days."""

from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.badass_city import data
from rollers.games.badass_city.actions import harm, ledger
from rollers.games.badass_city.rules.inputs import WHO
from rollers.games.badass_city.rules.story import Story
from rollers.games.badass_city.sheet import boxes, entry_words, is_due
from rollers.model import Action, Offer, Outcome, Result
from rollers.sheets import TABLE, Table
from rollers.words import slug


def _locate(given: Values, dice: Dice, table: Table) -> Result:
    story, face = Story(table), dice.throw(6)
    title = f"{story.name(given[WHO])}: Location Die" if given[WHO] else "Location Die"
    written = data.NEUTRAL_TERRITORY if face == 1 else story.get(given[WHO], boxes.LOCATIONS[face])
    place = written.strip() or f"Your location {face}"
    if slug(place) == slug(data.NEUTRAL_TERRITORY):
        outcome, step = "neutral", "It is some street. Take turns adding one detail each."
    else:
        outcome, step = "own-turf", "Whoever is found says what the place is like."
    return Result(outcome, title, place, [step], {"location": place}, public=place)


def _fade_support(story: Story, who: str) -> Story:
    support = story.get(who, boxes.SUPPORT)
    if not support:
        return story
    if not story.has_audience:
        return story.cite("BC-22")
    why = f"The crowd’s memory of {story.name(who)} fades"
    return story.add(who, boxes.SUPPORT, -1 if support > 0 else 1, why)


def _end_scene(given: Values, dice: Dice, table: Table) -> Result:
    story = Story(table)
    for badass in table.party(boxes.BADASS):
        story = _fade_support(harm.recover(story, badass.id), badass.id)
    scene = boxes.SCENE.within(table.shared.get(boxes.SCENE) + 1)
    story = story.write(TABLE, {boxes.SCENE: scene, boxes.AUDIENCE: True})
    story = story.tell("The next scene has an audience, unless you say otherwise.")
    return story.result("ended", "End of scene", f"Scene {scene} begins")


def _next_day(given: Values, dice: Dice, table: Table) -> Result:
    day = boxes.DAY.within(table.shared.get(boxes.DAY) + 1)
    story = Story(table).write(TABLE, {boxes.DAY: day})
    party = table.party(boxes.BADASS)
    for entry in ledger.entries(table, *(badass.id for badass in party)).values():
        if is_due(entry.row, story.table):
            name = story.name(entry.owner)
            story = story.tell(f"{name}: {entry_words(entry.row, story.table)}.")
            story = story.offer(
                ledger.settling(f"Write off {name}’s {entry.name}", entry, "written-off")
            )
    if not story.steps:
        story = story.tell("No Bargain is due.")
    if any(badass.get(boxes.SCENE_HARM) for badass in party):
        story = story.tell("Someone’s harm is from a scene that has not been ended.").cite("BC-18")
        story = story.offer(Offer("End that scene", action=END_SCENE.id))
    return story.result("dawn", "Next day", f"Day {day}")._replace(public=f"Day {day}")


LOCATION = Action(
    "location",
    "Location Die",
    _locate,
    [WHO],
    [Outcome("neutral", data.NEUTRAL_TERRITORY), Outcome("own-turf", "A place of your own")],
    "characters#location-die",
)
END_SCENE = Action(
    "end-scene",
    "End of scene",
    _end_scene,
    [],
    [Outcome("ended", "The scene is over")],
    "city#end-of-scene",
    button="End the scene",
    throws=False,
    tracker=True,
)
NEXT_DAY = Action(
    "next-day",
    "Next day",
    _next_day,
    [],
    [Outcome("dawn", "A new day")],
    "city#days",
    button="Start the next day",
    throws=False,
    tracker=True,
)
