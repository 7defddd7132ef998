"""Practice's flags and slide keys."""

from dataclasses import dataclass, replace

from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.fields import Field, FieldForm, Values, held_by
from nqueens_viz.specs.mode_kinds import OF_ONE_SEARCH, ModeKind
from nqueens_viz.specs.names import ModeName
from nqueens_viz.specs.view_spec import Parts, ViewSpec

MODE = "practice"


@dataclass(frozen=True)
class Rules:
    """What Practice asks for."""

    every_test: bool = False
    all_solutions: bool = False
    bounds: bool = False  # with costs: each child's bound, and when to stop

    def asks_bounds(self, puzzle: Puzzle) -> bool:
        return self.bounds and bool(puzzle.costs) and not self.every_test


@dataclass(frozen=True)
class Began:
    began: int | None = None  # the step that a practice started from, once a move has been made


def practice_parts(rules: Rules, began: int | None = None) -> Parts:
    return Parts().with_part(rules).with_part(Began(began))


class PracticeKind(ModeKind):
    def with_options(self, spec: ViewSpec, values: Values, n: int) -> ViewSpec:
        began = held_by(Began, values).get("began") if spec.mode == MODE else None
        if isinstance(spec.target, int) and (began or 0) > spec.target:
            raise BadInput("bad.range", first=began, last=spec.target)
        return replace(spec, parts=practice_parts(Rules(**held_by(Rules, values)), began))

    def first_step(self, spec: ViewSpec) -> int:
        return spec.get(Began).began or 0


FIELDS = (
    Field("--began", "", Began, "began", FieldForm.NUMBER, after="target"),
    Field(
        "--ask-every-test",
        "ask_every_test",
        Rules,
        "every_test",
        FieldForm.SWITCH,
        after="maximize",
    ),
    Field(
        "--all-solutions",
        "all_solutions",
        Rules,
        "all_solutions",
        FieldForm.SWITCH,
        after="every_test",
    ),
    Field("--ask-bounds", "", Rules, "bounds", FieldForm.SWITCH, after="all_solutions"),
)
KIND = PracticeKind(MODE, OF_ONE_SEARCH, asks_questions=True, after=ModeName.COMPARE, fields=FIELDS)
