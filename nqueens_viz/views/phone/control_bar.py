"""The card with the sentence, the counters and a few buttons. Its height is fixed in play."""

import math
from collections.abc import Sequence
from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, HEADING, SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import display, playback, slides
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State
from nqueens_viz.views.toolbars.sentence import Counter, digits_width
from nqueens_viz.views.toolbars.slide_text import slide_figures
from nqueens_viz.views.toolbars.transport import draw_rail, draw_speed
from nqueens_viz.views.widgets.blocks import (
    APART,
    MAIN,
    Block,
    StyledText,
    button_row,
    fit_in_a_row,
    height_of,
    passage,
    stack,
)
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas, view_of
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.narration import Sentence

SLIDERS, SPEED_WIDTH = 42, 116


def _and_close(state: State, action: Action) -> State:
    return action(display.close_dialog(state))


def closing(button: Button) -> Button:
    """Return the button changed to close the menu too, which would otherwise hide its result."""
    return button._replace(action=button.action and act(_and_close, button.action))


def opener(canvas: Canvas, dialog: str) -> Button:
    return Button(canvas.say(f"dialog.{dialog}"), act(display.open_dialog, dialog))


def playing_buttons(canvas: Canvas, state: State, width: float, jump: Button) -> list[Block]:
    sliders = Block(SLIDERS, partial(_sliders, canvas, state))
    return [sliders, _transport(canvas, state, width, jump)]


def _sliders(canvas: Canvas, state: State, box: Box) -> None:
    speed, rail = box.cut_top(SLIDERS - 6)[0].cut_right(SPEED_WIDTH)
    draw_rail(canvas, state, rail)
    draw_speed(canvas, state, speed)


def _transport(canvas: Canvas, state: State, width: float, jump: Button) -> Block:
    """Return the row of playback buttons. When space is short, drop the Start button (the timeline
    does the same job) or the buttons' text.
    """
    say, is_playing = canvas.say, state.playback.direction > 0
    start = Button("", act(playback.go_to, 0), tip=say("key.restart"), icon="start")
    back = Button(say("transport.back"), act(playback.step, -1), False, say("tip.back"), "previous")
    on = Button(say("transport.on"), act(playback.step, 1), False, say("tip.forward"), "next")
    play = Button(
        say("transport.pause" if is_playing else "transport.play"),
        act(playback.play, 1),
        icon="pause" if is_playing else "play",
        width=88,
        is_main=True,
    )
    signs = [each._replace(text="", width=0) for each in (back, play, on)]
    choices = (
        [start, back, play, on, jump],
        [back, play, on, jump],
        [start, signs[0], play, signs[2], jump],
        [start, *signs, jump],
        [*signs, jump],
    )
    fitting = (each for each in choices if fit_in_a_row(canvas, each, width))
    return button_row(canvas, next(fitting, [*signs, jump._replace(text="", icon="cross")]))


ROW, BETWEEN = 16, 12
STACKED, TIGHTLY_STACKED = 46, 37  # the height of a value over its name
Figure = tuple[Counter, Color]


def _width(canvas: Canvas, counter: Counter) -> float:
    return canvas.measure(counter.name, SMALL) + 5 + digits_width(canvas, counter, SMALL_BOLD)


def counter_rows(canvas: Canvas, figures: Sequence[Figure], width: float) -> list[Block]:
    rows: list[list[Figure]] = []
    space = 0.0
    for figure in figures:
        if space < (needed := _width(canvas, figure[0])):
            rows.append([])
            space = width
        rows[-1].append(figure)
        space -= needed + BETWEEN
    return [Block(ROW, partial(_row, canvas, row)) for row in rows]


def _row(canvas: Canvas, figures: Sequence[Figure], box: Box) -> None:
    for counter, color in figures:
        area, box = box.cut_left(_width(canvas, counter), BETWEEN)
        name = canvas.text(counter.name, area, SMALL, canvas.theme.muted)
        canvas.text(f"{counter.value:,}", area.cut_left(name.width, 5)[1], SMALL_BOLD, color)


def column_width(canvas: Canvas, figures: Sequence[Counter]) -> float:
    names = max(canvas.measure(each.name, SMALL) for each in figures)
    values = max(digits_width(canvas, each, BOLD) for each in figures)
    return max(names, values)


def counter_column(canvas: Canvas, figures: Sequence[Counter], box: Box) -> None:
    """Draw counters in a column. The last, the solutions, stays when others have no space."""
    *others, solutions = figures
    space_for_others = max(int(box.height / TIGHTLY_STACKED) - 1, 0)
    figures = [*others[:space_for_others], solutions]
    is_spacious = box.height >= STACKED * len(figures) and all(
        digits_width(canvas, each, HEADING) <= box.width for each in figures
    )
    block = Box.around(box.centre, box.width, min(box.height, (STACKED + 10) * len(figures)))
    for counter, row in zip(figures, block.rows(len(figures)), strict=True):
        font = HEADING if is_spacious else BOLD
        value, name = Box.around(row.centre, row.width, font.size + 19).cut_top(font.size + 2)
        canvas.text(f"{counter.value:,}", value, font, align=RIGHT)
        canvas.text(counter.name, name, SMALL, canvas.theme.muted, RIGHT)


SIDES, ENDS = 10, 8
ICON_SPACE = 28
SENTENCE_HEIGHTS, REPLY_HEIGHT = (76, 94), 30  # on a short screen, and on a tall one
TALL = 680


