"""What can be said of a student's search as a whole, and of what it printed."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest

from nqueens_viz.answers.marking import Expected, Report, mark
from nqueens_viz.answers.own import Skip
from nqueens_viz.answers.patterns import FEWEST, Evidence, Pattern, pattern
from nqueens_viz.answers.pieces import tidied
from nqueens_viz.answers.reading import Reading
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.own.events import Untried
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.run import MistakeKind, Run, mistake_at
from nqueens_viz.runs.solutions import all_solutions, count_solutions, is_slow
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle

MOST_MISTAKES_SEEN = 2000
MOST_SKIPS_COUNTED = 12  # on a board too large to list its solutions


def likely_causes(run: Run) -> tuple[Pattern, ...]:
    evidence = Evidence(run.puzzle.n)
    repeats = 0
    for now in map(run.at, run.mistakes[:MOST_MISTAKES_SEEN].tolist()):
        if mistake_at(run, now) is MistakeKind.ATTACKED:
            evidence.see(now.queens)
        else:
            repeats += 1
    causes = evidence.patterns()
    if repeats >= FEWEST:
        causes.append(pattern("placed_again"))
    return tuple(causes)


def skips_of(untried: Sequence[Untried], n: int, progress: Progress) -> list[Skip]:
    if untried and is_slow(Puzzle(n)):
        counts = [
            count_solutions(Puzzle(n, pins=list(enumerate(each.queens, start=1))), progress)
            for each in untried[:MOST_SKIPS_COUNTED]
        ]
        return [Skip(step, node, count) for (step, node), count in zip_longest(untried, counts)]
    solutions = all_solutions(Puzzle(n), progress) if untried else ()
    beneath = Counter(each[:depth] for each in solutions for depth in range(1, n + 1))
    return [Skip(*each, beneath[each.queens]) for each in untried]


def marks_of(output: str, run: Run, progress: Progress) -> Report | None:
    """As a list of solutions, or else as their number. One is enough if it looked for no more."""
    is_unwound = run.final.kind is Kind.BACKTRACK and not run.final.frontier
    listed = Expected.ALL if is_unwound or run.final.solutions > 1 else Expected.ONE
    if not output.strip() or (is_slow(run.puzzle) and listed is Expected.ALL):
        return None
    readings = [listed] if is_slow(run.puzzle) else [listed, Expected.COUNT]
    for expected in readings:
        with suppress(BadInput):
            return mark(run.puzzle, Reading(tidied(output), run.puzzle.n), expected, progress)
    return None
