"""A puzzle to practise, as a table with the keys of a lesson's slide."""

from collections.abc import Mapping

from nqueens_viz.files.fields import Fields
from nqueens_viz.moments.fields import FieldForm, all_fields
from nqueens_viz.moments.moment import Moment
from nqueens_viz.moments.reading import read_moment

STORED = [field for field in all_fields() if field.key]
KEYS = ("n", "costs", *(field.key for field in STORED))


def table_of(moment: Moment) -> dict[str, object]:
    """Return the table that describes a puzzle to practise, leaving out the defaults."""
    puzzle = moment.search.puzzle
    table: dict[str, object] = {"n": puzzle.n}
    for field in STORED:
        if (value := field.value_in(moment)) != field.default:
            table[field.key] = sorted(value) if field.form is FieldForm.SQUARES else value
    return {**table, "costs": puzzle.costs} if puzzle.costs else table


def moment_in(table: Mapping[str, object]) -> Moment:
    return read_moment(Fields(table, KEYS))
