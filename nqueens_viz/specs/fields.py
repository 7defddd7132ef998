"""The table of a `ViewSpec`'s fields. It gives the flags, the copied command and a slide's keys."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Any, cast

from nqueens_viz.feature import in_order
from nqueens_viz.files.fields import Fields
from nqueens_viz.files.puzzles import (
    check_squares,
    checked_puzzle,
)
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.algorithms import ALGORITHMS, EXTERNAL
from nqueens_viz.search.costs import LARGEST_COST, Costs, random_costs, seed_of
from nqueens_viz.search.puzzle import GOAL_TESTS, ORDERS, PRUNES, TREES, Puzzle
from nqueens_viz.search.square_tests import SQUARE_TESTS
from nqueens_viz.specs.mode_kinds import all_switches, mode_kind, mode_kinds, offered_modes
from nqueens_viz.specs.names import SHOWN_AT_FIRST, Panel
from nqueens_viz.specs.view_spec import Search, Solution, Target, View, ViewSpec, is_side


class FieldForm(Enum):
    """How a value is written."""

    CHOICE = auto()
    SWITCH = auto()  # a flag with no value; `true` in a slide
    SQUARES = auto()
    SIDES = auto()
    TARGET = auto()
    NUMBER = auto()
    SEED = auto()  # a number of any length
    COLUMNS = auto()


@dataclass(frozen=True, eq=False)
class Field:
    flag: str
    key: str  # its key in a slide; empty if slides do not hold it
    holder: type
    name: str  # the attribute's name in `holder`
    form: FieldForm = FieldForm.CHOICE
    among: Collection[str] = ()
    about: str = ""  # its sentence under `option`, if that is not named after the flag
    after: str = ""  # the name of the field that it follows in a copied command

    def value_in(self, spec: ViewSpec) -> Any:
        search = spec.search
        holders = spec, search, search.puzzle, spec.view, *spec.parts.values
        holder = next((each for each in holders if isinstance(each, self.holder)), None)
        return getattr(holder or search.get(self.holder), self.name)

    def applies(self, mode: str) -> bool:
        if self.holder in (ViewSpec, View):
            return True
        kind = mode_kind(mode)
        return kind.has_tree if self.holder in (Search, Puzzle) else self in kind.fields

    @property
    def default(self) -> Any:
        return self.value_in(_USUAL)

    def arguments(self, value: Any) -> list[str]:
        if value == self.default:
            return []
        if self.form is FieldForm.SWITCH:
            return [self.flag]
        if self.form is FieldForm.SQUARES:
            return [word for row, at in sorted(value) for word in (self.flag, f"{row},{at}")]
        is_list = self.form in (FieldForm.SIDES, FieldForm.COLUMNS)
        return [self.flag, ",".join(map(str, value)) if is_list else str(value)]


_USUAL = ViewSpec(Search(Puzzle(1)))


@cache
def all_fields() -> tuple[Field, ...]:
    """Return every field.
    N, the costs, the panels and a program are not here, since each is written in several ways.
    """
    fields = (
        Field("-a", "algorithm", Search, "algorithm", among=ALGORITHMS),
        Field("--compare", "compare", Search, "pair", FieldForm.SIDES),
        Field("--mode", "mode", ViewSpec, "mode", among=offered_modes()),
        Field("--step", "from", ViewSpec, "target", FieldForm.TARGET),
        Field("--tree", "tree", Puzzle, "tree", among=TREES),
        Field("--goal-test", "goal_test", Puzzle, "goal_test", among=GOAL_TESTS),
        Field("--prune", "prune", Puzzle, "prune", among=PRUNES),
        Field("--order", "order", Puzzle, "order", among=ORDERS),
        Field("--max-steps", "", ViewSpec, "max_steps", FieldForm.NUMBER),
        Field("--enlarge", "", View, "enlarged", among=tuple(Panel)),
        Field("--square-test", "square_test", View, "square_test", among=SQUARE_TESTS),
        Field("--first", "first", Search, "first_only", FieldForm.SWITCH),
        Field("--maximize", "maximize", Puzzle, "maximize", FieldForm.SWITCH),
        Field("--block", "block", Puzzle, "blocked", FieldForm.SQUARES),
        Field("--pin", "pin", Puzzle, "pins", FieldForm.SQUARES),
        Field("--queen", "queens", Search, "queens", FieldForm.SQUARES),
        *(field for kind in mode_kinds().values() for field in kind.fields),
    )
    return tuple(in_order(fields))


Values = Mapping[Field, Any]


def held_by(holder: type, values: Values) -> dict[str, Any]:
    return {field.name: value for field, value in values.items() if field.holder is holder}


def puzzle_of(n: int, values: Values) -> Puzzle:
    """Build the puzzle that the values describe, without its costs."""
    given = held_by(Puzzle, values)
    return replace(checked_puzzle(n, given["blocked"], given["pins"]), **given)


def spec_of(puzzle: Puzzle, view: View, values: Values, n: int | None) -> ViewSpec:
    """Build the `ViewSpec` that the values describe.
    `n` is the N that was given, which in a mode with no tree may differ from the puzzle's.
    """
    search = Search(puzzle, **held_by(Search, values))
    spec = ViewSpec(search, replace(view, **held_by(View, values)), **held_by(ViewSpec, values))
    for kind in mode_kinds().values():
        spec = kind.with_options(spec, values, puzzle.n if n is None else n)
    check_squares(puzzle.n, search.queens)
    return spec


def command_line(spec: ViewSpec) -> list[str]:
    """Return the arguments that reopen what is shown, leaving out the defaults."""
    search = spec.search
    external = search.external if search.shows_external(spec.mode) else None
    arguments = ["-n", str(spec.n)]
    if external:
        arguments += external.arguments
    for field in all_fields():
        if not field.applies(spec.mode):
            continue
        value = field.value_in(spec)
        is_about_external = EXTERNAL in (value if field.form is FieldForm.SIDES else [value])
        if not is_about_external or (external and field.form is FieldForm.SIDES):
            arguments += field.arguments(value)
    if mode_kind(spec.mode).has_tree:
        arguments += _costs_arguments(search.puzzle)
    return arguments + _view_arguments(spec.view)


def _view_arguments(view: View) -> list[str]:
    others = view.shown - SHOWN_AT_FIRST - set(view.newest)
    shown = [name for name in (*all_switches(), *reversed(Panel)) if name in others]
    shown += reversed(view.newest)  # the last panel to be shown is the newest
    arguments = []
    for name in shown:
        arguments += ["--show", str(name)]
    for name in sorted(SHOWN_AT_FIRST - view.shown):
        arguments += ["--hide", str(name)]
    return arguments


def _costs_arguments(puzzle: Puzzle) -> list[str]:
    if not puzzle.costs:
        return []
    if (seed := seed_of(cast(Costs, puzzle.costs))) is not None:
        return ["--random-costs", str(seed)]
    return ["--cost-rows", "/".join(",".join(map(str, row)) for row in puzzle.costs)]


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


def read_spec(fields: Fields, shown: frozenset[str] = SHOWN_AT_FIRST) -> ViewSpec:
    n = fields.number("n")
    values = {field: _value(fields, field) for field in all_fields() if field.key}
    if "panels" in fields.table:
        shown = shown - set(Panel) | fields.names("panels", tuple(Panel))
    shown = (shown | fields.names("show", all_switches())) - fields.names("hide", all_switches())
    _, puzzle_n = mode_kind(held_by(ViewSpec, values)["mode"]).sizes(n, values)
    puzzle = puzzle_of(puzzle_n or n, values)
    return spec_of(_with_costs(fields, puzzle), View(shown), values, n)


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
