"""What Practice adds to the window: its views, keys and dialogs, and opening a task."""

from collections.abc import Sequence
from typing import Any

from nqueens_viz.drawing.box import Box
from nqueens_viz.features.practice import coursework, moves
from nqueens_viz.features.practice.attempts import reload_record, resume
from nqueens_viz.features.practice.coursework import ReadRecord
from nqueens_viz.features.practice.hand_in import find_codes
from nqueens_viz.features.practice.mode import (
    Coursework,
    TaskDialog,
    current_attempt,
    with_coursework,
)
from nqueens_viz.features.practice.options import MODE
from nqueens_viz.features.practice.record import format_attempt, parse_attempt, record_folder
from nqueens_viz.features.practice.task_file import Assignment, is_task, parse_task
from nqueens_viz.features.practice.views.exercises import DIALOGS, title_strip
from nqueens_viz.features.practice.views.mode_view import ExerciseListView, PracticeView
from nqueens_viz.files.text_files import stamp_of
from nqueens_viz.language.catalogue import BadInput, about
from nqueens_viz.runs.progress import Progress
from nqueens_viz.specs.names import ModeName
from nqueens_viz.state import camera, choices
from nqueens_viz.state.actions import act, ask
from nqueens_viz.state.hooks import DialogSpec, WindowHooks
from nqueens_viz.state.keys import (
    ANY,
    Binding,
    bind,
    bind_arrows,
    bind_field,
    bind_panels,
    in_dialog,
)
from nqueens_viz.state.opening import Dropped, FileReader
from nqueens_viz.state.state import State
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button

HERE = (MODE,)


def _columns() -> Binding:
    usual = bind_panels(ModeName.WATCH).actions | {"0": act(camera.recentre)}
    actions = {e: act(moves.choose_column, int(e), usual.get(e)) for e in "0123456789"}
    return Binding("column", HERE, actions, "0–9")


def _read_task(dropped: Dropped, text: str, progress: Progress) -> Assignment | None:
    with about(dropped.name):
        return parse_task(text) if is_task(text) else None


def _refuse_code(dropped: Dropped, text: str, progress: Progress) -> None:
    """Say what a hand-in code is for, since the window cannot open one."""
    with about(dropped.name):
        if any(find_codes(text[:20_000])):
            raise BadInput("refused.code")


class PracticeWindow(WindowHooks):
    def views(self) -> Sequence[type[ModeView[Any]]]:
        return PracticeView, ExerciseListView

    def bindings(self) -> Sequence[Binding]:
        confirm = {"enter": act(coursework.start_task), "backspace": act(coursework.change_id)}
        return [
            bind_arrows("cursor", HERE, moves.move_cursor)._replace(after="coarse"),
            _columns(),
            bind("choose", HERE, "enter space", act(moves.choose_at_cursor)),
            bind("finished", HERE, "backspace", act(moves.say_finished)),
            bind("safe", HERE, "s", act(moves.say_safe)),
            bind("refuse", HERE, "x", act(moves.say_refused)),
            bind("stop", HERE, "end", act(moves.say_stop)),
            bind("hint", HERE, "h", act(moves.hint)),
            bind("show_me", HERE, "n", act(moves.show_me)),
            bind("undo", HERE, "u ctrl+z", act(moves.undo)),
            bind("restart", HERE, "home", act(moves.restart)),
            bind("level", HERE, "m", act(moves.toggle_rule, "every_test")),
            bind("first", HERE, "f", act(moves.toggle_rule, "all_solutions")),
            bind(MODE, ANY, "p", act(choices.toggle_mode, MODE))._replace(after="compare"),
            bind_field(TaskDialog.STUDENT, coursework.enter_id),
            in_dialog(TaskDialog.CONFIRM_ID, confirm),
            in_dialog(TaskDialog.HAND_IN, {"ctrl+c": act(coursework.copy_code)}),
        ]

    def dialogs(self) -> Sequence[DialogSpec]:
        return DIALOGS

    def file_readers(self) -> Sequence[FileReader]:
        return [FileReader(10, _read_task, coursework.open_task), FileReader(90, _refuse_code)]

    def draw_top_strip(self, canvas: Canvas, state: State, box: Box) -> Box:
        attempt = current_attempt(state)
        return title_strip(canvas, attempt, box) if attempt else box

    def mode_chosen(self, state: State, was_open: bool) -> State:
        return coursework.open_practice(state, was_open) if state.mode.name == MODE else state

    def clicker(self, state: State, direction: int) -> State | None:
        if state.mode.name != MODE:
            return None
        return moves.show_me(state) if direction > 0 else moves.undo(state)

    def watch_files(self, state: State) -> State:
        """Follow another window that goes on with the attempt on screen."""
        if not current_attempt(state):
            return state
        stamp = stamp_of(str(record_folder()))
        if stamp == state.get(Coursework).record_stamp:
            return state
        return reload_record(with_coursework(state, record_stamp=stamp))

    def storage_changed(self, state: State) -> State:
        return reload_record(state)

    def after_fault(self, fresh: State, failed: State) -> State:
        return fresh.with_part(failed.get(Coursework)._replace(set_aside=None))

    def place_to_keep(self, state: State) -> dict[str, Any] | None:
        """Return the whole attempt, since the browser may keep no record."""
        attempt = current_attempt(state)
        return {"attempt": format_attempt(attempt)} if attempt else None

    def returned_to(self, state: State, place: object) -> State | None:
        match place:
            case {"attempt": str(text)}:
                return resume(ask(state, ReadRecord()), parse_attempt(text))
        return None

    def welcome_buttons(self, canvas: Canvas) -> list[Button]:
        return [Button(canvas.say("welcome.try"), act(choices.choose_mode, MODE))]
