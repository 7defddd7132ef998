"""The node numbers of the textbook figures."""

import math

from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle


def branching(puzzle: Puzzle, depth: int) -> int:
    """Return how many children a node with `depth` queens has before pruning."""
    return len(puzzle.branches(tuple(range(1, depth + 1))))


def unpruned_size(puzzle: Puzzle, depth: int = 0) -> int:
    """Return the size of the unpruned subtree of a node with `depth` queens, itself included."""
    if depth == puzzle.n:
        return 1
    return 1 + branching(puzzle, depth) * unpruned_size(puzzle, depth + 1)


def book_number(puzzle: Puzzle, queens: Queens) -> int:
    """Return a node's preorder position in the unpruned tree. The root is 1.

    >>> book_number(Puzzle(4, tree="permutation"), (2, 4, 1, 3))
    31
    """
    number = 1
    for depth, column in enumerate(queens):
        elder_siblings = puzzle.branches(queens[:depth]).index(column)
        number += 1 + elder_siblings * unpruned_size(puzzle, depth + 1)
    return number


def vectors_beneath(puzzle: Puzzle, depth: int) -> int:
    """Return the number of leaves in the unpruned subtree of a node with `depth` queens.

    >>> vectors_beneath(Puzzle(4), 2), vectors_beneath(Puzzle(4, tree="permutation"), 0)
    (16, 24)
    """
    empty_rows = puzzle.n - depth
    if puzzle.tree == "permutation":
        return math.factorial(empty_rows)
    return int(puzzle.n**empty_rows)
