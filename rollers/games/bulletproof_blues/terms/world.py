"""Terms for the ground rules and the setting."""

from rollers.games.bulletproof_blues.terms.listing import listing
from rollers.reference import Term

TERMS = (
    Term(
        "common-sense",
        "Common sense",
        "Overrule any rule that allows the absurd, forbids the ordinary or does not suit your "
        "game.",
        "ground-rules#common-sense",
        aliases=listing(
            "rule zero, rule 0, rule of cool, house rules, rules as written, RAW, ignore a rule"
        ),
    ),
    Term(
        "rule-arguments",
        "Rule arguments",
        "After 60 seconds of debate, the GM rules and play goes on. Discuss it between games.",
        "ground-rules#arguments",
        aliases=listing("dispute, disagreement, rules lawyer, who decides"),
    ),
    Term(
        "genre-conventions",
        "Genre conventions",
        "What superhero stories take for granted: guns seldom run dry, and super-science stays "
        "out of the shops.",
        "ground-rules#genre",
        spellings=listing("genre conventions"),
        aliases=listing("tropes, super-science, gadgets, technology"),
    ),
    Term(
        "ammunition",
        "Ammunition",
        "Nobody counts it. You run out only for drama’s sake, or by emptying the gun on purpose.",
        "ground-rules#ammunition",
        aliases=listing("ammo, bullets, reload, recharge, charges, batteries"),
    ),
    Term(
        "kalos-universe",
        "Kalos Universe",
        "The setting: our own world on the surface, with posthumans, aliens and hidden powers "
        "beneath.",
        "setting#kalos-universe",
        spellings=listing("Kalos Universe"),
        aliases=listing(
            "setting, world, lore, Kalos Comics, Aegis, GORGON, The Bride, Lemuria, "
            "Hausdorff Dimension"
        ),
    ),
    Term(
        "posthuman",
        "Posthuman",
        "A person with superhuman powers. The world has under 800, about 100 of them in the "
        "United States.",
        "setting#posthumans",
        spellings=listing("posthuman, posthumans, Posthumans"),
        aliases=listing("superhero, supers, metahuman, mutant, cape, how many heroes"),
    ),
    Term(
        "justifiers",
        "Justifiers",
        "The hero team of Paragon, Rook, Antiope, Doctor Arcane and others. Paragon killed the "
        "rest.",
        "setting#kalos-universe",
        spellings=listing("Justifiers"),
        aliases=listing("Rook, Antiope, Doctor Arcane, super team"),
    ),
    Term(
        "fall-of-paragon",
        "Fall of Paragon",
        "Just before play begins, Paragon killed the Justifiers, and was killed in turn. Atlanta "
        "and Singapore are gone.",
        "setting#fall-of-paragon",
        spellings=listing("Fall of Paragon"),
        aliases=listing("Paragon, Atlanta, Singapore, Antarctica, backstory"),
    ),
)
