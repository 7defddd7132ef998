"""A search's code as lines, and which of them made an event."""

import inspect
import re
from functools import cache
from types import FrameType
from typing import Any, NamedTuple

from nqueens_viz.language.catalogue import Words
from nqueens_viz.moments.names import Switch
from nqueens_viz.resources import ASSETS
from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.runs.run import Run
from nqueens_viz.search.costs import random_costs
from nqueens_viz.search.events import Event, Kind, Reason
from nqueens_viz.search.puzzle import GoalTest, Puzzle
from nqueens_viz.state.state import State

AT_BIRTH = "at-birth"  # tags the pseudocode that handles a solution as it is generated
PLAIN = (Switch.CPP, Switch.PLAIN_PYTHON)
LANGUAGES = (*PLAIN, Switch.PYTHON)
SAMPLE_COSTS = random_costs(5, 2)  # on this board, every kind of event and of cut happens


class CodeLine(NamedTuple):
    text: str
    tags: frozenset[str] = frozenset()


class Origin(NamedTuple):
    """Where a generator stands when it yields an event."""

    line_index: int
    is_in_loop: bool  # whether the event is about a child of its variable `queens`


class Source(NamedTuple):
    lines: list[CodeLine]
    origins: dict[tuple[Kind, bool], Origin]

    def origin(self, puzzle: Puzzle, event: Event) -> Origin:
        return self.origins[_case(puzzle, event)]


def _case(puzzle: Puzzle, event: Event) -> tuple[Kind, bool]:
    """Whether it is the special case of its kind: a full board's, or a hopeless node's."""
    if event.kind in (Kind.PLACE, Kind.SOLUTION):
        return event.kind, len(event.queens) == puzzle.n
    return event.kind, event.kind is Kind.BACKTRACK and event.reason is Reason.BOUND


def _running_frame(generator: Any) -> FrameType:
    while generator.gi_yieldfrom:
        generator = generator.gi_yieldfrom
    frame: FrameType = generator.gi_frame
    return frame


@cache
def source_of(algorithm: Algorithm, goal_test: GoalTest) -> Source:
    """Found by running the generator on a small board, and seeing where it stops for each event."""
    puzzle = Puzzle(len(SAMPLE_COSTS), goal_test=goal_test, costs=SAMPLE_COSTS)
    events, origins = algorithm.search(puzzle), {}
    for event in events:
        frame = _running_frame(events)
        index = frame.f_lineno - frame.f_code.co_firstlineno
        origins[_case(puzzle, event)] = Origin(index, frame.f_locals.get("queens") != event.queens)
    return Source([*map(CodeLine, inspect.getsource(frame.f_code).splitlines())], origins)


def pseudocode(say: Words, run: Run) -> list[CodeLine]:
    """In the catalogue a line ends in `@` and its tags. `only-X` and `not-X` choose by variant."""
    puzzle, lines = run.puzzle, []
    variants = {puzzle.goal_test, puzzle.prune, "costs" if puzzle.costs else ""}
    variants |= {"closed"} if puzzle.closed else set()
    for written in say(f"{run.algorithm.name}.pseudocode").splitlines():
        text, _, listed = written.partition(" @")
        tags = frozenset(listed.split())
        choices = [tag.partition("-")[::2] for tag in tags if tag.startswith(("only-", "not-"))]
        if all((variant in variants) == (choice == "only") for choice, variant in choices):
            lines.append(CodeLine(text, tags))
    return lines


def pseudocode_index(lines: list[CodeLine], puzzle: Puzzle, event: Event) -> int:
    at_birth = puzzle.is_goal_at_birth(event.queens)
    matching = [index for index, line in enumerate(lines) if event.kind in line.tags]
    wanted = {Reason.BOUND: event.reason is Reason.BOUND, AT_BIRTH: at_birth}
    return min(
        matching, key=lambda at: [(tag in lines[at].tags) != is_so for tag, is_so in wanted.items()]
    )


def has_plain_program(run: Run) -> bool:
    """They know nothing of the variants."""
    is_plain = run.puzzle == Puzzle(run.puzzle.n)
    return is_plain and bool(plain_program(run.algorithm.name, Switch.CPP))


@cache
def plain_program(algorithm: str, language: Switch) -> list[CodeLine]:
    """A line that makes an event ends in a comment with its name."""
    path = ASSETS / "programs" / f"{algorithm}.{'cpp' if language is Switch.CPP else 'py'}"
    lines = path.read_text("utf-8").replace("\n\n\n", "\n\n").splitlines() if path.exists() else []
    names = (
        re.findall(r"(?:#|//) (\w+)$", line.replace("finished", Kind.BACKTRACK)) for line in lines
    )
    return [CodeLine(line, frozenset(tags)) for line, tags in zip(lines, names, strict=True)]


def code_language(state: State) -> Switch | None:
    """None is pseudocode."""
    chosen = (each for each in LANGUAGES if state.shows(each))
    return next((e for e in chosen if e not in PLAIN or has_plain_program(state.run)), None)
