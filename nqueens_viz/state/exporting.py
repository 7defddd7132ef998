"""Choosing an export in the window."""

from dataclasses import replace
from typing import Any

from nqueens_viz.coursework.sheets import Sheet
from nqueens_viz.moments.names import ModeName, Switch
from nqueens_viz.moments.target import Target
from nqueens_viz.state import playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.choices import set_mode
from nqueens_viz.state.display import close_dialog
from nqueens_viz.state.export_request import Export, ExportChoice, FileType, Stretch, Subject
from nqueens_viz.state.state import State

OF_A_LESSON = (Subject.SCREEN, Subject.SLIDES)  # the others leave its words and pointers out
IN_A_PAGE = (FileType.PNG, FileType.SVG, FileType.CSV)
MOST_GIF_STEPS = 2000
MOST_PAGES = 500
MOST_LOG_STEPS = 100_000
MOST_WORKSHEET_STEPS = 200
MOST_TO_A_SOLUTION = 400  # on a worksheet with no range: enough for 5 queens by either search


def file_types_for(subject: Subject) -> tuple[FileType, ...]:
    stills = FileType.PNG, FileType.SVG, FileType.PDF
    special: dict[Subject, tuple[FileType, ...]] = {
        Subject.WORKSHEET: (FileType.PDF,),
        Subject.SLIDES: (FileType.PDF, FileType.PPTX),
        Subject.LOG: (*stills, FileType.CSV),
        Subject.GROWTH: (*stills, FileType.CSV),
    }
    return special.get(subject, (*stills, FileType.GIF))


def offered_types(state: State, subject: Subject) -> list[FileType]:
    return [each for each in file_types_for(subject) if each in IN_A_PAGE or not state.screen.page]


def is_range(choice: ExportChoice | Export) -> bool:
    return (
        choice.file_type is FileType.GIF
        or choice.subject is Subject.WORKSHEET
        or (choice.subject is Subject.LOG and choice.file_type is FileType.CSV)
        or (isinstance(choice, Export) and choice.is_paged)
    )


def is_of_levels(export: Export) -> bool:
    """The one part of growth that is about this search, and not the plain puzzle of every N."""
    is_figure = export.subject is Subject.GROWTH and export.file_type is not FileType.CSV
    return is_figure and export.state.shows(Switch.GROWTH_LEVELS)


def sheets_for(state: State) -> list[Sheet]:
    has_queue = state.algorithm.has_queue
    return [each for each in Sheet if has_queue or each is not Sheet.EXPANSIONS]


def subjects_for(state: State) -> list[Subject]:
    subjects = [each for each in Subject if state.lesson or each is not Subject.SLIDES]
    return [each for each in subjects if offered_types(state, each)]


def chosen(state: State) -> ExportChoice:
    """The search or the lesson may have changed since the choice was made."""
    choice = state.export_choice
    if choice.subject not in subjects_for(state):
        choice = choice._replace(subject=Subject.SCREEN)
    return choice if choice.sheet in sheets_for(state) else choice._replace(sheet=Sheet.STEPS)


def choose(state: State, name: str, value: Any) -> State:
    choice = chosen(state)._replace(**{name: value})
    if choice.file_type not in file_types_for(choice.subject):
        choice = choice._replace(file_type=file_types_for(choice.subject)[0])
    return replace(state, export_choice=choice)


def start(state: State) -> State:
    """The export takes the whole state, less what floats above the picture."""
    state, choice = close_dialog(playback.pause(state)), chosen(state)
    shown = _in_mode_of(notify(state), choice.subject).with_work(
        exporting=None, opening=None, launch=None
    )
    if choice.subject not in OF_A_LESSON:
        shown = replace(shown, lesson=None)
    if choice.file_type is FileType.GIF and shown.playback.speed is None:  # so that it can be read
        shown = playback.set_speed(shown, playback.USUAL_SPEED)
    if choice.subject is not Subject.SCREEN or is_range(choice):
        shown = shown.with_screen(welcome=None)
    here = shown.position
    ranges: dict[Stretch, tuple[int, Target | None]] = {
        Stretch.NEXT: (here, None),
        Stretch.FIFTY: (here, shown.timeline.clamp(here + 50)),
        Stretch.SO_FAR: (0, here),
        Stretch.WHOLE: (0, "end"),
    }
    first, last = ranges[choice.stretch if is_range(choice) else Stretch.NEXT]
    shown = replace(playback.wait_for(shown, None), runs=shown.runs.copy())
    export = Export(shown, choice.subject, choice.file_type, first, last, sheet=choice.sheet)
    return state.with_work(exporting=export)


def mode_of(subject: Subject, mode: ModeName) -> ModeName:
    """The mode that a subject is drawn in, when it is asked for in another."""
    has_own_board = mode in (ModeName.BOARD, ModeName.MARKING)
    if subject in OF_A_LESSON or (subject is Subject.BOARD and has_own_board):
        return mode
    is_of_pair = subject in (Subject.CHART, Subject.COMPARE, Subject.GROWTH)
    return ModeName.COMPARE if is_of_pair else ModeName.WATCH


def _in_mode_of(state: State, subject: Subject) -> State:
    """At the same point of the search, counted in steps or in tests as the subject needs."""
    mode = mode_of(subject, state.mode.name)
    if mode == state.mode.name:
        return state
    moved = set_mode(state, mode)
    snapshots = dict(zip(state.problems, state.timeline.snapshots(state.position), strict=True))
    now = snapshots.get(moved.problems[0], state.snapshot)
    position = now.tested if mode is ModeName.COMPARE else now.step
    return playback.go_to(moved, moved.timeline.clamp(position))
