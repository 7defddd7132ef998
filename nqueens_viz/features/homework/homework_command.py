"""The `homework` command: a different puzzle for each student, and a separate file of keys."""

import sys
from argparse import Namespace
from pathlib import Path

from nqueens_viz.cli.parser import Parser, seed_named
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import add_algorithm, add_puzzle_options, puzzle_from
from nqueens_viz.cli.window import check_caption
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.features.homework.issued import (
    Homework,
    HomeworkRequest,
)
from nqueens_viz.features.homework.roster import Roster
from nqueens_viz.features.homework.setting import (
    MOST_STUDENTS,
    read_class_list,
    roster_notes,
    set_homework,
)
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import BadInput, Words, system_language
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.runs.cache import Problem


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser)
    add_algorithm(parser)
    parser.option("--roster", metavar="FILE")
    parser.option("--id-column", metavar="HEADING")
    parser.number("--students", 1)
    parser.option("--seed", type=seed_named("--seed"), required=True, metavar="S")
    parser.option("-o", "--output", about="folder", required=True, metavar="FOLDER")
    parser.choice("--sheet", about="homework-sheet", among=tuple(Sheet), default=Sheet.STEPS)
    parser.choice("--notation", among=NOTATIONS, default="one")
    parser.option("--caption", about="homework-caption", default="", metavar="TEXT")
    parser.switch("--replace")


def run(options: Namespace, say: Words) -> int:
    problem = Problem(options.algorithm, puzzle_from(options, say))
    roster = _roster(options)
    check_caption(options.caption)
    request = HomeworkRequest(problem, options.seed, options.random_costs)
    settings = Settings(language=options.lang or system_language(), notation=options.notation)
    numbered = options.students or 0
    homework = Homework(request, roster, options.sheet, options.caption, settings, numbered)
    with progress_bar(say("homework.setting")) as progress:
        done = set_homework(homework, Path(options.output), progress, options.replace)
    for note in (*(roster_notes(roster) if roster else ()), *done):
        print(say(note), file=sys.stderr)
    return 0


def _roster(options: Namespace) -> Roster | None:
    if (options.roster is None) == (options.students is None):
        raise BadInput("homework.who")
    if options.roster is None:
        if options.id_column is not None:
            raise BadInput("homework.id_column_alone")
        if options.students > MOST_STUDENTS:
            raise BadInput("homework.too_many", students=options.students, most=MOST_STUDENTS)
        return None
    return read_class_list(options.roster, options.id_column)
