"""Opening and caching runs. Only this module decides whether a run is counted or recorded.

A counted run computes any step from the sizes of the tree's levels. A recorded run stores every
event.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.language.notation import byte_size
from nqueens_viz.runs.algorithms import ALGORITHMS, Algorithm
from nqueens_viz.runs.counted.breadth_first import BreadthFirst
from nqueens_viz.runs.counted.census import Census, count, head_start, is_countable
from nqueens_viz.runs.counted.depth_first import DepthFirst
from nqueens_viz.runs.counted.jumper import Jumper
from nqueens_viz.runs.counted.run import Counted
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.runs.recorded.recorder import Recorder
from nqueens_viz.runs.recorded.run import Continuing, Recorded
from nqueens_viz.runs.run import Ending, Run
from nqueens_viz.runs.timeline import Pair, Solo, Timeline
from nqueens_viz.search.puzzle import Puzzle

MOST_STEPS = 5_000_000  # the default limit on a recording
LARGEST_LIMIT = 100_000_000
# A recording grows in stages, and each is shown until the next is ready. The first is made while
# the user waits, so it is shorter on larger boards, where a step costs more.
AT_ONCE_BY_N = 1600  # the first stage has this many steps, divided by N
STAGES = (20_000, 400_000)
BYTES_A_STEP = 60  # an overestimate of a recording's memory in the window (docs/performance.md)
_JUMPERS: dict[str, type[Jumper]] = {"dfs": DepthFirst, "bfs": BreadthFirst}

Store = Census | Recorded


class Problem(NamedTuple):
    """An algorithm and a puzzle, which together identify a run."""

    algorithm: str
    puzzle: Puzzle
    made: Run | None = None  # a student's run, ready made because our generators cannot produce it
    keeps_rejects: bool = True

    @property
    def search(self) -> Algorithm:
        return self.made.algorithm if self.made else ALGORITHMS[self.algorithm]

    @property
    def is_counted(self) -> bool:
        return self.algorithm in _JUMPERS and self.keeps_rejects and is_countable(self.puzzle)


@dataclass(frozen=True)
class Extension:
    """Background work that counts a tree or lengthens a recording. DFS and BFS share one count."""

    source: Puzzle | Problem
    steps: int = 0
    limit: int = 0
    recorder: Continuing | None = field(default=None, compare=False)  # holds the steps so far

    for_totals: bool = False

    def make(self, progress: Progress) -> Store:
        source = self.source
        if isinstance(source, Puzzle):
            return count(source, progress, self.for_totals)
        recorder = self.recorder or Recorder(
            source.search, source.puzzle, self.limit, source.keeps_rejects
        )
        return recorder.run(self.steps, progress)


def ahead_of_need(problem: Problem, limit: int) -> Extension:
    """Return the work that prepares a run before it is opened.

    A recording stops at the last of STAGES, since a longer one is too large to keep in reserve.
    """
    if problem.is_counted:
        return Extension(problem.puzzle)
    return Extension(problem, min(STAGES[-1], limit), limit)


def _source(problem: Problem) -> Puzzle | Problem:
    return problem.puzzle if problem.is_counted else problem


class RunCache:
    """The open runs, and the counts and recordings behind them.

    Reading a run can move its cursor, so give each thread its own `copy`.
    """

    def __init__(
        self, limit: int = MOST_STEPS, stores: Mapping[Puzzle | Problem, Store] | None = None
    ) -> None:
        self.limit, self._stores = limit, dict(stores or {})
        self._runs: dict[Problem, Run] = {}
        self._timelines: dict[tuple[tuple[Problem, ...], bool], Timeline] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return RunCache, (self.limit, self._stores)

    def copy(self) -> "RunCache":
        return RunCache(self.limit, self._stores)

    def offered(self, source: Puzzle | Problem, store: Store) -> "RunCache":
        """Return a new cache with this store added, unless there is one for `source` already."""
        return RunCache(self.limit, {source: store, **self._stores})

    def run(self, problem: Problem) -> Run:
        """Return the problem's run without waiting. A large search may have only its start."""
        if problem.made:
            return problem.made
        if problem not in self._runs:
            source = _source(problem)
            if source not in self._stores:
                self._stores[source] = self._start(source)
            store = self._stores[source]
            if isinstance(store, Census):
                jumper = _JUMPERS[problem.algorithm](store)
                self._runs[problem] = Counted(problem.search, jumper)
            else:
                self._runs[problem] = store
        return self._runs[problem]

    def _start(self, source: Puzzle | Problem) -> Store:
        if isinstance(source, Puzzle):
            return head_start(source)
        steps = min(AT_ONCE_BY_N // source.puzzle.n, self.limit)
        return Extension(source, steps, self.limit).make(ignore_progress)

    def timeline(self, problems: tuple[Problem, ...], first_only: bool) -> Timeline:
        key = problems, first_only
        if key not in self._timelines:
            kind = Solo if len(problems) == 1 else Pair
            self._timelines[key] = kind([*map(self.run, problems)], first_only)
        return self._timelines[key]

    def extension(self, problem: Problem) -> Extension | None:
        run = self.run(problem)
        if run.ending is not Ending.UNKNOWN:
            return None
        if not isinstance(run, Recorded):
            return Extension(problem.puzzle)
        steps = min(each for each in (*STAGES, self.limit) if each > run.final.step)
        return Extension(problem, steps, self.limit, run.recorder)

    def cost_ahead(self, problems: Collection[Problem]) -> Message | None:
        """Return a memory warning if a recording may grow past the default limit, or None."""
        if self.limit <= MOST_STEPS:
            return None
        extensions = [self.extension(problem) for problem in problems]
        recordings = sum(1 for extension in extensions if extension and extension.recorder)
        if not recordings:
            return None
        size = byte_size(recordings * self.limit * BYTES_A_STEP)
        return message("cli.costly", steps=self.limit, size=size)

    def extended(
        self, extension: Extension, store: Store, wanted: Collection[Problem] = ()
    ) -> "RunCache":
        """Return a new cache that holds the extension's result. Steps keep their numbers.

        Long recordings of problems that are not in `wanted` are dropped, to free memory.
        """
        kept = {
            source: old
            for source, old in self._stores.items()
            if isinstance(old, Census) or old.final.step <= STAGES[-1] or source in wanted
        }
        return RunCache(self.limit, {**kept, extension.source: store})

    def further(self, problem: Problem, progress: Progress) -> "RunCache":
        extension = self.extension(problem)
        return self.extended(extension, extension.make(progress), [problem]) if extension else self

    def completed(
        self, problems: Collection[Problem], progress: Progress, for_totals: bool = False
    ) -> "RunCache":
        """Return a cache in which these runs' endings are known. This blocks until they are."""
        cache = self
        for problem in problems:
            if extension := cache.extension(problem):
                extension = replace(extension, steps=self.limit, for_totals=for_totals)
                cache = cache.extended(extension, extension.make(progress), problems)
        return cache


def whole_run(problem: Problem, progress: Progress = ignore_progress) -> Run:
    return RunCache().completed([problem], progress).run(problem)
