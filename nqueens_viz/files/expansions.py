"""A queue-based search as courses tabulate it: one row for each node taken from the queue."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.runs.algorithms import ALGORITHMS, Algorithm
from nqueens_viz.runs.run import Run, Snapshot, best_sum
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

Name = Callable[[Queens], str]


class Expansion(NamedTuple):
    run: Run
    steps: list[Snapshot]  # from the node's `expand` event to its `backtrack`

    @property
    def queens(self) -> Queens:
        return self.steps[0].queens

    @property
    def end(self) -> Snapshot:
        return self.steps[-1]

    @property
    def number(self) -> int:
        return self.end.backtracks

    @property
    def children(self) -> list[Queens]:
        return [each.queens for each in self.steps if each.kind is Kind.PLACE]

    @property
    def cut(self) -> list[Queens]:
        """The children that were safe, but were ruled out by the bound."""
        return [each.queens for each in self.steps if each.is_test and each.is_cut]

    @property
    def is_dropped(self) -> bool:
        """Whether the bound ruled out the node itself while it waited in the queue."""
        return self.end.is_cut

    @property
    def solution(self) -> Queens | None:
        return next((each.queens for each in self.steps if each.kind is Kind.SOLUTION), None)


def check_has_queue(algorithm: Algorithm) -> None:
    if not algorithm.has_queue:
        others = (name for name, each in ALGORITHMS.items() if each.has_queue)
        raise BadInput(
            "bad.no_queue", name=algorithm.label or algorithm.name, allowed=", ".join(others)
        )


def expansion_start(run: Run, step: int) -> int:
    """Return the `expand` step that begins the expansion containing `step`."""
    return next(each for each in range(step, 0, -1) if run.at(each).kind is Kind.EXPAND)


def expansions(steps: Iterable[tuple[Run, Snapshot]]) -> Iterator[Expansion]:
    """Group steps into whole expansions, completing the first and dropping an unfinished last.

    A partial expansion would look like a node with fewer children.
    """
    held: list[Snapshot] = []
    for run, snapshot in steps:
        if not held:
            held = [*map(run.at, range(expansion_start(run, snapshot.step), snapshot.step))]
        held.append(snapshot)
        if snapshot.kind is Kind.BACKTRACK:
            yield Expansion(run, held)
            held = []


def with_bounds(puzzle: Puzzle, name: Name) -> Name:
    """Return `name`, extended to add a node's bound if the puzzle has costs: (2,4):17."""
    return (lambda queens: f"{name(queens)}:{puzzle.bound(queens)}") if puzzle.costs else name


def row_titles(say: Words) -> list[str]:
    return [say("expansion.number"), say("expansion.node"), say("expansion.children")]


def row_cells(expansion: Expansion, name: Name, say: Words) -> list[str]:
    return [f"{expansion.number:,}", name(expansion.queens), _children_text(expansion, name, say)]


def best_text(expansion: Expansion) -> str:
    best = best_sum(expansion.run, expansion.end)
    return "-" if best is None else f"{best:,}"


def _children_text(expansion: Expansion, name: Name, say: Words) -> str:
    """Return the children as text, in the order tested, or the reason that there are none."""
    if expansion.is_dropped:
        return say("expansion.dropped")
    if expansion.solution == expansion.queens:
        return say("event.solution")
    names = []
    for step in expansion.steps:
        if step.kind is Kind.PLACE:
            names.append(name(step.queens))
        elif step.is_test and step.is_cut:
            names.append(name(step.queens) + "×")
    if expansion.solution:
        names.append(say("event.solution"))
    return " ".join(names) or "-"
