"""What follows a roll: any of the Move's effects on a success, and one cost on a failure."""

from rollers.fields import Option, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.actions import audience, harm
from rollers.games.badass_city.rules.inputs import AGAINST, COST, EFFECTS, RESISTED, WHO, WOUND
from rollers.games.badass_city.rules.story import Settings, Story, refuse_same
from rollers.model import Offer
from rollers.words import listed

PICKS = (AGAINST, EFFECTS, COST, WOUND, RESISTED)

_HARMING = ("harm", "finish")
_AIMED_AT_SOMEONE = (*_HARMING, "fool", "rattle", "distract", "shock")
_NEEDING_AN_AUDIENCE = ("support", "shock", "give-support", "lose-support")
_CONDITION_BY_COST = {
    "distraction": "distracted",
    "impairment": "momentary-impairment",
    "pain": "momentary-pain",
}


def effect_options(move: data.Move) -> list[Option]:
    return [Option(effect.id, effect.text) for effect in move.effects]


def follow_through(story: Story, move: data.Move, given: Values, *, success: bool) -> Story:
    """Apply what has been picked so far, and offer what is left to pick."""
    refuse_same(given[WHO], given[AGAINST], AGAINST)
    if success and given[COST]:
        raise COST.error("only a failed Move has a cost.")
    if given[EFFECTS] and not success:
        raise EFFECTS.error("a failed Move has no effects.")
    return _succeed(story, move, given) if success else _fail(story, move, given)


def _succeed(story: Story, move: data.Move, given: Values) -> Story:
    taken, texts = given[EFFECTS], {effect.id: effect.text for effect in move.effects}
    if all(effect in taken for effect in _HARMING):
        raise EFFECTS.error("one Move gives its victim one Harm Level at most (BC-20).")
    for effect in taken:
        story = _take_effect(story.tell(f"{texts[effect]}."), effect, given)
    if "support" in taken and {"fool", "rattle"} & set(taken):
        story = story.cite("BC-20")
    spent = {*taken, *(_HARMING if set(_HARMING) & set(taken) else ())}
    for effect, text in texts.items():
        if effect not in spent and _is_possible(story, effect):
            asks = [AGAINST] if effect in _AIMED_AT_SOMEONE and _lacks_target(given) else []
            sets: Settings = {EFFECTS: (*taken, effect)}
            story = story.offer(Offer(text, sets, asks, group="Pick any effects"))
    return story


def _take_effect(story: Story, effect: str, given: Values) -> Story:
    who, target = given[WHO], given[AGAINST]
    match effect:
        case "harm" | "finish":
            return harm.suffer(story, target, given[WOUND])
        case "support":
            return audience.shift_support(story, who, 1, "The crowd cheers")
        case "fool":
            return audience.try_to_make_fool(story, target, who, resisted=given[RESISTED])
        case "rattle":
            return audience.rattle(story, target, who)
        case "shock":
            return audience.shock(story, who, [target])
        case "distract":
            return story.mark(target, "distracted").cite("BC-1")
        case "refocus":
            return story.clear(who, ["distracted"])
        case "steady":
            return story.clear(who, ["rattled"])
        case _:
            return story


def _fail(story: Story, move: data.Move, given: Values) -> Story:
    cost = given[COST]
    if cost:
        if cost not in move.costs:
            raise COST.error(f"{move.name} takes {listed(move.costs, 'or')}.")
        return _pay(story.tell(f"Cost: {data.COSTS[cost].lower()}."), cost, given)
    group = f"Pick one cost that fits{', and was not coming anyway' if move.fresh_cost else ''}"
    for each in move.costs:
        if _is_possible(story, each):
            asks = [AGAINST] if each == "give-support" and _lacks_target(given) else []
            story = story.offer(Offer(data.COSTS[each], {COST: each}, asks, group=group))
    return story


def _pay(story: Story, cost: str, given: Values) -> Story:
    who = given[WHO]
    match cost:
        case "harm" | "chosen-harm":
            return harm.suffer(story, who, given[WOUND])
        case "fool":
            return audience.shift_support(story, who, -1, "The crowd jeers").cite("BC-21")
        case "lose-support":
            return audience.shift_support(story, who, -1, "The crowd recoils").cite("BC-19")
        case "give-support":
            why = f"{story.name(given[AGAINST])} wins the crowd"
            return audience.shift_support(story, given[AGAINST], 1, why).cite("BC-19")
        case _ if cost in _CONDITION_BY_COST:
            return story.mark(who, _CONDITION_BY_COST[cost]).cite("BC-1")
        case _:
            return story


def _is_possible(story: Story, pick: str) -> bool:
    return story.has_audience or pick not in _NEEDING_AN_AUDIENCE


def _lacks_target(given: Values) -> bool:
    # Someone rolling without a sheet is not keeping sheets for the others either.
    return bool(given[WHO]) and not given[AGAINST]
