"""The first screen: a picture of the puzzle, without its answer, and three buttons to start."""

from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, LEAD, SMALL
from nqueens_viz.drawing.shapes import Checker, disc
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import attacks
from nqueens_viz.specs.names import ModeName
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets import grid as marks
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import GAP, Button
from nqueens_viz.views.widgets.grid import Grid
from nqueens_viz.views.widgets.prose import set_in

TITLE_SIZES = (40, 34, 28, 23)
EXAMPLES = {  # the squares of two queens that attack
    "welcome.column": ((1, 1), (3, 1)),
    "welcome.diagonal": ((1, 2), (3, 4)),
}
WAY_HEIGHT = 52


def draw(canvas: Canvas, state: State, box: Box) -> None:
    canvas.card(box)
    body = box.inset(16, 12)
    share = 0.39 if state.screen.by_touch else 0.43  # a tablet has its buttons enlarged
    board, words = body.cut_left(min(body.height, body.width * share), body.width * 0.04)
    draw_attacks(canvas, state, board)
    spare = max(words.height - 470, 0)
    _, words = words.inset(0, spare / 2).cut_right(10)
    _words(canvas, state, words)


def draw_attacks(canvas: Canvas, state: State, box: Box) -> None:
    """Draw a board with one queen and every square that she attacks. A click moves her."""
    grid, theme = marks.draw_grid(canvas, box, state.puzzle), canvas.theme
    queen = state.screen.welcome_queen
    attacked = [each for each in grid.squares() if each != queen and attacks(queen, each)]
    for square in attacked:
        line = theme.bad.over(theme.light_cell, 0.6)
        canvas.line(grid.centre(queen), grid.centre(square), line, 3)
    canvas.add(*(disc(grid.centre(each), grid.side * 0.09, theme.bad) for each in attacked))
    marks.draw_ring(canvas, grid, queen, theme.bad, 0.47)
    canvas.icon("queen", grid.centre(queen), grid.side * 0.7, theme.ink)
    marks.make_clickable(canvas, grid, partial(act, display.move_welcome_queen), None)


def _words(canvas: Canvas, state: State, box: Box) -> None:
    say, is_spacious = canvas.say, box.height >= 440 and box.width >= 560
    link, box = box.cut_bottom(24, 16 if is_spacious else 8)
    ways, box = box.cut_bottom(WAY_HEIGHT, 18 if is_spacious else 8)
    font = BODY if box.width >= 450 else SMALL
    if is_spacious:
        font = LEAD
    rules = set_in(canvas, say("welcome.rules"), "regular", [font.size], box.width, 0)
    goal = say("welcome.title", n=state.puzzle.n)
    title = set_in(canvas, goal, "bold", TITLE_SIZES, box.width, box.height * 0.32)
    text, box = title.draw(canvas, box).cut_bottom(rules.height)
    rules.draw(canvas, text)
    side = min(box.height - 20, 104)
    for (key, queens), area in zip(EXAMPLES.items(), box.columns(2, 8), strict=True):
        picture, name = Box.around(area.centre, area.width, side).cut_left(side, 12)
        _example(canvas, picture, queens)
        prose = set_in(canvas, say(key), "regular", [font.size], name.width, 0)
        prose.draw(canvas, Box.around(name.centre, name.width, prose.height), canvas.theme.muted)
    controls.spread(canvas, ways, ways_in(canvas), GAP)
    links = [Button(say("welcome.compare"), act(choices.set_mode, ModeName.COMPARE))]
    links += feature_links(canvas)
    wanted = sum(canvas.measure(each.text, font) + 20 for each in links) - 20
    controls.links(canvas, link, links, font if wanted <= link.width else SMALL)


def feature_links(canvas: Canvas) -> list[Button]:
    return [button for each in window_hooks() for button in each.welcome_links(canvas)]


def _example(canvas: Canvas, box: Box, queens: tuple[Square, Square]) -> None:
    grid, theme = Grid(box, 4), canvas.theme
    canvas.add(Checker(box, 4, theme.light_cell, theme.dark_cell))
    marks.draw_attack(canvas, grid, *queens)
    for square in queens:
        marks.draw_queen(canvas, grid, square)


def ways_in(canvas: Canvas) -> list[Button]:
    say = canvas.say
    return [
        Button(say("welcome.watch"), act(playback.play, 1), is_main=True),
        *(button for each in window_hooks() for button in each.welcome_buttons(canvas)),
    ]
