"""The canvas that a view draws on. It collects shapes, and hotspots that respond to input."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import Font, Measure, spans
from nqueens_viz.drawing.shapes import Color, Icon, Line, Passage, Picture, Rect, Shape, Text
from nqueens_viz.drawing.text import printable, shorten, wrap
from nqueens_viz.drawing.theme import BLACK, THEMES
from nqueens_viz.language.catalogue import words
from nqueens_viz.language.notation import Notation
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state.actions import Action
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State

Drawn = TypeVar("Drawn")
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class ShownBoard(NamedTuple):
    puzzle: Puzzle
    queens: Collection[Square]


class Hotspot(NamedTuple):
    box: Box
    action: Action | None = None  # on Enter, and on a click unless it drags
    label: str = ""  # the tooltip
    is_control: bool = True  # Tab stops here; squares and nodes have the arrow keys
    drag: Callable[[Point, Point], Action] | None = None  # from where it began, to where it is
    wheel: Callable[[int, Point], Action] | None = None
    preview: Queens | None = None  # a board for the tooltip
    like: Action | None = None  # a key's action that does much the same, for the tooltip to name
    find: "Callable[[Box], Iterable[Hotspot]] | None" = None  # finds its many parts in a box
    drop: Callable[[Point, Point], Action] | None = None  # at the end of its drag
    is_chosen: bool = False  # keyboard focus starts from it
    is_field: bool = False  # Tab gives it the caret
    shows_first: bool = False  # a tap shows its tooltip, and only a further tap acts
    # The rest is for a screen reader. See views/accessibility.py.
    name: str = ""  # by default, the text that is drawn in its box
    icon: str = ""
    is_on: bool = False
    typed: str | None = None  # the text in a field
    board: ShownBoard | None = None


class Kept(NamedTuple):
    result: Any
    shapes: list[Shape]
    hotspots: list[Hotspot]
    overflows: list[str]
    parts: "dict[Hashable, Kept]"  # the cached drawings nested in this one


class Canvas:
    def __init__(self, state: State, measure: Measure, for_export: bool = False) -> None:
        self.measure, self.for_export = measure, for_export
        self.is_compact = False  # True on a small screen, where the panels omit their trimmings
        self.is_half = False  # if so, it is never shown, and Compare draws only its first search
        self.theme = THEMES[state.settings.theme]
        self.say = words(state.settings.language, state.wording)
        self.notation = Notation(state.settings.notation, state.n)
        self._colour = state.algorithm.colour if state.mode.kind.has_tree else 0
        self.kept: dict[Hashable, Kept] = {}
        self.kept_before: dict[Hashable, Kept] = {}  # the last frame's cached drawings
        # The cache generation: frames share it while only the motion changes.
        self.generation = object()
        self.shapes: list[Shape] = []
        self.hotspots: list[Hotspot] = []
        self.caret: Box | None = None  # an input method puts its candidates there
        self.layers: list[int] = [0]  # where in `shapes` each layer begins; it covers those before
        self.dialog_start = 0  # where in `shapes` the open dialog begins
        self.passages: list[Passage] | None = None  # if a list, it collects a lesson's text undrawn
        self.overflows: list[str] = []  # text that should have fitted and did not

    def picture(self, width: float, height: float, background: Color | None = None) -> Picture:
        return Picture(width, height, background or self.theme.background, self.shapes)

    @property
    def accent(self) -> Color:
        """Return the accent colour of the search being drawn."""
        return self.theme.accents[self._colour]

    @property
    def fill(self) -> Color:
        return self.theme.fills[self._colour]

    @contextmanager
    def side(self, index: int) -> Iterator[None]:
        """Draw in the colours of one side of Compare, within the `with` block."""
        usual, self._colour = self._colour, index
        yield
        self._colour = usual

    def add(self, *shapes: Shape) -> None:
        self.shapes.extend(shapes)

    def follow(self, kept: dict[Hashable, Kept]) -> None:
        """Reuse what the last picture left in `kept`, and leave this one's there instead."""
        self.kept_before = kept.copy()
        self.kept = kept
        kept.clear()

    def keep(self, key: tuple[object, ...], draw: Callable[[], Drawn]) -> Drawn:
        """Return `draw()`, or reuse the last frame's drawing and result if the key is the same."""
        key = key, self.say, id(self.theme), self.notation, self._colour, self.measure
        if kept := self.kept_before.get(key):
            self.shapes += kept.shapes
            self.hotspots += kept.hotspots
            self.overflows += kept.overflows
            self.kept.update(kept.parts)
        else:
            shape, spot, overflow = len(self.shapes), len(self.hotspots), len(self.overflows)
            parts: dict[Hashable, Kept] = {}
            outer, self.kept = self.kept, parts
            result = draw()
            outer.update(parts)
            self.kept = outer
            kept = Kept(
                result, self.shapes[shape:], self.hotspots[spot:], self.overflows[overflow:], parts
            )
        self.kept[key] = kept
        return cast(Drawn, kept.result)

    def at_rest(self, draw: Callable[..., Drawn], state: State, *others: Hashable) -> Drawn:
        """Call `draw`, cached for this step.
        Use it for what holds still during a step's animation.
        """
        key = self.generation, state.position, draw, others
        return self.keep(key, lambda: draw(self, state, *others))

    def collect_passages(self, *passages: Passage) -> bool:
        """Collect the passages if they are wanted as text.
        If this returns False, the caller draws.
        """
        if self.passages is not None:
            self.passages += [each for each in passages if each.text]
        return self.passages is not None

    def new_layer(self) -> None:
        self.layers.append(len(self.shapes))

    def cover(self, whole: Box, click: Action) -> None:
        """Dim all that is drawn so far and take its hotspots away, to draw a dialog above it."""
        self.new_layer()
        self.dialog_start = len(self.shapes)
        self.rect(whole, BLACK.faded(0.4))
        self.hotspots[:] = [Hotspot(whole, click, is_control=False)]

    def rect(
        self,
        box: Box,
        fill: Color | None,
        radius: float = 0,
        stroke: Color | None = None,
        width: float = 1,
    ) -> None:
        self.shapes.append(Rect(box, fill, radius, stroke, width))

    def card(self, box: Box) -> None:
        self.rect(box, self.theme.card, 10, self.theme.border)

    def line(self, start: Point, end: Point, color: Color, width: float = 1) -> None:
        self.shapes.append(Line(start, end, color, width))

    def icon(self, name: str, centre: Point, size: float, color: Color) -> None:
        self.shapes.append(Icon(name, Box.around(centre, size), color))

    def text(
        self, text: str, box: Box, font: Font, color: Color | None = None, align: float = LEFT
    ) -> Box:
        """Draw one line of text, centred on the box's height, and return the box that it covers."""
        text = printable(text)
        width = self.measure(text, font)
        if width > box.width + 0.5 and text:
            self.overflows.append(text)
            text = shorten(text, font, box.width, self.measure)
            width = self.measure(text, font)
        height = font.size * 1.1
        area = Box(box.x + (box.width - width) * align, box.centre[1] - height / 2, width, height)
        rest = area
        for piece, face in spans(text, font) if text else ():
            space, rest = rest.cut_left(self.measure(piece, face))
            self.shapes.append(Text(piece, space, face, color or self.theme.ink))
        return area

    def label(self, text: str, centre: Point, font: Font, color: Color | None = None) -> None:
        self.text(text, Box.around(centre, self.measure(text, font), 0), font, color)

    def fitting(self, texts: Iterable[str], font: Font, width: float) -> str:
        """Return the first of several wordings that fits the width, or "" if none does."""
        return next((text for text in texts if self.measure(text, font) <= width), "")

    def shortened(self, text: str, font: Font, width: float, keep_end: bool = False) -> str:
        return shorten(printable(text), font, width, self.measure, keep_end)

    def wrap(self, text: str, font: Font, width: float) -> list[str]:
        return wrap(printable(text), font, width, self.measure) if text else []

    def height_of(self, text: str, font: Font, width: float) -> float:
        return len(self.wrap(text, font, width)) * font.line_height

    def paragraph(self, text: str, box: Box, font: Font, color: Color | None = None) -> Box:
        """Draw wrapped text from the top of the box, and return the space left beneath."""
        for line in self.wrap(text, font, box.width):
            if box.height < font.line_height - 3:
                self.overflows.append(line)
                break
            row, box = box.cut_top(font.line_height)
            self.text(line, row, font, color)
        return box


if TYPE_CHECKING:
    from nqueens_viz.views.mode_views.base import ModeView


@cache
def all_views() -> list[type["ModeView[Any]"]]:
    return [view for hooks in window_hooks() for view in hooks.views()]


@cache
def _views_of(mode: str) -> list[type["ModeView[Any]"]]:
    return [view for view in reversed(all_views()) if view.mode_type.name == mode]


def view_type(state: State) -> type["ModeView[Any]"]:
    return next(view for view in _views_of(state.mode.name) if view.applies(state))


def view_of(canvas: Canvas, state: State) -> "ModeView[Any]":
    return view_type(state)(canvas, state, state.mode)
