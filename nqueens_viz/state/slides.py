"""Where a slide stands in its range of steps, the clicker, and the work done ahead of it."""

from nqueens_viz.language.catalogue import BadInput, Message
from nqueens_viz.moments.mode_kinds import mode_kind
from nqueens_viz.moments.moment import Moment, Target, position_of
from nqueens_viz.moments.slide import Slide
from nqueens_viz.runs.cache import Extension, ahead_of_need
from nqueens_viz.state import playback
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State


def end_of_range(state: State, stop: Slide) -> tuple[Target, tuple[Message, ...]]:
    """Return the end of a slide's range, with an error message if it lies past the search's end.
    On a large board, this is known only once the search has been counted.
    """
    try:
        position_of(stop.last, state.track)
    except BadInput as error:
        return "end", (error.message,)
    return stop.last, ()


def has_range(stop: Slide) -> bool:
    return mode_kind(stop.moment.mode).plays and stop.last != stop.moment.target


def has_range_left(state: State, stop: Slide) -> bool:
    if not has_range(stop):
        return False
    if state.pending is not None:  # a jump that waits for the count is taken as made
        return state.pending != stop.last
    last = position_of(end_of_range(state, stop)[0], state.track)
    return last is None or state.position < last


def is_at_rest(state: State, stop: Slide) -> bool:
    """Return whether the position is exactly the step that the slide's question is about."""
    if not mode_kind(stop.moment.mode).plays:
        return True
    if state.pending is not None:
        return state.pending == stop.last
    return state.position == position_of(end_of_range(state, stop)[0], state.track)


def click(state: State, direction: int) -> State:
    """Answer PageDown or PageUp with the next or the previous thing, whatever is on screen."""
    state = state.with_screen(dialog=None)
    if state.guide:
        return state.guide.click(state, direction)
    answers = (each.clicker(state, direction) for each in window_hooks())
    return next(filter(None, answers), None) or playback.step(state, direction)


def moments_ahead(state: State) -> list[Moment]:
    return state.guide.moments_ahead() if state.guide else []


def extensions_ahead(state: State) -> list[Extension]:
    moments = (each for each in moments_ahead(state) if mode_kind(each.mode).has_tree)
    problems = (problem for each in moments for problem in each.search.problems(each.mode))
    return [ahead_of_need(each, state.runs.limit) for each in dict.fromkeys(problems)]
