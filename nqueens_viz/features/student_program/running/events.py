"""Work out a search's events, and its kind of frontier, from its placements alone."""

import itertools
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nqueens_viz.features.student_program.running.found import Events, Placement, Placements
from nqueens_viz.features.student_program.running.walk import COLUMNS
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Event, Kind, Queens

PIECE = 1024  # placements between calls of `tick`
NEARLY_ALL = 0.9


class Placed:
    """The placements, indexed by parent. A set of columns is an int, with bit c for column c."""

    def __init__(
        self,
        placements: Sequence[Placement],
        n: int,
        kept: Collection[bytes],
        tick: Callable[[], object],
    ) -> None:
        self.n, self.kept, self.tick = n, kept, tick
        self.every_column = (2 << n) - 2
        self.placements = (
            placements if isinstance(placements, Placements) else self._pack(placements)
        )
        self.tried: dict[bytes, int] = {}  # the columns written beneath each parent
        self.safe: dict[bytes, int] = {}
        self.legal: set[bytes] = {b""}
        self.attacked = bytearray()  # a flag for each placement
        for at in self.places():
            node = self.placements.nodes[at]
            parent, bit = node[:-1], 1 << node[-1]
            if parent not in self.tried:
                self.tried[parent], self.safe[parent] = 0, self.safe_columns(parent)
            self.tried[parent] |= bit
            is_safe = self.safe[parent] & bit
            self.attacked.append(not is_safe)
            if is_safe and parent in self.legal:
                self.legal.add(node)
        self.shows_tests = self._shows_tests()

    def _pack(self, placements: Sequence[Placement]) -> Placements:
        packed = Placements()
        for at, (queens, line, printed) in enumerate(placements):
            if at % PIECE == 0:
                self.tick()
            packed.add(bytes(queens), line, printed)
        return packed

    def places(self) -> Iterator[int]:
        for start in range(0, len(self.placements), PIECE):
            self.tick()
            yield from range(start, min(start + PIECE, len(self.placements)))

    def safe_columns(self, node: bytes) -> int:
        taken, distance = 0, len(node)
        for column in node:
            bit = 1 << column
            taken |= bit | (bit << distance) | (bit >> distance)
            distance -= 1
        return self.every_column & ~taken

    def untried(self, node: bytes) -> list[bytes]:
        """Return the safe children of a legal node that were never placed."""
        if len(node) == self.n or node not in self.legal:
            return []
        safe = self.safe[node] if node in self.safe else self.safe_columns(node)
        left = safe & ~self.tried.get(node, 0)
        if not left:
            return []
        return [node + COLUMNS[column] for column in range(1, self.n + 1) if (left >> column) & 1]

    def is_reject(self, at: int) -> bool:
        is_attacked = self.shows_tests and bool(self.attacked[at])
        node = self.placements.nodes[at]
        return is_attacked and node not in self.tried and node not in self.kept

    def _shows_tests(self) -> bool:
        """Return whether the line writes every column in turn, or every one that is not in use.

        The top row is left out, for symmetry, and so is a column that the loop always misses.
        """
        if not any(self.attacked):
            return False
        last = self.placements.nodes[-1]
        written = 0
        for columns in self.tried.values():
            written |= columns
        finished = with_all = with_unused = 0
        for count, (parent, columns) in enumerate(self.tried.items()):
            if count % PIECE == 0:
                self.tick()
            if not last.startswith(parent):
                finished += 1
                with_all += columns == written
                with_unused += columns == written & ~_bits(parent)
        if not finished:
            return self._passes_over_attacks() and self._is_in_turn()
        if written.bit_count() < self.n - 1:
            return False
        if with_all >= NEARLY_ALL * finished:
            return True
        # A program that tests columns and forgets diagonals writes just the unused ones too.
        return with_unused >= NEARLY_ALL * finished and self._passes_over_attacks()

    def _passes_over_attacks(self) -> bool:
        """Return whether some attacked node above the last row was given no children."""
        nodes = self.placements.nodes
        return any(
            self.attacked[at] and len(nodes[at]) < self.n and nodes[at] not in self.tried
            for at in self.places()
            if at < len(nodes) - 1
        )

    def _is_in_turn(self) -> bool:
        """Return whether every row began with the same columns, for a run that finished no node."""
        rows: dict[bytes, dict[int, None]] = {}
        for at in self.places():
            node = self.placements.nodes[at]
            rows.setdefault(node[:-1], {})[node[-1]] = None
        left = list(range(1, self.n + 1))
        longest = max(rows.values(), key=len)
        for order in (left, left[::-1], list(longest)):
            if all(_begins(order, parent, list(row)) for parent, row in rows.items() if parent):
                return True
        return False


