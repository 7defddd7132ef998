"""The solutions, a page at a time. Only those on the page are ever worked out."""

import math
from collections.abc import Callable
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.runs.run import Ending
from nqueens_viz.search.events import Queens
from nqueens_viz.specs.names import PANELS, Panel, Switch
from nqueens_viz.state import camera, jobs
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot
from nqueens_viz.views.widgets.controls import Button, chips
from nqueens_viz.views.widgets.grid import small_board
from nqueens_viz.views.widgets.panel import (
    empty,
    has_toolbars,
    panel,
    scroll_action,
    scroll_by_wheel,
    switch,
    waiting,
)

LABEL, GAP = 22, 12
LARGEST_FAMILY = 8
MOST_ON_A_PAGE = 100
LARGEST_TILE = 160


class SolutionList(NamedTuple):
    """What the gallery has to show."""

    size: int
    members: Callable[[int], list[Queens]]  # a solution alone, or a family
    note: str
    is_families: bool = False


def solution_list(canvas: Canvas, state: State) -> SolutionList | None:
    """Return what the panel shows, or None while a background job is still working it out."""
    run, say = state.run, canvas.say
    shows_all = _shows_all(state)
    if shows_all and run.ending is Ending.UNKNOWN:
        return None
    size = len(run.solutions) if shows_all else state.snapshot.solutions

    def qualified(note: str) -> str:
        is_cut_short = run.ending is Ending.CUT_SHORT and (shows_all or state.snapshot == run.final)
        return say("gallery.cut_short", count=size) if is_cut_short else note

    can_group = not run.puzzle.costs and run.puzzle.n <= jobs.LARGEST_WITH_FAMILIES
    if not (can_group and state.shows(Switch.FAMILIES)):
        is_all = shows_all and run.ending is Ending.FINISHED
        note = say("gallery.all" if is_all else "gallery.found", count=size)
        if run.puzzle.costs:
            note = say("gallery.improving", count=size)
        elif state.shows(Switch.FAMILIES):
            note = say("gallery.ungrouped", most=jobs.LARGEST_WITH_FAMILIES)
        return SolutionList(size, lambda index: [run.solutions[index]], qualified(note))
    if (families := jobs.families(state)) is None:
        return None
    count = families.count(size)
    note = qualified(say("gallery.families", count=size, families=count))
    return SolutionList(count, lambda index: families.members(index, size), note, is_families=True)


def _shows_all(state: State) -> bool:
    return state.shows(Switch.ALL_SOLUTIONS) and not state.hides_answers


def why_empty(canvas: Canvas, state: State) -> str:
    is_all_seen = state.timeline.is_end(state.position) or _shows_all(state)
    is_proved = is_all_seen and state.run.ending is Ending.FINISHED
    return canvas.say("story.no_solution" if is_proved else "gallery.none_yet")


def draw(canvas: Canvas, state: State, box: Box) -> None:
    names = list(PANELS[Panel.SOLUTIONS].switches)
    if state.puzzle.costs:  # a reflected solution has another cost, so there are no families
        names.remove(Switch.FAMILIES)
    options = [switch(canvas, state, name) for name in names]
    body = panel(
        canvas, state, box, Panel.SOLUTIONS, canvas.say("panel.solutions"), options=options
    )
    shown = solution_list(canvas, state)
    if shown is None:
        job = jobs.Extend if state.run.ending is Ending.UNKNOWN else jobs.Group
        waiting(canvas, state, body, job)
        return
    if not shown.size:
        empty(canvas, body, why_empty(canvas, state))
        return
    footer, body = body.cut_bottom(LABEL)
    shows_members = shown.is_families and body.width >= 640 and body.height >= 300
    areas = _tiles(body, state.puzzle.n, shown.size, LARGEST_FAMILY if shows_members else 1)
    pages = math.ceil(shown.size / len(areas))
    usual_page = 0 if state.shows(Switch.ALL_SOLUTIONS) else pages - 1
    page = min(state.scroll.get(Panel.SOLUTIONS, usual_page), pages - 1)
    if pages > 1:
        footer = _pager(canvas, state, footer, body, page, pages)
    canvas.text(
        canvas.fitting([shown.note], SMALL, footer.width), footer, SMALL, canvas.theme.muted
    )
    first = max(min(page * len(areas), shown.size - len(areas)), 0)  # the last page is full too
    for index, tiles in zip(range(first, shown.size), areas, strict=False):
        draw_solution(canvas, state, shown, index, tiles, tiles[0].width + GAP)


def label_of(canvas: Canvas, state: State, shown: SolutionList, index: int) -> str:
    if state.puzzle.costs:
        return canvas.say("gallery.sum", cost=state.puzzle.paid(shown.members(index)[0]))
    return f"{index + 1:,}  ×{len(shown.members(index))}" if shown.is_families else f"{index + 1:,}"


def draw_solution(
    canvas: Canvas, state: State, shown: SolutionList, index: int, tiles: list[Box], pitch: float
) -> None:
    """Draw a solution on one tile, or a family on one tile or with its members side by side."""
    theme, members = canvas.theme, shown.members(index)
    label = label_of(canvas, state, shown, index)
    space = Box.around((tiles[0].centre[0], tiles[0].bottom + 1 + LABEL / 2), pitch - 2, LABEL - 2)
    canvas.text(
        canvas.shortened(label, SMALL, space.width, keep_end=True),
        space,
        SMALL,
        theme.muted,
        CENTRE,
    )
    for member, tile in zip(members, tiles, strict=False):
        outline = theme.good if member == state.snapshot.queens else theme.border
        small_board(canvas, tile, state.puzzle, member, outline)
        action = act(camera.go_to_solution, member)
        canvas.hotspots.append(Hotspot(tile, action, is_control=False, preview=member))


def _tiles(box: Box, n: int, count: int, together: int) -> list[list[Box]]:
    """Return groups of `together` tiles, as large as lets all fit but never too small to read."""
    apart = 2 * GAP if together > 1 else 0
    largest = int(min(LARGEST_TILE, box.height - LABEL - 2, (box.width + GAP - 4) / together - GAP))
    legible = max(56 if together == 1 else 44, 5 * n)
    for side in range(largest, min(legible, largest) - 1, -1):
        across = together * (side + GAP) + apart
        down = side + LABEL + 2
        columns = int((box.width + GAP + apart - 4) / across)
        rows = int(box.height / down)
        if columns * rows >= count:
            break
    runs = []
    for index in range(min(columns * rows, MOST_ON_A_PAGE // together)):
        row, column = divmod(index, columns)
        x, y = box.x + 2 + column * across, box.y + 3 + row * down
        runs.append([Box(x + member * (side + GAP), y, side, side) for member in range(together)])
    return runs


def _pager(canvas: Canvas, state: State, footer: Box, body: Box, page: int, pages: int) -> Box:
    last = pages - 1
    scroll_by_wheel(canvas, body, Panel.SOLUTIONS, page, last)
    if not has_toolbars(canvas, state):
        return footer
    tip = canvas.say("gallery.page", page=page + 1, pages=pages)
    turns = {"start": 0, "previous": page - 1, "next": page + 1, "end": last}
    buttons = [
        Button("", scroll_action(Panel.SOLUTIONS, to, last), tip=tip, icon=icon)
        for icon, to in turns.items()
    ]
    return chips(canvas, footer, buttons, at_right=True)
