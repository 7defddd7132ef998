"""The page's side of the controller. The scripts call these methods, and ask for each frame."""

import json
import math
import pickle
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.files.settings import Settings, parse_settings
from nqueens_viz.files.text_files import LARGEST_OPENED_FILE
from nqueens_viz.frontends.shared import LONGEST_TICK, Outcome, Recovery, Wheel, paste
from nqueens_viz.frontends.web.browser import Browser, place_of, returned_to, run_effects
from nqueens_viz.frontends.web.frames import Frames
from nqueens_viz.frontends.web.workers import BrowserWorkers
from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.language.notation import byte_size
from nqueens_viz.state import choices, display, jobs, opening, playback
from nqueens_viz.state.actions import act, notify
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.keys import is_slide_show, is_the_browsers, key_actions
from nqueens_viz.state.screen import Page
from nqueens_viz.state.state import State
from nqueens_viz.views.accessibility import Element, dialog_title, elements
from nqueens_viz.views.controller import Controller, FrameStage, stage_of
from nqueens_viz.views.scale import scale_for
from nqueens_viz.views.screen import spoken
from nqueens_viz.views.toolbars.header import window_title

_NAMED = {" ": "space", "=": "+"}
_BY_PLACE = {"Period": ".", "BracketLeft": "[", "BracketRight": "]"}
_SIGNS = set("+-.[]/?")
_MODIFIERS = ("shift", "control", "alt", "meta", "capslock", "altgraph")


def key_name(key: str, code: str, is_shifted: bool, has_control: bool) -> str:
    """Return the key's name in the key table. `key` is what it types, and `code` is where it is."""
    name = _NAMED.get(key, key.lower().removeprefix("arrow"))
    if name in _MODIFIERS:
        return ""
    # A Russian layout has other letters, a French one has signs where the digits are, and an
    # input method reports every key as "Process".
    is_ours = name.isascii() and (name[:1].isalnum() or name in _SIGNS) and name != "process"
    if not is_ours:
        name = _BY_PLACE.get(code) or code.removeprefix("Key").removeprefix("Digit").lower()
    if is_shifted and name[:1].isalpha():
        name = f"shift+{name}"
    return f"ctrl+{name}" if has_control else name


StateAt = Callable[[str, Settings, Page], State]  # its first argument is the part of a URL after #
DOUBLE_CLICK_TIME, DOUBLE_CLICK_DISTANCE = 0.5, 24  # in seconds, and in the browser's pixels
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def _guarded(
    method: Callable[Concatenate["Loop", Arguments], Result],
) -> Callable[Concatenate["Loop", Arguments], Result | None]:
    """Wrap a method so that its effects run at once, and an exception leads to recovery.
    A browser allows some effects only in direct response to a click.
    """

    @wraps(method)
    def guarded(loop: "Loop", /, *values: Arguments.args, **named: Arguments.kwargs) -> Any:
        try:
            result = method(loop, *values, **named)
            loop.settle()
        except Exception as error:
            loop.recovery.recover(error, loop.paint)
            return None
        return result

    return guarded


