"""What is on screen, as a command line or a lesson's stop describes it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.lessons.names import SHOWN_AT_FIRST
from nqueens_viz.runs.cache import Searches
from nqueens_viz.runs.timeline import Track
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import Puzzle


class Solution(NamedTuple):
    """The step that reports a solution, counting from 1."""

    number: int


Place = int | Solution | Literal["end"]  # a number is a step; in Compare, a test


def position_of(place: Place, track: Track) -> int | None:
    """None while only the count can tell. A place past the end is bad input."""
    if isinstance(place, Solution):
        position = track.solution(place.number)
        if position is None and (track.is_complete or place.number < 1):
            last = max(map(track.solutions_of, track.lines))
            key = "bad.solution" if last else "bad.no_solutions"
            raise BadInput(key, number=place.number, last=last)
        return position
    if isinstance(place, str):
        return track.last if track.is_complete else None
    if place > track.last and track.is_complete:
        raise BadInput("bad.step", step=place, least=0, last=track.last)
    return place if place <= track.last else None


@dataclass(frozen=True)
class Moment:
    puzzle: Puzzle
    algorithm: str = "dfs"
    mode: str = "watch"
    place: Place = 0
    first_only: bool = False
    shown: frozenset[str] = SHOWN_AT_FIRST  # panels and switches
    enlarged: str | None = None
    square_test: str = "columns"
    queens: frozenset[Square] = frozenset()  # placed freely, in Your board

    def track(self, searches: Searches) -> Track:
        if self.mode == "compare":
            return searches.race(self.first_only)
        return searches.solo(self.algorithm, self.first_only)

    def command_line(self) -> list[str]:
        """The arguments that reopen it, leaving out the defaults."""
        puzzle, plain = self.puzzle, Moment(Puzzle(self.puzzle.n))
        parts = [f"-n {puzzle.n}", *["--first"] * self.first_only]
        for flag, value, default in (
            ("-a", self.algorithm, plain.algorithm),
            ("--mode", self.mode, plain.mode),
            ("--step", self.place, plain.place),
            ("--tree", puzzle.tree, plain.puzzle.tree),
            ("--goal-test", puzzle.goal_test, plain.puzzle.goal_test),
            ("--enlarge", self.enlarged, plain.enlarged),
            ("--square-test", self.square_test, plain.square_test),
        ):
            parts += [f"{flag} {value}"] * (value != default)
        for flag, squares in (
            ("--block", puzzle.blocked),
            ("--pin", puzzle.pins),
            ("--queen", self.queens),
        ):
            parts += [f"{flag} {row},{column}" for row, column in sorted(squares)]
        parts += [f"--show {name}" for name in sorted(self.shown - plain.shown)]
        parts += [f"--hide {name}" for name in sorted(plain.shown - self.shown)]
        return " ".join(parts).split()
