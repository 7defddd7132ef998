"""The --program option of `check`, which runs students' programs and reports a row for each."""

import csv
import io
import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.records import padded
from nqueens_viz.features.check import command
from nqueens_viz.features.check import command as check
from nqueens_viz.features.check.command import matches
from nqueens_viz.features.student_program.flags import typed_from
from nqueens_viz.features.student_program.program import Program, Result, Verdict
from nqueens_viz.files.saving import replacing
from nqueens_viz.language.catalogue import BadInput, Message, Words, message
from nqueens_viz.runs.progress import Progress

ENDINGS = (".py", ".pyw", ".ipynb")
COLUMNS = ("file", "result", "n", "placed", "cause", "message")
EXIT_CODES = {
    Result.RIGHT: command.RIGHT,
    Result.INCOMPLETE: command.WRONG,
    Result.WRONG: command.WRONG,
    Result.UNREADABLE: command.UNREADABLE,
}


class Checked(NamedTuple):
    path: str
    verdict: Verdict
    placed: int | None = None
    notes: Sequence[Message] = ()

    def message(self, say: Words) -> str:
        return " ".join(dict.fromkeys(map(say, (self.verdict.reason, *self.notes))))

    def record(self, say: Words) -> dict[str, object]:
        verdict = self.verdict
        values = self.path, verdict.result, verdict.n, self.placed, verdict.cause, self.message(say)
        return dict(zip(COLUMNS, values, strict=True))

    def cells(self, say: Words) -> list[object]:
        name, said = command.shown_name(self.path), self.message(say)
        texts = {"file": command.as_text(name), "message": command.as_text(said)}
        return list((self.record(say) | texts).values())


def add_arguments(parser: Parser) -> None:
    check.add_arguments(parser)
    parser.switch("--program", about="run-programs")
    parser.option("--args", metavar="TEXT")
    parser.option("--input", metavar="TEXT")


def run(options: Namespace, say: Words) -> int:
    if options.program:
        return _run_programs(options, check.read_options(options, may_lack_n=True), say)
    if options.args is not None or options.input is not None:
        raise BadInput("student.needs_program")
    return check.run(options, say)


def _run_programs(options: Namespace, form: str, say: Words) -> int:
    parser = Parser("check", say)
    add_arguments(parser)
    allowed = {"n", "files", "program", "args", "input", "max_steps", "format", "output", "lang"}
    if parser.given(options) - allowed:
        raise BadInput("verdict.only_answers")
    paths: list[str] = []
    for name in (match for each in options.files for match in matches(each)):
        inside = check.beneath(name) if check.names_folder(name) else []
        paths += [each for each in inside if each.lower().endswith(ENDINGS)] or [name]
    return check_programs(paths, options, form, say)


def check_programs(paths: list[str], options: Namespace, form: str, say: Words) -> int:
    """Print or save a row for each program, and return the worst of their exit codes."""
    results = Counter[Result]()
    saved = io.StringIO()
    writer = csv.writer(saved) if options.output else csv.writer(sys.stdout, lineterminator="\n")
    if form == "csv":
        writer.writerow(COLUMNS)
    for row in _rows(paths, options, say):
        results[row.verdict.result] += 1
        if form == "csv":
            writer.writerow(row.cells(say))
        elif form == "json":
            print(json.dumps(row.record(say)))
        else:
            cells = [say(f"result.{row.verdict.result}"), command.shown_name(row.path)]
            print(padded([*cells, row.message(say)], [10, 28, 0]))
        sys.stdout.flush()
    if options.output:
        with replacing(Path(options.output)) as file:
            file.write(saved.getvalue().encode("utf-8-sig"))  # Excel needs the BOM for Chinese.
    if options.output or (form == "text" and len(paths) > 1):
        print(say("verdict.tally", **{each.value: results[each] for each in Result}))
    return max(EXIT_CODES[each] for each in results)


def _rows(paths: list[str], options: Namespace, say: Words) -> Iterator[Checked]:
    """Yield each row once its progress bar has gone, so that the two do not mix."""
    for done, path in enumerate(paths):
        program = Program(path, typed=typed_from(options), n=options.n, args=options.args)
        label = say("verdict.checking", name=program.name, number=done + 1, count=len(paths))
        with progress_bar(label) as progress:
            row = _checked(program, options.max_steps, _part(progress, done, len(paths)))
        yield row


def _part(progress: Progress, done: int, count: int) -> Progress:
    return lambda share: progress((done + share) / count)


def _checked(program: Program, limit: int, progress: Progress) -> Checked:
    from nqueens_viz.features.student_program.opening import (
        open_program,  # plain `check` runs no code
    )

    try:
        if program.path != "-" and not program.path.lower().endswith(ENDINGS):
            raise BadInput("verdict.no_program")
        student = open_program(program, limit, progress)
    except BadInput as error:
        return Checked(program.path, Verdict(Result.UNREADABLE, error.root_cause))
    assert student.verdict
    notes = [*student.verdict.notes, *student.notes]
    if student.verdict.is_faulty and (skipped := student.skipped):
        notes.append(skipped)
    if student.no_tree and student.no_tree not in notes:
        notes.append(message("verdict.why_no_tree", cause=student.no_tree))
    return Checked(
        program.path, student.verdict, None if student.no_tree else student.run.final.placed, notes
    )
