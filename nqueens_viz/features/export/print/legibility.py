"""Checks of how large a figure's text prints, and advice for when it is too small."""

import math
from collections.abc import Iterator
from itertools import combinations

from nqueens_viz.drawing.fonts import SMALL, Measure
from nqueens_viz.features.export.print.figures import figure_frame
from nqueens_viz.features.export.print.sizing import A4_TEXT, LEAST_POINTS, Size
from nqueens_viz.features.export.request import Export, Subject
from nqueens_viz.language.catalogue import Message, message, words
from nqueens_viz.moments.names import Switch
from nqueens_viz.state import playback
from nqueens_viz.state.state import State

DISPENSABLE = (  # the tree's switches that can be turned off, the least useful first
    Switch.UNREACHED,
    Switch.SMALL_BOARDS,
    Switch.EDGE_LABELS,
    Switch.REJECTED,
    Switch.CREATION_NUMBERS,
    Switch.BOOK_NUMBERS,
)
SIDEWAYS = A4_TEXT[1], A4_TEXT[0]


def type_size(state: State, export: Export, measure: Measure, page: Size = A4_TEXT) -> float:
    """Return the size in points of the smallest text, when the figure fills the page."""
    frame = figure_frame(state, export, measure)
    points = SMALL.size * min(page[0] / frame.width, page[1] / frame.height)
    return math.floor(points * 10) / 10


def too_small(
    state: State, export: Export, measure: Measure, as_flags: bool = False
) -> list[Message]:
    """Return a warning and advice if the text would print too small, or else an empty list.

    Each specific remedy is measured to work before it is offered. If none works, advice is general.
    """
    if (points := type_size(state, export, measure)) >= LEAST_POINTS:
        return []
    verdict = message("print.too_small", points=f"{points:g}")
    remedies = _remedies(state, as_flags) if export.subject is Subject.TREE else ()
    for changed, remedy in remedies:
        if type_size(changed, export, measure) >= LEAST_POINTS:
            return [verdict, remedy]
    is_wide = type_size(state, export, measure, SIDEWAYS) >= LEAST_POINTS
    return [verdict, message("print.sideways" if is_wide else "print.less")]


def _remedies(state: State, as_flags: bool) -> Iterator[tuple[State, Message]]:
    """Yield each simpler state to try, with the advice that describes it.

    Those that turn off the fewest switches come first. Those that stop the search at its first
    solution come last.
    """
    say = words(state.settings.language)
    switches = [each for each in DISPENSABLE if state.shows(each)]
    steps = [state.position]
    if (first := state.timeline.next_solution(0)) and first < state.position:
        steps.append(first)
    for step in steps:
        there = playback.go_to(state, step)
        is_earlier = step < state.position
        for count in range(0 if is_earlier else 1, len(switches) + 1):
            for hidden in combinations(switches, count):
                if as_flags:
                    flags = [f"--hide {each}" for each in hidden]
                    flags += [f"--step {step}"] if is_earlier else []
                    remedy = message("print.flags", flags=" ".join(flags))
                else:
                    names = (say("print.name", name=say(f"switch.{each}")) for each in hidden)
                    remedy = _in_the_window(say("print.between").join(names), is_earlier)
                yield there.with_view(shown=state.view.shown - set(hidden)), remedy


def _in_the_window(names: str, is_earlier: bool) -> Message:
    if not is_earlier:
        return message("print.turn_off", names=names)
    return message("print.both", names=names) if names else message("print.first")
