"""A worksheet: blank boards and a trace table to fill in, then the answer key on its own pages."""

import math
from dataclasses import replace
from itertools import islice

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, HEADING, SMALL, Font, Measure
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.files.step_log import event_name, log_row
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import walk
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import CENTRE, RIGHT, Canvas
from nqueens_viz.views.kit.grid import small_board
from nqueens_viz.views.kit.names import frontier_cell, short_name

A4 = Box(0, 0, 794, 1123)
PAPER = A4.inset(48, 50)  # it fits US Letter too, when shrunk to fit
TABLE, TABLE_BOLD = Font("regular", 13), Font("bold", 13)
BLANK_ROW, KEY_ROW = 27, 21
MOST_BOARDS = 60


class _Pages:
    """Hands out strips down the page, and turns it when it is full."""

    def __init__(self, state: State, measure: Measure) -> None:
        self.state, self.measure = state, measure
        self.canvases: list[Canvas] = []
        self.room = PAPER

    @property
    def canvas(self) -> Canvas:
        return self.canvases[-1]

    def turn(self) -> None:
        self.canvases.append(Canvas(self.state, self.measure, for_export=True))
        self.room = PAPER
        self.canvas.text(
            str(len(self.canvases)), Box(0, PAPER.bottom + 8, A4.width, 20), TABLE, align=CENTRE
        )

    def take(self, height: float, gap: float = 0) -> Box:
        if height > self.room.height:
            self.turn()
        strip, self.room = self.room.cut_top(height, gap)
        return strip

    def write(self, text: str, font: Font = SMALL, gap: float = 6) -> None:
        strip = self.take(self.canvas.height_of(text, font, PAPER.width), gap)
        self.canvas.paragraph(text, strip, font)


def worksheet(state: State, steps: range, measure: Measure, caption: str = "") -> list[Picture]:
    """The first step is given, and the rest are to be filled in."""
    state = replace(state, settings=replace(state.settings, theme="print"))
    snapshots = list(islice(walk(state.run, steps[0]), len(steps)))
    pages = _Pages(state, measure)
    for is_key in (False, True):
        pages.turn()
        _heading(pages, steps, is_key)
        pages.write(caption)
        _boards(pages, snapshots, is_key)
        _table(pages, snapshots, is_key)
    return [canvas.picture(A4.width, A4.height) for canvas in pages.canvases]


def _heading(pages: _Pages, steps: range, is_key: bool) -> None:
    say, state, puzzle = pages.canvas.say, pages.state, pages.state.puzzle
    title = say(
        "sheet.key" if is_key else "sheet.title",
        n=puzzle.n,
        name=say(f"{state.search.algorithm}.title"),
    )
    pages.write(title, HEADING)
    if is_key:
        return
    pages.canvas.text(say("sheet.name"), pages.take(34, 4), SMALL, align=RIGHT)
    has_queue = state.run.algorithm.frontier is not Frontier.PATH
    kinds = [kind for kind in Kind if kind is not Kind.EXPAND or has_queue]
    events = say("sheet.comma").join(
        event_name(state.search.algorithm, kind, say) for kind in kinds
    )
    rules = [
        say("sheet.task", first=steps[0] + 1, last=steps[-1], events=events),
        say(f"{state.search.algorithm}.sheet"),
    ]
    if puzzle.blocked:
        rules.append(say("sheet.blocked"))
    if puzzle.pins:
        rules.append(say("sheet.pins"))
    if puzzle.tree == "permutation":
        rules.append(say("sheet.permutation"))
    if puzzle.goal_test == "generate" and has_queue:
        rules.append(say("sheet.generate"))
    if puzzle.prune != "constraint":
        rules.append(say(f"sheet.{puzzle.prune}"))
    if puzzle.costs:
        rules.append(say("sheet.most" if puzzle.maximize else "sheet.least"))
    pages.write(say("sheet.space").join(rules), gap=12)
    if puzzle.costs:
        width = min(
            pages.measure(str(max(map(max, puzzle.costs))), TABLE) + 20, PAPER.width / puzzle.n
        )
        font = TABLE._replace(size=11) if puzzle.n > 14 else TABLE  # five digits must fit
        for costs in puzzle.costs:
            _row(pages, pages.take(KEY_ROW), [*map(str, costs)], [width] * puzzle.n, font)
        pages.take(10)


def _boards(pages: _Pages, snapshots: list[Snapshot], is_key: bool) -> None:
    """The board at the start, then one for each queen placed."""
    state, say = pages.state, pages.canvas.say
    placed = [each for each in snapshots[1:] if each.kind is Kind.PLACE][:MOST_BOARDS]
    pages.write(say("sheet.boards", count=len(placed)), BOLD)
    across = 6 if state.puzzle.n <= 6 else 5 if state.puzzle.n <= 10 else 4
    side = (PAPER.width - 18 * (across - 1)) / across
    boards = [snapshots[0], *placed]
    for row in range(math.ceil(len(boards) / across)):
        strip = pages.take(side + 26, 6)
        for now, area in zip(boards[row * across :], strip.columns(across, 18), strict=False):
            is_given = is_key or now is snapshots[0]
            board, label = area.cut_top(side, 4)
            queens = now.board if is_given else ()
            small_board(pages.canvas, board, state.puzzle, queens, pages.canvas.theme.spent)
            text = say("transport.step", at=now.step if is_given else "_____")
            pages.canvas.text(text, label, TABLE, align=CENTRE)


def _table(pages: _Pages, snapshots: list[Snapshot], is_key: bool) -> None:
    state, say, height = pages.state, pages.canvas.say, KEY_ROW if is_key else BLANK_ROW
    step = max(44, pages.measure(f"{snapshots[-1].step:,}", TABLE) + 12)
    node = max(
        80,
        pages.measure(short_name(pages.canvas, state, tuple(range(1, state.puzzle.n + 1))), TABLE)
        + 14,
    )
    widths = [step, 100, node, 118, PAPER.width - step - node - 218]
    titles = [
        *(say(f"log.{name}") for name in ("step", "event", "node", "why")),
        say(f"{state.search.algorithm}.after"),
    ]
    pages.take(8)
    for index, now in enumerate(snapshots):
        if not index or pages.room.height < height:
            if pages.room.height < 3 * height:
                pages.turn()
            _row(pages, pages.take(height), titles, widths, TABLE_BOLD)
        cells = [f"{now.step:,}", "", "", "", ""]
        if is_key or not index:
            written = log_row(state.run, now, pages.canvas.notation, say)._replace(
                node=short_name(pages.canvas, state, now.queens)
            )
            cells = [*written, frontier_cell(pages.canvas, state, now, widths[-1] - 10, TABLE)]
        _row(pages, pages.take(height), cells, widths, TABLE)


def _row(pages: _Pages, box: Box, cells: list[str], widths: list[float], font: Font) -> None:
    canvas = pages.canvas
    for text, width in zip(cells, widths, strict=True):
        cell, box = box.cut_left(width)
        canvas.rect(
            cell.inset(-0.4),
            canvas.theme.wash if font is TABLE_BOLD else None,
            0,
            canvas.theme.border,
            0.8,
        )
        canvas.text(text, cell.inset(5, 0), font)
