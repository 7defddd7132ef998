"""task.toml: every student's puzzle, each under a tag that only their ID leads to."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count

from nqueens_viz.drawing.text import printable
from nqueens_viz.features.practice.hand_in import SIGNS, STUDENT_TAG, TASK_TAG, digest
from nqueens_viz.files.fields import Fields, check_version, parse_toml
from nqueens_viz.files.text_files import excerpt, read_text
from nqueens_viz.language.catalogue import BadInput, about
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.specs.fields import FieldForm, all_fields, read_spec
from nqueens_viz.specs.view_spec import Search, ViewSpec

STORED = [field for field in all_fields() if field.key]
KEYS = ("n", "costs", *(each.key for each in STORED))


def table_of(spec: ViewSpec) -> dict[str, object]:
    """Return the table that describes a puzzle to practise, leaving out the defaults."""
    puzzle = spec.search.puzzle
    table: dict[str, object] = {"n": puzzle.n}
    for each in STORED:
        if (value := each.value_in(spec)) != each.default:
            table[each.key] = sorted(value) if each.form is FieldForm.SQUARES else value
    return {**table, "costs": puzzle.costs} if puzzle.costs else table


def spec_in(table: Mapping[str, object]) -> ViewSpec:
    return read_spec(Fields(table, KEYS))


VERSION = 1
LARGEST_TASK_FILE = 2_000_000  # bytes
_STUDENT_TABLE = re.compile(r"^[ \t]*\[student\.", re.MULTILINE)


@dataclass(frozen=True)
class Assignment:
    tag: str
    title: str
    notation: str
    searches: Mapping[str, Search] = field(compare=False)  # by each student's tag
    text: str = ""  # the text of its file

    def student_tag(self, student_id: str) -> str:
        return _student_tag(self.tag, student_id)


def plain_id(text: str) -> str:
    """Return the form in which IDs are compared. Leading zeros count; case and width do not."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


def _student_tag(task: str, student_id: str) -> str:
    return digest(f"{task} {plain_id(student_id)}", STUDENT_TAG)


def task_text(
    title: str, searches: Mapping[str, Search], notation: str, issued_tag: str | None = None
) -> str:
    """Return the text of a task file.
    `searches` maps student IDs to searches. They decide the task's tag, unless it was already
    issued under `issued_tag`.
    """
    tables = {plain_id(key): table_of(ViewSpec(search)) for key, search in searches.items()}
    for salt in count():
        tag = issued_tag or digest(json.dumps([salt, tables], sort_keys=True), TASK_TAG)
        by_tag = {_student_tag(tag, key): table for key, table in tables.items()}
        if len(by_tag) == len(tables):  # no two students share a tag
            break
        if issued_tag:
            raise BadInput("task.same_tag")
    head = {"version": VERSION, "task": tag, "title": printable(title), "notation": notation}
    parts = [_lines(head), *(f"[student.{key}]\n{_lines(by_tag[key])}" for key in sorted(by_tag))]
    return "\n".join(parts)


def _lines(table: Mapping[str, object]) -> str:
    """Return the table as TOML lines.
    Its values are written as JSON, which is the same for these.
    """
    return "".join(
        f"{key} = {json.dumps(each, ensure_ascii=False)}\n" for key, each in table.items()
    )


def is_task(text: str) -> bool:
    return bool(_STUDENT_TABLE.search(text[:LARGEST_TASK_FILE]))


def load_task(path: str) -> Assignment:
    with about(path):
        return parse_task(read_text(path, LARGEST_TASK_FILE))


def parse_task(text: str) -> Assignment:
    if not is_task(text):
        raise BadInput("task.not_one")
    table = parse_toml(text)
    check_version(table, VERSION)
    fields = Fields(table, ("version", "task", "title", "notation", "student"))
    tag, students = fields.text("task"), table.get("student")
    is_tag = len(tag) == TASK_TAG and set(tag) <= set(SIGNS)
    if not (is_tag and isinstance(students, dict)):
        raise BadInput("task.not_one")
    searches = {}
    for key, each in students.items():
        with about(f"student.{excerpt(key)}"):
            searches[key] = spec_in(each if isinstance(each, dict) else {}).search
    notation = fields.choice("notation", NOTATIONS, "one")
    return Assignment(tag, fields.text("title"), notation, searches, text)
