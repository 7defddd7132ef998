"""trace: the events of a search, from any step."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from nqueens_viz.cli.hooks import add_search_flags, external_search
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import counting, say_cost
from nqueens_viz.cli.puzzle_options import add_algorithm, add_puzzle_options, puzzle_from
from nqueens_viz.cli.records import RECORD_FORMATS, padded, print_expansions, print_records
from nqueens_viz.files import trace_table
from nqueens_viz.files.expansions import Expansion, check_has_queue, expansions
from nqueens_viz.files.trace_table import SUMS, WHAT_HAPPENED, StepTable, Writing
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.language.notation import NOTATIONS, Notation
from nqueens_viz.runs.algorithms import EXTERNAL
from nqueens_viz.runs.cache import STAGES, Problem, RunCache
from nqueens_viz.runs.run import Ending, Run, Snapshot, walk, why_cut_short
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle

Step = tuple[Run, Snapshot]
Row = TypeVar("Row", Step, Expansion)


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser)
    add_algorithm(parser, default=None)
    add_search_flags(parser)
    parser.number("--from", 1, dest="start", default=1)
    parser.number("--limit", 0)
    parser.switch("--first")
    parser.switch("--frontier")
    parser.switch("--expansions")
    parser.choice("--format", among=RECORD_FORMATS, default="text")
    parser.choice("--notation", among=NOTATIONS, default="one")


def run(options: Namespace, say: Words) -> int:
    if external := external_search(options, options.n, say):
        problem = external.problem
    else:
        problem = Problem(options.algorithm or "dfs", puzzle_from(options, say))
    if options.expansions:
        check_has_queue(problem.search)
    runs = RunCache(options.max_steps)
    steps = _steps(problem, options.start, runs, say)
    steps = chain([next(steps)], steps)  # a step past the end is refused before any heading
    if options.expansions:
        _print_expansions(expansions(steps), options, problem.puzzle, say)
    else:
        _print_steps(steps, options, runs.run(problem), say)
    return 0


def _print_expansions(
    taken: Iterator[Expansion], options: Namespace, puzzle: Puzzle, say: Words
) -> None:
    taken = _wanted(taken, options, lambda each: each.solution is not None)
    if options.format == "text":
        print_expansions(taken, puzzle, Notation(options.notation, puzzle.n), say)
        return
    costs = trace_table.EXPANSION_COST_FIELDS if puzzle.costs else ()
    records = map(trace_table.expansion_record, taken)
    print_records(records, (*trace_table.EXPANSION_FIELDS, *costs), options.format)


def _print_steps(steps: Iterator[Step], options: Namespace, start: Run, say: Words) -> None:
    steps = _wanted(steps, options, lambda step: step[1].kind is Kind.SOLUTION)
    if options.format == "text":
        _print_text(steps, options, start, say)
        return
    frontier = trace_table.FRONTIER_FIELDS if options.frontier else ()
    costs = trace_table.COST_FIELDS if start.puzzle.costs else ()
    own = ("mistake",) if start.algorithm.name == EXTERNAL else ()
    records = (trace_table.trace_record(*step, options.frontier) for step in steps)
    print_records(records, (*trace_table.TRACE_FIELDS, *frontier, *costs, *own), options.format)


def _steps(problem: Problem, first: int, runs: RunCache, say: Words) -> Iterator[Step]:
    """Yield the steps from `first` on, computing more only when the known ones run out."""
    following = first
    while True:
        known = runs.run(problem)
        yield from ((known, snapshot) for snapshot in walk(known, following))
        if known.ending is not Ending.UNKNOWN:
            break
        following = max(first, known.final.step + 1)
        if known.final.step >= STAGES[-1]:
            say_cost(runs, [problem], say)
        with counting(problem.puzzle, say, not problem.is_counted) as progress:
            runs = runs.further(problem, progress)
    is_cut_short = known.ending is Ending.CUT_SHORT
    if first > known.final.step and not known.failure:
        key = "bad.step_past_limit" if is_cut_short else "bad.step"
        raise BadInput(key, step=first, least=1, last=known.final.step)
    if is_cut_short:  # fail after the known steps, so that a cut-off run never looks complete
        raise BadInput(why_cut_short(known, "cli.cut_short"))


def _wanted(
    rows: Iterable[Row], options: Namespace, has_solution: Callable[[Row], bool]
) -> Iterator[Row]:
    for row in islice(rows, options.limit):
        yield row
        if options.first and has_solution(row):
            return


def _print_text(steps: Iterable[Step], options: Namespace, start: Run, say: Words) -> None:
    from rich.cells import cell_len

    notation = Notation(options.notation, start.puzzle.n)
    names = (*WHAT_HAPPENED, "tested", *SUMS, "frontier")
    columns = StepTable(start, names, Writing(say, notation, notation.node))
    widest = {
        "step": len(f"{options.start + 99_999:,}"),
        "event": 13,
        "node": max(6, len(notation.node(tuple(range(1, notation.n + 1))))),
        "why": 18 if len(start.mistakes) else 16,
        "frontier": max(7, cell_len(columns.headings[-1])),
    }
    widths = [*(widest.get(name, 7) for name in columns.names), 0]
    print(padded([*columns.headings, say("log.contents") if options.frontier else ""], widths))
    for searched, snapshot in steps:
        cells = columns.texts(searched, snapshot)
        if options.frontier:
            ends = trace_table.frontier_ends(searched.frontier(snapshot.step))
            cells.append(trace_table.frontier_text(*ends, notation.node))
        print(padded(cells, widths))
