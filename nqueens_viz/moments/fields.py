"""The one table of a moment's fields. It gives the flags, the copied command and a stop's keys."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, cast

from nqueens_viz.files.puzzles import (
    LARGEST_MOVE_LIMIT,
    MAX_N,
    check_squares,
    checked_puzzle,
    checked_repair,
)
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.moments.moment import Moment, Rules, Search, View
from nqueens_viz.moments.names import MODES, ModeName, Panel, Switch
from nqueens_viz.moments.panels import SHOWN_AT_FIRST
from nqueens_viz.runs.algorithms import ALGORITHMS, OWN
from nqueens_viz.search.costs import Costs, seed_of
from nqueens_viz.search.local.repair import Method, Repair
from nqueens_viz.search.puzzle import GOAL_TESTS, ORDERS, PRUNES, TREES, Puzzle
from nqueens_viz.search.square_tests import SQUARE_TESTS


class Form(Enum):
    """How a value is written."""

    CHOICE = auto()
    SWITCH = auto()  # a flag alone; true in a stop
    SQUARES = auto()
    SIDES = auto()
    TARGET = auto()
    NUMBER = auto()
    COLUMNS = auto()


@dataclass(frozen=True, eq=False)
class Field:
    flag: str
    key: str  # in a stop; empty if a stop does not hold it
    holder: type
    name: str  # in its holder
    form: Form = Form.CHOICE
    among: Collection[str] = ()

    def value_in(self, moment: Moment) -> Any:
        search = moment.search
        holders = moment, search, search.puzzle, search.repair, moment.view, moment.rules
        return getattr(next(each for each in holders if isinstance(each, self.holder)), self.name)

    def applies(self, mode: ModeName) -> bool:
        if self.holder in (Moment, View):
            return True
        return (self.holder is Repair) == (mode is ModeName.REPAIR)

    @property
    def default(self) -> Any:
        return self.value_in(_USUAL)

    def arguments(self, value: Any) -> list[str]:
        if value == self.default:
            return []
        if self.form is Form.SWITCH:
            return [self.flag]
        if self.form is Form.SQUARES:
            return [word for row, at in sorted(value) for word in (self.flag, f"{row},{at}")]
        is_list = self.form in (Form.SIDES, Form.COLUMNS)
        return [self.flag, ",".join(map(str, value)) if is_list else str(value)]


_USUAL = Moment(Search(Puzzle(1)))
# N, the costs, the panels and a student's program are each written in several ways, so they have
# no line here.
FIELDS = (
    Field("-a", "algorithm", Search, "algorithm", among=ALGORITHMS),
    Field("--compare", "compare", Search, "pair", Form.SIDES),
    Field("--mode", "mode", Moment, "mode", among=MODES),
    Field("--step", "from", Moment, "target", Form.TARGET),
    Field("--began", "", Moment, "began", Form.NUMBER),
    Field("--tree", "tree", Puzzle, "tree", among=TREES),
    Field("--goal-test", "goal_test", Puzzle, "goal_test", among=GOAL_TESTS),
    Field("--prune", "prune", Puzzle, "prune", among=PRUNES),
    Field("--order", "order", Puzzle, "order", among=ORDERS),
    Field("--max-steps", "", Moment, "max_steps", Form.NUMBER),
    Field("--enlarge", "", View, "enlarged", among=tuple(Panel)),
    Field("--square-test", "square_test", View, "square_test", among=SQUARE_TESTS),
    Field("--first", "first", Search, "first_only", Form.SWITCH),
    Field("--maximize", "maximize", Puzzle, "maximize", Form.SWITCH),
    Field("--ask-every-test", "ask_every_test", Rules, "every_test", Form.SWITCH),
    Field("--all-solutions", "all_solutions", Rules, "all_solutions", Form.SWITCH),
    Field("--ask-bounds", "", Rules, "bounds", Form.SWITCH),
    Field("--block", "block", Puzzle, "blocked", Form.SQUARES),
    Field("--pin", "pin", Puzzle, "pins", Form.SQUARES),
    Field("--queen", "queens", Search, "queens", Form.SQUARES),
    Field("--method", "method", Repair, "method", among=tuple(Method)),
    Field("--start", "start", Repair, "columns", Form.COLUMNS),
    Field("--seed", "seed", Repair, "seed", Form.NUMBER),
    Field("--sideways", "sideways", Repair, "sideways", Form.NUMBER),
    Field("--max-moves", "max_moves", Repair, "max_moves", Form.NUMBER),
)
Values = Mapping[Field, Any]


def _held_by(holder: type, values: Values) -> dict[str, Any]:
    return {field.name: value for field, value in values.items() if field.holder is holder}


def puzzle_of(n: int, values: Values) -> Puzzle:
    """Without its costs."""
    given = _held_by(Puzzle, values)
    return replace(checked_puzzle(n, given["blocked"], given["pins"]), **given)


def repair_of(n: int, values: Values) -> Repair:
    return checked_repair(n, **_held_by(Repair, values))


def n_for_trees(n: int) -> int:
    """What Watch gets when a moment is of Repair."""
    return n if 1 <= n <= MAX_N else Repair.n


def _repair_in(mode: ModeName, puzzle: Puzzle, values: Values, n: int) -> Repair:
    """Repair and the trees have no options in common, so none is passed over in silence."""
    given = [field for field, value in values.items() if value and value != field.default]
    for field in given:
        if mode is ModeName.REPAIR and not field.applies(mode):
            raise BadInput("repair.not_for_repair", flag=field.flag)
        if mode is not ModeName.REPAIR and field.holder is Repair:
            raise BadInput("repair.only_for_repair", flag=field.flag)
    if mode is not ModeName.REPAIR:
        return Repair()
    if puzzle != Puzzle(puzzle.n):
        raise BadInput("repair.not_for_repair", flag="--costs" if puzzle.costs else "--board")
    repair = repair_of(n, values)
    if repair.max_moves > LARGEST_MOVE_LIMIT:
        raise BadInput("repair.bad_limit", most=LARGEST_MOVE_LIMIT)
    return repair


def moment_of(puzzle: Puzzle, view: View, values: Values, n: int | None) -> Moment:
    """`n` is as it was given, which in Repair may be more than the puzzle's."""
    mode = _held_by(Moment, values).get("mode", ModeName.WATCH)
    repair = _repair_in(mode, puzzle, values, puzzle.n if n is None else n)
    search = Search(puzzle, repair=repair, **_held_by(Search, values))
    check_squares(puzzle.n, search.queens)
    return Moment(
        search,
        replace(view, **_held_by(View, values)),
        rules=Rules(**_held_by(Rules, values)),
        **_held_by(Moment, values),
    )


def command_line(moment: Moment) -> list[str]:
    """The arguments that reopen it, leaving out the defaults."""
    search = moment.search
    own = search.own if search.shows_own(moment.mode) else None
    arguments = ["-n", str(moment.n)]
    if own:
        arguments += own.program.arguments
    for field in FIELDS:
        if not field.applies(moment.mode):
            continue
        value = field.value_in(moment)
        is_about_own = OWN in (value if field.form is Form.SIDES else [value])
        if not is_about_own or (own and field.form is Form.SIDES):
            arguments += field.arguments(value)
    if moment.mode is not ModeName.REPAIR:
        arguments += _costs_arguments(search.puzzle)
    return arguments + _view_arguments(moment.view)


def _view_arguments(view: View) -> list[str]:
    others = view.shown - SHOWN_AT_FIRST - set(view.newest)
    shown = [name for name in (*Switch, *reversed(Panel)) if name in others]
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
