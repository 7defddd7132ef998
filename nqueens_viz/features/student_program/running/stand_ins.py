"""Stand-ins for a watched program's standard streams, for `turtle`, and for waits in a window.

The real `turtle` needs a display, which the page and a marking server lack, and it takes longer
than the time limit to draw one board.
"""

import io
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn, Protocol

from nqueens_viz.features.student_program.running.log import Log

MOST_WRITES = 1_000_000  # stops a flood of short lines well before the time limit


class Buffer(Protocol):
    """A buffer that, like an mmap, raises ValueError if a write does not fit."""

    def __len__(self) -> int: ...

    def tell(self) -> int: ...

    def write(self, data: bytes, /) -> int: ...


class Output(io.RawIOBase):
    """A stream that writes to a mapped file, so that nothing is lost however the program ends."""

    def __init__(self, number: int, space: Buffer, log: Log, when_full: Callable[[], None]) -> None:
        self.number, self.space, self.log, self.when_full = number, space, log, when_full
        self.name = "<stdout>" if number == 1 else "<stderr>"
        self.writes = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.number

    def write(self, data: Any) -> int:
        data = bytes(data)
        self.writes += 1
        if self.writes > MOST_WRITES:
            self.when_full()
        try:
            self.space.write(data)
        except ValueError:
            self.space.write(data[: len(self.space) - self.space.tell()])
            self.when_full()
        self.log.printed += len(data) if data.isascii() else len(data.decode("utf-8", "replace"))
        return len(data)

    def as_text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)


class Input(io.RawIOBase):
    """A stream that gives the typed text a line at a time, and then asks for more."""

    name = "<stdin>"

    def __init__(self, typed: bytes, log: Log, ask: Callable[[int], None]) -> None:
        self.rest, self.is_empty = io.BytesIO(typed), not typed
        self.log = log
        self.ask = ask  # called with the prompt's offset in the output; if it returns, input ends
        self.prompt_start = 0
        self.is_reading_all = False  # if so, running out of input does not ask for more

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self.rest.readline(len(buffer))
        if not line and (self.is_empty or not self.is_reading_all):
            self.ask(self.prompt_start)
        self.prompt_start = self.log.printed
        buffer[: len(line)] = line
        return len(line)

    def readall(self) -> bytes:
        if self.is_empty:
            self.ask(self.prompt_start)
        return self.rest.read()

    def every_line(self, readline: Callable[[], Any]) -> Iterator[Any]:
        while line := self._as_part_of_all(readline):
            yield line

    def _as_part_of_all(self, read: Callable[[], Any]) -> Any:
        self.is_reading_all = True
        try:
            return read()
        finally:
            self.is_reading_all = False

    def as_text(self) -> io.TextIOWrapper:
        raw = self

        class Bytes(io.BufferedReader):
            def __iter__(self) -> Iterator[bytes]:
                return raw.every_line(self.readline)

            def read(self, size: int | None = -1, /) -> bytes:
                read = super().read
                return bytes(raw._as_part_of_all(lambda: read(size)))

        class Text(io.TextIOWrapper):
            def __iter__(self) -> Iterator[str]:  # type: ignore[override]
                return raw.every_line(self.readline)

        return Text(Bytes(self), "utf-8")


NAMES = """
    Pen RawPen RawTurtle Screen ScrolledCanvas Shape Turtle TurtleScreen Vec2D addshape back
    backward begin_fill begin_poly bgcolor bgpic bk bye circle clear clearscreen clearstamp
    clearstamps clone color colormode degrees delay distance done dot down end_fill end_poly
    exitonclick fd fill fillcolor filling forward get_poly get_shapepoly getcanvas getpen getscreen
    getshapes getturtle goto heading hideturtle home ht isdown isvisible left listen lt mainloop
    mode no_animation numinput onclick ondrag onkey onkeypress onkeyrelease onrelease onscreenclick
    ontimer pd pen pencolor pendown pensize penup poly pos position pu radians register_shape reset
    resetscreen resizemode right rt save screensize seth setheading setpos setposition settiltangle
    setundobuffer setup setworldcoordinates setx sety shape shapesize shapetransform shearfactor
    showturtle speed st stamp teleport textinput tilt tiltangle title towards tracer turtles
    turtlesize undo undobufferentries up update width window_height window_width write xcor ycor
"""
CLASSES = ("Pen", "RawPen", "RawTurtle", "Screen", "Shape", "Turtle", "TurtleScreen")
WAITS = ("done", "mainloop", "exitonclick")
NUMBERS = ("xcor", "ycor", "heading", "distance", "towards", "pensize", "width", "speed", "stamp")
WINDOW_SIZE = 600


