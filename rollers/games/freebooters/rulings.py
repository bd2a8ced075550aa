"""Our readings of what the text leaves open."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "FB-1",
        "Which number stands after a tied opening? The rule and its example disagree.",
        "The die that broke the tie stands, as in the example: 9 and 5 against 9 and 2 makes a "
        "challenge of 5.",
        other="The highest die stands, so that same roll makes a challenge of 9.",
    ),
    Ruling(
        "FB-2",
        "What if both opening dice tie?",
        "Those who tied roll their openings again. The new rolls replace the old.",
    ),
    Ruling(
        "FB-3",
        "Does the lower die break a tied response?",
        "A response that only matches the challenge loses the round, with no tie-break.",
    ),
    Ruling(
        "FB-4",
        "Who rolls, and when?",
        "The best opening roll stands as the challenge, and only the responder rolls again. Every "
        "round starts with new openings. This favours the challenger, whose number has already "
        "beaten a roll.",
    ),
    Ruling(
        "FB-5",
        "What are “smaller dice”, and what does the Roster do?",
        "Smaller dice have a smaller sum of sizes, such as d6 and d8 against d10 and d8. This "
        "counts only for a response in round 1 that loses with more than half the challenge. The "
        "Roster is never explained, so it is only a mark on the sheet.",
    ),
    Ruling(
        "FB-6",
        "How does Momentum count?",
        "Roll the Momentum die and add it to the die you keep, on every roll, openings too. On a "
        "tied opening, add it to the lower die as well: that sum breaks the tie and stands.",
    ),
    Ruling(
        "FB-7",
        "Does “losing advantage” cost you your Momentum?",
        "Momentum stays until the conflict ends.",
        other="Whoever loses a round, as challenger or responder, loses all their Momentum.",
    ),
    Ruling(
        "FB-8",
        "When does d20 Momentum end a fight?",
        "You must hold the d20 before the roll. Any round that you then win, as challenger or "
        "responder, is won outright. The loser is out, and shrinks a die only on a response of "
        "half or less.",
    ),
    Ruling(
        "FB-9",
        "Do you roll two Forms, or two Approaches? The text says both.",
        "Roll any two different Forms, from any of the three groups.",
    ),
    Ruling(
        "FB-10",
        "Which die shrinks, and for how long?",
        "The loser picks any of their Forms. No die goes below d4. The text gives no recovery, so "
        "restore the step by hand when your table agrees.",
    ),
    Ruling(
        "FB-11",
        "What happens to a challenger who is doubled?",
        "A challenger beaten outright is out, but shrinks no die. Anyone else fights on.",
    ),
    Ruling(
        "FB-12",
        "Who acts next among three or more?",
        "Go in order of opening rolls, among those who have yet to act. Only a tie among those "
        "brings in the lower die. Once you have acted you may still respond, but not challenge.",
    ),
    Ruling(
        "FB-13",
        "Which dice does a new character get?",
        "The text gives no budget, so choose freely from d4 to d12. It has no rules for powers, "
        "Pursuits or Heat either. Our example sheets use a d6 wherever the text names no die.",
    ),
    Ruling(
        "FB-14",
        "The example rolls “For Himself”. Which Form is that?",
        "“For Himself” means For Myself.",
    ),
    Ruling(
        "FB-15",
        "Can one challenge name several characters?",
        "Several may be challenged at once. They respond in turn to the same number, unless the "
        "challenger goes out. One challenge earns its maker one step of Momentum at most.",
    ),
    Ruling(
        "FB-16",
        "Does putting someone out earn Momentum?",
        "Putting someone out is a challenge won, so it earns Momentum for the rest of the fight.",
    ),
    Ruling(
        "FB-17",
        "Can one character concede alone?",
        "One may concede alone, on terms that the players agree, and shrinks no die. The rest "
        "fight on.",
    ),
)
