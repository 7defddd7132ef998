"""What a list of placings shows, whatever its order."""

from collections.abc import Callable, Collection, Iterator, Sequence

from nqueens_viz.features.student_program.running.found import Placement
from nqueens_viz.features.student_program.running.packed import Placings
from nqueens_viz.features.student_program.running.walk import COLUMNS

PIECE = 1024  # placings between calls of `tick`
NEARLY_ALL = 0.9


class Placed:
    """A set of columns is an int here, with bit c for column c."""

    def __init__(
        self,
        placements: Sequence[Placement],
        n: int,
        kept: Collection[bytes],
        tick: Callable[[], object],
    ) -> None:
        self.n, self.kept, self.tick = n, kept, tick
        self.every_column = (2 << n) - 2
        self.placements = placements if isinstance(placements, Placings) else self._pack(placements)
        self.tried: dict[bytes, int] = {}  # the columns written beneath each parent
        self.safe: dict[bytes, int] = {}
        self.legal: set[bytes] = {b""}
        self.attacked = bytearray()  # for each placing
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

    def _pack(self, placements: Sequence[Placement]) -> Placings:
        packed = Placings()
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
        """Return whether it left an attacked square, above the last row, with no children."""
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
