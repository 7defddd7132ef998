"""check: marking a student's list of solutions."""

import json
import sys
from argparse import Namespace

from nqueens_viz.answers.lines import answer_lines
from nqueens_viz.answers.listing import LARGEST_ANSWER_FILE, read_answers
from nqueens_viz.answers.marking import Report, mark
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import add_puzzle_options, puzzle_from
from nqueens_viz.files.text_files import excerpt, read_text
from nqueens_viz.language.catalogue import Words, about
from nqueens_viz.runs.solutions import is_slow


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser)
    parser.option("file", metavar="FILE")
    parser.choice("--format", among=("text", "json"), default="text")


def run(options: Namespace, say: Words) -> int:
    puzzle = puzzle_from(options, say).legal()
    with about(options.file):
        lines = answer_lines(read_text(options.file, LARGEST_ANSWER_FILE))
        listed = read_answers(lines, puzzle.n)
    with progress_bar(say("cli.marking"), is_slow(puzzle)) as progress:
        report = mark(puzzle, listed, progress)
    for note in report.notes:
        print(say(note), file=sys.stderr)
    if options.format == "json":
        print(json.dumps(_as_json(report, say)))
    else:
        _print_text(report, say)
    return 0 if report.is_perfect else 1


def _print_text(report: Report, say: Words) -> None:
    for answer, cause, _ in report.mistakes:
        print(say("check.mistake", line=answer.line, text=excerpt(answer.text, 60), cause=cause))
    if report.missing:
        print(say("check.missing", shown=len(report.first_missing), missing=report.missing))
        for queens in report.first_missing:
            print(" ", *queens)
    print(say(report.summary))


def _as_json(report: Report, say: Words) -> dict[str, object]:
    mistakes = [
        {
            "line": answer.line,
            "kind": "duplicate" if is_repeat else "invalid",
            "queens": answer.columns,
            "message": say(cause),
        }
        for answer, cause, is_repeat in report.mistakes
    ]
    return {
        "n": report.puzzle.n,
        **dict(report.summary.fields),
        "first_missing": report.first_missing,
        "mistakes": mistakes,
        "notes": [say(note) for note in report.notes],
    }
