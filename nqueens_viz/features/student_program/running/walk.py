"""Building a tree from logged values, and telling whether it looks like a search for queens.

This only picks the lines that are worth reading. The tree that is shown must also hold every
solution that the program printed.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from nqueens_viz.features.student_program.running.records import Fact, Origin, ProbeRole, ValueForm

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
        self.is_path = True  # each node's parent is on the path to the previous node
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


LEAST_FIT = 0.95  # the share of facts that make a node
LEAST_FORKING = 1.5  # nodes for each parent
LEAST_SOLVED = 4  # the smallest N above 1 that has a solution


def is_search(tree: FactTree, origin: Origin, is_cut_short: bool) -> bool:
    """Return whether a tree looks like a search for queens.

    `is_cut_short` means that the program, or our sample of it, ended early.
    """
    if tree.fit < LEAST_FIT:
        return False
    # `row_of[c] = r`: rare, and often chance.
    if origin.is_turned and origin.form == ValueForm.LIST:
        return _prunes(tree) and tree.depth >= LEAST_SOLVED
    if _goes_back(tree):
        return _prunes(tree) or _fills_a_board(tree, origin, is_cut_short)
    return _descends(tree, origin, is_cut_short)


def is_worth_following(tree: FactTree, origin: Origin) -> bool:
    """Return whether a series may yet prove to be a search, or a part of one."""
    if origin.family:
        return True
    if tree.depth == 1:  # a line for the last row writes legal boards
        boards = {fact.above + COLUMNS[fact.column] for fact in tree.facts if fact.above}
        return origin.role <= ProbeRole.EXTENDS and len(boards) == len(tree.facts)
    return is_search(tree, origin, is_cut_short=True)


def _goes_back(tree: FactTree) -> bool:
    """Return whether the search expanded two nodes of the same row."""
    return tree.depth > 1 and len(tree.parents) >= tree.depth


def _prunes(tree: FactTree) -> bool:
    """Return whether the search expanded only legal nodes."""
    if not tree.parents <= tree.legal:
        return False
    if tree.depth > 2:
        return True
    # Two rows say little, unless most of their safe squares were taken.
    columns = {node[-1] for node in tree.positions}
    children = {parent + COLUMNS[column] for parent in tree.parents for column in columns}
    safe = {node for node in children if not is_attacked(node)}
    return len(safe - tree.legal) < len(safe) / 2


def _fills_a_board(tree: FactTree, origin: Origin, is_cut_short: bool) -> bool:
    """Return whether a search that keeps attacked queens still works through a square board."""
    if tree.repeats > len(tree.facts) / 3:
        return False
    is_backtracker = origin.is_recursive and origin.is_in_loop
    if not is_backtracker and len(tree.positions) < LEAST_FORKING * len(tree.parents):
        return False  # as when it makes one random board after another
    if all(node == bytes(sorted(node)) for node in tree.positions):  # subsets, and not boards
        return False
    # In a queue, or with a column missing, the rows and the columns seen so far may differ.
    is_unfinished = is_cut_short and tree.depth < tree.width
    return tree.width >= LEAST_SOLVED and (is_unfinished or abs(tree.depth - tree.width) <= 1)


def _descends(tree: FactTree, origin: Origin, is_cut_short: bool) -> bool:
    """Return whether a tree that never backtracks is a search, and not a loop filling a list."""
    if origin.role > ProbeRole.MARKS:
        return False
    is_backtracker = origin.is_recursive and origin.is_in_loop
    is_full = tree.depth >= max(tree.width, LEAST_SOLVED)
    if not tree.parents <= tree.legal:
        return is_backtracker and is_full and not tree.repeats
    return is_backtracker or is_full or (is_cut_short and len(tree.legal) >= tree.depth > 1)
