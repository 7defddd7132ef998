"""The export dialog's picture of what it would save, with a note beneath it."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Image
from nqueens_viz.features.export import actions as exporting
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas

NOTE_LINES = 2  # always reserved, so that the picture's background does not move
LEAST_HEIGHT = 50


def draw_preview(canvas: Canvas, state: State, box: Box) -> None:
    """Draw the preview and its notes. If space is short, leave out the picture."""
    say, theme, preview = canvas.say, canvas.theme, exporting.current_preview(state)
    notes = preview.notes if preview else ()
    lines = [line for note in notes for line in canvas.wrap(say(note), SMALL, box.width)]
    words, ground = box.cut_bottom(max(len(lines), NOTE_LINES) * SMALL.line_height, 6)
    color = theme.bad if preview and preview.is_warning else theme.muted
    for line in lines:
        row, words = words.cut_top(SMALL.line_height)
        if row.y >= box.y:
            canvas.text(line, row, SMALL, color)
    if ground.height < LEAST_HEIGHT:
        return
    canvas.rect(ground, theme.wash, 8)
    if not preview:
        canvas.text(say("preview.drawing"), ground, SMALL, theme.muted, CENTRE)
    elif preview.image:
        (width, height), room = preview.shape, ground.inset(8)
        scale = min(room.width / width, room.height / height)
        canvas.add(Image(Box.around(room.centre, width * scale, height * scale), preview.image))
