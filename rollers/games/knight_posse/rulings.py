"""Our readings, where the text is silent or says two things."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "KP-1",
        "What happens on a tie?",
        "In a fight nobody is hurt, and both dice are still spent. "
        "A tied Bullshit call is rolled again at no cost.",
    ),
    Ruling(
        "KP-2",
        "Which 6 is a crit?",
        "Only a 6 on the winner's own die. A 6 that loses or ties is no crit, "
        "and nor is a total of 6 made with bonuses.",
    ),
    Ruling(
        "KP-3",
        "The Black Knight's Rez lists a 3 in both bands. Which holds?",
        "A 3 gives 1 Health, so the bands are 1–3 and 4–6.",
        other="A 3 gives 2 Health, so the bands are 1–2 and 3–6.",
    ),
    Ruling(
        "KP-4",
        "How many dice come back, and to whom?",
        "A knight never refills past three. After each scene the storyteller gets one back for "
        "every player, and at a new act gets the whole pool back.",
    ),
    Ruling(
        "KP-5",
        "What if you have no dice left?",
        "You cannot start a roll. If somebody rolls against you, you count as 0 plus your bonuses.",
    ),
    Ruling(
        "KP-6",
        "How much damage does fire do?",
        "Fire costs a die and deals 1 damage, or 2 on a 6. A Dragon's breath works the same way.",
    ),
    Ruling(
        "KP-7",
        "Does Hydro Pump hurt?",
        "It deals no damage. A beaten target loses one die on top of the die it defended with.",
    ),
    Ruling(
        "KP-8",
        "What does the Pimp Knight's slap cost, and how long does it last?",
        "It takes one action and no die. The +1 is good for one roll, "
        "and a knight can hold only one slap at a time.",
    ),
    Ruling(
        "KP-9",
        "When does a Zombie get +2, and what is left of the old knight?",
        "The +2 counts on fight rolls when the Zombie is attacked. "
        "The whole class goes, its penalty included. The Fact stays.",
    ),
    Ruling(
        "KP-10",
        "What does Calling Bullshit on a crit undo?",
        "Only the extra point of damage. The hit itself still lands.",
    ),
    Ruling(
        "KP-11",
        "The text announces two uses for dice, then gives more. Which count?",
        "All of them: Bullshit calls, fights, Rezzes and the class skills that roll.",
    ),
    Ruling(
        "KP-12",
        "Is the one Bullshit call on a Rez shared by the table?",
        "No: each player gets one per game, and so does the storyteller. "
        "A blocked Rez still costs its die and its action.",
    ),
    Ruling(
        "KP-13",
        "How do you heal, what can a ghost do, and is defending an action?",
        "Only a Rez gives Health back. Ghosts vote for Loot but take no actions. "
        "Defending and Calling Bullshit each cost a die, but no action.",
    ),
    Ruling(
        "KP-14",
        "Do bonuses stack?",
        "Yes. Add every bonus and penalty that applies.",
    ),
    Ruling(
        "KP-15",
        "The text stops in mid-sentence. How does the game end?",
        "What the losers get is unknown. A tie for the most Loot goes to a die-off, "
        "and no die-off costs anybody a die.",
    ),
    Ruling(
        "KP-16",
        "Can you call Bullshit on the crit that kills you?",
        "Yes, if you have a die left and the plain hit would have left you alive.",
    ),
    Ruling(
        "KP-17",
        "Do bonuses count on a Rez or on fire?",
        "No. Nobody rolls against them, so read the bare die.",
    ),
    Ruling(
        "KP-18",
        "Does a Paladin's Rez cure a Zombie who has died again?",
        "No. That Rez keeps what a knight has, and a Zombie has no class left to keep.",
    ),
    Ruling(
        "KP-19",
        "What if the target of Hydro Pump does not defend?",
        "It rolls no die and counts as 0 plus its bonuses. On a tie it stays on its feet.",
    ),
)
