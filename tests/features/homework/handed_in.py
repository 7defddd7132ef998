"""A class, its homework's folder, and its work in the layouts of the platforms."""

import csv
import io
import zipfile

from nqueens_viz import Puzzle
from nqueens_viz.features.homework.folder import IndexEntry, Student, index_bytes
from nqueens_viz.features.practice.hand_in import HandIn, code_of
from nqueens_viz.features.practice.task_file import parse_task, task_text
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.events import Kind
from nqueens_viz.specs.fields import command_line
from nqueens_viz.specs.view_spec import Search, ViewSpec
from tests.features.practice.student import right_answers

NAMES = {"007": "Given Family", "7": "张三", "2023003": "=Formula Name", "ab12": "Other Person"}
FOUR = Search(Puzzle(4), first_only=True)  # (1) (1,3) (1,4) (1,4,2) (2) (2,4) (2,4,1) (2,4,1,3)
SEARCHES = [
    FOUR,
    Search(Puzzle(5, blocked=[(5, 4)]), first_only=True),
    Search(Puzzle(4), "bfs", first_only=True),
    Search(Puzzle(5, blocked=[(1, 1), (4, 3)]), first_only=True),
]
MISSING, UNREADABLE, CONFLICT = "missing", "unreadable", "conflict"


class Homework:
    def __init__(self, folder, names, searches, other_ids=None):
        """`names` and `other_ids` are by ID."""
        others = dict.fromkeys(names, ()) | (other_ids or {})
        self.folder, self.searches = folder, dict(zip(names, searches, strict=True))
        text = task_text("Week 3", self.searches, "one")
        self.task = parse_task(text)
        students = [
            Student(number, key, names[key], " ".join(command_line(ViewSpec(search))), others[key])
            for number, (key, search) in enumerate(self.searches.items(), start=1)
        ]
        folder.mkdir()
        (folder / "task.toml").write_text(text, "utf-8")
        (folder / "index.csv").write_bytes(
            index_bytes([IndexEntry(e, 0, 0, 0, 0) for e in students])
        )

    def answers(self, key):
        return right_answers(self.searches[key])

    def code(self, key, answers=None):
        answers = self.answers(key) if answers is None else answers
        return code_of(HandIn(self.task.tag, self.task.student_tag(key), tuple(answers)))

    def trace(self, key, count=None):
        return trace_of(self.searches[key], count)


def trace_of(search: Search, count=None):
    lines = []
    for event in ALGORITHMS[search.algorithm].search(search.puzzle):
        if event.kind is Kind.SOLUTION and search.first_only:
            break
        if event.kind is Kind.PLACE:
            lines.append(f"({', '.join(map(str, event.queens))})\n")
    return "".join(lines[:count])


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def zipped_without_saying(name, encoding, content):
    """As Windows and a Mac zip a name beyond ASCII: with no flag for its encoding."""
    written = name.encode(encoding)
    stand_in = "n" * len(written)
    return zipped({stand_in: content}).replace(stand_in.encode(), written)


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rows):
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def paragraphs(text):
    return "".join(f'<p dir="ltr">{line}</p>' for line in text.splitlines())


def moodle_text(body):
    return f'<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>{body}</body></html>'


def canvas_text(name, body):
    title = f"Homework 3: {name}"
    return f"<html><head><title>{title}</title></head><body><h1>{title}</h1><div>{body}</div>"


def with_a_mistake(homework):
    """Everybody's code and trace as online text, each wrong near its end, which costs the most."""
    codes, traces = [], []
    for key in homework.searches:
        *answers, last = homework.answers(key)
        codes.append((key, moodle_text(homework.code(key, [*answers, last + 1]))))
        traces.append((key, moodle_text(paragraphs(homework.trace(key, -1) + "(1, 1)"))))
    return {"codes": codes, "traces": traces}
