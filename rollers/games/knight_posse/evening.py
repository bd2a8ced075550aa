"""A Story as an evening: its nine scenes, its foes, and the Loot that decides it."""

from rollers.evening import Clock, Deed, Evening, Night, Party, Retold, Verdict
from rollers.games.knight_posse import data, sheet
from rollers.games.knight_posse.actions import loot, story
from rollers.games.knight_posse.rules import acts
from rollers.games.knight_posse.screens import plans, storyteller
from rollers.games.knight_posse.sheet import (
    ACT,
    HEALTH,
    LOOT,
    PLACINGS,
    PLAYERS,
    SCENE,
    SPENT,
    VOTE_CALLED,
)
from rollers.pieces import Piece, Seat, Start
from rollers.sheets import VOICE, Sheet, Table
from rollers.words import counted, listed

_RENOWN = {" dies": 4, "Crit!": 3, " is back with ": 4, "knocked flat": 2, " loses ": 1}


def _scene(table: Table) -> int:
    return (table.shared.get(ACT) - 1) * data.SCENES_IN_ACT + table.shared.get(SCENE)


def _jump(table: Table, scene: int) -> Table:
    act, within = divmod(scene - 1, data.SCENES_IN_ACT)
    act = min(act, data.ACTS_IN_STORY - 1)
    if scene == 1:
        table = table.change(table.shared, {PLACINGS: (), SPENT: 0})
    return table.change(table.shared, {ACT: act + 1, SCENE: within + 1, VOTE_CALLED: act})


def _ends(table: Table) -> Start | None:
    act = table.shared.get(ACT)
    if table.shared.get(SCENE) < data.SCENES_IN_ACT:
        return Start("End the scene", story.END_SCENE.id)
    if table.shared.get(VOTE_CALLED) < act:
        return Start("End the scene, and vote for Loot", story.END_SCENE.id)
    return Start(f"Start Act {act + 1}", story.NEW_ACT.id) if act < data.ACTS_IN_STORY else None


def _knight(seat: Seat) -> str:
    knights = [*plans.others(seat, sheet.KNIGHT_KIND), plans.ELSEWHERE]
    return plans.pick(seat, plans.AGAINST, knights)[0]


def _moves(seat: Seat) -> list[Piece]:
    stance = plans.stance(seat, "", _knight(seat))
    return [*map(plans.chip, (stance.call("Bullshit!"), *[stance.answer()] * stance.hears))]


def _foe(seat: Seat, foe: Sheet) -> list[Piece]:
    card = storyteller.card(foe, "")._replace(note="", on=None)
    if not foe.get(HEALTH):
        return [card._replace(tap=None, note="Dead", dim=True)]
    knight = _knight(seat)
    stance = plans.stance(seat, foe.id, knight)
    fights = (stance.fight("Attack", attacks=True), stance.fight("Defend", attacks=False))
    return [card, *map(plans.chip, (*fights, *storyteller.breath(foe, knight))), *stance.me.chips]


def _verdict(night: Night) -> Verdict:
    """The most Loot wins, and a tie takes a die-off (KP-15)."""
    if night.table.owes(acts.VOTE_ID):
        for act in range(night.table.shared.get(ACT), 0, -1):
            if not acts.placed(act, night.table) and (votes := acts.next_place(act, night.table)):
                return Verdict(f"Act {act} has yet to vote for Loot", rule=plans.start(votes[0]))
    if night.elsewhere:
        # A vote says who won a piece, but not who still has it.
        won = [row[sheet.WINNER] for row in night.table.shared.get(PLACINGS)]
        others = [
            (key.removeprefix(VOICE), f"won {counted(won.count(key), 'vote')} for Loot on the way")
            for key in dict.fromkeys(won)
            if key.startswith(VOICE)
        ]
        return Verdict(prize="the most Loot", others=others)
    most = max(len(knight.get(LOOT)) for knight in night.characters)
    leaders = [knight for knight in night.characters if len(knight.get(LOOT)) == most]
    haul = f"{counted(most, 'piece')} of Loot"
    if len(leaders) == 1:
        return Verdict(f"{leaders[0].name} wins", f"Nobody else has {haul}.")
    tie = f"{listed(each.name for each in leaders)} tie on {haul}"
    rolls = (deed for deed in reversed(night.deeds) if deed.faces or "Loot" in deed.title)
    last = next(rolls, Deed("", ""))
    if last.title == loot.DIE_OFF.title and last.headline in [f"{e.name} wins" for e in leaders]:
        return Verdict(last.headline, f"{tie}, so a die-off settles it.")
    tied = tuple(each.id for each in leaders)
    return Verdict(tie, rule=Start("Die-off for the win", loot.DIE_OFF.id, {loot.TIED: tied}))


def _fate(knight: Sheet, night: Night) -> str:
    haul = f"{len(knight.get(LOOT)) or 'no'} Loot"
    if not knight.get(HEALTH):
        return f"is a ghost, with {haul}"
    goes = "rides" if knight.get(HEALTH) >= data.KNIGHT_HEALTH else "limps"
    goes = "is a Zombie, and shambles" if knight.get(sheet.ZOMBIE) else goes
    return f"{goes} home with {knight.get(HEALTH)} Health and {haul}"


def _retell(deed: Deed, following: Deed) -> Retold:
    overturned = "Bullshit" in following.title and "stands" not in following.headline
    stands = not (overturned and " on a deed" not in following.title)
    return Retold(deed.worth(_RENOWN) * stands, deed.in_full)


EVENING = Evening(
    Clock(
        _scene, _ends, _jump, lambda table: table.shared.get(VOTE_CALLED) >= table.shared.get(ACT)
    ),
    Party(
        lambda table: table.shared.get(PLAYERS) or 0,
        lambda table, count: table.change(table.shared, {PLAYERS: count}),
    ),
    _foe,
    _moves,
    newest_leads=True,
    verdict=_verdict,
    fate=_fate,
    retell=_retell,
    opens=Start(story.NEW_STORY.title, story.NEW_STORY.id),
)
