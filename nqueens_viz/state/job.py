"""What every piece of background work has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from nqueens_viz.language.catalogue import Message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state.actions import notify
from nqueens_viz.state.state import State

Result = TypeVar("Result")


@dataclass(frozen=True)
class Job(ABC, Generic[Result]):
    """A piece of background work.
    Equal jobs count as one. `work` runs on a background thread, and the other methods on the main
    loop's thread.
    """

    @abstractmethod
    def work(self, progress: Progress) -> Result: ...

    def done(self, state: State, result: Result) -> State:
        """Store the result. Only the latest of each kind is kept, so that memory does not grow."""
        kept = {
            job: each for job, each in state.work.results.items() if type(job) is not type(self)
        }
        return state.with_work(results={**kept, self: result})

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.with_work(failed=state.work.failed | {self}), cause)

    def result(self, state: State) -> Result | None:
        return state.work.results.get(self)

    @classmethod
    def progress(cls, state: State) -> float:
        """Return the progress of the slowest running job of this kind."""
        shares = (share for job, share in state.work.progress.items() if isinstance(job, cls))
        return min(shares, default=0)


class RunJob(Job[Result]):
    """A job that takes the search on screen further."""


class FileJob(Job[Result]):
    """A job that the user asked for, and can cancel."""
