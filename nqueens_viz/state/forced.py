"""The steps that Practice makes by itself, because only one answer is possible."""

from nqueens_viz.moments.moment import Rules
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind, Reason


def past_forced(run: Run, step: int, rules: Rules) -> int:
    """Return the step reached after all forced steps, without ever passing a solution."""
    while step < run.final.step and (now := run.at(step)).kind is not Kind.SOLUTION:
        if not _is_forced(run, now, rules):
            break
        step += 1
    return step


def _is_forced(run: Run, now: Snapshot, rules: Rules) -> bool:
    event = run.at(now.step + 1).event
    if not event:
        return False
    if event.kind is Kind.EXPAND:
        may_stop = rules.asks_bounds(run.puzzle) and now.solutions
        return now.frontier == 1 and not may_stop
    if event.kind is Kind.BACKTRACK:
        return rules.every_test and event.reason is not Reason.BOUND
    return event.kind is Kind.SOLUTION
