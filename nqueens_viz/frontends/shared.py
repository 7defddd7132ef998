"""What the window and the page both do around a frame: jobs and pastes."""

import logging
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.state import fields
from nqueens_viz.state.actions import notify
from nqueens_viz.state.job import Job
from nqueens_viz.state.opening import drop
from nqueens_viz.state.state import State

LONGEST_TICK = 0.25  # seconds; dragging a window stalls the loop, and so does a hidden tab


class Cancelled(Exception):
    """The exception that a job's `progress` raises once the job is cancelled."""


class Outcome(NamedTuple):
    result: Any = None
    cause: Message | None = None  # why the job failed, if it did

    def applied(self, job: Job[Any], state: State) -> State:
        return job.failed(state, self.cause) if self.cause else job.done(state, self.result)


def attempt(work: Callable[[], object]) -> Outcome:
    try:
        return Outcome(work())
    except Cancelled:
        raise
    except BadInput as error:
        return Outcome(cause=error.message)
    except MemoryError:
        return Outcome(cause=message("failure.memory"))
    except Exception as error:  # a fault of ours must not leave a bar that never ends
        logging.exception("A job failed")
        return Outcome(cause=message("notice.fault", cause=repr(error)))


def with_progress(state: State, fractions: Mapping[Job[Any], float]) -> State:
    progress = {job: round(fraction, 2) for job, fraction in fractions.items()}
    return state if progress == state.work.progress else state.with_work(progress=progress)


def paste(state: State, text: str) -> State:
    if fields.is_typing(state):
        return fields.type_text(state, text)
    if not text.strip():
        return notify(state, message("notice.nothing_copied"))
    return drop(state, "", text)
