"""A student's record: their attempts at the exercises and at their tasks.

Each window stores its own copy of an attempt, so none can write over another's work. Reading
the record keeps the copy that has come furthest.
"""

import json
import uuid
from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.features.practice.hand_in import HandIn, code_of, digest
from nqueens_viz.features.practice.task_file import spec_in, table_of
from nqueens_viz.files.fields import Fields, parse_json_table
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.saving import replacing
from nqueens_viz.files.settings import settings_path
from nqueens_viz.files.text_files import read_text
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.specs.view_spec import ViewSpec

VERSION = 2
LARGEST_ATTEMPT = 100_000  # bytes
LARGEST_ANSWER = 100_000 * MAX_N * 100
KEYS = (
    *("version", "of", "number", "puzzle", "answers", "right", "done", "title", "student"),
    *("passed", "notation"),
)


class Attempt(NamedTuple):
    of: str  # an exercise's name; for a task, its tag and the student's, with a hyphen between
    number: int  # a later attempt has a higher one
    spec: ViewSpec
    answers: tuple[int, ...] = ()  # the first try at each question so far
    right: int = 0  # how many of those were right
    is_done: bool = False
    title: str = ""  # the task's title
    student: str = ""  # the ID, which only a task has
    passed: int = 0  # questions on which the right move has been made, at any try
    notation: str = ""  # how a task numbers its rows and columns

    @property
    def identity(self) -> Hashable:
        """Return what all copies of one attempt share. A student has only one attempt at a task."""
        return self.of if self.student else (self.of, self.number, self.spec)

    @property
    def progress(self) -> tuple[bool, int, int]:
        return self.is_done, len(self.answers), self.passed

    @property
    def code(self) -> str:
        task, _, student = self.of.partition("-")
        return code_of(HandIn(task, student, self.answers))

    @property
    def key(self) -> str:
        """Return a key for the attempt that is safe in a file's name."""
        return f"{digest(self.of, 8)}-{self.number}"


Record = tuple[Attempt, ...]


def merged(copies: Iterable[Attempt]) -> Record:
    """Return the furthest copy of each attempt. Of equal ones, the earliest begun counts."""
    in_order = sorted(copies, key=lambda each: (each.progress, -each.number, each.answers))
    return tuple({each.identity: each for each in in_order}.values())


def last_of(attempts: Iterable[Attempt]) -> Attempt | None:
    return max(attempts, key=lambda each: each.number, default=None)


def latest(record: Iterable[Attempt], of: str) -> Attempt | None:
    return last_of(each for each in record if each.of == of)


def best(record: Iterable[Attempt], of: str) -> Attempt | None:
    done = (each for each in record if each.of == of and each.is_done and each.answers)
    return max(done, key=lambda each: each.right / len(each.answers), default=None)


def next_number(record: Iterable[Attempt]) -> int:
    return max((each.number for each in record), default=0) + 1


def format_attempt(attempt: Attempt) -> str:
    table = {
        "version": VERSION,
        "of": attempt.of,
        "number": attempt.number,
        "puzzle": table_of(attempt.spec),
        "answers": attempt.answers,
        "right": attempt.right,
        "done": attempt.is_done,
        "title": attempt.title,
        "student": attempt.student,
        "passed": attempt.passed,
        "notation": attempt.notation,
    }
    return json.dumps(table) + "\n"


def parse_attempt(text: str) -> Attempt:
    table = parse_json_table(text, VERSION)
    fields = Fields(table, KEYS)
    answers, puzzle = table.get("answers"), table.get("puzzle")
    if not (isinstance(answers, list) and all(map(_is_answer, answers))):
        raise fields.wrong("answers", "wanted.numbers")
    return Attempt(
        fields.text("of"),
        fields.number("number"),
        spec_in(puzzle if isinstance(puzzle, dict) else {}),
        tuple(answers),
        fields.number("right"),
        fields.choice("done", (True, False), False),
        fields.text("title"),
        fields.text("student"),
        fields.number("passed") if "passed" in table else 0,
        fields.choice("notation", ("", *NOTATIONS), ""),
    )


def _is_answer(value: object) -> bool:
    return type(value) is int and 0 <= value <= LARGEST_ANSWER


def parse_record(texts: Mapping[str, str]) -> tuple[Record, Message | None]:
    """Return the record, and a message if an attempt cannot be read.
    `texts` maps where each attempt is kept to its text. An unreadable one is left as it is.
    """
    attempts, trouble = [], None
    for where, text in texts.items():
        try:
            attempts.append(parse_attempt(text))
        except BadInput as error:
            trouble = message("record.passed_over", where=where, cause=error.message)
    return merged(attempts), trouble


THIS_WINDOW = uuid.uuid4().hex[:8]


def record_folder() -> Path:
    return settings_path().with_name("practice")


def keep_attempt(attempt: Attempt) -> None:
    path = record_folder() / f"{attempt.key}-{THIS_WINDOW}.json"
    with replacing(path, make_folder=True) as file:
        file.write(format_attempt(attempt).encode())


def kept_texts() -> dict[str, str]:
    return {str(path): _text_of(path) for path in sorted(record_folder().glob("[!.]*.json"))}


def _text_of(path: Path) -> str:
    try:
        return read_text(str(path), LARGEST_ATTEMPT)
    except BadInput:  # an empty text is then skipped like any damaged attempt
        return ""
