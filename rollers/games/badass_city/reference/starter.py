"""The Last Parking Space: its cast, and who tends to win it."""

from rollers.fields import Values
from rollers.games.badass_city.sheet import boxes, stat_line
from rollers.games.badass_city.sheet.examples import badass
from rollers.model import Grid
from rollers.reference import Member, Starter

_DEACON = badass(
    "Deacon Haymaker",
    "Badass undertaker",
    dice=(10, 4, 8, 6),
    styles=[("bring-the-pain", +1, "with the shovel")],
    places=["The chapel", "The chapel", "The graveyard", "The hearse", "Measuring someone"],
    swag={"shovel": "hard long", "tape measure": "long"},
).changed({boxes.SCORE: 3})
_SAL = badass(
    "Loophole Sal",
    "Badass lawyer",
    dice=(4, 6, 10, 8),
    styles=[("blow-smoke", +1, "while quoting the will")],
    places=["The courthouse", "The courthouse", "A long lunch", "A deathbed", "An ambulance"],
    swag={"briefcase": "hard"},
).changed({boxes.SCORE: 5, boxes.SUPPORT: 5})
JUNIOR = badass(
    "Junior",
    "Badass only child",
    dice=(6, 8, 4, 10),
    styles=[("pull-some-crazy-shit", +1, "while sobbing")],
    places=["Mama’s basement", "Mama’s basement", "The arcade", "The buffet", "Driving school"],
    swag={"giant wreath": "big flammable"},
).changed({boxes.SCORE: 1})
ORGANIST = badass(
    "Mama Herself",
    "Badass organist",
    dice=(10, 4, 8, 6),
    styles=[("bring-the-pain", +1, "with the handbag")],
    places=["The organ loft", "The organ loft", "Bingo", "The gun range", "Right behind you"],
    swag={"handbag": "heavy", "black veil": "fancy"},
).changed({boxes.SCORE: 12, boxes.SUPPORT: 5})


def _member(npc: Values, role: str) -> Member:
    standing = f"Score {npc[boxes.SCORE]}"
    standing += f", support {npc[boxes.SUPPORT]}" * bool(npc[boxes.SUPPORT])
    return Member(boxes.BADASS, npc, role, f"{standing}. {stat_line(npc)}.")


STARTER = Starter(
    "The Last Parking Space",
    "A funeral, a will, and the only free parking in town.",
    [
        _member(_DEACON, "The undertaker speaks softly, and carries a shovel."),
        _member(_SAL, "The lawyer bills by the insult."),
        _member(JUNIOR, "Her son is 52, and weeps as he punches."),
        _member(ORGANIST, "She played the organ at her own funeral."),
    ],
    players=range(3, 6),
)


def odds() -> Grid:
    """Too slow to find in a build. `tests/games/test_simulated.py` holds these to a simulation."""
    return Grid(
        "Each one’s chance of winning, by number of players",
        ("Players", *map(str, STARTER.players)),
        [
            ("The reader", "33%", "27%", "20%"),
            ("The player on the reader’s right", "33%", "24%", "21%"),
            ("A Boast of 2", "32%", "23%", "18%"),
            ("A Boast of 4", "34%", "27%", "22%"),
            ("The leader after the procession", "58%", "52%", "46%"),
            ("The last after the procession", "14%", "9%", "5%"),
        ],
    )
