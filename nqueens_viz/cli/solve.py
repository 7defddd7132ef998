"""solve: the solutions, in search order."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain, islice

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import completed, counting
from nqueens_viz.cli.puzzle_options import add_algorithm, add_puzzle_options, puzzle_from
from nqueens_viz.files.board_file import format_board
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.runs.cache import Problem, RunCache
from nqueens_viz.runs.solutions import all_solutions, family_of, search_for_solutions
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser)
    add_algorithm(parser)
    parser.switch("--first")
    parser.number("--limit", 0)
    parser.number("--index", 1)
    parser.switch("--distinct")
    parser.choice("--format", among=("text", "board", "jsonl"), default="text")


def run(options: Namespace, say: Words) -> int:
    puzzle = puzzle_from(options, say)
    if options.first and (options.index or 1) > 1:
        raise BadInput("bad.solution", number=options.index, last=1)
    problem = Problem(options.algorithm, puzzle)
    if puzzle.costs:
        return _print_best(problem, options, say)
    solutions: Iterator[Queens]
    if not problem.is_counted:
        solutions = _searched(problem, options)
    elif options.index:
        find = _distinct_solution if options.distinct else _solution
        solutions = iter([find(puzzle, options.index, say)])
    else:
        solutions = all_solutions(puzzle, only_distinct=options.distinct)
    if (first := next(solutions, None)) is None:
        print(say("cli.no_solution"), file=sys.stderr)
        return 0
    solutions = islice(chain([first], solutions), 1 if options.first else None)
    for index, queens in enumerate(islice(solutions, options.limit)):
        print(_written(queens, options.format, is_first=not index))
    return 0


def _searched(problem: Problem, options: Namespace) -> Iterator[Queens]:
    seen = 0
    families: set[Queens] = set()
    for queens in search_for_solutions(problem, options.max_steps):
        if queens is None:
            raise BadInput("cli.cut_short", steps=options.max_steps)
        if options.distinct:
            if (family := family_of(queens)) in families:
                continue
            families.add(family)
        seen += 1
        if options.index in (None, seen):
            yield queens
            if options.index:
                return
    if options.index:
        raise _past_the_last(options.index, seen)


def _print_best(problem: Problem, options: Namespace, say: Words) -> int:
    """Print only the run's last solution, which is the best if the run finished."""
    search = search_for_solutions(problem, options.max_steps)
    found = list(islice(search, 1 if options.first else None))
    is_cut_short = None in found
    improvements = [queens for queens in found if queens is not None]
    solutions = improvements[-1:]
    if (options.index or 0) > len(solutions) and not is_cut_short:
        raise _past_the_last(options.index, len(solutions))
    for queens in solutions[: options.limit]:
        cost = problem.puzzle.paid(queens)
        if options.format == "jsonl":
            record = {"queens": queens, "cost": cost}
            print(json.dumps(record | {"complete": False} if is_cut_short else record))
        else:
            print(_written(queens, options.format, is_first=True))
            is_proved = not (is_cut_short or options.first)
            print(say("cli.cost" if is_proved else "cli.cost_so_far", cost=str(cost)))
    if is_cut_short:
        raise BadInput("cli.cut_short", steps=options.max_steps)
    if not solutions:
        print(say("cli.no_solution"), file=sys.stderr)
    return 0


def _written(queens: Queens, form: str, is_first: bool) -> str:
    if form == "board":
        board = format_board(Puzzle(len(queens), pins=list(enumerate(queens, start=1)))).rstrip()
        return board if is_first else f"\n{board}"
    return json.dumps({"queens": queens}) if form == "jsonl" else " ".join(map(str, queens))


def _solution(puzzle: Puzzle, number: int, say: Words) -> Queens:
    problem, runs = Problem("dfs", puzzle), RunCache()
    if number > len(runs.run(problem).solutions):
        runs = completed(runs, [problem], say)
    solutions = runs.run(problem).solutions
    if number > len(solutions):
        raise _past_the_last(number, len(solutions))
    return solutions[number - 1]


def _distinct_solution(puzzle: Puzzle, number: int, say: Words) -> Queens:
    seen = 0
    with counting(puzzle, say) as progress:
        for seen, queens in enumerate(all_solutions(puzzle, progress, only_distinct=True), start=1):
            if seen == number:
                return queens
    raise _past_the_last(number, seen)


def _past_the_last(number: int, last: int) -> BadInput:
    return BadInput("bad.solution" if last else "bad.no_solutions", number=number, last=last)
