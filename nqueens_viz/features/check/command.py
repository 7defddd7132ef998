"""The `check` command, which marks a student's work or a class's and prints the marks."""

import csv
import glob
import io
import json
import os
import re
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import (
    add_algorithm,
    add_puzzle_options,
    has_file_size,
    parse_n,
    puzzle_from,
)
from nqueens_viz.cli.records import padded
from nqueens_viz.drawing.text import printable
from nqueens_viz.features.check.answers.marking import (
    Expected,
    Mistake,
    Report,
    every_mistake,
    mark,
)
from nqueens_viz.features.check.answers.pieces import SOURCE_ENDINGS, tidied
from nqueens_viz.features.check.answers.reading import Reading
from nqueens_viz.features.check.answers.traces import Portion, Trace
from nqueens_viz.files.saving import replacing
from nqueens_viz.files.text_files import LARGEST_OPENED_FILE, decode, excerpt, read_text
from nqueens_viz.language.catalogue import BadInput, Message, Words, about
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.solutions import in_any_order, is_slow
from nqueens_viz.search.puzzle import Puzzle

RIGHT, WRONG, UNREADABLE = range(3)  # the exit codes
RESULTS = ("right", "wrong", "unreadable")
ALL_SHOWN, SHOWN_OF_A_KIND = 10, 3
COLUMNS = ("file", "result", "valid", "invalid", "duplicate", "missing", "patterns", "message")
# A spreadsheet would run these as a formula, or turn them into a number or a date.
_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|[\d\s.,:/eE%()+-]+$|(?i:true|false)$")


class Marked(NamedTuple):
    path: str
    outcome: Report | Message  # a Message says why the file gets no mark
    mistakes: Iterable[Mistake] = ()  # every mistake, not only those in the report

    @property
    def code(self) -> int:
        if isinstance(self.outcome, Message):
            return UNREADABLE
        return RIGHT if self.outcome.is_perfect else WRONG


def print_one(marked: Marked, form: str, say: Words) -> None:
    report = marked.outcome
    assert isinstance(report, Report)
    for note in report.notes:
        print(say(note), file=sys.stderr)
    if form == "json":
        _print_json(marked, say)
        return
    _print_mistakes(report, say)
    if report.first_missing:
        print(say("check.missing", shown=len(report.first_missing), missing=report.missing))
        for queens in report.first_missing:
            print(" ", *queens)
    for each in report.patterns:
        print(say(each.text))
    print(say(report.summary))


def _told(mistake: Mistake, say: Words) -> str:
    line, text = mistake.answer.line, mistake.answer.text
    cause = say(mistake.cause)
    return say("check.mistake", line=line, text=excerpt(text, 60), cause=cause) if line else cause


def _print_mistakes(report: Report, say: Words) -> None:
    """Print the mistakes: in order if there are few, and grouped by cause if there are many."""
    if len(report.mistakes) <= ALL_SHOWN:
        for mistake in report.mistakes:
            print(_told(mistake, say))
        return
    for key in dict.fromkeys(each.cause.key for each in report.mistakes):
        alike = [each for each in report.mistakes if each.cause.key == key]
        for mistake in alike[:SHOWN_OF_A_KIND]:
            print(_told(mistake, say))
        more = dict(report.causes).get(key, 0) - SHOWN_OF_A_KIND
        if more > 0:
            print(say("check.more", count=more))


def _print_json(marked: Marked, say: Words) -> None:
    """Print the marks as one line of JSON. Mistakes are streamed, as there may be millions."""
    report = marked.outcome
    record = {"file": marked.path, "result": RESULTS[marked.code]}
    if isinstance(report, Message):
        print(json.dumps({**record, "error": say(report)}))
        return
    fields = {
        "n": report.puzzle.n,
        **report.counts,
        "first_missing": report.first_missing,
        "unmarked": [say(each) for each in report.unmarked],
        "notes": [say(note) for note in report.notes],
        "patterns": [{"name": each.name, "message": say(each.text)} for each in report.patterns],
        **record,
    }
    sys.stdout.write(json.dumps(fields).removesuffix("}") + ', "mistakes": [')
    for index, (answer, cause, kind) in enumerate(marked.mistakes):
        mistake = {
            "line": answer.line,
            "kind": kind,
            "queens": answer.columns,
            "message": say(cause),
        }
        sys.stdout.write((", " if index else "") + json.dumps(mistake))
    print("]}")


