"""The making of a class's homework files from its tasks."""

import gc
from collections.abc import Iterator, Mapping

from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.drawing.text import printable
from nqueens_viz.features.export.formats.pdf import FontFiles, cut_fonts, pdf_bytes
from nqueens_viz.features.export.previews import LONGEST_SIDE
from nqueens_viz.features.export.print.worksheet import Owner, sheet_or_key
from nqueens_viz.features.export.request import Preview
from nqueens_viz.features.export.writing import VECTOR_DETAIL, png_bytes
from nqueens_viz.features.homework.choosing import Task
from nqueens_viz.features.homework.folder import (
    CLASS_PDFS,
    INDEX_NAME,
    TASK_NAME,
    UNSEALED,
    IndexEntry,
    Student,
    index_bytes,
    sealed,
    sheet_name,
)
from nqueens_viz.features.homework.issued import Deal, Homework
from nqueens_viz.features.practice.task_file import task_text
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import message, words
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.specs.fields import command_line
from nqueens_viz.specs.view_spec import Search, ViewSpec
from nqueens_viz.state.state import State

LAYING_OUT = 0.3  # the share of the time spent on layout; the rest goes on writing PDFs
SHEETS_TO_A_FONT = 30


def homework_files(homework: Homework, deal: Deal, progress: Progress) -> dict[str, bytes]:
    """Return the folder's files by name. With no people, the sheets have only numbers."""
    request, _, sheet, caption, settings, _ = homework
    algorithm, asked, tasks, people = (
        request.problem.algorithm,
        request.text,
        deal.tasks,
        deal.people,
    )
    measure, say = Painter(VECTOR_DETAIL).measure, words(settings.language)
    sheets: list[Picture] = []
    keys: list[Picture] = []
    entries, searches, singles = [], {}, {}
    for number, task in enumerate(tasks, start=1):
        progress(LAYING_OUT * number / len(tasks))
        search = _search(task, algorithm)
        flags = " ".join(command_line(ViewSpec(search)))
        key, name, others = people[number - 1] if people else ("", "", ())
        owner = Owner(number, key, name)
        student = Student(number, key or str(number), name, flags, others, sheet, asked)
        entries.append(IndexEntry(student, task.tested, task.steps, len(sheets) + 1, len(keys) + 1))
        state, steps = _state(search, settings, task.steps), range(task.steps + 1)
        pages = sheet_or_key(state, steps, measure, caption, sheet, False, owner)
        sheets += pages
        note = " · ".join(filter(None, [caption, say("homework.reopen", flags=flags)]))
        keys += sheet_or_key(state, steps, measure, note, sheet, True, owner)
        if people:
            searches[owner.id], singles[sheet_name(owner.id)] = search, pages
        gc.freeze()  # or each full collection walks every page so far
    title, files = printable(caption), {}
    with cut_fonts([*sheets, *keys]) as fonts:
        for name, pages in zip(CLASS_PDFS, (sheets, keys), strict=True):
            files[name] = sealed(name, pdf_bytes(pages, title, fonts, UNSEALED))
        for done, (name, data) in enumerate(_single_sheets(singles, title, fonts)):
            progress(LAYING_OUT + (1 - LAYING_OUT) * done / len(singles))
            files[name] = data
    if people:
        files[TASK_NAME] = task_text(caption, searches, settings.notation, deal.tag).encode()
    return {**files, INDEX_NAME: index_bytes(entries)}


def _single_sheets(
    singles: Mapping[str, list[Picture]], title: str, fonts: FontFiles
) -> Iterator[tuple[str, bytes]]:
    """Yield the file name and PDF of each student's sheet, cutting the fonts down per batch.

    Each PDF opens its fonts afresh, which is slow if they hold a whole class's Chinese names.
    """
    names = list(singles)
    for start in range(0, len(names), SHEETS_TO_A_FONT):
        batch = names[start : start + SHEETS_TO_A_FONT]
        with cut_fonts([page for name in batch for page in singles[name]], fonts) as smaller:
            for name in batch:
                yield name, sealed(name, pdf_bytes(singles[name], title, smaller, UNSEALED))


def preview_of(homework: Homework, progress: Progress) -> Preview:
    """Return the first page of the first student's sheet, as the folder would have it."""
    people = homework.roster.people if homework.roster else []
    tasks = homework.request.first_deal(len(people), progress)
    task, lengths = tasks[0], [each.tested for each in tasks]
    search = _search(task, homework.request.problem.algorithm)
    state, steps = _state(search, homework.settings, task.steps), range(task.steps + 1)
    owner, measure = Owner(1, people[0].id, people[0].name), Painter(VECTOR_DETAIL).measure
    page = sheet_or_key(state, steps, measure, homework.caption, homework.sheet, False, owner)[0]
    image = png_bytes(Painter(LONGEST_SIDE / page.height).render(page))
    note = message("set.preview", least=min(lengths), most=max(lengths))
    return Preview((), (note,), image, (page.width, page.height))


def _search(task: Task, algorithm: str) -> Search:
    return Search(task.puzzle, algorithm, first_only=not task.puzzle.costs)


def _state(search: Search, settings: Settings, steps: int) -> State:
    state = State(search, settings=settings)
    if state.run.final.step >= steps:
        return state
    # The search has been counted only in part so far, and not as far as the task goes.
    runs = RunCache().completed(state.problems, ignore_progress)
    return State(search, settings=settings, runs=runs)
