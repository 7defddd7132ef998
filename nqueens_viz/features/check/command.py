"""check: marking a student's work, or a class's."""

import glob
import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from nqueens_viz.cli.moment_flags import add_algorithm
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import add_puzzle_options, has_file_size, parse_n, puzzle_from
from nqueens_viz.features.check import reports
from nqueens_viz.features.check.answers.difference import Portion
from nqueens_viz.features.check.answers.marking import Expected, every_mistake, mark
from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.reading import Reading
from nqueens_viz.features.check.answers.source_code import SOURCE_ENDINGS
from nqueens_viz.features.check.answers.traces import Trace
from nqueens_viz.features.check.reports import Marked
from nqueens_viz.files.text_files import LARGEST_OPENED_FILE, read_text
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
    parser.number("--limit", 1, about="trace-limit")
    parser.number("--from", 1, about="trace-from", dest="start", default=1)
    parser.choice("--format", among=("text", "json", "csv"))
    parser.option("-o", "--output", about="marks-file", metavar="FILE.csv")


def read_options(options: Namespace, may_lack_n: bool) -> str:
    """Tell N from the first file, in place, and return the format of the output."""
    if options.n is not None and may_lack_n and not options.n.isdecimal():
        options.n, options.files = None, [options.n, *options.files]
    options.n = None if options.n is None else parse_n(options.n)
    form: str = options.format or ("csv" if options.output else "text")
    if options.output:
        _check_output(options.output, form)
    return form


def run(options: Namespace, say: Words) -> int:
    form = read_options(options, has_file_size(options))
    puzzle = puzzle_from(options, say)
    paths = list(_paths(options.files))
    if options.expect is not Expected.TRACE:
        if options.limit or options.start > 1:
            raise BadInput("check.only_traces", flag="--limit" if options.limit else "--from")
        puzzle = in_any_order(puzzle)
    if options.output:
        paths = [path for path in paths if not _is_earlier_output(path, options.output)]
        if any(_is_same(each, options.output) for each in paths):
            raise BadInput("check.output_is_input", path=options.output)
    if paths == options.files[:1] and form != "csv":
        with about(paths[0]):
            marked = _marked(paths[0], puzzle, options, say)
        reports.print_one(marked, form, say)
        return marked.code
    everyone = (_or_flagged(each, puzzle, options, say) for each in paths)
    if options.output:
        return reports.save_class(everyone, Path(options.output), say)
    return reports.print_class(everyone, form, say)


def _check_output(output: str, form: str) -> None:
    if form != "csv" or not output.lower().endswith(".csv"):
        raise BadInput("check.output_is_csv")


def _is_earlier_output(path: str, output: str) -> bool:
    return _is_same(path, output) and reports.is_ours(path)


def _is_same(one: str, other: str) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def _paths(names: list[str]) -> Iterator[str]:
    for name in (match for each in names for match in matches(each)):
        yield from beneath(name) if names_folder(name) else [name]


def names_folder(name: str) -> bool:
    return os.path.isdir(name)  # noqa: PTH112  (Path's own raises for a name that is too long)


def beneath(folder: str) -> list[str]:
    """Return the files under a folder, except hidden ones. With none, return the folder itself."""
    found: list[str] = []
    with suppress(BadInput):
        for each in _inside(folder):
            is_folder = names_folder(str(each))
            if is_folder and not each.is_symlink():
                found += beneath(str(each))
            elif not is_folder and not _is_device(each):
                found.append(str(each))
    return found or [folder]


def _is_device(path: Path) -> bool:
    """Return whether the path is a pipe or device, since reading a pipe would wait for ever."""
    return os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113


def _inside(folder: str) -> list[Path]:
    try:
        entries = sorted(Path(folder).iterdir())
    except OSError as error:
        raise BadInput("file.unreadable", cause=error.strerror or str(error)) from None
    shown = (each for each in entries if not each.name.startswith((".", "__")))
    return [each for each in shown if each.name.lower() not in ("desktop.ini", "thumbs.db")]


def matches(name: str) -> list[str]:
    """Expand * and ? in a name, which Windows shells leave to the program.
    As in those shells, a bracket is an ordinary character.
    """
    if os.path.lexists(name) or not {"*", "?"} & set(name):
        return [name]
    # Path.glob takes no absolute pattern, and matches hidden files.
    if found := glob.glob(name.replace("[", "[[]")):  # noqa: PTH207
        return sorted(found)
    raise BadInput("check.no_match", pattern=name)


def _marked(path: str, puzzle: Puzzle, options: Namespace, say: Words) -> Marked:
    if names_folder(path):
        _inside(path)  # raises BadInput with the reason if the folder cannot be read
        raise BadInput("check.empty_folder")
    if path.lower().endswith(SOURCE_ENDINGS):
        raise BadInput("answers.source_code")
    text = tidied(read_text(path, LARGEST_OPENED_FILE))
    with progress_bar(say("cli.marking"), is_slow(puzzle)) as progress:
        if options.expect is Expected.TRACE:
            # only marking a trace needs the state package
            from nqueens_viz.features.check.trace_marks import mark_trace

            trace = Trace(text, puzzle.n, puzzle)
            problem = Problem(options.algorithm, puzzle)
            portion = Portion(options.start, options.limit)
            steps = options.max_steps
            report = mark_trace(trace, problem, options.first, steps, progress, portion).report
            return Marked(path, report, report.mistakes)
        reading = Reading(text, puzzle.n)
        report = mark(puzzle, reading, options.expect, progress)
    return Marked(path, report, every_mistake(report, reading))


def _or_flagged(path: str, puzzle: Puzzle, options: Namespace, say: Words) -> Marked:
    try:
        return _marked(path, puzzle, options, say)
    except BadInput as error:
        return Marked(path, error.message)
