"""The table of a `Moment`'s fields. It gives the flags, the copied command and a slide's keys."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Any, cast

from nqueens_viz.feature import in_order
from nqueens_viz.files.puzzles import (
    check_squares,
    checked_puzzle,
)
from nqueens_viz.moments.mode_kinds import all_switches, mode_kind, mode_kinds, offered_modes
from nqueens_viz.moments.moment import Moment, Search, View
from nqueens_viz.moments.names import Panel
from nqueens_viz.moments.panels import SHOWN_AT_FIRST
from nqueens_viz.runs.algorithms import ALGORITHMS, EXTERNAL
from nqueens_viz.search.costs import Costs, seed_of
from nqueens_viz.search.puzzle import GOAL_TESTS, ORDERS, PRUNES, TREES, Puzzle
from nqueens_viz.search.square_tests import SQUARE_TESTS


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

    def value_in(self, moment: Moment) -> Any:
        search = moment.search
        holders = moment, search, search.puzzle, moment.view, *moment.parts.values
        holder = next((each for each in holders if isinstance(each, self.holder)), None)
        return getattr(holder or search.get(self.holder), self.name)

    def applies(self, mode: str) -> bool:
        if self.holder in (Moment, View):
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


_USUAL = Moment(Search(Puzzle(1)))


@cache
def all_fields() -> tuple[Field, ...]:
    """Return every field.
    N, the costs, the panels and a program are not here, since each is written in several ways.
    """
    fields = (
        Field("-a", "algorithm", Search, "algorithm", among=ALGORITHMS),
        Field("--compare", "compare", Search, "pair", FieldForm.SIDES),
        Field("--mode", "mode", Moment, "mode", among=offered_modes()),
        Field("--step", "from", Moment, "target", FieldForm.TARGET),
        Field("--tree", "tree", Puzzle, "tree", among=TREES),
        Field("--goal-test", "goal_test", Puzzle, "goal_test", among=GOAL_TESTS),
        Field("--prune", "prune", Puzzle, "prune", among=PRUNES),
        Field("--order", "order", Puzzle, "order", among=ORDERS),
        Field("--max-steps", "", Moment, "max_steps", FieldForm.NUMBER),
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


def moment_of(puzzle: Puzzle, view: View, values: Values, n: int | None) -> Moment:
    """Build the `Moment` that the values describe.
    `n` is the N that was given, which in a mode with no tree may differ from the puzzle's.
    """
    search = Search(puzzle, **held_by(Search, values))
    moment = Moment(search, replace(view, **held_by(View, values)), **held_by(Moment, values))
    for kind in mode_kinds().values():
        moment = kind.with_options(moment, values, puzzle.n if n is None else n)
    check_squares(puzzle.n, search.queens)
    return moment


def command_line(moment: Moment) -> list[str]:
    """Return the arguments that reopen what is shown, leaving out the defaults."""
    search = moment.search
    own = search.external if search.shows_external(moment.mode) else None
    arguments = ["-n", str(moment.n)]
    if own:
        arguments += own.arguments
    for field in all_fields():
        if not field.applies(moment.mode):
            continue
        value = field.value_in(moment)
        is_about_own = EXTERNAL in (value if field.form is FieldForm.SIDES else [value])
        if not is_about_own or (own and field.form is FieldForm.SIDES):
            arguments += field.arguments(value)
    if mode_kind(moment.mode).has_tree:
        arguments += _costs_arguments(search.puzzle)
    return arguments + _view_arguments(moment.view)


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
