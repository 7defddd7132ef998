"""The board of a search. Each kind of event has its own motion and its own mark."""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.runs.run import Run, Snapshot, mistake_at, optimum
from nqueens_viz.search.events import Kind, Queens, Reason, Square
from nqueens_viz.search.free_squares import attacked_from
from nqueens_viz.search.puzzle import attacks, first_clash
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import grid as marks
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.grid import Grid, draw_costs

CUTS = (Reason.BOUND, Reason.WIPEOUT)  # the reasons for refusing a square that is safe


class Scene(NamedTuple):
    run: Run
    snapshot: Snapshot
    motion: float = 1
    came_from: Queens = ()
    shows_attacks: bool = True
    shows_event: bool = True
    is_asking: bool = False  # if so, frame the row to be filled, and not the last one tested

    @property
    def judged(self) -> Queens:
        """Return the queens that constrain the rows beneath. A safe child counts even if cut."""
        event = self.snapshot.event
        is_cut = event and event.kind is Kind.REJECT and event.reason in CUTS
        return self.snapshot.queens if is_cut and self.shows_event else self.snapshot.board

    @property
    def square(self) -> Square:
        """Return the square of the event's last queen."""
        return len(self.snapshot.queens), self.snapshot.queens[-1]


def eased(state: State) -> float:
    return 1 - (1 - state.playback.motion) ** 3


def before(state: State) -> tuple[Snapshot, ...]:
    """Return the snapshot that each side's animation starts from."""
    is_moving = state.playback.motion < 1
    position = state.timeline.clamp(state.playback.came_from) if is_moving else state.position
    return state.timeline.snapshots(position)


def with_answer(scene: Scene) -> Scene:
    """Return the scene, moved to the best board if a search for the best has ended."""
    run = scene.run
    if not (best := optimum(run, scene.snapshot)):
        return scene
    return scene._replace(snapshot=run.at(run.solution_step(best)))


def draw_scene(canvas: Canvas, box: Box, scene: Scene) -> Grid:
    scene = with_answer(scene)
    grid = draw_event(canvas, box, scene)
    draw_scene_costs(canvas, grid, scene)
    return grid


def draw_event(canvas: Canvas, box: Box, scene: Scene) -> Grid:
    puzzle, snapshot = scene.run.puzzle, scene.snapshot
    grid = marks.draw_grid(canvas, box, puzzle)
    node = snapshot.expanding
    spoken = node if scene.is_asking and node is not None else snapshot.board  # what is asked about
    marks.describe(canvas, grid, puzzle, tuple(enumerate(spoken, start=1)))
    if node is not None:
        if scene.shows_attacks:
            key = _attacks, grid, scene.run, snapshot.board, scene.judged
            canvas.keep(key, lambda: _attacks(canvas, grid, scene))
        row = len(snapshot.queens) if snapshot.is_test and not scene.is_asking else len(node) + 1
        if row <= grid.n and snapshot.kind is not Kind.SOLUTION:
            canvas.rect(grid.rows(row, row), None, 0, canvas.theme.ink, 2)
    if len(scene.run.mistakes) and snapshot.kind is not Kind.REJECT:
        _clashes(canvas, grid, snapshot.board)
    if not scene.shows_event:
        for square in enumerate(snapshot.board, start=1):
            marks.draw_queen(canvas, grid, square)
    elif snapshot.kind:
        _DRAW[snapshot.kind](canvas, grid, scene)
    return grid


def draw_scene_costs(
    canvas: Canvas,
    grid: Grid,
    scene: Scene,
    marked: Collection[Square] = (),
    child: Queens | None = None,
) -> None:
    """Draw the costs on top, and light each empty row's best square (for `child`, if given)."""
    puzzle, queens = scene.run.puzzle, scene.judged
    node = child or queens
    best = enumerate(puzzle.best_squares(node), start=len(node) + 1)
    lit = {(row, column) for row, (column, _) in best} if scene.shows_attacks else set()
    standing = scene.snapshot.queens if scene.shows_event else queens
    taken = {*enumerate(standing, start=1), *marked}
    draw_costs(canvas, grid, puzzle, taken, lit)


