"""Resuming an attempt, and storing it while other tabs or windows may have it open."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from nqueens_viz.features.practice.first_tries import questions_of, right_answer, wrong_move_of
from nqueens_viz.features.practice.hand_in import AnswerCode
from nqueens_viz.features.practice.mode import (
    Coursework,
    Practice,
    TaskDialog,
    current_attempt,
    set_aside,
    with_coursework,
)
from nqueens_viz.features.practice.options import Rules
from nqueens_viz.features.practice.questions import question
from nqueens_viz.features.practice.record import (
    Attempt,
    format_attempt,
    keep_attempt,
    kept_texts,
    parse_record,
)
from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.moments.moment import Moment, View
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.state import choices
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import FeatureEffect, Host
from nqueens_viz.state.state import State


def resume(state: State, attempt: Attempt) -> State:
    """Open an attempt at its first question not yet answered correctly, keeping its mistakes."""
    search, rules = attempt.moment.search, replace(attempt.moment.get(Rules), bounds=True)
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
    state = choices.show_moment(state, Moment(search, View(), Practice.name))
    while state.run.final.step < steps[-1] and state.runs.extension(state.problems[0]):
        state = replace(state, runs=state.runs.further(state.problems[0], ignore_progress))
    mode = Practice(tuple(steps), rules, wrong_moves=wrong_moves, helped=helped, attempt=attempt)
    settings = replace(state.settings, notation=attempt.notation or state.settings.notation)
    return keep(with_coursework(replace(state, mode=mode, settings=settings), set_aside=users_own))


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


def look_again(state: State) -> State:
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
