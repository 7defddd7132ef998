"""A lesson, and reading one from TOML. See docs/reference/lesson-files.md."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from pathlib import Path

from nqueens_viz.drawing.fonts import undrawable
from nqueens_viz.drawing.text import printable
from nqueens_viz.feature import installed
from nqueens_viz.features.lessons.slide_fields import WORD_KEYS, read_slide, translated
from nqueens_viz.files.fields import Fields, check_version, parse_toml
from nqueens_viz.files.text_files import read_text, stamp_of
from nqueens_viz.language.catalogue import BadInput, Message, about, message
from nqueens_viz.language.notation import byte_size
from nqueens_viz.resources import ASSETS
from nqueens_viz.runs.cache import STAGES, RunCache
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.slide import Slide, Translated
from nqueens_viz.specs.view_spec import position_of
from nqueens_viz.state.screen import Page


class LessonDialog(StrEnum):
    LESSONS = "lessons"
    SLIDE_LIST = "stops"  # the list of slides
    SLIDE = "slide"  # the form that adds or changes one


SHIPPED_LESSONS = (
    "backtracking",
    "square-tests",
    "pruning",
    "no-solution",
    "branch-and-bound",
    "dfs-vs-bfs",
    "best-first",
    *(name for feature in installed() for name in feature.lessons),
)


@dataclass(frozen=True)
class Lesson:
    title: Translated
    slides: tuple[Slide, ...]
    notes: tuple[Message, ...] = ()  # warnings for whoever opens the lesson
    text: str = field(default="", compare=False)  # the text of its file
    # set only for a user's lesson, which can be edited
    path: str = field(default="", compare=False)
    stamp: int | None = field(default=None, compare=False)  # the file's timestamp when it was read


_HEADER = re.compile(r"""\s*\[\[\s*["']?stop["']?\s*\]\]""")


def split_slides(text: str) -> tuple[str, list[str]]:
    """Split valid TOML into the top of the file, and each slide with the comment just above it."""
    pieces: list[list[str]] = [[]]
    for line in re.findall(r".*\n|.+", text):
        earlier = pieces[-1]
        if _HEADER.match(line) and _is_whole(earlier):
            comment: list[str] = []
            while earlier and earlier[-1].lstrip().startswith("#") and _is_whole(earlier[:-1]):
                comment.insert(0, earlier.pop())
            pieces.append(comment)
        pieces[-1].append(line)
    top, *slides = ("".join(lines) for lines in pieces)
    return top, slides


def _is_whole(lines: list[str]) -> bool:
    """Return whether the lines are valid TOML, and so do not end inside a multi-line string."""
    try:
        tomllib.loads("".join(lines))
    except ValueError:
        return False
    return True


def line_of(text: str, number: int, keys: list[str]) -> int | None:
    """Return the line of slide `number` that has one of these keys, or else its header's line.
    Slides and lines both count from 1.
    """
    top, slides = split_slides(text)
    if not 0 <= number <= len(slides):
        return None
    pieces = [top, *slides]  # so number 0 is the top of the file
    before = sum(each.count("\n") for each in pieces[:number])
    lines = pieces[number].split("\n")
    assignments = [re.compile(rf"\s*([\w.]*\.)?{re.escape(key)}\s*[=.]") for key in keys]
    for pattern in (*assignments, _HEADER):
        for index, line in enumerate(lines, start=1):
            if pattern.match(line):
                return before + index
    return None


VERSION = 4
LARGEST_LESSON_FILE = 1_000_000  # bytes
MOST_NOTES = 5
MOST_PUZZLES_CHECKED, MOST_STEPS_CHECKED = 40, 40_000  # so that a long lesson opens at once


@cache
def shipped_lesson(name: str) -> Lesson:
    """Return a built-in lesson. Tests check its ranges, so that the menu need not."""
    return parse_lesson((ASSETS / "lessons" / f"{name}.toml").read_text("utf-8"))


def read_lesson(name_or_path: str) -> Lesson:
    if name_or_path in SHIPPED_LESSONS:
        return shipped_lesson(name_or_path)
    with about(name_or_path):
        stamp = stamp_of(name_or_path)  # first, so that a save during the read is noticed
        lesson = parse_lesson(read_text(name_or_path, LARGEST_LESSON_FILE))
        check_ranges(lesson)
    path = str(Path(name_or_path).absolute()) if stamp else ""  # standard input has no path
    return replace(lesson, path=path, stamp=stamp)


def pasted_lesson(text: str) -> Lesson:
    """Parse a pasted lesson, which may be only slides, without the top of its file."""
    if text.lstrip().startswith("[[stop]]"):
        text = f'version = {VERSION}\ntitle = "-"\n\n{text}'
    if len(text) > LARGEST_LESSON_FILE:
        raise BadInput("file.too_large", limit=byte_size(LARGEST_LESSON_FILE))
    lesson = parse_lesson(text)
    check_ranges(lesson)
    return lesson


def parse_lesson(text: str) -> Lesson:
    table = parse_toml(text)
    with _naming_line(text, 0):
        check_version(table, VERSION)
        fields = Fields(table, ("version", "title", "stop"))
    tables = table.get("stop")
    if not (tables and isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
        raise BadInput("lesson.no_stops")
    slides, version = [], fields.number("version")
    for number, each in enumerate(tables, start=1):
        with _naming_line(text, number), about(message("lesson.stop", number=number)):
            slides.append(read_slide(each, version))
    with _naming_line(text, 0):
        title = translated(fields, "title", version)
    return Lesson(title, tuple(slides), _undrawable(slides), text)


@contextmanager
def _naming_line(text: str, number: int) -> Iterator[None]:
    """Add the line number to an error in slide `number`, or above the slides if `number` is 0."""
    try:
        yield
    except BadInput as error:
        key = dict(error.root_cause.fields).get("key")
        if line := line_of(text, number, [str(key)] if key else []):
            raise BadInput("lesson.on_line", cause=error.message, line=line) from None
        raise


def check_ranges(lesson: Lesson) -> None:
    """Raise BadInput for a bad range of steps, as far as a little work can tell.
    The window reports the errors that only a whole run can find.
    """
    opened: set[Puzzle] = set()
    runs, steps_left = RunCache(), MOST_STEPS_CHECKED
    parts = [(at, part) for at, slide in enumerate(lesson.slides, start=1) for part in slide.parts]
    for number, slide in parts:
        search, mode, ends = slide.spec.search, slide.spec.mode, (slide.spec.target, slide.last)
        with _naming_line(lesson.text, number), about(message("lesson.stop", number=number)):
            if isinstance(ends[0], int) and isinstance(ends[1], int) and ends[1] < ends[0]:
                raise BadInput("bad.range", first=ends[0], last=ends[1])
            if set(ends) <= {0, "end"} and ends != ("end", 0):
                continue
            if search.puzzle not in opened:
                if len(opened) == MOST_PUZZLES_CHECKED:
                    continue
                opened.add(search.puzzle)
                runs = RunCache()
            for problem in search.problems(mode):
                is_at_start = runs.run(problem).final.step < STAGES[0]
                if steps_left > 0 and is_at_start and not problem.is_counted:
                    runs = runs.further(problem, ignore_progress)
                    steps_left -= runs.run(problem).final.step
            timeline = search.track(runs, mode)
            first, last = (position_of(each, timeline) for each in ends)
            if first is not None and last is not None and last < first:
                raise BadInput("bad.range", first=first, last=last)


def _undrawable(slides: list[Slide]) -> tuple[Message, ...]:
    """Return warnings about characters that the fonts lack.
    The lesson still opens, and shows a box for each such character.
    """
    notes = []
    for number, slide in enumerate(slides, start=1):
        words = (getattr(part, key) for part in slide.parts for key in WORD_KEYS)
        if lacking := undrawable(printable("".join(text for e in words for _, text in e.texts))):
            names = ", ".join(_name_of(each) for each in lacking[:3])
            notes.append(message("lesson.undrawable", number=number, names=names))
    return tuple(notes[:MOST_NOTES])


def _name_of(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()


@cache
def lessons_in_page(page: Page) -> dict[str, Lesson]:
    """Return the lessons that a page's maker put inside it, by their numbers."""
    return {str(number): parse_lesson(text) for number, text in enumerate(page.lessons, start=1)}


def names_in_page(page: Page) -> list[str]:
    """Return the names of lessons that a link can give."""
    return [*lessons_in_page(page), *SHIPPED_LESSONS]


def named_in_page(name: str, page: Page) -> Lesson | None:
    return shipped_lesson(name) if name in SHIPPED_LESSONS else lessons_in_page(page).get(name)


def name_in_page(lesson: Lesson, page: Page) -> str | None:
    return next((name for name in names_in_page(page) if named_in_page(name, page) == lesson), None)
