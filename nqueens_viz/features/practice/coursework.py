"""Choosing an exercise, opening a task, and handing it in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from nqueens_viz.features.practice import moves
from nqueens_viz.features.practice.attempts import resume, stored_texts
from nqueens_viz.features.practice.exercises import EXERCISES, draw_exercise
from nqueens_viz.features.practice.mode import Coursework, Practice, TaskDialog, with_coursework
from nqueens_viz.features.practice.options import MODE
from nqueens_viz.features.practice.record import (
    Attempt,
    best,
    last_of,
    latest,
    merged,
    next_number,
    parse_record,
)
from nqueens_viz.features.practice.task_file import Assignment
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.moments.moment import Moment
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import ask, in_mode, notify
from nqueens_viz.state.effects import Copy, FeatureEffect, Host
from nqueens_viz.state.state import State


@dataclass(frozen=True)
class ReadRecord(FeatureEffect):
    def perform(self, state: State, host: Host) -> State:
        return with_record(state, stored_texts(host))


@dataclass(frozen=True)
class SaveCode(FeatureEffect):
    code: str

    def perform(self, state: State, host: Host) -> State:
        try:
            path = host.save("hand-in.txt", f"{self.code}\n".encode())
        except BadInput as error:
            return notify(state, error.message)
        return notify(state, message("notice.saved", path=path))


def open_practice(state: State, was_open: bool) -> State:
    """Open Practice, on the exercise list unless a search is under way or the board is custom."""
    if was_open:
        return show_exercises(state)
    if state.guide:
        return state
    if state.snapshot.kind is Kind.SOLUTION and not state.puzzle.costs:  # nothing is left to find
        state = moves.restart(state)
    is_at_start = isinstance(state.mode, Practice) and state.mode.steps == (0,)
    return (
        show_exercises(state) if is_at_start and state.puzzle == Puzzle(state.puzzle.n) else state
    )


def suggested(state: State) -> str | None:
    """Return the exercise that was last left unfinished, or else the first with no result."""
    attempts = filter(None, (latest(state.get(Coursework).record, name) for name in EXERCISES))
    if under_way := last_of(each for each in attempts if each.answers and not each.is_done):
        return under_way.of
    return next((name for name in EXERCISES if not best(state.get(Coursework).record, name)), None)


def show_exercises(state: State) -> State:
    """Show the exercise list, and reread the record, since another window may have added to it."""
    state = notify(choices.restore_search(state), *state.screen.notice)
    if not isinstance(state.mode, Practice):
        return state
    state = choices.close_guide(replace(state, mode=replace(state.mode, shows_list=True)))
    return ask(state, ReadRecord())


@in_mode(Practice)
def practise_freely(state: State, mode: Practice) -> State:
    return replace(state, mode=replace(mode, shows_list=False))


def with_record(state: State, texts: Mapping[str, str]) -> State:
    """Merge the stored attempts into the record.
    An attempt that could not be stored stays in the record until the window closes.
    """
    kept, trouble = parse_record(texts)
    state = with_coursework(state, record=merged((*kept, *state.get(Coursework).record)))
    return notify(state, trouble) if trouble else state


def open_exercise(state: State, name: str) -> State:
    attempt = latest(state.get(Coursework).record, name)
    if not attempt or attempt.is_done:
        attempt = Attempt(name, next_number(state.get(Coursework).record), draw_exercise(name))
    return resume(state, attempt)


def following(attempt: Attempt) -> str | None:
    return dict(pairwise(EXERCISES)).get(attempt.of)


@in_mode(Practice)
def another(state: State, mode: Practice) -> State:
    if not (mode.attempt and mode.attempt.of in EXERCISES):
        return state
    name, number = mode.attempt.of, next_number(state.get(Coursework).record)
    return resume(state, Attempt(name, number, draw_exercise(name, number, state.puzzle)))


def open_task(state: State, assignment: Assignment) -> State:
    state = show_exercises(choices.set_mode(choices.with_our_search(state), MODE))
    return display.open_dialog(with_coursework(state, assignment=assignment), TaskDialog.STUDENT)


def enter_id(state: State) -> State:
    """Ask the student to confirm the ID. One that is not on the list stays in the field."""
    assignment, typed = state.get(Coursework).assignment, state.screen.typed.strip()
    if not (assignment and typed):
        return state
    if assignment.student_tag(typed) not in assignment.searches:
        return notify(state, message("task.unknown_id", id=excerpt(typed)))
    return state.with_screen(dialog=TaskDialog.CONFIRM_ID)


def change_id(state: State) -> State:
    return state.with_screen(dialog=TaskDialog.STUDENT)


def start_task(state: State) -> State:
    """Open the puzzle of the ID that the student has confirmed."""
    assignment, typed = state.get(Coursework).assignment, state.screen.typed.strip()
    tag = assignment.student_tag(typed) if assignment else ""
    if not (assignment and (search := assignment.searches.get(tag))):
        return state
    of, number = f"{assignment.tag}-{tag}", next_number(state.get(Coursework).record)
    attempt = latest(state.get(Coursework).record, of) or Attempt(of, number, Moment(search))
    attempt = attempt._replace(title=assignment.title, student=typed, notation=assignment.notation)
    return resume(state, attempt)


@in_mode(Practice)
def copy_code(state: State, mode: Practice) -> State:
    if not mode.attempt:
        return state
    return notify(
        ask(state, Copy(mode.attempt.code)), message("task.copied", id=mode.attempt.student)
    )


@in_mode(Practice)
def save_code(state: State, mode: Practice) -> State:
    return ask(state, SaveCode(mode.attempt.code)) if mode.attempt else state
