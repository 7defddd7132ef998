"""The worksheet that asks only for the placed nodes, in numbered cells down the page."""

from math import ceil

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL_BOLD, Font
from nqueens_viz.features.export.print.sheets import briefing
from nqueens_viz.features.export.print.sheets.pages import BOARD_GAP, PADDING, PAPER, TABLE, Pages
from nqueens_viz.features.export.sheets import Sheet, worked_rows
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind
from nqueens_viz.views.widgets.canvas import RIGHT
from nqueens_viz.views.widgets.grid import small_board

TALLEST_CELL, LOWEST_CELL = 34, 16
FONTS = (TABLE, Font("regular", 11))
BY_HAND = 1.6  # how much wider a handwritten node is than a printed one
FEWEST_COLUMNS = 3
BOARDS_ACROSS = {6: 5, 10: 4, MAX_N: 3}  # boards in a row, for N up to each key


def draw(pages: Pages, snapshots: list[Snapshot]) -> None:
    say, name = pages.canvas.say, briefing.node_name(pages)
    nodes = [name(now.queens) for now in snapshots[1:] if now.kind is Kind.PLACE]
    if not nodes:
        raise BadInput("bad.no_placement")
    worked = worked_rows(Sheet.NODES, len(nodes))
    writing = [briefing.how_to_write(pages.state, say), say("sheet.nodes_only")]
    briefing.brief(pages, say("sheet.nodes", count=len(nodes)), [writing], snapshots, worked)
    columns, font = _fitting(pages, len(nodes))
    done = 0
    while done < len(nodes):  # only a long range of a large board needs a second page
        pages.need(LOWEST_CELL)
        rows = min(ceil((len(nodes) - done) / columns), int(pages.room.height // LOWEST_CELL))
        area = pages.take(min(rows * TALLEST_CELL, pages.room.height))
        cells = [cell for column in area.columns(columns) for cell in column.rows(rows)]
        for cell, node in zip(cells, nodes[done:], strict=False):
            done += 1
            text = node if pages.is_key or done <= worked else ""
            _cell(pages, cell, done, text, font, done <= worked)
    if not pages.is_key:
        _spare_boards(pages)


def _spare_boards(pages: Pages) -> None:
    """Fill the rest of the page with empty boards for the student to work on."""
    puzzle = pages.state.puzzle
    across = next(boards for n, boards in BOARDS_ACROSS.items() if puzzle.n <= n)
    side = (PAPER.width - BOARD_GAP * (across - 1)) / across
    if pages.room.height < side + 60:
        return
    pages.take(0, 16)
    pages.write(pages.canvas.say("sheet.spare_boards"), SMALL_BOLD, gap=8)
    while pages.room.height >= side:
        for box in pages.take(side, BOARD_GAP).columns(across, BOARD_GAP):
            small_board(pages.canvas, box, puzzle, (), pages.canvas.theme.spent)


def _number_width(pages: Pages, font: Font) -> float:
    return pages.canvas.measure("000", font) + PADDING


def _fitting(pages: Pages, count: int) -> tuple[int, Font]:
    """Return the number of columns and the font that give the widest cells that fit the page.

    Cells are sized for a full board, so that their width does not give the answer away.
    """
    longest = briefing.node_name(pages)(tuple(range(1, pages.state.puzzle.n + 1)))
    needed = ceil(count / max(pages.room.height // LOWEST_CELL, 1))
    for font in FONTS:
        text = pages.canvas.measure(longest, font)
        rest = _number_width(pages, font) + 2 * PADDING
        most = int(PAPER.width // (text + rest))
        if most >= needed:
            break
    roomy = min(int(PAPER.width // (text * BY_HAND + rest)), FEWEST_COLUMNS)
    for_tall_cells = ceil(count * TALLEST_CELL / max(pages.room.height, 1))
    return min(max(roomy, for_tall_cells), most), font


def _cell(pages: Pages, box: Box, number: int, node: str, font: Font, is_worked: bool) -> None:
    canvas, theme = pages.canvas, pages.canvas.theme
    canvas.rect(box.inset(-0.4), theme.wash if is_worked else None, 0, theme.border, 0.8)
    label, rest = box.cut_left(_number_width(pages, font), PADDING)
    canvas.text(str(number), label, font, theme.muted, RIGHT)
    canvas.text(node, rest, font)
