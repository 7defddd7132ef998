"""Setting a class's homework, as both the `homework` command and the window do it."""

from collections.abc import Sequence
from pathlib import Path

from nqueens_viz.drawing.fonts import undrawable
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.features.homework.folder import (
    CLASS_PDFS,
    INDEX_NAME,
    PAGE_NAME,
    TASK_NAME,
    earlier_files,
    index_fields,
    save_together,
    sheet_name,
)
from nqueens_viz.features.homework.issued import Homework, Issued, deal, read_issued
from nqueens_viz.features.homework.roster import Roster, read_roster
from nqueens_viz.files.built_page import is_built_page, page_with
from nqueens_viz.files.expansions import check_has_queue
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message, words
from nqueens_viz.runs.progress import Progress

MOST_STUDENTS = 500
CHOOSING = 0.15  # the share of the time that choosing the puzzles takes


def read_class_list(path: str, id_column: str | None) -> Roster:
    roster = read_roster(path, id_column)
    if len(roster.people) > MOST_STUDENTS:
        raise BadInput("roster.too_many", students=len(roster.people), most=MOST_STUDENTS)
    return roster


def roster_notes(roster: Roster) -> list[Message]:
    """Return how the roster was read, so that the lecturer can correct a wrong choice."""
    notes = [message("roster.read", column=roster.id_column, id=roster.people[0].id)]
    if roster.left_out:
        notes.append(message("roster.left_out", rows=_listed(roster.left_out, "; ")))
    if not any(each.name for each in roster.people):
        notes.append(message("roster.no_names"))
    if ids := [each.id for each in roster.people if undrawable(each.id + each.name)]:
        notes.append(message("roster.undrawable", ids=_listed(ids)))
    return notes


def _listed(texts: Sequence[str], between: str = ", ") -> str:
    return excerpt(between.join(texts), 200)


def set_homework(
    homework: Homework, folder: Path, progress: Progress, deal_afresh: bool = False
) -> list[Message]:
    """Write the folder, keeping any puzzles that it has issued. Return what was done."""
    request, roster, sheet, _, settings, numbered = homework
    people = roster.people if roster else []
    if sheet is Sheet.EXPANSIONS:
        check_has_queue(request.problem.search)
    singles = [TASK_NAME, *(sheet_name(each.id) for each in people)] if roster else []
    earlier_files(folder, [INDEX_NAME, *CLASS_PDFS, *singles])  # to refuse before the long work
    issued = None if deal_afresh else _issued(folder, settings.language)
    count = numbered or len(people)
    dealt = deal(request, people, count, issued, lambda done: progress(CHOOSING * done))
    from nqueens_viz.features.homework.printing import homework_files  # bad input needs no pygame

    def printing(done: float) -> None:
        progress(CHOOSING + (1 - CHOOSING) * done)

    files = homework_files(homework, dealt, printing)
    stale = earlier_files(folder, files)
    if roster and is_built_page(folder / PAGE_NAME):  # or it would lack the new puzzles
        files[PAGE_NAME] = page_with(folder / PAGE_NAME, task=files[TASK_NAME].decode())
    progress(1)  # the last chance to cancel
    save_together(folder, files, stale)
    notes = []
    if dealt.kept:
        notes.append(message("homework.kept", count=dealt.kept, new=len(dealt.tasks) - dealt.kept))
    if dealt.absent:
        notes.append(message("homework.absent", ids=_listed(dealt.absent)))
    lengths = [task.tested for task in dealt.tasks]
    done = {"count": len(lengths), "least": min(lengths), "most": max(lengths)}
    saved = "homework.saved_named" if roster else "homework.saved"
    return [*notes, message(saved, path=str(folder), **done)]


def _issued(folder: Path, language: str) -> Issued | None:
    if index_fields(folder):
        return read_issued(folder, words(language))
    if (folder / TASK_NAME).is_file():  # puzzles were issued, but we cannot tell to whom
        raise BadInput("homework.would_change")
    return None
