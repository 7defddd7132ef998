"""A lesson as a PowerPoint deck."""

from typing import BinaryIO

from pptx import Presentation

from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state.export_request import Export
from nqueens_viz.state.state import State


def write_deck(
    file: BinaryIO, state: State, lesson: Lesson, export: Export, progress: Progress
) -> None:
    deck = Presentation()
    for number, stop in enumerate(lesson.stops):
        progress(number / len(lesson.stops))
        slide = deck.slides.add_slide(deck.slide_layouts.get_by_name("Title Only"))
        slide.shapes.title.text = stop.caption.text(state.settings.language)
    deck.save(file)
