"""Three ways to test a square: the structure of each, and the cells that this test reads."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, HEADING, LEAD, SMALL, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.runs.totals import LARGEST_WITH_READS
from nqueens_viz.search.events import Queens, Reason
from nqueens_viz.search.square_tests import SQUARE_TESTS, Cell, SquareVerdict, raised_flags
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import display, jobs
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.grid import Grid
from nqueens_viz.views.widgets.panel import has_toolbars, panel

LINE = 20
LARGEST_CELL = 84
LEAST_FOR_TYPE = 17  # in a smaller cell, a dot stands for what it holds
SPACIOUS = 420  # from this width, the panel is the main one and its type is larger


class SquareEntry(NamedTuple):
    """One entry of an array, as it is drawn."""

    cell: Cell
    index_text: str
    content: str


def draw(canvas: Canvas, state: State, box: Box) -> None:
    say, now, chosen = canvas.say, state.snapshot, state.view.square_test
    options = [
        Button(
            say(f"square.{name}"),
            act(display.set_square_test, name),
            name == chosen,
            say(f"square.{name}_how"),
        )
        for name in SQUARE_TESTS
    ]
    title = say("panel.square") if has_toolbars(canvas, state) else say(f"square.{chosen}_title")
    body = panel(canvas, state, box, Panel.SQUARE, title, options=options)
    queens = now.queens[:-1] if now.is_test else now.board
    verdict, outcome = SquareVerdict(True, []), say("square.no_test")
    if state.puzzle.prune != "constraint":
        outcome = say("square.other_pruning")
    elif now.event and now.event.reason is Reason.BLOCKED:
        outcome = say("square.blocked")
    elif now.is_test:
        verdict = SQUARE_TESTS[chosen](state.puzzle.n, queens, now.queens[-1])
        outcome = say(
            "square.safe" if verdict.safe else "square.attacked", count=len(verdict.reads)
        )
    totals = (
        _totals(canvas, state) if state.slide_options.legend and not state.has_open_question else ""
    )
    is_spacious = body.width >= SPACIOUS and body.height > 300
    bold, plain = (HEADING, LEAD) if is_spacious else (SMALL_BOLD, SMALL)
    height = canvas.height_of(outcome, bold, body.width)
    height += canvas.height_of(totals, plain, body.width)
    footer, body = body.cut_bottom(height, 4)
    footer = canvas.paragraph(outcome, footer, bold)
    canvas.paragraph(totals, footer, plain, canvas.theme.muted)
    structures = {"grid": _grid, "columns": _columns, "flags": _flags}
    structures[chosen](canvas, state, body, queens, verdict)


def _totals(canvas: Canvas, state: State) -> str:
    if state.puzzle != state.puzzle.legal():
        return ""
    if state.puzzle.n > LARGEST_WITH_READS:
        return canvas.say("square.too_large", most=LARGEST_WITH_READS)
    totals = jobs.CountReads(state.puzzle).result(state)
    return canvas.say("square.totals", **totals) if totals else canvas.say("panel.counting")


def _cell(canvas: Canvas, box: Box, cell: Cell, text: str, verdict: SquareVerdict) -> None:
    """Draw a cell, outlined if the test read it, and also filled if it revealed the attacker."""
    theme, is_read = canvas.theme, cell in verdict.reads
    is_hit = is_read and not verdict.safe and cell == verdict.reads[-1]
    if is_read:
        color = theme.bad if is_hit else canvas.fill
        canvas.rect(box, color if is_hit else color.faded(0.18), 0, color, 2)
    is_set = text not in ("", "0")
    ink = theme.ink if is_set else theme.muted
    if is_hit:
        ink = theme.card
    if box.height >= LEAST_FOR_TYPE and canvas.measure(text, SMALL_BOLD) <= box.width:
        size = max(SMALL.size, round(min(box.width, box.height) * 0.42))
        canvas.text(text, box, Font("bold" if is_set else "regular", size), ink, CENTRE)
    elif is_set:
        canvas.add(disc(box.centre, max(1.5, min(box.width, box.height) * 0.28), ink))


def _rule(canvas: Canvas, box: Box, rows: int, columns: int) -> None:
    for row in range(rows + 1):
        y = box.y + box.height * row / rows
        canvas.line((box.x, y), (box.right, y), canvas.theme.faint)
    for column in range(columns + 1):
        x = box.x + box.width * column / columns
        canvas.line((x, box.y), (x, box.bottom), canvas.theme.faint)


def _grid(canvas: Canvas, state: State, box: Box, queens: Queens, verdict: SquareVerdict) -> None:
    size = min(box.height - 2, box.width * 0.55, state.puzzle.n * LARGEST_CELL)
    grid = Grid(Box(box.x, box.centre[1] - size / 2, size, size), state.puzzle.n)
    if state.slide:
        grid = Grid(Box.around(box.centre, min(box.height - 8, box.width)), state.puzzle.n)
    _rule(canvas, grid.box, grid.n, grid.n)
    taken = set(enumerate(queens, start=1))
    squares = grid.squares()
    if grid.side < LEAST_FOR_TYPE:  # the rest would be blank
        squares = [each for each in squares if each in taken or each in verdict.reads]
        squares.sort(key=str)
    for square in squares:
        _cell(canvas, grid.cell(square), square, "1" if square in taken else "0", verdict)
    if state.snapshot.is_test:
        tested = grid.centre((len(queens) + 1, state.snapshot.queens[-1]))
        canvas.add(disc(tested, grid.side * 0.46, None, canvas.theme.ink, 2))
    _explain(canvas, state, box.cut_left(size, 14)[1], "grid")


def _explain(canvas: Canvas, state: State, box: Box, name: str) -> None:
    if state.slide:  # the slide's caption explains it
        return
    text = canvas.say(f"square.{name}_how")
    for font in (BODY, SMALL):
        height = canvas.height_of(text, font, box.width)
        if height <= box.height:
            canvas.paragraph(
                text, Box.around(box.centre, box.width, height), font, canvas.theme.muted
            )
            return


def _array(canvas: Canvas, box: Box, cells: Sequence[SquareEntry], verdict: SquareVerdict) -> None:
    """Draw an array as a strip of cells, with the indices beneath if there is space."""
    side = min(box.width / len(cells), LARGEST_CELL, max(box.height - LINE - 2, 44))
    has_indices = box.height >= 40 and side >= 23
    beneath = LINE if has_indices else 0
    height = min(max(side, 20), box.height - beneath - 2)
    strip = Box(box.x, box.y, side * len(cells), height)
    _rule(canvas, strip, 1, len(cells))
    for (cell, index, text), area in zip(cells, strip.columns(len(cells)), strict=True):
        _cell(canvas, area, cell, text, verdict)
        if has_indices:
            canvas.label(index, (area.centre[0], area.bottom + LINE / 2), SMALL, canvas.theme.muted)


def _strip_height(box: Box, cells: int) -> float:
    return min(max(box.width / cells, 44), LARGEST_CELL) + LINE + 4


def _columns(
    canvas: Canvas, state: State, box: Box, queens: Queens, verdict: SquareVerdict
) -> None:
    notation = canvas.notation
    cells = []
    for row in range(1, state.puzzle.n + 1):
        content = notation.column(queens[row - 1]) if row <= len(queens) else ""
        cells.append(SquareEntry(("x", row), notation.row(row), content))
    rows = 1 if (box.width - 18) / len(cells) >= 26 else 2
    height = min(_strip_height(box, len(cells)) * rows, box.height - 6)
    strip, rest = box.inset(0, 3).cut_top(height)
    if state.slide:
        strip = Box.around(box.centre, min(box.width, 18 + len(cells) * LARGEST_CELL), strip.height)
    name, strip = strip.cut_left(18)
    canvas.text("x", name.cut_top(strip.height / rows - LINE)[0], HEADING)
    length = math.ceil(len(cells) / rows)
    for index, area in enumerate(strip.rows(rows, 4)):
        first = index * length
        part = cells[first : first + length]
        _array(canvas, area._replace(width=area.width * len(part) / length), part, verdict)
    _explain(canvas, state, rest, "columns")


def _flags(canvas: Canvas, state: State, box: Box, queens: Queens, verdict: SquareVerdict) -> None:
    """Draw the three flag arrays, indexed as in the code, which counts from 1 in any notation."""
    n, flags = state.puzzle.n, raised_flags(queens)
    offsets = {"difference": n}  # an index cannot be negative
    indices = {"column": range(1, n + 1), "sum": range(2, 2 * n + 1), "difference": range(1 - n, n)}
    block, rest = box.cut_top(min(box.height, 3 * _strip_height(box, 2 * n + 1)))
    if state.slide:
        block = Box.around(box.centre, block.width, block.height)
    label_width = max(canvas.measure(canvas.say(f"flags.{array}"), SMALL) for array in indices)
    for array, row in zip(indices, block.rows(3, 2), strict=True):
        name, row = row.cut_left(label_width, 8)
        name, _ = name.cut_top(max(name.height - LINE - 4, 20))
        canvas.text(canvas.say(f"flags.{array}"), name, SMALL)
        offset = offsets.get(array, 0)
        cells = [
            SquareEntry((array, at), str(at + offset), "1" if at in flags[array] else "0")
            for at in indices[array]
        ]
        _array(canvas, row, cells, verdict)
    _explain(canvas, state, rest, "flags")
