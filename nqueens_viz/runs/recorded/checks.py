"""Checks that a tape's events form a tree, with real solutions and a consistent frontier."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nqueens_viz.language.catalogue import message
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.outline import Indices
from nqueens_viz.runs.recorded.counters import frontier_changes
from nqueens_viz.runs.recorded.tape import CODES, Tape, are_tests, pieces, steps_where
from nqueens_viz.runs.run import Failure
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle


class Fault(NamedTuple):
    step: int
    key: str


def checked(tape: Tape, puzzle: Puzzle, frontier: Frontier) -> tuple[Tape, Failure | None]:
    """Return the tape up to its first fault, and that fault as a Failure (or None)."""
    faults = [*_orphans(tape, puzzle.n), *_false_solutions(tape, puzzle), *_unheld(tape, frontier)]
    if not faults:
        return tape, None
    step, key = min(faults)
    return tape.until(step - 1), Failure(message(key, step=step, node=str(tape.queens(step))))


def _first(steps: Indices, key: str) -> list[Fault]:
    return [Fault(int(steps.min()), key)] if len(steps) else []


def _orphans(tape: Tape, n: int) -> Iterator[Fault]:
    """Yield faults where a test's parent, or any other event's own node, is not yet placed."""
    is_test = are_tests(tape.kinds)
    yield from _first(steps_where(is_test & (tape.depths == 0)), "failure.orphan")
    needed_depths = tape.depths - is_test
    for depth in range(1, n + 1):
        needing = steps_where(needed_depths == depth)
        if not len(needing):
            continue
        placed = tape.by_node(tape.steps_of(Kind.PLACE, depth))
        if not len(placed):
            yield from _first(needing, "failure.orphan")
            continue
        keys = tape.keys[placed]
        for piece in pieces(len(needing)):
            steps = needing[piece]
            needed = tape.ancestors(steps, depth)
            found = np.minimum(keys.searchsorted(needed), len(keys) - 1)
            is_orphan = (keys[found] != needed) | (placed[found] > steps)
            yield from _first(steps[is_orphan], "failure.orphan")


def _false_solutions(tape: Tape, puzzle: Puzzle) -> Iterator[Fault]:
    steps = tape.by_node(tape.steps_of(Kind.SOLUTION))
    if not len(steps):
        return
    is_false = tape.depths[steps] != puzzle.n
    for row in range(2, puzzle.n + 1):
        is_false |= tape.is_attacked(steps, row)
    for row, column in puzzle.closed:
        is_false |= tape.columns(steps, row) == column
    is_false[1:] |= tape.keys[steps[1:]] == tape.keys[steps[:-1]]
    yield from _first(steps[is_false], "failure.no_solution")


def _unheld(tape: Tape, frontier: Frontier) -> Iterator[Fault]:
    """Yield faults where a path changes other than at its end, or an empty queue is popped."""
    changes = frontier_changes(tape, frontier)
    size = 0
    for piece in pieces(len(changes)):
        sizes = size + changes[piece].cumsum(dtype=np.int32)
        size = int(sizes[-1])
        is_wrong = sizes < 0
        if frontier is Frontier.PATH:
            kinds = tape.kinds[piece]
            is_beyond = (kinds == CODES[Kind.REJECT]) | (kinds == CODES[Kind.BACKTRACK])
            is_wrong |= tape.depths[piece] != sizes + is_beyond
        yield from _first(steps_where(is_wrong) + piece.start, "failure.unheld")
