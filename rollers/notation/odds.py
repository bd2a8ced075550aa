"""The exact distribution of a tree."""

from collections.abc import Iterator
from math import comb

from rollers.notation import limits
from rollers.notation.keeping import selected
from rollers.notation.tree import (
    FIELD,
    Computed,
    Expression,
    Group,
    Labelled,
    Operation,
    Pool,
    Term,
    calculate,
    passes,
)
from rollers.notation.weights import (
    Meter,
    Weights,
    added,
    certain,
    combined,
    mapped,
    merged,
    summed,
)
from rollers.words import InputError


def distribution(expression: Expression, meter: Meter | None = None) -> Weights:
    """The ways to each total, from the lowest. Raises InputError for a job past the limits."""
    if expression.earlier:
        raise InputError("A list has separate totals. Ask for the odds of one at a time.", FIELD)
    ways, out_of = _weigh(expression.term, meter or Meter())
    return Weights(dict(sorted(ways.items())), out_of)


def _weigh(term: Term, meter: Meter) -> Weights:
    if isinstance(term, int):
        return certain(term)
    if isinstance(term, Pool):
        return _pool(term, meter)
    if isinstance(term, Computed):
        return _computed(term, meter)
    if isinstance(term, Operation):
        left, right = _weigh(term.left, meter), _weigh(term.right, meter)
        return _in_range(combined(term.sign, left, right, meter))
    if isinstance(term, Group):
        kinds = [
            (_weigh(each, meter), term.members.count(each)) for each in dict.fromkeys(term.members)
        ]
        return _in_range(selected(kinds, term.selection, meter))
    if isinstance(term, Labelled):
        return _weigh(term.term, meter)
    return mapped(_weigh(term.term, meter), term.apply)


def _in_range(weights: Weights) -> Weights:
    calculate("+", max(map(abs, weights.ways)), 0)
    return weights


def _computed(term: Computed, meter: Meter) -> Weights:
    sizes = _weigh(term.size, meter)
    sides = certain(0) if term.sides is None else _weigh(term.sides, meter)
    meter.pay(len(sizes.ways) * len(sides.ways) * 20)
    cases = (
        (ways * further, _pool(term.settled(size, None if term.sides is None else each), meter))
        for size, ways in sizes.ways.items()
        for each, further in sides.ways.items()
    )
    mixed = merged(cases, meter)
    out_of = mixed.out_of * sizes.out_of * sides.out_of
    meter.check_bits(out_of.bit_length())
    return Weights(mixed.ways, out_of)


def _pool(pool: Pool, meter: Meter) -> Weights:
    if not pool.size:
        return certain(0)
    die = _rerolled(pool, meter)
    live, spent = _only(die, pool, exploding=True), _only(die, pool, exploding=False)
    if live.ways and pool.merges:
        die = _merged_die(pool, live, spent, meter)
    if not live.ways or pool.merges:
        return selected([(mapped(die, pool.clamp), pool.size)], pool.selection, meter)
    die, live, spent = (mapped(each, pool.clamp) for each in (die, live, spent))
    if pool.explosion == "once":
        return _exploded_once(pool, die, live, spent, meter)
    if not pool.selection.keeps:
        live, spent = (mapped(each, pool.selection.score) for each in (live, spent))
        return _exploded_sum(pool.size, live, spent, 1, meter)
    cases = (
        (orders, selected([(live, explosions), (spent, pool.size)], pool.selection, meter))
        for explosions, orders in reversed(list(_explosions(pool.size, live, 1, meter)))
    )
    return merged(cases, meter)


def _rerolled(pool: Pool, meter: Meter) -> Weights:
    """One die, once its rerolls are over."""
    sides = len(pool.faces)
    meter.check_totals(sides)
    meter.pay(sides * (8 + len(pool.rerolls) + len(pool.explodes)))
    standing = {face: 1 for face in pool.faces if not passes(face, pool.rerolls)}
    if pool.keeps_rerolling or not pool.rerolls:
        return Weights(standing, len(standing))
    again = sides - len(standing)
    return Weights({face: again + sides * (face in standing) for face in pool.faces}, sides**2)


def _only(die: Weights, pool: Pool, *, exploding: bool) -> Weights:
    faces = (face for face in die.ways if passes(face, pool.explodes) == exploding)
    return Weights({face: die.ways[face] for face in faces}, die.out_of)


def _explosions(size: int, live: Weights, share: int, meter: Meter) -> Iterator[tuple[int, int]]:
    """Each number of explosions among `size` dice, and in how many orders it can happen.

    However often they explode, exactly `size` of the dice thrown show a face that does not. The
    list ends once what is left out, `share` times over, is within the cut-off.
    """
    exploding, sides = sum(live.ways.values()), live.out_of
    ways, covered, out_of = (sides - exploding) ** size, 0, sides**size
    explosions, orders = 0, 1
    while True:
        meter.pay(10, out_of.bit_length())
        yield explosions, orders
        covered += orders * ways
        if (out_of - covered) * share * limits.CUT_OFF < out_of:
            return
        explosions += 1
        orders = orders * (size + explosions - 1) // explosions
        ways, covered, out_of = ways * exploding, covered * sides, out_of * sides


def _exploded_sum(size: int, live: Weights, spent: Weights, share: int, meter: Meter) -> Weights:
    extras = Weights({}, 1)
    # Horner's rule, over the powers of the exploding faces.
    for _, orders in reversed(list(_explosions(size, live, share, meter))):
        extras = added(extras, live, meter) if extras.ways else extras
        extras.ways[0] = extras.ways.get(0, 0) + orders * extras.out_of
    return added(extras, summed(spent, size, meter), meter)


def _merged_die(pool: Pool, live: Weights, spent: Weights, meter: Meter) -> Weights:
    if pool.explosion == "penetrates":
        live = mapped(live, lambda face: face - 1)
    return _exploded_sum(1, live, spent, pool.size, meter)


def _exploded_once(
    pool: Pool, die: Weights, live: Weights, spent: Weights, meter: Meter
) -> Weights:
    if not pool.selection.keeps:
        die, live, spent = (mapped(each, pool.selection.score) for each in (die, live, spent))
        return summed(merged([(1, spent), (1, added(live, die, meter))], meter), pool.size, meter)
    cases = (
        (
            comb(pool.size, many),
            selected([(live, many), (die, many), (spent, pool.size - many)], pool.selection, meter),
        )
        for many in range(pool.size, -1, -1)
        if spent.ways or many == pool.size
    )
    return merged(cases, meter)
