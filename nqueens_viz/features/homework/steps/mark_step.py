"""The Mark step: the folder and the work, the lecturer's decisions, and saving the grades."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import filterfalse
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import combining, normalize

from nqueens_viz.features.homework.decisions import (
    Decisions,
    EnteredScore,
    GivenFile,
    read_decisions,
    save_decisions,
)
from nqueens_viz.features.homework.folder import INDEX_NAME, TASK_NAME, Student
from nqueens_viz.features.homework.grade_export import (
    GradeColumn,
    GradeExport,
    parse_points,
    read_export,
)
from nqueens_viz.features.homework.gradebook import Stray
from nqueens_viz.features.homework.gradebook_file import rows_of, workbook
from nqueens_viz.features.homework.marking import MarkedClass, is_homework, mark_class
from nqueens_viz.features.homework.scoring import FULL_MARKS
from nqueens_viz.features.homework.steps import (
    HomeworkDialog,
    HomeworkJob,
    set_step,
    start,
    without_flags,
)
from nqueens_viz.features.homework.upload import fill_in
from nqueens_viz.features.homework.works import is_answer
from nqueens_viz.features.practice.attempts import practise
from nqueens_viz.features.practice.task_file import plain_id
from nqueens_viz.files.saving import file_stem, save_new
from nqueens_viz.files.settings import saving_folder
from nqueens_viz.files.text_files import half_width
from nqueens_viz.language.catalogue import BadInput, Message, message, words
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import FeatureEffect, Host
from nqueens_viz.state.state import State


class MarkStep(NamedTuple):
    folder: Path | None = None
    work: tuple[Path, ...] = ()
    marked: MarkedClass | None = None
    student: Student | None = None  # whose score is being entered
    stray: Stray | None = None  # whose owner is being chosen
    export: GradeExport | None = None
    column: GradeColumn | None = None
    points: Decimal | None = None
    about_upload: Sequence[Message] = ()  # what filling in that column would do
    can_upload: bool = False


def _with(state: State, **changes: Any) -> State:
    return state.with_part(state.get(MarkStep)._replace(**changes))


def show_class(state: State) -> State:
    """Open the table at the page where it was left, for the homework just set if none is open."""
    state = state.with_screen(dialog=HomeworkDialog.CLASS, typed="")
    step = state.get(MarkStep)
    return state if step.folder else _with(state, folder=state.get(set_step.SetStep).saved)


def open_folder(state: State, path: str) -> State:
    """Open a homework's folder. Work that was opened for another homework is closed."""
    step, folder = state.get(MarkStep), Path(path)
    if not is_homework(folder):
        return notify(state, without_flags(message("mark.no_homework", path=path)))
    work = step.work if step.folder in (None, folder) else ()
    return mark(state.with_part(MarkStep(folder, work)))


def add_work(state: State, path: str) -> State:
    work = (*state.get(MarkStep).work, Path(path))
    return mark(_with(state, work=tuple(dict.fromkeys(work)), marked=None))


def remove_work(state: State, path: Path) -> State:
    work = tuple(each for each in state.get(MarkStep).work if each != path)
    return mark(_with(state, work=work, marked=None))


def take_files(state: State, paths: Sequence[str]) -> State:
    """Open a homework's folder if it is among the paths, and the others as work."""
    state, work = show_class(state), []
    for path in map(Path, paths):
        folder = path.parent if path.name in (INDEX_NAME, TASK_NAME) else path
        if is_homework(folder):
            state = open_folder(state, str(folder))
        else:
            work.append(str(path))
    for each in work:
        state = add_work(state, each)
    return state


def open_table(state: State, path: str) -> State:
    """Open a table in Mark if it is a homework's index or holds answers, and else in Set."""

    def is_for_marking(progress: Progress) -> bool:
        cells = (cell for row in rows_of(Path(path)) for cell in row)
        return Path(path).name == INDEX_NAME or any(map(is_answer, cells))

    def route(state: State, is_work: bool) -> State:
        return take_files(state, [path]) if is_work else set_step.open_class_list(state, path)

    return start(state, "notice.open", is_for_marking, route)


def _marking(state: State) -> Callable[[Progress], MarkedClass] | None:
    step, say = state.get(MarkStep), words(state.settings.language)
    return partial(mark_class, step.folder, step.work, say) if step.folder and step.work else None


def mark(state: State) -> State:
    marking = _marking(state)
    if not marking:
        return state.without_request(HomeworkJob)
    return start(state, "cli.marking", marking, lambda s, marked: _plan(_with(s, marked=marked)))


def ask_score(state: State, student: Student) -> State:
    return _with(state, student=student).with_screen(dialog=HomeworkDialog.SCORE, typed="")


def ask_owner(state: State, index: int) -> State:
    marked = state.get(MarkStep).marked
    state = _with(state, stray=marked.book.strays[index] if marked else None)
    return state.with_screen(dialog=HomeworkDialog.OWNER, typed="")


@dataclass(frozen=True)
class Decide(FeatureEffect):
    """Changes the decisions as they are on disk now, since another window may have added some."""

    folder: Path
    change: Callable[[Decisions], Decisions]

    def perform(self, state: State, host: Host) -> State:
        try:
            save_decisions(self.folder, self.change(read_decisions(self.folder)))
        except BadInput as error:
            return notify(state, error.message)
        return mark(show_class(state))


def _decide(state: State, change: Callable[[Decisions], Decisions]) -> State:
    folder = state.get(MarkStep).folder
    return ask(state, Decide(folder, change)) if folder else state


