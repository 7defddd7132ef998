"""The steps that Practice makes by itself, because only one answer is possible."""

from nqueens_viz.moments.moment import Rules
from nqueens_viz.runs.run import Run
from nqueens_viz.search.events import Kind, Reason


def past_forced(run: Run, step: int, rules: Rules) -> int:
    """A solution is never passed over."""
    while step < run.final.step and (now := run.at(step)).kind is not Kind.SOLUTION:
        event = run.at(step + 1).event
        may_stop = rules.asks_bounds(run.puzzle) and now.solutions
        if not event or not (
            event.kind is Kind.SOLUTION
            or (event.kind is Kind.EXPAND and now.frontier == 1 and not may_stop)
            or (
                event.kind is Kind.BACKTRACK
                and rules.every_test
                and event.reason is not Reason.BOUND
            )
        ):
            break
        step += 1
    return step
