"""The custom board: freely placed queens, their attacks, and the tools that make a puzzle."""

import math
from dataclasses import replace

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import BODY, SMALL
from nqueens_viz.features.board_editor import editing
from nqueens_viz.features.board_editor.editing import Editing, Tool, save
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import attacking_pairs, attacks
from nqueens_viz.specs.mode_kinds import mode_kind, tab_modes
from nqueens_viz.specs.names import Switch
from nqueens_viz.state import choices
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets import grid as marks
from nqueens_viz.views.widgets.blocks import cost_buttons
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button
from nqueens_viz.views.widgets.grid import Grid, draw_costs, draw_position
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.panel import panel, switch
from nqueens_viz.views.widgets.pointers import board_box_beside, draw_aside, point_on_board

TOOL_ICONS = {Tool.QUEEN: "queen", Tool.BLOCK: "hatch", Tool.PIN: "target", Tool.COST: ""}


def draw_board(canvas: Canvas, state: State, mode: Editing, box: Box) -> None:
    puzzle, ways = state.puzzle, editing.completions(state)
    pointers, body = state.slide_options.pointers, box.inset(12)
    queens = editing.queens_in_sight(state)
    if state.shows(Switch.VECTOR) and not pointers.has_aside:
        pointers = replace(pointers, vector=True)
    if state.slide:
        canvas.card(box)
    else:
        options = [switch(canvas, state, each) for each in (Switch.ATTACKED, Switch.VECTOR)]
        body = panel(canvas, state, box, None, canvas.say("mode.board"), options=options)
    grid = marks.draw_grid(canvas, board_box_beside(pointers, body), puzzle)
    if ways and mode.asked and 0 < mode.example <= len(ways):
        for square in enumerate(ways[mode.example - 1], start=1):
            marks.draw_queen(canvas, grid, square, canvas.theme.good.faded(0.65))
    if state.shows(Switch.ATTACKED):
        taken = queens | set(puzzle.pins)
        free = (each for each in grid.squares() if each not in taken)
        attacked = [each for each in free if any(attacks(each, queen) for queen in taken)]
        marks.draw_attacked(canvas, grid, attacked, bool(puzzle.costs))
    draw_position(canvas, grid, queens, puzzle.pins)
    marks.describe(canvas, grid, puzzle, queens)
    point_on_board(canvas, pointers, grid, queens)
    draw_aside(canvas, pointers, grid, queens, body.right)
    draw_costs(canvas, grid, puzzle, queens)
    marks.make_clickable(canvas, grid, lambda square: act(editing.use_tool, square), mode.cursor)
    if mode.tool is Tool.QUEEN:
        canvas.hotspots += [_draggable(grid, each) for each in sorted(state.search.queens)]


def _draggable(grid: Grid, queen: Square) -> Hotspot:
    """Return a hotspot for dragging a queen.
    A press that does not move is a click and lifts her.
    """

    def drag(start: Point, at: Point) -> Action:
        return act(editing.carry, queen, grid.nearest(at))

    def drop(start: Point, at: Point) -> Action:
        is_click = math.dist(start, at) < 6 and grid.nearest(at) == queen
        return act(editing.use_tool, queen) if is_click else act(editing.put_down)

    return Hotspot(grid.cell(queen), is_control=False, drag=drag, drop=drop)


