"""Choosing an export in the window."""

from dataclasses import replace
from typing import Any

from nqueens_viz.lessons.moment import Place
from nqueens_viz.state import playback
from nqueens_viz.state.choices import set_mode
from nqueens_viz.state.state import Export, ExportChoice, State

ENDINGS = ("png", "svg", "pdf", "gif")
SPANS = ("next", "fifty", "so_far", "whole")
SCREEN_FIELDS = ("mode", "presenting", "newest_panels", "camera", "scroll", "lesson", "coarse")
MOST_GIF_STEPS = 2000
MOST_WORKSHEET_STEPS = 200
MOST_TO_A_SOLUTION = 400  # on a worksheet with no range: enough for 5 queens by either search


def endings_for(view: str) -> tuple[str, ...]:
    return ("pdf",) if view == "worksheet" else ENDINGS


def is_range(choice: ExportChoice | Export) -> bool:
    return choice.ending == "gif" or choice.view == "worksheet"


def choose(state: State, name: str, value: Any) -> State:
    choice = state.export_choice._replace(**{name: value})
    if choice.ending not in endings_for(choice.view):
        choice = choice._replace(ending=endings_for(choice.view)[0])
    return replace(state, export_choice=choice)


def start(state: State) -> State:
    choice = state.export_choice
    shown = _on_track_of(state, choice.view)
    moment, here = shown.moment, shown.position
    spans: dict[str, tuple[int, Place | None]] = {
        "next": (here, None),
        "fifty": (here, shown.track.clamp(here + 50)),
        "so_far": (0, here),
        "whole": (0, "end"),
    }
    first, last = spans[choice.span if is_range(choice) else "next"]
    moment = replace(moment, place=first)
    look = {name: getattr(state, name) for name in SCREEN_FIELDS if choice.view == "screen"}
    export = Export(moment, state.settings, choice.view, choice.ending, last, look=look)
    export = replace(export, speed=playback.speed(state), census=state.searches.census)
    return replace(state, exporting=export, dialog=None)


def mode_of(view: str, mode: str) -> str:
    """The mode that a view is drawn in, when it is asked for in another."""
    if view == "screen" or view == mode == "board":
        return mode
    return "compare" if view in ("chart", "compare") else "watch"


def _on_track_of(state: State, view: str) -> State:
    """The same point of the search, counted in steps or in tests as the view needs."""
    mode = mode_of(view, state.mode.name)
    if mode == state.mode.name:
        return state
    place = state.snapshot.tested if mode == "compare" else state.snapshot.step
    moved = set_mode(state, mode)
    return playback.go_to(moved, moved.track.clamp(place))
