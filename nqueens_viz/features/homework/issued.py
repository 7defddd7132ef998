"""The puzzles that students are given, keeping any that the folder has already issued."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.cli.parser import Parser, seed_named
from nqueens_viz.cli.puzzle_options import add_algorithm, add_puzzle_options, puzzle_from
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.features.homework.choosing import Task, choose_more, choose_tasks, task_of
from nqueens_viz.features.homework.folder import INDEX_NAME, TASK_NAME, Student, read_index
from nqueens_viz.features.homework.owners import refuse_lost_zeros
from nqueens_viz.features.homework.roster import Person, Roster
from nqueens_viz.features.practice.task_file import Assignment, load_task, plain_id
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import BadInput, Words, about
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import Progress
from nqueens_viz.specs.fields import command_line
from nqueens_viz.specs.view_spec import Search, ViewSpec


class HomeworkRequest(NamedTuple):
    """The options that decide the puzzles, apart from the list of students."""

    problem: Problem
    seed: int
    random_costs: int | None  # the seed of each student's own costs

    @property
    def text(self) -> str:
        search = Search(self.problem.puzzle, self.problem.algorithm)
        return " ".join([*command_line(ViewSpec(search)), "--seed", str(self.seed)])

    def first_deal(self, count: int, progress: Progress) -> list[Task]:
        seed, own_costs = f"{self.seed} {self.random_costs}", self.random_costs is not None
        return choose_tasks(self.problem, count, seed, own_costs, progress)


class Homework(NamedTuple):
    """All that the lecturer chooses when setting homework."""

    request: HomeworkRequest
    roster: Roster | None
    sheet: Sheet
    caption: str
    settings: Settings
    numbered: int = 0  # with no roster, how many sheets to make


class Issued(NamedTuple):
    """What an earlier run wrote in the folder."""

    searches: Mapping[Student, Search]
    task: Assignment | None


class Deal(NamedTuple):
    people: list[Person]  # empty for numbered sheets
    tasks: list[Task]
    tag: str | None = None  # the tag of the task that was already issued
    kept: int = 0  # puzzles that were already issued
    absent: Sequence[str] = ()  # IDs of students who have a puzzle but are no longer listed


def deal(
    request: HomeworkRequest,
    people: list[Person],
    count: int,
    issued: Issued | None,
    progress: Progress,
) -> Deal:
    """Keep every issued puzzle, and add one for each newcomer. Raise BadInput if that cannot be.

    `count` is the number of students, whether or not they are named in `people`.
    """
    if not issued:
        return Deal(people, request.first_deal(count, progress))
    students = list(issued.searches)
    tasks = [task_of(search.algorithm, search.puzzle) for search in issued.searches.values()]
    _check_same_request(request, issued, progress)
    was_numbered = all(each.id == str(each.number) and not each.name for each in students)
    if bool(people) != bool(issued.task):
        raise BadInput(
            "homework.would_change" if was_numbered or issued.task else "homework.no_task"
        )
    absent: list[str] = []
    if people:
        people, absent = _with_earlier_students(people, students)
    if (lacking := max(count, len(people)) - len(tasks)) > 0:
        own_costs = request.random_costs is not None
        tasks += choose_more(request.problem, tasks, lacking, request.text, own_costs, progress)
    return Deal(people, tasks, issued.task.tag if issued.task else None, len(students), absent)


def _check_same_request(request: HomeworkRequest, issued: Issued, progress: Progress) -> None:
    """Raise BadInput unless the issued puzzles came from this same request.

    If the index does not record its request, choose the puzzles again and compare them.
    """
    if recorded := next(iter(issued.searches)).request:
        is_same = recorded == request.text
    else:
        again = request.first_deal(len(issued.searches), progress)
        problems = [Problem(each.algorithm, each.puzzle) for each in issued.searches.values()]
        is_same = problems == [Problem(request.problem.algorithm, each.puzzle) for each in again]
    if not is_same:
        raise BadInput("homework.would_change")


def _with_earlier_students(
    people: list[Person], students: list[Student]
) -> tuple[list[Person], list[str]]:
    """Return the earlier students in their order, then the newcomers; and the IDs now absent."""
    listed = {plain_id(each.id): each for each in people}
    gone = {plain_id(each.id): each for each in students if plain_id(each.id) not in listed}
    known_by = {plain_id(key): e for e in gone.values() for key in (e.id, *e.other_ids)}
    earlier = [
        listed.pop(plain_id(each.id), Person(each.id, each.name, each.other_ids))
        for each in students
    ]
    refuse_lost_zeros(gone.values(), {each.id: each.name for each in listed.values()})
    for person in listed.values():
        for key in map(plain_id, (person.id, *person.other_ids)):
            if (old := known_by.get(key)) and old.name == person.name:
                raise BadInput("homework.other_id", old=old.id, new=person.id)
    return [*earlier, *listed.values()], [each.id for each in gone.values()]


def read_issued(folder: Path, say: Words) -> Issued:
    students = read_index(folder)
    task = load_task(str(folder / TASK_NAME)) if (folder / TASK_NAME).exists() else None
    parser = _index_parser(say)
    searches = {}
    for student in students:
        with about(str(folder / INDEX_NAME)), about(student.id):
            flags = parser.parse_args(student.flags.split())
            puzzle = puzzle_from(flags, say)
        if task and task.student_tag(student.id) not in task.searches:
            raise BadInput("mark.other_class", path=str(folder), id=student.id)
        searches[student] = Search(puzzle, flags.algorithm, first_only=flags.first)
    return Issued(searches, task)


def _index_parser(say: Words) -> Parser:
    """Return a parser of the flags in the index's `puzzle` and `request`."""
    parser = Parser("mark", say)
    add_puzzle_options(parser, "-n", nargs=None)
    add_algorithm(parser)
    parser.switch("--first", about="trace-to-first")
    parser.option("--seed", type=seed_named("--seed"))
    return parser


def recorded_request(issued: Issued, say: Words) -> HomeworkRequest:
    """Return the request that the folder's index records, for adding students to it."""
    if not (text := next(iter(issued.searches)).request):
        raise BadInput("homework.no_request")
    flags = _index_parser(say).parse_args(text.split())
    puzzle = puzzle_from(flags, say)
    has_own_costs = any(each.puzzle.costs != puzzle.costs for each in issued.searches.values())
    own_costs = flags.seed if has_own_costs else None
    return HomeworkRequest(Problem(flags.algorithm, puzzle), flags.seed, own_costs)
