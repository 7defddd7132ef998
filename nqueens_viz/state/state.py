"""The one state. It is never changed in place: an action returns a new one."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from nqueens_viz.drawing.box import Point
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import Message
from nqueens_viz.lessons.lesson import Lesson, Stop
from nqueens_viz.lessons.moment import Moment, Place
from nqueens_viz.lessons.names import SHOWN_AT_FIRST
from nqueens_viz.runs.cache import Searches
from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.counted.run import Timeline
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.runs.timeline import Track
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state.effects import Effect
from nqueens_viz.state.modes import Compare, Mode, Practice, Watch


@dataclass(frozen=True)
class Playback:
    direction: int = 0  # 0 is paused
    speed: float = 2  # steps a second
    owed: float = 0  # the part of a step that time has paid for
    pending: Place | None = None  # a jump that waits for the count
    until: Place | None = None  # the end of a lesson's range
    motion: float = 1  # how far the last event's animation has come, from 0 to 1
    came_from: Queens = ()  # the node of the event before it


class Camera(NamedTuple):
    focus: Queens | None = None  # None follows the search
    zoom: float = 1
    pan: Point = (0, 0)


class Dialog(NamedTuple):
    name: str
    typed: str = ""


class Board(NamedTuple):
    """A person's own work on one board."""

    puzzle: Puzzle
    queens: frozenset[Square] = frozenset()


class LessonRun(NamedTuple):
    lesson: Lesson
    number: int = 0
    revealed: bool = False

    @property
    def stop(self) -> Stop:
        return self.lesson.stops[self.number]


class ExportChoice(NamedTuple):
    view: str = "screen"
    ending: str = "png"
    span: str = "next"  # for a range: to the next solution, so far, or the whole run


@dataclass(frozen=True, eq=False)  # each request is a job of its own
class Export:
    """All that a file's content depends on. The moment's place is the start of a range."""

    moment: Moment
    settings: Settings
    view: str
    ending: str
    last: Place | None = None  # None is the next solution, or else the end
    size: tuple[int, int] | None = None
    caption: str = ""
    speed: float = 2
    census: Census | None = None  # the window's, to save counting again
    look: Mapping[str, Any] = field(default_factory=dict)  # fields of State beyond the moment


@dataclass(frozen=True)
class State:
    searches: Searches
    settings: Settings = field(default_factory=Settings)
    algorithm: str = "dfs"
    mode: Mode = field(default_factory=Watch)
    positions: Mapping[str, int] = field(default_factory=dict)  # each track keeps its own place
    first_only: bool = False
    coarse: bool = False
    playback: Playback = Playback()

    queens: frozenset[Square] = frozenset()  # placed freely, in Your board
    other_boards: Mapping[int, Board] = field(default_factory=dict)  # kept while N is another
    undo: tuple[Board, ...] = ()

    shown: frozenset[str] = SHOWN_AT_FIRST
    newest_panels: tuple[str, ...] = ()  # first in line when not all fit
    enlarged: str | None = None
    square_test: str = "columns"
    camera: Camera = field(default_factory=Camera)
    scroll: Mapping[str, int] = field(default_factory=dict)
    largest_growth: int = 14

    lesson: LessonRun | None = None
    dialog: Dialog | None = None
    notice: tuple[Message, ...] = ()
    presenting: bool = False
    fullscreen: bool = False
    was_fullscreen: bool = False  # before presenting
    blank: bool = False

    export_choice: ExportChoice = field(default_factory=ExportChoice)
    exporting: Export | None = None
    opening: str | None = None  # a dropped file
    results: Mapping[Hashable, object] = field(default_factory=dict)  # of background jobs
    progress: Mapping[str, float] = field(default_factory=dict)  # of those running, by name
    effects: tuple[Effect, ...] = ()

    @property
    def puzzle(self) -> Puzzle:
        return self.searches.census.puzzle

    @property
    def line(self) -> Timeline:
        return self.searches.lines[self.algorithm]

    @property
    def track(self) -> Track:
        if isinstance(self.mode, Compare):
            return self.searches.race(self.first_only)
        first_only = self.first_only and not isinstance(self.mode, Practice)
        return self.searches.solo(self.algorithm, first_only)

    @property
    def position(self) -> int:
        if isinstance(self.mode, Practice):
            return self.mode.reviewing.step if self.mode.reviewing else self.mode.steps[-1]
        track = self.track
        return track.clamp(self.positions.get(track.name, 0))

    @property
    def snapshot(self) -> Snapshot:
        """Of the chosen algorithm."""
        track = self.track
        return track.snapshots(self.position)[track.lines.index(self.line)]

    @property
    def hides_answers(self) -> bool:
        return isinstance(self.mode, Practice) and not self.mode.hinted

    @property
    def moment(self) -> Moment:
        return Moment(
            self.puzzle,
            self.algorithm,
            "board" if self.mode.name == "marking" else self.mode.name,
            self.position,
            self.track.first_only,
            self.shown,
            self.enlarged,
            self.square_test,
            self.queens,
        )
