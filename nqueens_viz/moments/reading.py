"""Reading a moment from a table of keys, as a slide or a stored exercise has it."""

import re
from dataclasses import replace
from typing import cast

from nqueens_viz.files.fields import Fields
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.moments.fields import Field, FieldForm, all_fields, held_by, moment_of, puzzle_of
from nqueens_viz.moments.mode_kinds import all_switches, mode_kind
from nqueens_viz.moments.moment import Moment, View, is_side
from nqueens_viz.moments.names import Panel
from nqueens_viz.moments.panels import SHOWN_AT_FIRST
from nqueens_viz.moments.target import Solution, Target
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.costs import LARGEST_COST, Costs, random_costs
from nqueens_viz.search.puzzle import Puzzle


def _with_costs(fields: Fields, puzzle: Puzzle) -> Puzzle:
    costs, seed = fields.table.get("costs"), fields.table.get("random_costs")

    if costs is not None and seed is not None:
        raise BadInput("bad.two_costs")
    if seed is not None:
        if type(seed) is not int or seed < 0:
            raise fields.wrong("random_costs", "wanted.seed")
        costs = random_costs(puzzle.n, seed)
    if costs is None and puzzle.maximize:
        raise BadInput("bad.no_costs")
    try:
        return replace(puzzle, costs=cast(Costs | None, costs))
    except ValueError:
        raise fields.wrong("costs", "wanted.costs", n=puzzle.n, most=LARGEST_COST) from None


def _pair(fields: Fields, key: str) -> tuple[str, str]:
    sides = fields.table[key]
    if not (isinstance(sides, list) and len(sides) == 2 and all(map(is_side, sides))):
        raise fields.wrong(key, "wanted.pair", allowed=", ".join(ALGORITHMS))
    return sides[0], sides[1]


def _value(fields: Fields, field: Field) -> object:
    if field.key not in fields.table:
        return field.default
    if field.form is FieldForm.SQUARES:
        return frozenset(fields.squares(field.key))
    if field.form is FieldForm.SIDES:
        return _pair(fields, field.key)
    if field.form is FieldForm.COLUMNS:
        return fields.numbers(field.key)
    if field.form in (FieldForm.NUMBER, FieldForm.SEED):
        if fields.number(field.key) < 0:
            raise fields.wrong(field.key, "wanted.seed")
        return fields.number(field.key)
    if field.form is FieldForm.TARGET:
        return read_target(fields, field.key, field.default)
    return fields.choice(field.key, field.among or (True, False), field.default)


def read_moment(fields: Fields, shown: frozenset[str] = SHOWN_AT_FIRST) -> Moment:
    n = fields.number("n")
    values = {field: _value(fields, field) for field in all_fields() if field.key}
    if "panels" in fields.table:
        shown = shown - set(Panel) | fields.names("panels", tuple(Panel))
    shown = (shown | fields.names("show", all_switches())) - fields.names("hide", all_switches())
    _, puzzle_n = mode_kind(held_by(Moment, values)["mode"]).sizes(n, values)
    puzzle = puzzle_of(puzzle_n or n, values)
    return moment_of(_with_costs(fields, puzzle), View(shown), values, n)


def read_target(fields: Fields, key: str, default: Target) -> Target:
    value = fields.table.get(key)
    if value is None:
        return default
    if value == "end":
        return "end"
    if isinstance(value, str) and (match := re.fullmatch(r"solution ([1-9][0-9]{0,9})", value)):
        return Solution(int(match[1]))
    if type(value) is int and 0 <= value < 10**18:
        return value
    raise fields.wrong(key, "wanted.target")
