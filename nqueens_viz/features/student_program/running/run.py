"""Converting a student's search into a Run, so that it is shown as our searches are."""

from typing import NoReturn

import numpy as np

from nqueens_viz.features.student_program.running.events import Story
from nqueens_viz.runs.algorithms import EXTERNAL, Algorithm
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.recorded.run import Recorded
from nqueens_viz.runs.recorded.tape import Tape
from nqueens_viz.runs.run import Failure, Listing, Run
from nqueens_viz.search.puzzle import Puzzle

BATCH = 4096  # events


def run_of(
    story: Story,
    label: str,
    n: int,
    listing: Listing,
    failure: Failure | None,
    limit: int,
    progress: Progress,
    marks_mistakes: bool = True,
) -> Run:
    steps = min(len(story.events), limit)
    tape = Tape.blank(steps)._replace(lines=np.zeros(steps + 1, np.uint32))  # a trace is long
    for first in range(0, steps, BATCH):
        progress(first / steps)
        tape.write(first + 1, story.events[first : min(first + BATCH, steps)], n)
    tape.lines[1:] = story.lines[:steps]
    if steps < len(story.events):
        tape, failure = tape.until(steps, story.events[steps]), None
    colour = 1 if story.frontier.is_queue else 0  # that of BFS, or of DFS
    algorithm = Algorithm(EXTERNAL, _no_generator, story.frontier, colour, label)
    return Recorded(
        algorithm, Puzzle(n), tape, lambda: listing, failure, marks_mistakes=marks_mistakes
    )


def _no_generator(puzzle: Puzzle) -> NoReturn:
    raise TypeError("A student's search ran once, and only its tape is left")
