"""The choice of a different puzzle for each student, all of about the same length."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import product, zip_longest
from typing import NamedTuple

from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.runs.algorithms import ALGORITHMS, Frontier
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.chance import Chance
from nqueens_viz.search.costs import SEEDS_TRIED, random_costs
from nqueens_viz.search.events import Event, Kind, Queens, Reason, Square
from nqueens_viz.search.puzzle import Puzzle

MOST_TESTS = 120  # an evening's work by hand
SPREAD = 1.5  # the most that the longest task's tests may be, divided by the shortest's
LEAST_DETOURS, LEAST_CUTS = 2, 2
TRIES, TRIES_EACH = 5000, 40  # a base number of tries, and the extra for each student
WALKS = 1000
CHOICE = 3  # puzzles found for each that is needed, so that the shorter can be picked
ANSWERS = 6  # how many different answers to look for, during the first third of the tries
MOST_BLOCKED = 0.6  # the share of free squares that may be blocked, by the last try
PROBES, LARGE_CLASS = 50, 30
EASY_N = 6


class Task(NamedTuple):
    """One student's search, to the first solution or, with costs, to the proof of the best."""

    puzzle: Puzzle
    steps: int
    tested: int
    answer: Queens
    placed: tuple[Queens, ...]  # two tasks differ only if these do


def choose_tasks(
    problem: Problem, students: int, seed: str, own_costs: bool, progress: Progress
) -> list[Task]:
    """Return a different task for each student, or raise BadInput if too few are found.

    Each adds blocked squares to the given puzzle. With `own_costs`, each has new random costs.
    """
    found: dict[tuple[Queens, ...], Task] = {}
    tries = TRIES + TRIES_EACH * students
    too_long = 0
    if _is_hopeless(problem, students, seed, own_costs):
        advice = _advice(problem, is_too_long=True, found=0)
        raise BadInput("homework.hopeless", most=MOST_TESTS, advice=advice)
    for done, puzzle in enumerate(_Candidates(problem.puzzle, seed, own_costs).rising(tries)):
        progress(done / tries)
        events = _events(problem.algorithm, puzzle, MOST_TESTS)
        if events is None:
            too_long += 1
        elif _is_instructive(puzzle, events):
            task = _task(puzzle, events)
            found.setdefault(task.placed, task)
            least_answers = 0 if done > tries / 3 else min(students, ANSWERS)
            if _is_enough(found, students, least_answers):
                break
    alike = _most_alike(found, students)
    if len(alike) < students:
        raise BadInput(
            "homework.too_few_cuts" if problem.puzzle.costs else "homework.too_few",
            students=students,
            found=len(alike),
            most=MOST_TESTS,
            advice=_advice(problem, is_too_long=too_long > tries / 4, found=len(alike)),
        )
    return _dealt(alike)[:students]


def choose_more(
    problem: Problem, issued: list[Task], count: int, seed: str, own_costs: bool, progress: Progress
) -> list[Task]:
    """Return new tasks that are as long as those issued, or as near as the fair spread allows."""
    least, most = min(each.tested for each in issued), max(each.tested for each in issued)
    found: dict[tuple[Queens, ...], Task] = {}
    taken = {each.placed for each in issued}
    tries, alike = TRIES + TRIES_EACH * (len(issued) + count), 0
    candidates = _Candidates(problem.puzzle, f"{seed} {len(issued)}", own_costs)
    for done, puzzle in enumerate(candidates.rising(tries)):
        progress(done / tries)
        events = _events(problem.algorithm, puzzle, MOST_TESTS)
        if events and _is_instructive(puzzle, events):
            task = _task(puzzle, events)
            if task.placed not in taken and task.placed not in found:
                found[task.placed] = task
                alike += least <= task.tested <= most
        if alike == count:
            break
    chosen: list[Task] = []
    for task in sorted(found.values(), key=lambda e: max(least - e.tested, e.tested - most, 0)):
        if len(chosen) < count and max(most, task.tested) <= SPREAD * min(least, task.tested):
            chosen.append(task)
            least, most = min(least, task.tested), max(most, task.tested)
    if len(chosen) < count:
        raise BadInput("homework.too_few_more", students=count, found=len(chosen))
    return chosen