def turtle_module(wait: Callable[..., object]) -> ModuleType:
    """Return a fake `turtle` module, which calls `wait` where the real one waits for a click."""

    class Turtle:
        """A fake turtle or screen. It stays at (0, 0), and accepts any method of either."""

        def __init__(self, *_: object, **__: object) -> None:
            pass

        def __getattr__(self, name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            return self if name == "screen" else functions.get(name, Turtle)

    functions: dict[str, Callable[..., object]] = {
        **dict.fromkeys(NAMES.split(), lambda *_, **__: None),
        **dict.fromkeys((*CLASSES, "clone", "getscreen", "getcanvas", "getturtle"), Turtle),
        **dict.fromkeys(WAITS, wait),
        **dict.fromkeys(NUMBERS, lambda *_, **__: 0.0),
        **dict.fromkeys(("pos", "position"), lambda: (0.0, 0.0)),
        **dict.fromkeys(("window_width", "window_height"), lambda: WINDOW_SIZE),
        "Vec2D": lambda x, y: (x, y),
        "textinput": lambda title, prompt: input(f"{prompt}\n"),
        "numinput": lambda title, prompt, *_, **__: float(input(f"{prompt}\n")),
    }
    module = ModuleType("turtle")
    vars(module).update(functions, Terminator=type("Terminator", (Exception,), {}))
    return module


# A pygame loop is waiting once it has changed nothing for this long, and for this many turns.
STILL_SECONDS, STILL_TURNS = 1.0, 5
POLL_EVERY = 0.01  # seconds

Patch = Callable[[Any], None]


class WindowWatch:
    def __init__(self, log: Log, stop: Callable[[str], NoReturn]) -> None:
        self.log, self.stop = log, stop
        self.has_shown_figure = False
        self.last_seen: dict[int, object] = {}  # by the line that asked for events
        self.changed_at, self.still_turns = 0.0, 0

    def install(self) -> None:
        sys.modules["turtle"] = turtle_module(self._wait)
        patches = {
            "tkinter": self._patch_tkinter,
            "tkinter.commondialog": lambda module: setattr(module.Dialog, "show", self._wait),
            "matplotlib.pyplot": self._patch_pyplot,
            "pygame": self._patch_pygame,
        }
        sys.meta_path.insert(0, PatchingFinder(patches))

    def _wait(self, *_: object, **__: object) -> NoReturn:
        self.stop("window")

    def _patch_tkinter(self, tkinter: Any) -> None:
        open_window = tkinter.Tk.__init__

        def open_or_stop(*values: object, **named: object) -> None:
            try:
                open_window(*values, **named)
            except tkinter.TclError:
                self.stop("no_display")

        tkinter.Tk.__init__ = open_or_stop
        tkinter.mainloop = tkinter.Misc.mainloop = self._wait
        tkinter.Misc.wait_window = tkinter.Misc.wait_variable = self._wait

    def _patch_pyplot(self, pyplot: Any) -> None:
        """Make the program go on past each figure, since it may show one for each solution."""

        def show(*_: object, **__: object) -> None:
            self.has_shown_figure = True
            pyplot.close("all")

        pyplot.show = show

    def _patch_pygame(self, pygame: Any) -> None:
        events = pygame.event

        def watched(function: Callable[..., object]) -> Callable[..., object]:
            def call(*values: object, **named: object) -> object:
                self._stop_if_still(pygame.display.get_surface())
                return function(*values, **named)

            return call

        def wait(timeout: int = 0) -> object:
            deadline = time.monotonic() + timeout / 1000
            while not (event := events.poll()) and (timeout <= 0 or time.monotonic() < deadline):
                time.sleep(POLL_EVERY)
            return event

        for name in ("get", "poll", "pump"):
            setattr(events, name, watched(getattr(events, name)))
        events.wait = wait

    def _stop_if_still(self, surface: Any) -> None:
        """End the program if it has been still for long enough.

        A search that is being animated changes its picture, its output or its calls.
        """
        lines = [frame.f_lineno for frame in self.log.frames()] or [0]
        picture = zlib.crc32(surface.get_buffer()) if surface else None
        seen = picture, self.log.printed, lines
        if self.last_seen.get(lines[0]) != seen:
            self.last_seen[lines[0]] = seen
            self.changed_at, self.still_turns = time.monotonic(), 0
        self.still_turns += 1
        if self.still_turns > STILL_TURNS and time.monotonic() - self.changed_at > STILL_SECONDS:
            self._wait()


class PatchingFinder:
    """An import hook that patches modules as the program imports them, so we need not."""

    def __init__(self, patches: dict[str, Patch]) -> None:
        self.patches = patches

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name in self.patches:
            for finder in sys.meta_path:
                if finder is not self and (spec := finder.find_spec(name, path, target)):
                    if spec.loader:
                        vars(spec).update(loader=PatchingLoader(spec.loader, self.patches[name]))
                    return spec
        return None


class PatchingLoader:
    def __init__(self, loader: Any, patch: Patch) -> None:
        self.loader, self.patch = loader, patch

    def __getattr__(self, name: str) -> Any:
        return getattr(self.loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self.loader.exec_module(module)
        with suppress(AttributeError):  # it is a student's file of the same name
            self.patch(module)
