"""A lesson as a PowerPoint deck: a slide for each click."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, BinaryIO

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.theme import THEMES
from nqueens_viz.features.export.formats.deck_file import Deck
from nqueens_viz.features.export.formats.deck_pictures import Easel
from nqueens_viz.features.export.print.figures import figure_frame
from nqueens_viz.features.export.print.slide_parts import SlideParts, description, slide_parts
from nqueens_viz.features.export.print.slides import Click, clicks_of, on_the_way
from nqueens_viz.features.export.request import Export, Subject
from nqueens_viz.features.lessons.lesson import Lesson
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state.state import State

# Frames take most of the export's time, so all of a deck's animations share one budget.
FRAMES, FEWEST_EACH, MOST_EACH = 48, 10, 24


def write_deck(
    file: BinaryIO, state: State, lesson: Lesson, export: Export, progress: Progress
) -> None:
    language, theme = state.settings.language, THEMES[state.settings.theme]
    frame = figure_frame(state, replace(export, subject=Subject.SCREEN), Painter(1).measure)
    whole, painter = Box(0, 0, frame.width, frame.height), Painter(frame.scale)
    easel, kept = Easel(painter, whole, theme), dict[Hashable, Any]()
    deck = Deck(lesson.title.text(language), language, whole, theme)
    clicks = list(clicks_of(state, lesson, lambda done: progress(done / 2)))
    frames_each = _frames_each(clicks)

    def parts_of(shown: State) -> SlideParts:
        return slide_parts(shown, whole, export.caption, painter.measure, kept)

    for number, click in enumerate(clicks):

        def report(_: float = 0, done: float = number / len(clicks)) -> None:
            progress((1 + done) / 2)

        report()
        parts = parts_of(click.state)
        slide = deck.add_slide(parts.passages, click.stop.notes.text(language))
        if not click.stop.has_picture:
            continue
        earlier = [parts_of(each).picture for each in on_the_way(click, frames_each, report)]
        image = easel.animation(earlier, parts, report) if earlier else easel.still(parts.picture)
        deck.add_picture(slide, *image, description(click.state, bool(earlier), painter.measure))
    file.write(deck.to_bytes())
    progress(1)


def _frames_each(clicks: list[Click]) -> int:
    animations = sum(bool(each.played) for each in clicks)
    return min(max(FRAMES // max(animations, 1), FEWEST_EACH), MOST_EACH)
