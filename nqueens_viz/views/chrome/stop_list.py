"""The list of a lesson's stops."""

import math

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD
from nqueens_viz.state import display, lessons
from nqueens_viz.state.actions import act
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import Bookmark, State
from nqueens_viz.views.kit.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.kit.controls import BUTTON_HEIGHT, Button, button_row

ROW, COLUMNS, MOST_ROWS = 36, 2, 12


def list_height(bookmark: Bookmark) -> float:
    return min(math.ceil(len(bookmark.lesson.stops) / COLUMNS), MOST_ROWS) * ROW


def draw_stop_list(canvas: Canvas, state: State, bookmark: Bookmark, box: Box) -> None:
    numbers = range(len(bookmark.lesson.stops))
    if len(numbers) > COLUMNS * int(box.height / ROW + 0.01):
        foot, box = box.cut_bottom(BUTTON_HEIGHT, 2)
        on_a_page = COLUMNS * int(box.height / ROW + 0.01)
        pages = math.ceil(len(numbers) / on_a_page)
        page = state.scroll.get(Dialog.STOPS, bookmark.number // on_a_page) % pages
        numbers = numbers[page * on_a_page :][:on_a_page]
        more = canvas.say("gallery.page", page=page + 1, pages=pages)
        turn = Button(more, act(display.scroll_to, Dialog.STOPS, page + 1))
        button_row(canvas, foot, [turn], at_right=True)
    length, theme = math.ceil(len(numbers) / COLUMNS), canvas.theme
    for index, number in enumerate(numbers):
        column = box.columns(COLUMNS, 12)[index // length]
        row = Box(column.x, box.y + index % length * ROW, column.width, ROW - 3)
        caption = bookmark.lesson.stops[number].caption.text(state.settings.language)
        caption, is_here = caption.partition("\n")[0], number == bookmark.number
        canvas.rect(row, theme.ink if is_here else theme.wash, 7)
        figure, name = row.inset(6, 0).cut_left(36, 8)
        color, shown = (
            theme.card if is_here else theme.ink,
            canvas.shortened(caption, BODY, name.width),
        )
        canvas.text(
            canvas.fitting([str(number + 1)], BOLD, figure.width), figure, BOLD, color, RIGHT
        )
        canvas.text(shown, name, BODY, color)
        tip = caption if shown != caption else ""
        canvas.hotspots.append(
            Hotspot(row, act(lessons.go_to_stop, number), tip, is_chosen=is_here)
        )
