"""Numbers of large boards, which the desktop and the page must work out alike.

The desktop imports this file too. Text is measured by a fixed rule, so that pictures agree.
"""

from dataclasses import astuple, is_dataclass

import numpy as np

from nqueens_viz import Puzzle
from nqueens_viz.cli.window import state_at
from nqueens_viz.features.export import actions
from nqueens_viz.features.export.preparing import csv_bytes, prepared
from nqueens_viz.features.export.print.figures import figure, figure_frame
from nqueens_viz.features.export.request import ExportChoice, FileType, Stretch
from nqueens_viz.files.settings import Settings
from nqueens_viz.runs.counted.bitboards import count_by_child, count_levels
from nqueens_viz.runs.counted.census import batches_of
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.specs.mode_kinds import panels_of
from nqueens_viz.specs.names import ModeName, Panel, Switch
from nqueens_viz.state import camera, display, jobs, playback
from nqueens_viz.state.screen import Page
from nqueens_viz.views.controller import Controller

SWITCHES = {
    Panel.TREE: (Switch.UNREACHED, Switch.UNPRUNED, Switch.BOOK_NUMBERS, Switch.CREATION_NUMBERS),
    Panel.SOLUTIONS: (Switch.ALL_SOLUTIONS,),
    Panel.CHART: (Switch.LOG_SCALE, Switch.FUTURE),
    Panel.GROWTH: (Switch.GROWTH_PLOT, Switch.GROWTH_MEMORY, Switch.GROWTH_LEVELS),
}


def numbers(app, n, flags):
    """Return lists of plain values, each under a name that says what it is of."""
    state = state_at(f"-n {n} {flags}", Settings(), Page())
    state = _settled(state.with_view(growth_sizes=range(n - 1, n + 1)))
    return {name: [*_plain(value)] for name, value in _measurements(state)}


def batch_counts(app, n):
    """Count the subtrees at the edge and in the middle of the board, in both ways."""
    puzzle = Puzzle(n)
    batches = batches_of(puzzle)
    chosen = batches[0], batches[len(batches) // 2]
    return [way(puzzle, each).tolist() for way in (count_by_child, count_levels) for each in chosen]


def _measurements(state):
    timeline = state.timeline
    for index, (run, final, _, _) in enumerate(timeline.sides):
        yield f"totals {index}", (final, run.tree.levels, run.peak(final.step), run.solutions[-1])
        yield f"chart {index}", (run.profile.tests, run.profile.sizes, run.profile.solution_steps)
    yield "solutions", timeline.solution_positions
    late = [each for each in (2**31 - 1, 2**31, 2**32 + 1) if each < timeline.last]
    for position in (timeline.last // 3, *late, timeline.last, timeline.last * 9 // 10):
        state = playback.go_to(state, position)
        yield f"step {position}", (timeline.snapshots(position), timeline.next_solution(position))
        yield f"screen at {position}", _shapes(state)
    yield "zoomed", _shapes(camera.zoom(camera.zoom(state, 1), 1))
    yield "playing", _shapes(playback.tick(playback.play(state, 1), 0.25))
    for panel in panels_of(state.mode.name):
        shown = _settled(display.enlarge(display.show_panel(state, panel), panel))
        yield panel, _shapes(shown)
        for switch in SWITCHES.get(panel, ()):
            yield switch, _shapes(display.toggle(shown, switch))
    state = shown if state.mode.name is ModeName.COMPARE else state  # it has the rows of Growth
    for subject in actions.subjects_for(state):
        if actions.mode_of(subject, state.mode.name) is state.mode.name:
            yield from _exports(state, subject)


def _exports(state, subject):
    for file_type in {FileType.SVG, FileType.CSV} & {*actions.offered_types(state, subject)}:
        choice = ExportChoice(subject, file_type, Stretch.FIFTY, sizes=state.view.growth_sizes)
        export = actions.request(state.with_part(choice))
        ready, steps = prepared(export, ignore_progress)
        if file_type is FileType.CSV:
            content = csv_bytes(ready, export, steps, _measure, ignore_progress).decode()
        else:
            content = figure(ready, export, figure_frame(ready, export, _measure), _measure).shapes
        yield f"{subject}.{file_type}", content


def _settled(state):
    while wanted := jobs.all_jobs(state):
        state = wanted[0].done(state, wanted[0].work(ignore_progress))
    return state


def _measure(text, font):
    return len(text) * font.size / 2


def _shapes(state):
    return Controller(state, _measure, 1280, 720).canvas.shapes


def _plain(value):
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if is_dataclass(value):
        value = astuple(value)
    if isinstance(value, tuple | list | bytes):
        for each in value:
            yield from _plain(each)
    else:
        yield value
