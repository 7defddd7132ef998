"""The callback through which long work reports progress and is cancelled."""

from collections.abc import Callable

Progress = Callable[[float], object]  # gets the fraction done; raises to cancel the work


def ignore_progress(fraction: float) -> None:
    """Do nothing. This is the callback for callers that show no progress."""
