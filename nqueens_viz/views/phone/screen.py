"""The whole of a small screen: the first screen, a search, or a lesson's slide."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, LARGE, SMALL
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.specs.names import ModeName
from nqueens_viz.specs.slide import Slide
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import act
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.overlays import counting_overlay, notice
from nqueens_viz.views.phone.control_bar import bar_beneath, bar_beside
from nqueens_viz.views.phone.dialogs import draw_dialog
from nqueens_viz.views.toolbars.slide_text import draw_points, draw_title
from nqueens_viz.views.welcome import draw_attacks, feature_links, ways_in
from nqueens_viz.views.widgets.blocks import (
    APART,
    MAIN,
    SMALLEST_TYPE,
    StyledText,
    button_row,
    height_of,
    passage,
    stack,
)
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot, view_of, view_type
from nqueens_viz.views.widgets.controls import THUMB, Button, draw_button
from nqueens_viz.views.widgets.panel import size_button
from nqueens_viz.views.widgets.prose import set_in

CAPTION_SHARE, LEAST_CAPTION = 0.17, 62
POINTS_SHARE, INDENT, PADDING = 0.42, 14, 9


def draw_slide(canvas: Canvas, state: State, slide: Slide, box: Box) -> None:
    caption, points = (each.text(state.settings.language) for each in (slide.caption, slide.text))
    if slide.is_title_page:
        draw_title(canvas, caption, box)
        return
    most = max(box.height * CAPTION_SHARE, LEAST_CAPTION)
    block = passage(canvas, [StyledText(caption, MAIN)], box.width - 2 * APART, most)
    area, box = box.cut_top(block.height, APART)
    block.draw(area.inset(APART, 0))
    if not slide.has_picture:
        draw_points(canvas, points, box)
    else:
        rest = _cut_points(canvas, points, box) if points else box
        view_of(canvas, state).draw_small(rest, has_counters=False)


def _cut_points(canvas: Canvas, text: str, box: Box) -> Box:
    """Draw a slide's points at the bottom, in the least space they need. Return the rest."""
    width = box.width - 2 * PADDING - INDENT
    for size in range(int(BODY.size), SMALLEST_TYPE, -1):
        points = [set_in(canvas, line, "regular", [size], width, 0) for line in text.splitlines()]
        height = sum(each.height + 3 for each in points) + 2 * PADDING - 3
        if height <= box.height * POINTS_SHARE:
            break
    card, rest = box.cut_bottom(height, APART)
    canvas.card(card)
    body = card.inset(PADDING)
    for point in points:
        middle = body.y + point.font.line_height / 2 + 1
        canvas.add(disc((body.x + 4, middle), 3, canvas.theme.fills[0]))
        point.draw(canvas, body.cut_left(INDENT)[1])
        body = body.cut_top(point.height, 3)[1]
    return rest


MOST_WORDS = 190


def draw_welcome(canvas: Canvas, state: State, box: Box, beside: Box | None) -> None:
    """Draw the welcome screen. The board goes in `beside` if that is given."""
    say, body = canvas.say, box.inset(12, 10)
    canvas.card(box)
    watch, *others = ways_in(canvas)
    compare = Button(say("mode.compare"), act(choices.set_mode, ModeName.COMPARE))
    last = [compare, *feature_links(canvas)]
    rows = [[watch, *others], last] if beside else [[watch], others, last]
    buttons = [button_row(canvas, row) for row in rows if row]
    foot, body = body.cut_bottom(height_of(buttons), APART)
    stack(buttons, foot)
    parts = [
        StyledText(say("welcome.title", n=state.puzzle.n), LARGE),
        StyledText(say("compact.rules"), BODY, canvas.theme.muted),
    ]
    words = passage(canvas, parts, body.width, min(body.height, MOST_WORDS))
    area, board = body.cut_top(words.height, APART)
    words.draw(area)
    if beside:
        canvas.card(beside)
    draw_attacks(canvas, state, (beside or board).inset(APART).moved(-4, -4))


def header(canvas: Canvas, state: State, box: Box) -> None:
    say, menu = canvas.say, act(display.open_dialog, Dialog.MENU)
    area, box = box.cut_left(THUMB, 10)
    draw_button(canvas, area, Button("", menu, tip=say("dialog.menu"), icon="menu"))
    way_out = view_of(canvas, state).small_way_out()
    if state.view.enlarged:
        way_out = size_button(canvas, state, state.view.enlarged)
    elif state.guide:
        way_out = Button("", act(choices.close_guide), tip=say("lessons.close"), icon="close")
    if way_out:
        area, box = box.cut_right(THUMB, APART)
        draw_button(canvas, area, way_out)
    title, notes = _titles(canvas, state)
    upper, lower = box.cut_top(24) if notes else (box, box)
    canvas.text(canvas.shortened(title, BOLD, box.width), upper, BOLD)
    canvas.text(
        canvas.shortened(" · ".join(notes), SMALL, box.width), lower, SMALL, canvas.theme.muted
    )
    canvas.hotspots.append(Hotspot(box, menu, is_control=False))


def _titles(canvas: Canvas, state: State) -> tuple[str, list[str]]:
    say, size, variants = canvas.say, f"N = {state.n:,}", view_of(canvas, state).variant_names()
    if state.is_welcome:
        return say("app.name"), []
    if titles := view_of(canvas, state).small_titles():
        return titles
    is_board = not state.mode.kind.shows_search
    mode = say("mode.board" if is_board else f"mode.{state.mode.name}")
    has_one_search = not (is_board or isinstance(state.mode, Compare))
    name = state.mode.search_name(state, say) if has_one_search else mode
    if state.guide and state.slide:
        title = state.guide.title(state.settings.language)
        return title, [size, name, *variants] if state.slide.has_picture else []
    return f"{size} · {name}", [mode, *variants] if has_one_search else variants


BAR_WIDTHS = (272, 320)


def draw_compact(canvas: Canvas, state: State, whole: Box) -> None:
    canvas.is_compact = True
    if state.screen.blank:
        canvas.rect(whole, BLACK)
        return
    box = whole.inset(APART)
    is_upright = whole.height >= whole.width
    if is_upright or view_type(state).fills_screen:
        top, bar_area = box.cut_top(THUMB, APART)
    else:
        width = min(max(box.width * 0.36, BAR_WIDTHS[0]), BAR_WIDTHS[1])
        column, box = box.cut_right(box.width / 2 if state.is_welcome else width, APART)
        top, bar_area = column.cut_top(THUMB, APART)
    header(canvas, state, top)
    if state.is_welcome:
        draw_welcome(canvas, state, bar_area, None if is_upright else box)
    elif view_type(state).fills_screen:
        view_of(canvas, state).draw_small(bar_area, has_counters=False)
    else:
        is_captioned = False
        if is_upright:
            box = canvas.at_rest(bar_beneath, state, bar_area)
        else:
            is_captioned = canvas.at_rest(bar_beside, state, bar_area)
        if state.slide and not is_captioned:
            draw_slide(canvas, state, state.slide, box)
        else:
            view_of(canvas, state).draw_small(box, has_counters=is_upright)
    if playback.is_waiting(state):
        counting_overlay(canvas, state, box)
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
