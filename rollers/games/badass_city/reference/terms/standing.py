"""The terms for a badass's standing in town: score, big talk, challenges and the audience."""

from rollers.reference import term

REPUTATION = [
    term(
        "badass-score",
        "Badass Score",
        "Your public standing, counted in Badass Points, and the town’s only money. It starts at 0 "
        "and can go negative.",
        "reputation#score",
        "points, BP, rep, reputation, fame, XP, how do I earn points, money, cash, currency",
        spellings="Badass Score, Badass Points, Badass Point",
    ),
    term(
        "goods-and-services",
        "Goods and services",
        "Food, lodging, transport and treatment are free if your Score is high enough. Otherwise, "
        "Bargain for them.",
        "city#goods",
        "buy, shop, motel, hotel, apartment, house, food, car, taxi",
    ),
    term(
        "boast",
        "Boast",
        "A brag, numbered 1 to 10. Fulfill it with support to gain that many points. Look a fool "
        "over it and lose them.",
        "reputation#boast",
        "brag, bragging, claim, fulfil a boast",
        spellings="Boast, Boasts",
    ),
    term(
        "bargain",
        "Bargain",
        "A promise, numbered 1 to 10 by the other side. If it is unkept after that many days, "
        "they may write it off, and you lose that many points.",
        "reputation#bargain",
        "promise, deal, debt, owe, favor, favour, IOU, write off, overdue, loan",
        spellings="Bargain, Bargains",
    ),
    term(
        "threat",
        "Threat",
        "Something you said you would do to someone, numbered 1 to 10. It pays and costs as a "
        "Boast does.",
        "reputation#threat",
        "threaten, vow, fulfil a threat",
        spellings="Threat, Threats",
    ),
    term(
        "rumor",
        "Rumor",
        "A smear, numbered 1 to 10. Its target loses that many points if made a fool over it, or "
        "gains them by disproving it with support, {{BC-23: even before a taunt}}.",
        "reputation#rumor",
        "rumour, rumours, gossip, slander, smear, disprove",
        spellings="Rumor, Rumors",
    ),
    term(
        "taunt",
        "Taunt",
        "Someone with support needles you over a Boast, Threat or Rumor. Save Face or make good at "
        "once, or look a fool and lose its number. Make good, and they look the fool.",
        "reputation#taunt",
        "taunted, heckle, call a bluff, goad",
    ),
    term(
        "calling-out",
        "Calling out",
        "Challenge someone over {{BC-3: their Boast, Threat or Bargain, or a Rumor that they "
        "spread about you}}. You win or lose its number. A no-show loses 1 point.",
        "challenges#call-out",
        "call out, callout, call someone out, no show, does not turn up, showdown",
        spellings="call-out",
    ),
    term(
        "wager",
        "Wager",
        "A bet of points on whether someone can or will do a thing. The loser pays the winner.",
        "challenges#wager",
        "bet, gamble, dare, stakes",
        spellings="Wager, Wagers",
    ),
    term(
        "contest",
        "Contest",
        "Two or more badasses stake equal points on who is best at something. The winner takes "
        "the pot.",
        "challenges#contest",
        "competition, race, match, pot, tournament",
        spellings="Contest, Contests",
    ),
    term(
        "deathmatch",
        "Deathmatch",
        "The loser dies and the winner takes their Score. You cannot challenge a higher Score.",
        "challenges#deathmatch",
        "death match, duel, fight to the death, kill another player",
        spellings="Deathmatch, Deathmatches",
    ),
    term(
        "declining",
        "Declining",
        "Turning down a Wager, Contest or Deathmatch costs 1 point. Before an audience, also Save "
        "Face or look a fool.",
        "challenges#declining",
        "decline, refuse a challenge, back down, chicken out, say no",
    ),
    term(
        "stipulation",
        "Stipulation",
        "A special condition that either side adds to a challenge. Vetoing it counts as declining.",
        "challenges#stipulations",
        "veto, terms, conditions of a bet, handicap",
        spellings="Stipulation, Stipulations",
    ),
]

AUDIENCE = [
    term(
        "audience",
        "Audience",
        "The people watching. There always are some, unless the scene was set up without them.",
        "audience#present",
        "crowd, spectators, onlookers, witnesses, nobody watching, alone",
    ),
    term(
        "audience-support",
        "Audience support",
        "The crowd’s favor, from −5 to +5. With {{BC-9: 1 or more}}, gain 1 point for making a "
        "fool of someone, rattling them or beating them into submission.",
        "audience#support",
        "support, crowd favour, popularity, cheer, max support, submission",
        spellings="audience support, Audience support",
    ),
    term(
        "looking-a-fool",
        "Looking a fool",
        "Lose 1 support, unless you Save Face. Whoever did it gains 1 point if they have support.",
        "audience#fool",
        "look like a fool, made a fool of, humiliated, embarrassed, lose face",
        spellings="look a fool, looks a fool",
    ),
    term(
        "cashing-in",
        "Cashing in",
        "If you have support, drop it to 0: the crowd arms you, rescues you or turns on an "
        "opponent.",
        "audience#cash-in",
        "cash in, spend support, help from the crowd, assistance, assist, aid",
    ),
    term(
        "shock",
        "Shock",
        "Shocking the audience resets support to 0 for you and all your opponents.",
        "audience#shock",
        "shock the audience, shocked, reset support, horrify",
    ),
    term(
        "end-of-scene",
        "End of scene",
        "Support moves 1 toward 0, and lasting effects end. If you were harmed, shed half of "
        "{{BC-10: this scene’s Harm // your total Harm}}, rounded up.",
        "city#end-of-scene",
        "scene ends, after the fight, between scenes, support decay, carry over",
    ),
    term(
        "day",
        "Day",
        "Play runs in days. Players take turns, and a turn ends with a Move or a pass.",
        "city#days",
        "turn, turn order, whose turn, round, pass, next day, structure of play",
    ),
    term(
        "step-on-up",
        "Step On Up",
        "The competitive, or Gamist, play that the game is built for. It takes both guts and "
        "skill.",
        "city#about",
        "gamist, premise, what is the game about, setting, goal",
    ),
    term(
        "influences",
        "Influences",
        "The games, books and shows that the author credits.",
        "city#influences",
        "inspiration, sources, appendix N",
    ),
]
