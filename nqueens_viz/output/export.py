"""An export, from its request to its bytes."""

import csv
import io
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import Any, BinaryIO

import pygame

from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.drawing.text import printable
from nqueens_viz.drawing.theme import THEMES
from nqueens_viz.language.catalogue import BadInput, Message
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.moments.names import PLAYING, ModeName
from nqueens_viz.moments.target import position_of
from nqueens_viz.output.film import film
from nqueens_viz.output.raster import Painter
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.run import Ending, why_cut_short
from nqueens_viz.state import choices, jobs, playback
from nqueens_viz.state.export_request import Export, FileType, Subject
from nqueens_viz.state.exporting import (
    MOST_GIF_STEPS,
    MOST_LOG_STEPS,
    MOST_PAGES,
    MOST_TO_A_SOLUTION,
    MOST_WORKSHEET_STEPS,
    is_of_levels,
    is_range,
)
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.print.figures import MOVING, figure, figure_frame, with_panels_of
from nqueens_viz.views.print.slides import slide_states
from nqueens_viz.views.print.tables import Cells, growth_table, log_table
from nqueens_viz.views.print.worksheet import worksheet

WITHOUT_TOTALS = (Subject.BOARD, Subject.FRONTIER, Subject.GROWTH, Subject.LOG, Subject.WORKSHEET)
VECTOR_DETAIL = 4  # vector text is measured large, where hinting does not skew widths


def write_export(export: Export, file: BinaryIO, progress: Progress) -> Message | None:
    """Returns why a run is unfinished, if it failed or the export ends at its limit."""
    state = export.state
    if export.subject is Subject.SLIDES and state.lesson:
        _write_slides(file, state, state.lesson.lesson, export, progress)
        return None
    if is_range(export) and state.mode.name not in PLAYING:
        state = choices.set_mode(state, ModeName.WATCH)
    state, positions = _positions(state, export, progress)
    if export.subject not in WITHOUT_TOTALS or is_of_levels(export):
        state = _completed(state, progress)
    if state.position != positions[0]:
        state = playback.go_to(state, positions[0])
    state = with_panels_of(state, export.subject)
    while wanted := [job for job in jobs.needs(state) if not isinstance(job, jobs.Extend)]:
        state = wanted[0].done(state, wanted[0].work(progress))
    if export.subject is Subject.WORKSHEET:
        measure = Painter(VECTOR_DETAIL).measure
        _write_pdf(file, worksheet(state, positions, measure, export.caption, export.sheet), export)
    elif export.subject is Subject.LOG and export.file_type is FileType.CSV:
        _write_csv(file, log_table(state, positions, progress))
    elif export.file_type is FileType.CSV:
        _write_csv(file, growth_table(Canvas(state, Painter(1).measure), state))
    elif export.is_paged:
        _write_pages(file, state, positions, export, progress)
    elif export.file_type is FileType.GIF:
        _write_gif(file, state, positions, export, progress)
    else:
        _write_still(file, state, export)
    progress(1)  # the last chance to cancel
    is_at_end = state.timeline.is_end(positions[-1])
    for run, _, ending, _ in state.timeline.sides:
        if ending is Ending.CUT_SHORT and (is_at_end or run.failure):
            return why_cut_short(run, "cli.cut_short")
    return None


def _completed(state: State, progress: Progress) -> State:
    return replace(state, runs=state.runs.completed(state.problems, progress))


def _positions(state: State, export: Export, progress: Progress) -> tuple[State, range]:
    """A range that is too long is refused before any counting that it does not need."""
    most, refusal = _limit(export)
    start = export.first
    end = export.last if is_range(export) else start
    while True:
        timeline = state.timeline
        first = position_of(start, timeline)
        following = None if end is not None or first is None else timeline.next_solution(first)
        last = following or position_of("end" if end is None else end, timeline)
        at_least = last if last is not None else end if isinstance(end, int) else timeline.last
        if isinstance(start, int) and at_least - start > most:
            raise refusal
        if first is not None and last is not None:
            break
        state = _completed(state, progress)
    if last < first:
        raise BadInput("bad.range", first=first, last=last)
    if last == first and export.subject is Subject.WORKSHEET:
        raise BadInput("bad.empty_worksheet")
    return state, range(first, last + 1)


