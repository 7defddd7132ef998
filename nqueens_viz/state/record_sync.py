"""Storing an attempt while other tabs or windows may have the same one open."""

from collections.abc import Callable, Mapping

from nqueens_viz.coursework.record import Attempt, parse_record
from nqueens_viz.language.catalogue import message
from nqueens_viz.state import coursework
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import KeepAttempt
from nqueens_viz.state.state import State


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
    return ask(state, KeepAttempt(state.attempt)) if state.attempt else state


def _is_overtaken(attempt: Attempt, stored: Attempt) -> bool:
    agrees = attempt.answers[: len(stored.answers)] == stored.answers
    return not agrees or stored.progress > attempt.progress


def _follow(state: State, stored: Attempt) -> State:
    shown = state.attempt
    if not (shown and shown.identity == stored.identity):
        return state
    state = coursework.resume(state, stored._replace(notation=shown.notation))
    return notify(state, message("record.overtaken"))
