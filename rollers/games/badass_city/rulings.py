"""Our readings of what the scratch rules leave open."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "BC-1",
        "What do Consequences add to a roll?",
        "Your table agrees which states count, such as rattled or bleeding, and for how much.",
        why="That chapter is three empty headings.",
    ),
    Ruling(
        "BC-2",
        "What score do goods and services need?",
        "Your table sets the scores.",
        line="your table sets the scores",
        why="The goods are listed without them, and two groups are empty.",
    ),
    Ruling(
        "BC-3",
        "What is on a sheet, and what can you call someone out for?",
        "A sheet holds what creation gives you. You can call someone out over their open Boast, "
        "Threat or Bargain, or a Rumor that they spread about you.",
        why="Both lists are blank.",
        authors="The grounds are something that they did, and involve one of those four.",
    ),
    Ruling(
        "BC-4",
        "How many Styles can you have?",
        "The limit of +5 is on their sum, so ten good Styles and five bad ones is the most.",
        line="ten good Styles and five bad ones is the most",
        why="No rate is given for buying good Styles with bad.",
        authors="The limits of +5 and −5.",
    ),
    Ruling(
        "BC-5",
        "Can one item give both a Style and an object bonus?",
        "Yes, both count.",
        line="an item can count as both a Style and an object",
        why="The examples have Styles for their own swag, and nothing forbids it.",
        authors="Styles and objects both add to a roll.",
    ),
    Ruling(
        "BC-6",
        "Is there a cap on objects, and does a 1 always fail?",
        "No to both. Only the total decides a Move.",
        line="objects have no cap, and a 1 can succeed",
        why="Neither limit is mentioned.",
        authors="Each object gives +1, and a total of 4 succeeds.",
    ),
    Ruling(
        "BC-7",
        "How is precedence compared?",
        "By bare faces, among the Moves that succeeded. On a tie, compare the next face down. "
        "If all four tie, roll off: a d10 each, until one is higher.",
        line="a tie goes to the next face down",
        why="Ties, bonuses and failed Moves are not covered.",
        authors="The highest face on any die wins.",
    ),
    Ruling(
        "BC-8",
        "Can you abort twice?",
        "No. You abort once, and roll four fresh dice at −1.",
        line="you can abort only once",
        why="With no limit, two badasses could go on all night.",
        authors="The reroll at −1.",
    ),
    Ruling(
        "BC-9",
        "When do you “have” audience support?",
        "When your support is 1 or more.",
        why="Support can be 0 or negative, and “having” it is never defined.",
    ),
    Ruling(
        "BC-10",
        "Which harm is halved after a scene?",
        "Only the harm taken in that scene.",
        other="Your whole total, after any scene in which you took harm.",
        why="“The Harm Levels you suffered” could mean either.",
    ),
    Ruling(
        "BC-11",
        "Which row of the harm chart applies?",
        "Only the row for the victim’s new total, not the rows above it.",
        line="the harmer cannot pick from a milder row",
        why="Rows repeat some milder effects and drop others.",
        authors="The total decides which effects the harmer may pick.",
    ),
    Ruling(
        "BC-12",
        "How do you Bargain for your life?",
        "Your table decides.",
        why="It is mentioned once, as something that a Deathmatch denies you.",
    ),
    Ruling(
        "BC-13",
        "Can you stake more than your score, or win a Deathmatch against a negative one?",
        "Yes, and a dead badass’s debt passes to the winner.",
        line="you may stake more than you have",
        why="Scores can go below zero, and stakes are given no limit.",
    ),
    Ruling(
        "BC-14",
        "What happens when you Save Face against a taunt?",
        "If you fail, you look a fool and also pick one of the Move’s costs. If you succeed, the "
        "Boast, Threat or Rumor stays open.",
        why="The roll is called for, but its outcome is not spelled out.",
        authors="An unanswered taunt makes a fool of you, and every failed Move has a cost.",
    ),
    Ruling(
        "BC-15",
        "Do several payouts add up?",
        "Yes: the number on a Boast, Threat or Rumor, the same number for a call-out, and the "
        "point for making a fool of someone.",
        line="the point for making a fool comes on top",
        why="Each has a rule of its own, and none shuts out another.",
        authors="A call-out pays on top of anything else.",
    ),
    Ruling(
        "BC-16",
        "Dr. Slayer has a Style for “Stand My Ground”. Which Move is that?",
        "Stand Your Ground.",
        why="The Style is written in the first person.",
    ),
    Ruling(
        "BC-17",
        "Can Neutral territory be on a Location Die twice?",
        "Yes, and that uses up your one repeat.",
        why="One entry may repeat, and none is ruled out.",
    ),
    Ruling(
        "BC-18",
        "When does a scene, a day or the game end?",
        "When your table says so.",
        why="No ending is given for any of them.",
    ),
    Ruling(
        "BC-19",
        "How much support does a failed Move lose or hand over?",
        "One step.",
        line="a blown Move loses or hands over 1 support",
        why="No amount is given, and support is won a step at a time.",
    ),
    Ruling(
        "BC-20",
        "How do several effects of one Move combine?",
        "They happen in the order that you pick them, so support just won counts for a later "
        "effect. Each is taken once, at a target of its own. One Move gives each victim one Harm "
        "Level at most.",
        line="each effect works once, in the order that you pick",
        why="Any combination is allowed, with no word on order or repeats.",
    ),
    Ruling(
        "BC-21",
        "What if you choose to look a fool as the cost of a failed Move?",
        "You lose 1 support and cannot Save Face. It was your own doing, so nobody scores.",
        line="pick this as a cost, and you cannot Save Face, but nobody scores",
        why="The rules for fools assume that someone else did it to you.",
    ),
    Ruling(
        "BC-22",
        "What happens to support in a scene with no audience?",
        "It is frozen: nobody counts as having it, and it does not rise, fall or fade.",
        line="your support waits, unchanged, for the next crowd",
        why="The audience’s rules stop, with no word on support already won.",
    ),
    Ruling(
        "BC-23",
        "What if you make good with no support, or disprove a Rumor before any taunt?",
        "The entry is discarded either way. It pays its number only if you have support.",
        why="Making good without a taunt is covered only for a Boast or Threat, with support.",
        authors="No support, no points. After a taunt, making good always discards the entry.",
    ),
    Ruling(
        "BC-24",
        "When do effects with no stated length end?",
        "Cuts and bleeding go when your Harm reaches 0. Plastic surgery mends disfigurement. The "
        "rest stay until a Move, a treatment or your table clears them.",
        line="cuts and bleeding stop at 0 Harm",
        why="Only impairment and pain are given a length.",
    ),
    Ruling(
        "BC-25",
        "Does a new day end the scene?",
        "Yes, if one is open. Once a scene has ended, the next opens with the first Move, harm, "
        "big talk, challenge or reaction from the audience.",
        why="Days and scenes are never related to each other.",
    ),
    Ruling(
        "BC-26",
        "Are Harm, support and Boasts secret?",
        "No. Harm, wounds and other conditions, support, Boasts, Threats, Rumors and Bargains are "
        "all public.",
        why="The list of what goes on a sheet is blank. Others need these to pick your wound, "
        "taunt you or call you out.",
        authors="A sheet is secret, except for its Handle, Occupation and Score.",
    ),
    Ruling(
        "BC-27",
        "What is a free Move?",
        "An opponent makes one Move at once, and you cannot answer it. They still roll.",
        why="It is never defined. We copy the Move that you earn by waiting.",
    ),
    Ruling(
        "BC-28",
        "Who scores when someone backs down from a challenge?",
        "Nobody gets the point that they lose. But if they look a fool, the other side made them "
        "one, and gains 1 point with support.",
        line="nobody gets that point, but a rival with support gains 1 if you look a fool",
        why="The fool is named, but not who made them one.",
    ),
    Ruling(
        "BC-29",
        "Which block stops which effect?",
        "Any whose words fit. Suck It Up blocks force, so it stops a thing being seized, but not "
        "stolen by stealth.",
        line="these pairings are ours, and a Move’s own list has the last word",
        why="Effects and blocks are listed Move by Move, and never paired.",
        authors="What each Move blocks, such as force for Suck It Up.",
    ),
    Ruling(
        "BC-30",
        "Does a taunt, or the answer to one, use a turn?",
        "No. A taunt takes no Move, and any Move that answers it is made out of turn.",
        why="Taunts and turns are never related to each other.",
        authors="A taunt must be answered at once, and a turn ends with a Move or a pass.",
    ),
    Ruling(
        "BC-31",
        "Can you still block once you hear that you are hit?",
        "Yes, unless you chose to wait, have already rolled against that Move, or gave it away as "
        "a free Move. Your block counts as made at the same moment.",
        why="Nothing says how long you have to name a Move of your own.",
        authors="Those who act together name their Moves before they roll. A block comes first.",
    ),
)
