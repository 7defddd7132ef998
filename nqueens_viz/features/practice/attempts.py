"""A student's first tries at a puzzle: marking, storing and resuming them."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from nqueens_viz.features.practice.hand_in import AnswerCode
from nqueens_viz.features.practice.mode import (
    Coursework,
    Practice,
    TaskDialog,
    WrongMove,
    WrongMoveKind,
    current_attempt,
    set_aside,
    with_coursework,
)
from nqueens_viz.features.practice.options import Rules
from nqueens_viz.features.practice.questions import Judge, question
from nqueens_viz.features.practice.record import (
    Attempt,
    format_attempt,
    keep_attempt,
    kept_texts,
    parse_record,
)
from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.specs.view_spec import Search, View, ViewSpec
from nqueens_viz.state import choices
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import FeatureEffect, Host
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
        WrongMoveKind.TURN, judge.asked.step, message("wrong_move.astray")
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
    mistakes: dict[int, Practice]  # by the question's number: Practice just after each mistake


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
    helped = sum(given == AnswerCode.HELPED for _, given in tries)
    mistakes = {
        number: replace(judge.mode, feedback=wrong_move)
        for number, (judge, given) in enumerate(tries, start=1)
        if (wrong_move := wrong_move_of(judge, given))
    }
    return Replayed(len(tries) - helped - len(mistakes), len(judges), len(tries), helped, mistakes)


def practise(state: State, search: Search, mode: Practice) -> State:
    """Open a short search in Practice, at the step that `mode` has reached."""
    state = choices.show_spec(state, ViewSpec(search, View(), Practice.name))
    while state.run.final.step < mode.steps[-1] and state.runs.extension(state.problems[0]):
        state = replace(state, runs=state.runs.further(state.problems[0], ignore_progress))
    return replace(state, mode=mode)


def resume(state: State, attempt: Attempt) -> State:
    """Open an attempt at its first question not yet answered correctly, keeping its mistakes."""
    search, rules = attempt.spec.search, replace(attempt.spec.get(Rules), bounds=True)
    judges = islice(questions_of(search, rules), len(attempt.answers))
    tries = [*zip(judges, attempt.answers, strict=False)]
    steps = [0, *(judge.asked.then for judge, _ in tries)]
    is_passed = attempt.is_done or attempt.passed >= len(tries)
    if not is_passed and tries[-1][1] != right_answer(tries[-1][0]):
        steps.pop()
    wrong_moves = tuple(filter(None, (wrong_move_of(judge, given) for judge, given in tries)))
    helped = attempt.answers.count(AnswerCode.HELPED)
    state = notify(choices.close_guide(choices.restore_search(state)))
    users_own = set_aside(state)
    mode = Practice(tuple(steps), rules, wrong_moves=wrong_moves, helped=helped, attempt=attempt)
    state = practise(state, search, mode)
    settings = replace(state.settings, notation=attempt.notation or state.settings.notation)
    return keep(with_coursework(replace(state, settings=settings), set_aside=users_own))


def keep(state: State) -> State:
    """Update the record with the attempt on screen, and ask for it to be saved."""
    mode = state.mode
    if not (isinstance(mode, Practice) and mode.attempt):
        return state
    is_over = not question(state, mode)
    passed = max(mode.attempt.passed, len(mode.steps) - 1)
    attempt = mode.attempt._replace(is_done=mode.attempt.is_done or is_over, passed=passed)
    if attempt.is_done and not mode.attempt.is_done and attempt.student:
        state = state.with_screen(dialog=TaskDialog.HAND_IN)
    others = (each for each in state.get(Coursework).record if each.identity != attempt.identity)
    state = replace(
        with_coursework(state, record=(*others, attempt)), mode=replace(mode, attempt=attempt)
    )
    return ask(state, KeepAttempt(attempt))


def stored_texts(host: Host) -> Mapping[str, str]:
    return json.loads(host.browser.attempts()) if host.browser else kept_texts()


@dataclass(frozen=True)
class KeepAttempt(FeatureEffect):
    attempt: Attempt

    def perform(self, state: State, host: Host) -> State:
        def write(attempt: Attempt) -> None:
            if host.browser:
                host.browser.keep(attempt.key, format_attempt(attempt))
            else:
                keep_attempt(attempt)

        try:
            return store(state, self.attempt, stored_texts(host), write)
        except BadInput as error:
            return notify(state, message("record.not_kept", cause=error.message))


def store(
    state: State, attempt: Attempt, texts: Mapping[str, str], write: Callable[[Attempt], object]
) -> State:
    """Write the attempt if it adds to the stored one. If another window is ahead, follow it.

    `texts` is the stored record. A first try that is stored there is never replaced.
    """
    record, _ = parse_record(texts)
    stored = next((each for each in record if each.identity == attempt.identity), None)
    if stored and _is_overtaken(attempt, stored):
        return _follow(state, stored)
    if not stored or attempt.progress > stored.progress:
        write(attempt)
    return state


def reload_record(state: State) -> State:
    """Ask for the attempt on screen to be checked against a record that has changed."""
    attempt = current_attempt(state)
    return ask(state, KeepAttempt(attempt)) if attempt else state


def _is_overtaken(attempt: Attempt, stored: Attempt) -> bool:
    agrees = attempt.answers[: len(stored.answers)] == stored.answers
    return not agrees or stored.progress > attempt.progress


def _follow(state: State, stored: Attempt) -> State:
    shown = current_attempt(state)
    if not (shown and shown.identity == stored.identity):
        return state
    state = resume(state, stored._replace(notation=shown.notation))
    return notify(state, message("record.overtaken"))
