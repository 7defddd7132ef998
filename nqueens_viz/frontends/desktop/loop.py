"""The window and its loop, which passes input and the elapsed time to the state."""

import gc
import sys
import time
from contextlib import nullcontext

import pygame

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.painting.repaint import Repainter
from nqueens_viz.drawing.shapes import Icon, Picture
from nqueens_viz.drawing.theme import LIGHT
from nqueens_viz.frontends.desktop.chooser import FileChooser
from nqueens_viz.frontends.desktop.display import NEW_SURFACE, WindowPlace, open_window
from nqueens_viz.frontends.desktop.effects import notice_saves, run_effects
from nqueens_viz.frontends.desktop.presenter import PresenterWindow
from nqueens_viz.frontends.desktop.workers import Workers
from nqueens_viz.frontends.shared import LONGEST_TICK, Recovery, Wheel
from nqueens_viz.state import display, opening, playback
from nqueens_viz.state.effects import Quit
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.jobs import all_jobs
from nqueens_viz.state.state import State
from nqueens_viz.views.controller import Controller, FrameStage, stage_of
from nqueens_viz.views.scale import scale_for
from nqueens_viz.views.toolbars.header import window_title

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
_BY_PLACE = {
    **{
        getattr(pygame, f"KSCAN_{key.upper()}"): key
        for key in "abcdefghijklmnopqrstuvwxyz0123456789"
    },
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_SIGNS = set("+-=.[]/?")
_SAME_AS = {"=": "+", "shift+/": "?"}


def key_name(event: pygame.Event) -> str:
    name = _NAMED.get(event.key) or pygame.key.name(event.key)
    place = _BY_PLACE.get(event.scancode, "")
    # A Russian layout has other letters. A French one has signs where the digits and "." are.
    is_ours = name.isascii() and (name[:1].isalnum() or name in _SIGNS)
    is_shifted_digit = place.isdigit() and event.mod & pygame.KMOD_SHIFT
    if place and (is_shifted_digit or not is_ours):
        name = place
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return "ctrl+" + _SAME_AS.get(name, name)
    if event.mod & pygame.KMOD_ALT:  # the desktop's own keys, such as Alt+Tab
        return ""
    if event.mod & pygame.KMOD_SHIFT and (name[:1].isalpha() or name == "/"):
        name = f"shift+{name}"
    return _SAME_AS.get(name, name)


KEY_REPEAT = (400, 70)  # milliseconds before a held key repeats, and between repeats
FRAME = 1 / 60

BUSY_WAIT, IDLE_WAIT = 0.05, 0.2  # seconds to wait for events, with and without jobs running
SWITCH_INTERVAL = 0.0005  # so that a busy background thread hands the interpreter back quickly
YOUNG_OBJECTS = 10_000  # more than a frame's shapes, which reference counting frees

PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
APP_ICON = Picture(64, 64, LIGHT.light_cell, [Icon("queen", Box(2, 2, 60, 60), LIGHT.ink)])


class Window:
    def __init__(self, state: State, size: tuple[int, int] | None = None) -> None:
        self.window = open_window(size)
        self.painter = Painter(1)
        self.window.set_icon(self.painter.render(APP_ICON))
        pygame.key.stop_text_input()  # or a Chinese input method swallows the keys
        self.controller = Controller(state, self.painter.measure, *self.window.size)
        self._recovery = Recovery(self.controller)
        pygame.key.set_repeat(*KEY_REPEAT)
        self._held: set[int] = set()
        self._dropping: list[str] | None = None  # the files so far, while a drop is under way
        self._parked_at: tuple[int, int] | None = pygame.mouse.get_pos(desktop=True)
        self.workers = Workers()
        self._wheel = Wheel()
        self.is_open = True
        self._is_typing = False
        self._placement = WindowPlace(self.window)
        self._chooser = FileChooser()
        self.presenter: PresenterWindow | None = None
        self._presenting_since: float | None = None
        self._repainter: Repainter | None = None  # None until the surface holds a picture
        self._fit()
        gc.freeze()  # or each full collection walks every module, and drops a frame
        gc.set_threshold(YOUNG_OBJECTS)

    def run(self) -> None:
        sys.setswitchinterval(SWITCH_INTERVAL)
        try:
            last = time.perf_counter()
            self.guarded_frame([], 0)
            while self.is_open:
                was_moving = playback.is_moving(self.controller.state)
                events = self._wait(last, was_moving)
                now = time.perf_counter()
                self.guarded_frame(events, min(now - last, LONGEST_TICK) if was_moving else 0)
                last = now
        finally:
            self.close()

    def close(self) -> None:
        if self.presenter:
            self.presenter.window.destroy()
        self.window.destroy()
        self.workers.close()

    def _wait(self, last_frame: float, is_moving: bool) -> list[pygame.Event]:
        time.sleep(max(0, last_frame + FRAME - time.perf_counter()))
        if is_moving:
            return pygame.event.get()
        # pygame's own wait polls a thousand times a second; this costs a paused window less.
        is_busy = self.workers.is_busy or self.presenter
        deadline = time.perf_counter() + (BUSY_WAIT if is_busy else IDLE_WAIT)
        while not (events := pygame.event.get()) and time.perf_counter() < deadline:
            time.sleep(FRAME)
        return events

    def guarded_frame(self, events: list[pygame.Event], seconds: float) -> None:
        try:
            self.frame(events, seconds)
        except Exception as error:
            self._recovery.recover(error, self._paint_afresh)

    def _paint_afresh(self) -> None:
        self._repainter = None  # the fault may have left the surface half painted
        self._fit()
        self._paint()

    def frame(self, events: list[pygame.Event], seconds: float) -> None:
        is_answer = any(event.type in PRESSES for event in events)
        with self.workers.held() if is_answer else nullcontext():
            self._frame(events, seconds)
        if self.presenter and not is_answer:  # the class's screen answers first
            self.presenter.paint(playback.is_moving(self.controller.state))

    def _frame(self, events: list[pygame.Event], seconds: float) -> None:
        controller, before = self.controller, self.controller.state
        for event, following in zip(events, [*events[1:], None], strict=False):
            is_overtaken = following and event.type == following.type == pygame.MOUSEMOTION
            if not is_overtaken:
                self._handle(event)
                self._fit()
        is_urgent = controller.state is not before or not self._repainter
        controller.apply(lambda state: playback.tick(state, seconds))
        controller.apply(lambda state: self.workers.collect(state, self._recovery.delivered))
        controller.apply(notice_saves)
        controller.apply(self._chooser.collect)
        if (displays := pygame.display.get_num_displays()) != controller.state.screen.displays:
            controller.apply(lambda state: state.with_screen(displays=displays))
        self.is_open &= Quit() not in controller.state.effects
        if not self.is_open:
            for hooks in window_hooks():
                controller.apply(hooks.closing)
        controller.apply(self._chooser.answer)
        controller.apply(run_effects)
        self._fit_presenter()
        self.workers.want(all_jobs(controller.state))
        self._fit()
        if events or controller.state is not before or not self._repainter:
            self._paint(FrameStage.SHOW if is_urgent else stage_of(controller.state))

    def _fit(self) -> None:
        """Bring the window in line with the state, and the scale in line with the window."""
        state, window = self.controller.state, self.window
        if self._placement.follow(state.screen.fullscreen, state.screen.slides_display):
            self._repainter = None
        if display.is_typing(state) != self._is_typing:
            self._is_typing = not self._is_typing
            self.controller.apply(lambda state: display.compose(state, ""))
            if self._is_typing:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
        title = window_title(state)
        if window.title != title:
            window.title = title
        width, height = window.get_surface().size
        scale = scale_for(state, width, height, density=width / window.size[0])
        if scale != self.painter.scale:
            self.painter = Painter(scale)
            self._repainter = None
        self.controller.measure = self.painter.measure
        self.controller.box = Box(0, 0, width / scale, height / scale)

    def _paint(self, stage: FrameStage = FrameStage.SHOW) -> None:
        self.controller.prepare(stage)
        if stage in (FrameStage.PAINT_HALF, FrameStage.SHOW):
            surface, picture = self.window.get_surface(), self.controller.picture()
            is_hurried = playback.is_fast(self.controller.state)
            self._repainter = self._repainter or Repainter(self.painter)
            self._repainter.paint(
                surface, picture, is_hurried, is_half=stage is FrameStage.PAINT_HALF
            )
        if stage is not FrameStage.SHOW:
            return
        self.window.flip()
        self._recovery.has_painted()
        if caret := self.controller.canvas.caret:
            points = self.window.size[0] / self.controller.box.width
            pygame.key.set_text_input_rect([round(each * points) for each in caret])

    def _point(self, position: tuple[float, float]) -> Point:
        """Convert a mouse position to layout units. It is in points, at any pixel density."""
        units = self.controller.box.width / self.window.size[0]
        return position[0] * units, position[1] * units

    def _handle(self, event: pygame.Event) -> None:
        controller = self.controller
        if self.presenter and self.presenter.handle(event):
            return
        is_closing = event.type == pygame.WINDOWCLOSE and event.window is self.window
        if is_closing or event.type == pygame.QUIT:
            self.is_open = False
        elif event.type in NEW_SURFACE:
            self._repainter = None
        elif event.type == pygame.TEXTEDITING:
            controller.apply(lambda state: display.compose(state, event.text))
        elif event.type == pygame.KEYDOWN and self._is_typing and controller.state.screen.composing:
            pass  # the key is the input method's
        elif event.type == pygame.KEYDOWN and event.key not in MODIFIERS:
            press = controller.repeat if event.key in self._held else controller.key
            press(key_name(event))
            self._held.add(event.key)
            self._parked_at = pygame.mouse.get_pos(desktop=True)
        elif event.type == pygame.TEXTINPUT:
            controller.apply(lambda state: display.type_text(state, event.text))
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSGAINED and not self._is_typing:
            pygame.key.stop_text_input()  # SDL does it only for a window that has the focus
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            controller.press(self._point(event.pos), is_repeat=event.clicks > 1)
            self._parked_at = pygame.mouse.get_pos(desktop=True)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            controller.release()
        elif event.type == pygame.MOUSEMOTION:
            # A window that changes size under a still pointer reports that as motion.
            if any(event.buttons) or pygame.mouse.get_pos(desktop=True) != self._parked_at:
                self._parked_at = None
                controller.move(self._point(event.pos))
        elif event.type == pygame.WINDOWLEAVE:
            controller.move(None)
        elif event.type == pygame.MOUSEWHEEL:
            turn = max(event.precise_y, -event.precise_x, key=abs)
            if by := self._wheel.notch(turn, time.perf_counter()):
                controller.wheel(by, self._point(pygame.mouse.get_pos()))
        elif event.type == pygame.DROPBEGIN:
            self._dropping = []
        elif event.type == pygame.DROPFILE and self._dropping is not None:
            self._dropping.append(event.file)
        elif event.type == pygame.DROPFILE:
            controller.apply(lambda state: opening.drop(state, event.file))
        elif event.type == pygame.DROPCOMPLETE:
            paths, self._dropping = self._dropping or [], None
            controller.apply(lambda state: opening.drop_together(state, paths))

    def _fit_presenter(self) -> None:
        """Open, close or move the presenter's window. Its clock runs from the start of a talk."""
        screen = self.controller.state.screen
        if not (screen.presenting or screen.shows_notes):
            self._presenting_since = None
        elif self._presenting_since is None:
            self._presenting_since = time.monotonic()
        if self.presenter and not screen.shows_notes:
            self.presenter.window.destroy()
            self.presenter = None
            self._held.clear()  # or a key that was released over that window would stay held
            self.window.focus()
        elif self._presenting_since and screen.shows_notes and not self.presenter:
            self.presenter = PresenterWindow(self.controller, self.window, self._presenting_since)
        if self.presenter:
            self.presenter.keep_clear_of(screen.slides_display)
