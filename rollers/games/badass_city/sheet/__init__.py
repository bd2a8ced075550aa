"""A badass's sheet: what its rows mean, and the creation rules that it is checked against."""

from collections.abc import Iterator

from rollers.fields import ROW_ID, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.sheet import boxes
from rollers.games.badass_city.sheet.examples import EXAMPLES
from rollers.sheets import TABLE, Sheet, SheetKind, Table
from rollers.words import listed, signed, slug

STYLE_BUDGET = 5
MOST_NEGATIVE_STYLES = 5
MOST_SWAG = 5


def styles_for(badass: Sheet, move: data.Move) -> dict[str, Values]:
    """The Styles that can modify a Move, by an id for a toggle."""
    return {
        _toggle_id(badass, style): style
        for style in badass.get(boxes.STYLES)
        if style[boxes.STYLE_MOVE] == move.id
    }


def usable_swag(badass: Sheet) -> dict[str, str]:
    """The names of the swag that has a tag to bring into play, by an id for a toggle."""
    return {
        _toggle_id(badass, item): item[boxes.SWAG_NAME].strip() or f"item {place}"
        for place, item in enumerate(badass.get(boxes.SWAG), 1)
        if item[boxes.SWAG_TAGS]
    }


def stat_line(badass: Values) -> str:
    return ", ".join(f"{stat} d{badass[box]}" for stat, box in boxes.STATS.items())


def style_words(style: Values) -> str:
    return f"{signed(style[boxes.STYLE_BONUS])} {style[boxes.STYLE_WHEN]}".strip()


def due_day(bargain: Values) -> int:
    return bargain[boxes.MADE_ON] + bargain[boxes.WORTH]


def is_due(entry: Values, table: Table) -> bool:
    """Whether this is a Bargain that has waited as many days as its number."""
    return entry[boxes.KIND] == "bargain" and table.shared.get(boxes.DAY) >= due_day(entry)


def entry_name(entry: Values) -> str:
    return f"{boxes.KIND.show(entry[boxes.KIND])} {entry[boxes.WORTH]}"


def entry_words(entry: Values, table: Table) -> str:
    """A ledger entry in one line, such as "Bargain 2 to Neon: a ride home (due on day 3)"."""
    words = entry_name(entry)
    if entry[boxes.OWED_TO].strip():
        words += f" {'from' if entry[boxes.KIND] == 'rumor' else 'to'} {entry[boxes.OWED_TO]}"
    if entry[boxes.ABOUT].strip():
        words += f": {entry[boxes.ABOUT]}"
    if entry[boxes.KIND] == "bargain":
        words += " (due now)" if is_due(entry, table) else f" (due on day {due_day(entry)})"
    return words


def _toggle_id(badass: Sheet, row: Values) -> str:
    # Two sheets may share a row's id, and a tick must not pass from one to the other.
    return row[ROW_ID] if badass.id in EXAMPLES else f"{badass.id}-{row[ROW_ID]}"


def _check(badass: Sheet, table: Table) -> list[str]:
    return [*_check_basics(badass), *_check_styles(badass), *_check_locations(badass)]


def _check_basics(badass: Sheet) -> Iterator[str]:
    if not (badass.get(boxes.HANDLE).strip() and badass.get(boxes.OCCUPATION).strip()):
        yield "A badass needs a Handle and an Occupation."
    used = {badass.get(stat) for stat in boxes.STATS.values()}
    if unused := [f"d{sides}" for sides in data.DICE if sides not in used]:
        yield f"Each stat takes a different die, and no stat has the {listed(unused, 'or')}."
    if (count := len(badass.get(boxes.SWAG))) > MOST_SWAG:
        yield f"You can own {MOST_SWAG} pieces of swag, and this sheet has {count}."
    if badass.get(boxes.SCENE_HARM) > badass.get(boxes.HARM):
        yield "Harm this scene is part of your Harm, so it should not be the larger number."


def _check_styles(badass: Sheet) -> Iterator[str]:
    styles = badass.get(boxes.STYLES)
    bonuses = [style[boxes.STYLE_BONUS] for style in styles]
    if any(abs(bonus) != 1 for bonus in bonuses):
        yield "Each Style is either +1 or −1."
    if sum(bonuses) > STYLE_BUDGET:
        yield (
            f"Styles add up to {signed(sum(bonuses))}, and the limit is +{STYLE_BUDGET}. "
            "Drop one, or pay for it with a negative Style."
        )
    if -sum(bonus for bonus in bonuses if bonus < 0) > MOST_NEGATIVE_STYLES:
        yield f"Negative Styles can add up to −{MOST_NEGATIVE_STYLES} at most."
    if any(not style[boxes.STYLE_WHEN].strip() for style in styles):
        yield "Each Style needs a circumstance: when, if, with or while something."


def _check_locations(badass: Sheet) -> Iterator[str]:
    places = {face: slug(badass.get(box)) for face, box in boxes.LOCATIONS.items()}
    if blank := [str(face) for face, place in places.items() if not place]:
        yield f"The Location Die has no place for {listed(blank)}."
    named = [slug(data.NEUTRAL_TERRITORY), *filter(None, places.values())]  # BC-17
    if len(named) - len(set(named)) > 1:
        yield "Only one place may repeat on the Location Die, once. Face 1 is Neutral territory."


def _describe(badass: Sheet, table: Table) -> list[str]:
    conditions = badass.get(boxes.CONDITIONS)
    state = [boxes.CONDITIONS.show(conditions)] if conditions else []
    return [*state, *(entry_words(entry, table) for entry in badass.get(boxes.LEDGER))]


SHEETS = (
    SheetKind(
        boxes.BADASS,
        "Badass",
        [
            boxes.HANDLE,
            boxes.OCCUPATION,
            boxes.SCORE,
            boxes.SUPPORT,
            boxes.HARM,
            boxes.SCENE_HARM,
            *boxes.STATS.values(),
            boxes.STYLES,
            *boxes.LOCATIONS.values(),
            boxes.SWAG,
            boxes.CONDITIONS,
            boxes.LEDGER,
            boxes.NOTES,
        ],
        EXAMPLES,
        _check,
        _describe,
    ),
    SheetKind(TABLE, "The table", [boxes.DAY, boxes.SCENE, boxes.AUDIENCE, boxes.BETWEEN_SCENES]),
)
