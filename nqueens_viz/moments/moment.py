"""What is on screen, as a command line or a lesson's stop describes it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from nqueens_viz.moments.names import ModeName, Panel, Switch
from nqueens_viz.moments.panels import SHOWN_AT_FIRST
from nqueens_viz.moments.target import Target
from nqueens_viz.runs.algorithms import ALGORITHMS, USUAL_PAIR
from nqueens_viz.runs.cache import MOST_STEPS, Problem, RunCache
from nqueens_viz.runs.timeline import Timeline
from nqueens_viz.search.costs import Costs, seed_of
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import PRUNES, Prune, Puzzle


def is_side(name: object) -> bool:
    return name in (*ALGORITHMS, *(f"{each}:{prune}" for each in ALGORITHMS for prune in PRUNES))


def _costs_flag(puzzle: Puzzle) -> list[str]:
    if not puzzle.costs:
        return []
    if (seed := seed_of(cast(Costs, puzzle.costs))) is not None:
        return [f"--random-costs {seed}"]
    return ["--cost-rows " + "/".join(",".join(map(str, row)) for row in puzzle.costs)]


@dataclass(frozen=True)
class Search:
    """What is searched."""

    puzzle: Puzzle
    algorithm: str = "dfs"
    pair: tuple[str, str] = USUAL_PAIR  # Compare's sides, each ALGORITHM or ALGORITHM:PRUNE
    first_only: bool = False
    queens: frozenset[Square] = frozenset()  # placed freely, in Your board

    def problems(self, mode: ModeName) -> tuple[Problem, ...]:
        return self._sides if mode is ModeName.COMPARE else (Problem(self.algorithm, self.puzzle),)

    @cached_property
    def _sides(self) -> tuple[Problem, ...]:
        named = (side.partition(":") for side in self.pair)
        return tuple(
            Problem(
                algorithm, replace(self.puzzle, prune=cast(Prune, prune)) if prune else self.puzzle
            )
            for algorithm, _, prune in named
        )

    def timeline(self, runs: RunCache, mode: ModeName) -> Timeline:
        """Practice has a goal of its own."""
        return runs.timeline(self.problems(mode), self.first_only and mode is not ModeName.PRACTICE)


@dataclass(frozen=True)
class View:
    """What is shown of it."""

    shown: frozenset[Panel | Switch] = SHOWN_AT_FIRST
    newest: tuple[Panel, ...] = ()  # those turned on by hand, the latest first
    enlarged: Panel | None = None
    square_test: str = "columns"


@dataclass(frozen=True)
class Rules:
    """What Practice asks for."""

    every_test: bool = False
    to_first: bool = True


@dataclass(frozen=True)
class Moment:
    search: Search
    view: View = View()
    mode: ModeName = ModeName.WATCH
    target: Target = 0
    rules: Rules = Rules()
    began: int | None = None  # the step that a practice started from, once a move has been made
    max_steps: int = MOST_STEPS

    def command_line(self) -> list[str]:
        """The arguments that reopen it, leaving out the defaults."""
        n = self.search.puzzle.n
        usual = Moment(Search(Puzzle(n)))._flags()
        return " ".join([f"-n {n}", *(flag for flag in self._flags() if flag not in usual)]).split()

    def _flags(self) -> list[str]:
        search, view, puzzle = self.search, self.view, self.search.puzzle
        values = {
            "-a": search.algorithm,
            "--compare": ",".join(search.pair),
            "--mode": self.mode,
            "--step": self.target,
            "--began": self.began,
            "--tree": puzzle.tree,
            "--goal-test": puzzle.goal_test,
            "--prune": puzzle.prune,
            "--max-steps": self.max_steps,
            "--enlarge": view.enlarged,
            "--square-test": view.square_test,
        }
        switches = {
            "--first": search.first_only,
            "--maximize": puzzle.maximize,
            "--ask-every-test": self.rules.every_test,
            "--all-solutions": not self.rules.to_first,
        }
        squares = {"--block": puzzle.blocked, "--pin": puzzle.pins, "--queen": search.queens}
        # The last panel to be shown is the newest.
        others = view.shown - SHOWN_AT_FIRST - set(view.newest)
        shown = [name for name in (*Switch, *reversed(Panel)) if name in others]
        return [
            *(f"{flag} {value}" for flag, value in values.items()),
            *(flag for flag, is_on in switches.items() if is_on),
            *(f"{flag} {r},{c}" for flag, each in squares.items() for r, c in sorted(each)),
            *_costs_flag(puzzle),
            *(f"--show {name}" for name in (*shown, *reversed(view.newest))),
            *(f"--hide {name}" for name in sorted(SHOWN_AT_FIRST - view.shown)),
        ]
