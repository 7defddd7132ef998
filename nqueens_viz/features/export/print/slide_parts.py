"""A slide in two parts: its words, which stay text, and the picture that is left."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import LEAD, Measure
from nqueens_viz.drawing.passages import Passage, Role
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.features.export.print.sizing import MARGIN
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.state import State
from nqueens_viz.views.screen import draw_screen
from nqueens_viz.views.toolbars.slide_text import slide_figures
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.view_lookup import view_of


class SlideParts(NamedTuple):
    passages: list[Passage]
    picture: Picture


def slide_parts(
    state: State, whole: Box, footnote: str, measure: Measure, kept: dict[Hashable, Any]
) -> SlideParts:
    """Draw a slide, and return its text passages and its picture separately.

    `kept` caches the shapes that do not change from one slide to the next.
    """
    canvas, box = Canvas(state, measure, for_export=True), whole
    canvas.follow(kept)
    canvas.passages = []
    if footnote:
        height = canvas.height_of(footnote, LEAD, whole.width - 2 * MARGIN)
        strip, box = whole.cut_bottom(height + MARGIN / 2)
        canvas.passages.append(
            Passage(Role.FOOTNOTE, footnote, strip, LEAD, canvas.theme.ink, MARGIN)
        )
    draw_screen(canvas, state, box)
    return SlideParts(canvas.passages, canvas.picture(whole.width, whole.height))


def description(state: State, is_animated: bool, measure: Measure) -> str:
    """Return the picture's alternative text, for someone who cannot see it."""
    canvas = Canvas(state, measure, for_export=True)
    say = canvas.say
    parts: list[str] = []
    if is_animated:
        parts.append(say("deck.animation"))
    if state.mode.kind.plays:
        panels = [say(f"about.{each}") for each in visible_panels(state)]
        parts.append(say("deck.panels", panels=say("deck.between").join(panels), n=state.n))
    else:
        queens = " ".join(f"({row}, {column})" for row, column in sorted(state.search.queens))
        parts.append(say("deck.board", n=state.n))
        if queens:
            parts.append(say("deck.queens", squares=queens))
    if sentence := view_of(canvas, state).sentence():
        parts += [sentence.main, sentence.detail]
    for figure, _ in slide_figures(canvas, state, state.slide) if state.slide else ():
        parts.append(say("deck.counter", name=figure.name, value=figure.value))
    return " ".join(filter(None, parts))
