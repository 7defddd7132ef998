"""The export dialog's preview: a background job draws what would be saved, by the same code."""

import codecs
import csv
from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import Self

from nqueens_viz.drawing.fonts import Measure
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.features.export import DIALOG, actions
from nqueens_viz.features.export.preparing import csv_bytes, needs_totals, prepared
from nqueens_viz.features.export.print.figures import (
    SCREENS,
    SHARPNESS,
    figure,
    figure_frame,
    too_small,
    type_size,
)
from nqueens_viz.features.export.print.slides import slide_states
from nqueens_viz.features.export.print.tables import spreadsheet
from nqueens_viz.features.export.print.worksheet import worksheet
from nqueens_viz.features.export.request import Export, FileType, LatestPreview, Preview, Subject
from nqueens_viz.features.lessons.presenting import current_lesson
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import jobs, playback
from nqueens_viz.state.job import Job
from nqueens_viz.state.state import State

LONGEST_SIDE = 1400  # pixels; enough for a dense screen
ROWS_SHOWN = 16


@dataclass(frozen=True)
class Previewing(Job[Preview]):
    """The job that draws a preview. The window and the page each supply `measure` and `image`."""

    key: tuple[object, ...] = field(hash=False)
    export: Export = field(compare=False)

    @abstractmethod
    def measure(self) -> Measure: ...

    @abstractmethod
    def image(self, picture: Picture, scale: float) -> bytes: ...

    @classmethod
    def wanted(cls, state: State) -> list[Self]:
        """Return a list with the preview job if one is needed now, or else an empty list.

        The job waits for counts that are under way, because it would otherwise repeat them.
        """
        if state.screen.dialog != DIALOG or actions.current_preview(state):
            return []
        export = actions.request(state)
        awaited = {type(job) for job in jobs.needs(state)}
        if jobs.Grow in awaited and export.subject in (Subject.GROWTH, Subject.SCREEN):
            return []
        is_counting = jobs.Extend in awaited and any(map(state.runs.extension, state.problems))
        if is_counting and needs_totals(export):
            return []
        return [cls(actions.preview_key(state), export)]

    def work(self, progress: Progress) -> Preview:
        picture, notes, is_warning = _drawn(self.export, self.measure(), progress)
        progress(1)
        shape = picture.width, picture.height
        scale = min(LONGEST_SIDE / max(shape), SHARPNESS)  # no larger than the file
        return Preview((), notes, self.image(picture, scale), shape, is_warning)

    def done(self, state: State, result: Preview) -> State:
        return state.with_part(LatestPreview(result._replace(key=self.key)))

    def failed(self, state: State, cause: Message) -> State:
        return state.with_part(LatestPreview(Preview(self.key, (cause,), is_warning=True)))


def _drawn(
    export: Export, measure: Measure, progress: Progress
) -> tuple[Picture, tuple[Message, ...], bool]:
    """Return the preview's picture, its notes, and whether the notes are a warning."""
    if export.subject is Subject.SLIDES and (current := current_lesson(export.state)):
        state = export.state.with_screen(presenting=True, blank=False)
        slide = next(slide_states(state, current.lesson, progress))
        screen = replace(export, subject=Subject.SCREEN)
        picture = figure(slide, screen, figure_frame(slide, screen, measure), measure)
        return picture, (message("preview.slides"),), False
    state, steps = prepared(export, progress)
    if export.subject is Subject.WORKSHEET:
        pages = worksheet(state, steps, measure, export.caption, export.sheet)
        return pages[0], (message("preview.pages", count=len(pages)),), False
    if export.file_type is FileType.CSV:
        data = csv_bytes(state, export, steps[:ROWS_SHOWN], measure, progress)
        rows = [*csv.reader(codecs.decode(data, "utf-8-sig").splitlines())]
        count = len(steps) if export.subject is Subject.LOG else len(rows) - 1
        return spreadsheet(state, rows, measure), (message("preview.rows", count=count),), False
    if export.file_type is FileType.GIF:
        frame = figure_frame(state, export, measure, steps)
        picture = figure(playback.go_to(state, steps[-1]), export, frame, measure)
        return picture, (message("preview.gif", first=steps[0], last=steps[-1]),), False
    picture = figure(state, export, figure_frame(state, export, measure), measure)
    if export.subject in SCREENS:
        return picture, (message("print.for_slides"),), False
    if advice := too_small(state, export, measure):
        return picture, tuple(advice), True
    points = round(type_size(state, export, measure))
    return picture, (message("print.legible", points=points),), False
