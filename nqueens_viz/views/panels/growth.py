"""How the plain puzzle grows with N: a table, plots of time and memory, and its levels."""

import math

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, SMALL, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import Curve, disc
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.notation import compact, scientific
from nqueens_viz.runs.run import Ending, why_cut_short
from nqueens_viz.runs.totals import Growth
from nqueens_viz.specs.names import Panel, Switch
from nqueens_viz.state import display, jobs
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas
from nqueens_viz.views.widgets.controls import CHIP_HEIGHT, Button, chips
from nqueens_viz.views.widgets.growth_columns import GrowthColumn, table_cells, table_columns
from nqueens_viz.views.widgets.panel import empty, panel, scroll_action, scroll_by_wheel, waiting
from nqueens_viz.views.widgets.plots import Labels, draw_axes

PARTS = (Switch.GROWTH_PLOT, Switch.GROWTH_MEMORY, Switch.GROWTH_LEVELS)
ROW = 21
LEAST_GAP = 9  # between columns


def copy_button(canvas: Canvas, state: State, sizes: range) -> Button:
    """Return the button that copies the table. It is disabled until the last row is counted."""
    rows, say = jobs.growth_rows(state, sizes), canvas.say
    copy = act(display.copy_table, *table_cells(canvas, rows))
    return Button(say("growth.copy"), copy if len(rows) == len(sizes) else None)


def part_shown(state: State) -> Switch | None:
    """Return the switch of the plot that is shown, or None for the table."""
    return next((name for name in PARTS if state.shows(name)), None)


def part_buttons(canvas: Canvas, state: State) -> list[Button]:
    return [
        Button(
            canvas.say(f"switch.{name or 'growth-table'}"),
            act(display.choose_switch, name, PARTS),
            part_shown(state) == name,
        )
        for name in (None, *PARTS)
    ]


def draw(canvas: Canvas, state: State, box: Box) -> None:
    say = canvas.say
    sizes = jobs.growth_sizes(state.view)
    rows = jobs.growth_rows(state, sizes)
    part = part_shown(state)
    options = part_buttons(canvas, state)
    if sizes[-1] < MAX_N:
        options.append(Button(say("growth.further"), act(display.toggle, Switch.GROWTH_FURTHER)))
    if part is None and not canvas.is_compact:
        options.append(copy_button(canvas, state, sizes))
    notes = [say("growth.counting", n=sizes[len(rows)])] if len(rows) < len(sizes) else []
    title = say(f"growth.title_{part or 'growth-table'}", n=state.puzzle.n)
    body = panel(canvas, state, box, Panel.GROWTH, title, notes, options)
    if part is None:
        _table(canvas, state, body, rows)
    elif part is Switch.GROWTH_LEVELS:
        _levels(canvas, state, body)
    else:
        plotted = [each for each in table_columns(canvas) if each.plot is part]
        _plot(canvas, state, body, rows, plotted)


def _narrowed(canvas: Canvas, width: float) -> list[GrowthColumn]:
    """Return the N column, and as many of the last columns as fit: those compare the searches."""
    n, *others = table_columns(canvas)
    while sum(_width(canvas, each, ["000k"], SMALL) + LEAST_GAP for each in others) > width - 60:
        del others[0]
    return [n, *others]


def _table(canvas: Canvas, state: State, box: Box, rows: list[Growth]) -> None:
    columns = _narrowed(canvas, box.width) if canvas.is_compact else table_columns(canvas)
    head, body = box.cut_top(2 * ROW - 2, 4)
    space = int(body.height / ROW)
    most = max(0, len(rows) - space)
    scroller = 30 if most else 0
    first = min(state.scroll.get(Panel.GROWTH, max(0, state.puzzle.n + 2 - space)), most)
    # Long numbers are rounded only as far as the width demands.
    for font, longest in ((BODY, 10**9), (SMALL, 10**9), (SMALL, 10**6), (SMALL, 10**4)):
        cells = [[_figure(canvas, each.value(row), longest) for row in rows] for each in columns]
        widths = [
            _width(canvas, each, texts, font) for each, texts in zip(columns, cells, strict=True)
        ]
        spare = (box.width - scroller - 8 - sum(widths)) / (len(widths) - 1)
        if spare >= LEAST_GAP:
            break
    pitch = body.height / max(min(space, len(jobs.growth_sizes(state.view))), 1)
    if not canvas.for_export:  # an exported figure spreads its rows to fill its height
        pitch = min(pitch, 42)
    for index, row in enumerate(rows[first : first + space]):
        if row.n == state.puzzle.n:
            area = Box(box.x - 4, body.y + index * pitch, box.width + 8 - scroller, pitch)
            canvas.rect(area, canvas.theme.wash, 4)
    x = box.x - spare + 4
    for column, texts, width in zip(columns, cells, widths, strict=True):
        x += spare
        for line, area in zip(column.heading.split("\n"), head.rows(2), strict=True):
            canvas.text(line, area._replace(x=x, width=width), SMALL_BOLD, column.color, RIGHT)
        for index, text in enumerate(texts[first : first + space]):
            canvas.text(text, Box(x, body.y + index * pitch, width, pitch), font, align=RIGHT)
        x += width
    if most:
        _scroller(canvas, body, first, most)


