"""The screen's words for someone who cannot see it."""

from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.view_lookup import view_of


def spoken(canvas: Canvas, state: State) -> str:
    """Return the text for a screen reader: a slide's text or a verdict, and the sentence."""
    parts: list[str | None] = []
    if stop := state.slide:
        parts += [each.text(state.settings.language) for each in (stop.caption, stop.text) if each]
    view = view_of(canvas, state)
    parts.append(view.headline())
    has_sentence = not stop or stop.options.sentence or view.has_own_words()
    if has_sentence and (sentence := view.sentence()):
        parts += [sentence.reply, sentence.main, sentence.detail]
    return " ".join(filter(None, parts))
