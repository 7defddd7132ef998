"""Marks on standard output: one file's in full, or a row for each file of a class."""

import csv
import io
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.cli.records import padded
from nqueens_viz.drawing.text import printable
from nqueens_viz.features.check.answers.marking import Expected, Mistake, Report
from nqueens_viz.files.saving import replacing
from nqueens_viz.files.text_files import LARGEST_OPENED_FILE, decode, excerpt, read_text
from nqueens_viz.language.catalogue import BadInput, Message, Words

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
