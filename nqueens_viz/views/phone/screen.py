"""The whole of a small screen.
The control bar is beneath the picture, or in landscape beside it.
"""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.state import playback
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.overlays import counting_veil, notice
from nqueens_viz.views.modes import ladder
from nqueens_viz.views.phone.blocks import APART
from nqueens_viz.views.phone.control_bar import desk_beneath, desk_beside
from nqueens_viz.views.phone.dialogs import draw_dialog
from nqueens_viz.views.phone.header import header
from nqueens_viz.views.phone.slide import draw_slide
from nqueens_viz.views.phone.welcome import draw_welcome
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import THUMB
from nqueens_viz.views.widgets.view_lookup import view_of

DESK_WIDTHS = (272, 320)


def draw_compact(canvas: Canvas, state: State, whole: Box) -> None:
    canvas.is_compact = True
    if state.screen.blank:
        canvas.rect(whole, BLACK)
        return
    box = whole.inset(APART)
    is_upright = whole.height >= whole.width
    if is_upright or state.shows_ladder:
        top, desk = box.cut_top(THUMB, APART)
    else:
        width = min(max(box.width * 0.36, DESK_WIDTHS[0]), DESK_WIDTHS[1])
        column, box = box.cut_right(box.width / 2 if state.is_welcome else width, APART)
        top, desk = column.cut_top(THUMB, APART)
    header(canvas, state, top)
    if state.is_welcome:
        draw_welcome(canvas, state, desk, None if is_upright else box)
    elif state.shows_ladder:
        ladder.draw(canvas, state, desk)
    else:
        is_captioned = False
        if is_upright:
            box = canvas.at_rest(desk_beneath, state, desk)
        else:
            is_captioned = canvas.at_rest(desk_beside, state, desk)
        if state.slide and not is_captioned:
            draw_slide(canvas, state, state.slide, box)
        else:
            view_of(canvas, state).draw_small(box, has_counters=is_upright)
    if playback.is_waiting(state):
        counting_veil(canvas, state, box)
    if state.screen.dialog:
        draw_dialog(canvas, state, state.screen.dialog, whole)
    notice(canvas, state, whole)
    canvas.hotspots[:] = [
        _for_a_thumb(each) if each.is_control else each for each in canvas.hotspots
    ]


def _for_a_thumb(spot: Hotspot) -> Hotspot:
    """Return the hotspot enlarged to at least a thumb's size, however small it is drawn."""
    box = spot.box
    if min(box.size) >= THUMB:
        return spot
    box = Box.around(box.centre, max(box.width, THUMB), max(box.height, THUMB))
    return spot._replace(box=box._replace(y=max(box.y, 0)))
