"""The presenter's window, which shares the main window's state and keys."""

import time
from dataclasses import replace

import pygame

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.frontends.desktop.display import NEW_SURFACE, move_to_display
from nqueens_viz.state import display
from nqueens_viz.state.screen import Screen
from nqueens_viz.state.state import State
from nqueens_viz.views import presenter
from nqueens_viz.views.controller import Controller
from nqueens_viz.views.screen import draw_screen
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot

POINTER_EVENTS = (
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEMOTION,
    pygame.MOUSEWHEEL,
    pygame.WINDOWLEAVE,
)


class PresenterWindow:
    def __init__(self, controller: Controller, main: pygame.Window, started: float) -> None:
        self._controller, self._main, self._started = controller, main, started
        self.window = pygame.Window("", presenter.SIZE, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = 550, 320
        self._painter = Painter(1)
        self._hotspots: list[Hotspot] = []
        self._mirror = Box(0, 0, 0, 0)
        self._painted: tuple[State, int, tuple[int, int]] | None = None
        self._next: tuple[object, pygame.Surface | None] = None, None
        self._preview_painter = Painter(1)
        self._display: int | None = None

    def keep_clear_of(self, slides_display: int | None) -> None:
        """Move to the display that the slides do not have."""
        other = None if slides_display is None else 1 - slides_display
        if other != self._display and other is not None:
            self.window.restore()
            move_to_display(self.window, other)
            self.window.maximize()
        self._display = other

    def handle(self, event: pygame.Event) -> bool:
        """Handle an event that is this window's alone, and return whether it was one."""
        if getattr(event, "window", None) is not self.window:
            return False
        if event.type == pygame.WINDOWCLOSE:
            self._controller.apply(lambda state: display.show_notes(state, False))
        elif event.type in NEW_SURFACE:
            self._painted = None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)
        elif event.type not in POINTER_EVENTS:
            return False
        return True

    def _click(self, position: tuple[float, float]) -> None:
        """Press a button or, in the copy of the class's screen, click on that screen."""
        units = self.window.get_surface().width / self._painter.scale / self.window.size[0]
        x, y = position[0] * units, position[1] * units
        controller, mirror = self._controller, self._mirror
        if mirror.holds((x, y)):
            scale = controller.box.width / mirror.width
            controller.press(((x - mirror.x) * scale, (y - mirror.y) * scale))
            controller.release()
        for spot in self._hotspots:
            if spot.action and spot.box.holds((x, y)):
                controller.perform(spot.action)

    def paint(self, is_moving: bool) -> None:
        """Paint if anything has changed. During an animation, only the clock's tick counts."""
        state, surface = self._controller.state, self.window.get_surface()
        seconds = int(time.monotonic() - self._started)
        if self._painted and self._painted[1:] == (seconds, surface.size):
            old = self._painted[0]
            if old is state or (is_moving and old.guide is state.guide):
                return
        self._painted = state, seconds, surface.size
        scale = min(surface.width / presenter.SIZE[0], surface.height / presenter.SIZE[1])
        if scale != self._painter.scale:
            self._painter = Painter(scale)
        whole = Box(0, 0, surface.width / scale, surface.height / scale)
        canvas, slides = Canvas(state, self._painter.measure), self._controller.box
        places = presenter.draw_presenter(
            canvas, state, whole, seconds, slides.width / slides.height
        )
        self._hotspots, self._mirror = canvas.hotspots, places.current
        self.window.title = canvas.say("key.notes")
        surface.blit(self._painter.render(canvas.picture(*whole.size)), (0, 0))
        now, following = ([round(each * scale) for each in box] for box in places)
        surface.blit(pygame.transform.smoothscale(self._main.get_surface(), now[2:]), now[:2])
        if picture := self._next_slide(state, following[2] / slides.width):
            surface.blit(picture, following[:2])
        self.window.flip()

    def _next_slide(self, state: State, scale: float) -> pygame.Surface | None:
        if not state.guide:
            return None
        box, work = self._controller.box, state.work
        key = state.guide.progress, state.guide.slide, state.settings, box, scale
        ready = len(work.ahead), len(work.results), state.parts
        if (key, ready) != self._next[0]:
            self._next = (key, ready), self._drawn(state.guide.next_slide(state), box, scale)
        return self._next[1]

    def _drawn(self, state: State | None, box: Box, scale: float) -> pygame.Surface | None:
        if not state:
            return None
        if scale != self._preview_painter.scale:
            self._preview_painter = Painter(scale)
        state = replace(state, screen=Screen(presenting=True))
        canvas = Canvas(state, self._preview_painter.measure, for_export=True)
        draw_screen(canvas, state, box)
        return self._preview_painter.render(canvas.picture(*box.size))
