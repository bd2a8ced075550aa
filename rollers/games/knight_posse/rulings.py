"""Our readings, where the text is silent or says two things."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "KP-1",
        "What happens on a tie?",
        "In a fight nobody is hurt, and both dice are still spent. "
        "A tied Bullshit call is rolled again at no cost.",
        why="The text says how to settle a tie in the Loot vote, but not in a fight or a Bullshit "
        "call.",
        authors="A rolled die is spent, whatever comes of it.",
    ),
    Ruling(
        "KP-2",
        "Which 6 is a crit?",
        "Only a 6 on the winner's own die. A 6 that loses or ties is no crit, "
        "and nor is a total of 6 made with bonuses.",
        line="a 6 that loses or ties is no crit.",
        why="The text does not say whether a 6 must win to be a crit. A crit costs an extra point "
        "of Health, which suggests that a first point was lost.",
    ),
    Ruling(
        "KP-3",
        "What does a 3 give on the Black Knight's Rez?",
        "A 3 gives 1 Health. So 1 to 3 gives 1 Health, and 4 to 6 gives 2.",
        other="A 3 gives 2 Health. So 1 or 2 gives 1 Health, and 3 to 6 gives 2.",
        why="The text lists a 3 under both of the Black Knight's results. We split the die "
        "evenly, as the Paladin's Rez does.",
    ),
    Ruling(
        "KP-4",
        "How many dice come back, and to whom?",
        "A knight never refills past three. After each scene the storyteller gets one back for "
        "every player, and at a new act gets the whole pool back.",
        why="The text gives dice back only to the players, and does not say whether they can hold "
        "more than three.",
    ),
    Ruling(
        "KP-5",
        "What if you have no dice left?",
        "You cannot start a roll. If somebody rolls against you, you count as 0 plus your bonuses.",
        why="A knight can run out of dice, and the text does not say what happens then.",
    ),
    Ruling(
        "KP-6",
        "How much damage does fire do?",
        "Fire costs a die and deals 1 damage, or 2 on a 6. A Dragon's breath works the same way.",
        why="The text does not say how much damage fire does, so we use the damage of a fight.",
        authors="Fire takes a die, and a Dragon breathes it as a Red Knight does.",
    ),
    Ruling(
        "KP-7",
        "Does Hydro Pump hurt?",
        "Hydro Pump deals no damage. A beaten target loses one die, on top of the die that it "
        "defended with.",
        why="The text mentions no damage for Hydro Pump. A rolled die is lost anyway, so the hose "
        "must cost another.",
        authors="A beaten target loses a die.",
    ),
    Ruling(
        "KP-8",
        "What does the Pimp Knight's slap cost, and how long does it last?",
        "The slap takes one action and no die, and you cannot slap yourself. Its +1 is good for "
        "one roll, and nobody can hold two slaps at once.",
        why="The slap is the only skill with no roll. The text gives it no cost, and does not say "
        "how long it lasts.",
        authors="The slap gives +1 to whatever its target likes.",
    ),
    Ruling(
        "KP-9",
        "When does a Zombie get +2, and what is left of the old knight?",
        "The +2 counts on fight rolls when the Zombie is attacked. The whole class goes, its "
        "penalty included. The Fact stays, and new Loot can be won.",
        why="The game has no separate roll to avoid damage, so we put the +2 on the fight. The "
        "text does not mention a Zombie's penalty or Fact.",
        authors="A Zombie gets the +2, and loses the class's bonus and skill.",
    ),
    Ruling(
        "KP-10",
        "What does Calling Bullshit on a crit undo?",
        "A winning call cancels only the crit's extra point of damage. The hit itself still lands.",
        why="The winner of a call says what happens. Only the crit was called, so we let them "
        "undo only the crit.",
    ),
    Ruling(
        "KP-11",
        "What can a die be spent on?",
        "A die can be spent on a Bullshit call, a fight, a Rez, Fire-spitty or Hydro Pump.",
        why="The text says that there are two ways to use a die, and then lists three. Two more "
        "skills also take a roll.",
        authors="All five uses are in the text, though it says that there are only two.",
    ),
    Ruling(
        "KP-12",
        "Who can block a Rez, and what does that do?",
        "Each player gets one call on a Rez per game, and so does the storyteller. "
        "A blocked Rez leaves the knight dead, and still costs its die and its action.",
        why="The text's limit names only players, and it leaves the result of a call to the "
        "winner.",
        authors="Each player may call a Rez once in a game. A Rez is an action, and a rolled die "
        "is spent.",
    ),
    Ruling(
        "KP-13",
        "Does it take an action to defend, or to Call Bullshit?",
        "Defending and Calling Bullshit each cost a die, but no action.",
        why="The text never says whether a defence or a Bullshit call counts as one of your three "
        "actions.",
        authors="Defending and calling each cost a die.",
    ),
    Ruling(
        "KP-14",
        "Do bonuses stack?",
        "Yes. Add every bonus and penalty that applies.",
        why="The text tells you to add whichever bonuses are relevant, and names no limit.",
        authors="You add the bonuses that apply.",
    ),
    Ruling(
        "KP-15",
        "What if knights tie for the most Loot?",
        "Knights who tie for the most Loot settle it with a die-off. No die-off costs anybody a "
        "die.",
        why="The text does not cover a tie for the most Loot, so we borrow its die-off from the "
        "vote. It names no cost for a die-off.",
    ),
    Ruling(
        "KP-16",
        "Can you call Bullshit on the crit that kills you?",
        "You can call the crit that kills you, if you have a die left and an ordinary hit would "
        "have left you alive.",
        why="The text does not say whether a knight who is killed by a crit can still call it. We "
        "allow it, because the call decides whether they died at all.",
    ),
    Ruling(
        "KP-17",
        "Do bonuses count on a Rez or on fire?",
        "Bonuses do not count on a Rez or on fire. Nobody rolls against you, so read the bare die.",
        why="The text adds bonuses only where two sides roll, and its results for a Rez stop at 6.",
    ),
    Ruling(
        "KP-18",
        "Does a Paladin's Rez cure a Zombie who has died again?",
        "A Zombie stays a Zombie. A Paladin's Rez lets a knight keep their class, and a Zombie "
        "has no class left to keep.",
        why="The text does not say what happens to a Zombie who dies a second time.",
    ),
    Ruling(
        "KP-19",
        "How is Hydro Pump rolled, and what if its target does not defend?",
        "Both sides add their bonuses, as in a fight. A target that does not defend rolls no die, "
        "and counts as 0 plus its bonuses. On a tie it stays on its feet.",
        why="The text lets a target defend against Hydro Pump, but does not say how, or what "
        "happens to one who does not.",
        authors="The Blue Knight rolls a die, and the target may defend.",
    ),
    Ruling(
        "KP-20",
        "Does a deed work if nobody opposes it?",
        "A deed simply happens, unless it is a fight, it is a skill that takes a die, or somebody "
        "Calls Bullshit on it.",
        why="The text has no roll against a difficulty, and no other way to fail.",
    ),
    Ruling(
        "KP-21",
        "What carries over to a new Story?",
        "Only your name, class and Fact carry over to a new Story. Ghosts and Zombies live again. "
        "Everybody starts with full Health and dice and no Loot, and may call a Rez once more.",
        line="in a new Story, only your name, class and Fact carry over.",
        why="The text covers only one Story. If knights kept their Loot, it would decide the next "
        "Story before it began.",
    ),
    Ruling(
        "KP-22",
        "How often can a creature attack?",
        "A creature attacks whenever the storyteller likes, for one of the storyteller's dice "
        "each time.",
        why="The limit of three actions is given only for knights.",
    ),
    Ruling(
        "KP-23",
        "How does a die-off go?",
        "Everybody in the tie rolls one die with no bonus. The highest wins, "
        "and any who share it roll again.",
        why="The text calls for a die-off, but does not explain how one goes.",
    ),
    Ruling(
        "KP-24",
        "Can the storyteller be called, or call a crit?",
        "A knight can Call Bullshit on what a creature does, and the storyteller rolls for the "
        "creature. The storyteller can also call a knight's crit.",
        why="The text describes calls only on knights' actions, and lets only players call a crit.",
        authors="Players can call any crit, a creature's included.",
    ),
    Ruling(
        "KP-25",
        "Does using a class's skill take an action?",
        "Yes. Every skill takes one of your three actions for the scene.",
        why="The text calls a Rez an action, and is silent on the other skills. They are concrete "
        "deeds too, so we count them alike.",
        authors="A Rez is an action.",
    ),
    Ruling(
        "KP-26",
        "What if a second player Calls Bullshit on the same deed?",
        "The first to shout makes the call, and anybody else keeps their die. The result is "
        "final, so the same deed cannot be called again.",
        why="The text does not say who gets the call when several want it, or whether another may "
        "follow.",
        authors="One player makes the call, and its winner says what happens.",
    ),
    Ruling(
        "KP-27",
        "What can a ghost do?",
        "A ghost votes for Loot, but takes no actions.",
        why="The text says only that a ghost tags along.",
        authors="Everybody votes for Loot.",
    ),
    Ruling(
        "KP-28",
        "How do you heal?",
        "Only a Rez gives Health back. Wounds stay from one scene or act to the next.",
        why="The text gives dice back between scenes and acts, but never Health.",
    ),
)
