"""A search's code as lines, and which of them made an event."""

import re
from functools import cache
from typing import NamedTuple

from nqueens_viz.language.catalogue import Words
from nqueens_viz.moments.names import Switch
from nqueens_viz.resources import ASSETS
from nqueens_viz.runs.run import Run
from nqueens_viz.search.events import Event, Kind, Reason
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state.state import State

AT_BIRTH = "at-birth"  # tags the pseudocode that handles a solution as it is generated
RECURSE = "recurse"  # tags the call that follows a placement, in the same step
PLAIN = (Switch.CPP, Switch.PLAIN_PYTHON)
LANGUAGES = (*PLAIN, Switch.PYTHON)


class CodeLine(NamedTuple):
    text: str
    tags: frozenset[str] = frozenset()


def pseudocode(say: Words, run: Run) -> list[CodeLine]:
    """Return the pseudocode for this run. In the message catalogue a line ends in `@` and its tags,
    and the tags `only-X` and `not-X` keep or drop it by variant.
    """
    puzzle = run.puzzle
    variants: set[str] = {puzzle.goal_test, puzzle.prune}
    if puzzle.costs:
        variants.add("costs")
    if puzzle.closed:
        variants.add("closed")
    lines = []
    for written in say(run.algorithm.word("pseudocode")).splitlines():
        text, _, listed = written.partition(" @")
        tags = frozenset(listed.split())
        needed = {tag.removeprefix("only-") for tag in tags if tag.startswith("only-")}
        barred = {tag.removeprefix("not-") for tag in tags if tag.startswith("not-")}
        if needed <= variants and not barred & variants:
            lines.append(CodeLine(text, tags))
    return lines


def pseudocode_index(lines: list[CodeLine], puzzle: Puzzle, event: Event) -> int | None:
    at_birth = puzzle.is_goal_at_birth(event.queens)
    matching = [index for index, line in enumerate(lines) if event.kind in line.tags]
    is_cut = event.reason is Reason.BOUND

    def misfits(index: int) -> tuple[bool, bool]:
        tags = lines[index].tags
        return (Reason.BOUND in tags) != is_cut, (AT_BIRTH in tags) != at_birth

    return min(matching, key=misfits, default=None)


def source_lines(run: Run) -> list[CodeLine]:
    return [
        CodeLine(line, frozenset([RECURSE] if "yield from" in line else []))
        for line in run.listing.lines
    ]


def lit_lines(lines: list[CodeLine], index: int | None, kind: Kind | None) -> set[int]:
    """Return the lines to highlight: the event's, and after a placement the recursive call."""
    if index is None:
        return set()
    calls = {at for at, line in enumerate(lines) if RECURSE in line.tags}
    return {index, *calls} if kind is Kind.PLACE else {index}


def has_plain_program(run: Run) -> bool:
    """Return whether a plain C++ or Python program shows this run. They support no variants."""
    is_plain = run.puzzle == Puzzle(run.puzzle.n)
    return is_plain and bool(plain_program(run.algorithm.name, Switch.CPP))


@cache
def plain_program(algorithm: str, language: Switch) -> list[CodeLine]:
    """Return a plain program's lines. One that makes an event ends in a comment naming it."""
    suffix = "cpp" if language is Switch.CPP else "py"
    path = ASSETS / "programs" / f"{algorithm}.{suffix}"
    if not path.exists():
        return []
    lines = []
    for line in path.read_text("utf-8").replace("\n\n\n", "\n\n").splitlines():
        names = re.findall(r"(?:#|//) (\w+)$", line.replace("finished", Kind.BACKTRACK))
        lines.append(CodeLine(line, frozenset(names)))
    return lines


def code_language(state: State) -> Switch | None:
    """Return the language in which the code is shown, or None for pseudocode."""
    for language in LANGUAGES:
        if state.shows(language) and (language not in PLAIN or has_plain_program(state.run)):
            return language
    return None