def task_of(algorithm: str, puzzle: Puzzle) -> Task:
    """Return the task on a puzzle that was issued earlier."""
    events = _events(algorithm, puzzle, MOST_TESTS)
    if not (events and any(each.kind is Kind.SOLUTION for each in events)):
        raise BadInput("homework.would_change")  # the index has been edited
    return _task(puzzle, events)


def _task(puzzle: Puzzle, events: list[Event]) -> Task:
    placed = tuple(each.queens for each in events if each.kind is Kind.PLACE)
    tested = len(placed) + sum(each.kind is Kind.REJECT for each in events)
    answer = [each.queens for each in events if each.kind is Kind.SOLUTION][-1]
    return Task(puzzle, len(events), tested, answer, placed)


def _is_enough(found: dict[tuple[Queens, ...], Task], students: int, least_answers: int) -> bool:
    if len(found) < CHOICE * students:
        return False
    alike = _most_alike(found, students)
    return len(alike) >= students and len({task.answer for task in alike}) >= least_answers


def _dealt(tasks: list[Task]) -> list[Task]:
    """Order the tasks so that every answer comes once before any repeats, to hinder copying."""
    by_answer: dict[Queens, list[Task]] = {}
    for task in tasks:
        by_answer.setdefault(task.answer, []).append(task)
    return [task for turn in zip_longest(*by_answer.values()) for task in turn if task]


def _is_hopeless(problem: Problem, students: int, seed: str, own_costs: bool) -> bool:
    """Return whether even the easiest boards make searches that are far too long."""
    # Luck can find a few short puzzles, above all without forward checking, but not enough for a
    # large class.
    luck = 4 if problem.puzzle.prune == "forward" else 8
    most_tests = MOST_TESTS * (luck if students < LARGE_CLASS else 2)
    easiest = _Candidates(problem.puzzle, seed, own_costs).most_blocked(PROBES)
    return all(_events(problem.algorithm, each, most_tests) is None for each in easiest)


