"""The Cold Box Job: its cast, the DM's calls, and how a crew tends to fare."""

from typing import NamedTuple

from rollers.fields import Values
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.sheet import FOE, FOE_AREA, FOE_SCORE, GREED, NOTES, foe_in_words
from rollers.model import Grid
from rollers.reference import Member, Starter
from rollers.sheets import NAME


class Call(NamedTuple):
    """A challenge, as the DM calls it."""

    task: str
    score: str
    needed: int
    cap: int


CALLS = {
    "wall": Call("Climb the wall", "Brawnz", 1, 2),
    "gate": Call("Pick or bluff the gate", "Brainz", 1, 2),
    "trap": Call("Pass a trap", "Brainz or Brawnz", 1, 1),
    "pit": Call("Cross the pit", "Brainz or Brawnz", 2, 2),
    "mould": Call("Clean the shrine", "Brainz", 2, 2),
    "stairs": Call("Haul it upstairs", "Brawnz", 3, 2),
}


def _foe(name: str, role: str, area: str = "", greed: int = 0, score: str = "") -> Member:
    values = Values({NAME: name, NOTES: role, FOE_AREA: area, GREED: greed, FOE_SCORE: score})
    return Member(FOE, values, role, foe_in_words(values))


STARTER = Starter(
    "The Cold Box Job",
    "Rob a ghoul's dinner party of one illegal fridge.",
    (
        _foe("Mrs Gristle", "She lives next door, and longs to be invited.", score="brainz"),
        _foe(
            "Mr Pell",
            "The butler has not been paid since he died.",
            "spotting liars",
            score="brainz",
        ),
        _foe("Biscuit", "The lapdog's three heads sleep in shifts.", greed=1, score="brawnz"),
        _foe("Lady Marrow", "She would sooner die again than make a scene.", greed=1),
        _foe("Inspector Vex", "He never hurries, and has never needed to.", greed=2),
    ),
    players=range(3, 6),
)


def calls(*keys: str) -> str:
    return "\n".join(
        f"- **{task}.** {score}: {needed} needed, up to {some_dice(cap)}."
        for task, score, needed, cap in (CALLS[key] for key in keys)
    )


def odds() -> Grid:
    """Too slow to find in a build. `tests/games/test_simulated.py` holds these to a simulation."""
    return Grid(
        "How the night goes, by number of burglars",
        ("Burglars", *map(str, STARTER.players)),
        [
            ("Clues left", "2", "2", "2"),
            ("They beat Vex at least once", "93%", "96%", "96%"),
            ("They beat him at least twice", "70%", "78%", "82%"),
            ("They beat him all three times", "32%", "39%", "44%"),
            ("They get away", "67%", "75%", "78%"),
            ("Luck leads", "81%", "92%", "95%"),
            ("Luck leads, if they always owe", "42%", "56%", "66%"),
        ],
    )
