"""Our readings of what the text leaves open."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "BB-1",
        "Who can score an extreme success?",
        "An extreme success takes expertise, and a total 3 or more over the difficulty.",
        other="Any total 3 or more over is an extreme success, even without expertise.",
    ),
    Ruling(
        "BB-2",
        "How is a result judged when you take the average or the max?",
        "When you take the average or the max, 7 or 12 stands in for the dice. The margin counts "
        "as usual, so an extreme success is possible.",
    ),
    Ruling(
        "BB-3",
        "Is a double 1 or a double 6 special?",
        "A double 1 or a double 6 is nothing special. Only the total counts, so some tasks cannot "
        "fail and some cannot succeed.",
    ),
    Ruling(
        "BB-4",
        "How does a hit become damage?",
        "Subtract the protection value from the damage rating, stopping at 0. What remains comes "
        "off Endurance.",
    ),
    Ruling(
        "BB-5",
        "How far can you throw something very light, or as heavy as you can lift?",
        "For 50 pounds or less, read your own row. For more, subtract the lowest rank that lifts "
        "it. If that leaves 0, you can lift it and the GM sets the distance. Below 0, you cannot "
        "lift it. A ton is 2,000 pounds.",
    ),
    Ruling(
        "BB-6",
        "What can Brawn 1 carry without slowing down?",
        "The table has no row below rank 1, so the GM decides what Brawn 1 carries freely.",
    ),
    Ruling(
        "BB-7",
        "What about the rules in other chapters?",
        "We have only the introduction. We name the chapters that it points to and invent no "
        "numbers: the rollers take any bonus or penalty that your table settles on.",
    ),
    Ruling(
        "BB-8",
        "Which of the nine labels goes with each of the 14 ranks?",
        "Ranks 1 to 4 have a label each. From rank 5 up, two ranks share one.",
    ),
    Ruling(
        "BB-9",
        "Why do some benchmarks not multiply out?",
        "The benchmarks are rounded, and the top speeds stop short of light. We show the printed "
        "values and never work out our own. Metric figures are those values, converted and rounded"
        " down.",
    ),
    Ruling(
        "BB-10",
        "Do unspent plot points carry over to the next session?",
        "Plot points do not carry over. At a new session, everyone goes back to one.",
    ),
    Ruling(
        "BB-11",
        "What happens as Endurance runs down?",
        "Endurance stops at 0, where the character is out of the fight. The text gives no wound "
        "penalty and no way to heal, so rolls use base ranks and you remove damage by hand.",
    ),
    Ruling(
        "BB-12",
        "Which rank do you roll, and which one defends?",
        "The GM picks the relevant attribute for each side. The rollers list powers too, for a "
        "GM who lets a power’s rank stand in.",
    ),
    Ruling(
        "BB-13",
        "How large is a plot point’s bonus, and can you buy it after the roll?",
        "The text gives no size or timing for a plot point’s bonus, so ask the GM. After a failed "
        "roll, the roller lets you spend one point and type the bonus that you were granted.",
    ),
)
