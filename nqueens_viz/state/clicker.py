"""PageDown and PageUp: the next or the previous thing, whatever is on screen."""

from nqueens_viz.state import editing, lessons, playback, practice
from nqueens_viz.state.jobs import completions
from nqueens_viz.state.modes import Editing, Marking, Practice
from nqueens_viz.state.state import State


def click(state: State, direction: int) -> State:
    state, mode = state.with_screen(dialog=None), state.mode
    if state.lesson:
        return (lessons.forward if direction > 0 else lessons.back)(state, state.lesson)
    if isinstance(mode, Practice):
        return practice.show_me(state) if direction > 0 else practice.undo(state)
    if isinstance(mode, Editing):
        return turn_example(state, direction)
    if isinstance(mode, Marking):
        return editing.turn_mistake(state, direction)
    return playback.step(state, direction)


def turn_example(state: State, direction: int) -> State:
    now = state.mode.example if isinstance(state.mode, Editing) else 0
    last = len(completions(state) or ())
    return editing.show_example(state, min(max(now + direction, 0), last))
