"""Background jobs on threads. They only ever hand the loop a change of state."""

import logging
import queue
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.state.job import Job
from nqueens_viz.state.state import State


class Cancelled(Exception):
    pass


@dataclass
class _Running:
    cancelled: threading.Event = field(default_factory=threading.Event)
    fraction: float = 0

    def progress(self, fraction: float) -> None:
        if self.cancelled.is_set():
            raise Cancelled
        self.fraction = fraction


class Workers:
    def __init__(self) -> None:
        self._running: dict[Job[Any], _Running] = {}
        self._threads: list[threading.Thread] = []
        self._done: queue.SimpleQueue[tuple[Job[Any], _Running, Callable[[State], State]]] = (
            queue.SimpleQueue()
        )

    @property
    def is_busy(self) -> bool:
        return bool(self._running)

    def collect(self, state: State) -> State:
        """With the results that have come in, and the progress of the rest."""
        while not self._done.empty():
            job, running, change = self._done.get()
            if self._running.get(job) is running:
                del self._running[job]
                state = change(state)
        progress = {job: round(running.fraction, 2) for job, running in self._running.items()}
        return state if progress == state.work.progress else state.with_work(progress=progress)

    def want(self, jobs: Sequence[Job[Any]]) -> None:
        """Start these, and drop all others."""
        for job in [job for job in self._running if job not in jobs]:
            self._running.pop(job).cancelled.set()
        for job in jobs:
            if job not in self._running:
                self._running[job] = _Running()
                thread = threading.Thread(
                    target=self._work, args=(job, self._running[job]), daemon=True
                )
                self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
                thread.start()

    def close(self, patience: float = 2) -> None:
        """A cancelled export needs a moment to remove its partial file."""
        self.want([])
        for thread in self._threads:
            thread.join(patience)

    def _work(self, job: Job[Any], running: _Running) -> None:
        try:
            result = job.work(running.progress)
        except Cancelled:
            return
        except BadInput as error:
            cause = error.message
        except MemoryError:
            cause = message("failure.memory")
        except Exception as error:  # a fault of ours must not leave a bar that never ends
            logging.exception("The job %s failed", type(job).__name__)
            cause = message("notice.fault", cause=repr(error))
        else:
            self._done.put((job, running, lambda state: job.done(state, result)))
            return
        self._done.put((job, running, lambda state: job.failed(state, cause)))
