"""The controller, which turns keys (by the key table) and clicks (by hotspots) into actions."""

import math
from collections.abc import Callable
from enum import Enum, auto
from itertools import islice

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import Measure
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.specs.names import ModeName
from nqueens_viz.state import display
from nqueens_viz.state.actions import SINGLE_CLICKS, Action, act, notify
from nqueens_viz.state.hooks import is_editor
from nqueens_viz.state.keys import ARROWS, is_slide_show, key_actions, repeats
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.overlays import focus_ring, tooltip
from nqueens_viz.views.phone.screen import draw_compact
from nqueens_viz.views.scale import is_compact
from nqueens_viz.views.screen import draw_screen
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot


class FrameStage(Enum):
    """The work of one frame. Each stage also does whatever the earlier ones have left undone.

    Fast play spreads one picture over several frames, so that no frame does all the work. The
    position holds still meanwhile, and the picture reaches the screen only when it is whole.
    """

    WAIT = auto()
    DRAW_HALF = auto()  # make the shapes of Compare's first search
    DRAW = auto()  # make all the shapes
    PAINT_HALF = auto()  # paint the left half, out of sight
    SHOW = auto()  # paint everything, and put it on the screen


ONE_SEARCH = (FrameStage.DRAW, FrameStage.SHOW, FrameStage.WAIT, FrameStage.WAIT)
TWO_SEARCHES = (FrameStage.DRAW_HALF, FrameStage.DRAW, FrameStage.PAINT_HALF, FrameStage.SHOW)


def stage_of(state: State) -> FrameStage:
    """Return the work that is due in this frame. Outside fast play, every frame is shown."""
    if state.playback.frame is None:
        return FrameStage.SHOW
    stages = TWO_SEARCHES if state.mode.name is ModeName.COMPARE else ONE_SEARCH
    return stages[state.playback.frame]


WAITING_FIELDS = ("frame", "unplayed")
ANIMATION_FIELDS = (*WAITING_FIELDS, "motion", "owed")
TAP = 10  # a finger that strays further is dragging
FINGER = 30  # the width within which a finger finds a node
NOTCH = 45  # how far a finger drags for one notch of the wheel


def _differ_only_in(fields: tuple[str, ...], one: State, other: State) -> bool:
    moved = one.with_playback(**{name: getattr(other.playback, name) for name in fields})
    return one.runs is other.runs and one.mode is other.mode and moved == other


