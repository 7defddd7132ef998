"""Buttons, switches and sliders. They keep no state of their own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, LARGE, SMALL, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import Color, disc
from nqueens_viz.state.actions import Action
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot

BUTTON_HEIGHT = 34
CHIP_HEIGHT = 26
THUMB = 44  # the least height and width of a control on a small screen
GAP = 8
ICON_SPACE = 22


class Button(NamedTuple):
    text: str
    action: Action | None  # None while it does not apply; it keeps its place
    is_on: bool = False
    tip: str = ""
    icon: str = ""
    like: Action | None = None
    width: float = 0  # the least width, so that it keeps its place when its text changes
    is_main: bool = False  # the one to press


def button_width(canvas: Canvas, button: Button) -> float:
    width = canvas.measure(button.text, BOLD) + 16 if button.text else 0
    if button.icon:
        width += ICON_SPACE if button.text else BUTTON_HEIGHT
    return max(width, button.width)


def row_width(canvas: Canvas, buttons: Sequence[Button], gap: float = 6) -> float:
    return max(sum(button_width(canvas, each) + gap for each in buttons) - gap, 0)


def _hotspot(box: Box, button: Button) -> Hotspot:
    text, action, is_on, tip, icon, like, *_ = button
    return Hotspot(box, action, tip, like=like, name=text, icon=icon, is_on=is_on)


def _face(canvas: Canvas, box: Box, button: Button, color: Color) -> None:
    canvas.hotspots.append(_hotspot(box, button))
    font = BOLD if button.is_on or button.is_main else BODY
    is_large = box.height > 1.4 * BUTTON_HEIGHT and box.width > 1.3 * button_width(canvas, button)
    font = font._replace(size=21) if is_large else font
    if button.icon and button.text:
        box = Box.around(box.centre, canvas.measure(button.text, font) + ICON_SPACE, box.height)
        cut = box.cut_right if button.icon == "next" else box.cut_left
        icon, box = cut(ICON_SPACE)
        canvas.icon(button.icon, icon.centre, 16, color)
    elif button.icon:
        canvas.icon(button.icon, box.centre, 19, color)
    canvas.text(button.text, box, font, color, CENTRE)


def draw_button(canvas: Canvas, box: Box, button: Button) -> None:
    theme = canvas.theme
    if button.action and (button.is_on or button.is_main):
        canvas.rect(box, theme.accents[0] if button.is_main else theme.ink, 8)
        _face(canvas, box, button, theme.card)
    else:
        canvas.rect(box, theme.card, 8, theme.border)
        _face(canvas, box, button, theme.ink if button.action else theme.faint)


def button_row(canvas: Canvas, box: Box, buttons: Sequence[Button], at_right: bool = False) -> Box:
    """Draw the buttons in a row, and return the space that is left."""
    return canvas.keep((box, *buttons, at_right), lambda: _row(canvas, box, buttons, at_right))


def _row(canvas: Canvas, box: Box, buttons: Sequence[Button], at_right: bool) -> Box:
    cut = box.cut_right if at_right else box.cut_left
    row, rest = cut(row_width(canvas, buttons), GAP)
    for button in buttons:
        area, row = row.cut_left(button_width(canvas, button), 6)
        draw_button(canvas, area, button)
    return rest if buttons else box


def spread(canvas: Canvas, box: Box, buttons: Sequence[Button], gap: float = 4) -> None:
    """Draw the buttons across the whole box, each with an equal share of the spare width."""
    spare = (box.width - row_width(canvas, buttons, gap)) / len(buttons)
    for button in buttons:
        area, box = box.cut_left(button_width(canvas, button) + spare, gap)
        draw_button(canvas, area, button)


def button_flow(canvas: Canvas, box: Box, buttons: Sequence[Button]) -> Box:
    """Draw the buttons on as many rows as they need, and return the space beneath."""
    for row in flow_rows(canvas, buttons, box.width):
        area, box = box.cut_top(BUTTON_HEIGHT, 6)
        button_row(canvas, area, row)
    return box


def flow_rows(canvas: Canvas, buttons: Sequence[Button], width: float) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for button in buttons:
        if not rows or row_width(canvas, [*rows[-1], button]) > width:
            rows.append([])
        rows[-1].append(button)
    return rows


def segmented(canvas: Canvas, box: Box, buttons: Sequence[Button], color: Color) -> Box:
    row, rest = box.cut_left(row_width(canvas, buttons, 0), GAP)
    canvas.rect(row, canvas.theme.card, 8, canvas.theme.border)
    for button in buttons:
        area, row = row.cut_left(button_width(canvas, button))
        if button.is_on:
            canvas.rect(area.inset(3), color, 6)
        _face(canvas, area, button, canvas.theme.card if button.is_on else canvas.theme.ink)
    return rest


def tabs(canvas: Canvas, box: Box, buttons: Sequence[Button]) -> None:
    for button in buttons:
        area, box = box.cut_left(button_width(canvas, button))
        _face(canvas, area, button, canvas.theme.ink if button.is_on else canvas.theme.muted)
        if button.is_on:
            canvas.rect(area.inset(8, 0).cut_bottom(3)[0], canvas.theme.ink, 1.5)


def chip_width(canvas: Canvas, chip: Button) -> float:
    width = canvas.measure(chip.text, SMALL_BOLD) + 12 if chip.text else CHIP_HEIGHT
    return max(width, THUMB) if canvas.is_compact else width


def chips_width(canvas: Canvas, buttons: Sequence[Button]) -> float:
    return sum(chip_width(canvas, each) + 3 for each in buttons)


def chips(
    canvas: Canvas,
    box: Box,
    buttons: Sequence[Button],
    at_right: bool = False,
    framed: bool = False,
) -> Box:
    """Draw the buttons as small, plain switches, and return the space that is left."""
    theme = canvas.theme
    cut = box.cut_right if at_right else box.cut_left
    row, rest = cut(chips_width(canvas, buttons))
    row = Box.around(row.centre, row.width, CHIP_HEIGHT)
    for chip in buttons:
        area, row = row.cut_left(chip_width(canvas, chip), 3)
        canvas.hotspots.append(_hotspot(area, chip))
        if chip.is_on or framed:
            canvas.rect(area, theme.wash if chip.is_on else None, 6, theme.faint)
        color_when_off = theme.muted if chip.action else theme.faint
        color = theme.ink if chip.is_on else color_when_off
        if chip.icon:
            canvas.icon(chip.icon, area.centre, 14, color)
        canvas.text(chip.text, area, SMALL_BOLD if chip.is_on else SMALL, color, CENTRE)
    return rest


def field(canvas: Canvas, box: Box, typed: str, enter: Button, tap: Action | None = None) -> None:
    """Draw a field with the typed text and a caret, and the button that submits it."""
    box = button_row(canvas, box, [enter], at_right=True)
    canvas.rect(box, canvas.theme.card, 8, canvas.theme.accents[0], 2)
    canvas.hotspots.append(Hotspot(box, tap, is_control=bool(tap), typed=typed))
    shown = canvas.shortened(typed, LARGE, box.width - 32, keep_end=True)
    caret = canvas.text(shown, box.inset(14, 0), LARGE).right + 3
    canvas.line((caret, box.y + 10), (caret, box.bottom - 10), canvas.theme.ink, 2)


def links(canvas: Canvas, box: Box, buttons: Sequence[Button], font: Font = SMALL) -> None:
    """Draw the buttons as clickable words, side by side."""
    for button in buttons:
        area = canvas.text(button.text, box, font, canvas.theme.accents[0])
        canvas.hotspots.append(_hotspot(area.inset(-4), button))
        box = box.cut_left(area.width, 20)[1]


def bar(canvas: Canvas, box: Box, fraction: float, color: Color) -> None:
    canvas.rect(box, canvas.theme.border, box.height / 2)
    width = box.width * fraction
    if width >= box.height:
        canvas.rect(box.cut_left(width)[0], color, box.height / 2)


def slider(
    canvas: Canvas,
    rail: Box,
    fraction: float,
    move: Callable[[float], Action],
    press: Action,
    tip: str,
) -> None:
    """Draw a slider's knob and add its hotspot, over a rail that the caller has drawn."""
    canvas.add(disc((rail.x + rail.width * fraction, rail.centre[1]), 9, canvas.theme.ink))
    canvas.hotspots.append(
        Hotspot(rail.inset(-9, -10), press, tip, drag=lambda _, at: move(along(rail, at[0])))
    )


def along(box: Box, x: float) -> float:
    return min(max((x - box.x) / box.width, 0), 1)