def _width(canvas: Canvas, column: GrowthColumn, texts: list[str], font: Font) -> float:
    headings = [canvas.measure(line, SMALL_BOLD) for line in column.heading.split("\n")]
    return max(headings + [canvas.measure(text, font) for text in texts])


def _scroller(canvas: Canvas, box: Box, first: int, most: int) -> None:
    scroll_by_wheel(canvas, box, Panel.GROWTH, first, most)
    top, _ = box.cut_top(CHIP_HEIGHT)
    bottom, _ = box.cut_bottom(CHIP_HEIGHT)
    for row, by, icon in ((top, -3, "up"), (bottom, 3, "down")):
        scroll = scroll_action(Panel.GROWTH, first + by, most)
        button = Button("", scroll, tip=canvas.say("tip.scroll"), icon=icon)
        chips(canvas, row.moved(6, 0), [button], at_right=True)


def _figure(canvas: Canvas, value: int | None, longest: int) -> str:
    if value is None:
        return "–"
    return compact(value, canvas.say) if longest <= value < 10**9 else scientific(value)


def _plot(
    canvas: Canvas, state: State, box: Box, rows: list[Growth], plotted: list[GrowthColumn]
) -> None:
    """Plot the columns against N, naming each line and labelling its value at the current N."""
    theme, n = canvas.theme, state.puzzle.n
    sizes = jobs.growth_sizes(state.view)
    if len(rows) < 2:
        waiting(canvas, state, box, jobs.Grow)
        return

    def last_value(column: GrowthColumn) -> int:
        return column.value(rows[-1]) or 0

    names = {each: each.name(canvas) for each in plotted}
    if canvas.is_compact:  # the names stand above the plot, in the order of their lines
        for column in sorted(plotted, key=last_value, reverse=True):
            box = canvas.paragraph(names.pop(column), box, SMALL_BOLD, column.color)
    widest = max((canvas.measure(name, BOLD) for name in names.values()), default=24)
    key, box = box.cut_right(widest, 6)
    most = max(each.value(row) or 1 for each in plotted for row in rows)
    axes = draw_axes(canvas, box, len(sizes) - 1, most, is_log=True)
    xs = {size: axes.x(index) for index, size in enumerate(sizes)}
    every = 2 if canvas.is_compact else 1
    for size in sizes:
        if (size - n) % every:
            continue
        font, color = (SMALL_BOLD, theme.ink) if size == n else (SMALL, theme.muted)
        canvas.label(str(size), (xs[size], axes.box.bottom + 14), font, color)
    canvas.text("N", Box(key.x + 10, axes.box.bottom + 14, 20, 0), SMALL_BOLD, theme.muted)
    if n in sizes:
        canvas.line((xs[n], axes.box.y), (xs[n], axes.box.bottom), theme.faint, 2)
    ordered = sorted(plotted, key=last_value)
    lowest = axes.box.bottom - 8  # the lowest position for the next name
    for column in ordered:
        values = [(row.n, column.value(row)) for row in rows]
        points = tuple((xs[size], axes.y(value)) for size, value in values if value is not None)
        canvas.add(Curve(points, column.color, 3, axes.box.right + 2))
        _, end = points[-1]
        y = min(end, lowest)
        canvas.text(names.get(column, ""), key._replace(y=y, height=0), BOLD, column.color)
        lowest = y - 20
    labels = Labels(canvas, axes.box, [])
    marked = next((row for row in rows if row.n == n), rows[-1] if canvas.for_export else None)
    for column in ordered:
        if marked and (value := column.value(marked)):
            at = xs[marked.n], axes.y(value)
            canvas.add(disc(at, 6, column.color))
            labels.add(scientific(value), at, column.color)


def _levels(canvas: Canvas, state: State, box: Box) -> None:
    levels, theme = state.run.tree.levels, canvas.theme
    if state.run.ending is Ending.UNKNOWN:
        waiting(canvas, state, box)
        return
    if state.run.ending is Ending.CUT_SHORT:
        empty(canvas, box, canvas.say(why_cut_short(state.run)))
        return
    columns = math.ceil(len(levels) / max(1, int(box.height / 18)))
    per_column = math.ceil(len(levels) / columns)
    if not canvas.for_export:
        box = box._replace(height=min(box.height, per_column * 56))
    areas = [row for column in box.columns(columns, 14) for row in column.rows(per_column)]
    width = canvas.measure(f"{max(levels):,}", SMALL) + 1
    names = [
        canvas.say("growth.level", level=level) if columns == 1 else str(level)
        for level in range(len(levels))
    ]
    name_width = max(canvas.measure(names[-1], SMALL_BOLD) + 1, 18)
    for level, nodes, area in zip(names, levels, areas, strict=False):
        name, area = area.cut_left(name_width, 14 if columns == 1 else 6)
        number, area = area.cut_left(width, 6)
        canvas.text(level, name, SMALL_BOLD, theme.muted, RIGHT)
        canvas.text(f"{nodes:,}", number, SMALL, align=RIGHT)
        if nodes and area.width > 10:
            length = max(1, area.width * nodes / max(levels))
            canvas.rect(area.inset(0, 3)._replace(width=length), theme.fills[1])
