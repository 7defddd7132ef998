"""An export, from its request to its bytes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

import pygame

from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.drawing.text import printable
from nqueens_viz.drawing.theme import THEMES
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.lessons.names import PLAYING, ModeName
from nqueens_viz.lessons.target import position_of
from nqueens_viz.output.raster import Painter
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import choices, jobs, playback
from nqueens_viz.state.export_request import Export, FileType, Subject
from nqueens_viz.state.exporting import (
    MOST_GIF_STEPS,
    MOST_TO_A_SOLUTION,
    MOST_WORKSHEET_STEPS,
    is_range,
)
from nqueens_viz.state.state import State
from nqueens_viz.views.print.figures import figure, figure_frame, with_panels_of
from nqueens_viz.views.print.worksheet import worksheet

SHORTEST_FRAME = 0.02  # viewers slow anything quicker down
LINGER = 1.5  # seconds, on a solution and on the last frame
VECTOR_DETAIL = 4  # vector text is measured large, where hinting does not skew widths


def write_export(export: Export, file: BinaryIO, progress: Progress) -> bool:
    """Returns whether it ends where a run was cut short."""
    state = export.state
    if is_range(export) and state.mode.name not in PLAYING:
        state = choices.set_mode(state, ModeName.WATCH)
    state, positions = _positions(state, export, progress)
    if export.subject not in (Subject.BOARD, Subject.WORKSHEET):  # the others show totals
        state = _completed(state, progress)
    if state.position != positions[0]:
        state = playback.go_to(state, positions[0])
    state = with_panels_of(state, export.subject)
    while wanted := [job for job in jobs.needs(state) if not isinstance(job, jobs.Extend)]:
        state = wanted[0].done(state, wanted[0].work(progress))
    if export.subject is Subject.WORKSHEET:
        pages = worksheet(state, positions, Painter(VECTOR_DETAIL).measure, export.caption)
        _write_pdf(file, pages, export)
    elif export.file_type is FileType.GIF:
        _write_gif(file, state, positions, export, progress)
    else:
        _write_still(file, state, export)
    progress(1)  # the last chance to cancel
    return state.timeline.is_cut_short and state.timeline.is_end(positions[-1])


def _completed(state: State, progress: Progress) -> State:
    return replace(state, runs=state.runs.completed(state.problems, progress))


def _positions(state: State, export: Export, progress: Progress) -> tuple[State, range]:
    """A range that is too long is refused before any counting that it does not need."""
    most, refusal = MOST_GIF_STEPS, BadInput("bad.long_gif", most=MOST_GIF_STEPS)
    if export.subject is Subject.WORKSHEET:
        most = MOST_TO_A_SOLUTION if export.last is None else MOST_WORKSHEET_STEPS
        refusal = BadInput(
            "bad.long_worksheet", most=MOST_WORKSHEET_STEPS, solution=MOST_TO_A_SOLUTION
        )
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


def _write_pdf(file: BinaryIO, pages: list[Picture], export: Export) -> None:
    from nqueens_viz.output.pdf import pdf_bytes  # fpdf2 takes half a second to import

    file.write(pdf_bytes(pages, printable(export.caption)))


def _write_still(file: BinaryIO, state: State, export: Export) -> None:
    fine = Painter(VECTOR_DETAIL)
    frame = figure_frame(state, export, fine.measure)
    if export.file_type is FileType.PNG:
        painter = Painter(frame.scale)
        pygame.image.save(
            painter.render(figure(state, export, frame, painter.measure)), file, "png"
        )
        return
    picture = figure(state, export, frame, fine.measure)
    if export.file_type is FileType.PDF:
        _write_pdf(file, [picture], export)
    else:
        from nqueens_viz.output.svg import svg_bytes

        file.write(svg_bytes(picture, frame.scale if export.size else 1))


def _write_gif(
    file: BinaryIO, state: State, positions: range, export: Export, progress: Progress
) -> None:
    from nqueens_viz.output.gif import write_gif

    frame = figure_frame(
        playback.go_to(state, positions[-1]), export, Painter(VECTOR_DETAIL).measure
    )
    painter = Painter(frame.scale)

    def frames() -> Iterator[tuple[pygame.Surface, float]]:
        for done, position in enumerate(positions):
            progress(done / len(positions))
            moved = playback.go_to(state, position)
            lingers = position == positions[-1] or moved.timeline.is_solution(position)
            seconds = max(1 / playback.speed(state), LINGER if lingers else SHORTEST_FRAME)
            yield (
                painter.render(figure(moved, export, frame, painter.measure, positions[-1])),
                seconds,
            )

    write_gif(file, frames(), THEMES[state.settings.theme])
