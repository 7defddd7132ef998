"""The whole of a wide screen, and the screen's words for someone who cannot see it."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.specs.names import Panel
from nqueens_viz.specs.slide import Slide
from nqueens_viz.state import display, playback
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State
from nqueens_viz.views import welcome
from nqueens_viz.views.dialogs.card import draw_dialog
from nqueens_viz.views.dialogs.overlays import counting_overlay, notice
from nqueens_viz.views.toolbars.header import header
from nqueens_viz.views.toolbars.sentence import draw_sentence, sentence_height
from nqueens_viz.views.toolbars.slide_text import cut_points, draw_points, draw_title, footer
from nqueens_viz.views.widgets.canvas import Canvas, view_of, view_type
from nqueens_viz.views.widgets.controls import (
    BUTTON_HEIGHT,
    GAP,
    Button,
    button_row,
)
from nqueens_viz.views.widgets.panel import has_toolbars


def draw_screen(canvas: Canvas, state: State, whole: Box) -> None:
    if state.screen.blank:
        canvas.rect(whole, BLACK)
        return
    box = whole.inset(10, 7)
    if has_toolbars(canvas, state):
        top, box = box.cut_top(BUTTON_HEIGHT, 7)
        key = state.search, state.mode.name
        canvas.keep((top, key), lambda: header(canvas, state, top))
    for hooks in window_hooks():
        box = hooks.draw_top_strip(canvas, state, box)
    later = len(canvas.hotspots)
    if not view_type(state).fills_screen:
        box = canvas.at_rest(_bottom_card, state, box)
    bar = canvas.hotspots[later:]
    del canvas.hotspots[later:]
    if state.is_welcome:
        welcome.draw(canvas, state, box)
    elif state.slide:
        _slide(canvas, state, state.slide, box)
    else:
        view_of(canvas, state).draw(box)
    if playback.is_waiting(state) and not canvas.for_export:
        counting_overlay(canvas, state, box)
    canvas.hotspots += bar  # added last, so that Tab goes down the screen
    if state.screen.dialog:
        draw_dialog(canvas, state, state.screen.dialog, whole)
    notice(canvas, state, whole)


def _bottom_card(canvas: Canvas, state: State, box: Box) -> Box:
    """Draw the card with the sentence above the controls, and return the space above it."""
    view, is_presenting = view_of(canvas, state), state.screen.presenting
    has_footer = state.slide and not view.has_own_words()
    is_words = state.slide and not state.slide.has_picture
    is_bare = is_words or canvas.for_export or (has_footer and is_presenting)
    has_controls = view.has_controls() and not is_bare
    controls_height = BUTTON_HEIGHT + 10 if has_controls else 0
    sentence, figures = None if has_footer else view.sentence(), view.counters()
    height = sentence_height(canvas, box.width - 24, sentence, figures) if sentence else 0
    if not height + controls_height:
        return box
    card, rest = box.cut_bottom(height + controls_height + 10, GAP)
    canvas.card(card)
    words, row = card.inset(12, 5).cut_top(height, 6)
    if sentence:
        draw_sentence(canvas, words, sentence, figures)
    if has_controls:
        row = row.cut_top(BUTTON_HEIGHT)[0]
        if is_presenting:
            leave = Button(canvas.say("presenter.end"), act(display.end_presenting))
            row = button_row(canvas, row, [leave], at_right=True)
        view.draw_controls(row)
    return rest


def _slide(canvas: Canvas, state: State, slide: Slide, box: Box) -> None:
    language, view = state.settings.language, view_of(canvas, state)
    has_sentence = slide.options.sentence and not view.has_own_words()
    box = footer(canvas, state, slide, view.sentence() if has_sentence else None, box)
    if slide.is_title_page:
        draw_title(canvas, slide.caption.text(language), box)
    elif not slide.has_picture:
        draw_points(canvas, slide.text.text(language), box)
    else:
        if slide.text:
            is_square = set(display.visible_panels(state)) <= {Panel.BOARD}
            box = cut_points(canvas, slide.text.text(language), box, is_square)
        view.draw(box)


def spoken(canvas: Canvas, state: State) -> str:
    """Return the text for a screen reader: a slide's text or a verdict, and the sentence."""
    parts: list[str | None] = []
    if slide := state.slide:
        parts += [
            each.text(state.settings.language) for each in (slide.caption, slide.text) if each
        ]
    view = view_of(canvas, state)
    parts.append(view.headline())
    has_sentence = not slide or slide.options.sentence or view.has_own_words()
    if has_sentence and (sentence := view.sentence()):
        parts += [sentence.reply, sentence.main, sentence.detail]
    return " ".join(filter(None, parts))
