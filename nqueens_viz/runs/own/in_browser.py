"""Running a program where there are no processes. It gets a worker of its own in their place.

Nothing in a browser can wait for a worker. So the job that needs a program run gives up with an
`Order`, and is started again once the program's `Remains` are in `delivered`.
"""

import io
import os
import pickle
import signal
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NoReturn

from nqueens_viz.runs.own.child import Child, leave_now
from nqueens_viz.runs.own.folder import Ending, Order, Remains

LIMITS = {signal.SIGINT: "time", signal.SIGTERM: "memory"}  # the page's worker raises them

delivered: list[Remains] = []


class RunFirst(BaseException):
    """It passes the handlers of failures, since it is none."""

    def __init__(self, order: Order) -> None:
        self.order = order


def run_in_worker(order: Order) -> AbstractContextManager[Remains]:
    if not delivered:
        raise RunFirst(order)
    return nullcontext(delivered.pop())


class Room(io.BytesIO):
    """As full as a mapped file of that size would be, without taking the memory beforehand."""

    def __init__(self, size: int) -> None:
        self._size = size

    def __len__(self) -> int:
        return self._size

    def write(self, data: Any, /) -> int:
        if self.tell() + len(data) > self._size:
            raise ValueError
        return super().write(data)


class InWorker(Child):
    def __init__(self, order: Order, hand_back: Callable[[bytes], object]) -> None:
        self.hand_back = hand_back
        self.ending: Ending | None = None
        self.rooms = Room(order.log_size), Room(order.output_size)
        super().__init__(order.job, order.typed, *self.rooms)

    def guard(self) -> None:
        for number, limit in LIMITS.items():
            signal.signal(number, lambda *_, limit=limit: self.stop(limit))
        os._exit = lambda status: self.stop("left")

    def write_ending(self, ending: Ending) -> None:
        self.ending = ending

    def leave(self) -> NoReturn:
        for number in LIMITS:
            signal.signal(number, signal.SIG_IGN)
        log, output = (room.getvalue() for room in self.rooms)
        self.hand_back(pickle.dumps(Remains(io.BytesIO(log), output, self.ending)))
        leave_now(0)


def main(order: bytes, hand_back: Callable[[bytes], object]) -> None:
    child = InWorker(pickle.loads(order), hand_back)
    child.run()
    child.leave()
