"""Actions, scenes, acts and Stories."""

from collections.abc import Mapping
from typing import Any

from rollers.dice import Dice
from rollers.fields import Field, Switch, Values, Who
from rollers.games.knight_posse import data, sheet
from rollers.games.knight_posse.actions.bullshit import DEED, call_offer
from rollers.games.knight_posse.actions.loot import LEADERS, VOTE, after_the_vote, posse
from rollers.games.knight_posse.rules.costs import WHO, storyteller_line, take_action
from rollers.games.knight_posse.sheet import ACT, ACTIONS, CALLED_REZ, DICE, SCENE, SPENT
from rollers.model import Action, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import InputError, counted

DOER = Who(WHO.name, WHO.label, kinds=WHO.kinds, nobody="Choose a knight")
WASTED = Switch("wasted", "A Wasted Action", hint="It helps nobody", place="more")

_RESTED: Mapping[Field[Any], Any] = {DICE: data.DICE_EACH, ACTIONS: data.ACTIONS_EACH}
_FRESH: Mapping[Field[Any], Any] = {
    **_RESTED,
    sheet.HEALTH: data.KNIGHT_HEALTH,
    sheet.LOOT: (),
    **dict.fromkeys((sheet.ZOMBIE, sheet.SLAPPED, CALLED_REZ), False),
}


def act(inputs: Values, dice: Dice, table: Table) -> Result:
    if not inputs[DOER]:
        raise DOER.error("choose who acts.")
    knight = table.sheet(inputs[DOER])
    after, wasted = take_action(knight, table, rolled=False), inputs[WASTED]
    left = after.sheet(knight.id).get(ACTIONS)
    return Result(
        "wasted" if wasted else "done",
        f"{knight.name} {'just stands there' if wasted else 'takes an action'}",
        steps=[f"{counted(left, 'action')} left in this scene."],
        fields={"actions": left},
        offers=[] if wasted else call_offer(DEED, knight, after),
        table=after,
    )


def end_scene(inputs: Values, dice: Dice, table: Table) -> Result:
    knights, shared = posse(table), table.shared
    title = f"End of Act {shared.get(ACT)}, Scene {shared.get(SCENE)}"
    if shared.get(SCENE) >= data.SCENES_IN_ACT:
        return Result(
            "act-over",
            title,
            steps=["Everybody votes for the coolest deed of the act, ghosts included."],
            offers=[Offer("Vote for Loot", asks=(LEADERS,), action=VOTE.id), after_the_vote(table)],
        )
    spent = SPENT.within(shared.get(SPENT) - sheet.players(table) * data.DICE_BACK)  # KP-4
    after = table.change(shared, {SCENE: shared.get(SCENE) + 1, SPENT: spent})
    for knight in knights:
        held = knight.get(DICE)
        refilled = held + data.DICE_BACK if held < data.DICE_EACH else held
        after = after.change(knight, {DICE: refilled, ACTIONS: data.ACTIONS_EACH})
    back = f"Each knight gets a die back, up to {data.DICE_EACH}, and {data.ACTIONS_EACH} actions."
    return _curtain(title, [back, *storyteller_line(after, table)], after)._replace(
        rulings=["KP-4"]
    )


def new_act(inputs: Values, dice: Dice, table: Table) -> Result:
    number = table.shared.get(ACT) + 1
    if number > data.ACTS_IN_STORY:
        raise InputError(
            f"A Story has {data.ACTS_IN_STORY} acts, and this is the last. "
            "Count the Loot, then start a new Story."
        )
    after = _reset(table, _RESTED, {ACT: number, SCENE: 1, SPENT: 0})
    steps = ["Everybody has all their dice and actions back. Health stays as it was."]
    if number == data.ACTS_IN_STORY:
        steps.append("Last act: a fine time for a Dragon.")
    return _curtain("New act", steps, after)


def new_story(inputs: Values, dice: Dice, table: Table) -> Result:
    after = _reset(table, _FRESH, {ACT: 1, SCENE: 1, SPENT: 0, CALLED_REZ: False})
    steps = ["Every knight is alive and whole again, with full dice and no Loot."]
    return _curtain("New Story", steps, after)


def _reset(
    table: Table, knights: Mapping[Field[Any], Any], shared: Mapping[Field[Any], Any]
) -> Table:
    for knight in posse(table):
        table = table.change(knight, knights)
    return table.change(table.shared, shared)


def _curtain(title: str, steps: list[str], table: Table) -> Result:
    act, scene = table.shared.get(ACT), table.shared.get(SCENE)
    where = {"act": act, "scene": scene}
    return Result(_NEXT.id, title, f"Act {act}, Scene {scene}", steps, where, table=table)


_NEXT = Outcome("next-scene", "A new scene")

ACT_OUT = Action(
    "act",
    "Action without a roll",
    act,
    (DOER, WASTED),
    (Outcome("done", "Done", "good"), Outcome("wasted", "Wasted Action", "bad")),
    at="story#actions",
    button="Act",
    throws=False,
    tracker=True,
)

END_SCENE = Action(
    "end-scene",
    "End of scene",
    end_scene,
    (),
    (_NEXT, Outcome("act-over", "The act is over")),
    at="dice#refills",
    button="End scene",
    throws=False,
    tracker=True,
)

NEW_ACT = Action(
    "new-act",
    "New act",
    new_act,
    (),
    (_NEXT,),
    at="dice#refills",
    button="Next act",
    throws=False,
    tracker=True,
)

NEW_STORY = NEW_ACT._replace(
    id="new-story", title="New Story", rule=new_story, at="story#acts", button="Reset all"
)
