"""The student's moves. A wrong one changes nothing but the list of slips."""

from collections.abc import Callable
from dataclasses import replace

from nqueens_viz.search.events import Kind, Queens, Square
from nqueens_viz.state import camera, playback
from nqueens_viz.state.actions import Action, in_mode
from nqueens_viz.state.editing import moved_cursor
from nqueens_viz.state.modes import Hint, Practice, Slip
from nqueens_viz.state.questions import Judge, on_offer, question
from nqueens_viz.state.state import State


def _move(state: State, mode: Practice, judge: Callable[[Judge], Slip | None]) -> State:
    if not (asked := question(state, mode)):
        return state
    if slip := judge(Judge(state, mode, asked)):
        return replace(state, mode=replace(mode, slips=(*mode.slips, slip), feedback=slip))
    return playback.animate(_at(state, mode, (*mode.steps, asked.then)), state)


def _at(state: State, mode: Practice, steps: tuple[int, ...]) -> State:
    mode = replace(
        mode, steps=steps, hints=0, was_shown=False, feedback=None, reviewing=None, pick=None
    )
    if mode.cursor and (asked := question(state, mode)):  # keep it on the row being filled
        mode = replace(mode, cursor=(min(len(asked.node) + 1, state.puzzle.n), mode.cursor[1]))
    return playback.follow(playback.pause(playback.wait_for(replace(state, mode=mode), None)))


@in_mode(Practice)
def choose_square(state: State, mode: Practice, square: Square) -> State:
    """When every test is asked, a click on a queen names her as the attacker."""

    def judge(judge: Judge) -> Slip | None:
        if mode.rules.every_test and square in enumerate(judge.asked.node, start=1):
            return judge.refused(square[0])
        return judge.queen_on(square)

    return _move(state, mode, judge)


@in_mode(Practice)
def choose_column(state: State, mode: Practice, digit: int, otherwise: Action | None) -> State:
    """A digit that names a column of this board answers with it. Any other keeps its usual job."""
    column = digit + (state.settings.notation == "zero")
    if not 1 <= column <= state.puzzle.n:
        return otherwise(state) if otherwise else state
    asked = question(state, mode)
    return (
        choose_square(state, (min(len(asked.node) + 1, state.puzzle.n), column)) if asked else state
    )


@in_mode(Practice)
def say_finished(state: State, mode: Practice) -> State:
    return _move(state, mode, Judge.finished)


@in_mode(Practice)
def say_safe(state: State, mode: Practice) -> State:
    return _move(state, mode, Judge.safe) if wants_verdict(state, mode) else state


@in_mode(Practice)
def say_refused(state: State, mode: Practice) -> State:
    return (
        _move(state, mode, lambda judge: judge.refused(None))
        if wants_verdict(state, mode)
        else state
    )


@in_mode(Practice)
def pick_node(state: State, mode: Practice, queens: Queens) -> State:
    return _move(state, mode, lambda judge: judge.expand(queens))


def wants_verdict(state: State, mode: Practice) -> bool:
    asked = question(state, mode)
    return mode.rules.every_test or bool(asked and asked.is_about_bound)


def is_picking(state: State) -> bool:
    asked = question(state, state.mode) if isinstance(state.mode, Practice) else None
    return bool(asked and asked.answer.kind is Kind.EXPAND)


@in_mode(Practice)
def move_cursor(state: State, mode: Practice, down: int, right: int) -> State:
    if is_picking(state):
        nodes = on_offer(state)
        pick = 0 if mode.pick is None else (mode.pick + down + right) % len(nodes)
        return camera.look_at(replace(state, mode=replace(mode, pick=pick)), nodes[pick])
    asked = question(state, mode)
    start = (min(len(asked.node) + 1, state.puzzle.n) if asked else 1, 1)
    cursor = moved_cursor(mode.cursor, down, right, state.puzzle.n) if mode.cursor else start
    return replace(state, mode=replace(mode, cursor=cursor))


@in_mode(Practice)
def choose_at_cursor(state: State, mode: Practice) -> State:
    if is_picking(state):
        is_shown = mode.pick is not None
        return (
            pick_node(state, on_offer(state)[mode.pick or 0])
            if is_shown
            else move_cursor(state, 0, 0)
        )
    return choose_square(state, mode.cursor) if mode.cursor else move_cursor(state, 0, 0)


@in_mode(Practice)
def hint(state: State, mode: Practice) -> State:
    if mode.hints == Hint.ANSWER or not question(state, mode):
        return state
    return replace(
        state, mode=replace(mode, hints=mode.hints + 1, feedback=None, helped=mode.helped + 1)
    )


@in_mode(Practice)
def show_me(state: State, mode: Practice) -> State:
    moved = _move(state, replace(mode, helped=mode.helped + 1), lambda judge: None)
    after = moved.mode
    return (
        replace(moved, mode=replace(after, was_shown=True))
        if isinstance(after, Practice)
        else moved
    )


@in_mode(Practice)
def undo(state: State, mode: Practice) -> State:
    return _at(state, mode, mode.steps[:-1] or mode.steps)


@in_mode(Practice)
def restart(state: State, mode: Practice) -> State:
    """From where it began, and from step 0 if it is there already."""
    start = mode.steps[0] if len(mode.steps) > 1 else 0
    return _at(state, Practice((start,), mode.rules), (start,))


@in_mode(Practice)
def toggle_level(state: State, mode: Practice) -> State:
    rules = replace(mode.rules, every_test=not mode.rules.every_test)
    return replace(state, mode=replace(mode, rules=rules, feedback=None, hints=0, pick=None))


@in_mode(Practice)
def toggle_goal(state: State, mode: Practice) -> State:
    rules = replace(mode.rules, all_solutions=not mode.rules.all_solutions)
    return replace(state, mode=replace(mode, rules=rules, reviewing=None))


@in_mode(Practice)
def review(state: State, mode: Practice, index: int) -> State:
    return playback.follow(
        playback.pause(replace(state, mode=replace(mode, reviewing=mode.slips[index])))
    )
