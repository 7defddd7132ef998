"""A student's program in the window: asking to run it, giving it input, and running it again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import PurePath
from typing import Any, NamedTuple

from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.recognition import is_clearly_trace
from nqueens_viz.features.check.answers.traces import Trace, is_trace
from nqueens_viz.features.check.window import TRACE_TO_MARK
from nqueens_viz.features.student_program.program import Program, StudentSearch
from nqueens_viz.files.text_files import half_width
from nqueens_viz.language.catalogue import BadInput, Message, about, message
from nqueens_viz.runs.algorithms import USUAL_PAIR
from nqueens_viz.runs.cache import MOST_STEPS, Problem
from nqueens_viz.runs.progress import Progress
from nqueens_viz.specs.names import Switch
from nqueens_viz.specs.view_spec import ViewSpec
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.opening import Dropped
from nqueens_viz.state.state import Request, State

MOST_OFFERED = 2


PYTHON, OTHER_LANGUAGES = (".py", ".pyw", ".ipynb"), (".c", ".cc", ".cpp", ".java", ".js")


class ProgramDialog(StrEnum):
    RUN = "run"  # asks whether a dropped program may run
    INPUT = "input"  # asks for the input that a program wants
    LINES = "lines"  # asks which line places the queens


@dataclass(frozen=True)
class Launch(Request):
    """A request to run a student's program, or to replay its trace."""

    program: Program
    spec: ViewSpec | None = None  # the view that the flags asked for
    plays: bool = False

    def notice(self) -> Message:
        return message("student.running", name=self.program.name)

    def when_cancelled(self) -> Message:
        return message("student.cancelled", name=self.program.name)


@dataclass(frozen=True)
class DroppedTogether(Request):
    """Python files, one of which is to be offered as the program."""

    paths: tuple[str, ...]

    def notice(self) -> Message:
        return message("notice.open")


class Launching(NamedTuple):
    offered: tuple[str, ...] = ()  # the program that a dialog asks about, or two to choose from
    asked: Launch | None = None  # the launch that waits for input
    stamp: int | None = None  # the file's timestamp when a save last caused a rerun


def _remember(state: State, **changes: Any) -> State:
    return state.with_part(state.get(Launching)._replace(**changes))


def shown_program(state: State) -> StudentSearch | None:
    return state.external if isinstance(state.external, StudentSearch) else None


@dataclass(frozen=True)
class FindProgram(FileJob[tuple[str, ...]]):
    """Read the Python files that were dropped together, and offer the one that is the program."""

    paths: tuple[str, ...]

    def work(self, progress: Progress) -> tuple[str, ...]:
        from nqueens_viz.features.student_program.program_file import (
            likely_programs,  # most windows run none
        )

        return likely_programs(self.paths)

    def done(self, state: State, result: tuple[str, ...]) -> State:
        return offer(state.without_request(DroppedTogether), *result)

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.without_request(DroppedTogether), cause)


@dataclass(frozen=True)
class RunProgram(FileJob[StudentSearch]):
    launch: Launch
    limit: int

    def work(self, progress: Progress) -> StudentSearch:
        from nqueens_viz.features.student_program.opening import (
            open_program,  # most windows run no program
        )

        return open_program(self.launch.program, self.limit, progress, is_asking=True)

    def done(self, state: State, result: StudentSearch) -> State:
        state = notify(state.without_request(Launch))
        if result.question is not None:  # The requested view is shown after the input is given.
            state = display.open_dialog(show(state, result), ProgramDialog.INPUT)
            return _remember(state, asked=self.launch)
        state = show(state, result, self.launch.spec)
        state = notify(state, *result.notes) if result.notes else state
        return playback.play(state, 1) if self.launch.plays else state

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.without_request(Launch), cause)


def show(state: State, student: StudentSearch, spec: ViewSpec | None = None) -> State:
    """Show the search of a student's program.
    A rerun of the same file keeps position and panels.
    """
    old = shown_program(state)
    if not spec and old and old.program.path == student.program.path and old.run.final.step:
        search, position = state.search.with_external(student), state.position
        spec = replace(state.spec, search=search, target=0)
        state = choices.show_spec(replace(state, runs=state.runs.copy()), spec)
        return playback.go_to(state, state.timeline.clamp(position))
    state = choices.close_guide(choices.restore_search(state))
    if not spec:
        search = replace(state.search, pair=USUAL_PAIR)
        view = replace(state.view, shown=state.view.shown - {Switch.PRINTED}, newest=())
        spec = ViewSpec(search, replace(view, enlarged=None))
    return choices.show_spec(replace(state, runs=state.runs.copy()), spec.with_external(student))


def offer(state: State, *paths: str) -> State:
    """Ask whether to run a dropped program, since code runs only when the user says so."""
    if len(paths) > MOST_OFFERED:
        return notify(state, message("program_file.too_many", count=len(paths)))
    return _remember(display.open_dialog(state, ProgramDialog.RUN), offered=paths)