def _attacks(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    puzzle = scene.run.puzzle
    if puzzle.prune == "forward":
        for square in _attacked_below(grid.n, scene.judged):
            canvas.rect(grid.cell(square), marks.lost_color(canvas))
    elif puzzle.prune == "constraint":
        attacked = _attacked_below(grid.n, scene.snapshot.board)
        marks.draw_attacked(canvas, grid, attacked, in_corner=bool(puzzle.costs))


def _attacked_below(n: int, queens: Queens) -> list[Square]:
    squares: set[Square] = set()
    for queen in enumerate(queens, start=1):
        squares.update(attacked_from(len(queens) + 1, queen, n))
    return sorted(squares)


def _clashes(canvas: Canvas, grid: Grid, queens: Queens) -> None:
    """Draw a line between each pair of attacking queens that a faulty search lets stand."""
    for one, other in combinations(enumerate(queens, start=1), 2):
        if attacks(one, other):
            marks.draw_attack(canvas, grid, one, other)


def _earlier_queens(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    for square in enumerate(scene.snapshot.queens[:-1], start=1):
        marks.draw_queen(canvas, grid, square)


def _place(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """Draw a placement: the queen drops in, with a plus sign."""
    row, column = scene.square
    accent = canvas.theme.bad if mistake_at(scene.run, scene.snapshot) else canvas.accent
    _earlier_queens(canvas, grid, scene)
    marks.draw_ring(canvas, grid, scene.square, accent)
    height = 0.6 * (1 - scene.motion)  # in rows
    marks.draw_queen(canvas, grid, (row - height, column), canvas.theme.ink.faded(scene.motion))
    marks.draw_badge(canvas, grid, scene.square, "plus", accent)


def _reject(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """Draw a rejected square: a line runs from the attacker to a cross."""
    event, bad = scene.snapshot.event, canvas.theme.bad
    if event and event.reason in CUTS:
        _cut(canvas, grid, scene)
        return
    if event and event.attacker and scene.run.puzzle.prune == "none":
        _failed_board(canvas, grid, scene)
        return
    if event and event.attacker:
        attacker = event.attacker, event.queens[event.attacker - 1]
        marks.draw_attack(canvas, grid, attacker, scene.square, scene.motion)
        marks.draw_ring(canvas, grid, attacker, bad)
    _earlier_queens(canvas, grid, scene)
    marks.draw_ring(canvas, grid, scene.square, bad, 0.32)
    canvas.icon("reject", grid.centre(scene.square), grid.side * 0.34, bad.faded(scene.motion))


def _cut(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """Draw a safe square that is cut, with a pale queen. Light any row that she wipes out."""
    theme, is_bound = canvas.theme, scene.snapshot.is_cut
    if not is_bound and (row := scene.run.puzzle.wiped_row(scene.snapshot.queens)):
        canvas.rect(grid.rows(row, row), theme.bad.faded(0.35 * scene.motion), 0, theme.bad, 3)
    _earlier_queens(canvas, grid, scene)
    marks.draw_ring(canvas, grid, scene.square, theme.bad)
    marks.draw_queen(canvas, grid, scene.square, theme.ink.faded(1 - 0.55 * scene.motion))
    marks.draw_badge(canvas, grid, scene.square, "minus" if is_bound else "reject", theme.bad)


def _failed_board(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """Draw a full board that fails, with a line between its first attacking pair."""
    queens = scene.snapshot.queens
    if clash := first_clash(queens):
        row, conflict = clash
        home = conflict.attacker or 1
        attacker, attacked = (home, queens[home - 1]), (row, queens[row - 1])
        marks.draw_attack(canvas, grid, attacker, attacked, scene.motion)
        for square in (attacker, attacked):
            marks.draw_ring(canvas, grid, square, canvas.theme.bad)
    for square in enumerate(queens, start=1):
        marks.draw_queen(canvas, grid, square)


def _leave(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """Draw a backtrack: on a path, lift the last queen with an arrow; else fade the whole node."""
    theme, queens = canvas.theme, scene.snapshot.queens
    ghost = theme.ink.faded(1 - 0.68 * scene.motion)
    if scene.snapshot.is_lift:
        row, column = scene.square
        _earlier_queens(canvas, grid, scene)
        marks.draw_queen(canvas, grid, (row - 0.12 * scene.motion, column), ghost)
        marks.draw_badge(canvas, grid, scene.square, "up", theme.spent)
        return
    canvas.rect(grid.box, None, 0, theme.spent, 3)
    for square in enumerate(queens, start=1):
        marks.draw_queen(canvas, grid, square, ghost)
    if scene.snapshot.is_cut:
        marks.draw_badge(canvas, grid, scene.square, "minus", theme.bad)
    elif queens:
        marks.draw_badge(canvas, grid, scene.square, "check", theme.spent)


def _expand(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """Draw an expansion: in a frame, queens slide from the last node's columns to this one's."""
    queens, fill = scene.snapshot.queens, canvas.fill
    frame = grid.rows(1, len(queens)) if queens else grid.box
    canvas.rect(frame, fill.faded(0.16), 0, fill, max(3, grid.side * 0.05))
    for row, column in enumerate(queens, start=1):
        is_new = row > len(scene.came_from)
        old = column if is_new else scene.came_from[row - 1]
        color = canvas.theme.ink.faded(scene.motion if is_new else 1)
        marks.draw_queen(canvas, grid, (row, old + (column - old) * scene.motion), color)


def _solution(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """Draw a solution: the queens turn green from the top down, inside a frame with a star."""
    good = canvas.theme.good
    canvas.rect(grid.box, None, 0, good, 4)
    for row, column in enumerate(scene.snapshot.queens, start=1):
        is_lit = row <= scene.motion * grid.n + 0.5
        marks.draw_queen(canvas, grid, (row, column), good if is_lit else None)
    corner = grid.box.right - 2, grid.box.y + 2
    canvas.add(disc(corner, 11, good))
    canvas.icon("star", corner, 15, canvas.theme.card)


_DRAW = {
    Kind.PLACE: _place,
    Kind.REJECT: _reject,
    Kind.BACKTRACK: _leave,
    Kind.EXPAND: _expand,
    Kind.SOLUTION: _solution,
}
