"""What all worksheets share: the page layout, and the rules and puzzle printed above the task."""

from collections.abc import Callable, Sequence
from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import Font
from nqueens_viz.files.expansions import Name, with_bounds
from nqueens_viz.language.catalogue import Message, Words, message
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.run import Snapshot, best_sum
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.grid import MARGIN, draw_grid, largest_cost
from nqueens_viz.views.widgets.levels import short_name, shows_book_numbers

A4 = Box(0, 0, 794, 1123)
PAPER = A4.inset(48, 50)  # it fits US Letter too, when shrunk to fit
PROSE, TABLE, TABLE_BOLD = Font("regular", 14), Font("regular", 13), Font("bold", 13)
PADDING = 5  # at each side of a cell
HANDWRITTEN_LINE = 24
BOARD_GAP = 18


class Pages:
    """A worksheet's pages. They are filled in strips from the top, and a new one starts if full."""

    def __init__(
        self, state: State, is_key: bool, is_homework: bool, new_canvas: Callable[[], Canvas]
    ) -> None:
        self.state, self.is_key, self.is_homework = state, is_key, is_homework
        self._new_canvas = new_canvas
        self.canvases = [new_canvas()]
        self.space = PAPER

    @property
    def canvas(self) -> Canvas:
        return self.canvases[-1]

    def need(self, height: float) -> bool:
        """Start a new page if less than `height` is left, and return whether one was started."""
        if height <= self.space.height:
            return False
        self.canvases.append(self._new_canvas())
        self.space = PAPER
        return True

    def take(self, height: float, gap: float = 0) -> Box:
        self.need(height)
        strip, self.space = self.space.cut_top(height, gap)
        return strip

    def write(self, text: str, font: Font = PROSE, gap: float = 6) -> None:
        lines = self.canvas.wrap(text, font, PAPER.width)
        for line in lines:
            strip = self.take(font.line_height)
            self.canvas.text(line, strip, font)
        self.take(0, gap if lines else 0)

    def width_for(self, *texts: str) -> float:
        """Return the width of a column that holds each of the texts on one line."""
        return max(self.canvas.measure(text, TABLE_BOLD) for text in texts) + 2 * PADDING + 2

    def lines(self, text: str, width: float, font: Font = TABLE) -> list[str]:
        """Wrap a cell's text. A node that is too wide breaks after a comma, not in a number."""
        width -= 2 * PADDING
        if any(self.canvas.measure(word, font) > width for word in text.split()):
            text = text.replace(",", ", ")
        return self.canvas.wrap(text, font, width)

    def table(
        self,
        titles: Sequence[str],
        widths: Sequence[float],
        rows: Sequence[Sequence[str]],
        given: int,
    ) -> None:
        """Draw a table. Except on the key, rows after the first `given` show only one cell."""
        heading = [self.lines(*cell, TABLE_BOLD) for cell in zip(titles, widths, strict=True)]
        wrapped = [[self.lines(*cell) for cell in zip(row, widths, strict=True)] for row in rows]
        # Blank rows have equal heights, or they would reveal where the long answers go.
        blank = max(len(cell) for row in wrapped for cell in row) * HANDWRITTEN_LINE + 3
        for index, row in enumerate(wrapped):
            is_blank = not self.is_key and index >= given
            height = blank if is_blank else _height(row)
            # The heading is never left at the foot of a page with only one row.
            is_turned = self.need(height if index else _height(heading) + height + blank)
            if is_turned or index == 0:
                self._row(heading, widths, _height(heading), TABLE_BOLD, is_shaded=True)
            first, *others = row
            cells = [first, *([] for _ in others)] if is_blank else row
            self._row(cells, widths, height, TABLE, is_shaded=index < given)

    def _row(
        self,
        cells: list[list[str]],
        widths: Sequence[float],
        height: float,
        font: Font,
        is_shaded: bool,
    ) -> None:
        box = self.take(height)
        canvas, theme = self.canvas, self.canvas.theme
        canvas.rect(box.inset(-0.4), theme.wash if is_shaded else None, 0, theme.border, 0.8)
        for lines, width in zip(cells, widths, strict=True):
            cell, box = box.cut_left(width)
            if cell.x > PAPER.x:
                canvas.line((cell.x, cell.y), (cell.x, cell.bottom), theme.border, 0.8)
            for index, line in enumerate(lines):
                area = cell.inset(PADDING, 1.5).cut_top(font.line_height)[0]
                canvas.text(line, area.moved(0, index * font.line_height), font)


def _height(row: list[list[str]]) -> float:
    return max(map(len, row)) * TABLE.line_height + 3


WIDEST_BESIDE_TEXT = 400
RULE_INDENT = 20
TASK = Font("bold", 14)
LONGEST_WHOLE_QUEUE = 60


def node_name(pages: Pages) -> Name:
    return partial(short_name, pages.canvas, pages.state)


def live_name(pages: Pages) -> Name:
    return with_bounds(pages.state.puzzle, node_name(pages))


def live_nodes(pages: Pages, step: int, most: int | None = None) -> str:
    return " ".join(map(live_name(pages), pages.state.run.frontier(step)[:most])) or "-"


def how_to_write(state: State, say: Words) -> str:
    return say("sheet.book_numbers" if shows_book_numbers(state) else "sheet.columns")


