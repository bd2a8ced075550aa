"""The tables and generated passages of the pages."""

from rollers.chances import percent
from rollers.fields import Values
from rollers.games.badass_city import data
from rollers.games.badass_city.actions.best_move import moves_that
from rollers.games.badass_city.actions.treatment import TREATMENTS
from rollers.games.badass_city.rules.stats import winning_faces
from rollers.games.badass_city.sheet import boxes
from rollers.games.badass_city.sheet.examples import EXAMPLES
from rollers.model import Grid
from rollers.words import listed, signed, slug

STAT_MEANINGS = {
    data.HARD: ("Size, toughness and meanness", "Marv, in *Sin City*"),
    data.SLICK: ("Speed, wits and alertness", "Bob Lee Swagger, in *Shooter*"),
    data.COOL: ("Composure, authority and presence", "Steve McQueen"),
    data.FUCKED_UP: ("Craziness, cruelty and unpredictability", "Tyler Durden, in *Fight Club*"),
}

_MOVE_NOTES = {
    "save-face": (
        "A taunt or a declined challenge can force this roll. See [fools](audience.md#fool)."
    ),
    "take-it-too-far": (
        "**No other Move can harm someone who is at your mercy.** The author admits that this one "
        "is odd. For the kind of brutality meant, picture Rorschach in *Watchmen*: a Fucked Up d10."
    ),
    "dont-give-a-fuck": (
        "Another odd one, says the author, who points to *Fight Club*. Tyler takes a savage "
        "beating from Lou, laughing throughout, and ends up on top of Lou, bleeding on him."
    ),
}

# Each group runs from the meanest to the finest.
_GOODS = {
    "Food": "shitty; decent; good; excellent",
    "Lodging": (
        "motel (rat-hole, decent, nice); apartment (rat-hole, decent, nice, fancy); "
        "house (rat-hole, decent, nice, fancy); mansion"
    ),
    "Transportation": (
        "bus (public, charter); subway; taxi (smelly, decent); old junker; "
        "used car (decent, nice); new car (plain, fancy); limousine"
    ),
    "Medical treatment": "; ".join(each.label for each in TREATMENTS).lower(),
    "Gear": "*left blank*",
    "Other Shit": "*left blank*",
}


def _sentence(items: list[str]) -> str:
    text = "; ".join(item[0].lower() + item[1:] for item in items)
    return f"{text[0].upper()}{text[1:]}."


def effects_of(move: data.Move) -> str:
    return _sentence([effect.text for effect in move.effects])


def costs_of(move: data.Move) -> str:
    caveat = " It must be one that was not coming anyway." if move.fresh_cost else ""
    return _sentence([data.COSTS[cost] for cost in move.costs]) + caveat


def _linked(moves: list[data.Move]) -> str:
    return ", ".join(f"[[{move.id}]]" for move in moves) or "none"


def _moves_of(stat: str) -> list[data.Move]:
    return [move for move in data.MOVES if move.stat == stat]


def moves_by_stat() -> Grid:
    rows = [[stat, _linked(_moves_of(stat))] for stat in boxes.STATS]
    return Grid("Which stat each Move rolls", ["Stat", "Moves"], rows)


def moves() -> Grid:
    return Grid(
        "The twelve Moves",
        ["Move", "Stat", "4 or more: any of these", "3 or less: one of these"],
        [[f"[[{move.id}]]", move.stat, effects_of(move), costs_of(move)] for move in data.MOVES],
    )


def effects() -> Grid:
    return Grid(
        "Effects, and the Moves for and against them",
        ["Effect", "Done by", "Blocked by"],
        [
            [aim.label, _linked(moves_that(aim.id)), _linked(moves_that(aim.blocked_by))]
            for aim in data.AIMS
        ],
        [f"effect-{aim.id}" for aim in data.AIMS],
    )


def stats() -> Grid:
    return Grid(
        "The four stats",
        ["Stat", "Measures", "A d10 looks like"],
        [[stat, *meaning] for stat, meaning in STAT_MEANINGS.items()],
        [slug(stat) for stat in STAT_MEANINGS],
    )


