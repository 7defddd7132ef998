"""A progress bar on a terminal, and silence anywhere else."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from nqueens_viz.language.catalogue import Words
from nqueens_viz.runs.cache import Problem, RunCache
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.runs.solutions import is_slow
from nqueens_viz.search.puzzle import Puzzle


@contextmanager
def progress_bar(label: str, wanted: bool = True) -> Iterator[Progress]:
    if not (wanted and sys.stderr.isatty()):
        yield ignore_progress
        return
    from rich.console import Console
    from rich.progress import Progress as Bars

    with Bars(console=Console(stderr=True), transient=True, redirect_stdout=False) as bars:
        task = bars.add_task(label, total=1)
        yield lambda fraction: bars.update(task, completed=fraction)


def counting(
    puzzle: Puzzle, say: Words, is_recorded: bool = False
) -> AbstractContextManager[Progress]:
    return progress_bar(say("cli.counting", n=puzzle.n), is_recorded or is_slow(puzzle))


def completed(
    runs: RunCache, problems: Sequence[Problem], say: Words, for_totals: bool = False
) -> RunCache:
    say_cost(runs, problems, say)
    with counting(problems[0].puzzle, say, not problems[0].is_counted) as progress:
        return runs.completed(problems, progress, for_totals)


def say_cost(runs: RunCache, problems: Sequence[Problem], say: Words) -> None:
    if cost := runs.cost_ahead(problems):
        print(say(cost), file=sys.stderr, flush=True)
