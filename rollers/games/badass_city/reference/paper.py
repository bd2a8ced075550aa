"""What the printed sheet says beside its boxes."""

from rollers.games.badass_city import data
from rollers.games.badass_city.sheet import MOST_SWAG, STYLE_BUDGET, boxes
from rollers.reference import Box, Paper

PAPER = Paper(
    {
        boxes.STYLES: Box(f"Each is +1 or −1, and they add up to +{STYLE_BUDGET} at most", 6),
        boxes.SWAG: Box(f"{MOST_SWAG} things at most", MOST_SWAG),
        boxes.LOCATIONS[2]: Box(f"1: {data.NEUTRAL_TERRITORY}"),
        boxes.NOTES: Box(room=1),
    },
    ["term making-a-move", "term secret-stats"],
)
