"""The `mark` command, which makes a gradebook from a homework folder and the class's work."""

import os
import re
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.drawing.text import printable
from nqueens_viz.features.check.command import matches
from nqueens_viz.features.homework.folder import (
    CLASS_PDFS,
    INDEX_NAME,
    SHEETS_FOLDER,
    TASK_NAME,
    Student,
)
from nqueens_viz.features.homework.gradebook import (
    Grade,
    Gradebook,
    GradeRow,
    Standing,
    check_output,
    csv_text,
    is_gradebook,
    save_gradebook,
)
from nqueens_viz.features.homework.issued import read_issued
from nqueens_viz.features.homework.owners import Owners
from nqueens_viz.features.homework.works import works_in
from nqueens_viz.language.catalogue import BadInput, Words, message, system_language, words

HANDED_OUT = (INDEX_NAME, TASK_NAME, *CLASS_PDFS, SHEETS_FOLDER)


def add_arguments(parser: Parser) -> None:
    parser.option("folder", about="mark-folder", metavar="FOLDER")
    parser.option("work", about="mark-work", metavar="WORK", nargs="+")
    parser.option("-o", "--output", about="mark-output", metavar="FILE.csv|FILE.xlsx")


def run(options: Namespace, say: Words) -> int:
    folder = Path(options.folder)
    if not os.path.isfile(folder / INDEX_NAME):  # noqa: PTH113  (Path's raises for a long name)
        raise BadInput("mark.no_homework", path=options.folder)
    searches, task = read_issued(folder, say)
    owners = Owners(list(searches))
    book = Gradebook(searches, task, owners)
    paths = [_existing(match) for each in options.work for match in matches(each)]
    output = None if options.output is None else Path(options.output)
    if output:
        _check_output(output, paths)
    with progress_bar(say("cli.marking")) as progress:
        works = works_in(paths, owners, _work_filter(folder, output))
        for done, work in enumerate(works):
            progress(done / len(works))
            book.add(work)
    grades, notes = {student: book.grade(student) for student in searches}, book.notes()
    if not output:
        sys.stdout.write(csv_text(_rows(grades, say)))
    # A file is in the language asked for, even where the terminal cannot write it.
    elif kept := save_gradebook(output, _rows(grades, words(options.lang or system_language()))):
        notes.append(message("mark.earlier_kept", path=str(output), kept=str(kept)))
    for note in notes:
        print(printable(say(note)), file=sys.stderr)
    counts = Counter(grade.status for grade in grades.values())
    print(say("mark.counts", **{each.value: counts[each] for each in Standing}), file=sys.stderr)
    return 0


def _existing(name: str) -> Path:
    if not os.path.exists(name):  # noqa: PTH110  (Path's own raises for a name that is too long)
        raise BadInput("bad.at", where=name, cause=message("file.missing"))
    return Path(name)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _check_output(output: Path, work: Sequence[Path]) -> None:
    if _real(output) in map(_real, work):
        raise BadInput("mark.is_input", path=str(output))
    check_output(output)


def _work_filter(folder: Path, output: Path | None) -> Callable[[Path], bool]:
    """Return a test that leaves out what we wrote, which may lie in the folder of the work."""
    handed_out = {_real(folder / name) for name in HANDED_OUT}

    def is_work(path: Path) -> bool:
        is_like_output = output and re.fullmatch(rf"{re.escape(output.stem)}(-\d+)?", path.stem)
        return _real(path) not in handed_out and not (is_like_output and is_gradebook(path))

    return is_work


def _rows(grades: dict[Student, Grade], say: Words) -> list[GradeRow]:
    return [
        (student.id, student.name, score, status.value, printable(say(feedback)))
        for student, (status, feedback, score) in grades.items()
    ]
