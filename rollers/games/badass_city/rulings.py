"""Our readings of what the scratch rules leave open."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "BC-1",
        "What do Consequences add to a roll?",
        "That chapter is three empty headings. Rattled, distracted and bleeding are plain labels "
        "with no number, and the roller has a free modifier for whatever your table agrees.",
    ),
    Ruling(
        "BC-2",
        "What score do goods and services need?",
        "The scores were never filled in, and two groups are empty. We list the goods in their "
        "printed order, and your table sets the scores.",
    ),
    Ruling(
        "BC-3",
        "What is on a sheet, and what can you call someone out for?",
        "Both lists are blank. A sheet holds what the creation steps give you. Any open Boast, "
        "Bargain, Threat or Rumor is grounds for a call-out.",
    ),
    Ruling(
        "BC-4",
        "How many Styles can you have?",
        "They may add up to +5 at most, with no more than five negative ones. Every Style that "
        "fits a roll counts.",
    ),
    Ruling("BC-5", "Can one item give both a Style and an object bonus?", "Yes, both count."),
    Ruling(
        "BC-6",
        "Is there a cap on objects, and does a 1 always fail?",
        "No to both. Use any number of objects. Only the total decides a Move.",
    ),
    Ruling(
        "BC-7",
        "How is precedence compared?",
        "By bare faces, among the Moves that succeeded. On a tie, compare the next face down. "
        "If all four tie, roll off: a d10 each, until one is higher.",
    ),
    Ruling("BC-8", "Can you abort twice?", "No. You abort once, and roll four fresh dice at −1."),
    Ruling("BC-9", "When do you “have” audience support?", "When your support is 1 or more."),
    Ruling(
        "BC-10",
        "Which harm is halved after a scene?",
        "Only the harm taken in that scene.",
        other="Your whole total, after any scene in which you took harm.",
    ),
    Ruling(
        "BC-11",
        "Which row of the harm chart applies?",
        "Only the row for the victim’s new total, not the rows above it.",
    ),
    Ruling(
        "BC-12",
        "How do you Bargain for your life?",
        "The text mentions doing so after a deadly wound but gives no rule. Your table decides.",
    ),
    Ruling(
        "BC-13",
        "Can you stake more than your score, or win a Deathmatch against a negative one?",
        "Yes. Scores go below zero, and a dead badass’s debt passes to the winner. The tracker "
        "shows the new scores before it applies them.",
    ),
    Ruling(
        "BC-14",
        "What happens when you Save Face against a taunt?",
        "If you fail, you look a fool and also pick one of the Move’s costs. If you succeed, the "
        "Boast, Threat or Rumor stays open.",
    ),
    Ruling(
        "BC-15",
        "Do several payouts add up?",
        "Yes: the number on a Boast, Threat or Rumor, the same number for a call-out, and the "
        "point for making a fool of someone.",
    ),
    Ruling(
        "BC-16",
        "Dr. Slayer has a Style for “Stand My Ground”. Which Move is that?",
        "Stand Your Ground.",
    ),
    Ruling(
        "BC-17",
        "Can Neutral territory be on a Location Die twice?",
        "Yes, and that uses up your one repeat.",
    ),
    Ruling(
        "BC-18",
        "When does a scene, a day or the game end?",
        "The text never says. Your table decides, and ends scenes and days by hand.",
    ),
    Ruling("BC-19", "How much support does a failed Move lose or hand over?", "One step."),
    Ruling(
        "BC-20",
        "How do several effects of one Move combine?",
        "They happen in the order that you pick them, so support just won counts for a later "
        "effect. Each is taken once, at a target of its own. One Move gives each victim one Harm "
        "Level at most.",
    ),
    Ruling(
        "BC-21",
        "What if you choose to look a fool as the cost of a failed Move?",
        "You lose 1 support and cannot Save Face. It was your own doing, so nobody scores.",
    ),
    Ruling(
        "BC-22",
        "What happens to support in a scene with no audience?",
        "It is frozen: nobody counts as having it, and it does not rise, fall or fade.",
    ),
    Ruling(
        "BC-23",
        "What if you make good with no support, or disprove a Rumor before any taunt?",
        "The entry is discarded either way. It pays its number only if you have support.",
    ),
    Ruling(
        "BC-24",
        "When do effects with no stated length end?",
        "Cuts and bleeding go when your Harm reaches 0. Plastic surgery mends disfigurement. The "
        "rest stay until a Move, a treatment or your table clears them.",
    ),
    Ruling(
        "BC-25",
        "Does a new day end the scene?",
        "Yes, if one is open. Once a scene has ended, the next opens with the first Move, harm, "
        "big talk, challenge or reaction from the audience.",
    ),
)
