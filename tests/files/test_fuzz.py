"""Damaged copies of good files open, or get a message. Nothing else may be raised."""

import random
from contextlib import suppress
from functools import partial

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.features.check.answers.marking import Expected, mark
from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.reading import Reading
from nqueens_viz.features.check.answers.traces import Trace
from nqueens_viz.features.check.trace_marks import mark_trace
from nqueens_viz.files.board_file import parse_board, parse_costs
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import ignore_progress
from tests.driver import read_dropped
from tests.oracle import DATA

SAMPLES = [
    *(path.read_text("utf-8")[:600] for path in sorted((DATA / "answers").glob("*.txt"))),
    (DATA / "costs-5.txt").read_text(),
    (DATA / "lesson-version-3.toml").read_text("utf-8"),
    "4\n.Q..\n..*.\n....\n*...\n",
    "(1)\n(1, 3)\n(1, 4)\n(1, 4, 2)\n(2)\n",
    "0 -1 -1 -1\n0 2 -1 -1\n0 3 -1 -1\n",
]
SPLINTERS = [
    *"0 1-.,:[]()|Q*\n\t²٣①",
    "9" * 5000,
    "1e99",
    "nan",
    "\u200b",
    "\ud800",
    "Total: ",
    "Enter N:",
]


def damaged(chance):
    text = chance.choice(SAMPLES)
    for _ in range(chance.randint(1, 6)):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 0, 1, 5, 40, 400])
        text = text[:start] + chance.choice(["", text[start:end] * 2, *SPLINTERS]) + text[end:]
    return text


def read_in_every_way(text, n):
    problem = Problem("dfs", Puzzle(n))
    readers = (
        lambda: parse_board(text),
        lambda: parse_costs(text),
        lambda: read_dropped(text=text, n=n),
        lambda: mark_trace(Trace(tidied(text), n), problem, False, 1000, ignore_progress),
        *(
            partial(lambda e: mark(Puzzle(n), Reading(tidied(text), n), e), each)
            for each in Expected
            if each != "trace"
        ),
    )
    for read in readers:
        with suppress(BadInput):
            read()


@pytest.mark.parametrize(
    "files",
    [
        30,
        pytest.param(300, marks=pytest.mark.thorough),
        pytest.param(10_000, marks=pytest.mark.slow),
    ],
)
def test_damaged_files(files):
    chance = random.Random(files)
    for _ in range(files):
        text, n = damaged(chance), chance.randint(1, 6)
        try:
            read_in_every_way(text, n)
        except Exception as error:
            error.add_note(f"N = {n}: {text[:2000]!r}")
            raise
