"""The one state. It is never changed in place: an action returns a new one."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, cast

from nqueens_viz.answers.own import Own, Program
from nqueens_viz.coursework.record import Attempt, Record
from nqueens_viz.coursework.task_file import Assignment
from nqueens_viz.files.settings import Settings
from nqueens_viz.lessons.lesson import Lesson, Look, Stop
from nqueens_viz.moments.moment import Moment, Search, View
from nqueens_viz.moments.names import ModeName
from nqueens_viz.moments.parts import Part, Parts
from nqueens_viz.moments.target import Target
from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.runs.cache import Problem, RunCache, Store
from nqueens_viz.runs.outline import Span
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.runs.timeline import Timeline
from nqueens_viz.runs.track import Track
from nqueens_viz.search.costs import Costs
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state.draft import Authoring
from nqueens_viz.state.effects import Effect
from nqueens_viz.state.forced import past_forced
from nqueens_viz.state.mode import Mode
from nqueens_viz.state.modes import Hint, Practice, Watch
from nqueens_viz.state.screen import Screen


@dataclass(frozen=True)
class Playback:
    positions: Mapping[str, int] = field(default_factory=dict)  # the position on each timeline
    pending: Mapping[str, Target] = field(default_factory=dict)  # jumps that wait for their run
    coarse: bool = False  # whether a press is a move, and not a step
    direction: int = 0  # 0 is paused
    speed: float | None = None  # steps a second; None picks a speed to suit the run
    owed: float = 0  # the fraction of the next step whose time has already passed
    until: Target | None = None  # the end of a lesson's range
    motion: float = 1  # how far the last event's animation has come, from 0 to 1
    came_from: int = 0  # the position before that event
    frame: int | None = None  # in fast play, how many frames ago the position last moved
    unplayed: float = 0  # the seconds that have passed in those frames
    move_end: int | None = None  # where a move that is still playing its events will stop


class Camera(NamedTuple):
    """The view of the tree. With no focus and no window, it follows the search."""

    zoom: float = 1
    focus: Queens | None = None  # a node chosen with the keys
    window: Span | None = None  # set with the mouse, in fractions of the whole tree's width


class Board(NamedTuple):
    """What the user has put on one board. It does not include the variants of the search."""

    n: int
    blocked: frozenset[Square] = frozenset()
    pins: frozenset[Square] = frozenset()
    queens: frozenset[Square] = frozenset()
    costs: Costs | None = None

    @staticmethod
    def of(puzzle: Puzzle, queens: frozenset[Square] = frozenset()) -> "Board":
        return Board(
            puzzle.n,
            frozenset(puzzle.blocked),
            frozenset(puzzle.pins),
            queens,
            cast(Costs | None, puzzle.costs),
        )


class Drawer(NamedTuple):
    """The boards that are not on screen."""

    by_size: Mapping[int, Board]  # the last board of each size, restored when N returns to it
    undo: tuple[Board, ...] = ()


class SetAside(NamedTuple):
    """What the user had on screen before an exercise or a task took its place."""

    search: Search
    view: View
    playback: Playback
    drawer: Drawer
    runs: RunCache
    notation: str


class Bookmark(NamedTuple):
    lesson: Lesson
    number: int = 0
    revealed: bool = False
    own_view: View = View()  # the user's view, restored when the lesson closes
    left_at: tuple[Mode, int] | None = None  # the mode and position when the user left the slide

    @property
    def stop(self) -> Stop:
        """Return the current slide, or the slide that replaces it once its answer is revealed."""
        return self.lesson.stops[self.number].parts[-1 if self.revealed else 0]


class Dropped(NamedTuple):
    path: str  # empty for a pasted text
    problem: Problem  # the problem on screen at the time of the drop
    expects_costs: bool = False
    first_only: bool = False
    text: str = ""
    is_to_mark: bool = False  # mark a trace against a built-in search, instead of replaying it
    programs: tuple[str, ...] = ()  # Python files dropped together, one of which will be offered


class Launch(NamedTuple):
    """A request to run or replay a student's search."""

    program: Program
    moment: Moment | None = None  # what to show of it, if the flags said
    plays: bool = False


class Request:
    """Long work that the user asked a feature for. It shows its progress, and can be cancelled."""

    notice: ClassVar[str]  # the key of the sentence to show meanwhile


@dataclass(frozen=True)
class Work:
    """What background jobs are asked for, and what they have handed back."""

    request: Request | None = None
    opening: Dropped | None = None
    launch: Launch | None = None
    asked: Launch | None = None  # the launch that is waiting for input
    stamp: int | None = None  # the timestamp of the student's file at its last rerun on save
    results: Mapping[Hashable, Any] = field(default_factory=dict)  # by job
    ahead: Mapping[Puzzle | Problem, Store] = field(default_factory=dict)  # for other slides
    failed: frozenset[Hashable] = frozenset()  # jobs that are not to be tried again
    progress: Mapping[Hashable, float] = field(default_factory=dict)  # for each running job


