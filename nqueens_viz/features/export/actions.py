"""The actions that choose an export in the window."""

from dataclasses import replace
from typing import Any

from nqueens_viz.features.export.request import (
    Export,
    ExportChoice,
    FileType,
    LatestPreview,
    Preview,
    Sheet,
    Still,
    Stretch,
    Subject,
)
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.specs.mode_kinds import mode_kind
from nqueens_viz.specs.names import ModeName, Switch
from nqueens_viz.specs.view_spec import Target
from nqueens_viz.state import playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.choices import set_mode
from nqueens_viz.state.display import close_dialog
from nqueens_viz.state.jobs import growth_sizes
from nqueens_viz.state.state import State

OF_A_LESSON = (Subject.SCREEN, Subject.SLIDES)  # other subjects omit its text and pointers
OF_WHOLE_RUN = (Subject.TREE, Subject.CHART, Subject.SOLUTIONS, Subject.LOG)  # by default
WITHOUT_A_TREE = (*OF_A_LESSON, Subject.BOARD, Subject.CHART)
IN_A_PAGE = (FileType.PNG, FileType.SVG, FileType.CSV)
MOST_GIF_STEPS = 2000
MOST_PAGES = 500
MOST_LOG_STEPS = 100_000
MOST_WORKSHEET_STEPS = 200
MOST_TO_A_SOLUTION = 400  # steps on a worksheet with no range: enough for 5 queens by either search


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
    """Return whether the export is the growth figure that shows the levels of the tree.

    That figure is about the current search. The others are about the plain puzzle at every N.
    """
    is_figure = export.subject is Subject.GROWTH and export.file_type is not FileType.CSV
    return is_figure and export.state.shows(Switch.GROWTH_LEVELS)


def is_growth_plot(export: Export) -> bool:
    is_figure = export.subject is Subject.GROWTH and export.file_type is not FileType.CSV
    return is_figure and any(map(export.state.shows, (Switch.GROWTH_PLOT, Switch.GROWTH_MEMORY)))


def sheets_for(state: State) -> list[Sheet]:
    has_queue = state.algorithm.has_queue
    return [each for each in Sheet if has_queue or each is not Sheet.EXPANSIONS]


def subjects_for(state: State) -> list[Subject]:
    subjects = [each for each in Subject if state.guide or each is not Subject.SLIDES]
    if not state.mode.kind.has_tree:
        subjects = [each for each in subjects if each in WITHOUT_A_TREE]
    return [each for each in subjects if offered_types(state, each)]


def chosen(state: State) -> ExportChoice:
    """Return the export choice. What is not set, or no longer allowed, follows the screen."""
    choice, subjects = state.get(ExportChoice), subjects_for(state)
    if "subject" not in choice.set_by_hand or choice.subject not in subjects:
        is_lesson = state.slide and Subject.SLIDES in subjects
        choice = choice._replace(subject=Subject.SLIDES if is_lesson else Subject.SCREEN)
    types = file_types_for(choice.subject)
    if "file_type" not in choice.set_by_hand or choice.file_type not in types:
        choice = choice._replace(file_type=types[0])
    if "still" not in choice.set_by_hand:
        choice = choice._replace(still=Still.HERE if state.position else Still.END)
    if "stretch" not in choice.set_by_hand:  # a film or a sheet goes on from the step on screen
        of_log = Stretch.SO_FAR if state.position else Stretch.WHOLE
        choice = choice._replace(
            stretch=of_log if choice.file_type is FileType.CSV else Stretch.NEXT
        )
    return choice if choice.sheet in sheets_for(state) else choice._replace(sheet=Sheet.STEPS)


def choose(state: State, name: str, value: Any) -> State:
    choice = chosen(state)._replace(**{name: value})
    return state.with_part(choice._replace(set_by_hand=choice.set_by_hand | {name}))


def preview_key(state: State) -> tuple[Any, ...]:
    """Return the parts of the state that can change the export while the dialog is open."""
    shown = state.search, state.view, state.mode, state.position, state.camera, state.scroll
    screen = state.screen.presenting, state.is_welcome, state.playback.speed, state.playback.coarse
    return chosen(state), state.settings, state.guide, shown, screen


def current_preview(state: State) -> Preview | None:
    preview = state.get(LatestPreview).preview
    return preview if preview and preview.key == preview_key(state) else None


def sizes_to_export(state: State) -> range:
    return state.get(ExportChoice).sizes or growth_sizes(state.view)


def start(state: State) -> State:
    return close_dialog(playback.pause(state)).with_request(request(state))


def request(state: State) -> Export:
    """Return the chosen export. It holds the whole state, without dialogs and notices."""
    state, choice = close_dialog(playback.pause(state)), chosen(state)
    shown = _in_mode_of(notify(state), choice.subject).with_part(LatestPreview())
    shown = shown.with_work(requests=())
    if choice.subject not in OF_A_LESSON:
        shown = replace(shown, guide=None)
    if choice.file_type is FileType.GIF and shown.playback.speed is None:  # a readable speed
        shown = playback.set_speed(shown, playback.USUAL_SPEED)
    if choice.subject is not Subject.SCREEN or is_range(choice):
        shown = shown.with_screen(welcome=None)
    if choice.subject is Subject.GROWTH:
        shown = shown.with_view(growth_sizes=choice.sizes)
    here = shown.position
    ranges: dict[Stretch, tuple[Target, Target | None]] = {
        Stretch.NEXT: (here, None),
        Stretch.FIFTY: (here, shown.track.clamp(here + 50)),
        Stretch.SO_FAR: (0, here),
        Stretch.WHOLE: (0, "end"),
    }
    first, last = ranges[choice.stretch if is_range(choice) else Stretch.NEXT]
    if choice.subject in OF_WHOLE_RUN and not is_range(choice) and choice.still is Still.END:
        first = "end"
    shown = replace(playback.wait_for(shown, None), runs=shown.runs.copy())
    return Export(shown, choice.subject, choice.file_type, first, last, sheet=choice.sheet)


def mode_of(subject: Subject, mode: str) -> str:
    """Return the mode in which to draw `subject`, when the current mode is `mode`."""
    has_own_board = not mode_kind(mode).shows_search
    if subject in OF_A_LESSON or (subject is Subject.BOARD and has_own_board):
        return mode
    if not mode_kind(mode).has_tree:
        if subject not in WITHOUT_A_TREE:
            raise BadInput(f"{mode}.bad_view", view=subject)
        return mode
    is_of_pair = subject in (Subject.CHART, Subject.COMPARE, Subject.GROWTH)
    return ModeName.COMPARE if is_of_pair else ModeName.WATCH


def _in_mode_of(state: State, subject: Subject) -> State:
    """Return the state in the mode that draws `subject`, at the same point of the search.

    Compare mode counts its position in tests, and the other modes count it in steps.
    """
    mode = mode_of(subject, state.mode.name)
    if mode == state.mode.name:
        return state
    moved = set_mode(state, mode)
    snapshots = dict(zip(state.problems, state.timeline.snapshots(state.position), strict=True))
    now = snapshots.get(moved.problems[0], state.snapshot)
    position = now.tested if mode is ModeName.COMPARE else now.step
    return playback.go_to(moved, moved.timeline.clamp(position))
