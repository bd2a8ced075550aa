"""Actions, scenes, acts and Stories."""

from collections.abc import Mapping
from typing import Any

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Field, Number, Switch, Values
from rollers.games.knight_posse import data, sheet
from rollers.games.knight_posse.rules import acts
from rollers.games.knight_posse.rules.acts import FOR_ACT
from rollers.games.knight_posse.rules.callers import offer_a_call_on_the_deed
from rollers.games.knight_posse.rules.costs import use_an_action
from rollers.games.knight_posse.rules.parts import WHO, cast, dead, side_of
from rollers.games.knight_posse.rules.voices import knights_elsewhere, storyteller_here
from rollers.games.knight_posse.sheet import (
    ACT,
    ACTIONS,
    CALLED_REZ,
    DICE,
    PLACINGS,
    SCENE,
    SPENT,
    VOTE_CALLED,
)
from rollers.model import Action, Adaptation, Outcome, Result
from rollers.scripts import Own, Play, script
from rollers.sheets import Sheet, Table
from rollers.sides import Role
from rollers.words import NotNow, counted, listed

DOER = Role(WHO.name, WHO.label, kinds=WHO.kinds, nobody="Choose a knight", bars=dead)
WASTED = Switch("wasted", "A Wasted Action", hint="It helps nobody", place="more")
HOW_MANY = Number("players", "Knights in the posse", 3, low=1, high=sheet.MOST_PLAYERS)

_MOST_NAMED = 3
_RESTED: Mapping[Field[Any], Any] = {DICE: data.DICE_EACH, ACTIONS: data.ACTIONS_EACH}
_FRESH: Mapping[Field[Any], Any] = {
    **_RESTED,
    sheet.HEALTH: data.KNIGHT_HEALTH,
    sheet.LOOT: (),
    **dict.fromkeys((sheet.ZOMBIE, sheet.SLAPPED, CALLED_REZ), False),
}


@script
def act(play: Play, inputs: Values) -> None:
    (knight,) = cast(play, side_of(DOER, inputs, play.table))
    if not knight.id:
        raise DOER.error("choose who acts.")
    play.begins(f"{knight.name} takes an action")
    play.report(actions=None)
    knight.does(use_an_action)
    knight.does(_count_actions)
    if inputs[WASTED]:
        play.shows("wasted", f"{knight.name} just stands there")
        return
    play.shows("done", f"{knight.name} does it")
    play.cite("KP-20")
    knight.does(offer_a_call_on_the_deed)


def _count_actions(me: Own) -> None:
    if me.sheet:
        me.report(actions=me.get(ACTIONS))
        me.tell(f"{counted(me.get(ACTIONS), 'action')} left in this scene.")


def count_players(inputs: Values, dice: Dice, table: Table) -> Result:
    count = inputs[HOW_MANY]
    account = Account(table).change(table.shared, {sheet.PLAYERS: count})
    pool = f"The storyteller gets {counted(count * data.DICE_EACH, 'die', 'dice')}"
    return account.result("counted", f"A posse of {count}", pool)


def end_scene(inputs: Values, dice: Dice, table: Table) -> Result:
    knights, shared, account = _knights(table), table.shared, Account(table)
    if inputs[FOR_ACT] != shared.get(ACT):
        raise NotNow(f"This is Act {shared.get(ACT)}, not Act {inputs[FOR_ACT]}.")
    title = f"End of Act {shared.get(ACT)}, Scene {shared.get(SCENE)}"
    if shared.get(SCENE) >= data.SCENES_IN_ACT:
        return _end_act(account, shared.get(ACT)).result("act-over", title)
    spent = SPENT.within(shared.get(SPENT) - sheet.players(table) * data.DICE_BACK)  # KP-4
    account = account.change(shared, {SCENE: shared.get(SCENE) + 1, SPENT: spent})
    for knight in knights:
        held = knight.get(DICE)
        refilled = held + data.DICE_BACK if held < data.DICE_EACH else held
        account = account.change(knight, {DICE: refilled, ACTIONS: data.ACTIONS_EACH})
    account = account.cite("KP-4").tell(
        f"Each knight gets a die back, up to {data.DICE_EACH}, and {data.ACTIONS_EACH} actions."
    )
    return _curtain(account, title, _who_refills(account.table, table), "New scene")


def _who_refills(table: Table, earlier: Table) -> str:
    knights = [each for each in earlier.each(sheet.KNIGHT_KIND) if each.get(DICE) < data.DICE_EACH]
    names = listed(sheet.spoken_name(each, table) for each in knights)
    names = names if len(knights) <= _MOST_NAMED else counted(len(knights), "knight")
    back = (sheet.storyteller_dice(table) or 0) - (sheet.storyteller_dice(earlier) or 0)
    if knights:
        pool = f", and the storyteller {back}" if back else ""
        return f"{names} {'gets' if len(knights) == 1 else 'get'} a die back{pool}"
    return f"The storyteller gets {counted(back, 'die', 'dice')} back" if back else ""


