"""A search's code: its lines, which of them made an event, and drawing them."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import CODE, SMALL, Face, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.language.catalogue import Words
from nqueens_viz.resources import ASSETS
from nqueens_viz.runs.run import Run
from nqueens_viz.search.events import Event, Kind, Reason
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.names import Panel, Switch
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.panel import scroll_by_wheel

AT_BIRTH = "at-birth"  # tags the pseudocode that handles a solution as it is generated
RECURSE = "recurse"  # tags the call that follows a placement, in the same step
PLAIN = (Switch.CPP, Switch.PLAIN_PYTHON)
LANGUAGES = (*PLAIN, Switch.PYTHON)


class CodeLine(NamedTuple):
    text: str
    tags: frozenset[str] = frozenset()


def pseudocode(say: Words, run: Run) -> list[CodeLine]:
    """Return the pseudocode for this run. In the message catalogue a line ends in `@` and its tags,
    and the tags `only-X` and `not-X` keep or drop it by variant.
    """
    puzzle = run.puzzle
    variants: set[str] = {puzzle.goal_test, puzzle.prune}
    if puzzle.costs:
        variants.add("costs")
    if puzzle.closed:
        variants.add("closed")
    lines = []
    for written in say(run.algorithm.word("pseudocode")).splitlines():
        text, _, listed = written.partition(" @")
        tags = frozenset(listed.split())
        needed = {tag.removeprefix("only-") for tag in tags if tag.startswith("only-")}
        barred = {tag.removeprefix("not-") for tag in tags if tag.startswith("not-")}
        if needed <= variants and not barred & variants:
            lines.append(CodeLine(text, tags))
    return lines


def pseudocode_index(lines: list[CodeLine], puzzle: Puzzle, event: Event) -> int | None:
    at_birth = puzzle.is_goal_at_birth(event.queens)
    matching = [index for index, line in enumerate(lines) if event.kind in line.tags]
    is_cut = event.reason is Reason.BOUND

    def misfits(index: int) -> tuple[bool, bool]:
        tags = lines[index].tags
        return (Reason.BOUND in tags) != is_cut, (AT_BIRTH in tags) != at_birth

    return min(matching, key=misfits, default=None)


def source_lines(run: Run) -> list[CodeLine]:
    return [
        CodeLine(line, frozenset([RECURSE] if "yield from" in line else []))
        for line in run.listing.lines
    ]


def lit_lines(lines: list[CodeLine], index: int | None, kind: Kind | None) -> set[int]:
    """Return the lines to highlight: the event's, and after a placement the recursive call."""
    if index is None:
        return set()
    calls = {at for at, line in enumerate(lines) if RECURSE in line.tags}
    return {index, *calls} if kind is Kind.PLACE else {index}


def has_plain_program(run: Run) -> bool:
    """Return whether a plain C++ or Python program shows this run. They support no variants."""
    is_plain = run.puzzle == Puzzle(run.puzzle.n)
    return is_plain and bool(plain_program(run.algorithm.name, Switch.CPP))


@cache
def plain_program(algorithm: str, language: Switch) -> list[CodeLine]:
    """Return a plain program's lines. One that makes an event ends in a comment naming it."""
    suffix = "cpp" if language is Switch.CPP else "py"
    path = ASSETS / "programs" / f"{algorithm}.{suffix}"
    if not path.exists():
        return []
    lines = []
    for line in path.read_text("utf-8").replace("\n\n\n", "\n\n").splitlines():
        names = re.findall(r"(?:#|//) (\w+)$", line.replace("finished", Kind.BACKTRACK))
        lines.append(CodeLine(line, frozenset(names)))
    return lines


def code_language(state: State) -> Switch | None:
    """Return the language in which the code is shown, or None for pseudocode."""
    for language in LANGUAGES:
        if state.shows(language) and (language not in PLAIN or has_plain_program(state.run)):
            return language
    return None


SIZES = (24, 21, 19, 17, 15)
LEAST_UNWRAPPED = 19  # from this size, no line may be wrapped
SPACE_WIDTH = 0.3  # as a share of the font size; indents are drawn at half width, to save space
WHEEL_LINES = 3


class CodeRow(NamedTuple):
    line: int  # the index of the line that this row is part of
    indent: float
    text: str


def draw_code_lines(
    canvas: Canvas,
    state: State,
    body: Box,
    lines: list[CodeLine],
    running: int | None,
    lit: Collection[int],
    is_source: bool,
) -> None:
    theme = canvas.theme
    font = _font(canvas, lines, body, CODE.face if is_source else SMALL.face)
    rows = [
        CodeRow(index, indent, text)
        for index, line in enumerate(lines)
        for indent, text in _wrapped(canvas, line.text, font, body.width)
    ]
    space = max(1, int(body.height / font.line_height))
    height = min(body.height / min(max(len(rows), 1), space), font.line_height * 1.55)
    most = max(0, len(rows) - space)
    if Panel.CODE in state.scroll:
        first = min(state.scroll[Panel.CODE], most)
    else:
        first = _first_row(rows, running, space)
    scroll_by_wheel(canvas, body, Panel.CODE, first, most, WHEEL_LINES)
    for index, indent, text in rows[first : first + space]:
        row, body = body.cut_top(height)
        if index in lit:
            light_row(canvas, row, canvas.fill, 0.18)
        canvas.text(text, row.cut_left(indent)[1], font, theme.ink if index in lit else theme.muted)


def _first_row(rows: list[CodeRow], running: int | None, space: int) -> int:
    """Return the first row to show, so that the running line is in the middle."""
    middle = next((at for at, row in enumerate(rows) if row.line == running), 0)
    first = max(0, min(middle - space // 2, len(rows) - space))
    while 0 < first < middle and rows[first].line == rows[first - 1].line:
        first += 1  # never start inside a statement
    return first


def light_row(canvas: Canvas, row: Box, color: Color, opacity: float) -> None:
    band = row.inset(-6, 0)
    canvas.rect(band, color.faded(opacity))
    canvas.rect(band._replace(width=3), color)


def indent_of(text: str, font: Font) -> float:
    spaces = len(text) - len(text.lstrip())
    return spaces * font.size * SPACE_WIDTH


def _font(canvas: Canvas, lines: list[CodeLine], box: Box, face: Face) -> Font:
    """Return the largest font that shows all the code, with few lines wrapped."""
    for size in SIZES:
        font = Font(face, size)
        rows = sum(len(_wrapped(canvas, line.text, font, box.width)) for line in lines)
        most_rows = len(lines) if size >= LEAST_UNWRAPPED else len(lines) * 1.25
        if rows * font.line_height <= box.height and rows <= most_rows:
            break
    return font


def _wrapped(canvas: Canvas, text: str, font: Font, width: float) -> list[tuple[float, str]]:
    """Wrap a line of code, and return (indent, text) for each row."""
    indent = indent_of(text, font)
    if canvas.measure(text.strip(), font) <= width - indent:
        return [(indent, text.strip())]
    hang = font.size * 1.8
    rows = canvas.wrap(text.strip(), font, width - indent - hang)
    return [(indent + hang if index else indent, row) for index, row in enumerate(rows)]
