"""What a worker does with a job."""

import pickle
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple

from nqueens_viz.frontends.shared import attempt
from nqueens_viz.runs.own.folder import Ending, Remains
from nqueens_viz.runs.own.in_browser import RunFirst, delivered
from nqueens_viz.runs.own.process import GRACE


class Reply(NamedTuple):
    data: bytes  # the pickle of an outcome, or of an order to run a program first
    seconds: float = 0  # the time that such a program may take
    grace: float = 0  # the extra seconds before it is ended from outside
    memory: int = 0


def work(job: bytes, progress: Callable[[float], object]) -> Reply:
    try:
        outcome = attempt(lambda: pickle.loads(job).work(progress))
    except RunFirst as request:
        limits = request.order.job
        return Reply(pickle.dumps(request.order), limits.seconds, GRACE, limits.memory)
    return Reply(pickle.dumps(outcome))


def deliver(remains: bytes) -> None:
    delivered.append(pickle.loads(remains))


def deliver_nothing(ending: str, detail: str) -> None:
    """Record that the worker running the student's program died, or had to be ended."""
    delivered.append(Remains(BytesIO(), b"", Ending(ending, None, detail)))
