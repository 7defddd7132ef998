"""What is on screen, as a command line or a lesson's slide describes it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from nqueens_viz.language.catalogue import BadInput, Message
from nqueens_viz.runs.algorithms import ALGORITHMS, EXTERNAL, USUAL_PAIR
from nqueens_viz.runs.cache import MOST_STEPS, Problem, RunCache
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.timeline import Timeline
from nqueens_viz.runs.track import Track
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import ORDERS, PRUNES, Puzzle
from nqueens_viz.specs.mode_kinds import mode_kind
from nqueens_viz.specs.names import PLAYING_TREES, SHOWN_AT_FIRST, ModeName, Panel

Part = TypeVar("Part")


@dataclass(frozen=True)
class Parts:
    """A store of at most one value of each type. A missing value reads as its default, `kind()`."""

    values: tuple[object, ...] = ()

    def get(self, kind: type[Part]) -> Part:
        return next((each for each in self.values if isinstance(each, kind)), None) or kind()

    def with_part(self, part: object) -> "Parts":
        """Return a copy with `part`.
        Defaults are dropped and the rest sorted, so that equal contents compare equal.
        """
        values = [each for each in self.values if type(each) is not type(part)]
        if part != type(part)():
            values.append(part)
        return Parts(tuple(sorted(values, key=lambda each: type(each).__name__)))


class Solution(NamedTuple):
    """The step that reports a solution, counting from 1."""

    number: int


Target = int | Solution | Literal["end"]  # a number is a step; in Compare, a test


def target_text(target: Target) -> str:
    """Return the target as it is written in a lesson file."""
    return f"solution {target.number}" if isinstance(target, Solution) else str(target)


def position_of(target: Target, timeline: Track) -> int | None:
    """Return the target's position, or None while only background work can tell.
    Raise BadInput if the target is past the end.
    """
    if isinstance(target, Solution):
        position = timeline.solution(target.number)
        if position is None and (timeline.is_complete or target.number < 1):
            last = timeline.most_solutions
            if timeline.is_cut_short and target.number:
                raise BadInput("bad.solution_past_limit", number=target.number, last=last)
            key = "bad.solution" if last else "bad.no_solutions"
            raise BadInput(key, number=target.number, last=last)
        return position
    if isinstance(target, str):
        return timeline.last if timeline.is_complete else None
    if target > timeline.last and timeline.is_complete:
        key = "bad.step_past_limit" if timeline.is_cut_short else "bad.step"
        raise BadInput(key, step=target, least=0, last=timeline.last)
    return target if target <= timeline.last else None


def is_side(name: object) -> bool:
    """Return whether this names a built-in search: ALGORITHM, with optional :PRUNE and :ORDER."""
    if not isinstance(name, str):
        return False
    algorithm, *variants = name.split(":")
    return algorithm in ALGORITHMS and len(_side_variants(variants)) == len(variants)


def _side_variants(names: Collection[str]) -> dict[str, Any]:
    offered: dict[str, Collection[str]] = {"prune": PRUNES, "order": ORDERS}
    return {field: name for field, among in offered.items() for name in names if name in among}


class ExternalSearch(Protocol):
    """A search that ran outside this program, and that is shown in place of one of ours."""

    @property
    def run(self) -> Run: ...

    @property
    def problem(self) -> Problem: ...

    @property
    def name(self) -> str: ...

    @property
    def shows_tests(self) -> bool:
        """Whether it has rejects, and not only placements."""

    @property
    def arguments(self) -> list[str]:
        """The flags that open it again."""

    @property
    def why_n_is_fixed(self) -> Message: ...


@dataclass(frozen=True)
class Search:
    """The puzzle to search, and the algorithms to search it with."""

    puzzle: Puzzle
    algorithm: str = "dfs"
    pair: tuple[str, str] = USUAL_PAIR  # Compare's sides
    first_only: bool = False
    queens: frozenset[Square] = frozenset()  # placed freely, on the custom board
    external: ExternalSearch | None = None  # what the algorithm EXTERNAL stands for
    parts: Parts = Parts()  # features' options that say what is searched

    def get(self, kind: type[Part]) -> Part:
        return self.parts.get(kind)

    def subject(self, mode: str) -> object:
        """Return the part of the search that a mode shows."""
        return mode_kind(mode).subject(self)

    def problems(self, mode: str) -> tuple[Problem, ...]:
        return self._sides if mode is ModeName.COMPARE else (self._problem(self.algorithm),)

    def shows_external(self, mode: str) -> bool:
        names = self.pair if mode is ModeName.COMPARE else (self.algorithm,)
        return EXTERNAL in names and mode_kind(mode).has_tree

    def with_external(self, external: ExternalSearch) -> "Search":
        """Switch to the student's search and its board.
        In Compare, pair it with the most similar built-in search, unless the user chose a pair.
        """
        n = external.run.puzzle.n
        puzzle = replace(self.puzzle, n=n, blocked=(), pins=(), costs=None, maximize=False)
        frontier = external.run.algorithm.frontier
        alike = next(
            (ours.name for ours in ALGORITHMS.values() if ours.frontier is frontier), "dfs"
        )
        pair = (EXTERNAL, alike) if self.pair == USUAL_PAIR else self.pair
        return replace(
            self,
            puzzle=puzzle,
            algorithm=EXTERNAL,
            pair=pair,
            queens=frozenset(),
            external=external,
        )

    def _problem(self, side: str) -> Problem:
        algorithm, *variants = side.split(":")
        if algorithm == EXTERNAL and self.external:
            return self.external.problem
        puzzle = replace(self.puzzle, **_side_variants(variants)) if variants else self.puzzle
        return Problem(algorithm, puzzle)

    @cached_property
    def _sides(self) -> tuple[Problem, ...]:
        """Return the two problems of Compare.
        If a student's program shows no rejects, the other side shows none, so both go by
        placements.
        """
        sides = [*map(self._problem, self.pair)]
        keeps_rejects = (
            self.external.shows_tests if self.external and EXTERNAL in self.pair else True
        )
        return tuple(each._replace(keeps_rejects=keeps_rejects) for each in sides)

    def timeline(self, runs: RunCache, mode: str) -> Timeline:
        """Return the timeline for a mode.
        Practice ignores `first_only`, since it has its own goal.
        """
        return runs.timeline(
            self.problems(mode), self.first_only and not mode_kind(mode).asks_questions
        )

    def track(self, runs: RunCache, mode: str) -> Track:
        return mode_kind(mode).track(self, runs)


@dataclass(frozen=True)
class View:
    """The panels and display switches with which a search is shown."""

    shown: frozenset[str] = SHOWN_AT_FIRST
    newest: tuple[Panel, ...] = ()  # the panels turned on by hand, the latest first
    enlarged: Panel | None = None
    square_test: str = "columns"
    growth_sizes: range | None = None  # the values of N that an export was asked for


@dataclass(frozen=True)
class ViewSpec:
    search: Search
    view: View = View()
    mode: str = ModeName.WATCH
    target: Target = 0
    parts: Parts = Parts()  # the options of a feature's mode
    max_steps: int = MOST_STEPS

    @property
    def n(self) -> int:
        return mode_kind(self.mode).n(self.search)

    def with_external(self, external: ExternalSearch) -> "ViewSpec":
        """Switch to the student's search, with its code in front unless the user chose a panel."""
        view = self.view
        if not view.newest:
            view = replace(view, shown=view.shown | {Panel.CODE}, newest=(Panel.CODE,))
        mode = self.mode if self.mode in PLAYING_TREES else ModeName.WATCH
        return replace(self, search=self.search.with_external(external), view=view, mode=mode)

    def get(self, kind: type[Part]) -> Part:
        return self.parts.get(kind)