def new_act(inputs: Values, dice: Dice, table: Table) -> Result:
    ended = table.shared.get(ACT)
    if ended >= data.ACTS_IN_STORY:
        raise NotNow(
            f"A Story has {data.ACTS_IN_STORY} acts, and this is the last. "
            "Count the Loot, then start a new Story."
        )
    if inputs[FOR_ACT] not in (None, ended + 1):
        raise NotNow(f"This is Act {ended}, so Act {inputs[FOR_ACT]} does not come next.")
    # A knight's phone only follows: the vote is held on the storyteller's.
    follows = table.sitting.screen and not storyteller_here(table)
    account = Account(table) if follows else acts.call_the_vote(Account(table), ended)
    account = _open_act(account, ended + 1, _RESTED).tell(
        "Everybody has all their dice and actions back. Health stays as it was.",
        "Last act: a fine time for a Dragon." if ended + 1 == data.ACTS_IN_STORY else "",
    )
    return _curtain(account.cite("KP-4", "KP-28"), "New act", "All dice are back")


def new_story(inputs: Values, dice: Dice, table: Table) -> Result:
    if table.owes(acts.VOTE_ID):
        raise NotNow("This Story still owes a Loot vote. Hold it or drop it first.")
    account = _open_act(Account(table), 1, _FRESH).change(table.shared, {CALLED_REZ: False})
    account = account.tell("Every knight is alive and whole again, with full dice and no Loot.")
    return _curtain(account.cite("KP-21"), "New Story", "Everybody starts afresh")


def _end_act(account: Account, number: int) -> Account:
    table = account.table
    account = account.tell("Everybody votes for the coolest deed of the act, ghosts included.")
    if knights_elsewhere(table):
        account = account.tell("A winner on another phone taps Loot, then “I won Loot”.")
    account = acts.call_the_vote(account, number)
    account = account.call_out("Vote for Loot" if knights_elsewhere(table) else "")
    if not account.offers and not table.owes(acts.VOTE_ID):
        account = account.offer(*acts.next_place(number, table))
    return account.offer(*acts.what_follows(number, table))


def _open_act(account: Account, number: int, each_knight: Mapping[Field[Any], Any]) -> Account:
    shared = account.table.shared
    for knight in _knights(account.table):
        account = account.change(knight, each_knight)
    earlier = tuple(row for row in shared.get(PLACINGS) if row[sheet.WON_IN] < number)
    account = account.change(shared, {PLACINGS: earlier, VOTE_CALLED: number - 1})
    return account.change(shared, {ACT: number, SCENE: 1, SPENT: 0})


def _knights(table: Table) -> list[Sheet]:
    """A storyteller who is seated, or has counted the players, needs none of their sheets."""
    enough = table.shared.get(sheet.PLAYERS) or storyteller_here(table)
    return table.party(sheet.KNIGHT_KIND) if enough else sheet.posse(table)


def _this_act(inputs: Values, table: Table) -> Adaptation:
    """A result names its act, so its offers go if another is typed on the sheet."""
    return Adaptation({FOR_ACT: inputs[FOR_ACT] or table.shared.get(ACT)})


def _curtain(account: Account, title: str, news: str, cue: str = "") -> Result:
    account = account.call_out(cue or title) if knights_elsewhere(account.table) else account
    act, scene = account.table.shared.get(ACT), account.table.shared.get(SCENE)
    headline = f"Act {act}, Scene {scene}" + f". {news}" * bool(news)
    return account.report(act=act, scene=scene).result(_NEXT.id, title, headline)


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

COUNT_PLAYERS = Action(
    "players",
    "Count the knights",
    count_players,
    (HOW_MANY,),
    (Outcome("counted", "Counted"),),
    at="dice#storyteller",
    button="Count",
    throws=False,
    tracker=True,
)

END_SCENE = Action(
    "end-scene",
    "End of scene",
    end_scene,
    (FOR_ACT,),
    (_NEXT, Outcome("act-over", "The act is over")),
    at="dice#refills",
    button="End scene",
    adapt=_this_act,
    throws=False,
    tracker=True,
    ends_scene=True,
)

NEW_ACT = Action(
    "new-act",
    "New act",
    new_act,
    (FOR_ACT,),
    (_NEXT,),
    at="dice#refills",
    button="Next act",
    throws=False,
    tracker=True,
    ends_scene=True,
)

NEW_STORY = NEW_ACT._replace(
    id="new-story",
    title="New Story",
    rule=new_story,
    fields=(),
    at="story#acts",
    button="Reset all",
)
