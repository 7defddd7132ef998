"""The blocks that dialogs share, and the one dialog that is only a field: Go to."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, SMALL
from nqueens_viz.state import display, fields
from nqueens_viz.state.actions import Action, Change, act
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.blocks import Block, StyledText, button_row, paragraph
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot
from nqueens_viz.views.widgets.controls import THUMB, Button, field

NUMBER_ROOM = 30


def note(canvas: Canvas, text: str, width: float) -> list[Block]:
    font = SMALL if canvas.is_compact else BODY
    return [paragraph(canvas, StyledText(text, font, canvas.theme.muted), width)] if text else []


def numbered_entry(canvas: Canvas, number: int, text: str, action: Action, is_here: bool) -> Block:
    """Return a block for one clickable entry of a numbered list."""

    def draw(box: Box) -> None:
        theme = canvas.theme
        canvas.rect(box, theme.ink if is_here else theme.wash, 8)
        figure, name = box.inset(6, 3).cut_left(NUMBER_ROOM, 6)
        color = theme.card if is_here else theme.ink
        canvas.text(canvas.fitting([str(number)], BOLD, figure.width), figure, BOLD, color, CENTRE)
        first, *others = canvas.wrap(text, SMALL, name.width) or [""]
        rest = canvas.shortened(text.removeprefix(first).strip(), SMALL, name.width)
        lines = [first, rest] if others else [first]
        for line, row in zip(lines, name.rows(len(lines)), strict=True):
            canvas.text(line, row, SMALL, color)
        canvas.hotspots.append(Hotspot(box, action, is_chosen=is_here))

    return Block(THUMB, draw, is_chosen=is_here)


def _field_with_keypad(
    canvas: Canvas, typed: str, enter: Button, press: Change, rub_out: Action, tap: Action | None
) -> list[Block]:
    """The keypad lets a mouse or a finger alone type a number."""
    keys = [Button(digit, act(press, digit)) for digit in "1234567890"]
    keys.append(Button("", rub_out, icon="previous"))
    rows = (keys[:5], keys[5:]) if canvas.is_compact else (keys,)
    return [
        Block(THUMB, lambda box: field(canvas, box, typed, enter._replace(width=70), tap)),
        *(button_row(canvas, row) for row in rows),
    ]


def text_field(canvas: Canvas, state: State, enter: Button) -> list[Block]:
    rub_out, tap = act(fields.rub_out), fields.keyboard(state)
    return _field_with_keypad(canvas, state.screen.typed, enter, fields.type_text, rub_out, tap)


def _limits(canvas: Canvas, state: State) -> str:
    say, timeline = canvas.say, state.track
    if not timeline.is_complete:
        return say("panel.counting")
    is_step = state.screen.dialog is Dialog.GO_TO_STEP
    least, most = (0, timeline.last) if is_step else (1, timeline.most_solutions)
    if most:
        return say("dialog.limits", least=least, most=most)
    return say("gallery.none_yet" if timeline.is_cut_short else "story.no_solution")


def go_to_blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    typed = f"{int(state.screen.typed):,}" if state.screen.typed else ""
    go = Button(canvas.say("dialog.go"), act(display.go_to_typed), True)
    rub_out = act(display.type_digit, "")
    keypad = _field_with_keypad(canvas, typed, go, display.type_digit, rub_out, None)
    return [*note(canvas, _limits(canvas, state), width), *keypad]
