"""The screen's words for someone who cannot see it."""

from nqueens_viz.state.modes import Practice
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.screen import sentence_of


def spoken(canvas: Canvas, state: State) -> str:
    """A lesson's words, and the sentence."""
    if state.shows_ladder:
        return canvas.say("ladder.about")
    parts: list[str | None] = []
    if stop := state.slide:
        parts += [each.text(state.settings.language) for each in (stop.caption, stop.text) if each]
    has_sentence = not stop or stop.look.sentence or isinstance(state.mode, Practice)
    if has_sentence and (sentence := sentence_of(canvas, state)):
        parts += [sentence.reply, sentence.main, sentence.detail]
    return " ".join(filter(None, parts))
