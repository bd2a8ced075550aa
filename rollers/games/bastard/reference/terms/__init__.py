"""The words of the rules, and what else players call them."""

from rollers.reference import term

RULES = (
    term(
        "challenge",
        "Challenge",
        "The DM names a score, a cap on dice and the successes needed. Roll as many of your own "
        "dice from that score as you dare: no more than you have, and no more than the cap.",
        "rolling#challenge",
        "check, skill check, ability check, test, saving throw, task roll, how do I roll, core "
        "mechanic, dice pool",
    ),
    term(
        "success",
        "Success",
        "A die that reads 4, 5 or 6, or a 3 if you are specialised. A 2 does nothing, and you "
        "keep the die.",
        "rolling#faces",
        "hit, faces, reading the dice, what counts as a success, what do I need to roll, rolled "
        "a 2, rolled a 4, rolled a 5, target number",
    ),
    term(
        "lost-die",
        "Lost die",
        "A rolled 1 takes that die out of your pool, unless you spend Luck on it. "
        "{{BA-8: It comes back when the DM says so}}.",
        "rolling#ones",
        "rolled a 1, ones, 1s, natural 1, nat 1, snake eyes, botch, fumble, discard, lose a "
        "die, get dice back, recover dice, regain, refresh, rest",
        spellings="lost die, lost dice",
    ),
    term(
        "added-die",
        "Added die",
        "A rolled 6 succeeds, adds one die to the roll and gives 1 Luck. A 6 on the added die is "
        "only a success. If the first throw has several 6s, {{BA-1: each earns a die and Luck // "
        "only one earns a die and Luck}}.",
        "rolling#sixes",
        "rolled a 6, sixes, 6s, exploding dice, explode, chain, ace, bonus die, extra die, "
        "crit, critical, natural 6, nat 6, gain Luck",
        spellings="added die, added dice",
    ),
    term(
        "sets",
        "Doubles and triples",
        "Matching dice read higher: +1 for a double, +2 for a triple, and so on. 1s never rise.",
        "rolling#sets",
        "pair, set, matching dice, same number, two of a kind, three of a kind, four of a kind, "
        "dubs, trips, quadruple, raised die",
        spellings="Doubles",
    ),
    term(
        "rescue",
        "Falling short",
        "A roll with too few successes has not failed yet. You may get one round of help, Owe a "
        "Die, spend Luck, or do all three.",
        "rolling#short",
        "not enough successes, rescue, save a roll, push, reroll, second chance, try again, "
        "what if I miss",
    ),
    term(
        "help",
        "Help",
        "Once for each roll, any allies roll their own dice, {{BA-16: from the same score}}, and "
        "add their successes to yours. "
        "Their 1s cost them dice, and their 6s give you Luck.",
        "rolling#help",
        "support, assist, assistance, aid, aid another, helper, teamwork, help a friend, help "
        "an ally, group roll, support from the party",
    ),
    term(
        "owe-a-die",
        "Owe a Die",
        "Take as many successes from the DM as you like. Each adds 1 to the Bank, to be used "
        "against the party later.",
        "rolling#owe",
        "owing dice, owed, debt, borrow, loan, IOU, buy a success, devil's bargain, success at "
        "a cost",
        spellings="Owe a Die",
    ),
    term(
        "luck",
        "Luck",
        "You gain 1 for a rolled 6. Spend 1 to make a die a success; on a 1, that saves the die "
        "too.",
        "rolling#luck",
        "spend luck, luck points, fate point, hero point, inspiration, benny, fortune, "
        "metacurrency, save a die, cancel a 1",
        spellings="Luck",
    ),
    term(
        "failure",
        "Degree of failure",
        "Count the successes that you are still short. Missing by 1 is a near miss, and missing "
        "by 4 or more is fatal.",
        "rolling#failure",
        "fail, fatal failure, critical failure, margin, missed by, near miss, how bad, "
        "consequences, partial success",
    ),
    term(
        "cap",
        "Cap on dice",
        "The most dice that the DM lets you roll: from 1 (very hard) to 5 (fairly easy), "
        "depending on things like wounds and exhaustion.",
        "contests#difficulty",
        "maximum dice, max dice, dice limit, dice allowed, how many dice can I roll, "
        "exhaustion, fatigue, penalty, modifier, advantage, disadvantage",
        spellings="cap on dice",
    ),
    term(
        "difficulty",
        "Successes needed",
        "The number that a roll must reach, set by the DM or by an opposing roll. One success "
        "from 2 dice is normal, and from 3 dice easy.",
        "contests#difficulty",
        "difficulty, DC, difficulty class, TN, threshold, obstacle, how hard, set a challenge",
        spellings="successes needed",
    ),
    term(
        "contest",
        "Contest",
        "The DM or an opposing player rolls, and their successes are the number that you need. "
        "{{BA-7: Matching it wins}}.",
        "contests#contest",
        "opposed roll, opposed check, contested, versus, vs, tie, draw, who wins a tie, chase, "
        "flee, run away, arm wrestling, random difficulty",
    ),
    term(
        "dm-dice",
        "The DM's dice",
        "In a contest the DM rolls 3 dice, plus any bought from the Bank, and reads them as a "
        "player would.",
        "contests#dm-side",
        "GM roll, DM roll, game master, dungeon master, referee, NPC roll, enemy roll, how many "
        "dice does the GM get",
    ),
    term(
        "rival",
        "Opposing player",
        "Between two players, whoever resists rolls first, {{BA-20: with Luck but no help, owing "
        "or static dice}}. The other must {{BA-7: match}} their successes.",
        "contests#rival",
        "PvP, player versus player, rival, against another character",
    ),
    term(
        "bank",
        "Bank",
        "The DM's Luck. It rises with the DM's 6s and with owed dice, falls with the DM's 1s, "
        "and buys the DM dice or successes.",
        "contests#bank",
        "GM bank, DM bank, DM luck, GM points, doom pool, fear, house, GM currency",
        spellings="Bank",
    ),
    term(
        "reckoning",
        "The reckoning",
        "After each session, the party gets an XP bonus if its Luck leads the Bank, and a "
        "penalty if the Bank leads.",
        "contests#reckoning",
        "end of session, end of game, XP bonus, XP penalty, settle up, Luck versus Bank, new "
        "session",
        spellings="reckoning",
    ),
    term(
        "risk",
        "How many dice to risk",
        "More dice succeed more often, and show a 1 more often too. Compare both chances for "
        "each count before you roll.",
        "odds#risk",
        "odds, chances, probability, percent, how many dice should I roll, gamble, bet",
    ),
)

