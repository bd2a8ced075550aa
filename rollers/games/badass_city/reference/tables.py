"""The tables and generated passages of the pages, other than the Moves."""

from rollers.chances import percent
from rollers.fields import Values
from rollers.games.badass_city import data
from rollers.games.badass_city.actions.treatment import TREATMENTS
from rollers.games.badass_city.rules.scoring import winning_faces
from rollers.games.badass_city.sheet import boxes, stat_line
from rollers.games.badass_city.sheet.examples import EXAMPLES
from rollers.model import Grid
from rollers.words import listed, signed, slug

STAT_MEANINGS = {
    data.HARD: ("Size, toughness and meanness", "Marv, in *Sin City*"),
    data.SLICK: ("Speed, wits and alertness", "Bob Lee Swagger, in *Shooter*"),
    data.COOL: ("Composure, authority and presence", "Steve McQueen"),
    data.FUCKED_UP: ("Craziness, cruelty and unpredictability", "Tyler Durden, in *Fight Club*"),
}

# A sheet names these as states, and the chart as things to inflict.
_WOUNDS = {
    "disfigured": "disfigurement",
    "maimed": "maiming",
    "out": "being put out of commission",
    "deadly-wound": "a deadly wound",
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
    "Gear": "*up to your table*",
    "Other Shit": "*up to your table*",
}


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
    row = data.HARM_CHART[level - 1]
    return listed((_WOUNDS.get(each) or data.CONDITIONS[each].lower() for each in row), "or")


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
        [[tag, ", ".join(swag_tagged(tag))] for tag in data.TAGS],
        [f"tag-{tag}" for tag in data.TAGS],
    )


def goods() -> Grid:
    return Grid(
        "What the city has to offer",
        ["Group", "On offer"],
        [*map(list, _GOODS.items())],
        [slug(group) for group in _GOODS],
    )


def example_places(key: str) -> Grid:
    places = [data.NEUTRAL_TERRITORY, *(EXAMPLES[key][box] for box in boxes.LOCATIONS.values())]
    rows = [[str(face), place] for face, place in enumerate(places, 1)]
    return Grid(f"Location Die of {EXAMPLES[key][boxes.HANDLE]}", ["d6", "Found at"], rows)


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
