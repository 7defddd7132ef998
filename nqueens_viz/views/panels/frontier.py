"""What the search remembers: its path as the array x, or its waiting nodes as boards."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, HUGE, LARGE, SMALL, Font
from nqueens_viz.language.notation import byte_size, compact
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import best_solution, optimum
from nqueens_viz.search.events import Kind
from nqueens_viz.state.actions import act
from nqueens_viz.state.camera import go_to_node, go_to_solution
from nqueens_viz.state.mode import MOST_ON_OFFER
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas, Hotspot, view_of
from nqueens_viz.views.widgets.grid import largest_sum, small_board
from nqueens_viz.views.widgets.levels import WORTH_WEIGHING, all_nines, peak_so_far, queue_bytes
from nqueens_viz.views.widgets.queue import LABEL, draw_queue
from nqueens_viz.views.widgets.scene import eased

HEAD_WIDTH = 146
LARGEST_CELL = 84
TIGHT_FONT = Font("regular", 12)  # for two digits in a narrow cell


class Cells(NamedTuple):
    boxes: list[Box]  # one for each row
    font: Font


def draw(canvas: Canvas, state: State, box: Box) -> None:
    body = canvas.at_rest(_card, state, box)
    if (view := view_of(canvas, state)).hides_order():
        view.draw_unordered_frontier(body)
    elif state.run.algorithm.frontier is Frontier.PATH:
        _last_entry(canvas, state, canvas.at_rest(_array, state, body))
    else:
        arrow, body = body.cut_left(36)
        if not (state.has_open_question or optimum(state.run, state.snapshot)):
            _next_out(canvas, arrow)
        draw_queue(canvas, state, body)


def _card(canvas: Canvas, state: State, box: Box) -> Box:
    """Draw the frontier's card with its title and numbers, and return the space for the nodes."""
    canvas.card(box)
    inner = Box.around(box.centre, box.width - 28, min(box.height - 8, 190))
    widest = canvas.measure(all_nines(state.snapshot.frontier), LARGE)
    head, body = inner.cut_left(max(HEAD_WIDTH, widest), 6)
    if canvas.is_compact:
        head, body = Box.around(box.centre, box.width - 20, inner.height).cut_top(22)
    elif state.puzzle.costs:
        body = _best_so_far(canvas, state, body)
    if view_of(canvas, state).hides_order():
        notes = [canvas.say("frontier.unordered")]
        if state.snapshot.frontier > MOST_ON_OFFER:
            notes.insert(0, canvas.say("frontier.some", shown=MOST_ON_OFFER))
        _head(canvas, state, head, canvas.say("frontier.live"), notes)
        return body
    peak = peak_so_far(state, state.run, state.snapshot)
    notes = []
    if peak and state.position:
        notes = [
            canvas.say("frontier.peak", peak=each) for each in (peak, compact(peak, canvas.say))
        ]
    _head(canvas, state, head, canvas.say(state.algorithm.word("frontier")), notes)
    return body


def _next_out(canvas: Canvas, arrow: Box) -> None:
    tip = canvas.say("frontier.next_out")
    x, y = arrow.centre
    canvas.icon("previous", (x, y - LABEL / 2 + 2), 16, canvas.accent)
    canvas.label(canvas.say("frontier.head"), (x, y + 12), SMALL, canvas.accent)
    canvas.hotspots.append(Hotspot(arrow, label=tip, is_control=False))


def _best_so_far(canvas: Canvas, state: State, box: Box) -> Box:
    """Draw the best solution so far at the right of the box, and return the space that is left."""
    say, theme = canvas.say, canvas.theme
    best = best_solution(state.run, state.snapshot)
    is_proved = optimum(state.run, state.snapshot)
    side = min(box.height - 8, 110)
    widest = f"{largest_sum(state.puzzle):,}"
    width = max(canvas.measure(say("frontier.best"), SMALL), canvas.measure(widest, LARGE)) + 1
    if box.width - width - side < 380:  # when space is short, drop the board and keep the sum
        side = 0
    area, rest = box.cut_right(width + side + 10, 14)
    canvas.line((area.x - 7, area.y + 4), (area.x - 7, area.bottom - 4), theme.border)
    words, board = area.cut_left(width, 8)
    name, number = Box.around(words.centre, width, 52).cut_top(20)
    canvas.text(say("frontier.optimum" if is_proved else "frontier.best"), name, SMALL, theme.muted)
    canvas.text(f"{state.puzzle.paid(best):,}" if best else "–", number, LARGE, theme.good)
    if side:
        board = Box.around(board.centre, side)
        small_board(canvas, board, state.puzzle, best or (), theme.good, 1 if best else 0.35)
        if best:
            canvas.hotspots.append(
                Hotspot(board, act(go_to_solution, best), is_control=False, preview=best)
            )
    return rest


