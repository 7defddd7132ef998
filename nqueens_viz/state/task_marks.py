"""Marking a task by going through its questions with the answers that were handed in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from nqueens_viz.coursework.hand_in import Said
from nqueens_viz.language.catalogue import Message
from nqueens_viz.moments.moment import Rules, Search
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.state.first_tries import right_answer, slip_of
from nqueens_viz.state.modes import Practice
from nqueens_viz.state.questions import Judge, question
from nqueens_viz.state.state import State

TASK_RULES = Rules(bounds=True)
MOST_STEPS_ASKED = 1000  # far more than any homework, so that opening one takes no time


class Replayed(NamedTuple):
    right: int
    asked: int
    answered: int
    helped: int
    first_slip: tuple[int, Message] | None  # the first mistake, with its question's number


def short_runs(search: Search) -> RunCache:
    runs = RunCache(MOST_STEPS_ASKED)
    problem = search.problems(Practice.name)[0]
    return runs if problem.is_counted else runs.completed([problem], ignore_progress)


def questions_of(search: Search, rules: Rules) -> Iterator[Judge]:
    """Yield a judge for each question, in the order that a student meets them."""
    state = State(search, runs=short_runs(search))
    mode = Practice((0,), rules)
    while asked := question(state := replace(state, mode=mode), mode):
        yield Judge(state, mode, asked)
        mode = replace(mode, steps=(*mode.steps, asked.then))
        if asked.then > MOST_STEPS_ASKED:
            return


def replay(search: Search, answers: Sequence[int]) -> Replayed:
    judges = [*questions_of(search, TASK_RULES)]
    tries = [*zip(judges, answers, strict=False)]
    slips = ((at, slip_of(judge, given)) for at, (judge, given) in enumerate(tries, start=1))
    return Replayed(
        sum(given == right_answer(judge) for judge, given in tries),
        len(judges),
        len(tries),
        sum(given == Said.HELPED for _, given in tries),
        next(((at, slip.why) for at, slip in slips if slip), None),
    )
