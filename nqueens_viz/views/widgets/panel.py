"""The card that every panel stands on, with its title and its switches."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import BODY, BOLD, SMALL
from nqueens_viz.runs.run import Run
from nqueens_viz.search.book_numbers import book_number, unpruned_size
from nqueens_viz.search.events import Queens
from nqueens_viz.specs.names import PANELS, Panel, Switch
from nqueens_viz.state import display
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.job import Job, RunJob
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import CENTRE, RIGHT, Canvas, Hotspot
from nqueens_viz.views.widgets.controls import CHIP_HEIGHT, THUMB, Button, bar, chips, chips_width
from nqueens_viz.views.widgets.grid import largest_sum

LARGEST_NUMBERED = 6
NUMBERINGS = (Switch.BOOK_NUMBERS, Switch.CREATION_NUMBERS)


def numbering(state: State) -> Switch | None:
    if state.puzzle.n > LARGEST_NUMBERED:
        return None
    return next((each for each in NUMBERINGS if state.shows(each)), None)


class Options(NamedTuple):
    crosses: bool = True
    unreached: bool = False
    unpruned: bool = False
    overview: bool = False
    boards: bool = False
    edge_labels: bool = False
    numbering: Switch | None = None  # may also be BOUNDS, to show the bound in each node
    is_close: bool = False  # in a crowded figure, an edge's label is only its value

    @staticmethod
    def of(state: State) -> "Options":
        return Options(
            crosses=state.shows(Switch.REJECTED),
            unreached=state.shows(Switch.UNREACHED) and not state.mode.kind.asks_questions,
            unpruned=state.shows(Switch.UNPRUNED),
            overview=state.shows(Switch.OVERVIEW),
            boards=state.shows(Switch.SMALL_BOARDS),
            edge_labels=state.shows(Switch.EDGE_LABELS),
            numbering=numbering(state) or (Switch.BOUNDS if state.puzzle.costs else None),
        )

    @property
    def draws_unreached(self) -> bool:
        return self.unreached or self.unpruned

    def number(self, run: Run, queens: Queens) -> int:
        """Return the number shown in a node: its bound, its book number, or its place in order of
        creation. In that order the root is 1, and crosses count only if they are drawn.
        """
        if self.numbering is Switch.BOUNDS:
            return run.puzzle.bound(queens)
        if self.numbering is Switch.BOOK_NUMBERS:
            return book_number(run.puzzle, queens)
        made = run.at(run.tree.test_step(queens) or 0) if queens else run.at(0)
        return 1 + (made.tested if self.crosses else made.placed)

    def largest_number(self, run: Run) -> int:
        if self.numbering is Switch.BOUNDS:
            return largest_sum(run.puzzle)
        is_book = self.numbering is Switch.BOOK_NUMBERS
        return unpruned_size(run.puzzle) if is_book else 1 + run.final.tested


TITLE_HEIGHT = 30


def switch(canvas: Canvas, state: State, name: Switch) -> Button:
    action = act(display.toggle, name)
    if name in NUMBERINGS:  # a node has space for only one number
        action = act(display.choose_switch, None if state.shows(name) else name, NUMBERINGS)
    return Button(canvas.say(f"switch.{name}"), action, state.shows(name))


def has_toolbars(canvas: Canvas, state: State) -> bool:
    return not (state.screen.presenting or canvas.for_export)


def size_button(canvas: Canvas, state: State, name: Panel) -> Button:
    icon = "shrink" if state.view.enlarged is name else "enlarge"
    return Button("", act(display.enlarge, name), tip=canvas.say(f"tip.{icon}"), icon=icon)


def scroll_action(name: Panel, to: int, most: int) -> Action:
    return act(display.scroll_to, name, min(max(to, 0), most))


def scroll_by_wheel(
    canvas: Canvas, box: Box, name: Panel, offset: int, most: int, stride: int = 1
) -> None:
    """Let the wheel scroll a panel. A notch downwards adds `stride` to the panel's offset."""

    def wheel(by: int, at: Point) -> Action:
        return scroll_action(name, offset - stride * by, most)

    canvas.hotspots.append(Hotspot(box, is_control=False, wheel=wheel))


