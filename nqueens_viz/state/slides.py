"""Where a slide stands in its range of steps, the clicker, and the work done ahead of it."""

from nqueens_viz.language.catalogue import BadInput, Message
from nqueens_viz.runs.cache import Extension, ahead_of_need
from nqueens_viz.specs.mode_kinds import mode_kind
from nqueens_viz.specs.slide import Slide
from nqueens_viz.specs.view_spec import Target, ViewSpec, position_of
from nqueens_viz.state import playback
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State


def end_of_range(state: State, slide: Slide) -> tuple[Target, tuple[Message, ...]]:
    """Return the end of a slide's range, with an error message if it lies past the search's end.
    On a large board, this is known only once the search has been counted.
    """
    try:
        position_of(slide.last, state.track)
    except BadInput as error:
        return "end", (error.message,)
    return slide.last, ()


def has_range(slide: Slide) -> bool:
    return mode_kind(slide.spec.mode).plays and slide.last != slide.spec.target


def has_range_left(state: State, slide: Slide) -> bool:
    if not has_range(slide):
        return False
    if state.pending is not None:  # a jump that waits for the count is taken as made
        return state.pending != slide.last
    last = position_of(end_of_range(state, slide)[0], state.track)
    return last is None or state.position < last


def is_at_rest(state: State, slide: Slide) -> bool:
    """Return whether the position is exactly the step that the slide's question is about."""
    if not mode_kind(slide.spec.mode).plays:
        return True
    if state.pending is not None:
        return state.pending == slide.last
    return state.position == position_of(end_of_range(state, slide)[0], state.track)


def click(state: State, direction: int) -> State:
    """Answer PageDown or PageUp with the next or the previous thing, whatever is on screen."""
    state = state.with_screen(dialog=None)
    if state.guide:
        return state.guide.click(state, direction)
    answers = (each.clicker(state, direction) for each in window_hooks())
    return next(filter(None, answers), None) or playback.step(state, direction)


def specs_ahead(state: State) -> list[ViewSpec]:
    return state.guide.specs_ahead() if state.guide else []


def extensions_ahead(state: State) -> list[Extension]:
    specs = (each for each in specs_ahead(state) if mode_kind(each.mode).has_tree)
    problems = (problem for each in specs for problem in each.search.problems(each.mode))
    return [ahead_of_need(each, state.runs.limit) for each in dict.fromkeys(problems)]
