"""Pictures of a game's data. They are lists that the stylesheet draws, so they also read aloud."""

from html import escape

from build_tools.pages.markup import html
from rollers.frame.controls import Node
from rollers.reference import Flow, Rung, Scale, Stage
from rollers.words import InputError, number

# More bars than this would not stand side by side on a phone.
_MOST_UPRIGHT = 6
# Each face's pips, as places on a grid of three by three.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def figure_markdown(figure: Scale | Flow, anchor: str) -> str:
    drawn = _scale(figure) if isinstance(figure, Scale) else _flow(figure)
    return "\n\n".join(
        [
            f'<figure class="drawn" id="{anchor}" markdown="1">',
            f'<figcaption markdown="span">{escape(figure.caption, quote=False)}</figcaption>',
            html(["div", {"class": "drawing"}, drawn]),
            "</figure>",
        ]
    )


def die(sides: int, face: int) -> Node:
    shape = {"class": "die", "data-sides": sides}
    if sides != len(_PIPS) or face not in _PIPS:
        return ["b", shape, number(face)]
    pips = (
        ["i", {"style": f"grid-area:{at // 3 + 1}/{at % 3 + 1}"}] for at in map(int, _PIPS[face])
    )
    return ["b", shape | {"role": "img", "aria-label": face}, *pips]


def _scale(scale: Scale) -> Node:
    amounts = [rung.amount for rung in scale.rungs]
    if not amounts or min(amounts) < 0 or not max(amounts):
        raise InputError("a scale needs a rung above 0, and none below it.")
    look = "ladder" if len(amounts) <= _MOST_UPRIGHT else "scale"
    return ["ol", {"class": look}, *(_rung(each, max(amounts)) for each in scale.rungs)]


def _rung(rung: Rung, most: float) -> Node:
    shape = {"class": "die", "data-sides": rung.die}
    return [
        "li",
        {"style": f"--share:{rung.amount / most:.3f}"},
        ["strong", {}, rung.label],
        " ",
        *([["b", shape, f"d{rung.die}"], " "] if rung.die else []),
        ["span", {}, rung.words],
    ]


def _flow(flow: Flow) -> Node:
    return ["ol", {"class": "flow"}, *map(_stage, flow.stages)]


def _stage(stage: Stage) -> Node:
    steps = (part for step in stage.steps for part in (" ", ["span", {}, step]))
    return ["li", {}, ["strong", {}, stage.label], *steps, " ", ["small", {}, stage.then]]
