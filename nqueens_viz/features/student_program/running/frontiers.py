"""The events of a list of placings, if it is told with a path, a queue, a stack or no frontier."""

from collections import Counter, deque
from collections.abc import Iterable

from nqueens_viz.features.student_program.running.packed import Events
from nqueens_viz.features.student_program.running.placed import PIECE, Placed
from nqueens_viz.search.events import Kind


class Telling:
    """With no frontier. Each `tell` says whether the placings fit."""

    def __init__(self, placed: Placed, is_over: bool) -> None:
        self.placed, self.is_over = placed, is_over
        self.nodes = placed.placements.nodes
        self.events = Events()
        self.untried: list[tuple[int, bytes]] = []  # each step, and the child that it left
        self.solved: set[bytes] = set()
        self.faulted: set[bytes] = set()  # nodes whose untried children are told
        self.printed = 0

    def tell(self) -> bool:
        for at in self.placed.places():
            if self.write(at):
                self.solve(self.nodes[at], self.placed.placements.lines[at])
        return True

    def write(self, at: int) -> bool:
        """Write the event for one placing, and return whether it is a place."""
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
        self.copies = Counter([b""])  # of each node that waits
        self.current: bytes | None = None
        self.children: set[bytes] = set()  # of this expansion
        self.solves_at_birth = False

    def take(self) -> bytes:
        return self.waiting.popleft()

    def tell(self) -> bool:
        if not self._tell_placings():
            return False
        if not (self.is_over and self.current is not None):
            return True
        if self._has_stopped_at_a_board():
            self.tell_last_solution()
        else:
            self._expand_until(None)
        return True

    def _tell_placings(self) -> bool:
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
        """Finish the current node, and each that is taken before the wanted one."""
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
        """It cannot have waited behind the others, so full boards were judged as they were made."""
        again = type(self)(self.placed, self.is_over)
        again.solves_at_birth = True
        again._tell_placings()
        self.events, self.untried = again.events, again.untried


class StackTelling(QueueTelling):
    def take(self) -> bytes:
        return self.waiting.pop()

    def tell_last_solution(self) -> None:
        """It was on top, so it was the next to be taken."""
        solutions = self.children & self.placed.legal
        self._expand_until(min(solutions, default=self.waiting[-1]))
