"""The one state. It is never changed in place: an action returns a new one."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import Message
from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.runs.cache import Problem, RunCache, Store
from nqueens_viz.runs.run import Run, Snapshot
from nqueens_viz.runs.timeline import Timeline
from nqueens_viz.runs.track import Track
from nqueens_viz.runs.tree import Span
from nqueens_viz.search.costs import Costs
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.names import ModeName
from nqueens_viz.specs.slide import Slide, SlideOptions
from nqueens_viz.specs.view_spec import ExternalSearch, Part, Parts, Search, Target, View, ViewSpec
from nqueens_viz.state.effects import Effect
from nqueens_viz.state.mode import Mode, Watch
from nqueens_viz.state.screen import Page, Screen


@dataclass(frozen=True)
class Playback:
    positions: Mapping[str, int] = field(default_factory=dict)  # the position on each timeline
    pending: Mapping[str, Target] = field(default_factory=dict)  # jumps that wait for their run
    coarse: bool = False  # whether a press is a move, and not a step
    direction: int = 0  # 0 is paused
    speed: float | None = None  # steps a second; None picks a speed to suit the run
    owed: float = 0  # the fraction of the next step whose time has already passed
    until: Target | None = None  # the end of a slide's range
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


class StoredBoards(NamedTuple):
    """The boards that are not on screen."""

    by_size: Mapping[int, Board]  # the last board of each size, restored when N returns to it
    undo: tuple[Board, ...] = ()


class Guide(Protocol):
    """Something that leads the user through slides. The clicker moves it."""

    @property
    def slide(self) -> Slide:
        """The slide that it has come to."""

    @property
    def revealed(self) -> bool:
        """Whether that slide's answer is shown."""

    @property
    def users_view(self) -> View:
        """The panels to give back when it closes."""

    def title(self, language: str) -> str: ...

    def click(self, state: "State", direction: int) -> "State": ...

    def with_place_saved(self, state: "State") -> "Guide":
        """Return the guide, remembering where the user is in this slide."""

    def specs_ahead(self) -> list[ViewSpec]:
        """Return the view specs to work out in advance, the most urgent first."""

    def link_arguments(self, page: Page) -> list[str]:
        """Return the flags that name its slide in a link, if any can."""

    def next_slide(self, state: "State") -> "State | None":
        """Return the state at the start of the next slide, if there is one."""

    @property
    def progress(self) -> str:
        """How far it has come, such as "4 / 15"."""


class Request(ABC):
    """Long work that the user asked for. It shows its progress, and can be cancelled."""

    @abstractmethod
    def notice(self) -> Message: ...

    def when_cancelled(self) -> Message | None:
        return None


SomeRequest = TypeVar("SomeRequest", bound=Request)


@dataclass(frozen=True)
class Work:
    """What background jobs are asked for, and what they have handed back."""

    requests: tuple[Request, ...] = ()  # at most one of each type, the newest last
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
    guide: Guide | None = None
    stored_boards: StoredBoards = StoredBoards({})
    work: Work = Work()
    parts: Parts = Parts()  # features' data, which outlives a change of puzzle
    effects: tuple[Effect, ...] = ()
    runs: RunCache = field(default_factory=RunCache, compare=False)

    def get(self, kind: type[Part]) -> Part:
        """Return a feature's data of this type. Until it is set, that is `kind()`."""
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

    def request(self, kind: type[SomeRequest]) -> SomeRequest | None:
        return next((each for each in self.work.requests if isinstance(each, kind)), None)

    def with_request(self, request: Request) -> "State":
        return self.with_work(
            requests=(*self.without_request(type(request)).work.requests, request)
        )

    def without_request(self, kind: type[Request]) -> "State":
        return self.with_work(
            requests=tuple(e for e in self.work.requests if not isinstance(e, kind))
        )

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
    def external(self) -> ExternalSearch | None:
        """The search that ran outside this program, while it is on screen."""
        return self.search.external if self.search.shows_external(self.mode.name) else None

    @property
    def is_by_placement(self) -> bool:
        """Return whether the student's program shows no rejects, and so has no tests to count."""
        return bool(self.external and not self.external.shows_tests)

    @property
    def wording(self) -> tuple[str, ...]:
        """Return the active variants of the message catalogue. Later ones override earlier ones."""
        variants = {
            **dict.fromkeys(self.mode.wording, True),
            "by_placement": self.is_by_placement,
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
        return self.mode.position(self)

    @property
    def pending(self) -> Target | None:
        return self.playback.pending.get(self.timeline_name)

    @property
    def snapshot(self) -> Snapshot:
        """Where `run` stands."""
        return self.mode.snapshot(self)

    @cached_property
    def slide(self) -> Slide | None:
        """Return the current slide, or None if the lecturer has moved away from it."""
        if not self.guide:
            return None
        slide = self.guide.slide
        mode = slide.spec.mode
        is_same_search = self.search.subject(mode) == slide.spec.search.subject(mode)
        is_there = self.mode.name == mode and is_same_search
        return slide if is_there and (slide.has_picture or not self.position) else None

    @property
    def is_welcome(self) -> bool:
        has_begun = self.playback.direction or self.guide or self.screen.presenting
        return bool(self.screen.welcome) and not has_begun and self.screen.welcome == self.spec

    @property
    def slide_options(self) -> SlideOptions:
        return self.slide.options if self.slide else SlideOptions()

    @property
    def has_open_question(self) -> bool:
        """Return whether the slide's question is unanswered, so nothing may foretell or sum up."""
        return bool(self.guide and not self.guide.revealed and self.slide and self.slide.question)

    @property
    def hides_answers(self) -> bool:
        return self.mode.hides_answers

    @property
    def spec(self) -> ViewSpec:
        return self.mode.spec(self)
