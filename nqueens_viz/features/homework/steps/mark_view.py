"""The dialogs of the Mark step: the class, its mistakes, the upload, and each decision."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, CODE, HEADING, SMALL
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.features.homework.folder import Student
from nqueens_viz.features.homework.gradebook import Standing
from nqueens_viz.features.homework.marking import MarkedClass
from nqueens_viz.features.homework.steps import HomeworkDialog, mark_step, set_step
from nqueens_viz.features.homework.steps.mark_step import MarkStep
from nqueens_viz.features.homework.steps.set_view import title_blocks
from nqueens_viz.features.homework.works import HandedInWork
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.state import display
from nqueens_viz.state.actions import Action, act, ask
from nqueens_viz.state.effects import ChooseFile
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.forms import ENTRY_HEIGHT, note, text_field
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.blocks import Block, StyledText, button_rows, paragraph
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, THUMB, Button

NAME_WIDTH = 220  # of a file's name on a button
LONGEST_NOTE = 400  # characters; the command prints the lists whole
MOST_FILES, MOST_CANDIDATES = 4, 7
URGENCY = (Standing.CONFLICT, Standing.UNREADABLE, Standing.MISSING, Standing.MARKED)


def _buttons(canvas: Canvas, buttons: Sequence[Button], width: float) -> list[Block]:
    if canvas.is_compact:
        return button_rows(canvas, buttons, width)

    def row(each: list[Button]) -> Block:
        return Block(BUTTON_HEIGHT, lambda box: controls.button_row(canvas, box, each))

    return [*map(row, controls.flow_rows(canvas, buttons, width))]


def _words(canvas: Canvas, text: str, width: float, color: Color | None = None) -> Block:
    font = SMALL if canvas.is_compact else BODY
    return paragraph(canvas, StyledText(excerpt(text, LONGEST_NOTE), font, color), width)


def _table_row(
    canvas: Canvas, cells: Sequence[tuple[str, float]], action: Action, color: Color
) -> Block:
    """Return a clickable row. Each cell has its share of the width, and the first is in `color`."""

    def draw(box: Box) -> None:
        canvas.rect(box, canvas.theme.wash, 8)
        rest = body = box.inset(10, 0)
        for at, (text, share) in enumerate(cells):
            area, rest = rest.cut_left(body.width * share)
            font = BODY if at else BOLD
            shown = canvas.shortened(text, font, area.width - 8)
            canvas.text(shown, area, font, None if at else color)
        canvas.hotspots.append(Hotspot(box, action))

    return Block(THUMB if canvas.is_compact else ENTRY_HEIGHT, draw)


def _file_name(canvas: Canvas, path: Path) -> str:
    return canvas.shortened(path.name or str(path), BOLD, NAME_WIDTH)


def _class(canvas: Canvas, state: State, width: float) -> list[Block]:
    say, step = canvas.say, state.get(MarkStep)
    folder = act(ask, ChooseFile("mark.open_folder", mark_step.open_folder, is_folder=True))
    work = act(ask, ChooseFile("mark.open_work", mark_step.add_work))
    name = _file_name(canvas, step.folder) if step.folder else say("mark.open_folder") + "…"
    buttons = [Button(name, folder, tip=say("mark.open_folder"), is_main=not step.folder)]
    for path in step.work[-MOST_FILES:]:
        remove = act(mark_step.remove_work, path)
        buttons.append(
            Button(_file_name(canvas, path), remove, tip=say("mark.remove"), icon="close")
        )
    adding = say("mark.more_work" if step.work else "mark.open_work") + "…"
    buttons.append(Button(adding, work, is_main=bool(step.folder and not step.work)))
    if step.folder and step.work:
        buttons.append(Button(say("mark.again"), act(mark_step.mark)))
    blocks = _buttons(canvas, buttons, width)
    if not step.marked:
        return [*blocks, *note(canvas, say("mark.how"), width)]
    return [*blocks, *_class_rows(canvas, step.marked)]


def _class_rows(canvas: Canvas, marked: MarkedClass) -> Iterator[Block]:
    """Yield the files that have no owner, and then the students, the most urgent first."""
    say, theme = canvas.say, canvas.theme
    for index, (work, cause) in enumerate(marked.book.strays):
        cells = [(say("standing.no_owner"), 0.15), (work.name, 0.35), (say(cause), 0.5)]
        yield _table_row(canvas, cells, act(mark_step.ask_owner, index), theme.bad)

    def urgency(student: Student) -> int:
        return -1 if marked.changes[student] else URGENCY.index(marked.grades[student].status)

    for student in sorted(marked.grades, key=urgency):
        grade, changes = marked.grades[student], marked.changes[student]
        standing, color = say(f"standing.{grade.status}"), theme.bad
        if changes:
            standing = say("standing.changed")
        elif grade.score is not None:
            standing, color = str(grade.score), theme.ink
        elif grade.status is Standing.MISSING:
            color = theme.muted
        said = say(changes[0] if changes else grade.feedback)
        cells = [(standing, 0.15), (student.id, 0.15), (student.name, 0.2), (said, 0.5)]
        yield _table_row(canvas, cells, act(mark_step.ask_score, student), color)


def class_foot(canvas: Canvas, state: State, width: float) -> list[Block]:
    say, step = canvas.say, state.get(MarkStep)
    buttons = [
        Button(say("set.step_set"), act(display.open_dialog, HomeworkDialog.SET), icon="previous")
    ]
    if step.folder:
        buttons.append(Button(say("page.save_as"), act(set_step.save_task_in_page, step.folder)))
    if not step.marked:
        return _buttons(canvas, buttons, width)
    buttons.append(Button(say("mark.save_gradebook"), act(mark_step.save_gradebook)))
    counts = f"{say(step.marked.counts)} {say('mark.click_a_row')}"
    return [*note(canvas, counts, width), *_buttons(canvas, buttons, width)]


def _mistakes(canvas: Canvas, state: State, width: float) -> list[Block]:
    say, marked = canvas.say, state.get(MarkStep).marked
    if not (marked and marked.mistakes):
        return note(canvas, say("mark.no_mistakes" if marked else "mark.not_yet"), width)
    rows = [
        _table_row(
            canvas,
            [(say("set.students", count=each.students), 0.2), (say(each.name), 0.8)],
            act(mark_step.show_example, index),
            canvas.theme.ink,
        )
        for index, each in enumerate(marked.mistakes)
    ]
    return [*note(canvas, say("mark.click_a_mistake"), width), *rows]


def _upload(canvas: Canvas, state: State, width: float) -> list[Block]:
    say, step = canvas.say, state.get(MarkStep)
    if not step.marked:
        return note(canvas, say("mark.not_yet"), width)
    opening = act(ask, ChooseFile("upload.open", mark_step.open_export))
    if not (export := step.export):
        button = Button(say("upload.open") + "…", opening, is_main=True)
        return [*note(canvas, say("upload.how"), width), *_buttons(canvas, [button], width)]
    buttons = [Button(_file_name(canvas, Path(export.path)), opening, tip=say("upload.open"))]

    def column_button(at: int, then: int | None) -> Button:
        text = canvas.shortened(export.headings[at], BOLD, width / 2)
        return Button(text, act(mark_step.choose_column, then), then is None)

    if not step.column:
        columns = [column_button(at, at) for at in export.grade_columns()]
        asking = note(canvas, say("upload.which" if columns else "upload.no_columns"), width)
        return [*_buttons(canvas, buttons, width), *asking, *_buttons(canvas, columns, width)]
    buttons.append(column_button(step.column.at, None)._replace(tip=say("upload.which")))
    if not step.column.states_maximum():
        buttons.append(
            Button(
                say("dialog.points"), act(display.open_dialog, HomeworkDialog.POINTS), icon="pencil"
            )
        )
    saving = act(mark_step.save_upload) if step.can_upload else None
    buttons.append(Button(say("upload.save"), saving, is_main=True))
    color = None if step.can_upload else canvas.theme.bad
    notes = [_words(canvas, say(each), width, color) for each in step.about_upload]
    return [*_buttons(canvas, buttons, width), *notes]


def _points(canvas: Canvas, state: State, width: float) -> list[Block]:
    enter = Button(canvas.say("set.done"), act(mark_step.enter_points), is_main=True)
    return text_field(canvas, state, enter)


def _shown_work(canvas: Canvas, work: HandedInWork, width: float) -> list[Block]:
    """Return where a piece of work is, and how its text begins."""
    where = work.where if isinstance(work.where, str) else canvas.say(work.where)
    lines = [StyledText(canvas.shortened(where, SMALL, width, keep_end=True), SMALL)]
    if isinstance(work.text, str) and work.text.strip():
        start = canvas.shortened(" ".join(work.text[:300].split()), CODE, width)
        lines.append(StyledText(start, CODE, canvas.theme.muted))
    return [paragraph(canvas, each, width) for each in lines]


def _back(canvas: Canvas) -> Button:
    return Button(canvas.say("dialog.class"), act(mark_step.show_class), icon="previous")


def _score(canvas: Canvas, state: State, width: float) -> list[Block]:
    say, step = canvas.say, state.get(MarkStep)
    if not (step.marked and (student := step.student) in step.marked.grades):
        return note(canvas, say("mark.not_yet"), width)
    assert student
    book = step.marked.book
    grade, entered = book.automatic_grade(student), book.entered_score(student)
    name = canvas.shortened(f"{student.id}  {student.name}", HEADING, width)
    blocks = [paragraph(canvas, StyledText(name, HEADING), width)]
    blocks += [
        _words(canvas, say(e), width, canvas.theme.bad) for e in step.marked.changes[student]
    ]
    scored = "" if grade.score is None else say("decision.scores", score=grade.score)
    blocks.append(_words(canvas, f"{scored} {say(grade.feedback)}", width))
    for work in book.works_of(student)[:MOST_FILES]:
        blocks += _shown_work(canvas, work, width)
    buttons = [_back(canvas)]
    if entered:
        buttons.append(
            Button(
                say("decision.keep", score=entered.score), act(mark_step.set_score, entered.score)
            )
        )
        buttons.append(Button(say("decision.remove_score"), act(mark_step.set_score, None)))
    for given in book.files_given_to(student):
        text = canvas.shortened(say("decision.take_back", file=given.file), BOLD, width / 2)
        buttons.append(Button(text, act(mark_step.take_back, given)))
    enter = Button(say("dialog.save"), act(mark_step.enter_score), is_main=True)
    return [
        *blocks,
        *note(canvas, say("decision.type_score"), width),
        *text_field(canvas, state, enter),
        *_buttons(canvas, buttons, width),
    ]


def _owner(canvas: Canvas, state: State, width: float) -> list[Block]:
    say, step = canvas.say, state.get(MarkStep)
    if not (step.marked and step.stray):
        return note(canvas, say("mark.not_yet"), width)
    found, typed = mark_step.candidates(state), state.screen.typed + state.screen.composing
    is_one = len(found) == 1 and typed
    enter = Button(
        say("decision.give"), act(mark_step.enter_owner) if is_one else None, is_main=True
    )
    rows = [
        _table_row(
            canvas,
            [
                (each.id, 0.3),
                (each.name, 0.45),
                (say(f"standing.{step.marked.grades[each].status}"), 0.25),
            ],
            act(mark_step.give_to, each),
            canvas.theme.ink,
        )
        for each in found[:MOST_CANDIDATES]
    ]
    return [
        *_shown_work(canvas, step.stray.work, width),
        _words(canvas, say(step.stray.cause), width),
        *note(canvas, say("decision.type_owner", count=len(found)), width),
        Block(THUMB, lambda box: controls.field(canvas, box, typed, enter)),
        *rows,
        *_buttons(canvas, [_back(canvas)], width),
    ]


BLOCKS: dict[str | None, Callable[[Canvas, State, float], list[Block]]] = {
    HomeworkDialog.TITLE: title_blocks,
    HomeworkDialog.CLASS: _class,
    HomeworkDialog.MISTAKES: _mistakes,
    HomeworkDialog.UPLOAD: _upload,
    HomeworkDialog.POINTS: _points,
    HomeworkDialog.SCORE: _score,
    HomeworkDialog.OWNER: _owner,
}
