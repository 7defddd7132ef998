"""The student's moves. A wrong one leaves the search where it is, and is listed as a mistake."""

from collections.abc import Callable
from dataclasses import replace

from nqueens_viz.features.practice.attempts import keep, node_answer, right_answer, square_answer
from nqueens_viz.features.practice.hand_in import AnswerCode
from nqueens_viz.features.practice.mode import Coursework, Hint, Practice, WrongMove
from nqueens_viz.features.practice.questions import Judge, on_offer, question
from nqueens_viz.features.practice.record import Attempt, next_number
from nqueens_viz.language.catalogue import message
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Kind, Queens, Square
from nqueens_viz.state import camera, playback
from nqueens_viz.state.actions import Action, act, in_mode, moved_cursor, notify, single_click
from nqueens_viz.state.state import State

# Returns any mistake, and the answer to store.
Move = Callable[[Judge], tuple[WrongMove | None, int]]
LONGEST_BOUND = 7  # digits


def _move(state: State, mode: Practice, move: Move) -> State:
    if not (asked := question(state, mode)):
        return state
    judge = Judge(state, mode, asked)
    wrong_move, given = move(judge)
    mode = _with_first_try(replace(mode, typed="", shows_list=False), judge, given, not wrong_move)
    if wrong_move:
        mode = replace(mode, wrong_moves=(*mode.wrong_moves, wrong_move), feedback=wrong_move)
        return keep(replace(state, mode=mode))
    return keep(playback.animate(_at(state, mode, (*mode.steps, asked.then)), state))


def _with_first_try(mode: Practice, judge: Judge, given: int, is_right: bool) -> Practice:
    """Record the move if it is the first try at this question. Undo and retries never change it."""
    attempt = mode.attempt
    if not attempt or len(attempt.answers) >= len(mode.steps):
        return mode
    right = right_answer(judge)
    if given != AnswerCode.HELPED and is_right != (given == right):
        given = right if is_right else AnswerCode.ASTRAY
    answers, score = (*attempt.answers, given), attempt.right + (given == right)
    return replace(mode, attempt=attempt._replace(answers=answers, right=score))


def _at(state: State, mode: Practice, steps: tuple[int, ...]) -> State:
    mode = replace(mode, typed="", shows_list=False)
    mode = replace(
        mode, steps=steps, hints=0, was_shown=False, feedback=None, reviewing=None, pick=None
    )
    if mode.cursor and (asked := question(state, mode)):  # keep it on the row being filled
        mode = replace(mode, cursor=(min(len(asked.node) + 1, state.puzzle.n), mode.cursor[1]))
    return playback.follow(playback.pause(playback.wait_for(replace(state, mode=mode), None)))


@single_click
@in_mode(Practice)
def choose_square(state: State, mode: Practice, square: Square) -> State:
    """Answer with a square.
    When every test is asked, clicking a queen names her as the attacker.
    """

    def move(judge: Judge) -> tuple[WrongMove | None, int]:
        if mode.rules.every_test and square in enumerate(judge.asked.node, start=1):
            return judge.refused(square[0]), AnswerCode.CUT
        return judge.queen_on(square), square_answer(judge, *square)

    return state if wants_bound(state) else _move(state, mode, move)


@in_mode(Practice)
def choose_column(state: State, mode: Practice, digit: int, otherwise: Action | None) -> State:
    """Answer with the column that the digit names. Any other digit does its usual action."""
    if wants_bound(state):
        return type_bound(state, str(digit))
    column = digit + (state.settings.notation == "zero")
    if not 1 <= column <= state.puzzle.n:
        return otherwise(state) if otherwise else state
    # The student may be typing a node's name, which is digits, so do not use up a first try.
    if mode.attempt and is_picking(state):
        return notify(state, message("practice.how_node"))
    asked = question(state, mode)
    return (
        choose_square(state, (min(len(asked.node) + 1, state.puzzle.n), column)) if asked else state
    )


@single_click
@in_mode(Practice)
def say_finished(state: State, mode: Practice) -> State:
    """Answer that the node is finished. While a bound is being typed, delete a digit instead."""
    if wants_bound(state):
        return type_bound(state, "")
    return _move(state, mode, lambda judge: (judge.finished(), AnswerCode.FINISHED))


@single_click
@in_mode(Practice)
def say_stop(state: State, mode: Practice) -> State:
    if wants_bound(state) or not (
        mode.rules.asks_bounds(state.puzzle) and state.snapshot.solutions
    ):
        return state
    return _move(state, mode, lambda judge: (judge.stop(), AnswerCode.STOP))


