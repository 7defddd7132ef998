"""trace: the events of a search, from any step."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from nqueens_viz.cli.expansion_rows import print_expansions
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import counting
from nqueens_viz.cli.puzzle_options import add_algorithm, add_puzzle_options, puzzle_from
from nqueens_viz.cli.records import RECORD_FORMATS, padded, print_csv, print_jsonl
from nqueens_viz.files import trace_table as table
from nqueens_viz.files.expansions import Expansion, check_has_queue, expansions
from nqueens_viz.files.step_log import log_row
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.language.notation import NOTATIONS, Notation
from nqueens_viz.runs.cache import Problem, RunCache
from nqueens_viz.runs.run import Ending, Run, best_sum, walk
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle

Step = tuple[Run, Snapshot]
Row = TypeVar("Row", Step, Expansion)


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser)
    add_algorithm(parser)
    parser.number("--from", 1, dest="start", default=1)
    parser.number("--limit", 0)
    parser.switch("--first")
    parser.switch("--frontier")
    parser.switch("--expansions")
    parser.choice("--format", among=RECORD_FORMATS, default="text")
    parser.choice("--notation", among=NOTATIONS, default="one")


def run(options: Namespace, say: Words) -> int:
    puzzle = puzzle_from(options, say)
    if options.expansions:
        check_has_queue(options.algorithm)
    steps = _steps(
        Problem(options.algorithm, puzzle), options.start, RunCache(options.max_steps), say
    )
    steps = chain([next(steps)], steps)  # a step past the end is refused before any heading
    if options.expansions:
        _print_expansions(expansions(steps), options, puzzle, say)
    else:
        _print_steps(steps, options, puzzle, say)
    return 0


def _print_expansions(
    taken: Iterator[Expansion], options: Namespace, puzzle: Puzzle, say: Words
) -> None:
    taken = _wanted(taken, options, lambda each: each.solution is not None)
    if options.format == "jsonl":
        print_jsonl(map(table.expansion_record, taken))
    elif options.format == "csv":
        more = table.EXPANSION_COST_FIELDS if puzzle.costs else ()
        print_csv(map(table.expansion_record, taken), table.EXPANSION_FIELDS + more)
    else:
        print_expansions(taken, puzzle, Notation(options.notation, puzzle.n), say)


def _print_steps(steps: Iterator[Step], options: Namespace, puzzle: Puzzle, say: Words) -> None:
    steps = _wanted(steps, options, lambda step: step[1].kind is Kind.SOLUTION)
    records = (table.trace_record(*step, options.frontier) for step in steps)
    if options.format == "jsonl":
        print_jsonl(records)
    elif options.format == "csv":
        more = table.FRONTIER_FIELDS if options.frontier else ()
        print_csv(records, table.TRACE_FIELDS + more + (table.COST_FIELDS if puzzle.costs else ()))
    else:
        _print_text(steps, options, puzzle, say)


def _steps(problem: Problem, first: int, runs: RunCache, say: Words) -> Iterator[Step]:
    """More of the run is waited for only when what there is runs out."""
    following = first
    while True:
        known = runs.run(problem)
        yield from ((known, snapshot) for snapshot in walk(known, following))
        if known.ending is not Ending.UNKNOWN:
            break
        following = max(first, known.final.step + 1)
        with counting(problem.puzzle, say, not problem.is_counted) as progress:
            runs = runs.further(problem, progress)
    is_cut_short = known.ending is Ending.CUT_SHORT
    if first > known.final.step:
        key = "bad.step_past_limit" if is_cut_short else "bad.step"
        raise BadInput(key, step=first, least=1, last=known.final.step)
    if is_cut_short:  # after what it has so far: a limit must never pass for an answer
        raise BadInput("cli.cut_short", steps=known.final.step)


def _wanted(
    rows: Iterable[Row], options: Namespace, has_solution: Callable[[Row], bool]
) -> Iterator[Row]:
    for row in islice(rows, options.limit):
        yield row
        if options.first and has_solution(row):
            return


def _print_text(steps: Iterable[Step], options: Namespace, puzzle: Puzzle, say: Words) -> None:
    from rich.cells import cell_len

    notation = Notation(options.notation, puzzle.n)
    costs = [say(f"log.{name}") for name in table.COST_FIELDS] if puzzle.costs else []
    frontier = say(f"{options.algorithm}.frontier")
    node_width = max(6, len(notation.node(tuple(range(1, notation.n + 1)))))
    widths = (
        len(f"{options.start + 99_999:,}"),
        13,
        node_width,
        16,
        7,
        *(7 for _ in costs),
        max(7, cell_len(frontier)),
        0,
    )

    headings = [say(f"log.{name}") for name in ("step", "event", "node", "why")]
    contents = say("log.contents") if options.frontier else ""
    print(padded([*headings, say("counter.tested"), *costs, frontier, contents], widths))
    for searched, snapshot in steps:
        cells = [*log_row(searched, snapshot, notation, say), f"{snapshot.tested:,}"]
        if costs:
            sums = table.bound_at(searched, snapshot), best_sum(searched, snapshot)
            cells += ["" if each is None else f"{each:,}" for each in sums]
        cells.append(f"{snapshot.frontier:,}")
        if options.frontier:
            ends = table.frontier_ends(searched.frontier(snapshot.step))
            cells.append(table.frontier_text(*ends, notation.node))
        print(padded(cells, widths))