def bar_beneath(canvas: Canvas, state: State, box: Box) -> Box:
    """Draw the control bar at the bottom of the box, and return the space above it."""
    width, view = box.width - 2 * SIDES, SENTENCE_HEIGHTS[box.height >= TALL]
    sentence, heights = _sentence(canvas, state), [0.0]
    if sentence:
        heights.append(view if sentence.reply is None else view + REPLY_HEIGHT)
    if state.slide:
        asked = (_question(canvas, state, is_answered) for is_answered in (False, True))
        heights += [passage(canvas, each, width, view + REPLY_HEIGHT).height for each in asked]
    blocks = [*_counters(canvas, state, width, False), *_buttons(canvas, state, width)]
    if max(heights):
        blocks.insert(0, Block(max(heights), partial(_words, canvas, state, sentence)))
    if not blocks:
        return box
    card, rest = box.cut_bottom(height_of(blocks) + 2 * ENDS, APART)
    canvas.card(card)
    stack(blocks, card.inset(SIDES, ENDS))
    return rest


def bar_beside(canvas: Canvas, state: State, box: Box) -> bool:
    """Draw the control bar beside the picture. Return whether it shows the slide's caption and
    points, as it may when it has no sentence or question.
    """
    body, sentence, slide = box.inset(SIDES, ENDS), _sentence(canvas, state), state.slide
    blocks = _buttons(canvas, state, body.width)
    figures = _counters(canvas, state, body.width, True)
    if body.height - height_of([*figures, *blocks]) >= SENTENCE_HEIGHTS[1] + REPLY_HEIGHT:
        blocks[:0] = [each._replace(height=each.height + 3) for each in figures]
    foot, words = body.cut_bottom(height_of(blocks), APART)
    is_free = slide and not (sentence or slide.question)
    caption = _caption(canvas, state, words) if is_free else None
    canvas.card(foot.inset(-SIDES, -ENDS) if is_free and not caption else box)
    if caption:
        caption.draw(words)
    _words(canvas, state, sentence, words)
    stack(blocks, foot)
    return bool(caption)


def _caption(canvas: Canvas, state: State, box: Box) -> Block | None:
    """Return a block with the slide's caption and points, or None if they do not all fit."""
    if not (state.slide and state.slide.has_picture):
        return None
    language = state.settings.language
    points = [
        StyledText(f"• {line}", BODY) for line in state.slide.text.text(language).splitlines()
    ]
    parts = [StyledText(state.slide.caption.text(language), MAIN), *points]
    block = passage(canvas, parts, box.width, box.height)
    return block if block.height <= box.height else None


def _sentence(canvas: Canvas, state: State) -> Sentence | None:
    view, slide = view_of(canvas, state), state.slide
    is_told = not slide or view.has_own_words() or slide.options.sentence
    return view.sentence() if is_told else None


def _counters(canvas: Canvas, state: State, width: float, is_beside: bool) -> list[Block]:
    """Return the control bar's rows of counters. Upright, they go beside the board if shown."""
    view = view_of(canvas, state)
    if state.slide and not view.has_own_words():
        return counter_rows(canvas, slide_figures(canvas, state, state.slide), width)
    if is_beside or Panel.BOARD not in visible_panels(state):
        colored = [(each, canvas.theme.ink) for each in view.small_counters()]
        return counter_rows(canvas, colored, width)
    return []


def _buttons(canvas: Canvas, state: State, width: float) -> list[Block]:
    """Return the rows of buttons. On a slide, the lesson's buttons replace those for playback."""
    view = view_of(canvas, state)
    rows = view.small_buttons(width) if view.has_own_words() or not state.slide else []
    return [*rows, *(row for each in window_hooks() for row in each.small_buttons(canvas, state))]


def _question(canvas: Canvas, state: State, is_answered: bool) -> list[StyledText]:
    if not state.slide:
        return []
    theme, language = canvas.theme, state.settings.language
    question, answer = state.slide.question.text(language), state.slide.answer.text(language)
    if is_answered:
        return [
            StyledText(question, BODY._replace(size=16), theme.muted),
            StyledText(answer, MAIN, theme.good),
        ]
    return [StyledText(question, MAIN, theme.accents[0])]


def _words(canvas: Canvas, state: State, sentence: Sentence | None, box: Box) -> None:
    """Draw the sentence, or the slide's question once the slide's range of steps has played."""
    slide = state.slide
    if slide and slide.question and slides.is_at_rest(state, slide):
        parts = _question(canvas, state, not state.has_open_question)
    elif sentence:
        icon, box = box.cut_left(ICON_SPACE)
        canvas.icon(sentence.icon, (icon.x + 10, icon.y + 13), 19, sentence.color)
        parts = [
            StyledText(sentence.main, MAIN),
            StyledText(sentence.detail, BODY, canvas.theme.muted),
            StyledText(sentence.reply or "", BOLD, sentence.color),
        ]
        # Cut the detail down to its facts if it does not fit. With a reply, do so before shrinking
        # the type; otherwise only when no type is small enough.
        most = math.inf if sentence.reply else box.height
        if passage(canvas, parts, box.width, most).height > box.height:
            parts[1] = parts[1]._replace(text=sentence.facts)
    else:
        return
    passage(canvas, parts, box.width, box.height).draw(box)
