"""check: marking a student's work, or a class's."""

import glob
import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from nqueens_viz.answers.marking import Expected, every_mistake, mark
from nqueens_viz.answers.pieces import tidied
from nqueens_viz.answers.reading import LARGEST_ANSWER_FILE, Reading
from nqueens_viz.answers.traces import Trace
from nqueens_viz.cli import reports
from nqueens_viz.cli.moment_flags import add_algorithm
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import add_puzzle_options, has_file_size, parse_n, puzzle_from
from nqueens_viz.cli.reports import Marked
from nqueens_viz.files.text_files import read_text
from nqueens_viz.language.catalogue import BadInput, Words, about
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.solutions import in_any_order, is_slow
from nqueens_viz.search.puzzle import Puzzle


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser, read_n=str)
    parser.option("files", about="answers", metavar="FILE", nargs="+")
    parser.choice("--expect", among=tuple(Expected), default=Expected.ALL)
    add_algorithm(parser)
    parser.switch("--first", about="trace-to-first")
    parser.choice("--format", among=("text", "json", "csv"), default="text")


def run(options: Namespace, say: Words) -> int:
    if options.n is not None and has_file_size(options) and not options.n.isdecimal():
        options.n, options.files = None, [options.n, *options.files]
    options.n = None if options.n is None else parse_n(options.n)
    puzzle, paths = puzzle_from(options, say), list(_paths(options.files))
    if options.expect is not Expected.TRACE:
        puzzle = in_any_order(puzzle)
    if paths == options.files[:1] and options.format != "csv":
        with about(paths[0]):
            marked = _marked(paths[0], puzzle, options, say)
        reports.print_one(marked, options.format, say)
        return marked.code
    return reports.print_class(
        (_or_flagged(e, puzzle, options, say) for e in paths), options.format, say
    )


def _paths(names: list[str]) -> Iterator[str]:
    """A folder stands for all the files in it and beneath it, but not the hidden ones."""
    for name in (match for each in names for match in _matches(each)):
        if not os.path.isdir(name):  # noqa: PTH112  (Path's own raises for a name that is too long)
            yield name
            continue
        inside = (each for each in sorted(Path(name).rglob("*")) if each.is_file())
        files = [
            str(each)
            for each in inside
            if not any(part.startswith((".", "__")) for part in each.relative_to(name).parts)
            and each.name.lower() not in ("desktop.ini", "thumbs.db")
        ]
        if not files:
            raise BadInput("check.empty_folder", path=name)
        yield from files


def _matches(name: str) -> list[str]:
    """Windows shells leave * and ? to the program. To them, a bracket is part of a name."""
    if os.path.lexists(name) or not {"*", "?"} & set(name):
        return [name]
    # Path.glob takes no absolute pattern, and matches hidden files.
    if matches := glob.glob(name.replace("[", "[[]")):  # noqa: PTH207
        return sorted(matches)
    raise BadInput("check.no_match", pattern=name)


def _marked(path: str, puzzle: Puzzle, options: Namespace, say: Words) -> Marked:
    text = tidied(read_text(path, LARGEST_ANSWER_FILE))
    with progress_bar(say("cli.marking"), is_slow(puzzle)) as progress:
        if options.expect is Expected.TRACE:
            from nqueens_viz.state.trace_marks import mark_trace  # the other tasks need no state

            trace, problem = Trace(text, puzzle.n), Problem(options.algorithm, puzzle)
            report = mark_trace(trace, problem, options.first, options.max_steps, progress).report
            return Marked(path, report, report.mistakes)
        reading = Reading(text, puzzle.n)
        report = mark(puzzle, reading, options.expect, progress)
    return Marked(path, report, every_mistake(report, reading))


def _or_flagged(path: str, puzzle: Puzzle, options: Namespace, say: Words) -> Marked:
    try:
        return _marked(path, puzzle, options, say)
    except BadInput as error:
        return Marked(path, error.message)
