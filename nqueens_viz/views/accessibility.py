"""What is on screen as a list of labelled elements, which the page gives to a screen reader."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import Text
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.state.keys import bindings
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot, ShownBoard
from nqueens_viz.views.widgets.grid import Grid


class Element(NamedTuple):
    key: str  # the same from frame to frame, so that the focus stays on it
    role: Literal["button", "textbox", "img", "note"]
    name: str
    spot: Hotspot


def elements(canvas: Canvas, state: State) -> list[Element]:
    """Return a dialog's words, and then the controls, squares and nodes in the order drawn."""
    texts = [each for each in canvas.shapes[canvas.dialog_start :] if isinstance(each, Text)]
    found: list[Element] = []
    for spot in canvas.hotspots:
        if spot.board:
            found += _squares(canvas, spot.box, spot.board)
        elif spot.typed is not None:
            found.append(Element("field", "textbox", dialog_title(canvas, state), spot))
        elif spot.preview is not None and spot.action:
            name = _node_name(canvas, state, spot.preview)
            found.append(Element(name, "button", name, spot))
        elif spot.is_control and (name := _name(canvas, state, spot, texts)):
            found.append(Element(name, "button", name, spot))
    if state.screen.dialog:
        boxes = [each.spot.box for each in found]
        free = [e for e in texts if not any(box.holds(e.box.centre) for box in boxes)]
        if free:
            found.insert(0, Element("words", "note", _joined(free), Hotspot(free[0].box)))
    return [*_with_unique_keys(found)]


def dialog_title(canvas: Canvas, state: State) -> str:
    return canvas.say(f"dialog.{state.screen.dialog}") if state.screen.dialog else ""


def _name(canvas: Canvas, state: State, spot: Hotspot, texts: Sequence[Text]) -> str:
    """Return the first that a control has: its text, its tooltip, its icon's name or its key's."""
    name = spot.name or _joined([e for e in texts if spot.box.holds(e.box.centre)]) or spot.label
    if name:
        return name
    if (icon := f"icon.{spot.icon}") in canvas.say.sentences:
        return canvas.say(icon)
    bound = (each for each in bindings(state.mode.name) if spot.action in each.actions.values())
    return next((canvas.say(f"key.{each.name}") for each in bound), "")


def _joined(texts: Sequence[Text]) -> str:
    """Join texts with spaces, except the pieces of one line, and a code broken at a hyphen."""
    joined, right = "", None
    for each in texts:
        goes_on = right is None or abs(each.box.x - right) < 0.5 or joined.endswith("-")
        joined += each.text if goes_on else f" {each.text}"
        right = each.box.right
    return joined.strip()


def _node_name(canvas: Canvas, state: State, queens: Queens) -> str:
    node = canvas.notation.node(queens) if queens else canvas.say("tree.root")
    name = canvas.say("spoken.node", node=node)
    if state.puzzle.costs:
        name += ", " + canvas.say("spoken.bound", bound=state.puzzle.bound(queens))
    return name


def _squares(canvas: Canvas, box: Box, board: ShownBoard) -> Iterator[Element]:
    grid, notation = Grid(box, board.puzzle.n), canvas.notation
    clicks = {spot.box: spot.action for spot in canvas.hotspots if spot.action}
    for square in grid.squares():
        (row, column), cell = square, grid.cell(square)
        place = canvas.say("spoken.square", row=notation.row(row), column=notation.column(column))
        name = ", ".join([place, *_contents(canvas, board, square)])
        spot = Hotspot(cell, clicks.get(cell), is_control=False)
        yield Element(place, "button" if spot.action else "img", name, spot)


def _contents(canvas: Canvas, board: ShownBoard, square: Square) -> Iterator[str]:
    puzzle, (row, column) = board.puzzle, square
    if square in board.queens:
        yield canvas.say("spoken.queen")
    if square in puzzle.blocked:
        yield canvas.say("spoken.blocked")
    if square in puzzle.pins:
        yield canvas.say("spoken.pinned")
    if puzzle.costs:
        yield canvas.say("spoken.cost", cost=puzzle.costs[row - 1][column - 1])


def _with_unique_keys(found: Sequence[Element]) -> Iterator[Element]:
    seen: Counter[str] = Counter()
    for each in found:
        seen[each.key] += 1
        yield each._replace(key=f"{each.key} {seen[each.key]}")
