"""How many nodes a frontier holds on each level, and how much memory they take."""

from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Ending, Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.state import play_speed
from nqueens_viz.state.state import State

WORTH_WEIGHING = 1000  # the fewest nodes for which memory use is shown
POINTER_BYTES, EMPTY_TUPLE_BYTES = 8, 40


def waiting_by_level(run: Run, now: Snapshot) -> list[tuple[int, int]]:
    """Return (level, nodes) for the one or two levels of a first-in first-out queue."""
    if run.algorithm.frontier is not Frontier.QUEUE or not now.frontier:
        return []
    queue = run.frontier(now.step)
    level, last = len(queue[0]), len(queue[-1])
    if level == last:
        return [(level, len(queue))]
    above_last = sum(run.tree.levels[:last])
    later = now.placed + 1 - above_last  # the root is a node too
    return [(level, len(queue) - later), (last, later)]


def queue_bytes(run: Run, now: Snapshot) -> int:
    """Return the size of the solver's deque of tuples in 64-bit Python 3.11, wherever we run."""
    levels = waiting_by_level(run, now)
    return sum(nodes * (EMPTY_TUPLE_BYTES + (level + 1) * POINTER_BYTES) for level, nodes in levels)


def peak_so_far(state: State, run: Run, now: Snapshot) -> int | None:
    """Return the frontier's peak so far, or None in very fast play.
    Then it would be a blur, and in a huge queue it is slow to find.
    """
    return None if play_speed.is_racing(state) else run.peak(now.step)


def highest_so_far(run: Run, now: Snapshot) -> float:
    """Return an estimate of the frontier's peak so far, quick enough to set a chart's scale."""
    if run.ending is Ending.UNKNOWN:
        return run.peak(now.step)
    played = run.profile.tests.searchsorted(now.tested, "right")
    return max(float(run.profile.sizes[:played].max()), now.frontier)


def all_nines(size: float) -> str:
    """Return as many nines as `size` has digits. Space kept for them stops a counter shifting."""
    digits = len(f"{size:.0f}")
    return f"{10**digits - 1:,}"
