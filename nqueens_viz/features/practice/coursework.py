"""The list of exercises, choosing one, opening a task, and handing it in."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, product
from typing import NamedTuple

from nqueens_viz.features.practice import moves
from nqueens_viz.features.practice.attempts import resume, stored_texts
from nqueens_viz.features.practice.mode import Coursework, Practice, TaskDialog, with_coursework
from nqueens_viz.features.practice.options import MODE, Rules, practice_parts
from nqueens_viz.features.practice.record import (
    Attempt,
    best,
    last_of,
    latest,
    merged,
    next_number,
    parse_record,
)
from nqueens_viz.features.practice.task_file import Assignment
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.chance import Chance
from nqueens_viz.search.costs import SEEDS_TRIED, random_costs
from nqueens_viz.search.events import Event, Kind, Queens, Reason
from nqueens_viz.search.puzzle import Prune, Puzzle
from nqueens_viz.specs.view_spec import Search, ViewSpec
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import ask, in_mode, notify
from nqueens_viz.state.effects import Copy, FeatureEffect, Host
from nqueens_viz.state.state import State

Events = list[Event]


def _nodes(events: Events, kind: Kind) -> list[Queens]:
    return [each.queens for each in events if each.kind is kind]


def _rejects(events: Events, reason: Reason) -> int:
    return sum(each.reason is reason for each in events)


def _backtracks_in_a_row(events: Events) -> int:
    kinds = (each.kind for each in events if each.kind is not Kind.REJECT)
    return max((len([*run]) for kind, run in groupby(kinds) if kind is Kind.BACKTRACK), default=0)


def _leaps(events: Events) -> int:
    """Return how often the next node to be expanded is not a child of the last."""
    return sum(later[:-1] != node for node, later in pairwise(_nodes(events, Kind.EXPAND)))


def _backtracks(events: Events) -> bool:
    return _backtracks_in_a_row(events) >= 2


def _meets_both_attacks(events: Events) -> bool:
    attacks = (_rejects(events, Reason.COLUMN), _rejects(events, Reason.DIAGONAL))
    return min(attacks) >= 2 and bool(_nodes(events, Kind.BACKTRACK))


def _backtracks_far(events: Events) -> bool:
    return _backtracks_in_a_row(events) >= 3


def _has_dead_ends(events: Events) -> bool:
    return sum(len(each) >= 3 for each in _nodes(events, Kind.PLACE)) >= 2


def _leaves_branches(events: Events) -> bool:
    return _leaps(events) >= 4


def _comes_back(events: Events) -> bool:
    return _leaps(events) >= 2


def _wipes_out(events: Events) -> bool:
    return _rejects(events, Reason.WIPEOUT) >= 2 and bool(_nodes(events, Kind.BACKTRACK))


def _cuts_and_keeps(events: Events) -> bool:
    first = [each.kind for each in events].index(Kind.SOLUTION)
    return _rejects(events, Reason.BOUND) >= 2 and bool(_nodes(events[first:], Kind.PLACE))


def _stops_early(events: Events) -> bool:
    left_over = set(_nodes(events, Kind.PLACE)) - set(_nodes(events, Kind.EXPAND))
    return _leaps(events) >= 1 and bool(left_over)


class Exercise(NamedTuple):
    """The recipe for an exercise.
    Its texts are `exercise.NAME` and `idea.NAME` in the catalogue.
    """

    algorithm: str
    sizes: tuple[int, ...]
    most_placed: int  # the most queens placed, which keeps the exercise short
    is_forcing: Callable[[Events], bool]
    solutions: int = 1  # the fewest solutions that it must meet; 0 means exactly none
    rules: Rules = Rules()
    prune: Prune = "constraint"
    has_costs: bool = False


EVERY_TEST, TO_THE_END = Rules(every_test=True), Rules(all_solutions=True)
EXERCISES = {  # their names are in people's records: never change one
    "backtrack": Exercise("dfs", (4, 5), 8, _backtracks),
    "safe": Exercise("dfs", (4,), 6, _meets_both_attacks, rules=EVERY_TEST),
    "far-back": Exercise("dfs", (5, 6), 11, _backtracks_far),
    "all": Exercise("dfs", (4, 5), 11, _backtracks, solutions=2, rules=TO_THE_END),
    "none": Exercise("dfs", (4, 5), 8, _has_dead_ends, solutions=0),
    "queue": Exercise("bfs", (4,), 8, _leaves_branches),
    "stack": Exercise("lifo", (4, 5), 9, _comes_back),
    "forward": Exercise("dfs", (5, 6), 8, _wipes_out, prune="forward"),
    "bound": Exercise("dfs", (4,), 7, _cuts_and_keeps, has_costs=True),
    "best-first": Exercise("best", (4,), 7, _stops_early, has_costs=True),
}


def draw_exercise(name: str, seed: int = 0, unlike: Puzzle | None = None) -> ViewSpec:
    """Choose a puzzle for an exercise. The same seed gives the same puzzle, on every Python."""
    exercise = EXERCISES[name]
    to_avoid = _events(exercise, unlike) if unlike else None
    candidates = _candidates(exercise, f"{name} {seed}", is_first=not seed)
    while True:
        puzzle = next(candidates)
        events = _events(exercise, puzzle)
        if _suits(exercise, events) and events != to_avoid:
            return ViewSpec(
                Search(puzzle, exercise.algorithm), parts=practice_parts(exercise.rules)
            )


def _candidates(exercise: Exercise, seed: str, is_first: bool) -> Iterator[Puzzle]:
    """Yield random puzzles with blocked squares, after the textbook's plain board if `is_first`."""
    chance = Chance(seed)
    n = exercise.sizes[0]
    blocks = 0 if is_first else 1
    while True:
        squares = [*product(range(1, n + 1), range(1, n + 1))]
        blocked = [squares.pop(chance.below(len(squares))) for _ in range(blocks)]
        costs = random_costs(n, chance.below(SEEDS_TRIED)) if exercise.has_costs else None
        yield Puzzle(n, blocked, prune=exercise.prune, costs=costs)
        n = chance.pick(exercise.sizes)
        blocks = 1 + chance.below(n * n // 3)


def _events(exercise: Exercise, puzzle: Puzzle) -> Events:
    """Return the search's events, or an empty list if it would place too many queens."""
    events, placed = [], 0
    for event in ALGORITHMS[exercise.algorithm].search(puzzle):
        events.append(event)
        placed += event.kind is Kind.PLACE
        if placed > exercise.most_placed:
            return []
        if event.kind is Kind.SOLUTION and not (exercise.has_costs or exercise.rules.all_solutions):
            break
    return events


def _suits(exercise: Exercise, events: Events) -> bool:
    found = len(_nodes(events, Kind.SOLUTION))
    has_its_solutions = found >= exercise.solutions if exercise.solutions else not found
    return has_its_solutions and exercise.is_forcing(events)


@dataclass(frozen=True)
class ReadRecord(FeatureEffect):
    def perform(self, state: State, host: Host) -> State:
        return with_record(state, stored_texts(host))


@dataclass(frozen=True)
class SaveCode(FeatureEffect):
    code: str

    def perform(self, state: State, host: Host) -> State:
        try:
            path = host.save("hand-in.txt", f"{self.code}\n".encode())
        except BadInput as error:
            return notify(state, error.message)
        return notify(state, message("notice.saved", path=path))


def open_practice(state: State, was_open: bool) -> State:
    """Open Practice on the exercise list, except in a lesson or at the start of a custom board."""
    if was_open:
        return show_exercises(state)
    if state.guide:
        return state
    if state.snapshot.kind is Kind.SOLUTION and not state.puzzle.costs:  # nothing is left to find
        state = moves.restart(state)
    is_set_up = not state.position and state.puzzle != Puzzle(state.puzzle.n)
    return state if is_set_up else show_exercises(state)


def suggested(state: State) -> str | None:
    """Return the exercise that was last left unfinished, or else the first with no result."""
    attempts = filter(None, (latest(state.get(Coursework).record, name) for name in EXERCISES))
    if under_way := last_of(each for each in attempts if each.answers and not each.is_done):
        return under_way.of
    return next((name for name in EXERCISES if not best(state.get(Coursework).record, name)), None)


def show_exercises(state: State) -> State:
    """Show the exercise list, and reread the record, since another window may have added to it."""
    state = notify(choices.restore_search(state), *state.screen.notice)
    if not isinstance(state.mode, Practice):
        return state
    state = choices.close_guide(replace(state, mode=replace(state.mode, shows_list=True)))
    return ask(state, ReadRecord())


@in_mode(Practice)
def practise_freely(state: State, mode: Practice) -> State:
    return replace(state, mode=replace(mode, shows_list=False))


def with_record(state: State, texts: Mapping[str, str]) -> State:
    """Merge the stored attempts into the record.
    An attempt that could not be stored stays in the record until the window closes.
    """
    kept, trouble = parse_record(texts)
    state = with_coursework(state, record=merged((*kept, *state.get(Coursework).record)))
    return notify(state, trouble) if trouble else state


def open_exercise(state: State, name: str) -> State:
    attempt = latest(state.get(Coursework).record, name)
    if not attempt or attempt.is_done:
        attempt = Attempt(name, next_number(state.get(Coursework).record), draw_exercise(name))
    return resume(state, attempt)


def following(attempt: Attempt) -> str | None:
    return dict(pairwise(EXERCISES)).get(attempt.of)


@in_mode(Practice)
def another(state: State, mode: Practice) -> State:
    if not (mode.attempt and mode.attempt.of in EXERCISES):
        return state
    name, number = mode.attempt.of, next_number(state.get(Coursework).record)
    return resume(state, Attempt(name, number, draw_exercise(name, number, state.puzzle)))


def open_task(state: State, assignment: Assignment) -> State:
    state = show_exercises(choices.set_mode(choices.with_our_search(state), MODE))
    return display.open_dialog(with_coursework(state, assignment=assignment), TaskDialog.STUDENT)


def enter_id(state: State) -> State:
    """Ask the student to confirm the ID. One that is not on the list stays in the field."""
    assignment, typed = state.get(Coursework).assignment, state.screen.typed.strip()
    if not (assignment and typed):
        return state
    if assignment.student_tag(typed) not in assignment.searches:
        return notify(state, message("task.unknown_id", id=excerpt(typed)))
    return state.with_screen(dialog=TaskDialog.CONFIRM_ID)


def change_id(state: State) -> State:
    return state.with_screen(dialog=TaskDialog.STUDENT)


def start_task(state: State) -> State:
    """Open the puzzle of the ID that the student has confirmed."""
    assignment, typed = state.get(Coursework).assignment, state.screen.typed.strip()
    tag = assignment.student_tag(typed) if assignment else ""
    if not (assignment and (search := assignment.searches.get(tag))):
        return state
    of, number = f"{assignment.tag}-{tag}", next_number(state.get(Coursework).record)
    attempt = latest(state.get(Coursework).record, of) or Attempt(of, number, ViewSpec(search))
    attempt = attempt._replace(title=assignment.title, student=typed, notation=assignment.notation)
    return resume(state, attempt)


@in_mode(Practice)
def copy_code(state: State, mode: Practice) -> State:
    if not mode.attempt:
        return state
    return notify(
        ask(state, Copy(mode.attempt.code)), message("task.copied", id=mode.attempt.student)
    )


@in_mode(Practice)
def save_code(state: State, mode: Practice) -> State:
    return ask(state, SaveCode(mode.attempt.code)) if mode.attempt else state
