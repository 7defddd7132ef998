"""Running a program in the browser, where a web worker takes the place of a process.

Nothing in a browser can wait for a worker. So the job raises `RunFirst` with an `Order`, and
is started again once the program's `Remains` are in `delivered`.
"""

import io
import os
import pickle
import signal
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from io import BytesIO
from typing import Any, NoReturn

from nqueens_viz.features.student_program.running.child import ChildProcess, leave_now
from nqueens_viz.features.student_program.running.records import (
    GRACE,
    Order,
    ProgramEnding,
    Remains,
)
from nqueens_viz.runs.progress import RunFirst

LIMITS = {signal.SIGINT: "time", signal.SIGTERM: "memory"}  # the page's worker raises them

delivered: list[Remains] = []


def run_in_worker(order: Order) -> AbstractContextManager[Remains]:
    if not delivered:
        raise RunFirst(pickle.dumps(order), order.job.seconds, GRACE, order.job.memory)
    return nullcontext(delivered.pop())


class LimitedBuffer(io.BytesIO):
    """A buffer with a size limit, like a mapped file, that takes memory only as it fills."""

    def __init__(self, size: int) -> None:
        self._size = size

    def __len__(self) -> int:
        return self._size

    def write(self, data: Any, /) -> int:
        if self.tell() + len(data) > self._size:
            raise ValueError
        return super().write(data)


class InWorker(ChildProcess):
    def __init__(self, order: Order, hand_back: Callable[[bytes], object]) -> None:
        self.hand_back = hand_back
        self.ending: ProgramEnding | None = None
        self.spaces = LimitedBuffer(order.log_size), LimitedBuffer(order.output_size)
        super().__init__(order.job, order.typed, *self.spaces)

    def guard(self) -> None:
        for number, limit in LIMITS.items():
            signal.signal(number, lambda *_, limit=limit: self.stop(limit))
        os._exit = lambda status: self.stop("left")

    def write_ending(self, ending: ProgramEnding) -> None:
        self.ending = ending

    def leave(self) -> NoReturn:
        for number in LIMITS:
            signal.signal(number, signal.SIG_IGN)
        log, output = (space.getvalue() for space in self.spaces)
        self.hand_back(pickle.dumps(Remains(io.BytesIO(log), output, self.ending)))
        leave_now(0)


def main(order: bytes, hand_back: Callable[[bytes], object]) -> None:
    child = InWorker(pickle.loads(order), hand_back)
    child.run()
    child.leave()


def deliver(remains: bytes) -> None:
    delivered.append(pickle.loads(remains))


def deliver_nothing(ending: str, detail: str) -> None:
    """Record that the worker running the student's program died, or had to be ended."""
    delivered.append(Remains(BytesIO(), b"", ProgramEnding(ending, None, detail)))
