"""Making a Move: roll all four dice, count the stat's, add bonuses, and reach 4."""

from typing import Any

from rollers.dice import Dice
from rollers.fields import Field, Option, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.actions import audience, exchange, ledger
from rollers.games.badass_city.actions.exchange import RIVALS, Made
from rollers.games.badass_city.rules import effects, inputs
from rollers.games.badass_city.rules.inputs import MOVE, OBJECTS, OWN_STYLES, OWN_SWAG, STATS, WHO
from rollers.games.badass_city.rules.story import Settings, Story
from rollers.games.badass_city.sheet import boxes, style_words, styles_for, usable_swag
from rollers.model import Action, Adaptation, Mark, Offer, Result, applying
from rollers.sheets import Table
from rollers.words import counted, number


def winning_faces(sides: int, bonus: int) -> int:
    """How many faces of a die succeed. No face wins or loses by itself (BC-6)."""
    return sum(face + bonus >= data.NEEDED for face in range(1, sides + 1))


def stat_die(given: Values, stat: str) -> int:
    """A stat's die. Typed stats must use each die once; only a sheet may overrule that."""
    owners: dict[int, str] = {}
    for name, field in () if given[WHO] else STATS.items():
        if owners.setdefault(given[field], name) != name:
            taken = f"{owners[given[field]]} already has the d{given[field]}"
            raise field.error(f"{taken}. Give d4, d6, d8 and d10 to one stat each.")
    return given[STATS[stat]]


def sheet_stats(given: Values, table: Table) -> dict[Field[Any], int]:
    badass = table.maybe(given[WHO])
    return {STATS[stat]: badass.get(box) for stat, box in boxes.STATS.items()} if badass else {}


def _bonuses(move: data.Move, given: Values, table: Table) -> dict[str, int]:
    badass = table.maybe(given[WHO])
    styles = styles_for(badass, move) if badass else {}
    ticked = sum(styles[key][boxes.STYLE_BONUS] for key in given[OWN_STYLES])
    styled = ticked + given[inputs.STYLES]
    objects = given[OBJECTS] + len(given[OWN_SWAG])
    return {
        "Style" if abs(styled) == 1 else "Styles": styled,
        "object" if objects == 1 else "objects": objects,
        "modifier": given[inputs.MODIFIER],
        "abort": -given[inputs.ABORTED],
    }


def _odds(given: Values, table: Table) -> dict[str, int]:
    move = data.MOVE_BY_ID[given[MOVE]]
    sides = stat_die(given, move.stat)
    wins = winning_faces(sides, sum(_bonuses(move, given, table).values()))
    return {"success": wins, "failure": sides - wins}


def _roll(given: Values, dice: Dice, table: Table) -> Result:
    move, who = data.MOVE_BY_ID[given[MOVE]], given[WHO]
    sides, bonuses = stat_die(given, move.stat), _bonuses(move, given, table)
    rivals = exchange.rivals_of(given)
    if who and any(rival.who == who for rival in rivals):
        raise WHO.error("has already rolled at this moment. It is one Move at a time.")
    faces = exchange.throw_all_four(dice)
    face = faces[data.DICE.index(sides)]
    total = face + sum(bonuses.values())
    success = total >= data.NEEDED

    added = "".join(
        f" {'+' if bonus > 0 else '−'} {abs(bonus)} {name}"
        for name, bonus in bonuses.items()
        if bonus
    )
    sum_so_far = f"{face}{added} = {number(total)}" if added else str(face)
    story = Story(table).tell(f"{move.stat} is the d{sides}: {sum_so_far}, needing {data.NEEDED}.")
    story = story.cite(*_rulings(move, given, table, won_on_a_1=success and face == 1))

    waiting = not given[inputs.EFFECTS] and not given[inputs.COST]
    name = story.name(who, f"Badass {len(rivals) + 1}")
    made = Made(who, name, move, success, waiting, given[inputs.ABORTED], faces)
    story = exchange.tell_precedence(story, [*rivals, made])
    if waiting and not success:
        story = _offer_rescue(story, move, given, data.NEEDED - total)
    if given[inputs.SAVING_FACE]:
        story = _face_the_crowd(story, given, success=success)
    story = effects.follow_through(story, move, given, success=success)
    story = _offer_exchange(story, made, rivals, given)

    outcome = "success" if success else "failure"
    headline = f"{number(total)}: {'you pull it off' if success else 'you blow it'}"
    counts = Mark("counts", "good" if success else "bad")
    return story.result(outcome, exchange.title_of(story, who, move), headline)._replace(
        fields={"total": total, "precedence": max(faces)},
        marks=[counts if each == sides else Mark() for each in data.DICE],
    )


