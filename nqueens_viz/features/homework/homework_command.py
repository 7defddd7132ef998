"""The `homework` command: a different puzzle for each student, and a separate file of keys."""

import sys
from argparse import Namespace
from pathlib import Path

from nqueens_viz.cli.parser import Parser, seed_named
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import add_algorithm, add_puzzle_options, puzzle_from
from nqueens_viz.cli.window import check_caption
from nqueens_viz.drawing.fonts import undrawable
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.features.homework.folder import (
    CLASS_PDFS,
    INDEX_NAME,
    TASK_NAME,
    earlier_files,
    index_fields,
    save_together,
    sheet_name,
)
from nqueens_viz.features.homework.issued import HomeworkRequest, Issued, deal, read_issued
from nqueens_viz.features.homework.roster import Roster, read_roster
from nqueens_viz.files.expansions import check_has_queue
from nqueens_viz.files.settings import Settings
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Words, system_language
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.runs.cache import Problem

MOST_STUDENTS = 500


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
    roster, folder = _roster(options), Path(options.output)
    people = roster.people if roster else []
    check_caption(options.caption)
    if options.sheet is Sheet.EXPANSIONS:
        check_has_queue(problem.search)
    singles = [TASK_NAME, *(sheet_name(each.id) for each in people)] if roster else []
    earlier_files(folder, [INDEX_NAME, *CLASS_PDFS, *singles])  # to refuse before the long work
    request = HomeworkRequest(problem, options.seed, options.random_costs)
    issued = None if options.replace else _issued(folder, say)
    with progress_bar(say("homework.choosing")) as progress:
        dealt = deal(request, people, options.students or len(people), issued, progress)
    from nqueens_viz.features.homework.printing import homework_files  # bad input needs no pygame

    settings = Settings(language=options.lang or system_language(), notation=options.notation)
    with progress_bar(say("cli.exporting")) as progress:
        files = homework_files(request, dealt, options.sheet, settings, options.caption, progress)
    save_together(folder, files, earlier_files(folder, files))
    if roster:
        _tell_of(roster, say)
    if dealt.kept:
        print(
            say("homework.kept", count=dealt.kept, new=len(dealt.tasks) - dealt.kept),
            file=sys.stderr,
        )
    if dealt.absent:
        print(say("homework.absent", ids=excerpt(", ".join(dealt.absent), 200)), file=sys.stderr)
    lengths = [task.tested for task in dealt.tasks]
    done = {"count": len(lengths), "least": min(lengths), "most": max(lengths)}
    saved = "homework.saved_named" if roster else "homework.saved"
    print(say(saved, path=options.output, **done), file=sys.stderr)
    return 0


def _issued(folder: Path, say: Words) -> Issued | None:
    if index_fields(folder):
        return read_issued(folder, say)
    if (folder / TASK_NAME).is_file():  # puzzles were issued, but we cannot tell to whom
        raise BadInput("homework.would_change")
    return None


def _roster(options: Namespace) -> Roster | None:
    if (options.roster is None) == (options.students is None):
        raise BadInput("homework.who")
    if options.roster is None:
        if options.id_column is not None:
            raise BadInput("homework.id_column_alone")
        if options.students > MOST_STUDENTS:
            raise BadInput("homework.too_many", students=options.students, most=MOST_STUDENTS)
        return None
    roster = read_roster(options.roster, options.id_column)
    if len(roster.people) > MOST_STUDENTS:
        raise BadInput("roster.too_many", students=len(roster.people), most=MOST_STUDENTS)
    return roster


def _tell_of(roster: Roster, say: Words) -> None:
    """Print how the roster was read, so that the lecturer can correct a wrong choice."""
    notes = [say("roster.read", column=roster.id_column, id=roster.people[0].id)]
    if roster.left_out:
        notes.append(say("roster.left_out", rows=excerpt("; ".join(roster.left_out), 200)))
    if not any(each.name for each in roster.people):
        notes.append(say("roster.no_names"))
    if ids := [each.id for each in roster.people if undrawable(each.id + each.name)]:
        notes.append(say("roster.undrawable", ids=excerpt(", ".join(ids), 200)))
    print(*notes, sep="\n", file=sys.stderr)
