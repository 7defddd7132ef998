"""The tree that a series of facts makes. A node is the bytes of its columns."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from nqueens_viz.features.student_program.running.records import Fact

COLUMNS = [bytes([column]) for column in range(256)]


class Rows(NamedTuple):
    """How the program numbers its rows."""

    top: int
    step: int = 1  # -1 if it counts down


def rows_of(facts: Sequence[Fact]) -> Rows:
    top = facts[0].row
    second = next((fact.row for fact in facts if fact.row != top), top)
    if top >= 3 and second == top - 1 and all(fact.row <= top for fact in facts):
        return Rows(top, -1)
    return Rows(min(fact.row for fact in facts))


def walk(facts: Iterable[Fact], rows: Rows) -> Iterator[tuple[Fact, bytes | None]]:
    """Yield each fact with its node, or with None if the node's parent was never made.

    Where a fact does not show the queens above it, they are those of the last node.
    """
    top, step = rows
    made, last = {b""}, b""
    for fact in facts:
        depth = (fact.row - top) * step
        parent = fact.above[top:] if fact.above and step > 0 else last[:depth]
        if len(parent) == depth and parent in made:
            last = parent + COLUMNS[fact.column]
            made.add(last)
            yield fact, last
        else:
            yield fact, None


def is_attacked(node: bytes) -> bool:
    """Return whether the node's last queen is attacked by an earlier one."""
    column, distance = node[-1], len(node)
    for other in node[:-1]:
        distance -= 1
        if other == column or abs(other - column) == distance:
            return True
    return False


class FactTree:
    def __init__(self, facts: Sequence[Fact], rows: Rows) -> None:
        self.facts, self.rows = facts, rows
        self.positions: dict[bytes, int] = {}  # where each node was first made
        self.legal: set[bytes] = set()
        self.orphans = self.repeats = 0
        self.is_path = True  # each node hangs from the path to the one before
        last = b""
        for fact, node in walk(facts, rows):
            if node is None:
                self.orphans += 1
                continue
            parent = node[:-1]
            self.is_path = self.is_path and last.startswith(parent)
            last = node
            if node in self.positions:
                self.repeats += 1
                continue
            self.positions[node] = fact.position
            if not parent or (parent in self.legal and not is_attacked(node)):
                self.legal.add(node)
        self.parents = {node[:-1] for node in self.positions} - {b""}
        self.depth = max(map(len, self.positions), default=0)
        columns = [node[-1] for node in self.positions] or [0]
        self.width = max(columns) - min(columns) + 1

    @property
    def fit(self) -> float:
        """The share of the facts that make a node."""
        return 1 - self.orphans / len(self.facts)