def panel(
    canvas: Canvas,
    state: State,
    box: Box,
    name: Panel | None,
    title: str,
    notes: Sequence[str] = (),
    options: Sequence[Button] = (),
) -> Box:
    """Draw a panel's card, title, options and first note that fits. Return the space inside."""
    canvas.card(box)
    if canvas.is_compact:
        return _beneath_slim_head(canvas, state, box, name, title, notes, options)
    head, body = box.inset(14, 5).cut_top(TITLE_HEIGHT, 2)
    head = head.cut_left(canvas.text(title, head, BOLD).width, 12)[1]
    if has_toolbars(canvas, state):
        buttons = [size_button(canvas, state, name)] if name else []
        if name and PANELS[name].is_extra:
            close = act(display.toggle_panel, name)
            buttons.append(Button("", close, tip=canvas.say("tip.close"), icon="close"))
        head = chips(canvas, head._replace(width=head.width + 8), buttons, at_right=True)
        if chips_width(canvas, options) <= head.width:
            head = chips(canvas, head, options, at_right=True).inset(4, 0)
        else:
            row, body = body.cut_top(CHIP_HEIGHT, 6)
            chips(canvas, row, options)
    canvas.text(canvas.fitting(notes, SMALL, head.width), head, SMALL, canvas.theme.muted, RIGHT)
    return body.cut_bottom(3)[1]


def _beneath_slim_head(
    canvas: Canvas,
    state: State,
    box: Box,
    name: Panel | None,
    title: str,
    notes: Sequence[str],
    options: Sequence[Button],
) -> Box:
    """Draw a panel's heading on a small screen, and return the space beneath.
    The switches get space before the title does, and their rows are a thumb apart.
    """
    head, body = box.inset(10, 4).cut_top(TITLE_HEIGHT + 2)
    options = () if state.slide else options
    if name and PANELS[name].is_extra and not (state.slide or state.view.enlarged):
        close = Button("", act(display.toggle_panel, name), icon="close")
        head = chips(canvas, head._replace(width=head.width + 10), [close], at_right=True)
    rows: list[list[Button]] = [[]]
    for option in options:
        width = head.width if len(rows) == 1 else body.width
        if chips_width(canvas, [*rows[-1], option]) > width:
            rows.append([])
        rows[-1].append(option)
    head = chips(canvas, head, rows[0], at_right=True, framed=True)
    for others in rows[1:]:
        row, body = body.cut_top(THUMB)
        chips(canvas, row.cut_bottom(TITLE_HEIGHT + 2)[0], others, framed=True)
    if head.width >= 2 * THUMB:
        title = canvas.shortened(title, BOLD, head.width - 4)
        head = head.cut_left(canvas.text(title, head, BOLD).width, 12)[1]
    canvas.text(canvas.fitting(notes, SMALL, head.width), head, SMALL, canvas.theme.muted, RIGHT)
    return body.cut_bottom(3)[1]


def empty(canvas: Canvas, box: Box, text: str) -> None:
    """Draw a centred message in a panel that has nothing else to show."""
    lines = canvas.wrap(text, BODY, box.width)
    block = Box.around(box.centre, box.width, len(lines) * BODY.line_height)
    for line, row in zip(lines, block.rows(len(lines)), strict=True):
        canvas.text(line, row, BODY, canvas.theme.muted, CENTRE)


def waiting(canvas: Canvas, state: State, box: Box, job: type[Job[Any]] = RunJob) -> None:
    empty(canvas, box.moved(0, -10), canvas.say("panel.counting"))
    rail = Box.around(box.centre, min(box.width, 220), 6).moved(0, 16)
    bar(canvas, rail, job.progress(state), canvas.theme.muted)
