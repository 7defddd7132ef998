"""The reader of a folder that `homework` wrote. Its index gives each puzzle as flags."""

from pathlib import Path

from nqueens_viz.cli.moment_flags import add_algorithm
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.puzzle_options import add_puzzle_options, puzzle_from
from nqueens_viz.coursework.task_file import load_task
from nqueens_viz.features.homework.class_folder import TASK_NAME
from nqueens_viz.features.homework.class_index import INDEX_NAME, read_index
from nqueens_viz.features.homework.issued import Issued
from nqueens_viz.language.catalogue import BadInput, Words, about
from nqueens_viz.moments.moment import Search


def read_issued(folder: Path, say: Words) -> Issued:
    students = read_index(folder)
    task = load_task(str(folder / TASK_NAME)) if (folder / TASK_NAME).exists() else None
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
    return Issued(searches, task)
