"""Our readings of what the text leaves open."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "BB-1",
        "Who can score an extreme success?",
        "An extreme success takes expertise, and a total 3 or more over the difficulty.",
        other="Any total 3 or more over is an extreme success, even without expertise.",
        why="One entry in the book’s glossary asks only that you beat the difficulty by 3. "
        "Another says that expertise is what permits an extreme success.",
        authors="An extreme success is 3 or more over the difficulty, and expertise allows one.",
    ),
    Ruling(
        "BB-2",
        "When may you take the average or the max, and how is it judged?",
        "The GM says which you may take. We suggest the average for a single calm attempt, and "
        "the max when there is time to keep trying. The total is judged like any roll, so an "
        "extreme success is possible.",
        why="The book leaves the details of taking the average or the max to its Actions chapter, "
        "which we do not have.",
        authors="Under no pressure, you may be able to count the dice as 7 or as 12.",
    ),
    Ruling(
        "BB-3",
        "Is a double 1 or a double 6 special?",
        "Neither is special. Only the total counts, so some tasks cannot fail and some cannot "
        "succeed.",
        why="The introduction says nothing of doubles, but its table of chances shows both 0% and "
        "100%.",
    ),
    Ruling(
        "BB-4",
        "How does a hit become damage?",
        "Nobody rolls for damage. Subtract the protection value from the damage rating, stopping "
        "at 0. What remains comes off Endurance.",
        why="The glossary defines both damage and Endurance, but mentions no roll for damage, and "
        "never says that one comes off the other.",
        authors="Damage is the damage rating less the protection value.",
    ),
    Ruling(
        "BB-5",
        "How far can you throw something very light, or as heavy as you can lift?",
        "For 50 pounds or less, read your own row. For more, subtract the lowest rank that lifts "
        "it. If that leaves 0, you can lift it and the GM sets the distance. Below 0, you cannot "
        "lift it. A ton is 2,000 pounds.",
        line="if the subtraction leaves 0, you can lift the object, and the GM says how far it "
        "goes.",
        why="The table has no rank 0, and no column for lighter things.",
        authors="The table gives the most that you can lift and the distance for 50 pounds, and "
        "you subtract for anything heavier.",
    ),
    Ruling(
        "BB-6",
        "What can Brawn 1 carry without slowing down?",
        "The GM decides what Brawn 1 can carry.",
        why="Carrying reads the row below your Brawn, and rank 1 has none.",
    ),
    Ruling(
        "BB-7",
        "What about the rules in other chapters?",
        "We do not guess at the rules in the book’s other chapters. The GM decides. Where a first "
        "game needs more than that, another ruling here supplies it.",
        why="We have only the book’s introduction, which does not cover this, so we leave it to "
        "the GM.",
    ),
    Ruling(
        "BB-8",
        "Which of the nine labels goes with each of the 14 ranks?",
        "Ranks 1 to 4 have a label each. From rank 5 up, two ranks share one.",
        line="from rank 5 up, each label covers two ranks.",
        why="Our copy of the book’s table has no label over ranks 6, 8, 10, 12 and 14.",
        authors="The labels are the book’s, and so is the rank at which each one starts.",
    ),
    Ruling(
        "BB-9",
        "Why do some benchmarks not multiply out?",
        "They are rounded, and the top speeds stop short of light. We show the printed values. "
        "Metric figures are ours: the same values, converted and rounded down.",
        why="The book gives no metric figures, and calls its own figures rough: six times 1,600 "
        "feet is printed as 2 miles.",
    ),
    Ruling(
        "BB-10",
        "Do unspent plot points carry over to the next session?",
        "Unspent plot points are lost. At a new session, everyone goes back to one.",
        why="The introduction says how many plot points you start with, and nothing about "
        "leftovers.",
        authors="You start each session with one plot point.",
    ),
    Ruling(
        "BB-11",
        "What happens as Endurance runs down?",
        "Nothing, until it reaches 0 and the character is out of the fight. The GM says when you "
        "heal, and by how much.",
        why="The introduction gives no penalty for wounds and no way to heal, though its term "
        "“base rank” hints at both.",
        authors="Endurance is how much you can take before you are out.",
    ),
    Ruling(
        "BB-12",
        "Which rank do you roll, and which one defends?",
        "The GM picks, and may let a power’s rank stand in for an attribute. Unless they say "
        "otherwise, Brawn breaks things, Prowess defends against Prowess, and Agility against any "
        "other attack.",
        why="The introduction says only to use the relevant attribute, and does not say which one "
        "that is.",
    ),
    Ruling(
        "BB-13",
        "How large is a plot point’s bonus, and can you buy it after the roll?",
        "The GM says how large. It fits any task roll, and you may buy it after a failed one, "
        "once for each roll.",
        why="The book leaves the details of plot points to its Actions chapter, which we do not "
        "have.",
        authors="A plot point buys a skill bonus, or an edge in combat.",
    ),
    Ruling(
        "BB-14",
        "How do you make a hero or a foe?",
        "A hero is a bruiser or a blaster, with set ranks and two powers, as Characters explains. "
        "A made-up foe is built alike, with Endurance 14 and a little less in its other five "
        "attributes. A quick foe has one rank in every attribute, and no protection.",
        why="The introduction has no budget, prices or sample characters, so we went by its "
        "labels for the ranks.",
    ),
    Ruling(
        "BB-15",
        "Is an attack an opposed roll?",
        "An attack is an opposed roll: the attacker rolls against 8 plus the defender’s rank.",
        why="The glossary speaks of combat task rolls and of a defender, but never spells out how "
        "an attack goes.",
        authors="An opposed task’s difficulty is 8 plus the defender’s rank.",
    ),
    Ruling(
        "BB-16",
        "Who sets damage ratings, protection values and the effects of maneuvers?",
        "The GM sets them all. Unless the GM says otherwise, a blow’s damage rating is your "
        "Brawn, and a power’s is its rank.",
        why="The introduction gives no damage ratings, and lists no weapons, armor or maneuvers.",
    ),
    Ruling(
        "BB-17",
        "Who acts when?",
        "In each round of a fight, the heroes take a turn each, in any order, and then the foes "
        "do. A turn is a move and one action.",
        why="The introduction measures movement by the round, but gives no order of turns.",
    ),
    Ruling(
        "BB-18",
        "When is a figure on the edge between two rows?",
        "A figure is on the edge when it is over a row’s figure by a tenth or less, and then the "
        "GM decides. Any further over, it takes the next row.",
        why="The book says not to worry about a figure on the edge between two rows, but not how "
        "close that is. We let the GM allow up to a tenth over.",
        authors="At an edge, or in doubt, favor the players.",
    ),
)
