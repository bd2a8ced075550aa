"""A Story as an evening: its nine scenes, its foes, and the Loot that decides it."""

from rollers.evening import Clock, Evening, Party
from rollers.games.knight_posse import data, sheet
from rollers.games.knight_posse.actions import story
from rollers.games.knight_posse.screens import plans, storyteller
from rollers.games.knight_posse.sheet import ACT, HEALTH, PLAYERS, SCENE, VOTE_CALLED
from rollers.pieces import Piece, Seat, Start
from rollers.sheets import Sheet, Table


def _scene(table: Table) -> int:
    return (table.shared.get(ACT) - 1) * data.SCENES_IN_ACT + table.shared.get(SCENE)


def _jump(table: Table, scene: int) -> Table:
    act, within = divmod(scene - 1, data.SCENES_IN_ACT)
    act = min(act, data.ACTS_IN_STORY - 1)
    return table.change(table.shared, {ACT: act + 1, SCENE: within + 1, VOTE_CALLED: act})


def _ends(table: Table) -> Start | None:
    act = table.shared.get(ACT)
    if table.shared.get(SCENE) < data.SCENES_IN_ACT:
        return Start("End the scene", story.END_SCENE.id)
    if table.shared.get(VOTE_CALLED) < act:
        return Start("End the scene, and vote for Loot", story.END_SCENE.id)
    return Start(f"Start Act {act + 1}", story.NEW_ACT.id) if act < data.ACTS_IN_STORY else None


def _foe(seat: Seat, foe: Sheet) -> list[Piece]:
    card = storyteller.card(foe, "")._replace(note="", on=None)
    if not foe.get(HEALTH):
        return [card._replace(tap=None, note="Dead", dim=True)]
    knights = [*plans.others(seat, sheet.KNIGHT_KIND), plans.ELSEWHERE]
    knight, _ = plans.pick(seat, plans.AGAINST, knights)
    stance = plans.stance(seat, foe.id, knight)
    fights = (stance.fight("Attack", attacks=True), stance.fight("Defend", attacks=False))
    return [card, *map(plans.chip, (*fights, *storyteller.breath(foe, knight)))]


EVENING = Evening(
    Clock(_scene, _ends, _jump),
    Party(
        lambda table: table.shared.get(PLAYERS) or 0,
        lambda table, count: table.change(table.shared, {PLAYERS: count}),
    ),
    _foe,
    newest_leads=True,
)
