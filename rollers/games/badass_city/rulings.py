"""Our readings of what the scratch rules leave open."""

from rollers.model import Ruling

RULINGS = (
    Ruling(
        "BC-1",
        "What do Consequences add to a roll?",
        "Your table agrees which states count, such as rattled or bleeding, and for how much.",
        why="The author’s chapter on Consequences is three headings, with nothing under them.",
    ),
    Ruling(
        "BC-2",
        "What score do goods and services need?",
        "Your table sets the Score that each of the goods and services needs.",
        why="The author lists the goods without their Scores, and leaves two of the groups empty.",
    ),
    Ruling(
        "BC-3",
        "What can you call someone out for?",
        "You can call someone out over their open Boast, Threat or Bargain, or a Rumor that they "
        "spread about you.",
        why="The author began a list of the reasons to call someone out, and left it blank.",
        authors="You call someone out for something that they did, and it involves a Boast, "
        "Threat, Bargain or Rumor.",
    ),
    Ruling(
        "BC-4",
        "How many Styles can you have?",
        "Each bad Style pays for one more good Style, so the most that you can have is ten good "
        "Styles and five bad ones.",
        why="The text lets bad Styles buy good ones, but gives no rate. Its example badasses "
        "trade one for one.",
        authors="Your Styles may total +5, and you may take up to −5 in bad ones.",
    ),
    Ruling(
        "BC-5",
        "Can one item give both a Style and an object bonus?",
        "One item can give you both a Style’s bonus and an object’s bonus on the same roll.",
        why="The author’s example badasses have Styles for their own swag, and nothing forbids "
        "counting both bonuses.",
        authors="Styles and objects both add to a roll.",
    ),
    Ruling(
        "BC-6",
        "Is there a cap on objects, and does a 1 always fail?",
        "You may use any number of objects, and a 1 can succeed. Only the total decides a Move.",
        why="The text sets no limit on objects, and never says that a 1 must fail.",
        authors="Each object gives +1, and a total of 4 succeeds.",
    ),
    Ruling(
        "BC-7",
        "How is precedence compared?",
        "Compare the bare faces of those whose Moves succeeded. On a tie, compare the next "
        "highest face. If all four faces tie, roll off: each of you rolls a d10 until one is "
        "higher.",
        line="if your highest faces tie, compare your next highest, and so on down.",
        why="The text does not say how ties, bonuses or failed Moves affect precedence.",
        authors="The highest face on any die wins.",
    ),
    Ruling(
        "BC-8",
        "Can you abort twice?",
        "You can abort only once. Roll four fresh dice, at −1.",
        line="you can abort only once, so the second roll stands.",
        why="The text sets no limit on aborting, and two badasses could keep it up all night.",
        authors="You may abort a successful Move, and roll again at −1.",
    ),
    Ruling(
        "BC-9",
        "When do you “have” audience support?",
        "You have support when yours is 1 or more.",
        why="Support can be 0 or negative, and the text never says how much counts as “having” it.",
    ),
    Ruling(
        "BC-10",
        "Which harm is halved after a scene?",
        "Halve only the Harm that you took in that scene.",
        other="Halve your whole total, after any scene in which you took harm.",
        why="The text halves the Harm that you “suffered”, which could mean this scene’s Harm or "
        "all of it.",
    ),
    Ruling(
        "BC-11",
        "Which row of the harm chart applies?",
        "The harmer picks from the row for the victim’s new total, and not from a milder row.",
        line="the harmer must pick from that row, and not from a milder one.",
        why="The chart’s rows repeat some milder effects and drop others, so each row seems meant "
        "to stand alone.",
        authors="The total decides which effects the harmer may pick.",
    ),
    Ruling(
        "BC-12",
        "How do you Bargain for your life?",
        "Your table decides whom you Bargain with, and what your life costs.",
        why="The text mentions Bargaining for your life only once, as something that a Deathmatch "
        "denies you.",
    ),
    Ruling(
        "BC-13",
        "Can you stake more than your score, or win a Deathmatch against a negative one?",
        "You may stake more points than you have. If you win a Deathmatch against a negative "
        "Score, you inherit the debt.",
        line="you may stake more points than you have.",
        why="A Score can go below 0, and the text puts no limit on stakes.",
    ),
    Ruling(
        "BC-14",
        "What happens when you Save Face against a taunt?",
        "If you fail, you look a fool and also pick one of the Move’s costs. If you succeed, the "
        "Boast, Threat or Rumor stays open.",
        why="The text lets you Save Face against a taunt, but does not spell out what follows the "
        "roll.",
        authors="An unanswered taunt makes a fool of you, and every failed Move has a cost.",
    ),
    Ruling(
        "BC-15",
        "Do several payouts add up?",
        "Payouts add up. Say that a rival calls you out over your Boast of 4, and you fulfill it "
        "in the challenge, with support. The Boast pays you its 4, as well as any stakes that you "
        "win. If you make a fool of someone along the way, you gain the point for that too.",
        line="the 1 point for making a fool of someone is gained as well as any other points.",
        why="Each way of winning points has a rule of its own, and none of them shuts out another.",
    ),
    Ruling(
        "BC-16",
        "Dr. Slayer has a Style for “Stand My Ground”. Which Move is that?",
        "The Style is for the Move called Stand Your Ground.",
        why="The Style is written in the first person.",
    ),
    Ruling(
        "BC-17",
        "Can Neutral territory be on a Location Die twice?",
        "Neutral territory can be listed twice, and that uses up your one repeat.",
        why="One entry may repeat, and none is ruled out.",
    ),
    Ruling(
        "BC-18",
        "When does a scene, a day or the game end?",
        "A scene, a day or the game ends when your table says so.",
        why="The text never says when a scene, a day or the game is over.",
    ),
    Ruling(
        "BC-19",
        "How much support does a failed Move lose or hand over?",
        "A blown Move loses or hands over 1 support.",
        why="The text does not say how much support a blown Move costs. Support is won 1 at a "
        "time, so we take it away alike.",
    ),
    Ruling(
        "BC-20",
        "How do several effects of one Move combine?",
        "They happen in the order that you pick them, so support just won counts for a later "
        "effect. Each effect is taken once. You may aim them all at one target, or at different "
        "ones. One Move gives each victim one Harm Level at most.",
        why="The text allows any combination of effects, but does not say in what order they "
        "happen, or whether one can be repeated.",
    ),
    Ruling(
        "BC-21",
        "What if you choose to look a fool as the cost of a failed Move?",
        "You lose 1 support and cannot Save Face. It was your own doing, so nobody scores.",
        why="The text’s rules for looking a fool assume that somebody else did it to you.",
    ),
    Ruling(
        "BC-22",
        "What happens to support in a scene with no audience?",
        "It is frozen: nobody counts as having it, and it does not rise, fall or fade.",
        line="your support waits, unchanged, for the next scene that has a crowd.",
        why="The text suspends the audience’s rules, but does not say what becomes of support "
        "that you have already won.",
    ),
    Ruling(
        "BC-23",
        "What if you make good with no support, or disprove a Rumor before any taunt?",
        "Cross off the Boast, Threat or Rumor either way. It pays its number only if you have "
        "support.",
        why="The text does not say what happens if you make good with no support, or disprove a "
        "Rumor before anyone taunts you.",
        authors="You gain no points without support. Making good after a taunt always ends the "
        "matter.",
    ),
    Ruling(
        "BC-24",
        "When do effects with no stated length end?",
        "Cuts and bleeding go when your Harm reaches 0. Plastic surgery mends disfigurement. The "
        "rest stay until a Move, a treatment or your table clears them.",
        why="The text says how long impairment and pain last, but not the chart’s other effects.",
    ),
    Ruling(
        "BC-25",
        "Does a new day end the scene?",
        "A new day ends any scene that is still open. The next scene opens with the first Move, "
        "harm, big talk, challenge or reaction from the audience.",
        why="The text has both days and scenes, and never says how they fit together.",
    ),
    Ruling(
        "BC-26",
        "Are Harm, support and Boasts secret?",
        "No. Harm, wounds and other conditions, support, Boasts, Threats, Rumors and Bargains are "
        "all public.",
        why="The author’s list of what goes on the secret sheet is blank. Your rivals need to "
        "know these things to pick your wound, taunt you or call you out.",
        authors="A sheet is secret, except for its Handle, Occupation and Score.",
    ),
    Ruling(
        "BC-27",
        "What is a free Move?",
        "An opponent makes one Move at once, and you cannot answer it. They still roll.",
        why="The text never says what a free Move is, so we copy the Move that you earn by "
        "waiting.",
    ),
    Ruling(
        "BC-28",
        "Who scores when someone backs down from a challenge?",
        "Nobody gets the point that they lose. But if they look a fool, the other side made them "
        "one, and gains 1 point with support.",
        line="the point that you lose goes to nobody. If you also look a fool, the other side "
        "made you one, and so earns the usual 1 point if they have support.",
        why="The text says that you look a fool for backing down, but not who made you one.",
    ),
    Ruling(
        "BC-29",
        "Which block stops which effect?",
        "A block stops any effect that its words fit. Suck It Up blocks force, so it stops a "
        "thing from being seized, but not from being stolen by stealth.",
        line="the pairings in this table are ours, and a Move’s own list has the last word.",
        why="The text lists effects and blocks Move by Move, and never says which block answers "
        "which effect.",
        authors="Each Move says what it blocks. Suck It Up, for one, blocks force.",
    ),
    Ruling(
        "BC-30",
        "Does a taunt, or the answer to one, use a turn?",
        "A taunt takes no Move, and any Move that answers it is made out of turn.",
        why="The text never says how a taunt fits into the order of turns.",
        authors="A taunt must be answered at once, and a turn ends with a Move or a pass.",
    ),
    Ruling(
        "BC-31",
        "Can you still block once you hear that you are hit?",
        "Yes, unless you chose to wait, have already rolled against that Move, or gave it away as "
        "a free Move. Your block counts as made at the same moment.",
        why="The text does not say how long you have to name a Move of your own when someone "
        "attacks you.",
        authors="Those who act together name their Moves before they roll. A block comes first.",
    ),
    Ruling(
        "BC-32",
        "Who picks the effect when nobody harmed you?",
        "When you take harm as the cost of a blown Move, the opponent that you were up against "
        "picks the effect. If you had no opponent, the other players agree on one.",
        why="The text lets the harmer pick the effect, but several Moves can cost you harm that "
        "nobody dealt.",
    ),
    Ruling(
        "BC-33",
        "When is someone at your mercy?",
        "Someone is at your mercy when they can neither fight back nor get away, because they are "
        "tied up, say, or out of commission. They may still block with any Move that their "
        "position allows.",
        why="The text never says when someone is at your mercy, so we take the words in their "
        "everyday sense.",
        authors="Only Take It Too Far can harm someone who is at your mercy.",
    ),
    Ruling(
        "BC-34",
        "When is someone beaten into submission?",
        "Someone is beaten into submission when your beating makes them give up the fight, or "
        "puts them out of commission.",
        why="The text pays a point for beating someone into submission, but never says when that "
        "has happened.",
        authors="With support, it earns you 1 Badass Point.",
    ),
    Ruling(
        "BC-35",
        "What does being out of commission mean?",
        "You are down, and the only Move that you can make is Don’t Give a Fuck. You get back up "
        "when you pull that off and choose to carry on, when a doctor heals any of your Harm, or "
        "when your table says so.",
        why="The harm chart can put you out of commission, but the text never says what that does.",
        authors="It can happen from 4 Harm, and Don’t Give a Fuck lets you endure it.",
    ),
)
