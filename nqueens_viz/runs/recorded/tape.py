"""A generator's events in arrays, at eleven bytes a step."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.outline import Indices
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.events import Event, Kind, Queens, Reason

BATCH = 2048  # events; few enough that the window never waits long for the interpreter
PIECE = 1 << 18  # steps
KINDS = tuple(Kind)
CODES = {kind: code for code, kind in enumerate(KINDS)}
START = len(KINDS)  # the code of step 0, which has no event
_CAUSES = [(reason, row) for reason in (None, *Reason) for row in (None, *range(1, 17))]
_CAUSE_CODES = {cause: code for code, cause in enumerate(_CAUSES)}
Bytes = NDArray[np.uint8]


class Tape(NamedTuple):
    """Each array has an entry for each step, from 0."""

    kinds: Bytes
    causes: Bytes
    depths: Bytes
    keys: NDArray[np.uint64]
    following: Event | None  # the first event that there was no room for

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


def pieces(length: int) -> list[slice]:
    """Long arrays are worked on in pieces: a whole copy would count against our memory."""
    return [slice(at, min(at + PIECE, length)) for at in range(0, length, PIECE)]


def steps_where(chosen: NDArray[np.bool_]) -> Indices:
    steps, filled = np.empty(np.count_nonzero(chosen), np.int32), 0
    for piece in pieces(len(chosen)):
        found = chosen[piece].nonzero()[0] + piece.start
        steps[filled : filled + len(found)] = found
        filled += len(found)
    return steps


def key_of(queens: Queens) -> int:
    """Four bits a row, from the top, so that the keys of a level sort from left to right."""
    return sum(column - 1 << 60 - 4 * row for row, column in enumerate(queens))


def queens_of(key: int, depth: int) -> Queens:
    return tuple([(key >> shift & 15) + 1 for shift in range(60, 60 - 4 * depth, -4)])


def _keys(nodes: Sequence[Queens], depths: Bytes) -> NDArray[np.uint64]:
    columns = np.zeros((len(nodes), 16), np.uint8)
    columns[np.arange(16) < depths[:, None]] = _array(chain.from_iterable(nodes)) - 1
    return (columns[:, ::2] << 4 | columns[:, 1::2]).astype(np.uint8).view(">u8").ravel()


def _array(values: Iterable[int]) -> Bytes:
    return np.frombuffer(bytes(values), np.uint8)


def record(events: Iterator[Event], most_steps: int, progress: Progress) -> Tape:
    # Zeros take no memory until they are written.
    kinds, causes, depths = np.zeros((3, most_steps + 1), np.uint8)
    keys, end = np.zeros(most_steps + 1, np.uint64), 1
    kinds[0] = START
    while batch := list(islice(events, min(BATCH, most_steps + 1 - end))):
        progress(end / (most_steps + 1))
        kind, nodes, reasons, attackers = zip(*batch, strict=True)
        steps, end = slice(end, end + len(batch)), end + len(batch)
        kinds[steps] = _array(map(CODES.__getitem__, kind))
        causes[steps] = _array(map(_CAUSE_CODES.__getitem__, zip(reasons, attackers, strict=True)))
        depths[steps] = _array(map(len, nodes))
        keys[steps] = _keys(nodes, depths[steps])
    return Tape(kinds[:end], causes[:end], depths[:end], keys[:end], next(events, None))