def _main_point(outcome: Report | Message, say: Words) -> str:
    if isinstance(outcome, Message):
        return say(outcome)
    if outcome.patterns and outcome.expected is not Expected.TRACE and outcome.invalid != 1:
        return say(outcome.patterns[0].text)
    return _told(outcome.mistakes[0], say) if outcome.mistakes else ""


def as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def shown_name(path: str) -> str:
    """Return a path in printable form.

    A zip from Chinese Windows leaves names in GBK, which Python holds as lone surrogates.
    """

    def decoded(part: str) -> str:
        if not re.search("[\udc80-\udcff]", part):
            return part
        name = os.fsencode(part)
        try:
            return decode(name)
        except BadInput:
            return name.decode(errors="backslashreplace")

    return printable("/".join(map(decoded, path.split("/"))))


def _csv_row(marked: Marked, say: Words) -> list[object]:
    report = marked.outcome if isinstance(marked.outcome, Report) else None
    counts = report.counts.values() if report else [""] * 4
    names = " ".join(each.name for each in report.patterns) if report else ""
    unmarked = " ".join(map(say, report.unmarked)) if report else ""
    point = _main_point(marked.outcome, say) or unmarked
    name = as_text(shown_name(marked.path))
    return [name, RESULTS[marked.code], *counts, names, as_text(point)]


def _print_totals(codes: Counter[int], say: Words) -> None:
    print(say("check.class", right=codes[RIGHT], wrong=codes[WRONG], unread=codes[UNREADABLE]))


def print_class(everyone: Iterable[Marked], form: str, say: Words) -> int:
    """Print a row for each file, and return the worst of their exit codes."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    codes = Counter[int]()
    if form == "csv":
        writer.writerow(COLUMNS)
    for marked in everyone:
        codes[marked.code] += 1
        if form == "json":
            _print_json(marked, say)
        elif form == "csv":
            writer.writerow(_csv_row(marked, say))
        else:
            verdict = say(("check.is_right", "check.is_wrong", "check.is_unreadable")[marked.code])
            said = _main_point(marked.outcome, say)
            if isinstance(marked.outcome, Report):
                said = f"{say(marked.outcome.summary)} {said}"
            print(padded([verdict, shown_name(marked.path), said], [10, 28, 0]))
    if form == "text":
        _print_totals(codes, say)
    return max(codes)


def save_class(everyone: Iterable[Marked], path: Path, say: Words) -> int:
    codes = Counter[int]()
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    with replacing(path) as file:
        for marked in everyone:
            codes[marked.code] += 1
            writer.writerow(_csv_row(marked, say))
        file.write(text.getvalue().encode("utf-8-sig"))  # without the BOM, Excel garbles Chinese
    _print_totals(codes, say)
    return max(codes, default=UNREADABLE)


def is_ours(path: str) -> bool:
    """Return whether `save_class` wrote this file, in which case it is not a student's work."""
    with suppress(BadInput):
        return read_text(path, LARGEST_OPENED_FILE).startswith(",".join(COLUMNS))
    return False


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
    """Separate N from the file names in `options`, and return the output format."""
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
        print_one(marked, form, say)
        return marked.code
    everyone = (_or_flagged(each, puzzle, options, say) for each in paths)
    if options.output:
        return save_class(everyone, Path(options.output), say)
    return print_class(everyone, form, say)


def _check_output(output: str, form: str) -> None:
    if form != "csv" or not output.lower().endswith(".csv"):
        raise BadInput("check.output_is_csv")


def _is_earlier_output(path: str, output: str) -> bool:
    return _is_same(path, output) and is_ours(path)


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
            # This is imported late, since only marking a trace needs the state package.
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
