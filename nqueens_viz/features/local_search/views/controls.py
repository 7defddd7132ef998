"""Local search's buttons, for the header, the menus and the card beside the board."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.features.local_search import LARGEST_N, mode
from nqueens_viz.features.local_search.mode import SIDEWAYS, TRIALS, is_open
from nqueens_viz.features.local_search.options import SHOWS_TRIALS
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, GAP, Button, button_flow, flow_rows
from nqueens_viz.views.widgets.prose import set_in

PADDING = 14


def method_buttons(canvas: Canvas, state: State) -> list[Button]:
    return [
        Button(
            canvas.say(f"method.{method}"),
            act(mode.set_method, method),
            is_open(state) and method is state.search.get(LocalSearch).method,
            canvas.say(f"rule.{method}"),
            like=act(mode.next_method if is_open(state) else mode.toggle_mode),
        )
        for method in Method
    ]


def new_start_button(canvas: Canvas) -> Button:
    say = canvas.say
    return Button(say("key.new_start"), act(mode.new_start), tip=say("repair.about_start"))


def start_buttons(canvas: Canvas, state: State) -> list[Button]:
    """Return the buttons for a new start, for many starts, and for the method's option, if any."""
    say, local_search = canvas.say, state.search.get(LocalSearch)
    trying = act(display.toggle, SHOWS_TRIALS)
    buttons = [
        new_start_button(canvas),
        Button(say("repair.try", trials=TRIALS), trying, state.shows(SHOWS_TRIALS)),
    ]
    if local_search.method is Method.HILL:
        tip = say("repair.about_sideways", moves=local_search.sideways or SIDEWAYS)
        toggle = act(mode.toggle_sideways)
        buttons.append(Button(say("repair.sideways"), toggle, bool(local_search.sideways), tip))
    elif local_search.method is Method.MIN_CONFLICTS:
        n = LocalSearch.n if local_search.n == LARGEST_N else LARGEST_N
        buttons.append(Button(say("repair.queens", n=n), act(mode.set_n, n)))
    return buttons


def cut_card(canvas: Canvas, state: State, box: Box) -> Box:
    """Draw the card of explanation and buttons at the foot of the box. Return the space above."""
    say, width = canvas.say, box.width - 2 * PADDING
    buttons = start_buttons(canvas, state)
    idea = set_in(canvas, say("repair.idea"), "bold", (19, 17), width, 26)
    price = set_in(canvas, say("repair.price"), "regular", (17, 15), width, 24)
    height = len(flow_rows(canvas, buttons, width)) * (BUTTON_HEIGHT + 6) + 2 * PADDING - 6
    words = idea.height + price.height + 6
    has_words = height + words <= 0.4 * box.height
    card, rest = box.cut_bottom(height + words if has_words else height, GAP)
    canvas.card(card)
    body = card.inset(PADDING)
    if has_words:
        price.draw(canvas, idea.draw(canvas, body.moved(0, -4)), canvas.theme.muted)
        body = body.cut_top(words)[1]
    button_flow(canvas, body, buttons)
    return rest
