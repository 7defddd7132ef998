"""The tape: a generator's events in arrays, at thirteen bytes a step, and its counters."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Snapshot
from nqueens_viz.runs.tree import Indices
from nqueens_viz.search.events import Event, Kind, Queens, Reason

PIECE = 1 << 18  # steps
KINDS = tuple(Kind)
CODES = {kind: code for code, kind in enumerate(KINDS)}
START = len(KINDS)  # the code of step 0, which has no event
_CAUSES = [(reason, row) for reason in (None, *Reason) for row in (None, *range(1, 17))]
_CAUSE_CODES = {cause: code for code, cause in enumerate(_CAUSES)}
Bytes = NDArray[np.uint8]
Keys = NDArray[np.uint64]


class Tape(NamedTuple):
    """Parallel arrays with an entry for each step, from 0. `keys` holds nodes: see `key_of`."""

    kinds: Bytes
    causes: Bytes
    depths: Bytes
    keys: Keys
    lines: NDArray[np.uint16 | np.uint32]  # source line numbers; 0 if unknown
    following: Event | None = None  # the first event that there was no room for

    @staticmethod
    def blank(steps: int) -> "Tape":
        """Return an empty tape with space for `steps`. Its zeros take no memory until written."""
        kinds, causes, depths = np.zeros((3, steps + 1), np.uint8)
        kinds[0] = START
        keys, lines = np.zeros(steps + 1, np.uint64), np.zeros(steps + 1, np.uint16)
        return Tape(kinds, causes, depths, keys, lines)

    @property
    def last(self) -> int:
        return len(self.kinds) - 1

    @property
    def arrays(self) -> tuple[NDArray[Any], ...]:
        return self.kinds, self.causes, self.depths, self.keys, self.lines

    def until(self, step: int, following: Event | None = None) -> "Tape":
        kinds, causes, depths, keys, lines = (each[: step + 1] for each in self.arrays)
        return Tape(kinds, causes, depths, keys, lines, following)

    def write(self, first: int, events: Sequence[Event], n: int) -> None:
        """Store the events, starting at step `first`.

        Raise LookupError, TypeError or ValueError if one is not a valid event on this board.
        """
        kinds, nodes, reasons, attackers = zip(*events, strict=True)
        depths, columns = _array(map(len, nodes)), _array(chain.from_iterable(nodes))
        if depths.max() > n or columns.max(initial=1) > n or not columns.all():
            raise ValueError
        steps = slice(first, first + len(events))
        causes = zip(reasons, attackers, strict=True)
        self.kinds[steps] = _array(map(CODES.__getitem__, kinds))
        self.causes[steps] = _array(map(_CAUSE_CODES.__getitem__, causes))
        self.depths[steps], self.keys[steps] = depths, _keys(columns, depths)

    def queens(self, step: int) -> Queens:
        return queens_of(int(self.keys[step]), int(self.depths[step]))

    def event(self, step: int) -> Event | None:
        if not step:
            return None
        return Event(KINDS[self.kinds[step]], self.queens(step), *_CAUSES[self.causes[step]])

    def steps_of(self, kind: Kind, depth: int | None = None) -> Indices:
        chosen = self.kinds == CODES[kind]
        if depth is not None:
            chosen &= self.depths == depth
        return steps_where(chosen)

    def by_node(self, steps: Indices) -> Indices:
        """Sort steps of one depth by their nodes' keys. The steps of one node stay in order."""
        keys = self.keys
        following = steps[1:]
        if all((keys[following[at]] >= keys[steps[at]]).all() for at in pieces(len(following))):
            return steps
        return steps[keys[steps].argsort(kind="stable")]

    def ancestors(self, steps: Indices, depth: int) -> Keys:
        """Return the key of the ancestor at `depth` of each step's node."""
        return self.keys[steps] & np.uint64(2**64 - 2 ** (64 - 4 * depth))

    def columns(self, steps: Indices, row: int) -> NDArray[np.int8]:
        return ((self.keys[steps] >> (64 - 4 * row)) & 0xF).astype(np.int8) + 1

    def is_attacked(self, steps: Indices, row: int) -> NDArray[np.bool_]:
        """Return, for each step's node, whether a queen above attacks the one in this row."""
        own = self.columns(steps, row)
        attacked = np.zeros(len(steps), np.bool_)
        for above in range(1, row):
            apart = abs(self.columns(steps, above) - own)
            attacked |= (apart == 0) | (apart == row - above)
        return attacked


def are_tests(kinds: Bytes) -> NDArray[np.bool_]:
    chosen: NDArray[np.bool_] = (kinds == CODES[Kind.PLACE]) | (kinds == CODES[Kind.REJECT])
    return chosen


def pieces(length: int) -> list[slice]:
    """Return slices that cover a long array, so it can be processed without a full-size copy."""
    return [slice(at, min(at + PIECE, length)) for at in range(0, length, PIECE)]


