"""The starter's cast, and the odds of getting the better of them."""

from collections.abc import Mapping

from rollers import engine
from rollers.chances import chance_of, percent
from rollers.fields import Values
from rollers.games.badass_city import GAME, data
from rollers.games.badass_city.actions import simultaneous
from rollers.games.badass_city.rules.inputs import DIE, MOVE
from rollers.games.badass_city.rules.scoring import winning_faces
from rollers.games.badass_city.sheet import boxes, stat_line
from rollers.games.badass_city.sheet.examples import badass
from rollers.model import Grid
from rollers.reference import Member, Starter
from rollers.words import signed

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
).changed({boxes.SCORE: 5, boxes.SUPPORT: 2})
_JUNIOR = badass(
    "Junior",
    "Badass only child",
    dice=(6, 8, 4, 10),
    styles=[("pull-some-crazy-shit", +1, "while sobbing")],
    places=["Mama’s basement", "Mama’s basement", "The arcade", "The buffet", "Driving school"],
    swag={"giant wreath": "big flammable"},
).changed({boxes.SCORE: 1})
_ORGANIST = badass(
    "The Organist",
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
        _member(_DEACON, "Undertaker. Speaks softly, carries a shovel."),
        _member(_SAL, "Lawyer. Bills by the insult."),
        _member(_JUNIOR, "Her son, 52. Weeps as he punches."),
        _member(_ORGANIST, "Veiled. Knows one hymn."),
    ],
)

# Your die and bonus.
HANDS = ((4, 0), (8, 0), (10, 2))
# Each one's Move, and what their Styles and swag add to it.
RIVALS = {
    "Outfight Junior": (_JUNIOR, "bring-the-pain", 0),
    "Outdo the Organist": (_ORGANIST, "bring-the-pain", 2),
}


def _actor(move: str, sides: int, bonus: int) -> Values:
    return Values({MOVE: move, DIE: sides, simultaneous.BONUS: bonus})


def clash(rival: str, sides: int, bonus: int) -> Mapping[str, int]:
    """The weights of Simultaneous Moves with no block, where "first" is your precedence."""
    npc, move, added = RIVALS[rival]
    theirs = _actor(move, npc[boxes.STATS[data.MOVE_BY_ID[move].stat]], added)
    inputs = Values({simultaneous.ACTORS: (_actor(move, sides, bonus), theirs)})
    return engine.odds(simultaneous.SIMULTANEOUS, inputs, engine.set_table(GAME))


def odds() -> Grid:
    alone = (percent(winning_faces(sides, bonus), sides) for sides, bonus in HANDS)
    return Grid(
        "Your chance with one Move, if nobody blocks",
        ["To", *(f"d{sides} {signed(bonus) if bonus else ''}".strip() for sides, bonus in HANDS)],
        [
            ["Get in, or Save Face", *alone],
            *(
                [each, *(chance_of(clash(each, *hand), "first") for hand in HANDS)]
                for each in RIVALS
            ),
        ],
    )
