"""Solvers that each have one classic bug. We name a bug only if its solver matches the program."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from nqueens_viz.features.student_program.judging.output import Printed, StudentTree
from nqueens_viz.search.events import Square

NO_BUG, NO_COPY = "", "no_copy"
Key = Callable[[int, int, int], int]  # maps (row, column, N) to a value that attackers share


def _column(row: int, column: int, n: int) -> int:
    return column


def _falling(row: int, column: int, n: int) -> int:
    return row - column


def _rising(row: int, column: int, n: int) -> int:
    return row + column


def _row(row: int, column: int, n: int) -> int:
    return row


def _square(row: int, column: int, n: int) -> int:
    return row * n + column


EVERY_KEY = (_column, _falling, _rising)


class Position(NamedTuple):
    n: int
    row: int  # the row to fill, from 1
    standing: list[Square]
    ever_placed: set[Square]


class Solver(NamedTuple):
    """A depth-first solver that tries columns from the left. With the defaults, it has no bug."""

    bug: str
    keys: tuple[Key, ...] = EVERY_KEY  # what its safety test compares
    sees: Callable[[Position], Iterable[Square]] = lambda at: at.standing  # the queens it tests
    never_cleared: tuple[Key, ...] = ()
    columns: Callable[[Position], range] = lambda at: range(1, at.n + 1)
    sign: str = ""  # a regex that the source must match, if several bugs place the same queens

    def tests(self, at: Position, node: bytes = b"") -> Iterator[tuple[bytes, bool]]:
        """Yield each node that the solver tests, and whether it places that node."""
        n, row, standing, ever_placed = at
        for column in self.columns(at):
            seen = ((self.keys, [*self.sees(at)]), (self.never_cleared, ever_placed))
            is_safe = not any(
                key(row, column, n) == key(*queen, n)
                for keys, queens in seen
                for key in keys
                for queen in queens
            )
            child = node + bytes([column])
            yield child, is_safe
            if is_safe:
                ever_placed.add((row, column))
            if is_safe and row < n:
                below = Position(n, row + 1, [*standing, (row, column)], ever_placed)
                yield from self.tests(below, child)


def _left_in_rows_above(at: Position) -> list[Square]:
    return [queen for queen in at.ever_placed if queen[0] < at.row]


def _in_every_row_above(at: Position) -> list[Square]:
    return [(row, column) for row in range(1, at.row) for _, column in at.standing]


SOLVERS = (
    Solver(NO_BUG),
    Solver("column_untested", keys=(_falling, _rising)),
    Solver("falling_untested", keys=(_column, _rising)),
    Solver("rising_untested", keys=(_column, _falling)),
    Solver("diagonals_untested", keys=(_column,)),
    Solver("abs_index", keys=(_column, _rising, lambda row, column, n: abs(row - column))),
    *(Solver("missing_undo", never_cleared=(key,)) for key in EVERY_KEY),
    Solver("missing_undo", never_cleared=(_falling, _rising)),
    Solver("missing_undo", never_cleared=EVERY_KEY),
    Solver("missing_undo", sees=_left_in_rows_above),
    Solver("missing_undo", sees=_left_in_rows_above, never_cleared=(_column,)),
    Solver("missing_undo", sees=_left_in_rows_above, never_cleared=(_square,)),
    Solver("first_column", columns=lambda at: range(2, at.n + 1)),
    Solver("last_column", columns=lambda at: range(1, at.n)),
    Solver("first_corner", columns=lambda at: range(1 + (at.row == 1), at.n + 1)),
    Solver("last_corner", columns=lambda at: range(1, at.n + (at.row > 1))),
    Solver("first_queen_untested", sees=lambda at: at.standing[1:]),
    Solver("nearest_queen_untested", sees=lambda at: at.standing[:-1]),
    Solver("last_row_untested", sees=lambda at: at.standing if at.row < at.n else []),
    Solver("shared_rows", sees=_in_every_row_above),
    Solver(
        "shared_rows",
        keys=(_row,),
        sees=lambda at: [(at.row, column) for _, column in at.standing],
        sign=r"\[\s*\[[^][]+\]\s*\*\s*[\w.]+\s*\]\s*\*",  # [[0] * n] * n
    ),
)


def reproduced_bug(tree: StudentTree, printed: Printed) -> str | None:
    """Return the one bug whose solver makes the same placements and result, if only one does."""
    if tree.has_given_queen:  # A correct solver would make these placements too.
        return None
    nodes, bugs = set(tree.nodes), set()
    for solver in SOLVERS:
        if not re.search(solver.sign, tree.source):
            continue
        for stores_every_test in (False, True):
            tree.placed.tick()
            boards = _boards_if_alike(solver, tree.n, nodes, stores_every_test)
            if boards is None:
                continue
            if _gives_result(boards, tree, printed):
                bugs.add(solver.bug)
            elif solver.bug == NO_BUG and _prints_one_list(len(boards), tree, printed):
                bugs.add(NO_COPY)
    return (bugs.pop() or None) if len(bugs) == 1 else None


def _boards_if_alike(
    solver: Solver, n: int, nodes: Collection[bytes], stores_every_test: bool
) -> list[bytes] | None:
    """Return a solver's full boards if it makes exactly these nodes, or else None.

    The solver may run to its end, or stop at its first full board.
    """
    boards, made = [], 0
    for node, is_placed in solver.tests(Position(n, 1, [], set())):
        if is_placed or stores_every_test:
            if node not in nodes:
                return None
            made += 1
        if is_placed and len(node) == n:
            boards.append(node)
            if len(boards) == 1 and made == len(nodes):
                break
    return boards if made == len(nodes) else None


def _gives_result(boards: list[bytes], tree: StudentTree, printed: Printed) -> bool:
    """Return whether the output lists these boards, or counts them, or shows that there is none."""
    if listed := len(printed.boards) - len(printed.unfinished):
        legal = sum(each in tree.placed.legal for each in boards)
        return (listed, len(printed.legal)) == (len(boards), legal)
    is_stated = any(each.number == len(boards) for each in printed.counts)
    return (is_stated and printed.empty_lists < 2) or not (boards or printed.may_hide_boards)


def _prints_one_list(times: int, tree: StudentTree, printed: Printed) -> bool:
    """Return whether every printed solution is the search's one list, in its final state.

    That list is empty, or cleared, or has the last column that was stored in each row.
    """
    if not printed.boards:
        return printed.empty_lists == times > 1
    last_stored = tuple({len(node): node[-1] for node in tree.nodes}.values())
    first = printed.boards[0]
    is_cleared = first.placed == frozenset() or len(set(first.columns)) == 1
    are_alike = all(each[2:] == first[2:] for each in printed.boards)
    is_final = is_cleared or first.columns == last_stored
    return is_final and are_alike and len(printed.boards) == times > 1