def _bits(node: bytes) -> int:
    return sum({1 << column for column in node})


def _begins(order: list[int], parent: bytes, row: list[int]) -> bool:
    unused = [column for column in order if column not in parent]
    return row in (order[: len(row)], unused[: len(row)])


class Telling:
    """A builder of events that assumes no frontier. Each subclass assumes one kind.

    `tell` builds the events, and returns whether the placements fit that frontier.
    """

    def __init__(self, placed: Placed, is_over: bool) -> None:
        self.placed, self.is_over = placed, is_over
        self.nodes = placed.placements.nodes
        self.events = Events()
        self.untried: list[tuple[int, bytes]] = []  # each untried child, with its step
        self.solved: set[bytes] = set()
        self.faulted: set[bytes] = set()  # nodes whose untried children are already recorded
        self.printed = 0

    def tell(self) -> bool:
        for at in self.placed.places():
            if self.write(at):
                self.solve(self.nodes[at], self.placed.placements.lines[at])
        return True

    def write(self, at: int) -> bool:
        """Write the event for one placement, and return whether it is PLACE and not REJECT."""
        placements = self.placed.placements
        self.printed = placements.printed[at]
        kind = Kind.REJECT if self.placed.is_reject(at) else Kind.PLACE
        self.events.add(kind, self.nodes[at], placements.lines[at], self.printed)
        return kind is Kind.PLACE

    def solve(self, node: bytes, line: int) -> None:
        if len(node) == self.placed.n and node in self.placed.legal and node not in self.solved:
            self.solved.add(node)
            self.events.add(Kind.SOLUTION, node, line, self.printed)

    def finish(self, node: bytes) -> None:
        self.events.add(Kind.BACKTRACK, node, 0, self.printed)
        self.tell_untried(node)

    def tell_untried(self, node: bytes) -> None:
        if node not in self.faulted and (children := self.placed.untried(node)):
            self.faulted.add(node)
            self.untried += [(len(self.events), child) for child in children]

    def has_untried(self, nodes: Iterable[bytes]) -> bool:
        for count, node in enumerate(nodes):
            if count % PIECE == 0:
                self.placed.tick()
            if self.placed.untried(node):
                return True
        return False


class PathTelling(Telling):
    def tell(self) -> bool:
        placements, path = self.placed.placements, b""
        for at in self.placed.places():
            node = self.nodes[at]
            if not path.startswith(node[:-1]):
                return False
            self.printed = placements.printed[at]
            path = self._unwind(path, len(node) - 1)
            if self.write(at):
                path = node
                self.solve(node, placements.lines[at])
        if self.is_over and self.nodes and not self._has_stopped_at(path):
            self._unwind(path, 0)
            self.tell_untried(b"")
        return True

    def _unwind(self, path: bytes, depth: int) -> bytes:
        while len(path) > depth:
            self.finish(path)
            path = path[:-1]
        return path

    def _has_stopped_at(self, path: bytes) -> bool:
        """Return whether the search stopped at a full board, with safe squares left.

        Half of the top row may be left out for symmetry.
        """
        if len(path) < self.placed.n:
            return False
        first_depth = 1 if len(self.solved) > 1 else 0
        return self.has_untried(path[:depth] for depth in range(first_depth, len(path)))


