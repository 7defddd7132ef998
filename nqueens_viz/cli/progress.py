"""A progress bar on a terminal, and silence anywhere else."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from nqueens_viz.language.catalogue import Words
from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.counted.counting import LARGEST_HELD_WHOLE, Progress, count, ignore_progress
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


def counted(puzzle: Puzzle, say: Words) -> Census:
    with progress_bar(say("cli.counting", n=puzzle.n), puzzle.n > LARGEST_HELD_WHOLE) as progress:
        return count(puzzle, progress)