class _Candidates:
    """Random variants of a puzzle, with more blocked squares that leave one solution open."""

    def __init__(self, puzzle: Puzzle, seed: str, own_costs: bool) -> None:
        self._puzzle, self._own_costs = puzzle, own_costs
        self._chance = Chance(seed)
        self._spared = _some_solutions(puzzle, self._chance) or [()]
        taken = {*puzzle.closed, *puzzle.pins}
        rows = range(1, puzzle.n + 1)
        self._squares = [each for each in product(rows, rows) if each not in taken]

    def rising(self, tries: int) -> Iterator[Puzzle]:
        """Yield `tries` puzzles, with few blocked squares at first and more later."""
        for done in range(tries):
            left = self._blockable()
            most = min(2 + int(MOST_BLOCKED * len(self._squares) * done / tries), len(left))
            yield self._with_blocks(left, most - self._chance.below(most // 2 + 1))

    def most_blocked(self, count: int) -> Iterator[Puzzle]:
        most = 2 + int(MOST_BLOCKED * len(self._squares))
        for _ in range(count):
            left = self._blockable()
            yield self._with_blocks(left, min(most, len(left)))

    def _blockable(self) -> list[Square]:
        solution = set(enumerate(self._chance.pick(self._spared), start=1))
        return [each for each in self._squares if each not in solution]

    def _with_blocks(self, left: list[Square], count: int) -> Puzzle:
        puzzle = self._puzzle
        blocked = [left.pop(self._chance.below(len(left))) for _ in range(count)]
        if self._own_costs:
            puzzle = replace(puzzle, costs=random_costs(puzzle.n, self._chance.below(SEEDS_TRIED)))
        return replace(puzzle, blocked=[*puzzle.blocked, *blocked])


def _some_solutions(puzzle: Puzzle, chance: Chance) -> list[Queens]:
    """Return solutions found by random walks down the tree. Listing all can take minutes."""
    forward = replace(puzzle, prune="forward")
    found = set()
    for _ in range(WALKS):
        queens: Queens = ()
        while columns := forward.columns(queens):
            queens = (*queens, chance.pick(columns))
        if len(queens) == puzzle.n:
            found.add(queens)
    return sorted(found)


def _events(algorithm: str, puzzle: Puzzle, most_tests: int) -> list[Event] | None:
    """Return the events of the task's search, or None if it needs more than `most_tests` tests."""
    events, tested = [], 0
    for event in ALGORITHMS[algorithm].search(puzzle):
        events.append(event)
        tested += event.kind in (Kind.PLACE, Kind.REJECT)
        if tested > most_tests:
            return None
        if event.kind is Kind.SOLUTION and not puzzle.costs:
            break
    return events


def _is_instructive(puzzle: Puzzle, events: list[Event]) -> bool:
    """Return whether the search finds a solution after some detours.

    Without costs, it must also meet a dead end. With costs, its bound must cut some nodes.
    """
    nodes = {kind: {each.queens for each in events if each.kind is kind} for kind in Kind}
    if not nodes[Kind.SOLUTION]:
        return False
    on_the_way = {each[:depth] for each in nodes[Kind.SOLUTION] for depth in range(len(each) + 1)}
    detours = nodes[Kind.BACKTRACK] - on_the_way
    if len(detours) < LEAST_DETOURS:
        return False
    if not puzzle.costs:
        return bool(detours - {each[:-1] for each in nodes[Kind.PLACE]})  # a dead end
    # Best-first cuts by ending with nodes still in its queue.
    left_over = nodes[Kind.PLACE] - nodes[Kind.BACKTRACK] - nodes[Kind.SOLUTION]
    return len(left_over) + sum(each.reason is Reason.BOUND for each in events) >= LEAST_CUTS


def _most_alike(found: dict[tuple[Queens, ...], Task], wanted: int) -> list[Task]:
    """Return the tasks in the shortest band of lengths that has enough, or else in the fullest."""
    lengths = sorted(task.tested for task in found.values())

    def count_from(index: int) -> int:
        return min(bisect_right(lengths, SPREAD * lengths[index]) - index, wanted)

    least = lengths[max(range(len(lengths)), key=count_from)] if lengths else 0
    return [task for task in found.values() if least <= task.tested <= SPREAD * least]


def _advice(problem: Problem, is_too_long: bool, found: int) -> Message:
    """Return advice on which options to change, naming only those that would help this request."""
    puzzle, frontier = problem.puzzle, ALGORITHMS[problem.algorithm].frontier
    helps: dict[Message | str, object]
    if is_too_long:
        is_large = puzzle.n > EASY_N + 1 and puzzle.prune != "none"
        helps = {
            message("homework.try_easy", n=EASY_N): is_large,
            message("homework.try_smaller"): not is_large,
            "--prune constraint": puzzle.prune == "none",
            "--prune forward": puzzle.prune == "constraint",
            "--tree permutation": puzzle.tree == "full" and puzzle.prune != "forward",
            "-a dfs": frontier is Frontier.QUEUE,
        }
    else:
        helps = {
            message("homework.try_larger"): puzzle.n < MAX_N,
            message("homework.try_opener"): puzzle.closed,
            message("homework.try_other_costs"): puzzle.costs,
        }
    helps[message("homework.try_fewer")] = found
    first, *others = [way for way, does in helps.items() if does] or ["--seed"]
    for way in others:
        first = message("homework.or", one=first, other=way)
    return message("homework.try_shorter" if is_too_long else "homework.try", ways=first)
