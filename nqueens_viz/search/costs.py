"""The numbers on the squares."""

import operator
from collections.abc import Sequence

from nqueens_viz.search.chance import Chance

LARGEST_COST = 99_999
SEEDS_TRIED = 1000
Costs = tuple[tuple[int, ...], ...]


def _whole(cost: int) -> int:
    if isinstance(cost, bool):
        raise TypeError
    return operator.index(cost)  # which takes NumPy's integers, and refuses 0.5


def checked_costs(costs: Sequence[Sequence[int]], n: int) -> Costs:
    """As tuples, so that equal puzzles hash alike."""
    wanted = f"costs must be {n} rows of {n} whole numbers from 0 to {LARGEST_COST}"
    try:
        rows = tuple(tuple(map(_whole, row)) for row in costs)
    except TypeError:
        raise ValueError(wanted) from None
    is_square = len(rows) == n and all(len(row) == n for row in rows)
    is_in_range = all(0 <= cost <= LARGEST_COST for row in rows for cost in row)
    if not (is_square and is_in_range):
        raise ValueError(wanted)
    return rows


def random_costs(n: int, seed: int) -> Costs:
    """From 1 to 9."""
    chance = Chance(seed)
    return tuple(tuple(1 + chance.below(9) for _ in range(n)) for _ in range(n))


def seed_of(costs: Costs | None) -> int | None:
    """A small seed that gives these costs, if there is one."""
    if not costs:
        return None
    for seed in range(SEEDS_TRIED):
        starts_alike = random_costs(1, seed)[0][0] == costs[0][0]  # which is quicker to ask
        if starts_alike and random_costs(len(costs), seed) == costs:
            return seed
    return None
