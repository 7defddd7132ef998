"""The searches that a lesson's other slides will need, so that no click waits for a count."""

from nqueens_viz.moments.mode_kinds import mode_kind
from nqueens_viz.moments.moment import Moment
from nqueens_viz.runs.cache import Extension, ahead_of_need
from nqueens_viz.state.state import State

STOPS_AHEAD = 25


def moments_ahead(state: State) -> list[Moment]:
    """Return what the coming slides show, and then what the earlier ones show, nearest first."""
    if not state.lesson:
        return []
    stops, at = state.lesson.lesson.stops, state.lesson.number
    near = (*stops[at : at + STOPS_AHEAD], *reversed(stops[max(0, at - STOPS_AHEAD) : at]))
    return [part.moment for stop in near for part in stop.parts]


def extensions_ahead(state: State) -> list[Extension]:
    moments = (each for each in moments_ahead(state) if mode_kind(each.mode).has_tree)
    problems = (problem for each in moments for problem in each.search.problems(each.mode))
    return [ahead_of_need(each, state.runs.limit) for each in dict.fromkeys(problems)]
