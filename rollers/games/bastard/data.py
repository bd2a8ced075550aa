"""The numbers of BASTARD!."""

SIDES = 6
SUCCESS_FROM = 4
SPECIALIST_SUCCESS_FROM = 3

HIGHEST_CAP = 5
DM_DICE = 3
FATAL_MISS = 4

STARTING_DICE = 3
LEVELS_PER_DIE = 2
LAST_LEVEL = 10
SMALLEST_POOL = 1
LARGEST_POOL = 7


def dice_at(level: int) -> int:
    """How many dice a character of this level shares between Brainz and Brawnz."""
    return STARTING_DICE + min(level, LAST_LEVEL) // LEVELS_PER_DIE


def degree(missed_by: int) -> str:
    """The name of a miss. Those between the two ends have none (BA-10)."""
    if missed_by >= FATAL_MISS:
        return "fatal"
    return "a near miss" if missed_by == 1 else ""