class Controller:
    """The input handler. It holds the focus and the pointer, so that undo does not restore them."""

    def __init__(self, state: State, measure: Measure, width: float, height: float) -> None:
        self.state, self.measure, self.box = state, measure, Box(0, 0, width, height)
        self.pointer: Point | None = None
        self._focus: Hotspot | None = None
        self._drag: tuple[Hotspot, Point] | None = None
        self._dragged_to: Point = (0, 0)
        self._tap: Point | None = None  # where a finger came down, until it lifts or strays
        self._swipe: tuple[Point, Point] | None = None  # a swipe's start, and its last notch
        self._tapped_tooltip: tuple[Hotspot, State] | None = None  # a tooltip that a tap asked for
        self._is_repeat = False  # whether the last press was the second of a double click
        self._dialog_at_press: str | None = None
        self._drawn: tuple[State, Box, Measure, Canvas] | None = None

    @property
    def canvas(self) -> Canvas:
        """Return the whole drawing of the current state, reusing the last one if possible."""
        if self._drawn:
            state, box, measure, canvas = self._drawn
            is_waiting = self.state.playback.frame and _differ_only_in(
                WAITING_FIELDS, state, self.state
            )
            is_same = (state is self.state or is_waiting) and (box, measure) == (
                self.box,
                self.measure,
            )
            if is_same and not canvas.is_half:
                return canvas
        return self._draw(is_half=False)

    def _draw(self, is_half: bool) -> Canvas:
        canvas = Canvas(self.state, self.measure)
        canvas.is_half = is_half
        if self._drawn:
            state, _, _, last = self._drawn
            canvas.kept_before = last.kept
            if _differ_only_in(ANIMATION_FIELDS, state, self.state):
                canvas.generation = last.generation
        draw = draw_compact if is_compact(self.state, self.box) else draw_screen
        draw(canvas, self.state, self.box)
        if is_half:  # keep the cached shapes of the half that was not drawn
            canvas.kept = canvas.kept_before | canvas.kept
        canvas.kept_before = {}
        self._drawn = self.state, self.box, self.measure, canvas
        return canvas

    def prepare(self, stage: FrameStage) -> None:
        """Make the shapes that are due at this stage, so that a later frame finds them ready."""
        if stage in (FrameStage.DRAW_HALF, FrameStage.DRAW):
            self._draw(is_half=stage is FrameStage.DRAW_HALF)

    def picture(self) -> Picture:
        above, focused = Canvas(self.state, self.measure), self.focused()
        if focused:
            focus_ring(above, focused)
        if (spot := focused or self.hovered()) and not self._drag:
            tooltip(above, self.state, spot, self.box)
        return Picture(
            self.box.width,
            self.box.height,
            above.theme.background,
            self.canvas.shapes + above.shapes,
        )

    def apply(self, change: Callable[[State], State]) -> None:
        self.state = change(self.state)

    def perform(self, action: Action) -> None:
        dialog = self.state.screen.dialog
        self.state = action(notify(self.state))
        if self.state.screen.welcome and not self.state.is_welcome:  # the welcome never returns
            self.state = self.state.with_screen(welcome=None)
        if bool(dialog) != bool(self.state.screen.dialog):
            self._focus = None

    def key(self, key: str) -> None:
        if self._drag and self._drag[0].drop:
            self.move(self._drag[1])  # put back what is being dragged
        state = self.state
        self.pointer = self._drag = None  # a tooltip should not hang over a lecture
        key = "f5" if key == "shift+f5" else key  # some clickers send this
        action = key_actions(state.mode.name, state.screen.dialog, is_slide_show(state)).get(key)
        is_writing = is_editor(state.screen.dialog)  # there the arrows move the caret
        if state.screen.blank and key != "ctrl+q":
            self.perform(act(display.toggle_blank))
        elif key in ("tab", "shift+tab"):
            self._move_focus(1 if key == "tab" else -1)
        elif key == "enter" and (focused := self.focused()) and focused.action:
            self.perform(focused.action)
        elif state.screen.dialog and key in ARROWS and not is_writing:
            self._move_focus(1 if key in ("down", "right") else -1)
        elif is_writing and key in ("up", "down"):
            self._move_caret(ARROWS[key][0])
        elif action:
            self._focus = None
            self.perform(action)

    def _move_caret(self, lines: int) -> None:
        """Move the caret up or down by a simulated click: only the field knows its line breaks."""
        caret = self.canvas.caret
        field = next(each for each in self.canvas.hotspots if each.is_field and each.is_chosen)
        if caret and field.drag:
            point = caret.x, caret.centre[1] + lines * caret.height
            self.perform(field.drag(point, point))

    def repeat(self, key: str) -> None:
        """Handle a key that is being held down, if it is one that repeats."""
        screen = self.state.screen
        if screen.dialog:
            goes_on = key in (*ARROWS, "backspace", "delete")
        else:
            goes_on = repeats(key, self.state.mode.name, is_slide_show(self.state))
        if goes_on and not screen.blank:
            self.key(key)

    def _controls(self) -> list[Hotspot]:
        return [spot for spot in self.canvas.hotspots if spot.is_control and spot.action]

    def focused(self) -> Hotspot | None:
        """Return the focused control in this frame, matched by box, then action, then distance."""
        if (old := self._focus) is None:
            return None

        def distance(spot: Hotspot) -> tuple[bool, bool, float]:
            return (
                spot.box != old.box,
                spot.action != old.action,
                math.dist(spot.box.centre, old.box.centre),
            )

        self._focus = min(self._controls(), key=distance, default=None)
        return self._focus

    def focus(self, spot: Hotspot | None) -> None:
        """Put the focus ring on a control. A text field shows its caret instead."""
        self._focus = spot if spot in self._controls() and spot and spot.typed is None else None

    def _move_focus(self, by: int) -> None:
        if controls := self._controls():
            focused = self.focused() or next((each for each in controls if each.is_chosen), None)
            index = controls.index(focused) + by if focused else min(by, 0)
            self._focus = spot = controls[index % len(controls)]
            if spot.is_field and spot.action:
                self._focus = None
                self.perform(spot.action)

    def _under(self, point: Point | None, wanted: Callable[[Hotspot], object]) -> Hotspot | None:
        if point is None:
            return None
        for area in reversed(self.canvas.hotspots):
            if area.box.holds(point):
                parts = area.find(Box.around(point, 1)) if area.find else ()
                if area.find and self.state.screen.by_touch:
                    near = area.find(Box.around(point, FINGER))
                    parts = sorted(near, key=lambda each: math.dist(each.box.centre, point))
                for spot in (*islice(parts, 1), area):
                    if wanted(spot):
                        return spot
        return None

    def hovered(self) -> Hotspot | None:
        if self.state.screen.by_touch:
            return (
                self._tapped_tooltip[0]
                if self._tapped_tooltip and self._tapped_tooltip[1] is self.state
                else None
            )
        return self._under(self.pointer, lambda spot: spot.action or spot.label)

    def _tooltip_under(self, point: Point | None) -> Hotspot | None:
        """Return a hotspot that only closes a tapped-open tooltip, if the point is on one.
        The tooltip hides what is beneath it, so a tap there must not act on that.
        """
        spot = self.hovered() if self.state.screen.by_touch else None
        if not (spot and point):
            return None
        card = tooltip(Canvas(self.state, self.measure), self.state, spot, self.box)
        return Hotspot(card, act(notify)) if card and card.holds(point) else None

    def _click(self, action: Action) -> None:
        if not (self._is_repeat and action.change in SINGLE_CLICKS):
            self.perform(action)

    def press(self, point: Point, is_repeat: bool = False) -> None:
        self.pointer = self._focus = None  # the tooltip has done its job
        self._is_repeat, by_touch = is_repeat, self.state.screen.by_touch
        if is_repeat and self.state.screen.dialog != self._dialog_at_press:
            return  # the first click opened or closed a dialog, so this one would hit by chance
        self._dialog_at_press = self.state.screen.dialog
        spot = self._tooltip_under(point) or self._under(
            point, lambda spot: spot.action or spot.drag or (by_touch and spot.preview is not None)
        )
        if self.state.screen.blank:
            self.perform(act(display.toggle_blank))
        elif spot and spot.drag:
            self._drag, self._dragged_to = (spot, point), point
            self.perform(spot.drag(point, point))
        elif by_touch:  # it may yet turn out to be a drag
            self._tap = point
        elif spot and spot.action:
            self._click(spot.action)

    def move(self, point: Point | None) -> None:
        self.pointer = point
        if (start := self._tap) and not (point and math.dist(start, point) <= TAP):
            self._tap = None
            spot = self._under(start, lambda spot: spot.drag or spot.wheel)
            if spot and spot.drag:
                self._drag, self._swipe = (spot, start), None
            elif spot:
                self._drag, self._swipe = None, (start, start)
        if self._swipe and point:
            start, last = self._swipe
            moved = max(point[0] - last[0], point[1] - last[1], key=abs)
            if abs(moved) >= NOTCH:
                self._swipe = start, point
                self.wheel(1 if moved > 0 else -1, start)
        if self._drag and point and (drag := self._drag[0].drag):
            self._dragged_to = point
            self.perform(drag(self._drag[1], point))

    def release(self) -> None:
        if self._drag and (drop := self._drag[0].drop):
            self.perform(drop(self._drag[1], self._dragged_to))
        tapped = self._tooltip_under(self._tap) or self._under(
            self._tap, lambda spot: spot.action or spot.label or spot.preview is not None
        )
        shown = self.hovered()
        self._drag = self._tap = self._swipe = self._tapped_tooltip = None
        is_ready = tapped and (not tapped.shows_first or (tapped == shown and not self._is_repeat))
        if tapped and tapped.action and is_ready:
            self._click(tapped.action)
        elif tapped:
            self._tapped_tooltip = tapped, self.state

    def wheel(self, by: int, point: Point) -> None:
        self._tap = None  # a pinch is no tap
        if (spot := self._under(point, lambda spot: spot.wheel)) and spot.wheel:
            self.perform(spot.wheel(by, point))