@in_mode(Practice)
def type_bound(state: State, mode: Practice, digit: str) -> State:
    """Add a digit to the bound being typed, or delete the last one if `digit` is empty."""
    typed = (mode.typed + digit)[:LONGEST_BOUND] if digit else mode.typed[:-1]
    return replace(state, mode=replace(mode, typed=typed))


@single_click
@in_mode(Practice)
def say_bound(state: State, mode: Practice) -> State:
    if not (mode.typed and wants_bound(state)):
        return state
    bound = int(mode.typed)
    return _move(state, mode, lambda judge: (judge.bound(bound), AnswerCode.NUMBER + bound))


@single_click
@in_mode(Practice)
def say_safe(state: State, mode: Practice) -> State:
    if not wants_verdict(state, mode):
        return state
    return _move(state, mode, lambda judge: (judge.safe(), AnswerCode.KEEP))


@single_click
@in_mode(Practice)
def say_refused(state: State, mode: Practice) -> State:
    if not wants_verdict(state, mode):
        return state
    return _move(state, mode, lambda judge: (judge.refused(None), AnswerCode.CUT))


@single_click
@in_mode(Practice)
def pick_node(state: State, mode: Practice, queens: Queens) -> State:
    if wants_bound(state):
        return state
    return _move(state, mode, lambda judge: (judge.expand(queens), node_answer(judge, queens)))


def wants_verdict(state: State, mode: Practice) -> bool:
    asked = question(state, mode)
    return mode.rules.every_test or bool(asked and asked.is_about_bound and not asked.wants_bound)


def wants_bound(state: State) -> bool:
    asked = question(state, state.mode) if isinstance(state.mode, Practice) else None
    return bool(asked and asked.wants_bound)


def is_picking(state: State) -> bool:
    asked = question(state, state.mode) if isinstance(state.mode, Practice) else None
    return bool(asked and asked.answer.kind is Kind.EXPAND)


def node_action(state: State, queens: Queens) -> Action | None:
    """Return the action that picks this node, or None unless it is live and a node is asked for."""
    is_live = is_picking(state) and state.run.tree.status(state.position, queens) is Status.LIVE
    return act(pick_node, queens) if is_live else None


@in_mode(Practice)
def move_cursor(state: State, mode: Practice, down: int, right: int) -> State:
    mode = replace(mode, shows_list=False)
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
    if wants_bound(state):
        return say_bound(state)
    if is_picking(state):
        is_shown = mode.pick is not None
        return (
            pick_node(state, on_offer(state)[mode.pick or 0])
            if is_shown
            else move_cursor(state, 0, 0)
        )
    return choose_square(state, mode.cursor) if mode.cursor else move_cursor(state, 0, 0)


@single_click
@in_mode(Practice)
def hint(state: State, mode: Practice) -> State:
    if mode.hints == Hint.ANSWER or not (asked := question(state, mode)):
        return state
    mode = _with_first_try(mode, Judge(state, mode, asked), AnswerCode.HELPED, False)
    mode = replace(mode, hints=mode.hints + 1, feedback=None, helped=mode.helped + 1)
    return keep(replace(state, mode=replace(mode, shows_list=False)))


@single_click
@in_mode(Practice)
def show_me(state: State, mode: Practice) -> State:
    moved = _move(
        state, replace(mode, helped=mode.helped + 1), lambda judge: (None, AnswerCode.HELPED)
    )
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
    """Restart from where the practice began, or from step 0 if it is there already."""
    if (attempt := mode.attempt) and attempt.student:
        return notify(_at(state, mode, (0,)), message("task.tries_stand"))
    if attempt:
        again = Attempt(attempt.of, next_number(state.get(Coursework).record), attempt.spec)
        return keep(_at(state, Practice((0,), mode.rules, attempt=again), (0,)))
    start = mode.steps[0] if len(mode.steps) > 1 else 0
    return _at(state, Practice((start,), mode.rules), (start,))


@in_mode(Practice)
def toggle_rule(state: State, mode: Practice, name: str) -> State:
    """Switch a practice rule on or off, except in an exercise or a task, whose rules are fixed."""
    if mode.attempt:
        return state
    rules = replace(mode.rules, **{name: not getattr(mode.rules, name)})
    mode = replace(mode, rules=rules, feedback=None, hints=0, pick=None, reviewing=None)
    return replace(state, mode=replace(mode, shows_list=False))


@in_mode(Practice)
def review(state: State, mode: Practice, index: int) -> State:
    return playback.follow(
        playback.pause(replace(state, mode=replace(mode, reviewing=mode.wrong_moves[index])))
    )
