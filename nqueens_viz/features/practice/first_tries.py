"""A student's first tries: as the numbers that the record and a code hold, and marked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from nqueens_viz.features.practice.hand_in import AnswerCode
from nqueens_viz.features.practice.mode import Practice, WrongMove, WrongMoveKind
from nqueens_viz.features.practice.options import Rules
from nqueens_viz.features.practice.questions import Judge, question
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.moments.moment import Search
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.state.state import State


def _live(judge: Judge) -> list[Queens]:
    return sorted(judge.state.run.frontier(judge.asked.step))


def _is_verdict(judge: Judge) -> bool:
    is_test = judge.answer.kind in (Kind.PLACE, Kind.REJECT)
    return judge.asked.is_about_bound or (judge.mode.rules.every_test and is_test)


def node_answer(judge: Judge, queens: Queens) -> int:
    live = _live(judge) if judge.answer.kind is Kind.EXPAND else []
    return AnswerCode.NUMBER + live.index(queens) if queens in live else AnswerCode.ASTRAY


def square_answer(judge: Judge, row: int, column: int) -> int:
    is_asked_for = row == judge.row and judge.answer.kind is not Kind.EXPAND
    return AnswerCode.NUMBER + column if is_asked_for else AnswerCode.ASTRAY


def right_answer(judge: Judge) -> int:
    """Return the number stored for a correct move.
    If several are correct, all are stored as this.
    """
    asked, answer = judge.asked, judge.answer
    if asked.is_stop:
        return AnswerCode.STOP
    if asked.wants_bound:
        return AnswerCode.NUMBER + judge.state.puzzle.bound(answer.queens)
    if _is_verdict(judge):
        return AnswerCode.KEEP if answer.kind is Kind.PLACE else AnswerCode.CUT
    if answer.kind is Kind.EXPAND:
        return node_answer(judge, answer.queens)
    return (
        AnswerCode.FINISHED
        if answer.kind is Kind.BACKTRACK
        else AnswerCode.NUMBER + answer.queens[-1]
    )


def wrong_move_of(judge: Judge, given: int) -> WrongMove | None:
    """Return the mistake in a stored answer, or None if it is correct or the student took help."""
    if given in (right_answer(judge), AnswerCode.HELPED):
        return None
    return _judged(judge, given) or WrongMove(
        WrongMoveKind.TURN, judge.asked.step, message("slip.astray")
    )


def _judged(judge: Judge, given: int) -> WrongMove | None:
    number = given - AnswerCode.NUMBER
    if judge.asked.wants_bound:
        return judge.bound(number) if number >= 0 else None
    if number >= 0 and judge.answer.kind is Kind.EXPAND:
        live = _live(judge)
        return judge.expand(live[number]) if number < len(live) else None
    if 1 <= number <= judge.state.puzzle.n:
        return judge.queen_on((judge.row, number))
    if given in (AnswerCode.KEEP, AnswerCode.CUT) and _is_verdict(judge):
        return judge.safe() if given == AnswerCode.KEEP else judge.refused(None)
    if given == AnswerCode.STOP:
        return judge.stop()
    return judge.finished() if given == AnswerCode.FINISHED else None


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
    wrong_moves = (
        (at, wrong_move_of(judge, given)) for at, (judge, given) in enumerate(tries, start=1)
    )
    return Replayed(
        sum(given == right_answer(judge) for judge, given in tries),
        len(judges),
        len(tries),
        sum(given == AnswerCode.HELPED for _, given in tries),
        next(((at, wrong_move.why) for at, wrong_move in wrong_moves if wrong_move), None),
    )