def _rulings(move: data.Move, given: Values, table: Table, *, won_on_a_1: bool) -> list[str]:
    decided = {
        "BC-1": given[inputs.MODIFIER],
        "BC-5": _counts_twice(move, given, table),
        "BC-6": won_on_a_1,
        "BC-8": given[inputs.ABORTED],
    }
    return applying(decided)


def _counts_twice(move: data.Move, given: Values, table: Table) -> bool:
    """Whether a ticked Style names a piece of swag that is ticked as well."""
    if not (given[OWN_STYLES] and given[OWN_SWAG]):
        return False
    badass = table.sheet(given[WHO])
    styles, swag = styles_for(badass, move), usable_swag(badass)
    circumstances = " ".join(styles[key][boxes.STYLE_WHEN] for key in given[OWN_STYLES]).lower()
    return any(swag[key].lower() in circumstances for key in given[OWN_SWAG])


def _offer_rescue(story: Story, move: data.Move, given: Values, short: int) -> Story:
    """An object may be worked in after the roll. A Style always counts, ticked in time or not."""
    group = f"Same dice, {counted(short, 'point')} short"
    if badass := story.table.maybe(given[WHO]):
        for key, style in styles_for(badass, move).items():
            if key not in given[OWN_STYLES] and style[boxes.STYLE_BONUS] > 0:
                sets: Settings = {OWN_STYLES: (*given[OWN_STYLES], key)}
                story = story.offer(Offer(f"Style: {style_words(style)}", sets, group=group))
        for key, item in usable_swag(badass).items():
            if key not in given[OWN_SWAG]:
                sets = {OWN_SWAG: (*given[OWN_SWAG], key)}
                story = story.offer(Offer(f"+1 {item}", sets, group=group))
    if given[OBJECTS] == OBJECTS.high:
        return story
    return story.offer(Offer("Add an object", {OBJECTS: given[OBJECTS] + 1}, group=group))


def _face_the_crowd(story: Story, given: Values, *, success: bool) -> Story:
    who, by = given[WHO], given[inputs.AGAINST]
    entry = ledger.entries(story.table, who).get(given[inputs.TAUNTED_ABOUT])
    if entry:
        story = story.cite("BC-14")
    if success:
        return story.tell(f"Face is saved{f', and {entry.name} stays open' if entry else ''}.")
    return ledger.lose_face(story, entry, by) if entry else audience.make_fool(story, who, by)


def _offer_exchange(story: Story, made: Made, rivals: list[Made], given: Values) -> Story:
    if given[inputs.SAVING_FACE]:
        return story
    moves = [*rivals, made]
    typed: Settings = {} if made.who else {stat: given[stat] for stat in STATS.values()}
    joining = Offer(
        "Someone else moves too",
        {RIVALS: exchange.as_rows(moves)},
        asks=[WHO, MOVE, *STATS.values(), *inputs.BONUSES],
        action=MAKE_MOVE.id,
        group=exchange.SAME_MOMENT,
    )
    story = exchange.offer_aborts(story, moves, typed).offer(joining)
    return exchange.offer_turns(story, moves, made)


def _adapt(given: Values, table: Table) -> Adaptation:
    move, badass = data.MOVE_BY_ID[given[MOVE]], table.maybe(given[WHO])
    options: dict[Field[Any], list[Option]] = {inputs.EFFECTS: effects.effect_options(move)}
    if badass:
        styles = styles_for(badass, move).items()
        options[OWN_STYLES] = [Option(key, style_words(style)) for key, style in styles]
        options[OWN_SWAG] = [Option(*each) for each in usable_swag(badass).items()]
        options[inputs.TAUNTED_ABOUT] = [
            Option("", "None"),
            *ledger.entry_options(table, badass.id),
        ]
    return Adaptation(sheet_stats(given, table), options)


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
        inputs.ABORTED,
        *effects.PICKS,
        inputs.SAVING_FACE,
        inputs.TAUNTED_ABOUT,
        RIVALS,
    ],
    exchange.OUTCOMES,
    "rolling#roll",
    adapt=_adapt,
    odds=_odds,
)
