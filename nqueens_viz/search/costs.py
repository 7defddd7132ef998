"""The costs of the squares, for puzzles that seek the solution with the best sum."""

import operator
from collections.abc import Sequence

from nqueens_viz.search.chance import Chance

LARGEST_COST = 99_999
SEEDS_TRIED = 1000
Costs = tuple[tuple[int, ...], ...]


def _whole(cost: int) -> int:
    if isinstance(cost, bool):
        raise TypeError
    return operator.index(cost)  # accepts NumPy's integers, and refuses 0.5


def checked_costs(costs: Sequence[Sequence[int]], n: int) -> Costs:
    """Validate the costs, and return them as tuples so that equal puzzles hash alike."""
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
    """Return an n by n grid of random costs from 1 to 9."""
    chance = Chance(seed)
    return tuple(tuple(1 + chance.below(9) for _ in range(n)) for _ in range(n))


def seed_of(costs: Costs | None) -> int | None:
    """Return a seed below SEEDS_TRIED for which `random_costs` gives these costs, or None."""
    if not costs:
        return None
    for seed in range(SEEDS_TRIED):
        starts_alike = random_costs(1, seed)[0][0] == costs[0][0]  # a cheap check first
        if starts_alike and random_costs(len(costs), seed) == costs:
            return seed
    return None
