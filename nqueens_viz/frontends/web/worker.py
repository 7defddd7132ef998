"""What a worker does with a job."""

import pickle
from collections.abc import Callable
from typing import NamedTuple

from nqueens_viz.frontends.shared import attempt
from nqueens_viz.runs.progress import RunFirst


class Reply(NamedTuple):
    data: bytes  # the pickle of an outcome, or of an order to run a program first
    seconds: float = 0  # the time that such a program may take
    grace: float = 0  # the extra seconds before it is ended from outside
    memory: int = 0


def work(job: bytes, progress: Callable[[float], object]) -> Reply:
    try:
        outcome = attempt(lambda: pickle.loads(job).work(progress))
    except RunFirst as request:
        return Reply(*request.args)
    return Reply(pickle.dumps(outcome))