def enter_score(state: State) -> State:
    typed = half_width(state.screen.typed).strip().removesuffix("%")
    if not (typed.isdecimal() and int(typed) <= FULL_MARKS):
        return notify(state, message("decision.bad_score"))
    return set_score(state, int(typed))


def set_score(state: State, score: int | None) -> State:
    """Store the chosen student's score or, with None, take the stored one back."""
    step = state.get(MarkStep)
    if not ((student := step.student) and step.marked):
        return state
    work = step.marked.book.fingerprint(student)
    entered = [] if score is None else [EnteredScore(student.id, score, work)]

    def change(decisions: Decisions) -> Decisions:
        others = (e for e in decisions.scores if plain_id(e.id) != plain_id(student.id))
        return decisions._replace(scores=(*others, *entered))

    return _decide(state, change)


def candidates(state: State) -> list[Student]:
    """Return the students whose ID or name holds what is typed, those with no score first."""
    marked, typed = state.get(MarkStep).marked, _unaccented(state.screen.typed)
    grades = marked.grades if marked else {}
    found = (e for e in grades if typed in _unaccented(" ".join([e.id, e.name, *e.other_ids])))
    return sorted(found, key=lambda each: grades[each].score is not None)


def _unaccented(text: str) -> str:
    return "".join(filterfalse(combining, normalize("NFD", plain_id(text))))


def enter_owner(state: State) -> State:
    found = candidates(state)
    return give_to(state, found[0]) if len(found) == 1 and state.screen.typed else state


def give_to(state: State, student: Student) -> State:
    step = state.get(MarkStep)
    if not (step.stray and step.marked):
        return state
    given = GivenFile(student.id, step.stray.work.name, step.stray.work.fingerprint())
    outdated = [each for each in step.marked.book.unmatched if each[:2] == given[:2]]

    def change(decisions: Decisions) -> Decisions:
        others = (each for each in decisions.owners if each not in outdated)
        return decisions._replace(owners=(*others, given))

    return _decide(state, change)


def take_back(state: State, given: GivenFile) -> State:
    return _decide(
        state, lambda old: old._replace(owners=tuple(e for e in old.owners if e != given))
    )


def show_example(state: State, index: int) -> State:
    """Show a mistake on the board. The class can then make the right move there."""
    if not (marked := state.get(MarkStep).marked):
        return state
    mistake = marked.mistakes[index]
    example, notes = mistake.example, [mistake.summary]
    if node := example.wrong_move.node:
        notation = Notation(state.settings.notation, example.search.puzzle.n)
        notes.append(message("mark.node_taken", node=notation.node(node)))
    state = choices.with_our_search(choices.close_guide(state))
    return notify(practise(state, example.search, example.mode), *notes)


def open_export(state: State, path: str) -> State:
    def opened(state: State, export: GradeExport) -> State:
        columns = export.grade_columns()
        column = GradeColumn(export, columns[0]) if len(columns) == 1 else None
        return _plan(_with(state, export=export, column=column, points=None))

    return start(state, "notice.open", lambda progress: read_export(path), opened)


def choose_column(state: State, at: int | None) -> State:
    export = state.get(MarkStep).export
    column = GradeColumn(export, at) if export and at is not None else None
    return display.open_dialog(_plan(_with(state, column=column)), HomeworkDialog.UPLOAD)


def enter_points(state: State) -> State:
    try:
        state = _with(state, points=parse_points(state.screen.typed))
    except BadInput as error:
        return notify(state, without_flags(error.message))
    return display.open_dialog(_plan(state), HomeworkDialog.UPLOAD)


def _plan(state: State) -> State:
    """Work out what filling in the chosen column would do, so that it is read before saving."""
    step = state.get(MarkStep)
    if not (step.column and step.marked):
        return _with(state, about_upload=(), can_upload=False)
    try:
        say = words(state.settings.language)
        notes = fill_in(step.column, step.marked.grades, step.points, say).notes
    except BadInput as error:
        return _with(state, about_upload=[without_flags(error.root_cause)], can_upload=False)
    changes = [each for changes in step.marked.changes.values() for each in changes]
    return _with(state, about_upload=[*map(without_flags, notes), *changes], can_upload=True)


def save_gradebook(state: State) -> State:
    say = words(state.settings.language)
    return _save(state, "grades", ".xlsx", lambda marked: workbook(marked.rows(say)))


def save_upload(state: State) -> State:
    step, say = state.get(MarkStep), words(state.settings.language)
    if not (column := step.column):
        return state
    ending = Path(column.export.path).suffix
    return _save(
        state, "upload", ending, lambda e: fill_in(column, e.grades, step.points, say).data()
    )


def _save(state: State, kind: str, ending: str, content: Callable[[MarkedClass], bytes]) -> State:
    """Mark again and save, so that no decision is missed because its marking was cancelled."""
    marking, folder = _marking(state), state.get(MarkStep).folder
    if not (marking and folder):
        return state

    def work(progress: Progress) -> tuple[MarkedClass, Path]:
        data = content(marked := marking(progress))
        progress(1)  # the last chance to cancel
        wanted = saving_folder() / (file_stem(folder.name, kind) + ending)
        return marked, save_new(wanted, lambda file: file.write(data))

    def saved(state: State, result: tuple[MarkedClass, Path]) -> State:
        marked, path = result
        return notify(_plan(_with(state, marked=marked)), message("notice.saved", path=str(path)))

    return start(state, "cli.marking", work, saved)
