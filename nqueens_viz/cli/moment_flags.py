"""The flags made from the table in `moments.fields`, and the parsing of their values."""

import re
from argparse import Namespace
from collections.abc import Callable

from nqueens_viz.cli.hooks import flag_hooks
from nqueens_viz.cli.parser import Parser, seed_named, whole_number
from nqueens_viz.files.text_files import excerpt, half_width
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.moments.fields import Field, FieldForm, Values, all_fields
from nqueens_viz.moments.moment import is_side
from nqueens_viz.moments.target import Target
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.cache import LARGEST_LIMIT
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import Puzzle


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
