"""The snapshot at any step of a tape, from totals stored every BLOCK steps plus the steps since."""

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.recorded.tape import CODES, START, Tape, are_tests
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind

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
