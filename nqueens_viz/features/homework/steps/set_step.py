"""The Set step: the class list, the lecturer's choices, their preview, and saving the folder."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from nqueens_viz.features.export.request import Preview, Sheet
from nqueens_viz.features.homework.folder import PAGE_NAME, TASK_NAME, read_index
from nqueens_viz.features.homework.issued import (
    Homework,
    HomeworkRequest,
    read_issued,
    recorded_request,
)
from nqueens_viz.features.homework.marking import check_is_homework
from nqueens_viz.features.homework.roster import Roster, id_headings
from nqueens_viz.features.homework.setting import read_class_list, set_homework
from nqueens_viz.features.homework.steps import HomeworkDialog, start, without_flags
from nqueens_viz.features.practice.task_file import load_task
from nqueens_viz.files.saving import file_stem, unused_path
from nqueens_viz.files.settings import Settings, saving_folder
from nqueens_viz.files.text_files import stamp_of
from nqueens_viz.language.catalogue import BadInput, Message, words
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.costs import random_costs
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import display
from nqueens_viz.state.actions import notify
from nqueens_viz.state.job import Job
from nqueens_viz.state.page_copies import PageCopy, save_page
from nqueens_viz.state.state import State

SIZES = range(4, 9)  # larger boards take too long by hand


class ClassList(NamedTuple):
    path: str
    headings: list[str]  # of the columns that could be the ID
    roster: Roster | None
    cause: Message | None = None  # why there is no roster


class SetStep(NamedTuple):
    class_list: ClassList | None = None
    algorithm: str = "dfs"
    n: int = 6
    has_costs: bool = False
    sheet: Sheet = Sheet.NODES
    title: str = ""
    seed: int = 1
    saved: Path | None = None  # the folder, until a choice changes
    about_saved: tuple[Message, ...] = ()
    is_added_to: bool = False  # `saved` is an earlier folder, whose puzzles we do not preview

    @property
    def sheets(self) -> list[Sheet]:
        has_queue = ALGORITHMS[self.algorithm].has_queue
        return [each for each in Sheet if has_queue or each is not Sheet.EXPANSIONS]


def choose(state: State, name: str, value: Any) -> State:
    step = state.get(SetStep)._replace(saved=None, is_added_to=False)._replace(**{name: value})
    return state.with_part(step if step.sheet in step.sheets else step._replace(sheet=Sheet.NODES))


def open_class_list(state: State, path: str, id_column: str | None = None) -> State:
    def read(progress: Progress) -> ClassList:
        headings = id_headings(path)
        try:
            return ClassList(path, headings, read_class_list(path, id_column))
        except BadInput as error:
            return ClassList(path, headings, None, without_flags(error.message))

    state = display.open_dialog(state, HomeworkDialog.SET)
    return start(state, "notice.open", read, lambda s, found: choose(s, "class_list", found))


def ask_title(state: State) -> State:
    return state.with_screen(dialog=HomeworkDialog.TITLE, typed=state.get(SetStep).title)


def enter_title(state: State) -> State:
    state = choose(state, "title", state.screen.typed.strip())
    return display.open_dialog(state, HomeworkDialog.SET)


def chosen_homework(state: State) -> Homework | None:
    step = state.get(SetStep)
    if not (step.class_list and step.class_list.roster):
        return None
    puzzle = Puzzle(step.n, costs=random_costs(step.n, step.seed) if step.has_costs else None)
    own_costs = step.seed if step.has_costs else None
    request = HomeworkRequest(Problem(step.algorithm, puzzle), step.seed, own_costs)
    settings = Settings(state.settings.language, notation=state.settings.notation)
    return Homework(request, step.class_list.roster, step.sheet, step.title, settings)


@dataclass(frozen=True)
class PreviewSheet(Job[Preview]):
    """Chooses the whole class's puzzles, and so finds out early if there are too few."""

    homework: Homework = field(hash=False)

    def work(self, progress: Progress) -> Preview:
        from nqueens_viz.features.homework.printing import preview_of  # slow to import

        return preview_of(self.homework, progress)

    def failed(self, state: State, cause: Message) -> State:
        return self.done(state, Preview((), (without_flags(cause),), is_warning=True))