class Loop:
    def __init__(self, browser: Browser, state_at: StateAt, facts: str) -> None:
        """Set up the page. `facts` is JSON: what the browser knows, and the lessons in the page."""
        self.browser, self._state_at = browser, state_at
        self.workers = BrowserWorkers(browser)
        self._frames = Frames()
        self._wheel = Wheel()
        known = json.loads(facts)
        self._page = Page(known["address"], tuple(known["lessons"]), known["task"])
        language = "zh" if known["language"].lower().startswith("zh") else "en"
        try:
            self.chosen = parse_settings(known["settings"])
        except BadInput:  # no settings are stored, or they come from a newer page
            self.chosen = {}
        settings = replace(Settings(language), **self.chosen)
        state = state_at(known["fragment"], settings, self._page)
        state = returned_to(state, known["place"])
        measure = lru_cache(8192)(lambda text, font: browser.measure(text, *font))
        self.controller = Controller(state.with_screen(by_touch=known["touch"]), measure, 1, 1)
        self.recovery = Recovery(self.controller)
        self._place = ""
        self._pressed: tuple[float, float, float] | None = None  # where, and when
        self._size = 1, 1  # in the screen's own pixels
        self._density = 1.0  # screen pixels per browser pixel
        self._scale = 1.0
        self._ticked_at: float | None = None
        self._said: tuple[object, int] | None = None
        self._is_fullscreen = False
        self._now = 0.0

    def settle(self) -> None:
        controller = self.controller
        controller.apply(lambda state: run_effects(state, self.browser, self.chosen))
        self._fit()

    def _fit(self) -> None:
        controller, state = self.controller, self.controller.state
        if state.screen.fullscreen != self._is_fullscreen:
            self._is_fullscreen = state.screen.fullscreen
            self.browser.fill(self._is_fullscreen)
        width, height = self._size
        self._scale = scale_for(state, width, height, self._density)
        controller.box = Box(0, 0, width / self._scale, height / self._scale)

    @_guarded
    def frame(self, now: float, is_forced: bool) -> bool:
        """Run one frame. Return whether anything is moving, so another should follow at once."""
        controller = self.controller
        self._now = now
        seconds = min(now - self._ticked_at, LONGEST_TICK) if self._ticked_at else 0
        controller.apply(lambda state: playback.tick(state, seconds))
        controller.apply(lambda state: self.workers.collect(state, self.recovery.delivered))
        self.settle()
        state = controller.state
        self.workers.want(jobs.all_jobs(state, in_browser=True), now)
        stage = FrameStage.SHOW if is_forced else stage_of(state)
        controller.prepare(stage)
        if is_forced or (stage is FrameStage.SHOW and state is not self.recovery.painted):
            self.paint()
        self._ticked_at = now if playback.is_moving(state) else None
        return self._ticked_at is not None

    def paint(self) -> None:
        self._fit()
        self.browser.paint(self._frames.frame(self.controller.picture(), self._scale))
        self._say(self.controller.state)
        self.recovery.has_painted()

    def _say(self, state: State) -> None:
        canvas = self.controller.canvas
        if self._said == (canvas.generation, state.position):  # only an animation has advanced
            return
        self._said = canvas.generation, state.position
        notice = " ".join(map(canvas.say, state.screen.notice))
        is_fast = playback.is_too_quick_to_read(state)
        sentence = spoken(canvas, state)
        self.browser.show(window_title(state), state.settings.language, sentence, notice, is_fast)
        self.browser.follow_dialog(bool(state.screen.dialog))
        if (place := place_of(state)) != self._place:
            self._place = place
            self.browser.keep_place(place)

    @_guarded
    def resize(self, width: int, height: int, density: float) -> None:
        self._size = width, height
        self._density = density

    @_guarded
    def visit(self, fragment: str) -> None:
        old = choices.restore_search(self.controller.state)
        self._place = ""  # a new address has no stored place
        state = self._state_at(fragment, old.settings, self._page)
        self.controller.state = state.with_screen(by_touch=old.screen.by_touch)

    @_guarded
    def key(self, key: str, code: str, is_shifted: bool, has_control: bool, is_held: bool) -> bool:
        """Handle a key, and return whether the browser should leave it to us."""
        controller, state = self.controller, self.controller.state
        name = key_name(key, code, is_shifted, has_control)
        if not name or is_the_browsers(name.removeprefix("shift+")) or name == "ctrl+v":
            return False  # a paste comes as an event of its own
        if display.is_typing(state) and len(key) == 1 and not has_control:
            controller.apply(lambda state: display.type_text(state, key))
            return True
        press = controller.repeat if is_held else controller.key
        press(name)
        bound = key_actions(state.mode.name, state.screen.dialog, is_slide_show(state))
        return name in bound or name.endswith("tab") or controller.state is not state

    def _elements(self) -> dict[str, Element]:
        return {each.key: each for each in elements(self.controller.canvas, self.controller.state)}

    @_guarded
    def accessible(self) -> str:
        """Return JSON with the labelled elements, for elements.js."""
        controller, units = self.controller, self._scale / self._density
        focused = controller.focused()
        listed = [
            {
                "key": key,
                "role": role,
                "name": name,
                "description": "" if spot.label == name else spot.label,
                "box": [round(each * units, 1) for each in spot.box],
                "value": spot.typed,
                "isOn": spot.is_on,
                "isEnabled": bool(spot.action),
                "isTabStop": spot.is_control and bool(spot.action),
                "isFocused": spot == focused,
            }
            for key, role, name, spot in self._elements().values()
        ]
        title = dialog_title(controller.canvas, controller.state)
        return json.dumps({"dialog": title, "elements": listed})

    @_guarded
    def activate(self, key: str) -> None:
        if (element := self._elements().get(key)) and element.spot.action:
            self.controller.perform(element.spot.action)

    @_guarded
    def focus(self, key: str) -> None:
        element = self._elements().get(key)
        self.controller.focus(element.spot if element else None)

    @_guarded
    def replace_typed(self, text: str) -> None:
        self.controller.apply(lambda state: display.replace_typed(state, text))

    @_guarded
    def close_dialog(self) -> None:
        self.controller.perform(act(display.dismiss_dialog))

    def _point(self, x: float, y: float) -> Point:
        units = self._density / self._scale
        return x * units, y * units

    @_guarded
    def press(self, x: float, y: float, now: float) -> None:
        """Handle a press, and detect double clicks.
        A browser's pointer events do not count clicks, and a double tap has no event.
        """
        last = self._pressed
        is_near = last and math.dist(last[:2], (x, y)) <= DOUBLE_CLICK_DISTANCE
        is_repeat = bool(last and is_near and now - last[2] <= DOUBLE_CLICK_TIME)
        if not is_repeat:  # so that of many quick taps, not only the first counts
            self._pressed = x, y, now
        self.controller.press(self._point(x, y), is_repeat)

    @_guarded
    def move(self, x: float, y: float) -> None:
        self.controller.move(self._point(x, y))

    @_guarded
    def release(self) -> None:
        self.controller.release()

    @_guarded
    def leave(self) -> None:
        self.controller.move(None)

    @_guarded
    def wheel(self, turn: float, x: float, y: float, now: float) -> None:
        if by := self._wheel.notch(turn, now):
            self.controller.wheel(by, self._point(x, y))

    @_guarded
    def paste(self, text: str) -> None:
        address, _, fragment = text.strip().partition("#")
        if address == self._page.address:
            self.visit(fragment)
        else:
            self.controller.apply(lambda state: paste(state, text))

    def largest_file(self) -> int:
        return LARGEST_OPENED_FILE

    @_guarded
    def drop(self, *names: str) -> None:
        """Open dropped files, which the workers find by name.
        Cancel any file still being opened.
        """
        self.controller.apply(lambda state: state.with_work(requests=()))
        self.workers.want(jobs.all_jobs(self.controller.state, in_browser=True), self._now)
        paths = ["./-" if name == "-" else name for name in names]  # "-" is the standard input
        self.controller.apply(lambda state: opening.drop_together(state, paths))

    @_guarded
    def refused(self, what: str, detail: str) -> None:
        """Tell the user that the browser refused or failed to do something."""
        causes = {
            "copy": message("notice.not_copied", command=detail),
            "paste": message("page.no_paste"),
            "read": message("bad.at", where=detail, cause=message("page.unreadable")),
            "size": message("file.too_large", limit=byte_size(LARGEST_OPENED_FILE)),
            "remember": message("page.not_kept"),
            "keep": message("record.not_in_browser"),
        }
        self.controller.apply(lambda state: notify(state, causes[what]))

    @_guarded
    def record_changed(self) -> None:
        for hooks in window_hooks():
            self.controller.apply(hooks.storage_changed)

    @_guarded
    def left_fullscreen(self) -> None:
        """Record that the user left fullscreen with the browser's key, which never reaches us."""
        self.controller.apply(
            lambda state: display.end_presenting(state).with_screen(fullscreen=False)
        )

    def advanced(self, worker: int, fraction: float) -> None:
        self.workers.advance(worker, fraction)

    def finished(self, worker: int, outcome: bytes) -> None:
        self.workers.finish(worker, pickle.loads(outcome))

    def died(self, worker: int, cause: str) -> None:
        self.workers.finish(worker, Outcome(cause=message("page.worker_died", cause=cause)))