def odds() -> Grid:
    return Grid(
        "Chance to pull off a Move",
        ["Bonus", *(f"d{sides}" for sides in data.DICE)],
        [
            [signed(bonus), *(percent(winning_faces(sides, bonus), sides) for sides in data.DICE)]
            for bonus in range(-2, 4)
        ],
    )


def harm_level(level: int) -> str:
    return f"{level} or more" if level == len(data.HARM_CHART) else str(level)


def harm_effects(level: int) -> str:
    return listed((data.CONDITIONS[each].lower() for each in data.HARM_CHART[level - 1]), "or")


def harm() -> Grid:
    levels = range(1, len(data.HARM_CHART) + 1)
    return Grid(
        "The harm chart",
        ["Total Harm", "The harmer picks one"],
        [[harm_level(level), harm_effects(level).capitalize()] for level in levels],
        [f"harm-{level}" for level in levels],
    )


def swag_tagged(tag: str) -> list[str]:
    return [
        item[boxes.SWAG_NAME]
        for badass in EXAMPLES.values()
        for item in badass[boxes.SWAG]
        if tag in item[boxes.SWAG_TAGS]
    ]


def tags() -> Grid:
    return Grid(
        "The 30 tags",
        ["Tag", "Example swag"],
        [[tag, ", ".join(swag_tagged(tag)) or "none"] for tag in data.TAGS],
        [f"tag-{tag}" for tag in data.TAGS],
    )


def goods() -> Grid:
    return Grid(
        "Goods and services, in the order printed",
        ["Group", "On offer"],
        [*map(list, _GOODS.items())],
        [slug(group) for group in _GOODS],
    )


def example_places(key: str) -> Grid:
    places = [data.NEUTRAL_TERRITORY, *(EXAMPLES[key][box] for box in boxes.LOCATIONS.values())]
    rows = [[str(face), place] for face, place in enumerate(places, 1)]
    return Grid(f"Location Die of {EXAMPLES[key][boxes.HANDLE]}", ["d6", "Found at"], rows)


def _move_section(move: data.Move) -> str:
    caveat = ", and that was not coming anyway" if move.fresh_cost else ""
    return "\n\n".join(
        [
            f"### {move.name} {{#{move.id}}}",
            f"Roll {move.stat}. **On 4 or more,** do any or all of these:",
            "\n".join(f"- {effect.text}." for effect in move.effects),
            f"**On 3 or less,** pick one that fits{caveat}:",
            "\n".join(f"- {data.COSTS[cost]}." for cost in move.costs),
            _MOVE_NOTES.get(move.id, ""),
            f"::: roller move move={move.id}",
        ]
    )


def move_sections() -> str:
    parts = []
    for stat in boxes.STATS:
        parts += [f"## {stat} Moves {{#{slug(stat)}-moves}}", *map(_move_section, _moves_of(stat))]
    return "\n\n".join(parts)


def stat_line(badass: Values) -> str:
    return ", ".join(f"{stat} d{badass[box]}" for stat, box in boxes.STATS.items())


def _example_section(key: str, badass: Values) -> str:
    styles = (
        f"- {signed(style[boxes.STYLE_BONUS])} to {boxes.STYLE_MOVE.show(style[boxes.STYLE_MOVE])} "
        f"{style[boxes.STYLE_WHEN]}"
        for style in badass[boxes.STYLES]
    )
    swag = (
        f"{item[boxes.SWAG_NAME]} ({', '.join(item[boxes.SWAG_TAGS]) or 'no tags'})"
        for item in badass[boxes.SWAG]
    )
    return "\n\n".join(
        [
            f"### {badass[boxes.HANDLE]} {{#{key}}}",
            f"*{badass[boxes.OCCUPATION]}.* {stat_line(badass)}.",
            "\n".join(styles),
            f"**Swag:** {'; '.join(swag)}.",
            f"::: table places {key}",
        ]
    )


def example_sections() -> str:
    return "\n\n".join(_example_section(*each) for each in EXAMPLES.items())
