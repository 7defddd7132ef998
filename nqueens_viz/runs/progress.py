"""How long work reports on itself, and how it is cancelled."""

from collections.abc import Callable

Progress = Callable[[float], object]  # hears the fraction done; it stops the work by raising


def ignore_progress(fraction: float) -> None:
    """For callers that show none."""
