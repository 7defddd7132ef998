"""trace: the events of a search, from any step."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import counted
from nqueens_viz.cli.puzzle_options import add_algorithm, add_puzzle_options, puzzle_from
from nqueens_viz.cli.records import RECORD_FORMATS, print_csv, print_jsonl
from nqueens_viz.files import trace_table as table
from nqueens_viz.files.step_log import log_row
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.language.notation import NOTATIONS, Notation
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.counted.counting import head_start
from nqueens_viz.runs.counted.run import Timeline
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle

Step = tuple[Timeline, Snapshot]


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser)
    add_algorithm(parser)
    parser.number("--from", 1, dest="start", default=1)
    parser.number("--limit", 0)
    parser.switch("--first")
    parser.switch("--frontier")
    parser.choice("--format", among=RECORD_FORMATS, default="text")
    parser.choice("--notation", among=NOTATIONS, default="one")


def run(options: Namespace, say: Words) -> int:
    puzzle = puzzle_from(options, say)
    steps = _steps(options.algorithm, puzzle, options.start, say)
    steps = chain([next(steps)], steps)  # a step past the end is refused before any heading
    steps = islice(steps, options.limit)
    if options.first:
        steps = _through_first_solution(steps)
    records = (table.trace_record(*step, options.frontier) for step in steps)
    if options.format == "jsonl":
        print_jsonl(records)
    elif options.format == "csv":
        print_csv(records, table.TRACE_FIELDS + table.FRONTIER_FIELDS * options.frontier)
    else:
        _print_text(steps, options, Notation(options.notation, puzzle.n), say)
    return 0


def _steps(algorithm: str, puzzle: Puzzle, first: int, say: Words) -> Iterator[Step]:
    """The count is waited for only when the head start runs out."""
    line = ALGORITHMS[algorithm](head_start(puzzle))
    following = first
    if not line.census.complete:
        if first <= line.reach:
            yield from ((line, snapshot) for snapshot in line.walk(first))
            following = line.reach + 1
        line = ALGORITHMS[algorithm](counted(puzzle, say))
    if first > line.reach:
        raise BadInput("bad.step", step=first, least=1, last=line.reach)
    if following <= line.reach:
        yield from ((line, snapshot) for snapshot in line.walk(following))


def _through_first_solution(steps: Iterable[Step]) -> Iterator[Step]:
    for line, snapshot in steps:
        yield line, snapshot
        if snapshot.kind is Kind.SOLUTION:
            return


def _print_text(steps: Iterable[Step], options: Namespace, notation: Notation, say: Words) -> None:
    from rich.cells import cell_len

    node_width = max(6, len(notation.node(tuple(range(1, notation.n + 1)))))
    widths = (len(f"{options.start + 99_999:,}"), 13, node_width, 16, 7, 7, 0)

    def show(cells: list[str]) -> None:
        padded = (c + " " * (width - cell_len(c)) for c, width in zip(cells, widths, strict=False))
        print("  ".join(padded).rstrip())

    frontier = say(f"{options.algorithm}.frontier")
    headings = [say(f"log.{name}") for name in ("step", "event", "node", "why")]
    show([*headings, say("counter.tested"), frontier, say("log.contents") * options.frontier])
    for line, snapshot in steps:
        cells = [*log_row(line, snapshot, notation, say), f"{snapshot.tested:,}"]
        cells.append(f"{line.frontier(snapshot):,}")
        if options.frontier:
            cells.append(table.frontier_text(*table.frontier_ends(line, snapshot), notation.node))
        show(cells)