class QueueTelling(Telling):
    def __init__(self, placed: Placed, is_over: bool) -> None:
        super().__init__(placed, is_over)
        self.waiting: deque[bytes] = deque([b""])
        self.copies = Counter([b""])  # how many times each node is waiting
        self.current: bytes | None = None
        self.children: set[bytes] = set()  # of this expansion
        self.solves_at_birth = False

    def take(self) -> bytes:
        return self.waiting.popleft()

    def tell(self) -> bool:
        if not self._tell_placements():
            return False
        if not (self.is_over and self.current is not None):
            return True
        if self._has_stopped_at_a_board():
            self.tell_last_solution()
        else:
            self._expand_until(None)
        return True

    def _tell_placements(self) -> bool:
        placements = self.placed.placements
        for at in self.placed.places():
            node = self.nodes[at]
            parent = node[:-1]
            is_again = node in self.children and self.copies[parent] > 0
            if parent != self.current or is_again:
                if not self.copies[parent]:
                    return False
                self.printed = placements.printed[at]
                self._expand_until(parent)
            self.children.add(node)
            if not self.write(at):
                continue
            if self.solves_at_birth and len(node) == self.placed.n:
                self.solve(node, placements.lines[at])
                if self.events.kinds[-1] is Kind.SOLUTION:
                    continue
            self.waiting.append(node)
            self.copies[node] += 1
        return True

    def _expand_until(self, wanted: bytes | None) -> None:
        """Finish the current node, then expand waiting nodes until the wanted one is taken."""
        self.children.clear()
        if self.current is not None:
            self.finish(self.current)
        while self.waiting:
            node = self.current = self.take()
            self.copies[node] -= 1
            self.events.add(Kind.EXPAND, node, 0, self.printed)
            self.solve(node, 0)
            if node == wanted:
                return
            self.finish(node)
            if len(self.waiting) % PIECE == 0:
                self.placed.tick()

    def _has_stopped_at_a_board(self) -> bool:
        """Return whether the last expansion made a full board, and safe squares were left."""
        if not self.waiting:
            return False
        newest = self.waiting[-1]
        is_new_board = len(newest) == self.placed.n and newest in self.children
        return is_new_board and self.has_untried(self.waiting)

    def tell_last_solution(self) -> None:
        """Rebuild the events with full boards judged when made, as the last was never queued."""
        again = type(self)(self.placed, self.is_over)
        again.solves_at_birth = True
        again._tell_placements()
        self.events, self.untried = again.events, again.untried


class StackTelling(QueueTelling):
    def take(self) -> bytes:
        return self.waiting.pop()

    def tell_last_solution(self) -> None:
        """Expand the last solution, which was on top of the stack and so was taken next."""
        solutions = self.children & self.placed.legal
        self._expand_until(min(solutions, default=self.waiting[-1]))


TELLINGS: dict[Frontier, type[Telling]] = {
    Frontier.PATH: PathTelling,
    Frontier.QUEUE: QueueTelling,
    Frontier.STACK: StackTelling,
}
PASSES = 3  # the usual number of passes over the placements


class Untried(NamedTuple):
    step: int  # from 1: the step at which it was passed over
    queens: Queens  # the safe child that was never placed


@dataclass(frozen=True, eq=False)
class Story:
    frontier: Frontier
    events: Sequence[Event]
    lines: Sequence[int]  # the source line of each event; 0 for an inferred event
    printed: Sequence[int]  # the characters printed before each event
    untried: Sequence[Untried]
    shows_tests: bool
    placed: Placed


def story_of(
    placements: Sequence[Placement],
    n: int,
    is_over: bool,
    progress: Progress = ignore_progress,
    kept: Collection[bytes] = (),
) -> Story:
    """Return the events, under the fitting frontier that leaves the fewest safe squares untried.

    `kept` has the attacked boards that the program gave as answers, and so did not reject.
    """
    ticks = itertools.count(1)
    expected = PASSES * (len(placements) // PIECE + 1)
    placed = Placed(placements, n, kept, lambda: progress(min(next(ticks) / expected, 1.0)))
    frontier = Frontier.NONE
    best = None
    for tried, kind in TELLINGS.items():
        telling = kind(placed, is_over)
        if telling.tell() and (best is None or len(telling.untried) < len(best.untried)):
            frontier, best = tried, telling
            if not best.untried:
                break
    if best is None:
        best = Telling(placed, is_over)
        best.tell()
    events, untried = best.events, _when_passed_over(best)
    return Story(
        frontier, events, events.lines, events.printed, untried, placed.shows_tests, placed
    )


def _when_passed_over(telling: Telling) -> list[Untried]:
    """Return the untried squares, in order of the step at which each was skipped.

    A left-to-right loop skips a square when it takes a later column, and any other when it ends.
    """
    tried: dict[bytes, list[tuple[int, int]]] = {child[:-1]: [] for _, child in telling.untried}
    events = zip(telling.events.kinds, telling.events.nodes, strict=True) if tried else ()
    for step, (kind, node) in enumerate(events, start=1):
        if kind is Kind.PLACE and node[:-1] in tried:
            tried[node[:-1]].append((node[-1], step))
    untried: list[Untried] = []
    for step, child in telling.untried:
        if len(untried) % PIECE == 0:
            telling.placed.tick()
        siblings = tried[child[:-1]]
        later = [at for column, at in siblings if column > child[-1]]
        is_passed = later and siblings == sorted(siblings)
        untried.append(Untried(min(step, later[0]) if is_passed else step, tuple(child)))
    return sorted(untried)