CHARACTERS = (
    term(
        "brainz",
        "Brainz",
        "The mental ability score: a pool of 1 to 7 dice.",
        "characters#scores",
        "brains, brain, mental, mind, intelligence, INT, wisdom, WIS, charisma, smarts, stats, "
        "attributes, ability scores",
        spellings="Brainz",
    ),
    term(
        "brawnz",
        "Brawnz",
        "The physical ability score: a pool of 1 to 7 dice.",
        "characters#scores",
        "brawn, brawns, physical, body, strength, STR, dexterity, DEX, constitution, CON, "
        "agility, muscle",
        spellings="Brawnz",
    ),
    term(
        "flow-score",
        "Flow score",
        "A score that changes from one session to the next: Luck for a player, the Bank for the "
        "DM.",
        "characters#scores",
        "flow, resource, currency",
        spellings="flow score",
    ),
    term(
        "creation",
        "Making a character",
        "Start at level 0, and split 3 dice between Brainz and Brawnz with at least one in "
        "each. {{BA-19: Take one speciality}}.",
        "characters#creation",
        "character creation, chargen, new character, build, starting dice, level 0, funnel, pregen",
    ),
    term(
        "level",
        "Level",
        "Characters start at level 0 with 3 dice, and gain one die at each of levels 2, 4, 6, 8 "
        "and 10.",
        "characters#levels",
        "level up, levelling, leveling, advancement, progression, new die, max level, improve a "
        "score",
    ),
    term(
        "speciality",
        "Speciality",
        "An area in which your 3s count as successes.",
        "characters#specialities",
        "specialty, specialized, specialization, specialisation, skill, proficiency, expertise, "
        "trained, rolled a 3, threes",
        spellings="specialised, speciality, specialities",
    ),
    term(
        "static-dice",
        "Static dice",
        "Dice set aside for one kind of task, and never rolled. Each lowers the successes needed "
        "by 1, and the party's add up. If they cover the need, nobody rolls.",
        "characters#static-dice",
        "statics, passive, automatic success, auto success, take 10, no roll, lower the "
        "difficulty, lend a die, lent dice, open doors, disarm traps",
        spellings="static dice, Static dice, static die",
    ),
)