def _head(canvas: Canvas, state: State, box: Box, title: str, notes: list[str]) -> None:
    now = state.snapshot
    if canvas.is_compact:
        _slim_head(canvas, state, box, title, notes)
        return
    name, rest = Box.around(box.centre, box.width, 68).cut_top(20)
    number, note = rest.cut_top(30)
    canvas.text(title, name, BOLD)
    figure = canvas.text(f"{now.frontier:,}", number, LARGE, canvas.accent)
    canvas.text(canvas.fitting(notes, SMALL, note.width), note, SMALL, canvas.theme.muted)
    if now.frontier >= WORTH_WEIGHING and (size := queue_bytes(state.run, now)):
        tip = canvas.say("frontier.memory", size=byte_size(size))
        canvas.hotspots.append(Hotspot(figure, label=tip, is_control=False))


def _slim_head(canvas: Canvas, state: State, box: Box, title: str, notes: list[str]) -> None:
    """Draw the heading on one line. The best sum, if there is one, replaces the notes."""
    box = box.cut_left(canvas.text(title, box, BOLD).width, 8)[1]
    figure = canvas.text(f"{state.snapshot.frontier:,}", box, BOLD, canvas.accent)
    _, box = box.cut_left(figure.width, 8)
    color = canvas.theme.muted
    if state.puzzle.costs and (best := best_solution(state.run, state.snapshot)):
        key = "pair.best" if optimum(state.run, state.snapshot) else "pair.best_so_far"
        notes = [canvas.say(key, best=state.puzzle.paid(best))]
        color = canvas.theme.good
    canvas.text(canvas.fitting(notes, SMALL, box.width), box, SMALL, color, RIGHT)


def _array(canvas: Canvas, state: State, box: Box) -> Cells:
    """Draw the array x, except for the entry that is being animated, and return its cells."""
    theme, notation = canvas.theme, canvas.notation
    now, n = state.snapshot, state.puzzle.n
    name, box = box.cut_left(44)
    pitch = min(box.width / n, LARGEST_CELL * 1.6, (box.height - LABEL) * 1.5)
    height = min(box.height - LABEL - 4, LARGEST_CELL, pitch * 1.2)
    top = box.centre[1] - (height + LABEL) / 2 + 2
    largest = min(height * 0.62, pitch * 0.55)
    font = next((each for each in (HUGE, LARGE) if each.size <= largest), BOLD)
    is_tight = canvas.measure(notation.column(n), font) + 4 > pitch
    font = TIGHT_FONT if is_tight else font
    is_spacious = canvas.measure(canvas.say("tree.row", row=notation.row(n)), SMALL) + 8 <= pitch
    cells = [Box(box.x + index * pitch, top, pitch - 5, height) for index in range(n)]

    canvas.text("x =", name._replace(y=top, height=height), Font("regular", 23), theme.muted)
    for row, cell in enumerate(cells, start=1):
        queens = now.queens[:row]
        if row <= len(now.board):
            is_top = row == len(now.board)
            tint = canvas.fill.over(theme.card, 0.16) if is_top else None
            canvas.rect(cell, tint, 6, canvas.fill, 2)
            if not (is_top and now.kind is Kind.PLACE):
                canvas.label(notation.column(queens[-1]), cell.centre, font)
            canvas.hotspots.append(
                Hotspot(cell, act(go_to_node, queens), is_control=False, preview=queens)
            )
        else:
            canvas.rect(cell, None, 6, theme.faint, 1)
        index = canvas.say("tree.row", row=notation.row(row)) if is_spacious else notation.row(row)
        if row % 2 or not is_tight:
            canvas.label(index, (cell.centre[0], cell.bottom + LABEL / 2 + 1), SMALL, theme.muted)
    return Cells(cells, font)


def _last_entry(canvas: Canvas, state: State, cells: Cells) -> None:
    """Animate the last entry: a placed queen's column drops in, and a lifted one's fades out."""
    now, motion = state.snapshot, eased(state)
    if now.kind is Kind.PLACE:
        queens, opacity = now.board, motion
    elif now.is_lift and motion < 1:
        queens, opacity = now.queens, 1 - motion
    else:
        return
    centre = cells.boxes[len(queens) - 1].moved(0, -8 * (1 - opacity)).centre
    color = canvas.theme.ink.faded(opacity)
    canvas.label(canvas.notation.column(queens[-1]), centre, cells.font, color)
