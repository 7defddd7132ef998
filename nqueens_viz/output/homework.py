"""A class's homework, from its tasks to the bytes of its three files."""

import csv
import io
from collections.abc import Sequence

from nqueens_viz.coursework.homework import Task
from nqueens_viz.coursework.sheets import Sheet
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.drawing.text import printable
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import words
from nqueens_viz.moments.fields import command_line
from nqueens_viz.moments.moment import Moment, Search
from nqueens_viz.output.export import VECTOR_DETAIL
from nqueens_viz.output.pdf import pdf_bytes
from nqueens_viz.output.raster import Painter
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.state.state import State
from nqueens_viz.views.print.worksheet import sheet_or_key

INDEX_FIELDS = ("student", "puzzle", "tested", "steps", "sheet_page", "key_page")


def homework_files(
    algorithm: str,
    tasks: Sequence[Task],
    sheet: Sheet,
    settings: Settings,
    caption: str,
    progress: Progress,
) -> dict[str, bytes]:
    measure, say = Painter(VECTOR_DETAIL).measure, words(settings.language)
    sheets: list[Picture] = []
    keys: list[Picture] = []
    index = io.StringIO()
    writer = csv.writer(index, lineterminator="\n")
    writer.writerow(INDEX_FIELDS)
    for student, task in enumerate(tasks, start=1):
        progress(student / (len(tasks) + 1))
        search = Search(task.puzzle, algorithm, first_only=not task.puzzle.costs)
        flags = " ".join(command_line(Moment(search)))
        writer.writerow([student, flags, task.tested, task.steps, len(sheets) + 1, len(keys) + 1])
        state, steps = State(search, settings=settings), range(task.steps + 1)
        if state.run.final.step < task.steps:  # a large board's head start may fall short
            runs = RunCache().completed(state.problems, ignore_progress)
            state = State(search, settings=settings, runs=runs)
        sheets += sheet_or_key(state, steps, measure, caption, sheet, False, student)
        note = say("sheet.space").join([caption, say("homework.reopen", flags=flags)]).strip()
        keys += sheet_or_key(state, steps, measure, note, sheet, True, student)
    return {
        "sheets.pdf": pdf_bytes(sheets, printable(caption)),
        "keys.pdf": pdf_bytes(keys, printable(caption)),
        "index.csv": index.getvalue().encode(),
    }