def preview(state: State) -> Preview | None:
    homework, class_list = chosen_homework(state), state.get(SetStep).class_list
    if class_list and class_list.cause:
        return Preview((), (class_list.cause,), is_warning=True)
    return PreviewSheet(homework).result(state) if homework else None


def preview_jobs(state: State) -> list[Job[Any]]:
    homework = None if state.get(SetStep).is_added_to else chosen_homework(state)
    return [PreviewSheet(homework)] if homework and not preview(state) else []


def save(state: State) -> State:
    """Save a new folder, unless this very homework has been set for this class already."""
    step = state.get(SetStep)
    if not ((homework := chosen_homework(state)) and step.class_list):
        return state
    name = file_stem(step.title or Path(step.class_list.path).stem, "homework")
    folder = _earlier_folder(homework) or unused_path(saving_folder() / name)
    work = partial(set_homework, homework, folder)
    return start(state, "homework.setting", work, partial(_saved, folder))


def _earlier_folder(homework: Homework) -> Path | None:
    """Return the newest saved folder with the same choices, if most of its students are listed.

    A second folder would give those students other puzzles than the ones that they are doing.
    """
    listed = {each.id for each in homework.roster.people} if homework.roster else set()
    for folder in sorted(
        saving_folder().glob("*homework*"), key=lambda each: stamp_of(str(each)) or 0, reverse=True
    ):
        with suppress(BadInput):
            students = read_index(folder)
            title = load_task(str(folder / TASK_NAME)).title
            choices = students[0].request, students[0].sheet, title
            is_same_class = 2 * sum(each.id in listed for each in students) > len(students)
            if is_same_class and choices == (
                homework.request.text,
                homework.sheet,
                homework.caption,
            ):
                return folder
    return None


def add_to_earlier(state: State, path: str) -> State:
    """Give the class list's newcomers puzzles in an earlier folder, with that folder's choices."""
    if not (chosen := chosen_homework(state)):
        return state
    folder, say = Path(path), words(state.settings.language)

    def work(progress: Progress) -> tuple[Homework, list[Message]]:
        check_is_homework(folder)
        issued = read_issued(folder, say)
        request, task = recorded_request(issued, say), load_task(str(folder / TASK_NAME))
        sheet = next(iter(issued.searches)).sheet or chosen.sheet
        settings = Settings(chosen.settings.language, notation=task.notation)
        homework = Homework(request, chosen.roster, sheet, task.title, settings)
        return homework, set_homework(homework, folder, progress)

    def added(state: State, result: tuple[Homework, list[Message]]) -> State:
        homework, notes = result
        problem = homework.request.problem
        step = state.get(SetStep)._replace(
            algorithm=problem.algorithm,
            n=problem.puzzle.n,
            has_costs=bool(problem.puzzle.costs),
            sheet=homework.sheet,
            title=homework.caption,
            seed=homework.request.seed,
            is_added_to=True,
        )
        return _saved(folder, state.with_part(step), notes)

    return start(state, "homework.setting", work, added)


def _saved(folder: Path, state: State, notes: list[Message]) -> State:
    about = tuple(map(without_flags, reversed(notes)))  # where it was saved comes first
    state = state.with_part(state.get(SetStep)._replace(saved=folder, about_saved=about))
    return state if state.screen.dialog == HomeworkDialog.SET else notify(state, *about)


def save_task_in_page(state: State, folder: Path) -> State:
    try:
        task = load_task(str(folder / TASK_NAME)).text
    except BadInput as error:
        return notify(state, error.message)
    return save_page(state, PageCopy(folder / PAGE_NAME, task=task, replaces_page=True))
