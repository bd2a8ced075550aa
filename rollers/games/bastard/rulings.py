"""Where the text is silent or reads two ways, and what we take it to mean."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "BA-1",
        "What if the first throw shows several 6s?",
        "Every 6 in the first throw adds a die and 1 Luck. A 6 on an added die is just a success.",
        other="Only one 6 adds a die and 1 Luck. Every other 6 is just a success.",
        why="The text says that a 6 which follows the first earns nothing extra. It could mean a "
        "6 on the added die, or a second 6 in the same handful.",
        authors="A 6 that follows the first is only a success.",
    ),
    Ruling(
        "BA-2",
        "Does a die that a set raises to 6 count as a rolled 6?",
        "A die raised to 6 is a success, but adds no die and no Luck.",
        other="In the first throw, a die raised to 6 earns what a rolled 6 earns.",
        why="The text's examples raise dice only as far as 4, so it never shows a die raised to 6.",
    ),
    Ruling(
        "BA-3",
        "Can a die added by a 6 be part of a double or triple?",
        "Each added die is read on its own, and joins no set.",
        other="Added dice join sets, though they never earn further dice or Luck.",
        why="The text does not say whether sets are found before or after dice are added.",
    ),
    Ruling(
        "BA-4",
        "Can raised dice form a new set?",
        "Sets are found once, among the faces as they landed, and 1s never rise. "
        "So 2, 2, 3 reads as three 3s and stops there.",
        why="The text never raises a die twice, and never forbids it.",
        authors="1s are lost even when they match.",
    ),
    Ruling(
        "BA-5",
        "Does a 1 on an added die cost a die?",
        "A 1 on an added die is only a miss, since that die never belonged to the pool.",
        line="a 1 on the extra die costs you nothing, since that die was never yours.",
        why="The text lends the added die for one roll, and does not say what a 1 on it does.",
    ),
    Ruling(
        "BA-6",
        "How much Luck can I spend on one roll?",
        "Each point of Luck buys one success, with no limit, and Luck just won can be spent. "
        "Points go to your own 1s first and save those dice, even on a roll that has already "
        "succeeded. A helper's 1s stay lost.",
        line="you may spend Luck that you won on this very roll.",
        why="The text sets no limit on spending Luck, and does not say when new Luck arrives.",
        authors="A point turns a die into a success, and saves a 1.",
    ),
    Ruling(
        "BA-7",
        "Who wins a tied contest?",
        "The acting player wins a tie, because the other side's count is the number needed.",
        why="The text never mentions a tie. It makes the other side's count the number needed, so "
        "reaching that number is enough.",
        authors="The other side's successes are the number that you need.",
    ),
    Ruling(
        "BA-8",
        "How does a lost die come back?",
        "A lost die comes back when the DM says so: after a rest, say, or in return for a die in "
        "the Bank. Luck saves it only during that roll. Owing buys a success, and does not save a "
        "die.",
        why="The text says that you can make up for a lost die, but never says how.",
        authors="A 1 costs you the die until you can make up for it.",
    ),
    Ruling(
        "BA-9",
        "How many dice may I roll?",
        "Roll any number up to the DM's cap, from that score's dice that are neither static nor "
        "lost. You may roll none and rely on help, Luck or owing.",
        line="you may roll no dice at all, and rely on Luck, help or owing.",
        why="The text sets no smallest number of dice, and a pool can run empty.",
        authors="The DM sets the cap, and you choose how many to roll.",
    ),
    Ruling(
        "BA-10",
        "What does missing by 2 or 3 mean?",
        "The DM judges a miss by 2 or 3, and says what a fatal one costs.",
        why="The text describes only a miss by 1 and a miss by 4 or more, and has no rules for "
        "death.",
        authors="A miss by 1 is narrow, and by 4 or more fatal.",
    ),
    Ruling(
        "BA-11",
        "Where does the Bank start, and what does a point of it buy?",
        "The Bank starts at 0 and never goes lower. A point buys a die before the DM rolls, "
        "or works as a point of Luck afterwards. The DM is not specialised unless they say so.",
        line="the DM's 3s succeed only when the DM says that the foe is specialised.",
        why="The text gives no starting Bank and no price for an extra die, and does not say "
        "whether the DM has specialities.",
        authors="The Bank is spent like Luck, on successes, and also pays for extra dice.",
    ),
    Ruling(
        "BA-12",
        "How much Luck do I start with, and how much XP is at stake?",
        "Luck starts at 0. The reckoning sets the party's summed Luck against the Bank, and says "
        "only who leads. A tie brings nothing.",
        why="The text gives no starting Luck, and leaves the details of XP to a later post.",
        authors="XP rises if the group's Luck leads, and falls if the Bank does.",
    ),
    Ruling(
        "BA-13",
        "How are helpers' dice read?",
        "Each helper throws apart, with their own speciality, sets and added dice. "
        "The Luck from their 6s goes only to the character they help.",
        why="The text does not say whether helpers' dice mix with yours. It can also be read as "
        "giving the Luck from a helper's 6 to both of you.",
        authors="A helper risks their dice, and their 6 raises your Luck.",
    ),
    Ruling(
        "BA-14",
        "Is “difficulty” the cap on dice or the successes needed?",
        "Static dice lower the successes needed, in contests too, and leave the cap on dice alone.",
        why="The text shows static dice only in challenges. It uses the word “difficulty” both "
        "for the cap on dice and for the successes needed.",
        authors="In a challenge, static dice come off the successes needed.",
    ),
    Ruling(
        "BA-15",
        "Where is the rest of the game?",
        "We invent no rules for combat, health or magic. Play such moments as challenges and "
        "contests.",
        why="The text is the first of four planned posts, and leaves combat, health and magic to "
        "the others.",
    ),
    Ruling(
        "BA-16",
        "Which dice does a helper roll?",
        "A helper rolls dice of the score that the DM named, if they are neither static nor lost. "
        "The DM's cap does not bind helpers.",
        why="The text does not say which score a helper rolls.",
        authors="Helpers choose how many dice to roll.",
    ),
    Ruling(
        "BA-17",
        "In what order does the Bank change during the DM's roll?",
        "First the DM pays for extra dice. Then each 6 adds a point, and the DM may spend points "
        "on successes. Last, each 1 that was not made a success takes a point. Dice that a player "
        "owes against this roll come in after it is settled.",
        why="The text does not say in what order the Bank rises and falls during a roll, and it "
        "matters when the Bank is nearly empty.",
    ),
    Ruling(
        "BA-18",
        "Do Luck and the Bank carry over after the reckoning?",
        "Luck and the Bank go back to 0 only if you choose to reset them after the reckoning. "
        "Lost dice stay lost.",
        line="Luck and the Bank carry over to the next evening, unless you agree to reset them.",
        why="The text says that Luck varies between sessions, but not how.",
    ),
    Ruling(
        "BA-19",
        "How do I make a character?",
        "Choose the split of your 3 dice or roll for it, and take one speciality. A ready-made "
        "burglar also comes with a past, a body modification and a motive, which have no effect "
        "on the rules.",
        why="The designer had not decided whether you choose the split or roll for it, and does "
        "not say how many specialities you get.",
        authors="You start at level 0 with 3 dice, and at least one in each score.",
    ),
    Ruling(
        "BA-20",
        "What can an opposing player add to their roll?",
        "The opposing player rolls first and may spend Luck, but gets no help, owing or static "
        "dice.",
        why="The text gives help, owing and static dice to whoever must reach a number. The "
        "player who resists only sets that number.",
        authors="Another player can oppose you, and their successes set your number.",
    ),
    Ruling(
        "BA-21",
        "Do I roll against 0 successes?",
        "Against 0 you win without a throw, so you lose no die and gain no Luck.",
        why="The text skips the roll when static dice cover the successes needed. We skip it "
        "whenever none are needed.",
    ),
    Ruling(
        "BA-22",
        "Can a set raise a die above 6?",
        "Nothing reads above 6, so three 5s read as three 6s.",
        why="A big set could raise a die to 7, and the text gives that no meaning.",
    ),
    Ruling(
        "BA-23",
        "Can both sides of a contest throw at once?",
        "As a shortcut, you may pick your dice before you know the DM's number.",
        why="Throwing together saves a step, though you may risk more dice than you needed to.",
        authors="In the usual order, the DM's number comes first, and then you choose your dice.",
    ),
    Ruling(
        "BA-24",
        "When can I move static dice?",
        "Set static dice aside, or take them back, between rolls and before the DM calls the "
        "next challenge.",
        why="The text does not say when static dice are set aside, or for how long.",
    ),
    Ruling(
        "BA-25",
        "When is the one round of help over?",
        "Helpers may roll one after another, each of them once. The round is over as soon as you "
        "follow their help with Luck or owing.",
        why="The text does not say whether all helpers must roll at the same moment.",
        authors="Help comes one time, from any number of the party.",
    ),
    Ruling(
        "BA-26",
        "Which score gets the die from a new level?",
        "You put each new die in whichever score you like.",
        why="The text does not say who decides where a new die goes.",
        authors="You gain a die every second level, and a score can hold up to 7.",
    ),
)
