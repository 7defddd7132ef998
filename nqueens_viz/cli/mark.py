"""mark: from a homework's folder and what the class handed in, to the gradebook."""

import csv
import io
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from nqueens_viz.cli.check import matches
from nqueens_viz.cli.moment_flags import add_algorithm
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import add_puzzle_options, puzzle_from
from nqueens_viz.coursework.class_folder import SHEETS_FOLDER, TASK_NAME
from nqueens_viz.coursework.class_index import INDEX_NAME, Student, read_index
from nqueens_viz.coursework.owners import Owners
from nqueens_viz.coursework.task_file import Assignment, load_task
from nqueens_viz.coursework.works import works_in
from nqueens_viz.drawing.text import printable
from nqueens_viz.files.saving import replacing
from nqueens_viz.files.tables import text_cell
from nqueens_viz.language.catalogue import BadInput, Words, about, message, words
from nqueens_viz.language.system import system_language
from nqueens_viz.moments.moment import Search
from nqueens_viz.state.gradebook import Grade, Gradebook, Standing

COLUMNS = ("id", "name", "score", "status", "feedback")
HANDED_OUT = (INDEX_NAME, TASK_NAME, "sheets.pdf", "keys.pdf", SHEETS_FOLDER)


def add_arguments(parser: Parser) -> None:
    parser.option("folder", about="mark-folder", metavar="FOLDER")
    parser.option("work", about="mark-work", metavar="WORK", nargs="+")
    parser.option("-o", "--output", about="mark-output", metavar="FILE.csv")


def run(options: Namespace, say: Words) -> int:
    folder = Path(options.folder)
    if not os.path.isfile(folder / INDEX_NAME):  # noqa: PTH113  (Path's raises for a long name)
        raise BadInput("mark.no_homework", path=options.folder)
    students = read_index(folder)
    task = load_task(str(folder / TASK_NAME)) if (folder / TASK_NAME).exists() else None
    book = Gradebook(_searches(students, task, folder, say), task)
    paths = [_existing(match) for each in options.work for match in matches(each)]
    not_work = {_real(folder / name) for name in HANDED_OUT}
    if options.output is not None:
        _check_output(Path(options.output), paths, not_work)
        not_work.add(_real(Path(options.output)))
    with progress_bar(say("cli.marking")) as progress:
        works = works_in(paths, Owners(students), lambda path: _real(path) not in not_work)
        for done, work in enumerate(works):
            progress(done / len(works))
            book.add(work)
    grades = {student: book.grade(student) for student in students}
    if options.output is None:
        sys.stdout.write(_table(grades, say))
    else:  # in the language asked for, even where the terminal cannot write it
        table = _table(grades, words(options.lang or system_language()))
        with replacing(Path(options.output)) as file:
            file.write(table.encode("utf-8-sig"))
    for note in dict.fromkeys(book.notes):
        print(printable(say(note)), file=sys.stderr)
    counts = Counter(grade.status for grade in grades.values())
    print(say("mark.counts", **{each.value: counts[each] for each in Standing}), file=sys.stderr)
    return 0


def _searches(
    students: Sequence[Student], task: Assignment | None, folder: Path, say: Words
) -> dict[Student, Search]:
    """As the index has them, since older folders hold nothing else."""
    parser = Parser("mark", say)
    add_puzzle_options(parser, "-n", nargs=None)
    add_algorithm(parser)
    parser.switch("--first", about="trace-to-first")
    searches = {}
    for student in students:
        with about(str(folder / INDEX_NAME)), about(student.id):
            flags = parser.parse_args(student.flags.split())
            puzzle = puzzle_from(flags, say)
        if task and task.student_tag(student.id) not in task.searches:
            raise BadInput("mark.other_class", path=str(folder), id=student.id)
        searches[student] = Search(puzzle, flags.algorithm, first_only=flags.first)
    return searches


def _existing(name: str) -> Path:
    if not os.path.exists(name):  # noqa: PTH110  (Path's own raises for a name that is too long)
        raise BadInput("bad.at", where=name, cause=message("file.missing"))
    return Path(name)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _check_output(output: Path, work: Sequence[Path], handed_out: set[Path]) -> None:
    """An earlier gradebook is no input, even in the folder of the work."""
    if os.path.isfile(output):  # noqa: PTH113
        real = _real(output)
        is_named = any(each.exists() and each.samefile(real) for each in (*work, *handed_out))
        is_among = any(each.samefile(folder) for each in work for folder in real.parents)
        if is_named or (is_among and not _is_gradebook(real)):
            raise BadInput("mark.is_input", path=str(output))
    if output.suffix.lower() != ".csv":
        raise BadInput("mark.not_csv", path=str(output))


def _is_gradebook(path: Path) -> bool:
    headings = ",".join(COLUMNS).encode("utf-8-sig")
    with path.open("rb") as file:
        return file.read(len(headings)) == headings


def _table(grades: dict[Student, Grade], say: Words) -> str:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(COLUMNS)
    for student, (status, feedback, score) in grades.items():
        who = text_cell(student.id), text_cell(student.name)
        writer.writerow([*who, score, status, text_cell(printable(say(feedback)))])
    return table.getvalue()
