"""Our readings of what the text leaves open."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "FB-1",
        "Which number stands after a tied opening?",
        "The die that broke the tie stands: 9 and 5 against 9 and 2 makes a challenge of 5.",
        other="The highest die stands, so that same roll makes a challenge of 9.",
        why="The designer's example lets the lower die stand after a tie, but the rule itself "
        "measures a response against the highest die.",
        authors="The lower dice decide who challenges.",
    ),
    Ruling(
        "FB-2",
        "What if both opening dice tie?",
        "Those who tied roll their openings again. The new rolls replace the old.",
        why="The text breaks a tie with the lower dice, and does not say what happens if those "
        "tie too.",
    ),
    Ruling(
        "FB-3",
        "Does the lower die break a tied response?",
        "A response gets no tie-break: one that only matches the challenge loses the round.",
        why="The text uses the lower die only for openings.",
        authors="A matching response loses.",
    ),
    Ruling(
        "FB-4",
        "Who rolls, and when?",
        "Every round starts with new openings. The best stands as the challenge, and only the "
        "responder rolls again.",
        why="The designer's example stops just as round 2 begins, so we play every round like "
        "round 1.",
        authors="The first round goes this way.",
    ),
    Ruling(
        "FB-5",
        "What are “smaller dice”, and what does the Roster do?",
        "Smaller dice have a smaller sum of sizes, such as d6 and d8 against d10 and d8. The "
        "Roster is only a mark on the sheet.",
        why="The text does not say how to compare two pairs of dice. It promises to explain the "
        "Roster later, and never does.",
        authors="You join it in round 1, by losing with smaller dice and over half the challenge.",
    ),
    Ruling(
        "FB-6",
        "How does Momentum count?",
        "Add it to openings as well as responses. On a tied opening, add it to the lower die too: "
        "that sum breaks the tie.",
        line="Momentum adds to your opening rolls too, and to your lower die when that breaks a "
        "tie.",
        why="The designer's example ends before anybody rolls Momentum.",
        authors="Momentum always adds to the die that you keep.",
    ),
    Ruling(
        "FB-7",
        "Does “losing advantage” cost you your Momentum?",
        "Momentum stays until the conflict ends.",
        other="Whoever loses a round, as challenger or responder, loses all their Momentum.",
        why="The text says that a beaten responder loses “advantage”, without saying what that "
        "is. Nor does it say when Momentum goes away.",
    ),
    Ruling(
        "FB-8",
        "When does d20 Momentum end a fight?",
        "You must hold the d20 before the roll. Any round that you then win, as challenger or "
        "responder, puts the loser out. They shrink a die only on a response of half or less.",
        why="The text does not say whether the win that earns the d20 is itself outright, or what "
        "becomes of the loser.",
        authors="A win with d20 Momentum is outright.",
    ),
    Ruling(
        "FB-9",
        "Do you roll two Forms, or two Approaches?",
        "Roll any two different Forms, from any of the three groups.",
        why="The text says “two Forms” in one place and “two Approaches” in another. Its example "
        "rolls Forms from all three groups.",
        authors="You roll the two Forms that best fit your action.",
    ),
    Ruling(
        "FB-10",
        "Which die shrinks, and for how long?",
        "The loser picks any of their nine Forms. No die goes below d4. Restore the step when "
        "your table agrees.",
        other="Only an Approach can shrink: Covertly, Directly or Methodically.",
        why="The text says that an Approach shrinks, but elsewhere it uses that word for all nine "
        "Forms. It does not say who picks the die, or how it grows back.",
        authors="A response of half or less costs “one Approach” a die size.",
    ),
    Ruling(
        "FB-11",
        "What happens to a challenger who is doubled?",
        "A challenger beaten outright is out, but shrinks no die. Anyone else fights on.",
        why="The text says that a responder who doubles the challenge wins outright, but not what "
        "becomes of the challenger.",
    ),
    Ruling(
        "FB-12",
        "Who acts next among three or more?",
        "Go in order of opening rolls, among those who have yet to act. Only a tie among those "
        "brings in the lower die. Once you have acted you may still respond, but not challenge.",
        why="The text gives no order for the later challenges of a round, and its example has "
        "only two fighters.",
        authors="Whoever has neither challenged nor responded makes a challenge.",
    ),
    Ruling(
        "FB-13",
        "Which dice does a new character get?",
        "Choose freely. Our example sheets use a d6 wherever the text names no die. Powers and "
        "Heat have no rules, so a power only colours what you describe.",
        why="The text gives no budget for a new character's dice, and leaves powers for a later "
        "log.",
        authors="Each Form gets a die from d4 to d12, and nobody has a power level.",
    ),
    Ruling(
        "FB-14",
        "The example rolls “For Himself”. Which Form is that?",
        "“For Himself” means For Myself.",
        why="No Form has that name, and the motive is selfish.",
    ),
    Ruling(
        "FB-15",
        "Can one challenge name several characters?",
        "Several may be challenged at once. They respond to the same number, highest opening "
        "first, unless the challenger goes out. One challenge earns its maker one step of Momentum "
        "at most.",
        why="The text speaks of “everyone” responding to a challenge, but its example has only "
        "one target.",
    ),
    Ruling(
        "FB-16",
        "Does putting someone out earn Momentum?",
        "Putting someone out is a challenge won, so it earns Momentum for the rest of the fight.",
        why="The text awards Momentum for winning a round, and does not mention it when somebody "
        "is put out.",
        authors="Momentum grows with every challenge won.",
    ),
    Ruling(
        "FB-17",
        "Can one character concede alone?",
        "One may concede alone, on terms that the players agree, and shrinks no die. The rest "
        "fight on.",
        why="The text speaks only of everyone conceding together.",
    ),
    Ruling(
        "FB-18",
        "What is a Pursuit?",
        "Something that your character wants, and that another stands in the way of. It gives "
        "no dice.",
        why="The text names Pursuits once, and does not explain them.",
        authors="The characters' Pursuits should set them against one another.",
    ),
    Ruling(
        "FB-19",
        "Is there a fair way to share out a new character's dice?",
        "Share d10, d6 and d4 among the Motivations; d10, d8 and d6 among the Approaches; and "
        "d12, d8 and d6 among the Methods. A ready-made super gets these at random.",
        line="this share of dice is our suggestion.",
        why="The text gives no way to share out dice. This one fits every die of the designer's "
        "two characters.",
    ),
    Ruling(
        "FB-20",
        "What happens between conflicts?",
        "Nobody runs the game. Take turns to set a scene. What nobody opposes happens, and a "
        "conflict's winner gets their way. Any player may take on an extra, who fights by the "
        "same rules.",
        why="The text covers only conflicts between player characters, and says nothing of what "
        "happens between them.",
    ),
)
