"""The exercise or slide that a tab has open, so that a reload can return to it."""

import json

from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State


def place_of(state: State) -> str:
    """Return JSON for `returned_to`, or nothing if no feature has a place to keep."""
    place = next(
        filter(None, (each.place_to_keep(state) for each in reversed(window_hooks()))), None
    )
    return json.dumps(place) if place else ""


def returned_to(state: State, place: str) -> State:
    """Return to a place. One that this page cannot open, since it was replaced, is ignored."""
    begun, kept = state.with_screen(welcome=None), json.loads(place or "null")
    try:
        return next(filter(None, (each.returned_to(begun, kept) for each in window_hooks())), state)
    except BadInput:
        return state