@dataclass(frozen=True)
class State:
    search: Search
    view: View = View()
    mode: Mode = Watch()
    playback: Playback = Playback()
    camera: Camera = Camera()
    scroll: Mapping[str, int] = field(default_factory=dict)
    screen: Screen = Screen()
    settings: Settings = Settings()
    lesson: Bookmark | None = None
    authoring: Authoring = Authoring()
    drawer: Drawer = Drawer({})
    record: Record = ()  # the student's attempts
    set_aside: SetAside | None = None  # while an attempt is on screen
    assignment: Assignment | None = None  # the task file that was last opened
    work: Work = Work()
    parts: Parts = Parts()  # the data that features add
    effects: tuple[Effect, ...] = ()
    runs: RunCache = field(default_factory=RunCache, compare=False)

    def get(self, kind: type[Part]) -> Part:
        return self.parts.get(kind)

    def with_part(self, part: object) -> "State":
        return replace(self, parts=self.parts.with_part(part))

    def with_search(self, **changes: Any) -> "State":
        return replace(self, search=replace(self.search, **changes))

    def with_view(self, **changes: Any) -> "State":
        return replace(self, view=replace(self.view, **changes))

    def with_playback(self, **changes: Any) -> "State":
        return replace(self, playback=replace(self.playback, **changes))

    def with_screen(self, **changes: Any) -> "State":
        return replace(self, screen=replace(self.screen, **changes))

    def with_work(self, **changes: Any) -> "State":
        return replace(self, work=replace(self.work, **changes))

    def shows(self, name: str) -> bool:
        return name in self.view.shown

    @property
    def puzzle(self) -> Puzzle:
        return self.search.puzzle

    @property
    def n(self) -> int:
        """Return the size of the board on screen."""
        return self.mode.kind.n(self.search)

    @property
    def algorithm(self) -> Algorithm:
        """Return the algorithm that Watch shows."""
        return self.search.problems(ModeName.WATCH)[0].search

    @property
    def own(self) -> Own | None:
        """Return the search of the student's program if it is on screen, or else None."""
        return self.search.own if self.search.shows_own(self.mode.name) else None

    @property
    def is_by_placement(self) -> bool:
        """Return whether the student's program shows no rejects, and so has no tests to count."""
        return bool(self.own and not self.own.shows_tests)

    @property
    def wording(self) -> tuple[str, ...]:
        """Return the active variants of the message catalogue. Later ones override earlier ones."""
        variants = {
            "by_placement": self.is_by_placement,
            **dict.fromkeys(self.mode.wording, True),
            "in_page": self.screen.page,
            "by_touch": self.screen.by_touch,
        }
        return tuple(name for name, applies in variants.items() if applies)

    @property
    def board(self) -> Board:
        return Board.of(self.puzzle, self.search.queens)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.search.problems(self.mode.name)

    @cached_property
    def timeline(self) -> Timeline:
        return self.search.timeline(self.runs, self.mode.name)

    @property
    def track(self) -> Track:
        """Return the track that the playback controls move along."""
        return self.mode.track(self)

    @property
    def timeline_name(self) -> str:
        has_its_own = self.mode.name is ModeName.COMPARE or not self.mode.kind.has_tree
        return self.mode.name if has_its_own else self.search.algorithm

    @property
    def run(self) -> Run:
        """Return the run on screen. In Compare, this is the left side's."""
        return self.timeline.sides[0].run

    @cached_property
    def position(self) -> int:
        if isinstance(self.mode, Practice):
            if self.mode.reviewing:
                return self.mode.reviewing.step
            return past_forced(self.run, self.mode.steps[-1], self.mode.rules)
        return self.track.clamp(self.playback.positions.get(self.timeline_name, 0))

    @property
    def pending(self) -> Target | None:
        return self.playback.pending.get(self.timeline_name)

    @property
    def snapshot(self) -> Snapshot:
        """Return the snapshot of `run` at the current position."""
        now, mode = self.timeline.snapshots(self.position)[0], self.mode
        if isinstance(mode, Practice) and mode.rules.asks_bounds(self.puzzle):
            is_open = bool(mode.reviewing) or not mode.stage
            return now._replace(is_undecided=is_open and now.frontier > 0 and now == self.run.final)
        return now

    @cached_property
    def slide(self) -> Stop | None:
        """Return the current slide, or None if the lecturer has moved away from it."""
        if not self.lesson:
            return None
        stop = self.lesson.stop
        mode = stop.moment.mode
        is_same_search = self.search.subject(mode) == stop.moment.search.subject(mode)
        is_there = self.mode.name == mode and is_same_search
        return stop if is_there and (stop.has_picture or not self.position) else None

    @property
    def is_welcome(self) -> bool:
        has_begun = self.playback.direction or self.lesson or self.screen.presenting
        return bool(self.screen.welcome) and not has_begun and self.screen.welcome == self.moment

    @property
    def look(self) -> Look:
        return self.slide.look if self.slide else Look()

    @property
    def has_open_question(self) -> bool:
        """Return whether the slide's question is unanswered, so nothing may foretell or sum up."""
        return bool(self.lesson and not self.lesson.revealed and self.slide and self.slide.question)

    @property
    def shows_ladder(self) -> bool:
        return isinstance(self.mode, Practice) and self.mode.shows_ladder

    @property
    def attempt(self) -> Attempt | None:
        """Return the attempt on screen, if any."""
        return self.mode.attempt if isinstance(self.mode, Practice) else None

    @property
    def hides_answers(self) -> bool:
        return isinstance(self.mode, Practice) and self.mode.hints < Hint.PICTURE

    @property
    def moment(self) -> Moment:
        mode = self.mode
        name = ModeName.BOARD if mode.name is ModeName.MARKING else mode.name
        moment = Moment(self.search, self.view, name, self.position, max_steps=self.runs.limit)
        if isinstance(mode, Practice):
            began = mode.steps[0] if self.position > mode.steps[0] else None
            return replace(moment, rules=mode.rules, began=began)
        return moment
