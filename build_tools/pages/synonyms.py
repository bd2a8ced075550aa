"""Words that players of any game use for one thing."""

# The pages that any game may have: each one's title, what it is for, and its other names.
PAGES = {
    "index": ("", "", "the game in brief"),
    "cheat-sheet": (
        "Cheat sheet",
        "The rules in short, ready to print.",
        "quick reference, reference card, crib sheet, handout, print",
    ),
    "blank-sheet": (
        "Blank sheet",
        "A sheet to print, and to fill in by pencil.",
        "character sheet, paper sheet, printable sheet",
    ),
    "booklet": ("Booklet", "The whole rules, ready to print.", "pdf, rulebook, print the rules"),
    "rulings": (
        "Our rulings",
        "Each question that the text leaves open, with our answer.",
        "rulings, house rules, errata, faq",
    ),
    "a-z": (
        "A to Z",
        "Every term, with its meaning and where it is used.",
        "a-z, glossary, index, terms, definitions",
    ),
    "practice": ("Practice", "Learn by playing, a tap at a time.", "tutorial, learn to play, demo"),
    "starter": ("", "", "starter, starter adventure, scenario, one-shot"),
    "play": ("Play", "Take a seat and roll.", "play screen, my seat"),
    "table": (
        "Table",
        "Who is here, their sheets, the log and the backup.",
        "my table, sheets, log, invite",
    ),
}

# What a player who wants one of the site's own pages might type, by its source.
SITE_PAGES = {
    "tools/saves.md": "backup, back up, export, import, restore, save, load, new phone, "
    "change phones, lost phone, transfer, move my data",
    "tools/my-screen.md": "pin, unpin, bookmark, favourite, gm screen",
    "tools/odds-lab.md": "dice calculator, probability calculator, anydice",
    "manual/offline.md": "offline, no signal, no internet, install, home screen, update",
    "manual/trouble.md": "not saved, storage full, troubleshooting, error",
    "manual/notation.md": "dice notation, dice tray, dice roller",
    "credits.md": "licence, copyright",
}

# Search tries each word of a group when given another.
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
