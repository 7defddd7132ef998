"""What homework adds to the window: a tab of the menu, its dialogs, and the files that it opens.

Each function imports the step that it needs, so that the window opens no later for this feature.
"""

import os
from collections.abc import Sequence
from typing import Any

from nqueens_viz.features.homework.steps import HomeworkDialog, HomeworkJob
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import DialogSpec, WindowHooks
from nqueens_viz.state.job import Job
from nqueens_viz.state.keys import ANY, Binding, always, bind, in_dialog
from nqueens_viz.state.opening import Dropped, FileReader
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.blocks import Block, Form, MenuTab
from nqueens_viz.views.widgets.canvas import Canvas

INDEX_HEADINGS = "student,puzzle,tested,steps"  # of every version of the index
TABS = (HomeworkDialog.CLASS, HomeworkDialog.MISTAKES, HomeworkDialog.UPLOAD)
FIELDS = (HomeworkDialog.TITLE, HomeworkDialog.SCORE, HomeworkDialog.OWNER, HomeworkDialog.POINTS)
TABLE_WIDTH = 1100


def _form(canvas: Canvas, state: State) -> Form:
    from nqueens_viz.features.homework.steps.set_view import set_form

    return set_form(canvas, state)


def _blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    from nqueens_viz.features.homework.steps.mark_view import BLOCKS

    return BLOCKS[state.screen.dialog](canvas, state, width)


def _foot(canvas: Canvas, state: State, width: float) -> list[Block]:
    from nqueens_viz.features.homework.steps.mark_view import class_foot

    return class_foot(canvas, state, width) if state.screen.dialog == HomeworkDialog.CLASS else []


def _toggle(state: State) -> State:
    """Open the step that is under way, or close it."""
    from nqueens_viz.features.homework.steps import mark_step

    if state.screen.dialog in (HomeworkDialog.SET, *TABS):
        return display.close_dialog(state)
    state = display.open_dialog(state, HomeworkDialog.SET)
    return mark_step.show_class(state) if state.get(mark_step.MarkStep).work else state


def _enter(state: State, dialog: HomeworkDialog) -> State:
    from nqueens_viz.features.homework.steps import mark_step, set_step

    return {
        HomeworkDialog.TITLE: set_step.enter_title,
        HomeworkDialog.SCORE: mark_step.enter_score,
        HomeworkDialog.OWNER: mark_step.enter_owner,
        HomeworkDialog.POINTS: mark_step.enter_points,
    }[dialog](state)


def _leave_field(state: State) -> State:
    """Go back to the step that asked. A title is kept, but a decision needs its own button."""
    from nqueens_viz.features.homework.steps import mark_step, set_step

    if state.screen.dialog == HomeworkDialog.TITLE:
        return set_step.enter_title(state)
    if state.screen.dialog == HomeworkDialog.POINTS:
        return display.open_dialog(state, HomeworkDialog.UPLOAD)
    return mark_step.show_class(state)


def _take_files(state: State, paths: Sequence[str]) -> State:
    from nqueens_viz.features.homework.steps import mark_step

    if state.screen.dialog == HomeworkDialog.UPLOAD:
        return mark_step.open_export(state, paths[-1])
    return mark_step.take_files(state, paths)


def _read_table(dropped: Dropped, text: str, progress: Progress) -> str | None:
    from nqueens_viz.features.homework.roster import looks_like_class_list

    is_ours = dropped.path and (text.startswith(INDEX_HEADINGS) or looks_like_class_list(text))
    return dropped.path if is_ours else None


def _open_table(state: State, path: str) -> State:
    from nqueens_viz.features.homework.steps import mark_step

    return mark_step.open_table(state, path)


class HomeworkWindow(WindowHooks):
    def bindings(self) -> Sequence[Binding]:
        toggle = always(bind("homework", ANY, "shift+h", act(_toggle)))._replace(after="export")
        backspace = act(display.backspace)
        fields = (in_dialog(e, {"backspace": backspace, "enter": act(_enter, e)}) for e in FIELDS)
        return [toggle, *fields]

    def menu_tabs(self) -> Sequence[MenuTab]:
        return [MenuTab(HomeworkDialog.SET, _form, after="export")]

    def dialogs(self) -> Sequence[DialogSpec]:
        tab = DialogSpec(
            "", _blocks, foot=_foot, width=TABLE_WIDTH, tabs=TABS, take_files=_take_files
        )
        field = DialogSpec(
            "", _blocks, width=740, type_text=display.append_text, dismiss=_leave_field
        )
        return [
            *(tab._replace(name=each) for each in TABS),
            *(field._replace(name=each) for each in FIELDS),
        ]

    def file_readers(self) -> Sequence[FileReader]:
        return [FileReader(25, _read_table, _open_table)]

    def take_drop(self, state: State, paths: Sequence[str]) -> State | None:
        """Take what is not text: a folder, a zip or a workbook."""
        if state.screen.page or not all(paths):
            return None
        if any(os.path.isdir(e) or e.lower().endswith(".zip") for e in paths):  # noqa: PTH112
            return _take_files(state, paths)
        return _open_table(state, paths[-1]) if paths[-1].lower().endswith(".xlsx") else None

    def jobs(self, state: State, in_browser: bool) -> Sequence[Job[Any]]:
        if job := state.request(HomeworkJob):
            return [job]
        if state.screen.dialog != HomeworkDialog.SET:
            return []
        from nqueens_viz.features.homework.steps.set_step import preview_jobs

        return preview_jobs(state)
