"""How a node is drawn. Each status has its own shape, so none depends on colour."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color, disc
from nqueens_viz.lessons.names import Switch
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.book_numbers import book_number, unpruned_size
from nqueens_viz.search.events import Queens
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.grid import small_board

LARGEST_NUMBERED = 6
LEGEND_ROW, NUMBER_ROW = 22, 16
LABELLED_SIZE = 21  # a smaller node has no room for type


def shows_book_numbers(state: State) -> bool:
    return state.shows(Switch.BOOK_NUMBERS) and state.puzzle.n <= LARGEST_NUMBERED


class Marks(NamedTuple):
    """The sizes of one tree's marks."""

    node: float
    cross: float
    numbered: bool = False
    boards: bool = False
    label_width: float = 0

    @staticmethod
    def of(canvas: Canvas, state: State, size: float) -> "Marks":
        boards = state.shows(Switch.SMALL_BOARDS)
        numbered = shows_book_numbers(state) and size >= LABELLED_SIZE
        widest = canvas.measure("0" * len(str(unpruned_size(state.puzzle))), SMALL_BOLD) * numbered
        node = size * max(2, state.puzzle.n * 0.36) if boards else size
        return Marks(node, size * 0.46, numbered, boards, widest)

    @property
    def node_width(self) -> float:
        return max(self.node, self.label_width + 7) + (9 if self.boards else 3)

    @property
    def reject_width(self) -> float:
        return max(self.cross + 1.5, self.label_width + 4 * self.numbered)

    @property
    def least_pitch(self) -> float:
        """Between rows. A cross is small, so its number needs less than a node's would."""
        return self.height + 2 - 7 * (self.numbered and not self.boards)

    @property
    def height(self) -> float:
        """With a book number beneath a cross or a board."""
        return self.node + (NUMBER_ROW + 4 * self.boards) * self.numbered

    def extent(self, status: Status, at: Point) -> Box:
        """The room that a node takes, with its number if that stands beneath it."""
        if status is Status.REJECTED:
            box = Box.around(at, self.reject_width, self.cross if self.numbered else self.node)
        else:
            box = Box.around(at, self.node_width, self.node)
        is_beneath = self.numbered and (self.boards or status in (Status.REJECTED, Status.SOLUTION))
        return box._replace(height=box.height + (self.height - self.node) * is_beneath)


def draw_mark(canvas: Canvas, status: Status, box: Box, accent: Color) -> Color | None:
    """Returns the colour for a label inside it, if it can hold one."""
    theme, radius = canvas.theme, box.height / 2
    if status is Status.EXPANDING:
        canvas.rect(box, theme.ink, radius)
    elif status is Status.LIVE:
        canvas.rect(box, theme.card, radius, accent, max(1.5, radius * 0.2))
        return theme.ink
    elif status is Status.DEAD:
        canvas.rect(box.inset(radius * 0.08), theme.spent, radius * 0.25)
    elif status is Status.SOLUTION:
        canvas.icon("star", box.centre, box.height * 1.2, theme.good)
        return None
    elif status is Status.REJECTED:
        canvas.icon("cross", box.centre, box.height, theme.bad)
        return None
    else:
        canvas.add(disc(box.centre, max(2, radius * 0.34), theme.faint))
        return None
    return theme.card


def draw_node(
    canvas: Canvas, state: State, marks: Marks, queens: Queens, status: Status, at: Point
) -> None:
    theme, accent = canvas.theme, canvas.fill
    number = str(book_number(state.puzzle, queens)) if marks.numbered else ""
    is_full_size = status not in (Status.REJECTED, Status.UNREACHED)
    if marks.boards and is_full_size:
        box = Box.around(at, marks.node)
        outlines = {Status.EXPANDING: theme.ink, Status.LIVE: accent, Status.SOLUTION: theme.good}
        small_board(canvas, box, state.puzzle, queens, outlines.get(status, theme.spent))
        draw_mark(canvas, status, Box.around((box.right - 2, box.y), 11), accent)
    else:
        width = max(marks.node, marks.label_width + 7) if is_full_size else marks.node
        box = (
            Box.around(at, marks.cross)
            if status is Status.REJECTED
            else Box.around(at, width, marks.node)
        )
        if (color := draw_mark(canvas, status, box, accent)) and marks.node >= LABELLED_SIZE:
            canvas.label(
                number or (canvas.notation.column(queens[-1]) if queens else ""),
                at,
                SMALL_BOLD,
                color,
            )
            return
    if number and status is not Status.UNREACHED:
        canvas.label(
            number, (at[0], box.bottom + NUMBER_ROW / 2 + 2 * is_full_size), SMALL, theme.muted
        )


def legend_rows(canvas: Canvas, state: State, width: float) -> list[list[Status]]:
    hidden = {
        Status.REJECTED: not state.shows(Switch.REJECTED),
        Status.UNREACHED: not shows_unreached(state),
    }
    rows: list[list[Status]] = [[]]
    for status in Status:
        if not hidden.get(status):
            if sum(_entry_width(canvas, each) for each in [*rows[-1], status]) > width + 10:
                rows.append([])
            rows[-1].append(status)
    return rows


def shows_unreached(state: State) -> bool:
    return state.shows(Switch.UNREACHED) and not state.hides_answers


def _entry_width(canvas: Canvas, status: Status) -> float:
    return 18 + canvas.measure(canvas.say(f"status.{status.name.lower()}"), SMALL) + 11


def legend(canvas: Canvas, state: State, box: Box) -> Box:
    """Cut from the bottom of the box. Returns the room above."""
    rows = legend_rows(canvas, state, box.width)
    block, rest = box.cut_bottom(LEGEND_ROW * len(rows) - 4)
    for row, area in zip(rows, block.moved(0, 2).rows(len(rows)), strict=True):
        x = area.centre[0] - (sum(_entry_width(canvas, each) for each in row) - 11) / 2
        for status in row:
            draw_mark(canvas, status, Box.around((x + 7, area.centre[1]), 13), canvas.fill)
            canvas.text(
                canvas.say(f"status.{status.name.lower()}"),
                area._replace(x=x + 18),
                SMALL,
                canvas.theme.muted,
            )
            x += _entry_width(canvas, status)
    return rest
