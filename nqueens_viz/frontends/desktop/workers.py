"""Background jobs on threads. They only ever hand the loop a change of state."""

import queue
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from nqueens_viz.frontends.shared import Cancelled, Outcome, attempt, with_progress
from nqueens_viz.state.job import Job
from nqueens_viz.state.state import State

LONGEST_HOLD = 0.5  # seconds
PATIENCE = 2  # seconds to wait for each thread when the window closes


@dataclass
class _Running:
    may_go_on: threading.Event
    cancelled: threading.Event = field(default_factory=threading.Event)
    fraction: float = 0

    def progress(self, fraction: float) -> None:
        self.may_go_on.wait(LONGEST_HOLD)
        if self.cancelled.is_set():
            raise Cancelled
        self.fraction = fraction


class Workers:
    def __init__(self) -> None:
        self._running: dict[Job[Any], _Running] = {}
        self._may_go_on = threading.Event()
        self._may_go_on.set()
        self._threads: list[threading.Thread] = []
        self._done: queue.SimpleQueue[tuple[Job[Any], _Running, Outcome]] = queue.SimpleQueue()

    @property
    def is_busy(self) -> bool:
        return bool(self._running)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Pause the background threads, which would make the response to a key far slower."""
        self._may_go_on.clear()
        try:
            yield
        finally:
            self._may_go_on.set()

    def collect(self, state: State, delivered: list[Job[Any]]) -> State:
        """Apply the results that have come in, and add their jobs to `delivered`."""
        while not self._done.empty():
            job, running, outcome = self._done.get()
            if self._running.get(job) is running:
                del self._running[job]
                delivered.append(job)
                state = outcome.applied(job, state)
        return with_progress(state, {job: each.fraction for job, each in self._running.items()})

    def want(self, jobs: Sequence[Job[Any]]) -> None:
        """Start these jobs, and cancel all others."""
        for job in [job for job in self._running if job not in jobs]:
            self._running.pop(job).cancelled.set()
        for job in jobs:
            if job not in self._running:
                running = self._running[job] = _Running(self._may_go_on)
                thread = threading.Thread(target=self._work, args=(job, running), daemon=True)
                self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
                thread.start()

    def close(self) -> None:
        """Cancel all jobs and wait briefly, so that an export can remove its partial file."""
        self.want([])
        for thread in self._threads:
            thread.join(PATIENCE)

    def _work(self, job: Job[Any], running: _Running) -> None:
        with suppress(Cancelled):
            self._done.put((job, running, attempt(lambda: job.work(running.progress))))
