"""The Moves as the pages show them: in full, for the cheat sheet, and by what they do."""

from rollers.games.badass_city import data
from rollers.games.badass_city.actions.best_move import moves_that
from rollers.games.badass_city.sheet import boxes
from rollers.model import Grid

_WORKS, _FAILS = "4 or more: any of these", "3 or less: pick one"
_FRESH_COST = (
    "If you blow it, the cost that you pick must be a new one. Say that a rival’s Move is already "
    "distracting you: then you can’t pick “Get distracted”."
)

_NOTES = {
    "save-face": "You also roll Save Face to answer a [[taunt|taunt]], or the jeers when you "
    "[[declining|back down]].",
    "take-it-too-far": "**No other Move can harm someone who is [[mercy|at your mercy]].** "
    "How brutal is sickening? Picture Rorschach in *Watchmen*, who has a d10 in Fucked Up.",
    "dont-give-a-fuck": "Picture Tyler in *Fight Club*. He laughs all through a savage beating "
    "from Lou, and ends up on top of the man, bleeding on him.",
}
_TERMS = {
    "free Move": "free-move",
    "Look a fool": "looking-a-fool",
    "support": "audience-support",
    "harm": "harm-level",
}
_BLOCKED_ONLY = {"take": ", if it is taken by force", "finish": ", if the victim is able"}


def _words(effect: data.Effect) -> str:
    return effect.text + " *(block)*" * (effect.blocks and not effect.text.startswith("Block"))


def _bullets(heading: str, tone: str, items: list[str]) -> str:
    text = "\n".join(f"- {item}" for item in items)
    for words, term in _TERMS.items():
        text = text.replace(words, f"[[{term}|{words}]]", 1)
    return f'<div data-tone="{tone}" markdown="1">\n\n**{heading}**\n\n{text}\n\n</div>'


def _section(move: data.Move) -> str:
    return "\n\n".join(
        [
            f"## {move.name} {{#{move.id}}}",
            f"Roll all four dice, and read the one for {move.stat}.",
            '<div class="side-by-side" markdown="1">',
            _bullets(_WORKS, "good", [*map(_words, move.effects)]),
            _bullets(_FAILS, "bad", [data.COSTS[cost] for cost in move.costs]),
            "</div>",
            f"{_FRESH_COST * move.fresh_cost} {_NOTES.get(move.id, '')}".strip(),
            f"::: roll-it move move={move.id}",
        ]
    )


def sections() -> str:
    return "\n\n".join(map(_section, data.MOVES))


def _linked(moves: list[data.Move]) -> str:
    return ", ".join(f"[[{move.id}]]" for move in moves) or "none"


def by_stat() -> Grid:
    rows = [[stat, _linked([m for m in data.MOVES if m.stat == stat])] for stat in boxes.STATS]
    return Grid("Three Moves for each stat", ["Stat", "Moves"], rows)


def _sentence(items: list[str]) -> str:
    first, *rest = items
    return "; ".join([first, *(item[0].lower() + item[1:] for item in rest)]) + "."


def digest() -> Grid:
    """All twelve in one table, to print."""
    rows = [
        [
            f"[[{move.id}]]",
            move.stat,
            _sentence([*map(_words, move.effects)]),
            _sentence([data.COSTS[cost] for cost in move.costs])
            + " It can’t be a cost that you already face." * move.fresh_cost,
        ]
        for move in data.MOVES
    ]
    return Grid("The twelve Moves", ["Move", "Stat", _WORKS, _FAILS], rows)


def by_effect() -> Grid:
    return Grid(
        "Effects, and the Moves for and against them",
        ["Effect", "Done by", "Blocked by"],
        [
            [
                aim.label,
                _linked(moves_that(aim.id)),
                _linked(moves_that(aim.blocked_by)) + _BLOCKED_ONLY.get(aim.id, ""),
            ]
            for aim in data.AIMS
        ],
        [f"effect-{aim.id}" for aim in data.AIMS],
    )
