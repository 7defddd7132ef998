"""Choosing an exercise, opening a task, and handing it in."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice, pairwise

from nqueens_viz.coursework.exercises import EXERCISES, draw_exercise
from nqueens_viz.coursework.hand_in import Said
from nqueens_viz.coursework.record import (
    Attempt,
    best,
    last_of,
    latest,
    merged,
    next_number,
    parse_record,
)
from nqueens_viz.coursework.task_file import Assignment
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import message
from nqueens_viz.moments.moment import Moment, View
from nqueens_viz.moments.names import ModeName
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import choices, display, lessons, practice
from nqueens_viz.state.actions import ask, in_mode, notify
from nqueens_viz.state.effects import Copy, ReadRecord, SaveText
from nqueens_viz.state.first_tries import right_answer, slip_of
from nqueens_viz.state.modes import Practice
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.state.task_marks import questions_of


def open_practice(state: State) -> State:
    """Open Practice, on the exercise list unless a search is under way or the board is custom."""
    if isinstance(state.mode, Practice):
        return show_ladder(state)
    state = choices.set_mode(state, ModeName.PRACTICE)
    if state.lesson:
        return state
    if state.snapshot.kind is Kind.SOLUTION and not state.puzzle.costs:  # nothing is left to find
        state = practice.restart(state)
    is_at_start = isinstance(state.mode, Practice) and state.mode.steps == (0,)
    return show_ladder(state) if is_at_start and state.puzzle == Puzzle(state.puzzle.n) else state


def suggested(state: State) -> str | None:
    """Return the exercise that was last left unfinished, or else the first with no result."""
    attempts = filter(None, (latest(state.record, name) for name in EXERCISES))
    if under_way := last_of(each for each in attempts if each.answers and not each.is_done):
        return under_way.of
    return next((name for name in EXERCISES if not best(state.record, name)), None)


def toggle_practice(state: State) -> State:
    is_open = isinstance(state.mode, Practice)
    return choices.set_mode(state, ModeName.WATCH) if is_open else open_practice(state)


def show_ladder(state: State) -> State:
    """Show the exercise list, and reread the record, since another window may have added to it."""
    state = notify(choices.leave_attempt(state), *state.screen.notice)
    if not isinstance(state.mode, Practice):
        return state
    state = lessons.close_lesson(replace(state, mode=replace(state.mode, shows_ladder=True)))
    return ask(state, ReadRecord())


@in_mode(Practice)
def practise_freely(state: State, mode: Practice) -> State:
    return replace(state, mode=replace(mode, shows_ladder=False))


def with_record(state: State, texts: Mapping[str, str]) -> State:
    """Merge the stored attempts into the record.
    An attempt that could not be stored stays in the record until the window closes.
    """
    kept, trouble = parse_record(texts)
    state = replace(state, record=merged((*kept, *state.record)))
    return notify(state, trouble) if trouble else state


def open_exercise(state: State, name: str) -> State:
    attempt = latest(state.record, name)
    if not attempt or attempt.is_done:
        attempt = Attempt(name, next_number(state.record), draw_exercise(name))
    return resume(state, attempt)


def following(attempt: Attempt) -> str | None:
    return dict(pairwise(EXERCISES)).get(attempt.of)


@in_mode(Practice)
def another(state: State, mode: Practice) -> State:
    if not (mode.attempt and mode.attempt.of in EXERCISES):
        return state
    name, number = mode.attempt.of, next_number(state.record)
    return resume(state, Attempt(name, number, draw_exercise(name, number, state.puzzle)))


def resume(state: State, attempt: Attempt) -> State:
    """Open an attempt at its first question not yet answered correctly, keeping its mistakes."""
    search, rules = attempt.moment.search, replace(attempt.moment.rules, bounds=True)
    judges = islice(questions_of(search, rules), len(attempt.answers))
    tries = [*zip(judges, attempt.answers, strict=False)]
    steps = [0, *(judge.asked.then for judge, _ in tries)]
    is_passed = attempt.is_done or attempt.passed >= len(tries)
    if not is_passed and tries[-1][1] != right_answer(tries[-1][0]):
        steps.pop()
    slips = tuple(filter(None, (slip_of(judge, given) for judge, given in tries)))
    helped = attempt.answers.count(Said.HELPED)
    state = notify(lessons.close_lesson(choices.leave_attempt(state)))
    users_own = choices.set_aside(state)
    state = choices.show_moment(state, Moment(search, View(), Practice.name))
    while state.run.final.step < steps[-1] and state.runs.extension(state.problems[0]):
        state = replace(state, runs=state.runs.further(state.problems[0], ignore_progress))
    mode = Practice(tuple(steps), rules, slips=slips, helped=helped, attempt=attempt)
    settings = replace(state.settings, notation=attempt.notation or state.settings.notation)
    return practice.keep(replace(state, mode=mode, settings=settings, set_aside=users_own))


def open_task(state: State, assignment: Assignment) -> State:
    state = show_ladder(choices.set_mode(choices.with_our_search(state), ModeName.PRACTICE))
    return display.open_dialog(replace(state, assignment=assignment), Dialog.STUDENT)


def enter_id(state: State) -> State:
    """Ask the student to confirm the ID. One that is not on the list stays in the field."""
    assignment, typed = state.assignment, state.screen.typed.strip()
    if not (assignment and typed):
        return state
    if assignment.student_tag(typed) not in assignment.searches:
        return notify(state, message("task.unknown_id", id=excerpt(typed)))
    return state.with_screen(dialog=Dialog.CONFIRM_ID)


def change_id(state: State) -> State:
    return state.with_screen(dialog=Dialog.STUDENT)


def start_task(state: State) -> State:
    """Open the puzzle of the ID that the student has confirmed."""
    assignment, typed = state.assignment, state.screen.typed.strip()
    tag = assignment.student_tag(typed) if assignment else ""
    if not (assignment and (search := assignment.searches.get(tag))):
        return state
    of, number = f"{assignment.tag}-{tag}", next_number(state.record)
    attempt = latest(state.record, of) or Attempt(of, number, Moment(search))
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
    return ask(state, SaveText("hand-in.txt", f"{mode.attempt.code}\n")) if mode.attempt else state
