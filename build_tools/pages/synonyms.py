"""Words that players of any game use for one thing. Search tries each when given another."""

SYNONYMS = [
    group.split()
    for group in (
        "gm dm referee storyteller keeper narrator mc",
        "hp health hitpoints",
        "damage dmg harm hurt wound injury",
        "crit critical",
        "dead die died death dying killed",
        "heal healing recover cure",
        "revive resurrect res",
        "tie tied draw equal same",
        "fail failure miss botch fumble",
        "succeed success pass",
        "help assist aid support",
        "enemy foe opponent monster creature",
        "friend ally teammate",
        "item object gear equipment weapon",
        "money cash gold currency",
        "price cost buy",
        "fight combat battle attack",
        "defend defence block dodge parry",
        "bonus modifier buff",
        "odds chance probability likely",
        "character char pc",
        "create creation make build",
        "xp exp experience",
        "dc tn difficulty",
        "stat attribute ability",
        "max maximum cap limit most",
        "begin start",
        "end finish",
        "quit surrender concede yield",
    )
]