def steps_where(chosen: NDArray[np.bool_]) -> Indices:
    steps = np.empty(np.count_nonzero(chosen), np.int32)
    filled = 0
    for piece in pieces(len(chosen)):
        found = chosen[piece].nonzero()[0] + piece.start
        steps[filled : filled + len(found)] = found
        filled += len(found)
    return steps


def key_of(queens: Queens) -> int:
    """Pack a node into 64 bits, four per row from the top, so a level's keys sort left to right."""
    return sum((column - 1) << (60 - 4 * row) for row, column in enumerate(queens))


def queens_of(key: int, depth: int) -> Queens:
    return tuple([((key >> shift) & 0xF) + 1 for shift in range(60, 60 - 4 * depth, -4)])


def _keys(end_to_end: Bytes, depths: Bytes) -> Keys:
    columns = np.zeros((len(depths), 16), np.uint8)
    columns[np.arange(16) < depths[:, None]] = end_to_end - 1
    two_to_a_byte = (columns[:, ::2] << 4) | columns[:, 1::2]
    return two_to_a_byte.astype(np.uint8).view(">u8").ravel()


def _array(values: Iterable[int]) -> Bytes:
    return np.frombuffer(bytes(values), np.uint8)


BLOCK = 1024  # steps
_TESTS = [CODES[Kind.PLACE], CODES[Kind.REJECT]]
_COUNTED = [*_TESTS, CODES[Kind.BACKTRACK], CODES[Kind.SOLUTION]]  # in Snapshot's field order


class Counters:
    def __init__(self, tape: Tape, frontier: Frontier, is_finished: bool) -> None:
        self.tape, self.last = tape, tape.last
        self.is_path = frontier is Frontier.PATH
        self.changes = frontier_changes(tape, frontier)
        self.is_unwound = self.is_path and is_finished and not self.changes.sum()
        totals, sizes, peaks = [np.zeros(START + 1, np.int64)], [0], [0]
        for first in range(0, self.last + 1, BLOCK):
            block = slice(first, first + BLOCK)
            running = sizes[-1] + self.changes[block].cumsum()
            totals.append(totals[-1] + np.bincount(tape.kinds[block], minlength=START + 1))
            sizes.append(int(running[-1]))
            peaks.append(max(peaks[-1], int(running.max())))
        self._totals, self._sizes, self._peaks = np.array(totals), sizes, peaks
        self._tests = self._totals[:, _TESTS].sum(axis=1)
        self._cached = self._snapshot(0)

    def at(self, step: int) -> Snapshot:
        if (snapshot := self._cached).step != step:
            snapshot = self._cached = self._snapshot(step)
        return snapshot

    def _snapshot(self, step: int) -> Snapshot:
        if not 0 <= step <= self.last:
            raise IndexError(f"step {step} is not in 0 to {self.last}")
        tape = self.tape
        since = slice(step - step % BLOCK, step + 1)
        totals = self._totals[step // BLOCK] + np.bincount(tape.kinds[since], minlength=START + 1)
        counters = Snapshot(step, tape.event(step), *totals[_COUNTED].tolist())
        if self.is_path:
            return counters.on_path(is_over=step == self.last and self.is_unwound)
        size = self._sizes[step // BLOCK] + int(self.changes[since].sum())
        follows_place = step > 0 and tape.kinds[step - 1] == CODES[Kind.PLACE]
        return counters.with_queue(size, counters.kind is Kind.SOLUTION and bool(follows_place))

    def test_step(self, test: int) -> int:
        block = int(self._tests.searchsorted(test)) - 1
        first = block * BLOCK
        tests = np.flatnonzero(are_tests(self.tape.kinds[first : first + BLOCK]))
        return first + int(tests[test - self._tests[block] - 1])

    def peak(self, step: int) -> int:
        rise = int(self.changes[step - step % BLOCK : step + 1].cumsum().max())
        return max(self._peaks[step // BLOCK], self._sizes[step // BLOCK] + rise)


def frontier_changes(tape: Tape, frontier: Frontier) -> NDArray[np.int8]:
    if frontier is Frontier.NONE:
        return np.zeros(tape.last + 1, np.int8)
    is_path = frontier is Frontier.PATH
    changes: NDArray[np.int8] = (tape.kinds == CODES[Kind.PLACE]).astype(np.int8)
    changes[tape.kinds == CODES[Kind.BACKTRACK if is_path else Kind.EXPAND]] = -1
    if not is_path:
        changes[0] = 1  # the root starts in the queue
        before_solutions = tape.steps_of(Kind.SOLUTION) - 1
        if tape.following and tape.following.kind is Kind.SOLUTION:
            before_solutions = np.append(before_solutions, len(changes) - 1)
        # A solution that is reported as soon as it is placed never joins the queue.
        changes[before_solutions] = np.minimum(changes[before_solutions], 0)
    return changes
