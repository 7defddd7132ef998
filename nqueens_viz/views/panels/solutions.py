"""The solutions, a page at a time. Only those on the page are ever worked out."""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.runs.solutions import family
from nqueens_viz.search.events import Queens
from nqueens_viz.state import camera, display, jobs
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import CENTRE, Canvas, Hotspot
from nqueens_viz.views.kit.controls import Button, chips
from nqueens_viz.views.kit.grid import small_board
from nqueens_viz.views.kit.panel import empty, has_chrome, panel, switch, waiting

LABEL, GAP = 22, 12
LARGEST_FAMILY = 8
MOST_ON_A_PAGE = 100


class Shelf(NamedTuple):
    """What the gallery has to show."""

    size: int
    board: Callable[[int], Queens]
    note: str
    is_families: bool = False


def shelf(canvas: Canvas, state: State) -> Shelf | None:
    """None while the background is still working it out."""
    census, n, found = state.searches.census, state.puzzle.n, state.snapshot.solutions
    shows_all = "all-solutions" in state.shown and not state.hides_answers
    if shows_all and not census.complete:
        return None
    size = census.solutions if shows_all else found
    if "families" not in state.shown or n > jobs.LARGEST_WITH_FAMILIES:
        note = canvas.say("gallery.all" if shows_all else "gallery.found", count=size)
        if "families" in state.shown:
            note = canvas.say("gallery.ungrouped", most=jobs.LARGEST_WITH_FAMILIES)
        return Shelf(size, lambda index: census.node(n, index), note)
    if (heads := jobs.family_heads(state)) is None:
        return None
    count = bisect_right(heads, census.node(n, size - 1), key=tuple) if size else 0
    note = canvas.say("gallery.families", count=size, families=count)
    return Shelf(count, lambda index: tuple(heads[index].tolist()), note, True)


def gallery_panel(canvas: Canvas, state: State, box: Box) -> None:
    options = [switch(canvas, state, name) for name in ("all-solutions", "families")]
    body = panel(canvas, state, box, "solutions", canvas.say("panel.solutions"), options=options)
    shown = shelf(canvas, state)
    if shown is None:
        waiting(canvas, state, body, "families" if state.searches.census.complete else "count")
        return
    if not shown.size:
        is_over = state.track.is_end(state.position) or (
            "all-solutions" in state.shown and not state.hides_answers
        )
        empty(canvas, body, canvas.say("story.no_solution" if is_over else "gallery.none_yet"))
        return
    footer, body = body.cut_bottom(LABEL)
    shows_members = shown.is_families and body.width >= 640 and body.height >= 300
    places = _places(body, state.puzzle.n, shown.size, LARGEST_FAMILY if shows_members else 1)
    pages = math.ceil(shown.size / len(places))
    page = min(
        state.scroll.get("solutions", 0 if "all-solutions" in state.shown else pages), pages - 1
    )
    if pages > 1:
        footer = _pager(canvas, state, footer, body, page, pages)
    canvas.text(
        canvas.fitting([shown.note], SMALL, footer.width), footer, SMALL, canvas.theme.muted
    )
    for index, tiles in zip(range(page * len(places), shown.size), places, strict=False):
        draw_solution(canvas, state, shown, index, tiles)


def draw_solution(canvas: Canvas, state: State, shown: Shelf, index: int, tiles: list[Box]) -> None:
    """A solution on one tile; or a family, on one tile or with its members side by side."""
    theme, queens = canvas.theme, shown.board(index)
    members = family(state.puzzle, queens) if shown.is_families else [queens]
    label = f"{index + 1:,}" + f"  ×{len(members)}" * shown.is_families
    room = Box(tiles[0].x - GAP / 2 + 1, tiles[0].bottom + 2, tiles[0].width + GAP - 2, LABEL - 2)
    canvas.text(
        canvas.shortened(label, SMALL, room.width, keep_end=True), room, SMALL, theme.muted, CENTRE
    )
    for member, tile in zip(members, tiles, strict=False):
        small_board(
            canvas,
            tile,
            state.puzzle,
            member,
            theme.good if member == state.snapshot.queens else theme.border,
        )
        action = act(camera.go_to_solution, member)
        canvas.hotspots.append(Hotspot(tile, action, is_control=False, preview=member))


def _places(box: Box, n: int, count: int, together: int) -> list[list[Box]]:
    """Runs of tiles: as large as lets them all fit, but never too small to read."""
    apart = 2 * GAP * (together > 1)
    largest = int(min(160, box.height - LABEL - 2, (box.width + GAP - 4) / together - GAP))
    for side in range(largest, min(max(56, 5 * n), largest) - 1, -1):
        pitch = together * (side + GAP) + apart
        columns, rows = (
            int((box.width + GAP + apart - 4) / pitch),
            int(box.height / (side + LABEL + 2)),
        )
        if columns * rows >= count:
            break
    return [
        [
            Box(
                box.x + 2 + column * pitch + member * (side + GAP),
                box.y + 3 + row * (side + LABEL + 2),
                side,
                side,
            )
            for member in range(together)
        ]
        for row in range(rows)
        for column in range(columns)
    ][: MOST_ON_A_PAGE // together]


def _pager(canvas: Canvas, state: State, footer: Box, body: Box, page: int, pages: int) -> Box:
    def turn(to: int) -> Action:
        return act(display.scroll_to, "solutions", min(max(to, 0), pages - 1))

    canvas.hotspots.append(Hotspot(body, is_control=False, wheel=lambda by, at: turn(page - by)))
    if not has_chrome(canvas, state):
        return footer
    tip = canvas.say("gallery.page", page=page + 1, pages=pages)
    turns = {"start": 0, "previous": page - 1, "next": page + 1, "end": pages}
    return chips(
        canvas,
        footer,
        [Button("", turn(to), tip=tip, icon=icon) for icon, to in turns.items()],
        True,
    )
