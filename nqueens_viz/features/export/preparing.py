"""The preparation of an export before it is drawn, shared by the window and the web page."""

import csv
import io

from nqueens_viz.drawing.fonts import Measure
from nqueens_viz.features.export.actions import (
    MOST_GIF_STEPS,
    MOST_LOG_STEPS,
    MOST_PAGES,
    MOST_TO_A_SOLUTION,
    MOST_WORKSHEET_STEPS,
    is_growth_plot,
    is_of_levels,
    is_range,
)
from nqueens_viz.features.export.print.figures import with_panels_of
from nqueens_viz.features.export.print.tables import log_table
from nqueens_viz.features.export.request import Export, FileType, Subject
from nqueens_viz.files.saving import file_stem
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.track import Track
from nqueens_viz.specs.names import ModeName
from nqueens_viz.specs.view_spec import Target, position_of
from nqueens_viz.state import choices, jobs, playback
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.growth_columns import table_cells

WITHOUT_TOTALS = (Subject.BOARD, Subject.FRONTIER, Subject.GROWTH, Subject.LOG, Subject.WORKSHEET)


def file_name(export: Export) -> str:
    state = export.state
    if export.subject is Subject.SLIDES and state.guide:
        return (
            f"{file_stem(state.guide.title(state.settings.language), 'slides')}.{export.file_type}"
        )
    name = f"queens-{state.n}-{state.timeline_name}-{export.subject}-{export.first}"
    return f"{name}.{export.file_type}"


def needs_totals(export: Export) -> bool:
    return export.subject not in WITHOUT_TOTALS or is_of_levels(export) or export.first == "end"


def prepared(export: Export, progress: Progress) -> tuple[State, range]:
    """Return the state at the export's first position, and the range of positions.

    All background work that the picture needs is finished first.
    """
    state = export.state
    if is_growth_plot(export) and len(jobs.growth_sizes(state.view)) < 2:
        raise BadInput("bad.short_plot")
    if is_range(export) and not state.mode.kind.plays:
        state = choices.set_mode(state, ModeName.WATCH)
    state, positions = _positions(state, export, progress)
    if needs_totals(export):
        state = state.mode.completed(state, progress)
    if state.position != positions[0]:
        state = playback.go_to(state, positions[0])
    state = with_panels_of(state, export.subject)
    while wanted := [job for job in jobs.needs(state) if not isinstance(job, jobs.Extend)]:
        state = wanted[0].done(state, wanted[0].work(progress))
    return state, positions


def csv_bytes(
    state: State, export: Export, positions: range, measure: Measure, progress: Progress
) -> bytes:
    text = io.StringIO()
    if export.subject is Subject.LOG:
        csv.writer(text).writerows(log_table(state, positions, progress))
    else:
        rows = jobs.growth_rows(state, jobs.growth_sizes(state.view))
        csv.writer(text).writerows(table_cells(Canvas(state, measure), rows))
    return text.getvalue().encode("utf-8-sig")  # without a byte order mark, Excel garbles Chinese


def _positions(state: State, export: Export, progress: Progress) -> tuple[State, range]:
    """Return the state, with the search run as far as needed, and the positions to export.

    A range that is too long is refused as early as possible, to avoid needless counting.
    """
    most, refusal = _limit(export)
    start = export.first
    end = export.last if is_range(export) else start
    while True:
        track = state.track
        first = position_of(start, track)
        last = _last_position(track, first, end)
        at_least = last
        if at_least is None:  # it lies beyond what has been counted
            at_least = end if isinstance(end, int) else track.last
        if isinstance(start, int) and at_least - start > most:
            raise refusal
        if first is not None and last is not None:
            break
        state = state.mode.completed(state, progress)
    if last < first:
        raise BadInput("bad.range", first=first, last=last)
    if last == first and export.subject is Subject.WORKSHEET:
        raise BadInput("bad.empty_worksheet")
    return state, range(first, last + 1)


def _last_position(track: Track, first: int | None, end: Target | None) -> int | None:
    """Return the range's last position, or None if it is not known yet.

    With no `end`, the range stops at the next solution, or else at the end of the search.
    """
    if end is not None:
        return position_of(end, track)
    solution = None if first is None else track.next_solution(first)
    return solution or position_of("end", track)


def _limit(export: Export) -> tuple[int, BadInput]:
    """Return the most steps allowed after the first, and the error to raise for more."""
    if export.subject is Subject.WORKSHEET:
        most = MOST_TO_A_SOLUTION if export.last is None else MOST_WORKSHEET_STEPS
        return most, BadInput(
            "bad.long_worksheet", most=MOST_WORKSHEET_STEPS, solution=MOST_TO_A_SOLUTION
        )
    if export.file_type is FileType.CSV:
        return MOST_LOG_STEPS, BadInput("bad.long_log", most=MOST_LOG_STEPS)
    if export.is_paged:
        return MOST_PAGES - 1, BadInput("bad.many_pages", most=MOST_PAGES)
    return MOST_GIF_STEPS, BadInput("bad.long_gif", most=MOST_GIF_STEPS)
