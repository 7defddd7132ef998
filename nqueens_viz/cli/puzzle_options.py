"""The flags that commands share, such as N and the puzzle's variants, and their parsing."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace

from nqueens_viz.cli.hooks import flag_hooks
from nqueens_viz.cli.parser import Parser, seed_named, whole_number
from nqueens_viz.feature import larger_boards
from nqueens_viz.files.board_file import parse_costs, read_board, read_costs
from nqueens_viz.files.puzzles import MAX_N, checked_n
from nqueens_viz.files.text_files import STANDARD_INPUT, excerpt, half_width
from nqueens_viz.language.catalogue import BadInput, Message, Words, about
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.cache import LARGEST_LIMIT
from nqueens_viz.search.costs import random_costs
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.fields import Field, FieldForm, Values, all_fields, puzzle_of
from nqueens_viz.specs.view_spec import Target, is_side


def parse_square(text: str) -> Square:
    if not (match := re.fullmatch(r"\s*(-?\d{1,9})\s*[,，]\s*(-?\d{1,9})\s*", text)):
        raise BadInput("bad.not_square", text=text)
    return int(match[1]), int(match[2])


def target_named(name: str) -> Callable[[str], Target]:
    def parse(text: str) -> Target:
        if text == "end":
            return "end"
        if not (text.isdecimal() and len(text) < 100):
            raise BadInput("bad.target", name=name, text=text)
        return int(text)

    return parse


def _pair(text: str) -> tuple[str, str]:
    left, _, right = text.partition(",")
    others = [side for each in flag_hooks() for side in each.sides]
    if not all(is_side(each) or each in others for each in (left, right)):
        raise BadInput("bad.pair", text=text, allowed=", ".join([*ALGORITHMS, *others]))
    return left, right


def _columns(text: str) -> Queens:
    cells = re.split(r"[,\s]+", half_width(text).strip("()[] "))
    if not all(each.isdecimal() and len(each) < 10 for each in cells):
        raise BadInput("bad.columns", text=excerpt(text))
    return tuple(map(int, cells))


def _limit(text: str) -> int:
    steps = whole_number("--max-steps", 1)(text)
    if steps > LARGEST_LIMIT:
        raise BadInput("bad.limit", steps=steps, most=LARGEST_LIMIT)
    return steps


def is_for_every_command(field: Field) -> bool:
    return field.holder is Puzzle or field.name == "max_steps"


def add_field(parser: Parser, field: Field) -> None:
    flag = field.flag
    usual = {"dest": field.name, "default": field.default}
    if field.name == "algorithm":
        add_algorithm(parser, default=None)  # so that a program can tell that none was named
    elif field.name == "max_steps":
        parser.option(flag, type=_limit, metavar="K", **usual)
    elif field.form is FieldForm.SEED:
        parser.option(flag, about=field.about, type=seed_named(flag), metavar="S", **usual)
    elif field.form is FieldForm.COLUMNS:
        parser.option(flag, type=_columns, metavar="C,C,...", **usual)
    elif field.form is FieldForm.CHOICE:
        parser.choice(flag, among=field.among, **usual)
    elif field.form is FieldForm.SWITCH:
        parser.option(flag, action="store_true", **usual)
    elif field.form is FieldForm.SQUARES:
        usual["default"] = []
        parser.option(flag, type=parse_square, action="append", metavar="R,C", **usual)
    elif field.form is FieldForm.SIDES:
        parser.option(flag, type=_pair, metavar="A,B", **usual)
    elif field.form is FieldForm.TARGET:
        parser.option(flag, type=target_named(flag), metavar="K", dest=field.name)
    else:
        parser.number(flag, 0, **usual)


def add_algorithm(parser: Parser, default: str | None = "dfs") -> None:
    parser.choice("-a", "--algorithm", among=ALGORITHMS, default=default)


def values_from(options: Namespace) -> Values:
    """Return the value of each field whose flag was given or has a default."""
    values = {field: getattr(options, field.name, None) for field in all_fields()}
    return {
        field: frozenset(value) if field.form is FieldForm.SQUARES else value
        for field, value in values.items()
        if value is not None
    }


def parse_n(text: str) -> int:
    return checked_n(parse_any_n(text, MAX_N))


def parse_any_n(text: str, most: int | None = None) -> int:
    """Parse N without checking its range, which depends on the search and is checked later."""
    if not re.fullmatch(r"[-+]?\d{1,30}", text):
        larger = larger_boards()
        raise BadInput("bad.not_n", text=text, most=most or (larger.most if larger else MAX_N))
    return int(text)


def add_puzzle_options(
    parser: Parser,
    name: str = "n",
    nargs: str | None = "?",
    read_n: Callable[[str], object] = parse_n,
) -> None:
    parser.option(name, type=read_n, nargs=nargs, metavar="N")
    for field in filter(is_for_every_command, all_fields()):
        add_field(parser, field)
    parser.option("--board", metavar="FILE")
    parser.option("--costs", metavar="FILE")
    parser.option("--cost-rows", metavar="ROWS")
    parser.option("--random-costs", type=seed_named("--random-costs"), metavar="SEED")


def _sizes(
    sizes: Sequence[int], n: int, source: str, notes: list[Message], say: Words
) -> Sequence[int]:
    """Print a file's notes and return the sizes to use.
    Raise BadInput if one is not the file's N.
    """
    for note in notes:
        print(say("bad.at", where=source, cause=note), file=sys.stderr)
    for other in sizes:
        if other != n:
            raise BadInput("bad.board_n", n=other, path=source, size=n)
    return sizes or [n]


def has_file_size(options: Namespace) -> bool:
    return any(each is not None for each in (options.board, options.costs, options.cost_rows))


def puzzles_from(options: Namespace, sizes: Sequence[int], say: Words) -> list[Puzzle]:
    costs, seed = None, options.random_costs
    ways = sum(each is not None for each in (options.costs, options.cost_rows, seed))
    if ways > 1 or (options.maximize and not ways):
        raise BadInput("bad.two_costs" if ways else "bad.no_costs")
    if [options.board, options.costs, *getattr(options, "files", ())].count(STANDARD_INPUT) > 1:
        raise BadInput("bad.two_inputs")
    if options.board is not None:
        board, notes = read_board(options.board)
        sizes = _sizes(sizes, board.n, options.board, notes, say)
        blocked, pins = [*options.blocked, *board.blocked], [*options.pins, *board.pins]
        options = Namespace(**vars(options) | {"blocked": blocked, "pins": pins})
    if options.costs is not None:
        costs, notes = read_costs(options.costs)
        sizes = _sizes(sizes, len(costs), options.costs, notes, say)
    if options.cost_rows is not None:
        with about("--cost-rows"):
            costs, notes = parse_costs(options.cost_rows.replace("/", "\n"))
        sizes = _sizes(sizes, len(costs), "--cost-rows", notes, say)
    if not sizes:
        raise BadInput("bad.no_n", most=MAX_N)
    values = values_from(options)
    return [
        replace(puzzle_of(n, values), costs=costs if seed is None else random_costs(n, seed))
        for n in sizes
    ]


def puzzle_from(options: Namespace, say: Words) -> Puzzle:
    return puzzles_from(options, [options.n] if options.n else [], say)[0]
