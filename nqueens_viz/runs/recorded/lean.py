"""Queues that pack nodes into bytes for our generators: millions of tuples would take gigabytes."""

import heapq
from array import array
from collections.abc import Iterator, Sequence

from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.search.best import Best
from nqueens_viz.search.best_first import best_first, least_cost, order
from nqueens_viz.search.bfs import bfs, branch_and_bound
from nqueens_viz.search.events import Event, Queens
from nqueens_viz.search.puzzle import Puzzle

LARGEST_HEAP = 30_000  # entries; beyond this they are sorted and packed into one batch of bytes
PRIORITY_BYTES = 4
_OFFSET = 1 << 30  # makes every priority positive


class PackedQueue:
    def __init__(self) -> None:
        self._data, self._length = bytearray(1), 1  # the root, which has no queens

    def __len__(self) -> int:
        return self._length

    def append(self, queens: Queens, /) -> None:
        self._data.append(len(queens))
        self._data += bytes(queens)
        self._length += 1

    def popleft(self) -> Queens:
        end = self._data[0] + 1
        queens = tuple(self._data[1:end])
        del self._data[:end]
        self._length -= 1
        return queens


class PackedHeap:
    """A priority queue whose entries are bytes that sort in the same order as `Heap`'s.

    When the heap grows large, its entries are packed into a sorted batch. Only each batch's first
    entry stays on the heap.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._length = puzzle, 0
        self._columns = bytes([0, *puzzle.column_order]).ljust(256)  # maps a turn to its column
        self._heap: list[bytes] = []
        self._rests: dict[bytes, bytearray] = {}  # the rest of each batch, by its first entry
        self.priorities = array("i")  # the priority of every node pushed, in order

    def __len__(self) -> int:
        return self._length

    def head(self) -> Queens:
        return self._node(self._heap[0])

    def _node(self, entry: bytes) -> Queens:
        return tuple(entry[PRIORITY_BYTES + 1 :].translate(self._columns))

    def pop(self) -> Queens:
        entry = heapq.heappop(self._heap)
        if rest := self._rests.pop(entry, None):
            self._start(rest)
        self._length -= 1
        return self._node(entry)

    def push(self, queens: Queens) -> None:
        priority, minus_depth, turns = order(self._puzzle, queens)
        self.priorities.append(priority)
        rank = (priority + _OFFSET) * 256 + 255 + minus_depth
        heapq.heappush(self._heap, rank.to_bytes(PRIORITY_BYTES + 1) + bytes(turns))
        self._length += 1
        if len(self._heap) > LARGEST_HEAP + len(self._rests):
            batch = sorted(each for each in self._heap if each not in self._rests)
            self._heap = sorted(self._rests)
            self._start(bytearray().join(batch))

    def _start(self, batch: bytearray) -> None:
        end = PRIORITY_BYTES + 1 + 255 - batch[PRIORITY_BYTES]
        first = bytes(batch[:end])
        del batch[:end]
        heapq.heappush(self._heap, first)
        self._rests[first] = batch


def lean_events(algorithm: Algorithm, puzzle: Puzzle) -> tuple[Iterator[Event], Sequence[int]]:
    """Return the search's events, using a packed queue if there is one for it, and priorities.

    For best-first search, the second value fills with each queued node's priority as the search
    runs. For other searches it is empty.
    """
    if algorithm.search is bfs:
        return branch_and_bound(puzzle, Best(puzzle), PackedQueue()), ()
    if algorithm.search is best_first:
        heap = PackedHeap(puzzle)
        return least_cost(puzzle, Best(puzzle), heap), heap.priorities
    return algorithm.search(puzzle), ()