def launch(state: State, program: Program) -> State:
    return playback.pause(display.close_dialog(state)).with_request(Launch(program))


def run_if_saved(state: State, stamp: int | None) -> State:
    """Rerun the student's program if it was saved again.
    `stamp` is its file's current timestamp.
    """
    student = shown_program(state)
    if (
        not student
        or state.request(Launch)
        or stamp in (None, student.stamp, state.get(Launching).stamp)
    ):
        return state
    return _remember(notify(launch(state, student.program._replace(n=None))), stamp=stamp)


def answer(state: State) -> State:
    """Rerun the program with the typed text as its arguments, or as one more line of input."""
    if not (student := shown_program(state)):
        return display.close_dialog(state)
    text = half_width(state.screen.typed)
    if student.lacks_arguments:
        program = student.program._replace(args=text)
    else:
        program = student.program._replace(typed=f"{student.program.typed}{text}\n")
    asked = state.get(Launching).asked or Launch(program)
    return _remember(display.close_dialog(state), asked=None).with_request(
        replace(asked, program=program)
    )


def ask_again(state: State) -> State:
    student = shown_program(state)
    return (
        launch(state, student.program._replace(typed="", args=None, n=None)) if student else state
    )


def choose_line(state: State, line: int) -> State:
    if not (student := shown_program(state)):
        return state
    text = student.run.listing.lines[line - 1].strip()
    return launch(state, student.program._replace(line=line, line_text=text))


def has_mistakes(state: State) -> bool:
    """Return whether the Next mistake button has a step to go to."""
    sides = state.timeline.sides
    return bool(_skip_steps(state)) or _has_failed(state) or any(len(e.run.mistakes) for e in sides)


def _skip_steps(state: State) -> list[int]:
    is_alone = len(state.timeline.sides) == 1
    shown = shown_program(state)
    skips = shown.shown_skips if shown and is_alone else ()
    return [each.step for each in skips if each.step <= state.timeline.last]


def _has_failed(state: State) -> bool:
    """Return whether the program failed.
    Being stopped by us or waiting for input does not count.
    """
    verdict = shown.verdict if (shown := shown_program(state)) else None
    is_excused = verdict and not verdict.is_faulty
    return not is_excused and any(side.run.failure for side in state.timeline.sides)


def next_mistake(state: State, direction: int) -> State:
    """Go to a wrong placement or a skipped square, and after the last of them to the failure."""
    if state.request(Launch):  # the run on screen is about to be replaced
        return state
    timeline = state.timeline
    stops = [timeline.next_mistake(state.position, direction), *_skip_steps(state)]
    if direction > 0 and _has_failed(state):
        stops.append(timeline.last)
    ahead = [each for each in stops if each is not None and (each - state.position) * direction > 0]
    position = min(ahead, key=lambda each: each * direction, default=None)
    if position is None:
        return notify(state, message("student.no_later" if direction > 0 else "student.no_earlier"))
    shown = state.with_view(shown=state.view.shown - {Switch.PRINTED})
    return playback.animate(playback.go_to(shown, position), state)


def take_drop(state: State, paths: Sequence[str]) -> State | None:
    """Offer the program among dropped files, if there is one."""
    programs = tuple(each for each in paths if PurePath(each).suffix.lower() in PYTHON)
    if len(programs) > 1:
        return state.with_request(DroppedTogether(programs))
    if programs:
        return offer(state, *programs)
    is_other = PurePath(paths[-1]).suffix.lower() in OTHER_LANGUAGES
    return notify(state, message("student.other_language")) if is_other else None


def _is_search(text: str) -> bool:
    if not is_trace(text):
        return False
    from nqueens_viz.features.student_program.opening import (
        size_of_trace,  # most windows open no trace
    )

    try:
        return is_clearly_trace(Trace(text, size_of_trace(text)))
    except BadInput:
        return False


def read_replay(dropped: Dropped, text: str, progress: Progress) -> StudentSearch | None:
    with about(dropped.name):
        if not _is_search(tidied(text)):
            return None
    from nqueens_viz.features.student_program.opening import (
        open_program,  # most windows open no trace
    )

    program = Program(dropped.path, is_replay=True, text=None if dropped.path else text)
    return open_program(program, MOST_STEPS, progress)


def mark_replay(state: State) -> State:
    """Ask to mark the trace on screen against whichever of our searches it follows longest."""
    if not (shown := shown_program(state)):
        return state
    problem, text = Problem(USUAL_PAIR[0], state.puzzle), shown.program.text
    path = shown.program.path if text is None else ""  # it was pasted, or was standard input
    mode, first_only = state.mode.name, state.search.first_only
    return state.with_request(
        Dropped((TRACE_TO_MARK,), path, text or "", problem, mode, first_only)
    )
