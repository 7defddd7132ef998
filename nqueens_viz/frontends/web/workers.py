"""Background jobs in the browser's workers, each of which is a Python of its own.

A job and its outcome travel as pickles. A busy worker hears nothing, so to cancel is to end it,
and the next job then waits for a new one to start.
"""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from nqueens_viz.frontends.shared import Outcome, with_progress
from nqueens_viz.frontends.web.browser import Browser
from nqueens_viz.state.job import FileJob, Job
from nqueens_viz.state.state import State

WORKERS = 2  # so that a long count never holds up a file
PATIENCE = 2.0  # seconds that an unwanted job gets to finish, before its worker is ended


@dataclass
class _InWorker:
    job: Job[Any]
    unwanted_since: float | None = None
    fraction: float = 0
    outcome: Outcome | None = None


class BrowserWorkers:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._running: dict[int, _InWorker] = {}

    def advance(self, worker: int, fraction: float) -> None:
        self._running[worker].fraction = fraction

    def finish(self, worker: int, outcome: Outcome) -> None:
        self._running[worker].outcome = outcome

    def collect(self, state: State, delivered: list[Job[Any]]) -> State:
        """Apply the results that have come in, and add their jobs to `delivered`."""
        for worker, running in list(self._running.items()):
            if running.outcome:
                del self._running[worker]
                if running.unwanted_since is None:
                    delivered.append(running.job)
                    state = running.outcome.applied(running.job, state)
        wanted = [each for each in self._running.values() if each.unwanted_since is None]
        return with_progress(state, {each.job: each.fraction for each in wanted})

    def want(self, jobs: Sequence[Job[Any]], now: float) -> None:
        """Start these jobs as workers come free, and cancel all others."""
        for worker, running in list(self._running.items()):
            is_file = isinstance(running.job, FileJob)  # the file may have changed by now
            if running.job in jobs:
                running.unwanted_since = None
            elif running.unwanted_since is None and not is_file:
                running.unwanted_since = now
            elif is_file or now - (running.unwanted_since or 0) > PATIENCE:
                del self._running[worker]
                self._browser.stop(worker)
        for job in jobs:
            is_file = isinstance(job, FileJob)
            busy_kinds = {isinstance(each.job, FileJob) for each in self._running.values()}
            if is_file not in busy_kinds:  # files have one worker, and all else the other
                worker = min(set(range(WORKERS)) - self._running.keys())
                self._browser.start(worker, pickle.dumps(job), is_file)
                self._running[worker] = _InWorker(job)
