"""Making a Move: roll all four dice, count the stat's, add bonuses, and reach 4."""

from itertools import count
from typing import Any

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Field, Option, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import (
    audience,
    effects,
    exchange,
    inputs,
    ledger,
    roles,
    stats,
    tally,
)
from rollers.games.badass_city.rules.exchange import Made
from rollers.games.badass_city.rules.inputs import (
    ABORTED,
    FOOLED_BY,
    MOVE,
    OBJECTS,
    OWN_STYLES,
    OWN_SWAG,
    RIVALS,
    STATS,
    WHO,
    Settings,
)
from rollers.games.badass_city.sheet import boxes, style_words, styles_for, usable_swag
from rollers.model import Action, Adaptation, Offer, Result
from rollers.sheets import VOICE, Table
from rollers.sides import Side, need_distinct
from rollers.words import counted, number


def _bonuses(who: Side, move: data.Move, given: Values) -> dict[str, int]:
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


def _odds(given: Values, table: Table) -> dict[str, int]:
    who, move = WHO.side(given, table), data.MOVE_BY_ID[given[MOVE]]
    sides = stats.stat_die(who, given, move.stat)
    wins = stats.winning_faces(sides, sum(_bonuses(who, move, given).values()))
    return {"success": wins, "failure": sides - wins}


def _roll(given: Values, dice: Dice, table: Table) -> Result:
    move, rivals = data.MOVE_BY_ID[given[MOVE]], exchange.rivals_of(given, table)
    who = WHO.side(given, table, _unused_name(rivals))
    need_distinct(WHO, *(made.who for made in rivals), who)
    effects.check(given, table)
    sides, bonuses = stats.stat_die(who, given, move.stat), _bonuses(who, move, given)

    faces = stats.throw_all_four(who, dice)
    face = faces[data.DICE.index(sides)]
    total = face + sum(bonuses.values())
    success = total >= data.NEEDED
    account = (
        tally.in_scene(table)
        .tell(f"{move.stat} is the d{sides}: {_sum(face, bonuses)}, needing {data.NEEDED}.")
        .mark(*stats.marks(sides, success=success))
        .report(total=total, precedence=max(faces))
        .cite({"BC-1": given[inputs.MODIFIER], "BC-5": _counts_twice(who, move, given)})
        .cite({"BC-6": success and face == 1, "BC-8": given[ABORTED]})
    )

    waiting = not given[inputs.EFFECTS] and not given[inputs.COST]
    made = Made(who, move, faces, success, waiting, given[ABORTED])
    account = exchange.tell_precedence(account, [*rivals, made])
    if given[inputs.LATE] and success:
        account = account.tell(
            "This leaves out any Move rolled or aborted since the one that it replaces.",
            "If it blocks an effect that is already on a sheet, correct that sheet.",
        )
    if waiting and not success:
        account = _offer_rescue(account, who, move, given, data.NEEDED - total)
    if given[inputs.SAVING_FACE]:
        account = _face_the_crowd(account, who, given, success=success)
    aims = any((who.id, rivals, given[inputs.AGAINST], given[FOOLED_BY]))
    account = effects.follow_through(account, given, success=success, aims=aims)
    if not given[inputs.SAVING_FACE]:
        account = _offer_exchange(account, made, rivals, given)

    headline = f"{number(total)}: {'you pull it off' if success else 'you blow it'}"
    outcome = "success" if success else "failure"
    return account.result(outcome, roles.title_of(who, move.name), headline)


def _unused_name(rivals: list[Made]) -> str:
    names = (f"Badass {place}" for place in count(1))
    return next(name for name in names if all(made.name != name for made in rivals))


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


def _offer_rescue(
    account: Account, who: Side, move: data.Move, given: Values, short: int
) -> Account:
    """An object may be worked in after the roll. A Style always counts, ticked in time or not."""
    group = f"Same dice, {counted(short, 'point')} short"
    if who.sheet:
        for key, style in styles_for(who.sheet, move).items():
            if key not in given[OWN_STYLES] and style[boxes.STYLE_BONUS] > 0:
                sets: Settings = {OWN_STYLES: (*given[OWN_STYLES], key)}
                account = account.offer(Offer(f"Style: {style_words(style)}", sets, group=group))
        for key, item in usable_swag(who.sheet).items():
            if key not in given[OWN_SWAG]:
                sets = {OWN_SWAG: (*given[OWN_SWAG], key)}
                account = account.offer(Offer(f"+1 {item}", sets, group=group))
    if given[OBJECTS] == OBJECTS.high:
        return account
    return account.offer(Offer("Add an object", {OBJECTS: given[OBJECTS] + 1}, group=group))


def _face_the_crowd(account: Account, who: Side, given: Values, *, success: bool) -> Account:
    by = roles.recalled(given[FOOLED_BY], account.table)
    entry = ledger.entries(who).get(given[inputs.TAUNTED_ABOUT])
    account = account.cite({"BC-14": entry})
    if success:
        return account.tell(f"Face is saved{f', and {entry.name} stays open' if entry else ''}.")
    return ledger.lose_face(account, entry, by) if entry else audience.make_fool(account, who, by)


def _offer_exchange(account: Account, made: Made, rivals: list[Made], given: Values) -> Account:
    moves = [*rivals, made]
    for rival in rivals:
        account = exchange.offer_abort(exchange.offer_turn(account, rival, moves), rival, moves, {})
    typed: Settings = {} if made.who.sheet else {stat: given[stat] for stat in STATS.values()}
    # A success by itself owes nothing. Its turn is first owed when someone else joins it.
    so_far = moves if made.success and not rivals else exchange.passed_on(moves)
    return exchange.offer_abort(account, made, moves, typed).offer(
        Offer(
            "Someone else moves too",
            {RIVALS: exchange.as_rows(so_far)},
            asks=[WHO, MOVE, *STATS.values(), *inputs.BONUSES],
            action=MAKE_MOVE.id,
            group=exchange.SAME_MOMENT,
        )
    )


def _adapt(given: Values, table: Table) -> Adaptation:
    who, options = WHO.side(given, table), effects.options(given, table)
    fills: dict[Field[Any], Any] = stats.sheet_stats(who)
    if who.sheet:
        styles = styles_for(who.sheet, data.MOVE_BY_ID[given[MOVE]]).items()
        options[OWN_STYLES] = [Option(key, style_words(style)) for key, style in styles]
        options[OWN_SWAG] = [Option(*each) for each in usable_swag(who.sheet).items()]
        options[inputs.TAUNTED_ABOUT] = ledger.entry_options(who, table)
    if given[inputs.SAVING_FACE] and not given[FOOLED_BY]:
        # Fixed now, so that aiming an effect or a cost cannot change who scores.
        fills[FOOLED_BY] = given[inputs.AGAINST] or VOICE
    return Adaptation(fills, options)


MAKE_MOVE = Action(
    "move",
    "Make a Move",
    _roll,
    [
        WHO,
        MOVE,
        *STATS.values(),
        OWN_STYLES,
        OWN_SWAG,
        inputs.STYLES,
        OBJECTS,
        inputs.MODIFIER,
        ABORTED,
        *effects.PICKS,
        inputs.SAVING_FACE,
        FOOLED_BY,
        inputs.TAUNTED_ABOUT,
        RIVALS,
        inputs.LATE,
    ],
    exchange.OUTCOMES,
    "rolling#roll",
    adapt=_adapt,
    odds=_odds,
)
