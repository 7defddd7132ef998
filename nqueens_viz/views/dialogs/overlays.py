"""What floats above the screen: a notice, the progress of a file, a tooltip and the focus ring."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, LARGE, SMALL
from nqueens_viz.language.catalogue import Message
from nqueens_viz.state import jobs, playback
from nqueens_viz.state.actions import act, ask, notify
from nqueens_viz.state.effects import OpenFolder
from nqueens_viz.state.job import FileJob, RunJob
from nqueens_viz.state.keys import key_of
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.help import key_name
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot, all_views
from nqueens_viz.views.widgets.controls import (
    BUTTON_HEIGHT,
    THUMB,
    Button,
    bar,
    button_row,
    draw_button,
    row_width,
)
from nqueens_viz.views.widgets.grid import small_board

MOST_NOTICE_LINES = 7
ABOVE_SENTENCE = 150
PREVIEW = 150


def notice(canvas: Canvas, state: State, whole: Box) -> None:
    """Draw the notice or the running job.
    A notice stays until the next key or click, so that there is time to read a path.
    """
    say, theme = canvas.say, canvas.theme
    job = _running_notice(state)
    if canvas.for_export or not (job or state.screen.notice):
        return
    canvas.new_layer()
    width = min(whole.width - (12 if canvas.is_compact else 60), 820)
    folder = [] if job else _folder_buttons(canvas, state)
    words_width = width - (80 if canvas.is_compact and not job else 150)
    words_width -= max(row_width(canvas, folder) - 60, 0)
    texts = [say(each) for each in state.screen.notice or filter(None, [job])]
    lines = [line for text in texts for line in canvas.wrap(text, BODY, words_width)]
    if len(lines) > MOST_NOTICE_LINES:  # the cause comes last
        lines = [*lines[:2], "…", *lines[3 - MOST_NOTICE_LINES :]]
    offer = _offer(canvas, state)
    beneath = THUMB + 8 if offer else 14 if job else 0
    height = max(len(lines) * BODY.line_height + beneath, BUTTON_HEIGHT) + 24
    card = Box(whole.centre[0] - width / 2, whole.bottom - height - ABOVE_SENTENCE, width, height)
    if canvas.is_compact:  # clear of the buttons
        card = card._replace(y=6)
    elif state.mode.kind.asks_questions:  # clear of the board
        card = card._replace(x=whole.right - width - 20)
    canvas.rect(card, theme.card, 10, theme.ink, 2)
    canvas.hotspots.append(Hotspot(card, act(notify), is_control=False))
    body = card.inset(16, 12)
    button = (
        Button(say("notice.cancel"), act(jobs.cancel))
        if job
        else Button("", act(notify), icon="close")
    )
    middle = Box.around(body.centre, body.width, BUTTON_HEIGHT)
    button_row(canvas, middle, [*folder, button], at_right=True)
    body = body._replace(width=words_width)
    if offer:
        row, body = body.cut_bottom(THUMB, 8)
        button_row(canvas, row, [offer])
    elif job:
        rail, body = body.cut_bottom(6, 8)
        bar(canvas, rail, FileJob.progress(state), theme.accents[0])
    block = Box.around(body.centre, body.width, len(lines) * BODY.line_height)
    for line, row in zip(lines, block.rows(len(lines)), strict=True):
        canvas.text(line, row, BODY)


def _folder_buttons(canvas: Canvas, state: State) -> list[Button]:
    """Return an Open folder button after a save.
    A web page has none, because it cannot tell where the browser put the file.
    """
    saved = next((each for each in state.screen.notice if each.key == "notice.saved"), None)
    if not saved or state.screen.page:
        return []
    folder = OpenFolder(str(dict(saved.fields)["path"]))
    return [Button(canvas.say("notice.open_folder"), act(ask, folder))]


def _offer(canvas: Canvas, state: State) -> Button | None:
    """Return a button for a mode that can do what the notice refuses."""
    offers = (each for view in all_views() for each in view.notice_buttons(canvas, state))
    return next(offers, None)


def counting_overlay(canvas: Canvas, state: State, box: Box) -> None:
    """Dim the picture and show progress while the requested one is being computed."""
    canvas.new_layer()
    canvas.rect(box, canvas.theme.background.faded(0.8))
    card = Box.around(box.centre, min(box.width, 440), 96 if state.slide else 150)
    canvas.rect(card, canvas.theme.card, 10, canvas.theme.ink, 2)
    words, rail = card.inset(24, 18).cut_top(38, 10)
    text = canvas.say("notice.counting", n=state.n)
    font = LARGE if canvas.measure(text, LARGE) <= words.width else BOLD
    canvas.text(text, words, font, align=CENTRE)
    bar(canvas, rail.cut_top(8)[0], RunJob.progress(state), canvas.theme.accents[0])
    if not state.slide:  # a slide has nothing else to show, so it has no Cancel
        cancel = Button(canvas.say("notice.cancel"), act(playback.wait_for, None))
        draw_button(canvas, Box.around((card.centre[0], card.bottom - 38), 110, 44), cancel)


def _running_notice(state: State) -> Message | None:
    return state.work.requests[-1].notice() if state.work.requests else None


def focus_ring(canvas: Canvas, spot: Hotspot) -> None:
    canvas.rect(spot.box.inset(-3), None, 10, canvas.theme.accents[0], 3)


def tooltip(canvas: Canvas, state: State, spot: Hotspot, whole: Box) -> Box | None:
    """Draw a hotspot's tooltip, if it has one, and return the box that it covers."""
    key = key_of(spot.action, state.mode.name) or key_of(spot.like, state.mode.name)
    text = (
        f"{spot.label}   [{key_name(canvas, key)}]".strip()
        if key and not state.screen.by_touch
        else spot.label
    )
    if spot.preview is not None:
        name = canvas.notation.node(spot.preview) if spot.preview else canvas.say("tree.root")
        text = f"{name}  {text}".strip() if spot.preview else name
    if not text:
        return None
    canvas.new_layer()
    lines, preview = (
        canvas.wrap(text, SMALL, min(380, whole.width - 28)),
        0 if spot.preview is None else PREVIEW,
    )
    width = max(preview, *(canvas.measure(line, SMALL) for line in lines)) + 20
    height = len(lines) * SMALL.line_height + 12 + (preview + 10 if preview else 0)
    below = spot.box.bottom + 8
    y = below if below + height <= whole.bottom else max(spot.box.y - 8 - height, 0)
    card = Box(
        min(max(spot.box.centre[0] - width / 2, 4), whole.right - width - 4), y, width, height
    )
    canvas.rect(card, canvas.theme.ink, 7)
    body = card.inset(10, 6)
    for line in lines:
        row, body = body.cut_top(SMALL.line_height)
        canvas.text(line, row, SMALL, canvas.theme.card)
    if spot.preview is not None:
        small_board(
            canvas, Box.around(body.centre, preview), state.puzzle, spot.preview, canvas.theme.faint
        )
    return card
