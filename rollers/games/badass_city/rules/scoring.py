"""What four faces come to, with the Styles and objects that are added before or after the throw."""

from collections.abc import Sequence
from typing import Any

from rollers.account import Account
from rollers.fields import Field, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import exchange, inputs, roles, stats, tally
from rollers.games.badass_city.rules.exchange import Made
from rollers.games.badass_city.rules.inputs import (
    ABORTED,
    MOVE,
    OBJECTS,
    OWN_STYLES,
    OWN_SWAG,
    Settings,
)
from rollers.games.badass_city.sheet import boxes, style_words, styles_for, usable_swag
from rollers.model import Offer
from rollers.sheets import Table
from rollers.sides import Side
from rollers.words import counted, number

INPUTS: Sequence[Field[Any]] = (
    inputs.WHO,
    MOVE,
    *inputs.STATS.values(),
    *inputs.ADDED,
    ABORTED,
)


def bonuses(who: Side, move: data.Move, given: Values) -> dict[str, int]:
    styles = styles_for(who.sheet, move) if who.sheet else {}
    ticked = sum(styles[key][boxes.STYLE_BONUS] for key in given[OWN_STYLES])
    styled = ticked + given[inputs.STYLES]
    objects = given[OBJECTS] + len(given[OWN_SWAG])
    return {
        "Style" if abs(styled) == 1 else "Styles": styled,
        "object" if objects == 1 else "objects": objects,
        "modifier": given[inputs.MODIFIER],
        "abort": -given[ABORTED],
    }


def judge(
    who: Side, given: Values, faces: tuple[int, ...], table: Table
) -> tuple[Account, Made, int]:
    """The working, the Move as the table sees it, and its secret total."""
    move = data.MOVE_BY_ID[given[MOVE]]
    sides, added = stats.stat_die(who, given, move.stat), bonuses(who, move, given)
    face = faces[data.DICE.index(sides)]
    total = face + sum(added.values())
    success = total >= data.NEEDED
    account = (
        tally.in_scene(table)
        .tell(f"{move.stat} is the d{sides}: {_sum(face, added)}, needing {data.NEEDED}.")
        .report(total=total, precedence=max(faces))
        .cite({"BC-1": given[inputs.MODIFIER], "BC-5": _counts_twice(who, move, given)})
        .cite({"BC-6": success and face == 1, "BC-8": given[ABORTED]})
    )
    waiting = not given[inputs.EFFECTS] and not given[inputs.COST]
    return account, Made(who, move, faces, success, waiting, given[ABORTED], given), total


def carried(made: Made) -> Settings:
    """`same_throw`, with the stats that were typed for a badass who has no sheet."""
    typed = () if made.who.sheet else inputs.STATS.values()
    return {**exchange.same_throw(made), **{each: made.added[each] for each in typed}}


def _sum(face: int, bonuses: dict[str, int]) -> str:
    added = "".join(
        f" {'+' if bonus > 0 else '−'} {abs(bonus)} {name}"
        for name, bonus in bonuses.items()
        if bonus
    )
    return f"{face}{added} = {number(face + sum(bonuses.values()))}" if added else str(face)


def _counts_twice(who: Side, move: data.Move, given: Values) -> bool:
    """Whether a ticked Style names a piece of swag that is ticked as well."""
    if not (who.sheet and given[OWN_STYLES] and given[OWN_SWAG]):
        return False
    styles, swag = styles_for(who.sheet, move), usable_swag(who.sheet)
    circumstances = " ".join(styles[key][boxes.STYLE_WHEN] for key in given[OWN_STYLES]).lower()
    return any(swag[key].lower() in circumstances for key in given[OWN_SWAG])


def offer_second_thoughts(account: Account, made: Made, given: Values) -> Account:
    """One choice, the same on every result, since a seat's result is read across the table."""
    if not made.waiting:
        return account
    sets = {each: given[each] for each in inputs.BONUSES}
    offer = Offer("Style or object", sets, inputs.BONUSES, price="same dice")
    turns = (each for each in account.offers if each.later and each.later.action == "effects")
    turn, others = next(turns, None), roles.bystanders(account.table, made.who.id)
    if not (turn and others) or given[inputs.SAVING_FACE]:
        return account.offer(offer)
    # Another sheet's Move may take the screen first, so this waits with the effects or the cost.
    return account.owe(turn.group, offer._replace(later=exchange.second_thoughts(made)))


def offer_each_bonus(account: Account, made: Made, given: Values, total: int) -> Account:
    """An object may be worked in after the roll. A Style always counts, ticked in time or not."""
    if not made.waiting:
        return account
    sheet, short = made.who.sheet, counted(data.NEEDED - total, "point")
    group = "Same dice" if made.success else f"Same dice, {short} short"
    for key, style in styles_for(sheet, made.move).items() if sheet else ():
        if key not in given[OWN_STYLES]:
            sets: Settings = {OWN_STYLES: (*given[OWN_STYLES], key)}
            account = account.offer(Offer(f"Style: {style_words(style)}", sets, group=group))
    if made.success:
        return account
    for key, item in usable_swag(sheet).items() if sheet else ():
        if key not in given[OWN_SWAG]:
            sets = {OWN_SWAG: (*given[OWN_SWAG], key)}
            account = account.offer(Offer(f"+1 {item}", sets, group=group))
    if given[OBJECTS] == OBJECTS.high:
        return account
    return account.offer(Offer("Add an object", {OBJECTS: given[OBJECTS] + 1}, group=group))