def verdict(canvas: Canvas, state: State, mode: Editing) -> Sentence:
    if mode.carried:  # describe the board as it looks during the drag
        state = state.with_search(queens=editing.queens_in_sight(state))
        mode = replace(mode, asked=False)
    say, theme = canvas.say, canvas.theme
    taken = state.search.queens | set(state.puzzle.pins)
    pairs = attacking_pairs(taken)
    ways = editing.completions(state)
    if editing.to_complete(state) is None:
        main = say("editing.attacks", count=len(pairs)) if pairs else say("editing.pin_blocked")
        return Sentence("cross", theme.bad, main, say("editing.cannot"))
    if len(state.search.queens) == state.puzzle.n:
        detail = say("editing.peaceful", count=len(taken))
        if state.puzzle.costs:
            columns = tuple(column for _, column in sorted(taken))
            detail = say("editing.sum", cost=state.puzzle.paid(columns))
        return Sentence("star", theme.good, say("editing.solved"), detail)
    status = say("editing.peaceful", count=len(taken)) if len(taken) > 1 else ""
    if mode.tool is Tool.COST and mode.cursor and state.puzzle.costs:
        notation = canvas.notation
        row, column = mode.cursor
        cost = state.puzzle.costs[row - 1][column - 1]
        status = say(
            "editing.cost", row=notation.row(row), column=notation.column(column), cost=cost
        )
    if not (mode.asked or taken) and mode.tool is Tool.QUEEN:
        goal = say("story.start", n=state.puzzle.n)
        return Sentence("queen", theme.ink, goal, say("editing.click_queen"))
    if not mode.asked:
        return Sentence(
            "queen", theme.ink, say(f"editing.click_{mode.tool}"), status or say("editing.drop")
        )
    if ways is None:
        percent = round(100 * editing.Complete.progress(state))
        main = say("transport.counting", at=say("editing.ask"), percent=percent)
        return Sentence("question", theme.ink, main)
    if not ways:
        return Sentence("cross", theme.bad, say("editing.cannot"), status)
    detail = say("editing.example", number=mode.example) if mode.example else status
    return Sentence("check", theme.good, say("editing.ways", count=len(ways)), detail)


def tool_groups(canvas: Canvas, state: State, mode: Editing) -> dict[str, list[Button]]:
    """Return the groups of tool buttons, keyed by the message key of each group's title."""
    say, ways = canvas.say, editing.completions(state)
    tools = [
        Button(
            say(f"tool.{name}"),
            act(editing.set_tool, name),
            mode.tool == name,
            say(f"editing.click_{name}"),
            TOOL_ICONS[name],
        )
        for name in Tool
    ]
    asking = [
        Button(say("editing.ask"), act(editing.ask_completions), mode.asked, say("key.complete"))
    ]
    if mode.asked and ways:
        asking.append(Button(say("editing.show"), act(editing.turn_example, 1)))
    searches = [
        Button(say(f"mode.{name}"), act(choices.set_mode, name))
        for name in tab_modes()
        if mode_kind(name).shows_search
    ]
    if state.search.queens:
        pin = Button(say("editing.pin_queens"), act(editing.pin_queens), tip=say("editing.pin_why"))
        searches.insert(0, pin)
    keeping = [
        Button(say("practice.undo_button"), act(editing.undo), tip=say("key.undo")),
        Button(say("editing.clear"), act(editing.clear), tip=say("key.clear")),
        Button(say("editing.save"), act(save), tip=say("key.save")),
    ]
    return {
        "editing.tools": tools,
        "editing.costs": cost_buttons(canvas, state),
        "editing.position": asking,
        "editing.search": searches,
        "editing.file": keeping,
    }


def tools_panel(canvas: Canvas, state: State, mode: Editing, box: Box) -> None:
    say, groups = canvas.say, tool_groups(canvas, state, mode)
    canvas.card(box)
    body = box.inset(18, 14)
    rows = sum(len(controls.flow_rows(canvas, buttons, body.width)) for buttons in groups.values())
    spare = (body.height - rows * (BUTTON_HEIGHT + 6)) / len(groups)
    for key, buttons in groups.items():
        if spare >= 22:
            title, body = body.cut_top(22, min(spare - 22, 6))
            canvas.text(say(key), title, BODY if spare > 30 else SMALL, canvas.theme.muted)
        gap = min(max(spare - 28, 0), 18)
        _, body = controls.button_flow(canvas, body, buttons).cut_top(gap)