def _limit(export: Export) -> tuple[int, BadInput]:
    """The most steps after the first, and what to say of more."""
    if export.subject is Subject.WORKSHEET:
        return MOST_TO_A_SOLUTION if export.last is None else MOST_WORKSHEET_STEPS, BadInput(
            "bad.long_worksheet", most=MOST_WORKSHEET_STEPS, solution=MOST_TO_A_SOLUTION
        )
    if export.file_type is FileType.CSV:
        return MOST_LOG_STEPS, BadInput("bad.long_log", most=MOST_LOG_STEPS)
    if export.is_paged:
        return MOST_PAGES - 1, BadInput("bad.many_pages", most=MOST_PAGES)
    return MOST_GIF_STEPS, BadInput("bad.long_gif", most=MOST_GIF_STEPS)


def _write_csv(file: BinaryIO, rows: Iterable[Cells]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    file.write(text.getvalue().encode("utf-8-sig"))  # without the mark, Excel garbles Chinese


def _write_pdf(file: BinaryIO, pages: list[Picture], export: Export) -> None:
    from nqueens_viz.output.pdf import pdf_bytes  # fpdf2 takes half a second to import

    file.write(pdf_bytes(pages, printable(export.caption)))


def _write_still(file: BinaryIO, state: State, export: Export) -> None:
    fine = Painter(VECTOR_DETAIL)
    frame = figure_frame(state, export, fine.measure)
    if export.file_type is FileType.PNG:
        painter = Painter(frame.scale)
        image = io.BytesIO()  # SDL would print each failure to write a real file
        pygame.image.save(
            painter.render(figure(state, export, frame, painter.measure)), image, "png"
        )
        file.write(image.getbuffer())
        return
    picture = figure(state, export, frame, fine.measure)
    if export.file_type is FileType.PDF:
        _write_pdf(file, [picture], export)
    else:
        from nqueens_viz.output.svg import svg_bytes

        file.write(svg_bytes(picture, frame.scale if export.size else 1))


def _write_pages(
    file: BinaryIO, state: State, positions: range, export: Export, progress: Progress
) -> None:
    measure, pages = Painter(VECTOR_DETAIL).measure, list[Picture]()
    frame = figure_frame(state, export, measure, positions)
    for position in positions:
        progress(len(pages) / len(positions))
        pages.append(figure(playback.go_to(state, position), export, frame, measure))
    _write_pdf(file, pages, export)


def _write_slides(
    file: BinaryIO, state: State, lesson: Lesson, export: Export, progress: Progress
) -> None:
    state, measure = state.with_screen(presenting=True, blank=False), Painter(VECTOR_DETAIL).measure
    title = lesson.title.text(state.settings.language)
    screen = replace(export, subject=Subject.SCREEN)
    frame = figure_frame(state, screen, measure)
    pages = [figure(each, screen, frame, measure) for each in slide_states(state, lesson, progress)]
    _write_pdf(file, pages, replace(export, caption=title))
    progress(1)


def _write_gif(
    file: BinaryIO, state: State, positions: range, export: Export, progress: Progress
) -> None:
    from nqueens_viz.output.gif import write_gif

    frame = figure_frame(state, export, Painter(VECTOR_DETAIL).measure, positions)
    painter = Painter(frame.scale)
    if export.subject not in MOVING:  # frames in between would only repeat
        state = replace(state, settings=replace(state.settings, reduced_motion=True))

    def frames() -> Iterator[tuple[pygame.Surface, int]]:
        kept: dict[Hashable, Any] = {}
        for shown, delay in film(state, positions, progress):
            yield painter.render(figure(shown, export, frame, painter.measure, kept)), delay

    write_gif(file, frames(), THEMES[state.settings.theme])
