"""The menu's Homework tab, which is the Set step."""

from functools import partial
from pathlib import Path

from nqueens_viz.drawing.fonts import BOLD
from nqueens_viz.features.export.form import draw_preview
from nqueens_viz.features.homework.folder import TASK_NAME
from nqueens_viz.features.homework.setting import roster_notes
from nqueens_viz.features.homework.steps import (
    HomeworkDialog,
    HomeworkJob,
    mark_step,
    set_step,
    without_flags,
)
from nqueens_viz.features.homework.steps.set_step import SIZES, ClassList, SetStep, choose
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.state import display
from nqueens_viz.state.actions import act, ask
from nqueens_viz.state.effects import ChooseFile, OpenFolder
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.blocks import Block, Form, Row, choice_row
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import THUMB, Button, field

NAME_WIDTH = 200  # of a file's name, a heading or the title, on a button
MOST_HEADINGS, LONGEST_NOTE = 6, 330


def set_form(canvas: Canvas, state: State) -> Form:
    say, step = canvas.say, state.get(SetStep)
    steps = [
        Button(say("set.step_set"), act(display.open_dialog, HomeworkDialog.SET), is_on=True),
        Button(say("set.step_mark"), act(mark_step.show_class)),
    ]
    opening = act(ask, ChooseFile("set.open_list", set_step.open_class_list))
    rows, class_list = [Row("", steps)], step.class_list
    if not class_list:
        button = Button(say("set.open_list") + "…", opening, is_main=True)
        return Form([*rows, Row(say("set.class_list"), [button])], say("set.no_list_yet"))
    roster, preview = class_list.roster, set_step.preview(state)
    name = canvas.shortened(Path(class_list.path).name, BOLD, NAME_WIDTH)
    found = say("set.students", count=len(roster.people)) if roster else ""
    rows.append(
        Row(say("set.class_list"), [Button(name, opening, tip=say("set.open_list"))], found)
    )
    rows.append(Row(say("set.id_column"), _id_buttons(canvas, class_list)))
    notes = [say(without_flags(each)) for each in roster_notes(roster)] if roster else []
    if step.saved:
        notes = [*map(say, step.about_saved)]
    if roster:
        is_ready = preview and not preview.is_warning and not state.request(HomeworkJob)
        rows += [
            *_choice_rows(canvas, step),
            Row("", _saving_buttons(canvas, step, bool(is_ready))),
        ]
    note = excerpt(" ".join(notes), LONGEST_NOTE)
    return Form(rows, note, None if step.is_added_to else partial(draw_preview, canvas, preview))


def _id_buttons(canvas: Canvas, class_list: ClassList) -> list[Button]:
    chosen = class_list.roster.id_column if class_list.roster else None
    return [
        Button(
            canvas.shortened(each, BOLD, NAME_WIDTH),
            act(set_step.open_class_list, class_list.path, each),
            each == chosen,
        )
        for each in class_list.headings[:MOST_HEADINGS]
    ]


def _choice_rows(canvas: Canvas, step: SetStep) -> list[Row]:
    say = canvas.say
    searches = [
        Button(
            say(each.word("choice")),
            act(choose, "algorithm", name),
            name == step.algorithm,
            say(each.word("title")),
        )
        for name, each in ALGORITHMS.items()
    ]
    boards = [Button(str(n), act(choose, "n", n), n == step.n) for n in SIZES]
    boards += [
        Button(say("set.costs"), act(choose, "has_costs", not step.has_costs), step.has_costs),
        Button(say("set.other_puzzles"), act(choose, "seed", step.seed + 1)),
    ]
    title = canvas.shortened(step.title, BOLD, 2 * NAME_WIDTH) or say("set.add_title")
    return [
        Row(say("dialog.searches"), searches),
        Row(say("dialog.size"), boards),
        choice_row(canvas, "sheet_kind", step.sheets, step.sheet, choose, "sheet"),
        Row(say("dialog.homework_title"), [Button(title, act(set_step.ask_title), icon="pencil")]),
    ]


def _saving_buttons(canvas: Canvas, step: SetStep, is_ready: bool) -> list[Button]:
    say = canvas.say
    if step.saved:
        return [
            Button(say("notice.open_folder"), act(ask, OpenFolder(str(step.saved / TASK_NAME)))),
            Button(say("page.save_as"), act(set_step.save_task_in_page, step.saved)),
        ]
    earlier = ChooseFile("mark.open_folder", set_step.add_to_earlier, is_folder=True)
    return [
        Button(say("set.save"), act(set_step.save) if is_ready else None, is_main=True),
        Button(say("set.add_to_earlier"), act(ask, earlier), tip=say("set.about_adding")),
    ]


def title_blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    enter = Button(canvas.say("set.done"), act(set_step.enter_title), is_main=True)
    typed = state.screen.typed + state.screen.composing
    return [Block(THUMB, lambda box: field(canvas, box, typed, enter))]
