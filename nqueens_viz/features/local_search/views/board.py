"""The board of a local search: its attacking pairs, and the numbers that the method looks at."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import pairwise

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL, Font
from nqueens_viz.drawing.shapes import Color, disc
from nqueens_viz.features.local_search import mode
from nqueens_viz.features.local_search.mode import walk_in
from nqueens_viz.features.local_search.search.board import QueenBoard
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.grid import MARGIN, Grid, draw_badge, draw_grid, draw_queen
from nqueens_viz.views.widgets.panel import waiting
from nqueens_viz.views.widgets.plots import round_step
from nqueens_viz.views.widgets.scene import eased

LARGEST_CHEQUERED = 50
LARGEST_NUMBERED = 20
# The least side of a square that shows numbers, and that shows a queen instead of a dot.
LEAST_NUMBERED, LEAST_CROWNED = 21, 14
LEAST_SPACIOUS = 33  # in smaller squares, gaps round the numbers would hide the attack lines
MOST_LINES = 120  # more would hide the dots
ROWS_KEPT_TOGETHER = 50


def draw_board(canvas: Canvas, state: State, box: Box) -> None:
    walk, position = walk_in(state), state.position
    if not walk.start:
        waiting(canvas, state, box)
        return
    grid = _grid(canvas, box, state.n)
    board, is_carried = mode.board_in_sight(state), bool(mode.carried(state))
    is_sliding = state.playback.motion < 1 and state.playback.came_from == position - 1
    step = walk.step_to(position) if is_sliding else None
    lifted = step.row if step and step.landed != step.left else None
    tried = None if is_carried or state.has_open_question else walk.next_tried(position)
    key = grid, state.search.get(LocalSearch).method, tuple(board.queens), tried, lifted
    canvas.keep(
        (*key, state.has_open_question), lambda: _marks(canvas, state, grid, board, tried, lifted)
    )
    if step and lifted:
        column = step.left + (step.landed - step.left) * eased(state)
        if grid.side < LEAST_CROWNED:
            canvas.add(disc(grid.centre((lifted, column)), 5, canvas.accent))
        _queen(canvas, grid, (lifted, column), canvas.accent)
    elif not is_carried:
        _last_move(canvas, state, grid)
    if state.n <= LARGEST_CHEQUERED:
        _make_draggable(canvas, grid)


def _grid(canvas: Canvas, box: Box, n: int) -> Grid:
    if n <= LARGEST_CHEQUERED:
        return draw_grid(canvas, box, Puzzle(n))
    theme, left = canvas.theme, canvas.measure(str(n), SMALL) + 16
    size = max(min(box.width - left - 14, box.height - MARGIN), 1)
    grid = Grid(Box.around(box.centre, size).moved(left / 2 - 7, MARGIN / 2), n)
    canvas.rect(grid.box.inset(-1), theme.light_cell, 0, theme.border)
    every = round_step(n, size / 70)
    for index in range(every, n + 1, every):
        x, y = grid.centre((index, index))
        canvas.label(canvas.notation.column(index), (x, grid.box.y - 13), SMALL, theme.muted)
        canvas.label(canvas.notation.row(index), (grid.box.x - left / 2, y), SMALL, theme.muted)
    return grid


def has_numbers(grid: Grid) -> bool:
    return grid.n <= LARGEST_NUMBERED and grid.side >= LEAST_NUMBERED


def _marks(
    canvas: Canvas,
    state: State,
    grid: Grid,
    board: QueenBoard,
    tried: Square | None,
    lifted: int | None,
) -> None:
    theme, method = canvas.theme, state.search.get(LocalSearch).method
    queens = [square for square in enumerate(board.queens, start=1) if square[0] != lifted]
    attacked = [(row, board.queens[row - 1]) for row in board.attacked_rows()]
    if method is Method.MIN_CONFLICTS and tried:
        row = grid.rows(tried[0], tried[0])
        canvas.rect(
            Box.around(row.centre, row.width, max(row.height, 3)), None, 0, canvas.accent, 2.5
        )
    lines = list(_neighbours(attacked))
    width = max(grid.side * 0.06, 2 if grid.side >= LEAST_CROWNED else 1.2)
    for one, other in lines if len(lines) <= MOST_LINES else ():
        canvas.line(grid.centre(one), grid.centre(other), theme.bad, width)
    if has_numbers(grid) and board.pairs:
        ringed = () if state.has_open_question else ringed_squares(method, board, tried)
        _numbers(canvas, grid, method, board, ringed, tried)
    if grid.side < LEAST_CROWNED:
        _dots(canvas, grid, queens, attacked)
        return
    safe_color = theme.ink if board.pairs else theme.good
    for square in queens:
        is_marked = square in attacked and grid.side < LEAST_SPACIOUS
        draw_queen(canvas, grid, square, theme.bad if is_marked else safe_color)


def _neighbours(queens: Sequence[Square]) -> Iterator[tuple[Square, Square]]:
    """Yield each pair of queens that are next to each other on a column or a diagonal."""
    on_line: dict[tuple[int, int], list[Square]] = defaultdict(list)
    for row, column in queens:
        for slope in (-1, 0, 1):
            on_line[slope, column + slope * row].append((row, column))
    for squares in on_line.values():
        yield from pairwise(squares)


def number_on(method: Method, board: QueenBoard, square: Square) -> str:
    if method is Method.MIN_CONFLICTS:
        return str(board.attackers(*square))
    change = board.change(*square)
    if method is Method.HILL:
        return str(board.pairs + change)
    return f"{change:+}".replace("-", "−") if change else "0"


def ringed_squares(method: Method, board: QueenBoard, tried: Square | None) -> Collection[Square]:
    """Return the squares among which the next move is chosen."""
    if not tried:
        is_climbing = method is Method.HILL and board.best_moves()[0] < board.pairs
        return board.best_moves()[1] if is_climbing else ()
    if method is Method.HILL:
        return board.best_moves()[1]
    if method is Method.ANNEAL:
        return [tried]
    return [(tried[0], column) for column in board.safest_columns(tried[0])]


def _numbers(
    canvas: Canvas,
    grid: Grid,
    method: Method,
    board: QueenBoard,
    ringed: Collection[Square],
    tried: Square | None,
) -> None:
    theme, side = canvas.theme, grid.side
    font = Font("regular", round(min(max(side * 0.38, 12), 28)))
    ring = canvas.accent if method is Method.ANNEAL else theme.good  # annealing picks at random
    for square in grid.squares():
        row, column = square
        centre, is_hers = grid.centre(square), board.queens[row - 1] == column
        if square in ringed:
            box = grid.cell(square).inset(side * (0.04 if is_hers else 0.1))
            canvas.rect(box, theme.card, side * 0.12, ring, max(2, side * 0.045))
        elif side >= LEAST_SPACIOUS and not is_hers and board.attackers(row, column) > 1:
            ground = theme.dark_cell if (row + column) % 2 else theme.light_cell
            canvas.add(disc(centre, min(font.size * 0.72, side * 0.46), ground))
        if is_hers:
            continue
        text = number_on(method, board, square)
        is_aside = method is Method.MIN_CONFLICTS and tried and row != tried[0]
        if square in ringed:
            canvas.label(text, centre, font._replace(face="bold"), ring)
        else:
            canvas.label(text, centre, font, theme.muted if is_aside else theme.ink)


def _dot_radius(grid: Grid) -> float:
    return max(grid.side * 0.42, 1.4)


def _dots(canvas: Canvas, grid: Grid, queens: list[Square], attacked: list[Square]) -> None:
    """Draw the queens as dots, cached in bands of rows so that a move redraws only one band."""
    theme, radius = canvas.theme, _dot_radius(grid)
    color = theme.spent if attacked else theme.good

    def band(squares: Sequence[Square]) -> None:
        canvas.add(*(disc(grid.centre(each), radius, color) for each in squares))

    bands: dict[int, list[Square]] = defaultdict(list)
    for square in queens:
        bands[square[0] // ROWS_KEPT_TOGETHER].append(square)
    for squares in bands.values():
        canvas.keep((grid, color, *squares), partial(band, squares))
    large = max(radius, 5 if len(attacked) <= MOST_LINES else 2)
    canvas.add(*(disc(grid.centre(each), large, theme.bad) for each in attacked))


def _queen(canvas: Canvas, grid: Grid, square: tuple[float, float], color: Color) -> None:
    if grid.side >= LEAST_CROWNED:
        draw_queen(canvas, grid, square, color)
    else:
        canvas.add(disc(grid.centre(square), max(_dot_radius(grid), 5) + 5, None, color, 3))


def _last_move(canvas: Canvas, state: State, grid: Grid) -> None:
    """Highlight the queen that moved last or, at the end of the run, frame the board."""
    walk, position, theme = walk_in(state), state.position, canvas.theme
    if walk.is_end(position) and not state.has_open_question:
        canvas.rect(grid.box.inset(-4), None, 3, theme.good if walk.is_solved else theme.bad, 4)
    elif position and not walk.is_end(position):
        step = walk.step_to(position)
        _queen(canvas, grid, (step.row, step.landed), canvas.accent)
        if step.tried != step.landed and has_numbers(grid):
            draw_badge(canvas, grid, (step.row, step.tried), "cross", theme.bad)


def _make_draggable(canvas: Canvas, grid: Grid) -> None:
    """Let the user drag queens. A queen stays in its row, so a press anywhere in it picks it up."""

    def carry(start: Point, at: Point) -> Action:
        return act(mode.carry, (grid.nearest(start)[0], grid.nearest(at)[1]))

    def drop(start: Point, at: Point) -> Action:
        return act(mode.put_down)

    canvas.hotspots.append(Hotspot(grid.box, is_control=False, drag=carry, drop=drop))
