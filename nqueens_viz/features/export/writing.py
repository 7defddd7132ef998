"""The functions that write an export to a file, in each format."""

import io
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any, BinaryIO

from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.painting.sdl import pygame
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.drawing.text import printable
from nqueens_viz.drawing.theme import THEMES
from nqueens_viz.features.export.formats.film import film
from nqueens_viz.features.export.preparing import csv_bytes, prepared
from nqueens_viz.features.export.print.figures import (
    MOVING,
    SCREENS,
    figure,
    figure_frame,
    too_small,
)
from nqueens_viz.features.export.print.slides import slide_states
from nqueens_viz.features.export.print.worksheet import worksheet
from nqueens_viz.features.export.request import Export, FileType, Subject
from nqueens_viz.features.lessons.lesson_file import Lesson
from nqueens_viz.features.lessons.presenting import current_lesson, require_lesson
from nqueens_viz.language.catalogue import Message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.run import Ending, why_cut_short
from nqueens_viz.state import playback
from nqueens_viz.state.state import State

VECTOR_DETAIL = 4  # vector text is measured large, where hinting does not skew widths


def write_export(
    export: Export,
    file: BinaryIO,
    progress: Progress,
    warn: Callable[[Message], object] | None = None,
) -> Message | None:
    """Write the export to `file`, and return why its run is unfinished, or else None.

    A run counts as unfinished if it failed, or if the export ends at the run's limit. `warn` is
    called with advice if a figure's text is too small for a printed page.
    """
    state = export.state
    if export.subject is Subject.SLIDES and current_lesson(state):
        _write_slides(file, state, require_lesson(state).lesson, export, progress)
        return None
    state, positions = prepared(export, progress)
    if export.subject is Subject.WORKSHEET:
        measure = Painter(VECTOR_DETAIL).measure
        _write_pdf(file, worksheet(state, positions, measure, export.caption, export.sheet), export)
    elif export.file_type is FileType.CSV:
        file.write(csv_bytes(state, export, positions, Painter(1).measure, progress))
    elif export.is_paged:
        _write_pages(file, state, positions, export, progress)
    elif export.file_type is FileType.GIF:
        _write_gif(file, state, positions, export, progress)
    else:
        _write_still(file, state, export)
        if warn and not export.size and export.subject not in SCREENS:
            for advice in too_small(state, export, Painter(VECTOR_DETAIL).measure, as_flags=True):
                warn(advice)
    progress(1)  # the last chance to cancel
    return _why_unfinished(state, positions[-1]) if state.mode.kind.has_tree else None


def _why_unfinished(state: State, position: int) -> Message | None:
    is_at_end = state.timeline.is_end(position)
    for side in state.timeline.sides:
        if side.ending is Ending.CUT_SHORT and (is_at_end or side.run.failure):
            return why_cut_short(side.run, "cli.cut_short")
    return None


def png_bytes(surface: pygame.Surface) -> bytes:
    image = io.BytesIO()  # SDL would print each failure to write a real file
    pygame.image.save(surface, image, "png")
    return image.getvalue()


def _write_pdf(file: BinaryIO, pages: list[Picture], export: Export) -> None:
    from nqueens_viz.features.export.formats.pdf import (
        pdf_bytes,  # fpdf2 takes half a second to import
    )

    file.write(pdf_bytes(pages, printable(export.caption)))


def _write_still(file: BinaryIO, state: State, export: Export) -> None:
    fine = Painter(VECTOR_DETAIL)
    frame = figure_frame(state, export, fine.measure)
    if export.file_type is FileType.PNG:
        painter = Painter(frame.scale)
        file.write(png_bytes(painter.render(figure(state, export, frame, painter.measure))))
        return
    picture = figure(state, export, frame, fine.measure)
    if export.file_type is FileType.PDF:
        _write_pdf(file, [picture], export)
    else:
        from nqueens_viz.features.export.formats.svg import svg_bytes

        file.write(svg_bytes(picture, frame.scale if export.size else 1))


def _write_pages(
    file: BinaryIO, state: State, positions: range, export: Export, progress: Progress
) -> None:
    measure = Painter(VECTOR_DETAIL).measure
    pages: list[Picture] = []
    frame = figure_frame(state, export, measure, positions)
    for position in positions:
        progress(len(pages) / len(positions))
        pages.append(figure(playback.go_to(state, position), export, frame, measure))
    _write_pdf(file, pages, export)


def _write_slides(
    file: BinaryIO, state: State, lesson: Lesson, export: Export, progress: Progress
) -> None:
    state = state.with_screen(presenting=True, blank=False)
    if export.file_type is FileType.PPTX:
        from nqueens_viz.features.export.formats.deck import write_deck

        write_deck(file, state, lesson, export, progress)
        return
    title = lesson.title.text(state.settings.language)
    measure = Painter(VECTOR_DETAIL).measure
    screen = replace(export, subject=Subject.SCREEN)
    frame = figure_frame(state, screen, measure)
    pages = [figure(each, screen, frame, measure) for each in slide_states(state, lesson, progress)]
    _write_pdf(file, pages, replace(export, caption=title))
    progress(1)


def _write_gif(
    file: BinaryIO, state: State, positions: range, export: Export, progress: Progress
) -> None:
    from nqueens_viz.features.export.formats.gif import write_gif

    frame = figure_frame(state, export, Painter(VECTOR_DETAIL).measure, positions)
    painter = Painter(frame.scale)
    if export.subject not in MOVING:  # frames in between would only repeat
        state = replace(state, settings=replace(state.settings, reduced_motion=True))

    def frames() -> Iterator[tuple[pygame.Surface, int]]:
        kept: dict[Hashable, Any] = {}
        for shown, delay in film(state, positions, progress):
            yield painter.render(figure(shown, export, frame, painter.measure, kept)), delay

    write_gif(file, frames(), THEMES[state.settings.theme])
