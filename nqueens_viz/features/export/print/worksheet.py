"""A worksheet: a task to do by hand, then the answer key on its own pages."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import HEADING, SMALL, SMALL_BOLD, Measure
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.features.export.print.sheets import tables, tree
from nqueens_viz.features.export.print.sheets.pages import A4, PAPER, TABLE, Pages
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.runs.run import walk
from nqueens_viz.specs.names import Switch
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas

_TASKS = {
    Sheet.STEPS: tables.draw_steps,
    Sheet.NODES: tables.draw_nodes,
    Sheet.EXPANSIONS: tables.draw_expansions,
    Sheet.TREE: tree.draw,
}


class Owner(NamedTuple):
    """The student whose homework a sheet is. With no roster there is only a number."""

    number: int
    id: str = ""
    name: str = ""


def worksheet(
    state: State, steps: range, measure: Measure, caption: str = "", sheet: Sheet = Sheet.STEPS
) -> list[Picture]:
    """Return the task's pages, then the key's. The student is given only the first step."""
    task = sheet_or_key(state, steps, measure, caption, sheet, is_key=False)
    key = sheet_or_key(state, steps, measure, caption, sheet, is_key=True)
    return task + key


def sheet_or_key(
    state: State,
    steps: range,
    measure: Measure,
    caption: str,
    sheet: Sheet,
    is_key: bool,
    owner: Owner | None = None,
) -> list[Picture]:
    """Return the pages of the task, or of its answer key.

    The owner is named on every page, since a pile of pages gets shuffled.
    """
    state = replace(state, settings=replace(state.settings, theme="print"))
    if sheet in (Sheet.TREE, Sheet.NODES):  # their nodes are named by their columns
        state = state.with_view(shown=state.view.shown - {Switch.BOOK_NUMBERS})
    pages = Pages(state, is_key, bool(owner), lambda: Canvas(state, measure, for_export=True))
    say = pages.canvas.say
    label = ""
    if owner:
        label = say("sheet.key_number" if is_key else "sheet.number", number=str(owner.number))
        label = normalize("NFC", " · ".join(filter(None, [label, owner.id, owner.name])))
    name = say(state.algorithm.word("title"))
    pages.write(say("sheet.key" if is_key else "sheet.title", n=state.puzzle.n, name=name), HEADING)
    if owner and owner.id:
        pages.write(label, SMALL_BOLD, gap=8)
    elif label or not is_key:
        strip = pages.take(28, 6)
        pages.canvas.text(label, strip, SMALL_BOLD)
        pages.canvas.text("" if is_key else say("sheet.name"), strip, SMALL, align=RIGHT)
    pages.write(caption)
    snapshots = list(islice(walk(state.run, steps[0]), len(steps)))
    _TASKS[sheet](pages, snapshots)
    foot = Box(PAPER.x, PAPER.bottom + 8, PAPER.width, 20)
    for number, canvas in enumerate(pages.canvases, start=1):
        page = say("sheet.page", number=number, count=len(pages.canvases))
        space = foot.width - canvas.measure(page, TABLE) - 20
        canvas.text(canvas.shortened(label, TABLE, space), foot, TABLE)
        canvas.text(page, foot, TABLE, align=RIGHT)
    return [canvas.picture(A4.width, A4.height) for canvas in pages.canvases]
