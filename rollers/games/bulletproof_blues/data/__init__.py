"""The numbers that the rules give."""

LOWEST_RANK, HIGHEST_RANK = 1, 14
RANKS = range(LOWEST_RANK, HIGHEST_RANK + 1)
AVERAGE_HUMAN, PEAK_HUMAN = 2, 4

DIFFICULTIES = {
    "routine": 9,
    "challenging": 12,
    "demanding": 15,
    "frustrating": 18,
    "nigh-impossible": 21,
}
USUAL_DIFFICULTY = DIFFICULTIES["challenging"]
OPPOSED_BASE = 8
EXTREME_MARGIN = 3
TAKEN = {"average": 7, "max": 12}
STARTING_PLOT_POINTS = 1

# Each attribute, with its short form.
ATTRIBUTES = {
    "Brawn": "BRN",
    "Agility": "AGL",
    "Reason": "REA",
    "Perception": "PER",
    "Willpower": "WIL",
    "Prowess": "PRW",
    "Accuracy": "ACC",
    "Endurance": "END",
}

# Each label runs from its rank up to the next label's (BB-8).
RANK_LABELS = {
    1: "Impaired human",
    2: "Average human",
    3: "Excellent human",
    4: "Peak human",
    5: "Average superhuman",
    7: "Excellent superhuman",
    9: "World-class superhuman",
    11: "Galaxy-class superhuman",
    13: "Godlike superhuman",
}


def opposed(rank: int) -> int:
    """The difficulty when somebody resists with this rank."""
    return OPPOSED_BASE + rank


def difficulty_name(difficulty: int) -> str:
    return next((name for name, value in DIFFICULTIES.items() if value == difficulty), "")


def rank_label(rank: int) -> str:
    return RANK_LABELS[max(first for first in RANK_LABELS if first <= rank)]
