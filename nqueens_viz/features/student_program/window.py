"""What a student's program adds to the window: its view of Watch, its dialogs and its jobs."""

from collections.abc import Callable, Sequence
from typing import Any

from nqueens_viz.drawing.box import Box
from nqueens_viz.features.student_program import launching
from nqueens_viz.features.student_program.launching import (
    DroppedTogether,
    FindProgram,
    Launch,
    ProgramDialog,
    RunProgram,
    shown_program,
)
from nqueens_viz.features.student_program.program import StudentSearch
from nqueens_viz.features.student_program.views import source
from nqueens_viz.features.student_program.views.dialogs import DIALOGS
from nqueens_viz.features.student_program.views.story import (
    draw_headline,
    narrate_program,
    skip_in_tree,
    skip_on_board,
)
from nqueens_viz.files.text_files import stamp_of
from nqueens_viz.specs.names import PLAYING_TREES
from nqueens_viz.state.actions import act, ask
from nqueens_viz.state.effects import ChooseFile
from nqueens_viz.state.hooks import DialogSpec, WindowHooks
from nqueens_viz.state.job import Job
from nqueens_viz.state.keys import Binding, bind_field, bind_pair
from nqueens_viz.state.opening import FileReader
from nqueens_viz.state.state import State
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.mode_views.built_in import WatchView
from nqueens_viz.views.toolbars.sentence import Counter
from nqueens_viz.views.tree.view import Drawn
from nqueens_viz.views.widgets.blocks import Block
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.grid import Grid
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.scene import Scene


class ProgramView(WatchView):
    @staticmethod
    def applies(state: State) -> bool:
        return bool(shown_program(state))

    @property
    def shown(self) -> StudentSearch:
        shown = shown_program(self.state)
        assert shown
        return shown

    def sentence(self) -> Sentence:
        return narrate_program(self.canvas, self.state, self.shown)

    def headline(self) -> str | None:
        return self.canvas.say(self.shown.verdict.headline) if self.shown.verdict else None

    def has_controls(self) -> bool:
        return not self.shown.no_tree

    def counters(self) -> list[Counter]:
        return super().counters() if self.has_controls() else []

    def draw(self, box: Box) -> None:
        box = draw_headline(self.canvas, self.shown, box)
        if self.has_controls():
            super().draw(box)
        else:
            source.draw_without_tree(self.canvas, self.state, box)

    def draw_small(self, box: Box, has_counters: bool) -> None:
        box = draw_headline(self.canvas, self.shown, box)
        if self.has_controls():
            super().draw_small(box, has_counters)
        else:
            source.draw_without_tree(self.canvas, self.state, box)

    def small_buttons(self, width: float) -> list[Block]:
        return super().small_buttons(width) if self.has_controls() else []

    def source_panel(self) -> Callable[[Canvas, State, Box], None]:
        return source.draw

    def draw_on_board(self, grid: Grid, scene: Scene) -> None:
        skip_on_board(self.canvas, self.state, grid)
        super().draw_on_board(grid, scene)

    def draw_on_tree(self, drawn: Drawn, box: Box) -> None:
        skip_in_tree(self.canvas, self.state, drawn, box)


class ProgramWindow(WindowHooks):
    def views(self) -> Sequence[type[ModeView[Any]]]:
        return [ProgramView]

    def bindings(self) -> Sequence[Binding]:
        mistakes = bind_pair("next_mistake", PLAYING_TREES, "x shift+x", launching.next_mistake)
        answer = bind_field(ProgramDialog.INPUT, launching.answer)
        return [mistakes._replace(after="previous_solution"), answer]

    def dialogs(self) -> Sequence[DialogSpec]:
        return DIALOGS

    def file_readers(self) -> Sequence[FileReader]:
        return [FileReader(30, launching.read_replay, launching.show)]

    def take_drop(self, state: State, paths: Sequence[str]) -> State | None:
        return launching.take_drop(state, paths)

    def jobs(self, state: State, in_browser: bool) -> Sequence[Job[Any]]:
        jobs: list[Job[Any]] = []
        if dropped := state.request(DroppedTogether):
            jobs.append(FindProgram(dropped.paths))
        if launch := state.request(Launch):
            jobs.append(RunProgram(launch, state.runs.limit))
        return jobs

    def jump_buttons(self, canvas: Canvas, state: State) -> list[Button]:
        if not launching.has_mistakes(state):
            return []
        return [Button(canvas.say("student.next_mistake"), act(launching.next_mistake, 1))]

    def watch_files(self, state: State) -> State:
        shown = shown_program(state)
        return launching.run_if_saved(state, stamp_of(shown.program.path)) if shown else state

    def welcome_links(self, canvas: Canvas) -> list[Button]:
        say = canvas.say
        return [
            Button(say("welcome.program"), act(ask, ChooseFile()), tip=say("welcome.about_program"))
        ]
