"""The callback through which long work reports progress and is cancelled."""

from collections.abc import Callable

Progress = Callable[[float], object]  # gets the fraction done; raises to cancel the work


def ignore_progress(fraction: float) -> None:
    """Do nothing. This is the callback for callers that show no progress."""


class RunFirst(BaseException):
    """Raised by a job in the page that needs other code run in a worker of its own first.

    It is no failure, so it passes the handlers of failures. Its arguments are the order for that
    worker, the seconds that it may take, the seconds before it is ended, and its memory.
    """
