"""Terms for characters and the people who play them."""

from rollers.games.bulletproof_blues.terms.listing import listing
from rollers.reference import Term

TERMS = (
    Term(
        "rank",
        "Rank",
        "How good an attribute or a power is, from 1 to 14. An average human has 2, and the human"
        " peak is 4.",
        "characters#ranks",
        aliases=listing(
            "level, score, rating, tier, impaired, peak human, superhuman, world-class,"
            " galaxy-class, godlike"
        ),
    ),
    Term(
        "base-rank",
        "Base rank",
        "What an attribute or a power rates with no wounds and nothing weakening it.",
        "characters#ranks",
        spellings=listing("base rank, base ranks"),
        aliases=listing("full rank, normal rank, max hp, starting value"),
    ),
    Term(
        "attribute",
        "Attribute",
        "One of eight traits that every character has: Brawn, Agility, Reason, Perception, "
        "Willpower, Prowess, Accuracy and Endurance.",
        "characters#attributes",
        aliases=listing("stats, ability scores, abilities, characteristics, traits"),
    ),
    Term(
        "brawn",
        "Brawn",
        "Strength, and how hardy the body is.",
        "characters#brawn",
        spellings=listing("Brawn, BRN"),
        aliases=listing("STR, strength, might, muscle, super strength"),
    ),
    Term(
        "agility",
        "Agility",
        "How nimble, supple and well coordinated you are.",
        "characters#agility",
        spellings=listing("Agility, AGL"),
        aliases=listing("AGI, DEX, dexterity, reflexes, acrobatics"),
    ),
    Term(
        "reason",
        "Reason",
        "Solving problems, making sense of data and working out what the facts imply.",
        "characters#reason",
        spellings=listing("Reason, REA"),
        aliases=listing("INT, intelligence, intellect, smarts, logic, investigation"),
    ),
    Term(
        "perception",
        "Perception",
        "Noticing what is around you, having hunches and reading other people’s motives.",
        "characters#perception",
        spellings=listing("Perception, PER"),
        aliases=listing("WIS, wisdom, awareness, spot, notice, insight, intuition, sense motive"),
    ),
    Term(
        "willpower",
        "Willpower",
        "Resolve, concentration and force of character.",
        "characters#willpower",
        spellings=listing("Willpower, WIL"),
        aliases=listing("will, CHA, charisma, presence, determination, focus"),
    ),
    Term(
        "prowess",
        "Prowess",
        "Skill in close combat.",
        "characters#prowess",
        spellings=listing("Prowess, PRW"),
        aliases=listing("melee, hand-to-hand, fighting, brawling, unarmed, martial arts"),
    ),
    Term(
        "accuracy",
        "Accuracy",
        "Your aim with ranged attacks.",
        "characters#accuracy",
        spellings=listing("Accuracy, ACC"),
        aliases=listing("ranged, shooting, aim, guns, marksmanship"),
    ),
    Term(
        "endurance",
        "Endurance",
        "How much punishment you can absorb and still fight.",
        "characters#endurance",
        spellings=listing("Endurance, END"),
        aliases=listing("HP, hit points, health, life, stamina, CON, constitution"),
    ),
    Term(
        "character-point",
        "Character point",
        "What you spend on a character’s attributes, powers, skills and advantages.",
        "characters#building",
        spellings=listing("character point, character points, Character points"),
        aliases=listing("CP, point buy, build points, power points"),
    ),
    Term(
        "advantage",
        "Advantage",
        "A rare gift that is still within reach of an ordinary human.",
        "characters#building",
        aliases=listing("feat, perk, talent, edge, merit"),
    ),
    Term(
        "power-enhancement",
        "Power enhancement",
        "An addition that lets a power do more than usual.",
        "characters#building",
        spellings=listing("power enhancement"),
        aliases=listing("extra, upgrade, power stunt"),
    ),
    Term(
        "power-defect",
        "Power defect",
        "A limit that lets a power do less than usual.",
        "characters#building",
        spellings=listing("power defect"),
        aliases=listing("limitation, power flaw, nerf"),
    ),
    Term(
        "player",
        "Player",
        "One of the real people at the table.",
        "characters#who-is-who",
    ),
    Term(
        "player-character",
        "Player character",
        "Somebody in the story whom a player owns and controls.",
        "characters#who-is-who",
        spellings=listing("player character, PC, PCs"),
        aliases=listing("hero, protagonist"),
    ),
    Term(
        "game-moderator",
        "Game moderator",
        "The player who starts the story off, settles disputes and runs all of the world except "
        "the player characters.",
        "characters#who-is-who",
        spellings=listing("game moderator"),
        aliases=listing("GM, game master, DM, dungeon master, referee, narrator, storyteller, MC"),
    ),
    Term(
        "game-moderator-character",
        "Game moderator character",
        "Somebody in the story whom the GM owns and controls.",
        "characters#who-is-who",
        spellings=listing("game moderator character, GMC"),
        aliases=listing("villain, enemy, foe, monster, mook"),
    ),
    Term(
        "non-player-character",
        "Non-player character",
        "The same as a game moderator character: somebody whom the GM controls.",
        "characters#who-is-who",
        spellings=listing("non-player character, NPC"),
    ),
)