def brief(
    pages: Pages, task: str, writing: list[list[str]], snapshots: Sequence[Snapshot], worked: int
) -> None:
    """Write the task, the rules and the puzzle, and where the search stands if it has begun.

    The first snapshot is the step given to the student. An answer key repeats the task, for whoever
    marks with it.
    """
    state, say = pages.state, pages.canvas.say
    join = say("sheet.space").join
    rules = [join(filter(None, each)) for each in [*_rules(state, say), *writing] if any(each)]
    numbered = [(f"{number}.", rule) for number, rule in enumerate(rules, start=1)]
    if worked:
        task = join([task, say("sheet.worked")])
    _beside_puzzle(pages, [("", task), *numbered])
    if snapshots[0].step:
        pages.write(join(_standing(pages, snapshots)), gap=10)


def _rules(state: State, say: Words) -> list[list[str]]:
    """Return the sentences of four rules: the search, a node's children, the board, the bound."""
    puzzle = state.puzzle
    columns = " ".join(map(Notation(state.settings.notation, puzzle.n).column, puzzle.column_order))
    has_queue = state.run.algorithm.has_queue
    rules: list[dict[str | Message, object]] = [
        {
            state.algorithm.word("sheet"): True,
            "sheet.generate": puzzle.goal_test == "generate" and has_queue,
            "sheet.expand": puzzle.goal_test == "expand" and has_queue,
        },
        {
            "sheet.order_left": puzzle.order == "left",
            message("sheet.order_other", columns=columns): puzzle.order != "left",
            "sheet.permutation": puzzle.tree == "permutation",
            "sheet.constraint": puzzle.prune == "constraint",
            "sheet.none": puzzle.prune == "none",
            "sheet.forward": puzzle.prune == "forward",
        },
        {"sheet.blocked": puzzle.blocked, "sheet.pins": puzzle.pins},
        {
            "sheet.most" if puzzle.maximize else "sheet.least": puzzle.costs,
            "sheet.bound_blocked": puzzle.costs and puzzle.closed and puzzle.prune != "forward",
            "sheet.bound_forward": puzzle.costs and puzzle.prune == "forward",
        },
    ]
    return [[say(key) for key, does in rule.items() if does] for rule in rules]


def _beside_puzzle(pages: Pages, items: list[tuple[str, str]]) -> None:
    """Draw the puzzle with the items beside it, or after them if it is too wide.

    An item is a number, which may be empty, and a text. Items below the board use the full width.
    """
    canvas, puzzle = pages.canvas, pages.state.puzzle
    widest = str(largest_cost(puzzle)) if puzzle.costs else ""
    square = max(canvas.measure(widest, TABLE) + 8, 22 if widest else 17, 150 / max(puzzle.n, 4))
    side = min(square * puzzle.n + MARGIN, PAPER.width)
    if side > WIDEST_BESIDE_TEXT:
        for item in items:
            _item(pages, *item, PAPER.width)
        box = pages.take(side, 12).cut_left(side)[0]
        _draw_puzzle(pages.canvas, box, puzzle)
        return
    pages.need(side)
    margin, _ = pages.space.cut_right(side)
    box = margin._replace(height=side)
    _draw_puzzle(pages.canvas, box, puzzle)
    for item in items:
        is_beside = pages.space.y < box.bottom + 4
        _item(pages, *item, PAPER.width - (side + 16 if is_beside else 0))
    pages.take(max(box.bottom - pages.space.y, 0), 10)


def _item(pages: Pages, number: str, text: str, width: float) -> None:
    indent, font = (RULE_INDENT, PROSE) if number else (0, TASK)
    height = pages.canvas.height_of(text, font, width - indent)
    box = pages.take(height, 4)._replace(width=width)
    margin, rest = box.cut_left(indent)
    pages.canvas.text(number, margin.cut_top(font.line_height)[0], font)
    pages.canvas.paragraph(text, rest, font)


def _draw_puzzle(canvas: Canvas, box: Box, puzzle: Puzzle) -> None:
    grid = draw_grid(canvas, box, puzzle)
    if not puzzle.costs:
        return
    font = Font("regular", 15) if grid.side >= 30 and largest_cost(puzzle) < 100 else TABLE
    for row, column in grid.squares():
        if (row, column) not in puzzle.blocked:
            text = str(puzzle.costs[row - 1][column - 1])
            centre = grid.centre((row, column))
            if (row, column) in puzzle.pins:  # or the pin's mark would cross out the number
                area = Box.around(centre, canvas.measure(text, font) + 4, font.size)
                canvas.rect(area, canvas.theme.card)
            canvas.label(text, centre, font)


def _standing(pages: Pages, snapshots: Sequence[Snapshot]) -> list[str]:
    """Return the sentences that a student needs to continue from the middle of a run."""
    state, say = pages.state, pages.canvas.say
    start = snapshots[0]
    name = node_name(pages)
    told = [say("sheet.start", step=start.step)]
    if start.expanding is not None:
        told.append(say("sheet.expanding", node=name(start.expanding)))
        if start.queens and start.queens[:-1] == start.expanding:
            told.append(say("sheet.last_child", node=name(start.queens)))
    if (best := best_sum(state.run, start)) is not None:
        told.append(say("sheet.best", best=best))
    if not state.run.algorithm.has_queue:
        return told
    # Show one more node than is taken, since best-first must see that the next is no better.
    taken = sum(each.kind is Kind.EXPAND for each in snapshots[1:])
    shown = max(taken + 1, LONGEST_WHOLE_QUEUE)
    nodes = live_nodes(pages, start.step, shown)
    if start.frontier > shown:
        return [*told, say("sheet.queue_head", count=start.frontier, nodes=nodes)]
    if not start.frontier:
        return [*told, say(state.algorithm.word("empty"))]
    return [*told, say("sheet.queue", count=start.frontier, nodes=nodes)]
