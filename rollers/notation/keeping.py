"""The odds of keeping some of several dice, without listing their throws.

Faces are visited from the kept end. At each, we ask how many dice show it, and remember only how
many are placed so far and what the kept ones add up to. Once the last kept place is filled, the
other dice may show any face not yet visited.
"""

from collections.abc import Sequence
from math import comb, prod

from rollers.notation.tree import Selection
from rollers.notation.weights import Meter, Weights, added, certain, mapped, summed

Kind = tuple[Weights, int]
"""A die, and how many of it there are."""

_Sums = dict[int, int]


def selected(kinds: Sequence[Kind], selection: Selection, meter: Meter) -> Weights:
    """The total of the values that `selection` keeps."""
    size = sum(count for _, count in kinds)
    window = selection.window(size)
    if not window:
        kinds = [(mapped(die, lambda _: 0), count) for die, count in kinds]
        selection = Selection()
    elif len(window) < size:
        return _kept([kind for kind in kinds if kind[1]], selection, window, meter)
    total = certain(0)
    for die, count in kinds:
        total = added(total, summed(mapped(die, selection.score), count, meter), meter)
    return total


def _kept(kinds: Sequence[Kind], selection: Selection, window: range, meter: Meter) -> Weights:
    counts = tuple(count for _, count in kinds)
    size = sum(counts)
    bits = sum(count * (die.out_of - 1).bit_length() for die, count in kinds)
    from_top = size - window.start < window.stop
    start = size - window.stop if from_top else window.start
    stop = start + len(window)
    faces = [(face, kind) for kind, (die, _) in enumerate(kinds) for face in die.ways]
    scores = len({selection.score(face) for face, _ in faces})
    meter.foresee(len(faces) * _usual_work(scores, start, stop), bits)
    unvisited = [sum(die.ways.values()) for die, _ in kinds]
    # By how many dice of each kind are not yet placed: the ways to each sum so far.
    states: dict[tuple[int, ...], _Sums] = {counts: {0: 1}}
    finished: _Sums = {}
    for visited, (face, kind) in enumerate(sorted(faces, reverse=from_top), 1):
        work = sum((len(sums) + 8) * (stop - size + sum(left) + 1) for left, sums in states.items())
        meter.foresee(work * (len(faces) - visited), bits)
        meter.pay(work + len(states) * len(kinds), bits)
        ways, score = kinds[kind][0].ways[face], selection.score(face)
        unvisited[kind] -= ways
        following: dict[tuple[int, ...], _Sums] = {}
        for left, sums in states.items():
            placed, free = size - sum(left), left[kind]
            finishing = (unvisited[kind] + ways) ** free
            for showing in range(min(free + 1, stop - placed)):
                orders = comb(free, showing) * ways**showing
                finishing -= orders * unvisited[kind] ** (free - showing)
                after = (*left[:kind], free - showing, *left[kind + 1 :])
                if unvisited[kind] or showing == free:
                    kept = max(0, placed + showing - max(placed, start))
                    _add(following.setdefault(after, {}), sums, kept * score, orders)
            others = (unvisited[each] ** left[each] for each in range(len(left)) if each != kind)
            if finishing := finishing * prod(others):
                _add(finished, sums, (stop - max(placed, start)) * score, finishing)
        meter.check_totals(len(finished))
        states = following
    return Weights(finished, prod(die.out_of**count for die, count in kinds))


def _usual_work(scores: int, start: int, stop: int) -> int:
    """The work at a face halfway through, when each kept die may hold half of the scores."""
    return sum(max(0, placed - start) * (stop - placed) for placed in range(stop)) * scores // 2


def _add(target: _Sums, sums: _Sums, shift: int, factor: int) -> None:
    for total, ways in sums.items():
        target[total + shift] = target.get(total + shift, 0) + ways * factor
