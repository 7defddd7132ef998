"""What the marks of the board and the tree mean."""

from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.tree import Status
from nqueens_viz.specs.names import Panel, Switch
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.state import State
from nqueens_viz.views.tree.draw import band_color, ruled_out_color
from nqueens_viz.views.tree.marks import draw_cut, draw_sign
from nqueens_viz.views.widgets.canvas import Canvas, view_of
from nqueens_viz.views.widgets.grid import attack_dot, lost_color
from nqueens_viz.views.widgets.panel import Options

ROW, SIGN, APART = 22, 14, 12
FEWEST_SHADED = 250  # with more nodes than this on one level, the legend explains shading


Sign = Callable[[Box], None]


class Key(NamedTuple):
    text: str
    signs: list[Sign]


def legend_keys(
    canvas: Canvas, state: State, panels: Collection[Panel], is_listed: bool = False
) -> list[Key]:
    """Return the legend's keys. A figure that lists its nodes has none for what it leaves out."""
    if not state.slide_options.legend:
        return []
    keys = []
    if Panel.BOARD in panels and not state.hides_answers:
        keys += _board_keys(canvas, state)
    if Panel.TREE not in panels:
        return keys
    keys += _tree_keys(canvas, state, is_listed)
    has_levels = Panel.FRONTIER in panels and state.run.algorithm.frontier is Frontier.QUEUE
    if has_levels and not view_of(canvas, state).hides_order():
        keys.append(Key(canvas.say("legend.level"), [partial(_level_bar, canvas)]))
    return keys


def _swatch(canvas: Canvas, color: Color) -> Sign:
    return lambda box: canvas.rect(box, color)


def _level_bar(canvas: Canvas, box: Box) -> None:
    canvas.rect(box.inset(4.5, -2), canvas.theme.ink)


def _board_keys(canvas: Canvas, state: State) -> list[Key]:
    def dot(box: Box) -> None:
        canvas.add(attack_dot(canvas, box.centre, 4))

    def frame(box: Box) -> None:
        canvas.rect(box, None, 3, canvas.theme.good, 2)

    prunes = {each.puzzle.prune for each in state.problems}
    keys = []
    if "constraint" in prunes:
        keys.append(Key(canvas.say("legend.attacked"), [dot]))
    if "forward" in prunes:
        keys.append(Key(canvas.say("legend.lost"), [_swatch(canvas, lost_color(canvas))]))
    if state.puzzle.costs:
        keys.append(Key(canvas.say("legend.best_square"), [frame]))
    return keys


def _tree_keys(canvas: Canvas, state: State, is_listed: bool) -> list[Key]:
    say, theme = canvas.say, canvas.theme
    options = Options.of(state)
    levels = (size for side in state.timeline.sides for size in side.run.tree.levels)
    is_crowded = not is_listed and max(levels) > FEWEST_SHADED

    def mark(status: Status, side: int | None = None) -> Sign:
        def draw(box: Box) -> None:
            with nullcontext() if side is None else canvas.side(side):
                draw_sign(canvas, status, box)

        return draw

    def signs(status: Status) -> list[Sign]:
        """Return the signs for a status, with the bar that stands for it in a crowded row."""
        if status is Status.LIVE and isinstance(state.mode, Compare):
            return [mark(status, side) for side in (0, 1)]
        bars = {Status.LIVE: canvas.fill, Status.SOLUTION: theme.good}
        if is_crowded and status in bars:
            return [mark(status), lambda box: canvas.rect(box.inset(4, -1), bars[status])]
        return [mark(status)]

    is_absent = {
        Status.UNREACHED: not options.draws_unreached,
        Status.REJECTED: (is_listed and not options.crosses) or state.is_by_placement,
        Status.MISTAKE: not any(len(side.run.mistakes) for side in state.timeline.sides),
    }
    keys = []
    for status in Status:
        if not is_absent.get(status):
            keys.append(Key(say(f"status.{status.name.lower()}"), signs(status)))
    if state.puzzle.costs:
        keys.append(Key(say("legend.cut"), [partial(draw_cut, canvas)]))
    if options.numbering is Switch.BOUNDS:
        bounds = "legend.upper_bounds" if state.puzzle.maximize else "legend.bounds"
        keys.append(Key(say(bounds), []))
    if options.unpruned:
        keys.append(Key(say("legend.ruled_out"), [_swatch(canvas, ruled_out_color(theme))]))
    elif is_crowded:
        keys.append(Key(say("legend.shade"), [_swatch(canvas, band_color(theme))]))
    return keys


def _width(canvas: Canvas, key: Key) -> float:
    return SIGN * len(key.signs) + 4 + canvas.measure(key.text, SMALL) + APART


def _rows(canvas: Canvas, keys: Sequence[Key], width: float) -> list[list[Key]]:
    rows: list[list[Key]] = []
    for key in keys:
        if not rows or sum(_width(canvas, each) for each in [*rows[-1], key]) > width + APART:
            rows.append([])
        rows[-1].append(key)
    return rows


def legend_height(canvas: Canvas, keys: Sequence[Key], width: float) -> float:
    return ROW * len(_rows(canvas, keys, width))


def draw_legend(canvas: Canvas, keys: Sequence[Key], box: Box) -> None:
    key = tuple((key.text, len(key.signs)) for key in keys)
    canvas.keep((key, box), lambda: _draw_rows(canvas, keys, box))


def _draw_rows(canvas: Canvas, keys: Sequence[Key], box: Box) -> None:
    for row in _rows(canvas, keys, box.width):
        line, box = box.cut_top(ROW)
        spare = line.width - sum(_width(canvas, key) for key in row)
        extra = min(max(spare, 0) / len(row), 10)
        x = line.x + (spare + APART - extra * (len(row) - 1)) / 2
        for key in row:
            for index, sign in enumerate(key.signs):
                sign(Box.around((x + (index + 0.5) * SIGN, line.centre[1]), 13))
            after_signs = line._replace(x=x + SIGN * len(key.signs) + 4)
            canvas.text(key.text, after_signs, SMALL, canvas.theme.muted)
            x += _width(canvas, key) + extra
