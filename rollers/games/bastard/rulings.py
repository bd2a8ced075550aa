"""Where the text is silent or reads two ways, and what we take it to mean."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "BA-1",
        "What if the first throw shows several 6s?",
        "Every 6 in the first throw adds a die and 1 Luck. A 6 on an added die is just a success.",
        other="Only one 6 adds a die and 1 Luck. Every other 6 is just a success.",
    ),
    Ruling(
        "BA-2",
        "Does a die that a set raises to 6 count as a rolled 6?",
        "A die raised to 6 is a success, but adds no die and no Luck.",
        other="In the first throw, a die raised to 6 earns what a rolled 6 earns.",
    ),
    Ruling(
        "BA-3",
        "Can a die added by a 6 be part of a double or triple?",
        "Each added die is read on its own, and joins no set.",
        other="Added dice join sets, though they never earn further dice or Luck.",
    ),
    Ruling(
        "BA-4",
        "Can raised dice form a new set?",
        "Sets are found once, among the faces as they landed, and 1s never rise. "
        "So 2, 2, 3 reads as three 3s and stops there.",
    ),
    Ruling(
        "BA-5",
        "Does a 1 on an added die cost a die?",
        "A 1 on an added die is only a miss, since that die never belonged to the pool.",
    ),
    Ruling(
        "BA-6",
        "How much Luck can I spend on one roll?",
        "Each point of Luck buys one success, with no limit, and Luck just won can be spent. "
        "Points go to your own 1s first and save those dice; a helper's 1s stay lost.",
    ),
    Ruling(
        "BA-7",
        "Who wins a tied contest?",
        "The acting player wins a tie, because the other side's count is the number needed.",
    ),
    Ruling(
        "BA-8",
        "How does a lost die come back?",
        "Owing buys a success and does not save a die. The text never says how lost dice "
        "return, so the sheet counts them, and you restore them by hand when the DM agrees.",
    ),
    Ruling(
        "BA-9",
        "How many dice may I roll?",
        "Roll any number up to the DM's cap, from that score's dice that are neither static nor "
        "lost. You may roll none and rely on help, Luck or owing.",
    ),
    Ruling(
        "BA-10",
        "What does missing by 2 or 3 mean?",
        "The text names only a miss by 1 and a miss by 4 or more. In between we show the number, "
        "and the DM judges it.",
    ),
    Ruling(
        "BA-11",
        "Where does the Bank start, and what does a point of it buy?",
        "The Bank starts at 0 and never goes lower. A point buys a die before the DM rolls, "
        "or works as a point of Luck afterwards. The DM is not specialised unless they say so.",
    ),
    Ruling(
        "BA-12",
        "How much Luck do I start with, and how much XP is at stake?",
        "The reckoning sets the party's summed Luck against the Bank, and says only who leads. "
        "The text gives no starting Luck, so it starts at 0 and you can edit it.",
    ),
    Ruling(
        "BA-13",
        "How are helpers' dice read?",
        "Each helper throws apart, with their own speciality and their own sets. "
        "The Luck from their 6s goes to the character they help.",
    ),
    Ruling(
        "BA-14",
        "Is “difficulty” the cap on dice or the successes needed?",
        "Static dice lower the successes needed, in contests too, and leave the cap on dice alone. "
        "The text calls both “difficulty”.",
    ),
    Ruling(
        "BA-15",
        "Where is the rest of the game?",
        "The text is the first of four planned posts. Combat, health, magic and most of "
        "character creation are not in it, and we invent none of them.",
    ),
    Ruling(
        "BA-16",
        "Which dice does a helper roll?",
        "A helper rolls dice of the score that the DM named, if they are neither static nor lost. "
        "The DM's cap does not bind helpers.",
    ),
    Ruling(
        "BA-17",
        "In what order does the Bank change during the DM's roll?",
        "Extra dice are paid for, 6s pay in, points are spent as Luck, and last each unsaved 1 "
        "takes a point. Dice owed against that roll come in after it is settled.",
    ),
    Ruling(
        "BA-18",
        "Do Luck and the Bank carry over after the reckoning?",
        "Luck and the Bank go back to 0 only if you choose to reset them after the reckoning. "
        "Lost dice stay lost.",
    ),
)
